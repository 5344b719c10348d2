//! Whether a text is meant as JSON, and whether it is sound.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use crate::exchange::json_patch::cursor::closing_quote;
use crate::exchange::table::{Limit, TableRefusal, grid};

/// Judged by its opening where that is enough, so that JSON with a mistake in it is not read as delimited text.
pub(in crate::exchange::table) fn is_json(text: &str) -> bool {
    let text = after_comments(text);
    let Some(rest) = text.strip_prefix(['{', '[']) else { return false };
    let next = rest.trim_start();
    let opens_alone = rest[..rest.len() - next.len()].contains(['\r', '\n']);
    let opens_members = if text.starts_with('{') {
        let after_name = next.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        next.starts_with(['"', '\'']) || after_name.starts_with(':')
    } else {
        ["{", "null,", "[["].iter().any(|start| next.starts_with(start))
    };
    opens_alone || opens_members || serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(grid::is_padding);
        let Some(length) = comment_length(text) else { return text };
        text = &text[length..];
    }
}

/// The fence of a code block that was copied along counts as one.
fn comment_length(text: &str) -> Option<usize> {
    if let Some(rest) = text.strip_prefix("/*") {
        return Some(rest.find("*/").map_or(text.len(), |end| end + "/**/".len()));
    }
    let ends_line = |byte| matches!(byte, b'\r' | b'\n');
    (text.starts_with("//") || text.starts_with("```")).then(|| text.bytes().position(ends_line).unwrap_or(text.len()))
}

/// The text as valid JSON. Comments and trailing commas, which many engines allow, become spaces, so that all else
/// keeps its position.
pub(in crate::exchange::table) fn strict(text: &str) -> Result<Cow<'_, str>, TableRefusal> {
    let strict = without_extras(text.trim_end_matches(grid::is_padding))?;
    let Err(error) = serde_json::from_str::<IgnoredAny>(&strict) else { return Ok(strict) };

    // The parser counts bytes, and an editor characters.
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or("");
    let column = line.char_indices().take_while(|(at, _)| *at < error.column()).count().max(1);
    Err(TableRefusal::JsonSyntax { line: error.line(), column, is_cut_short: error.is_eof() })
}

/// Also refuses deep nesting, before anything recurses into it.
fn without_extras(text: &str) -> Result<Cow<'_, str>, TableRefusal> {
    let (bytes, mut copy) = (text.as_bytes(), None);
    let mut blank = |start: usize, length: usize| {
        let stretch = &mut copy.get_or_insert_with(|| bytes.to_vec())[start..start + length];
        stretch.iter_mut().filter(|byte| !byte.is_ascii_whitespace()).for_each(|byte| *byte = b' ');
    };

    let (mut at, mut depth, mut previous) = (0, 0_usize, 0);
    while let Some(byte) = bytes.get(at) {
        match byte {
            b'"' => at = closing_quote(bytes, at),
            b'{' | b'[' => {
                depth += 1;
                Limit::Depth.check(depth)?;
            }
            b'}' | b']' => {
                depth = depth.saturating_sub(1);
                if bytes[previous] == b',' {
                    blank(previous, 1);
                }
            }
            b'/' | b'`' => {
                if let Some(length) = comment_length(&text[at..]) {
                    blank(at, length);
                    at += length;
                    continue;
                }
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            previous = at;
        }
        at += 1;
    }
    // Only whole characters were replaced.
    Ok(copy.and_then(|copy| String::from_utf8(copy).ok()).map_or(text.into(), Cow::Owned))
}
