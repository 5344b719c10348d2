//! How a cell writes its number, so that another can be written like it.

use crate::exchange::table::number::{self, Reading, to_ascii};
use crate::exchange::table::write::spell_exactly;
use crate::exchange::table::{Clock, Decimal, units};
use crate::math::significant;

/// From `0` to `０`.
const TO_FULL_WIDTH: u32 = 0xFEE0;

#[derive(Clone, Copy, Default)]
pub(super) struct Form<'a> {
    pub(super) dress: Dress<'a>,
    /// The fewest decimals.
    pub(super) places: usize,
    /// Whether the decimals end in a zero, which shows that their count is meant.
    pub(super) is_padded: bool,
    pub(super) grouping: Option<char>,
    /// The digits before the decimal mark or the first colon.
    pub(super) digits: usize,
    /// The fewest of those: 0 for `.5`, and 2 for `03:00`. `None` if the cell does not tell.
    pub(super) fewest_digits: Option<usize>,
}

/// All that does not depend on the size of the number.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Dress<'a> {
    pub(super) notation: Notation<'a>,
    prefix: &'a str,
    suffix: &'a str,
    has_plus: bool,
    is_full_width: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Notation<'a> {
    #[default]
    Plain,
    /// With the exponent as it was, from its letter on.
    Scientific(&'a str),
    /// With its denominator.
    Fraction(f64),
    /// With the whole cell, such as `2분 30초`.
    Units(&'a str),
    TwoPart,
    ThreePart,
}

fn is_digit(character: char) -> bool {
    to_ascii(character).is_ascii_digit()
}

fn is_numeric(character: char) -> bool {
    is_digit(character) || matches!(to_ascii(character), '.' | ',')
}

fn mark_of(decimal: Decimal) -> char {
    if decimal == Decimal::Comma { ',' } else { '.' }
}

/// The number with the column's mark and nothing else.
pub(super) fn bare(value: f64, decimal: Decimal) -> String {
    spell_exactly(value).replace('.', mark_of(decimal).encode_utf8(&mut [0; 4]))
}

impl<'a> Form<'a> {
    pub(super) fn of(cell: &'a str, decimal: Decimal) -> Option<Self> {
        let reading = number::read(cell, decimal)?;
        let from_body = cell.trim_start_matches(|character| !is_numeric(character));
        let body = from_body.trim_end_matches(|character| !is_numeric(character));
        let (prefix, suffix) = (&cell[..cell.len() - from_body.len()], &from_body[body.len()..]);
        let is_among = |marks: &'static str| move |character| marks.contains(to_ascii(character));

        let (mantissa, exponent) = body.split_at(body.find(is_among("eE")).unwrap_or(body.len()));
        let (whole, fraction) =
            mantissa.split_once(|character| to_ascii(character) == mark_of(decimal)).unwrap_or((mantissa, ""));
        let whole = whole.split(is_among(":/")).next().unwrap_or(whole);
        let notation = match (reading, body.split_once(is_among("/"))) {
            (Reading::Duration(_), _) => Notation::Units(from_body),
            (Reading::TwoPart(_), _) => Notation::TwoPart,
            (Reading::ThreePart(_), _) => Notation::ThreePart,
            (_, Some((_, below))) => Notation::Fraction(number::read(below.trim(), decimal)?.value()),
            _ if exponent.is_empty() => Notation::Plain,
            _ => Notation::Scientific(exponent),
        };

        let digits = whole.chars().filter(|character| is_digit(*character)).count();
        Some(Self {
            dress: Dress {
                notation,
                prefix: prefix.trim_matches(is_among("+-")),
                suffix: if matches!(notation, Notation::Units(_)) { "" } else { suffix },
                has_plus: prefix.contains(is_among("+")),
                is_full_width: body.contains(|character: char| is_digit(character) && !character.is_ascii()),
            },
            places: fraction.chars().take_while(|character| is_digit(*character)).count(),
            is_padded: fraction.ends_with(is_among("0")),
            grouping: whole.chars().find(|character| !is_digit(*character)).filter(|_| notation == Notation::Plain),
            digits,
            fewest_digits: (digits == 0 || whole.starts_with(is_among("0"))).then_some(digits),
        })
    }

    /// `None` if the form does not suit the value. The caller checks that the text reads back.
    pub(super) fn write(&self, value: f64, decimal: Decimal, clock: Clock) -> Option<String> {
        let size = value.abs();
        if size != 0.0 && !(1e-7..1e21).contains(&size) && !matches!(self.dress.notation, Notation::Scientific(_)) {
            return None;
        }
        let body = match self.dress.notation {
            Notation::Plain => self.positional(&size.to_string(), decimal),
            Notation::Scientific(model) => self.scientific(size, model, decimal)?,
            Notation::Fraction(below) => fraction(size, below)?,
            // A negative time is a signal, such as -1 for "until the end".
            _ if value < 0.0 => return None,
            Notation::Units(model) => with_units(size, model, decimal)?,
            Notation::TwoPart | Notation::ThreePart => self.time(size, decimal, clock),
        };

        let Dress { prefix, suffix, has_plus, is_full_width, .. } = self.dress;
        let sign = match value {
            ..0.0 => "-",
            _ if has_plus => "+",
            _ => "",
        };
        let widen = |character: char| {
            let is_widened = is_full_width && character.is_ascii_graphic();
            char::from_u32(u32::from(character) + TO_FULL_WIDTH).filter(|_| is_widened).unwrap_or(character)
        };
        Some(sign.chars().chain(prefix.chars()).chain(body.chars().map(widen)).chain(suffix.chars()).collect())
    }

    /// Lays out digits that have at most a decimal point among them.
    fn positional(&self, digits: &str, decimal: Decimal) -> String {
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let fewest = self.fewest_digits.unwrap_or(1).max(usize::from(fraction.is_empty()));
        let whole = format!("{:0>fewest$}", whole.trim_start_matches('0'));

        let mut text = String::new();
        for (index, digit) in whole.char_indices() {
            text.extend(self.grouping.filter(|_| index > 0 && (whole.len() - index) % 3 == 0));
            text.push(digit);
        }
        text + &self.decimals(fraction, decimal)
    }

    fn decimals(&self, fraction: &str, decimal: Decimal) -> String {
        match self.places.max(fraction.len()) {
            0 => String::new(),
            places => format!("{}{fraction:0<places$}", mark_of(decimal)),
        }
    }

    fn scientific(&self, size: f64, model: &str, decimal: Decimal) -> Option<String> {
        let text = format!("{size:e}");
        let (mantissa, exponent) = text.split_once('e')?;
        let (sign, exponent) = match exponent.strip_prefix('-') {
            Some(exponent) => ("-", exponent),
            None => (if model.contains('+') { "+" } else { "" }, exponent),
        };
        let width = model.chars().filter(|character| is_digit(*character)).count().min(2);
        Some(format!("{}{}{sign}{exponent:0>width$}", self.positional(mantissa, decimal), model.chars().next()?))
    }

    fn time(&self, seconds: f64, decimal: Decimal, clock: Clock) -> String {
        let digits = seconds.to_string();
        let fraction = self.decimals(digits.split_once('.').map_or("", |(_, fraction)| fraction), decimal);
        let (minutes, seconds) = (seconds as u64 / 60, seconds as u64 % 60);
        let (is_short, width) = (self.dress.notation == Notation::TwoPart, self.fewest_digits.unwrap_or(1));

        match clock {
            Clock::Minutes if !is_short && fraction.is_empty() => format!("{minutes:0width$}:{seconds:02}:00"),
            Clock::Hours if is_short && seconds == 0 && fraction.is_empty() => {
                format!("{:0width$}:{:02}", minutes / 60, minutes % 60)
            }
            _ if clock == Clock::Minutes || (is_short && clock != Clock::Hours) => {
                format!("{minutes:0width$}:{seconds:02}{fraction}")
            }
            _ => format!("{:0width$}:{:02}:{seconds:02}{fraction}", minutes / 60, minutes % 60),
        }
    }
}

/// Over the same denominator, or as one in so many.
fn fraction(size: f64, below: f64) -> Option<String> {
    let gives_size = |(above, below): &(f64, f64)| size.fract() != 0.0 && above / below == size;
    let (above, below) = [((size * below).round(), below), (1.0, size.recip().round())].into_iter().find(gives_size)?;
    Some(format!("{above}/{below}"))
}

/// Each unit of the model takes as much as it can, and the last takes the rest.
fn with_units(mut seconds: f64, model: &str, decimal: Decimal) -> Option<String> {
    let mut names = model.split(is_numeric).filter(|name| !name.trim().is_empty()).peekable();
    let mut text = String::new();
    while let Some(name) = names.next() {
        let unit = units::seconds_in(&name.trim().to_ascii_lowercase()).unwrap_or(60.0);
        let amount = if names.peek().is_some() { (seconds / unit).floor() } else { significant(seconds / unit, 9) };
        text.extend([&bare(amount, decimal), name]);
        seconds -= amount * unit;
    }
    (!text.is_empty()).then_some(text)
}
