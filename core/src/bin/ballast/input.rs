//! Finding and reading the project that a path names.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use ballast_core::project::{MAX_BYTES, Project};

use crate::Failure;

pub(crate) fn failure(path: &Path, cause: impl std::fmt::Display) -> Failure {
    format!("{}: {cause}", path.display())
}

/// Stops one byte past the limit, which is enough for a reader to refuse the file.
pub(crate) fn read_bytes(file: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|opened| opened.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| failure(file, error))?;
    Ok(bytes)
}

/// Opens a project file, or the only one in a folder or its `data/`. Its problems go to standard error.
pub(crate) fn open(path: &Path) -> Result<Project, Failure> {
    let file = if path.is_dir() { only_project_in(path)? } else { path.to_owned() };

    let project = Project::open(&read_bytes(&file)?).map_err(|error| failure(&file, error))?;

    for problem in project.problems() {
        let (severity, code) = (problem.code.severity().name(), problem.code.name().replace('_', " "));
        let parts = [file.display().to_string(), project.root().place(&problem.path).to_string(), code];
        let name = problem.argument("name").map(|name| format!(" ({name})")).unwrap_or_default();
        eprintln!(
            "{severity}: {}{name}",
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
        );
    }
    Ok(project)
}

fn only_project_in(folder: &Path) -> Result<PathBuf, Failure> {
    let entries = [folder.to_owned(), folder.join("data")].into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.to_string_lossy().ends_with(".ballast.json"));

    match files.as_slice() {
        [file] => Ok(file.clone()),
        [] => Err(failure(folder, "there is no *.ballast.json file in this folder or in its data/")),
        _ => Err(failure(folder, format!("there are {} project files here; name the one to use", files.len()))),
    }
}
