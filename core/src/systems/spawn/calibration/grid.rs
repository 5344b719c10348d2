//! Simulated runs over a grid of DPS scales, each read at the same times as a log.

use super::{CalibrationRefusal, SEED, mean};
use crate::math::SLACK;
use crate::spawn::{Model, PresenceLog, Spawn};

/// The grid runs from an eighth of the player's DPS to eight times it, in equal ratios.
pub(super) const GRID: usize = 49;
const POINTS_PER_DOUBLING: f64 = 8.0;

/// A round is one run at each scale. Fewer than the least say too little of how runs vary.
const MOST_ROUNDS: u32 = 96;
const LEAST_ROUNDS: u32 = 16;
/// About a second in Wasm.
const MOST_STEPS: u64 = 600_000_000;

const LEAST_ROWS: usize = 5;
const MOST_ROWS: usize = 2_000;
const MOST_WINDOWS: usize = 24;
/// About an enemy's life. Shorter windows would repeat one another.
const SHORTEST_WINDOW: f64 = 10.0;

/// The scale at a position on the grid, which may lie between its points.
pub(super) fn scale_at(position: f64) -> f64 {
    libm::exp2((position - (GRID / 2) as f64) / POINTS_PER_DOUBLING)
}

/// A log, cut into stretches with equal numbers of rows.
pub(super) struct Windows {
    /// The ticks of each window's rows.
    ticks: Vec<Vec<usize>>,
    /// The mean presence in each.
    pub(super) observed: Vec<f64>,
}

impl Windows {
    /// `None` if too little of the log lies within the run.
    pub(super) fn of(log: &PresenceLog, spawn: &Spawn) -> Option<Self> {
        let is_usable = |(time, presence): &&(f64, f64)| {
            (0.0..=spawn.duration + SLACK).contains(time) && (0.0..=f32::MAX.into()).contains(presence)
        };
        let rows = log.points.iter().filter(is_usable);
        let rows: Vec<_> = rows.clone().step_by(rows.count().div_ceil(MOST_ROWS).max(1)).collect();
        if rows.len() < LEAST_ROWS {
            return None;
        }

        let span = rows[rows.len() - 1].0 - rows[0].0;
        let count = ((span / SHORTEST_WINDOW) as usize).clamp(1, MOST_WINDOWS.min(rows.len()));
        let windows = (0..count).map(|index| &rows[index * rows.len() / count..(index + 1) * rows.len() / count]);
        // A log's times are rounded, and may fall just short of the tick that they mean.
        let tick_at = |time: f64| (time / spawn.tick + 0.1) as usize;
        Some(Self {
            ticks: windows.clone().map(|rows| rows.iter().map(|row| tick_at(row.0)).collect()).collect(),
            observed: windows.map(|rows| mean(rows.iter().map(|row| row.1))).collect(),
        })
    }

    fn read(&self, presence: &[f32]) -> Vec<f64> {
        let at = |tick: &usize| f64::from(presence[(presence.len() - 1).min(*tick)]);
        self.ticks.iter().map(|ticks| mean(ticks.iter().map(at))).collect()
    }
}

/// For each point of the grid, and each run there, the mean presence in each window of one log.
pub(super) type Runs = Vec<Vec<Vec<f64>>>;

pub(super) struct Grid {
    pub(super) logs: Vec<Runs>,
    pub(super) rounds: u32,
}

impl Grid {
    /// The runs of a round share their luck, so that neighbouring scales differ by their DPS alone.
    pub(super) fn take(model: &Model, logs: &[&Windows]) -> Result<Self, CalibrationRefusal> {
        let mut grid = Self { logs: vec![vec![Vec::new(); GRID]; logs.len()], rounds: 0 };
        let rows = logs.iter().flat_map(|windows| &windows.ticks).map(Vec::len).sum::<usize>() as u64;
        let mut steps = 0;

        // A round is begun only if one like those before it fits into the budget.
        while grid.rounds < MOST_ROUNDS && steps + steps / u64::from(grid.rounds.max(1)) <= MOST_STEPS {
            for point in 0..GRID {
                let trace = model.trace(SEED, grid.rounds, scale_at(point as f64));
                steps += trace.steps + rows;
                if grid.rounds == 0 && steps > MOST_STEPS / u64::from(LEAST_ROUNDS) {
                    return Err(CalibrationRefusal::TooHeavy);
                }
                for (runs, windows) in grid.logs.iter_mut().zip(logs) {
                    runs[point].push(windows.read(&trace.presence));
                }
            }
            grid.rounds += 1;
        }
        if grid.rounds < LEAST_ROUNDS { Err(CalibrationRefusal::TooHeavy) } else { Ok(grid) }
    }
}
