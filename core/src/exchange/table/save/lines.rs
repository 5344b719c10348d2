//! Where the rows and fields of a delimited text lie.

use std::ops::Range;

use crate::exchange::table::delimited::{Field, Fields};
use crate::exchange::table::separator;

/// A row of the text, by positions in it.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub(super) start: usize,
    /// As far as the table reaches, each with its start.
    pub(super) fields: Vec<(usize, Field<'a>)>,
    /// How many fields there are in all.
    pub(super) count: usize,
    pub(super) end: Range<usize>,
}

pub(super) struct Lines<'a> {
    fields: Fields<'a>,
    width: usize,
    pub(super) number: usize,
    pub(super) line: Line<'a>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str, separator: char, width: usize) -> Self {
        let (_, rows) = separator::strip_declaration(text);
        let start = text.len() - rows.len();
        let line = Line { end: start..start, ..Line::default() };
        Self { fields: Fields::new(rows, separator), width, number: 0, line }
    }

    /// Moves to the next row, unless this one is the `last`.
    pub(super) fn advance(&mut self, last: usize) -> bool {
        if self.number == last {
            return false;
        }
        let line = &mut self.line;
        (self.number, line.start, line.count) = (self.number + 1, line.end.end, 0);
        line.fields.clear();
        for field in self.fields.by_ref() {
            let (start, ends_row) = (line.end.end, field.ends_row);
            line.end = start + field.written.len()..start + field.written.len() + field.end.len();
            line.count += 1;
            if line.count <= self.width {
                line.fields.push((start, field));
            }
            if ends_row {
                break;
            }
        }
        true
    }
}
