use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::draft::Draft;
use crate::param::{Json, Kind, Path, Refusal, json_number};
use crate::project::Project;

/// A change to a project. Values are in the form that project files hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Null makes an optional value absent. A value that was assumed is confirmed, and references follow a changed id.
    /// So does whatever else its system has rules for. A list that gets other rows in this way loses its source.
    Set(Path, Json),
    /// An index past the end appends.
    Insert {
        list: Path,
        index: usize,
        row: Json,
    },
    /// The row's system may have rules for what goes with it.
    Remove(Path),
    Move {
        row: Path,
        to: usize,
    },
    /// A command that only the system at `subject` knows. It is not logged.
    Command {
        subject: Path,
        command: Json,
    },
    /// Puts another project in the place of the present one.
    Replace(#[serde(serialize_with = "save", deserialize_with = "open")] Project),
    /// Gives a reason to all the lines that the step adds to a log. Of several in a step, the last holds.
    Because {
        reason: String,
        edit: Box<Edit>,
    },
    /// Limits that span several fields apply only to the end result.
    Batch(Vec<Edit>),
}

fn save<S: Serializer>(project: &Project, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&project.save())
}

fn open<'de, D: Deserializer<'de>>(input: D) -> Result<Project, D::Error> {
    Project::open(String::deserialize(input)?.as_bytes()).map_err(serde::de::Error::custom)
}

impl Edit {
    /// The form in which a worker hands an edit to the page.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn number(path: Path, value: f64) -> Self {
        Self::Set(path, json_number(value))
    }

    /// The edit that `PATH=VALUE` stands for, with a dotted path. A value is in its stored form, but text needs no
    /// quotation marks. `None` if the project has nothing at that path.
    pub fn of_setting(project: &Project, setting: &str) -> Option<Self> {
        // An id may hold the sign too.
        let mut ways = setting.match_indices('=').map(|(at, _)| (setting[..at].trim(), &setting[at + 1..]));
        let (path, text) =
            ways.find_map(|(dotted, text)| Some((project.root().find(dotted).filter(|_| !dotted.is_empty())?, text)))?;
        let is_text =
            Project::declaration().at(&path).is_some_and(|param| param.default.is_string() && param.kind != Kind::Any);
        let json = serde_json::from_str(text).ok().filter(|own: &Json| !is_text || own.is_string());
        Some(Self::Set(path, json.unwrap_or_else(|| text.into())))
    }

    pub fn replace(project: &Project) -> Self {
        Self::Replace(project.clone())
    }

    pub fn because(self, reason: &str) -> Self {
        Self::Because { reason: reason.into(), edit: Box::new(self) }
    }

    /// The project that the edit makes of this one. It shares whatever the edit leaves alone. Only an
    /// [`Editor`](super::Editor) adds to a log.
    pub fn applied_to(&self, project: &Project) -> Result<Project, Refusal> {
        Draft::make(project, self).map(|(project, _)| project)
    }
}
