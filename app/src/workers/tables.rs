//! What is asked and told about a designer's table. The table itself stays in the worker, however large it is.

use ballast_core::exchange::import::{Destination, Listed, Plan, Summary};
use ballast_core::exchange::link::{Comparison, Review, Settlement};
use ballast_core::exchange::table::{CellChange, ChangedFiles, Options, PatchRefusal, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl File {
    /// A folder is a zip of its files, with a slash after its name.
    pub fn is_folder(&self) -> bool {
        self.name.ends_with('/')
    }
}

/// A [`Link`](ballast_core::exchange::link::Link) in its stored form, with the file as it was then.
#[derive(Clone, Serialize, Deserialize)]
pub struct Linked {
    pub link: String,
    pub file: File,
}

/// How to read a table, and for what. Whatever is `None` is guessed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Aim {
    pub options: Option<Options>,
    /// The sheet to read, where the options are guessed.
    pub sheet: Option<String>,
    pub destination: Option<Destination>,
    pub hint: Option<Destination>,
    /// As for [`Plan::guess`].
    pub judgements: Vec<String>,
    pub player_names: Vec<String>,
    /// The version that this file is to follow.
    pub earlier: Option<Linked>,
    /// Those that it may be a newer version of, under another name.
    pub candidates: Vec<Linked>,
    pub prefers_korean: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub options: Options,
    /// The table with only its first rows, and the first few that are set aside for each reason.
    pub head: Table,
    pub rows: usize,
    pub set_aside: usize,
    pub formulas: usize,
    /// For each column whose numbers could be read in two ways, a cell that shows it.
    pub doubts: Vec<(usize, String)>,
    pub plan: Plan,
    /// One of [`Aim::candidates`].
    pub follows: Option<usize>,
    /// The linked folder with the dropped files in it, where they are some of its own. It is what was read.
    pub whole: Option<File>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Intent {
    pub options: Options,
    pub plan: Plan,
    pub earlier: Option<Linked>,
    /// The links to other sheets of the file's earlier version.
    pub siblings: Vec<Linked>,
    pub settlement: Settlement,
}

/// What an import would do.
#[derive(Serialize, Deserialize)]
pub struct Outlook {
    pub summary: Summary,
    /// For a newer version of a linked file.
    pub comparison: Option<Comparison>,
    /// For a roster or waves, a project file with the spawn system that they would give.
    pub spawn: Option<String>,
}

/// An import, ready to be made.
#[derive(Serialize, Deserialize)]
pub struct Commitment {
    pub edit: String,
    /// The token and the stored form of each link to the file, and the name of its sheet or range.
    pub links: Vec<(String, String, Option<String>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SaveOrder {
    pub file: File,
    /// One for each of its sheets that is linked.
    pub links: Vec<String>,
    pub adds_columns: bool,
    pub as_utf8: bool,
}

/// A file with the designer's edits in it.
#[derive(Serialize, Deserialize)]
pub struct Revision {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub is_changed: bool,
    /// For a folder.
    pub changed_files: Option<ChangedFiles>,
    /// In the order of [`SaveOrder::links`].
    pub sheets: Vec<RevisedSheet>,
}

#[derive(Serialize, Deserialize)]
pub struct RevisedSheet {
    /// The link to the new bytes.
    pub link: String,
    pub name: Option<String>,
    pub columns: Vec<Option<String>>,
    /// Each with its row's title.
    pub changes: Listed<(String, CellChange)>,
    pub formulas: Listed<(String, CellChange)>,
    pub review: Review,
}

#[derive(Serialize, Deserialize)]
pub enum SaveRefusal {
    Stale,
    /// With the table's column names.
    Refused(PatchRefusal, Vec<Option<String>>),
}
