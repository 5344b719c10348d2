//! From delimited text to rows of cells.
//!
//! The `csv` crate writes tables, but neither it nor `csv-core` reads them. They accept any quoting without a word: they
//! drop the quotes of `"Big" Imp`, split `a, "b, c"` in three, let an unclosed quote swallow the rows after it, and
//! skip blank lines. Telling these apart takes a scan of each field's quotes, which is all that splitting is.

use std::borrow::Cow;

use super::grid::{self, Line};
use super::write::remove_guard;
use super::{Row, Style, TableRefusal};

/// Splits a range pasted from a spreadsheet. Cells are not trimmed, and a blank row is one empty cell.
pub fn split_tsv(text: &str) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    for field in (Fields { spaces_before_quotes: false, ..Fields::new(text, '\t') }) {
        row.push(remove_guard(&field.text()).to_owned());
        if field.ends_row {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows
}

/// Each row that is not blank, with its trimmed cells up to the last that is filled. A row that is wider than
/// `most_cells` is cut to that.
pub(in crate::exchange) fn split_rows(text: &str, separator: char, most_cells: usize) -> impl Iterator<Item = Row> {
    let mut fields = Fields::new(text, separator).peekable();
    let rows = (1..).map_while(move |line| {
        fields.peek()?;
        let mut cells = Vec::new();
        for (column, field) in fields.by_ref().enumerate() {
            if !grid::trim(field.raw).is_empty() {
                cells.resize(column.min(most_cells - 1), String::new());
                cells.push(grid::trim(remove_guard(&field.text())).to_owned());
            }
            if field.ends_row {
                break;
            }
        }
        Some(Row { line, cells })
    });
    rows.filter(|row| !row.cells.is_empty())
}

/// Every row down to the last that is not blank.
pub(super) fn read_grid(text: &str, separator: char) -> Result<Vec<Line>, TableRefusal> {
    let (height, width) = measure(text, separator)?;
    grid::make_room(height * width);
    let mut fields = Fields::new(text, separator);
    let mut lines = Vec::with_capacity(height);
    for number in 1..=height {
        let mut line = Line::new(number);
        line.cells.reserve_exact(width);
        for field in fields.by_ref() {
            line.push(remove_guard(field.text().trim_start_matches(grid::is_padding)));
            if field.ends_row {
                break;
            }
        }
        lines.push(line);
    }
    Ok(lines)
}

pub(super) fn style(text: &str, separator: char) -> Style {
    let is_guarded = |field: Field| remove_guard(field.raw).len() < field.raw.len();
    Style {
        has_crlf: text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')),
        is_open_ended: !text.ends_with(['\r', '\n']),
        has_guards: text.contains('\'') && Fields::new(text, separator).any(is_guarded),
    }
}

/// The height and width of the rectangle round the filled cells, checked against the limits before any cell is stored.
fn measure(text: &str, separator: char) -> Result<(usize, usize), TableRefusal> {
    let (mut line, mut column) = (1, 1);
    let (mut height, mut width) = (0, 0);
    for field in Fields::new(text, separator) {
        if field.quoting == Quoting::Unclosed {
            return Err(TableRefusal::UnclosedQuote { line });
        }
        if !field.raw.is_empty() && !grid::trim(field.raw).is_empty() {
            (height, width) = (line, width.max(column));
            grid::check_size(height, width)?;
        }
        (line, column) = if field.ends_row { (line + 1, 1) } else { (line, column + 1) };
    }
    Ok((height, width))
}

pub(super) struct Field<'a> {
    /// Without its enclosing quotes, but with inner ones still doubled.
    pub(super) raw: &'a str,
    /// All that lies between its separators.
    pub(super) written: &'a str,
    /// The separator or line end after it, if any.
    pub(super) end: &'a str,
    pub(super) ends_row: bool,
    quoting: Quoting,
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Bare,
    Quoted,
    /// Opens a quote that nothing closes. The field is taken as it stands, like a bare one.
    Unclosed,
}

impl Field<'_> {
    pub(super) fn is_quoted(&self) -> bool {
        self.quoting == Quoting::Quoted
    }

    fn text(&self) -> Cow<'_, str> {
        let has_escapes = self.quoting == Quoting::Quoted && self.raw.contains('"');
        if has_escapes { self.raw.replace("\"\"", "\"").into() } else { self.raw.into() }
    }
}

/// The fields of a text, in order. A final line end does not start another row.
pub(super) struct Fields<'a> {
    rest: Option<&'a str>,
    separator: char,
    /// Whether `a, "b, c"` has a quoted field, as it does to someone typing a file.
    spaces_before_quotes: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str, separator: char) -> Self {
        Self { rest: (!text.is_empty()).then_some(text), separator, spaces_before_quotes: separator != ' ' }
    }

    fn ends_field(&self, character: char) -> bool {
        character == self.separator || character == '\r' || character == '\n'
    }

    fn skip_spaces(&self, text: &'a str) -> &'a str {
        if self.spaces_before_quotes { text.trim_start_matches(' ') } else { text }
    }

    /// The first field of `text`, and what follows it from its separator or line end on.
    fn split_field(&self, text: &'a str) -> (&'a str, Quoting, &'a str) {
        let mut quoting = Quoting::Bare;
        if let Some(inside) = self.skip_spaces(text).strip_prefix('"').filter(|_| self.separator != '"') {
            quoting = Quoting::Unclosed;
            if let Some(close) = closing_quote(inside) {
                let (raw, after) = (&inside[..close], self.skip_spaces(&inside[close + 1..]));
                if after.chars().next().is_none_or(|next| self.ends_field(next)) {
                    return (raw, Quoting::Quoted, after);
                }
                // `"Big" sword` is ordinary text. Across rows, the second quote belongs to another cell.
                if !raw.contains(['\r', '\n']) {
                    quoting = Quoting::Bare;
                }
            }
        }

        let (raw, after) = text.split_at(text.find(|character| self.ends_field(character)).unwrap_or(text.len()));
        (raw, quoting, after)
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    #[inline]
    fn next(&mut self) -> Option<Field<'a>> {
        let text = self.rest?;
        let (raw, quoting, after) = match text.chars().next() {
            Some(first) if self.ends_field(first) => ("", Quoting::Bare, text),
            _ => self.split_field(text),
        };
        let next_row = match after.as_bytes() {
            // Two carriage returns come from writing CRLF to a file in text mode on Windows.
            [b'\r', b'\r', b'\n', ..] => after.get(3..),
            [b'\r', b'\n', ..] => after.get(2..),
            [b'\r' | b'\n', ..] => after.get(1..),
            _ => None,
        };
        // A field ends only at a line end, a separator or the end of the text.
        let next_field = after.get(self.separator.len_utf8()..).filter(|_| next_row.is_none());

        self.rest = next_field.or(next_row.filter(|rest| !rest.is_empty()));
        let written = &text[..text.len() - after.len()];
        let end = &after[..after.len() - next_field.or(next_row).map_or(0, str::len)];
        Some(Field { raw, written, end, quoting, ends_row: next_field.is_none() })
    }
}

/// The first quote that is not doubled. Searches do not overlap, since each stops where the next long one can start.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        if !text[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}
