//! From a table's times to elapsed seconds, and the bosses that they show.

use super::defaults;
use super::entries::{Boss, Entry};
use crate::exchange::import::{Plan, Times};
use crate::math::tidy;

/// The fields of a window.
pub(super) const ENDS: [&str; 2] = ["from", "to"];
pub(super) const UNTIL_THE_END: f64 = -1.0;

/// A time as the table has it, unless it is negative and so more likely a mark than a time.
pub(super) fn time(entry: &Entry, end: &str) -> Option<f64> {
    entry.number(end).filter(|time| *time >= 0.0)
}

pub(super) fn latest(entries: &[Entry]) -> Option<f64> {
    entries.iter().flat_map(|entry| ENDS.map(|end| time(entry, end))).flatten().reduce(f64::max)
}

/// Where rows only start, the last one gets as long as the others have had on average.
pub(super) fn suggested_duration(entries: &[Entry], plan: &Plan) -> Option<f64> {
    let starts = entries.iter().filter_map(|entry| time(entry, "from")).filter(|time| *time > 0.0).count();
    let only_starts = ["to", super::WINDOW].iter().all(|name| plan.column_of(name).is_none())
        && plan.times == Times::Elapsed
        && starts > 0;
    latest(entries).map(|latest| if only_starts { (latest + latest / starts as f64).round() } else { latest })
}

/// In how many rows `from` is the larger time, and in how many `to` is.
pub(super) fn directions(entries: &[Entry]) -> (usize, usize) {
    let windows = || entries.iter().filter_map(|entry| time(entry, "from").zip(time(entry, "to")));
    (windows().filter(|(from, to)| from > to).count(), windows().filter(|(from, to)| from < to).count())
}

/// The fields in whose columns windows open and close. Counting down, `TimeMax` comes before `TimeMin`.
pub(super) fn opening_first(entries: &[Entry], times: Times) -> [&'static str; 2] {
    let (falling, rising) = directions(entries);
    if times == Times::Remaining && rising > falling { ["to", "from"] } else { ENDS }
}

/// Turns the entries' times into elapsed seconds of a run of this length, and marks the bosses. Blanks stay blank.
pub(super) fn make_elapsed(entries: &mut [Entry], plan: &Plan, duration: f64) {
    let columns = opening_first(entries, plan.times);
    // The table's own run may be shorter than the project's.
    let end_of_run = latest(entries).filter(|latest| plan.times == Times::Elapsed && *latest > 0.0);
    let end_of_run = end_of_run.map_or(duration, |latest| latest.min(duration));
    let elapsed = |time: f64| match plan.times {
        _ if plan.minus_one_is_end && time == UNTIL_THE_END => duration,
        Times::Elapsed => time,
        Times::Remaining => defaults::within_limits("from", tidy(duration - time)),
    };

    for entry in entries.iter_mut() {
        let is_left_open = plan.minus_one_is_end && entry.number(columns[1]) == Some(UNTIL_THE_END);
        let mut window = columns.map(|column| entry.numbers.remove(column).map(elapsed));
        entry.ends = columns;
        if plan.times == Times::Remaining && matches!(window, [Some(from), Some(to)] if from > to) {
            window.reverse();
            entry.ends.reverse();
        }
        entry.numbers.extend(ENDS.into_iter().zip(window).filter_map(|(end, time)| Some((end, time?))));
        for field in &mut entry.faulty {
            *field = columns.iter().position(|column| column == field).map_or(*field, |side| ENDS[side]);
        }

        let closes = if entry.is_blank("to") { Some(duration) } else { entry.number("to") };
        entry.boss = entry.number("from").filter(|from| closes == Some(*from) && *from >= end_of_run).map(Boss::At);

        // A boss with a window of its own is meant to be drawn within it.
        let has_window = !is_left_open && matches!(window, [Some(from), Some(to)] if from < to);
        if entry.is_called_boss && !has_window {
            entry.boss = Some(entry.number("from").map_or(Boss::NoWindow, Boss::At));
        }
    }

    // Where most rows have no window, a blank means "always".
    let has_no_window = |entry: &Entry| ENDS.iter().all(|end| entry.is_blank(end));
    if entries.iter().filter(|entry| has_no_window(entry)).count() * 2 <= entries.len() {
        // One that is smaller than all that have a window is there from the start.
        let size = |entry: &Entry| entry.number("hp").or_else(|| entry.number("cost")).filter(|size| *size > 0.0);
        let least = entries.iter().filter(|entry| !has_no_window(entry)).filter_map(size).reduce(f64::min);
        let is_boss =
            |entry: &Entry| has_no_window(entry) && size(entry).zip(least).is_none_or(|(own, least)| own > least);
        entries.iter_mut().filter(|entry| is_boss(entry)).for_each(|entry| entry.boss = Some(Boss::NoWindow));
    }
}
