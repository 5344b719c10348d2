//! A set of loadouts in the search, and how it splits. Grades are decided item by item. Then each affix, in the order
//! of its rank, is given to an item or withheld from it.

use super::loadout::Worn;
use super::search::Work;
use super::space::{Offer, Space};

#[derive(Clone, Default)]
pub(super) struct Node<'a> {
    /// The items whose grade is decided.
    pub(super) loadout: Vec<Worn<'a>>,
    /// The affix that is being decided. Those of lesser rank are settled.
    rank: usize,
    /// A bit for each item from which that affix is withheld.
    withheld: u32,
}

/// An item of one kind, and what it can still take.
pub(super) struct Opening<'a> {
    pub(super) worn: Worn<'a>,
    pub(super) offers: Vec<&'a Offer>,
}

/// For each item, an opening for every kind that it can still be.
pub(super) type Openings<'a> = Vec<Vec<Opening<'a>>>;

impl<'a> Node<'a> {
    pub(super) fn is_graded(&self, space: &Space) -> bool {
        self.loadout.len() == space.items.len()
    }

    pub(super) fn openings(&self, space: &'a Space, work: &mut Work) -> Openings<'a> {
        let mut open = |item: usize, worn: Worn<'a>| {
            work.spend_on_scan(space, worn.kind);
            let first = self.rank + (self.withheld >> item & 1) as usize;
            let offers = space.open_offers(&self.loadout, &worn).filter(|offer| offer.rank >= first).collect();
            Opening { worn, offers }
        };
        let by_item = (0..space.items.len()).map(|item| match self.loadout.get(item) {
            Some(worn) => vec![open(item, worn.clone())],
            None => self.kinds(space, item).map(|kind| open(item, space.bare(kind))).collect(),
        });
        by_item.collect()
    }

    /// Interchangeable items take their kinds in order.
    fn kinds(&self, space: &Space, item: usize) -> impl Iterator<Item = usize> {
        let all = &space.items[item];
        let first = self.loadout.iter().map(|worn| worn.index).rfind(|kind| all.contains(kind)).unwrap_or(all.start);
        let has_quota = space.quota_left(&self.loadout) > 0;
        (first..all.end).filter(move |kind| has_quota || !space.kinds[*kind].is_capped)
    }

    /// Moves on to the next affix that a graded loadout can take. True if none of that affix is decided yet.
    pub(super) fn advance(&mut self, openings: &Openings) -> bool {
        let next = openings.iter().flatten().flat_map(|opening| &opening.offers).map(|offer| offer.rank).min();
        let later = next.filter(|next| *next > self.rank);
        if let Some(next) = later {
            (self.rank, self.withheld) = (next, 0);
        }
        later.is_some()
    }

    /// Between them they have a loadout as good as any of this node's. There are none when all is decided.
    pub(super) fn children(&self, space: &'a Space, openings: &Openings<'a>) -> Vec<Self> {
        if !self.is_graded(space) {
            let graded = |opening: &Opening<'a>| {
                let mut child = self.clone();
                child.loadout.push(opening.worn.clone());
                child
            };
            return openings[self.loadout.len()].iter().map(graded).collect();
        }
        let takers = openings.iter().flatten().enumerate().filter_map(|(item, opening)| {
            Some((item, opening, *opening.offers.iter().find(|offer| offer.rank == self.rank)?))
        });
        let roomiest = takers.clone().max_by_key(|(_, opening, offer)| opening.worn.free_slots()[offer.side]);
        let Some((item, opening, offer)) = roomiest else { return Vec::new() };

        let (mut given, mut withheld) = (self.clone(), self.clone());
        given.loadout[item].offers.push(offer);
        // If a like item with no more room had the affix instead, the two could trade. A group that spans both sides
        // can block the trade, unless the two have the same room too.
        let is_entangled = space.has_mixed_groups && offer.side == 0;
        for (other, like, _) in takers {
            let has_same_room = || like.worn.free_slots() == opening.worn.free_slots();
            if like.has_offers_of(opening, (!is_entangled).then_some(offer.side)) && (!is_entangled || has_same_room())
            {
                withheld.withheld |= 1 << other;
            }
        }
        vec![withheld, given]
    }

    /// What the rest of the search depends on, once [`Self::advance`] is true, and the logarithm so far. Of two nodes
    /// with the same future, the one with the greater logarithm ends better.
    pub(super) fn future(&self, space: &Space, openings: &Openings, sums: &[f64]) -> (Vec<u64>, f64) {
        let mut is_open = vec![false; sums.len()];
        let mut items = Vec::new();
        for opening in openings.iter().flatten().filter(|opening| !opening.offers.is_empty()) {
            let mut room = [0; 2];
            for offer in &opening.offers {
                room[offer.side] += 1;
                offer.grants.iter().for_each(|(stat, _)| is_open[*stat] = true);
            }
            let free = opening.worn.free_slots();
            let mut item = vec![opening.offers.len(), opening.worn.index, free[0].min(room[0]), free[1].min(room[1])];
            item.extend(opening.offers.iter().map(|offer| offer.rank));
            items.push(item);
        }
        items.sort_unstable();
        let pair = &mut is_open[..space.objective.paired];
        pair.fill(pair.contains(&true));

        let open_sums = sums.iter().zip(is_open).filter(|(_, is_open)| *is_open).map(|(sum, _)| sum.to_bits());
        let counts = [self.rank, items.len()].into_iter().chain(items.into_iter().flatten());
        (counts.map(|count| count as u64).chain(open_sums).collect(), space.objective.log(sums))
    }
}

impl Opening<'_> {
    /// Whether the two can take the same affixes, at the same values, on one side or on both.
    fn has_offers_of(&self, other: &Self, side: Option<usize>) -> bool {
        let [own, other] = [self, other]
            .map(|opening| opening.offers.iter().filter(move |offer| side.is_none_or(|side| offer.side == side)));
        own.eq(other)
    }
}
