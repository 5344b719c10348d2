//! One level of a JSON text, cut into pieces that join up to the same bytes.

use std::convert::Infallible;

use super::cursor::Cursor;

const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];

/// A field of an object, or an element of a list, where `key` and `colon` are empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Member<'a> {
    /// The white space before it.
    pub lead: &'a str,
    /// As written, with its quotes.
    pub key: &'a str,
    pub colon: &'a str,
    pub value: &'a str,
    /// The white space before its comma.
    pub trail: &'a str,
}

impl Member<'_> {
    pub(super) fn name(&self) -> String {
        serde_json::from_str(self.key).unwrap_or_default()
    }
}

/// An object or a list with at least one member.
pub(super) struct Group<'a> {
    pub is_object: bool,
    pub members: Vec<Member<'a>>,
    /// The white space before the closing bracket.
    pub end: &'a str,
}

impl<'a> Group<'a> {
    /// `text` is one valid value, with nothing around it.
    pub(super) fn new(text: &'a str) -> Option<Self> {
        if !text.starts_with(['{', '[']) {
            return None;
        }
        // After the bracket or the comma.
        let (mut members, mut from) = (Vec::new(), 1);
        let Ok(()) = Cursor::new(text, 0).members(|cursor, key| {
            let (at, value) = (cursor.at(), cursor.take());
            let (start, key) = key.map_or((at, ""), |key| (key.at, key.written));
            let [trail, ..] = trim(&text[cursor.at()..]);
            members.push(Member { lead: &text[from..start], key, colon: &text[start + key.len()..at], value, trail });
            from = cursor.at() + trail.len() + 1;
            Ok::<_, Infallible>(())
        });
        let end = std::mem::take(&mut members.last_mut()?.trail);
        Some(Self { is_object: text.starts_with('{'), members, end })
    }

    pub(super) fn brackets(&self) -> [char; 2] {
        if self.is_object { ['{', '}'] } else { ['[', ']'] }
    }

    /// The line break and indent of its members, if they start on a line of their own.
    pub(super) fn line(&self) -> Option<&'a str> {
        let lead = self.members[0].lead;
        let at = lead.rfind('\n')?;
        Some(&lead[at - usize::from(lead[..at].ends_with('\r'))..])
    }

    /// What to put after the comma before a new member. `space` is for a group that shows nothing better.
    pub(super) fn gap(&self, space: &'a str) -> &'a str {
        let mut gaps = self.members.iter().skip(1).map(|member| member.lead);
        let second = gaps.clone().next();
        match self.line() {
            Some(line) => second.unwrap_or(line),
            None if self.is_object => gaps.find(|gap| !gap.contains('\n')).or(second).unwrap_or(space),
            None => second.unwrap_or(space),
        }
    }
}

/// The white space and byte-order mark before a text's value, the value, and what follows it.
pub(super) fn trim(text: &str) -> [&str; 3] {
    let from_value = text.trim_start_matches('\u{feff}').trim_start_matches(SPACES);
    let value = from_value.trim_end_matches(SPACES);
    [&text[..text.len() - from_value.len()], value, &from_value[value.len()..]]
}

/// The bytes that are no part of a string, with their positions.
pub(super) fn outside_strings(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut is_escaped) = (false, false);
    text.bytes().enumerate().filter(move |(_, byte)| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => in_string = !in_string,
            _ => return !in_string,
        }
        false
    })
}
