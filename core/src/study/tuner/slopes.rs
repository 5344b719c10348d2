//! A linear model of the goals' figures, fitted to the points that the search has measured.
//!
//! It only suggests points. Whatever it suggests is measured like any other.

use super::aim::Aim;
use super::cma::factor_of;
use super::search::Found;
use super::space::{Point, Space};
use crate::order::Order;
use crate::study::linear::{dot, substitute};

/// It keeps the slopes of directions that were hardly explored near 0.
const RIDGE: f64 = 0.01;
const SWEEPS: usize = 12;

/// A point in the unit cube, and each goal's level there with its weight.
pub(super) struct Sample {
    pub shares: Vec<f64>,
    pub levels: Vec<Option<(f64, f64)>>,
}

impl Sample {
    /// For a point that was measured on the search's runs.
    pub(super) fn of(found: &Found, space: &Space, aim: &Aim) -> Self {
        Self { shares: space.shares(&found.point), levels: aim.levels(&found.readings, false) }
    }
}

/// For each goal, the change of its level along each parameter.
pub(super) struct Slopes(Vec<Vec<f64>>);

impl Slopes {
    /// Weighted least squares, in which the samples near `centre` count most.
    pub(super) fn fit(samples: &[Sample], centre: &[f64], goals: usize) -> Self {
        let offsets =
            samples.iter().map(|own| own.shares.iter().zip(centre).map(|(own, centre)| own - centre).collect());
        let offsets: Vec<Vec<f64>> = offsets.collect();
        let reach = offsets.iter().map(|own| dot(own, own)).sum::<f64>() / samples.len().max(1) as f64 + 1e-12;
        let size = centre.len() + 1;

        let of_goal = |goal: usize| {
            let (mut products, mut sums) = (vec![vec![0.0; size]; size], vec![0.0; size]);
            for (sample, offset) in samples.iter().zip(&offsets) {
                let Some((level, weight)) = sample.levels[goal] else { continue };
                let weight = weight * libm::exp(-dot(offset, offset) / reach);
                // The last term is the constant.
                let terms = || offset.iter().copied().chain([1.0]);
                for ((row, sum), term) in products.iter_mut().zip(&mut sums).zip(terms()) {
                    row.iter_mut().zip(terms()).for_each(|(product, other)| *product += weight * term * other);
                    *sum += weight * term * level;
                }
            }
            (0..size).for_each(|at| products[at][at] += if at + 1 < size { RIDGE * reach } else { 1e-12 });
            let mut slopes = solve(&products, sums);
            slopes.pop();
            slopes
        };
        Self((0..goals).map(of_goal).collect())
    }

    /// The levels that it expects at a point, given those at another.
    pub(super) fn carry(&self, levels: &[Option<f64>], from: &[f64], to: &[f64]) -> Vec<Option<f64>> {
        self.0.iter().zip(levels).map(|(slopes, level)| Some((*level)? + dot(slopes, to) - dot(slopes, from))).collect()
    }

    /// A point on the steps, near one with these `levels`, at which it expects each goal within its `ranges`. Only the
    /// `movable` parameters move, and the greater the `caution`, the less.
    pub(super) fn mend(&self, space: &Space, origin: &Origin, movable: &[usize], caution: f64) -> Point {
        let (mut point, from) = (origin.point.clone(), space.shares(&origin.point));
        let (mut shares, mut levels) = (from.clone(), origin.levels.clone());
        let mut left = movable.to_vec();
        // The coarsest is rounded first, so that the finer ones can make up for it.
        let fineness = |at: usize| point[at].abs().max(space.parameters[at].step()) / space.parameters[at].step();
        left.order_by(|a, b| fineness(*b).total_cmp(&fineness(*a)));

        let go = |at: usize, to: f64, shares: &mut [f64], levels: &mut [Option<f64>]| {
            let step = to - std::mem::replace(&mut shares[at], to);
            for (level, slopes) in levels.iter_mut().zip(&self.0) {
                *level = level.map(|own| own + slopes[at] * step);
            }
        };
        while !left.is_empty() {
            for &at in std::iter::repeat_n(&left, SWEEPS).flatten() {
                let (mut pull, mut stiffness) = (caution * (shares[at] - from[at]), caution);
                for ((level, slopes), (low, high)) in levels.iter().zip(&self.0).zip(&origin.ranges) {
                    let Some(level) = level else { continue };
                    pull += slopes[at] * (level - level.clamp(*low, *high));
                    stiffness += slopes[at] * slopes[at];
                }
                let to = (shares[at] - pull / stiffness).clamp(0.0, 1.0);
                go(at, if to.is_nan() { shares[at] } else { to }, &mut shares, &mut levels);
            }
            if let Some(at) = left.pop() {
                point[at] = space.value(at, shares[at]);
                go(at, space.share(at, point[at]), &mut shares, &mut levels);
            }
        }
        point
    }
}

/// A point to mend, with each goal's level there and the range that it should be in.
pub(super) struct Origin {
    pub point: Point,
    pub levels: Vec<Option<f64>>,
    pub ranges: Vec<(f64, f64)>,
}

impl Origin {
    pub(super) fn of(Found { point, readings, .. }: &Found, aim: &Aim, is_search: bool) -> Self {
        let levels = aim.levels(readings, is_search).into_iter().map(|own| Some(own?.0)).collect();
        Self { point: point.clone(), levels, ranges: aim.ranges(readings) }
    }
}

fn solve(matrix: &[Vec<f64>], values: Vec<f64>) -> Vec<f64> {
    let factor = factor_of(matrix);
    let mut values = substitute(&factor, values.into_iter());
    for (at, row) in factor.iter().enumerate().rev() {
        values[at] /= row[at];
        let known = values[at];
        values.iter_mut().zip(&row[..at]).for_each(|(value, cell)| *value -= cell * known);
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    #[test]
    fn a_plane_gives_its_slopes() {
        let sample = |at: u32| {
            let shares = vec![f64::from(at % 7) / 6.0, f64::from(at / 7 + at % 7) / 12.0];
            Sample { levels: vec![Some((5.0 + 2.0 * shares[0] - 3.0 * shares[1], 1.0)), None], shares }
        };
        let Slopes(slopes) = Slopes::fit(&(0..49).map(sample).collect::<Vec<_>>(), &[0.5, 0.5], 2);
        assert_near(slopes[0][0], 2.0, 0.03);
        assert_near(slopes[0][1], -3.0, 0.03);
        assert_eq!(slopes[1], [0.0, 0.0]);
    }
}
