//! From measured or pasted points to keys, or to a formula.

mod formulas;
mod keys;
mod span;
#[cfg(test)]
mod tests;

pub use formulas::{FormulaFit, fit_formulas};
pub use keys::{KeyFit, fit_keys};
use serde::{Deserialize, Serialize};

/// At least two finite points, in strictly rising x.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    /// The header of the y column.
    pub name: Option<String>,
    pub points: Vec<(f64, f64)>,
}

/// Why pasted text is not a list of points. Lines count from 1, blank ones included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PointsError {
    #[error("a curve needs at least two rows of numbers")]
    TooFew,
    #[error("there are more than {most} rows")]
    TooMany { most: usize },
    #[error("there are {count} columns, where one or two are expected")]
    TooManyColumns { count: usize },
    #[error("{text:?} in line {line} is not a number")]
    NotANumber { line: usize, text: String },
    #[error("x repeats or turns back in line {line}")]
    OutOfOrder { line: usize },
}

/// The least and the greatest y.
fn extent(points: &[(f64, f64)]) -> (f64, f64) {
    points.iter().fold((f64::MAX, f64::MIN), |(low, high), point| (low.min(point.1), high.max(point.1)))
}

/// The finite distance between two values, which is the greatest float if either overflowed.
fn distance(got: f64, want: f64) -> f64 {
    (got - want).abs().min(f64::MAX)
}
