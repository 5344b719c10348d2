//! Rows that take the place of a list's, or change some of them.

use std::collections::BTreeSet;

use serde_json::json;

use super::read::Reading;
use super::rules::Rules;
use crate::editor::Edit;
use crate::exchange::import::{Effect, ImportRefusal, Keys, Origin, Place, Summary, Taken, Task, row_edits};
use crate::exchange::table::Row;
use crate::param::{Cursor, Json};
use crate::project::{Project, System};

/// How the stored forms of a list's records are made of a table's rows. Their ids are left to [`put`].
pub(crate) trait Records {
    fn record(&self, row: &Row, summary: &mut Summary) -> Json;

    /// Puts some of a row's cells in a record that is there.
    fn fill(&self, record: &mut Json, row: &Row, columns: &[usize], summary: &mut Summary);
}

pub(crate) fn take(task: Task) -> Result<Taken, ImportRefusal> {
    let (base, list, mut summary) = (task.base(), task.plan.destination.list(), Summary::default());
    let lacking = System::of(&list).filter(|system| !system.is_in(&base));
    let mut edits = Vec::from_iter(lacking.map(|system| Edit::Set(system.path(), json!({}))));
    let started = Edit::Batch(edits.clone()).applied_to(&base)?;
    let before = started.at(&list).ok_or(ImportRefusal::NoClass)?;

    let reading = Reading::new(task.table, task.plan, &started);
    let (rows, origins) = put(task, &reading, &started, &mut summary)?;
    edits.extend(rows);

    let filled = Edit::Batch(edits.clone()).applied_to(&base)?;
    let after = filled.at(&list).ok_or(ImportRefusal::NoClass)?;
    let records = || origins.iter().filter_map(|origin| after.row_at(origin.index)).map(|(_, record)| record);
    summary.count_rows(Some(before), Some(after), Cursor::to_json);
    summary.assumed = task.assumed_fields(records());
    edits.extend((Rules::of(task.plan.destination).follow)(&base, &filled, !task.merges_into(before), &mut summary));
    let maps = records().filter_map(|record| record.field(reading.map?)?.map());
    let unmodelled: BTreeSet<_> = maps.flat_map(|map| map.iter()).map(|(name, _)| name).collect();
    summary.note(Effect::FieldsUnmodelled, unmodelled.into_iter().map(String::from));
    task.taken(Edit::Batch(edits), origins, summary)
}

/// The edits that bring the table's rows into the list of `project`, and where each then is.
pub(crate) fn put(
    task: Task,
    records: &impl Records,
    project: &Project,
    summary: &mut Summary,
) -> Result<(Vec<Edit>, Vec<Origin>), ImportRefusal> {
    let (list, has_ids) = (task.plan.destination.list(), task.plan.destination.has_ids());
    let before = project.at(&list).ok_or(ImportRefusal::NoClass)?;
    let kept = Some(before).filter(|_| task.merges_into(before));
    let (mut edits, mut origins, mut added) = (Vec::new(), Vec::new(), Vec::new());
    let end = kept.map_or(0, |kept| kept.rows().count());
    for (row, place) in task.places(kept, summary) {
        let index = match place {
            Place::New(id) => {
                let mut record = records.record(row, summary);
                if has_ids {
                    record["id"] = id.into();
                }
                added.push(record);
                Some(end + added.len() - 1)
            }
            Place::Cells(key, columns) if columns.is_empty() => before.position(key),
            Place::Cells(key, columns) => {
                let mut record = project.at(&list.row(key)).map_or(Json::Null, Cursor::to_json);
                records.fill(&mut record, row, &columns, summary);
                let id = task.plan.text(row, "id");
                if !id.is_empty() && task.plan.column_of("id").is_some_and(|id| columns.contains(&id)) {
                    record["id"] = id.into();
                }
                edits.extend(row_edits(project, &list.row(key), record)?);
                before.position(key)
            }
        };
        origins.extend(index.map(|index| Origin::new(row.line, index)));
    }

    let mut keys = Keys::of(Some(before));
    match kept {
        Some(_) => {
            edits.extend(added.into_iter().map(|row| Edit::Insert { list: list.clone(), index: usize::MAX, row }))
        }
        None => edits.push(Edit::Set(list, added.into_iter().map(|row| keys.given(row)).collect())),
    }
    Ok((edits, origins))
}
