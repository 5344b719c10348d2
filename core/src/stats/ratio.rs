use super::interval::{margin, wilson};
use super::{Figure, Merge, Sums, tallies};

tallies! {
    /// The mean of values that come several to a run, such as the turns of its fights.
    ///
    /// Values of one run go together, so the interval treats the run as the unit: it is the delta method's, for the ratio
    /// of the runs' totals to their counts.
    pub(crate) struct Ratio {
        values: Sums,
        runs: u32,
        /// The sums over runs of total × total, total × count and count × count.
        products: [i128; 3],
        /// The same for three factors, from total³ to count³.
        triples: [i128; 4],
    }
}

impl Ratio {
    /// Adds the values of one run, if it has any.
    pub(crate) fn add(&mut self, run: &Sums) {
        let (total, count) = (i128::from(run.sum), i128::from(run.count));
        let products = [total * total, total * count, count * count];
        let [totals, _, counts] = products;
        let triples = [(totals, total), (totals, count), (counts, total), (counts, count)];
        let triples = triples.map(|(square, factor)| square.saturating_mul(factor));
        self.merge(&Self { values: *run, runs: (count > 0).into(), products, triples });
    }

    /// Its `sd` is between single values.
    pub(crate) fn figure(&self) -> Option<Figure> {
        let figure = self.values.figure()?;
        let ([first, second, third, fourth], mean) = (self.triples.map(|sum| sum as f64), figure.mean);
        let cubes = first - mean * (3.0 * second - mean * (3.0 * third - mean * fourth));
        let margin = margin(self.runs, self.scatter(mean), cubes) / f64::from(self.values.count);
        Some(Figure { low: figure.mean - margin, high: figure.mean + margin, runs: self.runs, ..figure })
    }

    /// For values that are all 0 or 1: Wilson's interval, for as many independent values as would be as precise, but
    /// no more than there are. With no hit or no miss, each run counts as one.
    pub(crate) fn share(&self) -> Option<Figure> {
        let figure = self.figure()?;
        let spread = figure.mean * (1.0 - figure.mean);
        let trials = if spread > 0.0 { spread / self.variance(figure.mean) } else { self.runs.into() };
        let (low, high) = wilson(figure.mean, trials.min(self.values.count.into()));
        Some(Figure { low, high, ..figure })
    }

    /// The sum of the squared distances of the runs' totals from what the mean gives them.
    fn scatter(&self, mean: f64) -> f64 {
        let [totals, both, counts] = self.products.map(|sum| sum as f64);
        (totals - 2.0 * mean * both + mean * mean * counts).max(0.0)
    }

    /// Of the mean.
    fn variance(&self, mean: f64) -> f64 {
        let (runs, count) = (f64::from(self.runs), f64::from(self.values.count));
        self.scatter(mean) * runs / (runs - 1.0).max(1.0) / (count * count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::rate;
    use crate::testing::assert_near;

    fn of(runs: &[&[i32]]) -> Ratio {
        let mut ratio = Ratio::default();
        for run in runs {
            let mut sums = Sums::default();
            run.iter().for_each(|value| sums.add(*value));
            ratio.add(&sums);
        }
        ratio
    }

    #[test]
    fn the_interval_is_that_of_the_runs() {
        let figure = of(&[&[1, 3][..], &[], &[8], &[2, 4, 6]].repeat(7)).figure().unwrap();

        // The totals are 4 below, 4 above and at what a mean of 4 gives: √(7 × 32 × 21/20) / 42.
        assert_eq!((figure.mean, figure.runs), (4.0, 21));
        assert_near(figure.high, 4.0 + 2.086 * 235.2f64.sqrt() / 42.0, 1e-3);
        assert_near(figure.sd, (7.0f64 * 34.0 / 41.0).sqrt(), 1e-12);
        assert_eq!(of(&[&[]]).figure(), None);
    }

    #[test]
    fn copies_within_a_run_narrow_nothing() {
        let share = of(&[&[1; 50], &[0; 50], &[0; 50], &[1; 50], &[1; 50]]).share().unwrap();
        let (low, high) = wilson(0.6, 4.0);
        assert_near(share.low, low, 1e-12);
        assert_near(share.high, high, 1e-12);

        assert_eq!(of(&[&[0; 50], &[0; 50]]).share().unwrap().high, rate(0, 2).high);
        assert_eq!(of(&[&[0, 1], &[1, 0]]).share().unwrap().high, rate(2, 4).high);
    }
}
