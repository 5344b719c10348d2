//! A point in an imagined line of plays.

use super::Play;
use crate::runs::fight::{Dealer, Hand, Id, Observer, Sight, Table};

#[derive(Clone, Copy)]
pub(super) struct State {
    pub table: Table,
    pub guess: Guess,
    /// For each card drawn, the energy that was left to spend on it.
    pub choice: f64,
}

impl State {
    pub(super) fn new(sight: Sight) -> Self {
        // The bot does not see the limit on plays coming: a loop is for the designer to hear of.
        let mut table = *sight.table;
        (table.plays, table.effects) = (0, 0);
        Self { table, guess: Guess { drawable: sight.drawable() as u32, unseen: 0, shed: 0 }, choice: 0.0 }
    }

    #[inline]
    pub(super) fn play(&mut self, sight: Sight, (slot, target): Play) {
        let unseen = self.guess.unseen;
        sight.imagine(&mut self.table, &mut self.guess, slot, target);
        self.choice +=
            f64::from(self.guess.unseen - unseen) * f64::from(self.table.energy.min(sight.fight_model.energy));
    }

    /// After a random discard, the hand is unknown and a plan can go no further.
    pub(super) fn can_go_on(&self) -> bool {
        self.table.outcome.is_none() && self.guess.shed == 0
    }
}

/// Stands in for the deck. It counts cards, and never learns which they are.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// Cards in the draw and discard piles.
    drawable: u32,
    /// Cards that have come to the hand unseen.
    pub unseen: u32,
    /// Cards discarded at random.
    pub shed: u32,
}

impl Guess {
    fn held(&self, hand: &Hand) -> u32 {
        (hand.len() as u32 + self.unseen).saturating_sub(self.shed)
    }
}

impl Dealer for Guess {
    fn draw(&mut self, count: u32, hand: &mut Hand, room: usize, _: &mut impl Observer) -> u32 {
        let drawn = count.min(self.drawable).min((room as u32).saturating_sub(self.held(hand)));
        self.drawable -= drawn;
        self.unseen += drawn;
        drawn
    }

    fn shed(&mut self, count: u32, hand: &mut Hand, _: &mut impl Observer) -> u32 {
        let shed = count.min(self.held(hand));
        self.drawable += shed;
        self.shed += shed;
        shed
    }

    fn discard(&mut self, _: Id) {
        self.drawable += 1;
    }

    fn set_aside(&mut self, _: Id) {}
}
