//! The entries as the records that the binding puts into a spawn system.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::defaults::Defaults;
use super::entries::Entry;
use super::windows::ENDS;
use super::{WINDOW, bosses, fields, window};
use crate::editor::Edit;
use crate::exchange::binding::{Records, put, set};
use crate::exchange::import::{Destination, ImportRefusal, Listed, Mode, Origin, Summary, Task, cut};
use crate::exchange::table::Row;
use crate::param::{Cursor, Json, List, Node, json_number, mark};
use crate::project::Project;
use crate::spawn::{Enemy, Spawn};

pub(super) struct Enrolment<'a> {
    pub task: Task<'a>,
    /// Their times are elapsed ones.
    pub entries: &'a [Entry],
    pub defaults: Defaults,
}

impl Enrolment<'_> {
    pub(super) fn entry(&self, line: usize) -> Option<&Entry> {
        self.entries.get(self.entries.binary_search_by_key(&line, |entry| entry.line).ok()?)
    }

    /// The enemy's fields that these columns hold.
    pub(super) fn fields<'c>(&'c self, entry: &'c Entry, columns: &'c [usize]) -> impl Iterator<Item = &'c str> {
        let uses = columns.iter().filter_map(|column| self.task.plan.used(*column));
        uses.flat_map(|name| if name == WINDOW { ENDS.into() } else { vec![entry.field_in(name)] })
    }

    /// Gives a record the entry's value for a field, or else a default, which is assumed.
    fn give(&self, record: &mut Json, entry: &Entry, name: &str) {
        let (plan, Some(field)) = (self.task.plan, Destination::Roster.row().field(name)) else { return };
        let default = self.defaults.value(entry, field).filter(|_| entry.number(name).is_none());
        let value = entry.number(name).or(default).map_or(Json::Null, json_number);
        set(record, field, if name == Enemy::name { entry.name.as_str().into() } else { value });

        let has_windows = window(plan) != [None; 2] || plan.column_of(WINDOW).is_some();
        mark(record, name, default.is_some() && !(has_windows && ENDS.contains(&name) && entry.is_blank(name)));
    }

    /// Keeps the cells of those columns that have no use, for the export.
    fn keep(&self, record: &mut Json, row: &Row, columns: impl Iterator<Item = usize>) {
        let Task { table, plan, .. } = self.task;
        for column in columns.filter(|at| plan.used(*at).is_none() && table.columns[*at].name.is_some()) {
            match (cut(&table.name_of(column)), row.cell(column)) {
                (name, "") => {
                    _ = record.get_mut(Enemy::unmodelled).and_then(|own| own.as_object_mut()?.shift_remove(name))
                }
                (name, cell) => record[Enemy::unmodelled][name] = cell.into(),
            }
        }
    }
}

impl Records for Enrolment<'_> {
    fn record(&self, row: &Row, _: &mut Summary) -> Json {
        let mut record = Json::Null;
        let Some(entry) = self.entry(row.line) else { return record };
        fields().for_each(|field| self.give(&mut record, entry, field.name));
        self.keep(&mut record, row, 0..row.cells.len());
        record
    }

    /// Only a newer version takes a value away with a cell that cannot be read.
    fn fill(&self, record: &mut Json, row: &Row, columns: &[usize], _: &mut Summary) {
        let Some(entry) = self.entry(row.line) else { return };
        let is_taken =
            |field: &&str| *field != Enemy::id && (self.task.update.is_some() || !entry.faulty.contains(field));
        self.fields(entry, columns).filter(is_taken).for_each(|field| self.give(record, entry, field));
        self.keep(record, row, columns.iter().copied());
    }
}

pub(super) fn enrol(spawn: &mut Spawn, entries: &[Entry], task: Task) -> Result<(Vec<Origin>, Summary), ImportRefusal> {
    let (before, mut summary) = (Project::of(Arc::new(spawn.clone())), Summary::default());
    let old = spawn.enemies.clone();
    let kept = if task.plan.mode == Mode::Merge { old.clone() } else { List::blank() };
    let enrolment = Enrolment { task, entries, defaults: Defaults::new(entries, &kept, spawn.duration) };

    let (edits, origins) = put(task, &enrolment, &before, &mut summary)?;
    *spawn = Edit::Batch(edits).applied_to(&before)?.spawn.map(Arc::unwrap_or_clone).ok_or(ImportRefusal::NoRows)?;
    bosses::cast(spawn, &enrolment, &origins, &kept, &mut summary)?;

    summary.count(&spawn.enemies, Some(&old));
    let added = origins.iter().filter(|own| own.index >= kept.len()).map(|own| &spawn.enemies[own.index]);
    summary.assumed = task.assumed_fields(added.map(|enemy| Cursor::new(Destination::Roster.row(), enemy)));
    summary.orphaned = orphaned(spawn, &old);
    Ok((origins, summary))
}

/// The ids that events name, that were among `before` and are no longer in the system, each once.
pub(crate) fn orphaned(spawn: &Spawn, before: &List<Enemy>) -> Listed<String> {
    let mut gone: BTreeSet<&String> = before.iter().map(|enemy| &enemy.id).collect();
    for enemy in spawn.enemies.iter() {
        gone.remove(&enemy.id);
    }
    spawn.events.iter().map(|event| &event.enemy).filter(|id| gone.remove(id)).cloned().collect()
}
