//! The tuner: the smallest change to the free parameters that meets the goals.
//!
//! Goals that share no parameter are tuned apart. Every decision waits for a whole trial, which makes
//! the result independent of batches and workers.

mod aim;
mod alone;
mod campaign;
mod cma;
mod search;
mod slopes;
mod space;

use aim::Aim;
use campaign::Campaign;
use space::Space;

use super::goals::Family;
use super::trial::made_of_trials;
use super::{
    FreeParameter, GOAL_RUNS, GOAL_SEED, GoalStatus, Judgement, Reading, Scaling, Study, Target, Trial, Variant,
};
use crate::editor::Edit;
use crate::param::{Path, choices};
use crate::project::{Project, System};

choices! {
    enum TunePhase {
        /// The goals are judged as the project stands.
        Measuring = "measuring",
        Searching = "searching",
        Simplifying = "simplifying",
        Confirming = "confirming",
        Done = "done",
    }
}

choices! {
    enum TuneOutcome {
        Met = "met",
        /// Every mean is within its range, but some are too close to call.
        TooClose = "too_close",
        Unmet = "unmet",
    }
}

choices! {
    enum Bound {
        Min = "min",
        Max = "max",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tweak {
    pub path: Path,
    pub from: f64,
    pub to: f64,
}

/// A bound beyond which the goals were measured to be nearer.
#[derive(Clone, Debug, PartialEq)]
pub struct BlockingBound {
    pub path: Path,
    pub bound: Bound,
    pub value: f64,
}

/// A goal that the proposal leaves outside its range.
#[derive(Clone, Debug, PartialEq)]
pub struct UnmetGoal {
    pub goal: Target,
    /// Its figure when it was tuned with no regard for the other goals.
    pub alone: Reading,
    /// The goals that this took out of their ranges. There are none if it missed its own range even so.
    pub rivals: Vec<Target>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// `None` until the tuner is done. Before that, `after` may rest on few runs, and is not confirmed.
    pub outcome: Option<TuneOutcome>,
    /// Each number of the project that changes.
    pub changes: Vec<Tweak>,
    /// The factors of the scalings, from which some of those follow.
    pub scalings: Vec<Tweak>,
    /// Whether every change has also met its goals on runs that had no part in finding it.
    pub is_confirmed: bool,
    /// One for each of the project's goals. In the end both are what judging the goals gives.
    pub before: Vec<Judgement>,
    pub after: Vec<Judgement>,
    pub obstacles: Vec<UnmetGoal>,
    pub blocking_bounds: Vec<BlockingBound>,
    /// The systems that have a goal to mend, and no free parameter.
    pub without_free: Vec<System>,
}

impl Proposal {
    /// Makes the changes, as one undo step.
    pub fn edit(&self) -> Edit {
        Variant::with(self.changes.iter().map(|change| (change.path.clone(), change.to)).collect()).edit()
    }

    /// Moves out each bound that is in the way, as one undo step.
    pub fn widening(&self, project: &Project) -> Edit {
        let widen = |parameter: FreeParameter| {
            let own = self.blocking_bounds.iter().filter(|blocking| blocking.path == parameter.path);
            let wider = own.map(|blocking| blocking.bound).try_fold(parameter.clone(), FreeParameter::widened)?;
            (wider != parameter).then(|| wider.edit(project))
        };
        Edit::Batch(
            FreeParameter::all(project).into_iter().filter_map(|(_, parameter)| widen(parameter.ok()?)).collect(),
        )
    }
}

pub struct Tuner {
    project: Project,
    seed: u32,
    goals: Vec<Judgement>,
    /// For each family of goals, until they have been measured.
    aims: Vec<(Aim, Family)>,
    campaigns: Vec<Campaign>,
    /// Those of the earlier trials.
    runs: u64,
    trial: Trial,
}

impl Tuner {
    /// Goals and free parameters that have a problem take no part, and such a goal stays unmet.
    pub fn new(project: &Project, seed: u32) -> Self {
        let goals = Judgement::pending(project);
        let families = Family::all(project, &Target::all(project)).into_iter();
        let aims: Vec<_> = families.map(|family| (Aim::new(family.targets.clone()), family)).collect();
        let figures: Vec<_> = aims.iter().flat_map(|(aim, _)| aim.figures.clone()).collect();
        let trial = Trial::new(project, &figures, &[Variant::present()], GOAL_SEED, GOAL_RUNS);
        Self { project: project.clone(), seed, goals, aims, campaigns: Vec::new(), runs: 0, trial }
    }

    pub fn phase(&self) -> TunePhase {
        match self.current() {
            _ if !self.aims.is_empty() => TunePhase::Measuring,
            Some(at) => self.campaigns[at].phase(),
            None => TunePhase::Done,
        }
    }

    /// The one that is being tuned.
    pub fn system(&self) -> Option<System> {
        Some(self.campaigns[self.current()?].aim.system())
    }

    /// All the runs and rolls so far.
    pub fn runs(&self) -> u64 {
        self.runs + self.trial.runs()
    }

    /// The best so far. To stop, take this and ask for no more.
    pub fn proposal(&self) -> Proposal {
        let after = self.judged();
        let is_within = |goal: &Judgement| {
            goal.target.as_ref().ok().zip(goal.reading.figure()).is_some_and(|(target, own)| target.holds(own.mean))
        };
        let outcome = match () {
            () if after.iter().all(|goal| goal.status == GoalStatus::Met) => TuneOutcome::Met,
            () if after.iter().all(is_within) => TuneOutcome::TooClose,
            () => TuneOutcome::Unmet,
        };

        let mut proposal = Proposal {
            outcome: self.is_done().then_some(outcome),
            changes: Vec::new(),
            scalings: Vec::new(),
            is_confirmed: self.is_done() && self.campaigns.iter().all(Campaign::is_settled),
            before: self.goals.clone(),
            after,
            obstacles: Vec::new(),
            blocking_bounds: Vec::new(),
            without_free: Vec::new(),
        };
        self.campaigns.iter().for_each(|campaign| self.report(campaign, &mut proposal));
        proposal
    }

    fn report(&self, campaign: &Campaign, proposal: &mut Proposal) {
        let (parameters, best) = (&campaign.space.parameters, campaign.best());
        let settings = campaign.space.variant(&self.project, &best.point).settings;
        let tweak = |(path, to): (Path, f64)| Some(Tweak { from: self.project.at(&path)?.number()?, path, to });
        proposal.changes.extend(settings.into_iter().filter_map(tweak));
        for (FreeParameter { path, value, .. }, &to) in parameters.iter().zip(&best.point) {
            if Scaling::of(path).is_some() && *value != to {
                proposal.scalings.push(Tweak { path: path.clone(), from: *value, to });
            }
        }

        proposal.obstacles.extend_from_slice(&campaign.obstacles);
        proposal.blocking_bounds.extend(campaign.blocked.iter().map(|&(at, bound)| {
            let FreeParameter { path, min, max, .. } = &parameters[at];
            BlockingBound { path: path.clone(), bound, value: if bound == Bound::Min { *min } else { *max } }
        }));
        let is_stuck = parameters.is_empty() && !campaign.aim.is_reached(&best.readings);
        proposal.without_free.extend(is_stuck.then_some(campaign.aim.system()));
    }

    /// The goals, each with its figure at its family's best point.
    fn judged(&self) -> Vec<Judgement> {
        let reading = |goal: &Judgement| {
            let target = goal.target.as_ref().ok()?;
            let mut readings = self.campaigns.iter().flat_map(|own| own.aim.targets.iter().zip(&own.best().readings));
            readings.find(|(own, _)| *own == target).map(|(_, reading)| reading.clone())
        };
        self.goals.iter().map(|goal| goal.with(reading(goal).unwrap_or(Reading::Pending))).collect()
    }

    fn current(&self) -> Option<usize> {
        self.campaigns.iter().position(|own| own.phase() != TunePhase::Done)
    }

    /// A round can be empty, and so be done at once.
    fn advance(&mut self) {
        while self.trial.is_done() && self.phase() != TunePhase::Done {
            match self.current() {
                None => self.set_out(),
                Some(at) => {
                    let campaign = &mut self.campaigns[at];
                    campaign.learn((0..campaign.round().1.points.len()).map(|own| self.trial.readings(own)).collect());
                }
            }

            let Some(at) = self.current() else { return };
            let (space, (aim, round)) = (&self.campaigns[at].space, self.campaigns[at].round());
            let variants: Vec<_> = round.points.iter().map(|point| space.variant(&self.project, point)).collect();
            self.runs = self.runs();
            self.trial.replace(Trial::new(&self.project, &aim.figures, &variants, round.seed, round.runs));
        }
    }

    fn set_out(&mut self) {
        let free: Vec<_> =
            FreeParameter::all(&self.project).into_iter().filter_map(|(_, parameter)| parameter.ok()).collect();
        let mut readings = self.trial.readings(0).into_iter();
        for (aim, family) in std::mem::take(&mut self.aims) {
            let parameters = free.iter().filter(|parameter| family.depends_on(&parameter.path)).cloned().collect();
            let before = readings.by_ref().take(aim.figures.len()).collect();
            self.campaigns.push(Campaign::new(Space::new(parameters), aim, before, self.seed));
        }
        self.goals = self.judged();
    }
}

made_of_trials!(Tuner, advance);
