//! What a game engine gets: the tuned JSON, its schema and the C# that reads it. `reimport` is the way back.

mod classes;
mod guesses;
mod names;
mod reimport;
mod schema;
#[cfg(test)]
mod tests;
mod tuned;

pub use reimport::{Reimport, is_export, reimport};
pub(super) use reimport::{guesses_of, holds_export};
use serde::{Deserialize, Serialize};

use crate::param::Param;
use crate::project::{Project, System};

/// The C# that is written by hand, with its files' names.
const RUNTIME: [(&str, &str); 5] = [
    ("TunedCurves.cs", include_str!("../../../../public/engine/TunedCurves.cs")),
    ("TunedStacking.cs", include_str!("../../../../public/engine/TunedStacking.cs")),
    ("SpawnDirector.cs", include_str!("../../../../public/engine/SpawnDirector.cs")),
    ("SpawnEvents.cs", include_str!("../../../../public/engine/SpawnEvents.cs")),
    ("PresenceLog.cs", include_str!("../../../../public/engine/PresenceLog.cs")),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportedFile {
    pub name: String,
    pub text: String,
}

/// What one tuned file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Whole,
    System(System),
    Curves,
}

impl Scope {
    /// Those that make up the whole: each system that is exported, and the curves.
    pub fn parts() -> impl Iterator<Item = Self> {
        let is_exported =
            |part: &Self| Project::declaration().field(part.name()).and_then(Param::exported_name).is_some();
        System::ALL.iter().copied().map(Self::System).chain([Self::Curves]).filter(is_exported)
    }

    /// That of a part is its field in the project.
    pub fn name(self) -> &'static str {
        match self {
            Self::Whole => "whole",
            Self::System(system) => system.name(),
            Self::Curves => Project::curves,
        }
    }

    /// Whether the project has anything of it to export.
    pub fn is_in(self, project: &Project) -> bool {
        match self {
            Self::Whole => Self::parts().any(|part| part.is_in(project)),
            Self::System(system) => system.is_in(project),
            Self::Curves => !project.curves.is_empty(),
        }
    }

    fn holds(self, field: &Param) -> bool {
        self == Self::Whole || self.name() == field.name
    }
}

/// The tuned JSON of the whole project.
pub fn export(project: &Project) -> Vec<ExportedFile> {
    vec![export_scope(project, Scope::Whole)]
}

/// The tuned JSON of the whole project or of one system. Both have the same root, so one class reads either.
pub fn export_scope(project: &Project, scope: Scope) -> ExportedFile {
    let system = if scope == Scope::Whole { String::new() } else { format!(".{}", scope.name()) };
    ExportedFile { name: format!("{}{system}.tuned.json", project.file_stem()), text: tuned::write(project, scope) }
}

/// The schema and the C#. They are the same for every project, so no designer's text ends up in code.
pub fn engine_files() -> Vec<ExportedFile> {
    let generated = [("tuned.schema.json", schema::write()), ("Tuned.cs", classes::write())];
    let files = generated.into_iter().chain(RUNTIME.map(|(name, text)| (name, text.into())));
    files.map(|(name, text)| ExportedFile { name: name.into(), text }).collect()
}
