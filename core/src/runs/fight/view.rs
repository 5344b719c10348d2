//! A fight as the page shows it.

use super::{Fight, Fighter, Outcome};
use crate::runs::{Condition, Effect, IntentKind, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub enemy: usize,
    pub fighter: Fighter,
}

/// An intent as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    /// With none, the enemy does nothing.
    pub kind: Option<IntentKind>,
    /// One hit's damage with every modifier, block, or the amount of the condition.
    pub value: i32,
    /// Hits, or added cards.
    pub count: u32,
    pub condition: Option<Condition>,
    pub card: Option<usize>,
}

/// The cards that are not in hand. Each pile is sorted, so it tells nothing of the next draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    pub draw: Vec<usize>,
    pub discard: Vec<usize>,
    /// Exhausted cards, and powers that were played.
    pub gone: Vec<usize>,
}

impl Fight {
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.outcome
    }

    /// What relics have paid during the fight.
    pub(crate) fn money(&self) -> u32 {
        self.table.money
    }

    pub fn player(&self) -> Fighter {
        self.table.player
    }

    /// The dead keep their places.
    pub fn enemies(&self) -> Vec<Opponent> {
        let both = self.table.enemies().iter().zip(&self.minds);
        both.map(|(&fighter, mind)| Opponent { enemy: mind.enemy.into(), fighter }).collect()
    }

    pub fn hand(&self) -> Vec<usize> {
        self.table.hand.iter().map(|&card| card.into()).collect()
    }

    pub fn piles(&self) -> Piles {
        self.deck.piles()
    }

    pub fn energy(&self) -> u32 {
        self.table.energy
    }

    /// It counts from 1.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// What the enemy in this place does if the turn ends now.
    pub fn intent(&self, model: &Model, enemy: usize) -> Shown {
        self.shown(&model.fight_model, enemy)
    }

    pub(crate) fn can_play(&self, model: &Model, slot: usize) -> bool {
        self.table.card(&model.fight_model, slot).is_some_and(|card| self.table.allows(card))
    }

    pub(crate) fn needs_target(&self, model: &Model, slot: usize) -> bool {
        self.table.card(&model.fight_model, slot).is_some_and(|card| card.needs_target)
    }

    /// The card's effects with the player's strength, dexterity and Weak, and the target's Vulnerable.
    pub fn effects(&self, model: &Model, slot: usize, target: Option<usize>) -> Vec<Effect> {
        let Some(card) = self.table.card(&model.fight_model, slot) else { return Vec::new() };
        let player = &self.table.player;
        let target = target.and_then(|place| self.table.enemies().get(place));
        let vulnerable = target.is_some_and(|target| target.has(Condition::Vuln));

        let modified = |&effect| match effect {
            Effect::Damage { amount, hits, aoe, pierce } => {
                let amount = model.fight_model.hit(super::signed(amount), player, vulnerable).unsigned_abs();
                Effect::Damage { amount, hits, aoe, pierce }
            }
            Effect::Block(amount) => Effect::Block(player.guard(super::signed(amount)).unsigned_abs()),
            other => other,
        };
        card.effects.iter().map(modified).collect()
    }
}
