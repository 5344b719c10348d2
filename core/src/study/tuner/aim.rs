//! How far a variant is from a family of goals.

use crate::param::Unit;
use crate::project::{FigureName, System};
use crate::study::{GOAL_RUNS, GoalStatus, Reading, Target};

/// The loss of a figure that has no value. It outweighs any distance.
const LOST: f64 = 1e4;
/// The standard errors of the check by which the search aims inside a bound: 1.96 to be called met, and the rest for
/// the check's own luck.
const CHECK_ERRORS: f64 = 3.3;
/// The same for the few runs on which candidates are compared, of which the luckiest wins.
const SEARCH_ERRORS: f64 = 0.5;
/// No margin takes more than this share of a range.
const WIDEST_MARGIN: f64 = 0.38;
/// How far inside its margins, as a level, a suggested point is meant to lie.
const DEPTH: f64 = 0.1;
const GUIDE_WEIGHT: f64 = 0.5;

#[derive(Clone)]
pub(super) struct Aim {
    pub targets: Vec<Target>,
    /// Those of the targets, and then their guides.
    pub figures: Vec<FigureName>,
    /// For each target, the positions of its guide and its counter-guide.
    guides: Vec<[Option<usize>; 2]>,
    /// For each target, what the search's few runs fall short of the truth by.
    offsets: Vec<f64>,
}

impl Aim {
    pub(super) fn new(targets: Vec<Target>) -> Self {
        let mut figures: Vec<_> = targets.iter().map(|target| target.figure.clone()).collect();
        let guides = targets.iter().map(|target| {
            target.figure.guides().map(|guide| {
                figures.push(guide?);
                Some(figures.len() - 1)
            })
        });
        Self { guides: guides.collect(), offsets: vec![0.0; targets.len()], targets, figures }
    }

    /// That of its first goal.
    pub(super) fn system(&self) -> System {
        self.targets[0].figure.system()
    }

    pub(super) fn is_simulated(&self) -> bool {
        self.figures.iter().any(FigureName::is_simulated)
    }

    /// Learns how the search's runs differ from many, by one variant that has had both.
    pub(super) fn calibrate(&mut self, few: &[Reading], many: &[Reading]) {
        for ((offset, few), many) in self.offsets.iter_mut().zip(few).zip(many) {
            let both = few.figure().zip(many.figure());
            *offset = both.map(|(few, many)| many.mean - few.mean).filter(|own| own.is_finite()).unwrap_or(0.0);
        }
    }

    /// For a variant on runs of its own. It is 0 where the check is likely to call every goal met.
    pub(super) fn shortfall(&self, readings: &[Reading]) -> f64 {
        self.loss(readings, false)
    }

    /// For a variant on the search's runs, it is 0 where every goal is met with a margin.
    pub(super) fn loss(&self, readings: &[Reading], is_search: bool) -> f64 {
        let parts = self.targets.iter().zip(readings).enumerate().map(|(at, (target, reading))| {
            let Some(figure) = reading.figure() else { return LOST };
            let luck = if is_search { SEARCH_ERRORS / f64::from(figure.runs.max(1)).sqrt() } else { 0.0 };
            let (low, high) = inner_range(target, figure.sd, CHECK_ERRORS / f64::from(GOAL_RUNS).sqrt() + luck);
            let mean = figure.mean + if is_search { self.offsets[at] } else { 0.0 };
            let beyond = mean - mean.clamp(low, high);
            if (low..=high).contains(&mean) || figure.runs == 0 && target.holds(mean) {
                return 0.0;
            }

            // Each lies from 0 to 1, and falls as its figure rises.
            let [along, against] =
                self.guides[at].map(|guide| Some(1.0 / (1.0 + libm::log1p(readings[guide?].figure()?.mean.max(0.0)))));
            let guide = if beyond < 0.0 { along } else { against.or(along.map(|fall| 1.0 - fall)) }.unwrap_or(0.0);
            let distance = libm::log1p(beyond.abs() / target.scale()).min(LOST / 10.0);
            distance * (1.0 + GUIDE_WEIGHT * guide)
        });
        parts.sum()
    }

    /// Each goal's figure on a scale on which it is nearly linear and goals are comparable, and how much it tells.
    pub(super) fn levels(&self, readings: &[Reading], is_search: bool) -> Vec<Option<(f64, f64)>> {
        let levels = self.targets.iter().zip(readings).zip(&self.offsets).map(|((target, reading), offset)| {
            let mean = reading.figure()?.mean + if is_search { *offset } else { 0.0 };
            let weight = if target.figure.is_rate() { (4.0 * mean * (1.0 - mean)).max(0.05) } else { 1.0 };
            Some((level(target, mean), weight)).filter(|(level, _)| level.is_finite())
        });
        levels.collect()
    }

    /// The levels to steer for: well inside each goal.
    pub(super) fn ranges(&self, readings: &[Reading]) -> Vec<(f64, f64)> {
        let ranges = self.targets.iter().zip(readings).map(|(target, reading)| {
            let sd = reading.figure().map_or(0.0, |figure| figure.sd);
            let (low, high) = inner_range(target, sd, CHECK_ERRORS / f64::from(GOAL_RUNS).sqrt());
            let [low, high] = [low, high].map(|end| if end.is_finite() { level(target, end) } else { end });
            let depth = DEPTH.min((high - low) / 2.0).max(0.0);
            (low + depth, (high - depth).max(low + depth))
        });
        ranges.collect()
    }

    /// The positions of the goals whose means are within their ranges.
    pub(super) fn held(&self, readings: &[Reading]) -> Vec<usize> {
        let holds = |at: &usize| readings[*at].figure().is_some_and(|own| self.targets[*at].holds(own.mean));
        (0..self.targets.len()).filter(holds).collect()
    }

    /// Whether each goal is met, or as near to it as its range allows.
    pub(super) fn is_reached(&self, readings: &[Reading]) -> bool {
        self.targets.iter().zip(readings).all(|(target, reading)| match target.status(reading) {
            GoalStatus::Met => true,
            GoalStatus::TooClose => reading.figure().is_some_and(|figure| {
                let (least, most) = room(target);
                target.holds(figure.mean) && most - least <= 1.5 * (figure.high - figure.low)
            }),
            _ => false,
        })
    }

    /// Whether the mean of each goal is within its range, with a margin for the check.
    pub(super) fn is_promising(&self, readings: &[Reading]) -> bool {
        self.targets.iter().zip(readings).all(|(target, reading)| {
            reading.figure().is_some_and(|figure| {
                let (low, high) = inner_range(target, figure.sd, 2.0 / f64::from(GOAL_RUNS).sqrt());
                (low..=high).contains(&figure.mean) || figure.runs == 0 && target.holds(figure.mean)
            })
        })
    }
}

/// A rate goes by its log-odds, whose slope at one half is made that of the rate.
fn level(target: &Target, value: f64) -> f64 {
    let rate = value.clamp(0.005, 0.995);
    (if target.figure.is_rate() { libm::log(rate / (1.0 - rate)) / 4.0 } else { value }) / target.scale()
}

/// The range of a goal, as far as its figure can go.
fn room(target: &Target) -> (f64, f64) {
    let is_share = target.figure.is_simulated() && target.figure.unit() == Unit::Share;
    let (least, most) = if is_share { (0.0, 1.0) } else { (f64::NEG_INFINITY, f64::INFINITY) };
    (target.min.unwrap_or(least).max(least), target.max.unwrap_or(most).min(most))
}

/// The range less a margin of so many standard deviations between runs.
fn inner_range(target: &Target, sd: f64, deviations: f64) -> (f64, f64) {
    let (least, most) = room(target);
    let margin = |bound: f64| {
        // A rate's spread is taken at the bound, since at 0 and 1 it has none.
        let sd = if target.figure.is_rate() { (bound * (1.0 - bound)).max(0.0).sqrt() } else { sd };
        (sd * deviations).min((most - least).max(0.0) * WIDEST_MARGIN)
    };
    let low = target.min.map_or(f64::NEG_INFINITY, |min| min + margin(min));
    (low, target.max.map_or(f64::INFINITY, |max| max - margin(max)).max(low))
}
