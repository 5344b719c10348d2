use serde::{Deserialize, Serialize};

use super::Merge;

/// Bits of the mantissa that a bin keeps: 128 bins an octave.
const PRECISION: u32 = 7;
const DROPPED: u32 = f32::MANTISSA_DIGITS - 1 - PRECISION;
const SMALLEST: f32 = 1.0 / 1024.0;
const LARGEST: f32 = 18_014_398_509_481_984.0;

/// Counts of non-negative values in fixed bins, so that merging is exact in any order.
///
/// A bin is a float cut to seven bits of mantissa. That needs no scale in advance, is exact for whole numbers up to
/// 256 and is otherwise under 0.8% low. Values below 2⁻¹⁰ count as zero and those above 2⁵⁴ as 2⁵⁴. Only the bins
/// around the values seen are stored: 8,192 at the most.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "Sparse", from = "Sparse")]
pub(crate) struct Histogram {
    zeros: u32,
    first: u32,
    counts: Vec<u32>,
}

/// The form in which a histogram travels: the zeros, and each bin that is not empty with its count.
#[derive(Serialize, Deserialize)]
struct Sparse(u32, Vec<(u16, u32)>);

impl From<Histogram> for Sparse {
    fn from(histogram: Histogram) -> Self {
        let bins = (histogram.first as u16..).zip(histogram.counts);
        Self(histogram.zeros, bins.filter(|(_, count)| *count > 0).collect())
    }
}

impl From<Sparse> for Histogram {
    fn from(Sparse(zeros, bins): Sparse) -> Self {
        let first = bins.first().map_or(0, |(bin, _)| *bin);
        let mut counts = Vec::new();
        for (bin, count) in bins {
            counts.resize(usize::from(bin.saturating_sub(first)), 0);
            counts.push(count);
        }
        Self { zeros, first: first.into(), counts }
    }
}

impl Merge for Histogram {
    fn merge(&mut self, later: &Self) {
        self.zeros += later.zeros;
        if later.counts.is_empty() {
            return;
        }
        self.cover(later.first, later.first + later.counts.len() as u32);
        let shared = &mut self.counts[(later.first - self.first) as usize..];
        shared.iter_mut().zip(&later.counts).for_each(|(count, more)| *count += more);
    }
}

impl Histogram {
    #[inline]
    pub(crate) fn add(&mut self, value: f64) {
        let value = value as f32;
        if value < SMALLEST {
            self.zeros += 1;
            return;
        }

        let bin = if value < LARGEST { value } else { LARGEST }.to_bits() >> DROPPED;
        match self.counts.get_mut(bin.wrapping_sub(self.first) as usize) {
            Some(count) => *count += 1,
            None => {
                self.cover(bin, bin + 1);
                self.counts[(bin - self.first) as usize] += 1;
            }
        }
    }

    pub(crate) fn total(&self) -> u32 {
        self.zeros + self.counts.iter().sum::<u32>()
    }

    /// The lower edge, the upper edge and the count of each bin that is not empty, in rising order.
    pub(crate) fn bins(&self) -> impl Iterator<Item = (f64, f64, u32)> {
        let edge = |bin: u32| f64::from(f32::from_bits(bin << DROPPED));
        let bins = (self.first..).zip(&self.counts).map(move |(bin, count)| (edge(bin), edge(bin + 1), *count));
        [(0.0, f64::from(SMALLEST), self.zeros)].into_iter().chain(bins).filter(|(.., count)| *count > 0)
    }

    /// The nearest-rank quantiles for rising `shares`, or `None` without a value.
    pub(crate) fn quantiles<const N: usize>(&self, shares: [f64; N]) -> Option<[f64; N]> {
        let total = self.total();
        let (mut seen, mut bins) = (self.zeros, 0);

        (total > 0).then(|| {
            shares.map(|share| {
                let rank = ((share * f64::from(total)).ceil() as u32).clamp(1, total);
                while seen < rank {
                    seen += self.counts[bins];
                    bins += 1;
                }
                if bins == 0 { 0.0 } else { f64::from(f32::from_bits((self.first + bins as u32 - 1) << DROPPED)) }
            })
        })
    }

    /// Stores the bins `from..to`, growing by whole octaves so that it happens seldom.
    #[cold]
    fn cover(&mut self, from: u32, to: u32) {
        let (from, to) = (from >> PRECISION << PRECISION, to.next_multiple_of(1 << PRECISION));
        if self.counts.is_empty() {
            self.first = from;
        }
        if from < self.first {
            self.counts.splice(0..0, std::iter::repeat_n(0, (self.first - from) as usize));
            self.first = from;
        }
        self.counts.resize(self.counts.len().max(to.saturating_sub(self.first) as usize), 0);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::quick;

    fn of(values: &[f64]) -> Histogram {
        let mut histogram = Histogram::default();
        values.iter().for_each(|value| histogram.add(*value));
        histogram
    }

    #[test]
    fn small_whole_numbers_are_exact() {
        let values: Vec<f64> = (0..200).map(f64::from).collect();
        assert_eq!(of(&values).quantiles([0.0, 0.05, 0.5, 0.95]), Some([0.0, 9.0, 99.0, 189.0]));
        assert_eq!(of(&[]).quantiles([0.5]), None);
        assert_eq!(of(&[1e300]).quantiles([0.5]), Some([f64::from(LARGEST)]));
    }

    proptest! {
        #![proptest_config(quick(200))]

        #[test]
        fn merged_quantiles_agree_with_sorting(
            mut values in prop::collection::vec(prop_oneof![Just(0.0), 0.01..10.0, 1.0..1e9], 1..80),
            cut in any::<prop::sample::Index>(),
        ) {
            let (left, right) = values.split_at(cut.index(values.len()));
            let mut merged = of(left);
            merged.merge(&Sparse::from(of(right)).into());
            values.sort_by(f64::total_cmp);

            let shares = [0.05, 0.5, 0.95];
            for (share, got) in shares.into_iter().zip(merged.quantiles(shares).unwrap()) {
                let want = values[(share * values.len() as f64).ceil() as usize - 1];
                prop_assert!(got <= want * 1.000_001 && got >= want * 0.992, "{got} for {want}");
            }
        }
    }
}
