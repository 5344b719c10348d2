//! What the designer has changed since the file was read or saved.

use std::collections::{BTreeMap, BTreeSet};

use super::writer::says;
use super::{Extra, Link, Neighbour, RowPart, Stale, Writer};
use crate::exchange::import::Reader;
use crate::exchange::table::{Row, Table, Value};
use crate::exchange::waves;
use crate::order::Order;
use crate::param::Key;
use crate::project::{Destination, Project};

/// A part of the list that is edited or added.
pub(super) struct Edited {
    /// Its position among the writer's parts.
    pub position: usize,
    /// An added part has none.
    pub line: Option<usize>,
    /// By column. An added part has all that are not blank.
    pub cells: BTreeMap<usize, Value>,
    /// By position among the writer's extras.
    pub extras: BTreeMap<usize, Value>,
}

pub(super) struct Edits<'a> {
    pub writer: Box<dyn Writer + 'a>,
    pub positions: BTreeMap<RowPart, usize>,
    pub edited: BTreeMap<RowPart, Edited>,
    /// In the list's order.
    pub added: Vec<RowPart>,
    pub is_reordered: bool,
}

impl Link {
    pub(super) fn edits<'a>(&'a self, table: &'a Table, project: &'a Project) -> Result<Edits<'a>, Stale> {
        let writer = self.writer(table, project).filter(|_| self.holds_in(project)).ok_or(Stale)?;
        let parts = writer.parts();
        let positions: BTreeMap<RowPart, usize> = parts.iter().copied().zip(0..).collect();

        let (mut edited, mut order) = (BTreeMap::new(), Vec::new());
        for (line, part) in self.sequence(table) {
            let row = table.row(line).ok_or(Stale)?;
            let Some(&position) = positions.get(&part) else { continue };
            let own = self.edited(&*writer, table, position, Some((row, part.key)));
            if !(own.cells.is_empty() && own.extras.is_empty()) {
                edited.insert(part, own);
            }
            order.push(position);
        }

        let linked: BTreeSet<RowPart> = self.rows.iter().map(|(_, part)| *part).collect();
        let keys: BTreeSet<Key> = linked.iter().map(|part| part.key).collect();
        let files = project.sources.iter().filter(|source| source.destination == self.plan.destination).count();
        // A new row belongs to the file of the row above it, which is in doubt if a link is lost.
        let is_own = |key: &Key| keys.contains(key).then_some(true).or(self.is_neighbours(*key).then_some(false));
        let mut is_under_own = parts.iter().find_map(|part| is_own(&part.key)).unwrap_or(self.neighbours.is_empty());
        let is_added = |part: &RowPart| {
            is_under_own = is_own(&part.key).unwrap_or(is_under_own);
            is_under_own
                && files == self.neighbours.len() + 1
                && !linked.contains(part)
                && !self.others.contains(&part.key)
                && !writer.is_stand_in(positions[part])
        };
        let added: Vec<_> = parts.into_iter().filter(is_added).collect();
        edited.extend(added.iter().map(|part| (*part, self.edited(&*writer, table, positions[part], None))));
        order.extend(added.iter().map(|part| positions[part]));

        let is_reordered = self.is_ordered() && self.is_in_order && !order.is_sorted();
        Ok(Edits { writer, positions, edited, added, is_reordered })
    }

    /// The linked rows in the order that the file gives them, which for waves is that of their numbers.
    pub(super) fn sequence(&self, table: &Table) -> Vec<(usize, RowPart)> {
        let mut rows = self.rows.clone();
        if self.plan.destination == Destination::Waves {
            let places: BTreeMap<_, _> = waves::rows(table, &self.plan).iter().map(|row| row.line).zip(0..).collect();
            rows.order_by_key(|(line, _)| places.get(line).copied().unwrap_or(usize::MAX));
        }
        rows
    }

    pub(super) fn is_neighbours(&self, key: Key) -> bool {
        self.neighbours.iter().any(|own| own.rows.contains(&key))
    }

    /// Whether another file has a cell for it. Each that is joined to this one gets a row that is added.
    fn is_held_elsewhere(&self, extra: &Extra, key: Option<Key>) -> bool {
        let has_row = |own: &&Neighbour| key.map_or(own.is_joined, |key| own.rows.contains(&key));
        extra.column.as_ref().is_some_and(|(header, name)| {
            let mut joined = self.neighbours.iter().filter(has_row);
            joined.any(|own| own.holdings.contains(&Reader::of(self.plan.destination).holding(name, header)))
        })
    }

    fn edited(&self, writer: &dyn Writer, table: &Table, position: usize, row: Option<(&Row, Key)>) -> Edited {
        let (row, key) = row.unzip();
        let mut cells = writer.cells(position, row);
        let extras = cells.split_off(table.columns.len());
        let valued = |values: Vec<Option<Value>>| (0..).zip(values).filter_map(|(index, value)| Some((index, value?)));

        let is_cell_edited = |(column, value): &(usize, Value)| match row {
            Some(row) => {
                self.baseline.cell(row.line, *column) != Some(value)
                    && !says(&table.columns[*column], &row.cells[*column], value)
            }
            None => *value != Value::Blank,
        };
        let is_extra_edited = |(index, value): &(usize, Value)| {
            let extra = &writer.extras()[*index];
            let is_edited = match row {
                Some(row) => self.baseline.is_edited(row.line, extra, value),
                None => *value != Value::Blank && *value != extra.implied && !extra.is_id(),
            };
            is_edited && !self.is_held_elsewhere(extra, key)
        };
        Edited {
            position,
            line: row.map(|row| row.line),
            cells: valued(cells).filter(is_cell_edited).collect(),
            extras: valued(extras).filter(is_extra_edited).collect(),
        }
    }

    /// Has the extras that were edited under an earlier link stay so under this one.
    pub(super) fn keep_extras(&mut self, earlier: &Self, edits: &Edits) {
        for &(line, part) in &self.rows {
            let Some(edited) = edits.edited.get(&part) else { continue };
            for id in edited.extras.keys().map(|index| &edits.writer.extras()[*index].id) {
                self.baseline.set_extra(
                    line,
                    id,
                    edited.line.and_then(|line| earlier.baseline.extra(line, id)).cloned(),
                );
            }
        }
    }
}
