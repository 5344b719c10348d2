//! From a sheet's cells to the grid, within the limits. Lines count from 1 here, and from 0 in calamine.

use calamine::{Data, DataType, Dimensions};

use super::address::{Area, COLUMNS, LINES};
use super::book::Book;
use super::formats::{Formats, NumberFormat};
use super::marks::Marks;
use super::rows::Rows;
use crate::exchange::table::grid::{self, Line};
use crate::exchange::table::{Limit, TableRefusal};

/// From here up, a float lacks some whole numbers.
const INEXACT: f64 = (1_u64 << 53) as f64;

pub(super) struct Grid {
    /// From the first row down to the last that is filled, without the empty columns on the left.
    pub(super) lines: Vec<Line>,
    pub(super) formulas: Vec<(usize, usize)>,
    pub(super) marks: Marks,
}

#[derive(Clone, Default)]
struct Cell {
    column: usize,
    text: Box<str>,
    is_number: bool,
    is_formula: bool,
}

#[derive(Default)]
pub(crate) struct Cells {
    pub(crate) formats: Formats,
    pub(crate) merges: Vec<Area>,
    /// Each from left to right.
    rows: Vec<Vec<Cell>>,
    last: Option<(u32, u32)>,
    /// What has been filled at any time, and the bytes of that.
    reach: Option<Area>,
    bytes: usize,
    has_long_ids: bool,
    marks: Marks,
}

impl Cells {
    fn at(&mut self, line: usize, column: usize) -> Result<&mut Cell, TableRefusal> {
        (line <= LINES && column < COLUMNS).then_some(()).ok_or(TableRefusal::Damaged)?;
        self.rows.resize_with(self.rows.len().max(line), Vec::new);
        let row = &mut self.rows[line - 1];
        let is_last = row.last().is_none_or(|last| last.column < column);
        let found = if is_last { Err(row.len()) } else { row.binary_search_by_key(&column, |cell| cell.column) };
        let at = found.unwrap_or_else(|at| {
            row.insert(at, Cell { column, ..Cell::default() });
            at
        });
        Ok(&mut row[at])
    }

    fn fill(&mut self, line: usize, cell: Cell) -> Result<(), TableRefusal> {
        let own = Area::cell(line, cell.column);
        let reach = self.reach.insert(self.reach.map_or(own, |reach| reach.join(own)));
        grid::check_size(reach.bottom, reach.width())?;
        // A few bytes may repeat a long shared string.
        self.bytes += cell.text.len();
        Limit::Unpacked.check(self.bytes)?;
        self.at(line, cell.column).map(|place| *place = cell)
    }

    /// Cells that are out of order are damage, as they are to Excel.
    pub(super) fn add(&mut self, place: (u32, u32), value: Data, style: Option<usize>) -> Result<(), TableRefusal> {
        self.has_long_ids |= value.get_float().is_some_and(|value| value >= INEXACT);
        let ((line, column), is_number) =
            (address(place), matches!(value, Data::Int(_) | Data::Float(_) | Data::DateTime(_)));
        let text = self.formats.text(value, style);
        if grid::trim(&text).is_empty() {
            return Ok(());
        }
        (self.last.replace(place) < Some(place)).then_some(()).ok_or(TableRefusal::Damaged)?;
        if !is_number {
            self.marks.add(column, grid::trim(&text));
        }
        self.fill(line, Cell { column, text: text.into(), is_number, is_formula: false })
    }

    /// Its text stands in for a value that it lacks.
    pub(super) fn add_formula(&mut self, place: (u32, u32), text: &str, has_value: bool) -> Result<(), TableRefusal> {
        let (line, column) = address(place);
        if !has_value {
            return self
                .fill(line, Cell { column, text: format!("={text}").into(), is_number: false, is_formula: true });
        }
        // Many cells may share a long one.
        self.bytes += text.len();
        self.at(line, column)?.is_formula = true;
        Limit::Unpacked.check(self.bytes)
    }

    /// calamine gives every number as a float, and a long id has more digits.
    pub(super) fn restore_digits(&mut self, book: &mut Book, name: &str) -> Result<(), TableRefusal> {
        if !self.has_long_ids {
            return Ok(());
        }
        let xml = book.package.text(&book.sheet(name)?)?;
        let mut rows = Rows::new(&xml)?;
        while let Some(row) = rows.next_row()? {
            for cell in &row.cells {
                let is_id =
                    |digits: &&str| !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit());
                if let Some(digits) = cell.digits.as_deref().filter(is_id)
                    && *self.formats.of(cell.style) == NumberFormat::Plain
                {
                    self.at(row.line, cell.column)?.text = digits.into();
                }
            }
        }
        Ok(())
    }

    /// A range hides what its other cells hold. Each row of it that has anything else gets its value.
    pub(super) fn merge(&mut self, Dimensions { start, end }: Dimensions) -> Result<(), TableRefusal> {
        let [first, last] = [start, end].map(address).map(|(line, column)| Area::cell(line, column));
        let (area, mut value) = (first.join(last), None);
        for line in area.top..=area.bottom.min(self.rows.len()) {
            let row = &mut self.rows[line - 1];
            let [from, to] = [area.left, area.right + 1].map(|edge| row.partition_point(|cell| cell.column < edge));
            let own = row.drain(from..to).find(|cell| cell.column == area.left);
            let is_shown = line == area.top || row.iter().any(|cell| !cell.text.is_empty());
            value = if line == area.top { own } else { value };
            if let Some(cell) = value.clone().filter(|cell| is_shown && !cell.text.is_empty()) {
                self.fill(line, cell)?;
            }
            // Ranges that overlap must not take for ever.
            self.bytes += 1;
        }
        self.merges.push(area);
        Limit::Unpacked.check(self.bytes)
    }

    pub(crate) fn filled(&self) -> Result<Area, TableRefusal> {
        let cells = (1..).zip(&self.rows).flat_map(|(line, row)| row.iter().map(move |cell| (line, cell)));
        let filled = cells.filter(|(_, cell)| !cell.text.is_empty()).map(|(line, cell)| Area::cell(line, cell.column));
        filled.reduce(Area::join).ok_or(TableRefusal::Empty)
    }

    pub(super) fn into_grid(self) -> Result<Grid, TableRefusal> {
        let (area, mut formulas) = (self.filled()?, Vec::new());
        let line = |(number, row): (usize, Vec<Cell>)| {
            let mut line = Line::new(number);
            for cell in row.into_iter().filter(|cell| (area.left..=area.right).contains(&cell.column)) {
                line.written = cell.column - area.left;
                formulas.extend(cell.is_formula.then_some((number, line.written)));
                let text = cell.text.as_ref().into();
                line.push(&if cell.is_number { self.marks.guard(cell.column, text) } else { text });
            }
            Line { written: area.width(), ..line }
        };
        let lines = (1..=area.bottom).zip(self.rows).map(line).collect();
        Ok(Grid { lines, formulas, marks: self.marks })
    }
}

fn address((row, column): (u32, u32)) -> (usize, usize) {
    ((row as usize).saturating_add(1), (column as usize).min(COLUMNS))
}
