//! The document: a designer's inputs, and nothing derived from them.

mod file;
pub(crate) mod layout;
mod problems;

use std::sync::{Arc, LazyLock};

pub use file::{FORMAT, MAX_BYTES, OpenError};

use crate::budget::Budget;
use crate::curve::{Curve, NamedCurve};
use crate::param::{Cursor, Json, List, Node, Param, Path, Refusal, list, record, text};
use crate::spawn::Spawn;

record! {
    /// A project always keeps the hard limits: it comes only from [`Project::open`] or an
    /// [`Editor`](crate::editor::Editor).
    struct Project as "project" {
        name: String = text(""),
        spawn: Option<Arc<Spawn>> = Spawn::declare(),
        budget: Option<Arc<Budget>> = Budget::declare(),
        curves: List<NamedCurve> = list(NamedCurve::declare(), 2_000).neutral(),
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

    pub fn root(&self) -> Cursor<'_> {
        Cursor::new(&DECLARATION, self)
    }

    pub fn at(&self, path: &Path) -> Option<Cursor<'_>> {
        self.root().at(path)
    }

    pub fn file_stem(&self) -> String {
        file_stem(&self.name)
    }

    pub(crate) fn from_fields(json: &Json) -> Result<Self, Refusal> {
        let mut project = Self::blank();
        project.assign(&DECLARATION, json)?;
        project.check()?;
        Ok(project)
    }

    /// The hard limits that span several fields.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let mut verdict = self.spawn.as_ref().map_or(Ok(()), |spawn| spawn.check());
        self.root().walk(&mut Path::default(), &mut |path, cursor| {
            if let Some(curve) = cursor.record::<Curve>().filter(|_| verdict.is_ok()) {
                verdict = curve.check(path);
            }
        });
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
mod tests;
