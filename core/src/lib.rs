//! The rules and file formats of Ballast. Nothing here has a clock, entropy, I/O or translated text.
//!
//! This library serves the dashboard and the `ballast` command. `ARCHITECTURE.md` is its map.

pub mod affix;
pub mod budget;
pub mod curve;
pub mod editor;
pub mod exchange;
pub mod math;
pub mod metric;
pub mod order;
pub mod param;
pub mod problem;
pub mod project;
mod rng;
pub mod runs;
pub mod spawn;
pub mod stats;
pub mod study;
pub mod systems;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod toy;
