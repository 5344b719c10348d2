//! The combat model: what a stat is worth in a fight, and how long fights take.

mod arena;
mod document;
mod problem;
mod results;
mod starter;
mod strike;

pub use document::*;
pub use problem::{Picks, StageProblem};
pub use results::{Duel, Fights, Measure, Miss, StageResult, Suggestion};

#[cfg(test)]
mod tests;
