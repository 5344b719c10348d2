//! XLSX workbooks as grids of text.
//!
//! `package` and `book` find a sheet's XML, `rows` parses it, `formats` and `dates` word its numbers, and `lines` makes
//! the grid. Saving goes through the same parser, which knows where in the XML each cell is.
//!
//! calamine is not used: its versions that tell a cell's number format need zip 9, and with it a source of entropy, and
//! none of them bounds what it inflates.

pub(super) mod address;
pub(super) mod book;
pub(super) mod dates;
pub(super) mod formats;
mod lines;
mod marks;
pub(super) mod package;
pub(super) mod rows;
pub(super) mod strings;
#[cfg(test)]
mod tests;
pub(super) mod xml;

use std::collections::BTreeSet;

use book::{Book, Tab};
pub(super) use package::{is_container, is_zip};

use super::{ColumnKind, Format, Header, Options, Table, TableRefusal, arrange};
use crate::order::Order;

/// What a table was read from.
pub(super) struct Sheet {
    pub(super) path: String,
    pub(super) xml: String,
    /// How many empty columns stand before the table's first.
    pub(super) left: usize,
    /// The last line that has a filled cell.
    pub(super) bottom: usize,
}

impl Sheet {
    pub(super) fn open(book: &mut Book, name: &str) -> Result<Self, TableRefusal> {
        let path = book.tab(name)?.path;
        let xml = lines::unpack(book, &path)?;
        let filled = lines::filled_area(&xml, book)?;
        Ok(Self { path, xml, left: filled.left, bottom: filled.bottom })
    }
}

/// The sheet that the options name, or else the first that has a table, or else the first that has anything.
pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Table, TableRefusal> {
    let book = &mut Book::open(bytes, options)?;
    if let Some(name) = &options.sheet {
        let tab = book.tab(name)?;
        return read_tab(book, &tab, options);
    }

    let (mut tabs, mut paths) = (book.tabs.clone(), BTreeSet::new());
    tabs.retain(|tab| paths.insert(tab.path.clone()));
    tabs.order_by_key(|tab| tab.is_hidden);
    let mut fallback = None;
    for tab in &tabs {
        if tab.is_hidden && fallback.is_some() {
            break;
        }
        match read_tab(book, tab, options) {
            Ok(table) if is_table(&table) => return Ok(table),
            Ok(table) => fallback = fallback.or(Some(table)),
            Err(TableRefusal::Empty) => {}
            Err(error) => return Err(error),
        }
    }
    fallback.ok_or(TableRefusal::Empty)
}

/// Tells a table from a cover sheet, with its lines of prose or its few keys and values.
fn is_table(table: &Table) -> bool {
    let width = table.columns.iter().filter(|column| column.kind != ColumnKind::Empty).count();
    let has_numbers = table.columns.iter().any(|column| matches!(column.kind, ColumnKind::Number | ColumnKind::Time));
    match table.header {
        Header::Line(_) => width > 2 || (width == 2 && (has_numbers || table.rows.len() > 4)),
        Header::None => width > 2 && table.rows.len() > 1,
    }
}

fn read_tab(book: &mut Book, tab: &Tab, options: &Options) -> Result<Table, TableRefusal> {
    let grid = lines::read(&lines::unpack(book, &tab.path)?, book)?;

    // Between commas, one column's decimal commas say nothing of the others.
    let mut table = arrange(grid.lines, ',', options)?;
    grid.marks.settle(&mut table);
    (table.format, table.is_hidden) = (Format::Workbook, tab.is_hidden);
    table.sheets = book.tabs.iter().map(|tab| tab.name.clone()).collect();
    table.sheet = Some(tab.name.clone());
    table.formulas = grid.formulas.into_iter().filter_map(|address| options.reshape.shown(address)).collect();
    table.formulas.sort_unstable();
    table.formulas.retain(|(_, column)| *column < table.columns.len());
    Ok(table)
}
