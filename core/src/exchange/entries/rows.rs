//! The cells of a row as the values of an entry.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::{FIELD, ID, NAME, STAT, guess};
use crate::budget::{Entry, Ledger, Side};
use crate::exchange::import::{Cause, CellProblem, Summary, Task};
use crate::exchange::table::{ColumnKind, Row};
use crate::param::{Json, Param, check_text, intern, json_number};

/// A header, or an id that is made from a name, is cut to this many characters.
const LONGEST: usize = 150;

/// A column of stats or fields, under a name that no other has.
pub(super) struct Source {
    pub index: usize,
    pub is_stat: bool,
    pub name: &'static str,
}

impl Source {
    /// The entry's map that it goes to, and the ledger's list that declares it.
    pub(super) fn map(&self) -> &'static str {
        if self.is_stat { "stats" } else { "fields" }
    }
}

/// Tells repeats apart by a number.
#[derive(Default)]
pub(crate) struct Names {
    taken: BTreeSet<String>,
    repeats: BTreeMap<String, u32>,
}

impl Names {
    pub(crate) fn besides(taken: impl Iterator<Item = String>) -> Self {
        Self { taken: taken.collect(), repeats: BTreeMap::new() }
    }

    pub(crate) fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let count = self.repeats.entry(wanted.into()).or_insert(1);
            *count += 1;
            name = format!("{}_{count}", cut(wanted));
        }
        name
    }
}

pub(crate) fn cut(text: &str) -> &str {
    text.char_indices().nth(LONGEST).map_or(text, |(end, _)| &text[..end])
}

pub(super) struct Reading<'a> {
    pub task: Task<'a>,
    pub side: Side,
    pub sources: Vec<Source>,
    /// The columns of ids and of names.
    pub id: Option<usize>,
    pub name: Option<usize>,
    amount: Option<&'static Param>,
}

impl<'a> Reading<'a> {
    /// A header that names one of the ledger's columns means that one.
    pub(super) fn new(task: Task<'a>, side: Side, ledger: Option<&Ledger>) -> Self {
        let mut names = Names::default();
        let sources = task.table.columns.iter().enumerate().filter_map(|(index, column)| {
            let role = task.plan.used(index).filter(|role| [STAT, FIELD].contains(role))?;
            let header = column.name.clone().unwrap_or_else(|| format!("column {}", index + 1));
            let linked = task.update.and_then(|update| update.names.get(index)?.as_deref());
            let known = linked.or_else(|| Some(guess::known(ledger?, &header)?.1));
            Some(Source { index, is_stat: role == STAT, name: intern(&names.claim(known.unwrap_or(cut(&header)))) })
        });
        let amount = task.plan.destination.row().field(Entry::stats).and_then(Param::value);
        Self {
            task,
            side,
            sources: sources.collect(),
            id: task.plan.column_of(ID),
            name: task.plan.column_of(NAME),
            amount,
        }
    }

    /// An id or a name. It is empty if there is none, or it is too long.
    pub(super) fn text<'r>(&self, row: &'r Row, column: Option<usize>) -> &'r str {
        column.map(|column| row.cells[column].as_str()).filter(|text| check_text(text).is_ok()).unwrap_or("")
    }

    /// A stat that is no number comes in as text, for the checks to list.
    pub(super) fn value(&self, source: &Source, row: &Row) -> Json {
        match (self.number(source, row), &row.cells[source.index]) {
            (Some(Ok(number)), _) => number.map_or(Json::Null, json_number),
            (_, cell) if cell.is_empty() => Json::Null,
            (_, cell) => cell.as_str().into(),
        }
    }

    /// `None` for a field of text.
    fn number(&self, source: &Source, row: &Row) -> Option<Result<Option<f64>, Cause>> {
        let column = &self.task.table.columns[source.index];
        let read = || column.number(&row.cells[source.index]).map_err(|_| Cause::NotANumber);
        let check = |value: f64| self.amount.and_then(Param::number).map_or(Ok(value), |amount| amount.check(value));
        match source.is_stat {
            true => Some(read().and_then(|value| value.map(check).transpose().map_err(Cause::Refused))),
            false => (column.kind == ColumnKind::Number).then(read),
        }
    }

    pub(super) fn report(&self, row: &Row, summary: &mut Summary) {
        let long = [self.id, self.name].into_iter().flatten();
        let long = long.filter_map(|column| Some((column, Cause::Refused(check_text(&row.cells[column]).err()?))));
        let stats = self.sources.iter().filter(|source| source.is_stat);
        for (column, cause) in long.chain(stats.filter_map(|own| Some((own.index, self.number(own, row)?.err()?)))) {
            let text = || row.cells[column].clone();
            summary.faults.push_with(|| CellProblem { line: row.line, column: Some(column), text: text(), cause });
        }
    }

    /// The row's id, or one that is made of its name or its line.
    pub(super) fn wanted_id(&self, row: &Row) -> String {
        match (self.text(row, self.id), self.text(row, self.name)) {
            ("", "") => format!("row_{}", row.line),
            ("", name) => cut(&name.to_lowercase()).replace(' ', "_"),
            (id, _) => id.into(),
        }
    }

    /// The stored form of a new entry.
    pub(super) fn entry(&self, row: &Row, ids: &mut Names, summary: &mut Summary) -> Json {
        let wanted = self.wanted_id(row);
        let id = ids.claim(&wanted);
        let mut entry = json!({"id": id, "name": self.text(row, self.name)});
        if id != wanted {
            summary.renamed.push((wanted, id));
        }
        for (source, value) in self.sources.iter().map(|source| (source, self.value(source, row))) {
            if !value.is_null() {
                entry[source.map()][source.name] = value;
            }
        }
        entry
    }
}
