//! Which parameters move some figures most. Those of each family of goals are sifted by themselves.

mod concern;
mod sieve;

use sieve::Sieve;

use super::goals::Family;
use super::parameters::is_yardstick;
use super::trial::made_of_trials;
use super::{FreeParameter, Scaling, Study, Target, Trial};
use crate::order::Order;
use crate::project::{FigureName, Project};
use crate::stats::Shift;

/// No parameter is proposed that has less than this share of the effect of the strongest of its kind.
const NEGLIGIBLE: f64 = 0.1;

/// What setting a parameter to one value does.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudge {
    pub value: f64,
    /// Of the figure, or of the system's first open goal.
    pub shift: Option<Shift>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeverKind {
    /// One number of the design.
    Single,
    Scaling,
    /// It says who plays the design, or how that is judged.
    Yardstick,
}

impl LeverKind {
    const ALL: [Self; 3] = [Self::Single, Self::Scaling, Self::Yardstick];

    fn of(parameter: &FreeParameter) -> Self {
        match Scaling::of(&parameter.path) {
            Some(_) => Self::Scaling,
            None if is_yardstick(&parameter.path) => Self::Yardstick,
            None => Self::Single,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lever {
    /// With the bounds that are proposed for it.
    pub parameter: FreeParameter,
    pub kind: LeverKind,
    /// Down and then up, as far as the bounds leave room.
    pub nudges: Vec<Nudge>,
    /// One for the figure, or for each of the system's open goals.
    strengths: Vec<f64>,
}

impl Lever {
    /// What the ranking goes by. For one figure it is in that figure's unit; goals count by the size of their ranges.
    /// Only as much of a shift counts as its interval is sure of, so 0 means no detectable effect. Where one
    /// step is more than a nudge, only a nudge's share of it counts.
    pub fn strength(&self) -> f64 {
        self.strengths.iter().sum()
    }
}

/// Up to `most` of the levers. The goals take turns to choose their strongest, so that none goes without. Each takes
/// only those with more than the share `floor` of its strongest's effect.
fn foremost<'a>(levers: impl Iterator<Item = &'a Lever>, most: usize, floor: f64) -> Vec<FreeParameter> {
    let levers: Vec<_> = levers.collect();
    let queue = |goal: usize| {
        let mut queue = levers.clone();
        queue.order_by(|a, b| b.strengths[goal].total_cmp(&a.strengths[goal]));
        let least = queue[0].strengths[goal].min(f64::MAX) * floor;
        queue.into_iter().take_while(move |own| own.strengths[goal] > least)
    };
    let mut queues: Vec<_> = (0..levers.first().map_or(0, |own| own.strengths.len())).map(queue).collect();
    let mut chosen: Vec<FreeParameter> = Vec::new();
    for _ in 0..most {
        for lever in queues.iter_mut().filter_map(Iterator::next) {
            if chosen.len() < most && !chosen.contains(&lever.parameter) {
                chosen.push(lever.parameter.clone());
            }
        }
    }
    chosen
}

/// The [`foremost`] of one kind, and half as many of those that are featured.
fn choose(levers: &[Lever], kind: LeverKind, most: usize, floor: f64) -> Vec<FreeParameter> {
    let of_kind = || levers.iter().filter(|own| own.kind == kind);
    let featured =
        of_kind().filter(|own| Project::declaration().along(&own.parameter.path).any(|own| own.usage.is_featured));
    let (mut chosen, mut more) = (foremost(of_kind(), most, floor), foremost(featured, most.div_ceil(2), floor));
    more.retain(|parameter| !chosen.contains(parameter));
    chosen.append(&mut more);
    chosen
}

pub struct Influence {
    project: Project,
    seed: u32,
    sieves: Vec<Sieve>,
    trial: Trial,
}

impl Influence {
    pub fn on_figure(project: &Project, figure: &FigureName, seed: u32) -> Self {
        Self::new(project, vec![Sieve::new(vec![figure.clone()], Vec::new())], seed)
    }

    /// The ranking for goals. It leaves out the parameters that only say how the design is judged, such as a tolerance or a player model.
    pub fn on_goals(project: &Project, targets: &[Target], seed: u32) -> Self {
        let sieves = Family::all(project, targets).into_iter().map(|Family { targets, .. }| {
            Sieve::new(targets.iter().map(|target| target.figure.clone()).collect(), targets)
        });
        Self::new(project, sieves.collect(), seed)
    }

    fn new(project: &Project, sieves: Vec<Sieve>, seed: u32) -> Self {
        let idle = || Trial::new(project, &[], &[], seed, 0);
        let trial = sieves.first().map_or_else(idle, |sieve| sieve.trial(project, seed));
        Self { project: project.clone(), seed, sieves, trial }
    }

    fn advance(&mut self) {
        while self.trial.is_done()
            && let Some(sieve) = self.sieves.iter_mut().find(|own| !own.is_done())
        {
            sieve.learn(&self.project, &self.trial);
            if let Some(next) = self.sieves.iter().find(|own| !own.is_done()) {
                self.trial.replace(next.trial(&self.project, self.seed));
            }
        }
    }

    /// The finalists of the systems that are done: the design's and then the yardsticks, each the strongest first.
    pub fn ranking(&self) -> Vec<Lever> {
        let mut levers: Vec<_> = self.sieves.iter().flat_map(|own| own.finalists.clone()).collect();
        levers.order_by(|a, b| b.strength().total_cmp(&a.strength()));
        levers.order_by_key(|own| own.kind == LeverKind::Yardstick);
        levers
    }

    /// Free parameters to propose: for each system and kind, about `most` that have a detectable effect, or one for each
    /// open goal if that is more.
    pub fn proposal(&self, most: usize) -> Vec<FreeParameter> {
        let of_system = |sieve: &Sieve| {
            LeverKind::ALL.map(|kind| choose(&sieve.finalists, kind, most.max(sieve.open_goals()), NEGLIGIBLE))
        };
        self.sieves.iter().flat_map(of_system).flatten().collect()
    }

    /// How many parameters are tried, and whether the bound on the work left others out.
    pub fn screened(&self) -> (usize, bool) {
        (self.sieves.iter().map(|own| own.tried).sum(), self.sieves.iter().any(|own| own.is_partial))
    }

    pub fn progress(&self) -> f64 {
        let Some(at) = self.sieves.iter().position(|own| !own.is_done()) else { return 1.0 };
        (at as f64 + self.sieves[at].progress(self.trial.progress())) / self.sieves.len() as f64
    }
}

made_of_trials!(Influence, advance);
