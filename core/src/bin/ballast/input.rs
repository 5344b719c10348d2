//! Finding and reading the project and the data files that a path names.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use ballast_core::editor::Edit;
use ballast_core::exchange::deck::{self, DeckKind};
use ballast_core::exchange::export::{is_export, reimport};
use ballast_core::exchange::folder::{DataFile, DataKind, FileKind, FileRefusal, Imported};
use ballast_core::problem::Problem;
use ballast_core::project::{MAX_BYTES, OpenRefusal, Project, System};
use ballast_core::study::goal_problems;

use crate::CallRefusal;
use crate::problems::Places;
use crate::sheets::{Sheets, with_sheets};
use ballast_core::exchange::intake::decoded;
use ballast_core::exchange::link::{Linked, links_in};

const PROJECT_SUFFIX: &str = ".ballast.json";

pub(crate) fn refused(path: &Path, cause: impl std::fmt::Display) -> CallRefusal {
    format!("{}: {cause}", path.display())
}

/// Writes a line about a file to standard error.
pub(crate) fn tell(severity: &str, path: &Path, cause: impl std::fmt::Display) {
    eprintln!("{severity}: {}", refused(path, cause));
}

/// Stops one byte past the limit, which is enough for a reader to refuse the file.
pub(crate) fn read_bytes(file: &Path) -> Result<Vec<u8>, CallRefusal> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|opened| opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| refused(file, error))?;
    Ok(bytes)
}

/// The file that `path` is, or the only project file in a folder or its `data/`.
pub(crate) fn project_file(path: &Path) -> Result<Option<PathBuf>, CallRefusal> {
    if !path.is_dir() {
        return Ok(Some(path.to_owned()));
    }
    let mut files: Vec<_> = files_in(path, &[".json"]).filter(|file| ends_with(file, &[PROJECT_SUFFIX])).collect();
    match files.len() {
        0 | 1 => Ok(files.pop()),
        count => Err(refused(path, format!("there are {count} project files here; name the one to use"))),
    }
}

pub(crate) fn read_project(file: &Path) -> Result<Project, CallRefusal> {
    let bytes = read_bytes(file)?;
    project_of(&bytes).map_err(|error| {
        match FileKind::recognise(&bytes).is_some() || DeckKind::recognise(&bytes).is_some() {
            true => refused(file, "this is a data file, not a project; name its folder"),
            false => refused(file, error),
        }
    })
}

pub(crate) fn links_of(file: &Path) -> Result<Vec<Linked>, CallRefusal> {
    Ok(links_in(&read_bytes(file)?).into_iter().map(|(_, linked)| linked).collect())
}

/// Reads a project file, or an export of one.
pub(crate) fn project_of(bytes: &[u8]) -> Result<Project, OpenRefusal> {
    match Project::open(bytes) {
        Err(OpenRefusal::NotAProject) if is_export(bytes) => {
            let empty = Project::empty();
            Ok(reimport(bytes, &empty)?.edit.applied_to(&empty)?)
        }
        opened => opened,
    }
}

/// The project that a path names, after its file.
pub(crate) fn read(path: &Path) -> Result<(PathBuf, Project), CallRefusal> {
    let missing = || refused(path, "there is no *.ballast.json file in this folder or in its data/");
    let file = project_file(path)?.ok_or_else(missing)?;
    read_project(&file).map(|project| (file, project))
}

/// Opens the project that a path names. Its problems go to standard error.
pub(crate) fn open(path: &Path) -> Result<Project, CallRefusal> {
    let (file, project) = read(path)?;
    tell_problems(&file, &project, problems_of(&project));
    Ok(project)
}

pub(crate) fn problems_of(project: &Project) -> Vec<Problem> {
    [project.review().problems, goal_problems(project), open_questions(project)].concat()
}

pub(crate) fn open_questions(project: &Project) -> Vec<Problem> {
    System::ALL.iter().flat_map(|system| system.questions(project)).map(|own| own.problem()).collect()
}

/// To standard error.
pub(crate) fn tell_problems(path: &Path, project: &Project, problems: impl IntoIterator<Item = Problem>) {
    let places = Places::new(project);
    for problem in problems {
        tell(problem.code.severity().name(), path, places.describe(&problem));
    }
}

/// What a path holds.
pub(crate) struct Input {
    pub project: Project,
    /// The names of the data files that were read.
    pub data: Vec<String>,
    pub sheets: Sheets,
}

/// Opens a project file, or all that a folder holds: its data files and sheets replace their parts of its project.
pub(crate) fn open_with_data(path: &Path) -> Result<Input, CallRefusal> {
    let project = project_file(path)?.as_deref().map(read_project).transpose()?;
    let files = if path.is_dir() { data_files(path)? } else { Vec::new() };
    let has_project = project.is_some();
    let (project, data) = with_data(project.unwrap_or_else(Project::empty), &files)?;
    let (project, sheets) = with_sheets(project, path)?;
    if !has_project && data.is_empty() && sheets.files.is_empty() {
        return Err(nothing_in(path));
    }
    Ok(Input { project, data, sheets })
}

pub(crate) fn nothing_in(folder: &Path) -> CallRefusal {
    refused(folder, "there is no data file, no affix sheet and no *.ballast.json file in this folder or in its data/")
}

/// The project with the files in the place of their parts of its budget and its runs, and the names of those read.
pub(crate) fn with_data(project: Project, files: &[DataFile]) -> Result<(Project, Vec<String>), CallRefusal> {
    fn with_family<K: DataKind>(project: Project, files: &[DataFile]) -> Result<(Project, Vec<String>), CallRefusal> {
        let imported = K::read(files, &project).map_err(|errors| lines_of(&errors))?;
        with_imported(project, imported, files)
    }
    let (project, of_budget) = with_family::<FileKind>(project, files)?;
    let (project, of_deck) = with_family::<DeckKind>(project, if deck::is_among(files) { files } else { &[] })?;
    Ok((project, [of_budget, of_deck].concat()))
}

pub(crate) fn lines_of(errors: &[FileRefusal]) -> CallRefusal {
    errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\nballast: ")
}

/// A second file of a kind is passed over, with a note on standard error.
pub(crate) fn with_imported<K: DataKind>(
    project: Project,
    Imported { design, files: read, skipped, .. }: Imported<K>,
    files: &[DataFile],
) -> Result<(Project, Vec<String>), CallRefusal> {
    for file in files.iter().filter(|file| skipped.contains(&file.name)) {
        if let Some(kind) = K::recognise(&file.bytes) {
            eprintln!("note: {}: passed over, since another file has the {}", file.name, kind.name().replace('_', " "));
        }
    }
    let Some(first) = read.first().map(|file| PathBuf::from(&file.name)) else { return Ok((project, Vec::new())) };
    let project = Edit::Set(K::SYSTEM.path(), design).applied_to(&project);
    Ok((project.map_err(|refusal| refused(&first, refusal))?, read.into_iter().map(|file| file.name).collect()))
}

/// The JSON files of a folder, its `data/` and the `deck/` of either that are neither projects nor exports of one.
pub(crate) fn data_files(folder: &Path) -> Result<Vec<DataFile>, CallRefusal> {
    let decks = [folder.to_owned(), folder.join("data")].map(|folder| folder.join(deck::FOLDER));
    let files = files_in(folder, &[".json"]).chain(decks.iter().flat_map(|folder| files_in(folder, &[".json"])));
    let files = files.filter(|file| !ends_with(file, &[PROJECT_SUFFIX, ".tuned.json", "tuned.schema.json"]));
    files.map(|file| Ok(decoded(DataFile { name: file.display().to_string(), bytes: read_bytes(&file)? }))).collect()
}

/// The folder's own come first, and each folder's are in the order of their names. Hidden files are left out.
pub(crate) fn files_in(folder: &Path, suffixes: &'static [&str]) -> impl Iterator<Item = PathBuf> + use<> {
    [folder.to_owned(), folder.join("data")].into_iter().flat_map(move |folder| {
        let mut files: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
        files.retain(|file| ends_with(file, suffixes) && !name_of(file).starts_with('.') && !file.is_dir());
        files.sort();
        files
    })
}

/// The last part of a path, also of one such as `.`.
pub(crate) fn name_of(path: &Path) -> String {
    let whole = path.file_name().map(PathBuf::from).or_else(|| path.canonicalize().ok()).unwrap_or_default();
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Whether its name has one of these endings, in any case.
pub(crate) fn ends_with(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name_of(path).to_lowercase().ends_with(ending))
}
