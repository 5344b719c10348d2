//! What the bare numbers of a column count.

use super::Plan;
use super::words::{ENDS, MILLISECONDS, MINUTES, SECONDS, STARTS, Words, headers};
use crate::exchange::table::{Column, Table};
use crate::param::{Param, Unit, choices};

choices! {
    enum Measure {
        Seconds = "seconds",
        Minutes = "minutes",
        Milliseconds = "milliseconds",
        Fraction = "fraction",
        Percent = "percent",
    }
}

impl Measure {
    /// Those that one column can have, this one among them.
    pub fn alternatives(self) -> &'static [Self] {
        let (times, shares) = Self::ALL.split_at(Self::Fraction as usize);
        if self < Self::Fraction { times } else { shares }
    }

    /// In seconds, or as a fraction.
    pub(crate) fn factor(self) -> f64 {
        match self {
            Self::Seconds | Self::Fraction => 1.0,
            Self::Minutes => 60.0,
            Self::Milliseconds => 0.001,
            Self::Percent => 0.01,
        }
    }

    /// As the headers of a column of times state it.
    pub(crate) fn of_times(table: &Table, column: &Column) -> Self {
        let stated = headers(column).find_map(|header| {
            let units = Words::of(header).without_lengths();
            if units.has(SECONDS) {
                Some(Self::Seconds)
            } else if units.has(MILLISECONDS) {
                Some(Self::Milliseconds)
            } else {
                (units.has(MINUTES) || min_is_minutes(table, header, &units)).then_some(Self::Minutes)
            }
        });
        stated.unwrap_or(Self::Seconds)
    }
}

impl Plan {
    /// That of a column which holds a field: as the designer has said, or else as the table shows. Only times and
    /// shares have one.
    pub(crate) fn measure(&self, table: &Table, column: usize, field: &Param) -> Option<Measure> {
        let format = &table.columns[column];
        let is_percentage =
            |cell: &str| cell.ends_with(['%', '％']) || format.number(cell).is_ok_and(|own| own > Some(1.0));
        let shown = match field.number()?.unit {
            Unit::Time | Unit::Seconds => Measure::of_times(table, format),
            Unit::Share if table.rows.iter().any(|row| is_percentage(row.cell(column))) => Measure::Percent,
            Unit::Share => Measure::Fraction,
            _ => return None,
        };
        let said = self.measures.get(&table.name_of(column)).filter(|own| shown.alternatives().contains(own));
        Some(said.copied().unwrap_or(shown))
    }
}

/// `min` is the minimum in `TimeMin`, in `min_time`, and in `time_min` beside a `time_max`.
fn min_is_minutes(table: &Table, header: &str, words: &Words) -> bool {
    let count = words.iter().filter(|word| *word == "min").count();
    if count != 1 {
        return count > 1;
    }
    if words.has(STARTS) || words.has(ENDS) || words.has(&["max", "maximum", "minimum"]) {
        return true;
    }

    let is_set_off = ["_min", "(min", "[min", " min"].iter().any(|form| header.to_lowercase().contains(form));
    let twin = || words.iter().map(|word| if word == "min" { "max" } else { word });
    is_set_off && !table.columns.iter().flat_map(headers).any(|other| Words::of(other).iter().eq(twin()))
}
