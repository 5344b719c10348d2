//! What the designer wants of the figures, and what the tuner may change to get it.

use crate::param::{Param, Unit, number, record, text};

pub(crate) const MOST_GOALS: usize = 200;
pub(crate) const MOST_FREE: usize = 100;

fn bound(default: f64) -> Param {
    number(default, Unit::Plain).limits(-1e30, 1e30).usual(0.0, 1.0, 0.01)
}

record! {
    /// An inclusive range for a figure's mean.
    struct Goal as "goal" {
        /// The dotted form of a [`FigureName`](super::FigureName).
        metric: String = text(""),
        min: Option<f64> = bound(0.0).up_to(Self::max),
        max: Option<f64> = bound(1.0),
    }
}

record! {
    /// A parameter that the tuner may change. A bound that is absent follows from the parameter's value.
    struct Free as "free" {
        /// A dotted path.
        path: String = text(""),
        min: Option<f64> = bound(0.0).up_to(Self::max),
        max: Option<f64> = bound(1.0),
    }
}
