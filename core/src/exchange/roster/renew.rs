//! Taking some cells and rows of a newer version of a roster.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::enrol;
use super::entries::{Entry, says_boss};
use super::windows::ENDS;
use crate::editor::{Edit, unused_id};
use crate::exchange::import::{
    Destination, ImportRefusal, Mode, Origin, Plan, Summary, Take, Task, Update, carry, row_edits,
};
use crate::param::{Cursor, Json, Key, List, Node, Path, path};
use crate::project::Project;
use crate::spawn::{Enemy, Spawn};

pub(super) fn renew(
    spawn: &mut Spawn,
    entries: &[Entry],
    task: Task,
    update: &Update,
) -> Result<(Vec<Origin>, Summary), ImportRefusal> {
    let mut fresh = Spawn { enemies: List::blank(), events: List::blank(), ..spawn.clone() };
    enrol::enrol(&mut fresh, entries, Task { plan: &Plan { mode: Mode::Replace, ..task.plan.clone() }, ..task })?;
    let fresh = Project::of(Arc::new(fresh));
    let own = Project::of(Arc::new(spawn.clone()));
    let mut ids: BTreeSet<String> = spawn.enemies.iter().map(|enemy| enemy.id.clone()).collect();

    let (mut edits, mut origins, mut count) = (Vec::new(), Vec::new(), spawn.enemies.len());
    let readings = fresh.at(&path!(Spawn.enemies)).into_iter().flat_map(Cursor::rows).map(|(_, enemy)| enemy);
    for ((entry, row), reading) in entries.iter().zip(&task.table.rows).zip(readings) {
        let event = first_event(&fresh, reading.id()).map(|(_, event)| event);
        match update.rows.get(&entry.line) {
            None => {}
            Some(Take::New) => {
                let mut enemy = reading.to_json();
                let id = unused_id(reading.id().unwrap_or_default(), |id| ids.contains(id));
                enemy["id"] = id.as_str().into();
                edits.push(Edit::Insert { list: path!(Spawn.enemies), index: usize::MAX, row: enemy });
                edits.extend(event.map(|event| add_event(event, &id)));
                ids.insert(id);
                origins.push(Origin::new(entry.line, count));
                count += 1;
            }
            Some(Take::Cells(key, columns)) => {
                let path = path!(Spawn.enemies[*key]);
                let (Some(index), Some(before)) = (spawn.enemies.position(*key), own.at(&path)) else { continue };
                let fields: Vec<_> = columns
                    .iter()
                    .filter_map(|column| task.plan.used(*column))
                    .flat_map(|name| if name == super::WINDOW { ENDS.into() } else { vec![entry.field_in(name)] })
                    .collect();
                let mut enemy = before.to_json();
                fields.iter().for_each(|field| carry(reading, &mut enemy, field));

                let is_newly_called = columns.iter().any(|column| says_boss(&row.cells[*column]));
                if is_newly_called || ENDS.iter().any(|end| fields.contains(end)) {
                    edits.extend(recast(&own, before, &mut enemy, reading, event)?);
                }
                edits.extend(row_edits(&own, &path, enemy)?);
                origins.push(Origin::new(entry.line, index));
            }
        }
    }
    if let Some(renewed) = Edit::Batch(edits).applied_to(&own)?.spawn {
        *spawn = Arc::unwrap_or_clone(renewed);
    }
    Ok((origins, Summary::default()))
}

/// Follows a row that has become a boss, is one at another time, or is one no longer. `event` is that of `reading`.
fn recast(
    own: &Project,
    before: Cursor,
    enemy: &mut Json,
    reading: Cursor,
    event: Option<Cursor>,
) -> Result<Vec<Edit>, ImportRefusal> {
    let is_drawn = |enemy: Cursor| enemy.field(Enemy::weight).and_then(|weight| weight.number()) != Some(0.0);
    let edits = match (first_event(own, before.id()), event) {
        (Some((path, old)), Some(event)) => {
            let mut stored = old.to_json();
            carry(event, &mut stored, "at");
            row_edits(own, &path, stored)?
        }
        (None, Some(event)) => vec![add_event(event, before.id().unwrap_or_default())],
        (Some((path, _)), None) if !is_drawn(before) && is_drawn(reading) => vec![Edit::Remove(path)],
        (_, None) => return Ok(Vec::new()),
    };
    carry(reading, enemy, "weight");
    Ok(edits)
}

/// The edits that remove an enemy whose row is gone. A boss takes its event along, unless that is a linked wave.
pub(crate) fn without(project: &Project, key: Key) -> Vec<Edit> {
    let enemy = project.spawn.as_ref().and_then(|spawn| spawn.enemies.by_key(key));
    let boss = enemy.filter(|enemy| enemy.weight == 0.0 && project.source(Destination::Waves).is_none());
    let event = boss.and_then(|boss| first_event(project, Some(&boss.id))).map(|(path, _)| path);
    event.into_iter().chain([path!(Spawn.enemies[key])]).map(Edit::Remove).collect()
}

fn first_event<'a>(project: &'a Project, id: Option<&str>) -> Option<(Path, Cursor<'a>)> {
    let (key, _) = project.spawn.as_ref()?.events.keyed().find(|(_, event)| Some(&*event.enemy) == id)?;
    let path = path!(Spawn.events[key]);
    project.at(&path).map(|event| (path, event))
}

fn add_event(event: Cursor, id: &str) -> Edit {
    let mut row = event.to_json();
    row["enemy"] = id.into();
    Edit::Insert { list: path!(Spawn.events), index: usize::MAX, row }
}
