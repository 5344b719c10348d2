//! Scaling an entry's stats until its budget is the expected one.

use super::settle::{Aim, Grain, Lever};
use crate::budget::compare::{Judge, median};
use crate::budget::{Budget, Entry, Expression, Line, Lineage, Role, Side};
use crate::math::SLACK;
use crate::param::{Key, Scalar, choices};

#[derive(Clone, Debug, PartialEq)]
pub struct Mended {
    /// Each stat that changes, before and after. Setting an inherited one makes it the entry's own.
    pub stats: Vec<(&'static str, f64, f64)>,
    pub ratio_before: f64,
    pub ratio_after: f64,
}

choices! {
    enum MendRefusal {
        /// The entry is gone, excluded or unchecked.
        NotCompared = "not_compared",
        AllLocked = "all_locked",
        /// No scaling gets there: the locked stats alone may be worth more than is expected.
        OutOfReach = "out_of_reach",
        /// Rounded stats come no nearer than the present ones.
        OnCurve = "on_curve",
    }
}

impl Budget {
    /// Scales the unlocked stats by one factor, and rounds them. A column of whole numbers gets whole ones.
    /// Locking a formula locks its columns.
    pub fn bring_to_curve(&self, side: Side, key: Key, locked: &[&str]) -> Result<Mended, MendRefusal> {
        let judge = Judge::new(self, side);
        let lineage = Lineage::new(&judge.ledger.entries);
        let stored = judge.ledger.entries.by_key(key).ok_or(MendRefusal::NotCompared)?;
        let row = judge.row(key, stored, &lineage);
        let before = row.budget.filter(|_| row.is_compared()).ok_or(MendRefusal::NotCompared)?;
        let entry = lineage.resolve(stored).map_err(|_| MendRefusal::NotCompared)?;

        // A median moves with the entry, and comes to rest at the median of the others.
        let mut others = Vec::new();
        if matches!(judge.line, Some(Line::Median)) {
            others = judge.budgets_beside(&entry, Some(key));
        }
        let target = row.expected.or_else(|| median(&mut others)).unwrap_or(before);
        let expected = |own: f64| row.expected.or_else(|| median(&mut [&others[..], &[own]].concat())).unwrap_or(own);
        if expected(before) <= 0.0 || target <= 0.0 {
            return Err(MendRefusal::NotCompared);
        }

        let levers = levers(&judge, &entry, locked);
        if levers.is_empty() {
            return Err(MendRefusal::AllLocked);
        }
        let worth = |values: &[f64]| budget_with(&judge, &entry, levers.iter().map(|lever| lever.stat).zip(values));
        let aim = Aim { levers: &levers, worth: &worth, target, tolerance: judge.tolerance };
        let values = aim.settle().ok_or(MendRefusal::OutOfReach)?;
        let after = worth(&values).ok_or(MendRefusal::OutOfReach)?;
        if (after - target).abs() >= (before - target).abs() - SLACK * target {
            return Err(MendRefusal::OnCurve);
        }

        let stats = levers.iter().zip(values).map(|(lever, after)| (lever.stat, lever.value, after));
        Ok(Mended {
            stats: stats.filter(|(_, before, after)| before != after).collect(),
            ratio_before: before / expected(before),
            ratio_after: after / expected(after),
        })
    }
}

/// The columns that say where an entry belongs are never scaled.
fn levers(judge: &Judge, entry: &Entry, locked: &[&str]) -> Vec<Lever> {
    let ledger = judge.ledger;
    let formulas = ledger.stats.iter().filter(|stat| stat.role == Role::Formula && locked.contains(&stat.id.as_str()));
    let formulas: Vec<_> = formulas.filter_map(|stat| Expression::parse(&stat.formula).ok()).collect();
    let mut fixed = [locked, &[judge.by, &ledger.group, &ledger.rung, &ledger.price]].concat();
    fixed.extend(ledger.multipliers.iter().map(|multiplier| multiplier.field.as_str()));
    for formula in &formulas {
        fixed.extend_from_slice(formula.columns());
    }

    let lever = |(stat, value): (&'static str, &Scalar)| {
        let value = value.number().filter(|value| *value != 0.0 && !fixed.contains(&stat))?;
        let is_inverse = match ledger.stats.iter().find(|own| own.id == stat)?.role {
            Role::Stat => false,
            Role::Inverse => true,
            // It can count only through formulas, which show whether more of it is better.
            Role::Ignored | Role::Formula => {
                let worth = |value: f64| budget_with(judge, entry, [(stat, &value)].into_iter());
                Some(worth(value * 1.001)? - worth(value)?).filter(|rise| *rise != 0.0)? < 0.0
            }
        };
        Some(Lever { stat, value, is_inverse, grain: Grain::of(ledger, stat) })
    };
    entry.stats.iter().filter_map(lever).collect()
}

fn budget_with<'a>(judge: &Judge, entry: &Entry, stats: impl Iterator<Item = (&'a str, &'a f64)>) -> Option<f64> {
    let mut entry = entry.clone();
    stats.for_each(|(stat, value)| entry.stats.insert(stat, Scalar::Number(*value)));
    judge.budget(&entry).ok().flatten()
}
