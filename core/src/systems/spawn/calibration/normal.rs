//! A normal distribution in several dimensions.

use super::square;
use crate::study::linear::{cholesky, substitute};

pub(super) struct Normal {
    pub(super) means: Vec<f64>,
    /// The rows of the covariance's Cholesky factor, each up to the diagonal.
    factor: Vec<Vec<f64>>,
    log_determinant: f64,
}

impl Normal {
    /// `covariance` is read up to its diagonal, to which the positive `floor` is added.
    pub(super) fn new(means: Vec<f64>, covariance: impl Fn(usize, usize) -> f64, floor: f64) -> Self {
        // No pivot is below the floor, but for rounding.
        let factor = cholesky(means.len(), covariance, |cell, explained| (cell + floor - explained).max(floor));
        Self::of_factor(means, factor)
    }

    fn of_factor(means: Vec<f64>, factor: Vec<Vec<f64>>) -> Self {
        let log_determinant = factor.iter().filter_map(|row| row.last()).map(|pivot| 2.0 * libm::log(*pivot)).sum();
        Self { means, factor, log_determinant }
    }

    /// The distribution a `share` of the way to another.
    pub(super) fn towards(&self, other: &Self, share: f64) -> Self {
        let mix = |from: &[f64], to: &[f64]| from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect();
        let factor = self.factor.iter().zip(&other.factor).map(|(from, to)| mix(from, to));
        Self::of_factor(mix(&self.means, &other.means), factor.collect())
    }

    /// The square of the Mahalanobis distance.
    pub(super) fn chi_square(&self, values: &[f64]) -> f64 {
        let residuals = values.iter().zip(&self.means).map(|(value, mean)| value - mean);
        substitute(&self.factor, residuals).into_iter().map(square).sum()
    }

    /// Minus twice the log-likelihood, but for a constant.
    pub(super) fn deviance(&self, values: &[f64]) -> f64 {
        self.chi_square(values) + self.log_determinant
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    #[test]
    fn the_deviance_is_that_of_the_closed_form() {
        // With its floor the covariance is [[4, 2], [2, 3]], whose inverse is [[3, -2], [-2, 4]] / 8.
        let normal = Normal::new(vec![1.0, 1.0], |row, column| [[3.0, 2.0], [2.0, 2.0]][row][column], 1.0);
        assert_near(normal.chi_square(&[2.0, 3.0]), 11.0 / 8.0, 1e-12);
        assert_near(normal.deviance(&[1.0, 1.0]), libm::log(8.0), 1e-12);
    }
}
