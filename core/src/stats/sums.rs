use serde::{Deserialize, Serialize};

use super::interval::{Z_95, centred_cubes, margin};
use super::{Figure, Merge, Moments};

/// The share of `trials` that are `hits`, with Wilson's interval. It is 0, and may be anything, without a trial.
pub(crate) fn rate(hits: u32, trials: u32) -> Figure {
    Moments::of_hits(hits, trials).proportion().unwrap_or(Figure { mean: 0.0, sd: 0.0, low: 0.0, high: 1.0, runs: 0 })
}

/// The sums of whole numbers and of their squares and cubes. Unlike [`Moments`], they merge exactly in any order.
///
/// Nothing overflows for up to 2³⁰ values, each within ±2³².
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sums {
    pub(super) count: u32,
    pub(super) sum: i64,
    squares: u128,
    cubes: i128,
}

impl Merge for Sums {
    fn merge(&mut self, later: &Self) {
        self.count += later.count;
        self.sum += later.sum;
        self.squares += later.squares;
        self.cubes += later.cubes;
    }
}

impl Sums {
    #[inline]
    pub(crate) fn add(&mut self, value: impl Into<i64>) {
        let value = value.into();
        self.count += 1;
        self.sum += value;
        let square = u128::from(value.unsigned_abs()).pow(2);
        self.squares += square;
        self.cubes += square as i128 * i128::from(value);
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    /// The mean with its interval, or `None` without a value.
    pub(crate) fn figure(&self) -> Option<Figure> {
        let runs = f64::from(self.count);
        let (mean, sd) = (self.mean(), (self.scatter() / (runs - 1.0).max(1.0)).sqrt());
        let margin = margin(self.count, self.scatter(), self.lean()) / runs;
        (self.count > 0).then_some(Figure { mean, sd, low: mean - margin, high: mean + margin, runs: self.count })
    }

    /// For differences within pairs, each within ±`most`.
    ///
    /// The interval counts two more pairs, one at each extreme, so it has a width even when no pair differs. For wins
    /// and losses, that is Bonett and Price's adjusted interval.
    pub(crate) fn difference(&self, most: u32) -> Option<Figure> {
        let figure = self.figure()?;
        let (mut padded, most) = (*self, i64::from(most));
        padded.add(most);
        padded.add(-most);

        let margin = Z_95 * padded.scatter().sqrt() / f64::from(padded.count);
        let (low, high) = (padded.mean() - margin, padded.mean() + margin);
        Some(Figure { low: low.max(-most as f64), high: high.min(most as f64), ..figure })
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / f64::from(self.count)
    }

    /// The sum of the squared distances from the mean.
    fn scatter(&self) -> f64 {
        let scaled = u128::from(self.count) * self.squares - u128::from(self.sum.unsigned_abs()).pow(2);
        scaled as f64 / f64::from(self.count)
    }

    /// The sum of their cubes. It is taken about a whole number near the mean, where nothing is rounded away.
    fn lean(&self) -> f64 {
        let (count, sum) = (i128::from(self.count.max(1)), i128::from(self.sum));
        let (near, rest) = (sum / count, sum % count);
        let excess = (3 * self.squares as i128 - near * (2 * sum + rest)).wrapping_mul(near);
        let cubes = self.cubes.wrapping_sub(excess) as f64;
        centred_cubes(self.count, rest as f64 / count as f64, self.scatter(), cubes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    fn of(values: impl IntoIterator<Item = i64>) -> Sums {
        let mut sums = Sums::default();
        values.into_iter().for_each(|value| sums.add(value));
        sums
    }

    #[test]
    fn merged_halves_give_the_hand_worked_figure_however_great_the_values() {
        for offset in [0, -10, i64::from(u32::MAX) - 9] {
            let mut sums = of([2, 4, 4].map(|value| value + offset));
            sums.merge(&of([4, 5, 5, 7, 9].map(|value| value + offset)));
            let figure = sums.figure().unwrap();

            assert_eq!((figure.mean, figure.sd, figure.runs), ((5 + offset) as f64, (32.0f64 / 7.0).sqrt(), 8));
            assert_near(sums.lean(), 42.0, 1e-9);
        }
        assert_eq!(Sums::default().figure(), None);
    }

    #[test]
    fn a_difference_has_an_interval_when_no_pair_differs_or_all_do() {
        let none = of([0; 98]).difference(1).unwrap();
        let all = of([1; 8]).difference(1).unwrap();

        // 1.96 × √2 / 100, and 0.8 − 1.96 × √(10 − 6.4) / 10.
        assert_near(none.high, 0.027_718, 1e-6);
        assert_near(all.low, 0.428_123, 1e-6);
        assert_eq!([none.mean, none.low, all.mean, all.high], [0.0, -none.high, 1.0, 1.0]);
    }

    #[test]
    fn a_difference_of_rare_wins_is_covered_as_often_as_it_says() {
        const PAIRS: usize = 40;
        for (gain, loss) in [(0.03, 0.0), (0.1, 0.02), (0.3, 0.2)] {
            // The chance of each count of pairs gained and lost.
            let mut chances = vec![vec![0.0; PAIRS + 2]; PAIRS + 2];
            chances[0][0] = 1.0;
            let cells = || (0..=PAIRS).rev().flat_map(|up| (0..=PAIRS - up).rev().map(move |down| (up, down)));
            for (up, down) in (0..PAIRS).flat_map(|_| cells()) {
                let chance = chances[up][down];
                chances[up][down] = chance * (1.0 - gain - loss);
                chances[up + 1][down] += chance * gain;
                chances[up][down + 1] += chance * loss;
            }

            let covered = cells().filter(|&(up, down)| {
                let pairs = [vec![1; up], vec![-1; down], vec![0; PAIRS - up - down]].concat();
                let figure = of(pairs).difference(1).unwrap();
                (figure.low..=figure.high).contains(&(gain - loss))
            });
            let coverage: f64 = covered.map(|(up, down)| chances[up][down]).sum();
            assert!(coverage > 0.945, "{coverage} for {gain} and {loss}");
        }
    }
}
