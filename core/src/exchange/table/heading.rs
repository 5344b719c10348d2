//! The rows of groups, types, units and labels round the names, and what together they call each column.

use super::Header;
use super::grid::{Line, Profile, SAMPLE_ROWS, Shape};
use super::header::{has_usual_name, is_commented, is_luban, is_types, names_numbers, shares_values};

/// How many further header rows may stand on either side of the names.
const MAX_LABEL_ROWS: usize = 6;

/// What the header says of one column.
pub(super) struct Caption {
    pub(super) name: Option<String>,
    pub(super) labels: Vec<String>,
}

impl Caption {
    pub(super) fn named(name: &str) -> Self {
        Self { name: (!name.is_empty()).then(|| name.to_owned()), labels: Vec::new() }
    }
}

/// The header rows of a table. All are empty for a table with no header.
#[derive(Default)]
pub(super) struct Heading {
    pub(super) names: Option<Line>,
    above: Vec<Line>,
    below: Vec<Line>,
}

impl Heading {
    pub(super) fn around(lines: &[Line], header: Header) -> Self {
        let Header::Line(number) = header else { return Self::default() };
        let Some(index) = lines.iter().position(|line| line.number == number) else { return Self::default() };
        let (before, names, after) = (&lines[..index], &lines[index], &lines[index + 1..]);

        // Two cells at the left edge of a wider table are a key and a value, such as `Author,Kim`.
        let is_group = |line: &&Line| {
            let is_spread =
                line.cells.len() > 2 || (line.cells.len() == 2 && (names.cells.len() == 2 || line.cell(0).is_empty()));
            is_luban(line) || (is_spread && !is_commented(line) && !line.is_rule() && !line.has(Shape::Number))
        };
        let mut above: Vec<Line> = before.iter().rev().take(MAX_LABEL_ROWS).take_while(is_group).cloned().collect();
        above.reverse();

        Self { names: Some(names.clone()), above, below: after[..label_rows(names, after)].to_vec() }
    }

    /// Every header row, from the top down.
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line> {
        self.above.iter().chain(&self.names).chain(&self.below)
    }

    pub(super) fn captions(&self, width: usize) -> Vec<Caption> {
        let typed: Vec<usize> = self.lines().filter(|line| is_types(line)).map(|line| line.number).collect();
        (0..width).map(|column| self.caption(column, &typed)).collect()
    }

    /// A merged cell is saved as its text followed by blanks. The name is the lowest text that is the column's own.
    fn caption(&self, column: usize, typed: &[usize]) -> Caption {
        let Some(names) = self.names.as_ref().filter(|names| column > 0 || !is_luban(names)) else {
            return Caption::named("");
        };
        let gives_names = |line: &&Line| {
            !typed.contains(&line.number) && (!is_luban(line) || matches!(line.cell(0), "##var" | "##+"))
        };
        let is_named_in = |line: &Line, column: usize| Shape::of(line.cell(column)) == Shape::Word;

        let own = names.cell(column);
        let is_split_by = |line: &&Line| {
            let spans_next = names.cell(column + 1).is_empty() && is_named_in(line, column + 1);
            is_named_in(line, column) && (own.is_empty() || (spans_next && line.filled().count() <= names.cells.len()))
        };
        let from_below = self.below.iter().filter(gives_names).find(is_split_by);
        let from_above =
            || self.above.iter().filter(gives_names).rfind(|line| own.is_empty() && is_named_in(line, column));
        let source = from_below.or_else(from_above).unwrap_or(names);

        let label = |line: &Line| {
            let is_merged =
                line.number < source.number && !typed.contains(&line.number) && !source.cell(column).is_empty();
            let first = if is_merged { usize::from(is_luban(line)) } else { column };
            (first..=column).rev().map(|column| line.cell(column)).find(|cell| !cell.is_empty()).map(str::to_owned)
        };
        let labels = self.lines().filter(|line| line.number != source.number).filter_map(label).collect();

        let name = source.cell(column);
        let name = if column == 0 && is_commented(source) { name.trim_start_matches(['#', '/', ' ']) } else { name };
        Caption { labels, ..Caption::named(name) }
    }
}

/// How many of the rows under the names hold types, units or labels.
fn label_rows(names: &Line, after: &[Line]) -> usize {
    let is_text = |line: &&Line| !line.cells.is_empty() && !line.is_rule() && !line.has(Shape::Number);
    let candidates = after.iter().take(MAX_LABEL_ROWS).take_while(is_text).count();
    let (candidates, data) = after.split_at(candidates);
    if is_luban(names) {
        return candidates.iter().take_while(|line| is_luban(line)).count();
    }

    let numbered_rows = || data.iter().take(SAMPLE_ROWS).filter(|line| line.has(Shape::Number));
    let profile = Profile::of(numbered_rows());
    let is_labels = |line: &Line| {
        let words = || profile.among_numbers(line, Shape::Word);
        let is_bracketed = |word: &str| word.starts_with(['(', '[']);
        let lacks_key = line.cell(0).is_empty() && !names.cell(0).is_empty() && words().count() > 0;
        let covers_numbers = words().count() * 2 > profile.columns_of(Shape::Number).count();
        let first_word = words().next();
        let is_translation = names.filled().all(str::is_ascii)
            && words().all(|word| !word.is_ascii())
            && words().any(|word| Some(word) != first_word);
        let names_key =
            profile.shape(0) == Shape::Number && Shape::of(line.cell(0)) == Shape::Word && line.cells.len() > 1;
        let reads_as_names = has_usual_name(line) || is_translation || names_key || words().all(is_bracketed);

        (lacks_key || names_numbers(line, &profile) || (covers_numbers && reads_as_names))
            && !is_commented(line)
            && !shares_values(line, numbered_rows())
    };

    // Whatever lies between the names and their types is header too.
    let typed = candidates.iter().take(3).position(is_types).map_or(0, |index| index + 1);
    typed + candidates[typed..].iter().take_while(|line| is_labels(line)).count()
}
