//! One run. Ticks define the result, but only the ticks in which something happens are visited.
//!
//! Two facts make that possible. The player hits the oldest enemies first, so an enemy's death depends on older
//! ones alone and is known when it spawns. And between such moments budget and health are linear in baked sums.

mod battle;
mod director;
mod model;
mod run;
mod tables;
mod timetable;

pub(super) use battle::{Fate, Health};
pub use director::{Adjustment, Check, Outcome, Pressure};
pub use model::Model;
pub(super) use run::{Observer, Probe, Run};
pub(super) use tables::Ticks;
pub(super) use timetable::Progress;

/// A tick that no run reaches.
pub(super) const NEVER: u32 = u32::MAX - 1;
