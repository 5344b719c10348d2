//! A playtest's log: a table with a column of times and one of presence.

use serde::{Deserialize, Serialize};

use super::import::words::{self, MILLISECONDS, MINUTES, REMAINING, SECONDS, Words};
use super::import::{Measure, Times};
use super::table::{self, Aside, Clock, Column, ColumnKind, Options, Row, Table, TableRefusal};
use crate::math::{SLACK, tidy};
use crate::spawn::PresenceLog;

/// A longer log is thinned evenly.
const MOST_POINTS: usize = 10_000;
const MOST_PRESENCE: f64 = 1e18;
const MOST_QUOTED_CHARACTERS: usize = 40;

/// The words of a header that name each column, the surest first.
const PRESENCE: [&[&str]; 2] = [&["presence"], &["threat", "points"]];
const TIME: [&[&str]; 6] = [&["elapsed"], &["time", "t", "clock"], REMAINING, SECONDS, MILLISECONDS, MINUTES];
/// These make a column about presence something other than what was measured.
const NOT_MEASURED: &[&str] = &["target", "goal", "max", "maximum", "min", "minimum", "목표"];

/// Lines count from 1, as a spreadsheet numbers its rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum LogRefusal {
    #[error(transparent)]
    Table(#[from] TableRefusal),
    #[error("no column is named time")]
    NoTime,
    #[error("no column is named presence")]
    NoPresence,
    #[error("row {line} has more cells than there are columns")]
    Ragged { line: usize },
    #[error("row {line}: {text:?} is not a number")]
    NotANumber { line: usize, text: String },
    #[error("row {line}: presence must be from 0 to 10¹⁸")]
    PresenceOutOfRange { line: usize },
    #[error("row {line}: the time turns back, and a log holds one run")]
    OutOfOrder { line: usize },
    #[error("row {line}: this time, like most, lies outside the run of {duration} s")]
    OutsideRun { line: usize, duration: f64 },
    #[error("the log has fewer than two moments")]
    TooFew,
}

#[derive(Clone, Copy)]
struct Reading {
    line: usize,
    time: f64,
    presence: f64,
}

/// Reads any file that [`table::read`] does. Times that fall are those remaining of a run of `duration`.
pub fn read_log(bytes: &[u8], duration: f64) -> Result<PresenceLog, LogRefusal> {
    let table = table::read(bytes, &Options::default())?;
    if let Some(row) = table.set_aside.iter().find(|row| row.reason == Aside::Ragged) {
        return Err(LogRefusal::Ragged { line: row.line });
    }
    let mut readings = readings(&table, duration)?;

    if let Some(pair) = readings.windows(2).find(|pair| pair[1].time < pair[0].time) {
        return Err(LogRefusal::OutOfOrder { line: pair[1].line });
    }
    // A game may log a little past the end. More than that is a sign of other units, or of another design.
    let is_within = |reading: &Reading| (0.0..=duration + SLACK).contains(&reading.time);
    let outside: Vec<_> = readings.iter().filter(|reading| !is_within(reading)).map(|reading| reading.line).collect();
    if 2 * outside.len() > readings.len() {
        return Err(LogRefusal::OutsideRun { line: outside[0], duration });
    }
    readings.retain(is_within);

    // A clock with whole seconds gives several rows one time. The first is nearest to it.
    readings.dedup_by_key(|reading| reading.time);
    if readings.len() < 2 {
        return Err(LogRefusal::TooFew);
    }
    let thinned = readings.iter().step_by(readings.len().div_ceil(MOST_POINTS));
    Ok(PresenceLog { points: thinned.map(|reading| (reading.time, reading.presence)).collect() })
}

/// In elapsed seconds. A row with either cell blank is passed over.
fn readings(table: &Table, duration: f64) -> Result<Vec<Reading>, LogRefusal> {
    let (time_index, presence_index) = columns(table)?;
    let (mut times, presences) = (table.columns[time_index].clone(), &table.columns[presence_index]);
    // A run is measured in minutes, so `14:00:00` is what a spreadsheet has made of `14:00`.
    if times.clock == Clock::Unknown {
        times.clock = Clock::Minutes;
    }
    let unit = if times.kind == ColumnKind::Time { 1.0 } else { Measure::of_times(table, &times).factor() };

    let mut readings = Vec::new();
    for row in &table.rows {
        let cells = number(row, time_index, &times)?.zip(number(row, presence_index, presences)?);
        let Some((time, presence)) = cells else { continue };
        // A game's running sum of fractions can end just below zero.
        if !(-0.001..=MOST_PRESENCE).contains(&presence) {
            return Err(LogRefusal::PresenceOutOfRange { line: row.line });
        }
        readings.push(Reading { line: row.line, time: time * unit, presence: presence.max(0.0) });
    }

    let steps = |is_counted: fn(f64, f64) -> bool| {
        readings.windows(2).filter(|pair| is_counted(pair[0].time, pair[1].time)).count()
    };
    let falls = steps(|before, after| after < before) > steps(|before, after| after > before);
    let counts_down = words::stated_times(&times).map_or(falls, |stated| stated == Times::Remaining);
    for reading in &mut readings {
        reading.time = tidy(if counts_down { duration - reading.time } else { reading.time });
    }
    Ok(readings)
}

/// The positions of the times and of presence. Of just two columns of numbers, neither needs a name.
fn columns(table: &Table) -> Result<(usize, usize), LogRefusal> {
    let has =
        |index: usize, any_of: &[&str]| words::headers(&table.columns[index]).any(|own| Words::of(own).has(any_of));
    let named = |names: &[&[&str]], fits: &dyn Fn(usize) -> bool| {
        names.iter().find_map(|any_of| (0..table.columns.len()).find(|index| fits(*index) && has(*index, any_of)))
    };
    let is_numeric = |index: usize| matches!(table.columns[index].kind, ColumnKind::Number | ColumnKind::Time);

    let presence = named(&PRESENCE, &|index| !has(index, NOT_MEASURED));
    let is_free = |index: usize| Some(index) != presence;
    // A column of dates may be called time too.
    let time = named(&TIME, &|index| is_free(index) && is_numeric(index)).or_else(|| named(&TIME, &is_free));

    let numeric: Vec<_> = (0..table.columns.len()).filter(|index| is_numeric(*index)).collect();
    let other_than =
        |taken: Option<usize>| numeric.iter().copied().find(|index| numeric.len() == 2 && Some(*index) != taken);
    let time = time.or_else(|| other_than(presence)).ok_or(LogRefusal::NoTime)?;
    Ok((time, presence.or_else(|| other_than(Some(time))).ok_or(LogRefusal::NoPresence)?))
}

fn number(row: &Row, index: usize, column: &Column) -> Result<Option<f64>, LogRefusal> {
    let cell = row.cell(index);
    let text = || cell.chars().take(MOST_QUOTED_CHARACTERS).collect();
    column.number(cell).map_err(|_| LogRefusal::NotANumber { line: row.line, text: text() })
}
