//! A table with the waves of several levels, each of which is a run of its own.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::{STAGE, WAVE};
use crate::exchange::import::Plan;
use crate::exchange::table::{Row, Table};
use crate::order::Order;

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

/// The rows of that one. A blank stage is that of the row above. Waves come in the order of their numbers, unless a
/// number comes again.
pub(crate) fn rows<'a>(table: &'a Table, plan: &Plan) -> Vec<&'a Row> {
    let (column, stage) = (plan.column_of(STAGE), stages(table, plan).first().copied());
    let mut above = None;
    let mut rows = Vec::from_iter(table.rows.iter().filter(move |row| {
        above = column.map(|at| row.cell(at)).filter(|cell| !cell.is_empty()).or(above);
        above.is_none() || above == stage
    }));
    let Some(wave) = plan.column_of(WAVE) else { return rows };
    let number = |row: &Row| {
        let digits = row.cell(wave).trim_start_matches(|letter: char| letter.is_alphabetic() || " _".contains(letter));
        digits.parse::<u32>().ok()
    };
    let numbers = || rows.chunk_by(|one, next| one.cell(wave) == next.cell(wave)).map(|own| number(own[0]));
    if numbers().flatten().collect::<BTreeSet<_>>().len() == numbers().count() {
        rows.order_by_key(|row| number(row));
    }
    rows
}
