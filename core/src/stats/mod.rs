//! Tallies over runs that can be made apart and merged.

mod histogram;
mod moments;
mod shape;

pub(crate) use histogram::Histogram;
pub use moments::Figure;
pub(crate) use moments::Moments;
pub(crate) use shape::Shape;
