//! A workbook of any kind, as calamine reads it.

use std::io::Cursor;

use calamine::{
    DataType, Ods, OdsError, Reader, Sheet, SheetType, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx, XlsxCellFormula,
};

use super::address::Area;
use super::book::{Book, Links};
use super::formats::Formats;
use super::lines::Cells;
use super::package::{self, Package};
use super::rows::Rows;
use super::xml::{Tag, Xml};
use crate::exchange::table::{Limit, Options, TableRefusal, grid};

pub(crate) struct Spreadsheet<'a> {
    sheets: Sheets<Cursor<&'a [u8]>>,
    /// Only XLSX has one, and can be saved.
    pub(crate) book: Option<Book<'a>>,
}

fn damaged<E>(_: E) -> TableRefusal {
    TableRefusal::Damaged
}

impl<'a> Spreadsheet<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, TableRefusal> {
        let (data, mut book) = (Cursor::new(bytes), None);
        if !package::is_zip(bytes) {
            package::check_xls(bytes)?;
            let mut options = XlsOptions::default();
            // It counts the cells of the formulas again.
            options.max_cells = 2 * Limit::Cells.value();
            let xls = Xls::new_with_options(data, options).map_err(|error| match error {
                XlsError::Password => TableRefusal::Encrypted,
                XlsError::CellLimitExceeded { .. } => TableRefusal::TooLarge { limit: Limit::Cells },
                _ => TableRefusal::Damaged,
            });
            return Ok(Self { sheets: Sheets::Xls(xls?), book });
        }

        let mut package = Package::open(bytes)?;
        let sheets = match Links::of(&mut package, "")?.paths("officeDocument").next() {
            Some(path) if path.ends_with(".bin") => Sheets::Xlsb(Xlsb::new(data).map_err(damaged)?),
            Some(path) => {
                book = Some(Book::open(package, path)?);
                Sheets::Xlsx(Xlsx::new(data).map_err(damaged)?)
            }
            None if package.text("mimetype").is_ok_and(|kind| kind.contains("opendocument.spreadsheet")) => {
                // An encrypted one is no text, and calamine says so.
                package.text("content.xml").map_or(Ok(()), |text| check_repeats(&text))?;
                Sheets::Ods(Ods::new(data).map_err(|error| match error {
                    OdsError::Password => TableRefusal::Encrypted,
                    _ => TableRefusal::Damaged,
                })?)
            }
            None => return Err(TableRefusal::Archive),
        };
        Ok(Self { sheets, book })
    }

    /// Without those that hold only a chart.
    pub(super) fn tabs(&self) -> Vec<Sheet> {
        self.sheets.sheets_metadata().iter().filter(|tab| tab.typ == SheetType::WorkSheet).cloned().collect()
    }

    /// calamine gives the number formats of XLSX alone, and no merged ranges of ODS.
    pub(crate) fn cells(&mut self, name: &str, options: &Options) -> Result<Cells, TableRefusal> {
        let mut cells = Cells::default();
        let merges = match &mut self.sheets {
            Sheets::Xlsx(xlsx) => {
                let book = self.book.as_mut().ok_or(TableRefusal::Damaged)?;
                let (has_formulas, has_merges) = glance(&book.package.text(&book.sheet(name)?)?)?;
                let counts_from_1904 = xlsx.has_1904_epoch();
                let mut values = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
                cells.formats = Formats::of_styles(values.styles(), counts_from_1904, options.is_of_format_1);
                while let Some((cell, style)) = values.next_cell_with_style_id().map_err(damaged)? {
                    cells.add(cell.get_position(), cell.get_value().clone().into(), Some(style))?;
                }
                drop(values);
                cells.restore_digits(book, name)?;
                if has_formulas {
                    add_formulas(xlsx, name, book.is_generated, &mut cells)?;
                }
                if has_merges { xlsx.merge_cells_by_sheet_name(name).map_err(damaged)? } else { Vec::new() }
            }
            // As a range, one far cell would fill the memory.
            Sheets::Xlsb(xlsb) => {
                let mut values = xlsb.worksheet_cells_reader(name).map_err(damaged)?;
                while let Some(cell) = values.next_cell().map_err(damaged)? {
                    cells.add(cell.get_position(), cell.get_value().clone().into(), None)?;
                }
                drop(values);
                xlsb.merge_cells_by_sheet_name(name).map_err(damaged)?
            }
            other => {
                let range = other.worksheet_range(name).map_err(damaged)?;
                let place = |start: Option<(u32, u32)>, row: usize, column: usize| {
                    start.map_or((0, 0), |(top, left)| (top + row as u32, left + column as u32))
                };
                for (row, column, value) in range.used_cells() {
                    cells.add(place(range.start(), row, column), value.clone(), None)?;
                }
                let formulas = other.worksheet_formula(name).map_err(damaged)?;
                for (row, column, text) in formulas.used_cells() {
                    cells.add_formula(place(formulas.start(), row, column), text, true)?;
                }
                if let Sheets::Xls(xls) = other {
                    xls.merge_cells_by_sheet_name(name).map_err(damaged)?
                } else {
                    vec![]
                }
            }
        };
        merges.into_iter().filter(|_| !options.is_of_format_1).try_for_each(|range| cells.merge(range))?;
        Ok(cells)
    }
}

/// Whether a sheet may have formulas, and merged ranges. Each takes calamine another walk, many times slower than this
/// search. The numbers of the last row are enough to refuse most sheets that are too large.
fn glance(xml: &str) -> Result<(bool, bool), TableRefusal> {
    let last = xml.rsplit_once("</row>").and_then(|(before, _)| Some(&before[before.rfind("<row ")?..]));
    let last = format!("<worksheet><sheetData>{}</row></sheetData></worksheet>", last.unwrap_or("<row>"));
    if let Ok(Some(row)) = Rows::new(&last).and_then(|mut rows| rows.next_row()) {
        let numbers = row.cells.iter().filter(|cell| cell.digits.is_some());
        let area = numbers.map(|cell| Area::cell(row.line, cell.column)).reduce(Area::join);
        area.map_or(Ok(()), |area| grid::check_size(area.bottom, area.width()))?;
    }
    let has = |part: &str| memchr::memmem::find(xml.as_bytes(), part.as_bytes()).is_some();
    Ok((has("f>") || has("<f "), has("mergeCell")))
}

fn add_formulas(
    xlsx: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    is_generated: bool,
    cells: &mut Cells,
) -> Result<(), TableRefusal> {
    let mut formulas = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
    // A library that cannot work formulas out stores 0 for them all.
    let mut zeros = is_generated.then(Vec::new);
    while let Some(XlsxCellFormula { pos, value, formula }) = formulas.next_cell_with_formula().map_err(damaged)? {
        let Some(text) = formula else { continue };
        cells.add_formula(pos, &text, !value.is_empty())?;
        let number = value.get_float().or(value.get_datetime().map(|time| time.as_f64()));
        match &mut zeros {
            Some(zeros) if number == Some(0.0) => zeros.push((pos, text)),
            _ => zeros = zeros.filter(|_| value.is_empty()),
        }
    }
    zeros.iter().flatten().try_for_each(|(place, text)| cells.add_formula(*place, text, false))
}

/// ODS writes a run of like rows or cells once, and calamine writes every sheet's runs out as it opens the file.
fn check_repeats(content: &str) -> Result<(), TableRefusal> {
    /// The place in this sheet, the rectangle of its values, and the size of all so far.
    #[derive(Default)]
    struct Extent {
        lines: usize,
        columns: usize,
        bottom: usize,
        width: usize,
        cells: usize,
        bytes: usize,
    }
    fn walk(xml: &mut Xml, parent: &Tag, rows: usize, all: &mut Extent) -> Result<(), TableRefusal> {
        while let Some(tag) = xml.child(parent)? {
            let repeats = |name| tag.number(name).unwrap_or(1).min(1 << 20);
            match tag.name() {
                "table-cell" | "covered-table-cell" => {
                    let (count, bytes) = (repeats("number-columns-repeated"), xml.close(&tag)?.end - tag.span.start);
                    all.columns = all.columns.saturating_add(count);
                    if tag.attributes().any(|(name, _)| name.contains("value") || name.ends_with("formula")) {
                        (all.bottom, all.width) = (all.lines, all.width.max(all.columns));
                        all.bytes = all.bytes.saturating_add(bytes.saturating_mul(count).saturating_mul(rows));
                        Limit::Cells
                            .check(all.cells.saturating_add(all.bottom.saturating_sub(1).saturating_mul(all.width)))?;
                        Limit::Unpacked.check(all.bytes)?;
                    }
                }
                "table-row" => {
                    let rows = repeats("number-rows-repeated").max(1);
                    (all.lines, all.columns) = (all.lines.saturating_add(rows), 0);
                    walk(xml, &tag, rows, all)?;
                }
                "table" => {
                    let cells = all.cells + all.bottom * all.width;
                    *all = Extent { cells, bytes: all.bytes, ..Extent::default() };
                    walk(xml, &tag, 1, all)?;
                }
                _ => walk(xml, &tag, 1, all)?,
            }
        }
        Ok(())
    }
    let (mut xml, root) = Xml::open(content)?;
    walk(&mut xml, &root, 1, &mut Extent::default())
}
