//! Goals, and whether they are met.

use serde_json::json;

use super::trial::made_of_trials;
use super::{FreeParameter, Reading, Trial, Variant};
use crate::editor::Edit;
use crate::math::SLACK;
use crate::param::{Json, Key, Path, choices, json_number, path};
use crate::problem::{Code, Problem};
use crate::project::{FigureName, Goal, Project, System};

/// Goals are judged on this many runs with this seed, so that the dashboard and the command agree.
pub const GOAL_RUNS: u32 = 1_000;
pub const GOAL_SEED: u32 = 1;

choices! {
    /// From the best to the worst.
    enum GoalStatus {
        /// The whole interval is within the range.
        Met = "met",
        /// The interval reaches across an end of the range.
        TooClose = "too_close",
        Pending = "pending",
        Missed = "missed",
        /// The figure has no value.
        NotApplicable = "not_applicable",
        /// The goal itself has a problem.
        Broken = "broken",
    }
}

/// A goal that can be judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub figure: FigureName,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Target {
    pub fn of(project: &Project, key: Key, goal: &Goal) -> Result<Self, Problem> {
        let row = path!(Project.goals[key]);
        let problem = |code, field| Problem::new(code, row.field(field)).text("name", &goal.metric);
        let figure = FigureName::parse(&goal.metric).ok_or_else(|| problem(Code::GoalUnreadable, Goal::metric))?;
        figure.subject(project).ok_or_else(|| problem(Code::GoalSubjectMissing, Goal::metric))?;

        for (field, bound) in [(Goal::min, goal.min), (Goal::max, goal.max)] {
            if let Some(bound) = bound.filter(|bound| !figure.can_be(*bound)) {
                return Err(problem(Code::GoalImpossible, field).number("value", bound, figure.unit()));
            }
        }
        match (goal.min, goal.max, figure.unit()) {
            (None, None, _) => Err(problem(Code::GoalWithoutBound, Goal::min)),
            (Some(min), Some(max), unit) if min > max => {
                Err(problem(Code::GoalReversed, Goal::max).number("min", min, unit).number("max", max, unit))
            }
            (min, max, _) => Ok(Self { figure, min, max }),
        }
    }

    /// The project's goals that have no problem.
    pub fn all(project: &Project) -> Vec<Self> {
        project.goals.keyed().filter_map(|(key, goal)| Self::of(project, key, goal).ok()).collect()
    }

    /// Gives the figure this range: in its goal if it has one, or else in a new one.
    pub fn edit(&self, project: &Project) -> Edit {
        let own =
            project.goals.keyed().find(|(_, goal)| FigureName::parse(&goal.metric).as_ref() == Some(&self.figure));
        let row = json!({"metric": self.figure.to_string()});
        bounds_edit(path!(Project.goals), own.map(|(key, _)| key), row, [self.min, self.max])
    }

    pub fn holds(&self, value: f64) -> bool {
        !self.is_below(value) && !self.is_above(value)
    }

    pub fn status(&self, reading: &Reading) -> GoalStatus {
        let figure = match reading {
            Reading::Known(figure) => figure,
            Reading::Pending => return GoalStatus::Pending,
            Reading::Absent | Reading::Refused(_) | Reading::Crossed | Reading::Stalled => {
                return GoalStatus::NotApplicable;
            }
        };
        // An interval may reach past what the figure can be.
        let (least, most) = self.figure.limits();
        match figure.ends().map(|(low, high)| (low.max(least), high.min(most))) {
            Some((low, high)) if self.holds(low) && self.holds(high) => GoalStatus::Met,
            Some((low, high)) if self.is_below(high) || self.is_above(low) => GoalStatus::Missed,
            _ => GoalStatus::TooClose,
        }
    }

    fn is_below(&self, value: f64) -> bool {
        self.min.is_some_and(|min| value < min - SLACK * min.abs())
    }

    fn is_above(&self, value: f64) -> bool {
        self.max.is_some_and(|max| value > max + SLACK * max.abs())
    }

    /// A distance in the figure's unit that counts as large, by which goals are weighed against each other.
    pub(super) fn scale(&self) -> f64 {
        let bound = self.min.or(self.max).unwrap_or_default().abs();
        match self.min.zip(self.max) {
            Some((min, max)) if max - min > bound / 20.0 => max - min,
            _ if self.figure.is_rate() => 0.25,
            _ if bound > 0.0 => bound / 4.0,
            _ => 1.0,
        }
    }
}

/// Sets the bounds of a goal or a free parameter. With no key, `row` gets them and is appended.
pub(super) fn bounds_edit(list: Path, key: Option<Key>, mut row: Json, bounds: [Option<f64>; 2]) -> Edit {
    let bounds = [Goal::min, Goal::max].into_iter().zip(bounds.map(|bound| bound.map_or(Json::Null, json_number)));
    if let Some(key) = key {
        return Edit::Batch(bounds.map(|(field, bound)| Edit::Set(list.row(key).field(field), bound)).collect());
    }
    bounds.for_each(|(field, bound)| row[field] = bound);
    Edit::Insert { list, index: usize::MAX, row }
}

/// What keeps a goal from being judged, or a free parameter from being tuned.
pub fn goal_problems(project: &Project) -> Vec<Problem> {
    let goals = project.goals.keyed().filter_map(|(key, goal)| Target::of(project, key, goal).err());
    goals.chain(FreeParameter::all(project).into_iter().filter_map(|(_, parameter)| parameter.err())).collect()
}

/// Goals, and the parts of the project that they depend on.
pub(super) struct Family {
    pub targets: Vec<Target>,
    pub inputs: Vec<Path>,
}

impl Family {
    /// The goals in families that have no parameter in common, in the order of their systems.
    pub(super) fn all(project: &Project, targets: &[Target]) -> Vec<Self> {
        let mut families: Vec<Self> = Vec::new();
        for system in System::ALL {
            let own = targets.iter().filter(|target| target.figure.system() == *system).cloned().collect();
            let mut family = Self { targets: own, inputs: system.inputs(project) };
            if family.targets.is_empty() {
                continue;
            }
            while let Some(at) = families.iter().position(|other| other.overlaps(&family)) {
                let other = families.remove(at);
                family = Self {
                    targets: [other.targets, family.targets].concat(),
                    inputs: [other.inputs, family.inputs].concat(),
                };
            }
            families.push(family);
        }
        families
    }

    pub(super) fn depends_on(&self, path: &Path) -> bool {
        self.inputs.iter().any(|input| path.starts_with(input))
    }

    fn overlaps(&self, other: &Self) -> bool {
        other.inputs.iter().any(|own| self.depends_on(own)) || self.inputs.iter().any(|own| other.depends_on(own))
    }
}

/// How one goal stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Of its row in the project's goals.
    pub key: Key,
    pub target: Result<Target, Problem>,
    pub reading: Reading,
    pub status: GoalStatus,
}

impl Judgement {
    /// Every goal of the project, with nothing measured yet.
    pub(super) fn pending(project: &Project) -> Vec<Self> {
        let goals = project.goals.keyed().map(|(key, goal)| (key, Target::of(project, key, goal)));
        let pending = |(key, target)| Self { key, target, reading: Reading::Absent, status: GoalStatus::Broken };
        goals.map(pending).map(|own| own.with(Reading::Pending)).collect()
    }

    pub(super) fn with(&self, reading: Reading) -> Self {
        let Ok(target) = &self.target else { return self.clone() };
        Self { status: target.status(&reading), reading, ..self.clone() }
    }

    /// What measuring found wrong. A broken goal is among the [`goal_problems`] instead.
    pub fn problem(&self) -> Option<Problem> {
        let code = match self.status {
            GoalStatus::Missed => Code::GoalUnmet,
            GoalStatus::TooClose => Code::GoalTooClose,
            GoalStatus::NotApplicable => Code::GoalNotApplicable,
            GoalStatus::Met | GoalStatus::Pending | GoalStatus::Broken => return None,
        };
        let Target { figure, min, max } = self.target.as_ref().ok()?;
        let problem = Problem::new(code, path!(Project.goals[self.key])).text("name", &figure.to_string());
        let numbers = [("value", self.reading.figure().map(|own| own.mean)), ("min", *min), ("max", *max)];
        let numbers = numbers.into_iter().filter_map(|(name, value)| Some((name, value?)));
        Some(numbers.fold(problem, |problem, (name, value)| problem.number(name, value, figure.unit())))
    }
}

/// The study that judges a project's goals.
pub struct GoalCheck {
    goals: Vec<Judgement>,
    trial: Trial,
}

impl GoalCheck {
    pub fn new(project: &Project) -> Self {
        let figures: Vec<_> = Target::all(project).into_iter().map(|target| target.figure).collect();
        let trial = Trial::new(project, &figures, &[Variant::present()], GOAL_SEED, GOAL_RUNS);
        Self { goals: Judgement::pending(project), trial }
    }

    /// One for each of the project's goals, on the runs so far.
    pub fn judgements(&self) -> Vec<Judgement> {
        let mut readings = self.trial.readings(0).into_iter();
        let mut next = |goal: &Judgement| goal.target.as_ref().ok().and_then(|_| readings.next());
        self.goals.iter().map(|goal| goal.with(next(goal).unwrap_or(Reading::Absent))).collect()
    }

    pub fn progress(&self) -> f64 {
        self.trial.progress()
    }
}

made_of_trials!(GoalCheck);
