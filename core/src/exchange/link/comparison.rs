//! What the preview of a re-import shows, and what the designer decides there.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::exchange::import::{Listed, Summary};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The titles of the rows that the file has gained and lost, apart from conflicts.
    pub added: Listed<String>,
    pub removed: Listed<String>,
    /// The cells that only the file has changed.
    pub changed: Listed<Difference>,
    /// What both have changed, in different ways.
    pub conflicts: Listed<Difference>,
    /// The header of each column in use that is gone or renamed, with its new one.
    pub columns: Vec<(String, Option<String>)>,
    /// How many rows keep edits that the file has not touched.
    pub kept: usize,
    /// Its faults, undecided and left-out columns, placeholders and orphaned events.
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub title: String,
    /// The position and name of one of the new table's. With none, one side has removed the row and the other has
    /// changed it.
    pub column: Option<(usize, Option<String>)>,
    /// The values. A side that lacks the row has none, and otherwise a whole row's is its title.
    pub old: Option<String>,
    pub file: Option<String>,
    pub project: Option<String>,
}

/// Who wins the conflicts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub is_for_file: bool,
    /// The positions in [`Comparison::conflicts`] of those that go the other way.
    pub exceptions: BTreeSet<usize>,
}

impl Settlement {
    pub fn all(is_for_file: bool) -> Self {
        Self { is_for_file, exceptions: BTreeSet::new() }
    }

    pub fn file_wins(&self, conflict: usize) -> bool {
        self.is_for_file != self.exceptions.contains(&conflict)
    }

    pub fn settle(&mut self, conflict: usize, is_for_file: bool) {
        match self.is_for_file == is_for_file {
            true => self.exceptions.remove(&conflict),
            false => self.exceptions.insert(conflict),
        };
    }
}
