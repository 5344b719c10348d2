//! Entries that are another entry at a different level.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::Entry;
use super::compare::number_in;
use crate::math::tidy;
use crate::param::{List, Scalar};

/// A chain of bases that is longer than this counts as a cycle.
const LONGEST_CHAIN: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseProblem {
    Missing,
    Cycle,
}

/// Finds the entries of a list by id, and gives them what they inherit.
pub struct Lineage<'a> {
    entries: &'a List<Entry>,
    by_id: OnceCell<BTreeMap<&'a str, &'a Entry>>,
}

impl<'a> Lineage<'a> {
    pub fn new(entries: &'a List<Entry>) -> Self {
        Self { entries, by_id: OnceCell::new() }
    }

    /// The first entry with this id, as it is stored.
    pub fn find(&self, id: &str) -> Option<&'a Entry> {
        let index = || self.entries.iter().rev().map(|entry| (entry.id.as_str(), entry));
        let by_id = self.by_id.get_or_init(|| {
            index().fold(BTreeMap::new(), |mut all, (id, entry)| {
                all.insert(id, entry);
                all
            })
        });
        by_id.get(id).copied()
    }

    /// The entry with its base's fields, and the base's stats grown to its own level. What it has of its own wins.
    pub fn resolve<'e>(&self, entry: &'e Entry) -> Result<Cow<'e, Entry>, BaseProblem> {
        self.resolve_within(entry, LONGEST_CHAIN)
    }

    fn resolve_within<'e>(&self, entry: &'e Entry, room: usize) -> Result<Cow<'e, Entry>, BaseProblem> {
        if entry.level_of.is_empty() {
            return Ok(Cow::Borrowed(entry));
        }
        let room = room.checked_sub(1).ok_or(BaseProblem::Cycle)?;
        let base = self.resolve_within(self.find(&entry.level_of).ok_or(BaseProblem::Missing)?, room)?;
        Ok(Cow::Owned(heir(&base, entry)))
    }
}

fn heir(base: &Entry, own: &Entry) -> Entry {
    let level = |entry: &Entry| entry.column("level").and_then(number_in);
    let from = level(base).unwrap_or(1.0);
    let levels = level(own).unwrap_or(from) - from;

    let (mut fields, mut stats, mut growth) = (base.fields.clone(), base.stats.clone(), base.growth.clone());
    for (name, per_level) in base.growth.iter().filter_map(|(name, value)| Some((name, value.number()?))) {
        if let Some(start) = base.stats.get(name).map_or(Some(0.0), Scalar::number) {
            let grown = start + per_level * levels;
            stats.insert(name, Scalar::Number(if grown.fract() == 0.0 { grown } else { tidy(grown) }));
        }
    }
    for (inherited, own) in [(&mut fields, &own.fields), (&mut stats, &own.stats), (&mut growth, &own.growth)] {
        own.iter().for_each(|(name, value)| inherited.insert(name, value.clone()));
    }

    let provenance = if own.provenance.kind.is_empty() { &base.provenance } else { &own.provenance }.clone();
    Entry { fields, stats, growth, provenance, unique_effect: own.unique_effect || base.unique_effect, ..own.clone() }
}
