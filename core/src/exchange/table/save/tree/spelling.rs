//! How each syntax writes a value, a key and a field.

use quick_xml::escape::escape;

use crate::exchange::table::Syntax;
use crate::exchange::table::tree::Layout;
use crate::exchange::tokens::quote;

/// Some readers of YAML take these for other things than text.
const YAML_WORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];

/// `was_quoted` is of the value that this one replaces.
pub(super) fn value(syntax: Syntax, text: &str, is_string: bool, was_quoted: bool) -> String {
    match syntax {
        Syntax::Xml => escape(text).into(),
        _ if !is_string => text.into(),
        Syntax::Yaml | Syntax::Unity if !was_quoted && is_word(text, " _-./()") => text.into(),
        _ => quote(text),
    }
}

pub(super) fn key(syntax: Syntax, layout: Layout, name: &str) -> String {
    match syntax {
        Syntax::Xml => name.into(),
        Syntax::Yaml | Syntax::Unity => value(syntax, name, true, false),
        Syntax::Godot if layout == Layout::Comma => quote(name),
        Syntax::Toml | Syntax::Godot if name.is_ascii() && is_word(name, "_") => name.into(),
        Syntax::Toml | Syntax::Godot => quote(name),
    }
}

/// `key` and `value` are as they are written.
pub(super) fn field(syntax: Syntax, layout: Layout, key: &str, value: &str) -> String {
    match (syntax, layout) {
        (_, Layout::Attribute) => format!("{key}=\"{value}\""),
        (_, Layout::Element) => format!("<{key}>{value}</{key}>"),
        (Syntax::Toml, _) | (Syntax::Godot, Layout::Line) => format!("{key} = {value}"),
        _ => format!("{key}: {value}"),
    }
}

fn is_word(text: &str, marks: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_alphanumeric() || marks.contains(letter))
        && !YAML_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
}
