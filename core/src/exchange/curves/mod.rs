//! Curves as Unity, Godot and Unreal keep them.
//!
//! Each engine's reader fills a `draft`, which becomes the stored form. For writing, `fit` turns a curve into keys
//! that the format can hold, `rows` checks them against its table, and `write` spells them.

mod columns;
mod draft;
mod fit;
mod godot;
mod rows;
mod segment;
#[cfg(test)]
mod tests;
mod unity;
mod unreal;
mod write;

pub use rows::Miss;
use serde::{Deserialize, Serialize};
pub use unreal::Interpolation;
pub use write::{Format, Written, write};

use super::table::{self, MAX_BYTES};
use super::tokens::{self, Malformed};
use crate::curve::{GREATEST, MOST_KEYS};

const MOST_CURVES: usize = 2000;

/// The steepest slope that a key can store.
const STEEPEST: f64 = 1e18;

/// Stands in where a format needs a name and there is none.
const UNNAMED: &str = "Curve";

/// A form is told from this much of a file's start.
const HEAD_BYTES: usize = 8192;

/// One curve of a file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// The field's path, the sub-resource's user or the row's name. Unity's clipboard has none.
    pub name: String,
    /// The JSON text of the stored form, which [`Curve::from_json`](crate::curve::Curve::from_json) accepts.
    pub curve: Result<String, CurveProblem>,
    /// Whether the file leaves the [`Interpolation`] to be chosen, as Unreal's tables do. `curve` is then linear.
    pub lacks_interpolation: bool,
}

/// Why one curve of a file cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum CurveProblem {
    #[error("the curve has no keys")]
    NoKeys,
    /// `key` counts from 1.
    #[error("key {key} is out of order: its x is less than that of the key before it")]
    OutOfOrder { key: usize },
    #[error("the curve has more than {most} keys")]
    TooManyKeys { most: usize },
    /// `text` is empty if the number is missing.
    #[error("line {line}: {text:?} is not a number that the curve can hold")]
    BadNumber { line: usize, text: String },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum CurveRefusal {
    #[error("there is no curve in the file")]
    NoCurve,
    #[error("the file is binary; save it from the engine as text")]
    Binary,
    #[error("the file is larger than {} MB, or has more than {MOST_CURVES} curves", MAX_BYTES >> 20)]
    TooLarge,
    #[error("line {line}: the file is damaged or cut short")]
    Malformed { line: usize },
}

impl From<Malformed> for CurveRefusal {
    fn from(Malformed { line }: Malformed) -> Self {
        Self::Malformed { line }
    }
}

#[derive(Clone, Copy)]
enum Form {
    UnityClipboard,
    UnityAsset,
    Godot,
    UnrealJson,
    UnrealCsv { separator: char },
}

impl Form {
    fn of(text: &str) -> Option<Self> {
        let end = (0..=HEAD_BYTES).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0);
        let head = text[..end].trim_start();

        if head.starts_with(unity::CLIPBOARD_PREFIX) {
            Some(Self::UnityClipboard)
        } else if godot::opens(head) {
            Some(Self::Godot)
        } else if unreal::opens_json(head) {
            Some(Self::UnrealJson)
        } else if let Some(separator) = unreal::csv_separator(head) {
            Some(Self::UnrealCsv { separator })
        } else {
            unity::opens_asset(head).then_some(Self::UnityAsset)
        }
    }
}

/// Every curve of a file, in the file's order and in time linear in its size. The content decides the format.
pub fn read(bytes: &[u8]) -> Result<Vec<Found>, CurveRefusal> {
    if bytes.len() > MAX_BYTES {
        return Err(CurveRefusal::TooLarge);
    }
    let text = table::decode(bytes).ok_or(CurveRefusal::Binary)?;

    let found = match Form::of(&text) {
        Some(Form::UnityClipboard) => unity::read_clipboard(&text)?,
        Some(Form::UnityAsset) => unity::read_asset(&text)?,
        Some(Form::Godot) => godot::read(&text)?,
        Some(Form::UnrealJson) => unreal::read_json(&text)?,
        Some(Form::UnrealCsv { separator }) => unreal::read_csv(&text, separator)?,
        None => Vec::from_iter(columns::read(&text)),
    };
    if found.is_empty() { Err(CurveRefusal::NoCurve) } else { Ok(found) }
}

/// Whether a file starts like one of an engine's text forms, with or without a curve in it.
///
/// It does not refer to the encoding tables: the marks that it looks for are ASCII, so dropping zero bytes is enough
/// to read them in UTF-16.
pub fn is_engine_file(bytes: &[u8]) -> bool {
    let unmarked = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] | [0xff, 0xfe, rest @ ..] | [0xfe, 0xff, rest @ ..] => rest,
        _ => bytes,
    };
    let head: Vec<u8> = unmarked.iter().take(2 * HEAD_BYTES).copied().filter(|byte| *byte != 0).collect();
    Form::of(&String::from_utf8_lossy(&head)).is_some()
}

/// Adds to the curves of a file, up to the limit.
fn add<T>(curves: &mut Vec<T>, curve: T) -> Result<(), CurveRefusal> {
    if curves.len() == MOST_CURVES {
        return Err(CurveRefusal::TooLarge);
    }
    curves.push(curve);
    Ok(())
}

/// As much of a file's text as a name or a message has room for.
fn clip(text: &str) -> &str {
    text.char_indices().nth(200).map_or(text, |(end, _)| &text[..end])
}

/// The name that the inside of a double-quoted string spells.
fn unescape(text: &str) -> String {
    clip(&tokens::unescape(text)).into()
}
