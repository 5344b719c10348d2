//! Drops the grades and affixes that a best loadout can do without.

use std::collections::{BTreeMap, BTreeSet};

use super::objective::Grant;
use super::space::{Kind, Offer, Space};
use crate::affix::MOST_SLOTS;

/// Whether `own` gives at least as much of every stat.
fn covers(own: &[Grant], other: &[Grant]) -> bool {
    let amount = |grants: &[Grant], stat| grants.iter().find(|grant| grant.0 == stat).map_or(0.0, |grant| grant.1);
    own.iter().chain(other).all(|(stat, _)| amount(own, *stat) >= amount(other, *stat))
}

impl Space {
    /// What is left of one class's kinds, in an outfit of so many `items`.
    pub(super) fn undominated(&self, mut kinds: Vec<Kind>, items: usize) -> Vec<Kind> {
        for index in (0..kinds.len()).rev() {
            if (0..kinds.len()).any(|other| other != index && self.can_replace(&kinds[other], &kinds[index])) {
                kinds.remove(index);
            }
        }
        for kind in &mut kinds {
            let needless = self.needless_affixes(kind, items);
            kind.offers.retain(|offer| !needless.contains(&offer.affix));
        }
        kinds
    }

    /// Whether `own` does at least as well as `other` in any loadout, with the same drawn affixes.
    fn can_replace(&self, own: &Kind, other: &Kind) -> bool {
        let matches = |offer: &Offer| {
            let found = own.offers.binary_search_by_key(&offer.order(), |own| own.order());
            found.is_ok_and(|index| covers(&own.offers[index].grants, &offer.grants))
        };
        let loses_by_sets = self.sets.iter().any(|set| {
            (Some(set.grade) == other.grade && set.grant.1 > 0.0) || (Some(set.grade) == own.grade && set.grant.1 < 0.0)
        });
        !own.is_capped
            && own.grade.is_some()
            && !loses_by_sets
            && (0..2).all(|side| own.slots[side] >= other.slots[side])
            && covers(own.fixed_grants(), other.fixed_grants())
            && other.offers.iter().all(|offer| matches(offer))
    }

    /// Affixes of one stat that have so many betters that one of those is always free to take their place.
    fn needless_affixes(&self, kind: &Kind, items: usize) -> BTreeSet<usize> {
        let mut rivals = BTreeMap::<_, Vec<_>>::new();
        for offer in &kind.offers {
            if let [(stat, amount)] = offer.grants[..] {
                rivals.entry((offer.side, stat)).or_default().push((amount, offer));
            }
        }
        let taken_elsewhere = if self.once_only { (items - 1) * MOST_SLOTS as usize } else { 0 };
        let mut needless = BTreeSet::new();
        for ((side, _), mut offers) in rivals {
            offers.sort_by(|own, other| other.0.total_cmp(&own.0));
            let enough = kind.slots[side] + usize::from(self.has_mixed_groups) * kind.slots[1 - side] + taken_elsewhere;
            let mut groups = BTreeSet::new();
            for (_, offer) in offers {
                if groups.len() >= enough || (!groups.insert(offer.group) && !self.once_only) {
                    needless.insert(offer.affix);
                }
            }
        }
        needless
    }
}
