//! The metrics of a single run, for studies that compare runs in pairs.

use super::simulator::{Observer, Run};
use super::{Model, SpawnMetric};

pub(crate) struct Measured {
    whole: Run,
    /// In the order in which the phases begin.
    phases: Vec<Option<Run>>,
}

impl Measured {
    /// Of the whole run, or of a phase that it reached.
    pub(crate) fn get(&self, phase: Option<usize>, metric: SpawnMetric) -> Option<f64> {
        metric.of(phase.map_or(Some(&self.whole), |phase| self.phases.get(phase)?.as_ref())?)
    }

    pub(crate) fn has_stalled(&self) -> bool {
        self.whole.stalled
    }
}

/// Keeps the stretch of each phase.
impl Observer for Vec<Option<Run>> {
    fn phase_ended(&mut self, phase: usize, stretch: &Run) {
        self[phase] = Some(*stretch);
    }
}

impl Model {
    pub(crate) fn measure(&self, seed: u32, run: u32) -> Measured {
        let mut phases = vec![None; self.phase_starts.len()];
        Measured { whole: self.run(seed, run, &mut phases), phases }
    }
}
