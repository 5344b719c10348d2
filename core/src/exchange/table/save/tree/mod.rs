//! Saving the formats of [`Tree`]. An added row starts as a copy of its original, or else of the last record.
//!
//! Copies, missing parents, values and removals are written in turn, each into the text that the turn before gave. The
//! result is read again, and refused unless it differs by the patch alone.

mod pen;
mod spelling;
mod text;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use pen::{Pen, Sheet};
use values::Change;

use super::edits::Edits;
use super::speller::Speller;
use super::{CellChange, PatchRefusal, Saved};
use crate::exchange::queues;
use crate::exchange::table::json::{self, Path, Records};
use crate::exchange::table::tree::Tree;
use crate::exchange::table::{Format, Limit, Options, Row, Table, TableRefusal};

const ELSEWHERE: PatchRefusal = PatchRefusal::Unwritable { line: None, column: None };

pub(super) fn save(
    bytes: &[u8],
    options: &Options,
    edits: &Edits,
    speller: &mut Speller,
) -> Result<Saved, PatchRefusal> {
    let options = &Options { sheet: edits.table.sheet.clone(), ..options.clone() };
    let open = |bytes: &[u8]| Tree::open(bytes, options)?.ok_or(TableRefusal::NoRecords);
    let tree = open(bytes)?;
    let records = Records::find(&tree.json, options.sheet.as_deref())?;
    let added = edits.columns.iter().map(|name| values::path_of(name, &records.paths));
    let paths: Vec<_> = records.paths.iter().cloned().chain(added).collect();
    let (changes, count) = (values::changes(edits, &records, &paths, speller), records.slots.len());

    // A map's key, or a file's name, is the first column.
    let is_named = paths.first().is_some_and(|path| path.steps.is_empty()) || !tree.homes.is_empty();
    let (names, values): (Vec<_>, Vec<_>) = changes.iter().partition(|change| is_named && change.column == 0);
    let names: BTreeMap<_, _> = names.into_iter().map(|change| (change.record, change)).collect();
    let (blanks, values): (Vec<_>, Vec<_>) = values.into_iter().partition(|change| change.text.is_empty());

    let mut donors = BTreeMap::new();
    for change in values.iter().filter(|change| change.is_rootless) {
        donors.entry(change.column).or_insert_with(|| values::donor(&change.path.steps, &records.paths));
    }
    let touched =
        BTreeSet::from_iter(changes.iter().map(|change| change.record).chain(donors.values().flatten().copied()));
    let leaves_nulls = is_indexed_by_id(edits.table, &records);

    let mut saved = bytes.to_vec();
    // It gives whether the text changed.
    let mut turn = |has_work: bool, work: &dyn Fn(&mut Pen) -> Result<(), PatchRefusal>| {
        if !has_work {
            return Ok(false);
        }
        let newer = (saved != bytes).then(|| open(&saved)).transpose().map_err(|_| ELSEWHERE)?;
        let tree = newer.as_ref().unwrap_or(&tree);
        let sheet = Sheet::find(tree, &records, &touched).ok_or(ELSEWHERE)?;
        let mut pen = Pen::new(tree, &sheet)?;
        work(&mut pen)?;
        let text = pen.finish(&saved).ok_or(ELSEWHERE)?;
        Ok::<_, PatchRefusal>(std::mem::replace(&mut saved, text) != saved)
    };
    turn(!names.is_empty() || !edits.added.is_empty(), &|pen| {
        for (record, name) in names.range(..count) {
            let blank = PatchRefusal::BadKey { line: name.line, key: String::new() };
            pen.rename(*record, &name.text).ok_or(if name.text.is_empty() { blank } else { name.refusal() })?;
        }
        (0..edits.added.len()).try_for_each(|index| {
            // With no change of its name, a map's record has that of its original.
            let name = names.get(&(count + index)).map(|name| name.text.as_str());
            if let Some(row) = values::original(edits, index).filter(|_| is_named && name.is_none()) {
                return Err(PatchRefusal::BadKey { line: None, key: row.cell(0).into() });
            }
            let refusal = || name.map_or(ELSEWHERE, |key| PatchRefusal::BadKey { line: None, key: key.into() });
            pen.copy(values::original(edits, index).map_or(count, |row| row.line) - 1, name).ok_or_else(refusal)
        })
    })?;
    let graft = |pen: &mut Pen| {
        values.iter().filter(|change| change.is_rootless).try_for_each(|change| {
            donors[&change.column].and_then(|donor| pen.graft(change, donor)).ok_or(change.refusal())
        })
    };
    for _ in 0..Limit::Depth.value() {
        if !turn(!donors.is_empty(), &graft)? {
            break;
        }
    }
    turn(!values.is_empty(), &|pen| values.iter().try_for_each(|change| pen.set(change).ok_or(change.refusal())))?;
    turn(!blanks.is_empty() || !edits.removed.is_empty(), &|pen| {
        blanks.chunk_by(|one, next| one.record == next.record).for_each(|own| pen.clear(own));
        edits.removed.iter().try_for_each(|line| {
            let refusal = PatchRefusal::Unwritable { line: Some(*line), column: None };
            pen.remove_record(line - 1, leaves_nulls).ok_or(refusal)
        })
    })?;

    let (mut lines, mut slots) = (edits.lines(count), count + edits.added.len());
    if leaves_nulls {
        let kept = edits.table.rows.iter().map(|row| row.line).filter(|line| !edits.removed.contains(line));
        lines = kept.chain(count + 1..=slots).collect();
    } else {
        slots -= edits.removed.len();
    }
    // With no record left, there is no sheet to read.
    if saved != bytes && !(lines.is_empty() && tree.format == Format::Json) {
        let after = open(&saved).map_err(|_| ELSEWHERE)?;
        let found = Records::find(&after.json, options.sheet.as_deref()).map_err(|_| ELSEWHERE)?;
        check_keys(&found, &names)?;
        check(&found, edits, &paths, &changes, count, &lines)?;
        let is_rest_same = around_sheet(&after, &found) == around_sheet(&tree, &records);
        (is_rest_same && found.slots.len() == slots).then_some(()).ok_or(ELSEWHERE)?;
    }
    let listed = |Change { line, column, text, .. }| {
        let before = edits.table.row(line?)?.cell(column).to_owned();
        (before != text).then_some(CellChange { line: line?, column, before, after: text })
    };
    Ok(Saved { bytes: saved, changes: changes.into_iter().filter_map(listed).collect(), formulas: Vec::new(), lines })
}

/// RPG Maker finds a record at the position that is its id, so a removed one must leave a null.
fn is_indexed_by_id(table: &Table, records: &Records) -> bool {
    let Some(id) = records.paths.iter().position(|path| path.name == "id") else { return false };
    let is_in_place = |row: &Row| row.cells[id].parse() == Ok(row.line - 1);
    table.format == Format::Json
        && records.slots.first().is_some_and(|slot| slot.key.is_none() && slot.start.value() == "null")
        && table.rows.iter().all(is_in_place)
}

fn around_sheet<'a>(tree: &'a Tree, records: &Records) -> [&'a str; 2] {
    [&tree.json[..records.start.at()], &tree.json[records.start.at() + records.start.value().len()..]]
}

/// A game would load only one of two records with the same key.
fn check_keys(saved: &Records, names: &BTreeMap<usize, &Change>) -> Result<(), PatchRefusal> {
    let keys = queues(saved.slots.iter().filter_map(|slot| Some((json::cell(slot.key?.written), ()))));
    let repeated = names.values().find(|name| keys.get(&name.text).is_some_and(|own| own.len() > 1));
    repeated.map_or(Ok(()), |name| Err(PatchRefusal::BadKey { line: name.line, key: name.text.clone() }))
}

/// Whether the saved records have the changes, and every other cell as it was. An added row may keep what cannot be
/// cleared.
fn check(
    saved: &Records,
    edits: &Edits,
    paths: &[Path],
    changes: &[Change],
    count: usize,
    lines: &[usize],
) -> Result<(), PatchRefusal> {
    let mut by_steps = queues(saved.paths.iter().map(|path| &path.steps).zip(0..));
    let columns: Vec<Option<usize>> = paths.iter().map(|path| by_steps.get_mut(&path.steps)?.pop_front()).collect();
    let changes: BTreeMap<_, _> = changes.iter().map(|change| ((change.record, change.column), &change.text)).collect();

    let kept = edits.table.rows.iter().filter(|row| !edits.removed.contains(&row.line));
    let rows = kept.map(|row| (row.line - 1, Some(row))).chain((count..).map(|record| (record, None)));
    for ((record, old), line) in rows.zip(lines) {
        let refusal = |column| PatchRefusal::Unwritable { line: old.map(|old| old.line), column };
        let slot = saved.slots.get(line - 1).filter(|slot| slot.start.peek() == saved.opener);
        let new = saved.written(slot.ok_or(refusal(None))?);
        for (column, now) in columns.iter().enumerate() {
            let wanted = changes.get(&(record, column)).map_or(old.map_or("", |old| old.cell(column)), |text| text);
            if json::cell(now.map_or("", |now| new[now])) != wanted && (old.is_some() || !wanted.is_empty()) {
                return Err(refusal(Some(column)));
            }
        }
    }
    Ok(())
}
