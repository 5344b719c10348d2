use serde::{Deserialize, Serialize};

use super::{Histogram, Merge};

const POINTS: u32 = 101;
/// The share of the values at each end that a density may leave out.
const TAIL: f64 = 0.0002;

/// The least or the greatest value, and how often it came. Caps and empty slots pile values up there.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct End {
    value: f64,
    count: u32,
}

impl End {
    fn meet(&mut self, other: Self, is_beyond: impl Fn(&f64, &f64) -> bool) {
        if self.count == 0 || (other.count > 0 && is_beyond(&other.value, &self.value)) {
            *self = other;
        } else if other.value == self.value {
            self.count += other.count;
        }
    }
}

/// The distribution of non-negative, mostly continuous values. Merging is exact in any order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Shape {
    histogram: Histogram,
    least: End,
    most: End,
}

impl Merge for Shape {
    fn merge(&mut self, later: &Self) {
        self.histogram.merge(&later.histogram);
        self.least.meet(later.least, f64::lt);
        self.most.meet(later.most, f64::gt);
    }
}

impl Shape {
    pub(crate) fn add(&mut self, value: f64) {
        self.histogram.add(value);
        self.least.meet(End { value, count: 1 }, f64::lt);
        self.most.meet(End { value, count: 1 }, f64::gt);
    }

    pub(crate) fn ends(&self) -> (f64, f64) {
        (self.least.value, self.most.value)
    }

    /// The histogram's bins, cut to the values seen.
    fn bins(&self) -> impl Iterator<Item = (f64, f64, f64)> {
        let seen = |edge: f64| edge.max(self.least.value).min(self.most.value);
        self.histogram.bins().map(move |(low, high, count)| (seen(low), seen(high), count.into()))
    }

    /// Values count as spread evenly within a bin.
    pub(crate) fn quantile(&self, share: f64) -> f64 {
        let total = f64::from(self.histogram.total());
        let mut rank = share * total;
        if rank <= f64::from(self.least.count) {
            return self.least.value;
        }
        if rank <= total - f64::from(self.most.count) {
            for (low, high, count) in self.bins() {
                if rank <= count {
                    return low + (high - low) * rank / count;
                }
                rank -= count;
            }
        }
        self.most.value
    }

    /// Evenly spaced values with their density, smoothed by a triweight kernel.
    pub(crate) fn density(&self) -> Vec<(f64, f64)> {
        let total = f64::from(self.histogram.total().max(1));
        let [low, early, late, high] = [TAIL, 0.05, 0.95, 1.0 - TAIL].map(|share| self.quantile(share));
        // The normal reference rule, but wide enough to hide both the bins and the points.
        let radius = ((late - early) * libm::pow(total, -0.2)).max((high - low) / 30.0).max(late / 64.0).max(1e-3);
        let (from, to) = ((low - radius).max(0.0), high + radius);

        let bins: Vec<_> = self.bins().map(|(low, high, count)| (low.midpoint(high), count / total)).collect();
        let point = |index| {
            let value = from + (to - from) * f64::from(index) / f64::from(POINTS - 1);
            let near = bins[bins.partition_point(|(middle, _)| *middle < value - radius)..].iter();
            let sum = near.take_while(|(middle, _)| *middle < value + radius).fold(0.0, |sum, (middle, share)| {
                let offset = (middle - value) / radius;
                let bump = (1.0 - offset * offset).max(0.0);
                sum + share * bump * bump * bump
            });
            (value, sum * 35.0 / 32.0 / radius)
        };
        (0..POINTS).map(point).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Purpose, Stream};
    use crate::testing::assert_near;

    fn of(values: impl IntoIterator<Item = f64>) -> Shape {
        let mut shape = Shape::default();
        values.into_iter().for_each(|value| shape.add(value));
        shape
    }

    fn area(density: &[(f64, f64)]) -> f64 {
        density.iter().map(|(_, height)| height * (density[1].0 - density[0].0)).sum()
    }

    #[test]
    fn a_normal_sample_gives_the_bell() {
        let mut stream = Stream::new(1, 0, Purpose::Skill);
        let shape = of((0..50_000).map(|_| 5.0 + 0.5 * stream.normal()));
        let density = shape.density();

        assert_near(shape.quantile(0.5), 5.0, 0.01);
        assert_near(shape.quantile(0.95), 5.822, 0.015);
        assert_near(area(&density), 1.0, 0.002);
        for (value, height) in density {
            assert_near(height, 0.797_885 * libm::exp(-2.0 * (value - 5.0) * (value - 5.0)), 0.025);
        }
    }

    #[test]
    fn values_piled_at_an_end_are_exact() {
        let mut shape = of([1.13, 1.13, 1.131, 1.3]);
        shape.merge(&Shape::default());
        shape.merge(&of([1.13, 1.2, 1.3, 1.3]));

        assert_eq!([0.05, 0.375, 0.7].map(|share| shape.quantile(share)), [1.13, 1.13, 1.3]);
        assert_near(area(&of([2.0; 9]).density()), 1.0, 1e-3);
    }
}
