//! Presence over time: as a playtest logged it, and as a player of a given skill would leave it.

use serde::{Deserialize, Serialize};

use super::simulator::Observer;
use super::{Adjustment, Check, Model};

/// What a check or an adjustment costs, in the steps by which a run counts its work.
const STEPS_PER_HAPPENING: u64 = 25;

/// One playtest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PresenceLog {
    /// Elapsed seconds, which rise, and the presence then.
    pub points: Vec<(f64, f64)>,
}

pub(crate) struct Trace {
    /// At the start, and at the end of each tick. A run that ends early keeps its last value.
    pub(crate) presence: Vec<f32>,
    /// The work that it took, in steps of a few nanoseconds.
    pub(crate) steps: u64,
}

impl Observer for Trace {
    fn presence(&mut self, through: u32, presence: f64) {
        self.presence.resize(through as usize + 1, presence.max(0.0) as f32);
    }

    fn adjusted(&mut self, _: u32, _: &Adjustment) {
        self.steps += STEPS_PER_HAPPENING;
    }

    fn checked(&mut self, _: u32, _: &Check) {
        self.steps += STEPS_PER_HAPPENING;
    }
}

impl Model {
    /// `skill` multiplies the player's DPS, in the place of the one that the run would draw.
    pub(crate) fn trace(&self, seed: u32, run: u32, skill: f64) -> Trace {
        let length = self.ticks.last as usize + 1;
        let mut trace = Trace { presence: Vec::with_capacity(length), steps: length as u64 };
        trace.presence.push(0.0);
        let (_, steps) = self.run_with_skill(seed, run, skill, &mut trace);

        let last = trace.presence.last().copied().unwrap_or_default();
        trace.presence.resize(length, last);
        Trace { steps: trace.steps + steps, ..trace }
    }
}
