//! Every check, and the warnings that the designer has marked as intended.

use super::index::{Index, row_path};
use super::{Fate, Stacked, checks, legality, slots};
use crate::affix::{Affixes, Axis, Build, Wall};
use crate::math::SLACK;
use crate::param::Path;
use crate::param::Unit::{Duration, Factor, Share};
use crate::problem::{Code, Intended, Problem};

/// The warnings that a reason sets apart.
const EXCUSABLE: [Code; 2] = [Code::Overflow, Code::Runaway];

/// Where a reason makes this problem intended, and null takes that back. One reason covers all of a build's axes.
pub fn acknowledgement(problem: &Problem) -> Option<Path> {
    let build = problem.path.row_in(&Path::of("affixes.builds")).filter(|_| EXCUSABLE.contains(&problem.code))?;
    Some(row_path("builds", build).field("acknowledged").field(problem.code.name()))
}

impl Affixes {
    /// The problems in the order of their codes, so errors come first, and the warnings that have a reason.
    pub fn review(&self) -> (Vec<Problem>, Vec<Intended>) {
        let index = Index::new(self);
        let (mut problems, mut intended) = (checks::problems(&index), Vec::new());
        problems.extend(slots::problems(&index));

        for (key, build) in self.builds.keyed() {
            let stacked = Stacked::new(&index, key, build);
            if !stacked.is_legal {
                problems.extend(legality::faults(&index, key, build));
            }
            problems.extend(mismatch(&self.wall, build, &stacked));
            for problem in excesses(&self.wall, build, &stacked) {
                match build.reason(problem.code) {
                    Some(reason) => intended.push(Intended { problem, reason: reason.into() }),
                    None => problems.push(problem),
                }
            }
        }
        problems.sort_by_key(|problem| problem.code);
        (problems, intended)
    }
}

impl Build {
    /// Why a warning is intended. A blank reason is none.
    pub fn reason(&self, code: Code) -> Option<&str> {
        let reason = self.acknowledged.text(code.name()).map(str::trim);
        reason.filter(|reason| !reason.is_empty() && EXCUSABLE.contains(&code))
    }
}

fn mismatch(wall: &Wall, build: &Build, stacked: &Stacked) -> Option<Problem> {
    let dps = stacked.axes[Axis::Dps as usize];
    let expected =
        build.expected_dps.filter(|expected| (dps - expected).abs() > expected * (wall.tolerance + SLACK))?;
    let problem = Problem::new(Code::ExpectedMismatch, row_path("builds", stacked.key).field("expected_dps"));
    let problem = problem.text("name", build.title()).number("dps", dps, Factor).number("expected", expected, Factor);
    Some(problem.number("tolerance", wall.tolerance, Share))
}

fn excesses(wall: &Wall, build: &Build, stacked: &Stacked) -> Vec<Problem> {
    let warning = |code| Problem::new(code, row_path("builds", stacked.key)).text("name", build.title());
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
