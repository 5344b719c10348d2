//! From bytes to JSON, and which file that is.

use std::borrow::Cow;

use crate::budget::Side;
use crate::param::{FORMAT_FIELD, Json, choices};
use crate::project::{MAX_BYTES, OpenRefusal};

choices! {
    /// Its name is the top-level key that marks such a file.
    enum FileKind {
        Budget = "budget",
        Items = "items",
        Enemies = "enemies",
        Combat = "combat",
        Upgrades = "upgrades",
    }
}

impl FileKind {
    pub fn usual_name(self) -> String {
        format!("{}.json", self.name())
    }

    /// The other two kinds are optional.
    pub fn is_needed(self) -> bool {
        self <= Self::Enemies
    }

    pub(super) fn side(self) -> Option<Side> {
        Side::parse(self.name())
    }

    /// Whether its top-level key holds a list of entries, and not an object.
    pub(super) fn is_list(self) -> bool {
        !matches!(self, Self::Budget | Self::Combat)
    }

    pub(super) fn by_usual_name(path: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| base_name(path).eq_ignore_ascii_case(&kind.usual_name()))
    }

    pub(super) fn fits(self, json: &Json) -> bool {
        let value = &json[self.name()];
        let has_costs = || Side::NAMES.iter().any(|side| value[side].get("costs").is_some());
        let is_project = self == Self::Budget && json[FORMAT_FIELD].is_number() && !has_costs();
        if self.is_list() { value.is_array() } else { value.is_object() && !is_project }
    }

    /// Of several keys, the first in the file decides.
    pub(crate) fn of(json: &Json) -> Option<Self> {
        let named = |key: &String| Self::ALL.iter().copied().find(|kind| kind.name() == key);
        json.as_object()?.keys().filter_map(named).find(|kind| kind.fits(json))
    }
}

/// `None` for broken JSON, for a project file and for any other.
pub fn recognise(bytes: &[u8]) -> Option<FileKind> {
    FileKind::of(&parse(bytes).ok()?)
}

/// A file's text, as [`write`](super::write) wants it. UTF-8 keeps its byte-order mark, and UTF-16 becomes UTF-8.
pub fn source_text(bytes: &[u8]) -> Cow<'_, str> {
    utf16(bytes).map_or_else(|| String::from_utf8_lossy(bytes), Cow::Owned)
}

fn utf16(bytes: &[u8]) -> Option<String> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        _ => return None,
    };
    Some(String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()))
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Json, OpenRefusal> {
    if bytes.len() > MAX_BYTES {
        return Err(OpenRefusal::TooLarge);
    }
    let converted = utf16(bytes);
    let bytes = converted.as_ref().map_or(bytes, String::as_bytes);
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).map_err(|error| {
        match error.is_eof() {
            true => OpenRefusal::CutShort { line: error.line() },
            false => OpenRefusal::Syntax { line: error.line(), column: error.column() },
        }
    })
}

/// A file's name without its folders.
pub(crate) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\', ':']).next().unwrap_or(path)
}
