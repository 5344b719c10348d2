//! Carrying some cells of a sheet that has been read in full into the rows that the project has.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::grants::{carry_amount, carry_range, carry_rider, grant, put};
use crate::affix::{Affixes, Makeup};
use crate::editor::{Edit, unused_id};
use crate::exchange::import::{ImportRefusal, Origin, Take, Task, carry, row_edits};
use crate::exchange::sheets::layout::Layout;
use crate::exchange::sheets::read::{Sheet, has_stand_in_grade, stand_in_grade};
use crate::exchange::sheets::roles::{GrantColumn, Role, Source, roles};
use crate::exchange::sheets::write::{prestige_key, totals};
use crate::exchange::sheets::{NOTES_FIELD, SheetKind};
use crate::param::{Cursor, Json, Key, Path, path};
use crate::project::Project;

/// Whether the sheet has only ids that the project has, and says nothing of stats. It then needs no other column.
pub(super) fn only_changes(sheet: &Sheet, project: &Project) -> bool {
    let is_known = |row| {
        project
            .at(&sheet.kind.path())
            .is_some_and(|list| list.position_of_id(sheet.cell(row, Role::Field("id"))).is_some())
    };
    let is_of_stat = |role: &Role| matches!(role, Role::Grant(_, GrantColumn::Trait(_) | GrantColumn::Overlap));
    sheet.rows.iter().all(is_known) && (sheet.has(Role::STAT) || !sheet.columns.keys().any(is_of_stat))
}

/// `fresh` is the project with the sheet in the place of its list, and `origins` say where the rows are in that.
pub(super) fn merge(
    task: Task,
    kind: SheetKind,
    fresh: &Project,
    origins: &[Origin],
) -> Result<(Edit, Vec<Origin>), ImportRefusal> {
    let (Some(list), Some(readings)) = (task.project.at(&kind.path()), fresh.at(&kind.path())) else {
        return Err(ImportRefusal::NoRows);
    };
    let mut by_record = BTreeMap::<usize, Vec<Origin>>::new();
    let is_taken = |origin: &&Origin| task.update.is_none_or(|update| update.rows.contains_key(&origin.line));
    origins.iter().filter(is_taken).for_each(|origin| by_record.entry(origin.index).or_default().push(*origin));

    let mut merger = Merger { task, kind, fresh, roles: roles(kind, &task.plan.columns), stats: BTreeMap::new() };
    let mut ids: BTreeSet<String> = list.rows().filter_map(|(_, row)| row.id()).map(String::from).collect();
    let (mut edits, mut placed, mut count) = (Vec::new(), Vec::new(), list.rows().count());
    for (record, rows) in by_record {
        let Some((_, reading)) = readings.row_at(record) else { continue };
        let linked = |origin: &Origin| match task.update?.rows.get(&origin.line)? {
            Take::Cells(key, _) => list.position(*key),
            Take::New => None,
        };
        let by_id = || list.position_of_id(reading.id()?).filter(|_| task.update.is_none());
        let index = rows.iter().find_map(linked).or_else(by_id);

        if let Some((key, before)) = index.and_then(|index| list.row_at(index)) {
            let stored = merger.changed(key, before, reading, &rows);
            edits.extend(row_edits(task.project, &kind.path().row(key), stored)?);
        } else {
            let id = unused_id(reading.id().unwrap_or_default(), |id| ids.contains(id));
            ids.insert(id.clone());
            edits.push(Edit::Insert { list: kind.path(), index: usize::MAX, row: merger.added(reading, &id, &rows) });
            count += 1;
        }
        placed.extend(rows.iter().map(|origin| Origin { index: index.unwrap_or(count - 1), ..*origin }));
    }
    edits.extend(merger.rest()?);
    if kind == SheetKind::Pool && task.project.affixes.as_deref().is_some_and(has_stand_in_grade) {
        let pool = Edit::Batch(edits.clone()).applied_to(task.project)?.at(&kind.path()).map(Cursor::to_json);
        let grade = stand_in_grade(pool.as_ref().and_then(Json::as_array).map_or(&[], Vec::as_slice));
        edits.push(Edit::Set(path!(Affixes.grades), json!([grade])));
    }
    Ok((Edit::Batch(edits), placed))
}

struct Merger<'a> {
    task: Task<'a>,
    kind: SheetKind,
    fresh: &'a Project,
    roles: Vec<Option<Role>>,
    /// The stored form of the stats that the rows name, by id.
    stats: BTreeMap<String, Json>,
}

fn stat<'a>(project: &'a Project, id: &str) -> Option<(Key, Cursor<'a>)> {
    let stats = project.at(&path!(Affixes.stats))?;
    stats.row_at(stats.position_of_id(id)?)
}

/// A stat's own column says nothing of the row's other stats, and one of modes names the stat.
fn parts(role: Role) -> Vec<Role> {
    match role {
        Role::Amount(..) => vec![role],
        Role::Mode => vec![Role::STAT],
        _ => role.parts(),
    }
}

impl Merger<'_> {
    /// Those of a row's roles that are carried: what the link says, or else the filled cells.
    fn carried(&self, origin: Origin) -> Vec<Role> {
        let row = self.task.table.row(origin.line);
        let is_carried = |column: &usize| match self.task.update.and_then(|update| update.rows.get(&origin.line)) {
            Some(Take::Cells(_, columns)) => columns.contains(column),
            _ => self.roles[*column] != Some(Role::Field("id")) && row.is_none_or(|row| !row.cells[*column].is_empty()),
        };
        (0..self.roles.len()).filter(is_carried).filter_map(|column| self.roles[column]).flat_map(parts).collect()
    }

    fn added(&mut self, reading: Cursor, id: &str, rows: &[Origin]) -> Json {
        let mut record = reading.to_json();
        record["id"] = id.into();
        if let (None, Some(fields)) = (self.task.update, record.as_object_mut()) {
            fields.shift_remove(NOTES_FIELD);
        }
        let roles: Vec<_> = rows.iter().flat_map(|origin| self.carried(*origin)).collect();
        self.carry_stats(&record, &record, &roles);
        record
    }

    fn changed(&mut self, key: Key, before: Cursor, reading: Cursor, rows: &[Origin]) -> Json {
        let (mut record, read) = (before.to_json(), reading.to_json());
        for &origin in rows {
            let roles = self.carried(origin);
            for &role in &roles {
                match role {
                    Role::Field(field) | Role::Classes(field, _) => carry(reading, &mut record, field),
                    Role::Fixed(None) => carry(reading, &mut record, "fixed"),
                    Role::Fixed(Some(class)) => put(&mut record["fixed"], class, &read["fixed"][class]),
                    Role::Total(source, name) => self.carry_total(key, &read, &mut record, source, name),
                    Role::Grant(0, GrantColumn::Stat) => carry(reading, &mut record, "stat"),
                    Role::Grant(place, GrantColumn::Stat) => carry_rider(&read, &mut record, place),
                    Role::Grant(place, GrantColumn::Range(tier, end)) => {
                        carry_range(&read, &mut record, place, tier.or(origin.tier), end);
                    }
                    Role::Amount(stat, end) => carry_amount(&read, &mut record, stat, origin.tier, end),
                    Role::Tier
                    | Role::Phrase
                    | Role::Mode
                    | Role::IdAndTier
                    | Role::Grant(_, GrantColumn::Trait(_) | GrantColumn::Overlap) => {}
                }
            }
            self.carry_stats(&read, &record, &roles);
        }
        // The newer version is the one that an export writes as it came.
        if self.task.update.is_some() {
            put(&mut record, NOTES_FIELD, &read[NOTES_FIELD]);
        }
        record
    }

    /// A loadout whose totals change becomes typed totals.
    fn carry_total(&self, key: Key, read: &Json, record: &mut Json, source: Source, name: &str) {
        let (Some(affixes), Some(fresh)) = (self.task.project.affixes.as_deref(), self.fresh.affixes.as_deref()) else {
            return;
        };
        if read["makeup"] == Makeup::Loadout.name() {
            return;
        }
        if record["makeup"] == Makeup::Loadout.name() {
            [record["prestige_totals"], record["affix_totals"]] = totals(affixes, key);
            record["makeup"] = Makeup::Totals.name().into();
        }
        let linked = fresh.stats.iter().find(|stat| source == Source::Prestige && prestige_key(stat) == name);
        let stat = linked.map_or(name, |stat| &stat.id);
        put(&mut record[source.field()], stat, &read[source.field()][stat]);
    }

    /// Brings along the record's stats that the project lacks, and what the cells say of any.
    fn carry_stats(&mut self, read: &Json, record: &Json, roles: &[Role]) {
        let named = |record: &Json, place| Some(grant(record, place)?["stat"].as_str()?.to_owned());
        for &role in roles {
            if let Role::Amount(id, _) = role
                && let Some((_, own)) = stat(self.task.project, id).or(stat(self.fresh, id))
            {
                self.stats.entry(id.into()).or_insert_with(|| own.to_json());
            }
            let Role::Grant(place, part) = role else { continue };
            let Some((id, read_id)) = named(record, place).zip(named(read, place)) else { continue };
            let Some((_, said)) = stat(self.fresh, &read_id) else { continue };
            let Some(own) = stat(self.task.project, &id).map(|(_, own)| own).or((id == read_id).then_some(said)) else {
                continue;
            };
            let stored = self.stats.entry(id).or_insert_with(|| own.to_json());
            match part {
                GrantColumn::Trait(field) => carry(said, stored, field),
                GrantColumn::Overlap => carry(said, stored, "prestige_key"),
                GrantColumn::Stat | GrantColumn::Range(..) => {}
            }
        }
    }

    /// Whether the list has rows of another file too.
    fn is_shared(&self) -> bool {
        let Task { project, plan, update, .. } = self.task;
        project.sources.iter().filter(|source| source.destination == plan.destination).count() > 1
            || update.is_some_and(|own| {
                own.rows.len() == self.task.table.rows.len() && own.rows.values().all(|take| matches!(take, Take::New))
            })
    }

    /// The edits outside the list.
    fn rest(self) -> Result<Vec<Edit>, ImportRefusal> {
        let is_shared = self.is_shared();
        let (project, stats, mut edits) = (self.task.project, path!(Affixes.stats), Vec::new());
        for (id, row) in self.stats {
            match stat(project, &id) {
                Some((key, _)) => edits.extend(row_edits(project, &stats.row(key), row)?),
                None => edits.push(Edit::Insert { list: stats.clone(), index: usize::MAX, row }),
            }
        }

        let stored = |project: &Project, path: &Path| project.at(path).map_or(Json::Null, Cursor::to_json);
        let left_out = path!(Affixes.left_out);
        let mut omissions = stored(self.fresh, &left_out);
        if self.task.update.is_some() {
            let [old, new] = [project, self.fresh].map(|own| Layout::kept(own.affixes.as_deref()?, self.kind));
            let joined = old.zip(new.as_ref()).filter(|_| is_shared).map(|(old, new)| old.joined(new, self.kind));
            edits.push(Edit::Set(path!(Affixes.files).field(self.kind.name()), json!(joined.or(new))));
        }
        if let (Some(all), Json::Array(before)) = (omissions.as_array_mut(), stored(project, &left_out))
            && (is_shared || self.task.update.is_none())
        {
            all.retain(|omission| !before.contains(omission));
            all.splice(..0, before);
        }
        edits.push(Edit::Set(left_out, omissions));
        Ok(edits)
    }
}
