//! The player model, fitted to logs of real playtests.
//!
//! `grid` simulates the design over a grid of DPS scales, and `likelihood` finds where on it one log lies.

mod grid;
mod likelihood;
mod normal;

use serde::{Deserialize, Serialize};

use self::grid::{Grid, Windows};
use crate::editor::Edit;
use crate::math::significant;
use crate::param::{Key, path};
use crate::spawn::{Model, Player, PresenceLog, Spawn};
use crate::stats::{Moments, Z_95};

pub const MOST_LOGS: usize = 16;

/// The fit has luck of its own, so that the seed on the page does not move it.
const SEED: u32 = 0x0f17_5eed;
const MOST_DRAWN_POINTS: usize = 420;

/// A factor on the player's DPS curve, with its 95% range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DpsScale {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// How far a log lies from the simulated presence: the root mean square over its windows, as a share of its mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misfit {
    /// With the player as it is.
    pub before: f64,
    /// With the log's own scale.
    pub after: f64,
    /// That of a simulated run, which luck alone causes. No fit can be expected to come much closer.
    pub chance: f64,
}

/// Why there is no number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum CalibrationRefusal {
    #[error("the log has too few rows within the run")]
    TooShort,
    #[error("more than {MOST_LOGS} logs cannot be fitted at once")]
    TooManyLogs,
    #[error("the design takes too long to simulate for a fit")]
    TooHeavy,
    /// The bounds are scales. One that is missing lies beyond those that were tried.
    #[error("presence depends too little on DPS for this log to determine it")]
    Loose { least: Option<f64>, most: Option<f64> },
    /// `misfit` is that of the best scale.
    #[error("no DPS makes this design give the log's presence")]
    Mismatch { misfit: f64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerFit {
    /// Of the player's usual run. Its range also allows for skill that differs from run to run.
    pub scale: DpsScale,
    /// The mean over the logs that determine a scale.
    pub misfit: Misfit,
    /// The scale in each log's own run. Those without one have no part in the fit.
    pub logs: Vec<Result<DpsScale, CalibrationRefusal>>,
    /// Elapsed seconds, and the mean presence then against the fitted player.
    pub presence: Vec<(f64, f64)>,
}

impl PlayerFit {
    /// `player` is the one that was fitted, and `key` its row.
    pub fn adopt(&self, key: Key, player: &Player) -> Edit {
        Edit::Set(path!(Spawn.players[key].dps), player.dps.scaled(self.scale.value, 0.0).to_json())
    }
}

/// Finds the factor on the player's DPS that makes the logs likeliest. If no log determines one, the error is the
/// first log's. The work is bounded by counted steps, and the result depends on the arguments alone.
pub fn fit_player(spawn: &Spawn, player: &Player, logs: &[PresenceLog]) -> Result<PlayerFit, CalibrationRefusal> {
    if logs.len() > MOST_LOGS {
        return Err(CalibrationRefusal::TooManyLogs);
    }
    let windows: Vec<_> = logs.iter().map(|log| Windows::of(log, spawn)).collect();
    let usable: Vec<_> = windows.iter().flatten().collect();
    if usable.is_empty() {
        return Err(CalibrationRefusal::TooShort);
    }

    // A log shows that its player lived that long, so the simulated one takes no harm.
    let model = Model::new(spawn, &Player { dodge: 1.0, ..player.clone() });
    let grid = Grid::take(&model, &usable)?;
    let mut fitted = usable.iter().zip(&grid.logs).map(|(windows, runs)| likelihood::fit(windows, runs));
    let fits: Vec<_> = windows
        .iter()
        .map(|own| own.as_ref().and_then(|_| fitted.next()).unwrap_or(Err(CalibrationRefusal::TooShort)))
        .collect();

    let (scales, misfits): (Vec<_>, Vec<_>) = fits.iter().flatten().copied().unzip();
    let Some(scale) = pooled(&scales, player.spread) else {
        return Err(fits.iter().find_map(|fit| fit.err()).unwrap_or(CalibrationRefusal::TooShort));
    };
    let mean_of = |part: fn(&Misfit) -> f64| mean(misfits.iter().map(part));
    Ok(PlayerFit {
        scale,
        misfit: Misfit {
            before: mean_of(|misfit| misfit.before),
            after: mean_of(|misfit| misfit.after),
            chance: mean_of(|misfit| misfit.chance),
        },
        logs: fits.into_iter().map(|fit| fit.map(|(scale, _)| scale)).collect(),
        presence: mean_presence(&model, spawn.tick, scale.value, grid.rounds),
    })
}

/// The geometric mean. Each log is one draw of skill, whose spread is the player's unless the logs show a wider one.
fn pooled(scales: &[DpsScale], spread: f64) -> Option<DpsScale> {
    let figure = scales.iter().map(|scale| libm::log(scale.value)).collect::<Moments>().figure()?;
    let between_runs = Z_95 * figure.sd.max(spread);
    let reach = |end: fn(&DpsScale) -> f64| {
        let within_runs = mean(scales.iter().map(|scale| square(libm::log(end(scale) / scale.value))));
        ((within_runs + square(between_runs)) / scales.len() as f64).sqrt()
    };
    let [value, low, high] = [0.0, -reach(|scale| scale.low), reach(|scale| scale.high)]
        .map(|offset| significant(libm::exp(figure.mean + offset), 3));
    Some(DpsScale { value, low, high })
}

fn mean_presence(model: &Model, tick: f64, scale: f64, runs: u32) -> Vec<(f64, f64)> {
    let mut points = Vec::new();
    for run in 0..runs {
        let presence = model.trace(SEED, run, scale).presence;
        let last = presence.len() - 1;
        let ticks = (0..last).step_by(last.div_ceil(MOST_DRAWN_POINTS).max(1)).chain([last]);
        points.resize(ticks.clone().count(), (0.0, 0.0));
        for (point, at) in points.iter_mut().zip(ticks) {
            *point = (at as f64 * tick, point.1 + f64::from(presence[at]) / f64::from(runs));
        }
    }
    points
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.sum::<f64>() / count as f64
}

fn square(value: f64) -> f64 {
    value * value
}
