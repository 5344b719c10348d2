//! A patch on an unfolded table, made in the wide one that the file holds.

use std::collections::{BTreeMap, BTreeSet};

use super::{CellChange, Patch, PatchRefusal, Saved, Value, save_as_stored};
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
    if let Some(line) = removed.first().filter(|_| wide.format.has_records()) {
        return Err(unwritable(Some(*line), None));
    }

    let (mut cells, mut placed, mut columns) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    for (own @ (line, column), stored) in folds.addresses() {
        columns.insert((column, stored.1));
        let blank = (removed.contains(&line) && column >= folds.shared).then_some(&Value::Blank);
        if let Some(value) = blank.or(given.get(&own).copied()) {
            cells.entry(stored).or_insert((own, value.clone()));
            placed.insert(own);
        }
    }
    let disagreeing = folds.addresses().filter(|((line, _), _)| !removed.contains(line)).find_map(|(own, stored)| {
        cells.get(&stored).filter(|(_, value)| given.get(&own) != Some(&value)).map(|(first, _)| *first)
    });
    if let Some((line, column)) = disagreeing.or(given.keys().copied().find(|own| !placed.contains(own))) {
        return Err(unwritable(Some(line), Some(column)));
    }

    let answers = options.answers.iter().flat_map(|&(column, decimal, clock)| {
        columns.range((column, 0)..=(column, usize::MAX)).map(move |(_, stored)| (*stored, decimal, clock))
    });
    let plain = Options { unfold: None, answers: answers.collect(), ..options.clone() };
    let count = folds.height().saturating_sub(removed.len());
    wide.answer(&plain.answers);
    let own = cells.iter().map(|((line, column), (_, value))| (*line, *column, value.clone())).collect();
    let saved = save_as_stored(bytes, &plain, &wide, &Patch { cells: own, ..Patch::default() }, as_utf8)?;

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
