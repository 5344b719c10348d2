//! The ids that rows get, and the names that columns do.

use std::collections::{BTreeMap, BTreeSet};

/// A header, or an id that is made from a name, is cut to this many characters.
const LONGEST: usize = 150;

/// Tells repeats apart by a number.
#[derive(Default)]
pub(crate) struct Names {
    taken: BTreeSet<String>,
    repeats: BTreeMap<String, u32>,
}

impl Names {
    pub(crate) fn besides(taken: impl Iterator<Item = String>) -> Self {
        Self { taken: taken.collect(), repeats: BTreeMap::new() }
    }

    pub(crate) fn claim(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.taken.insert(name.clone()) {
            let count = self.repeats.entry(wanted.into()).or_insert(1);
            *count += 1;
            name = format!("{}_{count}", cut(wanted));
        }
        name
    }
}

pub(crate) fn cut(text: &str) -> &str {
    text.char_indices().nth(LONGEST).map_or(text, |(end, _)| &text[..end])
}
