//! Workbooks as grids of text.
//!
//! `spreadsheet` has calamine read a sheet, `formats` and `dates` word its numbers, and `lines` makes the grid. calamine
//! keeps no positions, so a save finds its places with `book`, `rows` and `xml`.

pub(super) mod address;
pub(super) mod book;
pub(super) mod dates;
pub(super) mod formats;
pub(super) mod lines;
mod marks;
pub(super) mod package;
pub(super) mod rows;
pub(super) mod spreadsheet;
pub(super) mod strings;
#[cfg(test)]
mod tests;
pub(super) mod xml;

use calamine::{Sheet, SheetVisible};
pub(super) use package::{is_container, is_zip};
use spreadsheet::Spreadsheet;

use super::{ColumnKind, Format, Header, Options, Table, TableRefusal, arrange};
use crate::order::Order;

/// A damaged workbook may list one large sheet any number of times.
const MOST_TRIED: usize = 100;

/// The sheet that the options name, or else the first that has a table, or else the first that has anything.
pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Table, TableRefusal> {
    let file = &mut Spreadsheet::open(bytes)?;
    let mut tabs = file.tabs();
    if let Some(name) = &options.sheet {
        let tab = tabs.iter().find(|tab| tab.name == *name).ok_or_else(|| TableRefusal::UnknownSheet(name.clone()))?;
        return read_tab(file, tab, options);
    }

    tabs.order_by_key(is_hidden);
    let mut fallback = None;
    for tab in tabs.iter().take(MOST_TRIED) {
        if is_hidden(tab) && fallback.is_some() {
            break;
        }
        match read_tab(file, tab, options) {
            Ok(table) if is_table(&table) => return Ok(table),
            Ok(table) => fallback = fallback.or(Some(table)),
            Err(TableRefusal::Empty) => {}
            Err(error) => return Err(error),
        }
    }
    fallback.ok_or(TableRefusal::Empty)
}

fn is_hidden(tab: &Sheet) -> bool {
    tab.visible != SheetVisible::Visible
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

fn read_tab(file: &mut Spreadsheet, tab: &Sheet, options: &Options) -> Result<Table, TableRefusal> {
    let grid = file.cells(&tab.name, options)?.into_grid()?;

    // Between commas, one column's decimal commas say nothing of the others.
    let mut table = arrange(grid.lines, ',', options)?;
    grid.marks.settle(&mut table);
    (table.format, table.is_hidden, table.is_read_only) = (Format::Workbook, is_hidden(tab), file.book.is_none());
    table.sheets = file.tabs().into_iter().map(|tab| tab.name).collect();
    table.sheet = Some(tab.name.clone());
    table.formulas = grid.formulas.into_iter().filter_map(|address| options.reshape.shown(address)).collect();
    table.formulas.sort_unstable();
    table.formulas.retain(|(_, column)| *column < table.columns.len());
    Ok(table)
}
