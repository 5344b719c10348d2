//! Numeric parameters with bounds: what sweeps and the tuner turn.

use serde_json::json;

use super::goals::bounds_edit;
use super::{Bound, Scaling, ends};
use crate::curve::{Curve, CurveKey};
use crate::editor::Edit;
use crate::math::{SLACK, round_step, round_to_step, significant, tidy};
use crate::param::{Cursor, Key, Number, Path, Segment, Unit, path};
use crate::problem::{Code, Problem};
use crate::project::{Free, Project, System};

#[derive(Clone, Debug, PartialEq)]
pub struct FreeParameter {
    pub path: Path,
    /// What the project has. It may lie outside the bounds.
    pub value: f64,
    pub number: Number,
    /// They are within the hard limits, and whole if the number is.
    pub min: f64,
    pub max: f64,
}

/// Whether it is declared to be whole like its peers, and they are. A small one may only happen to be whole.
fn is_whole_like_peers(project: &Project, path: &Path) -> bool {
    const LOOKED_AT: usize = 200;
    let [list @ .., Segment::Row(_), Segment::Field(map), Segment::Field(name)] = path.segments() else { return false };
    let is_declared = |list: &Cursor| {
        list.param.row().and_then(|row| row.field(map)).is_some_and(|own| own.usage.is_whole_like_peers)
    };
    let Some(list) = project.at(&Path::new(list)).filter(is_declared) else { return false };
    let mut peers = list.rows().take(LOOKED_AT).filter_map(|(_, row)| row.field(map)?.map()?.number(name));
    project.at(path).and_then(|own| own.number()).is_some_and(|own| own.abs() >= 10.0 && own.fract() == 0.0)
        && peers.all(|value| value.fract() == 0.0)
}

impl FreeParameter {
    /// From half the value to twice it, unless its kind suggests otherwise. `None` where there is no number.
    pub fn at(project: &Project, path: &Path) -> Option<Self> {
        if let Some(scaling) = Scaling::of(path) {
            let (number, (min, max)) = (Scaling::NUMBER, Scaling::NUMBER.usual);
            let parameter = Self { path: path.clone(), value: 1.0, number, min, max };
            return (!scaling.members(project).is_empty()).then_some(parameter);
        }
        let cursor = project.at(path)?;
        let value = cursor.number()?;
        // A field of the designer's own has no declaration to go by.
        let step = if value.fract() == 0.0 { 1.0 } else { round_step(value.abs() / 100.0) };
        let undeclared = Number { unit: Unit::Plain, limits: (-1e30, 1e30), usual: (0.0, 10.0), step, whole: false };
        let number = cursor.param.number().copied().unwrap_or(undeclared);
        let number =
            if is_whole_like_peers(project, path) { Number { step: 1.0, whole: true, ..number } } else { number };

        let usual = number.usual.1 - number.usual.0;
        let (min, max) = match number.unit {
            Unit::Time => ((value - usual / 15.0).max(value.min(0.0)), value + usual / 15.0),
            _ if value == 0.0 => (number.usual.0.min(0.0) / 5.0, (usual / 5.0).max(number.step)),
            _ => ((value / 2.0).min(value * 2.0), (value / 2.0).max(value * 2.0)),
        };
        let (before, after) = neighbours(project, path);
        let (least, most) = ends::room(project, path);
        let (least, most) = (least.max(before + number.step), most.min(after - number.step));
        let (min, max) = (min.max(least).min(value), max.min(most).max(value));
        let round = |bound: f64| if bound == value { value } else { significant(bound, 6) };
        Self { path: path.clone(), value, number, min: value, max: value }.within(round(min), round(max))
    }

    /// The path that the dotted form of a parameter names, if the project has something there.
    pub fn find(project: &Project, dotted: &str) -> Option<Path> {
        let own = project.root().find(dotted).filter(|path| project.at(path).is_some_and(|own| !own.is_absent()));
        let scaling = || Scaling::all().iter().find(|own| own.dotted() == dotted && !own.members(project).is_empty());
        own.or_else(|| Some(scaling()?.path.clone()))
    }

    pub fn dotted(project: &Project, path: &Path) -> String {
        Scaling::of(path).map_or_else(|| project.root().place(path).to_string(), Scaling::dotted)
    }

    /// With one bound at this value. If that reaches the other, the other moves on ahead and the range keeps its width.
    pub fn with_bound(self, bound: Bound, value: f64) -> Option<Self> {
        let (min, max, width) = (self.min, self.max, self.max - self.min);
        match bound {
            Bound::Min => self.within(value, if value < max { max } else { tidy(value + width).max(value) }),
            Bound::Max => self.within(if value > min { min } else { tidy(value - width).min(value) }, value),
        }
    }

    /// With other bounds, or `None` if they leave no value that the hard limits allow.
    pub fn within(self, min: f64, max: f64) -> Option<Self> {
        let (low, high) = (min.max(self.number.limits.0), max.min(self.number.limits.1));
        let (low, high) = if self.number.whole { (low.ceil(), high.floor()) } else { (low, high) };
        (min <= max && low <= high).then_some(Self { min: low, max: high, ..self })
    }

    /// With one bound moved out: by a factor of four in a positive range of amounts, and else by the range's width.
    pub(super) fn widened(self, bound: Bound) -> Option<Self> {
        let (min, max, width) = (self.min, self.max, (self.max - self.min).max(self.number.step));
        match (bound, min > 0.0 && self.number.unit != Unit::Time) {
            (Bound::Min, true) => self.within(min / 4.0, max),
            (Bound::Max, true) => self.within(min, max * 4.0),
            (Bound::Min, false) => self.within(tidy(min - width), max),
            (Bound::Max, false) => self.within(min, tidy(max + width)),
        }
    }

    /// Each of the project's free parameters, by the key of its row.
    pub fn all(project: &Project) -> Vec<(Key, Result<Self, Problem>)> {
        let mut parameters: Vec<(Key, Result<Self, Problem>)> = Vec::new();
        for (key, free) in project.free.keyed() {
            let is_taken = |path: &Path| parameters.iter().flat_map(|(_, own)| own).any(|own| own.path == *path);
            parameters.push((key, Self::of_free(project, key, free, is_taken)));
        }
        parameters
    }

    fn of_free(project: &Project, key: Key, free: &Free, is_taken: impl Fn(&Path) -> bool) -> Result<Self, Problem> {
        let problem = |code, field| Problem::new(code, path!(Project.free[key]).field(field)).text("name", &free.path);
        let path = Self::find(project, &free.path).ok_or_else(|| problem(Code::FreeMissing, Free::path))?;
        let is_input = System::ALL.iter().flat_map(|system| system.inputs(project)).any(|own| path.starts_with(&own));
        let parameter = Self::at(project, &path).filter(|_| is_input);
        let parameter = parameter.ok_or_else(|| problem(Code::FreeNotANumber, Free::path))?;
        if is_taken(&path) {
            return Err(problem(Code::FreeRepeated, Free::path));
        }

        let min = free.min.unwrap_or(parameter.min.min(free.max.unwrap_or(parameter.min)));
        let (max, unit) = (free.max.unwrap_or(parameter.max.max(min)), parameter.number.unit);
        let no_room = || problem(Code::FreeWithoutRoom, Free::max).number("min", min, unit).number("max", max, unit);
        parameter.within(min, max).ok_or_else(no_room)
    }

    /// Makes it a free parameter with these bounds, or gives them to the one that it is.
    pub fn edit(&self, project: &Project) -> Edit {
        let own = project.free.keyed().find(|(_, free)| Self::find(project, &free.path).as_ref() == Some(&self.path));
        let row = json!({"path": Self::dotted(project, &self.path)});
        bounds_edit(path!(Project.free), own.map(|(key, _)| key), row, [Some(self.min), Some(self.max)])
    }

    /// The declared step. It is coarser where the bounds hold many thousands of steps, and finer where they hold
    /// fewer than two.
    pub fn step(&self) -> f64 {
        let (width, step) = (self.max - self.min, self.number.step);
        let power = |rough: f64| tidy(libm::pow(10.0, libm::log10(rough).floor()));
        match width / step {
            steps if steps >= 10_000.0 => round_to_step(power(width / 1000.0), step).max(step),
            steps if steps > 0.0 && steps < 2.0 - SLACK && !self.number.whole => power(width / 4.0),
            _ => step,
        }
    }

    /// The nearest value that is on the step and within the bounds. Bounds that are equal give themselves.
    pub fn snap(&self, value: f64) -> f64 {
        let step = self.step();
        let [least, most] = [(self.min / step - SLACK).ceil(), (self.max / step + SLACK).floor()];
        let on_step = if least <= most { tidy((value / step).round().clamp(least, most) * step) } else { value };
        on_step.clamp(self.min, self.max)
    }

    /// Up to `count` rising values that span the bounds evenly, as far as the step allows.
    pub fn values(&self, count: usize) -> Vec<f64> {
        let spans = count.max(2) - 1;
        let value = |at: usize| self.snap(self.min + (self.max - self.min) * at as f64 / spans as f64);
        let mut values: Vec<_> = (0..=spans).map(value).collect();
        values.dedup();
        values
    }
}

/// For the x of a curve's key, those of the keys beside it.
fn neighbours(project: &Project, path: &Path) -> (f64, f64) {
    let of_key = || {
        let [curve @ .., Segment::Field(Curve::keys), Segment::Row(key), Segment::Field(CurveKey::x)] = path.segments()
        else {
            return None;
        };

        let keys = &project.at(&Path::new(curve))?.record::<Curve>()?.keys;
        let (at, x) = (keys.position(*key)?, |at| keys.get(at).map(|key| key.x));
        Some((at.checked_sub(1).and_then(x), x(at + 1)))
    };
    let (before, after) = of_key().unwrap_or_default();
    (before.unwrap_or(f64::NEG_INFINITY), after.unwrap_or(f64::INFINITY))
}
