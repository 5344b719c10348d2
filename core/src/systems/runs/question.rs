//! What can be asked of a design.

use serde::{Deserialize, Serialize};

use crate::runs::{Bot, Game, Model, Setup};

/// A longer career is cut to this.
pub const MOST_CAREER_RUNS: u32 = 1_000;
pub const USUAL_CAREER_RUNS: u32 = 25;

/// Any deck against any encounter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub hp: i32,
    pub deck: Vec<usize>,
    pub relics: Vec<usize>,
    pub enemies: Vec<usize>,
    pub act: u32,
    pub ascension: u32,
}

impl Duel {
    /// With the HP, the deck and the relics that a run begins with.
    pub fn of_starter(model: &Model, setup: &Setup, enemies: Vec<usize>, act: u32) -> Self {
        let Game { hp, deck, relics, .. } = Game::new(model, setup, 0, 0);
        Self { hp, deck, relics, enemies, act, ascension: setup.ascension }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Run k is `Game::new(model, setup, seed, k)`.
    Runs(Bot, Setup),
    /// Of each card in the pools of the class and its jobs, against the same runs without it.
    Worth(Bot, Setup),
    Fights(Bot, Duel),
    /// Each is `length` runs of one class, and buys the cheapest unlocks as soon as it can. It begins at
    /// `ascension`, and if it `climbs`, goes up a level after each victory.
    Careers {
        bot: Bot,
        class: usize,
        ascension: u32,
        length: u32,
        climbs: bool,
    },
    /// A run's maps, as they are generated.
    Maps,
}
