//! The design with its ids resolved to positions.

use std::sync::Arc;

use super::Runs;
use super::fight::Arsenal;

/// Building one cannot fail: whatever names nothing is left out, and [`Runs::problems`] lists it.
pub struct Model {
    pub runs: Arc<Runs>,
    pub(crate) arsenal: Arsenal,
}

impl Model {
    pub fn new(runs: Arc<Runs>) -> Self {
        Self { arsenal: Arsenal::new(&runs), runs }
    }

    /// The multiplier of an act, which counts from 1.
    pub fn act_multiplier(&self, _act: u32) -> f64 {
        unimplemented!()
    }

    /// The cards that a run begins with.
    pub fn starter_deck(&self, _class: usize, _unlocks: &[usize]) -> Vec<usize> {
        unimplemented!()
    }

    /// The cards that can be offered to a class, with the job if one is given.
    pub fn pool(&self, _class: usize, _job: Option<usize>) -> Vec<usize> {
        unimplemented!()
    }
}
