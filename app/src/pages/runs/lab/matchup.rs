//! The deck and the enemies that the fight lab tries. Rows go by their keys, which outlast edits of the lists.

use ballast_core::param::{Key, List};
use ballast_core::runs::{Game, Model, Runs, Setup, Tier};
use ballast_core::systems::runs::Duel;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(in crate::pages::runs) struct Matchup {
    /// Before the ascension changes it.
    hp: i32,
    pub(super) act: u32,
    pub(super) deck: Vec<Key>,
    pub(super) relics: Vec<Key>,
    pub(super) enemies: Vec<Key>,
}

fn keys<T>(list: &List<T>, positions: &[usize]) -> Vec<Key> {
    positions.iter().filter_map(|position| list.key(*position)).collect()
}

fn positions<T>(list: &List<T>, keys: &[Key]) -> Vec<usize> {
    keys.iter().filter_map(|key| list.position(*key)).collect()
}

impl Matchup {
    /// Whether the lab's own controls could have made it.
    pub(in crate::pages::runs) fn is_possible(&self) -> bool {
        self.act > 0 && [&self.deck, &self.relics, &self.enemies].iter().all(|own| own.len() <= 1000)
    }

    /// A class as it starts, against the first elite.
    pub(super) fn first(model: &Model, class: Option<usize>) -> Self {
        let enemy = model.runs.enemies.iter().position(|enemy| enemy.known_tier() == Some(Tier::Elite)).unwrap_or(0);
        let game = Game::new(model, &Setup { class: class.unwrap_or(0), ..Setup::default() }, 0, 0);
        Self::of(&model.runs, &game, 0, &[enemy])
    }

    /// A run as it stands at its ascension, against these enemies.
    pub(in crate::pages::runs) fn of(runs: &Runs, game: &Game, ascension: u32, enemies: &[usize]) -> Self {
        let (deck, relics, enemies) = (game.deck.clone(), game.relics.clone(), enemies.into());
        Self::of_duel(runs, &Duel { hp: game.hp, deck, relics, enemies, act: game.act, ascension })
    }

    pub(in crate::pages::runs) fn of_duel(runs: &Runs, duel: &Duel) -> Self {
        Self {
            hp: duel.hp.saturating_sub(runs.starting_hp_change(duel.ascension)),
            act: duel.act,
            deck: keys(&runs.cards, &duel.deck),
            relics: keys(&runs.relics, &duel.relics),
            enemies: keys(&runs.enemies, &duel.enemies),
        }
    }

    /// As the fight begins at this ascension.
    pub(super) fn hp(&self, runs: &Runs, ascension: u32) -> i32 {
        self.hp.saturating_add(runs.starting_hp_change(ascension)).max(1)
    }

    pub(super) fn set_hp(&mut self, runs: &Runs, ascension: u32, hp: u32) {
        self.hp = i32::try_from(hp).unwrap_or(i32::MAX).saturating_sub(runs.starting_hp_change(ascension));
    }

    pub(super) fn duel(&self, runs: &Runs, ascension: u32) -> Duel {
        Duel {
            hp: self.hp(runs, ascension),
            deck: positions(&runs.cards, &self.deck),
            relics: positions(&runs.relics, &self.relics),
            enemies: positions(&runs.enemies, &self.enemies),
            act: self.act.min(runs.maps.acts),
            ascension,
        }
    }
}
