//! One fight.
//!
//! A [`Fight`] is a [`Table`], which the player sees, and a deck and luck, which the player does not. The referee
//! carries out plays on a table, for the fight and for a bot that looks ahead alike. Bots get a [`Sight`].

mod deck;
mod event;
mod fighter;
mod luck;
mod model;
mod referee;
mod scale;
mod sight;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod view;

pub(crate) use deck::Dealer;
pub(crate) use event::Observer;
pub use event::{Event, Outcome, Side, Stall};
pub use fighter::Fighter;
pub(crate) use model::{CardRule, EnemyThreat, FightModel, RelicRule};
pub(crate) use sight::Sight;
pub(crate) use table::{Hand, MOST_ENEMIES, Table};
pub use view::{Opponent, Piles, Shown};

use self::deck::Deck;
use self::luck::Luck;
use self::model::IntentRule;
use self::referee::Referee;
use self::scale::Scale;
use super::Hook;
use crate::rng::Stream;

/// A position in the document's list of cards, enemies or relics.
pub(crate) type Id = u16;

/// A fight that reaches one of these is a stall. The last two count within a turn.
const MOST_TURNS: u32 = 100;
const MOST_CARDS: usize = 1_000;
const MOST_PLAYS: u32 = 200;
const MOST_EFFECTS: u32 = 10_000;

/// What a fight begins with. Whatever names nothing is left out.
pub(crate) struct Lineup<'a> {
    pub hp: i32,
    pub max_hp: i32,
    pub deck: &'a [usize],
    pub relics: &'a [usize],
    /// At most `MOST_ENEMIES_IN_FIGHT`.
    pub enemies: &'a [usize],
    /// It counts from 1.
    pub act: u32,
    pub ascension: u32,
}

/// Who an enemy is, and what it will do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct EnemyPlan {
    enemy: Id,
    /// Scaled for the act and the ascension, but without conditions.
    intent: IntentRule,
}

#[derive(Clone, Debug)]
pub struct Fight {
    table: Table,
    minds: [EnemyPlan; MOST_ENEMIES],
    deck: Deck,
    /// Those that go on acting after the fight's start.
    relics: Vec<RelicRule>,
    scale: Scale,
    turn: u32,
    /// For intents. The deck has its own.
    luck: Luck,
    /// For the random bot.
    whim: Luck,
}

impl Fight {
    /// The fight as it is when the player can first act, unless it is over by then.
    pub(crate) fn new(
        fight_model: &FightModel,
        lineup: &Lineup,
        mut luck: Stream,
        observer: &mut impl Observer,
    ) -> Self {
        let relics = || lineup.relics.iter().filter_map(|&relic| fight_model.relic(relic));
        let cards = lineup.deck.iter().filter_map(|&card| fight_model.card_id(card));
        let mut fight = Self {
            table: Table::new(Fighter { hp: lineup.hp.max(0), ..Fighter::new(lineup.max_hp.max(lineup.hp)) }),
            minds: Default::default(),
            deck: Deck::new(cards.take(MOST_CARDS), Luck::new(&mut luck)),
            relics: relics().filter(|relic| matches!(relic.hook, Hook::TurnStart | Hook::CardPlayed)).collect(),
            scale: fight_model.scale(lineup.act, lineup.ascension),
            turn: 1,
            luck: Luck::new(&mut luck),
            whim: Luck::new(&mut luck),
        };

        let enemies = lineup.enemies.iter().filter_map(|&enemy| fight_model.enemy_id(enemy));
        for (place, enemy) in enemies.take(MOST_ENEMIES).enumerate() {
            fight.table.seat(Fighter::new(fight.scale.hp(fight_model.enemy(enemy))));
            fight.minds[place].enemy = enemy;
            fight.choose_intent(fight_model, place, 1);
        }

        if !fight.table.player.is_alive() {
            fight.table.end(Outcome::Lost);
        } else if fight.table.enemies().is_empty() {
            fight.table.end(Outcome::Won);
        } else if fight.deck.len() >= MOST_CARDS {
            fight.table.end(Outcome::Stalled(Stall::Cards));
        } else {
            fight.begin_turn(fight_model, relics().filter(|relic| relic.hook == Hook::CombatStart), observer);
        }
        fight
    }

    /// `target` is a place in [`Self::enemies`], and is ignored by a card that needs none. False, with no change, for
    /// a play that is not allowed.
    pub(crate) fn play(
        &mut self,
        fight_model: &FightModel,
        slot: usize,
        target: usize,
        observer: &mut impl Observer,
    ) -> bool {
        self.referee(fight_model, observer).play(slot, target)
    }

    fn referee<'a, O: Observer>(
        &'a mut self,
        fight_model: &'a FightModel,
        observer: &'a mut O,
    ) -> Referee<'a, Deck, O> {
        Referee { fight_model, relics: &self.relics, table: &mut self.table, dealer: &mut self.deck, observer }
    }
}

/// An amount of the document, in the type that fighters count in.
pub(crate) fn signed(amount: u32) -> i32 {
    i32::try_from(amount).unwrap_or(i32::MAX)
}
