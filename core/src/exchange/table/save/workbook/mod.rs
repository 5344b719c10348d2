//! A workbook written again with only the changed cells of one sheet changed.
//!
//! No cell ever moves, so whatever refers to one, here or in another file, stays right: a removed row is emptied, and
//! added rows go where there is room.

mod calculation;
mod cells;
mod formulas;
mod plan;
mod ranges;
mod values;

use super::{Patch, Saved};
use crate::exchange::table::Options;
use crate::exchange::table::workbook::book::Links;
use crate::exchange::table::workbook::spreadsheet::Spreadsheet;
use crate::exchange::table::workbook::xml::Splices;
use crate::exchange::table::{Table, TableRefusal};
use plan::Plan;

/// `table` is what was read from `bytes`, and is not pivoted.
pub(super) fn save(bytes: &[u8], options: &Options, table: &Table, patch: &Patch) -> Result<Saved, TableRefusal> {
    let (mut file, name) = (Spreadsheet::open(bytes)?, table.sheet.as_deref().unwrap_or_default());
    let (plan, formats) =
        file.cells(name, options).and_then(|cells| Ok((Plan::new(table, &cells, patch)?, cells.formats)))?;
    let mut book = file.book.ok_or(TableRefusal::Damaged)?;
    let sheet = book.sheet(name)?;
    let xml = book.package.text(&sheet)?;

    let mut splices = Splices::default();
    let report = cells::write(table, &xml, &formats, &plan, &mut splices)?;
    let bytes = if splices.is_empty() {
        bytes.to_vec()
    } else {
        ranges::adjust_sheet(&xml, &plan, &report.filled, &mut splices)?;
        let mut parts = vec![
            (sheet.clone(), Some(splices.apply(&xml)?)),
            (book.path.clone(), Some(calculation::request(&book.xml)?)),
        ];
        if report.has_removed_formulas {
            parts.extend(calculation::drop_chain(&mut book)?);
        }
        for path in Links::of(&mut book.package, &sheet)?.paths("table") {
            let grown = ranges::grow_table(&book.package.text(path)?, &plan)?;
            parts.extend(grown.map(|xml| (path.to_owned(), Some(xml))));
        }
        book.package.repack(&parts).map_err(|_| TableRefusal::Damaged)?
    };
    Ok(Saved { bytes, changes: report.changes, formulas: report.formulas, lines: plan.lines })
}
