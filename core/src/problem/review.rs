//! What checking a design found, and the verdict.

use serde::{Deserialize, Serialize};

use super::{Intended, Problem, Severity};
use crate::param::choices;

choices! {
    enum Verdict {
        Pass = "pass",
        Incomplete = "incomplete",
        Fail = "fail",
    }
}

/// What fails a design besides an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strictness {
    /// A warning, or anything unchecked.
    pub strict: bool,
    /// Any provenance that is assumed or missing.
    pub fail_on_assumed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub problems: Vec<Problem>,
    pub intended: Vec<Intended>,
    /// How often provenance is assumed or missing.
    pub assumed: usize,
}

impl Review {
    pub fn count(&self, severity: Severity) -> usize {
        self.problems.iter().filter(|problem| problem.code.severity() == severity).count()
    }

    pub fn verdict(&self, Strictness { strict, fail_on_assumed }: Strictness) -> Verdict {
        let is_too_strict = strict && !self.problems.is_empty() || fail_on_assumed && self.assumed > 0;
        if self.count(Severity::Error) > 0 || is_too_strict {
            Verdict::Fail
        } else if self.count(Severity::Unchecked) > 0 {
            Verdict::Incomplete
        } else {
            Verdict::Pass
        }
    }
}

impl From<Vec<Problem>> for Review {
    fn from(problems: Vec<Problem>) -> Self {
        Self { problems, ..Self::default() }
    }
}

impl FromIterator<Self> for Review {
    fn from_iter<I: IntoIterator<Item = Self>>(reviews: I) -> Self {
        reviews.into_iter().fold(Self::default(), |mut all, own| {
            all.problems.extend(own.problems);
            all.intended.extend(own.intended);
            Self { assumed: all.assumed + own.assumed, ..all }
        })
    }
}
