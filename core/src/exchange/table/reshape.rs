//! Steps that find a table in a grid that is laid out another way. `save::reshape` takes them back.

use serde::{Deserialize, Serialize};

use super::grid::{self, Line};
use super::{Limit, Row, TableRefusal};

/// A line, from 1, and a column, from 0.
pub(super) type Address = (usize, usize);

/// The steps are taken in this order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reshape {
    /// Where tables stand one under another: how many are above the one that is read.
    #[serde(default)]
    pub below: Option<usize>,
    /// The first and the last column of the grid that are read, where tables stand side by side.
    pub columns: Option<(usize, usize)>,
    /// Where each column of the grid is a row: how many lines, such as titles, stand above them.
    pub transposed: Option<usize>,
    /// Whether blank cells at the left of a row repeat those above them.
    pub fills_down: bool,
}

impl Reshape {
    /// What tells the tables of one sheet apart.
    pub fn place(self) -> (usize, usize) {
        (self.below.unwrap_or(0), self.columns.map_or(0, |(first, _)| first))
    }

    /// Whether cells get other addresses.
    pub(super) fn moves_cells(self) -> bool {
        self.columns.is_some() || self.transposed.is_some()
    }

    /// Where a cell of the table is in the file. There is no place outside the range.
    pub(super) fn stored(self, (line, column): Address) -> Option<Address> {
        let (first, last) = self.columns.unwrap_or((0, usize::MAX));
        let (line, column) = match self.transposed {
            Some(above) => (above + column + 1, line.checked_sub(1)?),
            None => (line, column),
        };
        Some((line, column.checked_add(first).filter(|column| *column <= last)?))
    }

    /// Where a cell of the file is in the table.
    pub(super) fn shown(self, (line, column): Address) -> Option<Address> {
        let (first, last) = self.columns.unwrap_or((0, usize::MAX));
        let column = column.checked_sub(first).filter(|_| column <= last)?;
        self.transposed.map_or(Some((line, column)), |above| Some((column + 1, (line - 1).checked_sub(above)?)))
    }

    pub(super) fn moved(self, lines: Vec<Line>) -> Result<Vec<Line>, TableRefusal> {
        if !self.moves_cells() {
            return Ok(lines);
        }
        let mut moved = Vec::new();
        for line in lines {
            for (column, text) in line.cells.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
                let Some((number, column)) = self.shown((line.number, column)) else { continue };
                moved.extend((moved.len() + 1..=number).map(Line::new));
                grid::check_size(moved.len(), column + 1)?;
                let own = &mut moved[number - 1];
                own.cells.resize(column, String::new());
                own.cells.push(text);
                own.written = column + 1;
            }
        }
        Ok(moved)
    }
}

/// How many columns stand before the first that every row has.
pub(super) fn continued_columns(rows: &[Row]) -> usize {
    let width = rows.first().map_or(0, |row| row.cells.len());
    (0..width).find(|column| rows.iter().all(|row| !row.cell(*column).is_empty())).unwrap_or(0)
}

/// A row that has a cell in one of those columns starts afresh from there on.
pub(super) fn fill_down(rows: &mut [Row]) -> Result<(), TableRefusal> {
    let (count, mut bytes) = (continued_columns(rows), 0);
    for index in 1..rows.len() {
        for column in 0..inherited(&rows[index], count) {
            rows[index].cells[column] = rows[index - 1].cells[column].clone();
            bytes += rows[index].cells[column].len();
        }
        Limit::Unpacked.check(bytes)?;
    }
    Ok(())
}

/// How many of a row's first `count` cells it has from the row above.
pub(super) fn inherited(row: &Row, count: usize) -> usize {
    row.cells.iter().take(count).take_while(|cell| cell.is_empty()).count()
}
