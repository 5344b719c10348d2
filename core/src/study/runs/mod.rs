//! Studies of roguelite runs: whole runs, cards' worth, single fights, careers and maps.
//!
//! Every tally is made of whole numbers and merges exactly, so a batch may end anywhere: even within a career, or
//! among the cards that one run is tried with.

mod batch;
mod careers;
mod encounters;
mod fights;
mod meter;
mod parts;
mod progress;
mod question;
mod report;
pub(super) mod single;
mod steps;
mod whole;
mod worth;

pub use batch::{RunsBatch, RunsRunner, RunsTally};
pub use progress::RunsStudy;
pub use question::{Duel, MOST_CAREER_RUNS, Question, USUAL_CAREER_RUNS};
pub use report::*;

#[cfg(test)]
mod tests;
