//! A file written again with only the given cells changed.

mod blocks;
mod delimited;
mod edits;
mod field;
mod form;
mod lines;
mod pivot;
mod reshape;
mod source;
mod speller;
mod tree;
mod unfold;
mod workbook;

use serde::{Deserialize, Serialize};

use super::pivot::Layout;
use super::{Column, ColumnKind, Format, Options, Reshape, Syntax, Table, TableRefusal, read, read_as_stored, spread};
pub use blocks::{Block, changed_blocks};
use edits::Edits;
use source::Source;
use speller::Speller;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Blank,
    /// As [`Column::number`] gives it: a time in seconds, and 12 for `12%`.
    Number(f64),
    Text(String),
}

impl Value {
    /// What a cell holds.
    fn of(column: &Column, cell: &str) -> Self {
        match column.number(cell) {
            Ok(Some(number)) if column.kind != ColumnKind::Text => Self::Number(number),
            _ if cell.is_empty() => Self::Blank,
            _ => Self::Text(cell.to_owned()),
        }
    }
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
    /// The line of the row that each of those is a copy of, if it is one.
    pub originals: Vec<Option<usize>>,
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
    /// Those that were left alone, because they hold formulas, dice or ranges.
    pub formulas: Vec<CellChange>,
    /// The line in `bytes` of each row that stays, in order, and then of each added row.
    pub lines: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum PatchRefusal {
    #[error(transparent)]
    Unreadable(#[from] TableRefusal),
    /// An added row has no line.
    #[error("the file's encoding cannot hold {character:?}")]
    Unencodable { character: char, line: Option<usize>, column: usize },
    /// The patch is for another table. An added row has no line.
    #[error("the table has no such cell")]
    NoSuchCell { line: Option<usize>, column: usize },
    #[error("an .xls, .xlsb or .ods workbook is never saved back; save it as .xlsx, and import that")]
    ReadOnly,
    /// `line` is where that table starts.
    #[error(
        "the added rows do not fit above the table at row {line}; insert empty rows there, and import the file again"
    )]
    NoRoom { line: usize },
    /// In a map.
    #[error("the key {key:?} is blank, or is that of another record")]
    BadKey { line: Option<usize>, key: String },
    /// Such as a value that an anchor shares with other records. The place is given as far as it is known.
    #[error("a change cannot be written without changing something else in the file")]
    Unwritable { line: Option<usize>, column: Option<usize> },
}

/// With `as_utf8`, text is written as UTF-8 with a byte-order mark, which JSON must not have. An empty patch
/// otherwise gives the same bytes.
pub fn save_back(bytes: &[u8], options: &Options, patch: &Patch, as_utf8: bool) -> Result<Saved, PatchRefusal> {
    let mut table = read_as_stored(bytes, options)?;
    if table.is_read_only {
        let lines = read(bytes, options)?.rows.iter().map(|row| row.line).collect();
        let same = Saved { bytes: bytes.into(), changes: Vec::new(), formulas: Vec::new(), lines };
        return (*patch == Patch::default()).then_some(same).ok_or(PatchRefusal::ReadOnly);
    }
    if let Some(way) = &options.unfold {
        return unfold::save(bytes, options, table, way, patch, as_utf8);
    }
    if let Some(layout) = options.pivot.then(|| Layout::of(&table)).flatten() {
        return pivot::save(bytes, options, table, &layout, patch, as_utf8);
    }
    table.answer(&options.answers);
    save_as_stored(bytes, options, &table, patch, as_utf8)
}

/// `table` is what `options` make of `bytes`, and is not pivoted.
fn save_as_stored(
    bytes: &[u8],
    options: &Options,
    table: &Table,
    patch: &Patch,
    as_utf8: bool,
) -> Result<Saved, PatchRefusal> {
    if options.reshape != Reshape::default() && !table.format.has_records() {
        return reshape::save(bytes, options, table, patch, as_utf8);
    }
    let (patch, spreads) = &without_spreads(table, patch);
    let edits = Edits::of(table, patch)?;
    let source = |utf8_mark| Source::new(bytes, &table.encoding, as_utf8.then_some(utf8_mark));
    let write = |speller: &mut Speller| match table.format {
        Format::Delimited => delimited::save(&source("\u{FEFF}")?, &edits, speller),
        Format::Json => {
            let encoding = Some(if as_utf8 { "UTF-8".into() } else { table.encoding.clone() });
            let options = Options { syntax: Some(Syntax::Json), encoding, ..options.clone() };
            tree::save(&source("")?.spliced(Vec::new()), &options, &edits, speller)
        }
        Format::Workbook => Ok(workbook::save(bytes, options, table, patch)?),
        Format::Tree(_) | Format::Folder => tree::save(bytes, options, &edits, speller),
    };

    let mut speller = Speller::new(table, options, edits.width);
    let mut saved = write(&mut speller)?;
    // An edit may take away the cell that showed what `1,250` or `2:00:00` means.
    if speller.has_doubts() && read(&saved.bytes, options).is_ok_and(|after| speller.learn_from(&after)) {
        saved = write(&mut speller)?;
    }
    saved.formulas.extend_from_slice(spreads);
    Ok(saved)
}

/// A plain number never takes the place of dice or a range. Those cells are given apart.
fn without_spreads(table: &Table, patch: &Patch) -> (Patch, Vec<CellChange>) {
    let (mut patch, mut spreads) = (patch.clone(), Vec::new());
    patch.cells.retain(|&(line, column, ref value)| {
        let before = table.row(line).map_or("", |row| row.cell(column));
        let (Value::Number(number), Some(format)) = (value, table.columns.get(column)) else { return true };
        let Some(mean) = spread::mean(before, format.decimal) else { return true };
        let after = form::bare(speller::denoised(*number), format.decimal);
        spreads.extend((mean != *number).then(|| CellChange { line, column, before: before.into(), after }));
        false
    });
    (patch, spreads)
}
