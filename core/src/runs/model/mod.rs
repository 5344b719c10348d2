//! The design with its ids resolved to positions.

mod ids;
mod loot;
mod roster;
mod start;

use std::sync::{Arc, OnceLock};

pub(super) use self::ids::Ids;
pub(super) use self::loot::Loot;
pub(super) use self::roster::Roster;
pub(super) use self::start::{Start, add_cards};
use super::bots::Appraisal;
use super::fight::FightModel;
use super::map::RoomWeights;
use super::{PenaltyEffect, Runs};

/// Building one cannot fail: whatever names nothing is left out, and [`Runs::problems`] lists it.
pub struct Model {
    pub runs: Arc<Runs>,
    pub(crate) can_be_won: bool,
    pub(crate) fight_model: FightModel,
    pub(super) start: Start,
    pub(super) loot: Loot,
    pub(super) rooms: RoomWeights,
    pub(super) appraisal: Appraisal,
    rosters: Vec<Roster>,
    /// The design as a saved playtest holds it. It is written once, since a playtest is saved after every move.
    pub(super) text: OnceLock<String>,
}

impl Model {
    pub fn new(runs: Arc<Runs>) -> Self {
        let ids = Ids::new(&runs);
        Self {
            can_be_won: runs.can_be_won(),
            fight_model: FightModel::new(&runs, &ids),
            start: Start::new(&runs, &ids),
            loot: Loot::new(&runs, &ids),
            rooms: RoomWeights::new(&runs.maps),
            appraisal: Appraisal::new(&runs),
            rosters: (1..=runs.maps.acts).map(|act| Roster::new(&runs, act)).collect(),
            text: OnceLock::new(),
            runs,
        }
    }

    /// The cards that can be offered to a class, with the job if one is given.
    pub fn pool(&self, class: usize, job: Option<usize>) -> Vec<usize> {
        let mut cards: Vec<_> = self.loot.pool(class, job).map(|(card, _)| card).collect();
        cards.sort_unstable();
        cards
    }

    /// An enemy's greatest HP in an act, which counts from 1.
    pub fn enemy_hp(&self, enemy: usize, act: u32, ascension: u32) -> i32 {
        self.fight_model.enemy_hp(enemy, act, ascension)
    }

    /// The act counts from 1, and is one of the design's.
    pub(super) fn roster(&self, act: u32) -> &Roster {
        &self.rosters[act as usize - 1]
    }

    /// What a win pays at an ascension level. Whole millionths keep the rounding down exact.
    pub(super) fn win_money(&self, ascension: u32) -> u32 {
        const ONE: u64 = 1_000_000;
        let share = ((1.0 + self.runs.penalty(PenaltyEffect::WinMoney, ascension)) * ONE as f64).round() as u64;
        u32::try_from(share.saturating_mul(self.runs.economy.win_money.into()) / ONE).unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests;
