//! From ids to positions.

use std::collections::BTreeMap;

use crate::runs::Runs;

/// Of rows that share an id, the first is meant. An empty id names nothing.
pub(crate) struct Index<'a>(BTreeMap<&'a str, usize>);

impl<'a> Index<'a> {
    fn new(ids: impl Iterator<Item = &'a String>) -> Self {
        let mut positions = BTreeMap::new();
        for (at, id) in ids.enumerate().filter(|(_, id)| !id.is_empty()) {
            positions.entry(id.as_str()).or_insert(at);
        }
        Self(positions)
    }

    pub(crate) fn find(&self, id: &str) -> Option<usize> {
        self.0.get(id).copied()
    }
}

pub(crate) struct Ids<'a> {
    pub cards: Index<'a>,
    pub classes: Index<'a>,
    pub rarities: Index<'a>,
    pub relics: Index<'a>,
}

impl<'a> Ids<'a> {
    pub(super) fn new(runs: &'a Runs) -> Self {
        Self {
            cards: Index::new(runs.cards.iter().map(|card| &card.id)),
            classes: Index::new(runs.classes.iter().map(|class| &class.id)),
            rarities: Index::new(runs.rarities.iter().map(|rarity| &rarity.id)),
            relics: Index::new(runs.relics.iter().map(|relic| &relic.id)),
        }
    }
}
