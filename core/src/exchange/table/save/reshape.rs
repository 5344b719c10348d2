//! Saving a table that was reshaped: its patch becomes one of the file's own cells.
//!
//! Cells of another table may share a line, so nothing moves. A removed row is emptied.

use std::collections::BTreeMap;

use super::edits::Edits;
use super::speller::denoised;
use super::{CellChange, Patch, PatchRefusal, Saved, Value, save_as_stored};
use crate::exchange::table::heading::Caption;
use crate::exchange::table::reshape::{Address, continued_columns, inherited};
use crate::exchange::table::{Aside, Header, Options, Reshape, Row, SetAside, Table, column, read_as_stored};
use crate::order::Order;

type Cells = BTreeMap<Address, Value>;

pub(super) fn save(
    bytes: &[u8],
    options: &Options,
    table: &Table,
    patch: &Patch,
    as_utf8: bool,
) -> Result<Saved, PatchRefusal> {
    let (edits, reshape) = (Edits::of(table, patch)?, options.reshape);
    let stored =
        Options { reshape: Reshape::default(), header: Some(Header::None), answers: Vec::new(), ..options.clone() };
    let grid = every_line(read_as_stored(bytes, &stored)?);

    let kept = table.rows.iter().map(|row| row.line).filter(|line| !edits.removed.contains(line));
    let is_own =
        |aside: &&SetAside| reshape.below.is_none() || ![Aside::Blank, Aside::OtherTable].contains(&aside.reason);
    let asides = table.set_aside.iter().filter(is_own).map(|aside| aside.line);
    let bottom = table.rows.iter().map(|row| row.line).chain(asides).max().unwrap_or(1);
    let added = (bottom + 1..).zip(edits.added);
    let lines = kept.chain(added.clone().map(|(line, _)| line)).collect();
    let mut cells: Cells = patch.cells.iter().map(|(line, column, value)| ((*line, *column), value.clone())).collect();
    cells.retain(|(line, _), _| !edits.removed.contains(line));
    cells.extend(
        added.flat_map(|(line, values)| (0..).zip(values).map(move |(column, own)| ((line, column), own.clone()))),
    );
    let wanted = cells.clone();
    // An empty row must stay above the next table.
    let next = reshape.below.and_then(|table_at| table.stacked.get(table_at + 1));
    let lowest = wanted.keys().filter_map(|address| reshape.stored(*address)).map(|(line, _)| line).max();
    if let Some(&line) = next.filter(|next| lowest.is_some_and(|lowest| lowest + 1 >= **next)) {
        return Err(PatchRefusal::NoRoom { line });
    }

    if reshape.fills_down {
        let unfilled = Options { reshape: Reshape { fills_down: false, ..reshape }, ..options.clone() };
        keep_inherited(&read_as_stored(bytes, &unfilled)?, table, &edits, &mut cells);
    }
    let emptied = edits.removed.iter().flat_map(|line| (0..table.columns.len()).map(|column| (*line, column)));
    cells.extend(emptied.map(|address| (address, Value::Blank)));
    if let Header::Line(line) = table.header {
        let names = (table.columns.len()..).zip(&patch.columns);
        cells.extend(names.map(|(column, name)| ((line, column), Value::Text(name.clone()))));
    }

    let saved = save_as_stored(bytes, &stored, &grid, &in_grid(cells, reshape, &grid)?, as_utf8)?;
    let shown = |changes: Vec<CellChange>| {
        let moved = changes.into_iter().filter_map(|change| {
            let (line, column) = reshape.shown((change.line, change.column))?;
            let before = table.row(line).filter(|_| wanted.contains_key(&(line, column)))?.cell(column).into();
            Some(CellChange { line, column, before, ..change })
        });
        moved.collect::<Vec<_>>()
    };
    let saved = Saved { changes: shown(saved.changes), formulas: shown(saved.formulas), lines, ..saved };
    if saved.bytes != bytes {
        let encoding = Some(if as_utf8 { "UTF-8".into() } else { table.encoding.clone() });
        let pinned =
            Options { header: Some(table.header), separator: Some(table.separator), encoding, ..options.clone() };
        let mut after = read_as_stored(&saved.bytes, &pinned)?;
        after.answer(&options.answers);
        check(table, &after, wanted, &saved)?;
    }
    Ok(saved)
}

/// The file with nothing set aside.
fn every_line(mut table: Table) -> Table {
    table.rows.extend(table.set_aside.drain(..).map(|aside| Row { line: aside.line, cells: aside.cells }));
    table.rows.order_by_key(|row| row.line);
    table.rows.iter_mut().for_each(|row| row.cells.resize(table.width, String::new()));
    let captions = (0..table.width).map(|_| Caption::named("")).collect();
    Table { columns: column::describe(captions, &table.rows, table.separator), ..table }
}

/// Writes out what a row has from the one above, where that one changes or goes, or where it changes itself.
fn keep_inherited(unfilled: &Table, table: &Table, edits: &Edits, cells: &mut Cells) {
    let (count, mut is_cut_off) = (continued_columns(&unfilled.rows), false);
    for (own, filled) in unfilled.rows.iter().zip(&table.rows) {
        let is_changed = cells.range((own.line, 0)..(own.line, count)).next().is_some();
        if edits.removed.contains(&own.line) {
            is_cut_off |= inherited(own, count) < count;
            continue;
        }
        for column in (0..inherited(own, count)).filter(|_| is_changed || is_cut_off) {
            let text = filled.cell(column);
            let number = text.parse().ok().filter(|number: &f64| number.to_string() == text);
            cells.entry((own.line, column)).or_insert(number.map_or(Value::Text(text.into()), Value::Number));
        }
        is_cut_off = is_changed;
    }
}

fn in_grid(cells: Cells, reshape: Reshape, grid: &Table) -> Result<Patch, PatchRefusal> {
    let (mut patch, height) = (Patch::default(), grid.rows.len());
    for (address, value) in cells {
        let Some((line, column)) = reshape.stored(address) else {
            return Err(PatchRefusal::Unwritable { line: Some(address.0), column: Some(address.1) });
        };
        patch.columns.resize(patch.columns.len().max((column + 1).saturating_sub(grid.width)), String::new());
        if let Some(index) = line.checked_sub(height + 1) {
            patch.added.resize(patch.added.len().max(index + 1), Vec::new());
            let row = &mut patch.added[index];
            row.resize(row.len().max(column + 1), Value::Blank);
            row[column] = value;
        } else {
            patch.cells.push((line, column, value));
        }
    }
    Ok(patch)
}

/// Whether the saved table has the wanted values, and every other cell as it was.
fn check(before: &Table, after: &Table, mut wanted: Cells, saved: &Saved) -> Result<(), PatchRefusal> {
    saved.formulas.iter().for_each(|formula| _ = wanted.remove(&(formula.line, formula.column)));
    for line in &saved.lines {
        let (old, refusal) =
            (before.row(*line), |column| PatchRefusal::Unwritable { line: before.row(*line).map(|_| *line), column });
        let new = after.row(*line).ok_or(refusal(None))?;
        for (column, (cell, format)) in new.cells.iter().zip(&after.columns).enumerate() {
            let is_right = match wanted.get(&(*line, column)) {
                Some(Value::Number(number)) => format.number(cell) == Ok(Some(denoised(*number))),
                Some(Value::Text(text)) => text.trim() == cell,
                Some(Value::Blank) => format.number(cell) == Ok(None),
                None => old.is_none_or(|old| old.cell(column) == cell),
            };
            is_right.then_some(()).ok_or(refusal(Some(column)))?;
        }
    }
    Ok(())
}
