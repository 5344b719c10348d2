//! Souls, unlocks and ascension: the lobby's rules, for a person and for a simulated career alike.

use serde::{Deserialize, Serialize};

use crate::param::Key;
use crate::runs::{Game, Runs, Unlock};

/// An unlock that is owned. A new row can get the id of one that was removed, so the row's key must agree too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Purchase {
    pub id: String,
    /// A stored playtest may lack it.
    pub key: Option<Key>,
}

/// What a player keeps from run to run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub souls: u32,
    pub runs: u32,
    pub victories: u32,
    /// The highest level that is open.
    pub ascension: u32,
    /// Those that a design lacks are kept, in case they come back.
    pub(super) owned: Vec<Purchase>,
}

impl Profile {
    pub fn unlocks(&self, runs: &Runs) -> Vec<usize> {
        runs.unlocks.keyed().enumerate().filter(|(_, row)| self.owns(*row)).map(|(at, _)| at).collect()
    }

    fn owns(&self, (key, unlock): (Key, &Unlock)) -> bool {
        self.owned.iter().any(|own| own.key.is_none_or(|own| own == key) && own.id == unlock.id)
    }

    /// False, with no change, if it is owned or too dear.
    pub fn buy(&mut self, runs: &Runs, unlock: usize) -> bool {
        let for_sale = runs.unlocks.key(unlock).zip(runs.unlocks.get(unlock)).filter(|row| !self.owns(*row));
        let Some((key, unlock)) = for_sale.filter(|(_, unlock)| unlock.price <= self.souls) else { return false };
        self.souls -= unlock.price;
        self.owned.push(Purchase { id: unlock.id.clone(), key: Some(key) });
        true
    }

    /// Ends a run that was played at this level. Its souls are kept however it went, and a victory opens the next
    /// level, up to the design's last.
    pub(crate) fn record(&mut self, runs: &Runs, game: &Game, ascension: u32) {
        self.souls = self.souls.saturating_add(game.souls);
        self.runs = self.runs.saturating_add(1);
        if game.is_won() {
            self.victories = self.victories.saturating_add(1);
            self.ascension = self.ascension.max(ascension.saturating_add(1).min(runs.ascension.len() as u32));
        }
    }
}
