//! Reads a file into a value without holding its long lists as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::json;

use super::text_form::assign_fields;
use super::{Json, Kind, Node, Param, Refusal, ViewMut};

/// A list that may have more rows than this is read a row at a time.
const MOST_HELD: usize = 10_000;

type Outcome = Result<(), Refusal>;

/// Assigns JSON text to a node, as [`Node::assign`] would its tree. Beside the outcome is that tree, without the fields
/// that may hold a long list. Broken syntax anywhere comes before a refusal.
pub(crate) fn assign_text(
    node: &mut dyn Node,
    param: &'static Param,
    text: &[u8],
) -> serde_json::Result<(Json, Outcome)> {
    let mut input = serde_json::Deserializer::from_slice(text);
    let (json, outcome) = Reader { node, param }.deserialize(&mut input)?;
    input.end()?;
    let outcome = outcome.unwrap_or_else(|| node.assign(param, &json));
    Ok((json, outcome))
}

/// It gives the JSON that it did not stream, and an outcome if it assigned the node.
struct Reader<'a> {
    node: &'a mut dyn Node,
    param: &'static Param,
}

fn is_long(param: &Param) -> bool {
    matches!(param.kind, Kind::List { most, .. } if most > MOST_HELD)
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = (Json, Option<Outcome>);

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = (Json, Option<Outcome>);

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        // An optional record must be present before its fields can be reached.
        let is_record = self.node.assign(self.param, &json!({})).is_ok();
        let (true, ViewMut::Record(record)) = (is_record, self.node.view_mut()) else {
            return Ok((Json::deserialize(MapAccessDeserializer::new(input))?, None));
        };

        let (mut held, mut assigned) = (serde_json::Map::new(), BTreeMap::new());
        while let Some(name) = input.next_key::<String>()? {
            let field = self.param.fields().iter().find(|field| field.stored_as == name && field.holds(&is_long));
            let (json, outcome) = match field.and_then(|field| Some((field, record.field_mut(field.name)?))) {
                Some((param, node)) => input.next_value_seed(Reader { node, param })?,
                None => (input.next_value()?, None),
            };
            if let Some(field) = field {
                assigned.insert(field.name, outcome);
            }
            held.insert(name, json);
        }
        let held = held.into();
        let outcome = assign_fields(record, self.param, &held, &mut |field| assigned.remove(field).flatten());
        Ok((held, Some(outcome)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let ViewMut::List(rows) = self.node.view_mut() else {
            return Ok((Json::deserialize(SeqAccessDeserializer::new(input))?, None));
        };
        let mut broken = None;
        let next = || input.next_element().map_err(|error| broken = Some(error)).ok().flatten().map(Cow::Owned);
        let mut items = std::iter::from_fn(next).fuse();
        let outcome = rows.read(self.param, &mut items);
        items.for_each(drop);
        broken.map_or(Ok((json!([]), Some(outcome))), Err)
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok((Json::Null, None))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Self::Value, E> {
        Ok((value.into(), None))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Self::Value, E> {
        Ok((value.into(), None))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Self::Value, E> {
        Ok((value.into(), None))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Self::Value, E> {
        Ok((value.into(), None))
    }

    fn visit_str<E>(self, value: &str) -> Result<Self::Value, E> {
        Ok((value.into(), None))
    }
}
