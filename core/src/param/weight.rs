//! The memory that one version of a value holds and another does not.

use std::sync::Arc;

use super::{Cursor, Json, Map, Scalar, View};

/// What an allocation costs besides its content.
const HEADER: usize = 2 * size_of::<usize>();

impl Cursor<'_> {
    /// Roughly the bytes that dropping this version would free while `other` is kept. Shared rows are not read.
    pub(crate) fn bytes_beyond(self, other: Option<Cursor>) -> usize {
        match (self.view, other.map(|other| other.view)) {
            (View::Record(own), Some(View::Record(other))) if std::ptr::addr_eq(own, other) => 0,
            (View::Record(own), kept) => {
                let kept = if let Some(View::Record(kept)) = kept { kept.notes().unknown.as_ref() } else { None };
                let unknown = own.notes().unknown.iter().filter(|own| !kept.is_some_and(|kept| Arc::ptr_eq(own, kept)));
                let fields = self.fields().map(|field| {
                    let is_shareable = matches!(field.view, View::Record(_) | View::List(_) | View::Map(_));
                    field.bytes_beyond(other.filter(|_| is_shareable).and_then(|other| other.field(field.param.name)))
                });
                fields.chain(unknown.map(|unknown| weigh_fields(unknown))).sum()
            }
            (View::List(own), kept) => {
                let (rows, frame) = own.beyond(if let Some(View::List(kept)) = kept { Some(kept) } else { None });
                let Some(param) = self.param.row() else { return frame };
                let rows = rows.into_iter().map(|(row, kept)| {
                    let within = Cursor::new(param, row).bytes_beyond(kept.map(|kept| Cursor::new(param, kept)));
                    2 * HEADER + size_of_val(row) + within
                });
                frame + rows.sum::<usize>()
            }
            (View::Map(own), _) => weigh_map(own, other.and_then(|other| other.map())),
            (View::Text(text), _) if !text.is_empty() => HEADER + text.len(),
            _ => 0,
        }
    }
}

fn weigh_map(map: &Map, kept: Option<&Map>) -> usize {
    let values = map.iter().map(|(name, value)| match value {
        Scalar::Number(_) | Scalar::Flag(_) => 0,
        _ if kept.and_then(|kept| kept.get(name)).is_some_and(|kept| value.is_shared_with(kept)) => 0,
        Scalar::Text(text) => 2 * HEADER + text.len(),
        Scalar::Other(json) => weigh(json),
    });
    values.map(|bytes| bytes + size_of::<(&str, Scalar)>()).sum::<usize>() + if map.is_empty() { 0 } else { HEADER }
}

fn weigh(json: &Json) -> usize {
    size_of::<Json>()
        + match json {
            Json::Array(items) => HEADER + items.iter().map(weigh).sum::<usize>(),
            Json::Object(fields) => weigh_fields(fields),
            other => other.as_str().map_or(0, |text| HEADER + text.len()),
        }
}

fn weigh_fields(fields: &serde_json::Map<String, Json>) -> usize {
    4 * HEADER + fields.iter().map(|(name, value)| 4 * HEADER + name.len() + weigh(value)).sum::<usize>()
}
