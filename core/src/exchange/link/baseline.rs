//! What the project had when the file was last read or saved, where the file does not say the same.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::writer::says;
use super::{Extra, Link, RowPart};
use crate::exchange::table::{Table, Value};
use crate::project::Project;

type ByLine = BTreeMap<usize, Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Baseline {
    columns: BTreeMap<usize, ByLine>,
    /// By [`Extra::id`].
    extras: BTreeMap<String, ByLine>,
}

fn put(values: &mut ByLine, line: usize, value: Option<Value>) {
    match value {
        Some(value) => values.insert(line, value),
        None => values.remove(&line),
    };
}

impl Baseline {
    pub(super) fn cell(&self, line: usize, column: usize) -> Option<&Value> {
        self.columns.get(&column)?.get(&line)
    }

    pub(super) fn extra(&self, line: usize, id: &str) -> Option<&Value> {
        self.extras.get(id)?.get(&line)
    }

    pub(super) fn set_cell(&mut self, line: usize, column: usize, value: Option<Value>) {
        put(self.columns.entry(column).or_default(), line, value);
    }

    pub(super) fn set_extra(&mut self, line: usize, id: &str, value: Option<Value>) {
        put(self.extras.entry(id.into()).or_default(), line, value);
    }

    pub(super) fn is_edited(&self, line: usize, extra: &Extra, value: &Value) -> bool {
        *value != *self.extra(line, &extra.id).unwrap_or(&extra.implied)
    }
}

impl Link {
    /// Takes the project as it is for what the table says. Lines that the table or the list lacks are unlinked.
    pub(super) fn settle(&mut self, table: &Table, project: &Project) {
        let (mut rows, mut baseline, mut positions) = (Vec::new(), Baseline::default(), Vec::new());
        if let Some(writer) = self.writer(table, project) {
            let parts: BTreeMap<RowPart, usize> = writer.parts().into_iter().zip(0..).collect();
            for (line, part) in self.sequence(table) {
                let Some((row, &position)) = table.row(line).zip(parts.get(&part)) else { continue };
                let mut cells = writer.cells(position, Some(row)).into_iter();
                for (column, (format, value)) in table.columns.iter().zip(cells.by_ref()).enumerate() {
                    if value.as_ref().is_some_and(|value| !says(format, &row.cells[column], value)) {
                        baseline.set_cell(line, column, value);
                    }
                }
                for (extra, value) in writer.extras().iter().zip(cells) {
                    if value.as_ref().is_some_and(|value| *value != extra.implied) {
                        baseline.set_extra(line, &extra.id, value);
                    }
                }
                rows.push((line, part));
                positions.push(position);
            }
        }
        rows.sort_unstable();
        (self.rows, self.baseline, self.is_in_order) = (rows, baseline, positions.is_sorted());
        self.holdings = self.plan.holdings(table);
    }
}
