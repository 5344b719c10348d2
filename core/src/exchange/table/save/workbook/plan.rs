//! Where in the sheet each part of a patch goes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::exchange::table::workbook::address::{Area, COLUMNS};
use crate::exchange::table::workbook::lines::Cells;
use crate::exchange::table::{Header, Limit, Patch, Table, TableRefusal, Value, grid};

/// Columns are the sheet's here, not the table's.
pub(super) struct Plan<'a> {
    /// By line and column.
    pub(super) values: BTreeMap<usize, BTreeMap<usize, Value>>,
    pub(super) removed: BTreeSet<usize>,
    /// The cells that a merged range can no longer hide.
    pub(super) exposed: BTreeSet<(usize, usize)>,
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
    pub(super) fn new(table: &Table, cells: &Cells, patch: &'a Patch) -> Result<Self, TableRefusal> {
        let sheet = cells.filled()?;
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
        let (exposed, names) = (BTreeSet::new(), &patch.columns);
        let mut plan = Self { values, removed, exposed, header, last, added_lines, added_columns, names, left, lines };
        cells.merges.iter().for_each(|area| plan.settle(*area, table));
        Ok(plan)
    }

    /// A merged range stays if it shows what its cells are to hold. Otherwise each of them is written out.
    fn settle(&mut self, area: Area, table: &Table) {
        let columns = area.left.max(self.left)..self.added_columns.start.min(area.right + 1);
        let mut changed = self.values.range(area.top..=area.bottom).flat_map(|(_, row)| row.keys());
        if !self.removed.contains(&area.top) && !changed.any(|column| columns.contains(column)) {
            return;
        }
        let rows = (area.top..=area.bottom.min(self.last)).filter_map(|line| table.row(line));
        let places = rows
            .filter(|row| !self.removed.contains(&row.line))
            .flat_map(|row| columns.clone().map(move |column| (row, column)));
        let wanted = places.map(|(row, column)| {
            let old = || Value::of(&table.columns[column - self.left], row.cell(column - self.left));
            (
                (row.line, column),
                self.values.get(&row.line).and_then(|own| own.get(&column)).cloned().unwrap_or_else(old),
            )
        });
        let mut hidden: BTreeMap<_, _> = wanted.collect();
        let first = hidden.remove(&(area.top, area.left)).unwrap_or(Value::Blank);
        let stays =
            hidden.iter().all(|((_, column), own)| own == if *column == area.left { &first } else { &Value::Blank });
        for ((line, column), value) in hidden {
            let row = self.values.entry(line).or_default();
            if stays {
                row.remove(&column);
            } else {
                row.insert(column, value);
                self.exposed.insert((line, column));
            }
        }
    }
}
