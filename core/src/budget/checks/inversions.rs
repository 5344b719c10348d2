//! Groups whose budgets do not rise with their tier, zone or rank.

use std::collections::BTreeMap;

use super::intent::reason;
use super::member::Member;
use crate::budget::{Entry, Ledger};
use crate::math::SLACK;
use crate::param::Unit::Plain;
use crate::problem::{Code, Problem};

const RANKS: [&str; 3] = ["normal", "elite", "boss"];

/// The values of a field with such a name are no ranks, whatever their multipliers.
const KINDS: [&str; 9] = ["type", "kind", "category", "class", "family", "race", "종류", "분류", "타입"];

/// The members with a budget that share a group and a rung. There is at least one.
struct Cell<'a> {
    members: Vec<(&'a Member<'a>, f64)>,
    mean: f64,
}

impl<'a> Cell<'a> {
    fn first(&self) -> &'a Member<'a> {
        self.members[0].0
    }

    /// It is at the member that acknowledges it, or else at the weakest.
    fn problem(&self, code: Code, lower: &Self) -> Problem {
        let acknowledger = self.members.iter().find(|(member, _)| reason(&member.entry, code).is_some());
        let weakest = || self.members.iter().min_by(|a, b| a.1.total_cmp(&b.1));
        let member = acknowledger.or_else(weakest).map_or(self.first(), |(member, _)| member);

        let problem = member.problem(code, &[Entry::stats]).text("group", &member.group).text("rung", &member.rung);
        problem.number("budget", self.mean, Plain).number("lower_budget", lower.mean, Plain)
    }
}

/// In the order of their groups, and then of their rungs.
fn cells<'a>(members: impl Iterator<Item = &'a Member<'a>>) -> Vec<Cell<'a>> {
    let order = |a: &Member, b: &Member| {
        a.group.cmp(&b.group).then_with(|| match (a.height, b.height) {
            (Some(a), Some(b)) => a.total_cmp(&b),
            _ => (a.height.is_some(), &a.rung).cmp(&(b.height.is_some(), &b.rung)),
        })
    };
    let mut members: Vec<_> = members.filter_map(|member| Some((member, member.row.budget?))).collect();
    members.sort_by(|a, b| order(a.0, b.0));

    let cell = |members: &[(&'a Member, f64)]| {
        let mean = members.iter().map(|(_, budget)| budget / members.len() as f64).sum();
        Cell { members: members.to_vec(), mean }
    };
    members.chunk_by(|a, b| order(a.0, b.0).is_eq()).map(cell).collect()
}

fn is_below(value: f64, other: f64) -> bool {
    value < other - SLACK * other.abs()
}

/// Calls `check` on each group's cells, from the lowest rung up.
fn along_ladders(members: &[Member], check: impl Fn(&[Cell]) -> Vec<Problem>) -> Vec<Problem> {
    let cells = cells(members.iter().filter(|member| member.height.is_some()));
    cells.chunk_by(|a, b| a.first().group == b.first().group).flat_map(check).collect()
}

fn fall(code: Code, lower: &Cell, cell: &Cell) -> Option<Problem> {
    is_below(cell.mean, lower.mean).then(|| cell.problem(code, lower).text("lower", &lower.first().rung))
}

pub(super) fn of_tiers(members: &[Member]) -> Vec<Problem> {
    along_ladders(members, |ladder| {
        let (mut problems, mut least) = (Vec::new(), f64::INFINITY);
        for (lower, cell) in ladder.iter().zip(&ladder[1..]) {
            least = lower.members.iter().map(|(_, budget)| *budget).fold(least, f64::min);
            problems.extend(fall(Code::TierInversion, lower, cell).map(|problem| problem.text("why", "mean")));

            // A tier's only item is its mean, and has been listed.
            let weak = cell.members.iter().filter(|(_, budget)| cell.members.len() > 1 && is_below(*budget, least));
            problems.extend(weak.map(|(member, budget)| {
                let problem = member.problem(Code::TierInversion, &[Entry::stats]).text("why", "entry");
                let problem = problem.text("group", &member.group).text("rung", &member.rung);
                problem.number("budget", *budget, Plain).number("lower_budget", least, Plain)
            }));
        }
        problems
    })
}

pub(super) fn of_zones(members: &[Member]) -> Vec<Problem> {
    along_ladders(members, |ladder| {
        ladder.windows(2).filter_map(|pair| fall(Code::ZoneInversion, &pair[0], &pair[1])).collect()
    })
}

/// A rank's place among the usual three, and its multiplier.
#[derive(Clone, Copy)]
struct Rank(Option<usize>, Option<f64>);

impl Rank {
    fn is_above(self, other: Self) -> bool {
        match (self.0.zip(other.0), self.1.zip(other.1)) {
            (Some((own, other)), _) => own > other,
            (_, multipliers) => multipliers.is_some_and(|(own, other)| own > other),
        }
    }
}

/// A rank is set against the strongest of those below it in its zone.
pub(super) fn of_ranks(ledger: &Ledger, members: &[Member]) -> Vec<Problem> {
    let has_order = !KINDS.iter().any(|word| ledger.group.to_lowercase().contains(word));
    let multipliers = ledger.multipliers.iter().find(|multiplier| has_order && multiplier.field == ledger.group);
    let cells = cells(members.iter());
    let mut zones: BTreeMap<&str, Vec<(Rank, &Cell)>> = BTreeMap::new();
    for cell in &cells {
        let Member { group, rung, .. } = cell.first();
        let rank =
            Rank(RANKS.iter().position(|rank| rank == group), multipliers.and_then(|by| by.values.number(group)));
        if rank.0.is_some() || rank.1.is_some() {
            zones.entry(rung).or_default().push((rank, cell));
        }
    }

    let inversion = |zone: &[(Rank, &Cell)], (rank, cell): &(Rank, &Cell)| {
        let lower = zone.iter().filter(|(other, _)| rank.is_above(*other));
        let (_, lower) = lower.max_by(|a, b| a.1.mean.total_cmp(&b.1.mean))?;
        let problem = || cell.problem(Code::RankInversion, lower).text("lower", &lower.first().group);
        (!is_below(lower.mean, cell.mean)).then(problem)
    };
    zones.values().flat_map(|zone| zone.iter().filter_map(|own| inversion(zone, own))).collect()
}
