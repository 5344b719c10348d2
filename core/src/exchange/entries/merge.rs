//! Rows that change the entries with their ids, or else their names.

use std::collections::BTreeMap;

use serde_json::json;

use super::rows::Reading;
use super::{ID, NAME, guess};
use crate::budget::{Entry, Ledger};
use crate::editor::Edit;
use crate::exchange::import::{ImportRefusal, Origin, Place, Summary, Taken};
use crate::exchange::table::Row;
use crate::param::{Json, Key, Path, Scalar};

pub(super) fn merge(reading: &Reading, ledger: &Ledger) -> Result<Taken, ImportRefusal> {
    let (task, side, mut summary) = (reading.task, reading.side, Summary::default());
    let append = |list, row| Edit::Insert { list: side.path().field(list), index: usize::MAX, row };
    let is_new = |name: &str| ledger.fields.iter().all(|field| field.id != name);
    let stats = reading.names("stats").filter(|name| ledger.stats.iter().all(|stat| stat.id != *name));
    let fields = reading.names("fields").filter(|name| is_new(name));
    let new_columns = stats.map(|name| ("stats", name)).chain(fields.map(|name| ("fields", name)));
    let mut edits: Vec<_> = new_columns.map(|(list, name)| append(list, json!({"id": name}))).collect();
    let unset =
        [("rung", &ledger.rung), ("group", &ledger.group), ("price", &ledger.price), ("effect", &ledger.effect)];
    for (setting, name) in guess::settings(reading).filter(|(_, name)| is_new(name) && ledger.curve.is_none()) {
        let is_unset = unset.iter().any(|(own, value)| *own == setting && value.is_empty());
        edits.extend(is_unset.then(|| Edit::Set(side.path().field(setting), name.into())));
    }

    let places: BTreeMap<Key, (usize, &Entry)> =
        ledger.entries.keyed().enumerate().map(|(index, (key, entry))| (key, (index, entry))).collect();
    let mut origins = Vec::new();
    for (row, place) in task.places(task.project.at(&side.entries()), &mut summary) {
        reading.report(row, &mut summary);
        match place {
            Place::Cells(key, columns) => {
                let Some(&(index, entry)) = places.get(&key) else { continue };
                let changes = changes(reading, row, &columns, entry, &side.entries().row(key));
                summary.changed += usize::from(!changes.is_empty());
                edits.extend(changes);
                origins.push(Origin::new(row.line, index));
            }
            Place::New(id) => {
                edits.push(append("entries", reading.entry(row, &id)));
                origins.push(Origin::new(row.line, ledger.entries.len() + summary.added));
                summary.added += 1;
            }
        }
    }
    task.taken(Edit::Batch(edits), origins, summary)
}

fn changes(reading: &Reading, row: &Row, columns: &[usize], entry: &Entry, path: &Path) -> Vec<Edit> {
    let is_listed = |column: Option<usize>| column.is_some_and(|column| columns.contains(&column));
    let (plan, mut edits) = (reading.task.plan, Vec::new());
    for (map, own) in [("stats", &entry.stats), ("fields", &entry.fields)] {
        let sources = reading.sources.iter().filter(|source| source.map() == map);
        let values = sources
            .filter(|source| is_listed(Some(source.index)))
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
    if is_listed(plan.column_of(NAME)) && name != entry.title() {
        edits.push(Edit::Set(path.field(Entry::name), name.into()));
    }
    if is_listed(plan.column_of(ID)) && !id.is_empty() {
        edits.push(Edit::Set(path.field(Entry::id), id.into()));
    }
    edits
}
