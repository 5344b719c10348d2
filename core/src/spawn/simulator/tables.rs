//! Curves baked for each tick. Entry k belongs to tick k, and entry 0 to the start.

use super::{NEVER, Pressure};
use crate::curve::Curve;
use crate::math::SLACK;
use crate::spawn::Spawn;

/// The run's clock. Tick k ends at k × `length`.
#[derive(Clone, Copy, Debug)]
pub(in crate::spawn) struct Ticks {
    pub(in crate::spawn) length: f64,
    pub(in crate::spawn) last: u32,
    per_second: f64,
}

impl Ticks {
    pub(in crate::spawn) fn of(spawn: &Spawn) -> Self {
        let ticks = Self { length: spawn.tick, last: 0, per_second: 1.0 / spawn.tick };
        Self { last: ticks.reaching(spawn.duration), ..ticks }
    }

    pub(in crate::spawn) fn time(&self, tick: u32) -> f64 {
        f64::from(tick) * self.length
    }

    /// The first tick, counting the start as 0, that ends at or after `time`.
    #[inline]
    pub(in crate::spawn) fn reaching(&self, time: f64) -> u32 {
        // A ceiling by hand: `ceil` is a library call on some targets, and signed conversions are the cheap ones.
        let exact = (time - SLACK) * self.per_second;
        let whole = (exact as i32).max(0);
        whole as u32 + u32::from(f64::from(whole) < exact)
    }

    /// The first tick that ends after `time`.
    pub(in crate::spawn) fn after(&self, time: f64) -> u32 {
        (((time + SLACK) * self.per_second).floor() + 1.0) as u32
    }

    /// The ticks between the probes of the director's state: there are at most 84 in a run.
    pub(in crate::spawn) fn probe_stride(&self) -> u32 {
        self.last.div_ceil(84)
    }

    /// The ticks between the columns of the spread of presence: there are at most 420, the last at the run's end.
    pub(in crate::spawn) fn column_stride(&self) -> u32 {
        self.last.div_ceil(420)
    }

    /// The curve at the end of each tick. A dip below zero, which the project lists as a problem, counts as zero.
    pub(in crate::spawn) fn values(&self, curve: &Curve) -> Vec<f64> {
        self.sample(curve, 0.0)
    }

    /// The running total of a rate that is read in the middle of each tick, correct to its last bit or two.
    pub(super) fn totals(&self, rate: &Curve) -> Vec<f64> {
        let mut totals = self.sample(rate, 0.5);
        totals[0] = 0.0;

        let (mut total, mut lost) = (0.0, 0.0);
        for entry in &mut totals {
            let amount = *entry * self.length - lost;
            *entry = total + amount.max(0.0);
            lost = (*entry - total) - amount;
            total = *entry;
        }
        totals
    }

    fn sample(&self, curve: &Curve, ticks_early: f64) -> Vec<f64> {
        let times = (0..=self.last).map(|tick| (f64::from(tick) - ticks_early) * self.length);
        curve.spline().sample(times, SLACK).map(|value| value.max(0.0)).collect()
    }
}

/// The target and its band.
pub(super) struct Target {
    values: Vec<f64>,
    /// For each tick, the last one up to which the target neither turns nor leaves or reaches zero.
    monotone_until: Vec<u32>,
    /// For each tick, the least and the most presence that is within the band.
    edges: Vec<[f64; 2]>,
}

impl Target {
    pub(super) fn new(mut values: Vec<f64>, band: f64) -> Self {
        // A tick that lands on a key of zero misses it by the clock's last bit, which must not make a gap of −1.
        values.iter_mut().filter(|value| **value <= SLACK).for_each(|value| *value = 0.0);

        let last = values.len() - 1;
        let mut monotone_until = vec![last as u32; values.len()];
        let (mut rising_until, mut falling_until) = (last, last);

        for tick in (0..last).rev() {
            let (now, next) = (values[tick], values[tick + 1]);
            let crosses = (now > 0.0) != (next > 0.0);
            if next < now || crosses {
                rising_until = tick;
            }
            if next > now || crosses {
                falling_until = tick;
            }
            monotone_until[tick] = rising_until.max(falling_until) as u32;
        }

        let edges = values.iter().map(|&target| match target > 0.0 {
            true => [target - target * (band + SLACK), target + target * (band + SLACK)],
            false => [f64::MIN, f64::MAX],
        });
        Self { edges: edges.collect(), values, monotone_until }
    }

    pub(super) fn gap(&self, tick: u32, presence: f64) -> f64 {
        let target = self.values[tick as usize];
        if target > 0.0 { (presence - target) / target } else { 0.0 }
    }

    /// The pressure as −1, 0 or 1. Unlike the enum, this compiles to Wasm without a branch.
    #[inline(always)]
    pub(super) fn side(&self, tick: u32, presence: f64) -> i32 {
        let [least, most] = self.edges[tick as usize];
        i32::from(presence > most) - i32::from(presence < least)
    }

    #[inline]
    pub(super) fn pressure(&self, tick: u32, presence: f64) -> Pressure {
        match self.side(tick, presence) {
            -1 => Pressure::Low,
            1 => Pressure::High,
            _ => Pressure::InBand,
        }
    }

    /// In how many of the ticks `from..=to` a steady presence is within the band.
    #[inline(always)]
    pub(super) fn ticks_in_band(&self, from: u32, to: u32, presence: f64) -> u32 {
        let first = self.side(from, presence);
        if (first == self.side(to, presence)) & (self.monotone_until[from as usize] >= to) {
            return (to + 1 - from) * u32::from(first == 0);
        }
        self.count_in_band(from, to, presence)
    }

    #[cold]
    fn count_in_band(&self, from: u32, to: u32, presence: f64) -> u32 {
        (from..to + 1).map(|tick| u32::from(self.side(tick, presence) == 0)).sum()
    }
}

/// The damage that a player of skill 1 has dealt to one target by the end of each tick, and its inverse.
pub(super) struct Dealt {
    pub(super) totals: Vec<f64>,
    /// The first tick whose total falls in each of the equal buckets, or in a later one.
    buckets: Vec<u32>,
    buckets_per_damage: f64,
}

impl Dealt {
    pub(super) fn new(totals: Vec<f64>) -> Self {
        let greatest = totals.last().copied().unwrap_or_default();
        let buckets_per_damage = totals.len() as f64 / greatest.max(1e-100);

        let mut buckets = Vec::with_capacity(totals.len() + 2);
        for (total, tick) in totals.iter().zip(0..) {
            buckets.resize((total * buckets_per_damage) as usize + 1, tick);
        }
        buckets.push(totals.len() as u32);
        Self { totals, buckets, buckets_per_damage }
    }

    /// The tick in which an enemy dies that is hit from tick `from` on and can take `damage`.
    #[inline(always)]
    pub(super) fn kill(&self, from: u32, damage: f64) -> u32 {
        let Some(before) = self.totals.get(from as usize - 1) else { return NEVER };
        // The totals' own rounding must not cost a tick where the damage is an exact number of ticks' worth.
        let level = (before + damage) * (1.0 - 4.0 * f64::EPSILON);
        let bucket = ((level * self.buckets_per_damage) as i32).max(0) as usize;
        let Some(&[low, high, ..]) = self.buckets.get(bucket..) else { return NEVER };

        // A bucket mostly holds few ticks. Counting a fixed number of them spares a search whose length varies.
        let passed = match self.totals[low as usize..].first_chunk::<4>() {
            Some(totals) if high - low <= 4 => totals.iter().filter(|total| **total < level).count(),
            _ => self.totals[low as usize..high as usize].partition_point(|total| *total < level),
        };
        let tick = low + passed as u32;
        if tick.max(from) as usize >= self.totals.len() { NEVER } else { tick.max(from) }
    }
}
