//! Rows that take the place of a list's, or change some of them.

use std::collections::BTreeSet;

use serde_json::json;

use super::read::Reading;
use super::rules::Rules;
use crate::editor::Edit;
use crate::exchange::import::{
    Effect, ImportRefusal, Keys, Mode, Names, Origin, Summary, Take, Taken, Task, row_edits,
};
use crate::param::{Cursor, Json};
use crate::project::{Project, System};

pub(crate) fn take(task: Task) -> Result<Taken, ImportRefusal> {
    let (base, list, mut summary) = (task.base(), task.plan.destination.list(), Summary::default());
    let lacking = System::of(&list).filter(|system| !system.is_in(&base));
    let mut edits = Vec::from_iter(lacking.map(|system| Edit::Set(system.path(), json!({}))));
    let started = Edit::Batch(edits.clone()).applied_to(&base)?;
    let before = started.at(&list).ok_or(ImportRefusal::NoClass)?;

    let reading = Reading::new(task.table, task.plan, &started);
    let is_merge = task.update.is_some() || task.plan.mode == Mode::Merge && before.row_at(0).is_some();
    let origins = match is_merge {
        true => merge(task, &reading, &started, before, &mut edits, &mut summary)?,
        false => {
            let (mut keys, mut ids, rows) = (Keys::of(Some(before)), Names::default(), task.table.rows.iter());
            let records = rows.clone().map(|row| keys.given(reading.record(row, &mut ids, &mut summary)));
            edits.push(Edit::Set(list.clone(), records.collect()));
            rows.enumerate().map(|(index, row)| Origin::new(row.line, index)).collect()
        }
    };

    let filled = Edit::Batch(edits.clone()).applied_to(&base)?;
    let after = filled.at(&list).ok_or(ImportRefusal::NoClass)?;
    let records = || origins.iter().filter_map(|origin| after.row_at(origin.index)).map(|(_, record)| record);
    summary.count_rows(Some(before), Some(after), Cursor::to_json);
    summary.assumed = task.assumed_fields(records());
    edits.extend((Rules::of(task.plan.destination).follow)(&base, &filled, !is_merge, &mut summary));
    let maps = records().filter_map(|record| record.field(reading.map?)?.map());
    let unmodelled: BTreeSet<_> = maps.flat_map(|map| map.iter()).map(|(name, _)| name).collect();
    summary.note(Effect::FieldsUnmodelled, unmodelled.into_iter().map(String::from));
    task.taken(Edit::Batch(edits), origins, summary)
}

fn merge(
    task: Task,
    reading: &Reading,
    project: &Project,
    before: Cursor,
    edits: &mut Vec<Edit>,
    summary: &mut Summary,
) -> Result<Vec<Origin>, ImportRefusal> {
    let (list, takes) = (task.plan.destination.list(), task.takes(before));
    let mut ids = Names::besides(before.ids().map(|(_, id)| id.into()));
    let (mut origins, mut end) = (Vec::new(), before.rows().count()..);
    for row in &task.table.rows {
        let index = match takes.get(&row.line) {
            None => None,
            Some(Take::New) => {
                edits.push(Edit::Insert {
                    list: list.clone(),
                    index: usize::MAX,
                    row: reading.record(row, &mut ids, summary),
                });
                end.next()
            }
            Some(Take::Cells(key, columns)) => {
                let mut record = project.at(&list.row(*key)).map_or(Json::Null, Cursor::to_json);
                reading.fill(&mut record, row, columns, summary);
                let id = task.plan.text(row, "id");
                if !id.is_empty() && task.plan.column_of("id").is_some_and(|id| columns.contains(&id)) {
                    record["id"] = id.into();
                }
                edits.extend(row_edits(project, &list.row(*key), record)?);
                before.position(*key)
            }
        };
        origins.extend(index.map(|index| Origin::new(row.line, index)));
    }
    Ok(origins)
}
