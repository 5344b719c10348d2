//! One sheet whose columns the designer has mapped, on its way in and back.

mod grants;
mod merge;
mod uses;
mod write;

pub(crate) use uses::{identity, label, reads_numbers, usual_uses};
pub(crate) use write::{Rows, without_tier};

use std::collections::BTreeSet;

use super::read::{Sheet, read_chosen};
use super::roles::{Role, is_among, plain};
use super::{NOTES_FIELD, SheetKind, SheetProblem};
use crate::affix::{Affixes, Axis, Build, Makeup};
use crate::editor::Edit;
use crate::exchange::import::{
    Cause, CellProblem, Effect, ImportRefusal, Listed, Mode, Origin, Plan, Summary, Taken, Task,
};
use crate::exchange::table::Table;
use crate::param::{Cursor, Json, path};
use crate::problem::Code;
use crate::project::Project;

/// A pool starts a new project, unless the project has no affixes or had them from sheets.
pub(crate) fn guess(plan: &mut Plan, table: &Table, kind: SheetKind, project: &Project) {
    plan.columns = vec![None; table.columns.len()];
    for (role, column) in Sheet::new("", kind, table, None).columns {
        plan.columns[column] = Some(role.name(kind));
    }
    let is_another_game = kind == SheetKind::Pool && project.affixes.as_ref().is_some_and(|own| own.files.is_empty());
    plan.mode = if is_another_game || *project == Project::empty() { Mode::NewProject } else { Mode::Replace };
}

fn roles(plan: &Plan, kind: SheetKind) -> Vec<Option<Role>> {
    plan.columns.iter().map(|name| Role::named(kind, name.as_deref()?)).collect()
}

pub(crate) fn take(task: Task, kind: SheetKind) -> Result<Taken, ImportRefusal> {
    let base = task.base();
    let present = base.affixes.as_deref();
    let has_rows = base.at(&kind.path()).is_some_and(|list| list.row_at(0).is_some());
    let is_merge = task.plan.mode == Mode::Merge && (has_rows || task.update.is_some());

    let mut sheet = Sheet::new(task.name, kind, task.table, Some(&roles(task.plan, kind)));
    sheet.is_partial = is_merge && merge::only_changes(&sheet, &base);
    let (imported, mut origins) = read_chosen([(kind, sheet)].into(), present)
        .map_err(|faults| ImportRefusal::Faults(located(faults, task.table)))?;
    let origins: Vec<Origin> = origins.remove(&kind).unwrap_or_default();
    let summary = Summary { faults: located(imported.warnings, task.table), ..Summary::default() };

    let replace = Edit::Set(path!(Affixes), imported.affixes);
    let mut taken = if is_merge {
        let (edit, origins) = merge::merge(task, kind, &replace.applied_to(&base)?, &origins)?;
        task.taken(edit, origins, summary)?
    } else {
        task.taken(replace, origins, summary)?
    };

    let [before, after] = [&base, &taken.result].map(|project| project.at(&kind.path()));
    count(&mut taken.summary, before, after);
    let rows = || after.into_iter().flat_map(Cursor::rows);
    let is_assumed = |name: &&str| rows().any(|(_, row)| row.field(name).is_some_and(|field| field.assumed));
    let fields = task.plan.destination.row().fields().iter().map(|field| field.name);
    taken.summary.assumed = fields.filter(is_assumed).map(|field| task.field(field)).collect();
    if let Some((before, after)) = present.zip(taken.result.affixes.as_deref()) {
        note_effects(&mut taken.summary, before, after);
    }
    if let Some(after) = taken.result.affixes.as_deref().filter(|_| kind == SheetKind::Pool) {
        note_gaps(&mut taken.summary, task, after);
    }
    Ok(taken)
}

/// What a pool leaves unsaid of its stats.
fn note_gaps(summary: &mut Summary, Task { table, plan, .. }: Task, after: &Affixes) {
    const FLAT: &str = "flat flat_add add_flat absolute 고정 고정값 고정치 고정_수치 절대값 절댓값 깡";
    let roles = roles(plan, SheetKind::Pool);
    let Some(stat) = roles.iter().position(|role| *role == Some(Role::STAT)) else { return };
    let says_flat = |(cell, role): (&String, &Option<Role>)| role.is_none() && is_among(&plain(cell), FLAT);
    let flat = table.rows.iter().filter(|row| row.cells.iter().zip(&roles).any(says_flat));
    let flat: BTreeSet<_> = flat.map(|row| &row.cells[stat]).collect();
    let baseless = after.stats.iter().filter(|own| own.flat_base.is_none() && flat.contains(&own.id));
    summary.note(Effect::FlatWithoutBase, baseless.map(|own| own.title().to_owned()));

    if after.stats.iter().all(|own| own.axis == Axis::None) {
        summary.note(Effect::AxesLacking, after.stats.iter().map(|own| own.title().to_owned()));
    }
}

fn located(faults: Vec<SheetProblem>, table: &Table) -> Listed<CellProblem> {
    let fault = |SheetProblem { line, index, problem, .. }| {
        let text = table.row(line).zip(index).map_or("", |(row, column)| row.cell(column)).to_owned();
        CellProblem { line, column: index, text, cause: Cause::Problem(problem) }
    };
    faults.into_iter().map(fault).collect()
}

/// A row's notes on how its sheet spelled it are no change.
fn count(summary: &mut Summary, before: Option<Cursor>, after: Option<Cursor>) {
    let bare = |row: Cursor| {
        let mut json = row.to_json();
        json[NOTES_FIELD] = Json::Null;
        json
    };
    let rows = |list: Option<Cursor<'_>>| list.map_or(0, |list| list.rows().count());
    for (key, row) in after.into_iter().flat_map(Cursor::rows) {
        match before.and_then(|before| before.row_at(before.position(key)?)) {
            Some((_, old)) => summary.changed += usize::from(bare(old) != bare(row)),
            None => summary.added += 1,
        }
    }
    summary.removed = (rows(before) + summary.added).saturating_sub(rows(after));
}

fn note_effects(summary: &mut Summary, before: &Affixes, after: &Affixes) {
    let stats: BTreeSet<_> = after.stats.iter().map(|stat| &stat.id).collect();
    let gone = before.stats.iter().filter(|stat| !stats.contains(&stat.id));
    summary.note(Effect::StatsDropped, gone.map(|stat| stat.title().to_owned()));

    let title = |build: &Build| if build.name.is_empty() { &build.id } else { &build.name }.clone();
    let broken = |affixes: &Affixes| -> BTreeSet<_> {
        let codes = [Code::UnknownAffix, Code::UnknownGrade, Code::UnknownPrestige];
        let problems = affixes.review().problems.into_iter().filter(|problem| codes.contains(&problem.code));
        problems.filter_map(|problem| problem.path.row_in(&SheetKind::Builds.path())).collect()
    };
    let (was_broken, is_broken) = (broken(before), broken(after));
    let newly = is_broken.difference(&was_broken).filter_map(|key| after.builds.by_key(*key));
    summary.note(Effect::BuildsBroken, newly.map(title));

    let was_loadout = |key| before.builds.by_key(key).is_some_and(|old| old.makeup == Makeup::Loadout);
    let flattened = after.builds.keyed().filter(|(key, build)| build.makeup == Makeup::Totals && was_loadout(*key));
    summary.note(Effect::LoadoutsFlattened, flattened.map(|(_, build)| title(build)));

    let is_left = |grade: &&String| after.switches.sets.iter().any(|set| set.grade == **grade);
    let grades: BTreeSet<_> = before.switches.sets.iter().map(|set| &set.grade).filter(|own| !is_left(own)).collect();
    summary.note(Effect::SetsDropped, grades.into_iter().cloned());
}
