//! What the data files of a budget and those of a deckbuilder have in common.

use std::fmt::Debug;

use super::{DataFile, FileKind, FileRefusal, Imported};
use crate::project::{Project, System};

/// The kinds of file that make up one system. A dialog or a command that is written for one family serves the other.
pub trait DataKind: Copy + Ord + Debug + Send + Sync + 'static {
    const KINDS: &'static [Self];
    /// The field of a project at which [`Imported::design`] is to be set.
    const SYSTEM: System;

    /// No kind of another family has it.
    fn name(self) -> &'static str;
    fn usual_name(self) -> String;
    fn is_needed(self) -> bool;

    /// `None` for broken JSON, and for any file that is not of this family.
    fn recognise(bytes: &[u8]) -> Option<Self>;

    /// Each file replaces its part of the system in `present`. To replace the whole, give an empty project.
    fn read(files: &[DataFile], present: &Project) -> Result<Imported<Self>, Vec<FileRefusal>>;

    /// The name, kind and text of each file. One with a source differs from it only where the project does.
    fn write(project: &Project, sources: &[(Self, &str)]) -> Vec<(String, Self, String)>;

    /// Whether the project's system has had such files imported.
    fn were_imported(project: &Project) -> bool;
}

impl DataKind for FileKind {
    const KINDS: &'static [Self] = Self::ALL;
    const SYSTEM: System = System::Budget;

    fn name(self) -> &'static str {
        self.name()
    }

    fn usual_name(self) -> String {
        self.usual_name()
    }

    fn is_needed(self) -> bool {
        self.is_needed()
    }

    fn recognise(bytes: &[u8]) -> Option<Self> {
        super::recognise(bytes)
    }

    fn read(files: &[DataFile], present: &Project) -> Result<Imported, Vec<FileRefusal>> {
        super::read(files, present.budget.as_deref())
    }

    fn write(project: &Project, sources: &[(Self, &str)]) -> Vec<(String, Self, String)> {
        project.budget.iter().flat_map(|budget| super::write(budget, sources)).collect()
    }

    fn were_imported(project: &Project) -> bool {
        project.budget.as_ref().is_some_and(|budget| !budget.files.is_empty())
    }
}
