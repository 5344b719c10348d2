//! What is wrong with a budget.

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

use super::{Budget, Comparison, Side};
use crate::order::Order;
use crate::problem::Review;

impl Budget {
    /// The outcome of every check. Both lists are in the order of their codes, so errors come first.
    pub(crate) fn review(&self) -> Review {
        let mut found = input::problems(self);
        for &side in Side::ALL {
            let ledger = self.side(side);
            let members = member::members(ledger, side, &Comparison::new(self, side));
            found.extend(standing::problems(self, side, &members));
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

        found.extend(stages::problems(self));
        found.order_by_key(|problem| problem.code);
        let (problems, intended) = intent::set_apart(self, found);
        Review { problems, intended, assumed: assumptions(self).len() }
    }
}
