//! Delimited text for a spreadsheet to open or paste.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::Value;
use super::number::without_noise;
use super::workbook::dates::MONTHS;

const GUARD: char = '\'';

/// Ends every row with CRLF and writes no byte-order mark. Numbers have a decimal point and no float noise.
///
/// Text that a spreadsheet would take for a formula or a date, or would respell as it does `007`, gets a leading
/// apostrophe, which [`read`](super::read) and [`split_tsv`](super::split_tsv) take off again.
///
/// A separator that is not ASCII gives way to a comma.
pub fn write_delimited(rows: &[Vec<Value>], separator: char) -> String {
    let delimiter = u8::try_from(separator).ok().filter(u8::is_ascii).unwrap_or(b',');
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        .quote_style(quote_style(rows, delimiter))
        .flexible(true)
        .from_writer(Vec::new());

    // Writing text to memory, in rows of any length, cannot fail.
    let written = rows.iter().try_for_each(|row| writer.write_record(row.iter().map(text_of)));
    let bytes = written.ok().and_then(|()| writer.into_inner().ok());
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
}

/// In a file, text that holds another separator is quoted too: Excel splits at the one of its own locale.
fn quote_style(rows: &[Vec<Value>], delimiter: u8) -> QuoteStyle {
    let is_other = |byte: u8| byte != delimiter && b",;\t".contains(&byte);
    let holds_other = |cell: &Value| matches!(cell, Value::Text(text) if text.bytes().any(is_other));
    if delimiter != b'\t' && rows.iter().flatten().any(holds_other) {
        QuoteStyle::NonNumeric
    } else {
        QuoteStyle::Necessary
    }
}

fn text_of(cell: &Value) -> String {
    match cell {
        Value::Blank => String::new(),
        Value::Number(value) if value.is_finite() => spell(*value),
        Value::Number(value) => add_guard(&value.to_string()),
        Value::Text(text) => add_guard(text),
    }
}

fn spell(value: f64) -> String {
    spell_exactly(without_noise(value))
}

pub(super) fn spell_exactly(value: f64) -> String {
    // Adding zero turns -0 into 0.
    let value = value + 0.0;
    if value == 0.0 || (1e-7..1e16).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

pub(super) fn add_guard(text: &str) -> String {
    if needs_guard(text) { format!("{GUARD}{text}") } else { text.into() }
}

/// Undoes the guard, and leaves any other apostrophe, as in `'Tis`.
pub(super) fn remove_guard(text: &str) -> &str {
    text.strip_prefix(GUARD).filter(|rest| needs_guard(rest)).unwrap_or(text)
}

/// Text that looks guarded already is guarded once more, so that it comes back as it was.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches(GUARD);
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    is_formula || is_converted(text.trim())
}

/// Whether a spreadsheet takes the text for a number or a date, and saves it differently.
pub(super) fn is_converted(text: &str) -> bool {
    is_respelled(text) || is_date_with_month(text)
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
