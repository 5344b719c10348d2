//! Warnings that the designer has marked as intended.

use std::collections::BTreeMap;

use crate::budget::{Budget, Entry, Row, Side, Standing};
use crate::param::{Key, Path};
use crate::problem::{Acknowledgement, Code, Gauge, Intended, Marks, Problem, Severity};

/// Where this problem is marked as intended. Only a warning at an entry has such a place; one about a tier, a zone or a
/// rank is at one of its entries.
pub fn acknowledgement(problem: &Problem) -> Option<Acknowledgement> {
    let (side, key) = warned_entry(problem, &lists())?;
    Some(Acknowledgement::new(side.entries().row(key), problem))
}

impl Entry {
    pub(in crate::budget) fn marks(&self) -> Marks<'_> {
        Marks { reasons: &self.acknowledged, figures: &self.acknowledged_at }
    }

    /// Whether its row is over or under budget on purpose.
    pub fn intends(&self, row: &Row) -> bool {
        let code = match row.standing {
            Standing::Over => Code::OverBudget,
            Standing::Under => Code::UnderBudget,
            _ => return false,
        };
        row.ratio().is_some_and(|ratio| self.marks().hold(code, Some(&Gauge::of_ratio(code, ratio))))
    }
}

fn lists() -> [(Side, Path); 2] {
    [Side::Items, Side::Enemies].map(|side| (side, side.entries()))
}

fn warned_entry(problem: &Problem, lists: &[(Side, Path)]) -> Option<(Side, Key)> {
    let entry = lists.iter().find_map(|(side, list)| Some((*side, problem.path.row_in(list)?)));
    entry.filter(|_| problem.code.severity() == Severity::Warning)
}

pub(super) fn reason(entry: &Entry, code: Code) -> Option<&str> {
    entry.marks().reason(code.name())
}

pub(super) fn set_apart(budget: &Budget, found: Vec<Problem>) -> (Vec<Problem>, Vec<Intended>) {
    let of_side = |&side| budget.side(side).entries.keyed().map(move |(key, entry)| ((side, key), entry));
    let entries: BTreeMap<_, _> =
        Side::ALL.iter().flat_map(of_side).filter(|(_, entry)| !entry.acknowledged.is_empty()).collect();

    let (lists, mut problems, mut intended) = (lists(), Vec::new(), Vec::new());
    for problem in found {
        match warned_entry(&problem, &lists).and_then(|at| entries.get(&at)) {
            Some(entry) => entry.marks().sort(problem, &mut problems, &mut intended),
            None => problems.push(problem),
        }
    }
    (problems, intended)
}

/// A code that Ballast does not know may be another tool's, and is left alone.
pub(super) fn faults(entry: &Entry, path: impl Fn() -> Path) -> impl Iterator<Item = Problem> {
    entry.acknowledged.iter().filter_map(move |(name, _)| {
        let code = Code::parse(name)?;
        let fault = match code.severity() {
            Severity::Warning if reason(entry, code).is_some() => return None,
            Severity::Warning => Code::AcknowledgementWithoutReason,
            Severity::Error | Severity::Unchecked => Code::AcknowledgementRefused,
        };
        let problem = Problem::new(fault, path().field(Entry::acknowledged).field(name));
        Some(problem.text("name", entry.title()).text("id", &entry.id).text("code", name))
    })
}
