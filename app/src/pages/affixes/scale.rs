//! The axis of multipliers under the ridges: linear, or logarithmic where they lie far apart.

use ballast_core::math::round_step;
use ballast_core::systems::affixes::Spread;

use crate::widgets::chart::{Plot, round_ticks, steady_top};

/// An axis whose end is more than this many times its start is logarithmic.
const WIDEST_LINEAR: f64 = 20.0;
/// A log axis starts no lower.
const LEAST: f64 = 1e-3;
/// The pixels that a tick needs, and those that [`Plot::y_ticks`] gives one.
const ROOM: (f64, f64) = (56.0, 30.0);

/// The multipliers at the ends. The chart's x is a multiplier, or its logarithm.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale {
    pub from: f64,
    pub to: f64,
    is_log: bool,
}

impl Scale {
    /// It holds `least` and `most`, and keeps its `present` end while that fits.
    pub fn new(least: f64, most: f64, present: Option<&Self>) -> Self {
        // A multiplier of zero says nothing of how far apart the others are.
        let is_log = most > WIDEST_LINEAR * if least > 0.0 { least } else { 1.0 };
        let from = if is_log { least.max(LEAST) } else { least } * 0.9;
        Self { from, to: steady_top(present.map(|present| present.to), most * 1.04), is_log }
    }

    pub fn x_of(self, multiplier: f64) -> f64 {
        if self.is_log { multiplier.max(LEAST).ln() } else { multiplier }
    }

    pub fn multiplier_at(self, x: f64) -> f64 {
        if self.is_log { x.exp() } else { x }
    }

    /// Round multipliers.
    pub fn ticks(self, plot: &Plot) -> Vec<f64> {
        let range = (self.from, self.to);
        match self.is_log {
            true => Plot { height: plot.width * ROOM.1 / ROOM.0, margin: (0.0, 0.0), y: range, is_log: true, ..*plot }
                .y_ticks(),
            false => round_ticks(range, round_step(plot.x_per_pixel() * ROOM.0)),
        }
    }

    /// Each x of a ridge, with its height as a share of the peak's.
    pub fn ridge(self, spread: &Spread) -> Vec<(f64, f64)> {
        let density = if self.is_log { &spread.log_density } else { &spread.density };
        let peak = density.iter().map(|point| point.1).fold(1e-300, f64::max);
        density.iter().map(|(x, height)| (*x, height / peak)).collect()
    }
}
