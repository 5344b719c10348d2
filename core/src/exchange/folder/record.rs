//! Taking values out of a file's objects, and the records that a file and a project write alike.

use super::Object;
use crate::param::{Crumb, Expected, Json, Place, Reason, Refusal, Scalar, check_text, intern};

/// Added to the name of a field whose value has no place in its record. It is then an unknown field, and is kept.
const ASIDE: &str = " (as written)";

/// The fields that any record of a project may have.
const MARKS: [&str; 2] = ["assumed", "_key"];

pub(crate) fn wrong_type(place: &[&str], expected: Expected) -> Refusal {
    let place = Place(place.iter().map(|name| Crumb::Name(intern(name))).collect());
    Refusal { place, reason: Reason::WrongType(expected) }
}

pub(crate) fn within(name: &'static str) -> impl Fn(Refusal) -> Refusal {
    move |refusal| refusal.within(Crumb::Name(name))
}

pub(crate) fn is_text(value: &Json) -> bool {
    value.as_str().is_some_and(|text| check_text(text).is_ok())
}

/// Removes a field, unless it is null.
pub(crate) fn take(object: &mut Object, name: &str) -> Option<Json> {
    take_if(object, name, |value| !value.is_null())
}

pub(crate) fn take_if(object: &mut Object, name: &str, fits: impl Fn(&Json) -> bool) -> Option<Json> {
    object.get(name).is_some_and(fits).then(|| object.shift_remove(name)).flatten()
}

/// Removes the fields that fit, all at once.
pub(crate) fn take_all(object: &mut Object, fits: impl Fn(&str, &Json) -> bool) -> Object {
    let (taken, left) = std::mem::take(object).into_iter().partition(|(name, value)| fits(name, value));
    *object = left;
    taken
}

/// Moves these fields, where they are there.
pub(crate) fn carry(from: &mut Object, to: &mut Object, names: &[&str]) {
    to.extend(names.iter().filter_map(|name| Some((String::from(*name), take(from, name)?))));
}

/// Adds a field, unless its value is null or empty.
pub(crate) fn put(object: &mut Object, name: &str, value: impl Into<Json>) {
    match value.into() {
        Json::Null => {}
        Json::Array(items) if items.is_empty() => {}
        Json::Object(fields) if fields.is_empty() => {}
        value => drop(object.insert(name.into(), value)),
    }
}

/// Adds the fields that `object` lacks. Of several with one name, the first counts.
pub(crate) fn add_missing(object: &mut Object, fields: impl IntoIterator<Item = (String, Json)>) {
    fields.into_iter().for_each(|(name, value)| _ = object.entry(name).or_insert(value));
}

/// The object in a field of a file, if the field is there.
pub(crate) fn part<'a>(object: &'a mut Object, name: &str) -> Result<Option<&'a mut Object>, Refusal> {
    let value = object.get_mut(name).filter(|value| !value.is_null());
    value.map(|value| value.as_object_mut().ok_or_else(|| wrong_type(&[name], Expected::Record))).transpose()
}

/// Removes a list from a file.
pub(crate) fn take_list(object: &mut Object, name: &str) -> Result<Vec<Json>, Refusal> {
    match take(object, name) {
        None => Ok(Vec::new()),
        Some(Json::Array(items)) => Ok(items),
        Some(_) => Err(wrong_type(&[name], Expected::List)),
    }
}

/// Removes a list of objects from a file, and reads each.
pub(crate) fn take_rows(
    object: &mut Object,
    name: &'static str,
    mut read: impl FnMut(Object) -> Result<Object, Refusal>,
) -> Result<Vec<Json>, Refusal> {
    let rows = take_list(object, name)?.into_iter().enumerate().map(|(index, row)| {
        let id = row.get("id").and_then(as_word);
        let row = if let Json::Object(row) = row { read(row) } else { Err(wrong_type(&[], Expected::Record)) };
        row.map(Json::from).map_err(|refusal| refusal.within(Crumb::row(index, id.as_deref(), id.as_deref())))
    });
    rows.collect::<Result<_, _>>().map_err(within(name))
}

/// An id or a zone, which a file may give as a number.
pub(crate) fn as_word(value: &Json) -> Option<String> {
    (value.is_string() || value.is_number()).then(|| Scalar::from_json(value).as_key().into())
}

/// The number that gives this word, or else the word.
pub(crate) fn as_number(word: Json) -> Json {
    let number = word.as_str().and_then(|word| serde_json::from_str::<Json>(word).ok());
    number.filter(|number| number.is_number() && as_word(number).as_deref() == word.as_str()).unwrap_or(word)
}

pub(crate) fn into_object(value: Option<Json>) -> Object {
    if let Some(Json::Object(fields)) = value { fields } else { Object::new() }
}

pub(crate) fn into_rows(value: Option<Json>) -> impl Iterator<Item = Object> {
    let rows = if let Some(Json::Array(rows)) = value { rows } else { Vec::new() };
    rows.into_iter().map(|row| into_object(Some(row)))
}

/// The stored form of a file's record. What it cannot hold is set aside where that changes no figure unnoticed, and so
/// is any field in `reserved`, whose name has another meaning in a project.
pub(crate) fn stored(record: Object, reserved: &[&str]) -> Object {
    let field = |(name, value): (String, Json)| {
        let fits = match name.as_str() {
            name if MARKS.contains(&name) || reserved.contains(&name) => false,
            _ if value.is_null() => true,
            "name" | "intent" | "status" | "kind" | "source" | "note" => is_text(&value),
            "base" | "rate" | "level" => value.is_number(),
            "provenance" => value.is_object(),
            _ => true,
        };
        match name.as_str() {
            _ if !fits => (name + ASIDE, value),
            "provenance" => (name, stored_value(value)),
            "id" | "zone" => (name, as_word(&value).map_or(value, Json::from)),
            _ => (name, value),
        }
    };
    record.into_iter().map(field).collect()
}

/// [`stored`] for a value that should be an object. Any other is left for the project to refuse.
pub(crate) fn stored_value(value: Json) -> Json {
    if let Json::Object(record) = value { stored(record, &[]).into() } else { value }
}

/// Undoes [`stored`]. A value that was set aside comes back unless its field has been filled since.
pub(crate) fn written(record: Object) -> Object {
    let mut own = Object::new();
    for (name, value) in record.into_iter().filter(|(name, _)| !MARKS.contains(&name.as_str())) {
        match name.strip_suffix(ASIDE) {
            Some(name) if own.contains_key(name) => {}
            Some(name) => drop(own.insert(name.into(), value)),
            None if name == "provenance" => drop(own.insert(name, written_value(value))),
            None => drop(own.insert(name, value)),
        }
    }
    own
}

pub(crate) fn written_value(value: Json) -> Json {
    if let Json::Object(record) = value { written(record).into() } else { value }
}
