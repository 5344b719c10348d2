//! The record of changes to entries' stats.

use std::cell::OnceCell;

use super::compare::Judge;
use super::document::amount;
use super::{Budget, Change, Comparison, Entry, Line, Lineage, MOST_ENTRIES, Side};
use crate::param::{Key, Map, Node, Number, Rows, Scalar};
use crate::problem::{Code, Gauge};

impl Budget {
    /// A line for each entry whose own stats differ from those that it had `before`. Entries that were added or removed
    /// have none.
    pub(crate) fn changes_since(&self, before: &Self, reason: &str) -> Vec<Change> {
        let mut lines = Vec::new();
        for &side in Side::ALL {
            let rows = self.side(side).entries.differences(&before.side(side).entries);
            let mut versions = None;
            for (key, old, new) in rows.filter_map(|row| Some((row.key, row.before?, row.after?))) {
                let names = changed_names(&old.stats, &new.stats);
                if names.is_empty() {
                    continue;
                }
                let [was, is] = versions.get_or_insert_with(|| [before, self].map(|budget| Version::new(budget, side)));
                lines.push(Change {
                    side,
                    entry: new.id.clone(),
                    before: was.values(old, &names),
                    after: is.values(new, &names),
                    ratio_before: was.ratio(key, old),
                    ratio_after: is.ratio(key, new),
                    reason: reason.into(),
                    ..Change::blank()
                });
            }
        }
        lines
    }

    /// An entry that is meant to be off its curve, with no ratio to say how far, was meant as it stood `before` its
    /// stats changed.
    pub(crate) fn pin_marks(&mut self, before: &Self) {
        let is_open = |entry: &Entry, code: Code| {
            entry.marks().reason(code.name()).is_some() && entry.acknowledged_at.get(code.name()).is_none()
        };
        for &side in Side::ALL {
            let (was, mut pins) = (OnceCell::new(), Vec::new());
            let rows = self.side(side).entries.differences(&before.side(side).entries);
            for (key, old, new) in rows.filter_map(|row| Some((row.key, row.before?, row.after?))) {
                let codes = [Code::OverBudget, Code::UnderBudget].into_iter();
                for code in codes.filter(|code| is_open(old, *code) && is_open(new, *code) && old.stats != new.stats) {
                    let ratio = was.get_or_init(|| Version::new(before, side)).ratio(key, old);
                    pins.extend(ratio.map(|ratio| (key, code, Gauge::of_ratio(code, ratio).stored())));
                }
            }

            let entries = if side == Side::Items { &mut self.items.entries } else { &mut self.enemies.entries };
            for (key, code, ratio) in pins {
                if let Some(entry) = entries.position(key).and_then(|index| entries.get_mut(index)) {
                    entry.acknowledged_at.insert(code.name(), Scalar::Number(ratio));
                }
            }
        }
    }

    /// A full log loses its oldest lines.
    pub(crate) fn append_to_log(&mut self, lines: Vec<Change>) {
        for line in lines {
            if self.log.len() >= MOST_ENTRIES {
                self.log.remove(0);
            }
            self.log.insert(usize::MAX, line);
        }
    }
}

fn changed_names(old: &Map, new: &Map) -> Vec<&'static str> {
    let changed = old.iter().filter(|(name, value)| new.get(name) != Some(value));
    changed.chain(new.iter().filter(|(name, _)| old.get(name).is_none())).map(|(name, _)| name).collect()
}

/// One side, before or after a step.
struct Version<'a> {
    budget: &'a Budget,
    side: Side,
    judge: Judge<'a>,
    lineage: Lineage<'a>,
    /// Only a median needs it.
    whole: OnceCell<Comparison>,
    /// What a line's numbers must keep to, for the file to reopen.
    limits: Option<Number>,
}

impl<'a> Version<'a> {
    fn new(budget: &'a Budget, side: Side) -> Self {
        let (judge, lineage) = (Judge::new(budget, side), Lineage::new(&budget.side(side).entries));
        Self { budget, side, judge, lineage, whole: OnceCell::new(), limits: amount(0.0).number().copied() }
    }

    fn storable(&self, value: f64) -> Option<f64> {
        self.limits?.check(value).ok()
    }

    /// A stat that the entry does not state has the value that it inherits.
    fn values(&self, entry: &Entry, names: &[&'static str]) -> Map {
        let resolved = self.lineage.resolve(entry);
        let stats = &resolved.as_deref().unwrap_or(entry).stats;
        let value = |name: &'static str| match stats.get(name)? {
            Scalar::Number(value) => Some((name, Scalar::Number(self.storable(*value)?))),
            other => Some((name, other.clone())),
        };
        Map::of_distinct(names.iter().copied().filter_map(value).collect())
    }

    fn ratio(&self, key: Key, entry: &Entry) -> Option<f64> {
        let mut row = self.judge.row(key, entry, &self.lineage);
        if row.is_compared() && matches!(self.judge.line, Some(Line::Median)) {
            let whole = self.whole.get_or_init(|| Comparison::new(self.budget, self.side));
            row = *whole.rows.get(self.budget.side(self.side).entries.position(key)?)?;
        }
        self.storable(row.ratio()?)
    }
}
