//! The part of a fight that a play can change and the player can see.

use std::ops::Deref;

use super::{CardRule, FightModel, Fighter, Id, MOST_EFFECTS, Outcome, Side, Stall};
use crate::runs::{MOST_ENEMIES_IN_FIGHT, MOST_IN_HAND};

pub(crate) const MOST_ENEMIES: usize = MOST_ENEMIES_IN_FIGHT as usize;

/// The cards in hand, in the order in which they came.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hand {
    cards: [Id; MOST_IN_HAND as usize],
    len: u8,
}

impl Hand {
    /// The hand must have room.
    pub(super) fn push(&mut self, card: Id) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    pub(super) fn remove(&mut self, slot: usize) -> Id {
        let before = self.cards;
        for at in 1..before.len() {
            self.cards[at - 1] = if at > slot { before[at] } else { before[at - 1] };
        }
        self.len -= 1;
        before[slot]
    }
}

impl Deref for Hand {
    type Target = [Id];

    #[inline]
    fn deref(&self) -> &[Id] {
        &self.cards[..self.len.into()]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Table {
    pub player: Fighter,
    enemies: [Fighter; MOST_ENEMIES],
    seated: u8,
    pub hand: Hand,
    pub energy: u32,
    /// These two count within the turn.
    pub plays: u32,
    pub effects: u32,
    pub money: u32,
    pub outcome: Option<Outcome>,
}

impl Table {
    pub(super) fn new(player: Fighter) -> Self {
        Self { player, ..Self::default() }
    }

    pub(super) fn seat(&mut self, enemy: Fighter) {
        self.enemies[usize::from(self.seated)] = enemy;
        self.seated += 1;
    }

    /// The dead keep their places.
    #[inline]
    pub(crate) fn enemies(&self) -> &[Fighter] {
        &self.enemies[..self.seated.into()]
    }

    /// The living enemies, with their places.
    #[inline]
    pub(crate) fn living(&self) -> impl Iterator<Item = (usize, &Fighter)> + Clone {
        self.enemies().iter().enumerate().filter(|(_, enemy)| enemy.is_alive())
    }

    #[inline]
    pub(super) fn fighter(&mut self, side: Side) -> &mut Fighter {
        match side {
            Side::Player => &mut self.player,
            Side::Enemy(place) => &mut self.enemies[place],
        }
    }

    #[inline]
    pub(crate) fn card<'a>(&self, fight_model: &'a FightModel, slot: usize) -> Option<&'a CardRule> {
        self.hand.get(slot).map(|&card| fight_model.card(card))
    }

    /// Whether the card could be played from the hand now.
    #[inline]
    pub(crate) fn allows(&self, card: &CardRule) -> bool {
        self.outcome.is_none() && card.is_playable && card.cost <= self.energy
    }

    /// The first outcome stands.
    pub(super) fn end(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(outcome);
    }

    /// A won fight lets the card that won it finish. Nothing follows any other outcome.
    #[inline]
    pub(super) fn is_halted(&self) -> bool {
        !matches!(self.outcome, None | Some(Outcome::Won))
    }

    /// Counts effects that have happened.
    #[inline]
    pub(super) fn count(&mut self, effects: u32) {
        self.effects = self.effects.saturating_add(effects);
        if self.effects >= MOST_EFFECTS {
            self.end(Outcome::Stalled(Stall::Effects));
        }
    }
}
