//! Reading Unreal's CurveTable, as CSV and as JSON.

use super::draft::{Draft, DraftKey};
use super::{CurveRefusal, Found, MOST_KEYS, UNNAMED, add, clip, unescape};
use crate::curve::{Curve, Shape};
use crate::exchange::table::{Row, split_rows};
use crate::exchange::tokens::{Token, Tokens};
use crate::math::tidy;
use crate::order::Order;
use crate::param::choices;

choices! {
    /// What Unreal asks for when it imports a CurveTable. The file does not hold the answer.
    enum Interpolation {
        Linear = "linear",
        Constant = "constant",
        Cubic = "cubic",
    }
}

impl Interpolation {
    /// The curve that Unreal makes of the keys of a linear one. A cubic is level at its ends, and at any other key
    /// parallel to the line between its neighbours.
    pub fn apply(self, linear: &Curve) -> Curve {
        let mut curve = linear.clone();
        for (index, key) in curve.keys.iter_mut().enumerate() {
            key.shape = [Shape::Linear, Shape::Step, Shape::Bezier][self as usize];
            let around = index.checked_sub(1).map(|before| &linear.keys[before]).zip(linear.keys.get(index + 1));
            if let Some((before, after)) = around.filter(|_| self == Self::Cubic) {
                key.in_slope = tidy((after.y - before.y) / (after.x - before.x));
                key.out_slope = key.in_slope;
            }
        }
        curve
    }
}

const NAME_FIELD: &str = "Name";

/// What may stand above the rows' names. Any other text there is likelier a roster without a header.
const CORNERS: [&str; 3] = ["---", NAME_FIELD, ""];

fn is_time(text: &str) -> bool {
    text.trim().parse().is_ok_and(f64::is_finite)
}

fn finish(draft: Draft, name: &str) -> Found {
    Found { lacks_interpolation: true, ..draft.finish(if name.is_empty() { UNNAMED } else { clip(name) }.into()) }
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

pub(super) fn read_csv(text: &str, separator: char) -> Result<Vec<Found>, CurveRefusal> {
    // A name, and one cell more than a curve has room for.
    let mut rows = split_rows(text, separator, MOST_KEYS + 2);
    let Some(header) = rows.next() else { return Ok(Vec::new()) };
    let times: Vec<_> = header.cells.iter().map(|time| (time.parse().ok(), clip(time))).collect();

    let mut found = Vec::new();
    for (Row { line, cells }, width) in rows.zip(widths(text, separator).skip(1).chain(std::iter::repeat(0))) {
        let mut draft = Draft::default();
        if cells.len() > MOST_KEYS + 1 {
            draft.overflow();
        }
        for column in 1..width.min(times.len()).max(cells.len()) {
            let (time, written) = times.get(column).copied().unwrap_or_default();
            // Unreal reads an empty cell as 0.
            let cell = cells.get(column).map(String::as_str).filter(|cell| !cell.is_empty());
            if cell.is_none() && written.is_empty() {
                continue;
            }
            let (x, y) = (draft.checked(time, written, header.line), draft.number(cell.unwrap_or("0"), line));
            draft.push(DraftKey { x, y, ..DraftKey::default() });
        }
        add(&mut found, finish(draft, cells.first().map_or("", String::as_str)))?;
    }
    Ok(found)
}

/// How many cells each row that is not blank has, with the empty ones at its end.
fn widths(text: &str, separator: char) -> impl Iterator<Item = usize> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator as u8).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let rows = reader.into_records().map_while(Result::ok);
    rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).map(|row| row.len())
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

pub(super) fn read_json(text: &str) -> Result<Vec<Found>, CurveRefusal> {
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
            Ok::<_, CurveRefusal>(())
        })?;

        draft.keys.order_by(|left, right| left.x.total_cmp(&right.x));
        add(&mut found, finish(draft, &unescape(name)))
    })?;
    if tokens.next().is_some() { Err(tokens.malformed().into()) } else { Ok(found) }
}
