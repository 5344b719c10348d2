//! A figure over runs, and its difference from another on the same runs.

use serde::{Deserialize, Serialize};

use super::Figure;
use super::interval::{LEAST_RUNS, Z_95, centred_cubes, margin, wilson};

/// What one run adds to a figure, which is the sum of the totals over the sum of the counts.
///
/// The count is 0 where the figure does not apply, and above 1 where a run has several values, such as its fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Observation {
    pub total: f64,
    pub count: u32,
}

impl From<Option<f64>> for Observation {
    fn from(value: Option<f64>) -> Self {
        value.filter(|value| !value.is_nan()).map_or_else(Self::default, |total| Self { total, count: 1 })
    }
}

/// How far a figure lies above that of the first variant, on the same runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Shift {
    pub mean: f64,
    /// The ends of its 95% interval.
    pub low: f64,
    pub high: f64,
    /// Whether no run differed.
    pub is_identical: bool,
}

impl Shift {
    pub(crate) fn exact(from: f64, to: f64) -> Self {
        // Two infinite values are equal, but have no difference.
        let mean = if from == to { 0.0 } else { to - from };
        Self { mean, low: mean, high: mean, is_identical: from == to }
    }

    pub fn is_detectable(&self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }

    /// The least size that the interval allows.
    pub(crate) fn sure_size(&self) -> f64 {
        self.low.max(-self.high).max(0.0)
    }
}

/// Sums of vectors, and of the products of their offsets from the mean (Welford).
#[derive(Clone, Debug)]
struct Scatter<const N: usize> {
    count: u32,
    sums: [f64; N],
    means: [f64; N],
    products: [[f64; N]; N],
    /// The first vector, and the sums of the products of three offsets from it.
    first: [f64; N],
    triples: [[[f64; N]; N]; N],
}

impl<const N: usize> Default for Scatter<N> {
    fn default() -> Self {
        let zeros = [0.0; N];
        Self { count: 0, sums: zeros, means: zeros, products: [zeros; N], first: zeros, triples: [[zeros; N]; N] }
    }
}

impl<const N: usize> Scatter<N> {
    fn add(&mut self, values: [f64; N]) {
        if self.count == 0 {
            self.first = values;
        }
        let leads: [f64; N] = std::array::from_fn(|at| values[at] - self.first[at]);
        for (plane, one) in self.triples.iter_mut().zip(leads) {
            for (row, two) in plane.iter_mut().zip(leads) {
                row.iter_mut().zip(leads).for_each(|(sum, three)| *sum += one * two * three);
            }
        }

        self.count += 1;
        let count = f64::from(self.count);
        let offsets: [f64; N] = std::array::from_fn(|at| values[at] - self.means[at]);
        for (at, row) in self.products.iter_mut().enumerate() {
            self.sums[at] += values[at];
            self.means[at] += offsets[at] / count;
            let pull = offsets[at] * (count - 1.0) / count;
            row.iter_mut().zip(offsets).for_each(|(product, other)| *product += pull * other);
        }
    }

    /// The sum of the squared offsets of a weighted sum of the values.
    fn of(&self, weights: [f64; N]) -> f64 {
        weighted(self.products.map(|row| weighted(row, weights)), weights).max(0.0)
    }

    /// Half the width of the interval of that weighted sum's total over the runs.
    fn margin(&self, weights: [f64; N]) -> f64 {
        let along = |values| weighted(values, weights);
        let cubes = along(self.triples.map(|plane| along(plane.map(along))));
        let (lead, squares) = (along(self.means) - along(self.first), self.of(weights));
        margin(self.count, squares, centred_cubes(self.count, lead, squares, cubes))
    }
}

fn weighted<const N: usize>(values: [f64; N], weights: [f64; N]) -> f64 {
    values.iter().zip(weights).map(|(value, weight)| value * weight).sum()
}

/// Intervals are the delta method's, with the run as the unit. Runs are added in their order, so that the rounding
/// is always the same.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paired {
    /// The total and the count, over the runs to which the figure applies.
    own: Scatter<2>,
    /// The other's total and count, and how far the own ones lie above them: exactly 0 for equal runs.
    pairs: Scatter<4>,
    differs: bool,
}

impl Paired {
    pub(crate) fn add(&mut self, own: Observation, other: Option<Observation>) {
        let count = f64::from(own.count);
        if own.count > 0 {
            self.own.add([own.total, count]);
        }
        if let Some(other) = other.filter(|other| own.count > 0 || other.count > 0) {
            self.pairs.add([other.total, other.count.into(), own.total - other.total, count - f64::from(other.count)]);
            self.differs |= own != other;
        }
    }

    /// A rate, whose values are all 0 or 1, gets Wilson's interval.
    pub(crate) fn figure(&self, is_rate: bool) -> Option<Figure> {
        if self.own.count == 0 {
            return None;
        }
        let ([total, count], runs) = (self.own.sums, f64::from(self.own.count));
        let mean = total / count;
        let sd = (self.own.of([1.0, -mean]) / (runs - 1.0).max(1.0)).sqrt() * runs / count;
        let margin = self.own.margin([1.0, -mean]) / count;
        let (low, high) = if is_rate { wilson(mean, runs) } else { (mean - margin, mean + margin) };
        Some(Figure { mean, sd, low, high, runs: self.own.count })
    }

    /// A rate's interval counts two more pairs, one at each extreme (Bonett and Price), so it has a width even when
    /// no pair differs. Other figures have no shift on a few pairs.
    pub(crate) fn shift(&self, is_rate: bool) -> Option<Shift> {
        let [other_total, other_count, more_total, more_count] = self.pairs.sums;
        let count = other_count + more_count;
        if count == 0.0 || other_count == 0.0 || self.pairs.count < if is_rate { 2 } else { LEAST_RUNS } {
            return None;
        }
        let (own, other) = ((other_total + more_total) / count, other_total / other_count);
        let weights = [1.0 / count - 1.0 / other_count, other / other_count - own / count, 1.0 / count, -own / count];
        let (mean, variance) = (own - other, self.pairs.of(weights));

        let (low, high) = if is_rate {
            let runs = count.min(other_count);
            let kept = runs / (runs + 2.0);
            let margin = Z_95 * (variance * runs * runs + 2.0 + 2.0 * mean * mean * kept).sqrt() / (runs + 2.0);
            ((mean * kept - margin).clamp(-1.0, mean), (mean * kept + margin).clamp(mean, 1.0))
        } else {
            let margin = self.pairs.margin(weights);
            (mean - margin, mean + margin)
        };
        Some(Shift { mean, low, high, is_identical: !self.differs })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Purpose, Stream};
    use crate::stats::{Moments, Sums};
    use crate::testing::assert_near;

    fn of(pairs: impl Iterator<Item = [Observation; 2]>) -> Paired {
        let mut paired = Paired::default();
        pairs.for_each(|[own, other]| paired.add(own, Some(other)));
        paired
    }

    fn single(value: impl Into<f64>) -> Observation {
        Some(value.into()).into()
    }

    #[test]
    fn single_values_give_the_interval_of_their_differences() {
        let pairs = [[3, 1], [4, 4], [9, 5], [2, 3]].repeat(5);
        let shift = of(pairs.into_iter().map(|pair| pair.map(single))).shift(false).unwrap();
        let want = [2.0, 0.0, 4.0, -1.0].repeat(5).into_iter().collect::<Moments>().figure().unwrap();
        assert_near(shift.mean, 1.25, 1e-12);
        assert_near(shift.high, want.high, 1e-12);

        let wins = [[1, 0], [1, 1], [0, 0], [1, 0], [0, 1], [1, 1], [1, 0], [0, 0]];
        let mut sums = Sums::default();
        wins.iter().for_each(|[own, other]| sums.add(own - other));
        let shift = of(wins.into_iter().map(|pair| pair.map(single))).shift(true).unwrap();
        assert_near(shift.low, sums.difference(1).unwrap().low, 1e-12);
        assert_near(shift.high, sums.difference(1).unwrap().high, 1e-12);
    }

    /// Of 4,000 studies of 200 runs, the shares whose intervals hold the true figure and the true shift.
    fn coverage(is_rate: bool, truth: [f64; 2], draw: impl Fn(&mut Stream) -> [Observation; 2]) -> [f64; 2] {
        let mut hits = [0.0; 2];
        for seed in 0..4000 {
            let stream = &mut Stream::new(seed, 0, Purpose::Skill);
            let paired = of((0..200).map(|_| draw(stream)));
            let (figure, shift) = (paired.figure(is_rate).unwrap(), paired.shift(is_rate).unwrap());
            hits[0] += f64::from((figure.low..=figure.high).contains(&truth[0]));
            hits[1] += f64::from((shift.low..=shift.high).contains(&(truth[0] - truth[1])));
        }
        hits.map(|hits| hits / 4000.0)
    }

    #[test]
    fn intervals_of_rates_cover_the_truth_near_0_and_1_too() {
        for rates in [[0.5, 0.4], [0.02, 0.005], [0.01, 0.03], [0.98, 0.995], [0.995, 0.9], [0.0, 0.004]] {
            // Four runs in five share their luck.
            let covered = coverage(true, rates, |stream| {
                let ((own, other), shares) = (stream.pair(), stream.below(5) > 0);
                [single(own < rates[0]), single(if shares { own } else { other } < rates[1])]
            });
            let most = if rates[0] == 0.5 { 0.97 } else { 1.0 };
            assert!(covered.iter().all(|share| (0.945..=most).contains(share)), "{rates:?}: {covered:?}");
        }
    }

    #[test]
    fn intervals_of_means_cover_the_truth_whatever_the_counts() {
        let plain = coverage(false, [10.5, 10.0], |stream| {
            let luck = 10.0 + 3.0 * stream.normal();
            [single(luck + 0.5 + stream.normal()), single(luck)]
        });
        let counted = coverage(false, [6.0, 5.0], |stream| {
            let luck = stream.normal();
            [6.0, 5.0].map(|mean| {
                let count = stream.below(4);
                Observation { total: f64::from(count) * (mean + luck + stream.normal()), count }
            })
        });
        assert!(plain.iter().chain(&counted).all(|share| (0.945..=0.975).contains(share)), "{plain:?} {counted:?}");
    }
}
