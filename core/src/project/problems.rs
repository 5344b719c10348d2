//! What does not fit together in a whole project.

use super::{Project, System};
use crate::curve::record_problems;
use crate::param::Path;
use crate::problem::{Problem, Review};

impl Project {
    /// The [problems](System::problems) of each system, and those of the rest.
    pub fn review(&self) -> Review {
        System::ALL.iter().map(|system| system.problems(self)).chain([self.loose_problems().into()]).collect()
    }

    /// The problems of what belongs to no system.
    pub fn loose_problems(&self) -> Vec<Problem> {
        let (mut loose, empty) = (self.clone(), Self::empty());
        System::NAMES.iter().for_each(|system| loose.copy_field(&empty, system));
        record_problems(Path::default(), loose.root())
    }
}
