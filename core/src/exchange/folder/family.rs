//! What the data files of a budget and those of a deckbuilder have in common.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Debug;

use super::{DataFile, FileKind, FileRefusal, Imported, base_name, parse};
use crate::budget::Side;
use crate::param::{FORMAT_FIELD, Json};
use crate::project::{Project, System};

/// The kinds of file that make up one system. A dialog or a command that is written for one family serves the other.
pub trait DataKind: Copy + Ord + Debug + Send + Sync + 'static {
    const KINDS: &'static [Self];
    /// The field of a project at which [`Imported::design`] is to be set.
    const SYSTEM: System;

    /// No kind of another family has it.
    fn name(self) -> &'static str;
    /// The top-level key of its content.
    fn key(self) -> &'static str;
    fn is_needed(self) -> bool;
    /// Whether the JSON is that of such a file.
    fn fits(self, json: &Json) -> bool;

    fn usual_name(self) -> String {
        format!("{}.json", self.key())
    }

    fn by_usual_name(path: &str) -> Option<Self> {
        Self::KINDS.iter().copied().find(|kind| base_name(path).eq_ignore_ascii_case(&kind.usual_name()))
    }

    /// Of several keys, the first in the file decides.
    fn of(json: &Json) -> Option<Self> {
        let named = |key: &String| Self::KINDS.iter().copied().find(|kind| kind.key() == key);
        json.as_object()?.keys().filter_map(named).find(|kind| kind.fits(json))
    }

    /// `None` for broken JSON, and for any file that is not of this family.
    fn recognise(bytes: &[u8]) -> Option<Self> {
        Self::of(&parse(bytes).ok()?)
    }

    /// Each file replaces its part of the system in `present`. To replace the whole, give an empty project.
    fn read(files: &[DataFile], present: &Project) -> Result<Imported<Self>, Vec<FileRefusal>>;

    /// The name, kind and text of each file. One with a source differs from it only where the project does.
    fn write(project: &Project, sources: &[(Self, &str)]) -> Vec<(String, Self, String)>;

    /// Whether the project's system has had such files imported.
    fn were_imported(project: &Project) -> bool;

    /// Whether a design is a version of the project's.
    fn follows(design: &Json, project: &Project) -> bool;

    /// A file's text, such that parsing it drops no record.
    fn with_distinct_ids(self, text: &str) -> Cow<'_, str> {
        text.into()
    }
}

impl DataKind for FileKind {
    const KINDS: &'static [Self] = Self::ALL;
    const SYSTEM: System = System::Budget;

    fn name(self) -> &'static str {
        self.name()
    }

    fn key(self) -> &'static str {
        self.name()
    }

    /// The other two kinds are optional.
    fn is_needed(self) -> bool {
        self <= Self::Enemies
    }

    fn fits(self, json: &Json) -> bool {
        let value = &json[self.name()];
        let has_costs = || Side::NAMES.iter().any(|side| value[side].get("costs").is_some());
        let is_project = self == Self::Budget && json[FORMAT_FIELD].is_number() && !has_costs();
        if self.is_list() { value.is_array() } else { value.is_object() && !is_project }
    }

    fn read(files: &[DataFile], present: &Project) -> Result<Imported, Vec<FileRefusal>> {
        super::read(files, present.budget.as_deref())
    }

    fn write(project: &Project, sources: &[(Self, &str)]) -> Vec<(String, Self, String)> {
        project.budget.iter().flat_map(|budget| super::write(budget, sources)).collect()
    }

    fn follows(design: &Json, project: &Project) -> bool {
        let entries =
            |side: &Side| project.budget.iter().flat_map(|own| own.side(*side).entries.iter()).collect::<Vec<_>>();
        let known: BTreeSet<_> = Side::ALL.iter().flat_map(entries).map(|entry| (&*entry.id, &*entry.name)).collect();
        let given = Side::NAMES.iter().filter_map(|side| design[side]["entries"].as_array()).flatten();
        let is_known = |entry: &&Json| {
            known.contains(&["id", "name"].map(|field| entry[field].as_str().unwrap_or_default()).into())
        };
        given.clone().filter(is_known).count() * 2 > given.count()
    }

    fn were_imported(project: &Project) -> bool {
        project.budget.as_ref().is_some_and(|budget| !budget.files.is_empty())
    }
}
