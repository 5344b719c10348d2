//! The changes to a sheet's rows and cells.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;

use super::formulas::Orphans;
use super::plan::Plan;
use super::values;
use crate::exchange::table::workbook::address::letters;
use crate::exchange::table::workbook::formats::{self, Formats, NumberFormat};
use crate::exchange::table::workbook::rows::{Arrays, Rows, SheetCell, SheetRow};
use crate::exchange::table::workbook::strings;
use crate::exchange::table::workbook::xml::Splices;
use crate::exchange::table::{CellChange, Column, Table, TableRefusal, Value};

/// What an added row takes from the last row of data.
const ROW_LOOKS: [&str; 4] = ["s", "customFormat", "ht", "customHeight"];
static ADDED_COLUMN: Column = Column::EMPTY;

#[derive(Default)]
pub(super) struct Report {
    pub(super) changes: Vec<CellChange>,
    pub(super) formulas: Vec<CellChange>,
    /// The line and column in the sheet of each cell that was given a value.
    pub(super) filled: BTreeSet<(usize, usize)>,
    pub(super) has_removed_formulas: bool,
}

pub(super) fn write(
    table: &Table,
    xml: &str,
    formats: &Formats,
    plan: &Plan,
    splices: &mut Splices,
) -> Result<Report, TableRefusal> {
    let mut rows = Rows::new(xml)?;
    let mut writer = Writer {
        table,
        formats,
        plan,
        prefix: rows.prefix().to_owned(),
        looks: Looks::default(),
        arrays: Arrays::default(),
        report: Report::default(),
    };
    let mut orphans = Orphans::default();
    let mut planned = plan.values.iter().peekable();

    while let Some(row) = rows.next_row()? {
        while let Some((line, values)) = planned.next_if(|(line, _)| **line < row.line) {
            splices.insert(row.tag.span.start, writer.new_row(*line, values));
        }
        writer.arrays.enter(&row);
        if plan.removed.contains(&row.line) {
            orphans.remove(&row);
            writer.empty_row(&row, splices);
        } else {
            orphans.adopt(&row, splices);
        }
        if let Some((_, values)) = planned.next_if(|(line, _)| **line == row.line) {
            writer.change_row(&row, values, splices);
        }
        writer.learn(&row);
    }
    let end = rows.end()?;
    for (line, values) in planned {
        splices.insert(end, writer.new_row(*line, values));
    }
    Ok(writer.report)
}

/// What the rows of data so far look like, by column of the sheet.
#[derive(Default)]
struct Looks {
    row: String,
    styles: BTreeMap<usize, usize>,
    /// The last number, if it was typed as text.
    typed: BTreeMap<usize, String>,
}

struct Writer<'a> {
    table: &'a Table,
    formats: &'a Formats,
    plan: &'a Plan<'a>,
    prefix: String,
    looks: Looks,
    arrays: Arrays,
    report: Report,
}

impl<'a> Writer<'a> {
    fn column(&self, column: usize) -> &'a Column {
        self.table.columns.get(column - self.plan.left).unwrap_or(&ADDED_COLUMN)
    }

    fn before(&self, line: usize, column: usize) -> &'a str {
        self.table.row(line).map_or("", |row| row.cell(column - self.plan.left))
    }

    fn learn(&mut self, row: &SheetRow) {
        if self.table.row(row.line).is_none() {
            return;
        }
        if row.line == self.plan.last {
            for (name, value) in row.tag.attributes().filter(|(name, _)| ROW_LOOKS.contains(name)) {
                _ = write!(self.looks.row, r#" {name}="{value}""#);
            }
        }
        let columns = self.plan.left..self.plan.added_columns.start;
        for cell in row.cells.iter().filter(|cell| columns.contains(&cell.column)) {
            self.looks.styles.insert(cell.column, cell.style);
            if let Some(typed) = self.typed(row.line, cell) {
                self.looks.typed.insert(cell.column, typed.to_owned());
            } else if cell.digits.is_some() {
                self.looks.typed.remove(&cell.column);
            }
        }
    }

    fn typed(&self, line: usize, cell: &SheetCell) -> Option<&'a str> {
        let text = self.before(line, cell.column);
        (cell.is_text && matches!(self.column(cell.column).number(text), Ok(Some(_)))).then_some(text)
    }

    /// A part of an array formula cannot be taken out, so it stays and is listed.
    fn empty_row(&mut self, row: &SheetRow, splices: &mut Splices) {
        for cell in &row.cells {
            if !self.arrays.fills(row.line, cell.column) {
                self.report.has_removed_formulas |= cell.formula.is_some();
                splices.replace(cell.span.clone(), self.cell_xml(row.line, cell.column, cell.style, &Value::Blank));
            } else if let Some(column) = cell.column.checked_sub(self.plan.left) {
                let before = self.before(row.line, cell.column).to_owned();
                self.report.formulas.push(CellChange { line: row.line, column, before, after: String::new() });
            }
        }
    }

    fn new_row(&mut self, line: usize, values: &BTreeMap<usize, Value>) -> String {
        let cells: String =
            values.iter().filter_map(|(column, value)| self.change(line, *column, value, None)).collect();
        if cells.is_empty() {
            return cells;
        }
        format!(r#"<{0}row r="{line}"{1}>{cells}</{0}row>"#, self.prefix, self.looks.row)
    }

    fn change_row(&mut self, row: &SheetRow, values: &BTreeMap<usize, Value>, splices: &mut Splices) {
        let mut has_grown = false;
        for (column, value) in values {
            let Some(xml) = self.change(row.line, *column, value, Some(row)) else { continue };
            if let Some(cell) = row.cell(*column) {
                splices.replace(cell.span.clone(), xml);
            } else {
                let previous = row.cells[..row.cells.partition_point(|cell| cell.column < *column)].last();
                splices.insert(previous.map_or(row.tag.span.end, |cell| cell.span.end), xml);
                has_grown = true;
            }
        }
        if has_grown {
            // `spans` is an optional note of the columns in use.
            splices.replace(row.tag.span.clone(), row.tag.opened_with("spans", None) + ">");
            if row.tag.is_empty {
                splices.insert(row.tag.span.end, format!("</{}row>", row.tag.prefix()));
            }
        }
    }

    /// The cell's new XML, unless it stays as it is.
    fn change(&mut self, line: usize, column: usize, value: &Value, row: Option<&SheetRow>) -> Option<String> {
        let (cell, before) = (row.and_then(|row| row.cell(column)), self.before(line, column));
        let (is_added, is_same) =
            (self.plan.added_lines.contains(&line), values::is_same(value, before, self.column(column)));
        let is_exposed = self.plan.exposed.contains(&(line, column));
        if is_same && !is_added && !is_exposed {
            return None;
        }

        let style = self.style(line, column, row);
        let typed = match cell.filter(|_| !before.is_empty()) {
            Some(cell) => self.typed(line, cell),
            None => self.looks.typed.get(&column).map(String::as_str),
        };
        let (content, after) = values::store(value, self.column(column), self.formats, self.formats.of(style), typed);
        let change = CellChange { line, column: column - self.plan.left, before: before.to_owned(), after };
        if self.arrays.fills(line, column) || cell.is_some_and(|cell| cell.formula.is_some()) {
            self.report.formulas.extend((!is_same).then_some(change));
            return None;
        }

        self.report.changes.extend(self.table.row(line).filter(|_| !is_same).map(|_| change));
        self.report.filled.extend((content != Value::Blank || is_exposed).then_some((line, column)));
        Some(self.cell_xml(line, column, style, &content))
    }

    fn style(&self, line: usize, column: usize, row: Option<&SheetRow>) -> usize {
        let in_row = |column| Some(row?.cell(column)?.style);
        let above = |column| self.looks.styles.get(&column).copied();
        let style_of = |column| {
            if self.plan.added_lines.contains(&line) {
                above(column).or(in_row(column))
            } else {
                in_row(column).or(above(column))
            }
        };
        // An added column looks like the last one, unless that would make its numbers percentages or times.
        let beside = || {
            let last = self.plan.added_columns.start.checked_sub(1).filter(|last| *last < column)?;
            style_of(last).filter(|style| *self.formats.of(*style) == NumberFormat::Plain)
        };
        style_of(column).or_else(beside).unwrap_or(0)
    }

    /// Text goes into the cell itself, where it is never a formula, and leaves the shared strings as they are.
    fn cell_xml(&self, line: usize, column: usize, style: usize, content: &Value) -> String {
        let x = &self.prefix;
        let style = if style == 0 { String::new() } else { format!(r#" s="{style}""#) };
        let rest = match content {
            Value::Blank => "/>".to_owned(),
            Value::Number(value) => format!("><{x}v>{}</{x}v></{x}c>", formats::plain(*value)),
            Value::Text(text) => format!(
                r#" t="inlineStr"><{x}is><{x}t xml:space="preserve">{}</{x}t></{x}is></{x}c>"#,
                strings::escaped(text)
            ),
        };
        format!(r#"<{x}c r="{}{line}"{style}{rest}"#, letters(column))
    }
}
