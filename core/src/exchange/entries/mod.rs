//! A table as the items or the enemies of a budget.

mod guess;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::table::{ColumnKind, Row, Table};
use crate::budget::{Budget, Entry, Ledger, Side};
use crate::editor::Edit;
use crate::param::{Json, Key, Path, choices, intern, json_number};

choices! {
    enum Use {
        Id = "id",
        Name = "name",
        Stat = "stat",
        Field = "field",
    }
}

choices! {
    enum Mode {
        NewBudget = "new_budget",
        /// The side starts afresh, and the rest of the budget stays.
        NewSide = "new_side",
        /// A row changes the entry with its id, or else its name. Other rows are added.
        Merge = "merge",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub side: Side,
    pub mode: Mode,
    /// One for each of the table's columns.
    pub uses: Vec<Option<Use>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub edit: Edit,
    pub added: usize,
    pub changed: usize,
    /// The line and column of each stat that is no number. It comes in as text, for the checks to list.
    pub faults: Vec<(usize, usize)>,
}

/// A column that comes in, under a name that no other has.
struct Source {
    index: usize,
    role: Use,
    name: String,
}

impl Source {
    fn map(&self) -> Option<&'static str> {
        match self.role {
            Use::Stat => Some("stats"),
            Use::Field => Some("fields"),
            Use::Id | Use::Name => None,
        }
    }

    fn value(&self, table: &Table, row: &Row) -> Json {
        let (column, cell) = (&table.columns[self.index], row.cells[self.index].as_str());
        let is_numeric = self.role == Use::Stat || self.role == Use::Field && column.kind == ColumnKind::Number;
        match column.number(cell) {
            Ok(number) if is_numeric => number.map_or(Json::Null, json_number),
            _ if cell.is_empty() => Json::Null,
            _ => cell.into(),
        }
    }
}

fn sources(table: &Table, uses: &[Option<Use>], ledger: Option<&Ledger>) -> Vec<Source> {
    let mut names = Names::default();
    let used = table
        .columns
        .iter()
        .zip(uses)
        .enumerate()
        .filter_map(|(index, (column, role))| Some((index, column, (*role)?)));
    let source = |(index, column, role): (usize, &super::table::Column, Use)| {
        let header = column.name.clone().unwrap_or_else(|| format!("column {}", index + 1));
        let known = ledger.and_then(|ledger| guess::known(ledger, &header)).map(|(_, id)| id.to_owned());
        Source { index, role, name: names.claim(&known.unwrap_or(header)) }
    };
    used.map(source).collect()
}

/// Tells repeats apart by a number.
#[derive(Default)]
struct Names {
    taken: BTreeSet<String>,
    repeats: BTreeMap<String, u32>,
}

impl Names {
    fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let count = self.repeats.entry(wanted.into()).or_insert(1);
            *count += 1;
            name = format!("{wanted}_{count}");
        }
        name
    }
}

pub fn propose(table: &Table, choices: &Choices, budget: Option<&Budget>) -> Proposal {
    let (side, mode) = (choices.side, if budget.is_some() { choices.mode } else { Mode::NewBudget });
    let ledger = budget.filter(|_| mode == Mode::Merge).map(|budget| budget.side(side));
    let sources = sources(table, &choices.uses, ledger);
    let text = |row: &'_ Row, role| {
        sources
            .iter()
            .find(|source| source.role == role)
            .map(|source| row.cells[source.index].clone())
            .unwrap_or_default()
    };

    let present = || ledger.into_iter().flat_map(|ledger| ledger.entries.keyed().rev());
    let has_ids = sources.iter().any(|source| source.role == Use::Id);
    let mut unmatched: BTreeMap<&str, Vec<(Key, &Entry)>> = BTreeMap::new();
    for (key, entry) in present() {
        unmatched.entry(if has_ids { &entry.id } else { entry.title() }).or_default().push((key, entry));
    }
    let mut ids = Names { taken: present().map(|(_, entry)| entry.id.clone()).collect(), ..Names::default() };

    let (mut added, mut changes, mut changed, mut faults) = (Vec::new(), Vec::new(), 0, Vec::new());
    for row in &table.rows {
        let (id, name) = (text(row, Use::Id), text(row, Use::Name));
        let cells: Vec<_> =
            sources.iter().filter_map(|source| Some((source, source.map()?, source.value(table, row)))).collect();
        let unreadable = cells.iter().filter(|(source, _, value)| source.role == Use::Stat && value.is_string());
        faults.extend(unreadable.map(|(source, ..)| (row.line, source.index)));

        if let Some((key, entry)) =
            unmatched.get_mut(if has_ids { id.as_str() } else { name.as_str() }).and_then(Vec::pop)
        {
            let (path, before) = (side.entries().row(key), changes.len());
            for (source, map, value) in cells {
                let own = if source.role == Use::Stat { &entry.stats } else { &entry.fields };
                if own.get(&source.name).map_or(Json::Null, |own| own.to_json()) != value {
                    changes.push(Edit::Set(path.field(map).field(intern(&source.name)), value));
                }
            }
            changes.extend(
                (!name.is_empty() && name != entry.title()).then(|| Edit::Set(path.field("name"), name.into())),
            );
            changed += usize::from(changes.len() > before);
            continue;
        }

        let made = if name.is_empty() { format!("row_{}", row.line) } else { name.to_lowercase().replace(' ', "_") };
        let mut entry = json!({"id": ids.claim(if id.is_empty() { &made } else { &id }), "name": name});
        for (source, map, value) in cells.into_iter().filter(|(.., value)| !value.is_null()) {
            entry[map][&source.name] = value;
        }
        added.push(entry);
    }

    let count = added.len();
    let edit = match ledger {
        Some(ledger) => merge(side, ledger, &sources, added, changes),
        None if mode == Mode::NewSide => Edit::Set(side.path(), fresh(table, &sources, added)),
        None => Edit::Set(Path::of("budget"), Json::from_iter([(side.name(), fresh(table, &sources, added))])),
    };
    Proposal { edit, added: count, changed, faults }
}

fn fresh(table: &Table, sources: &[Source], entries: Vec<Json>) -> Json {
    let columns = |role| {
        sources.iter().filter(|source| source.role == role).map(|source| json!({"id": source.name})).collect::<Json>()
    };
    let mut ledger = json!({"stats": columns(Use::Stat), "fields": columns(Use::Field)});
    for (setting, source) in guess::settings(table, sources) {
        ledger[setting] = source.name.as_str().into();
    }
    ledger["entries"] = entries.into();
    ledger
}

fn merge(side: Side, ledger: &Ledger, sources: &[Source], added: Vec<Json>, changes: Vec<Edit>) -> Edit {
    let append = |list, row| Edit::Insert { list: side.path().field(list), index: usize::MAX, row };
    let is_new = |source: &&Source| guess::known(ledger, &source.name).is_none_or(|(role, _)| role != source.role);
    let columns =
        sources.iter().filter(is_new).filter_map(|source| Some(append(source.map()?, json!({"id": source.name}))));
    Edit::Batch(columns.chain(changes).chain(added.into_iter().map(|row| append("entries", row))).collect())
}
