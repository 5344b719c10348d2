//! Where in the sheet each part of a patch goes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::exchange::table::workbook::Sheet;
use crate::exchange::table::workbook::address::COLUMNS;
use crate::exchange::table::{Header, Limit, Patch, Table, TableRefusal, Value, grid};

/// Columns are the sheet's here, not the table's.
pub(super) struct Plan<'a> {
    /// By line and column.
    pub(super) values: BTreeMap<usize, BTreeMap<usize, Value>>,
    pub(super) removed: BTreeSet<usize>,
    pub(super) header: Option<usize>,
    /// The line of the last row of data, or else of the header.
    pub(super) last: usize,
    pub(super) added_lines: Range<usize>,
    pub(super) added_columns: Range<usize>,
    pub(super) names: &'a [String],
    pub(super) left: usize,
    /// As in [`Saved::lines`](crate::exchange::table::Saved::lines).
    pub(super) lines: Vec<usize>,
}

impl<'a> Plan<'a> {
    /// Changes to lines and columns that the table does not have are passed over.
    pub(super) fn new(table: &Table, sheet: &Sheet, patch: &'a Patch) -> Result<Self, TableRefusal> {
        let left = sheet.left;
        let is_row = |line: &usize| table.row(*line).is_some();
        let removed: BTreeSet<usize> = patch.removed.iter().copied().filter(is_row).collect();
        let header = match table.header {
            Header::Line(line) if (1..=sheet.bottom).contains(&line) => Some(line),
            _ => None,
        };
        let last = table.rows.last().map(|row| row.line).or(header).unwrap_or(sheet.bottom);

        let filled = table.set_aside.iter().filter(|aside| !aside.cells.is_empty()).map(|aside| aside.line);
        let room = last + 1..last + 1 + patch.added.len();
        let is_taken = filled.chain(header).any(|line| room.contains(&line));
        let added_lines = if is_taken { sheet.bottom + 1..sheet.bottom + 1 + room.len() } else { room };

        let width = table.columns.len() + patch.columns.len();
        let added_columns = left + table.columns.len()..left + width;
        grid::check_size(sheet.bottom.max(added_lines.end - 1), width)?;
        if added_columns.end > COLUMNS {
            return Err(TableRefusal::TooLarge { limit: Limit::Columns });
        }

        let mut values = BTreeMap::<usize, BTreeMap<usize, Value>>::new();
        for (line, column, value) in &patch.cells {
            if is_row(line) && !removed.contains(line) && *column < width {
                values.entry(*line).or_default().insert(left + column, value.clone());
            }
        }
        if let Some(header) = header.filter(|_| !patch.columns.is_empty()) {
            values.insert(header, added_columns.clone().zip(patch.columns.iter().cloned().map(Value::Text)).collect());
        }
        for (line, row) in added_lines.clone().zip(&patch.added) {
            values.insert(line, (left..added_columns.end).zip(row.iter().cloned()).collect());
        }

        let kept = table.rows.iter().map(|row| row.line).filter(|line| !removed.contains(line));
        let lines = kept.chain(added_lines.clone()).collect();
        Ok(Self { values, removed, header, last, added_lines, added_columns, names: &patch.columns, left, lines })
    }
}
