//! Rows that change the entries with their ids, or else their names. A blank cell clears a value.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::json;

use super::rows::Reading;
use super::{ID, NAME};
use crate::budget::{Entry, Ledger};
use crate::editor::Edit;
use crate::exchange::import::{ImportRefusal, Names, Origin, Summary, Take, Taken};
use crate::exchange::table::Row;
use crate::param::{Json, Key, Path, Scalar};

pub(super) fn merge(reading: &Reading, ledger: &Ledger) -> Result<Taken, ImportRefusal> {
    let (task, side, mut summary) = (reading.task, reading.side, Summary::default());
    let append = |list, row| Edit::Insert { list: side.path().field(list), index: usize::MAX, row };
    let new_columns = reading.sources.iter().filter(|source| match source.is_stat {
        true => ledger.stats.iter().all(|stat| stat.id != source.name),
        false => ledger.fields.iter().all(|field| field.id != source.name),
    });
    let mut edits: Vec<_> = new_columns.map(|source| append(source.map(), json!({"id": source.name}))).collect();

    let places: BTreeMap<Key, (usize, &Entry)> =
        ledger.entries.keyed().enumerate().map(|(index, (key, entry))| (key, (index, entry))).collect();
    let matched = if task.update.is_none() { matches(reading, ledger) } else { Vec::new() };
    let mut ids = Names::besides(ledger.entries.iter().map(|entry| entry.id.clone()));
    let mut origins = Vec::new();
    for (position, row) in task.table.rows.iter().enumerate() {
        let (key, columns) = match task.update.map(|update| update.rows.get(&row.line)) {
            None => (matched[position], None),
            Some(None) => continue,
            Some(Some(Take::New)) => (None, None),
            Some(Some(Take::Cells(key, columns))) => (Some(*key), Some(columns.as_slice())),
        };
        reading.report(row, &mut summary);
        if let Some((key, &(index, entry))) = key.and_then(|key| places.get_key_value(&key)) {
            let changes = changes(reading, row, columns, entry, &side.entries().row(*key));
            summary.changed += usize::from(!changes.is_empty());
            edits.extend(changes);
            origins.push(Origin::new(row.line, index));
        } else {
            edits.push(append("entries", reading.entry(row, &mut ids, &mut summary)));
            origins.push(Origin::new(row.line, ledger.entries.len() + summary.added));
            summary.added += 1;
        }
    }
    task.taken(Edit::Batch(edits), origins, summary)
}

/// The entry that each row is, if any. Repeated ids are told apart as they were when the table first came.
fn matches(reading: &Reading, ledger: &Ledger) -> Vec<Option<Key>> {
    let (mut by_id, mut by_title) = (BTreeMap::new(), BTreeMap::<&str, VecDeque<Key>>::new());
    for (key, entry) in ledger.entries.keyed() {
        by_id.entry(entry.id.as_str()).or_insert(key);
        by_title.entry(entry.title()).or_default().push_back(key);
    }
    let (plan, rows, mut ids) = (reading.task.plan, &reading.task.table.rows, Names::default());
    let goes_by_name = |row| plan.text(row, ID).is_empty() && !plan.text(row, NAME).is_empty();
    let by_id = |row| by_id.get(ids.claim(&plan.wanted_id(row)).as_str()).copied().filter(|_| !goes_by_name(row));
    let mut keys: Vec<_> = rows.iter().map(by_id).collect();

    let taken: BTreeSet<Key> = keys.iter().flatten().copied().collect();
    for (key, row) in keys.iter_mut().zip(rows).filter(|(_, row)| goes_by_name(row)) {
        let namesakes = by_title.get_mut(plan.text(row, NAME));
        *key = namesakes.and_then(|own| std::iter::from_fn(|| own.pop_front()).find(|key| !taken.contains(key)));
    }
    keys
}

/// With no `columns`, all count but the id's, and a blank name changes nothing.
fn changes(reading: &Reading, row: &Row, columns: Option<&[usize]>, entry: &Entry, path: &Path) -> Vec<Edit> {
    let is_listed = |column: Option<usize>| columns.zip(column).is_some_and(|(all, column)| all.contains(&column));
    let (plan, mut edits) = (reading.task.plan, Vec::new());
    for (map, own) in [("stats", &entry.stats), ("fields", &entry.fields)] {
        let sources = reading.sources.iter().filter(|source| source.map() == map);
        let values = sources
            .filter(|source| columns.is_none() || is_listed(Some(source.index)))
            .map(|source| (source.name, reading.value(source, row)))
            .filter(|(name, value)| own.get(name).map_or(Json::Null, Scalar::to_json) != *value);

        let mut changed = None;
        for (name, value) in values {
            let changed = changed.get_or_insert_with(|| own.clone());
            if value.is_null() { changed.remove(name) } else { changed.insert(name, Scalar::from_json(&value)) }
        }
        edits.extend(changed.map(|changed| Edit::Set(path.field(map), changed.to_json())));
    }

    let (id, name) = (plan.text(row, ID), plan.text(row, NAME));
    if is_listed(plan.column_of(NAME)) || columns.is_none() && !name.is_empty() && name != entry.title() {
        edits.push(Edit::Set(path.field(Entry::name), name.into()));
    }
    if is_listed(plan.column_of(ID)) && !id.is_empty() {
        edits.push(Edit::Set(path.field(Entry::id), id.into()));
    }
    edits
}
