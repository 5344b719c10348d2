//! A patch that is checked against its table, in the order of the file.

use std::collections::{BTreeMap, BTreeSet};

use super::{Patch, PatchRefusal, Value};
use crate::exchange::table::Table;

pub(super) struct Edits<'a> {
    pub(super) table: &'a Table,
    pub(super) columns: &'a [String],
    /// Counting the added columns.
    pub(super) width: usize,
    pub(super) removed: BTreeSet<usize>,
    pub(super) added: &'a [Vec<Value>],
    pub(super) originals: &'a [Option<usize>],
    cells: BTreeMap<(usize, usize), &'a Value>,
}

impl<'a> Edits<'a> {
    /// Of two values for one cell, the later counts.
    pub(super) fn of(table: &'a Table, patch: &'a Patch) -> Result<Self, PatchRefusal> {
        let width = table.columns.len() + patch.columns.len();
        let check = |line: usize, column: usize| match table.row(line) {
            Some(_) if column < width => Ok((line, column)),
            _ => Err(PatchRefusal::NoSuchCell { line: Some(line), column }),
        };
        if patch.added.iter().any(|row| row.len() > width) {
            return Err(PatchRefusal::NoSuchCell { line: None, column: width });
        }

        let mut cells = BTreeMap::new();
        for (line, column, value) in &patch.cells {
            cells.insert(check(*line, *column)?, value);
        }
        let removed = patch.removed.iter().map(|line| check(*line, 0).map(|_| *line)).collect::<Result<_, _>>()?;
        Ok(Self {
            table,
            columns: &patch.columns,
            width,
            removed,
            added: &patch.added,
            originals: &patch.originals,
            cells,
        })
    }

    /// The column, present text and new value of each cell that the patch names in a row.
    pub(super) fn in_row(&self, line: usize) -> impl Iterator<Item = (usize, &'a str, &'a Value)> {
        self.cells.range((line, 0)..=(line, usize::MAX)).map(move |((_, column), value)| {
            (*column, self.table.row(line).map_or("", |row| row.cell(*column)), *value)
        })
    }

    /// [`Saved::lines`](super::Saved::lines), when removed rows close up and rows are added after the line `last`.
    pub(super) fn lines(&self, last: usize) -> Vec<usize> {
        let kept = self.table.rows.iter().enumerate().filter(|(_, row)| !self.removed.contains(&row.line));
        let moved = kept.enumerate().map(|(now, (before, row))| row.line - (before - now));
        moved.chain((last + 1 - self.removed.len()..).take(self.added.len())).collect()
    }
}
