//! The cards that are not in hand.

use super::{Event, Hand, Id, Luck, Observer, Piles};

/// Moves cards to and from the hand. A bot that looks ahead has one of its own, which knows no card.
pub(crate) trait Dealer {
    /// Returns how many cards were drawn. Those that the hand has no `room` for are discarded.
    fn draw(&mut self, count: u32, hand: &mut Hand, room: usize, observer: &mut impl Observer) -> u32;

    /// Discards at random, and returns how many cards that was.
    fn shed(&mut self, count: u32, hand: &mut Hand, observer: &mut impl Observer) -> u32;

    fn discard(&mut self, card: Id);

    /// The card is out of this fight.
    fn set_aside(&mut self, card: Id);
}

/// Rolls for shuffles count from 1.
const SHEDDING: u32 = 0;

/// A card in the low bits, under the roll that gave it its place in the last shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u64);

impl Ranked {
    fn new(card: Id, roll: u32) -> Self {
        Self(u64::from(roll) << Id::BITS | u64::from(card))
    }

    fn card(self) -> Id {
        self.0 as Id
    }
}

#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// The cards that are gone, then the draw pile with its top last, then the discards.
    cards: Vec<Ranked>,
    draw_start: usize,
    draw_end: usize,
    luck: Luck,
    shuffles: u32,
    shed: u32,
}

impl Deck {
    pub(super) fn new(cards: impl Iterator<Item = Id>, luck: Luck) -> Self {
        const ROOM_FOR_STATUSES: usize = 16;
        let mut all = Vec::with_capacity(cards.size_hint().1.unwrap_or(0) + ROOM_FOR_STATUSES);
        all.extend(cards.map(|card| Ranked::new(card, 0)));
        let mut deck = Self { cards: all, draw_start: 0, draw_end: 0, luck, shuffles: 0, shed: 0 };
        deck.shuffle();
        deck
    }

    pub(super) fn len(&self) -> usize {
        self.cards.len()
    }

    /// The draw pile and the discards. Their order is secret.
    pub(super) fn in_play(&self) -> impl ExactSizeIterator<Item = Id> {
        self.cards[self.draw_start..].iter().map(|ranked| ranked.card())
    }

    pub(super) fn piles(&self) -> Piles {
        let sorted = |pile: &[Ranked]| {
            let mut cards: Vec<usize> = pile.iter().map(|ranked| ranked.card().into()).collect();
            cards.sort_unstable();
            cards
        };
        Piles {
            draw: sorted(&self.cards[self.draw_start..self.draw_end]),
            discard: sorted(&self.cards[self.draw_end..]),
            gone: sorted(&self.cards[..self.draw_start]),
        }
    }

    /// Makes the discards the draw pile. Each copy of a card rolls for its own place, so a card that joins a deck
    /// leaves the others in their order.
    fn shuffle(&mut self) {
        self.shuffles = self.shuffles.saturating_add(1);
        self.draw_end = self.cards.len();
        // Cards that share a counter still get distinct rolls.
        let mut copies = [0_u16; 128];
        let pile = &mut self.cards[self.draw_start..];
        for ranked in pile.iter_mut() {
            let card = ranked.card();
            let copy = &mut copies[usize::from(card % 128)];
            *ranked = Ranked::new(card, self.luck.roll(self.shuffles, u32::from(card) << 16 | u32::from(*copy)));
            *copy += 1;
        }
        pile.sort_unstable();
    }

    fn take_top(&mut self, observer: &mut impl Observer) -> Option<Id> {
        if self.draw_start == self.cards.len() {
            return None;
        }
        if self.draw_start == self.draw_end {
            self.shuffle();
            observer.see(Event::Shuffled);
        }
        self.draw_end -= 1;
        Some(self.cards.swap_remove(self.draw_end).card())
    }

    /// The same piles, in another order and with other rolls to come.
    #[cfg(test)]
    pub(super) fn scramble(&mut self, luck: Luck) {
        self.luck = luck;
        self.cards[self.draw_start..self.draw_end].sort_by_key(|ranked| luck.roll(0, (ranked.0 >> 8) as u32));
        self.cards[self.draw_end..].reverse();
    }
}

impl Dealer for Deck {
    fn draw(&mut self, count: u32, hand: &mut Hand, room: usize, observer: &mut impl Observer) -> u32 {
        for drawn in 0..count {
            let Some(card) = self.take_top(observer) else { return drawn };
            if hand.len() < room {
                hand.push(card);
                observer.see(Event::Drew(card.into()));
            } else {
                self.discard(card);
                observer.see(Event::Discarded(card.into()));
            }
        }
        count
    }

    fn shed(&mut self, count: u32, hand: &mut Hand, observer: &mut impl Observer) -> u32 {
        let count = count.min(hand.len() as u32);
        for _ in 0..count {
            self.shed = self.shed.saturating_add(1);
            let card = hand.remove(self.luck.below(hand.len(), SHEDDING, self.shed));
            self.discard(card);
            observer.see(Event::Discarded(card.into()));
        }
        count
    }

    #[inline]
    fn discard(&mut self, card: Id) {
        self.cards.push(Ranked::new(card, 0));
    }

    fn set_aside(&mut self, card: Id) {
        self.cards.insert(self.draw_start, Ranked::new(card, 0));
        self.draw_start += 1;
        self.draw_end += 1;
    }
}
