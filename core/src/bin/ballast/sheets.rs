//! Finding and reading a folder's affix sheets.

use std::path::Path;

use ballast_core::affix::Affixes;
use ballast_core::editor::Edit;
use ballast_core::exchange::sheets::{self, SheetKind, SheetProblem};
use ballast_core::exchange::table::{self, Options, Table, TableRefusal};
use ballast_core::param::path;
use ballast_core::problem::Severity;
use ballast_core::project::{Destination, Project};
use serde_json::{Value as Json, json};

use crate::CallRefusal;
use crate::input::{ends_with, files_in, name_of, read_bytes, refused, tell};
use crate::problems::Places;

#[derive(Default)]
pub(crate) struct Sheets {
    /// Those that were read.
    pub files: Vec<String>,
    /// The errors that stopped the import, or else its warnings.
    pub faults: Vec<SheetProblem>,
    has_failed: bool,
}

impl Sheets {
    /// For a command that has no use for sheets that cannot be imported.
    pub(crate) fn refuse_errors(&self) -> Result<(), CallRefusal> {
        let errors = self.faults.iter().filter(|fault| fault.problem.code.severity() == Severity::Error);
        if self.has_failed { Err(errors.map(describe).collect::<Vec<_>>().join("\nballast: ")) } else { Ok(()) }
    }
}

/// The project with the sheets of a folder in the place of their parts. If they have errors, it has no affixes.
pub(crate) fn with_sheets(project: Project, path: &Path) -> Result<(Project, Sheets), CallRefusal> {
    let tables = if path.is_dir() { tables(path)? } else { Vec::new() };
    if tables.is_empty() {
        return Ok((project, Sheets::default()));
    }

    let (affixes, sheets) = match sheets::read(&tables, project.affixes.as_deref()) {
        Ok(imported) => {
            for name in &imported.skipped {
                eprintln!("note: {name}: passed over, since another file is the same sheet");
            }
            let files =
                tables.into_iter().map(|(name, _)| name).filter(|name| !imported.skipped.contains(name)).collect();
            (imported.affixes, Sheets { files, faults: imported.warnings, has_failed: false })
        }
        Err(faults) => {
            (Json::Null, Sheets { files: tables.into_iter().map(|(name, _)| name).collect(), faults, has_failed: true })
        }
    };
    // A stat that had to be guessed is an open question, as it is after an import.
    let has_guesses = affixes["stats"].as_array().into_iter().flatten().any(|stat| stat["assumed"].is_array());
    let source = Edit::Insert {
        list: path!(Project.sources),
        index: usize::MAX,
        row: json!({"destination": Destination::Pool.name()}),
    };
    let edits = [Edit::Set(path!(Affixes), affixes)].into_iter().chain(has_guesses.then_some(source));
    let project = Edit::Batch(edits.collect()).applied_to(&project);
    Ok((project.map_err(|refusal| refused(path, refusal))?, sheets))
}

/// Other tables are passed over, but a file with a sheet's usual name must be one.
fn tables(folder: &Path) -> Result<Vec<(String, Table)>, CallRefusal> {
    let mut tables = Vec::new();
    for file in files_in(folder, &[".tsv", ".csv", ".txt"]) {
        let is_usual = SheetKind::ALL.iter().any(|kind| kind.usual_name().eq_ignore_ascii_case(&name_of(&file)));
        match table::read(&read_bytes(&file)?, &Options::default()) {
            Ok(table) if sheets::recognise(&table).is_some() => tables.push((file.display().to_string(), table)),
            Ok(_) if is_usual => return Err(refused(&file, "the header is not that of an affix sheet")),
            Err(error) if is_usual => return Err(refused(&file, error)),
            Err(error @ TableRefusal::UnclosedQuote { .. }) if !ends_with(&file, &[".txt"]) => {
                tell("note", &file, format!("passed over, since {error}"));
            }
            _ => {}
        }
    }
    Ok(tables)
}

fn place(SheetProblem { sheet, line, column, .. }: &SheetProblem) -> String {
    if column.is_empty() { format!("{sheet}:{line}") } else { format!("{sheet}:{line}:{column}") }
}

pub(crate) fn describe(fault: &SheetProblem) -> String {
    Places::describe_at(place(fault), &fault.problem)
}

pub(crate) fn fault_json(places: &Places, fault: &SheetProblem) -> Json {
    let mut json = places.json(&fault.problem);
    json["path"] = json!(place(fault));
    json["sheet"] = json!(fault.sheet);
    json["row"] = json!(fault.line);
    json["column"] = json!(Some(&fault.column).filter(|column| !column.is_empty()));
    json
}
