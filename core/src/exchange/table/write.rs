//! Delimited text for a spreadsheet to open or paste.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::number::without_noise;

const GUARD: char = '\'';
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Blank,
    Number(f64),
    Text(String),
}

/// Ends every row with CRLF and writes no byte-order mark. Numbers have a decimal point and no float noise.
///
/// Text that a spreadsheet would take for a formula or a date, or would respell as it does `007`, gets a leading
/// apostrophe, which [`read`](super::read) and [`split_tsv`](super::split_tsv) take off again.
pub fn write_delimited(rows: &[Vec<Cell>], separator: char) -> String {
    let mut output = String::new();
    for row in rows {
        for (index, cell) in row.iter().enumerate() {
            if index > 0 {
                output.push(separator);
            }
            let text = match cell {
                Cell::Blank => continue,
                Cell::Number(value) if value.is_finite() => spell(*value).into(),
                Cell::Number(value) => add_guard(&value.to_string()).into_owned().into(),
                Cell::Text(text) => add_guard(text),
            };
            push_field(&mut output, &text, separator);
        }
        output.push_str("\r\n");
    }
    output
}

fn push_field(output: &mut String, text: &str, separator: char) {
    // In a file, the other separators are quoted too: Excel splits at the one of its own locale.
    let has_other_separator = separator != '\t' && text.contains([',', ';', '\t']);
    if has_other_separator || text.contains([separator, '"', '\r', '\n']) {
        output.push('"');
        output.push_str(&text.replace('"', "\"\""));
        output.push('"');
    } else {
        output.push_str(text);
    }
}

fn spell(value: f64) -> String {
    // Adding zero turns -0 into 0.
    let value = without_noise(value) + 0.0;
    if value == 0.0 || (1e-7..1e16).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

fn add_guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("{GUARD}{text}").into() } else { text.into() }
}

/// Undoes the guard, and leaves any other apostrophe, as in `'Tis`.
pub(super) fn remove_guard(text: &str) -> &str {
    text.strip_prefix(GUARD).filter(|rest| needs_guard(rest)).unwrap_or(text)
}

/// Text that looks guarded already is guarded once more, so that it comes back as it was.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD);
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    is_formula || is_respelled(text.trim()) || is_date_with_month(text.trim())
}

/// Such as `1-3`, `1/4`, `14:00`, `007`, `1e3` or a long id. Plain `12` comes back unchanged and needs no guard.
fn is_respelled(text: &str) -> bool {
    let is_numeric = text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().all(|character| character.is_ascii_digit() || " -/:.,%+eE".contains(character));
    is_numeric && !(text.len() <= 11 && text.parse().is_ok_and(|value| spell(value) == text))
}

/// Such as `Mar-1`, `SEPT2` or `3 May`.
fn is_date_with_month(text: &str) -> bool {
    let word = text.trim_matches(|character: char| character.is_ascii_digit() || " -/,".contains(character));
    let starts_month = |month: &&str| month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    word.len() >= 3 && MONTHS.iter().any(starts_month) && text.contains(|character: char| character.is_ascii_digit())
}
