//! What a patch does to the values of records.

use std::collections::BTreeSet;

use crate::exchange::json_patch::cursor::unquote;
use crate::exchange::table::json::{Path, Records, Step, is_number};
use crate::exchange::table::save::edits::Edits;
use crate::exchange::table::save::speller::{Spelled, Speller, denoised};
use crate::exchange::table::write::spell_exactly;
use crate::exchange::table::{Limit, PatchRefusal, Row, Value, grid};
use crate::param::Json;

/// A cell's new value.
pub(super) struct Change<'a> {
    /// The position of its record, once rows are added and before any is removed.
    pub(super) record: usize,
    /// An added row has none.
    pub(super) line: Option<usize>,
    pub(super) column: usize,
    pub(super) path: &'a Path<'a>,
    pub(super) text: String,
    pub(super) is_string: bool,
    /// Whether the value is a number, however it is written.
    pub(super) is_number: bool,
    /// Whether the record may lack what holds the value.
    pub(super) is_rootless: bool,
    /// What JSON has for a blank, as others of the column do. With none, the field is left out.
    pub(super) blank: Option<&'static str>,
}

impl Change<'_> {
    pub(super) fn refusal(&self) -> PatchRefusal {
        PatchRefusal::Unwritable { line: self.line, column: Some(self.column) }
    }
}

/// The row that an added one starts as.
pub(super) fn original<'a>(edits: &Edits<'a>, added: usize) -> Option<&'a Row> {
    let line = edits.originals.get(added).copied().flatten();
    line.and_then(|line| edits.table.row(line)).or(edits.table.rows.last())
}

/// By record. An added row has one for each cell in which it differs from its original.
pub(super) fn changes<'a>(
    edits: &Edits,
    records: &Records,
    paths: &'a [Path],
    speller: &mut Speller,
) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    let mut add = |record, line: Option<usize>, row: &Row, values: Vec<(usize, &Value)>| {
        let written = records.written(&records.slots[row.line - 1]);
        let own = |column: usize| written.get(column).copied().unwrap_or("");
        let emptying = |column: usize| {
            let path = &paths[column];
            let blank = match own(column).starts_with('"') {
                _ if path.has_null => Some("null"),
                _ if path.count < edits.table.rows.len() => None,
                is_string => Some(if is_string { "\"\"" } else { "null" }),
            };
            let (text, is_string, is_number, is_rootless) = (String::new(), false, false, false);
            Change { record, line, column, path, text, is_string, is_number, is_rootless, blank }
        };
        let (mut changed, mut roots) = (BTreeSet::new(), BTreeSet::new());
        for (column, value) in values {
            let Some(cell) = speller.spell(column, row.cell(column), value) else { continue };
            let mut change = emptying(column);
            if !cell.text.is_empty() {
                let Path { model, steps, .. } = change.path;
                let json = literal(&cell, value, if own(column).is_empty() { model } else { own(column) }, model);
                (change.text, change.is_string, change.is_number) =
                    (unquote(&json).into(), json.starts_with('"'), cell.is_number);
                change.is_rootless = own(column).is_empty() && steps.len() > 1;
                roots.extend(steps.first().filter(|_| change.is_rootless));
            }
            changed.insert(column);
            changes.push(change);
        }
        // A parent that is copied from another record brings that one's values.
        let is_brought = |column: &usize| {
            own(*column).is_empty() && paths[*column].steps.first().is_some_and(|root| roots.contains(root))
        };
        changes.extend((0..paths.len()).filter(is_brought).filter(|column| !changed.contains(column)).map(emptying));
    };
    for row in edits.table.rows.iter().filter(|row| !edits.removed.contains(&row.line)) {
        let values = Vec::from_iter(edits.in_row(row.line).map(|(column, _, value)| (column, value)));
        if !values.is_empty() {
            add(row.line - 1, Some(row.line), row, values);
        }
    }
    for (index, values) in edits.added.iter().enumerate() {
        let Some(row) = original(edits, index) else { continue };
        let values = (0..paths.len()).map(|column| (column, values.get(column).unwrap_or(&Value::Blank)));
        add(records.slots.len() + index, None, row, values.collect());
    }
    changes
}

/// The position of the record that has the most of the way to a value.
pub(super) fn donor(steps: &[Step], paths: &[Path]) -> Option<usize> {
    let shared = |path: &&Path| path.steps.iter().zip(steps).take_while(|(own, other)| own == other).count();
    let filled = paths.iter().filter(|path| !path.model.is_empty());
    filled.max_by_key(|path| (shared(path), path.steps.len() == steps.len())).map(|path| path.record)
}

/// The JSON for a filled cell. It has the type of the cell's `own` value if it can, or else of the column's `model`.
fn literal(cell: &Spelled, value: &Value, own: &str, model: &str) -> String {
    let like = if matches!(own, "" | "null" | "\"\"") { model } else { own };
    let is_valid_number = is_number(&cell.text) && serde_json::from_str::<serde_json::Number>(&cell.text).is_ok();
    let is_boolean = |text: &str| ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));

    match value {
        Value::Number(value) if cell.is_number && !like.starts_with('"') => {
            let is_same = is_valid_number && cell.text.parse() == Ok(denoised(*value));
            let text = if is_same { cell.text.clone() } else { spell_exactly(denoised(*value)) };
            // Some readers take a number's type from its point.
            if own.contains('.') && !text.contains(['.', 'e', 'E']) { text + ".0" } else { text }
        }
        _ if is_number(like) && is_valid_number => cell.text.clone(),
        _ if is_boolean(like) && is_boolean(&cell.text) => cell.text.to_ascii_lowercase(),
        _ => Json::from(&*cell.text).to_string(),
    }
}

/// An added `stats.mp` goes beside `stats.hp`. With no such neighbour, the dot is part of its name.
pub(super) fn path_of<'a>(name: &str, paths: &[Path<'a>]) -> Path<'a> {
    let name = grid::clean(name);
    let beside = |path: &Path<'a>| {
        let ((parent, own), (last, steps)) = (name.rsplit_once('.')?, path.steps.split_last()?);
        let step = match last {
            Step::Index(_) => Step::Index(own.parse().ok().filter(|index| *index < Limit::Columns.value())?),
            Step::Name(_) => Step::Name(own.to_owned().into()),
        };
        (!steps.is_empty() && path.name.rsplit_once('.')?.0 == parent).then(|| [steps, &[step]].concat())
    };
    let steps = paths.iter().find_map(beside).unwrap_or_else(|| vec![Step::Name(name.clone().into())]);
    Path { steps, name, ..Path::default() }
}
