//! What the preview says of an import.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Measure;
use crate::exchange::table::Row;
use crate::param::{Cursor, Json, List, Path, Reason, Refusal, choices};
use crate::problem::Problem;

const MOST_LISTED: usize = 200;

/// The start of a list that may be long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed<T> {
    pub first: Vec<T>,
    pub total: usize,
}

impl<T> Listed<T> {
    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    pub(crate) fn push(&mut self, item: T) {
        self.push_with(|| item);
    }

    /// The item is made only if it is shown.
    pub(crate) fn push_with(&mut self, item: impl FnOnce() -> T) {
        self.total += 1;
        if self.first.len() < MOST_LISTED {
            self.first.push(item());
        }
    }
}

impl Listed<CellProblem> {
    pub(crate) fn report(&mut self, row: &Row, column: usize, cause: Cause) {
        self.push_with(|| CellProblem { line: row.line, column: Some(column), text: row.cells[column].clone(), cause });
    }
}

impl<T> Default for Listed<T> {
    fn default() -> Self {
        Self { first: Vec::new(), total: 0 }
    }
}

impl<T> FromIterator<T> for Listed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut listed = Self::default();
        items.into_iter().for_each(|item| listed.push(item));
        listed
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub added: usize,
    /// How many rows stay and are changed.
    pub changed: usize,
    pub removed: usize,
    /// Cells that did not come in as numbers, and an affix sheet's warnings.
    pub faults: Listed<CellProblem>,
    /// The columns in use whose numbers could be read in two ways. Ask, and put the answer in the table's options.
    pub undecided: Vec<usize>,
    /// The columns of times and shares that have bare numbers, and what those are taken to count.
    pub measures: Vec<(usize, Measure)>,
    /// The columns that have content and no use.
    pub left_out: Listed<usize>,
    /// The fields that got a default in some row, for [`Param::at`](crate::param::Param::at).
    pub assumed: Vec<Path>,
    /// The ids of enemies that events name and that would be gone.
    pub orphaned: Listed<String>,
    /// Each id that was taken already, and the id that its row got.
    pub renamed: Listed<(String, String)>,
    pub has_minus_one: bool,
    /// The run length that the table suggests, where it differs from the project's and a run can be that long.
    pub duration: Option<f64>,
    /// The titles of a roster's boss rows, whether or not they become events.
    pub bosses: Listed<String>,
    /// The enemies that waves name and the project lacks, which are made up.
    pub placeholders: Listed<String>,
    /// Whether any wave has no start time, and follows the one before it.
    pub has_untimed: bool,
    /// Whether the waves have ends and intervals, so that their counts could repeat.
    pub can_repeat: bool,
    /// The stages of a table of waves. The one that comes in is first.
    pub stages: Listed<String>,
    /// What else changes, each with the names of what it concerns.
    pub effects: Vec<(Effect, Listed<String>)>,
}

impl Summary {
    pub(crate) fn count<T: PartialEq>(&mut self, after: &List<T>, before: Option<&List<T>>) {
        let Some(before) = before else {
            self.added = after.len();
            return;
        };
        for row in after.differences(before) {
            match (row.before, row.after) {
                (None, _) => self.added += 1,
                (_, None) => self.removed += 1,
                _ => self.changed += 1,
            }
        }
    }

    /// The same for any list, whose rows are equal if `content` is.
    pub(crate) fn count_rows<'a>(
        &mut self,
        before: Option<Cursor<'a>>,
        after: Option<Cursor<'a>>,
        content: fn(Cursor<'a>) -> Json,
    ) {
        let mut old: BTreeMap<_, _> = before.into_iter().flat_map(Cursor::rows).collect();
        (self.added, self.changed) = (0, 0);
        for (key, row) in after.into_iter().flat_map(Cursor::rows) {
            match old.remove(&key) {
                Some(old) => self.changed += usize::from(content(old) != content(row)),
                None => self.added += 1,
            }
        }
        self.removed = old.len();
    }

    /// With no names there is no such effect. Otherwise they take the place of any that it had.
    pub(crate) fn note(&mut self, effect: Effect, names: impl IntoIterator<Item = String>) {
        let names: Listed<String> = names.into_iter().collect();
        if !names.is_empty() {
            self.effects.retain(|(own, _)| *own != effect);
            self.effects.push((effect, names));
        }
    }
}

choices! {
    enum Effect {
        /// The open project makes way.
        ProjectReplaced = "project_replaced",
        /// The list is no longer saved back to this file.
        LinkDropped = "link_dropped",
        /// This linked sheet does not come in with its file's newer version, so its rows are not saved back.
        SheetGone = "sheet_gone",
        /// These rows are gone from the file, and stay since another has them.
        RowsHeldElsewhere = "rows_held_elsewhere",
        /// The waves of these stages do not come in.
        StagesLeftOut = "stages_left_out",
        /// These stats are gone, with their costs or their ways of stacking.
        StatsDropped = "stats_dropped",
        /// The side's curve along this field is gone, with its multipliers and filters.
        CurveDropped = "curve_dropped",
        /// These stats have no cost yet. A fit proposes some.
        StatsUnpriced = "stats_unpriced",
        /// These builds use an affix, a grade or a prestige item that is gone.
        BuildsBroken = "builds_broken",
        /// These loadouts become typed totals.
        LoadoutsFlattened = "loadouts_flattened",
        /// The set bonuses of these grades are gone.
        SetsDropped = "sets_dropped",
        /// Rows have these fields, which the simulation leaves out.
        FieldsUnmodelled = "fields_unmodelled",
        /// Cards of these kinds are played like skills.
        KindsUnknown = "kinds_unknown",
        /// The design gets these classes, with assumed HP.
        ClassesAdded = "classes_added",
        /// These classes get a starter deck of plain cards.
        DecksMadeUp = "decks_made_up",
        /// These cards are gone, and a deck, an intent or an unlock names them.
        CardsMissed = "cards_missed",
        /// There is nothing to fight until this file is imported.
        EnemiesLacking = "enemies_lacking",
        /// The pool has no categories, so these stats count towards nothing.
        AxesLacking = "axes_lacking",
    }
}

impl Effect {
    /// Whether figures mislead until the designer has dealt with it.
    pub fn needs_action(self) -> bool {
        matches!(self, Self::SheetGone | Self::StatsUnpriced | Self::EnemiesLacking | Self::AxesLacking)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellProblem {
    /// As in [`Row::line`](crate::exchange::table::Row::line).
    pub line: usize,
    /// An index into the table's columns. A fault of a whole row, or a column that is missing, has none.
    pub column: Option<usize>,
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    NotANumber,
    Refused(Reason),
    /// In an affix sheet.
    Problem(Problem),
}

/// Why a table cannot come in as planned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum ImportRefusal {
    #[error("the table has no rows")]
    NoRows,
    #[error("no column is mapped")]
    NothingMapped,
    #[error("there is no class to give the deck to")]
    NoClass,
    /// This and the next are only for a re-import.
    #[error("the list is not linked to this file")]
    Stale,
    /// It can come in as a replacement.
    #[error("only one version of the pool has a row for each tier of an affix")]
    Reshaped,
    #[error("the list can have {most} rows")]
    TooManyRows { most: usize },
    /// An affix sheet comes in whole or not at all.
    #[error("the sheet has {} errors", .0.total)]
    Faults(Listed<CellProblem>),
    /// `place` is a dotted path.
    #[error("{place}: {reason}")]
    Refused { place: String, reason: Reason },
}

impl From<Refusal> for ImportRefusal {
    fn from(Refusal { place, reason }: Refusal) -> Self {
        Self::Refused { place: place.to_string(), reason }
    }
}
