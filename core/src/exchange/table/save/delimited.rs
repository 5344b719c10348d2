//! Saving delimited text, one row at a time.

use std::collections::BTreeMap;

use super::edits::Edits;
use super::field::{Wrapping, is_formula};
use super::lines::{Line, Lines};
use super::source::{Source, Splice};
use super::speller::{Spelled, Speller};
use super::{CellChange, PatchRefusal, Saved, Value};
use crate::exchange::table::{Aside, ColumnKind, Header, Table, grid};

/// How many empty fields an added row may copy from the right of the row above.
const MAX_MARGIN: usize = 256;

pub(super) fn save(source: &Source, edits: &Edits, speller: &mut Speller) -> Result<Saved, PatchRefusal> {
    let table = edits.table;
    let names_line = names_line(table);
    let last = last_line(table, names_line);
    let last_ragged = table.set_aside.iter().rfind(|aside| aside.reason == Aside::Ragged).map_or(0, |aside| aside.line);
    let mut writer = Writer { source, edits, speller, models: vec![None; edits.width], splices: Vec::new() };
    let (mut changes, mut formulas) = (Vec::new(), Vec::new());

    let mut lines = Lines::new(&source.text, table.separator, edits.width);
    while lines.advance(last) {
        if table.row(lines.number).is_some() {
            writer.learn(&lines.line);
        }
    }

    let mut lines = Lines::new(&source.text, table.separator, edits.width);
    // The line end of the last row that stays, and the last line end of all.
    let (mut kept_end, mut line_end) = (None, "\r\n");
    let (mut end, mut count) = (lines.line.end.clone(), 0);
    while lines.advance(last.max(last_ragged)) {
        let (number, line) = (lines.number, &lines.line);
        if is_ragged(table, number) {
            writer.keep_ragged(line);
        }
        if number > last {
            continue;
        }
        (end, count) = (line.end.clone(), line.count);
        line_end = source.text.get(line.end.clone()).filter(|end| !end.is_empty()).unwrap_or(line_end);
        if edits.removed.contains(&number) {
            writer.splices.push((line.start..line.end.end, String::new()));
            continue;
        }
        kept_end = Some(line.end.clone());
        if Some(number) == names_line {
            writer.names(number, line)?;
        } else if table.row(number).is_some() {
            writer.row(number, line, &mut changes, &mut formulas)?;
        }
    }

    let added = writer.added_rows(count)?;
    let (has_line_end, end) = (!end.is_empty(), end.end);
    if has_line_end {
        writer.splices.push((end..end, added.iter().flat_map(|row| [row, line_end]).collect()));
    } else {
        // The file had no final line end, and gets none.
        let lead = if kept_end.is_some() && !added.is_empty() { line_end } else { "" };
        writer.splices.extend(kept_end.map(|range| (range, String::new())));
        writer.splices.push((end..end, lead.to_owned() + &added.join(line_end)));
    }
    Ok(Saved { bytes: source.spliced(writer.splices), changes, formulas, lines: edits.lines(last) })
}

/// A header that was asked for past the end of the file names nothing.
fn names_line(table: &Table) -> Option<usize> {
    let Header::Line(line) = table.header else { return None };
    let others = table.rows.len() + table.set_aside.len();
    let is_named = table.columns.iter().any(|column| column.name.is_some());
    ((1..=others).contains(&line) || is_named).then_some(line)
}

/// The line that added rows follow: the last row of data, or else the end of the header.
fn last_line(table: &Table, names_line: Option<usize>) -> usize {
    let above = table.set_aside.iter().filter(|aside| names_line.is_none() || aside.reason == Aside::Header);
    let last = table.rows.last().map(|row| row.line);
    last.or_else(|| above.map(|aside| aside.line).chain(names_line).max()).max(names_line).unwrap_or(0)
}

fn is_ragged(table: &Table, line: usize) -> bool {
    let found = table.set_aside.binary_search_by_key(&line, |aside| aside.line);
    found.is_ok_and(|index| table.set_aside[index].reason == Aside::Ragged)
}

struct Writer<'a, 'b> {
    source: &'a Source<'a>,
    edits: &'a Edits<'a>,
    speller: &'a mut Speller<'b>,
    /// For each column, the wrapping of its last filled cell.
    models: Vec<Option<Wrapping<'a>>>,
    splices: Vec<Splice>,
}

impl<'a> Writer<'a, '_> {
    fn separator(&self) -> char {
        self.edits.table.separator
    }

    fn holds_text(&self, column: usize) -> bool {
        self.edits
            .table
            .columns
            .get(column)
            .is_some_and(|column| column.kind == ColumnKind::Text || column.has_shorthand)
    }

    fn learn(&mut self, line: &Line<'a>) {
        let quotes_all = line.fields.iter().all(|(_, field)| field.is_quoted());
        for (column, (_, field)) in line.fields.iter().enumerate() {
            if !grid::trim(field.raw).is_empty() {
                let model = Wrapping::like(field, self.holds_text(column), self.separator());
                self.models[column] = Some(if quotes_all && line.count > 1 { model.quoted() } else { model });
            }
        }
    }

    /// A column with no cell to go by is written like the one before it.
    fn model(&self, column: usize) -> Wrapping<'a> {
        self.models[..=column].iter().rev().find_map(|model| *model).unwrap_or_default()
    }

    fn field(
        &self,
        cell: &Spelled,
        wrapping: Wrapping,
        line: Option<usize>,
        column: usize,
    ) -> Result<String, PatchRefusal> {
        match cell.text.chars().find(|character| !self.source.can_hold(*character)) {
            Some(character) => Err(PatchRefusal::Unencodable { character, line, column }),
            None => Ok(wrapping.write(cell, self.separator())),
        }
    }

    fn names(&mut self, number: usize, line: &Line<'a>) -> Result<(), PatchRefusal> {
        let named = line.fields.iter().rfind(|(_, field)| !grid::trim(field.raw).is_empty());
        let wrapping = named.map(|(_, field)| Wrapping::like(field, false, self.separator())).unwrap_or_default();
        let mut fields = BTreeMap::new();
        for (column, name) in (self.edits.table.columns.len()..).zip(self.edits.columns) {
            let name = Spelled { text: grid::clean(name), is_number: false };
            fields.insert(column, self.field(&name, wrapping, Some(number), column)?);
        }
        self.put(line, fields);
        Ok(())
    }

    fn row(
        &mut self,
        number: usize,
        line: &Line<'a>,
        changes: &mut Vec<CellChange>,
        formulas: &mut Vec<CellChange>,
    ) -> Result<(), PatchRefusal> {
        let mut fields = BTreeMap::new();
        // A row whose cells are all emptied is gone, with its formulas.
        let emptied =
            self.edits.in_row(number).filter(|(_, before, value)| **value == Value::Blank && !before.is_empty());
        let is_emptied = self
            .edits
            .table
            .row(number)
            .is_some_and(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() == emptied.count());
        for (column, before, value) in self.edits.in_row(number) {
            let Some(cell) = self.speller.spell(column, before, value) else { continue };
            let change = CellChange { line: number, column, before: before.to_owned(), after: cell.text.clone() };
            let wrapping = match line.fields.get(column) {
                Some((_, field)) if is_formula(field) && !is_emptied => {
                    formulas.push(change);
                    continue;
                }
                Some((_, field)) if !field.written.is_empty() => Wrapping::of(field, self.holds_text(column)),
                _ => self.model(column),
            };
            fields.insert(column, self.field(&cell, wrapping, Some(number), column)?);
            changes.push(change);
        }

        // A row that reached the table's edge still does.
        if (self.edits.table.columns.len()..self.edits.width).contains(&line.count) {
            fields.entry(self.edits.width - 1).or_default();
        }
        self.put(line, fields);
        Ok(())
    }

    /// Its surplus cells move past the added columns, where they would pass for values.
    fn keep_ragged(&mut self, line: &Line) {
        if let Some((start, _)) = line.fields.get(self.edits.table.columns.len()) {
            self.splices.push((*start..*start, self.separator().to_string().repeat(self.edits.columns.len())));
        }
    }

    fn put(&mut self, line: &Line, fields: BTreeMap<usize, String>) {
        let mut count = line.count;
        for (column, text) in fields {
            if let Some((start, field)) = line.fields.get(column) {
                self.splices.push((*start..start + field.written.len(), text));
            } else {
                let separators = self.separator().to_string().repeat(column + 1 - count);
                self.splices.push((line.end.start..line.end.start, separators + &text));
                count = column + 1;
            }
        }
    }

    /// Each has at least `count` fields, as the row above has.
    fn added_rows(&mut self, count: usize) -> Result<Vec<String>, PatchRefusal> {
        let mut rows = Vec::new();
        for values in self.edits.added {
            let mut fields = vec![String::new(); count.clamp(self.edits.width, self.edits.width + MAX_MARGIN)];
            for (column, value) in values.iter().enumerate() {
                if let Some(cell) = self.speller.spell(column, "", value) {
                    fields[column] = self.field(&cell, self.model(column), None, column)?;
                }
            }
            rows.push(fields.join(&self.separator().to_string()));
        }
        Ok(rows)
    }
}
