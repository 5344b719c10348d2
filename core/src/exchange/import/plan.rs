//! What the designer can change in the preview.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Destination, Measure, Reader};
use crate::exchange::table::{Row, Table};
use crate::exchange::{binding, entries, roster, sheets, waves};
use crate::param::{check_text, choices};
use crate::project::Project;

choices! {
    /// In a project that lacks the list's system, all of them start one, and only `NewProject` drops the rest.
    enum Mode {
        NewProject = "new_project",
        /// Keeps everything but the list.
        Replace = "replace",
        /// Changes the rows with the same id, or else name, and adds the others.
        Merge = "merge",
        /// Adds all its rows. The list stays linked to its other files.
        Append = "append",
        /// A merge that brings further columns. The list stays linked to its other files.
        Join = "join",
    }
}

choices! {
    /// How a roster counts time.
    enum Times {
        Elapsed = "elapsed",
        Remaining = "remaining",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub destination: Destination,
    pub mode: Mode,
    /// For each column of the table, the name of a [`Use`](super::Use).
    pub columns: Vec<Option<String>>,
    /// What the designer has said that bare numbers count, by the name of their column.
    #[serde(default)]
    pub measures: BTreeMap<String, Measure>,
    /// This and the next two are a roster's.
    pub times: Times,
    pub minus_one_is_end: bool,
    pub bosses_as_events: bool,
    /// Whether the run is stretched to [`Summary::duration`](super::Summary::duration), for a roster or waves.
    pub adopt_duration: bool,
    /// Whether a wave with no start time waits until the one before it is dead, and not only until it has spawned.
    pub waits_for_clear: bool,
    /// Whether a wave with a start time comes its delay later.
    #[serde(default)]
    pub adds_delay: bool,
    /// Whether a wave that keeps enemies alive goes on until the next start.
    #[serde(default)]
    pub keeps_until_next: bool,
    /// Whether a wave's count comes at every interval, until the wave ends.
    #[serde(default)]
    pub count_repeats: bool,
    /// The stage whose waves come in, unless that is the first.
    #[serde(default)]
    pub stage: Option<String>,
    /// Whether a spawn system that a roster starts has no director.
    #[serde(default)]
    pub is_undirected: bool,
    /// What to call the players of a spawn system that the import starts, from the weakest up.
    #[serde(default)]
    pub player_names: Vec<String>,
}

impl Plan {
    /// `judgements` are the titles of the columns that the budget's page works out, which a table copied from it has.
    pub fn guess(table: &Table, destination: Destination, project: &Project, judgements: &[String]) -> Self {
        let mut plan = Self {
            destination,
            mode: Mode::NewProject,
            columns: Vec::new(),
            measures: BTreeMap::new(),
            times: Times::Elapsed,
            minus_one_is_end: false,
            bosses_as_events: true,
            adopt_duration: false,
            waits_for_clear: false,
            adds_delay: false,
            is_undirected: false,
            keeps_until_next: false,
            count_repeats: false,
            stage: None,
            player_names: Vec::new(),
        };
        match Reader::of(destination) {
            Reader::Roster => roster::guess(&mut plan, table, project),
            Reader::Waves => waves::guess(&mut plan, table, project),
            Reader::Entries(side) => entries::guess(&mut plan, table, side, project, judgements),
            Reader::Sheet(kind) => sheets::guess(&mut plan, table, kind, project),
            Reader::Declared(_) => binding::guess(&mut plan, table, project),
        }
        // A project that has one of the designer's files, or only other systems, is their game. This is another part.
        let has_only_others = project.at(&destination.list()).is_none() && *project != Project::empty();
        if plan.mode == Mode::NewProject && (has_only_others || !project.sources.is_empty()) {
            plan.mode = Mode::Replace;
        }
        plan
    }

    /// Gives a column a use, or none, and frees the column that had it if only one can.
    ///
    /// If that changes a roster's window, `times` and `minus_one_is_end` are guessed again.
    pub fn map(&mut self, table: &Table, column: usize, name: Option<&str>) {
        if column >= table.columns.len() {
            return;
        }
        let (reader, window) = (Reader::of(self.destination), roster::window(self));
        self.columns.resize(table.columns.len(), None);
        if name.is_some_and(|name| reader.is_single(name)) {
            let freed = matches!(reader, Reader::Entries(_)).then(|| entries::FIELD.to_owned());
            self.columns.iter_mut().filter(|own| own.as_deref() == name).for_each(|own| own.clone_from(&freed));
        }
        self.columns[column] = name.map(String::from);
        if self.destination == Destination::Roster && roster::window(self) != window {
            roster::guess_clock(self, table);
        }
    }

    pub(crate) fn used(&self, column: usize) -> Option<&str> {
        self.columns.get(column)?.as_deref()
    }

    /// What each column that is used holds, as [`Reader::holding`] has it.
    pub(crate) fn holdings(&self, table: &Table) -> BTreeSet<String> {
        let holding = |at| Some(Reader::of(self.destination).holding(self.used(at)?, &table.name_of(at)));
        (0..table.columns.len()).filter_map(holding).collect()
    }

    pub(crate) fn column_of(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|own| own.as_deref() == Some(name))
    }

    /// The cell with this use. It is empty if there is none, or it is too long.
    pub(crate) fn text<'r>(&self, row: &'r Row, name: &str) -> &'r str {
        self.column_of(name).map(|column| row.cell(column)).filter(|text| check_text(text).is_ok()).unwrap_or("")
    }

    /// With an entry for each of the table's columns. Whatever names no use, or repeats a single one, is passed over.
    pub(crate) fn fitted_to(&self, table: &Table) -> Self {
        let reader = Reader::of(self.destination);
        let fits = |column: usize, name: &str| {
            reader.knows(name) && (!reader.is_single(name) || self.column_of(name) == Some(column))
        };
        let used = |column| self.used(column).filter(|name| fits(column, name)).map(String::from);
        Self { columns: (0..table.columns.len()).map(used).collect(), ..self.clone() }
    }
}
