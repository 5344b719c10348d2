//! Finding rows and chunks by their keys and addresses.

/// Numbers that differ, each with the position that it was given in. It has no type parameter, since a map and a sort
/// for each type of row would be a large part of the page's code.
pub(super) struct Lookup(Vec<(usize, usize)>);

impl Lookup {
    #[inline(never)]
    pub(super) fn new(numbers: &mut dyn Iterator<Item = usize>) -> Self {
        let mut entries: Vec<_> = numbers.zip(0..).collect();
        entries.sort_unstable();
        Self(entries)
    }

    #[inline(never)]
    pub(super) fn position(&self, number: usize) -> Option<usize> {
        self.0.binary_search_by_key(&number, |entry| entry.0).ok().map(|at| self.0[at].1)
    }

    /// In the order of their numbers.
    pub(super) fn positions(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|entry| entry.1)
    }
}
