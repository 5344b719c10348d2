//! Records that share an id. A parsed map would keep only the last, so a repeat's key has a mark until it is written.

use std::borrow::Cow;

use crate::exchange::folder::parse;
use crate::exchange::json_patch::with_distinct_names;

/// A number follows it.
const MARK: char = '\0';
const WRITTEN_MARK: &str = "\\u0000";

/// A file's text, with its repeats under `key` marked.
pub(super) fn marked<'t>(text: &'t str, key: &str) -> Cow<'t, str> {
    let ending = |count| format!("{WRITTEN_MARK}{count}");
    parse(text.as_bytes()).ok().and_then(|_| with_distinct_names(text, key, ending)).map_or(text.into(), Cow::Owned)
}

/// The key of a record whose id has come `count` times before.
pub(super) fn key(id: &str, count: usize) -> String {
    if count == 0 { id.into() } else { format!("{id}{MARK}{count}") }
}

pub(super) fn id(key: &str) -> &str {
    key.split_once(MARK).map_or(key, |(id, _)| id)
}

pub(super) fn unmarked(text: &str) -> String {
    let mut pieces = text.split(WRITTEN_MARK);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |out, piece| {
        let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let ends_key =
            rest.len() < piece.len() && rest.strip_prefix('"').is_some_and(|own| own.trim_start().starts_with(':'));
        if ends_key { out + rest } else { out + WRITTEN_MARK + piece }
    })
}
