//! Edits that make rows.

use super::Edit;
use crate::param::{Cursor, Json, Path, Segment};
use crate::project::Project;

/// `wanted`, or the first of `wanted_2`, `wanted_3` and so on that is not taken. A number at its end is continued.
pub fn unused_id(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = wanted.rsplit_once('_').and_then(|(stem, number)| Some((stem, number.parse::<u16>().ok()?)));
    let (stem, number) = numbered.unwrap_or((wanted, 1));
    let others = (u32::from(number) + 1..).map(|number| format!("{stem}_{number}"));
    std::iter::once(wanted.to_owned()).chain(others).find(|id| !is_taken(id)).unwrap_or_default()
}

impl Edit {
    /// Appends a row with the declared defaults, except for the fields of the object `given`, and an id of its own.
    pub fn add(project: &Project, list: &Path, given: Json) -> Option<Self> {
        let rows = project.at(list)?;
        let mut row = rows.param.row()?.starter();
        if let (Json::Object(row), Json::Object(given)) = (&mut row, given) {
            row.extend(given);
        }
        Some(Self::Insert { list: list.clone(), index: usize::MAX, row: with_own_id(row, rows) })
    }

    /// Inserts a copy of a row after it, with an id of its own. `rename` gives the copy's name from the original's.
    pub fn duplicate(project: &Project, row: &Path, rename: impl Fn(&str) -> String) -> Option<Self> {
        let (list, Segment::Row(key)) = row.split_last()? else { return None };
        let rows = project.at(&list)?;

        let mut copy = with_own_id(project.at(row)?.to_json(), rows);
        if let Some(name) = copy["name"].as_str().filter(|name| !name.is_empty()) {
            copy["name"] = rename(name).into();
        }
        Some(Self::Insert { index: rows.position(key)? + 1, list, row: copy })
    }
}

fn with_own_id(mut row: Json, rows: Cursor) -> Json {
    if let Some(id) = row["id"].as_str() {
        row["id"] = unused_id(id, |id| rows.rows().any(|(_, row)| row.id() == Some(id))).into();
    }
    row
}
