//! A side's entries as the cells of their table.

use serde::{Deserialize, Serialize};

use super::{FIELD, ID, NAME, STAT};
use crate::budget::{Entry, Ledger, Side};
use crate::exchange::import::{Plan, Term};
use crate::exchange::link::{Extra, RowPart, Writer, scalar_value, value_of};
use crate::exchange::table::{Row, Value};
use crate::param::{Cursor, Key, Param, intern};

/// The fields of an entry that no column can hold.
const OWN_FIELDS: [&str; 8] =
    ["unique_effect", "template", "level_of", "growth", "status", "provenance", "acknowledged", "acknowledged_at"];

/// The stat or the field that a column became.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Named {
    name: String,
    is_stat: bool,
    key: Key,
}

fn declared(ledger: &Ledger) -> impl Iterator<Item = (bool, Key, &str)> + Clone {
    let stats = ledger.stats.keyed().map(|(key, stat)| (true, key, &*stat.id));
    stats.chain(ledger.fields.keyed().map(|(key, field)| (false, key, &*field.id)))
}

impl Named {
    /// `role` is the column's use.
    pub(crate) fn new(ledger: &Ledger, name: &str, role: &str) -> Option<Self> {
        let namesakes = declared(ledger).filter(|(.., id)| *id == name);
        let (is_stat, key, _) = namesakes.min_by_key(|(is_stat, ..)| *is_stat != (role == STAT))?;
        Some(Self { name: name.into(), is_stat, key })
    }

    /// What it is now that it may have been renamed, or turned from a field into a stat. `None` if it is gone.
    pub(crate) fn now(&self, ledger: &Ledger) -> Option<Self> {
        Self::new(ledger, &self.name, self.role()).or_else(|| {
            let (.., id) = declared(ledger).find(|(is_stat, key, _)| (*is_stat, *key) == (self.is_stat, self.key))?;
            Some(Self { name: id.into(), ..*self })
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn role(&self) -> &'static str {
        if self.is_stat { STAT } else { FIELD }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Declared(&'static str),
    /// Whether it is a stat, and its name.
    Named(bool, &'static str),
}

pub(crate) struct EntryWriter<'a> {
    entries: Vec<(Key, &'a Entry)>,
    /// The table's columns, and then the extras.
    slots: Vec<Option<Slot>>,
    extras: Vec<Extra>,
    adrift: Vec<usize>,
    row: &'static Param,
}

impl<'a> EntryWriter<'a> {
    pub(crate) fn new(ledger: &'a Ledger, side: Side, plan: &Plan, names: &[Option<Named>]) -> Self {
        let now: Vec<_> = (0..plan.columns.len()).map(|column| names.get(column)?.as_ref()?.now(ledger)).collect();
        let slot = |(column, named): (usize, &Option<Named>)| match plan.used(column)? {
            ID => Some(Slot::Declared(ID)),
            NAME => Some(Slot::Declared(NAME)),
            _ => named.as_ref().map(|named| Slot::Named(named.is_stat, intern(&named.name))),
        };
        let is_adrift = |column: &usize| {
            let before = names.get(*column).and_then(Option::as_ref);
            before.is_some_and(|before| now[*column].as_ref().is_none_or(|now| now.name != before.name))
        };
        let mut book = Self {
            entries: ledger.entries.keyed().collect(),
            slots: now.iter().enumerate().map(slot).collect(),
            extras: Vec::new(),
            adrift: (0..now.len()).filter(is_adrift).collect(),
            row: plan.destination.row(),
        };

        for field in [ID, NAME].into_iter().chain(OWN_FIELDS) {
            let extra = Extra::declared(&side.entries(), field);
            book.add(
                Slot::Declared(field),
                if OWN_FIELDS.contains(&field) { extra } else { extra.headed(field, field) },
            );
        }
        for (is_stat, key, id) in declared(ledger) {
            let role = if is_stat { STAT } else { FIELD };
            let extra = Extra::new(format!("{role} {}", key.0), vec![Term::Text(id.into())]);
            book.add(Slot::Named(is_stat, intern(id)), extra.headed(id, role));
        }
        book
    }

    fn add(&mut self, slot: Slot, extra: Extra) {
        if !self.slots.contains(&Some(slot)) {
            self.slots.push(Some(slot));
            self.extras.push(extra);
        }
    }
}

impl Writer for EntryWriter<'_> {
    fn parts(&self) -> Vec<RowPart> {
        self.entries.iter().map(|(key, _)| RowPart::of(*key)).collect()
    }

    fn title(&self, part: usize) -> String {
        self.entries[part].1.title().into()
    }

    fn extras(&self) -> &[Extra] {
        &self.extras
    }

    fn adrift(&self) -> Vec<usize> {
        self.adrift.clone()
    }

    fn cells(&self, part: usize, _: Option<&Row>) -> Vec<Option<Value>> {
        let entry = self.entries[part].1;
        let value = |slot: &Option<Slot>| match (*slot)? {
            Slot::Declared(field) => Cursor::new(self.row, entry).field(field).map(value_of),
            Slot::Named(is_stat, name) => {
                Some(scalar_value(if is_stat { &entry.stats } else { &entry.fields }.get(name)))
            }
        };
        self.slots.iter().map(value).collect()
    }
}
