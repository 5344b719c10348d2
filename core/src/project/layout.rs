//! JSON laid out for reading and for small diffs.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Map;

use crate::param::{CHUNK, Cursor, Json, View};

/// One field a line, except that a flat list, and a flat record in a list, take one line in all.
///
/// `joins` says of two successive field names whether the second stays on the line of the first.
pub(crate) fn lay_out(json: &Json, joins: fn(&str, &str) -> bool) -> String {
    let mut writer = Writer::new(joins);
    writer.value(json, 0, false);
    writer.text + "\n"
}

/// What [`lay_out`] makes of a record's stored form, in pieces, with `first` before its own fields. Long lists never
/// become JSON as a whole, and keep the text of their unchanged rows from one call to the next.
pub(super) fn lay_out_record(first: Map<String, Json>, record: Cursor) -> Vec<Arc<str>> {
    let mut writer = Writer::new(|_, _| false);
    writer.record(first, record, 0);
    writer.pieces.push((writer.text + "\n").into());
    writer.pieces
}

fn has_long_list(cursor: Cursor) -> bool {
    match cursor.view {
        View::List(rows) => rows.count() > CHUNK,
        _ => cursor.fields().any(has_long_list),
    }
}

struct Writer {
    /// What comes before `text`.
    pieces: Vec<Arc<str>>,
    text: String,
    joins: fn(&str, &str) -> bool,
}

fn is_flat(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().all(|item| !item.is_array() && !item.is_object()),
        Json::Object(fields) => fields.is_empty(),
        _ => true,
    }
}

impl Writer {
    fn new(joins: fn(&str, &str) -> bool) -> Self {
        Self { pieces: Vec::new(), text: String::new(), joins }
    }

    fn record(&mut self, mut fields: Map<String, Json>, record: Cursor, depth: usize) {
        // Any value that is not left out of files holds a long field's place.
        fields.extend(record.stored_fields(|field| if has_long_list(field) { true.into() } else { field.to_json() }));
        self.text.push('{');
        for (position, (name, json)) in fields.iter().enumerate() {
            self.text += if position > 0 { "," } else { "" };
            self.new_line(depth + 1);
            self.name(name);
            match record.fields().find(|field| field.param.stored_as == name && has_long_list(*field)) {
                Some(list) if list.param.row().is_some() => self.list(list, depth + 1),
                Some(record) => self.record(Map::new(), record, depth + 1),
                None => self.value(json, depth + 1, false),
            }
        }
        self.new_line(depth);
        self.text.push('}');
    }

    fn list(&mut self, list: Cursor, depth: usize) {
        let View::List(rows) = list.view else { return };
        let joins = self.joins;
        let write = |range: Range<usize>| {
            let mut writer = Self::new(joins);
            for (position, row) in range.filter_map(|index| list.stored_row(index)).enumerate() {
                writer.text += if position > 0 { "," } else { "" };
                writer.new_line(depth + 1);
                writer.value(&row, depth + 1, true);
            }
            writer.text
        };
        for (position, piece) in rows.texts(depth, &write).into_iter().enumerate() {
            self.text.push(if position > 0 { ',' } else { '[' });
            self.pieces.extend([std::mem::take(&mut self.text).into(), piece]);
        }
        self.new_line(depth);
        self.text.push(']');
    }

    fn name(&mut self, name: &str) {
        self.value(&name.into(), 0, false);
        self.text += ": ";
    }

    fn value(&mut self, json: &Json, depth: usize, is_row: bool) {
        match json {
            Json::Array(items) => {
                let entries = items.iter().map(|item| (None, item));
                self.group(['[', ']'], entries, depth, is_flat(json));
            }
            Json::Object(fields) => {
                let entries = fields.iter().map(|(name, value)| (Some(name.as_str()), value));
                self.group(['{', '}'], entries, depth, fields.is_empty() || is_row && fields.values().all(is_flat));
            }
            _ => _ = write!(self.text, "{json}"),
        }
    }

    fn group<'a>(
        &mut self,
        [open, close]: [char; 2],
        entries: impl Iterator<Item = (Option<&'a str>, &'a Json)>,
        depth: usize,
        is_one_line: bool,
    ) {
        self.text.push(open);
        let mut previous = None;
        for (position, (name, value)) in entries.enumerate() {
            let is_joined =
                is_one_line || previous.zip(name).is_some_and(|(previous, name)| (self.joins)(previous, name));
            match (position, is_joined) {
                (0, true) => {}
                (0, false) => self.new_line(depth + 1),
                (_, true) => self.text += ", ",
                (_, false) => {
                    self.text.push(',');
                    self.new_line(depth + 1);
                }
            }
            if let Some(name) = name {
                self.name(name);
            }
            self.value(value, depth + 1, name.is_none());
            previous = name;
        }
        if !is_one_line {
            self.new_line(depth);
        }
        self.text.push(close);
    }

    fn new_line(&mut self, depth: usize) {
        self.text.push('\n');
        (0..depth).for_each(|_| self.text += "  ");
    }
}
