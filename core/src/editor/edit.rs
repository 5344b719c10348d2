use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Column;
use super::draft::Draft;
use crate::budget::Side;
use crate::param::{Json, Path, Refusal, json_number};
use crate::project::Project;

/// A change to a project. Values are in the form that project files hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Null makes an optional value absent. A value that was assumed is confirmed, and references follow a changed id.
    /// So does everything that names one of a budget's stats or fields, and a build's totals and levels. A list that
    /// gets other rows in this way loses its source.
    Set(Path, Json),
    /// An index past the end appends.
    Insert {
        list: Path,
        index: usize,
        row: Json,
    },
    /// One of a budget's stats or fields takes its values with it, as does a stat or a prestige item of the affixes.
    Remove(Path),
    Move {
        row: Path,
        to: usize,
    },
    /// Turns a field into a stat, which has no cost yet, or a stat into a field.
    MoveColumn {
        side: Side,
        name: String,
        to: Column,
    },
    /// Puts another project in the place of the present one.
    Replace(#[serde(serialize_with = "save", deserialize_with = "open")] Project),
    /// Gives a reason to all the lines that the step adds to the budget's log. Of several in a step, the last holds.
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

    pub fn replace(project: &Project) -> Self {
        Self::Replace(project.clone())
    }

    pub fn because(self, reason: &str) -> Self {
        Self::Because { reason: reason.into(), edit: Box::new(self) }
    }

    pub fn move_column(side: Side, name: &str, to: Column) -> Self {
        Self::MoveColumn { side, name: name.into(), to }
    }

    /// The project that the edit makes of this one. It shares whatever the edit leaves alone. Only an
    /// [`Editor`](super::Editor) adds to the budget's log.
    pub fn applied_to(&self, project: &Project) -> Result<Project, Refusal> {
        Draft::make(project, self).map(|(project, _)| project)
    }
}
