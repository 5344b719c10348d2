//! Where on the grid of scales one log lies, and how surely.
//!
//! At each scale the logarithm of a window's mean presence is taken as normal, with the mean and variance of the
//! simulated runs. Windows are not independent, so the range is calibrated on those runs, whose scale is known.

use super::survey::{GRID, Runs, Windows, scale_at};
use super::{DpsScale, Misfit, Undetermined, mean, square};
use crate::math::{SLACK, significant};
use crate::stats::Z_95;

/// The candidates between two points of the grid. They are about 0.5% apart.
const PARTS: usize = 16;
/// No game is its model. Each window may be off by this share, even where the design has no chance in it.
const MODEL_ERROR: f64 = 0.03;
/// Added to presence before its logarithm is taken, as a share of the log's mean, so that an empty field counts.
const OFFSET: f64 = 0.1;
/// A range whose ends are further apart than this ratio is no answer.
const WIDEST_RANGE: f64 = 2.0;
/// A log is of another design if its misfit passes twice that of chance by this much.
const MOST_EXCESS_MISFIT: f64 = 0.15;

/// What one scale leads to in each window.
struct Candidate {
    means: Vec<f64>,
    variances: Vec<f64>,
    /// The sum of the variances' logarithms.
    penalty: f64,
}

impl Candidate {
    fn new(means: Vec<f64>, variances: Vec<f64>) -> Self {
        Self { penalty: variances.iter().copied().map(libm::log).sum(), means, variances }
    }

    fn of_runs(runs: &[Vec<f64>], windows: usize) -> Self {
        let means: Vec<_> = (0..windows).map(|window| mean(runs.iter().map(|run| run[window]))).collect();
        let variance = |window: usize| mean(runs.iter().map(|run| square(run[window] - means[window])));
        let variances = (0..windows).map(|window| variance(window) + square(MODEL_ERROR)).collect();
        Self::new(means, variances)
    }

    fn towards(&self, next: &Self, share: f64) -> Self {
        let mix = |from: &[f64], to: &[f64]| from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect();
        Self::new(mix(&self.means, &next.means), mix(&self.variances, &next.variances))
    }

    fn chi_square(&self, levels: &[f64]) -> f64 {
        let terms = levels.iter().zip(&self.means).zip(&self.variances);
        terms.map(|((level, mean), variance)| square(level - mean) / variance).sum()
    }

    /// Minus twice the log-likelihood, but for a constant.
    fn deviance(&self, levels: &[f64]) -> f64 {
        self.chi_square(levels) + self.penalty
    }
}

pub(super) fn fit(windows: &Windows, runs: &Runs) -> Result<(DpsScale, Misfit), Undetermined> {
    let size = mean(windows.observed.iter().copied()).max(SLACK);
    let levels_of = |presence: &Vec<f64>| Vec::from_iter(presence.iter().map(|own| libm::log(own + OFFSET * size)));
    let observed = levels_of(&windows.observed);
    let simulated: Runs = runs.iter().map(|runs| runs.iter().map(levels_of).collect()).collect();
    let candidates = candidates(&simulated, observed.len());

    let (best, least_deviance) = likeliest(&candidates, &observed);
    let nearest = (best + PARTS / 2) / PARTS;
    let misfit_of = |presence: &Vec<f64>, candidate: usize| {
        let expected = candidates[candidate].means.iter().map(|level| libm::exp(*level) - OFFSET * size);
        mean(presence.iter().zip(expected).map(|(own, expected)| square(own - expected))).sqrt() / size
    };
    let misfit = Misfit {
        before: misfit_of(&windows.observed, GRID / 2 * PARTS),
        after: misfit_of(&windows.observed, best),
        chance: mean(runs[nearest].iter().map(|run| misfit_of(run, nearest * PARTS))),
    };
    if misfit.after > 2.0 * misfit.chance + MOST_EXCESS_MISFIT {
        return Err(Undetermined::Mismatch { misfit: misfit.after });
    }

    // With independent windows, the true scale's deviance would pass the least by 1 on average, and a log's
    // chi-square would be 1 for each window. Whatever either has beyond that widens the range.
    let excess = |run: &Vec<f64>| candidates[nearest * PARTS].deviance(run) - likeliest(&candidates, run).1;
    let dependence = mean(simulated[nearest].iter().map(excess)).max(1.0);
    let dispersion = (candidates[best].chi_square(&observed) / observed.len() as f64).max(1.0);
    let limit = least_deviance + square(Z_95) * dependence * dispersion;

    let is_likely = |candidate: &Candidate| candidate.deviance(&observed) <= limit;
    let scale = |candidate: usize| significant(scale_at(candidate as f64 / PARTS as f64), 3);
    // Each bound is the first candidate that is ruled out.
    let least = candidates.iter().position(is_likely).and_then(|first| first.checked_sub(1)).map(scale);
    let most = candidates.iter().rposition(is_likely).map(|last| last + 1).filter(|next| *next < candidates.len());
    match (least, most.map(scale)) {
        (Some(low), Some(high)) if high <= low * WIDEST_RANGE => {
            Ok((DpsScale { value: scale(best), low, high }, misfit))
        }
        (least, most) => Err(Undetermined::Loose { least, most }),
    }
}

fn candidates(simulated: &Runs, windows: usize) -> Vec<Candidate> {
    let mut grid: Vec<_> = simulated.iter().map(|runs| Candidate::of_runs(runs, windows)).collect();
    let parts =
        grid.windows(2).flat_map(|pair| (0..PARTS).map(|part| pair[0].towards(&pair[1], part as f64 / PARTS as f64)));
    let mut candidates: Vec<_> = parts.collect();
    candidates.extend(grid.pop());
    candidates
}

/// The position of the candidate with the least deviance, and that deviance.
fn likeliest(candidates: &[Candidate], levels: &[f64]) -> (usize, f64) {
    let deviances = candidates.iter().map(|candidate| candidate.deviance(levels)).enumerate();
    deviances.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
