//! The mapped cells of each row, read and checked against their declarations.

use std::collections::BTreeMap;

use super::windows::UNTIL_THE_END;
use super::{Cause, Choices, Fault, most_rows, words};
use crate::exchange::table::{Column, Row, Table};
use crate::math::tidy;
use crate::param::{Node, Number, Param, Unit};

/// What one row says about an enemy. Every value in it is one that its field accepts.
#[derive(Default)]
pub(super) struct Entry {
    /// Empty where the row has none, as is `name`.
    pub(super) id: String,
    pub(super) name: String,
    pub(super) numbers: BTreeMap<&'static str, f64>,
    /// The fields whose cell is filled but was left out.
    pub(super) faulty: Vec<&'static str>,
    /// Whether a cell that is mapped to nothing, such as a tier, says so.
    pub(super) is_called_boss: bool,
    pub(super) boss: Option<Boss>,
}

/// What shows that a row is a boss.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Boss {
    NoWindow,
    At(f64),
}

impl Entry {
    pub(super) fn number(&self, field: &str) -> Option<f64> {
        self.numbers.get(field).copied()
    }

    pub(super) fn is_blank(&self, field: &str) -> bool {
        !self.numbers.contains_key(field) && !self.faulty.contains(&field)
    }

    fn take(&mut self, source: &Source, cell: &str) -> Result<(), Cause> {
        let Some(number) = source.field.number() else {
            let text = if source.field.name == "id" { &mut self.id } else { &mut self.name };
            return text.assign(source.field, &cell.into()).map_err(|refusal| Cause::Refused(refusal.reason));
        };
        self.numbers.extend(source.number(number, cell)?.map(|value| (source.field.name, value)));
        Ok(())
    }
}

/// A mapped column.
struct Source<'a> {
    index: usize,
    column: &'a Column,
    field: &'static Param,
    /// What a bare number is multiplied by.
    scale: f64,
    minus_one_is_end: bool,
}

impl Source<'_> {
    fn number(&self, declared: &Number, cell: &str) -> Result<Option<f64>, Cause> {
        let Some(value) = self.column.number(cell).map_err(|_| Cause::NotANumber)? else { return Ok(None) };

        // `2:30` and `90s` are in seconds already, whatever the header says.
        let has_unit = cell.contains([':', '：']) || cell.ends_with(char::is_alphabetic);
        let is_scaled = self.scale != 1.0 && !has_unit && !(self.minus_one_is_end && value == UNTIL_THE_END);
        declared.check(if is_scaled { tidy(value * self.scale) } else { value }).map(Some).map_err(Cause::Refused)
    }
}

/// Reads no more rows than a roster can have. Times are in seconds, on the table's own clock.
pub(super) fn read(table: &Table, choices: &Choices) -> (Vec<Entry>, Vec<Fault>) {
    let source = |(index, field): (usize, &'static Param)| {
        let column = &table.columns[index];
        let is_time = field.number().is_some_and(|number| matches!(number.unit, Unit::Time | Unit::Seconds));
        let scale = if is_time { words::seconds_per_unit(table, column) } else { 1.0 };
        Source { index, column, field, scale, minus_one_is_end: choices.minus_one_is_end }
    };
    let sources: Vec<Source> = choices.mapped(table).map(source).collect();
    let is_unmapped = |column: &usize| sources.iter().all(|source| source.index != *column);
    let unmapped: Vec<usize> = (0..table.columns.len()).filter(is_unmapped).collect();

    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for row in table.rows.iter().take(most_rows()) {
        let is_called_boss = unmapped.iter().any(|column| says_boss(cell(row, *column)));
        let mut entry = Entry { is_called_boss, ..Entry::default() };
        for source in &sources {
            let text = cell(row, source.index);
            if let Err(cause) = entry.take(source, text) {
                entry.faulty.push(source.field.name);
                faults.push(Fault { line: row.line, column: source.index, text: text.to_owned(), cause });
            }
        }
        entries.push(entry);
    }
    (entries, faults)
}

/// The numbers in the window columns, before any unit from a header is applied.
pub(super) fn written_times(table: &Table, choices: &Choices) -> impl Iterator<Item = f64> {
    choices.window_columns(table).flat_map(move |index| {
        let rows = table.rows.iter().take(most_rows());
        rows.filter_map(move |row| table.columns[index].number(cell(row, index)).ok()?)
    })
}

fn says_boss(cell: &str) -> bool {
    ["boss", "보스"].iter().any(|word| cell.trim().eq_ignore_ascii_case(word))
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}
