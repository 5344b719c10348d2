//! From measured or pasted points to keys, or to a formula.

mod formulas;
mod keys;
mod span;
#[cfg(test)]
mod tests;

pub use formulas::{FormulaFit, fit_formulas};
pub use keys::{KeyFit, fit_keys};
use serde::{Deserialize, Serialize};

use super::{Curve, Rounding, Shape, Tabulation, curve_json};
use crate::math::significant;
use crate::param::Refusal;

/// At least two finite points, in strictly rising x.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    /// The header of the y column.
    pub name: Option<String>,
    pub points: Vec<(f64, f64)>,
}

impl Points {
    /// A key on every point, with straight lines between them.
    pub fn curve(&self) -> Result<Curve, Refusal> {
        Curve::from_json(&curve_json(self.points.iter().map(|(x, y)| (*x, *y, Shape::Linear))))
    }

    /// The step of the table whose rows are these points, if they are evenly spaced.
    pub fn step(&self) -> Option<f64> {
        let &[(from, _), .., (to, _)] = &self.points[..] else { return None };
        let step = significant((to - from) / (self.points.len() - 1) as f64, 10);
        let xs = Tabulation::new((from, to), Some(step), Rounding::None).xs();
        (step >= 1e-9 && xs.iter().eq(self.points.iter().map(|(x, _)| x))).then_some(step)
    }
}

/// Why pasted text is not a list of points. Lines count from 1, blank ones included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PointsRefusal {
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
