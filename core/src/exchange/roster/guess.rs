//! The plan that a table most likely wants.

use super::entries::{self, Entry};
use super::windows::{self, ENDS, UNTIL_THE_END};
use super::{columns, starter, window};
use crate::exchange::import::{Destination, Mode, Place, Plan, Summary, Task, Times, words};
use crate::exchange::table::Table;
use crate::project::Project;

/// How many rows are compared, each with each, to see which way time runs.
const COMPARED_ROWS: usize = 200;

/// Shorter than this, the times of a table are more likely wave numbers or minutes than a run.
const SHORTEST_RUN: f64 = 60.0;

/// A roster starts a new project, unless it describes enemies that waves brought.
pub(crate) fn guess(plan: &mut Plan, table: &Table, project: &Project) {
    plan.columns = columns::guess(table).into_iter().map(|name| name.map(String::from)).collect();
    guess_clock(plan, table);
    let (entries, _) = entries::read(table, plan);
    let duration = starter::duration(project);
    plan.adopt_duration =
        windows::suggested_duration(&entries, plan).filter(|latest| *latest != duration).is_some_and(|latest| {
            latest > duration || (latest >= SHORTEST_RUN && spans_the_run(&entries, plan.times, latest))
        });

    let enemies = project.at(&Destination::Roster.list()).filter(|_| project.source(Destination::Waves).is_some());
    let places = Task { table, plan, project, name: "", update: None }.places(enemies, &mut Summary::default());
    if places.iter().any(|(_, place)| matches!(place, Place::Cells(..))) {
        plan.mode = Mode::Merge;
    }
}

/// Sets `minus_one_is_end` and `times`.
pub(crate) fn guess_clock(plan: &mut Plan, table: &Table) {
    let negative: Vec<f64> = entries::written_times(table, plan).filter(|time| *time < 0.0).collect();
    plan.minus_one_is_end = !negative.is_empty() && negative.iter().all(|time| *time == UNTIL_THE_END);

    let (entries, _) = entries::read(table, plan);
    let stated = window(plan).into_iter().flatten().find_map(|column| words::stated_times(&table.columns[column]));
    let is_start =
        |column: usize| words::headers(&table.columns[column]).any(|own| words::Words::of(own).has(words::STARTS));
    let starts_before_it_ends =
        window(plan)[0].is_some_and(is_start) && matches!(windows::directions(&entries), (0, 1..));
    let counts_down = runs_backwards(&entries) || !starts_before_it_ends && dearer_have_smaller_times(&entries);
    plan.times = stated.unwrap_or(if counts_down { Times::Remaining } else { Times::Elapsed });
}

/// Whether every window that has a length starts at its larger time. A single one is taken for a mistake.
fn runs_backwards(entries: &[Entry]) -> bool {
    let (falling, rising) = windows::directions(entries);
    falling > 1 && rising == 0
}

/// Dear enemies come late, so on a clock that counts down they have the small times.
fn dearer_have_smaller_times(entries: &[Entry]) -> bool {
    let has_values = |field: &&str| entries.iter().any(|entry| entry.number(field).is_some());
    let Some(price) = ["cost", "points", "hp"].into_iter().find(has_values) else { return false };

    let (mut smaller, mut larger) = (0, 0);
    for end in ENDS {
        // A boss often costs nothing, which does not make it cheap.
        let point =
            |entry: &Entry| Some((entry.number(price).filter(|price| *price > 0.0)?, windows::time(entry, end)?));
        let points: Vec<(f64, f64)> = entries.iter().filter_map(point).take(COMPARED_ROWS).collect();
        for cheap in &points {
            for dear in points.iter().filter(|dear| dear.0 > cheap.0) {
                smaller += usize::from(dear.1 < cheap.1);
                larger += usize::from(dear.1 > cheap.1);
            }
        }
    }
    smaller > 2 && smaller > 3 * larger
}

/// Whether the latest time is an edge of the run: a window reaches it, and none but a boss's is left open.
fn spans_the_run(entries: &[Entry], times: Times, latest: f64) -> bool {
    let [near, far] = match (times, windows::opening_first(entries, times)) {
        (Times::Elapsed, ends) => ends,
        (Times::Remaining, [opening, closing]) => [closing, opening],
    };
    let is_open = |entry: &Entry| {
        let starts_within = windows::time(entry, near).is_some_and(|time| time < latest);
        starts_within && windows::time(entry, far).is_none() && !entry.is_called_boss
    };
    entries.iter().any(|entry| entry.number(far) == Some(latest)) && !entries.iter().any(is_open)
}
