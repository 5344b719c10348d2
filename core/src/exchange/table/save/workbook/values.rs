//! How a value is stored so that it reads back the same, and looks like its neighbours.

use crate::exchange::table::workbook::dates::{self, DAY};
use crate::exchange::table::workbook::formats::{self, Formats, NumberFormat};
use crate::exchange::table::{Clock, Column, ColumnKind, Decimal, Value, number};

/// Whether a cell that reads `before` already has the value.
pub(super) fn is_same(value: &Value, before: &str, column: &Column) -> bool {
    match value {
        Value::Blank if column.kind == ColumnKind::Text => before.is_empty(),
        Value::Blank => column.number(before) == Ok(None),
        Value::Number(value) => reads_as(before, *value, column),
        Value::Text(text) => text == before,
    }
}

fn reads_as(text: &str, value: f64, column: &Column) -> bool {
    column.number(text).ok().flatten().map(number::without_noise) == Some(number::without_noise(value))
}

/// Where a spreadsheet has added `:00` to the times from `24:00` up, one without it would make the others hours.
fn fits(time: &str, value: f64, column: &Column) -> bool {
    let is_misleading = column.clock == Clock::Minutes && time.matches(':').count() == 1 && value.abs() >= 24.0 * 60.0;
    reads_as(time, value, column) && !is_misleading
}

/// What to store in a cell with the given format, and how it then reads. `typed` is a number that the column holds as
/// text, whose form is kept.
pub(super) fn store(
    value: &Value,
    column: &Column,
    formats: &Formats,
    format: &NumberFormat,
    typed: Option<&str>,
) -> (Value, String) {
    let text = match value {
        Value::Blank => return (Value::Blank, String::new()),
        Value::Text(text) => text.clone(),
        Value::Number(value) => {
            if let Some(stored) = in_scale(*value, column, formats, format).filter(|_| typed.is_none()) {
                return (Value::Number(stored), formats.show(stored, format));
            }
            let is_time = matches!(format, NumberFormat::HoursMinutes | NumberFormat::HoursMinutesSeconds);
            spell(*value, column, typed.unwrap_or(if is_time { "0:00" } else { "0" }))
        }
    };
    (if text.is_empty() { Value::Blank } else { Value::Text(text.clone()) }, text)
}

/// There is none in a date's format, or for a time that its format cannot show.
fn in_scale(value: f64, column: &Column, formats: &Formats, format: &NumberFormat) -> Option<f64> {
    let stored = match (format, column.clock) {
        (NumberFormat::Date(_), _) => return None,
        (NumberFormat::Plain | NumberFormat::Padded(_), _) => value,
        (NumberFormat::Percent, _) => value / 100.0,
        (NumberFormat::Count(in_a_day), _) => value / in_a_day,
        (NumberFormat::HoursMinutes, Clock::Hours) => value / DAY,
        // The sheet's hours stand for minutes.
        (NumberFormat::HoursMinutes, _) | (NumberFormat::HoursMinutesSeconds, Clock::Minutes) => value * 60.0 / DAY,
        (NumberFormat::MinutesSeconds | NumberFormat::HoursMinutesSeconds, _) => value / DAY,
    };
    let stored = number::without_noise(stored);
    let shown = formats.show(stored, format);
    let is_right = if shown.contains(':') { fits(&shown, value, column) } else { stored.is_finite() };
    is_right.then_some(stored)
}

fn spell(value: f64, column: &Column, like: &str) -> String {
    let with_mark = |text: String| if column.decimal == Decimal::Comma { text.replace('.', ",") } else { text };
    let plain = with_mark(formats::plain(value));
    if like.ends_with('%') {
        return plain + "%";
    }
    let per_second = if column.clock == Clock::Hours { 1.0 / 60.0 } else { 1.0 };
    let stretch = if column.clock == Clock::Minutes { 60.0 } else { 1.0 };
    let mut times = [dates::two_parts(value * per_second), dates::three_parts(value * stretch)];
    if like.matches(':').count() == 2 {
        times.reverse();
    }
    times.into_iter().map(with_mark).find(|time| like.contains(':') && fits(time, value, column)).unwrap_or(plain)
}
