//! The document: a designer's inputs, and nothing derived from them.

mod adapter;
mod excerpt;
mod figure;
mod file;
mod goals;
pub(crate) mod layout;
mod problems;
mod questions;
mod samples;
mod sources;
mod system;

use std::sync::LazyLock;

pub(crate) use adapter::{Adapter, EditEvent, Effort, Sampler, Surveyor, constant};
pub use excerpt::Excerpt;
pub use figure::{FigureKind, FigureName, Slot, Term};
pub(crate) use figure::{find_row, row_name};

pub(crate) use file::json_text;
pub use file::{FORMAT, MAX_BYTES, OpenRefusal};
pub use goals::{Free, Goal};

pub use questions::Question;
pub use samples::{SAMPLES, fingerprint, korean_sample};
pub use sources::{Destination, Source};

pub(crate) use system::adapt;
pub use system::{Design, Project, System};

use crate::curve::Curve;
use crate::param::{Cursor, Json, Kind, Node, Param, Path, Refusal};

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
        let check = |system: &System| adapt!(system, A => A::of(self).map_or(Ok(()), |own| Adapter::check(&**own)));
        let verdict = System::ALL.iter().try_for_each(check);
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
