//! A table with the waves of several levels, each of which is a run of its own.

use indexmap::IndexSet;

use super::STAGE;
use crate::exchange::import::Plan;
use crate::exchange::table::{Row, Table};

/// Whether the waves' numbers start again wherever a column changes, and only there.
pub(super) fn parts_waves(table: &Table, column: usize, wave: usize) -> bool {
    let number = |row: &Row| table.columns[wave].number(row.cell(wave)).ok().flatten();
    let first = table.rows.first().and_then(number);
    let (mut changes, mut others) = (0, 0);
    let fits = table.rows.windows(2).all(|pair| match pair[0].cell(column) == pair[1].cell(column) {
        true => {
            others += usize::from(number(&pair[1]) > number(&pair[0]));
            number(&pair[1]) >= number(&pair[0])
        }
        false => {
            changes += 1;
            number(&pair[1]) == first
        }
    });
    fits && changes > 0 && others > 0
}

/// The one that comes in is first.
pub(super) fn stages<'a>(table: &'a Table, plan: &Plan) -> IndexSet<&'a str> {
    let mut all: IndexSet<_> = plan.column_of(STAGE).into_iter().flat_map(|at| table.filled(at)).collect();
    if let Some(at) = plan.stage.as_deref().and_then(|stage| all.get_index_of(stage)) {
        all.move_index(at, 0);
    }
    all
}

/// The rows of that one. A blank stage is that of the row above.
pub(super) fn rows<'a>(table: &'a Table, plan: &Plan) -> impl Iterator<Item = &'a Row> + use<'a> {
    let (column, stage) = (plan.column_of(STAGE), stages(table, plan).first().copied());
    let mut above = None;
    table.rows.iter().filter(move |row| {
        above = column.map(|at| row.cell(at)).filter(|cell| !cell.is_empty()).or(above);
        above.is_none() || above == stage
    })
}
