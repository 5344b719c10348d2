//! From bytes to JSON, and which file that is.

use std::borrow::Cow;

use crate::budget::Side;
use crate::param::{Json, choices};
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
    pub(super) fn side(self) -> Option<Side> {
        Side::parse(self.name())
    }

    /// Whether its top-level key holds a list of entries, and not an object.
    pub(super) fn is_list(self) -> bool {
        !matches!(self, Self::Budget | Self::Combat)
    }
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
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|error| OpenRefusal::of_json(&error))
}

/// A file's name without its folders.
pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\', ':']).next().unwrap_or(path)
}
