//! Loadouts in the making, and what they can still take.

use super::objective::Grant;
use super::space::{Kind, Offer, Space};

/// An item, with the affixes that it has drawn.
#[derive(Clone)]
pub(super) struct Worn<'a> {
    /// The index of `kind` in the space.
    pub(super) index: usize,
    pub(super) kind: &'a Kind,
    pub(super) offers: Vec<&'a Offer>,
}

impl Worn<'_> {
    /// By side.
    pub(super) fn free_slots(&self) -> [usize; 2] {
        [0, 1].map(|side| self.kind.slots[side] - self.offers.iter().filter(|offer| offer.side == side).count())
    }
}

pub(super) fn add(sums: &mut [f64], grants: &[Grant]) {
    for (stat, amount) in grants {
        sums[*stat] += amount;
    }
}

impl Space {
    pub(super) fn bare(&self, index: usize) -> Worn<'_> {
        Worn { index, kind: &self.kinds[index], offers: Vec::new() }
    }

    /// How many more items can be of the capped grade.
    pub(super) fn quota_left(&self, loadout: &[Worn]) -> usize {
        self.quota.saturating_sub(loadout.iter().filter(|worn| worn.kind.is_capped).count())
    }

    /// What an item of the loadout could add, in their order.
    pub(super) fn open_offers<'a>(&self, loadout: &[Worn<'a>], worn: &Worn<'a>) -> impl Iterator<Item = &'a Offer> {
        let free = worn.free_slots();
        let rivals = if self.once_only { loadout } else { &[] };
        worn.kind.offers.iter().map(|offer| &**offer).filter(move |offer| {
            free[offer.side] > 0
                && worn.offers.iter().all(|held| held.group != offer.group)
                && rivals.iter().flat_map(|rival| &rival.offers).all(|held| held.affix != offer.affix)
        })
    }

    /// Each stat's affix sum. While items are missing, it has every gain from a set that they might complete.
    pub(super) fn sums(&self, loadout: &[Worn]) -> Vec<f64> {
        let mut sums = vec![0.0; self.objective.stats.len()];
        for worn in loadout {
            add(&mut sums, worn.kind.fixed_grants());
            worn.offers.iter().for_each(|offer| add(&mut sums, &offer.grants));
        }
        for set in &self.sets {
            let is_of_set = |kind: &Kind| kind.grade == Some(set.grade);
            let missing = if set.grant.1 <= 0.0 { 0 } else { self.items.len() - loadout.len() };
            let is_capped = self.kinds.iter().any(|kind| kind.is_capped && is_of_set(kind));
            let hoped = if is_capped { missing.min(self.quota_left(loadout)) } else { missing };
            if loadout.iter().filter(|worn| is_of_set(worn.kind)).count() + hoped >= set.pieces {
                add(&mut sums, &[set.grant]);
            }
        }
        sums
    }
}
