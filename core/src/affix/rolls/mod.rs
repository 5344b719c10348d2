//! Random items: rolling them, and their odds.

mod gauge;
mod item;
mod odds;
mod quality;
mod race;
mod roller;
mod table;
mod urn;
mod worth;

pub(crate) use gauge::Gauge;
pub use item::{RolledAffix, RolledItem};
pub use odds::{Odds, OddsRefusal, Wish};
pub(crate) use roller::{Grading, Roller};
pub use worth::{Mark, Worth};

#[cfg(test)]
mod tests;
