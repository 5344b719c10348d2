//! A patch on a pivoted table, made in the long table that the file holds.

use std::collections::BTreeMap;

use super::edits::Edits;
use super::speller::Speller;
use super::{CellChange, Patch, PatchRefusal, Saved, Value, save_as_stored};
use crate::exchange::table::pivot::Layout;
use crate::exchange::table::{Options, Table};
use crate::order::Order;

pub(super) fn save(
    bytes: &[u8],
    options: &Options,
    mut long: Table,
    layout: &Layout,
    patch: &Patch,
    as_utf8: bool,
) -> Result<Saved, PatchRefusal> {
    let options = Options { pivot: false, answers: layout.answers(&options.answers), ..options.clone() };
    long.answer(&options.answers);
    let wide = layout.pivot(long.clone());
    let edits = Edits::of(&wide, patch)?;

    let mut translation = Translation {
        long: &long,
        layout,
        stats: layout.stats.iter().chain(&patch.columns).collect(),
        patch: Patch::default(),
        origins: BTreeMap::new(),
        filled: Vec::new(),
        first_added: Vec::new(),
    };
    for entity in &layout.entities {
        translation.change(entity, &edits);
    }
    for values in &patch.added {
        translation.add(values);
    }

    let saved = save_as_stored(bytes, &options, &long, &translation.patch, as_utf8);
    let mut speller = Speller::new(&long, &options, long.columns.len());
    saved.map(|saved| translation.saved(saved, &mut speller)).map_err(|error| translation.error(error))
}

struct Translation<'a> {
    long: &'a Table,
    layout: &'a Layout,
    /// With the added ones.
    stats: Vec<&'a String>,
    patch: Patch,
    /// The pivoted table's line and column for each cell of `patch`.
    origins: BTreeMap<(usize, usize), (usize, usize)>,
    /// The cells of the pivoted table that get a row of their own.
    filled: Vec<(usize, usize, &'a Value)>,
    /// For each added entity, the position of its first row in `patch.added`.
    first_added: Vec<usize>,
}

impl<'a> Translation<'a> {
    fn change(&mut self, entity: &[(usize, usize)], edits: &Edits<'a>) {
        let (long, layout) = (self.long, self.layout);
        let (first, rows) = (&long.rows[entity[0].0], entity.iter().map(|(row, _)| &long.rows[*row]));
        if edits.removed.contains(&first.line) {
            return self.patch.removed.extend(rows.map(|row| row.line));
        }

        let mut shared: Vec<Value> =
            layout.shared.iter().map(|column| Value::of(&long.columns[*column], &first.cells[*column])).collect();
        for (column, before, value) in edits.in_row(first.line) {
            let source = layout.source(column);
            let lines: Vec<usize> = match column.checked_sub(layout.shared.len()) {
                None => {
                    shared[column] = value.clone();
                    rows.clone().filter(|row| row.cells[source] == before).map(|row| row.line).collect()
                }
                Some(stat) => {
                    let own = entity.iter().find(|(_, own)| *own == stat).map(|(row, _)| long.rows[*row].line);
                    if own.is_none() && *value != Value::Blank {
                        self.add_row(&shared, stat, value);
                        self.filled.push((first.line, column, value));
                    }
                    Vec::from_iter(own)
                }
            };
            for line in lines {
                self.patch.cells.push((line, source, value.clone()));
                self.origins.insert((line, source), (first.line, column));
            }
        }
    }

    /// An entity with no stats gets one blank row, so that it is in the file.
    fn add(&mut self, values: &[Value]) {
        let (shared, stats) = values.split_at(values.len().min(self.layout.shared.len()));
        let first = self.patch.added.len();
        self.first_added.push(first);
        for (stat, value) in stats.iter().enumerate().filter(|(_, value)| **value != Value::Blank) {
            self.add_row(shared, stat, value);
        }
        if self.patch.added.len() == first {
            self.add_row(shared, 0, &Value::Blank);
        }
    }

    fn add_row(&mut self, shared: &[Value], stat: usize, value: &Value) {
        let mut row = vec![Value::Blank; self.long.columns.len()];
        for (column, value) in self.layout.shared.iter().zip(shared) {
            row[*column] = value.clone();
        }
        row[self.layout.stat] = self.stat(stat);
        row[self.layout.value] = value.clone();
        self.patch.added.push(row);
    }

    fn stat(&self, stat: usize) -> Value {
        Value::of(&self.long.columns[self.layout.stat], self.stats[stat])
    }

    fn saved(&self, saved: Saved, speller: &mut Speller) -> Saved {
        let mut changes = self.pivoted(saved.changes);
        changes.extend(self.filled.iter().filter_map(|(line, column, value)| {
            let after = speller.spell(self.layout.value, "", value)?.text;
            Some(CellChange { line: *line, column: *column, before: String::new(), after })
        }));
        changes.order_by_key(|change| (change.line, change.column));

        let mut removed = self.patch.removed.clone();
        removed.sort_unstable();
        let kept = self.layout.entities.iter().filter_map(|entity| {
            let (row, _) = entity[0];
            removed.binary_search(&self.long.rows[row].line).err().map(|removed_above| row - removed_above)
        });
        let added = self.first_added.iter().map(|position| self.long.rows.len() - removed.len() + position);
        let lines = kept.chain(added).filter_map(|position| saved.lines.get(position).copied()).collect();
        Saved { bytes: saved.bytes, changes, formulas: self.pivoted(saved.formulas), lines }
    }

    /// A name that changes in all rows of its entity is one change.
    fn pivoted(&self, changes: Vec<CellChange>) -> Vec<CellChange> {
        let mut by_cell = BTreeMap::new();
        for change in changes {
            if let Some(&(line, column)) = self.origins.get(&(change.line, change.column)) {
                by_cell.entry((line, column)).or_insert(CellChange { line, column, ..change });
            }
        }
        by_cell.into_values().collect()
    }

    fn error(&self, error: PatchRefusal) -> PatchRefusal {
        let PatchRefusal::Unencodable { character, line, column } = error else { return error };
        if let Some(&(line, column)) = line.and_then(|line| self.origins.get(&(line, column))) {
            return PatchRefusal::Unencodable { character, line: Some(line), column };
        }

        let holds = |value: &Value| matches!(value, Value::Text(text) if text.contains(character));
        let stat = self
            .patch
            .added
            .iter()
            .find(|row| holds(&row[column]))
            .and_then(|row| (0..self.stats.len()).find(|stat| row[self.layout.stat] == self.stat(*stat)));
        let shared = self.layout.shared.iter().position(|shared| *shared == column);
        PatchRefusal::Unencodable {
            character,
            line: None,
            column: shared.unwrap_or(self.layout.shared.len() + stat.unwrap_or(0)),
        }
    }
}
