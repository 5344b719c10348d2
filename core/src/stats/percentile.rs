//! A percentile over runs, and its difference from another on the same runs.

use super::interval::{Z_95, wilson};
use super::{Figure, Shift};

pub(crate) struct Percentile {
    percent: u8,
    /// Each run's own value and the other variant's, where they have one.
    runs: Vec<[Option<f64>; 2]>,
}

impl Percentile {
    pub(crate) fn new(percent: u8) -> Self {
        Self { percent, runs: Vec::new() }
    }

    pub(crate) fn add(&mut self, own: Option<f64>, other: Option<f64>) {
        self.runs.push([own, other]);
    }

    pub(crate) fn figure(&self) -> Option<Figure> {
        self.of_side(0)
    }

    /// The value of the nearest rank. Its interval lies between the ranks at which the share of the runs below could
    /// still be the percentile's, which holds for any distribution. An end that needs more runs is infinite.
    fn of_side(&self, side: usize) -> Option<Figure> {
        let mut values: Vec<_> = self.runs.iter().filter_map(|run| run[side]).collect();
        let (count, share) = (values.len(), f64::from(self.percent) / 100.0);
        let mut at_rank = |rank: usize| {
            let index = rank.checked_sub(1).filter(|index| *index < count)?;
            Some(*values.select_nth_unstable_by(index, f64::total_cmp).1)
        };
        let mean = at_rank((count * usize::from(self.percent)).div_ceil(100))?;

        let is_likely = |below: &usize| {
            let (low, high) = wilson(*below as f64 / count as f64, count as f64);
            (low..=high).contains(&share)
        };
        let usual = (count as f64 * share).round() as usize;
        let fewest = (0..usual).rev().take_while(is_likely).last().unwrap_or(usual);
        let most = (usual + 1..=count).take_while(is_likely).last().unwrap_or(usual);
        let (low, high) = (at_rank(fewest), at_rank(most + 1));

        // The spread that would give a mean this interval, which is what the tuner's margins go by.
        let width = high.unwrap_or(mean) - low.unwrap_or(mean);
        let sd = width / (2.0 * Z_95) * (count as f64).sqrt();
        let (low, high) = (low.unwrap_or(f64::NEG_INFINITY), high.unwrap_or(f64::INFINITY));
        Some(Figure { mean, sd, low, high, runs: count as u32 })
    }

    /// The widths of the two intervals are joined by how alike the runs fall on either side of the two percentiles.
    /// There is none while either has an open end.
    pub(crate) fn shift(&self) -> Option<Shift> {
        let (own, other) = (self.of_side(0)?, self.of_side(1)?);
        if self.runs.iter().all(|[own, other]| own == other) {
            return Some(Shift::exact(other.mean, own.mean));
        }
        own.ends().and(other.ends())?;

        let mut counts = [[0.0; 2]; 2];
        for (one, two) in self.runs.iter().filter_map(|[own, other]| own.zip(*other)) {
            counts[usize::from(one > own.mean)][usize::from(two > other.mean)] += 1.0;
        }
        // Half a run more in each cell keeps a width where no pair has yet fallen apart.
        let [[a, b], [c, d]]: [[f64; 2]; 2] = counts.map(|row| row.map(|count| count + 0.5));
        let likeness = (a * d - b * c) / ((a + b) * (c + d) * (a + c) * (b + d)).sqrt();
        let [one, two] = [own, other].map(|figure| (figure.high - figure.low) / 2.0);
        let (mean, margin) =
            (own.mean - other.mean, (one * one + two * two - 2.0 * likeness * one * two).max(0.0).sqrt());
        Some(Shift { mean, low: mean - margin, high: mean + margin, is_identical: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Purpose, Stream};

    fn tally(percent: u8, pairs: impl IntoIterator<Item = (f64, f64)>) -> Percentile {
        let mut tally = Percentile::new(percent);
        pairs.into_iter().for_each(|(own, other)| tally.add(Some(own), Some(other)));
        tally
    }

    fn of_ranks(percent: u8, count: u32) -> Figure {
        tally(percent, (1..=count).rev().map(|rank| (rank.into(), 0.0))).figure().unwrap()
    }

    #[test]
    fn the_median_of_a_hundred_lies_between_the_tables_ranks() {
        let median = of_ranks(50, 100);
        assert_eq!((median.mean, median.ends()), (50.0, Some((40.0, 61.0))));
        assert_eq!([1, 10, 99].map(|percent| of_ranks(percent, 15).mean), [1.0, 2.0, 15.0]);
    }

    #[test]
    fn a_far_percentile_of_a_few_runs_has_no_interval() {
        assert_eq!((of_ranks(99, 200).ends(), of_ranks(1, 200).interval()), (None, None));
        assert!(of_ranks(99, 1_000).interval().is_some());
        assert_eq!(Percentile::new(50).figure(), None);
    }

    #[test]
    fn equal_runs_differ_by_exactly_nothing() {
        assert_eq!(tally(90, [(3.0, 3.0), (5.0, 5.0)]).shift(), Some(Shift::exact(5.0, 5.0)));
    }

    /// Each run is exponential, and its twin 1.2 times that, on the same luck in four runs of five.
    #[test]
    fn intervals_hold_the_truth() {
        for (percent, runs) in [(50, 200), (10, 200), (90, 200), (95, 1_000)] {
            let (truth, mut held) = (-libm::log(1.0 - f64::from(percent) / 100.0), [0; 2]);
            for study in 0..1_000 {
                let mut luck = Stream::new(7, study, Purpose::Whim);
                let mut draw = || -libm::log((f64::from(luck.below(1 << 30)) + 0.5) / f64::from(1 << 30));
                let pairs = (0..runs).map(|run| {
                    let own = draw();
                    (own, 1.2 * if run % 5 == 0 { draw() } else { own })
                });
                let tally = tally(percent, pairs);
                let (figure, shift) = (tally.figure().unwrap(), tally.shift().unwrap());
                held[0] += u32::from((figure.low..=figure.high).contains(&truth));
                held[1] += u32::from((shift.low..=shift.high).contains(&(-0.2 * truth)));
            }
            println!("p{percent} of {runs} runs: {held:?} of 1,000");
            assert!(held.iter().all(|count| (935..=995).contains(count)), "p{percent} of {runs}: {held:?}");
        }
    }
}
