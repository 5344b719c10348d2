//! Dates and times, which a workbook stores as counts of days.

use std::fmt::Write as _;

use calamine::{ExcelDateTime, ExcelDateTimeType};

use crate::exchange::table::parse_number;

pub(crate) const DAY: f64 = 86_400.0;
/// The last day of the year 9999.
const LAST_DAY: f64 = 2_958_465.0;
const DAYS_TO_1904: f64 = 1_462.0;
/// From 1 March of the year 0 to 30 December 1899, which is day 0 for every date after February 1900.
const EPOCH: u32 = 693_899;
const MAX_DATE_BYTES: usize = 48;
#[rustfmt::skip]
pub(crate) const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Piece {
    /// One of `ymdhs%`, or `n` for minutes, and how often it is repeated.
    Field(char, usize),
    Literal(char),
}

/// The first section of a format code that has no condition, without its colours, locales and padding.
pub(super) fn pieces(code: &str) -> Vec<Piece> {
    let code = ["General", "GENERAL", "general", "Standard", "AM/PM", "am/pm"]
        .iter()
        .fold(code.to_owned(), |code, word| code.replace(word, ""));
    let (mut pieces, mut rest) = (Vec::new(), code.chars().peekable());
    let mut has_condition = false;
    while let Some(character) = rest.next() {
        match character.to_ascii_lowercase() {
            ';' if std::mem::take(&mut has_condition) && rest.peek().is_some() => pieces.clear(),
            ';' => break,
            '"' => pieces.extend(rest.by_ref().take_while(|next| *next != '"').map(Piece::Literal)),
            '\\' => pieces.extend(rest.next().map(Piece::Literal)),
            '_' | '*' => _ = rest.next(),
            '[' => {
                match rest.by_ref().take_while(|next| *next != ']').collect::<String>().to_ascii_lowercase().as_str() {
                    "h" | "hh" => pieces.push(Piece::Field('h', 1)),
                    "m" | "mm" => pieces.push(Piece::Field('n', 1)),
                    "s" | "ss" => pieces.push(Piece::Field('s', 1)),
                    other => has_condition |= other.starts_with(['=', '<', '>']),
                }
            }
            letter @ ('y' | 'm' | 'd' | 'h' | 's' | '%') => {
                let repeats = std::iter::from_fn(|| rest.next_if(|next| next.eq_ignore_ascii_case(&letter))).count();
                pieces.push(Piece::Field(letter, repeats + 1));
            }
            _ => pieces.push(Piece::Literal(character)),
        }
    }

    // `m` is minutes after hours or before seconds, and otherwise months.
    let letter = |piece: &Piece| if let Piece::Field(letter, _) = piece { Some(*letter) } else { None };
    for index in 0..pieces.len() {
        if let Piece::Field('m', count @ ..=2) = pieces[index]
            && (pieces[..index].iter().rev().find_map(letter) == Some('h')
                || pieces[index + 1..].iter().find_map(letter) == Some('s'))
        {
            pieces[index] = Piece::Field('n', count);
        }
    }
    pieces
}

/// `m:ss`, to the millisecond.
pub(crate) fn two_parts(seconds: f64) -> String {
    let (sign, minutes, rest) = split_minutes(seconds);
    format!("{sign}{minutes}:{rest}")
}

/// `h:mm:ss`, to the millisecond.
pub(crate) fn three_parts(seconds: f64) -> String {
    let (sign, minutes, rest) = split_minutes(seconds);
    format!("{sign}{}:{:02}:{rest}", minutes / 60, minutes % 60)
}

fn split_minutes(seconds: f64) -> (&'static str, u64, String) {
    let milliseconds = (seconds.abs() * 1e3).round() as u64;
    let fraction = format!(".{:03}", milliseconds % 1000);
    let rest = format!("{:02}{}", milliseconds / 1000 % 60, fraction.trim_end_matches(['0', '.']));
    (if seconds < 0.0 && milliseconds > 0 { "-" } else { "" }, milliseconds / 60_000, rest)
}

/// As the sheet shows it, unless that reads as a number, as `1/4` and `15.10` do.
pub(super) fn date(serial: f64, pieces: &[Piece], counts_from_1904: bool) -> String {
    let serial = serial + if counts_from_1904 { DAYS_TO_1904 } else { 0.0 };
    if !(0.0..LAST_DAY + 1.0).contains(&serial) {
        return "#NUM!".into();
    }
    let seconds = (serial * DAY).round() as u64;
    let (days, seconds) = ((seconds / 86_400) as u32, seconds % 86_400);
    let (year, month, day, ..) = ExcelDateTime::new(days.into(), ExcelDateTimeType::DateTime, false).to_ymd_hms_milli();

    let mut text = String::new();
    for piece in pieces {
        let (month_name, weekday) = (MONTHS[(usize::from(month) + 11) % 12], WEEKDAYS[days as usize % 7]);
        _ = match *piece {
            Piece::Field('y', ..=2) => write!(text, "{:02}", year % 100),
            Piece::Field('y', _) => write!(text, "{year}"),
            Piece::Field('m', width @ ..=2) => write!(text, "{month:0width$}"),
            Piece::Field('m', 4) => write!(text, "{month_name}"),
            Piece::Field('m', _) => write!(text, "{month_name:.3}"),
            Piece::Field('d', width @ ..=2) => write!(text, "{day:0width$}"),
            Piece::Field('d', 3) => write!(text, "{weekday:.3}"),
            Piece::Field('d', _) => write!(text, "{weekday}"),
            Piece::Field('h', width) => write!(text, "{:0width$}", seconds / 3600),
            Piece::Field('n', width) => write!(text, "{:0width$}", seconds / 60 % 60),
            Piece::Field('s', width) => write!(text, "{:0width$}", seconds % 60),
            Piece::Field(character, _) | Piece::Literal(character) => write!(text, "{character}"),
        };
    }
    if text.len() > MAX_DATE_BYTES || parse_number(&text).is_some() {
        format!("{year}-{month:02}-{day:02}")
    } else {
        text
    }
}

/// The count of days of a date, a time or both in ISO 8601.
pub(super) fn serial(iso: &str, counts_from_1904: bool) -> Option<f64> {
    let iso = iso.trim().trim_end_matches('Z');
    let (date, time) = iso.split_once('T').unwrap_or(if iso.contains(':') { ("", iso) } else { (iso, "0") });
    let parts = time.split(':').zip([3600.0, 60.0, 1.0]);
    let seconds: f64 = parts.map(|(part, unit)| Some(part.parse::<f64>().ok()? * unit)).sum::<Option<f64>>()?;
    let days = if date.is_empty() { 0.0 } else { days_of(date)? - if counts_from_1904 { DAYS_TO_1904 } else { 0.0 } };
    Some(days.max(0.0) + seconds / DAY).filter(|serial| serial.is_finite())
}

fn days_of(date: &str) -> Option<f64> {
    let mut parts = date.split('-').map(|part| part.parse::<u16>().ok().map(i64::from));
    let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
    let year = year - i64::from(month <= 2);
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day
        - 1
        - i64::from(EPOCH);
    Some((days - i64::from(days <= 60)) as f64)
}
