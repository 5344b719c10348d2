//! What surrounds the text of a delimited cell: padding, quotes and the apostrophe that keeps it text.

use super::speller::Spelled;
use crate::exchange::table::delimited::Field;
use crate::exchange::table::grid;
use crate::exchange::table::write::{add_guard, is_converted};

#[derive(Clone, Copy, Default)]
pub(super) struct Wrapping<'a> {
    outer: [&'a str; 2],
    /// The padding inside the quotes, if there are any.
    inner: Option<[&'a str; 2]>,
    /// Whether it holds text such as `10-15` with no apostrophe, which the game may well not expect.
    is_unguarded: bool,
}

impl<'a> Wrapping<'a> {
    pub(super) fn of(field: &Field<'a>, holds_text: bool) -> Self {
        Self {
            outer: padding(field.written),
            inner: field.is_quoted().then(|| padding(field.raw)),
            is_unguarded: holds_text && is_converted(grid::trim(field.raw)),
        }
    }

    /// For another cell of the column, which has no use for quotes that this one could not do without.
    pub(super) fn like(field: &Field<'a>, holds_text: bool, separator: char) -> Self {
        let own = Self::of(field, holds_text);
        let is_forced = field.raw.contains([separator, '"', '\r', '\n']);
        Self { outer: own.outer.map(only_spaces), inner: own.inner.filter(|_| !is_forced).map(|_| ["", ""]), ..own }
    }

    pub(super) fn quoted(self) -> Self {
        Self { inner: self.inner.or(Some(["", ""])), ..self }
    }

    pub(super) fn write(&self, Spelled { text, is_number }: &Spelled, separator: char) -> String {
        let is_bare = *is_number || (self.is_unguarded && is_converted(text) && !text.starts_with('-'));
        let text = if is_bare { text.clone() } else { add_guard(text) };
        // Tab-separated files are often split at their tabs and no more, so they get as few quotes as can be.
        let needs_quotes = text.contains([separator, '\r', '\n', '\t'])
            || text.starts_with('"')
            || (separator != '\t' && text.contains(['"', ';']));

        let [before, after] = self.outer;
        match self.inner.or(needs_quotes.then_some(["", ""])) {
            None => [before, &text, after].concat(),
            Some([start, end]) => {
                let [before, after] = self.outer.map(only_spaces);
                [before, "\"", start, &text.replace('"', "\"\""), end, "\"", after].concat()
            }
        }
    }
}

/// A guarded cell starts with its apostrophe, so this is never true of text that Ballast wrote.
pub(super) fn is_formula(field: &Field) -> bool {
    grid::trim(field.raw).strip_prefix('=').is_some_and(|rest| rest.contains(char::is_alphanumeric))
}

/// No other padding may stand outside quotes.
fn only_spaces(padding: &str) -> &str {
    if padding.bytes().all(|byte| byte == b' ') { padding } else { "" }
}

/// What [`grid::trim`] takes off each end.
fn padding(text: &str) -> [&str; 2] {
    let from_text = text.trim_start_matches(grid::is_padding);
    [&text[..text.len() - from_text.len()], &from_text[grid::trim(from_text).len()..]]
}
