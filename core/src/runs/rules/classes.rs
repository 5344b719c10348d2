//! Classes, their decks and pools, and the cards in them.

use std::collections::BTreeSet;

use super::{Checker, rows};
use crate::param::{Path, path};
use crate::problem::{Code, Problem};
use crate::runs::{Card, CardKind, Class, Copies, Runs};

impl Checker<'_> {
    pub(super) fn classes(&mut self) {
        let (runs, list) = (self.runs, path!(Runs.classes));
        if runs.starting_classes().next().is_none() {
            self.add(Problem::new(Code::NoClasses, list.clone()));
        }

        for (path, class) in rows(list, &runs.classes) {
            for (path, copies) in rows(path.field(Class::deck), &class.deck) {
                self.card(path.field(Copies::card), &copies.card);
            }
            if class.parent.is_empty() {
                if class.deck.iter().all(|copies| copies.count == 0) {
                    self.add(Problem::new(Code::DeckEmpty, path.field(Class::deck)).text("name", class.title()));
                }
                self.pool(path, class);
                continue;
            }

            self.class(path.field(Class::parent), &class.parent);
            let parent = runs.classes.iter().find(|parent| parent.id == class.parent);
            if let Some(parent) = parent.filter(|parent| !parent.parent.is_empty()) {
                let problem = Problem::new(Code::JobOfJob, path.field(Class::parent));
                self.add(problem.text("name", class.title()).text("parent", parent.title()));
            }
        }
    }

    /// A job only adds to the pool of its class, so it needs no check of its own.
    fn pool(&mut self, path: Path, class: &Class) {
        let runs = self.runs;
        if runs.economy.reward_cards == 0 && runs.economy.shop_cards == 0 {
            return;
        }
        let pool =
            runs.cards.iter().filter(|card| card.is_offered() && (card.class.is_empty() || card.class == class.id));
        let rarities: BTreeSet<_> = pool.map(|card| card.rarity.as_str()).collect();
        let never_offered = |id: &str| {
            let (key, rarity) = runs.rarities.keyed().find(|(_, rarity)| rarity.id == id)?;
            (rarity.weight == 0.0).then_some(key)
        };

        match rarities.into_iter().map(never_offered).collect::<Option<Vec<_>>>().as_deref() {
            Some([]) => self.add(Problem::new(Code::CardPoolEmpty, path).text("name", class.title())),
            Some([key, ..]) => {
                let problem = Problem::new(Code::WeightsAllZero, path!(Runs.rarities[*key].weight));
                self.add(problem.text("of", "pool").text("name", class.title()));
            }
            None => {}
        }
    }

    pub(super) fn cards(&mut self) {
        for (path, card) in rows(path!(Runs.cards), &self.runs.cards) {
            self.word(path.field(Card::kind), &card.kind, CardKind::NAMES);
            if !card.class.is_empty() {
                self.class(path.field(Card::class), &card.class);
            }
            if can_loop(card) {
                self.add(Problem::new(Code::EndlessLoop, path.field(Card::cost)).text("name", card.title()));
            }
            self.unmodelled(path.field(Card::unmodelled), card.title(), [&card.unmodelled]);
            if card.is_misplayed() && !card.is_partly_modelled() {
                let problem = Problem::new(Code::PartlyModelled, path.field(Card::description));
                self.add(problem.text("name", card.title()).text("fields", Card::description));
            }
        }
    }
}

/// Whether playing it costs neither energy nor a card, and it can be drawn again.
fn can_loop(card: &Card) -> bool {
    let comes_back = !card.unplayable && !card.exhaust && card.known_kind() != Some(CardKind::Power);
    comes_back && card.gain_energy >= card.cost && card.draw > card.discard
}
