//! The designer's edits as a patch to the file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::edits::Edits;
use super::pairing::{identity, title};
use super::writer::{says, typed};
use super::{Link, RowPart, Stale};
use crate::exchange::import::{Listed, Term};
use crate::exchange::table::{Format, Patch, Row, Table, Value};
use crate::project::Project;

/// A save that has not happened yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    pub patch: Patch,
    /// The title of each line that has a cell in the patch.
    pub titles: BTreeMap<usize, String>,
    pub review: Review,
    /// The parts that are added, and the uses of the columns that are.
    pub(super) added: Vec<RowPart>,
    pub(super) uses: Vec<String>,
}

/// What to show before saving, besides the cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The titles of rows.
    pub added: Listed<String>,
    pub removed: Listed<String>,
    /// The headers of the columns that are added.
    pub new_columns: Vec<String>,
    pub unsaved: Listed<Unsaved>,
    /// The columns whose stat or field has been renamed or removed. They keep their headers, and are not emptied.
    pub adrift: Vec<usize>,
    /// Whether waves or grades are now in another order than the file's, which a save does not change.
    pub is_reordered: bool,
    /// How many rows of the list are not the file's, because they were there before it was merged in.
    pub unlinked: usize,
}

/// Edits that the file has no column for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsaved {
    pub label: Vec<Term>,
    /// The titles of the rows.
    pub rows: Listed<String>,
    /// Whether a column could be added for them.
    pub can_be_added: bool,
}

impl Link {
    /// What the designer has changed since `table`, the linked file, was read or saved.
    ///
    /// Edits that it has no column for get one with `adds_columns`, where they can. The others are listed as unsaved.
    pub fn patch(&self, table: &Table, project: &Project, adds_columns: bool) -> Result<Outgoing, Stale> {
        let edits = self.edits(table, project)?;
        let Edits { writer, positions, edited, added, .. } = &edits;
        let (new, unsaved) = sort_extras(&edits, adds_columns);
        let (columns, uses) = new.iter().filter_map(|index| writer.extras()[*index].column.clone()).unzip();
        let (mut patch, mut titles) = (Patch { columns, ..Patch::default() }, BTreeMap::new());
        let mut review = Review {
            added: added.iter().map(|part| writer.title(positions[part])).collect(),
            new_columns: patch.columns.clone(),
            unsaved,
            adrift: writer.adrift(),
            is_reordered: edits.is_reordered,
            unlinked: positions
                .keys()
                .filter(|part| self.others.contains(&part.key) && !self.is_neighbours(part.key))
                .count(),
            ..Review::default()
        };

        let width = table.columns.len();
        let values = |part: &RowPart, row| {
            let own = edited.get(part).into_iter().flat_map(|own| &own.cells);
            let mut values: Vec<_> = own.map(|(at, value)| (*at, typed(&table.columns[*at], value.clone()))).collect();
            if !new.is_empty() {
                let mut cells = writer.cells(positions[part], row);
                let extras = (width..).zip(&new).filter_map(|(at, index)| Some((at, cells[width + index].take()?)));
                values.extend(extras.filter(|(_, value)| *value != Value::Blank));
            }
            values
        };
        // The formulas of delimited text name rows by their numbers, so a row that goes is only emptied.
        let all = table.rows.iter().map(|row| &row.cells).chain(table.set_aside.iter().map(|row| &row.cells));
        let has_formulas = table.format == Format::Delimited
            && !table.style.has_guards
            && all.flatten().any(|cell| cell.starts_with('='));
        for (line, part) in &self.rows {
            let row = table.row(*line).ok_or(Stale)?;
            let Some(&position) = positions.get(part) else {
                match has_formulas {
                    true => patch
                        .cells
                        .extend((0..width).filter(|at| !row.cell(*at).is_empty()).map(|at| (*line, at, Value::Blank))),
                    false => patch.removed.push(*line),
                }
                review.removed.push_with(|| title(&self.plan, row));
                continue;
            };
            let values = values(part, Some(row));
            titles.extend((!values.is_empty()).then(|| (*line, writer.title(position))));
            patch.cells.extend(values.into_iter().map(|(column, value)| (*line, column, value)));
        }
        let lines: BTreeMap<usize, usize> =
            self.rows.iter().filter_map(|(line, part)| Some((*positions.get(part)?, *line))).collect();
        for part in added {
            let mut row = vec![Value::Blank; width + new.len()];
            values(part, None).into_iter().for_each(|(column, value)| row[column] = value);
            let above = lines.range(..positions[part]).next_back().and_then(|(_, line)| table.row(*line));
            let original = above.filter(|above| self.is_copy(table, above, &row));
            original.into_iter().for_each(|original| self.complete(table, original, &mut row));
            patch.added.push(row);
            patch.originals.push(original.map(|original| original.line));
        }
        Ok(Outgoing { patch, titles, review, added: added.clone(), uses })
    }

    /// A duplicate stands under its original, and has most of its values.
    fn is_copy(&self, table: &Table, above: &Row, row: &[Value]) -> bool {
        let given = (0..table.columns.len())
            .filter(|at| row[*at] != Value::Blank && !identity(&self.plan).contains(&Some(*at)));
        let (same, other): (Vec<_>, Vec<_>) =
            given.partition(|at| says(&table.columns[*at], &above.cells[*at], &row[*at]));
        same.len() > other.len()
    }

    /// It keeps its original's dice and ranges. A nested record, which a game loads whole, also keeps what is not in
    /// use.
    fn complete(&self, table: &Table, original: &Row, row: &mut [Value]) {
        let is_tree = matches!(table.format, Format::Tree(_) | Format::Folder);
        for (at, ((column, cell), value)) in table.columns.iter().zip(&original.cells).zip(row).enumerate() {
            let is_unused = is_tree && self.plan.used(at).is_none() && !cell.is_empty();
            if is_unused || column.is_spread(cell) && says(column, cell, value) {
                *value = Value::Text(cell.clone());
            }
        }
    }
}

/// The edited extras that become columns, and the rest.
fn sort_extras(Edits { writer, edited, .. }: &Edits, adds_columns: bool) -> (Vec<usize>, Listed<Unsaved>) {
    let mut rows = BTreeMap::<usize, Listed<String>>::new();
    for own in edited.values() {
        own.extras.keys().for_each(|index| rows.entry(*index).or_default().push_with(|| writer.title(own.position)));
    }
    let (mut new, mut unsaved) = (Vec::new(), Listed::default());
    for (index, rows) in rows {
        let extra = &writer.extras()[index];
        match extra.column.is_some() {
            true if adds_columns => new.push(index),
            can_be_added => unsaved.push(Unsaved { label: extra.label.clone(), rows, can_be_added }),
        }
    }
    (new, unsaved)
}
