//! What classes, jobs and unlocks give.

use super::Ids;
use crate::runs::{Runs, Unlock, UnlockEffect};

/// A fight that begins with this many cards is a stall, so more would only take memory.
const MOST_IN_DECK: usize = 1_000;

/// Adds as many as a deck has room for.
pub(crate) fn add_cards(deck: &mut Vec<usize>, cards: impl IntoIterator<Item = usize>) {
    let room = MOST_IN_DECK.saturating_sub(deck.len());
    deck.extend(cards.into_iter().take(room));
}

/// What a class starts with, or what a job adds.
#[derive(Default)]
pub(crate) struct Kit {
    pub hp: u32,
    pub deck: Vec<usize>,
    pub jobs: Vec<usize>,
}

enum UnlockRule {
    Money(u32),
    Hp(u32),
    Relic(usize),
    Cards { card: usize, count: u32, replaced: Option<usize> },
}

impl UnlockRule {
    fn new(unlock: &Unlock, ids: &Ids) -> Option<Self> {
        Some(match unlock.effect {
            UnlockEffect::Money => Self::Money(unlock.value),
            UnlockEffect::Hp => Self::Hp(unlock.value),
            UnlockEffect::Relic => Self::Relic(ids.relics.find(&unlock.relic)?),
            UnlockEffect::Card => Self::Cards {
                card: ids.cards.find(&unlock.card)?,
                count: unlock.value,
                replaced: if unlock.replaces.is_empty() { None } else { Some(ids.cards.find(&unlock.replaces)?) },
            },
        })
    }

    fn give(&self, outfit: &mut Outfit) {
        match *self {
            Self::Money(money) => outfit.money = outfit.money.saturating_add(money),
            Self::Hp(hp) => outfit.hp = outfit.hp.saturating_add(hp),
            Self::Relic(relic) if outfit.relics.contains(&relic) => {}
            Self::Relic(relic) => outfit.relics.push(relic),
            Self::Cards { card, count, replaced: None } => add_cards(&mut outfit.deck, (0..count).map(|_| card)),
            Self::Cards { card, count, replaced: Some(old) } => {
                outfit.deck.iter_mut().filter(|held| **held == old).take(count as usize).for_each(|held| *held = card);
            }
        }
    }
}

/// A class with its unlocks, before any ascension.
pub(crate) struct Outfit {
    pub hp: u32,
    pub money: u32,
    pub deck: Vec<usize>,
    pub relics: Vec<usize>,
}

pub(crate) struct Start {
    kits: Vec<Kit>,
    /// For a class that does not exist.
    empty: Kit,
    gifts: Vec<Option<UnlockRule>>,
    money: u32,
    relic: Option<usize>,
}

impl Start {
    pub(super) fn new(runs: &Runs, ids: &Ids) -> Self {
        let kits = runs.classes.iter().enumerate().map(|(at, class)| {
            let known = class.deck.iter().filter_map(|copies| Some((ids.cards.find(&copies.card)?, copies.count)));
            let mut deck = Vec::new();
            add_cards(&mut deck, known.flat_map(|(card, count)| (0..count).map(move |_| card)));
            Kit { hp: class.hp, deck, jobs: runs.jobs_of(at).collect() }
        });
        Self {
            kits: kits.collect(),
            empty: Kit::default(),
            gifts: runs.unlocks.iter().map(|unlock| UnlockRule::new(unlock, ids)).collect(),
            money: runs.economy.starting_money,
            relic: ids.relics.find(&runs.starting_relic),
        }
    }

    pub(crate) fn kit(&self, class: usize) -> &Kit {
        self.kits.get(class).unwrap_or(&self.empty)
    }

    /// Each unlock counts once, in the order of the design's list, however they were bought.
    pub(crate) fn outfit(&self, class: usize, unlocks: &[usize]) -> Outfit {
        let Kit { hp, deck, .. } = self.kit(class);
        let mut outfit = Outfit { hp: *hp, money: self.money, deck: deck.clone(), relics: Vec::from_iter(self.relic) };
        let owned = self.gifts.iter().enumerate().filter(|(at, _)| unlocks.contains(at));
        owned.filter_map(|(_, gift)| gift.as_ref()).for_each(|gift| gift.give(&mut outfit));
        outfit
    }
}
