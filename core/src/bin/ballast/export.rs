use std::fs;
use std::path::{Path, PathBuf};

use ballast_core::exchange::deck::{self, DeckKind};
use ballast_core::exchange::export::{Scope, engine_files, export_scope};
use ballast_core::exchange::folder::{DataFile, DataKind, FileKind, source_text};
use ballast_core::exchange::sheets;
use ballast_core::project::{Project, System};
use serde_json::json;

use crate::input::{data_files, nothing_in, open, project_file, refused, with_data};
use crate::output::Writing;
use crate::sheets::with_sheets;
use crate::{CallRefusal, Output, one_of};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file or an export, or a folder that holds a project file or holds data files and affix sheets
    path: PathBuf,
    /// The folder to write to. It is made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write only this system of the project
    #[arg(long, value_parser = one_of(Scope::parts().collect(), Scope::name))]
    system: Option<Scope>,
    #[command(flatten)]
    writing: Writing,
}

/// The names and bytes of files.
type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn run(Arguments { path, out, system, writing }: &Arguments) -> Result<Output, CallRefusal> {
    let (project, files, sources) = match (project_file(path)?, *system) {
        (None, None) => of_data(path)?,
        (file, system) => {
            let project = open(path)?;
            if let Some(system) = system.filter(|system| !system.is_in(&project)) {
                return Err(refused(path, format!("the project has no {}", system.name())));
            }
            let files = of_project(&project, path, system.unwrap_or(Scope::Whole));
            (project, files, Vec::from_iter(file))
        }
    };
    fs::create_dir_all(out).map_err(|error| refused(out, error))?;
    writing.write(out, &files, &project, &sources)?;

    let written: Vec<_> = files.iter().map(|(name, _)| out.join(name).display().to_string()).collect();
    Ok(Output::new(json!({"files": written}), written.join("\n")))
}

/// Data files beside the project lend their layout to the new ones, if they can be read.
fn of_project(project: &Project, path: &Path, scope: Scope) -> Files {
    let for_engine = [export_scope(project, scope)].into_iter().chain(engine_files());
    let mut files: Vec<_> = for_engine.map(|file| (file.name, file.text.into())).collect();
    if matches!(scope, Scope::Whole | Scope::System(System::Runs))
        && (project.budget.is_some() || project.runs.is_some())
    {
        let folder = if path.is_dir() { path.to_owned() } else { path.with_file_name(".") };
        let [budget, deck] = data_of(project, &data_files(&folder).unwrap_or_default());
        files.extend(budget.into_iter().filter(|_| scope == Scope::Whole).chain(deck));
    }
    if matches!(scope, Scope::Whole | Scope::System(System::Affixes)) {
        files.extend(sheets_of(project).chain(sheets::workbook(project)));
    }
    files
}

/// The project that a folder's data files and sheets make, its files, and those that it was read from.
fn of_data(folder: &Path) -> Result<(Project, Files, Vec<PathBuf>), CallRefusal> {
    let files = data_files(folder)?;
    let (project, read) = with_data(Project::empty(), &files)?;
    let (project, sheets) = with_sheets(project, folder)?;
    sheets.refuse_errors()?;
    if read.is_empty() && sheets.files.is_empty() {
        return Err(nothing_in(folder));
    }
    let written = data_of(&project, &files).into_iter().flatten().chain(sheets_of(&project)).collect();
    Ok((project, written, read.iter().chain(&sheets.files).map(PathBuf::from).collect()))
}

fn sheets_of(project: &Project) -> impl Iterator<Item = (String, Vec<u8>)> {
    project.affixes.iter().flat_map(|affixes| sheets::write(affixes)).map(|(name, _, text)| (name, text.into()))
}

/// The names and texts of the budget's data files, and of the deck's. Their sources are among `files`.
fn data_of(project: &Project, files: &[DataFile]) -> [Files; 2] {
    let (budget, mut deck) = (family_of::<FileKind>(project, files), family_of::<DeckKind>(project, files));
    let taken: Vec<_> = budget.iter().map(|(name, _)| name.as_str()).collect();
    deck::set_apart(deck.iter_mut().map(|(name, _)| name).collect(), &taken);
    [budget, deck]
}

fn family_of<K: DataKind>(project: &Project, files: &[DataFile]) -> Files {
    let read = K::read(files, &Project::empty()).map(|imported| imported.files).unwrap_or_default();
    let text = |name: &str| files.iter().find(|file| file.name == name).map(|file| source_text(&file.bytes));
    let texts: Vec<_> = read.iter().filter_map(|file| Some((file.kind, text(&file.name)?))).collect();
    let sources: Vec<_> = texts.iter().map(|(kind, text)| (*kind, &**text)).collect();
    K::write(project, &sources).into_iter().map(|(name, _, text)| (name, text.into())).collect()
}
