//! A designer's table as the enemies of the spawn system.
//!
//! `columns` and `guess` make the first plan. [`take`] follows it: `entries` reads the cells, `windows` puts their
//! times on the run's clock, `defaults` adds what the file lacks, and `enrol` has the binding put the enemies into the
//! project's system or that of `starter`. `bosses` gives some of them events, and `write` is the way back.

mod bosses;
mod columns;
mod defaults;
mod enrol;
mod entries;
mod guess;
pub(super) mod starter;
#[cfg(test)]
mod tests;
mod windows;
mod write;

use super::binding::Scale;
pub(super) use bosses::without;
pub(super) use columns::guess as guess_columns;
pub(super) use enrol::orphaned;
pub(super) use guess::{guess, guess_clock};
pub(super) use write::Roster;

use super::import::{Destination, ImportRefusal, Plan, Taken, Task};
use crate::param::{Kind, Param};
use crate::project::Project;
use crate::spawn::{Enemy, Spawn};

/// The use of a column that has both ends of a window, as in `0:00-3:00`.
pub(super) const WINDOW: &str = "window";
/// What may stand between those ends.
const DASHES: [char; 3] = ['-', '–', '~'];

pub(super) fn take(task: Task) -> Result<Taken, ImportRefusal> {
    let Task { table, plan, .. } = task;
    let (mut entries, faults) = entries::read(table, plan);
    let start = || starter::spawn(task.project, plan.times, &plan.player_names);
    let mut spawn = starter::present(&task.base()).map_or_else(start, Ok)?;

    let is_started = task.base().spawn.is_none();
    spawn.director.take_if(|_| is_started && plan.is_undirected);
    let suggested = windows::suggested_duration(&entries, plan);
    let duration = suggested.filter(|latest| *latest != spawn.duration && starter::can_last(&spawn, *latest));
    if let Some(duration) = duration.filter(|_| plan.adopt_duration) {
        spawn = spawn.stretched(duration);
    }
    if is_started && suggested != Some(spawn.duration) {
        spawn.notes.assumed.push(Spawn::duration);
    }
    windows::make_elapsed(&mut entries, plan, spawn.duration);
    let (origins, mut summary) = enrol::enrol(&mut spawn, &entries, task)?;

    (summary.faults, summary.duration) = (faults, duration);
    summary.has_minus_one = entries::written_times(table, plan).any(|time| time == windows::UNTIL_THE_END);
    task.taken(starter::edit(&spawn), origins, summary)
}

/// Those of an enemy that a column can hold.
pub(super) fn fields() -> impl Iterator<Item = &'static Param> {
    Destination::Roster.row().fields().iter().filter(|field| field.name != Enemy::unmodelled)
}

/// The columns that are mapped to `from` and to `to`.
pub(super) fn window(plan: &Plan) -> [Option<usize>; 2] {
    windows::ENDS.map(|end| plan.column_of(end))
}

fn most_rows() -> usize {
    match Project::declaration().at(&Destination::Roster.list()).map(|enemies| &enemies.kind) {
        Some(Kind::List { most, .. }) => *most,
        _ => 0,
    }
}
