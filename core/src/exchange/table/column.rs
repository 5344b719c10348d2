//! What a column holds, and how its numbers are written.

use serde::{Deserialize, Serialize};

use super::heading::Caption;
use super::number::{self, Decimal, Reading};
use super::{Row, grid, spread, vocabulary};
use crate::math::tidy;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Names may repeat.
    pub name: Option<String>,
    /// The column's text in further header rows, from the top down.
    pub labels: Vec<String>,
    pub kind: ColumnKind,
    pub decimal: Decimal,
    /// A cell such as `1,250` that reads differently with the other mark, when nothing in the table settles which is
    /// meant. `decimal` is then only the likelier one: ask, and set it.
    pub ambiguous: Option<String>,
    /// Where this is [`Clock::Unknown`], ask, and set it.
    pub clock: Clock,
    /// Whether magnitudes, dice and ranges count as numbers, as they do where no other text is among them.
    pub has_shorthand: bool,
}

/// What at least half of the filled cells are. Ids that a number would spoil, such as `007`, make a column text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnKind {
    Empty,
    Number,
    Time,
    Text,
}

/// A cell that is not a number, or not one that can be read with certainty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable;

/// How a column writes times with colons. A spreadsheet takes a typed `14:00` for hours and saves it as `14:00:00`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clock {
    /// `m:ss` and `h:mm:ss`.
    AsWritten,
    /// `m:ss`, to which a spreadsheet may have added `:00`.
    Minutes,
    /// `h:mm` and `h:mm:ss`.
    Hours,
    /// The column has a cell such as `14:00:00`, which could be either and is unreadable until this is settled.
    Unknown,
}

impl Column {
    pub(super) const EMPTY: Self = Self {
        name: None,
        labels: Vec::new(),
        kind: ColumnKind::Empty,
        decimal: Decimal::Point,
        ambiguous: None,
        clock: Clock::AsWritten,
        has_shorthand: false,
    };

    /// The finite value of a cell, whatever the column's kind, or `None` for a blank or a placeholder such as `-`.
    /// A time is in seconds, and `12%` is 12.
    pub fn number(&self, cell: &str) -> Result<Option<f64>, Unreadable> {
        let cell = grid::trim(cell);
        if vocabulary::is_blank(cell) {
            return Ok(None);
        }

        let shorthand = || read_shorthand(cell, self.decimal).filter(|_| self.has_shorthand);
        let reading = number::read(cell, self.decimal).or_else(shorthand).ok_or(Unreadable)?;
        let value = match (reading, self.clock) {
            (Reading::TwoPart(seconds), Clock::Hours) => number::without_noise(seconds * 60.0),
            (Reading::ThreePart(seconds), Clock::Minutes) if may_be_rewritten(seconds) => seconds / 60.0,
            (Reading::ThreePart(seconds), Clock::Unknown) if may_be_rewritten(seconds) && seconds != 0.0 => {
                return Err(Unreadable);
            }
            _ => reading.value(),
        };
        if value.is_finite() { Ok(Some(value)) } else { Err(Unreadable) }
    }

    /// Whether a cell holds dice or a range, of which [`number`](Self::number) gives the mean.
    pub fn is_spread(&self, cell: &str) -> bool {
        spread::mean(cell, self.decimal).is_some()
    }
}

/// As `m:ss`, unless it is negative.
pub fn clock_text(seconds: f64) -> String {
    let rest = tidy(seconds % 60.0);
    match seconds < 0.0 {
        true => tidy(seconds).to_string(),
        false => format!("{}:{}{rest}", (seconds / 60.0).floor(), if rest < 10.0 { "0" } else { "" }),
    }
}

fn read_shorthand(cell: &str, decimal: Decimal) -> Option<Reading> {
    number::read_magnitude(cell, decimal).or_else(|| spread::mean(cell, decimal).map(Reading::Number))
}

fn may_be_rewritten(seconds: f64) -> bool {
    seconds % 60.0 == 0.0
}

pub(super) fn describe(captions: Vec<Caption>, rows: &[Row], separator: char) -> Vec<Column> {
    let mut surveys = vec![Survey::default(); captions.len()];
    for row in rows {
        for (survey, cell) in surveys.iter_mut().zip(&row.cells) {
            survey.add(cell);
        }
    }

    let numeric = || surveys.iter().filter(|survey| survey.is_numeric());
    let uses_point = numeric().any(|survey| survey.point_only > 0);
    let uses_comma = numeric().any(|survey| survey.comma_only > 0);
    // `1,2` may be a list of ids, above all between commas or beside a `1,2,3`, and then says nothing of other columns.
    let proves_comma = separator != ',' && numeric().any(|survey| survey.comma_only > 0 && survey.unreadable == 0);
    let table_decimal = match (uses_point, uses_comma) {
        (true, false) => Some(Decimal::Point),
        (false, true) if proves_comma => Some(Decimal::Comma),
        _ => None,
    };
    let table_has_hours = numeric().any(|survey| survey.has_true_hours);

    let describe_one = |(caption, survey): (Caption, &Survey)| {
        let (decimal, is_settled) = survey.decimal(table_decimal, separator);
        Column {
            kind: survey.kind(),
            decimal,
            ambiguous: survey.ambiguous.filter(|_| !is_settled).map(str::to_owned),
            clock: stated_clock(&caption).unwrap_or_else(|| survey.clock(table_has_hours)),
            has_shorthand: survey.has_shorthand(),
            name: caption.name,
            labels: caption.labels,
        }
    };
    captions.into_iter().zip(&surveys).map(describe_one).collect()
}

fn stated_clock(caption: &Caption) -> Option<Clock> {
    caption.name.iter().chain(&caption.labels).find_map(|text| {
        let text = text.to_ascii_lowercase();
        let states = |formats: [&str; 2]| formats.iter().any(|format| text.contains(format));
        if states(["h:mm", "시:분"]) {
            Some(Clock::Hours)
        } else {
            states(["m:ss", "분:초"]).then_some(Clock::Minutes)
        }
    })
}

/// What the cells of one column show.
#[derive(Clone, Default)]
struct Survey<'a> {
    readable: usize,
    unreadable: usize,
    /// How many of the unreadable cells are shorthand, up to the first that is not.
    shorthand: usize,
    /// The least and the greatest of the cells without a comma, and of the parts of those with one.
    plain: Option<(f64, f64)>,
    parts: Option<(f64, f64)>,
    point_only: usize,
    comma_only: usize,
    ambiguous: Option<&'a str>,
    has_id: bool,
    has_time: bool,
    /// A time that no spreadsheet made of `m:ss`, such as `1:02:03`.
    has_true_hours: bool,
    /// A time that is not the same in hours as in minutes, and may be either.
    has_doubtful_hours: bool,
    longest_two_part: Option<f64>,
    shortest_three_part: Option<f64>,
}

impl<'a> Survey<'a> {
    fn add(&mut self, cell: &'a str) {
        if vocabulary::is_blank(cell) {
            return;
        }
        let point = number::read(cell, Decimal::Point);
        let has_mark = cell.bytes().any(|byte| matches!(byte, b'.' | b',' | 0x80..));
        let comma = if has_mark { number::read(cell, Decimal::Comma) } else { point };
        let Some(reading) = point.or(comma) else {
            let is_shorthand =
                || [Decimal::Point, Decimal::Comma].iter().any(|mark| read_shorthand(cell, *mark).is_some());
            self.shorthand += usize::from(self.shorthand == self.unreadable && is_shorthand());
            self.unreadable += 1;
            return;
        };

        self.readable += 1;
        self.point_only += usize::from(comma.is_none());
        self.comma_only += usize::from(point.is_none());
        if comma.is_some_and(|comma| comma != reading) {
            self.ambiguous.get_or_insert(cell);
        }
        self.has_id |= is_id(cell, reading.value());
        if has_mark && cell.bytes().any(|byte| byte == b',') {
            cell.split(',').for_each(|part| widen(&mut self.parts, part.parse().unwrap_or(0.0)));
        } else {
            widen(&mut self.plain, reading.value());
        }

        self.has_time |= !matches!(reading, Reading::Number(_));
        let seconds = reading.value().abs();
        match reading {
            Reading::TwoPart(_) => self.longest_two_part = Some(seconds.max(self.longest_two_part.unwrap_or(seconds))),
            Reading::ThreePart(_) => {
                self.has_true_hours |= !may_be_rewritten(seconds);
                self.has_doubtful_hours |= may_be_rewritten(seconds) && seconds != 0.0;
                self.shortest_three_part = Some(seconds.min(self.shortest_three_part.unwrap_or(seconds)));
            }
            Reading::Number(_) | Reading::Duration(_) => {}
        }
    }

    fn has_shorthand(&self) -> bool {
        self.shorthand > 0 && self.shorthand == self.unreadable && !self.has_time
    }

    /// `103,104` between 101 and 109 is a list of ids, and no hundred thousand.
    fn has_lists(&self) -> bool {
        self.plain
            .zip(self.parts)
            .is_some_and(|(plain, parts)| (100.0..=parts.0).contains(&plain.0) && (parts.1..1000.0).contains(&plain.1))
    }

    fn is_numeric(&self) -> bool {
        matches!(self.kind(), ColumnKind::Number | ColumnKind::Time)
    }

    fn kind(&self) -> ColumnKind {
        if self.readable + self.unreadable == 0 {
            ColumnKind::Empty
        } else if self.readable < self.unreadable && !self.has_shorthand() || self.has_id || self.has_lists() {
            ColumnKind::Text
        } else if self.has_time {
            ColumnKind::Time
        } else {
            ColumnKind::Number
        }
    }

    /// The likelier mark, and whether it is certain.
    fn decimal(&self, table_decimal: Option<Decimal>, separator: char) -> (Decimal, bool) {
        if self.point_only + self.comma_only > 0 {
            let commoner = if self.comma_only > self.point_only { Decimal::Comma } else { Decimal::Point };
            return (commoner, self.point_only == 0 || self.comma_only == 0);
        }
        // Spreadsheets save with semicolons where the comma is taken.
        let suggests_comma = separator == ';' && self.ambiguous.is_some_and(|cell| cell.contains(','));
        let likelier = if suggests_comma { Decimal::Comma } else { Decimal::Point };
        (table_decimal.unwrap_or(likelier), table_decimal.is_some())
    }

    /// Excel adds `:00` from `24:00` up and leaves shorter times alone. Other spreadsheets add it to all.
    fn clock(&self, table_has_hours: bool) -> Clock {
        match (self.longest_two_part, self.shortest_three_part) {
            _ if self.has_true_hours || !self.has_doubtful_hours => Clock::AsWritten,
            (Some(two_part), _) if two_part >= 24.0 * 60.0 => Clock::AsWritten,
            (Some(_), Some(three_part)) if three_part >= 24.0 * 3600.0 => Clock::Minutes,
            (None, _) if table_has_hours => Clock::AsWritten,
            _ => Clock::Unknown,
        }
    }
}

fn widen(range: &mut Option<(f64, f64)>, value: f64) {
    *range = Some(range.map_or((value, value), |(least, most)| (least.min(value), most.max(value))));
}

/// Digits that would not survive as a number: leading zeros, or more of them than a float holds.
fn is_id(cell: &str, value: f64) -> bool {
    let is_digits = cell.bytes().all(|byte| byte.is_ascii_digit());
    is_digits && ((cell.len() > 1 && cell.starts_with('0')) || (cell.len() > 15 && value.to_string() != cell))
}
