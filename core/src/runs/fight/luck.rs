//! Rolls that are looked up by name, and not drawn in turn.
//!
//! A roll depends on what it is for and on no roll before it, so two variants of a fight share their luck even after
//! they have begun to differ.

use crate::rng::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Luck(u64);

impl Luck {
    pub(super) fn new(stream: &mut Stream) -> Self {
        Self(u64::from(stream.below(u32::MAX)) << 32 | u64::from(stream.below(u32::MAX)))
    }

    /// 32 random bits for a pair of numbers: the output of SplitMix64 at the position that they spell.
    #[inline]
    pub(super) fn roll(self, major: u32, minor: u32) -> u32 {
        let position = u64::from(major) << 32 | u64::from(minor);
        let mut bits = self.0.wrapping_add(position.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits >> 32) as u32
    }

    /// A position in a short list.
    #[inline]
    pub(super) fn below(self, count: usize, major: u32, minor: u32) -> usize {
        ((u64::from(self.roll(major, minor)) * count as u64) >> 32) as usize
    }

    /// A value in [0, 1).
    #[inline]
    pub(super) fn share(self, major: u32, minor: u32) -> f64 {
        f64::from(self.roll(major, minor)) / 4_294_967_296.0
    }
}
