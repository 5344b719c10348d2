//! How much of each stat an entry has, and what that is worth.

use super::{Entry, Expression, Gap, Ledger, Role, Stat};
use crate::param::{Scalar, intern};

/// One stat's part in a budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub stat: &'static str,
    pub role: Role,
    /// The entry's own number, or the value of a formula.
    pub value: f64,
    pub cost: Option<f64>,
}

impl Term {
    /// What the cost is paid for: the value, or its reciprocal where lower is better.
    pub fn amount(&self) -> f64 {
        if self.role == Role::Inverse { 1.0 / self.value } else { self.value }
    }

    pub fn worth(&self) -> Option<f64> {
        Some(self.amount() * self.cost?)
    }
}

struct Column {
    name: &'static str,
    role: Role,
    cost: Option<f64>,
    /// `None` for a formula that cannot be read.
    formula: Option<Expression>,
}

/// A side's stats, made ready to be applied to many entries.
pub(super) struct StatCosts {
    /// In the order of their names' addresses, for a quick search. It has no effect on any result.
    by_name: Vec<Column>,
    formulas: Vec<Column>,
}

impl StatCosts {
    /// Of two stats with one id, the first counts.
    pub(super) fn new(ledger: &Ledger) -> Self {
        let columns = ledger.stats.iter().map(|stat| Column {
            name: intern(&stat.id),
            role: stat.role,
            cost: stat.cost,
            formula: Some(stat)
                .filter(|stat| stat.role == Role::Formula)
                .and_then(|stat| Expression::parse(&stat.formula).ok()),
        });
        let formulas = columns.clone().filter(|column| column.role == Role::Formula).collect();
        let mut by_name: Vec<_> = columns.collect();
        by_name.sort_by_key(|column| address(column.name));
        by_name.dedup_by_key(|column| address(column.name));
        Self { by_name, formulas }
    }

    /// The terms of a resolved entry, without those that are zero or ignored. A value that is no number is a gap.
    pub(super) fn terms(&self, entry: &Entry) -> impl Iterator<Item = Result<Term, Gap>> {
        let own = entry.stats.iter().filter_map(|(stat, value)| {
            let found = self.by_name.binary_search_by_key(&address(stat), |column| address(column.name));
            let (role, cost) = found.map_or((Role::Stat, None), |at| (self.by_name[at].role, self.by_name[at].cost));
            matches!(role, Role::Stat | Role::Inverse).then(|| (stat, role, cost, value.number()))
        });
        let derived = self.formulas.iter().map(|column| {
            let value = column.formula.as_ref().map(|formula| evaluate(formula, entry));
            (column.name, Role::Formula, column.cost, value.filter(|value| value.is_finite()))
        });
        own.chain(derived).filter(|(.., value)| *value != Some(0.0)).map(|(stat, role, cost, value)| {
            Ok(Term { stat, role, value: value.ok_or(Gap::StatUnreadable(stat))?, cost })
        })
    }
}

fn address(name: &'static str) -> (usize, usize) {
    (name.as_ptr() as usize, name.len())
}

/// A blank column counts as zero, and so does the whole formula where all its columns are blank or zero.
fn evaluate(formula: &Expression, entry: &Entry) -> f64 {
    let column = |name: &str| entry.column(name).map_or(Some(0.0), Scalar::number).unwrap_or(f64::NAN);
    if formula.columns().iter().all(|name| column(name) == 0.0) { 0.0 } else { formula.value(&column) }
}

impl Ledger {
    /// The terms of a resolved entry's budget.
    pub fn terms(&self, entry: &Entry) -> Vec<Term> {
        StatCosts::new(self).terms(entry).flatten().collect()
    }

    /// The stat with this id and its cost, if it counts and that is above zero.
    pub(super) fn priced(&self, id: &str) -> Option<(&Stat, f64)> {
        let stat = self.stats.iter().find(|stat| stat.id == id).filter(|stat| stat.role != Role::Ignored)?;
        Some((stat, stat.cost.filter(|cost| *cost > 0.0)?))
    }
}
