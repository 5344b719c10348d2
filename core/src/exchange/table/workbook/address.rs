//! Cells and ranges in A1 notation. Lines count from 1, and columns from 0.

use std::fmt;

pub(crate) const LINES: usize = 1 << 20;
pub(crate) const COLUMNS: usize = 1 << 14;

pub(crate) fn column_of(letters: &str) -> Option<usize> {
    if !matches!(letters.len(), 1..=3) || !letters.bytes().all(|letter| letter.is_ascii_alphabetic()) {
        return None;
    }
    let count = letters.bytes().fold(0, |count, letter| count * 26 + usize::from(letter.to_ascii_uppercase() - b'@'));
    (count <= COLUMNS).then(|| count - 1)
}

pub(crate) fn line_of(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|line| (1..=LINES).contains(line))
}

/// `A` to `Z`, then `AA`.
pub(crate) fn letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// The line and column of a cell such as `B7`.
pub(super) fn place_of(text: &str) -> Option<(usize, usize)> {
    let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    Some((line_of(digits)?, column_of(letters)?))
}

/// A rectangle of cells, with its edges.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Area {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) bottom: usize,
    pub(crate) right: usize,
}

impl Area {
    pub(crate) fn cell(line: usize, column: usize) -> Self {
        Self { top: line, left: column, bottom: line, right: column }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let corner = |text| place_of(text).map(|(line, column)| Self::cell(line, column));
        let (first, last) = text.split_once(':').unwrap_or((text, text));
        Some(corner(first)?.join(corner(last)?))
    }

    pub(crate) fn join(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub(crate) fn width(self) -> usize {
        self.right - self.left + 1
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}:{}{}", letters(self.left), self.top, letters(self.right), self.bottom)
    }
}
