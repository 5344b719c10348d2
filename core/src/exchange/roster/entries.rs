//! The mapped cells of each row, read and checked against their declarations.

use std::collections::BTreeMap;

use super::windows::{ENDS, UNTIL_THE_END};
use super::{DASHES, Scale, WINDOW, most_rows, window};
use crate::exchange::import::words::is_among;
use crate::exchange::import::{Cause, CellProblem, Destination, Listed, Plan};
use crate::exchange::table::Table;
use crate::param::{Param, check_text};

/// What one row says about an enemy. Every value in it is one that its field accepts.
#[derive(Default)]
pub(super) struct Entry {
    pub(super) line: usize,
    /// Empty where the row has none.
    pub(super) name: String,
    pub(super) numbers: BTreeMap<&'static str, f64>,
    /// The fields whose cell is filled but was left out.
    pub(super) faulty: Vec<&'static str>,
    /// Whether a cell that is mapped to nothing, such as a tier, says so.
    pub(super) is_called_boss: bool,
    pub(super) boss: Option<Boss>,
    /// The uses of the columns in which its window opens and closes.
    pub(super) ends: [&'static str; 2],
}

/// What shows that a row is a boss.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Boss {
    NoWindow,
    At(f64),
}

impl Entry {
    pub(super) fn number(&self, field: &str) -> Option<f64> {
        self.numbers.get(field).copied()
    }

    /// The enemy's field that the column with this use holds in this row.
    pub(super) fn field_in<'n>(&self, name: &'n str) -> &'n str {
        self.ends.iter().position(|end| *end == name).map_or(name, |side| ENDS[side])
    }

    pub(super) fn is_blank(&self, field: &str) -> bool {
        !self.numbers.contains_key(field) && !self.faulty.contains(&field)
    }

    fn take(&mut self, field: &'static Param, scale: &Scale, cell: &str, plan: &Plan) -> Result<(), Cause> {
        let Some(number) = field.number() else {
            check_text(cell).map_err(Cause::Refused)?;
            self.name.extend((field.name == "name").then_some(cell));
            return Ok(());
        };
        if field.name == "to" && is_among(cell, "end 끝 끝까지") {
            return Ok(());
        }
        let is_mark = plan.minus_one_is_end && scale.written(cell) == Some(UNTIL_THE_END);
        if let Some(value) = if is_mark { Some(UNTIL_THE_END) } else { scale.read(cell)? } {
            self.numbers.insert(field.name, number.check(value).map_err(Cause::Refused)?);
        }
        Ok(())
    }
}

/// The mapped columns from left to right.
pub(super) fn sources<'a>(table: &'a Table, plan: &Plan) -> Vec<(&'static Param, Scale<'a>)> {
    let source = |column| {
        let field = Destination::Roster.row().field(plan.used(column)?)?;
        Some((field, Scale::new(table, plan, column, Some(field))))
    };
    (0..table.columns.len()).filter_map(source).collect()
}

/// Reads no more rows than a roster can have. Times are in seconds, on the table's own clock.
pub(super) fn read(table: &Table, plan: &Plan) -> (Vec<Entry>, Listed<CellProblem>) {
    let sources = sources(table, plan);
    let unmapped: Vec<usize> = (0..table.columns.len()).filter(|column| plan.used(*column).is_none()).collect();

    let (mut entries, mut faults) = (Vec::new(), Listed::default());
    for row in table.rows.iter().take(most_rows()) {
        let is_called_boss = unmapped.iter().any(|column| says_boss(&row.cells[*column]));
        let mut entry = Entry { line: row.line, is_called_boss, ..Entry::default() };
        for (field, scale) in &sources {
            if let Err(cause) = entry.take(field, scale, &row.cells[scale.column], plan) {
                entry.faulty.push(field.name);
                faults.report(row, scale.column, cause);
            }
        }
        if let Some(column) = plan.column_of(WINDOW) {
            let ends = row.cell(column).splitn(2, DASHES).map(str::trim).zip(ENDS);
            for (cell, field) in ends.filter_map(|(cell, end)| Some((cell, Destination::Roster.row().field(end)?))) {
                if let Err(cause) = entry.take(field, &Scale::new(table, plan, column, Some(field)), cell, plan) {
                    entry.faulty.push(field.name);
                    faults.report(row, column, cause);
                }
            }
        }
        entries.push(entry);
    }
    (entries, faults)
}

/// The numbers in the window columns, before any unit from a header is applied.
pub(super) fn written_times(table: &Table, plan: &Plan) -> impl Iterator<Item = f64> {
    window(plan).into_iter().flatten().flat_map(move |index| {
        let rows = table.rows.iter().take(most_rows());
        rows.filter_map(move |row| table.columns[index].number(&row.cells[index]).ok()?)
    })
}

pub(super) fn says_boss(cell: &str) -> bool {
    ["boss", "보스"].iter().any(|word| cell.trim().eq_ignore_ascii_case(word))
}
