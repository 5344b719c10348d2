//! Affixes and prestige: how they stack, what players will roll, and the strongest build.

mod document;
mod matrix;
mod rolls;
mod rules;
mod score;
mod span;
mod strongest;

pub use document::*;
pub use matrix::*;
pub use rolls::*;
pub use score::Scorer;
pub use span::SpanProblem;
pub use strongest::*;
