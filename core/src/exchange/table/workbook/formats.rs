//! Number formats, as far as they change what a number means. Rounding, grouping and currencies do not.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::dates::{self, DAY, Piece};
use super::rows::{SheetCell, Stored};
use super::xml::Xml;
use crate::exchange::table::{TableRefusal, number};

/// Excel's limits, which also bound what a damaged file can ask for.
const MAX_STYLES: usize = 1 << 16;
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

/// The codes that a file need not spell out. Dates that follow the reader's locale are given in ISO 8601.
fn built_in(id: usize) -> &'static str {
    match id {
        9 | 10 | 67 | 68 => "0%",
        14 | 27..=31 | 34..=36 | 50..=58 | 71..=74 | 81 => "yyyy-mm-dd",
        15 => "d-mmm-yy",
        16 => "d-mmm",
        17 => "mmm-yy",
        18 | 20 | 32 | 75 => "h:mm",
        19 | 21 | 33 | 46 | 76 | 79 => "h:mm:ss",
        22 | 77 => "yyyy-mm-dd h:mm",
        45 | 47 | 78 | 80 => "mm:ss",
        _ => "",
    }
}

pub(crate) struct Formats {
    /// The id of each style's format.
    styles: Vec<usize>,
    by_id: BTreeMap<usize, NumberFormat>,
    counts_from_1904: bool,
}

impl Formats {
    pub(super) fn parse(
        text: Option<&str>,
        counts_from_1904: bool,
        is_of_format_1: bool,
    ) -> Result<Self, TableRefusal> {
        let (mut styles, mut by_id) = (Vec::new(), BTreeMap::new());
        let (mut xml, root) = Xml::open(text.unwrap_or("<styleSheet/>"))?;
        while let Some(list) = xml.child(&root)? {
            while let Some(tag) = xml.child(&list)? {
                let id = tag.number("numFmtId").unwrap_or(0);
                match list.name() {
                    "cellXfs" if styles.len() < MAX_STYLES => styles.push(id),
                    "numFmts" if by_id.len() < MAX_STYLES => {
                        let code: String =
                            tag.get("formatCode").unwrap_or_default().chars().take(MAX_CODE_LENGTH).collect();
                        let code = if is_of_format_1 {
                            code.replace("[=", "[").replace("[<", "[").replace("[>", "[")
                        } else {
                            code
                        };
                        by_id.insert(id, NumberFormat::parse(&code));
                    }
                    _ => {}
                }
            }
        }
        for id in &styles {
            by_id.entry(*id).or_insert_with(|| NumberFormat::parse(built_in(*id)));
        }
        Ok(Self { styles, by_id, counts_from_1904 })
    }

    pub(crate) fn of(&self, style: usize) -> &NumberFormat {
        self.styles.get(style).and_then(|id| self.by_id.get(id)).unwrap_or(&NumberFormat::Plain)
    }

    /// What a cell stores, as the table gives it.
    pub(crate) fn text<'a>(&self, cell: &'a SheetCell) -> Cow<'a, str> {
        let format = self.of(cell.style);
        match &cell.stored {
            Stored::Nothing => "".into(),
            Stored::Text(text) => text.as_ref().into(),
            Stored::Number(digits) if *format == NumberFormat::Plain && is_whole(digits) => digits.as_ref().into(),
            Stored::Number(digits) => match digits.trim().parse::<f64>() {
                Ok(value) if value.is_finite() => self.show(value, format).into(),
                _ => digits.as_ref().into(),
            },
            Stored::Date(iso) => match (dates::serial(iso, self.counts_from_1904), format) {
                (None, _) | (_, NumberFormat::Plain | NumberFormat::Padded(_) | NumberFormat::Percent) => {
                    iso.as_ref().into()
                }
                (Some(serial), _) => self.show(serial, format).into(),
            },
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

fn is_whole(digits: &str) -> bool {
    !digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn plain(value: f64) -> String {
    // Adding zero turns -0 into 0.
    let value = number::without_noise(value) + 0.0;
    // Hundreds of zeros would make a cell's text far longer than its XML.
    if value == 0.0 || (1e-20..1e30).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}
