//! Many runs, as pure state machines: ask for a batch, tell its tally, read the report.
//!
//! Runs are tallied in fixed blocks and merged in order, so a result depends on the inputs, the seed and the number
//! of runs alone, however the batches were sized, spread over workers or delayed.

mod calibration;
mod dial;
mod ends;
mod figure;
mod goals;
mod influence;
mod parameters;
mod rolls;
pub mod runs;
mod scaling;
mod schedule;
mod spawn;
mod sweep;
mod trial;
mod tuner;

pub use calibration::{DpsScale, MOST_LOGS, Misfit, PlayerFit, Undetermined, fit_player};
pub use dial::Dial;
pub use figure::{
    Bout, BudgetMetric, BuildMetric, CareerMetric, DuelMetric, EncounterMetric, EntryMetric, FightMetric, FigureName,
    OddsMetric, RollMetric, RunPart, System, WallMetric, figures,
};
pub(crate) use figure::{find_row, row_name};
pub use goals::{GOAL_RUNS, GOAL_SEED, GoalCheck, GoalStatus, Judgement, Target};
pub use influence::{Influence, Lever, LeverKind, Nudge};
pub use parameters::parameters;
pub use rolls::{Population, RollBatch, RollPlan, RollRunner, RollStudy, RollTally, Spread};
pub use scaling::Scaling;
pub use schedule::MOST_RUNS;
pub use spawn::{Batch, Plan, Reach, Runner, SpawnStudy, Tally};
pub use sweep::{Sweep, SweepPoint};
pub use trial::{Experiment, Reading, Trial, TrialBatch, TrialRunner, TrialTally, Variant};
pub use tuner::{Bound, Hindrance, Obstacle, Proposal, TuneOutcome, TunePhase, Tuner, Tweak};

#[cfg(test)]
mod experiment_tests;
#[cfg(test)]
mod tests;
