//! Which of a list's rows a row of a table is.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeFrom;

use super::{Destination, Names, Plan, Summary, Take, Task, cut};
use crate::exchange::import::words::squashed;
use crate::exchange::queues;
use crate::exchange::table::{ColumnKind, Row, Table};
use crate::param::{Cursor, Json, KEY_FIELD, Key};
use crate::project::Project;

/// What becomes of a row of the table.
pub(crate) enum Place {
    /// With an id that no other row has.
    New(String),
    /// These columns, blank or not, go to the row with this key.
    Cells(Key, Vec<usize>),
}

impl<'a> Task<'a> {
    /// The rows that are taken into `list`, or that replace a list. Unless a link has settled it, a row gives its filled
    /// cells to the one with its id, or else its name. The summary lists the ids that were taken.
    pub(crate) fn places(&self, list: Option<Cursor>, summary: &mut Summary) -> Vec<(&'a Row, Place)> {
        let (plan, rows) = (self.plan, &self.table.rows);
        let existing = queues(list.into_iter().flat_map(Cursor::ids).map(|(key, id)| (id, key)));
        let (given, made) = (self.given_ids(), |at: usize| plan.made_id(&rows[at], at));

        let id_of = |at: usize| given[at].clone().or_else(|| plan.text(&rows[at], "name").is_empty().then(|| made(at)));
        let unsettled = if self.update.is_some() { 0 } else { rows.len() };
        let keys: Vec<_> = (0..unsettled).map(|at| Some(existing.get(&*id_of(at)?)?[0])).collect();
        let taken: BTreeSet<Key> = keys.iter().flatten().copied().collect();
        let free =
            list.filter(|_| unsettled > 0).into_iter().flat_map(Cursor::rows).filter(|(key, _)| !taken.contains(key));
        let mut by_title = queues(free.filter_map(|(key, row)| Some((row.title()?.to_lowercase(), key))));
        let mut matched = |at: usize, row: &Row| {
            let title = given[at].is_none().then(|| plan.text(row, "name").to_lowercase());
            let filled = (0..row.cells.len()).filter(|at| !row.cell(*at).is_empty() && plan.used(*at) != Some("id"));
            let key = keys[at].or_else(|| by_title.get_mut(&title?)?.pop_front());
            key.map_or(Take::New, |key| Take::Cells(key, filled.collect()))
        };

        let mut ids = Names::besides(given.iter().flatten().cloned().chain(existing.keys().map(|id| (*id).into())));
        let place = |(at, row): (usize, &'a Row)| {
            let take = self.update.map_or_else(|| Some(matched(at, row)), |update| update.rows.get(&row.line).cloned());
            if let Take::Cells(key, columns) = take? {
                return Some((row, Place::Cells(key, columns)));
            }
            let wanted = given[at].as_ref().map_or_else(|| made(at), |_| plan.text(row, "id").into());
            let id = given[at].clone().filter(|id| !existing.contains_key(&**id)).unwrap_or_else(|| ids.claim(&wanted));
            if id != wanted && plan.destination.has_ids() {
                summary.renamed.push((wanted, id.clone()));
            }
            Some((row, Place::New(id)))
        };
        rows.iter().enumerate().filter_map(place).collect()
    }

    /// The ids in the table, with repeats told apart. A repeat never takes an id that a later row has.
    fn given_ids(&self) -> Vec<Option<String>> {
        let all = || self.table.rows.iter().map(|row| Some(self.plan.text(row, "id")).filter(|id| !id.is_empty()));
        let (mut ids, mut seen) = (Names::besides(all().flatten().map(String::from)), BTreeSet::new());
        all().map(|id| id.map(|id| if seen.insert(id) { id.into() } else { ids.claim(id) })).collect()
    }
}

impl Plan {
    /// The id of a row that has none, which is made of its name or its place. An enemy's is for code, and has no marks.
    fn made_id(&self, row: &Row, position: usize) -> String {
        let name = self.text(row, "name").to_lowercase();
        let words = Vec::from_iter(cut(&name).split(|own: char| !own.is_alphanumeric()).filter(|own| !own.is_empty()));
        match self.destination {
            Destination::Roster if words.is_empty() => format!("enemy_{}", position + 1),
            Destination::Roster => words.join("_"),
            _ if name.is_empty() => format!("row_{}", row.line),
            _ => cut(&name).replace(' ', "_"),
        }
    }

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
