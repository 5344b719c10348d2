//! A card, an enemy, an intent or a relic, between a file and its stored form.

use std::collections::BTreeMap;

use super::repeats;
use crate::exchange::folder::Object;
use crate::exchange::folder::record::{add_missing, as_word, into_object, is_text, within, wrong_type};
use crate::param::{Crumb, Cursor, Expected, Json, Kind, Param, Refusal};

const UNMODELLED: &str = "unmodelled";

/// These are not fields of a file's record: the id is its key, and the pool is a list of its own.
fn is_in_record(field: &Param) -> bool {
    !["id", "in_pool", UNMODELLED].contains(&field.name)
}

pub(super) fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| {
        let (initial, rest) = word.split_at_checked(1).unwrap_or_default();
        text + &initial.to_ascii_uppercase() + rest
    })
}

/// The stored rows of a map from id to record.
pub(super) fn read_all(records: Object, row: &Param) -> Result<Vec<Json>, Refusal> {
    let fields = fields_of(row);
    let rows = records.into_iter().enumerate().map(|(index, (key, record))| {
        let id = repeats::id(&key);
        let mut stored = read(record, &fields).map_err(|why| why.within(Crumb::row(index, Some(id), Some(id))))?;
        stored["id"] = id.into();
        Ok(stored)
    });
    rows.collect()
}

/// Each under its name in files.
fn fields_of(row: &Param) -> Vec<(String, &Param)> {
    row.fields().iter().filter(|field| is_in_record(field)).map(|field| (camel_case(field.name), field)).collect()
}

/// A number or a flag of the wrong type is left for the design to refuse. A label that is not text, such as a name in
/// several languages, is kept like an unknown field.
fn read(record: Json, fields: &[(String, &Param)]) -> Result<Json, Refusal> {
    let Json::Object(record) = record else { return Err(wrong_type(&[], Expected::Record)) };
    let (mut stored, mut unmodelled) = (Object::new(), Object::new());
    for (name, value) in record {
        let field = fields.iter().find(|(own, _)| *own == name).map(|(_, field)| *field);
        let is_held = |field: &&Param| if field.kind == Kind::Text { is_text(&value) } else { !value.is_null() };
        let Some(field) = field.filter(is_held) else {
            unmodelled.insert(name, value);
            continue;
        };

        let value = match (&field.kind, value) {
            (Kind::Reference(_), id) => as_word(&id).map_or(id, Json::from),
            (Kind::List { row, .. }, Json::Array(records)) => {
                let (fields, within) = (fields_of(row), within(field.name));
                let rows = records.into_iter().enumerate().map(|(index, record)| {
                    read(record, &fields).map_err(|why| within(why.within(Crumb::row(index, None, None))))
                });
                rows.collect::<Result<_, _>>()?
            }
            (_, value) => value,
        };
        stored.insert(field.name.into(), value);
    }
    stored.insert(UNMODELLED.into(), unmodelled.into());
    Ok(stored.into())
}

pub(super) fn write_all(list: Cursor) -> Object {
    let (mut records, mut counts) = (Object::new(), BTreeMap::new());
    for (_, row) in list.rows() {
        let id = row.id().unwrap_or_default();
        records.insert(repeats::key(id, *counts.entry(id).and_modify(|count| *count += 1).or_insert(0)), write(row));
    }
    records
}

/// What has no effect is left out.
fn write(row: Cursor) -> Json {
    let mut record = Object::new();
    for field in row.fields().filter(|field| is_in_record(field.param) && !field.is_absent()) {
        let is_list = field.param.row().is_some();
        let value = if is_list { field.rows().map(|(_, row)| write(row)).collect() } else { field.to_json() };
        if is_list || !field.param.neutral || value != field.param.default {
            record.insert(camel_case(field.param.name), value);
        }
    }
    add_missing(&mut record, into_object(row.field(UNMODELLED).map(Cursor::to_json)));
    record.into()
}
