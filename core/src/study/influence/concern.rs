//! What a shift of a figure is worth.

use crate::project::FigureName;
use crate::stats::Shift;
use crate::study::{Target, Trial};

/// The worth of a shift of the figure behind a rate, which ranks only what does not move the rate itself.
const FAINT_GUIDE: f64 = 1e-5;
/// That of the figure behind an exact goal, which tells more than the count that it stands for.
const EXACT_GUIDE: f64 = 10.0;

/// A figure that parameters are ranked by.
#[derive(Clone, Copy)]
pub(super) struct Concern {
    /// Its position among the trial's figures.
    pub figure: usize,
    /// What a shift is divided by.
    pub scale: f64,
    /// Whether it should rise or fall, if only one of them is wanted.
    pub should_rise: Option<bool>,
    /// The position of a figure that still moves where this one is flat, and its worth. That is negative if it moves
    /// the other way.
    pub guide: Option<(usize, f64)>,
}

impl Concern {
    /// For a figure that now has this value. It and its guide are added to `figures`. A percentile goes by the mean,
    /// since it moves in steps and a screening's few runs say little of it.
    pub(super) fn new(
        name: &FigureName,
        goal: Option<&Target>,
        mean: Option<f64>,
        figures: &mut Vec<FigureName>,
    ) -> Self {
        let missed = goal.zip(mean).filter(|(goal, mean)| !goal.holds(*mean));
        let should_rise = missed.map(|(goal, mean)| goal.min.is_some_and(|min| mean < min));
        let worth = if goal.is_some() && !name.is_simulated() { EXACT_GUIDE } else { FAINT_GUIDE };
        // The harm that all runs take tells where nobody dies, and misleads where everybody does.
        let is_high = should_rise.map_or(mean.is_some_and(|mean| mean > 0.5), |rise| !rise);
        let name = name.mean();
        let [along, against] = name.guides();
        let against = against.filter(|_| is_high).map(|guide| (guide, -worth));

        let mut place = |name: FigureName| {
            figures.push(name);
            figures.len() - 1
        };
        let figure = place(name);
        let guide = against.or_else(|| Some((along?, worth))).map(|(guide, worth)| (place(guide), worth));
        Self { figure, scale: goal.map_or(1.0, Target::scale), should_rise, guide }
    }

    /// A shift the wrong way is worth nothing.
    pub(super) fn strength(self, trial: &Trial, variant: usize, size: fn(&Shift) -> f64) -> f64 {
        let worth = |(figure, worth): (usize, f64)| {
            let shift = trial.shift(variant, figure)?;
            let helps = self.should_rise.is_none_or(|rise| rise == (shift.mean * worth > 0.0));
            helps.then(|| size(&shift) * worth.abs())
        };
        [(self.figure, 1.0 / self.scale)].into_iter().chain(self.guide).filter_map(worth).sum()
    }
}
