//! Number formats, as far as they change what a number means. Rounding, grouping and currencies do not.

use calamine::{Data, Style};

use super::dates::{self, DAY, Piece};
use crate::exchange::table::number;

/// Excel's limit, which also bounds what a damaged file can ask for.
const MAX_CODE_LENGTH: usize = 255;
const MAX_PADDING: usize = 32;

#[derive(Clone, PartialEq)]
pub(crate) enum NumberFormat {
    Plain,
    /// With leading zeros up to this many digits.
    Padded(usize),
    Percent,
    /// A time as a count of one unit, of which a day has this many.
    Count(f64),
    MinutesSeconds,
    HoursMinutes,
    HoursMinutesSeconds,
    Date(Vec<Piece>),
}

impl NumberFormat {
    fn parse(code: &str) -> Self {
        let pieces = dates::pieces(code);
        let has = |letter| pieces.iter().any(|piece| matches!(piece, Piece::Field(found, _) if *found == letter));
        match (has('h'), has('n'), has('s')) {
            _ if has('y') || has('m') || has('d') => Self::Date(pieces),
            (true, _, true) => Self::HoursMinutesSeconds,
            (true, true, false) => Self::HoursMinutes,
            (false, true, true) => Self::MinutesSeconds,
            (true, false, false) => Self::Count(24.0),
            (false, true, false) => Self::Count(24.0 * 60.0),
            (false, false, true) => Self::Count(DAY),
            _ if has('%') => Self::Percent,
            _ if matches!(code.len(), 2..=MAX_PADDING) && code.bytes().all(|byte| byte == b'0') => {
                Self::Padded(code.len())
            }
            _ => Self::Plain,
        }
    }
}

/// The codes that a file need not spell out and that follow the reader's locale. Dates are given in ISO 8601.
fn built_in(id: u32) -> Option<&'static str> {
    Some(match id {
        67 | 68 => "0%",
        14 | 27..=31 | 34..=36 | 50..=58 | 71..=74 | 81 => "yyyy-mm-dd",
        32 | 75 => "h:mm",
        33 | 76 | 79 => "h:mm:ss",
        22 | 77 => "yyyy-mm-dd h:mm",
        78 | 80 => "mm:ss",
        _ => return None,
    })
}

#[derive(Default)]
pub(crate) struct Formats {
    /// That of each style.
    styles: Vec<NumberFormat>,
    counts_from_1904: bool,
}

impl Formats {
    pub(super) fn of_styles(styles: &[Style], counts_from_1904: bool, is_of_format_1: bool) -> Self {
        let format = |style: &Style| {
            let Some(own) = &style.number_format else { return NumberFormat::Plain };
            // Some programs number their own formats from 59.
            let local = own.format_id.filter(|id| *id < 59 || own.format_code == "General").and_then(built_in);
            let code: String = local.unwrap_or(&own.format_code).chars().take(MAX_CODE_LENGTH).collect();
            let unconditional = || code.replace("[=", "[").replace("[<", "[").replace("[>", "[");
            NumberFormat::parse(&if is_of_format_1 { unconditional() } else { code })
        };
        Self { styles: styles.iter().map(format).collect(), counts_from_1904 }
    }

    pub(crate) fn of(&self, style: usize) -> &NumberFormat {
        self.styles.get(style).unwrap_or(&NumberFormat::Plain)
    }

    /// What a cell stores, as the table gives it. With no style to go by, a time has three parts.
    pub(super) fn text(&self, value: Data, style: Option<usize>) -> String {
        let format = style.map_or(&NumberFormat::Plain, |style| self.of(style));
        match value {
            Data::Float(value) if value.is_finite() => self.show(value, format),
            Data::DateTime(time) if style.is_some() => self.show(time.as_f64(), format),
            // `25:30` may be stored as a time on the first days of 1900.
            Data::DateTime(time) if time.is_duration() || time.as_f64() < 32.0 => {
                dates::three_parts(time.as_f64() * DAY)
            }
            Data::DateTime(time) => {
                let (year, month, day, ..) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            Data::DateTimeIso(iso) => match (dates::serial(&iso, self.counts_from_1904), format) {
                (None, _) | (_, NumberFormat::Plain | NumberFormat::Padded(_) | NumberFormat::Percent) => iso,
                (Some(serial), _) => self.show(serial, format),
            },
            Data::DurationIso(iso) => {
                let time = iso.trim_start_matches("PT").trim_end_matches('S').replace(['H', 'M'], ":");
                dates::serial(&time, false).map_or(iso, |serial| dates::three_parts(serial * DAY))
            }
            Data::Bool(value) => value.to_string().to_uppercase(),
            Data::String(text) => text,
            other => other.to_string(),
        }
    }

    pub(crate) fn show(&self, value: f64, format: &NumberFormat) -> String {
        match format {
            NumberFormat::Padded(width) if value.fract() == 0.0 && value >= 0.0 => format!("{:0>width$}", plain(value)),
            NumberFormat::Plain | NumberFormat::Padded(_) => plain(value),
            NumberFormat::Percent => plain(value * 100.0) + "%",
            NumberFormat::Count(in_a_day) => plain((value * in_a_day * 1e6).round() / 1e6),
            NumberFormat::MinutesSeconds => dates::two_parts(value * DAY),
            NumberFormat::HoursMinutes if (value * DAY * 1e3).round() % 60e3 == 0.0 => {
                dates::two_parts(value * DAY / 60.0)
            }
            NumberFormat::HoursMinutes | NumberFormat::HoursMinutesSeconds => dates::three_parts(value * DAY),
            NumberFormat::Date(pieces) => dates::date(value, pieces, self.counts_from_1904),
        }
    }
}

pub(crate) fn plain(value: f64) -> String {
    // A short number has no noise, which is slow to look for. Adding zero turns -0 into 0.
    let text = crate::param::json_number(value + 0.0).to_string();
    if text.len() <= 15 && value.is_finite() && !text.contains('e') {
        return text;
    }
    let value = number::without_noise(value);
    // Hundreds of zeros would make a cell's text far longer than its XML.
    if value == 0.0 || (1e-20..1e30).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}
