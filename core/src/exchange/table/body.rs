//! Telling the rows of data from everything else that people put between them.

use std::collections::BTreeMap;

use super::grid::{Line, Profile, SAMPLE_ROWS, Shape};
use super::heading::Heading;
use super::{Aside, Row, SetAside, parse_number, vocabulary};

pub(super) struct Body {
    pub(super) width: usize,
    pub(super) rows: Vec<Row>,
    pub(super) set_aside: Vec<SetAside>,
}

pub(super) fn sort(lines: Vec<Line>, heading: &Heading, is_of_format_1: bool) -> Body {
    let norms = Norms::of(&lines, heading);
    let mut rows = Vec::new();
    let mut set_aside = Vec::<SetAside>::new();
    for line in lines {
        if line.number == norms.names_line {
            continue;
        }
        let previous = set_aside.last().filter(|aside| aside.line + 1 == line.number).map(|aside| aside.reason);
        let of_formulas = || (!is_of_format_1 && is_total_of_formulas(&line)).then_some(Aside::Total);
        let is_dashes = || !is_of_format_1 && line.cells.len() > 1 && line.filled().all(vocabulary::is_blank);
        let reason = norms.reason_to_set_aside(&line, rows.is_empty(), previous).or_else(of_formulas);
        match reason.or_else(|| is_dashes().then_some(Aside::Blank)) {
            Some(reason) => set_aside.push(SetAside { line: line.number, reason, cells: line.cells }),
            None => rows.push(Row { line: line.number, cells: line.cells }),
        }
    }

    let widths = rows.iter().map(|row| row.cells.len()).chain(heading.lines().map(|line| line.cells.len()));
    let width = widths.max().unwrap_or(0);
    for row in &mut rows {
        row.cells.resize(width, String::new());
    }
    Body { width, rows, set_aside }
}

/// What an ordinary row of this table is like.
struct Norms<'a> {
    heading: &'a Heading,
    /// Zero when there is no header.
    names_line: usize,
    profile: Profile,
    /// The most cells that a row may have: those of the header, or of most rows if that is more.
    width: usize,
    /// Whether values in the first column start with `#` as a matter of course, as colours do.
    has_marked_keys: bool,
}

impl<'a> Norms<'a> {
    fn of(lines: &[Line], heading: &'a Heading) -> Self {
        let last_header_line = heading.lines().last().map_or(0, |line| line.number);
        let below = || lines.iter().filter(|line| line.number > last_header_line && !line.cells.is_empty());
        let sample: Vec<&Line> = below().filter(|line| line.cells.len() > 1).take(SAMPLE_ROWS).collect();

        let is_marked = |line: &Line| vocabulary::starts_comment(line.cell(0));
        let is_marked_key = |line: &Line| line.cell(0).starts_with('#') && !line.cell(0).contains(' ');
        let has_marked_keys = !sample.is_empty() && sample.iter().all(|line| is_marked_key(line));
        let is_ordinary = |line: &&Line| has_marked_keys || !is_marked(line);

        let mut rows_by_width = BTreeMap::<usize, usize>::new();
        for line in below().filter(is_ordinary).filter(|line| line.written > 1 || sample.len() < 2) {
            *rows_by_width.entry(line.written).or_default() += 1;
        }
        let usual = rows_by_width.iter().rev().max_by_key(|(_, count)| **count).map_or(0, |(width, _)| *width);
        let named = heading.lines().map(|line| line.written).max().unwrap_or(0);
        // Some rows that fit the header show that the longer ones have overflowed, however many those are.
        let width = if rows_by_width.contains_key(&named) { named } else { named.max(usual) };
        let is_uneven =
            heading.names.is_none() && rows_by_width.get(&usual).is_none_or(|count| count * 4 < below().count() * 3);

        Self {
            heading,
            names_line: heading.names.as_ref().map_or(0, |names| names.number),
            profile: Profile::of(below().filter(is_ordinary)),
            width: if is_uneven { rows_by_width.keys().max().map_or(0, |widest| *widest) } else { width },
            has_marked_keys,
        }
    }

    fn reason_to_set_aside(&self, line: &Line, is_first: bool, previous: Option<Aside>) -> Option<Aside> {
        let reason = if line.cells.is_empty() {
            Aside::Blank
        } else if self.heading.lines().any(|header| is_repeat(line, header)) {
            Aside::Header
        } else if line.is_rule() {
            Aside::Divider
        } else if vocabulary::starts_comment(line.cell(0)) && !(self.has_marked_keys && line.cells.len() > 1) {
            Aside::Comment
        } else if line.number < self.names_line || (is_first && self.is_title_without_header(line)) {
            Aside::Title
        } else if self.is_section_heading(line) {
            Aside::Divider
        } else if self.is_filler(line) {
            Aside::Blank
        } else if self.is_total(line, previous) {
            Aside::Total
        } else if self.is_ragged(line) {
            Aside::Ragged
        } else {
            return None;
        };
        Some(reason)
    }

    fn is_title_without_header(&self, line: &Line) -> bool {
        let is_alone = line.filled().count() == 1 && (self.width > 2 || line.written < self.width);
        self.heading.names.is_none() && is_alone && line.has(Shape::Word)
    }

    /// A lone name may be an entry that is not filled in yet, so it takes decoration or a column of numbers to tell.
    fn is_section_heading(&self, line: &Line) -> bool {
        let Some(text) = line.filled().next().filter(|_| self.width > 1 && line.filled().count() == 1) else {
            return false;
        };
        let is_out_of_place = line.cells.len() == 1 && self.profile.shape(0) == Shape::Number;
        vocabulary::is_section_heading(text) || (is_out_of_place && Shape::of(text) == Shape::Word)
    }

    /// A slot that only keeps the rows below it in position: no name, and nothing but zeros and placeholders.
    fn is_filler(&self, line: &Line) -> bool {
        let is_nothing = |cell: &str| vocabulary::is_blank(cell) || parse_number(cell) == Some(0.0);
        let is_unnamed = line.cell(0).is_empty() || line.cell(0) == "null";
        is_unnamed && self.profile.shape(0) == Shape::Word && line.filled().all(is_nothing)
    }

    fn is_total(&self, line: &Line, previous: Option<Aside>) -> bool {
        let Some(label) = line.filled().next() else { return false };
        let only_numbers_follow =
            || line.has(Shape::Number) && line.filled().skip(1).all(|cell| Shape::of(cell) != Shape::Word);
        // "Average" is also a common name for a player or a difficulty.
        let stands_out = || {
            previous == Some(Aside::Total)
                || self.profile.among_numbers(line, Shape::Word).next().is_some()
                || self
                    .profile
                    .columns_of(Shape::Word)
                    .any(|column| column + 1 < line.cells.len() && line.cell(column).is_empty())
        };
        (vocabulary::is_total(label) || (vocabulary::is_average(label) && stands_out())) && only_numbers_follow()
    }

    /// A surplus cell that is blank is a stray separator, unless the values before it are in the wrong columns.
    fn is_ragged(&self, line: &Line) -> bool {
        let is_misplaced = |(column, shape): (usize, Shape)| {
            matches!((self.profile.shape(column), shape), (Shape::Number, Shape::Word) | (Shape::Word, Shape::Number))
        };
        line.cells.len() > self.width || (line.written > self.width && line.shapes().enumerate().any(is_misplaced))
    }
}

fn is_total_of_formulas(line: &Line) -> bool {
    let mut cells = line.filled();
    cells.next().is_some_and(vocabulary::is_total) && line.cells.len() > 1 && cells.all(|cell| cell.starts_with('='))
}

/// In a single column, a value may well equal the name.
fn is_repeat(line: &Line, header: &Line) -> bool {
    let is_same = |(cell, name): (&String, &String)| cell.eq_ignore_ascii_case(name);
    line.number == header.number
        || (line.cells.len() > 1
            && line.cells.len() == header.cells.len()
            && line.cells.iter().zip(&header.cells).all(is_same)
            && line.has(Shape::Word))
}
