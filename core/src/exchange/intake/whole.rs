//! An export that comes back with the files that were written beside it.

use serde::{Deserialize, Serialize};

use crate::editor::Edit;
use crate::exchange::deck::DeckKind;
use crate::exchange::export::{Scope, guesses_of, is_export, reimport};
use crate::exchange::folder::{DataFile, DataKind, FileKind, source_text};
use crate::exchange::sheets;
use crate::project::{OpenRefusal, Project};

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
    for read in [family::<FileKind>, family::<DeckKind>, sheets::beside_export] {
        match read(files, &result) {
            Ok(edit) => edits.extend(edit.filter(|edit| edit.applied_to(&result).is_ok())),
            Err(names) => passed_over.extend(names),
        }
    }
    passed_over.dedup();
    for file in files.iter().filter(|file| is_export(&file.bytes)) {
        let result =
            Edit::Batch(edits.clone()).applied_to(project).map_err(|refusal| (file.name.clone(), refusal.into()))?;
        edits.extend(guesses_of(&file.bytes, project, &result));
    }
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
