//! Random streams. The samplers are written out so that they stay fixed and can be ported to a game.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// What a stream is for. Each purpose has its own stream, so a change to one leaves the others' luck alone.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Skill = 1,
    Director = 2,
    Gear = 3,
    Map = 4,
    Encounter = 5,
    Fight = 6,
    Loot = 7,
    Whim = 8,
    Rooms = 9,
    Relic = 10,
    Job = 11,
    Tuner = 12,
}

#[derive(Clone, Debug)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// xoshiro256++, seeded through SplitMix64 with `mix(seed · 2³² + run) + purpose`.
    pub(crate) fn new(seed: u32, run: u32, purpose: Purpose) -> Self {
        let state = mix(u64::from(seed) << 32 | u64::from(run)).wrapping_add(purpose as u64);
        Self(Xoshiro256PlusPlus::seed_from_u64(state))
    }

    /// A stream of its own for each part of a run, such as a node, so that luck spent in one leaves the next alone.
    pub(crate) fn of_part(seed: u32, run: u32, purpose: Purpose, part: u32) -> Self {
        let state =
            mix(mix(u64::from(seed) << 32 | u64::from(run)) ^ u64::from(part) << 8).wrapping_add(purpose as u64);
        Self(Xoshiro256PlusPlus::seed_from_u64(state))
    }

    /// A whole number below `count`, or 0 if that is 0. The bias is under `count` in 2³².
    #[inline]
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(count)) >> 32) as u32
    }

    /// A whole number from one bound to the other, whichever is greater.
    pub(crate) fn between(&mut self, one: u32, other: u32) -> u32 {
        one.min(other) + self.below(one.abs_diff(other).saturating_add(1))
    }

    /// One of the options, with chances in proportion to their weights, or `None` if none is above 0. It always
    /// takes one draw.
    pub(crate) fn weighted<T>(&mut self, options: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let mut options = options.filter(|(_, weight)| *weight > 0.0);
        let goal = self.pair().0 * options.clone().map(|(_, weight)| weight).sum::<f64>();
        let (mut chosen, mut passed) = options.next()?;
        for (option, weight) in options {
            if passed > goal {
                break;
            }
            (chosen, passed) = (option, passed + weight);
        }
        Some(chosen)
    }

    /// Two independent values in [0, 1), from the high and the low half of one draw.
    #[inline]
    pub(crate) fn pair(&mut self) -> (f64, f64) {
        const SCALE: f64 = 1.0 / 4_294_967_296.0;
        let bits = self.0.next_u64();
        (f64::from((bits >> 32) as u32) * SCALE, f64::from(bits as u32) * SCALE)
    }

    /// A standard normal value, by Box and Muller's method.
    pub(crate) fn normal(&mut self) -> f64 {
        let (radius, angle) = self.pair();
        (-2.0 * libm::log(1.0 - radius)).sqrt() * libm::cos(std::f64::consts::TAU * angle)
    }
}

/// SplitMix64's output function.
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::Moments;

    #[test]
    fn first_draws_of_successive_runs_are_standard_normal() {
        let draws: Vec<f64> = (0..40_000).map(|run| Stream::new(1, run, Purpose::Skill).normal()).collect();
        let figure = draws.iter().copied().collect::<Moments>().figure().unwrap();
        let tail = draws.iter().filter(|draw| **draw > 1.644_854).count() as f64 / 40_000.0;

        assert!(figure.mean.abs() < 0.02 && (figure.sd - 1.0).abs() < 0.02, "{figure:?}");
        assert!((tail - 0.05).abs() < 0.005, "{tail}");
    }

    #[test]
    fn seed_run_and_purpose_each_change_the_stream() {
        let first = |seed, run, purpose| Stream::new(seed, run, purpose).pair();
        let base = first(1, 0, Purpose::Skill);

        assert_eq!(base, first(1, 0, Purpose::Skill));
        assert_ne!(base, first(2, 0, Purpose::Skill));
        assert_ne!(base, first(1, 1, Purpose::Skill));
        assert_ne!(base, first(1, 0, Purpose::Director));
    }
}
