//! Souls, unlocks and ascension: the lobby's rules, for a person and for a simulated career alike.

use serde::{Deserialize, Serialize};

use crate::runs::{Game, Runs};

/// What a player keeps from run to run. Unlocks are kept by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub souls: u32,
    pub runs: u32,
    pub victories: u32,
    /// The highest level that is open.
    pub ascension: u32,
    /// Those that a design lacks are kept, in case they come back.
    pub(super) owned: Vec<String>,
}

impl Profile {
    pub fn unlocks(&self, runs: &Runs) -> Vec<usize> {
        runs.unlocks
            .iter()
            .enumerate()
            .filter(|(_, unlock)| self.owned.contains(&unlock.id))
            .map(|(at, _)| at)
            .collect()
    }

    /// False, with no change, if it is owned or too dear.
    pub fn buy(&mut self, runs: &Runs, unlock: usize) -> bool {
        let for_sale = runs.unlocks.get(unlock).filter(|unlock| !self.owned.contains(&unlock.id));
        let Some(unlock) = for_sale.filter(|unlock| unlock.price <= self.souls) else { return false };
        self.souls -= unlock.price;
        self.owned.push(unlock.id.clone());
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
