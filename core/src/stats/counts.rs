use serde::{Deserialize, Serialize};

use super::Merge;

/// The leading bits of a value that are kept.
const PRECISION: u32 = 10;

/// How often each whole number came. Unlike a [`Histogram`](super::Histogram), it takes negative values and stores
/// only those seen, so thousands of them are small and quick to read.
///
/// Values are exact up to ±1,024, and beyond that under 0.2% nearer to zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts(Vec<(i64, u32)>);

impl Merge for Counts {
    fn merge(&mut self, later: &Self) {
        later.0.iter().for_each(|&(value, times)| self.add_times(value, times));
    }
}

impl Counts {
    #[inline]
    pub(crate) fn add(&mut self, value: impl Into<i64>) {
        let value: i64 = value.into();
        let dropped = (i64::BITS - value.abs().leading_zeros()).saturating_sub(PRECISION);
        self.add_times((value.abs() >> dropped << dropped) * value.signum(), 1);
    }

    #[inline]
    fn add_times(&mut self, value: i64, times: u32) {
        match self.0.binary_search_by_key(&value, |(value, _)| *value) {
            Ok(at) => self.0[at].1 += times,
            Err(at) => self.0.insert(at, (value, times)),
        }
    }

    /// Each value with its count, in rising order.
    pub(crate) fn values(&self) -> &[(i64, u32)] {
        &self.0
    }

    pub(crate) fn total(&self) -> u32 {
        self.0.iter().map(|(_, times)| times).sum()
    }

    /// The nearest-rank percentile of `total` values, of which those that were not added are above all that were.
    pub(crate) fn percentile(&self, percent: u32, total: u32) -> Option<i64> {
        let rank = (u64::from(total) * u64::from(percent)).div_ceil(100);
        let mut seen = 0;
        self.0.iter().find_map(|&(value, times)| {
            seen += u64::from(times);
            (seen >= rank).then_some(value)
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::quick;

    fn of(values: &[i32]) -> Counts {
        let mut counts = Counts::default();
        values.iter().for_each(|value| counts.add(*value));
        counts
    }

    #[test]
    fn a_percentile_may_lie_beyond_what_was_added() {
        let counts = of(&[7, -3, 1024, 7, 1025]);
        assert_eq!(counts.values(), [(-3, 1), (7, 2), (1024, 2)]);
        assert_eq!(
            [10, 11, 50, 51].map(|percent| counts.percentile(percent, 10)),
            [Some(-3), Some(7), Some(1024), None]
        );
    }

    proptest! {
        #![proptest_config(quick(200))]

        #[test]
        fn merged_percentiles_agree_with_sorting(
            mut values in prop::collection::vec(prop_oneof![-5..5, -2000..2000, any::<i32>()], 1..80),
            cut in any::<prop::sample::Index>(),
            percent in 1..=100u32,
        ) {
            let (left, right) = values.split_at(cut.index(values.len()));
            let mut merged = of(left);
            merged.merge(&of(right));
            prop_assert_eq!(&merged, &of(&values));

            values.sort_unstable();
            let want = i64::from(values[(percent as usize * values.len()).div_ceil(100) - 1]);
            let got = merged.percentile(percent, merged.total()).unwrap();
            prop_assert!((got - want).abs() <= want.abs() / 512, "{got} for {want}");
        }
    }
}
