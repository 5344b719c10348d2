//! Reading two plain columns, x and y.
//!
//! The table reader is not used, because it sets rows aside, and a curve must not lose a key without a word.

use super::draft::{Draft, DraftKey};
use super::{Found, MOST_KEYS, UNNAMED, clip};
use crate::exchange::table::{parse_number, split_rows};

/// `None` unless the text is two columns, mostly of numbers, under one header at most.
pub(super) fn read(text: &str) -> Option<Found> {
    let last_line = text.trim_end().lines().next_back()?;
    let separator = ['\t', ';', ',', ' '].into_iter().find(|separator| last_line.contains(*separator))?;

    // A header, and one row more than a curve has room for.
    let rows = split_rows(text, separator, 64).filter(|row| row.line > 1 || !row.cell(0).starts_with("sep="));
    let mut rows: Vec<_> = rows.take(MOST_KEYS + 2).collect();
    if separator == ' ' {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    }
    if rows.iter().any(|row| row.cells.len() > 2) {
        return None;
    }

    let has_decimal_comma = rows.iter().flat_map(|row| &row.cells).any(|cell| shows_decimal_comma(cell, separator));
    let number = |cell: &str| match has_decimal_comma && cell.contains(',') {
        true => parse_number(&cell.replace('.', "").replace(',', ".")),
        false => cell.parse().ok().or_else(|| parse_number(cell)),
    };

    // A mistyped first x, such as `1O`, is a flaw and not a header.
    let first = rows.first()?;
    let is_mistyped =
        first.cell(0).starts_with(|letter: char| letter.is_ascii_digit()) && number(first.cell(1)).is_some();
    let has_header = number(first.cell(0)).is_none() && !is_mistyped;
    let name = Some(first.cell(1)).filter(|name| has_header && !name.is_empty()).unwrap_or(UNNAMED);

    let body = &rows[usize::from(has_header)..];
    let sound = body.iter().filter(|row| [0, 1].iter().all(|column| number(row.cell(*column)).is_some()));
    if body.is_empty() || sound.count() * 2 < body.len() {
        return None;
    }

    let mut draft = Draft::default();
    for row in body {
        let [x, y] = [0, 1].map(|column| row.cell(column)).map(|cell| draft.checked(number(cell), cell, row.line));
        draft.push(DraftKey { x, y, ..DraftKey::default() });
    }
    Some(draft.finish(clip(name).into()))
}

/// `1,500` alone could be either, but spreadsheets separate with semicolons where the comma is the decimal mark.
fn shows_decimal_comma(cell: &str, separator: char) -> bool {
    cell.rsplit_once(',').is_some_and(|(whole, fraction)| {
        let is_number = parse_number(whole).is_some() && fraction.bytes().all(|byte| byte.is_ascii_digit());
        is_number && (separator == ';' || fraction.len() != 3 || whole.trim_start_matches('-') == "0")
    })
}
