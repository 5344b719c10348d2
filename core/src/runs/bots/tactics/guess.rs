//! Stands in for the deck while the search looks ahead. It counts cards, and never learns which they are.

use crate::runs::fight::{Dealer, Hand, Id, Observer};

#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// Cards in the draw and discard piles.
    drawable: u32,
    /// Cards that have come to the hand unseen.
    pub unseen: u32,
    /// Cards discarded at random. After any, the hand is unknown and the plan can go no further.
    pub shed: u32,
}

impl Guess {
    pub(super) fn new(drawable: usize) -> Self {
        Self { drawable: drawable as u32, unseen: 0, shed: 0 }
    }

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
