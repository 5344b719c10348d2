//! Finding the row that names the columns.
//!
//! In doubt a row is data: its cells are then reported as unreadable, which is harder to overlook than a missing row.

use std::collections::BTreeSet;

use super::grid::{Line, Profile, SAMPLE_ROWS, Shape};
use super::{Header, parse_number, vocabulary};

/// How many filled rows may stand above the data.
const SEARCH_ROWS: usize = 30;

pub(super) fn guess(lines: &[Line]) -> Header {
    let filled = lines.iter().filter(|line| !line.cells.is_empty() && !line.is_rule());
    let sample: Vec<&Line> = filled.take(SAMPLE_ROWS).collect();
    let (comments, plain): (Vec<&Line>, Vec<&Line>) = sample.iter().partition(|line| is_commented(line));

    let found = luban_names(&sample)
        .or_else(|| names_among(&plain))
        .or_else(|| commented_names(&comments, plain.first()?))
        .or_else(|| plain.is_empty().then(|| names_among(&sample))?);
    found.map_or(Header::None, |line| Header::Line(line.number))
}

/// A lone `#` at the start of a filled row heads a column of serial numbers.
pub(super) fn is_commented(line: &Line) -> bool {
    vocabulary::starts_comment(line.cell(0)) && (line.cell(0) != "#" || line.cells.len() == 1)
}

/// Luban marks its header rows in the first column: `##var` for names, `##type`, and `##` for labels.
pub(super) fn is_luban(line: &Line) -> bool {
    let marker = line.cell(0).strip_prefix("##");
    line.cells.len() > 1
        && marker.is_some_and(|word| ["", "var", "type", "group", "comment", "desc", "+"].contains(&word))
}

fn luban_names<'a>(sample: &[&'a Line]) -> Option<&'a Line> {
    let marked = || sample.iter().copied().take_while(|line| is_commented(line)).filter(|line| is_luban(line));
    marked().find(|line| line.cell(0) == "##var").or_else(|| marked().find(|line| !is_types(line)))
}

/// A header written as a comment, such as `#id,name,hp`.
fn commented_names<'a>(comments: &[&'a Line], first_row: &Line) -> Option<&'a Line> {
    let mut above = comments.iter().copied().filter(|line| line.number < first_row.number);
    above.rfind(|line| line.cells.len() >= first_row.cells.len().max(2) && !line.has(Shape::Number))
}

fn names_among<'a>(lines: &[&'a Line]) -> Option<&'a Line> {
    let lines = &lines[preamble_length(lines)..];
    let text_rows = lines.iter().take_while(|line| !line.has(Shape::Number)).count();
    let (top, data) = lines.split_at(text_rows);
    let profile = Profile::of(data.iter().copied());

    let names =
        fullest(&top[..top.len().min(SEARCH_ROWS)], &profile).filter(|names| heads_table(names, lines, &profile));
    let numbered =
        data.split_first().filter(|(first, below)| is_numbered_header(first, below)).map(|(first, _)| *first);
    match (names, numbered) {
        (Some(names), Some(numbered)) if names.filled().count() * 2 <= numbered.filled().count() => Some(numbered),
        _ => names.or(numbered),
    }
}

/// The number of rows above the header when they hold numbers too, as `Version,3` does. Otherwise zero.
fn preamble_length(lines: &[&Line]) -> usize {
    let ends_preamble = |index: &usize| {
        let (above, names, below) = (&lines[..*index], lines[*index], lines[*index + 1]);
        let widest_above = above.iter().map(|line| line.filled().count()).max().unwrap_or(0);
        let stands_apart = above.last().is_some_and(|last| last.number + 1 < names.number);
        let is_wider = |line: &Line| line.filled().count() > widest_above;

        widest_above <= (names.filled().count() / 2).max(2)
            && ((is_wider(names) && is_wider(below)) || (stands_apart && has_usual_name(names)))
            && names.shapes().all(|shape| shape != Shape::Number)
            && above.iter().any(|line| line.has(Shape::Number))
            && !is_continued(above, below)
    };
    (1..lines.len().saturating_sub(1).min(SEARCH_ROWS)).find(ends_preamble).unwrap_or(0)
}

/// Whether one of the rows above is itself a header that reaches as far as the row below.
fn is_continued(above: &[&Line], below: &Line) -> bool {
    above.iter().any(|line| line.cells.len() >= below.cells.len() && has_usual_name(line))
}

/// The first of the rows of text, unless a later one names more columns and is not just a row of data.
fn fullest<'a>(top: &[&'a Line], profile: &Profile) -> Option<&'a Line> {
    // The first column does not count, because row keys often go unnamed.
    let reach = |line: &Line| {
        let named = line.cells.iter().skip(1).filter(|cell| !cell.is_empty()).count();
        (profile.among_numbers(line, Shape::Word).count(), named)
    };
    let has_other_rows = top.iter().any(|line| !is_types(line));

    top.iter().copied().filter(|line| !has_other_rows || !is_types(line)).reduce(|best, line| {
        let is_title = best.filled().count() * 2 <= line.filled().count() && !has_usual_name(best);
        let may_replace = is_title || has_usual_name(line) || names_numbers(line, profile);
        if may_replace && reach(line) > reach(best) { line } else { best }
    })
}

fn heads_table(names: &Line, lines: &[&Line], profile: &Profile) -> bool {
    let below = || lines.iter().copied().filter(|line| line.number > names.number);
    let width = below().map(|line| line.cells.len()).max().unwrap_or(0);
    let is_title = names.filled().count() == 1 && width > 1 && (width > 2 || names.written == 1);
    if is_title {
        return has_usual_name(names) && names.written >= width;
    }

    if has_usual_name(names) {
        true
    } else if profile.columns_of(Shape::Number).next().is_some() {
        profile.among_numbers(names, Shape::Word).next().is_some()
    } else {
        !shares_values(names, below())
    }
}

/// A header with numbers among its names, such as `name,hp,1,5,10` or a row of levels.
fn is_numbered_header(line: &Line, below: &[&Line]) -> bool {
    let profile = Profile::of(below.iter().copied());
    let count = |shape| profile.among_numbers(line, shape).count();
    let numbers = |line: &Line| line.filled().filter_map(parse_number).collect::<Vec<f64>>();
    let counts_up = |line: &Line| {
        let numbers = numbers(line);
        numbers.len() > 2 && numbers[0] <= 1.0 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
    };
    let is_keyed = line.cell(0).is_empty() || Shape::of(line.cell(0)) == Shape::Word;
    let rises = count(Shape::Number) > 1 && numbers(line).is_sorted_by(|left, right| left < right);

    !shares_values(line, below.iter().copied())
        && (count(Shape::Word) > count(Shape::Number)
            || (vocabulary::is_usual_name(line.cell(0)) && (rises || count(Shape::Word) > 0))
            || (is_keyed && counts_up(line) && below.first().is_some_and(|next| !counts_up(next))))
}

pub(super) fn has_usual_name(line: &Line) -> bool {
    // Further right, `No` and `Key` are as likely to be values.
    let is_name = |(index, cell): (usize, &str)| {
        vocabulary::is_usual_name(cell)
            && (index == 0 || !["no", "key"].iter().any(|word| cell.eq_ignore_ascii_case(word)))
    };
    line.filled().enumerate().any(is_name)
}

pub(super) fn is_types(line: &Line) -> bool {
    let count = |test: fn(&str) -> bool| line.filled().filter(|cell| test(cell)).count();
    let (certain, possible) = (count(vocabulary::is_type_name), count(vocabulary::may_be_type_name));
    let filled = line.filled().count();
    line.cell(0) == "##type" || (filled > 1 && certain > 0 && (certain + possible == filled || certain * 2 > filled))
}

/// Whether each of three or more columns of numbers has a word of its own in this row.
pub(super) fn names_numbers(line: &Line, profile: &Profile) -> bool {
    let words: BTreeSet<&str> = profile.among_numbers(line, Shape::Word).collect();
    words.len() > 2 && words.len() == profile.columns_of(Shape::Number).count()
}

/// Whether a word of `line` recurs lower in its column, as a tier or a type does. A repeat of the whole row is no sign.
pub(super) fn shares_values<'a>(line: &Line, below: impl Iterator<Item = &'a Line>) -> bool {
    let words: Vec<usize> =
        (0..line.cells.len()).filter(|column| Shape::of(line.cell(*column)) == Shape::Word).collect();
    let mut others = below.take(SAMPLE_ROWS).filter(|other| other.cells != line.cells);
    others.any(|other| words.iter().any(|column| other.cell(*column) == line.cell(*column)))
}
