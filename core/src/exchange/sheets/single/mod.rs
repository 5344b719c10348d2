//! One sheet whose columns the designer has mapped, on its way in and back.

mod grants;
mod merge;
mod uses;
mod write;

pub(crate) use uses::{identity, label, reads_numbers, usual_uses};
pub(crate) use write::{Rows, without_tier};

use std::collections::BTreeSet;

use super::read::{Sheet, read_chosen};
use super::roles::{has_fractions, measured, roles};
use super::{NOTES_FIELD, SheetKind, SheetProblem};
use crate::affix::{Affixes, Axis, Build, Makeup};
use crate::editor::Edit;
use crate::exchange::import::{
    Cause, CellProblem, Destination, Effect, ImportRefusal, Listed, Measure, Mode, Origin, Plan, Summary, Taken, Task,
};
use crate::exchange::table::Table;
use crate::param::{Cursor, Json, path};
use crate::problem::Code;
use crate::project::Project;

/// A pool starts a new project, unless the project has no affixes or had them from sheets.
pub(crate) fn guess(plan: &mut Plan, table: &Table, kind: SheetKind, project: &Project) {
    let (roles, has_fractions) = super::guess::roles(table, kind, project.affixes.as_deref());
    plan.columns = roles.iter().map(|role| role.map(|role| role.name(kind))).collect();
    plan.measures.extend(measured(&roles).filter(|_| has_fractions).map(|at| (table.name_of(at), Measure::Fraction)));
    let is_another_game = kind == SheetKind::Pool && project.affixes.as_ref().is_some_and(|own| own.files.is_empty());
    plan.mode = if is_another_game || *project == Project::empty() { Mode::NewProject } else { Mode::Replace };
}

fn sheet<'a>(name: &'a str, kind: SheetKind, table: &'a Table, plan: &Plan) -> Sheet<'a> {
    Sheet::new(name, kind, table, &roles(kind, &plan.columns), has_fractions(kind, table, plan))
}

pub(crate) fn take(task: Task, kind: SheetKind) -> Result<Taken, ImportRefusal> {
    let base = task.base();
    let present = base.affixes.as_deref();
    let has_rows = base.at(&kind.path()).is_some_and(|list| list.row_at(0).is_some());
    let is_merge = task.plan.mode == Mode::Merge && (has_rows || task.update.is_some());

    let mut sheet = sheet(task.name, kind, task.table, task.plan);
    let measure = if sheet.layout.has_fractions { Measure::Fraction } else { Measure::Percent };
    let measures = Vec::from_iter(measured(&roles(kind, &task.plan.columns)).map(|at| (at, measure)));
    sheet.is_partial = is_merge && merge::only_changes(&sheet, &base);
    let (imported, mut origins) = read_chosen([(kind, sheet)].into(), present)
        .map_err(|faults| ImportRefusal::Faults(located(faults, task.table)))?;
    let origins: Vec<Origin> = origins.remove(&kind).unwrap_or_default();
    let summary = Summary { faults: located(imported.warnings, task.table), measures, ..Summary::default() };

    let replace = Edit::Set(path!(Affixes), imported.affixes);
    let mut taken = if is_merge {
        let (edit, origins) = merge::merge(task, kind, &replace.applied_to(&base)?, &origins)?;
        task.taken(edit, origins, summary)?
    } else {
        task.taken(replace, origins, summary)?
    };

    describe(&mut taken.summary, task.plan.destination, &base, &taken.result);
    taken.summary.assumed =
        task.assumed_fields(taken.result.at(&kind.path()).into_iter().flat_map(Cursor::rows).map(|own| own.1));
    if let Some(after) = taken.result.affixes.as_deref().filter(|_| kind == SheetKind::Pool)
        && after.stats.iter().all(|own| own.axis == Axis::None)
    {
        taken.summary.note(Effect::AxesLacking, after.stats.iter().map(|own| own.title().to_owned()));
    }
    Ok(taken)
}

/// A sheet's list, and why it cannot come in.
pub(crate) type Fault = (Destination, ImportRefusal);

/// The edit that puts several sheets in the places of their lists.
pub(crate) fn together<'a>(
    tables: impl Iterator<Item = (&'a Table, &'a Plan)>,
    project: &Project,
) -> Result<Edit, Vec<Fault>> {
    let kind_of = |plan: &Plan| SheetKind::ALL.iter().copied().find(|kind| kind.destination() == plan.destination);
    let tables: Vec<_> = tables.filter_map(|(table, plan)| Some((kind_of(plan)?, table, plan))).collect();
    let sheets = tables.iter().map(|&(kind, table, plan)| (kind, sheet(kind.name(), kind, table, plan)));
    let refusals = |faults: Vec<SheetProblem>| {
        let own = tables.iter().map(|(kind, table, _)| {
            (kind, located(faults.iter().filter(|own| own.sheet == kind.name()).cloned().collect(), table))
        });
        own.filter(|(_, faults)| !faults.is_empty())
            .map(|(kind, faults)| (kind.destination(), ImportRefusal::Faults(faults)))
            .collect::<Vec<_>>()
    };
    let (imported, _) = read_chosen(sheets.collect(), project.affixes.as_deref()).map_err(refusals)?;
    Ok(Edit::Set(path!(Affixes), imported.affixes))
}

/// Counts a list's rows, and says what else has gone. A row's notes on how its sheet spelled it are no change.
pub(crate) fn describe(summary: &mut Summary, list: Destination, before: &Project, after: &Project) {
    summary.count_rows(before.at(&list.list()), after.at(&list.list()), |row| {
        let mut json = row.to_json();
        json[NOTES_FIELD] = Json::Null;
        json
    });
    if let Some((before, after)) = before.affixes.as_deref().zip(after.affixes.as_deref()) {
        note_effects(summary, before, after);
    }
}

fn located(faults: Vec<SheetProblem>, table: &Table) -> Listed<CellProblem> {
    let fault = |SheetProblem { line, index, problem, .. }| {
        let text = table.row(line).zip(index).map_or("", |(row, column)| row.cell(column)).to_owned();
        CellProblem { line, column: index, text, cause: Cause::Problem(problem) }
    };
    faults.into_iter().map(fault).collect()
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
