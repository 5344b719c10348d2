//! The grid of text cells that a file format produces, before anything is known about its layout.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::number::{self, Decimal};
use super::{Limit, TableRefusal, vocabulary};

/// How many rows are looked at to learn what a table's rows are like.
pub(super) const SAMPLE_ROWS: usize = 200;

/// Refuses a rectangle of cells that is past a limit. Its first row is free, being the header.
pub(super) fn check_size(height: usize, width: usize) -> Result<(), TableRefusal> {
    let rows = height.saturating_sub(1);
    Limit::Columns.check(width)?;
    Limit::Rows.check(rows)?;
    Limit::Cells.check(rows * width)
}

/// Grows Wasm's memory for so many short cells in one step. Left alone, the allocator grows it by 64 kB at a time, and
/// each step costs the browser more than the last.
pub(super) fn make_room(cells: usize) {
    const BYTES_PER_CELL: usize = 32;
    drop(std::hint::black_box(Vec::<u8>::with_capacity(cells * BYTES_PER_CELL)));
}

/// Also takes off what cannot be seen: padding NULs, DOS's end mark, zero-width spaces and stray byte-order marks.
pub(super) fn trim(text: &str) -> &str {
    let is_trimmed = [text.bytes().next(), text.bytes().next_back()].iter().flatten().all(u8::is_ascii_graphic);
    if is_trimmed { text } else { text.trim_matches(is_padding) }
}

pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\x1A' | '\u{200B}' | '\u{FEFF}')
}

/// The text as a cell holds it.
pub(super) fn clean(text: &str) -> String {
    let text = trim(text);
    if text.is_ascii() || is_nfc(text) { text.to_owned() } else { text.nfc().collect() }
}

/// One row of the grid.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: usize,
    /// Trimmed and in NFC, up to the last that is filled.
    pub(super) cells: Vec<String>,
    /// How many cells were written, counting blank ones at the end.
    pub(super) written: usize,
}

impl Line {
    pub(super) fn new(number: usize) -> Self {
        Self { number, cells: Vec::new(), written: 0 }
    }

    pub(super) fn push(&mut self, text: &str) {
        let text = trim(text);
        if !text.is_empty() {
            self.cells.resize(self.written, String::new());
            self.cells.push(clean(text));
        }
        self.written += 1;
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.cells.iter().map(|cell| Shape::of(cell))
    }

    pub(super) fn has(&self, shape: Shape) -> bool {
        self.shapes().any(|found| found == shape)
    }

    /// A rule drawn with dashes or the like, or the fence of a code block that was copied along.
    pub(super) fn is_rule(&self) -> bool {
        let is_drawn = |cell: &str| cell.chars().all(vocabulary::is_rule_character);
        (self.filled().all(is_drawn) && self.filled().any(|cell| cell.chars().count() > 2))
            || (self.cells.len() == 1 && self.cell(0).starts_with("```"))
    }
}

/// What a cell looks like on its own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// Blank, or something that stands where a value is missing.
    Missing,
    Number,
    Word,
}

impl Shape {
    pub(super) fn of(cell: &str) -> Self {
        if number::read(cell, Decimal::Point).or_else(|| number::read(cell, Decimal::Comma)).is_some() {
            Self::Number
        } else if vocabulary::is_blank(cell) || vocabulary::is_unknown_value(cell) {
            Self::Missing
        } else {
            Self::Word
        }
    }
}

/// What each column of some rows mostly holds.
pub(super) struct Profile(Vec<Shape>);

impl Profile {
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a Line>) -> Self {
        let mut counts = Vec::<(usize, usize)>::new();
        for line in lines.take(SAMPLE_ROWS) {
            counts.resize(counts.len().max(line.cells.len()), (0, 0));
            for (shape, (numbers, words)) in line.shapes().zip(&mut counts) {
                *numbers += usize::from(shape == Shape::Number);
                *words += usize::from(shape == Shape::Word);
            }
        }

        let usual = |(numbers, words)| match (numbers, words) {
            (0, 0) => Shape::Missing,
            _ if numbers >= words => Shape::Number,
            _ => Shape::Word,
        };
        Self(counts.into_iter().map(usual).collect())
    }

    pub(super) fn shape(&self, column: usize) -> Shape {
        self.0.get(column).copied().unwrap_or(Shape::Missing)
    }

    pub(super) fn columns_of(&self, shape: Shape) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |column| self.0[*column] == shape)
    }

    /// The cells of `line` that have the given shape and stand in a column of numbers.
    pub(super) fn among_numbers<'a>(&self, line: &'a Line, shape: Shape) -> impl Iterator<Item = &'a str> {
        self.columns_of(Shape::Number).map(|column| line.cell(column)).filter(move |cell| Shape::of(cell) == shape)
    }
}
