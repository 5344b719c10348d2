//! An export that comes back with the files that were written beside it.

use serde::{Deserialize, Serialize};

use crate::editor::Edit;
use crate::exchange::deck::DeckKind;
use crate::exchange::export::{Scope, is_export, reimport};
use crate::exchange::folder::{DataFile, DataKind, FileKind, source_text};
use crate::exchange::sheets;
use crate::exchange::table::{self, Options};

use crate::project::{OpenRefusal, Project, System};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Whole {
    /// In the form of [`Edit::to_text`].
    pub edit: String,
    pub systems: Vec<Scope>,
    /// The files beside it that cannot be read.
    pub passed_over: Vec<String>,
}

/// The tuned JSON has the whole design. Data files and sheets that have been changed replace their parts of it.
pub fn whole(files: &[DataFile], project: &Project) -> Result<Whole, (String, OpenRefusal)> {
    let (mut result, mut edits, mut systems) = (project.clone(), Vec::new(), Vec::new());
    for file in files.iter().filter(|file| is_export(&file.bytes)) {
        let refused = |refusal| (file.name.clone(), refusal);
        let own = reimport(&file.bytes, &result).map_err(refused)?;
        result = own.edit.applied_to(&result).map_err(|refusal| refused(refusal.into()))?;
        edits.push(own.edit);
        systems.extend(Vec::from_iter(own.systems.into_iter().filter(|own| !systems.contains(own))));
    }

    let mut passed_over = Vec::new();
    for read in [family::<FileKind>, family::<DeckKind>, affix_sheets] {
        match read(files, &result) {
            Ok(edit) => edits.extend(edit.filter(|edit| edit.applied_to(&result).is_ok())),
            Err(names) => passed_over.extend(names),
        }
    }
    passed_over.dedup();
    Ok(Whole { edit: Edit::Batch(edits).to_text(), systems, passed_over })
}

fn family<K: DataKind>(files: &[DataFile], project: &Project) -> Result<Option<Edit>, Vec<String>> {
    let own = |file: &&DataFile| K::recognise(&file.bytes).is_some() || K::by_usual_name(&file.name).is_some();
    let files: Vec<_> = files.iter().filter(own).filter(|file| !is_export(&file.bytes)).cloned().collect();
    let texts: Vec<_> =
        files.iter().filter_map(|file| Some((K::recognise(&file.bytes)?, source_text(&file.bytes)))).collect();
    let sources: Vec<_> = texts.iter().map(|(kind, text)| (*kind, &**text)).collect();
    let written = K::write(project, &sources);
    let read = K::read(&files, project).map_err(|faults| Vec::from_iter(faults.into_iter().map(|fault| fault.name)))?;
    let is_changed =
        sources.iter().any(|(kind, text)| !written.iter().any(|(_, own, same)| own == kind && same == text));
    Ok(is_changed.then(|| Edit::Set(K::SYSTEM.path(), read.design)))
}

fn affix_sheets(files: &[DataFile], project: &Project) -> Result<Option<Edit>, Vec<String>> {
    let written = project.affixes.as_deref().map(sheets::write).unwrap_or_default();
    let is_text = |file: &&DataFile| [".tsv", ".csv"].iter().any(|ending| file.name.to_lowercase().ends_with(ending));
    let cells = |bytes: &[u8]| table::read(bytes, &Options::default()).ok();
    let tables = files.iter().filter(is_text).filter_map(|file| Some((file.name.clone(), cells(&file.bytes)?)));
    let is_changed = |table: &table::Table| {
        written.iter().all(|(.., text)| cells(text.as_bytes()).is_none_or(|own| own.rows != table.rows))
    };
    let changed: Vec<_> = tables.filter(|(_, table)| sheets::recognise(table).is_some() && is_changed(table)).collect();
    if changed.is_empty() {
        return Ok(None);
    }
    let read = sheets::read(&changed, project.affixes.as_deref());
    read.map(|read| Some(Edit::Set(System::Affixes.path(), read.affixes)))
        .map_err(|faults| faults.into_iter().map(|fault| fault.sheet).collect())
}
