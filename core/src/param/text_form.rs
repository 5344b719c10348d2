//! Values to and from the JSON of project files and edits.

use std::sync::Arc;

use serde_json::Map;

use super::list::KEY_FIELD;
use super::{Crumb, Cursor, Expected, Fields, Json, Kind, Node, Param, Reason, Refusal, View, ViewMut};

/// This field of a project's root belongs to its file, as does the next.
pub(crate) const FORMAT_FIELD: &str = "format";
pub(crate) const LINKS_FIELD: &str = "links";
pub(crate) const ASSUMED_FIELD: &str = "assumed";
pub(crate) const MOST_CHARACTERS: usize = 500;

/// A number as JSON, with no `.0` on a whole one. One that is not finite becomes text, which no field accepts.
pub fn json_number(value: f64) -> Json {
    if value.fract() == 0.0 && value.abs() < 9e15 {
        return (value as i64).into();
    }
    serde_json::Number::from_f64(value).map_or_else(|| value.to_string().into(), Json::Number)
}

impl Cursor<'_> {
    /// The stored form. Setting it gives an equal value, with its keys, marks and unknown fields.
    pub fn to_json(self) -> Json {
        match self.view {
            View::Absent => Json::Null,
            View::Number(value) => json_number(value),
            View::Flag(value) => value.into(),
            View::Text(text) => text.into(),
            View::Other(json) => json.clone(),
            View::Map(map) => map.to_json(),
            View::Record(_) => self.stored_fields(Self::to_json).into(),
            View::List(_) => (0..).map_while(|index| self.stored_row(index)).collect(),
        }
    }

    /// The stored form of a record, in which `to_json` gives that of each declared field.
    pub(crate) fn stored_fields(self, to_json: fn(Self) -> Json) -> Map<String, Json> {
        let mut map = Map::new();
        let View::Record(record) = self.view else { return map };
        for field in self.fields() {
            let json = to_json(field);
            if !(json.is_null() || field.param.neutral && json == field.param.default) {
                map.insert(field.param.stored_as.into(), json);
            }
        }

        let notes = record.notes();
        if !notes.assumed.is_empty() {
            map.insert(ASSUMED_FIELD.into(), notes.assumed.as_slice().into());
        }
        map.extend(notes.unknown.iter().flat_map(|unknown| Map::clone(unknown)));
        map
    }

    pub(crate) fn stored_row(self, index: usize) -> Option<Json> {
        let (key, row) = self.row_at(index)?;
        let mut json = row.to_json();
        if key.0 as usize != index {
            json[KEY_FIELD] = key.0.into();
        }
        Some(json)
    }
}

/// A field that is missing gets its default. If that is a number or a curve that matters, it is marked as assumed.
pub(crate) fn assign_record(record: &mut dyn Fields, param: &'static Param, json: &Json) -> Result<(), Refusal> {
    assign_fields(record, param, json, &mut |_| None)
}

/// `assigned` gives the outcome for a field that has been assigned already.
pub(super) fn assign_fields(
    record: &mut dyn Fields,
    param: &'static Param,
    json: &Json,
    assigned: &mut dyn FnMut(&str) -> Option<Result<(), Refusal>>,
) -> Result<(), Refusal> {
    let map = json.as_object().ok_or(Reason::WrongType(Expected::Record))?;
    let marks = json[ASSUMED_FIELD].as_array().map_or(&[][..], Vec::as_slice);
    let mut assumed = Vec::new();

    for field in param.fields() {
        let given = map.get(field.stored_as).filter(|value| !value.is_null());
        let value = given.unwrap_or(if field.optional { &Json::Null } else { &field.default });
        let node = record.field_mut(field.name).ok_or(Reason::NoSuchPlace)?;
        let outcome = assigned(field.name).unwrap_or_else(|| node.assign(field, value));
        outcome.map_err(|refusal| refusal.within(Crumb::Field(field)))?;

        let matters = matches!(field.kind, Kind::Number(_) | Kind::Curve(_)) && !field.optional && !field.neutral;
        if given.is_none() && matters || marks.iter().any(|mark| mark == field.name) {
            assumed.push(field.name);
        }
    }

    let is_known = |name: &str| {
        [ASSUMED_FIELD, KEY_FIELD].contains(&name)
            || (param.owner, param.name) == ("project", "") && [FORMAT_FIELD, LINKS_FIELD].contains(&name)
            || param.fields().iter().any(|field| field.stored_as == name)
    };
    let unknown: Map<_, _> =
        map.iter().filter(|(name, _)| !is_known(name)).map(|(name, value)| (name.clone(), value.clone())).collect();
    let notes = record.notes_mut();
    notes.assumed = assumed;
    notes.unknown = (!unknown.is_empty()).then(|| Arc::new(unknown));
    Ok(())
}

pub(crate) fn read_choice(names: &'static [&'static str], json: &Json) -> Result<usize, Reason> {
    names.iter().position(|name| json == name).ok_or(Reason::NotAChoice { names })
}

/// A whole number that is not negative. Some writers, Godot's among them, give every number a `.0`.
pub(crate) fn read_count(json: &Json) -> Option<u64> {
    json.as_f64().filter(|value| *value >= 0.0 && value.fract() == 0.0).map(|value| value as u64)
}

pub(crate) fn check_text(text: &str) -> Result<(), Reason> {
    text.chars().nth(MOST_CHARACTERS).map_or(Ok(()), |_| Err(Reason::TooLong { most: MOST_CHARACTERS }))
}

fn read_number(param: &Param, json: &Json) -> Result<f64, Reason> {
    let number = param.number().ok_or(Reason::NoSuchPlace)?;
    number.check(json.as_f64().ok_or(Reason::WrongType(Expected::Number))?)
}

impl Node for f64 {
    fn blank() -> Self {
        0.0
    }

    fn view(&self) -> View<'_> {
        View::Number(*self)
    }

    fn view_mut(&mut self) -> ViewMut<'_> {
        ViewMut::Number(self)
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        *self = read_number(param, json)?;
        Ok(())
    }
}

/// The declaration must be whole, with limits that fit.
impl Node for u32 {
    fn blank() -> Self {
        0
    }

    fn view(&self) -> View<'_> {
        View::Number(f64::from(*self))
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        *self = read_number(param, json)? as Self;
        Ok(())
    }
}

impl Node for bool {
    fn blank() -> Self {
        false
    }

    fn view(&self) -> View<'_> {
        View::Flag(*self)
    }

    fn assign(&mut self, _: &'static Param, json: &Json) -> Result<(), Refusal> {
        *self = json.as_bool().ok_or(Reason::WrongType(Expected::Flag))?;
        Ok(())
    }
}

impl Node for String {
    fn blank() -> Self {
        Self::new()
    }

    fn view(&self) -> View<'_> {
        View::Text(self)
    }

    fn assign(&mut self, _: &'static Param, json: &Json) -> Result<(), Refusal> {
        let text = json.as_str().ok_or(Reason::WrongType(Expected::Text))?;
        check_text(text)?;
        text.clone_into(self);
        Ok(())
    }
}

/// Says in a record's stored form whether a field is assumed.
pub(crate) fn mark(record: &mut Json, field: &str, is_assumed: bool) {
    if let Some(marks) = record[ASSUMED_FIELD].as_array().map(Vec::as_slice).or(is_assumed.then_some(&[])) {
        let others = marks.iter().filter(|mark| *mark != field).cloned();
        record[ASSUMED_FIELD] = others.chain(is_assumed.then(|| field.into())).collect();
    }
}
