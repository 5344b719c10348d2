//! A long table, with one row for each entity and stat, turned into one with a column for each stat.

use std::collections::{BTreeMap, BTreeSet};

use super::heading::Caption;
use super::{Clock, Column, ColumnKind, Decimal, Pivot, Row, Table, column, grid, vocabulary};

/// Which parts of a long table go where. Columns and rows are indices into it.
pub(super) struct Layout {
    pub(super) stat: usize,
    pub(super) value: usize,
    /// The columns that are the same in all rows of an entity. They come first in the pivoted table.
    pub(super) shared: Vec<usize>,
    pub(super) stats: Vec<String>,
    /// The rows of each entity, in order, each with its position in `stats`.
    pub(super) entities: Vec<Vec<(usize, usize)>>,
}

impl Layout {
    pub(super) fn of(long: &Table) -> Option<Self> {
        let filled = |index: &usize| long.columns[*index].kind != ColumnKind::Empty;
        let filled: Vec<usize> = (0..long.columns.len()).filter(filled).collect();
        let (stat, value, is_named) = roles(long, &filled)?;
        let others: Vec<usize> = filled.into_iter().filter(|index| ![stat, value].contains(index)).collect();
        let keys = keys(long, &others, stat.min(value))?;

        let (mut stats, mut stat_positions) = (Vec::new(), BTreeMap::new());
        let (mut entities, mut entity_positions) = (Vec::<Vec<_>>::new(), BTreeMap::new());
        let (mut pairs, mut entity) = (BTreeSet::new(), None);
        for (index, Row { cells, .. }) in long.rows.iter().enumerate() {
            // A merged cell names its entity in the first row only.
            let key: Vec<&str> = keys.iter().map(|key| cells[*key].as_str()).collect();
            if key.iter().any(|cell| !cell.is_empty()) {
                entity = Some(*entity_positions.entry(key).or_insert_with(|| {
                    entities.push(Vec::new());
                    entities.len() - 1
                }));
            }
            let position = *stat_positions.entry(&cells[stat]).or_insert_with(|| {
                stats.push(cells[stat].clone());
                stats.len() - 1
            });
            grid::check_size(entities.len() + 1, others.len() + stats.len()).ok()?;
            // Two values for one cell must not be merged.
            pairs.insert((entity?, position)).then_some(())?;
            entities[entity?].push((index, position));
        }

        let is_shared = |column: &usize| {
            let cell = |(row, _): &(usize, usize)| long.rows[*row].cells[*column].as_str();
            let is_merged = |row: &(usize, usize)| *column < stat.min(value) && cell(row).is_empty();
            entities.iter().all(|rows| rows.iter().all(|row| cell(row) == cell(&rows[0]) || is_merged(row)))
        };
        let shared = others.into_iter().filter(is_shared).collect();
        // With no names to go by, it takes rows that fill most of the new table and halve its height.
        let rows = long.rows.len();
        let is_evident = rows >= 2 * entities.len() && rows > stats.len() && rows * 2 > entities.len() * stats.len();
        (is_named || is_evident).then_some(Self { stat, value, shared, stats, entities })
    }

    /// The column of the long table that a column of the pivoted one has its cells from.
    pub(super) fn source(&self, column: usize) -> usize {
        self.shared.get(column).copied().unwrap_or(self.value)
    }

    /// The stats are one column of the file, so an answer for one of them holds for all.
    pub(super) fn answers(&self, answers: &[(usize, Decimal, Clock)]) -> Vec<(usize, Decimal, Clock)> {
        answers.iter().map(|(column, decimal, clock)| (self.source(*column), *decimal, *clock)).collect()
    }

    pub(super) fn pivot(&self, mut long: Table) -> Table {
        let (mut rows, mut formulas) = (Vec::with_capacity(self.entities.len()), Vec::new());
        for entity in &self.entities {
            let (first, line) = (entity[0].0, long.rows[entity[0].0].line);
            let mut cells = vec![String::new(); self.shared.len() + self.stats.len()];
            let shared = (0..self.shared.len()).map(|column| (first, column));
            for (row, column) in shared.chain(entity.iter().map(|(row, stat)| (*row, self.shared.len() + stat))) {
                let (row, source) = (&mut long.rows[row], self.source(column));
                cells[column] = std::mem::take(&mut row.cells[source]);
                formulas.extend(long.formulas.binary_search(&(row.line, source)).map(|_| (line, column)));
            }
            rows.push(Row { line, cells });
        }
        formulas.sort_unstable();

        let shared = self.shared.iter().map(|column| &long.columns[*column]);
        let shared = shared.map(|column| Caption { name: column.name.clone(), labels: column.labels.clone() });
        let Column { name, kind, .. } = &long.columns[self.stat];
        let header = name.as_ref().filter(|_| *kind != ColumnKind::Text);
        let stats =
            self.stats.iter().map(|stat| Caption::named(&header.map_or(stat.clone(), |own| format!("{own} {stat}"))));
        let mut columns = column::describe(shared.chain(stats).collect(), &rows, long.separator);
        for (index, column) in columns.iter_mut().enumerate() {
            let Column { decimal, clock, ambiguous, .. } = &long.columns[self.source(index)];
            column.decimal = *decimal;
            column.clock = if column.kind == ColumnKind::Number { Clock::AsWritten } else { *clock };
            column.ambiguous = ambiguous.clone().filter(|cell| rows.iter().any(|row| row.cells[index] == *cell));
        }
        Table { columns, rows, formulas, pivot: Pivot::Done, ..long }
    }
}

/// The column of stats, the column of values, and whether their names say so.
fn roles(long: &Table, filled: &[usize]) -> Option<(usize, usize, bool)> {
    let named =
        |test: fn(&str) -> bool| filled.iter().position(|index| long.columns[*index].name.as_deref().is_some_and(test));
    let (stat, value) = (named(vocabulary::heads_stats), named(vocabulary::heads_values));
    let (stat_at, value_at) = match (stat, value) {
        (Some(stat), Some(value)) => (stat, value),
        (Some(stat), None) => (stat, stat + 1),
        (None, Some(value)) => (value.checked_sub(1)?, value),
        (None, None) => (filled.len() == 3).then_some((1, 2))?,
    };

    let is_stat_named = stat.is_some();
    let (is_named, stat, value) = (stat.and(value).is_some(), filled[stat_at], *filled.get(value_at)?);
    let holds_text = |index: usize| long.columns[index].kind == ColumnKind::Text;
    // Stats may go by numbers, as in a database, but only under a header that says so.
    let has_stats = holds_text(stat) || is_stat_named;
    (has_stats && (is_named || !holds_text(value))).then_some((stat, value, is_named && holds_text(stat)))
}

/// The columns that tell entities apart: those before the stats and values, less any that only numbers the rows.
fn keys(long: &Table, others: &[usize], first_role: usize) -> Option<Vec<usize>> {
    let repeats = |column: &usize| {
        // A blank is a merged cell, and so a repeat.
        let mut seen = BTreeSet::from([""]);
        !long.rows.iter().all(|row| seen.insert(&row.cells[*column]))
    };
    let keys: Vec<usize> = others.iter().copied().filter(|column| *column < first_role).filter(repeats).collect();
    if keys.is_empty() { others.iter().copied().find(repeats).map(|key| vec![key]) } else { Some(keys) }
}
