//! The combat model: what a stat is worth in a fight, and how long fights take.

mod arena;
mod document;
mod fault;
mod results;
mod starter;
mod strike;

pub use document::*;
pub use fault::{Picks, StageFault};
pub use results::{Duel, Fights, Measure, Miss, StageResult, Suggestion};

#[cfg(test)]
mod tests;
