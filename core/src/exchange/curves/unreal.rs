//! Reading Unreal's CurveTable, as CSV and as JSON.

use super::draft::{Draft, DraftKey};
use super::tokens::{Token, Tokens, unescape};
use super::{CurveError, Found, MOST_KEYS, Note, UNNAMED, add, clip};
use crate::exchange::table::split_rows;

const NAME_FIELD: &str = "Name";

/// What may stand above the rows' names. Any other text there is likelier a roster without a header.
const CORNERS: [&str; 3] = ["---", NAME_FIELD, ""];

fn is_time(text: &str) -> bool {
    text.trim().parse().is_ok_and(f64::is_finite)
}

fn finish(mut draft: Draft, name: &str) -> Found {
    draft.note = Some(Note::ReadAsLinear);
    draft.finish(if name.is_empty() { UNNAMED } else { clip(name) }.into())
}

/// The separator, if this starts a CurveTable. A DataTable has the same corner, but names above its columns.
pub(super) fn csv_separator(head: &str) -> Option<char> {
    let header = head.lines().next()?;
    let separator = header.chars().find(|letter| [',', ';', '\t'].contains(letter))?;
    let mut cells = header.split(separator).map(|cell| cell.trim().trim_matches('"'));

    let corner = cells.next()?;
    let (times, others): (Vec<_>, Vec<_>) = cells.filter(|cell| !cell.is_empty()).partition(|cell| is_time(cell));
    (CORNERS.iter().any(|known| known.eq_ignore_ascii_case(corner)) && times.len() > others.len()).then_some(separator)
}

pub(super) fn read_csv(text: &str, separator: char) -> Result<Vec<Found>, CurveError> {
    // A name, and one cell more than a curve has room for.
    let mut rows = split_rows(text, separator, MOST_KEYS + 2);
    let Some((header_line, header)) = rows.next() else { return Ok(Vec::new()) };
    let times: Vec<_> = header.iter().map(|time| (time.parse().ok(), clip(time))).collect();

    let mut found = Vec::new();
    for (line, cells) in rows {
        let mut draft = Draft::default();
        if cells.len() > MOST_KEYS + 1 {
            draft.overflow();
        }
        for (column, cell) in cells.iter().enumerate().skip(1).filter(|(_, cell)| !cell.is_empty()) {
            let (time, written) = times.get(column).copied().unwrap_or_default();
            let (x, y) = (draft.checked(time, written, header_line), draft.number(cell, line));
            draft.push(DraftKey { x, y, ..DraftKey::default() });
        }
        add(&mut found, finish(draft, cells.first().map_or("", String::as_str)))?;
    }
    Ok(found)
}

/// Whether the first row has times for fields. A DataTable's has names.
pub(super) fn opens_json(head: &str) -> bool {
    let mut tokens = Tokens::new(head);
    if !(tokens.accept('[') && tokens.accept('{')) {
        return false;
    }
    match (tokens.next(), tokens.nth(2), tokens.next()) {
        (Some(Token::Quoted(NAME_FIELD)), Some(Token::Mark(',')), Some(Token::Quoted(field))) => is_time(field),
        (Some(Token::Quoted(NAME_FIELD)), Some(Token::Mark('}')), _) => true,
        (Some(Token::Quoted(field)), ..) => is_time(field),
        _ => false,
    }
}

pub(super) fn read_json(text: &str) -> Result<Vec<Found>, CurveError> {
    let mut found = Vec::new();
    let mut tokens = Tokens::new(text);
    tokens.list(['[', ']'], |tokens| {
        let (mut draft, mut name) = (Draft::default(), "");
        tokens.object(|tokens, field| {
            let value = tokens.scalar()?;
            if field == NAME_FIELD {
                name = value;
            } else {
                let (x, y) = (draft.number(field, tokens.line), draft.number(value, tokens.line));
                draft.push(DraftKey { x, y, ..DraftKey::default() });
            }
            Ok(())
        })?;

        draft.keys.sort_by(|left, right| left.x.total_cmp(&right.x));
        add(&mut found, finish(draft, &unescape(name)))
    })?;
    if tokens.next().is_some() { Err(tokens.malformed()) } else { Ok(found) }
}
