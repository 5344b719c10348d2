//! Numbers and times as the designer reads them.

use ballast_core::exchange::table::parse_number;
use ballast_core::math::{fixed, significant, tidy, to_places};
use ballast_core::param::Unit;
use ballast_core::project::Project;
use ballast_core::spawn::Clock;
use ballast_core::stats::Figure;

use super::{Language, current, t};

/// How a project's values are written. They differ from what is stored for shares, and for times on a clock that
/// counts down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Notation {
    /// The run's duration, if its clock counts down.
    pub countdown: Option<f64>,
}

impl Notation {
    pub fn of(project: &Project) -> Self {
        let spawn = project.spawn.as_ref().filter(|spawn| spawn.clock == Clock::Down);
        Self { countdown: spawn.map(|spawn| spawn.duration) }
    }

    /// The number that the designer sees for a stored one.
    pub fn shown(self, stored: f64, unit: Unit) -> f64 {
        match (unit, self.countdown) {
            (Unit::Share, _) => tidy(stored * 100.0),
            (Unit::Time, Some(duration)) => to_microseconds(duration - stored),
            _ => stored,
        }
    }

    pub fn stored(self, shown: f64, unit: Unit) -> f64 {
        match unit {
            Unit::Share => tidy(shown / 100.0),
            _ => self.shown(shown, unit),
        }
    }

    /// A value in full and without its unit, for a field. Typing it gives the value back.
    pub fn exact(self, stored: f64, unit: Unit) -> String {
        let shown = self.shown(stored, unit);
        match unit {
            Unit::Time | Unit::Duration => clock(shown),
            _ => abbreviated(shown).filter(|text| parse_number(text) == Some(shown)).unwrap_or_else(|| grouped(shown)),
        }
    }

    /// A value to the digits that a table has room for, without its unit.
    pub fn short(self, stored: f64, unit: Unit) -> String {
        let shown = self.shown(stored, unit);
        match unit {
            Unit::Time | Unit::Duration => clock(to_places(shown, 3)),
            _ => tick(shortened(shown)),
        }
    }

    /// A value to about three digits, with its unit.
    pub fn brief(self, stored: f64, unit: Unit) -> String {
        let shown = self.shown(stored, unit);
        match unit {
            Unit::Time | Unit::Duration => clock(to_places(shown, 0)),
            _ => format!("{}{}", brief(shown), suffix(unit)),
        }
    }

    /// A moment, to the second.
    pub fn time(self, elapsed: f64) -> String {
        self.brief(elapsed, Unit::Time)
    }

    /// A moment, to the tenth of a second.
    pub fn fine_time(self, elapsed: f64) -> String {
        let text = clock(to_places(self.shown(elapsed, Unit::Time), 1));
        if text.contains('.') { text } else { text + ".0" }
    }
}

/// A subtraction leaves noise far above the last digit of a small result.
fn to_microseconds(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6 + 0.0
}

/// What follows a number of this unit.
pub fn suffix(unit: Unit) -> String {
    match unit {
        Unit::Plain | Unit::Time | Unit::Duration => String::new(),
        Unit::Seconds => t("unit-seconds"),
        Unit::PerSecond => t("unit-per-second"),
        Unit::Share => "%".into(),
        Unit::Factor => "×".into(),
    }
}

/// Minutes and seconds, such as `9:30` or `0:02.5`.
fn clock(seconds: f64) -> String {
    let size = to_microseconds(seconds.abs());
    let (minutes, rest) = ((size / 60.0).floor(), to_microseconds(size % 60.0));
    format!("{}{minutes}:{}{rest}", if seconds < 0.0 { "-" } else { "" }, if rest < 10.0 { "0" } else { "" })
}

pub fn grouped(value: f64) -> String {
    let text = (value.abs() + 0.0).to_string();
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));

    let mut grouped = String::from(if value < 0.0 { "-" } else { "" });
    for (position, digit) in whole.chars().enumerate() {
        if position > 0 && (whole.len() - position) % 3 == 0 {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped + fraction
}

/// A large number as the language has it, `11.4B` or `114억`, to three or four digits.
fn abbreviated(value: f64) -> Option<String> {
    let magnitudes = match current() {
        Language::English => [(1e12, "T"), (1e9, "B"), (1e6, "M")],
        Language::Korean => [(1e12, "조"), (1e8, "억"), (1e4, "만")],
    };
    let (size, name) = magnitudes.into_iter().find(|(size, _)| value.abs() >= f64::max(*size, 1e5))?;
    Some(format!("{}{name}", grouped(rounded(value / size, 3))))
}

/// So many digits, or all of the whole part if that has more.
fn rounded(value: f64, digits: u8) -> f64 {
    let is_whole = value.abs() >= 10_f64.powi(i32::from(digits) - 1);
    if is_whole { to_places(value, 0) } else { significant(value, digits.into()) }
}

/// Without the long tail that a division leaves.
pub fn shortened(value: f64) -> f64 {
    rounded(value, 6)
}

pub fn brief(value: f64) -> String {
    if value != 0.0 && !(1e-9..1e15).contains(&value.abs()) {
        return if value.abs() < 1.0 { "0".into() } else { tick(significant(value, 3)) };
    }
    abbreviated(value).unwrap_or_else(|| grouped(rounded(value, 3)))
}

/// A ratio as a whole percentage.
pub fn percent(ratio: f64) -> String {
    let shown = ratio * 100.0;
    format!("{}%", brief(if shown.abs() < 1.0 { shown } else { to_places(shown, 0) }))
}

/// With its sign, to one decimal place.
pub fn signed_tenths(value: f64) -> String {
    format!("{}{}", if value < 0.0 { '−' } else { '+' }, fixed(value.abs(), 1))
}

/// A round value on an axis: in full however far the zoom goes, and as a power of ten when it is vast or tiny.
pub fn tick(value: f64) -> String {
    if value != 0.0 && !(1e-6..1e15).contains(&value.abs()) {
        return format!("{:e}", significant(value, 10));
    }
    Notation::default().exact(value, Unit::Plain)
}

/// A simulated mean with its unit, and the half-width of its 95% interval. Digits below that are left out.
pub fn estimate(figure: &Figure, unit: Unit) -> (String, String) {
    let shown = |value: f64| Notation::default().shown(value, unit);
    let (mean, margin): (f64, f64) =
        (shown(figure.mean), shown((figure.high - figure.mean).max(figure.mean - figure.low)));
    let places =
        if margin >= 5.0 || mean.abs() >= 200.0 { 0 } else { 1 + u8::from(mean.abs() < 10.0 && margin < 0.05) };
    let write = |value: f64| {
        let value = to_places(value, places);
        if value.abs() >= 1000.0 {
            brief(value)
        } else if value == 0.0 {
            "0".into()
        } else {
            fixed(value, places)
        }
    };

    let unit_of_last_place = [1.0_f64, 0.1, 0.01][usize::from(places)];
    let margin = write(if margin > 1e-9 { f64::max(margin, unit_of_last_place) } else { 0.0 });
    match unit {
        Unit::Duration | Unit::Time => (clock(to_places(mean, 0)), format!("± {margin}{}", suffix(Unit::Seconds))),
        _ => (format!("{}{}", write(mean), suffix(unit)), format!("± {margin}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::set;

    #[test]
    fn times_follow_the_clock() {
        let (up, down) = (Notation::default(), Notation { countdown: Some(840.0) });

        assert_eq!(
            [0.0, 62.5, 570.0, -5.0].map(|time| up.exact(time, Unit::Time)),
            ["0:00", "1:02.5", "9:30", "-0:05"]
        );
        assert_eq!([270.0, 839.9, 900.0].map(|time| down.exact(time, Unit::Time)), ["9:30", "0:00.1", "-1:00"]);
        assert_eq!(down.exact(840.0, Unit::Duration), "14:00");
        assert_eq!(down.stored(570.0, Unit::Time), 270.0);
        assert_eq!([up.time(59.96), up.fine_time(59.96)], ["1:00", "1:00.0"]);
    }

    #[test]
    fn large_numbers_follow_the_language_and_fields_stay_exact() {
        let exact = |value| Notation::default().exact(value, Unit::Plain);
        assert_eq!([11.4e9, 11_400_000_001.0, 1250.5].map(exact), ["11.4B", "11,400,000,001", "1,250.5"]);
        assert_eq!([244.949, 0.059_58, 15_530.4, -2.5e6].map(brief), ["245", "0.0596", "15,530", "-2.5M"]);

        set(Language::Korean);
        assert_eq!([11.4e9, 99_999.0, 250_000.0].map(exact), ["114억", "99,999", "25만"]);
    }

    #[test]
    fn every_form_rounds_a_half_up() {
        let figure = |mean: f64, margin| Figure { mean, sd: 0.0, low: mean - margin, high: mean + margin, runs: 9 };
        assert_eq!([brief(1.755), brief(1.755e6), percent(0.285)], ["1.76", "1.76M", "29%"]);
        assert_eq!(estimate(&figure(1.755, 0.01), Unit::Plain).0, "1.76");
        assert_eq!(estimate(&figure(0.625, 0.06), Unit::Share).0, "63%");
    }

    #[test]
    fn a_short_value_has_six_digits_or_its_whole_part() {
        let short = |value| Notation::default().short(value, Unit::Plain);
        let values = [126.168_224_299_065, 0.000_125, 1_234_567.89, 11.4e9, 1e30];
        assert_eq!(values.map(short), ["126.168", "0.000125", "1,234,568", "11.4B", "1e30"]);
        assert_eq!(Notation::default().short(1.0 / 3.0, Unit::Share), "33.3333");
        assert_eq!(Notation::default().short(200.0 / 3.0, Unit::Time), "1:06.667");
    }

    #[test]
    fn an_estimate_shows_no_digits_below_its_noise() {
        let of = |mean, margin, unit| {
            let (mean, margin) =
                estimate(&Figure { mean, sd: 0.0, low: mean - margin, high: mean + margin, runs: 9 }, unit);
            format!("{mean} {margin}")
        };
        assert_eq!(of(0.530_09, 0.0027, Unit::Share), "53.0% ± 0.3");
        assert_eq!(of(463.24, 4.4, Unit::Plain), "463 ± 4");
        assert_eq!(of(760.46, 5.2, Unit::Duration), "12:40 ± 5\u{a0}s");
        assert_eq!(of(4.8704, 0.018, Unit::Seconds), "4.87\u{a0}s ± 0.02");
        assert_eq!(of(0.0, 0.0, Unit::Plain), "0 ± 0");
    }
}
