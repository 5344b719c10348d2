//! The combat model: what a stat is worth in a fight, and how long fights take.

mod document;

pub use document::*;
