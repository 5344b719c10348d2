//! The cells of a row as the values of an entry.

use serde_json::json;

use super::{FIELD, ID, NAME, STAT, guess};
use crate::budget::{Entry, Ledger, Side};
use crate::exchange::import::{Cause, Names, Summary, Task, cut};
use crate::exchange::table::{ColumnKind, Row};
use crate::param::{Json, Param, check_text, intern, json_number};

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

pub(super) struct Reading<'a> {
    pub task: Task<'a>,
    pub side: Side,
    pub sources: Vec<Source>,
    /// A field that has no column, and the column of the ids or names that say it.
    pub named_rung: Option<(&'static str, usize)>,
    amount: Option<&'static Param>,
}

impl<'a> Reading<'a> {
    /// A header that names one of the ledger's columns means that one.
    pub(super) fn new(task: Task<'a>, side: Side, ledger: Option<&Ledger>) -> Self {
        let mut names = Names::default();
        let sources = (0..task.table.columns.len()).filter_map(|index| {
            let role = task.plan.used(index).filter(|role| [STAT, FIELD].contains(role))?;
            let header = task.table.name_of(index);
            let linked = task.update.and_then(|update| update.names.get(index)?.as_deref());
            let known = linked.or_else(|| Some(guess::known(ledger?, &header)?.1));
            Some(Source { index, is_stat: role == STAT, name: intern(&names.claim(known.unwrap_or(cut(&header)))) })
        });
        let amount = task.plan.destination.row().field(Entry::stats).and_then(Param::value);
        Self { task, side, sources: sources.collect(), named_rung: guess::named_rung(task.table, task.plan), amount }
    }

    /// The names of its stats, or of its fields.
    pub(super) fn names(&self, map: &str) -> impl Iterator<Item = &'static str> {
        let sources = self.sources.iter().filter(move |source| source.map() == map).map(|source| source.name);
        sources.chain(self.named_rung.filter(|_| map == Entry::fields).map(|(word, _)| word))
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
        let long = [ID, NAME].into_iter().filter_map(|name| self.task.plan.column_of(name));
        let long = long.filter_map(|column| Some((column, Cause::Refused(check_text(&row.cells[column]).err()?))));
        let stats = self.sources.iter().filter(|source| source.is_stat);
        for (column, cause) in long.chain(stats.filter_map(|own| Some((own.index, self.number(own, row)?.err()?)))) {
            summary.faults.report(row, column, cause);
        }
    }

    /// The stored form of a new entry.
    pub(super) fn entry(&self, row: &Row, id: &str) -> Json {
        let mut entry = json!({"id": id, "name": self.task.plan.text(row, NAME)});
        for (source, value) in self.sources.iter().map(|source| (source, self.value(source, row))) {
            if !value.is_null() {
                entry[source.map()][source.name] = value;
            }
        }
        if let Some((word, number)) = self.named_rung.and_then(|(_, column)| guess::rung_in(row.cell(column))) {
            entry[Entry::fields][word] = number.into();
        }
        entry
    }
}
