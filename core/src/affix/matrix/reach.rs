//! How far the rules let a player go, whichever builds the designer has listed.

use crate::affix::{Affixes, Axis, Strongest};
use crate::math::round_to_step;
use crate::order::Order;
use crate::param::Unit::{Factor, Share};
use crate::param::{Key, path};
use crate::problem::{Code, Marks, Problem, Review};

/// Rolls run away when at least this share of them does. A share is told in steps of it.
const NOTABLE_SHARE: f64 = 0.05;

/// The share of a grade's loadouts that is past the limit on each axis. With no grade, they are the drops.
pub type RunawayShares = (Option<Key>, [f64; 3]);

impl Affixes {
    /// The review of what the searches and the rolls have found.
    pub fn review_reach(&self, strongest: &[Strongest], rolls: &[RunawayShares]) -> Review {
        let at_limit = |code, axis: Axis| {
            let problem = Problem::new(code, path!(Affixes.wall.runaway));
            problem.text("axis", axis.name()).number("limit", self.wall.runaway, Factor)
        };
        let of_searches = strongest.iter().filter(|own| self.wall.runs_away(own.bound)).map(|own| {
            match self.wall.runs_away(own.value) {
                true => at_limit(Code::StrongestRunaway, own.axis),
                false => at_limit(Code::StrongestUndecided, own.axis).number("bound", own.bound, Factor),
            }
            .number("multiplier", own.value, Factor)
        });

        let of_rolls = rolls.iter().rev().flat_map(|(grade, shares)| {
            let notable = Axis::SCORED.into_iter().zip(*shares).filter(|(_, share)| *share >= NOTABLE_SHARE);
            notable.filter_map(move |(axis, share)| {
                let problem = at_limit(Code::RollsRunaway, axis);
                let problem = match grade {
                    None => problem.text("gear", "dropped"),
                    Some(key) => {
                        let grade = self.grades.by_key(*key)?;
                        problem.text("gear", "grade").text("name", grade.title()).text("id", &grade.id)
                    }
                };
                Some(problem.number("share", round_to_step(share, NOTABLE_SHARE), Share))
            })
        });

        let (mut problems, mut intended) = (Vec::new(), Vec::new());
        let marks = Marks { reasons: &self.acknowledged, figures: &self.acknowledged_at };
        of_searches.chain(of_rolls).for_each(|problem| marks.sort(problem, &mut problems, &mut intended));
        problems.order_by_key(|problem| problem.code);
        Review { problems, intended, assumed: 0 }
    }
}
