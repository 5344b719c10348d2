//! Project files.

use std::borrow::Cow;

use serde_json::Map;

use super::Project;
use super::layout::lay_out_record;
use crate::param::{FORMAT_FIELD, Refusal, assign_text, read_count};

/// The version of the format that is written. Every earlier one must keep opening.
pub const FORMAT: u64 = 1;
/// 100,000 entries of 12 stats take about 60 MB, and a line of the log for each takes half as much again.
pub const MAX_BYTES: usize = 200 << 20;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenRefusal {
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("line {line}, column {column}: this is not valid JSON")]
    Syntax { line: usize, column: usize },
    #[error("the JSON ends too soon, at line {line}: the file is cut short")]
    CutShort { line: usize },
    #[error("format: a project file needs \"format\": {FORMAT}")]
    NotAProject,
    #[error("format: is {found}, but this version of Ballast reads up to {FORMAT}")]
    Newer { found: u64 },
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl OpenRefusal {
    pub(crate) fn of_json(error: &serde_json::Error) -> Self {
        match error.is_eof() {
            true => Self::CutShort { line: error.line() },
            false => Self::Syntax { line: error.line(), column: error.column() },
        }
    }
}

impl Project {
    /// Reads a project file: JSON in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn open(bytes: &[u8]) -> Result<Self, OpenRefusal> {
        let text = json_text(bytes)?;
        let mut project = Self::empty();
        let parsed = assign_text(&mut project, Self::declaration(), &text);
        let (json, outcome) = parsed.map_err(|error| OpenRefusal::of_json(&error))?;

        match read_count(&json[FORMAT_FIELD]) {
            None | Some(0) => Err(OpenRefusal::NotAProject),
            Some(found) if found > FORMAT => Err(OpenRefusal::Newer { found }),
            Some(_) => Ok(outcome.and_then(|()| project.check()).map(|()| project)?),
        }
    }

    /// The text of a project file, which [`Project::open`] reads back as an equal project. Long lists keep their
    /// text, so saving again after an edit is little more than a copy.
    pub fn save(&self) -> String {
        lay_out_record(Map::from_iter([(FORMAT_FIELD.into(), FORMAT.into())]), self.root()).concat()
    }

    /// Writes the text that long lists keep, ahead of a save.
    pub(crate) fn prepare_save(&self) {
        lay_out_record(Map::new(), self.root());
    }
}

/// A file's text as UTF-8, with no byte-order mark.
pub(crate) fn json_text(bytes: &[u8]) -> Result<Cow<'_, [u8]>, OpenRefusal> {
    Ok(match bytes {
        _ if bytes.len() > MAX_BYTES => return Err(OpenRefusal::TooLarge),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.into(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into_bytes().into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into_bytes().into(),
        _ => bytes.into(),
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
