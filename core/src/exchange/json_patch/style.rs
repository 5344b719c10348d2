//! New values, written as a text writes its own.

use std::collections::BTreeMap;

use super::spans::{Group, outside_strings};
use crate::param::Json;

/// The habits of a whole text.
pub(super) struct Style<'a> {
    indent: &'a str,
    colon: &'a str,
    /// What follows a comma within a line.
    pub space: &'a str,
    /// What is inside the braces of an object on one line.
    padding: &'a str,
    /// Whether no object at all is on one line.
    is_expanded: bool,
}

impl<'a> Style<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let root = Group::new(text);
        let indent = root.as_ref().and_then(Group::line).map_or("  ", |line| line.trim_start_matches(['\r', '\n']));
        let colon = first_colon(text).unwrap_or(": ");
        let mut objects = outside_strings(text).filter(|(_, byte)| *byte == b'{').map(|(at, _)| &text[at + 1..]);
        let on_one_line = objects.find(|inside| inside.trim_start_matches(' ').starts_with('"'));
        Self {
            indent,
            colon,
            space: if colon == ":" { "" } else { " " },
            padding: if on_one_line.is_some_and(|inside| inside.starts_with(' ')) { " " } else { "" },
            is_expanded: on_one_line.is_none(),
        }
    }

    /// Writes `value` with the line breaks of `model`, a value of the text that is like it. `line` is the line break
    /// and indent of the place, if values may spread over several lines there.
    pub(super) fn imitate(&self, out: &mut String, value: &Json, model: &str, line: Option<&str>) {
        let members = members_of(value);
        let Some(group) = Group::new(model).filter(|group| group.is_object == value.is_object() && !members.is_empty())
        else {
            return self.write(out, value, line);
        };
        let keyed = group.members.iter().enumerate().filter(|_| group.is_object);
        let positions: BTreeMap<_, _> = keyed.map(|(at, member)| (member.name(), at)).collect();
        let ([open, close], gap) = (group.brackets(), group.gap(self.space));

        out.push(open);
        for (position, (name, value)) in members.into_iter().enumerate() {
            let like = name.map_or(Some(position.min(group.members.len() - 1)), |name| positions.get(name).copied());
            if position == 0 {
                out.push_str(group.members[0].lead);
            } else {
                out.push(',');
                out.push_str(like.filter(|at| *at > 0).map_or(gap, |at| group.members[at].lead));
            }
            self.key(out, name);
            self.imitate(out, value, like.map_or("", |at| group.members[at].value), group.line());
        }
        out.push_str(group.end);
        out.push(close);
    }

    /// Writes a value that has no model. Unless the text spreads every object, a row of a list takes one line, and so
    /// does whatever holds only plain values.
    pub(super) fn write(&self, out: &mut String, value: &Json, line: Option<&str>) {
        let members = members_of(value);
        if members.is_empty() {
            return out.push_str(&value.to_string());
        }
        let is_nested = members.iter().any(|(_, value)| value.is_object() || value.is_array());
        let line = line.filter(|_| self.is_expanded || is_nested);
        let inner = line.map(|line| format!("{line}{}", self.indent));
        let (open, padding, close) = if value.is_object() { ('{', self.padding, '}') } else { ('[', "", ']') };

        out.push(open);
        for (position, (name, value)) in members.into_iter().enumerate() {
            if position > 0 {
                out.push(',');
            }
            out.push_str(inner.as_deref().unwrap_or(if position == 0 { padding } else { self.space }));
            self.key(out, name);
            self.write(out, value, inner.as_deref().filter(|_| self.is_expanded || name.is_some()));
        }
        out.push_str(line.unwrap_or(padding));
        out.push(close);
    }

    pub(super) fn key(&self, out: &mut String, name: Option<&str>) {
        if let Some(name) = name {
            out.push_str(&Json::from(name).to_string());
            out.push_str(self.colon);
        }
    }
}

/// With the white space around it.
fn first_colon(text: &str) -> Option<&str> {
    let (at, _) = outside_strings(text).find(|(_, byte)| *byte == b':')?;
    let colon = &text[text[..at].trim_end().len()..text.len() - text[at + 1..].trim_start().len()];
    // More than that aligns one value, or breaks its line.
    Some(colon).filter(|colon| colon.len() <= " : ".len() && !colon.contains('\n'))
}

fn members_of(value: &Json) -> Vec<(Option<&str>, &Json)> {
    match value {
        Json::Object(fields) => fields.iter().map(|(name, value)| (Some(name.as_str()), value)).collect(),
        Json::Array(items) => items.iter().map(|item| (None, item)).collect(),
        _ => Vec::new(),
    }
}
