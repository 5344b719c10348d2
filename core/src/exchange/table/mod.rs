//! Designers' tables: reading them as people save them, saving them back, and writing text for spreadsheets.
//!
//! Reading has two halves that meet at a grid of text cells. `encoding`, `separator` and `delimited` turn bytes into
//! the grid. `header`, `heading`, `body` and `column` find the table in it, whatever format the grid came from.
//! `json` needs no grid, since records name their values, and `tree` gives it those of the other nested formats.
//! `pivot`, `unfold` and `save` work on the table of any format.

mod body;
mod column;
mod delimited;
mod encoding;
mod format;
mod grid;
mod header;
mod heading;
mod json;
mod number;
mod pivot;
mod refusal;
mod reshape;
mod save;
mod separator;
mod spread;
mod stack;
#[cfg(test)]
mod tests;
mod tree;
mod unfold;
mod units;
mod vocabulary;
mod workbook;
mod write;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use column::{Clock, Column, ColumnKind, Unreadable, clock_text};
pub(super) use delimited::split_rows;
pub use delimited::split_tsv;
pub use encoding::ENCODINGS;
pub use format::{FOLDER_ENDINGS, Format, Syntax};
pub(super) use json::ENTRY;
pub use number::{Decimal, parse_number};
pub use refusal::{Limit, TableRefusal};
pub use reshape::Reshape;
pub use save::{Block, CellChange, Patch, PatchRefusal, Saved, Value, changed_blocks, save_back};
pub use spread::parse_amount;
pub use tree::{ChangedFiles, changed_files, json_rows, unzip, with_files, with_newer_files};
pub use unfold::{Parts, Unfold};
pub(super) use workbook::{address::letters, strings::escaped};
pub use write::write_delimited;

/// The largest file that [`read`] takes.
pub const MAX_BYTES: usize = 50 * 1024 * 1024;

/// Corrections to what [`read`] guesses. `None` leaves the guess.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// One of [`ENCODINGS`], or any other WHATWG label. A byte-order mark overrules it.
    pub encoding: Option<String>,
    pub separator: Option<char>,
    pub header: Option<Header>,
    /// One of [`Table::sheets`].
    pub sheet: Option<String>,
    /// Whether a table that [can be](Pivot::Offered) is given a column for each stat.
    pub pivot: bool,
    /// How the columns with these indices write their numbers, where the designer has said.
    pub answers: Vec<(usize, Decimal, Clock)>,
    #[serde(default)]
    pub syntax: Option<Syntax>,
    /// A hint for the guess of the encoding.
    #[serde(default)]
    pub prefers_korean: bool,
    #[serde(default)]
    pub reshape: Reshape,
    /// The last step.
    #[serde(default)]
    pub unfold: Option<Unfold>,
    /// Whether it is read as a link of format 1 knows it: with a total of formulas, or only dashes, among its rows, with the first
    /// section of a number format that has conditions, and with no regard to merged ranges.
    #[serde(default)]
    pub is_of_format_1: bool,
}

impl Options {
    /// How to read a file of which nothing is known but its name.
    pub fn for_file(name: &str, bytes: &[u8], prefers_korean: bool) -> Result<Self, TableRefusal> {
        Ok(Self { syntax: Syntax::of(name, bytes)?, prefers_korean, ..Self::default() })
    }
}

/// Whether the file has one row for each entity and stat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pivot {
    #[default]
    None,
    Offered,
    Done,
}

/// Where the column names are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Header {
    #[default]
    None,
    /// The row, numbered like [`Row::line`].
    Line(usize),
}

impl Header {
    pub fn lines_above(self) -> usize {
        if let Self::Line(line) = self { line.saturating_sub(1) } else { 0 }
    }
}

/// Every row of the file, down to the last that is not blank, is the header, in `rows` or in `set_aside`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub encoding: String,
    pub separator: char,
    pub header: Header,
    /// In the file's order and positions. Only unnamed, empty columns at the right edge are left out.
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    pub set_aside: Vec<SetAside>,
    pub style: Style,
    pub format: Format,
    /// A workbook's sheets, or the places in a nested file that hold records. Delimited text has none.
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: Option<String>,
    /// The line and column of each cell that holds a formula's stored value, in order.
    pub formulas: Vec<(usize, usize)>,
    pub pivot: Pivot,
    /// What was done to the grid, and how many columns that had.
    pub reshape: Reshape,
    pub width: usize,
    /// The first line of each table, where several stand one under another.
    pub stacked: Vec<usize>,
    /// The ways in which it can be unfolded, or could have been, each with the header that it starts at.
    pub unfolds: Vec<(Unfold, String)>,
    #[serde(skip)]
    pub parts: Parts,
    /// Whether the workbook hides the sheet.
    pub is_hidden: bool,
    /// Whether it is from a kind of workbook that is never saved back.
    pub is_read_only: bool,
}

impl Table {
    /// The first rows, and the first that are set aside for each reason.
    pub fn head(&self, rows: usize, set_aside: usize) -> Self {
        let rows: Vec<_> = self.rows.iter().take(rows).cloned().collect();
        let last = rows.last().map_or(0, |row| row.line);
        let mut kept: Vec<SetAside> = Vec::new();
        for row in &self.set_aside {
            if kept.iter().filter(|own| own.reason == row.reason).count() < set_aside {
                kept.push(row.clone());
            }
        }
        Self {
            encoding: self.encoding.clone(),
            columns: self.columns.clone(),
            rows,
            set_aside: kept,
            sheets: self.sheets.clone(),
            sheet: self.sheet.clone(),
            unfolds: self.unfolds.clone(),
            stacked: self.stacked.clone(),
            parts: Parts::default(),
            formulas: self.formulas.iter().copied().take_while(|(line, _)| *line <= last).collect(),
            ..*self
        }
    }

    /// A column's name, or else `column 3`.
    pub fn name_of(&self, column: usize) -> String {
        self.columns[column].name.clone().unwrap_or_else(|| format!("column {}", column + 1))
    }

    /// A column's cells that are not empty.
    pub(super) fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub(super) fn row(&self, line: usize) -> Option<&Row> {
        self.rows.binary_search_by_key(&line, |row| row.line).ok().map(|index| &self.rows[index])
    }

    fn answer(&mut self, answers: &[(usize, Decimal, Clock)]) {
        for (index, decimal, clock) in answers {
            if let Some(column) = self.columns.get_mut(*index) {
                // A record's own numbers have a point, whatever was said of an earlier version of the file.
                if !self.format.has_records() || column.ambiguous.is_some() {
                    column.decimal = *decimal;
                }
                (column.clock, column.ambiguous) = (*clock, None);
            }
        }
    }
}

/// What it takes, besides the cells, to write a file as it came.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub has_crlf: bool,
    /// Whether the last row has no line end.
    pub is_open_ended: bool,
    /// Whether an apostrophe was taken off any cell, as [`write_delimited`] puts them on.
    pub has_guards: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// From 1, as a spreadsheet numbers rows: neither a line break in quotes nor a `sep=` line counts.
    pub line: usize,
    /// Trimmed and in NFC, one for each column. An empty string is a blank cell.
    pub cells: Vec<String>,
}

impl Row {
    /// It is empty past the row's end.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// A row that is not data.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub line: usize,
    pub reason: Aside,
    /// Up to the last that is filled.
    pub cells: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aside {
    Title,
    /// A further header row: types, labels, units, groups, or the header repeated.
    Header,
    /// An empty row, or an unnamed filler slot that holds only zeros.
    Blank,
    Divider,
    Comment,
    Total,
    /// More cells than the table has columns, so that its values may have slipped sideways.
    Ragged,
    OtherTable,
}

/// Reads a file of any [`Format`], in time linear in its size.
///
/// Passing the table's own encoding, separator and header back as options gives the same table. Only this and `decode`
/// refer to the encoding tables, so a program that calls neither does not link them.
pub fn read(bytes: &[u8], options: &Options) -> Result<Table, TableRefusal> {
    let mut table = read_as_stored(bytes, options)?;
    table.unfolds = Unfold::offered(&table);
    if let Some(unfold) = &options.unfold {
        let mut table = table.unfolded(unfold)?;
        table.answer(&options.answers);
        return Ok(table);
    }
    match pivot::Layout::of(&table) {
        Some(layout) if options.pivot => {
            table.answer(&layout.answers(&options.answers));
            Ok(layout.pivot(table))
        }
        layout => {
            table.answer(&options.answers);
            Ok(Table { pivot: if layout.is_some() { Pivot::Offered } else { Pivot::None }, ..table })
        }
    }
}

/// The table in the shape that the file has, before the designer's answers.
fn read_as_stored(bytes: &[u8], options: &Options) -> Result<Table, TableRefusal> {
    Limit::Bytes.check(bytes.len())?;
    if let Some(tree) = tree::Tree::open(bytes, options)? {
        return tree.table(options);
    }
    if workbook::is_container(bytes) {
        return workbook::read(bytes, options);
    }
    let (text, encoding) = encoding::decode(bytes, options)?;
    if json::is_json(&text) {
        return Ok(json::Records::find(&json::strict(&text)?, options.sheet.as_deref())?.into_table(encoding));
    }

    let (declared, text) = separator::strip_declaration(&text);
    let separator = options.separator.or(declared).unwrap_or_else(|| separator::guess(text));
    let table = arrange(delimited::read_grid(text, separator)?, separator, options)?;
    Ok(Table { encoding: encoding.to_owned(), style: delimited::style(text, separator), ..table })
}

/// Finds the table in a grid.
fn arrange(mut lines: Vec<grid::Line>, separator: char, options: &Options) -> Result<Table, TableRefusal> {
    let (reshape, width) = (options.reshape, lines.iter().map(|line| line.cells.len()).max().unwrap_or(0));
    let stacked = stack::starts(&lines);
    let others = reshape.below.map(|table| stack::take_others(&mut lines, &stacked, table)).unwrap_or_default();
    let lines = reshape.moved(lines)?;
    if lines.iter().all(|line| line.cells.is_empty()) {
        return Err(TableRefusal::Empty);
    }
    let header = options.header.unwrap_or_else(|| header::guess(&lines));
    let heading = heading::Heading::around(&lines, header);
    let mut body = body::sort(lines, &heading, options.is_of_format_1);
    for other in others.into_iter().filter(|_| !reshape.moves_cells()) {
        if let Ok(at) = body.set_aside.binary_search_by_key(&other.line, |aside| aside.line) {
            body.set_aside[at] = other;
        }
    }
    if reshape.fills_down {
        reshape::fill_down(&mut body.rows)?;
    }
    Ok(Table {
        encoding: encoding_rs::UTF_8.name().into(),
        separator,
        header,
        columns: column::describe(heading.captions(body.width), &body.rows, separator),
        rows: body.rows,
        set_aside: body.set_aside,
        reshape,
        width,
        stacked,
        ..Table::default()
    })
}

/// The text of a file in any of [`ENCODINGS`], or `None` if it is not text.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    encoding::decode(bytes, &Options::default()).ok().map(|(text, _)| text)
}
