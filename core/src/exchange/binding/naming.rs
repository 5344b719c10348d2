//! Whether a column refers to the rows of another list by their ids or by their titles.

use std::collections::BTreeSet;

use crate::exchange::import::words::squashed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    Ids,
    Titles,
    /// Ids in another case, which may be titles that have all been changed.
    Unclear,
}

impl Naming {
    /// As most of the cells have it, since some may be of rows that have been renamed. `rows` are ids with their titles.
    pub(crate) fn of<'a>(cells: impl Iterator<Item = &'a str>, rows: &[(&str, &str)]) -> Self {
        let (ids, titles): (BTreeSet<_>, BTreeSet<_>) = rows.iter().copied().unzip();
        let (exact, others): (BTreeSet<_>, BTreeSet<_>) = cells.partition(|cell| ids.contains(cell));
        let by_id = exact.iter().filter(|cell| !titles.contains(**cell)).count();
        let outnumber = |words: &BTreeSet<&str>| {
            let words: BTreeSet<_> = words.iter().map(|word| squashed(word)).collect();
            others.iter().filter(|cell| words.contains(&squashed(cell))).count() > by_id
        };
        match (outnumber(&titles), outnumber(&ids)) {
            (true, _) => Self::Titles,
            (false, true) => Self::Unclear,
            (false, false) => Self::Ids,
        }
    }

    pub(crate) fn word<'a>(self, (id, title): (&'a str, &'a str)) -> &'a str {
        if self == Self::Ids { id } else { title }
    }

    /// Whether a cell is what the row's id or title used to be, and finds the row only because the other is much the same.
    pub(crate) fn is_outdated(self, cell: &str, (id, title): (&str, &str)) -> bool {
        let (own, other) = if self == Self::Ids { (id, title) } else { (title, id) };
        self != Self::Unclear && cell != other && squashed(cell) == squashed(other) && squashed(cell) != squashed(own)
    }
}
