//! A patch on an unfolded table, made in the wide one that the file holds.

use std::collections::{BTreeMap, BTreeSet};

use super::{CellChange, Patch, PatchRefusal, Saved, Value, save_as_stored};
use crate::exchange::queues;
use crate::exchange::table::unfold::Folds;
use crate::exchange::table::{Options, Table, Unfold, read};

/// The file has no place for a new row or column, nor for a value that differs among the parts of one row.
pub(super) fn save(
    bytes: &[u8],
    options: &Options,
    mut wide: Table,
    unfold: &Unfold,
    patch: &Patch,
    as_utf8: bool,
) -> Result<Saved, PatchRefusal> {
    let unwritable = |line, column| PatchRefusal::Unwritable { line, column };
    if !patch.added.is_empty() || !patch.columns.is_empty() {
        return Err(unwritable(None, None));
    }
    let folds = Folds::of(&wide, unfold)?;
    let removed: BTreeSet<usize> = patch.removed.iter().copied().collect();
    let given: BTreeMap<_, _> = patch.cells.iter().map(|(line, column, value)| ((*line, *column), value)).collect();
    let parts = queues(
        folds.rows.iter().zip(1..).filter(|(_, line)| !removed.contains(line)).map(|((row, _), line)| (*row, line)),
    );

    let mut cells = BTreeMap::new();
    for (&(line, column), &value) in &given {
        let stored = folds.stored(&wide, (line, column)).ok_or(unwritable(Some(line), Some(column)))?;
        let mut siblings = parts.get(&folds.rows[line - 1].0).into_iter().flatten();
        if column < folds.shared
            && !cells.contains_key(&stored)
            && siblings.any(|other| given.get(&(*other, column)) != Some(&value))
        {
            return Err(unwritable(Some(line), Some(column)));
        }
        cells.entry(stored).or_insert(((line, column), value.clone()));
    }
    for &line in &removed {
        if wide.format.has_records() {
            return Err(unwritable(Some(line), None));
        }
        let stored =
            (folds.shared..folds.width()).filter_map(|column| Some((folds.stored(&wide, (line, column))?, column)));
        cells.extend(stored.map(|(stored, column)| (stored, ((line, column), Value::Blank))));
    }

    let answers = options.answers.iter().flat_map(|&(column, decimal, clock)| {
        let stored = (1..=folds.rows.len()).filter_map(|line| folds.stored(&wide, (line, column)));
        stored
            .map(|(_, column)| column)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(move |column| (column, decimal, clock))
    });
    let plain = Options { unfold: None, answers: answers.collect(), ..options.clone() };
    wide.answer(&plain.answers);
    let own = cells.iter().map(|((line, column), (_, value))| (*line, *column, value.clone())).collect();
    let saved = save_as_stored(bytes, &plain, &wide, &Patch { cells: own, ..Patch::default() }, as_utf8)?;

    let count = folds.rows.len().saturating_sub(removed.len());
    let again = Options { encoding: options.encoding.clone().filter(|_| !as_utf8), ..options.clone() };
    if read(&saved.bytes, &again)?.rows.len() != count {
        return Err(unwritable(None, None));
    }
    let shown = |changes: Vec<CellChange>| {
        let shown = |own: CellChange| {
            cells.get(&(own.line, own.column)).map(|&((line, column), _)| CellChange { line, column, ..own })
        };
        changes.into_iter().filter_map(shown).filter(|own| !removed.contains(&own.line)).collect()
    };
    Ok(Saved {
        bytes: saved.bytes,
        changes: shown(saved.changes),
        formulas: shown(saved.formulas),
        lines: (1..=count).collect(),
    })
}
