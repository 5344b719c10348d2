//! Every check, and the warnings that the designer has marked as intended.

use super::index::Index;
use super::{Fate, Stacked, checks, legality, slots};
use crate::affix::{Affixes, Axis, Build, Wall};
use crate::math::SLACK;
use crate::order::Order;
use crate::param::Unit::{Duration, Factor, Share};
use crate::param::path;
use crate::problem::{Acknowledgement, Code, Marks, Problem, Review};

/// Where this problem is marked as intended, if it can be.
pub fn acknowledgement(problem: &Problem) -> Option<Acknowledgement> {
    let owner = match problem.code {
        Code::Overflow | Code::Runaway => path!(Affixes.builds[problem.path.row_in(&path!(Affixes.builds))?]),
        Code::StrongestRunaway | Code::RollsRunaway => path!(Affixes),
        _ => return None,
    };
    Some(Acknowledgement::new(owner, problem))
}

impl Affixes {
    /// The problems in the order of their codes, so errors come first, and the warnings that have a reason.
    pub(crate) fn review(&self) -> Review {
        let index = Index::new(self);
        let (mut problems, mut intended) = (checks::problems(&index), Vec::new());
        problems.extend(slots::problems(&index));

        for (key, build) in self.builds.keyed() {
            let stacked = Stacked::new(&index, key, build);
            if !stacked.is_legal {
                problems.extend(legality::faults(&index, key, build));
            }
            problems.extend(mismatch(&self.wall, build, &stacked));
            let marks = Marks { reasons: &build.acknowledged, figures: &build.acknowledged_at };
            for problem in excesses(&self.wall, build, &stacked) {
                marks.sort(problem, &mut problems, &mut intended);
            }
        }
        problems.order_by_key(|problem| problem.code);
        Review { problems, intended, assumed: 0 }
    }
}

fn mismatch(wall: &Wall, build: &Build, stacked: &Stacked) -> Option<Problem> {
    let dps = stacked.axes[Axis::Dps as usize];
    let expected =
        build.expected_dps.filter(|expected| (dps - expected).abs() > expected * (wall.tolerance + SLACK))?;
    let problem = Problem::new(Code::ExpectedMismatch, path!(Affixes.builds[stacked.key]).field(Build::expected_dps));
    let problem = problem.text("name", build.title()).number("dps", dps, Factor).number("expected", expected, Factor);
    Some(problem.number("tolerance", wall.tolerance, Share))
}

fn excesses(wall: &Wall, build: &Build, stacked: &Stacked) -> Vec<Problem> {
    let warning = |code| Problem::new(code, path!(Affixes.builds[stacked.key])).text("name", build.title());
    let overflow = (stacked.fate == Fate::Overflows).then(|| {
        let problem = warning(Code::Overflow).number("headroom", stacked.headroom, Factor);
        problem.number("limit", wall.healthy, Factor).number("time", stacked.clear_time, Duration)
    });
    let runaways = Axis::SCORED.into_iter().filter(|axis| stacked.runaway[*axis as usize]).map(|axis| {
        let problem = warning(Code::Runaway).text("axis", axis.name());
        problem.number("multiplier", stacked.axes[axis as usize], Factor).number("limit", wall.runaway, Factor)
    });
    overflow.into_iter().chain(runaways).collect()
}
