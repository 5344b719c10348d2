//! Marks of intent. A reason sets a warning apart for as long as its figure stays near the one that was marked.

use super::{Code, Intended, Problem};
use crate::math::significant;
use crate::param::{Cursor, Json, Map, Path, Unit, intern, json_number};

/// A mark holds until its figure is worse by more than this share.
const DRIFT: f64 = 0.1;
/// The letters of a designer's id that go into a mark's name.
const LONGEST_ID: usize = 150;

/// The figure that a warning is about.
pub(crate) struct Gauge {
    /// The warning's code, and then what tells it from others of that code at its place.
    name: String,
    value: f64,
    unit: Unit,
    is_lower_worse: bool,
}

impl Gauge {
    /// For an entry that is over or under budget.
    pub(crate) fn of_ratio(code: Code, ratio: f64) -> Self {
        Self { name: code.name().into(), value: ratio, unit: Unit::Share, is_lower_worse: code == Code::UnderBudget }
    }

    fn of(problem: &Problem) -> Option<Self> {
        let (code, number) = (problem.code, |name| problem.quantity(name));
        let (facets, (value, unit), is_lower_worse): (&[&str], _, _) = match code {
            Code::OverBudget | Code::UnderBudget => return Some(Self::of_ratio(code, number("ratio")?.0)),
            Code::TierInversion | Code::ZoneInversion | Code::RankInversion => {
                let lower = Some(number("lower_budget")?.0).filter(|lower| *lower > 0.0)?;
                (&["why"], (number("budget")?.0 / lower, Unit::Share), true)
            }
            Code::TargetMissed => {
                (&["figure", "why"], number("value").or(number("bound"))?, problem.argument("why") == Some("below"))
            }
            Code::Overflow => (&[], number("headroom")?, false),
            Code::Runaway | Code::StrongestRunaway => (&["axis"], number("multiplier")?, false),
            Code::RollsRunaway => (&["axis", "id"], number("share")?, false),
            _ => return None,
        };
        let facets = facets.iter().filter_map(|name| problem.argument(name));
        let name = facets.fold(code.name().to_owned(), |name, facet| {
            name.chars().chain(['_']).chain(facet.chars().take(LONGEST_ID)).collect()
        });
        Some(Self { name, value, unit, is_lower_worse })
    }

    /// The value as a mark holds it.
    pub(crate) fn stored(&self) -> f64 {
        significant(self.value.clamp(-1e300, 1e300), 4)
    }

    fn has_left(&self, marked: f64) -> bool {
        let worsening = if self.is_lower_worse { marked - self.stored() } else { self.stored() - marked };
        worsening > DRIFT * marked.abs()
    }
}

/// The name under which a warning's reason is kept. A row has one reason for each code, and a whole design one for
/// each figure.
fn reason_name(code: Code, gauge: Option<&Gauge>) -> &str {
    let own = gauge.filter(|_| matches!(code, Code::StrongestRunaway | Code::RollsRunaway));
    own.map_or(code.name(), |gauge| &gauge.name)
}

/// Whether the reason with this name is for the figure with that one.
fn covers(code: Code, reason: &str, figure: &str) -> bool {
    if reason == code.name() { figure.starts_with(reason) } else { figure == reason }
}

/// A record's `acknowledged` and `acknowledged_at`.
#[derive(Clone, Copy)]
pub(crate) struct Marks<'a> {
    pub reasons: &'a Map,
    pub figures: &'a Map,
}

impl<'a> Marks<'a> {
    /// A blank reason is none.
    pub(crate) fn reason(self, name: &str) -> Option<&'a str> {
        self.reasons.text(name).map(str::trim).filter(|reason| !reason.is_empty())
    }

    /// Whether there is a reason, and it reaches as far as the figure. One that came with no figure always does.
    pub(crate) fn hold(self, code: Code, gauge: Option<&Gauge>) -> bool {
        let name = reason_name(code, gauge);
        let reaches = |gauge: &Gauge| match self.figures.number(&gauge.name) {
            Some(marked) => !gauge.has_left(marked),
            None => !self.figures.iter().any(|(figure, value)| covers(code, name, figure) && value.number().is_some()),
        };
        self.reason(name).is_some() && gauge.is_none_or(reaches)
    }

    /// Puts a warning into one of the lists. One that has left its mark gets the `earlier_reason`, and the figure that
    /// it was `marked_at`.
    pub(crate) fn sort(self, problem: Problem, problems: &mut Vec<Problem>, intended: &mut Vec<Intended>) {
        let gauge = Gauge::of(&problem);
        match self.reason(reason_name(problem.code, gauge.as_ref())) {
            None => problems.push(problem),
            Some(reason) if self.hold(problem.code, gauge.as_ref()) => {
                intended.push(Intended { problem, reason: reason.into() });
            }
            Some(reason) => {
                let marked = gauge.and_then(|gauge| Some((self.figures.number(&gauge.name)?, gauge.unit)));
                let problem = marked.into_iter().fold(problem, |own, (at, unit)| own.number("marked_at", at, unit));
                problems.push(problem.text("earlier_reason", reason));
            }
        }
    }
}

/// The place at which a warning is marked as intended.
pub struct Acknowledgement {
    owner: Path,
    code: Code,
    gauge: Option<Gauge>,
}

impl Acknowledgement {
    /// `owner` is the record that has the [`Marks`].
    pub(crate) fn new(owner: Path, problem: &Problem) -> Self {
        Self { owner, code: problem.code, gauge: Gauge::of(problem) }
    }

    pub fn reason_path(&self) -> Path {
        self.owner.field("acknowledged").field(intern(reason_name(self.code, self.gauge.as_ref())))
    }

    /// The values to set, which make the warning intended at its present figure.
    pub fn mark(&self, reason: &str) -> Vec<(Path, Json)> {
        let figure = self.gauge.iter().map(|gauge| (self.figure_path(&gauge.name), json_number(gauge.stored())));
        [(self.reason_path(), reason.trim().into())].into_iter().chain(figure).collect()
    }

    /// The values to set in the project at `root`, which take back the reason and its figures.
    pub fn withdraw(&self, root: Cursor) -> Vec<(Path, Json)> {
        let reason = reason_name(self.code, self.gauge.as_ref());
        let figures = root.at(&self.owner.field("acknowledged_at")).map(|figures| figures.to_json());
        let names = figures.iter().filter_map(Json::as_object).flat_map(|figures| figures.keys());
        let paths = names.filter(|name| covers(self.code, reason, name)).map(|name| self.figure_path(name));
        paths.chain([self.reason_path()]).map(|path| (path, Json::Null)).collect()
    }

    fn figure_path(&self, name: &str) -> Path {
        self.owner.field("acknowledged_at").field(intern(name))
    }
}
