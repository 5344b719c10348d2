//! Why a file cannot be read as a table, and the limits that are one such reason.

use serde::{Deserialize, Serialize};

use super::{MAX_BYTES, Syntax};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TableRefusal {
    #[error("the file is empty")]
    Empty,
    #[error("the file is encrypted; save a copy without a password")]
    Encrypted,
    #[error("the file is a zip archive with no workbook, assets or resources in it")]
    Archive,
    #[error("the workbook or archive is damaged")]
    Damaged,
    #[error("the JSON {} at line {line}, column {column}", if *is_cut_short { "ends too soon," } else { "has a mistake" })]
    JsonSyntax { line: usize, column: usize, is_cut_short: bool },
    #[error("the {} text has a mistake in line {line}", syntax.name())]
    Mistake { syntax: Syntax, line: usize },
    #[error("{0}: {1}")]
    InFile(String, Box<Self>),
    #[error("files of the kind {0} are not read; save the table as CSV, XLSX, JSON, YAML, TOML or XML")]
    OtherFormat(String),
    #[error("the file has no list or map of records")]
    NoRecords,
    #[error("there is no sheet named {0:?}")]
    UnknownSheet(String),
    #[error("the file is not text")]
    Binary,
    #[error("unknown encoding {0:?}")]
    UnknownEncoding(String),
    #[error("a quote opens in row {line} and is not closed")]
    UnclosedQuote { line: usize },
    #[error("the table has more than {} {}", limit.value(), limit.unit())]
    TooLarge { limit: Limit },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Bytes,
    /// The bytes of a workbook once inflated, and those of its cells' text.
    Unpacked,
    Rows,
    Columns,
    Cells,
    Depth,
}

impl Limit {
    /// The most that is accepted. One header row comes on top of the rows and cells.
    pub fn value(self) -> usize {
        match self {
            Self::Bytes => MAX_BYTES,
            Self::Unpacked => 200 * 1024 * 1024,
            Self::Rows => 200_000,
            Self::Columns => 2_000,
            Self::Cells => 5_000_000,
            Self::Depth => 64,
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::Bytes => "bytes",
            Self::Unpacked => "bytes when unpacked",
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Cells => "cells",
            Self::Depth => "levels of nesting",
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), TableRefusal> {
        if count > self.value() { Err(TableRefusal::TooLarge { limit: self }) } else { Ok(()) }
    }
}
