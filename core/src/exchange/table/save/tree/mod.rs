//! Saving the formats of [`Tree`]. An added row starts as a copy of its original, or else of the last record.
//!
//! Copies, values and removals are written in turn, each into the text that the turn before gave. The result is read
//! again, and refused unless it differs by the patch alone.

mod pen;
mod spelling;
mod text;

use std::collections::BTreeMap;

use pen::{Pen, Sheet};

use super::edits::Edits;
use super::json_value::{literal, path_of};
use super::speller::Speller;
use super::{CellChange, PatchRefusal, Saved, Value};
use crate::exchange::json_patch::cursor::unquote;
use crate::exchange::table::json::{Path, Records};
use crate::exchange::table::tree::Tree;
use crate::exchange::table::{Options, Row, Table, TableRefusal};

/// A cell's new value.
struct Change {
    /// The position of its record, once rows are added and before any is removed.
    record: usize,
    /// An added row has none.
    line: Option<usize>,
    column: usize,
    text: String,
    is_string: bool,
    /// Whether the value is a number, however it is written.
    is_number: bool,
}

impl Change {
    fn refusal(&self) -> PatchRefusal {
        PatchRefusal::Unwritable { line: self.line, column: Some(self.column) }
    }
}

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
    let added = edits.columns.iter().map(|name| path_of(name, &records.paths));
    let paths: Vec<_> = records.paths.iter().cloned().chain(added).collect();
    let (changes, count) = (changes(edits, &records, &paths, speller), records.slots.len());

    // A map's key, or a file's name, is the first column.
    let is_named = paths.first().is_some_and(|path| path.steps.is_empty()) || !tree.homes.is_empty();
    let (names, values): (Vec<_>, Vec<_>) = changes.iter().partition(|change| is_named && change.column == 0);
    let names: BTreeMap<_, _> = names.into_iter().map(|change| (change.record, change)).collect();
    let (blanks, values): (Vec<_>, Vec<_>) = values.into_iter().partition(|change| change.text.is_empty());

    let mut saved = bytes.to_vec();
    let mut turn = |has_work: bool, work: &dyn Fn(&mut Pen) -> Result<(), PatchRefusal>| {
        if has_work {
            let tree = open(&saved).map_err(|_| ELSEWHERE)?;
            let mut pen = Pen::new(&tree, Sheet::find(&tree, &records.place).ok_or(ELSEWHERE)?)?;
            work(&mut pen)?;
            saved = pen.finish(&saved).ok_or(ELSEWHERE)?;
        }
        Ok::<_, PatchRefusal>(())
    };
    turn(!names.is_empty() || !edits.added.is_empty(), &|pen| {
        for (record, name) in names.range(..count) {
            pen.rename(*record, &name.text).ok_or(name.refusal())?;
        }
        (0..edits.added.len()).try_for_each(|index| {
            let name = names.get(&(count + index)).map(|name| name.text.as_str());
            let refusal = || name.map_or(ELSEWHERE, |key| PatchRefusal::BadKey { line: None, key: key.into() });
            pen.copy(original(edits, index).map_or(count, |row| row.line) - 1, name).ok_or_else(refusal)
        })
    })?;
    turn(!values.is_empty(), &|pen| {
        values.iter().try_for_each(|change| pen.set(change, &paths[change.column].steps).ok_or(change.refusal()))
    })?;
    turn(!blanks.is_empty() || !edits.removed.is_empty(), &|pen| {
        for own in blanks.chunk_by(|one, next| one.record == next.record) {
            pen.clear(own[0].record, own.iter().map(|change| &paths[change.column].steps[..]));
        }
        edits.removed.iter().try_for_each(|line| {
            pen.remove_record(line - 1).ok_or(PatchRefusal::Unwritable { line: Some(*line), column: None })
        })
    })?;

    let lines = edits.lines(count);
    if saved != bytes {
        let after = open(&saved).map_err(|_| ELSEWHERE)?;
        let found = Records::find(&after.json, options.sheet.as_deref()).map_err(|_| ELSEWHERE)?;
        let is_rest_same = around_sheet(&after, &found) == around_sheet(&tree, &records);
        check(&found.into_table(""), edits, &paths, &changes, count, &lines)?;
        is_rest_same.then_some(()).ok_or(ELSEWHERE)?;
    }
    let listed = |Change { line, column, text, .. }| {
        let before = edits.table.row(line?)?.cell(column).to_owned();
        Some(CellChange { line: line?, column, before, after: text })
    };
    Ok(Saved { bytes: saved, changes: changes.into_iter().filter_map(listed).collect(), formulas: Vec::new(), lines })
}

/// The row that an added one starts as.
fn original<'a>(edits: &Edits<'a>, added: usize) -> Option<&'a Row> {
    let line = edits.originals.get(added).copied().flatten();
    line.and_then(|line| edits.table.row(line)).or(edits.table.rows.last())
}

/// An added row has one for each cell in which it differs from its original.
fn changes(edits: &Edits, records: &Records, paths: &[Path], speller: &mut Speller) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut add = |record, line: Option<usize>, column: usize, before: &str, own: &str, value: &Value| {
        let Some(cell) = speller.spell(column, before, value) else { return };
        let model = paths[column].model;
        let like = if own.is_empty() { model } else { own };
        let json = if cell.text.is_empty() { String::new() } else { literal(&cell, value, like, model) };
        let (text, is_string) = (unquote(&json).into_owned(), json.starts_with('"'));
        changes.push(Change { record, line, column, text, is_string, is_number: cell.is_number });
    };
    for line in edits.table.rows.iter().map(|row| row.line).filter(|line| !edits.removed.contains(line)) {
        let mut written = None;
        for (column, before, value) in edits.in_row(line) {
            let written = written.get_or_insert_with(|| records.written(&records.slots[line - 1]));
            add(line - 1, Some(line), column, before, written.get(column).unwrap_or(&""), value);
        }
    }
    for (index, values) in edits.added.iter().enumerate() {
        let Some(row) = original(edits, index) else { continue };
        let written = records.written(&records.slots[row.line - 1]);
        for column in 0..paths.len() {
            let (own, value) = (written.get(column).unwrap_or(&""), values.get(column).unwrap_or(&Value::Blank));
            add(records.slots.len() + index, None, column, row.cell(column), own, value);
        }
    }
    changes
}

fn around_sheet<'a>(tree: &'a Tree, records: &Records) -> [&'a str; 2] {
    [&tree.json[..records.start.at()], &tree.json[records.start.at() + records.start.value().len()..]]
}

/// Whether the saved table has the changes, and every other cell as it was. An added row may keep what cannot be
/// cleared.
fn check(
    saved: &Table,
    edits: &Edits,
    paths: &[Path],
    changes: &[Change],
    count: usize,
    lines: &[usize],
) -> Result<(), PatchRefusal> {
    let names = saved.columns.iter().enumerate().map(|(at, column)| (column.name.as_deref().unwrap_or(""), at));
    let mut by_name = crate::exchange::queues(names);
    let columns: Vec<_> = paths.iter().map(|path| by_name.get_mut(&*path.name)?.pop_front()).collect();
    let changes: BTreeMap<_, _> = changes.iter().map(|change| ((change.record, change.column), &change.text)).collect();

    let kept = edits.table.rows.iter().filter(|row| !edits.removed.contains(&row.line));
    let rows = kept.map(|row| (row.line - 1, Some(row))).chain((count..).map(|record| (record, None)));
    for ((record, old), line) in rows.zip(lines) {
        let refusal = |column| PatchRefusal::Unwritable { line: old.map(|old| old.line), column };
        let new = saved.row(*line).ok_or(refusal(None))?;
        for (column, now) in columns.iter().enumerate() {
            let wanted = changes.get(&(record, column)).map_or(old.map_or("", |old| old.cell(column)), |text| text);
            if now.map_or("", |now| new.cell(now)) != wanted && (old.is_some() || !wanted.is_empty()) {
                return Err(refusal(Some(column)));
            }
        }
    }
    (saved.rows.len() == lines.len()).then_some(()).ok_or(ELSEWHERE)
}
