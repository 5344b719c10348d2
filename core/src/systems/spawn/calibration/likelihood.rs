//! Where on the grid of scales one log lies, and how surely.
//!
//! At each scale the logarithms of the windows' presence are taken as jointly normal, with the means and covariances of
//! the simulated runs. The covariances matter: feedback and a saved budget tie each window to those before it.

use super::grid::{GRID, Runs, Windows, scale_at};
use super::normal::Normal;
use super::{CalibrationRefusal, DpsScale, Misfit, mean, square};
use crate::math::{SLACK, significant};
use crate::stats::Z_95;

/// The candidates between two points of the grid. They are about 1% apart.
const PARTS: usize = 8;
/// One point has too few runs for a covariance, so this many on either side lend theirs.
const NEIGHBOURS: usize = 3;
/// No game is its model. Each window may be off by this share, even where the design has no chance in it.
const MODEL_ERROR: f64 = 0.02;
/// Added to presence before its logarithm is taken, as a share of the log's mean, so that an empty field counts.
const OFFSET: f64 = 0.1;
/// A range whose ends are further apart than this ratio is no answer.
const WIDEST_RANGE: f64 = 2.0;
/// A log is of another design if its misfit passes twice that of chance by this much.
const MOST_EXCESS_MISFIT: f64 = 0.15;

pub(super) fn fit(windows: &Windows, runs: &Runs) -> Result<(DpsScale, Misfit), CalibrationRefusal> {
    let size = mean(windows.observed.iter().copied()).max(SLACK);
    let levels_of = |presence: &Vec<f64>| Vec::from_iter(presence.iter().map(|own| libm::log(own + OFFSET * size)));
    let observed = levels_of(&windows.observed);
    // A quarter of the runs is held out, since a distribution flatters the runs that it was made from.
    let split = |runs: &Vec<Vec<f64>>| {
        let (held_out, simulated) = runs.split_at(runs.len() / 4);
        (held_out.iter().map(levels_of).collect(), simulated.iter().map(levels_of).collect())
    };
    let (held_out, simulated): (Runs, Runs) = runs.iter().map(split).unzip();
    let candidates = candidates(&simulated, observed.len());

    let excesses = excess_deviances(&candidates, &observed);
    let centre = centre(&excesses);
    let (best, nearest) = (centre.round() as usize, (centre / PARTS as f64).round() as usize);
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
        return Err(CalibrationRefusal::Mismatch { misfit: misfit.after });
    }

    // A log that fits worse than simulated runs do says less.
    let dispersion = candidates[best].chi_square(&observed) / observed.len() as f64;
    let limit = usual_excess(&candidates, &held_out, nearest) * dispersion.max(1.0);

    // Each bound is the nearest candidate beyond which all are ruled out.
    let is_likely = |candidate: &usize| *candidate == best || excesses[*candidate] <= limit;
    let least = (0..candidates.len()).find(is_likely).and_then(|first| first.checked_sub(1));
    let most = (0..candidates.len()).rfind(is_likely).map(|last| last + 1).filter(|next| *next < candidates.len());
    let scale = |position: f64| significant(scale_at(position / PARTS as f64), 3);
    match [least, most].map(|bound| bound.map(|candidate| scale(candidate as f64))) {
        [Some(low), Some(high)] if high <= low * WIDEST_RANGE => {
            Ok((DpsScale { value: scale(centre), low, high }, misfit))
        }
        [least, most] => Err(CalibrationRefusal::Loose { least, most }),
    }
}

/// The excess deviance that the true scale stays within in 95% of the runs at a point of the grid, or beside it.
fn usual_excess(candidates: &[Normal], held_out: &Runs, point: usize) -> f64 {
    let mut excesses = Vec::new();
    for (point, runs) in held_out.iter().enumerate().filter(|(own, _)| own.abs_diff(point) <= 1) {
        excesses.extend(runs.iter().map(|run| excess_deviances(candidates, run)[point * PARTS]));
    }
    excesses.sort_by(f64::total_cmp);
    // So few runs can understate a percentile. With exact distributions the excess is a chi-square with a mean of 1.
    let expected = square(Z_95) * mean(excesses.iter().copied()).max(1.0);
    excesses.get(excesses.len() * 95 / 100).map_or(expected, |percentile| percentile.max(expected))
}

fn candidates(simulated: &Runs, windows: usize) -> Vec<Normal> {
    let means_of = |runs: &Vec<Vec<f64>>| Vec::from_iter((0..windows).map(|at| mean(runs.iter().map(|run| run[at]))));
    let means: Vec<_> = simulated.iter().map(means_of).collect();
    let covariances = simulated.iter().zip(&means).map(|(runs, means)| {
        let of = |one: usize, other: usize| {
            mean(runs.iter().map(|run| (run[one] - means[one]) * (run[other] - means[other])))
        };
        Vec::from_iter((0..windows).map(|row| Vec::from_iter((0..=row).map(|column| of(row, column)))))
    });
    let covariances: Vec<_> = covariances.collect();

    let normal = |(point, means): (usize, Vec<f64>)| {
        let near = &covariances[point.saturating_sub(NEIGHBOURS)..GRID.min(point + NEIGHBOURS + 1)];
        Normal::new(means, |row, column| mean(near.iter().map(|own| own[row][column])), square(MODEL_ERROR))
    };
    let mut grid: Vec<_> = means.into_iter().enumerate().map(normal).collect();
    let mut candidates = Vec::new();
    for pair in grid.windows(2) {
        candidates.extend((0..PARTS).map(|part| pair[0].towards(&pair[1], part as f64 / PARTS as f64)));
    }
    candidates.extend(grid.pop());
    candidates
}

/// How far each candidate's deviance lies above the least.
fn excess_deviances(candidates: &[Normal], levels: &[f64]) -> Vec<f64> {
    let deviances: Vec<_> = candidates.iter().map(|candidate| candidate.deviance(levels)).collect();
    let least = deviances.iter().copied().fold(f64::INFINITY, f64::min);
    deviances.into_iter().map(|deviance| deviance - least).collect()
}

/// The mean position among the candidates, weighted by likelihood. It is steadier than the likeliest alone.
fn centre(excesses: &[f64]) -> f64 {
    let weights = excesses.iter().map(|excess| libm::exp(-excess / 2.0));
    weights.clone().enumerate().map(|(position, weight)| position as f64 * weight).sum::<f64>() / weights.sum::<f64>()
}
