//! What is asked and told about a designer's tables. They stay in the worker, however large they are.

use ballast_core::editor::Parcel;
pub use ballast_core::exchange::folder::DataFile as File;
use ballast_core::exchange::import::{ImportRefusal, Summary};
use ballast_core::exchange::intake::{Occasion, Part};
use ballast_core::exchange::link::Comparison;
use ballast_core::exchange::table::{Table, TableRefusal};
use serde::{Deserialize, Serialize};

/// What has been dropped.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Dropped {
    pub files: Vec<File>,
    pub occasion: Occasion,
}

#[derive(Serialize, Deserialize)]
pub struct Surveyed {
    pub tables: Vec<Reading>,
    pub refused: Vec<(usize, TableRefusal)>,
    /// What was read instead, where some files stand for a linked folder.
    pub files: Option<Vec<File>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    /// As it is proposed.
    pub part: Part,
    /// The table with only its first rows, and the first few that are set aside for each reason.
    pub head: Table,
    pub rows: usize,
    pub set_aside: usize,
    pub formulas: usize,
    /// For each column whose numbers could be read in two ways, a cell that shows it.
    pub doubts: Vec<(usize, String)>,
}

/// What importing a table would do.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outlook {
    pub summary: Summary,
    /// For a newer version of a linked file.
    pub comparison: Option<Comparison>,
    /// For a roster or waves, a project file with the spawn system that they would give.
    pub spawn: Option<String>,
}

/// For each part that is used.
pub type Outlooks = Vec<Option<Result<Outlook, ImportRefusal>>>;

/// An import, ready to be made.
#[derive(Serialize, Deserialize)]
pub struct Commitment {
    pub edit: Parcel,
    pub is_new_project: bool,
    /// The position of each link's part, its token and its stored form.
    pub links: Vec<(usize, String, String)>,
}
