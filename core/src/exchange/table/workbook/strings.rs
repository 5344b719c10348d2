//! Text as a workbook stores it.

use std::borrow::Cow;
use std::fmt::Write as _;

/// The UTF-16 unit of an escape such as `_x000D_` at the start of `text`.
fn escape_at(text: &str) -> Option<u16> {
    let digits = text.get(..7)?.strip_prefix("_x")?.strip_suffix('_')?;
    u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

pub(crate) fn unescaped(text: Cow<str>) -> Cow<str> {
    if !text.contains("_x") {
        return text;
    }
    let (mut units, mut rest) = (Vec::new(), text.as_ref());
    while let Some(character) = rest.chars().next() {
        if let Some(unit) = escape_at(rest) {
            units.push(unit);
            rest = &rest[7..];
        } else {
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            rest = &rest[character.len_utf8()..];
        }
    }
    String::from_utf16_lossy(&units).into()
}

/// For an element's text or an attribute's value.
pub(crate) fn escaped(text: &str) -> String {
    let mut xml = String::new();
    for (at, character) in text.char_indices() {
        // Whatever follows the digits may itself be escaped, and then starts with an underscore.
        let is_lookalike = || text.get(at..at + 6).is_some_and(|start| escape_at(&format!("{start}_")).is_some());
        match character {
            '&' => xml += "&amp;",
            '<' => xml += "&lt;",
            '>' => xml += "&gt;",
            '"' => xml += "&quot;",
            '\t' | '\n' => _ = write!(xml, "&#{};", u32::from(character)),
            '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => _ = write!(xml, "_x{:04X}_", u32::from(character)),
            '_' if is_lookalike() => xml += "_x005F_",
            _ => xml.push(character),
        }
    }
    xml
}
