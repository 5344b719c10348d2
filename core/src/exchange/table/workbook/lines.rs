//! From a sheet to the grid, within the limits.

use std::borrow::Cow;

use memchr::memmem;

use super::address::Area;
use super::book::Book;
use super::marks::Marks;
use super::rows::{Arrays, Rows, SheetCell, Stored};
use super::strings::Strings;
use crate::exchange::table::grid::{self, Line};
use crate::exchange::table::{Limit, TableRefusal};

/// Stands for a formula that has no value, where its text is in another cell.
const UNCALCULATED: &str = "=?";

pub(super) struct Grid {
    /// From the first row down to the last that is filled, without the empty columns on the left.
    pub(super) lines: Vec<Line>,
    pub(super) formulas: Vec<(usize, usize)>,
    pub(super) marks: Marks,
}

/// What is learnt of a sheet before any of its cells is kept.
#[derive(Default)]
struct Survey {
    filled: Option<Area>,
    text_bytes: usize,
    has_results: bool,
    marks: Marks,
}

impl Survey {
    fn add(&mut self, text: &str, strings: &Strings) -> Result<(), TableRefusal> {
        let mut rows = Rows::new(text, strings)?;
        while let Some(row) = rows.next_row()? {
            for cell in &row.cells {
                self.add_cell(row.line, cell)?;
            }
        }
        Ok(())
    }

    fn add_cell(&mut self, line: usize, cell: &SheetCell) -> Result<(), TableRefusal> {
        if let Stored::Text(text) = &cell.stored {
            // A few bytes may repeat a long shared string.
            self.text_bytes += text.len();
            Limit::Unpacked.check(self.text_bytes)?;
            self.marks.add(cell.column, grid::trim(text));
        }
        let is_placeholder = matches!(&cell.stored, Stored::Number(digits) if digits == "0");
        self.has_results |= cell.formula.is_some() && !is_placeholder && !matches!(cell.stored, Stored::Nothing);
        if !cell.is_filled() {
            return Ok(());
        }
        let own = Area::cell(line, cell.column);
        let filled = self.filled.insert(self.filled.map_or(own, |filled| filled.join(own)));
        grid::check_size(filled.bottom, filled.width())
    }
}

/// Parsing is several times slower than inflating, so one row of each chunk is measured on the way. That is enough to
/// refuse nearly every sheet that is too large.
pub(super) fn unpack(book: &mut Book, path: &str) -> Result<String, TableRefusal> {
    let mut survey = Survey::default();
    book.package.checked_text(path, |chunk| {
        let Some(row) = last_row(chunk) else { return Ok(()) };
        match survey.add(&format!("<worksheet><sheetData>{row}</row></sheetData></worksheet>"), &book.strings) {
            Err(error @ TableRefusal::TooLarge { .. }) => Err(error),
            _ => Ok(()),
        }
    })
}

fn last_row(chunk: &[u8]) -> Option<&str> {
    let before_end = &chunk[..memmem::rfind(chunk, b"</row>")?];
    str::from_utf8(&before_end[memmem::rfind(before_end, b"<row ")?..]).ok()
}

pub(super) fn filled_area(text: &str, book: &Book) -> Result<Area, TableRefusal> {
    let mut survey = Survey::default();
    survey.add(text, &book.strings)?;
    survey.filled.ok_or(TableRefusal::Empty)
}

pub(super) fn read(text: &str, book: &Book) -> Result<Grid, TableRefusal> {
    let mut survey = Survey::default();
    survey.add(text, &book.strings)?;
    let area = survey.filled.ok_or(TableRefusal::Empty)?;
    let wording = Wording { book, marks: &survey.marks, is_calculated: survey.has_results || !book.is_generated };

    let (mut lines, mut formulas) = (Vec::with_capacity(area.bottom), Vec::new());
    let (mut rows, mut arrays) = (Rows::new(text, &book.strings)?, Arrays::default());
    let mut next = rows.next_row()?;
    for number in 1..=area.bottom {
        let row = next.take_if(|row| row.line == number);
        if let Some(row) = &row {
            arrays.enter(row);
            next = rows.next_row()?;
        }

        let mut line = Line::new(number);
        for column in area.left..=area.right {
            let cell = row.as_ref().and_then(|row| row.cell(column));
            let is_formula = arrays.fills(number, column) || cell.is_some_and(|cell| cell.formula.is_some());
            line.push(&wording.text(cell, is_formula));
            formulas.extend(is_formula.then_some((number, column - area.left)));
        }
        lines.push(line);
    }
    Ok(Grid { lines, formulas, marks: survey.marks })
}

struct Wording<'a> {
    book: &'a Book<'a>,
    marks: &'a Marks,
    /// False where a library has stored 0 for every formula.
    is_calculated: bool,
}

impl Wording<'_> {
    fn text<'c>(&self, cell: Option<&'c SheetCell>, is_formula: bool) -> Cow<'c, str> {
        let has_value = cell.is_some_and(|cell| !matches!(cell.stored, Stored::Nothing));
        if is_formula && !(has_value && self.is_calculated) {
            let formula = cell.and_then(|cell| cell.formula.as_ref()).filter(|formula| !formula.text.is_empty());
            return formula.map_or(UNCALCULATED.into(), |formula| format!("={}", formula.text).into());
        }
        let Some(cell) = cell else { return "".into() };
        match self.book.formats.text(cell) {
            number if matches!(cell.stored, Stored::Number(_)) => self.marks.guard(cell.column, number),
            text => text,
        }
    }
}
