//! Tallies over runs that can be made apart and merged.

mod counts;
mod histogram;
mod interval;
mod moments;
mod paired;
mod ratio;
mod shape;
mod sums;

pub(crate) use counts::Counts;
pub(crate) use histogram::Histogram;
pub(crate) use interval::Z_95;
pub use moments::Figure;
pub(crate) use moments::Moments;
pub use paired::Shift;
pub(crate) use paired::{Observation, Paired};
pub(crate) use ratio::Ratio;
pub(crate) use shape::Shape;
pub(crate) use sums::{Sums, rate};
