//! The document: a designer's inputs, and nothing derived from them.

mod file;
mod goals;
pub(crate) mod layout;
mod problems;
mod samples;
mod sources;

use std::sync::{Arc, LazyLock};

pub(crate) use file::json_text;
pub use file::{FORMAT, MAX_BYTES, OpenError};
pub use goals::{Free, Goal};
use goals::{MOST_FREE, MOST_GOALS};
pub use samples::{SAMPLES, fingerprint, korean_sample};
pub use sources::{Destination, Source};

use crate::affix::Affixes;
use crate::budget::Budget;
use crate::curve::{Curve, NamedCurve};
use crate::param::{Cursor, Json, Kind, List, Node, Param, Path, Refusal, list, record, text};
use crate::runs::Runs;
use crate::spawn::Spawn;

record! {
    /// A project always keeps the hard limits: it comes only from [`Project::open`] or an
    /// [`Editor`](crate::editor::Editor).
    struct Project as "project" {
        name: String = text(""),
        spawn: Option<Arc<Spawn>> = Spawn::declare(),
        budget: Option<Arc<Budget>> = Budget::declare(),
        affixes: Option<Arc<Affixes>> = Affixes::declare(),
        runs: Option<Arc<Runs>> = Runs::declare(),
        curves: List<NamedCurve> = list(NamedCurve::declare(), 2_000).neutral(),
        goals: List<Goal> = list(Goal::declare(), MOST_GOALS).neutral(),
        free: List<Free> = list(Free::declare(), MOST_FREE).neutral(),
        sources: List<Source> = list(Source::declare(), Destination::ALL.len()).neutral(),
    }
}

static DECLARATION: LazyLock<Param> = LazyLock::new(Project::declare);

impl Project {
    /// Every parameter that a project can have.
    pub fn declaration() -> &'static Param {
        &DECLARATION
    }

    /// A project with no name and no system.
    pub fn empty() -> Self {
        Self::blank()
    }

    /// A project with only this system of another, which is all that a worker needs to simulate it.
    pub fn of_spawn(spawn: Arc<Spawn>) -> Self {
        Self { spawn: Some(spawn), ..Self::blank() }
    }

    pub fn of_budget(budget: Arc<Budget>) -> Self {
        Self { budget: Some(budget), ..Self::blank() }
    }

    /// This project with another budget. Unlike an edit that sets it, this needs no JSON of the entries.
    pub(crate) fn with_budget(&self, budget: Arc<Budget>) -> Self {
        Self { budget: Some(budget), ..self.clone() }
    }

    pub fn of_affixes(affixes: Arc<Affixes>) -> Self {
        Self { affixes: Some(affixes), ..Self::blank() }
    }

    pub fn of_runs(runs: Arc<Runs>) -> Self {
        Self { runs: Some(runs), ..Self::blank() }
    }

    pub fn root(&self) -> Cursor<'_> {
        Cursor::new(&DECLARATION, self)
    }

    pub fn at(&self, path: &Path) -> Option<Cursor<'_>> {
        self.root().at(path)
    }

    pub fn file_stem(&self) -> String {
        file_stem(&self.name)
    }

    pub fn file_name(&self) -> String {
        format!("{}.ballast.json", self.file_stem())
    }

    /// Every curve, in the order of the document. Lists that cannot hold one are not read.
    pub fn all_curves(&self) -> Vec<(Path, &Curve)> {
        let mut curves = Vec::new();
        let is_curve = |param: &Param| matches!(param.kind, Kind::Curve(_));
        self.root().walk_to(&mut Path::default(), &is_curve, &mut |path, cursor| {
            curves.extend(cursor.record().map(|curve| (path.clone(), curve)));
        });
        curves
    }

    /// The project whose stored form this is. It needs no `format`.
    pub fn from_fields(json: &Json) -> Result<Self, Refusal> {
        let mut project = Self::blank();
        project.assign(&DECLARATION, json)?;
        project.check()?;
        Ok(project)
    }

    /// The hard limits that span several fields.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let verdict = self.spawn.as_ref().map_or(Ok(()), |spawn| spawn.check());
        let verdict = verdict.and_then(|()| self.all_curves().iter().try_for_each(|(path, curve)| curve.check(path)));
        verdict.map_err(|(path, reason)| Refusal { place: self.root().place(&path), reason })
    }
}

/// A name as the first part of a file name that every system accepts.
pub fn file_stem(name: &str) -> String {
    let name: String = name.chars().take(60).flat_map(char::to_lowercase).collect();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "project".into() } else { words.join("-") }
}

#[cfg(test)]
mod long_tests;
#[cfg(test)]
mod tests;
