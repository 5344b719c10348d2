//! What is wrong with a budget, and the verdict.

mod dominance;
mod input;
mod intent;
mod inversions;
mod member;
mod provenance;
mod sieve;
mod stages;
mod standing;

pub use intent::acknowledgement;
pub use provenance::assumptions;
use serde::{Deserialize, Serialize};

use super::{Budget, Comparison, Side};
use crate::order::Order;
use crate::param::choices;
pub use crate::problem::Intended;
use crate::problem::{Problem, Severity};

choices! {
    enum Verdict {
        Pass = "pass",
        Incomplete = "incomplete",
        Fail = "fail",
    }
}

/// What fails a budget besides an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strictness {
    /// A warning, or anything unchecked.
    pub strict: bool,
    /// Any of the [`assumptions`].
    pub fail_on_assumed: bool,
}

/// The outcome of every check. Both lists are in the order of their codes, so errors come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub problems: Vec<Problem>,
    pub intended: Vec<Intended>,
    /// The number of [`assumptions`].
    pub assumed: usize,
}

impl Review {
    pub fn new(budget: &Budget) -> Self {
        let mut found = input::problems(budget);
        for &side in Side::ALL {
            let ledger = budget.side(side);
            let members = member::members(ledger, side, &Comparison::new(budget, side));
            found.extend(standing::problems(budget, side, &members));
            match side {
                Side::Items => {
                    found.extend(inversions::of_tiers(&members));
                    found.extend(dominance::problems(ledger, &members));
                }
                Side::Enemies => {
                    found.extend(inversions::of_zones(&members));
                    found.extend(inversions::of_ranks(ledger, &members));
                }
            }
        }

        found.extend(stages::problems(budget));
        found.order_by_key(|problem| problem.code);
        let (problems, intended) = intent::set_apart(budget, found);
        Self { problems, intended, assumed: assumptions(budget).len() }
    }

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
