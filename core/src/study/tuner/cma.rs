//! The covariance matrix adaptation evolution strategy (CMA-ES), with the settings of Hansen's tutorial.
//!
//! The covariance is factored by Cholesky's method, not by its eigenvectors, so the path of the step size sums the
//! normal draws themselves (Krause, Arbonès and Igel).

use crate::order::Order;
use crate::rng::Stream;
use crate::study::linear::{cholesky, dot};

pub(super) const CANDIDATES: usize = 12;

pub(super) struct Cma {
    mean: Vec<f64>,
    sigma: f64,
    covariance: Vec<Vec<f64>>,
    sigma_path: Vec<f64>,
    covariance_path: Vec<f64>,
    /// For each of the last candidates, its normal draws and the step that they were shaped into.
    drawn: Vec<[Vec<f64>; 2]>,
}

impl Cma {
    pub(super) fn new(mean: Vec<f64>, sigma: f64) -> Self {
        let size = mean.len();
        let covariance = (0..size).map(|row| (0..size).map(|column| f64::from(row == column)).collect()).collect();
        Self { mean, sigma, covariance, sigma_path: vec![0.0; size], covariance_path: vec![0.0; size], drawn: vec![] }
    }

    pub(super) fn ask(&mut self, stream: &mut Stream) -> Vec<Vec<f64>> {
        let factor = factor_of(&self.covariance);
        let draw = |_| {
            let normal: Vec<_> = self.mean.iter().map(|_| stream.normal()).collect();
            let step = factor.iter().map(|row| dot(row, &normal)).collect();
            [normal, step]
        };
        self.drawn = (0..CANDIDATES).map(draw).collect();
        let point = |step: &[f64]| self.mean.iter().zip(step).map(|(mean, step)| mean + self.sigma * step).collect();
        self.drawn.iter().map(|[_, step]| point(step)).collect()
    }

    /// Takes the losses of the last candidates. Only their order counts.
    pub(super) fn tell(&mut self, losses: &[f64]) {
        let mut order: Vec<_> = (0..CANDIDATES).collect();
        order.order_by(|a, b| losses[*a].total_cmp(&losses[*b]));
        let raw = (1..=CANDIDATES / 2).map(|rank| libm::log((CANDIDATES + 1) as f64 / 2.0 / rank as f64));
        let sum: f64 = raw.clone().sum();
        let chosen: Vec<_> = raw.zip(order).map(|(weight, at)| (weight / sum, &self.drawn[at])).collect();
        let blend = |part: usize, at: usize| chosen.iter().map(|(weight, own)| weight * own[part][at]).sum::<f64>();

        let size = self.mean.len() as f64;
        let mass = 1.0 / chosen.iter().map(|(weight, _)| weight * weight).sum::<f64>();
        let sigma_rate = (mass + 2.0) / (size + mass + 5.0);
        let damping = 1.0 + sigma_rate + 2.0 * (((mass - 1.0) / (size + 1.0)).sqrt() - 1.0).max(0.0);
        let path_rate = (4.0 + mass / size) / (size + 4.0 + 2.0 * mass / size);
        let rank_one = 2.0 / ((size + 1.3) * (size + 1.3) + mass);
        let rank_many = (2.0 * (mass - 2.0 + 1.0 / mass) / ((size + 2.0) * (size + 2.0) + mass)).min(1.0 - rank_one);
        let faded = |path: f64, rate: f64, step: f64| (1.0 - rate) * path + (rate * (2.0 - rate) * mass).sqrt() * step;

        for at in 0..self.mean.len() {
            self.mean[at] += self.sigma * blend(1, at);
            self.sigma_path[at] = faded(self.sigma_path[at], sigma_rate, blend(0, at));
            self.covariance_path[at] = faded(self.covariance_path[at], path_rate, blend(1, at));
        }
        for (row, cells) in self.covariance.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                let spread: f64 = chosen.iter().map(|(weight, [_, step])| weight * step[row] * step[column]).sum();
                let along = self.covariance_path[row] * self.covariance_path[column];
                *cell = (1.0 - rank_one - rank_many) * *cell + rank_one * along + rank_many * spread;
            }
        }

        let expected = size.sqrt() * (1.0 - 1.0 / (4.0 * size) + 1.0 / (21.0 * size * size));
        let length = dot(&self.sigma_path, &self.sigma_path).sqrt();
        // The space is a unit cube.
        self.sigma = (self.sigma * libm::exp(sigma_rate / damping * (length / expected - 1.0))).clamp(1e-9, 1.0);
    }
}

/// A matrix that rounding has made singular still gets one.
pub(super) fn factor_of(matrix: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let pivot = |cell: f64, explained: f64| (cell - explained).max(cell * 1e-12).max(f64::MIN_POSITIVE);
    cholesky(matrix.len(), |row, column| matrix[row][column], pivot)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Purpose;

    #[test]
    fn it_learns_a_narrow_slanted_valley() {
        // Without the covariance, a valley that is 100 times as long as wide takes thousands of generations.
        let loss = |point: &Vec<f64>| {
            let (across, along) =
                (point[0] + point[1] + point[2] - 1.0, [point[0] - point[1], point[1] - point[2] - 0.5]);
            1e4 * across * across + dot(&along, &along)
        };
        let (mut cma, mut stream) = (Cma::new(vec![0.9, 0.1, 0.7], 0.2), Stream::new(1, 0, Purpose::Tuner));
        for _ in 0..80 {
            let losses: Vec<_> = cma.ask(&mut stream).iter().map(loss).collect();
            cma.tell(&losses);
        }
        assert!(cma.mean.iter().zip([0.5, 0.5, 0.0]).all(|(got, want)| (got - want).abs() < 1e-4), "{:?}", cma.mean);
    }
}
