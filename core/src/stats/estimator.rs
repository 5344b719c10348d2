//! The tally of one named figure over runs.

use super::paired::Paired;
use super::percentile::Percentile;
use super::{Figure, Observation, Shift};

pub(crate) enum Estimator {
    Mean { tally: Box<Paired>, is_rate: bool },
    Percentile(Percentile),
}

impl Estimator {
    pub(crate) fn new(is_rate: bool, percentile: Option<u8>) -> Self {
        percentile
            .map_or_else(|| Self::Mean { tally: Box::default(), is_rate }, |own| Self::Percentile(Percentile::new(own)))
    }

    /// `other` is what the same run gave the variant that shifts are from.
    pub(crate) fn add(&mut self, own: Observation, other: Option<Observation>) {
        let mean = |run: Observation| (run.count > 0).then(|| run.total / f64::from(run.count));
        match self {
            Self::Mean { tally, .. } => tally.add(own, other),
            Self::Percentile(tally) => tally.add(mean(own), other.and_then(mean)),
        }
    }

    pub(crate) fn figure(&self) -> Option<Figure> {
        match self {
            Self::Mean { tally, is_rate } => tally.figure(*is_rate),
            Self::Percentile(tally) => tally.figure(),
        }
    }

    pub(crate) fn shift(&self) -> Option<Shift> {
        match self {
            Self::Mean { tally, is_rate } => tally.shift(*is_rate),
            Self::Percentile(tally) => tally.shift(),
        }
    }
}
