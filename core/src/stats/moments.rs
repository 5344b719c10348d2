use serde::{Deserialize, Serialize, Serializer};

use super::Merge;
use super::interval::{LEAST_RUNS, margin, wilson};

/// A running mean, variance and skewness (Welford; Pébay for merging). Merging is exact only up to rounding, so
/// callers fix its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moments {
    count: u32,
    mean: f64,
    squares: f64,
    cubes: f64,
}

impl Merge for Moments {
    fn merge(&mut self, later: &Self) {
        if later.count == 0 {
            return;
        }
        let count = self.count + later.count;
        let offset = later.mean - self.mean;
        let share = f64::from(later.count) / f64::from(count);
        let between = offset * offset * f64::from(self.count) * share;
        let lean = later.squares * (1.0 - share) - self.squares * share;

        self.cubes += later.cubes + offset * (between * (1.0 - 2.0 * share) + 3.0 * lean);
        self.squares += later.squares + between;
        self.mean += offset * share;
        self.count = count;
    }
}

impl Moments {
    /// Of `count` values, of which `hits` are 1 and the rest 0.
    pub(crate) fn of_hits(hits: u32, count: u32) -> Self {
        let mean = f64::from(hits) / f64::from(count.max(1));
        let squares = f64::from(hits) * (1.0 - mean);
        Self { count, mean, squares, cubes: squares * (1.0 - 2.0 * mean) }
    }

    pub(crate) fn add(&mut self, value: f64) {
        self.count += 1;
        let offset = value - self.mean;
        let step = offset / f64::from(self.count);
        self.mean += step;
        let square = offset * (value - self.mean);
        self.cubes += step * (square * (f64::from(self.count) - 2.0) - 3.0 * self.squares);
        self.squares += square;
    }

    /// The mean with its interval, or `None` without a value.
    pub(crate) fn figure(&self) -> Option<Figure> {
        let runs = f64::from(self.count);
        let sd = (self.squares / (runs - 1.0).max(1.0)).sqrt();
        let margin = margin(self.count, self.squares, self.cubes) / runs;
        let (low, high) = (self.mean - margin, self.mean + margin);
        (self.count > 0).then_some(Figure { mean: self.mean, sd, low, high, runs: self.count })
    }

    /// For values that are all 0 or 1: their share, with Wilson's interval, which stays honest at 0% and 100%.
    pub(crate) fn proportion(&self) -> Option<Figure> {
        let figure = self.figure()?;
        let runs = f64::from(self.count);
        let mean = (self.mean * runs).round() / runs;
        let (low, high) = wilson(mean, runs);
        Some(Figure { mean, low, high, ..figure })
    }
}

impl FromIterator<f64> for Moments {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut moments = Self::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }
}

/// A simulated mean or percentile, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub mean: f64,
    /// The standard deviation between runs.
    pub sd: f64,
    /// The ends of the mean's 95% interval. To show them, ask for the [`interval`](Self::interval).
    pub low: f64,
    pub high: f64,
    /// The runs to which the figure applies.
    pub runs: u32,
}

impl Figure {
    /// One that is worked out rests on no runs, and is its own interval.
    pub fn exact(mean: f64) -> Self {
        Self { mean, sd: 0.0, low: mean, high: mean, runs: 0 }
    }

    /// There is none if the figure is exact, if its runs are too few, or if they all gave the same mean.
    pub fn interval(&self) -> Option<(f64, f64)> {
        (self.runs > 1 && self.low < self.high && !self.is_open()).then_some((self.low, self.high))
    }

    /// Whether its runs are too few to say how far off it may be.
    pub fn is_rough(&self) -> bool {
        self.is_open() || self.interval().is_none() && (1..LEAST_RUNS).contains(&self.runs)
    }

    /// Whether an end of its interval lies beyond its runs, as that of a far percentile can.
    fn is_open(&self) -> bool {
        self.mean.is_finite() && (self.low.is_infinite() || self.high.is_infinite())
    }

    /// The ends that goals are judged by: those of its interval, or else the mean unless that is rough.
    pub fn ends(&self) -> Option<(f64, f64)> {
        (!self.is_rough()).then_some((self.low, self.high))
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (Self { mean, sd, runs, .. }, (low, high)) = (self, self.ends().unzip());
        serde_json::json!({"mean": mean, "sd": sd, "low": low, "high": high, "runs": runs}).serialize(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_halves_give_the_hand_worked_figure() {
        let mut moments: Moments = [2.0, 4.0, 4.0].into_iter().collect();
        moments.merge(&Moments::default());
        moments.merge(&[4.0, 5.0, 5.0, 7.0, 9.0].into_iter().collect());
        let figure = moments.figure().unwrap();

        assert!((figure.mean - 5.0).abs() < 1e-12);
        assert!((figure.sd - (32.0f64 / 7.0).sqrt()).abs() < 1e-12);
        assert_eq!(Moments::default().figure(), None);
    }

    #[test]
    fn a_proportion_of_zero_still_has_an_interval() {
        let none = std::iter::repeat_n(0.0, 100).collect::<Moments>().proportion().unwrap();
        let half = (0..100).map(|run| f64::from(run % 2)).collect::<Moments>().proportion().unwrap();

        assert!(none.low < 1e-12 && (none.high - 0.046_1).abs() < 1e-4);
        assert!((half.low - 0.399_0).abs() < 1e-4 && half.mean == 0.5);
        assert_eq!(Moments::of_hits(0, 100).proportion(), Some(none));
        assert!((Moments::of_hits(50, 100).proportion().unwrap().sd - half.sd).abs() < 1e-12);
    }
}
