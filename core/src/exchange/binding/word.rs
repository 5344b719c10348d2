//! The ways in which tables write a choice or a switch.

use crate::exchange::import::words::{is_among, squashed};
use crate::param::{Json, Kind, Param};

const FLAGS: [(bool, &[&str]); 2] = [
    (true, &["true", "1", "yes", "y", "on", "o", "○", "✓", "✔", "예"]),
    (false, &["false", "0", "no", "n", "off", "x", "×", "-", "아니오", "아니요"]),
];

/// The value that a cell stands for, if it is one of the field's names or declared words.
pub(crate) fn word(field: &Param, cell: &str) -> Option<Json> {
    let declared = field.usage.words.iter().find(|(_, words)| is_among(cell, words)).map(|(value, _)| *value);
    match field.kind {
        Kind::Flag => {
            let plain = FLAGS.iter().find(|(_, words)| words.contains(&&*cell.to_lowercase())).map(|own| own.0);
            plain.or_else(|| declared?.parse().ok()).map(Json::from)
        }
        Kind::Word(names) | Kind::Choice(names) => {
            declared.or(names.iter().copied().find(|name| squashed(name) == squashed(cell))).map(Json::from)
        }
        _ => declared.map(Json::from),
    }
}
