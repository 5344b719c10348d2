//! A cell's new value as JSON, and its place in a record.

use super::Value;
use super::speller::{Spelled, denoised};
use crate::exchange::json_patch::Clash;
use crate::exchange::table::json::{Path, Step, is_number};
use crate::exchange::table::write::spell_exactly;
use crate::exchange::table::{Limit, grid};
use crate::param::Json;

/// The JSON for a filled cell. It has the type of the cell's `own` value if it can, or else of the column's `model`.
pub(super) fn literal(cell: &Spelled, value: &Value, own: &str, model: &str) -> String {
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

/// Makes the objects and arrays on the way.
pub(super) fn put(mut place: &mut Json, steps: &[Step], value: Json) -> Result<(), Clash> {
    for step in steps {
        if place.is_null() {
            *place = if let Step::Name(_) = step { Json::Object(Default::default()) } else { Json::Array(Vec::new()) };
        }
        place = match (place, step) {
            (Json::Object(fields), Step::Name(name)) => fields.entry(&**name).or_insert(Json::Null),
            (Json::Array(items), Step::Index(index)) => {
                items.resize(items.len().max(index + 1), Json::Null);
                &mut items[*index]
            }
            _ => return Err(Clash),
        };
    }
    if std::mem::replace(place, value).is_null() { Ok(()) } else { Err(Clash) }
}

/// Only a string can have characters outside ASCII, so they can be escaped anywhere in a piece of JSON.
pub(super) fn escape(json: &str, needs_escape: impl Fn(char) -> bool) -> String {
    let mut out = String::with_capacity(json.len());
    for character in json.chars() {
        if character.is_ascii() || !needs_escape(character) {
            out.push(character);
        } else {
            out.extend(character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    out
}

/// A layout that is copied from the text has spaces where the text has comments.
pub(super) fn without_gaps(json: &str) -> String {
    let tidy = |(index, line): (usize, &str)| {
        let content = line.trim_end_matches([' ', '\t', '\r', '\n']);
        match ["\r\n", "\n"].into_iter().find(|end| line.ends_with(end)) {
            Some(_) if content.is_empty() && index > 0 => String::new(),
            Some(end) => [content, end].concat(),
            None => line.to_owned(),
        }
    };
    json.split_inclusive('\n').enumerate().map(tidy).collect()
}
