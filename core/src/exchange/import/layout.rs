//! The layout that a table's own cells show: another table beside or under it, rows in its columns, or rows that continue.

use std::collections::BTreeSet;

use crate::exchange::table::{self, ColumnKind, Header, Options, Pivot, Reshape, Row, Table, TableRefusal, Unfold};
use crate::exchange::{roster, sheets, waves};

/// A table with more rows than this is not tried transposed.
const MOST_TURNED: usize = 200;

/// Reads a table, and enters the steps that it seems to need in the options.
pub fn read_unaided(bytes: &[u8], options: &mut Options) -> Result<Table, TableRefusal> {
    let table = reshaped(bytes, options)?;
    Ok(unfolded(table, options))
}

/// A row for each group of a wave, where the table has one for each wave, or for each column of a block.
pub(crate) fn unfolded(table: Table, options: &mut Options) -> Table {
    let blocks = table.unfolds.iter().find(|(way, _)| *way == Unfold::Blocks);
    let blocks = blocks.and_then(|(way, _)| Some((way.clone(), table.unfolded(way).ok()?)));
    let (unfold, long) = blocks.or_else(|| waves::unfolded(&table)).unzip();
    options.unfold = unfold;
    long.unwrap_or(table)
}

fn reshaped(bytes: &[u8], options: &mut Options) -> Result<Table, TableRefusal> {
    let plain = table::read(bytes, options)?;
    // Where entities and stats both go by numbers, the rows mean nothing as they stand.
    if plain.pivot == Pivot::Offered && plain.columns.iter().all(|column| column.kind != ColumnKind::Text) {
        options.pivot = true;
        return table::read(bytes, options);
    }
    if plain.format.has_records()
        || plain.unfolds.iter().any(|(way, _)| *way == Unfold::Blocks)
        || plain.header == Header::None
        || plain.pivot != Pivot::None && known_columns(&plain) > 1
    {
        return Ok(plain);
    }
    let mut try_with = |reshape, is_better: &dyn Fn(&Table) -> bool| {
        let tried = Options { reshape, sheet: plain.sheet.clone(), ..options.clone() };
        let table = table::read(bytes, &tried).ok().filter(is_better)?;
        *options = tried;
        Some(table)
    };
    let none = Reshape::default();
    // What stands above the header is a preamble, and no table.
    let is_first = plain.stacked.get(1).is_some_and(|second| plain.header.lines_above() + 1 < *second);
    let reshaped = if is_first {
        try_with(Reshape { below: Some(0), ..none }, &|first| first.rows.len() > 1)
    } else if let Some(columns) = first_of_several(&plain) {
        try_with(Reshape { columns: Some(columns), ..none }, &|_| true)
    } else if is_continued(&plain) {
        try_with(Reshape { fills_down: true, ..none }, &|_| true)
    } else if plain.rows.len() <= MOST_TURNED && known_columns(&plain) <= 1 && sheets::recognise(&plain).is_none() {
        try_with(Reshape { transposed: Some(plain.header.lines_above()), ..none }, &|turned| {
            has_kinds_by_row(&plain) || known_columns(turned) > 2 && 2 * known_columns(turned) > turned.columns.len()
        })
    } else {
        None
    };
    Ok(reshaped.unwrap_or(plain))
}

/// How to read what stands to the right of a table that is the first of several, or under it.
pub(crate) fn neighbours(table: &Table, options: &Options) -> Vec<Options> {
    let columns = table.reshape.columns.map(|(_, last)| (last + 2, table.width.saturating_sub(1)));
    let beside =
        columns.filter(|(first, last)| last > first).map(|own| Reshape { columns: Some(own), ..Reshape::default() });
    let under = (1..table.stacked.len()).filter(|_| table.reshape.below.is_some());
    let all = beside.into_iter().chain(under.map(|at| Reshape { below: Some(at), ..Reshape::default() }));
    all.map(|reshape| Options { reshape, unfold: None, ..options.clone() }).collect()
}

/// How many headers name something that enemies have, such as HP.
fn known_columns(table: &Table) -> usize {
    roster::guess_columns(table).iter().flatten().count()
}

/// Whether some rows hold only numbers after their names, and the others only words. The columns must outnumber them.
fn has_kinds_by_row(table: &Table) -> bool {
    let numbers = |row: &Row| row.cells[1..].iter().filter(|cell| table::parse_number(cell).is_some()).count();
    let is_full = |row: &Row| row.cells.iter().all(|cell| !cell.is_empty());
    let width = table.columns.len().saturating_sub(1);
    (3..width).contains(&table.rows.len())
        && table.rows.iter().all(|row| is_full(row) && table::parse_number(row.cell(0)).is_none())
        && BTreeSet::from_iter(table.rows.iter().map(numbers)) == [0, width].into()
}

/// An empty column parts two tables if each starts with a column that has no gap, and they end in different rows.
fn first_of_several(table: &Table) -> Option<(usize, usize)> {
    let is_gap =
        |column: &usize| table.columns[*column].kind == ColumnKind::Empty && table.columns[*column].name.is_none();
    let first = (0..table.columns.len()).find(|column| !is_gap(column))?;
    let gap = (first..table.columns.len()).find(is_gap)?;
    let second = (gap..table.columns.len()).find(|column| !is_gap(column))?;
    let height = |column: usize| {
        let height = table.rows.iter().take_while(|row| !row.cells[column].is_empty()).count();
        let is_wide = table.columns.get(column..column + 2)?.iter().all(|own| own.name.is_some());
        (is_wide && height > 1 && table.rows[height..].iter().all(|row| row.cells[column].is_empty())).then_some(height)
    };
    (height(first)? != height(second)?).then_some((first, gap - 1))
}

/// Whether its rows come in groups of which only the first has a name, and the next column that is filled starts
/// again in each, as levels do.
fn is_continued(table: &Table) -> bool {
    let (named, unnamed): (Vec<_>, Vec<_>) = table.rows.iter().partition(|row| !row.cell(0).is_empty());
    let step = unnamed.first().and_then(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    step.is_some_and(|step| {
        table.pivot == Pivot::None
            && table.columns[0].kind == ColumnKind::Text
            && !table.rows[0].cell(0).is_empty()
            && (2..=unnamed.len()).contains(&named.len())
            && table.rows.iter().all(|row| !row.cell(step).is_empty())
            && named.iter().all(|row| row.cell(step) == named[0].cell(step))
    })
}
