//! Tallies over runs that can be made apart and merged.

mod counts;
mod estimator;
mod histogram;
mod interval;
mod merge;
mod moments;
mod paired;
mod percentile;
mod ratio;
mod shape;
mod sums;

pub(crate) use counts::Counts;
pub(crate) use estimator::Estimator;
pub(crate) use histogram::Histogram;
pub(crate) use interval::Z_95;
pub(crate) use merge::{Merge, tallies};
pub use moments::Figure;
pub(crate) use moments::Moments;
pub(crate) use paired::Observation;
pub use paired::Shift;
pub(crate) use ratio::Ratio;
pub(crate) use shape::Shape;
pub(crate) use sums::{Sums, rate};
