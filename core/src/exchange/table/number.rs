//! Numbers as people write them. Whatever does not match a form in full is refused, never read in part.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{grid, units};

/// Room for the largest float with its digits grouped.
const MAX_LENGTH: usize = 512;
const CURRENCIES: [char; 7] = ['$', '€', '£', '¥', '₩', '￥', '￦'];

/// The decimal mark. The other one may group thousands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decimal {
    Point,
    Comma,
}

/// A finite value, with the form that it was written in. Times are in seconds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Number(f64),
    /// With units, as in `2분 30초`.
    Duration(f64),
    /// Taken as `m:ss`.
    TwoPart(f64),
    /// Taken as `h:mm:ss`.
    ThreePart(f64),
}

impl Reading {
    pub(super) fn value(self) -> f64 {
        let (Self::Number(value) | Self::Duration(value) | Self::TwoPart(value) | Self::ThreePart(value)) = self;
        value
    }

    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        match self {
            Self::Number(value) => Self::Number(change(value)),
            Self::Duration(value) => Self::Duration(change(value)),
            Self::TwoPart(value) => Self::TwoPart(change(value)),
            Self::ThreePart(value) => Self::ThreePart(change(value)),
        }
    }
}

/// One typed or pasted value: any form that a table's cell may have, or one with a magnitude such as `11.4B` or
/// `1억 2천만`. A comma groups thousands where it can, and is otherwise the decimal mark. The result is finite.
pub fn parse_number(text: &str) -> Option<f64> {
    let read_with = |decimal| read(grid::trim(text), decimal).or_else(|| read_magnitude(grid::trim(text), decimal));
    let reading =
        read_with(Decimal::Point).or_else(|| read_with(Decimal::Comma).filter(|_| text.contains([',', '，'])));
    reading.map(Reading::value)
}

/// Reads a trimmed cell.
pub(super) fn read(cell: &str, decimal: Decimal) -> Option<Reading> {
    // Most cells are a word, or a few digits with at most a point.
    let (whole, fraction) = cell.as_bytes().split_at(cell.bytes().take_while(u8::is_ascii_digit).count());
    let is_bare = match fraction {
        [first, ..] if whole.is_empty() && first.is_ascii_alphabetic() => return None,
        [b'.', digits @ ..] => digits.iter().all(u8::is_ascii_digit),
        other => other.is_empty(),
    };
    match (is_bare && cell.len() < 20, decimal, fraction.len()) {
        (true, Decimal::Point, _) | (true, _, 0) => cell.parse().ok().map(Reading::Number),
        (true, Decimal::Comma, 1..=3) => None,
        _ => signed(cell, |text| unsigned(text, decimal)),
    }
}

/// Such as `1.5K` or `114억`.
pub(super) fn read_magnitude(cell: &str, decimal: Decimal) -> Option<Reading> {
    signed(cell, |text| units::magnitude(text, decimal).map(Reading::Number))
}

/// Rounds to the 15 digits that a spreadsheet keeps. Whole numbers that a float holds exactly are left alone.
pub(super) fn without_noise(value: f64) -> f64 {
    const EXACT_UP_TO: f64 = (1_u64 << 53) as f64;
    if value.fract() == 0.0 && value.abs() <= EXACT_UP_TO {
        return value;
    }
    format!("{value:.14e}").parse().ok().filter(|rounded: &f64| rounded.is_finite()).unwrap_or(value)
}

fn signed(text: &str, read_unsigned: impl Fn(&str) -> Option<Reading>) -> Option<Reading> {
    if text.len() > MAX_LENGTH {
        return None;
    }
    let folded: Cow<str> = if text.is_ascii() { text.into() } else { text.chars().map(to_ascii).collect() };

    let text = strip_currency(&folded);
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let text = strip_currency(text.strip_prefix(['-', '+']).unwrap_or(text));
    if !text.starts_with(|first: char| first.is_ascii_digit() || first == '.' || first == ',') {
        return None;
    }

    // Adding zero turns -0 into 0.
    let reading = read_unsigned(text)?.map(|value| sign * value + 0.0);
    reading.value().is_finite().then_some(reading)
}

pub(super) fn to_ascii(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')).unwrap_or(character),
        '−' | '–' | '‐' | '‑' | '‒' | '﹣' => '-',
        '’' | 'ʼ' => '\'',
        '⁄' => '/',
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        _ => character,
    }
}

fn strip_currency(text: &str) -> &str {
    match text.strip_prefix(CURRENCIES) {
        Some(rest) => rest.trim_start(),
        None => text.strip_suffix(CURRENCIES).map_or(text, str::trim_end),
    }
}

fn unsigned(text: &str, decimal: Decimal) -> Option<Reading> {
    if let Some(value) = plain(text.strip_suffix('%').map_or(text, str::trim_end), decimal) {
        Some(Reading::Number(value))
    } else if let Some((above, below)) = text.split_once('/') {
        Some(Reading::Number(plain(above.trim_end(), decimal)? / plain(below.trim_start(), decimal)?))
    } else if text.contains(':') {
        clock_time(text, decimal)
    } else {
        units::duration(text, decimal).map(Reading::Duration)
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits with optional grouping, fraction and exponent. The result is finite.
pub(super) fn plain(text: &str, decimal: Decimal) -> Option<f64> {
    let (mark, grouping) = match decimal {
        Decimal::Point => ('.', [',', ' ', '\'']),
        Decimal::Comma => (',', ['.', ' ', '\'']),
    };
    let (mantissa, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    let (whole, fraction) = mantissa.split_once(mark).unwrap_or((mantissa, ""));
    let is_grouped = || exponent.is_empty() && grouping.iter().any(|mark| is_grouped_by(whole, *mark));
    if !is_digits(fraction) || !(is_digits(whole) || is_grouped()) {
        return None;
    }

    let value = if is_digits(whole) && (decimal == Decimal::Point || whole == mantissa) {
        text.parse()
    } else {
        format!("{}.{fraction}{exponent}", whole.replace(grouping, "")).parse()
    };
    value.ok().filter(|value: &f64| value.is_finite())
}

fn is_grouped_by(whole: &str, mark: char) -> bool {
    let mut groups = whole.split(mark);
    groups.next().is_some_and(|first| matches!(first.len(), 1..=3) && is_digits(first) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// Every part after the first has two digits, which keeps out ratios such as `1:3`.
fn clock_time(text: &str, decimal: Decimal) -> Option<Reading> {
    let whole = |part: &str| is_digits(part).then(|| plain(part, decimal))?;
    let sixtieths = |part: &str| {
        let digits = part.bytes().take_while(u8::is_ascii_digit).count();
        plain(part, decimal).filter(|value| digits == 2 && *value < 60.0 && !part.contains(['e', 'E']))
    };

    let (first, rest) = text.split_once(':')?;
    let reading = match rest.split_once(':') {
        None => Reading::TwoPart(whole(first)? * 60.0 + sixtieths(rest)?),
        Some((minutes, seconds)) => Reading::ThreePart(
            whole(first)? * 3600.0 + whole(minutes).and(sixtieths(minutes))? * 60.0 + sixtieths(seconds)?,
        ),
    };
    Some(reading.map(without_noise))
}
