//! Whether a column refers to the rows of another list by their ids or by their titles.

use std::collections::BTreeSet;

use crate::exchange::import::words::squashed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    Ids,
    Titles,
}

impl Naming {
    /// As most of the cells have it, since some may be of rows that have been renamed. `rows` are ids with their titles.
    pub(crate) fn of<'a>(cells: impl Iterator<Item = &'a str>, rows: &[(&str, &str)]) -> Self {
        let (ids, titles): (BTreeSet<_>, BTreeSet<_>) = rows.iter().copied().unzip();
        let loosely: BTreeSet<_> = ids.iter().chain(&titles).map(|word| squashed(word)).collect();
        let (exact, others): (BTreeSet<_>, BTreeSet<_>) = cells.partition(|cell| ids.contains(cell));
        let by_id = exact.iter().filter(|cell| !titles.contains(**cell)).count();
        let by_title = others.iter().filter(|cell| loosely.contains(&squashed(cell))).count();
        if by_title > by_id { Self::Titles } else { Self::Ids }
    }

    pub(crate) fn word<'a>(self, (id, title): (&'a str, &'a str)) -> &'a str {
        if self == Self::Titles { title } else { id }
    }

    /// Whether a cell is what the row's id used to be, and finds the row only because its title is much the same.
    pub(crate) fn is_outdated(self, cell: &str, (id, title): (&str, &str)) -> bool {
        self == Self::Ids && cell != title && squashed(cell) == squashed(title) && squashed(cell) != squashed(id)
    }
}
