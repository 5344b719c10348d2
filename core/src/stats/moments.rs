use serde::{Deserialize, Serialize};

/// The two-sided 95% point of the standard normal.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

/// A running mean and variance (Welford; Chan for merging). Merging is exact only up to rounding, so callers fix
/// its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moments {
    count: u32,
    mean: f64,
    squares: f64,
}

impl Moments {
    /// Of `count` values, of which `hits` are 1 and the rest 0.
    pub(crate) fn of_hits(hits: u32, count: u32) -> Self {
        let mean = f64::from(hits) / f64::from(count.max(1));
        Self { count, mean, squares: f64::from(hits) * (1.0 - mean) }
    }

    pub(crate) fn add(&mut self, value: f64) {
        self.count += 1;
        let offset = value - self.mean;
        self.mean += offset / f64::from(self.count);
        self.squares += offset * (value - self.mean);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        if other.count == 0 {
            return;
        }
        let count = self.count + other.count;
        let offset = other.mean - self.mean;
        let share = f64::from(other.count) / f64::from(count);

        self.squares += other.squares + offset * offset * f64::from(self.count) * share;
        self.mean += offset * share;
        self.count = count;
    }

    /// The mean with its normal interval, or `None` without a value.
    pub(crate) fn figure(&self) -> Option<Figure> {
        let runs = f64::from(self.count);
        let sd = (self.squares / (runs - 1.0).max(1.0)).sqrt();
        let margin = Z_95 * sd / runs.sqrt();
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

/// Wilson's 95% interval for a share of independent trials.
pub(super) fn wilson(share: f64, trials: f64) -> (f64, f64) {
    let pull = Z_95 * Z_95 / trials;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let margin = Z_95 * (share * (1.0 - share) / trials + pull / (4.0 * trials)).sqrt() / (1.0 + pull);
    ((centre - margin).clamp(0.0, share), (centre + margin).clamp(share, 1.0))
}

impl FromIterator<f64> for Moments {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut moments = Self::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }
}

/// A simulated mean, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figure {
    pub mean: f64,
    /// The standard deviation between runs.
    pub sd: f64,
    /// The lower end of the mean's 95% interval.
    pub low: f64,
    /// The upper end of the mean's 95% interval.
    pub high: f64,
    /// The runs to which the figure applies.
    pub runs: u32,
}

impl Figure {
    /// One that is worked out rests on no runs, and is its own interval.
    pub fn exact(mean: f64) -> Self {
        Self { mean, sd: 0.0, low: mean, high: mean, runs: 0 }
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
        assert!((figure.high - 6.481_59).abs() < 1e-5);
        assert_eq!(Moments::default().figure(), None);
    }

    #[test]
    fn a_proportion_of_zero_still_has_an_interval() {
        let none = std::iter::repeat_n(0.0, 100).collect::<Moments>().proportion().unwrap();
        let half = (0..100).map(|run| f64::from(run % 2)).collect::<Moments>().proportion().unwrap();

        assert!(none.low < 1e-12 && (none.high - 0.036_993).abs() < 1e-6);
        assert!((half.low - 0.403_832).abs() < 1e-6 && half.mean == 0.5);
        assert_eq!(Moments::of_hits(0, 100).proportion(), Some(none));
        assert!((Moments::of_hits(50, 100).proportion().unwrap().sd - half.sd).abs() < 1e-12);
    }
}
