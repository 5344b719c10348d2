//! Which column holds which field.
//!
//! Every word of a header must be accounted for, so that `HP Regen` and `Attack Speed` are left alone: a column that
//! is not mapped shows in the preview, and one that is mapped wrongly may not.

use std::collections::BTreeSet;

use super::{DASHES, most_rows};
use crate::exchange::import::words::{self, ENDS, ENEMIES, MILLISECONDS, MINUTES, REMAINING, SECONDS, STARTS, Words};
use crate::exchange::table::{Column, ColumnKind, Table};
use crate::order::Order;
use crate::param::Param;
use crate::project::Destination;

/// Words that any header may have without meaning something else.
const FILLERS: &[&str] = &["unit", "spawn", "base", "stat", "stats", "per", "in"];
const TIME: &[&str] = &["time", "t", "at", "window", "elapsed", "mm", "ss"];
/// What a range may be of, other than time.
const NOT_TIME: &[&str] =
    &["level", "lv", "wave", "stage", "floor", "round", "count", "speed", "size", "range", "x", "y"];
const REMARKS: &[&str] = &["comment", "comments", "note", "notes", "memo", "description", "desc", "tier"];

pub(crate) fn guess(table: &Table) -> Vec<Option<&'static str>> {
    let mut mapping = vec![None; table.columns.len()];
    let names: Vec<Vec<Words>> =
        table.columns.iter().map(|column| column.name.iter().map(|name| Words::of(name)).collect()).collect();
    let labels: Vec<Vec<Words>> = table.columns.iter().map(labelled).collect();

    for headers in [names, labels] {
        for param in Destination::Roster.row().fields() {
            let field = param.name;
            let rank = |column: usize| headers[column].iter().filter_map(|words| rank(words, param)).min();
            let ranked = free(table, &mapping, field)
                .filter_map(|column| Some((table.columns[column].kind == ColumnKind::Empty, rank(column)?, column)));
            if let Some((_, _, column)) = ranked.min() {
                mapping[column] = Some(field);
            }
        }
        if !mapping.contains(&Some("to")) {
            let bounds = free(table, &mapping, "from")
                .filter_map(|column| headers[column].iter().find_map(|words| Bound::of(column, words)));
            for bound in window(&bounds.collect::<Vec<_>>()).into_iter().flatten() {
                mapping[bound.column] = Some(bound.field);
            }
        }
    }

    let is_window = |column: &usize| {
        let mut cells =
            table.rows.iter().take(most_rows()).map(|row| row.cell(*column)).filter(|cell| !cell.is_empty()).peekable();
        let is_time = |end: &str| end.contains(':') && table.columns[*column].number(end).is_ok();
        cells.peek().is_some() && cells.all(|cell| cell.split_once(DASHES).is_some_and(|(from, _)| is_time(from)))
    };
    if let Some(column) = (0..mapping.len()).filter(|column| mapping[*column].is_none()).find(is_window) {
        mapping[column] = (!mapping.contains(&Some("from"))).then_some(super::WINDOW);
    }
    if let Some(column) = unlabelled_names(table, &mapping) {
        mapping[column] = Some("name");
    }
    mapping
}

/// Each label together with the name, as for `Time` merged over `Min` and `Max`, and then alone.
fn labelled(column: &Column) -> Vec<Words> {
    let name = column.name.as_deref().unwrap_or("");
    column.labels.iter().flat_map(|label| [Words::of(&format!("{label} {name}")), Words::of(label)]).collect()
}

/// The unmapped columns whose values suit a field. There are none once the field has a column.
fn free(table: &Table, mapping: &[Option<&str>], field: &str) -> impl Iterator<Item = usize> {
    let is_wanted = !mapping.contains(&Some(field));
    let suits = move |kind| match kind {
        ColumnKind::Text => matches!(field, "id" | "name"),
        ColumnKind::Time => matches!(field, "from" | "approach"),
        ColumnKind::Number | ColumnKind::Empty => true,
    };
    (0..mapping.len())
        .filter(move |column| is_wanted && mapping[*column].is_none() && suits(table.columns[*column].kind))
}

fn is_filler(word: &str) -> bool {
    [ENEMIES, FILLERS, SECONDS, MILLISECONDS, MINUTES].iter().any(|words| words.contains(&word))
}

fn rank(words: &Words, field: &Param) -> Option<usize> {
    let phrase: String = words.iter().filter(|word| !is_filler(word) && !words::is_number(word)).collect();
    field.headers().position(|known| known == phrase)
}

/// A column that may be one end of a window.
#[derive(Clone)]
struct Bound {
    column: usize,
    field: &'static str,
    /// Whether the header says which end. `Spawn time` does not, and is a start if there is no other.
    is_stated: bool,
    /// `Spawn` alone may be a count or a switch, and is a start only beside an end.
    needs_end: bool,
    /// The words that tell this window from others, such as `14min` or `hard`.
    set: Vec<String>,
}

impl Bound {
    fn of(column: usize, words: &Words) -> Option<Self> {
        const LEAST: &[&str] = &["min", "minimum"];
        const MOST: &[&str] = &["max", "maximum"];
        let is_time = [TIME, SECONDS, MINUTES, REMAINING].iter().any(|time| words.has(time));
        let declared = || Destination::Roster.row().fields().iter().flat_map(Param::headers);
        let is_other = |word: &str| NOT_TIME.contains(&word) || declared().any(|known| known == word);

        let needs_end = words.iter().eq(["spawn"]);
        let (field, is_stated) = if words.iter().any(is_other) {
            return None;
        } else if words.has(ENDS) || (is_time && words.has(MOST)) {
            ("to", true)
        } else if words.has(STARTS) || (is_time && words.has(LEAST)) {
            ("from", true)
        } else if needs_end || words.has(&["time", "at"]) {
            ("from", false)
        } else {
            return None;
        };

        let is_known =
            |word: &str| [STARTS, ENDS, LEAST, MOST, TIME, REMAINING].iter().any(|known| known.contains(&word));
        let set = words.iter().filter(|word| !is_filler(word) && !is_known(word)).map(str::to_owned).collect();
        Some(Self { column, field, is_stated, needs_end, set })
    }
}

/// The first start and end of one set. Failing that, ends whose headers say nothing else, unlike `time_to_kill`.
fn window(bounds: &[Bound]) -> [Option<Bound>; 2] {
    let mut starts: Vec<&Bound> = bounds.iter().filter(|bound| bound.field == "from").collect();
    starts.order_by_key(|start| (!start.is_stated, start.needs_end));
    let ends = || bounds.iter().filter(|bound| bound.field == "to");

    let pair = starts.iter().find_map(|start| Some([Some(*start), Some(ends().find(|end| end.set == start.set)?)]));
    let is_plain = |bound: &&Bound| !bound.needs_end && bound.set.iter().all(|word| words::is_number(word));
    pair.unwrap_or_else(|| [starts.iter().copied().find(is_plain), ends().find(is_plain)]).map(|bound| bound.cloned())
}

/// A column of text headed `Enemy` or the like, or else, where nothing identifies the rows, the first that could.
fn unlabelled_names(table: &Table, mapping: &[Option<&str>]) -> Option<usize> {
    let texts = || free(table, mapping, "name").filter(|column| table.columns[*column].kind == ColumnKind::Text);
    let headers = |column: usize| words::headers(&table.columns[column]).map(Words::of);
    let is_subject = |column: &usize| {
        headers(*column).any(|words| (words.has(ENEMIES) || words.has(&["unit"])) && words.iter().all(is_filler))
    };

    let could_identify = |column: &usize| {
        let rows = || table.rows.iter().take(most_rows());
        let cells = rows().filter_map(|row| row.cells.get(*column)).filter(|cell| !cell.is_empty());
        let is_mostly_unique = cells.collect::<BTreeSet<_>>().len() * 2 > rows().len();
        is_mostly_unique && !headers(*column).any(|words| words.has(REMARKS))
    };
    texts().find(is_subject).or_else(|| texts().filter(|_| !mapping.contains(&Some("id"))).find(could_identify))
}
