//! What does not fit together in a design.

use super::Runs;
use crate::problem::Problem;

impl Runs {
    pub fn problems(&self) -> Vec<Problem> {
        unimplemented!()
    }
}
