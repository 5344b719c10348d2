//! Many runs, as pure state machines: ask for a batch, tell its tally, read the report.
//!
//! Runs are tallied in fixed blocks and merged in order, so a result depends on the inputs, the seed and the number
//! of runs alone, however the batches were sized, spread over workers or delayed.

mod rolls;
pub mod runs;
mod schedule;
mod spawn;

pub use rolls::{Population, RollBatch, RollPlan, RollRunner, RollStudy, RollTally, Spread};
pub use schedule::{BLOCK_RUNS, MOST_RUNS};
pub use spawn::{Batch, Plan, Reach, Runner, SpawnStudy, Tally};

#[cfg(test)]
mod tests;
