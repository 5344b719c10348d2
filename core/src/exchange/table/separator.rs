//! Which character divides the cells.

use std::collections::BTreeMap;

use super::delimited::Fields;
use super::grid;
use super::number::{self, Decimal};

const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 1024 * 1024;

/// The separator that Excel's `sep=` line names, and the text after that line.
pub(super) fn strip_declaration(text: &str) -> (Option<char>, &str) {
    let Some((_, line)) = text.split_at_checked(4).filter(|(key, _)| key.eq_ignore_ascii_case("sep=")) else {
        return (None, text);
    };
    let (declared, rest) = line.split_at(line.find(['\r', '\n']).unwrap_or(line.len()));

    // Saving the file again pads this line with separators like any other.
    match declared.chars().next() {
        Some(separator) if declared.chars().all(|character| character == separator || character == ' ') => {
            (Some(separator), rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(""))
        }
        _ => (None, text),
    }
}

/// The candidate that divides the most rows, and then the most evenly.
pub(super) fn guess(text: &str) -> char {
    let text = text.trim_start_matches(['\r', '\n']);
    let text = (0..=SAMPLE_BYTES.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or(text);
    if is_one_column_with_commas(text) {
        return ';';
    }
    let scored = [',', ';', '\t'].map(|separator| (Fit::of(text, separator), separator));
    scored.into_iter().filter(|(fit, _)| fit.divided > 0).max().map_or(',', |(_, separator)| separator)
}

/// Compared field by field. Shares are in thousandths of the rows.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    divided: usize,
    /// Commas and semicolons are common inside cells, and tabs are not.
    is_tab: bool,
    even: usize,
    width: usize,
}

impl Fit {
    fn of(text: &str, separator: char) -> Self {
        let mut rows_by_width = BTreeMap::<usize, usize>::new();
        for width in widths(text, separator).take(SAMPLE_ROWS) {
            *rows_by_width.entry(width).or_default() += 1;
        }

        let rows = rows_by_width.values().sum::<usize>().max(1);
        let divided = || rows_by_width.range(2..).map(|(width, count)| (*count, *width));
        let (even, width) = divided().max().unwrap_or_default();
        Self {
            divided: divided().map(|(count, _)| count).sum::<usize>() * 1000 / rows,
            is_tab: separator == '\t',
            even: even * 1000 / rows,
            width,
        }
    }
}

/// The number of cells in each row that is neither blank nor a remark.
fn widths(text: &str, separator: char) -> impl Iterator<Item = usize> {
    let (mut width, mut is_filled, mut is_remark) = (0, false, false);
    let (mut has_other_separator, mut is_divided) = (false, false);
    let mut previous = "";
    Fields::new(text, separator).filter_map(move |field| {
        if width == 0 {
            is_remark = field.raw.starts_with("# ") || field.raw.starts_with("// ");
        } else {
            let is_digit = |character: char| character.is_ascii_digit();
            is_divided |= separator != ',' || !previous.ends_with(is_digit) || !field.raw.starts_with(is_digit);
        }
        width += 1;
        is_filled |= !grid::trim(field.raw).is_empty();
        has_other_separator |= field.raw.contains([';', '\t']);
        previous = field.raw;
        if !field.ends_row {
            return None;
        }

        // The commas of `Wisp;1,5;2,5` are decimal marks.
        let row = (is_filled && !is_remark).then_some(if has_other_separator && !is_divided { 1 } else { width });
        (width, is_filled, has_other_separator, is_divided) = (0, false, false, false);
        row
    })
}

/// One name over values such as `1,5`: a single column is saved with no separator to give it away.
fn is_one_column_with_commas(text: &str) -> bool {
    let mut lines = text.split(['\r', '\n']).map(grid::trim).filter(|line| !line.is_empty()).take(SAMPLE_ROWS);
    let is_number =
        |line: &str| [Decimal::Comma, Decimal::Point].iter().any(|mark| number::read(line, *mark).is_some());
    lines.next().is_some_and(|name| !name.contains([',', ';', '\t']))
        && lines.clone().any(|line| line.contains(','))
        && lines.all(is_number)
}
