//! The entries that a fit looks at, and their columns.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::budget::amounts::StatCosts;
use crate::budget::compare::number_in;
use crate::budget::{Budget, Comparison, Entry, Ledger, Lineage, Side, Standing};
use crate::param::{Key, intern};

/// A field with more values than this is no grouping.
const MOST_LEVELS: usize = 200;
/// A longer value cannot be the name in a map.
const LONGEST_LEVEL: usize = 200;

pub(super) struct Member<'a> {
    pub key: Key,
    pub entry: Cow<'a, Entry>,
    /// Each stat that it has, by its position in the sample's, with the amount that a cost is paid for.
    pub amounts: Vec<(usize, f64)>,
}

/// The entries that are not excluded and whose stats can be read.
pub(super) struct Sample<'a> {
    pub ledger: &'a Ledger,
    pub members: Vec<Member<'a>>,
    /// The stats that they have, with the designer's costs.
    pub stats: Vec<(&'static str, Option<f64>)>,
}

impl<'a> Sample<'a> {
    pub(super) fn new(budget: &'a Budget, side: Side) -> Self {
        let ledger = budget.side(side);
        let (stat_costs, lineage) = (StatCosts::new(ledger), Lineage::new(&ledger.entries));
        let (mut stats, mut positions) = (Vec::new(), BTreeMap::new());

        let rows = Comparison::new(budget, side).rows.into_iter().zip(ledger.entries.iter());
        let members =
            rows.filter(|(row, _)| !matches!(row.standing, Standing::Excluded(_))).filter_map(|(row, own)| {
                let entry = lineage.resolve(own).ok()?;
                let amounts = stat_costs.terms(&entry).map(|term| {
                    let term = term.ok().filter(|term| term.amount().is_finite())?;
                    let position = *positions.entry(term.stat).or_insert(stats.len());
                    stats.extend((position == stats.len()).then_some((term.stat, term.cost)));
                    Some((position, term.amount()))
                });
                let amounts = amounts.collect::<Option<_>>()?;
                Some(Member { key: row.key, entry, amounts })
            });
        Self { ledger, members: members.collect(), stats }
    }

    /// Each member's, given a cost for each stat.
    pub(super) fn budgets(&self, costs: &[f64]) -> Vec<f64> {
        let budget = |member: &Member| member.amounts.iter().map(|(stat, amount)| amount * costs[*stat]).sum();
        self.members.iter().map(budget).collect()
    }

    pub(super) fn numbers(&self, field: &str) -> Vec<Option<f64>> {
        let field = intern(field);
        self.members.iter().map(|member| number_in(member.entry.column(field)?)).collect()
    }

    /// The fields that are a number in at least half of the members, by name.
    pub(super) fn numeric_fields(&self) -> Vec<&'static str> {
        let mut counts = BTreeMap::new();
        for (field, value) in self.members.iter().flat_map(|member| member.entry.fields.iter()) {
            if number_in(value).is_some() {
                *counts.entry(field).or_insert(0) += 1;
            }
        }
        counts.into_iter().filter(|(_, count)| count * 2 >= self.members.len()).map(|(field, _)| field).collect()
    }

    /// `None` if no member has the field, or it has too many values.
    pub(super) fn factor(&self, field: &str) -> Option<Factor> {
        let field = intern(field);
        let keys = self.members.iter().map(|member| Some(member.entry.column(field)?.as_key()));
        Factor::new(field, keys)
    }
}

/// A field whose values divide the members into groups.
#[derive(Clone)]
pub(super) struct Factor {
    pub field: &'static str,
    /// In the order in which they first appear.
    pub levels: Vec<String>,
    /// Each member's level.
    pub codes: Vec<Option<usize>>,
}

impl Factor {
    pub(super) fn new<'k>(field: &'static str, keys: impl Iterator<Item = Option<Cow<'k, str>>>) -> Option<Self> {
        let (mut levels, mut codes, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for key in keys {
            codes.push(key.filter(|key| key.chars().count() <= LONGEST_LEVEL).map(|key| {
                *known.entry(key).or_insert_with_key(|key| {
                    levels.push(key.to_string());
                    levels.len() - 1
                })
            }));
            if levels.len() > MOST_LEVELS {
                return None;
            }
        }
        (!levels.is_empty()).then_some(Self { field, levels, codes })
    }

    /// Whether the members of each level all have one value, which is not the same for every level.
    pub(super) fn determines<T: Copy + PartialEq>(&self, values: &[Option<T>]) -> bool {
        let mut firsts = vec![None; self.levels.len()];
        let mut pairs = self.codes.iter().zip(values).filter_map(|(code, value)| code.zip(*value));
        pairs.all(|(code, value)| *firsts[code].get_or_insert(value) == value) && varies(&firsts)
    }
}

pub(super) fn varies<T: PartialEq>(values: &[Option<T>]) -> bool {
    let mut present = values.iter().flatten();
    present.next().is_some_and(|first| present.any(|value| value != first))
}
