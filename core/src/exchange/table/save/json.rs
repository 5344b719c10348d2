//! Saving JSON: each changed record gets its new values laid over it.

use std::collections::BTreeSet;

use super::edits::Edits;
use super::json_value::{escape, literal, path_of, put, without_gaps};
use super::source::Source;
use super::speller::Speller;
use super::{CellChange, PatchRefusal, Saved, Value};
use crate::exchange::json_patch::cursor::unquote;
use crate::exchange::json_patch::{Clash, Splicer};
use crate::exchange::table::json::{Path, Records, Step, strict};
use crate::exchange::table::{Row, Table};
use crate::param::Json;

pub(super) fn save(source: &Source, edits: &Edits, speller: &mut Speller) -> Result<Saved, PatchRefusal> {
    let (text, table) = (&*strict(&source.text)?, edits.table);
    let records = Records::find(text, table.sheet.as_deref())?;
    let added_paths = edits.columns.iter().map(|name| path_of(name, &records.paths));
    let mut writer = Writer {
        paths: records.paths.iter().cloned().chain(added_paths).collect(),
        keys: Vec::new(),
        splicer: Splicer::new(text),
        changes: Vec::new(),
        records: &records,
        edits,
        speller,
    };

    for row in table.rows.iter().filter(|row| !edits.removed.contains(&row.line)) {
        writer.change(row.line)?;
    }
    let added = edits.added.iter().map(|values| writer.record(values)).collect::<Result<Vec<_>, _>>()?;
    writer.check_keys()?;

    let Writer { mut splicer, changes, .. } = writer;
    let mut removed: BTreeSet<usize> = edits.removed.iter().map(|line| line - 1).collect();
    let mut lines = edits.lines(records.slots.len());
    if is_indexed_by_id(table, &records) {
        for start in std::mem::take(&mut removed).into_iter().map(|position| records.slots[position].start) {
            splicer.splices.push((start.at()..start.at() + start.value().len(), "null".to_owned()));
        }
        let kept = table.rows.iter().map(|row| row.line).filter(|line| !edits.removed.contains(line));
        lines = kept.chain((records.slots.len() + 1..).take(added.len())).collect();
    }
    let added: Vec<_> = added.iter().map(|(key, record)| (key.as_deref(), record)).collect();
    let model = table.rows.last().map_or("", |row| records.slots[row.line - 1].start.value());
    splicer.reshape(records.start.at(), records.start.value(), &removed, &added, model);

    let prefers_escapes = text.is_ascii() && text.contains("\\u");
    let has_comments = !source.text.starts_with(text);
    for (_, new) in &mut splicer.splices {
        if has_comments {
            *new = without_gaps(new);
        }
        *new = escape(new, |character| prefers_escapes || !source.can_hold(character));
    }
    Ok(Saved { bytes: source.spliced(splicer.splices), changes, formulas: Vec::new(), lines })
}

/// RPG Maker finds a record at the position that is its id, so a removed one must leave a null.
fn is_indexed_by_id(table: &Table, records: &Records) -> bool {
    let Some(id) = records.paths.iter().position(|path| path.name == "id") else { return false };
    let is_in_place = |row: &Row| row.cells[id].parse() == Ok(row.line - 1);
    records.slots.first().is_some_and(|slot| slot.key.is_none() && slot.start.value() == "null")
        && table.rows.iter().all(is_in_place)
}

struct Writer<'a, 'b> {
    records: &'a Records<'a>,
    edits: &'a Edits<'a>,
    speller: &'a mut Speller<'b>,
    /// With those of the added columns.
    paths: Vec<Path<'a>>,
    /// The new keys of a map, each with its line unless its row is added.
    keys: Vec<(Option<usize>, String)>,
    splicer: Splicer<'a>,
    changes: Vec<CellChange>,
}

impl Writer<'_, '_> {
    fn change(&mut self, line: usize) -> Result<(), PatchRefusal> {
        let mut cells = self.edits.in_row(line).peekable();
        if cells.peek().is_none() {
            return Ok(());
        }
        let clash = |Clash| PatchRefusal::Clash { line: Some(line) };
        let (slot, mut record) = (self.records.slots[line - 1], Json::Null);
        let written = self.records.written(&slot);

        for (column, before, value) in cells {
            let Some(cell) = self.speller.spell(column, before, value) else { continue };
            let (path, own) = (&self.paths[column], written.get(column).copied().unwrap_or(""));
            let after = if let Some(key) = slot.key.filter(|_| column == 0) {
                self.splicer.splices.push((key.at..key.at + key.written.len(), Json::from(&*cell.text).to_string()));
                self.keys.push((Some(line), cell.text.clone()));
                cell.text
            } else if cell.text.is_empty() {
                put(&mut record, &path.steps, self.blank(path, own)).map_err(clash)?;
                cell.text
            } else {
                let new = literal(&cell, value, own, path.model);
                let after = unquote(&new).into_owned();
                put(&mut record, &path.steps, new.into()).map_err(clash)?;
                after
            };
            self.changes.push(CellChange { line, column, before: before.to_owned(), after });
        }
        if record.is_null() {
            return Ok(());
        }
        self.splicer.merge(slot.start.at(), slot.start.value(), &record).map_err(clash)
    }

    /// A cell is emptied as others of its column are: by null, by leaving the field out, or by an empty string.
    fn blank(&self, path: &Path, own: &str) -> Json {
        let is_optional = path.count < self.edits.table.rows.len() && matches!(path.steps.last(), Some(Step::Name(_)));
        match own.starts_with('"') {
            _ if path.has_null => "null".into(),
            _ if is_optional => Json::Null,
            true => "\"\"".into(),
            false => "null".into(),
        }
    }

    /// An added record, with its key if the sheet is a map. It has the fields that all others have.
    fn record(&mut self, values: &[Value]) -> Result<(Option<String>, Json), PatchRefusal> {
        let (mut key, mut record) = (None, Json::Object(Default::default()));
        for (column, path) in self.paths.iter().enumerate() {
            let value = values.get(column).unwrap_or(&Value::Blank);
            let new = match self.speller.spell(column, "", value) {
                cell if path.steps.is_empty() => {
                    key = Some(cell.map(|cell| cell.text).unwrap_or_default());
                    continue;
                }
                Some(cell) => literal(&cell, value, "", path.model).into(),
                None if path.count >= self.edits.table.rows.len().max(1) => self.blank(path, path.model),
                None => continue,
            };
            put(&mut record, &path.steps, new).map_err(|Clash| PatchRefusal::Clash { line: None })?;
        }
        self.keys.extend(key.clone().map(|key| (None, key)));
        Ok((key, record))
    }

    /// A game would load only one of two records with the same key.
    fn check_keys(&self) -> Result<(), PatchRefusal> {
        if self.keys.is_empty() {
            return Ok(());
        }
        let renamed: BTreeSet<usize> = self.keys.iter().filter_map(|(line, _)| *line).collect();
        let stays = |(line, _): &(usize, _)| !renamed.contains(line) && !self.edits.removed.contains(line);
        let kept = (1..).zip(&self.records.slots).filter(stays).filter_map(|(_, slot)| slot.key);
        let mut taken: BTreeSet<_> = kept.map(|key| unquote(key.written)).collect();
        match self.keys.iter().find(|(_, key)| key.is_empty() || !taken.insert(key.into())) {
            Some((line, key)) => Err(PatchRefusal::BadKey { line: *line, key: key.clone() }),
            None => Ok(()),
        }
    }
}
