//! Whether a text is meant as JSON, and whether it is sound.

use serde::de::IgnoredAny;

use super::cursor::closing_quote;
use crate::exchange::table::{Limit, TableError, grid};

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
        let rest = match text.get(..2) {
            Some("//") => text.split_once(['\r', '\n']),
            Some("/*") => text.split_once("*/"),
            _ => None,
        };
        let Some((_, rest)) = rest else { return text };
        text = rest;
    }
}

pub(super) fn check(text: &str) -> Result<(), TableError> {
    check_depth(text.as_bytes())?;
    let Err(error) = serde_json::from_str::<IgnoredAny>(text.trim_end_matches(grid::is_padding)) else { return Ok(()) };

    // The parser counts bytes, and an editor characters.
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or("");
    let column = line.char_indices().take_while(|(at, _)| *at < error.column()).count().max(1);
    Err(TableError::JsonSyntax { line: error.line(), column, is_cut_short: error.is_eof() })
}

fn check_depth(bytes: &[u8]) -> Result<(), TableError> {
    let (mut at, mut depth) = (0, 0_usize);
    while let Some(byte) = bytes.get(at) {
        match byte {
            b'"' => at = closing_quote(bytes, at),
            b'{' | b'[' => {
                depth += 1;
                Limit::Depth.check(depth)?;
            }
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    Ok(())
}
