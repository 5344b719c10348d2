//! Counted work, which stands in for time when batches are sized. No figure depends on it.

use super::Question;
use crate::runs::{Bot, Game, Model, Runs, Setup, Visit};

/// The unit is a turn of the greedy bot. This is its whole run in a design of the usual size, which counts as an
/// effort of 1.
pub(super) const GREEDY_RUN: f64 = 160.0;
/// Making a node, or choosing in one.
const NODE: u64 = 1;
/// What is expected of a fight before any has been counted.
const USUAL_TURNS: u32 = 4;

fn of_node(bot: Bot, turns: u32) -> u64 {
    NODE + u64::from(turns) * if bot == Bot::Search { 10 } else { 1 }
}

impl Question {
    /// A first guess at the work of one run, fight or career.
    pub(super) fn usual_work(&self, runs: &Runs) -> u64 {
        let rows = u64::from(runs.maps.acts * (runs.maps.rows + 1));
        match self {
            Self::Runs(bot, _) => rows * of_node(*bot, USUAL_TURNS),
            Self::Worth(bot, _) => rows * of_node(*bot, USUAL_TURNS) * (1 + runs.cards.len() as u64),
            Self::Fights(bot, _) => of_node(*bot, USUAL_TURNS),
            Self::Careers { bot, length, .. } => rows * of_node(*bot, USUAL_TURNS) * u64::from(*length),
            Self::Maps => rows * NODE,
        }
    }
}

/// Makes the runs of a batch, and counts their work.
pub(super) struct Meter<'a> {
    pub model: &'a Model,
    pub seed: u32,
    pub work: u64,
    limit: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(model: &'a Model, seed: u32, limit: u64) -> Self {
        Self { model, seed, work: 0, limit }
    }

    /// Never before some work is done, so every batch makes headway.
    pub(super) fn is_spent(&self) -> bool {
        self.work > self.limit
    }

    pub(super) fn count_fight(&mut self, bot: Bot, turns: u32) {
        self.work += of_node(bot, turns);
    }

    /// For the maps of one run.
    pub(super) fn count_maps(&mut self) {
        self.work += Question::Maps.usual_work(&self.model.runs);
    }

    /// The game at its end.
    pub(super) fn play(&mut self, bot: Bot, setup: &Setup, run: u32, mut see: impl FnMut(&Visit)) -> Game {
        let mut game = Game::new(self.model, setup, self.seed, run);
        self.work += NODE;
        game.finish(self.model, bot, &mut |visit| {
            self.work += of_node(bot, visit.turns);
            see(visit);
        });
        game
    }
}
