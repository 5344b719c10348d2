//! Edits that make rows.

use std::collections::{BTreeMap, BTreeSet};

use super::Edit;
use crate::param::{Cursor, Json, Key, Path};
use crate::project::Project;

/// `wanted`, or the first of `wanted_2`, `wanted_3` and so on that is not taken. A number at its end is continued.
pub fn unused_id(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let (stem, number) = split_number(wanted);
    if is_taken(wanted) { first_free(stem, number + 1, is_taken).0 } else { wanted.into() }
}

fn split_number(id: &str) -> (&str, u32) {
    let number = |digits: &str| digits.parse().ok().filter(|number| *number < 1_000_000_000);
    id.rsplit_once('_').and_then(|(stem, digits)| Some((stem, number(digits)?))).unwrap_or((id, 1))
}

fn first_free(stem: &str, from: u32, is_taken: impl Fn(&str) -> bool) -> (String, u32) {
    (from..).map(|number| (format!("{stem}_{number}"), number)).find(|(id, _)| !is_taken(id)).unwrap_or_default()
}

/// Gives new rows of a list ids of their own, without trying any number twice.
struct Ids {
    taken: BTreeSet<String>,
    /// The last number that each stem was given.
    last: BTreeMap<String, u32>,
}

impl Ids {
    fn new(rows: Cursor) -> Self {
        Self { taken: rows.rows().filter_map(|(_, row)| row.id()).map(Into::into).collect(), last: BTreeMap::new() }
    }

    fn give(&mut self, mut row: Json) -> Json {
        let Some(mut id) = row["id"].as_str().map(String::from) else { return row };
        if self.taken.contains(&id) {
            let (stem, number) = split_number(&id);
            let last = self.last.entry(stem.into()).or_default();
            (id, *last) = first_free(stem, number.max(*last) + 1, |id| self.taken.contains(id));
        }
        self.taken.insert(id.clone());
        row["id"] = id.into();
        row
    }
}

impl Edit {
    /// Appends a row with the declared defaults, except for the fields of the object `given`, and an id of its own.
    pub fn add(project: &Project, list: &Path, given: Json) -> Option<Self> {
        let rows = project.at(list)?;
        let mut row = rows.param.row()?.starter();
        if let (Json::Object(row), Json::Object(given)) = (&mut row, given) {
            row.extend(given);
        }
        Some(Self::Insert { list: list.clone(), index: usize::MAX, row: Ids::new(rows).give(row) })
    }

    /// Inserts a copy of each row after it, with an id of its own. `rename` gives a copy's name from its original's.
    pub fn duplicate_all(
        project: &Project,
        list: &Path,
        keys: &[Key],
        rename: impl Fn(&str) -> String,
    ) -> Option<Self> {
        let rows = project.at(list)?;
        let positions: BTreeSet<_> = keys.iter().map(|key| rows.position(*key)).collect::<Option<_>>()?;
        let mut ids = Ids::new(rows);

        let copies = positions.into_iter().enumerate().map(|(earlier, position)| {
            let mut copy = ids.give(rows.row_at(position)?.1.to_json());
            if let Some(name) = copy["name"].as_str().filter(|name| !name.is_empty()) {
                copy["name"] = rename(name).into();
            }
            Some(Self::Insert { list: list.clone(), index: position + earlier + 1, row: copy })
        });
        copies.collect::<Option<_>>().map(Self::Batch)
    }
}
