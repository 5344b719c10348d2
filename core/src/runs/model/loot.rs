//! The cards and relics that a run can be offered.

use super::Ids;
use crate::rng::Stream;
use crate::runs::{Hook, RelicEffect, Runs};

/// Cards, each with the weight of its rarity.
type CardPool = Vec<(usize, f64)>;

pub(crate) struct Loot {
    classless: CardPool,
    /// For each class or job.
    shelves: Vec<CardPool>,
    /// Those of the pool, in order.
    relics: Vec<usize>,
    /// For every relic.
    rewards: Vec<Option<(RelicEffect, u32)>>,
}

impl Loot {
    pub(super) fn new(runs: &Runs, ids: &Ids) -> Self {
        let (mut classless, mut shelves) = (CardPool::new(), vec![CardPool::new(); runs.classes.len()]);
        for (at, card) in runs.cards.iter().enumerate() {
            let weight = ids.rarities.find(&card.rarity).map_or(1.0, |rarity| runs.rarities[rarity].weight);
            if !card.is_offered() || weight <= 0.0 {
                continue;
            }
            if card.class.is_empty() {
                classless.push((at, weight));
            } else if let Some(class) = ids.classes.find(&card.class) {
                shelves[class].push((at, weight));
            }
        }
        let relics = runs.relics.iter().enumerate().filter(|(_, relic)| relic.in_pool).map(|(at, _)| at).collect();
        let rewards = runs.relics.iter().map(|relic| {
            relic.known().filter(|(hook, _)| *hook == Hook::CombatReward).map(|(_, effect)| (effect, relic.value))
        });
        Self { classless, shelves, relics, rewards: rewards.collect() }
    }

    pub(super) fn pool(&self, class: usize, job: Option<usize>) -> impl Iterator<Item = (usize, f64)> + Clone {
        let shelf =
            |owner: Option<usize>| owner.and_then(|owner| self.shelves.get(owner)).map_or(&[][..], Vec::as_slice);
        shelf(Some(class)).iter().chain(shelf(job.filter(|job| *job != class))).chain(&self.classless).copied()
    }

    /// Different cards: as many as are asked for, or the whole pool.
    pub(crate) fn cards(&self, class: usize, job: Option<usize>, count: u32, mut luck: Stream) -> Vec<usize> {
        let mut offer = Vec::with_capacity(count as usize);
        for _ in 0..count {
            let card = luck.weighted(self.pool(class, job).filter(|(card, _)| !offer.contains(card)));
            offer.extend(card);
        }
        offer
    }

    /// One that is not held, each as likely as the next. Every relic of the pool draws a lot, held or not, so that
    /// holding one changes the result only where that one would have come.
    pub(crate) fn relic(&self, held: &[usize], mut luck: Stream) -> Option<usize> {
        let lots = self.relics.iter().map(|&relic| (luck.below(u32::MAX), relic));
        lots.filter(|(_, relic)| !held.contains(relic)).min().map(|(_, relic)| relic)
    }

    /// What a relic does after a win.
    pub(crate) fn on_reward(&self, relic: usize) -> Option<(RelicEffect, u32)> {
        *self.rewards.get(relic)?
    }

    pub(crate) fn relics_left(&self, held: &[usize]) -> usize {
        self.relics.len() - held.iter().filter(|relic| self.relics.binary_search(relic).is_ok()).count()
    }
}
