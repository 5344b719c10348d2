//! Which of a list's rows a row of a table is.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeFrom;

use super::{Names, Plan, Take, Task};
use crate::exchange::import::words::squashed;
use crate::exchange::queues;
use crate::exchange::table::{ColumnKind, Row, Table};
use crate::param::{Cursor, Json, KEY_FIELD, Key};
use crate::project::Project;

impl<'a> Task<'a> {
    /// What a merge takes of each line. Unless a link has settled that, a row gives its filled cells to the one with
    /// its id, or else its name.
    pub(crate) fn takes(&self, list: Cursor) -> Cow<'a, BTreeMap<usize, Take>> {
        if let Some(update) = self.update {
            return Cow::Borrowed(&update.rows);
        }
        let take = |(row, key): (&Row, Option<Key>)| {
            let filled =
                (0..row.cells.len()).filter(|at| !row.cell(*at).is_empty() && self.plan.used(*at) != Some("id"));
            (row.line, key.map_or(Take::New, |key| Take::Cells(key, filled.collect())))
        };
        Cow::Owned(self.table.rows.iter().zip(self.matches(list)).map(take).collect())
    }

    /// Repeated ids are told apart as they were when the table first came.
    fn matches(&self, list: Cursor) -> Vec<Option<Key>> {
        let (plan, rows, mut ids) = (self.plan, &self.table.rows, Names::default());
        let by_id = queues(list.ids().map(|(key, id)| (id, key)));
        let goes_by_name = |row| plan.text(row, "id").is_empty() && !plan.text(row, "name").is_empty();
        let by_id = |row| by_id.get(&*ids.claim(&plan.wanted_id(row))).map(|own| own[0]).filter(|_| !goes_by_name(row));
        let mut keys: Vec<_> = rows.iter().map(by_id).collect();

        let taken: BTreeSet<Key> = keys.iter().flatten().copied().collect();
        let free = list.rows().filter(|(key, _)| !taken.contains(key));
        let mut by_title = queues(free.filter_map(|(key, row)| Some((row.title()?.to_lowercase(), key))));
        for (key, row) in keys.iter_mut().zip(rows).filter(|(_, row)| goes_by_name(row)) {
            *key = by_title.get_mut(&plan.text(row, "name").to_lowercase()).and_then(|own| own.pop_front());
        }
        keys
    }
}

impl Plan {
    /// How many of the table's rows have the id or the name of a row that the list has.
    pub(crate) fn known_rows(&self, table: &Table, project: &Project) -> usize {
        let rows = project.at(&self.destination.list()).into_iter().flat_map(Cursor::rows);
        let known: BTreeSet<_> = rows.flat_map(|(_, row)| [row.id(), row.title()]).flatten().map(squashed).collect();
        // Two files may each number their rows from 1.
        let is_word = |column: &usize| table.columns[*column].kind == ColumnKind::Text;
        let [id, name] =
            [&["id", "affix_id"][..], &["name"]].map(|names| names.iter().find_map(|name| self.column_of(name)));
        let column = id.filter(is_word).or(name).or(id);
        column.map_or(0, |column| table.rows.iter().filter(|row| known.contains(&squashed(row.cell(column)))).count())
    }
}

/// Keys for the rows that replace a list. Each keeps that of the row that had its id, so that selections and
/// comparisons follow it.
pub(crate) struct Keys<'a> {
    by_id: BTreeMap<&'a str, u32>,
    spare: RangeFrom<u32>,
}

impl<'a> Keys<'a> {
    pub(crate) fn of(list: Option<Cursor<'a>>) -> Self {
        let mut by_id = BTreeMap::new();
        list.into_iter().flat_map(Cursor::ids).for_each(|(key, id)| _ = by_id.entry(id).or_insert(key.0));
        Self { by_id, spare: list.into_iter().flat_map(Cursor::rows).map(|(key, _)| key.0 + 1).max().unwrap_or(0).. }
    }

    /// The stored form of a row, with its key.
    pub(crate) fn given(&mut self, mut row: Json) -> Json {
        row[KEY_FIELD] = row["id"].as_str().and_then(|id| self.by_id.remove(id)).or_else(|| self.spare.next()).into();
        row
    }
}
