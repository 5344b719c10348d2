//! A table with the waves of several levels, each of which is a run of its own.

use std::collections::{BTreeSet, VecDeque};

use indexmap::IndexSet;

use super::{COUNT, ENEMY, STAGE, START, WAVE};
use crate::exchange::import::Plan;
use crate::exchange::import::words::Words;
use crate::exchange::queues;
use crate::exchange::table::{Row, Table};
use crate::order::Order;

/// Whether a list within a record is that of its waves.
pub(super) fn is_list_of_waves(name: &str) -> bool {
    Words::of(name).iter().last().is_some_and(|word| ["wave", "waves"].contains(&word))
}

/// The column of stages, given the others' uses and which column is called so.
pub(super) fn column(table: &Table, uses: &[Option<&str>], is_called: impl Fn(usize) -> bool) -> Option<usize> {
    let (used, all) = (|name| uses.iter().position(|own| *own == Some(name)), || 0..uses.len());
    let count = |columns: &[usize]| {
        let cells = |row: &Row| Vec::from_iter(columns.iter().map(|at| row.cell(*at).to_owned()));
        table.rows.iter().map(cells).collect::<BTreeSet<_>>().len()
    };
    // Records that each hold a list of waves are told apart by what comes first in them.
    let holds_waves = table.format.has_records() && table.parts.stem.split('.').next().is_some_and(is_list_of_waves);
    let is_named = |at: &usize| *at == 0 && holds_waves && uses[0].is_none() && count(&[0]) > 1;
    let restarts = |at: &usize| match uses[*at] {
        None => used(WAVE).is_some_and(|wave| *at < wave && parts_waves(table, *at, wave)),
        own => own == Some(WAVE) && is_called(*at) && used(START).is_some_and(|start| parts_waves(table, *at, start)),
    };
    let shares_waves = |at: &usize| {
        uses[*at].is_none() && is_called(*at) && used(WAVE).is_some_and(|wave| count(&[*at, wave]) > count(&[wave]))
    };
    all().find(restarts).or_else(|| all().find(|at| shares_waves(at) || is_named(at)))
}

/// That of `new` which is the one that came in of `old`: it has its name, or else the most of its rows.
pub(crate) fn following(old: (&Table, &Plan), new: (&Table, &Plan)) -> Option<String> {
    let (own, all) = (*stages(old.0, old.1).first()?, stages(new.0, new.1));
    let says = |plan: &Plan, row: &Row| [WAVE, ENEMY, COUNT].map(|name| plan.text(row, name)).join("\n");
    let known = BTreeSet::from_iter(rows(old.0, old.1).into_iter().map(|row| says(old.1, row)));
    let shared = new.0.rows.iter().filter(|row| known.contains(&says(new.1, row)));
    let shared = queues(shared.map(|row| (new.1.text(row, STAGE), ())));
    let nearest = || all.iter().rev().max_by_key(|stage| shared.get(*stage).map(VecDeque::len));
    all.get(own).or_else(nearest).map(|stage| (*stage).into())
}

/// Whether the waves' numbers or times start again wherever a column changes, and only there.
fn parts_waves(table: &Table, column: usize, wave: usize) -> bool {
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
