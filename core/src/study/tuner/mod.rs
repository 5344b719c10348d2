//! The tuner: the smallest change to the free parameters that meets the goals.
//!
//! The systems have nothing in common, so each is tuned by itself. Every decision waits for a whole trial, which makes
//! the result independent of batches and workers.

mod aim;
mod alone;
mod cma;
mod quest;
mod slopes;
mod space;

use aim::Aim;
use quest::Quest;
use space::Space;

use super::trial::experiment;
use super::{Dial, Experiment, GOAL_RUNS, GOAL_SEED, GoalStatus, Judgement, Reading, System, Trial, Variant};
use crate::editor::Edit;
use crate::param::{Path, choices};
use crate::project::Project;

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
pub struct Hindrance {
    pub path: Path,
    pub bound: Bound,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// `None` until the tuner is done. Before that, `after` may rest on few runs, and is not confirmed.
    pub outcome: Option<TuneOutcome>,
    pub changes: Vec<Tweak>,
    /// Whether every change has also met its goals on runs that had no part in finding it.
    pub is_confirmed: bool,
    /// One for each of the project's goals. In the end both are what judging the goals gives.
    pub before: Vec<Judgement>,
    pub after: Vec<Judgement>,
    pub hindrances: Vec<Hindrance>,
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
        let widen = |dial: Dial| {
            let own = self.hindrances.iter().filter(|hindrance| hindrance.path == dial.path);
            let wider = own.map(|hindrance| hindrance.bound).try_fold(dial.clone(), Dial::widened)?;
            (wider != dial).then(|| wider.edit(project))
        };
        Edit::Batch(Dial::free(project).into_iter().filter_map(|(_, dial)| widen(dial.ok()?)).collect())
    }
}

pub struct Tuner {
    project: Project,
    seed: u32,
    goals: Vec<Judgement>,
    /// For each system that has goals, until they have been measured.
    aims: Vec<(System, Aim)>,
    quests: Vec<(System, Quest)>,
    rounds: u32,
    /// Those of the earlier trials.
    runs: u64,
    trial: Trial,
}

impl Tuner {
    /// Goals and free parameters that have a problem take no part, and such a goal stays unmet.
    pub fn new(project: &Project, seed: u32) -> Self {
        let goals = Judgement::pending(project);
        let aims = System::ALL.iter().filter_map(|&system| {
            let own = goals.iter().flat_map(|goal| &goal.target).filter(|target| target.figure.system() == system);
            Some((system, Aim::new(own.cloned().collect()))).filter(|(_, aim)| !aim.targets.is_empty())
        });
        let aims: Vec<_> = aims.collect();
        let figures: Vec<_> = aims.iter().flat_map(|(_, aim)| aim.figures.clone()).collect();
        let trial = Trial::new(project, &figures, &[Variant::present()], GOAL_SEED, GOAL_RUNS);
        Self { project: project.clone(), seed, goals, aims, quests: Vec::new(), rounds: 0, runs: 0, trial }
    }

    pub fn phase(&self) -> TunePhase {
        match self.current() {
            _ if !self.aims.is_empty() => TunePhase::Measuring,
            Some(at) => self.quests[at].1.phase(),
            None => TunePhase::Done,
        }
    }

    /// The one that is being tuned.
    pub fn system(&self) -> Option<System> {
        Some(self.quests[self.current()?].0)
    }

    /// All the runs and rolls so far.
    pub fn runs(&self) -> u64 {
        self.runs + self.trial.runs()
    }

    /// The best so far. To stop, take this and ask for no more.
    pub fn proposal(&self) -> Proposal {
        let after = self.judged(|quest| &quest.best().readings);
        let is_within = |goal: &Judgement| {
            goal.target.as_ref().ok().zip(goal.reading.figure()).is_some_and(|(target, own)| target.holds(own.mean))
        };
        let outcome = match () {
            () if after.iter().all(|goal| goal.status == GoalStatus::Met) => TuneOutcome::Met,
            () if after.iter().all(is_within) => TuneOutcome::TooClose,
            () => TuneOutcome::Unmet,
        };

        let (mut changes, mut hindrances, mut without_free) = (Vec::new(), Vec::new(), Vec::new());
        for (system, quest) in &self.quests {
            let (dials, best) = (&quest.space.dials, quest.best());
            let changed = dials.iter().zip(&best.point).filter(|(dial, to)| dial.value != **to);
            changes.extend(changed.map(|(dial, to)| Tweak { path: dial.path.clone(), from: dial.value, to: *to }));
            hindrances.extend(quest.blocked.iter().filter(|_| quest.phase() == TunePhase::Done).map(|&(at, bound)| {
                let Dial { path, min, max, .. } = &dials[at];
                Hindrance { path: path.clone(), bound, value: if bound == Bound::Min { *min } else { *max } }
            }));
            without_free.extend((dials.is_empty() && !quest.aim.is_reached(&best.readings)).then_some(system));
        }
        let outcome = self.is_done().then_some(outcome);
        let is_confirmed = self.is_done() && self.quests.iter().all(|(_, quest)| quest.is_settled());
        Proposal { outcome, changes, is_confirmed, before: self.goals.clone(), after, hindrances, without_free }
    }

    /// The goals, each with its figure from its system's quest.
    fn judged(&self, readings: impl Fn(&Quest) -> &Vec<Reading>) -> Vec<Judgement> {
        let mut left: Vec<_> = self.quests.iter().map(|(system, quest)| (*system, readings(quest).iter())).collect();
        let mut next = |goal: &Judgement| {
            let system = goal.target.as_ref().ok()?.figure.system();
            left.iter_mut().find(|(own, _)| *own == system)?.1.next().cloned()
        };
        self.goals.iter().map(|goal| goal.with(next(goal).unwrap_or(Reading::Pending))).collect()
    }

    fn current(&self) -> Option<usize> {
        self.quests.iter().position(|(_, quest)| quest.phase() != TunePhase::Done)
    }

    /// A round can be empty, and so be done at once.
    fn advance(&mut self) {
        while self.trial.is_done() && self.phase() != TunePhase::Done {
            match self.current() {
                None => self.set_out(),
                Some(at) => {
                    let quest = &mut self.quests[at].1;
                    quest.learn((0..quest.round.points.len()).map(|point| self.trial.readings(point)).collect());
                }
            }

            let Some(at) = self.current() else { return };
            let Quest { space, aim, round, .. } = &self.quests[at].1;
            let variants: Vec<_> = round.points.iter().map(|point| space.variant(point)).collect();
            (self.rounds, self.runs) = (self.rounds + 1, self.runs());
            self.trial =
                Trial::new(&self.project, &aim.figures, &variants, round.seed, round.runs).in_round(self.rounds);
        }
    }

    fn set_out(&mut self) {
        let free: Vec<_> = Dial::free(&self.project).into_iter().filter_map(|(_, dial)| dial.ok()).collect();
        let mut readings = self.trial.readings(0).into_iter();
        for (system, aim) in std::mem::take(&mut self.aims) {
            let dials = free.iter().filter(|dial| System::of(&dial.path) == Some(system)).cloned().collect();
            let before = readings.by_ref().take(aim.figures.len()).collect();
            let stream = Quest::stream(self.seed, system as u32);
            self.quests.push((system, Quest::new(Space::new(dials), aim, before, stream)));
        }
        self.goals = self.judged(|quest| &quest.nearest.readings);
    }
}

experiment!(Tuner, advance);
