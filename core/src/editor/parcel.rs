//! An edit on its way from a worker to the page, which unpacks a large one a few rows at a time.

use serde::{Deserialize, Serialize};

use super::Edit;
use super::draft::descend;
use crate::param::{CHUNK, Json, KEY_FIELD, Path, Rows, ViewMut};
use crate::project::{Destination, Project};

const ROWS_AT_A_TIME: usize = 4 * CHUNK;

#[derive(Debug, Serialize, Deserialize)]
pub struct Parcel {
    /// Without the rows of its project's long lists.
    edit: String,
    rows: Vec<(Destination, String)>,
}

fn rows_of<'a>(project: &'a mut Project, list: &Path) -> Option<&'a mut dyn Rows> {
    if let ViewMut::List(rows) = descend(project, list)?.1.view_mut() { Some(rows) } else { None }
}

impl Parcel {
    pub fn new(mut edit: Edit) -> Self {
        let mut rows = Vec::new();
        if let Edit::Replace(project) = &mut edit {
            for list in [Destination::Items, Destination::Enemies] {
                let whole = project.clone();
                let all = Vec::from_iter(whole.at(&list.list()).into_iter().flat_map(|own| own.rows()));
                if all.len() > ROWS_AT_A_TIME {
                    rows.extend(all.chunks(ROWS_AT_A_TIME).map(|piece| {
                        let stored = piece.iter().map(|(key, row)| {
                            let mut json = row.to_json();
                            json[KEY_FIELD] = key.0.into();
                            json
                        });
                        (list, stored.collect::<Json>().to_string())
                    }));
                    _ = rows_of(project, &list.list()).map(|own| own.read(list.declaration(), &mut std::iter::empty()));
                }
            }
        }
        Self { edit: edit.to_text(), rows }
    }

    /// Awaits `pause` after each piece. The rows' text is kept as they come, so the project's first save is quick too.
    pub async fn unpack<F: Future>(self, pause: impl Fn() -> F) -> Option<Edit> {
        let mut edit = Edit::from_text(&self.edit)?;
        for (list, text) in self.rows {
            let Edit::Replace(project) = &mut edit else { return None };
            let rows = rows_of(project, &list.list())?;
            for row in serde_json::from_str::<Vec<Json>>(&text).ok()? {
                rows.insert_json(usize::MAX, list.declaration(), &row).ok()?;
            }
            project.prepare_save();
            pause().await;
        }
        Some(edit)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use serde_json::json;

    use super::*;

    #[test]
    fn a_long_list_arrives_whole_in_pieces() {
        let entries = (0..1200).map(|at| json!({"id": format!("e{at}"), "stats": {"hp": at}, KEY_FIELD: 2000 - at}));
        let budget = json!({"items": {"entries": entries.collect::<Json>()}, "enemies": {"entries": [{"id": "imp"}]}});
        let (project, pauses) = (Project::from_fields(&json!({"budget": budget})).unwrap(), Cell::new(0));
        let unpacking = Parcel::new(Edit::replace(&project)).unpack(|| async { pauses.set(pauses.get() + 1) });
        let Poll::Ready(Some(Edit::Replace(own))) = pin!(unpacking).poll(&mut Context::from_waker(Waker::noop()))
        else {
            panic!("it is not the project");
        };
        assert_eq!((own.save(), pauses.get()), (project.save(), 3));
        assert!(own == project);
    }
}
