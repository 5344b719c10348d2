//! A designer's table as the enemies of the spawn system.
//!
//! `words`, `columns` and `guess` make the first [`Choices`]. [`propose`] follows them: `entries` reads the cells,
//! `windows` puts their times on the run's clock, `ids` and `defaults` add what the file lacks, and `enrol` puts the
//! enemies into the project's system or that of `starter`.

mod columns;
mod defaults;
mod enrol;
mod entries;
mod guess;
mod ids;
mod starter;
#[cfg(test)]
mod tests;
mod windows;
pub(super) mod words;

use super::table::Table;
use crate::editor::Edit;
use crate::param::{Crumb, Cursor, Kind, Param, Place, Reason, Refusal};
use crate::project::Project;
use crate::spawn::{Spawn, paths};

/// What the designer can change in the preview.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// For each column of the table, the name of one of [`fields`]. A field is named at most once.
    pub columns: Vec<Option<&'static str>>,
    pub mode: Mode,
    pub times: Times,
    pub minus_one_is_end: bool,
    pub bosses_as_events: bool,
    /// Whether the run is stretched to [`Proposal::table_duration`].
    pub adopt_duration: bool,
}

/// In a project with no spawn system, all three start one, and only `NewProject` changes the project's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    NewProject,
    /// Keeps everything but the enemies.
    Replace,
    /// Changes the mapped, filled cells of enemies with the same id (or name, for a row with no id), and adds the rest.
    Merge,
}

/// How the table counts time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Times {
    Elapsed,
    Remaining,
}

/// An import that has not happened yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// One undo step, which makes `result` of the project.
    pub edit: Edit,
    pub result: Project,
    pub added: usize,
    /// How many enemies stay and are changed by their row.
    pub updated: usize,
    /// How many enemies a `Replace` drops.
    pub removed: usize,
    /// The fields that got a default in some row, in the order of [`fields`].
    pub assumed: Vec<&'static str>,
    pub faults: Vec<Fault>,
    /// The titles of the boss rows, whether or not they become events.
    pub bosses: Vec<String>,
    /// The ids of enemies that events name and that would be gone.
    pub orphaned: Vec<String>,
    /// Each id that was taken already, and the id that its row got.
    pub renamed: Vec<(String, String)>,
    /// The run length that the table suggests, where it differs from the project's and a run can be that long.
    pub table_duration: Option<f64>,
    pub has_minus_one: bool,
}

/// A cell that was left out. A new enemy gets a default there, marked as assumed, and a merged one keeps its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// As in [`Row::line`](super::table::Row::line).
    pub line: usize,
    /// An index into the table's columns.
    pub column: usize,
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    NotANumber,
    Refused(Reason),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RosterError {
    #[error("the table has no rows")]
    NoRows,
    #[error("no column is mapped to a field of an enemy")]
    NothingMapped,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// What a column can be mapped to.
pub fn fields() -> &'static [Param] {
    row_of("enemies").fields()
}

/// What importing the table would do. `name` is for a new project.
pub fn propose(table: &Table, choices: &Choices, project: &Project, name: &str) -> Result<Proposal, RosterError> {
    if table.rows.is_empty() {
        return Err(RosterError::NoRows);
    }
    if table.rows.len() > most_rows() {
        let place = Place(
            [Some(spawn_param()), spawn_param().field("enemies")].into_iter().flatten().map(Crumb::Field).collect(),
        );
        return Err(Refusal { place, reason: Reason::TooManyRows { most: most_rows() } }.into());
    }
    if choices.mapped(table).next().is_none() {
        return Err(RosterError::NothingMapped);
    }

    let (mut entries, faults) = entries::read(table, choices);
    let mut spawn = match project.spawn.as_deref().filter(|_| choices.mode != Mode::NewProject) {
        Some(spawn) => spawn.clone(),
        None => starter::spawn(project, choices.times)?,
    };

    let table_duration =
        windows::latest(&entries).filter(|latest| *latest != spawn.duration && can_last(&spawn, *latest));
    if let Some(duration) = table_duration.filter(|_| choices.adopt_duration) {
        spawn = spawn.stretched(duration);
    }
    windows::make_elapsed(&mut entries, choices, spawn.duration);
    let report = enrol::enrol(&mut spawn, &entries, choices, choices.window_columns(table).next().is_some())?;

    let edit = match choices.mode {
        Mode::NewProject => Edit::replace(&starter::project(name, spawn)),
        Mode::Replace | Mode::Merge => Edit::Set(paths::spawn(), Cursor::new(spawn_param(), &spawn).to_json()),
    };
    Ok(Proposal {
        result: edit.applied_to(project)?,
        edit,
        added: report.added,
        updated: report.updated,
        removed: report.removed,
        assumed: report.assumed,
        faults,
        bosses: report.bosses,
        orphaned: report.orphaned,
        renamed: report.renamed,
        table_duration,
        has_minus_one: entries::written_times(table, choices).any(|time| time == windows::UNTIL_THE_END),
    })
}

impl Choices {
    /// The mapped columns from left to right. Whatever names no column or no field, or repeats a field, is passed over.
    fn mapped(&self, table: &Table) -> impl Iterator<Item = (usize, &'static Param)> {
        let names = &self.columns[..self.columns.len().min(table.columns.len())];
        names.iter().enumerate().filter_map(|(column, name)| {
            let field = fields().iter().find(|field| Some(field.name) == *name)?;
            (!names[..column].contains(name)).then_some((column, field))
        })
    }

    fn window_columns(&self, table: &Table) -> impl Iterator<Item = usize> {
        self.mapped(table).filter(|(_, field)| windows::ENDS.contains(&field.name)).map(|(column, _)| column)
    }
}

fn can_last(spawn: &Spawn, duration: f64) -> bool {
    let declared = spawn_param().field("duration").and_then(Param::number);
    declared.is_some_and(|number| number.check(duration).is_ok()) && Spawn { duration, ..spawn.clone() }.check().is_ok()
}

fn spawn_param() -> &'static Param {
    Project::declaration().field("spawn").expect("a project declares a spawn system")
}

fn row_of(list: &str) -> &'static Param {
    spawn_param().field(list).and_then(Param::row).expect("the spawn system declares this list")
}

fn most_rows() -> usize {
    match spawn_param().field("enemies").map(|enemies| &enemies.kind) {
        Some(Kind::List { most, .. }) => *most,
        _ => 0,
    }
}
