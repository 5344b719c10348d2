//! How each syntax writes a value and a key.

use quick_xml::escape::escape;

use crate::exchange::table::Syntax;
use crate::exchange::table::tree::Layout;
use crate::exchange::tokens::quote;
use crate::param::Json;

/// Some readers of YAML take these for other things than text.
const YAML_WORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];

/// `was_quoted` is of the value that this one replaces.
pub(super) fn value(syntax: Syntax, text: &str, is_string: bool, was_quoted: bool) -> String {
    match syntax {
        Syntax::Xml => escape(text).into(),
        _ if !is_string => text.into(),
        Syntax::Yaml | Syntax::Unity if !was_quoted && is_word(text, " _-./()") => text.into(),
        Syntax::Json => Json::from(text).to_string(),
        _ => quote(text),
    }
}

pub(super) fn key(syntax: Syntax, layout: Layout, name: &str) -> String {
    match syntax {
        Syntax::Xml => name.into(),
        Syntax::Json | Syntax::Yaml | Syntax::Unity => value(syntax, name, true, false),
        Syntax::Godot if layout == Layout::Comma => quote(name),
        Syntax::Toml | Syntax::Godot if name.is_ascii() && is_word(name, "_") => name.into(),
        Syntax::Toml | Syntax::Godot => quote(name),
    }
}

/// Only a string can have characters outside ASCII, so they can be escaped anywhere in a piece of JSON.
pub(super) fn escaped(json: &str, needs_escape: impl Fn(char) -> bool) -> String {
    let mut out = String::with_capacity(json.len());
    for character in json.chars() {
        if character.is_ascii() || !needs_escape(character) {
            out.push(character);
        } else {
            out.extend(character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    out
}

fn is_word(text: &str, marks: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|letter| letter.is_alphanumeric() || marks.contains(letter))
        && !YAML_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
}
