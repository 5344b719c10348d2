use std::path::{Path, PathBuf};

use ballast_core::editor::Edit;
use ballast_core::exchange::deck::DeckKind;
use ballast_core::exchange::export::is_export;
use ballast_core::exchange::folder::{DataFile, DataKind, Earlier, FileKind, Joined, join, source_text};
use ballast_core::exchange::import::{Cause, CellProblem, Effect, ImportRefusal, Listed};
use ballast_core::exchange::intake::{
    Intake, Occasion, Outcome, Part, decoded, families, fitted, is_data_file, is_table_beside_data, whole,
};
use ballast_core::exchange::link::{Difference, Linked, Settlement};
use ballast_core::exchange::table::Table;
use ballast_core::problem::Code;
use ballast_core::project::{Project, System};
use serde_json::json;

use crate::dropped::gathered;
use crate::input::{lines_of, links_of, name_of, problems_of, read, refused, tell, with_imported};
use crate::output::Writing;
use crate::problems::Places;
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Workbooks, tables, nested files, folders or zips
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to write the project
    #[arg(long, value_name = "PROJECT")]
    out: PathBuf,
    /// The project that the files are newer versions for, or additions to
    #[arg(long, value_name = "PROJECT")]
    into: Option<PathBuf>,
    #[command(flatten)]
    writing: Writing,
}

pub(crate) fn run(Arguments { files: paths, out, into, writing }: &Arguments) -> Result<Output, CallRefusal> {
    let (project, mut linked) = match into {
        Some(path) => read(path).and_then(|(file, project)| Ok((project, links_of(&file)?)))?,
        None => (Project::empty(), Vec::new()),
    };
    let mut files: Vec<_> = gathered(paths)?.into_iter().map(decoded).collect();
    let project = take_own_files(&mut files, project, &mut linked, &paths[0], writing)?;

    let mut occasion = Occasion { name: name_of(&paths[0]), linked, ..Occasion::default() };
    let mut intake = Intake::new(files);
    let mut survey = intake.survey(&project, &occasion);
    for (file, refusal) in &survey.refused {
        let name = &intake.files()[*file].name;
        match paths.iter().find(|path| path.is_file() && name_of(path) == *name) {
            Some(path) => return Err(refused(path, refusal)),
            None => tell("note", Path::new(name), format!("passed over: {refusal}")),
        }
    }
    if survey.parts.iter().all(|part| !part.is_used) && project == Project::empty() {
        return Err(refused(
            &paths[0],
            "no table is plainly one of a game's lists; name one file, or use the dashboard",
        ));
    }
    if project != Project::empty() {
        survey.parts.iter_mut().for_each(Part::stay_in_project);
    }

    let Outcome { result, reports, links, .. } = intake.bring_in(&survey.parts, &project, &occasion);
    let (mut tables, mut lines) = (Vec::new(), Vec::new());
    for (part, report) in survey.parts.iter().zip(reports) {
        let file = intake.files()[part.file].name.clone();
        let table = intake.table(part.file, &part.options).map_err(|refusal| refused(Path::new(&file), refusal))?;
        let place = table.sheet.as_ref().map_or(file.clone(), |sheet| format!("{file}, {sheet}"));
        let report = report.transpose().map_err(|refusal| match &refusal {
            ImportRefusal::Faults(all) => faults(all, &table, &place).join("\nballast: "),
            _ => format!("{place}: {refusal}"),
        })?;
        if let Some(report) = report {
            if let Some(column) = report.summary.undecided.first() {
                return Err(format!(
                    "{place}: the numbers of {} can be read in two ways; import it in the dashboard, which asks",
                    table.name_of(*column)
                ));
            }
            faults(&report.summary.faults, &table, &place).iter().for_each(|line| eprintln!("warning: {line}"));
            for (_, stages) in report.summary.effects.iter().filter(|(own, _)| *own == Effect::StagesLeftOut) {
                eprintln!(
                    "note: {place}: only the first of {} stages comes in; the dashboard lets you choose",
                    stages.total + 1
                );
            }
            let conflicts = report.comparison.iter().flat_map(|own| &own.conflicts.first);
            conflicts.for_each(|conflict| tell_conflict(&place, conflict));
        }
        let list = part.is_used.then(|| result.root().place(&part.plan.destination.list()).to_string());
        lines.push(format!("{place}: {} (rows: {})", list.as_deref().unwrap_or("not used"), table.rows.len()));
        tables.push(json!({"file": file, "sheet": table.sheet, "list": list, "rows": table.rows.len()}));
    }

    let result = fitted(result);
    let made = links
        .iter()
        .map(|(part, link)| Linked { link: link.to_json(), file: intake.files()[survey.parts[*part].file].clone() });
    occasion.linked.retain(|old| old.link().is_none_or(|old| links.iter().all(|(_, new)| new.token() != old.token())));
    occasion.linked.extend(made);
    writing.write_linked(out, &result, &occasion.linked, into.as_deref())?;

    let place = |path| result.root().place(path).to_string();
    let questions: Vec<_> = System::ALL.iter().flat_map(|system| system.questions(&result)).collect();
    lines.extend(
        questions.iter().map(|own| format!("To check: {} ({})", own.name.replace('_', " "), place(&own.paths[0]))),
    );
    lines.push(format!("Wrote {}", out.display()));
    let problems = problems_of(&result);
    let not_simulated = problems.iter().filter(|problem| problem.code == Code::PartlyModelled);
    let json = json!({
        "tables": tables,
        "questions": Vec::from_iter(questions.iter().map(|own| json!({"code": own.name, "path": place(&own.paths[0])}))),
        "not_simulated": Vec::from_iter(not_simulated.map(|problem| place(&problem.path))),
    });
    Ok(Output::new(json, lines.iter().map(|line| line.replace(char::is_control, " ")).collect::<Vec<_>>().join("\n")))
}

/// Takes an export with all that lies beside it, or else the data files, out of `files`.
fn take_own_files(
    files: &mut Vec<DataFile>,
    project: Project,
    linked: &mut Vec<Linked>,
    path: &Path,
    writing: &Writing,
) -> Result<Project, CallRefusal> {
    files.retain(|file| !file.name.to_lowercase().ends_with(".ballast.json"));
    if files.iter().any(|file| is_export(&file.bytes)) {
        let own =
            whole(&std::mem::take(files), &project).map_err(|(name, refusal)| refused(Path::new(&name), refusal))?;
        own.passed_over.iter().for_each(|name| tell("note", Path::new(name), "passed over, since it cannot be read"));
        let edit = Edit::from_text(&own.edit).ok_or_else(|| refused(path, "it cannot be read"))?;
        return edit.applied_to(&project).map_err(|refusal| refused(path, refusal));
    }
    if !files.iter().any(|file| is_data_file(&file.bytes)) {
        return Ok(project);
    }
    let [of_budget, of_deck] = families(files.iter().filter(|file| !is_table_beside_data(file)).cloned().collect());
    let (project, budgets) = merged::<FileKind>(&of_budget, project, linked, writing)?;
    let (project, decks) = merged::<DeckKind>(&of_deck, project, linked, writing)?;
    files.retain(|file| !budgets.contains(&file.name) && !decks.contains(&file.name));
    Ok(project)
}

/// The project with a family's data files merged into it, and the names of those.
fn merged<K: DataKind>(
    files: &[DataFile],
    project: Project,
    linked: &mut Vec<Linked>,
    writing: &Writing,
) -> Result<(Project, Vec<String>), CallRefusal> {
    let texts: Vec<_> = linked.iter().filter_map(|own| own.data::<K>(&project)).collect();
    let imported: Vec<_> = texts.iter().map(|(kind, text)| (*kind, text.as_str())).collect();
    let earlier = Earlier { imported: &imported, exported: &[] };
    let Joined { imported, tally, unmerged } =
        join(files, &project, earlier, &Settlement::default()).map_err(|errors| lines_of(&errors))?;
    if let Some(name) = unmerged.first().filter(|_| !writing.overwrite) {
        let cause = "the project lacks its earlier version, so it would undo any edits; pass --overwrite to let it";
        return Err(refused(Path::new(name), cause));
    }
    tally.conflicts.first.iter().for_each(|conflict| tell_conflict(K::SYSTEM.name(), conflict));
    for read in &imported.files {
        linked.retain(|own| own.data::<K>(&project).is_none_or(|(kind, _)| kind != read.kind));
        let file = files.iter().find(|file| file.name == read.name);
        linked.extend(file.map(|file| Linked::of_data(read.kind, &source_text(&file.bytes))));
    }
    with_imported(project, imported, files)
}

fn tell_conflict(place: &str, conflict: &Difference) {
    let column = conflict.column.iter().flat_map(|(_, name)| name).map(|name| format!(", {name}")).collect::<String>();
    eprintln!(
        "warning: {place}: both the file and the project have changed {}{column}; the project's value stays",
        conflict.title
    );
}

fn faults(all: &Listed<CellProblem>, table: &Table, place: &str) -> Vec<String> {
    let describe = |fault: &CellProblem| {
        let column = fault.column.map(|column| format!(", {}", table.name_of(column))).unwrap_or_default();
        let place = format!("{place}, row {}{column}", fault.line);
        match &fault.cause {
            Cause::NotANumber => format!("{place}: {:?} is not a number", fault.text),
            Cause::Refused(reason) => format!("{place}: {reason}"),
            Cause::Problem(problem) => Places::describe_at(place, problem),
        }
    };
    all.first.iter().map(describe).collect()
}
