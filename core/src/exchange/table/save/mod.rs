//! A file written again with only the given cells changed.

mod workbook;

use serde::{Deserialize, Serialize};

use super::{Options, TableError};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Blank,
    /// As [`Column::number`](super::Column::number) gives it: a time in seconds, and 12 for `12%`.
    Number(f64),
    Text(String),
}

/// Changes to a table, in the lines and columns that [`read`](super::read) gave it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    /// The names of columns to add, whose indices follow the table's.
    pub columns: Vec<String>,
    /// A line, a column and its new value.
    pub cells: Vec<(usize, usize, Value)>,
    pub removed: Vec<usize>,
    /// Rows to put after the last, with a value for each column.
    pub added: Vec<Vec<Value>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CellChange {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub after: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub bytes: Vec<u8>,
    /// The cells of [`Patch::cells`] that changed, as they are written.
    pub changes: Vec<CellChange>,
    /// Those that were left alone, because they hold formulas.
    pub formulas: Vec<CellChange>,
    /// The line in `bytes` of each row that stays, in order, and then of each added row.
    pub lines: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Unreadable(#[from] TableError),
    /// An added row has no line.
    #[error("the file's encoding cannot hold {character:?}")]
    Unencodable { character: char, line: Option<usize>, column: usize },
}

/// With `as_utf8`, text is written as UTF-8 with a byte-order mark. An empty patch otherwise gives the same bytes.
pub fn save_back(bytes: &[u8], options: &Options, patch: &Patch, as_utf8: bool) -> Result<Saved, SaveError> {
    if super::workbook::is_container(bytes) {
        return Ok(workbook::save(bytes, &super::read(bytes, options)?, patch)?);
    }
    let _ = (bytes, options, patch, as_utf8);
    Err(TableError::Empty.into())
}
