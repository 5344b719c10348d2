//! `items.json`, `enemies.json` and `upgrades.json`.

use std::collections::BTreeSet;

use serde_json::json;

use super::extras::Extras;
use super::record::{
    add_missing, as_word, carry, into_object, into_rows, is_text, put, stored_value, take, take_all, take_if,
    take_rows, written, wrong_type,
};
use super::{FileKind, Object};
use crate::budget::Side;
use crate::param::{Expected, Json, Refusal};

const STAT_LABELS: &str = "stat_labels";
const FLAGS: [&str; 2] = ["unique_effect", "template"];

fn weights_key(side: Side) -> &'static str {
    match side {
        Side::Items => "stat_weights",
        Side::Enemies => "threat_weights",
    }
}

/// Takes from a side's file its part of the ledger.
pub(super) fn read_side(file: &mut Object, side: Side) -> Result<Object, Refusal> {
    let entries = take_rows(file, side.name(), read_entry)?;

    let labels = file.get_mut(STAT_LABELS).and_then(Json::as_object_mut);
    let labels = labels.map(|labels| take_all(labels, |_, label| is_text(label))).unwrap_or_default();
    let named = labels.iter().map(|(id, name)| json!({"id": id, "name": name}));
    let unnamed = stat_names(&entries).into_iter().filter(|id| !labels.contains_key(*id)).map(|id| json!({"id": id}));
    let stats: Vec<_> = named.chain(unnamed).collect();

    let field = |id: &str| {
        let labels = take_if(file, &format!("{id}_labels"), |labels| id != "stat" && labels.is_object());
        json!({"id": id, "labels": labels})
    };
    let fields: Vec<_> = names_in(&entries, &["fields"]).into_iter().map(field).collect();

    let mut ledger = Object::new();
    put(&mut ledger, "stats", stats);
    put(&mut ledger, "fields", fields);
    put(&mut ledger, "weights", take_if(file, weights_key(side), Json::is_object));
    put(&mut ledger, "entries", entries);
    Ok(ledger)
}

pub(super) fn read_upgrades(file: &mut Object) -> Result<Vec<Json>, Refusal> {
    take_rows(file, FileKind::Upgrades.name(), read_entry)
}

/// The stats that stored entries use, as they first appear.
pub(super) fn stat_names(entries: &[Json]) -> Vec<&str> {
    names_in(entries, &["stats", "growth"])
}

fn names_in<'a>(entries: &'a [Json], maps: &[&str]) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    let maps = entries.iter().flat_map(|entry| maps.iter().filter_map(|map| entry.get(map)?.as_object()));
    maps.flat_map(Object::keys).map(String::as_str).filter(|name| seen.insert(*name)).collect()
}

/// Whatever has no other place, such as a name in several languages, is one of the entry's fields.
fn read_entry(entry: Object) -> Result<Object, Refusal> {
    let (mut own, mut fields) = (Object::from_iter([("id".into(), "".into())]), Object::new());
    for (name, value) in entry {
        let value = match name.as_str() {
            "id" | "level_of" | "stats" if value.is_null() => continue,
            "id" | "level_of" => as_word(&value).ok_or_else(|| wrong_type(&[&name], Expected::Text))?.into(),
            "stats" => value,
            "name" | "status" if is_text(&value) => value,
            "growth" | "acknowledged" | "acknowledged_at" if value.is_object() => value,
            "provenance" if value.is_object() => stored_value(value),
            "unique_effect" | "template" if value.is_boolean() => value,
            _ => {
                if FLAGS.contains(&name.as_str()) {
                    own.insert(name.clone(), means_yes(&value).into());
                }
                fields.insert(name, value);
                continue;
            }
        };
        own.insert(name, value);
    }
    put(&mut own, "fields", fields);
    Ok(own)
}

/// A flag may be written as 1, or as the description of the effect.
fn means_yes(value: &Json) -> bool {
    match value {
        Json::Null => false,
        Json::Bool(flag) => *flag,
        Json::Number(number) => number.as_f64() != Some(0.0),
        Json::String(text) => !["", "0", "false", "no", "none"].contains(&text.trim().to_ascii_lowercase().as_str()),
        Json::Array(items) => !items.is_empty(),
        Json::Object(fields) => !fields.is_empty(),
    }
}

/// Takes the entries from a stored ledger.
pub(super) fn write_side(ledger: &mut Object, side: Side, extras: &Extras) -> Object {
    let rows = |name: &str| ledger.get(name).and_then(Json::as_array).into_iter().flatten();
    let mut labels = Object::new();
    for (id, name) in rows("stats").filter_map(|stat| Some((stat["id"].as_str()?, stat.get("name")?))) {
        labels.entry(id).or_insert_with(|| name.clone());
    }

    let mut file = Object::new();
    put(&mut file, STAT_LABELS, labels);
    for (id, labels) in rows("fields").filter_map(|field| Some((field["id"].as_str()?, field.get("labels")?))) {
        file.entry(format!("{id}_labels")).or_insert_with(|| labels.clone());
    }
    put(&mut file, weights_key(side), take(ledger, "weights"));
    file.insert(side.name().into(), write_list(take(ledger, "entries"), extras));
    file
}

pub(super) fn write_list(entries: Option<Json>, extras: &Extras) -> Json {
    into_rows(entries).map(|entry| write_entry(entry, extras)).collect()
}

pub(super) fn write_entry(stored: Object, extras: &Extras) -> Object {
    let (mut stored, mut entry) = (written(stored), Object::new());
    let fields = into_object(take(&mut stored, "fields"));
    put(&mut entry, "id", take(&mut stored, "id").filter(|id| id != "").map(|id| extras.id(id)));
    carry(&mut stored, &mut entry, &["name"]);
    put(&mut entry, "level_of", take(&mut stored, "level_of").map(|id| extras.id(id)));
    add_missing(&mut entry, fields);

    if let Some(stats) = take(&mut stored, "stats").or(extras.always_has("stats").then(|| json!({}))) {
        entry.insert("stats".into(), stats);
    }
    for name in FLAGS {
        let is_set = take(&mut stored, name) == Some(json!(true));
        if entry.get(name).map_or(is_set || extras.always_has(name), |own| means_yes(own) != is_set) {
            entry.insert(name.into(), is_set.into());
        }
    }
    entry.extend(stored);
    entry
}
