//! Ranges as designers write them.

use std::fmt;

use super::Span;
use crate::param::Notes;

/// A longer text is no range, and is not searched for one.
const LONGEST: usize = 1_000;

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
];

/// Why a text is no range, with the range that was likely meant.
#[derive(Clone, Debug, PartialEq)]
pub enum SpanProblem {
    Unreadable,
    Reversed(Span),
    /// A spreadsheet took the range for a date.
    Date(Span),
}

impl Span {
    pub fn new(min: f64, max: f64) -> Self {
        Self { min, max, notes: Notes::default() }
    }

    pub fn ends(&self) -> (f64, f64) {
        (self.min.min(self.max), self.min.max(self.max))
    }

    /// Reads `10-15`, `-5--2`, `10%~15%` or one number. The ends are finite.
    pub fn parse(text: &str) -> Result<Self, SpanProblem> {
        if text.len() > LONGEST {
            return Err(SpanProblem::Unreadable);
        }
        // An apostrophe is how a spreadsheet is told to leave the text alone.
        let text: String = text.trim().trim_start_matches('\'').chars().map(plain).collect();
        let split = |(at, _)| Some((number(&text[..at])?, number(&text[at + 1..])?));
        let ends = number(&text).map(|one| (one, one)).or_else(|| text.match_indices(['-', '~']).find_map(split));

        match (ends, date(&text)) {
            (Some((min, max)), _) if min <= max => Ok(Self::new(min, max)),
            (Some((max, min)), _) => Err(SpanProblem::Reversed(Self::new(min, max))),
            (None, Some([one, other])) => {
                Err(SpanProblem::Date(Self::new(one.min(other).into(), one.max(other).into())))
            }
            (None, None) => Err(SpanProblem::Unreadable),
        }
    }
}

/// `10-15`, or one number where the ends are equal.
impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, max) = (self.min + 0.0, self.max + 0.0);
        if min == max { write!(out, "{min}") } else { write!(out, "{min}-{max}") }
    }
}

fn plain(letter: char) -> char {
    match letter {
        '‐'..='―' | '−' => '-',
        '〜' | '∼' => '~',
        // Full-width forms
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        _ => letter.to_ascii_lowercase(),
    }
}

/// A comma groups thousands where it can, and is otherwise the decimal mark.
fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    let text = text.strip_suffix('%').unwrap_or(text).trim_end();
    let mut groups = text.trim_start_matches(['-', '+']).split('.').next()?.split(',');
    let leads = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
    let is_grouped = leads
        && groups.all(|group| group.len() == 3)
        && !text.split_once('.').is_some_and(|(_, fraction)| fraction.contains(','));
    text.replace(',', if is_grouped { "" } else { "." }).parse().ok().filter(|value: &f64| value.is_finite())
}

/// The two numbers that were typed to get this date, in either order: that depends on the spreadsheet's language.
fn date(text: &str) -> Option<[u32; 2]> {
    let text = text.split_once(':').map_or(Some(text), |(to_hour, _)| Some(to_hour.rsplit_once([' ', 't'])?.0))?;
    let parts = text.split([' ', '-', '/', '.', ',', '년', '월', '일']).filter(|part| !part.is_empty());
    let (mut month, mut numbers) = (None, Vec::new());
    for part in parts {
        match (1..).zip(MONTHS).find(|(_, name)| part.len() >= 3 && name.starts_with(part)) {
            Some((named, _)) if month.is_none() => month = Some(named),
            _ => numbers.push(part.parse::<u32>().ok()?),
        }
    }

    let is_year = |year: u32| (1900..2200).contains(&year);
    let is_day = |one: u32, other: u32| (1..=12).contains(&one.min(other)) && one.max(other) <= 31;
    let is_marked = text.contains(['/', '월']);
    match (month, numbers.as_slice()) {
        (Some(month), &[day] | &[day, _]) if day < 100 => Some([month, day]),
        // `8-40` has no such day, so it becomes the first of August 1940.
        (None, &[year @ 1930..2000, month @ 1..=12, 1] | &[month @ 1..=12, 1, year @ 1930..2000]) => {
            Some([month, year % 100])
        }
        (None, &[year, one, other]) if is_year(year) && is_day(one, other) => Some([one, other]),
        (None, &[one, other, year]) if (is_year(year) || is_marked) && is_day(one, other) => Some([one, other]),
        (None, &[one, other]) if is_marked && is_day(one, other) => Some([one, other]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::quick;

    #[test]
    fn ranges_are_read_as_people_write_them() {
        for (texts, min, max) in [
            (&["10-15", "10~15", " 10 – 15 ", "10%-15%", "+10 ~ +15 %", "１０～１５％", "'10-15"][..], 10.0, 15.0),
            (&["0.3-0.6", ".3—.6", "0,3-0,6", "0,300-0,600", "3e-1-6E-1"], 0.3, 0.6),
            (&["-5--2", "-5~-2", "−5–−2", "-5% - -2%"], -5.0, -2.0),
            (&["-5-2"], -5.0, 2.0),
            (&["1,000-12,500.5"], 1000.0, 12_500.5),
            (&["-7", "-7%", "-7--7"], -7.0, -7.0),
        ] {
            texts.iter().for_each(|text| assert_eq!(Span::parse(text), Ok(Span::new(min, max)), "{text}"));
        }
        assert_eq!([Span::new(-5.0, -2.0), Span::new(0.5, 0.5)].map(|span| span.to_string()), ["-5--2", "0.5"]);
    }

    #[test]
    fn a_fault_offers_the_likely_range() {
        assert_eq!(Span::parse("15-10"), Err(SpanProblem::Reversed(Span::new(10.0, 15.0))));
        assert_eq!(Span::parse("-2--5"), Err(SpanProblem::Reversed(Span::new(-5.0, -2.0))));

        let named = ["15-Oct", "Oct-15", "15-OCT-26", "October 15, 2026", "10월 15일", "2026년 10월 15일"];
        let numbered = ["2026-10-15", "10/15/2026", "15.10.2026", "10/15/26", "2026. 10. 15.", "2026-10-15 0:00:00"];
        for text in named.into_iter().chain(numbered) {
            assert_eq!(Span::parse(text), Err(SpanProblem::Date(Span::new(10.0, 15.0))), "{text}");
        }
        for (text, min, max) in
            [("02-Jan", 1.0, 2.0), ("01-Feb", 1.0, 2.0), ("Aug-40", 8.0, 40.0), ("1940-08-01", 8.0, 40.0)]
        {
            assert_eq!(Span::parse(text), Err(SpanProblem::Date(Span::new(min, max))), "{text}");
        }
    }

    #[test]
    fn nothing_is_read_in_part() {
        for text in [
            "",
            "-",
            "%",
            "10-",
            "10-15-20",
            "1.2.3",
            "1.000,5",
            "10 15",
            "ten",
            "NaN",
            "1-inf",
            "1e999",
            "Oct",
            "2026-13-14",
        ] {
            assert_eq!(Span::parse(text), Err(SpanProblem::Unreadable), "{text}");
        }
    }

    proptest! {
        #![proptest_config(quick(300))]

        #[test]
        fn a_written_range_reads_back(ends in prop::array::uniform2(prop_oneof![-1e12..1e12f64, -1e-9..1e-9f64, (-40..40).prop_map(f64::from)])) {
            let span = Span::new(f64::min(ends[0], ends[1]), f64::max(ends[0], ends[1]));
            prop_assert_eq!(Span::parse(&span.to_string()), Ok(span));
        }

        #[test]
        fn whatever_is_read_or_offered_is_in_order(text in "[-0-9~.,/:e% –월]{0,9}") {
            if let Ok(span) | Err(SpanProblem::Reversed(span) | SpanProblem::Date(span)) = Span::parse(&text) {
                prop_assert!(span.min <= span.max && span.min.is_finite() && span.max.is_finite());
            }
        }
    }
}
