//! Values under names that the designer chose: stats, fields, labels.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Crumb, Expected, Json, Node, Param, Reason, Refusal, View, ViewMut, json_number};

const MOST_NAMES: usize = 2_000;
const LONGEST_NAME: usize = 200;

/// The one copy of a designer's name, which lives as long as the program. A path can then hold it like a declared
/// field's, and 100,000 rows share it.
pub fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    names.get(name).copied().unwrap_or_else(|| {
        let name: &'static str = String::from(name).leak();
        names.insert(name);
        name
    })
}

/// A value of a [`Map`]. One of the wrong type is kept, so that it can be listed as a problem and written back.
#[derive(Clone, Debug)]
pub enum Scalar {
    Number(f64),
    Flag(bool),
    Text(Arc<str>),
    /// Null, a list, an object, or a whole number that a float would change.
    Other(Arc<Json>),
}

impl Scalar {
    pub fn from_json(json: &Json) -> Self {
        match (json, json.as_f64()) {
            (_, Some(value)) if json.is_f64() || value.abs() < 9e15 => Self::Number(value),
            (Json::Bool(flag), _) => Self::Flag(*flag),
            (Json::String(text), _) => Self::Text(text.as_str().into()),
            _ => Self::Other(Arc::new(json.clone())),
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Number(value) => json_number(*value),
            Self::Flag(flag) => (*flag).into(),
            Self::Text(text) => (**text).into(),
            Self::Other(json) => Json::clone(json),
        }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(value) = self { Some(*value) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The value as the key of a JSON object would have it: `3`, `boss`.
    pub fn as_key(&self) -> Cow<'_, str> {
        self.text().map_or_else(|| self.to_json().to_string().into(), Cow::Borrowed)
    }

    pub(super) fn view(&self) -> View<'_> {
        match self {
            Self::Number(value) => View::Number(*value),
            Self::Flag(flag) => View::Flag(*flag),
            Self::Text(text) => View::Text(text),
            Self::Other(json) => View::Other(json),
        }
    }

    pub(super) fn is_shared_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(own), Self::Text(other)) => Arc::ptr_eq(own, other),
            (Self::Other(own), Self::Other(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    fn is_null(&self) -> bool {
        matches!(self, Self::Other(json) if json.is_null())
    }
}

/// A shared value is equal without being read: it can be most of a data file.
impl PartialEq for Scalar {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            _ if self.is_shared_with(other) => true,
            (Self::Number(own), Self::Number(other)) => own == other,
            (Self::Flag(own), Self::Flag(other)) => own == other,
            (Self::Text(own), Self::Text(other)) => own == other,
            (Self::Other(own), Self::Other(other)) => own == other,
            _ => false,
        }
    }
}

/// Named values, in the order in which they came.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map(Vec<(&'static str, Scalar)>);

impl Map {
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// A null counts as no value. The search is fastest for a name from [`intern`].
    pub fn get(&self, name: &str) -> Option<&Scalar> {
        let interned = self.0.iter().find(|(own, _)| std::ptr::eq(*own, name));
        let (_, value) = interned.or_else(|| self.0.iter().find(|(own, _)| *own == name))?;
        (!value.is_null()).then_some(value)
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name)?.number()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.text()
    }

    /// The names come from [`intern`]. Nulls are left out.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Scalar)> + Clone {
        self.0.iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (*name, value))
    }

    pub fn to_json(&self) -> Json {
        self.0.iter().map(|(name, value)| (*name, value.to_json())).collect()
    }

    /// The names must come from [`intern`].
    pub(crate) fn of_distinct(mut values: Vec<(&'static str, Scalar)>) -> Self {
        values.shrink_to_fit();
        Self(values)
    }

    /// Whether the name is there, if only with a null.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(own, _)| *own == name)
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| *own != name);
    }

    /// The value keeps its place. False, with no change, if both names have a value.
    pub(crate) fn rename(&mut self, old: &str, new: &str) -> bool {
        if self.get(new).is_some() {
            return self.get(old).is_none();
        }
        if self.has(old) {
            self.remove(new);
            self.0.iter_mut().filter(|(own, _)| *own == old).for_each(|(own, _)| *own = intern(new));
        }
        true
    }

    pub(crate) fn insert(&mut self, name: &str, value: Scalar) {
        match self.0.iter_mut().find(|(own, _)| *own == name) {
            Some((_, own)) => *own = value,
            None => self.0.push((intern(name), value)),
        }
    }

    /// Sets one value, or with null removes it. `param` declares the map.
    pub(crate) fn set(&mut self, param: &'static Param, name: &str, json: &Json) -> Result<(), Refusal> {
        if json.is_null() {
            self.remove(name);
            return Ok(());
        }
        // Doubling would waste half of each of 100,000 maps.
        self.0.reserve_exact(usize::from(!self.has(name)));
        self.insert(name, read_value(param, name, json)?);
        if self.0.len() > MOST_NAMES { Err(Reason::TooManyRows { most: MOST_NAMES }.into()) } else { Ok(()) }
    }
}

pub(crate) fn check_map_name(name: &str) -> Result<(), Reason> {
    let is_long = name.len() > LONGEST_NAME && name.chars().count() > LONGEST_NAME;
    if is_long { Err(Reason::TooLong { most: LONGEST_NAME }) } else { Ok(()) }
}

fn read_value(map: &Param, name: &str, json: &Json) -> Result<Scalar, Refusal> {
    check_map_name(name)?;
    match (Scalar::from_json(json), map.value().and_then(Param::number)) {
        (Scalar::Number(value), Some(number)) => number
            .check(value)
            .map(Scalar::Number)
            .map_err(|reason| Refusal::from(reason).within(Crumb::Name(intern(name)))),
        (value, _) => Ok(value),
    }
}

impl Node for Map {
    fn blank() -> Self {
        Self::default()
    }

    fn view(&self) -> View<'_> {
        View::Map(self)
    }

    fn view_mut(&mut self) -> ViewMut<'_> {
        ViewMut::Map(self)
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        let values = json.as_object().ok_or(Reason::WrongType(Expected::Record))?;
        if values.len() > MOST_NAMES {
            return Err(Reason::TooManyRows { most: MOST_NAMES }.into());
        }
        self.0 = Vec::with_capacity(values.len());
        for (name, json) in values {
            let value = read_value(param, name, json)?;
            self.0.push((intern(name), value));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn any_value_is_written_back_as_it_came() {
        for json in [json!(3), json!(0.25), json!("007"), json!(true), json!(null), json!([1, {"a": 2}])] {
            assert_eq!(Scalar::from_json(&json).to_json(), json);
        }
        let long = json!(9_007_199_254_740_993u64);
        assert_eq!(Scalar::from_json(&long).as_key(), "9007199254740993");
    }
}
