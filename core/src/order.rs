//! Stable sorting that all types share. std's is compiled anew for each use, which the page pays for in its download.
//!
//! It gives the same order as `sort_by`, a little more slowly, so hot loops call that.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &mut |one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }
}

/// The swaps that put so many positions in order.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<_> = (0..count).collect();
    sources.sort_by(|one, other| compare(*one, *other));
    let mut swaps = Vec::new();
    for start in 0..count {
        // Each cycle is walked once, and its positions are marked as their own sources.
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            swaps.push((at, source));
            at = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::quick;

    proptest! {
        #![proptest_config(quick(64))]

        #[test]
        fn it_agrees_with_std(mut own in prop::collection::vec((0..5u8, any::<u8>()), 0..60)) {
            let mut expected = own.clone();
            expected.sort_by_key(|pair| pair.0);
            own.order_by_key(|pair| pair.0);
            prop_assert_eq!(own, expected);
        }
    }
}
