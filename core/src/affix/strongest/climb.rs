//! A good loadout, quickly: greedy filling and local search.

use super::loadout::{Worn, add};
use super::search::{TOLERANCE, Work};
use super::space::Space;

/// A complete and legal loadout, with what the bound needs to know of it.
pub(super) struct Best<'a> {
    pub(super) loadout: Vec<Worn<'a>>,
    pub(super) log: f64,
    /// The tangent to the logarithm at its sums.
    pub(super) tangent: Vec<f64>,
    /// The natural size of each stat's price.
    pub(super) scales: Vec<f64>,
}

impl Space {
    /// Refits one item or replaces one affix at a time, for as long as that gains.
    pub(super) fn climb<'a>(&'a self, mut loadout: Vec<Worn<'a>>, work: &mut Work) -> Best<'a> {
        let mut log = self.objective.log(&self.sums(&loadout));
        let mut has_gained = true;
        while std::mem::take(&mut has_gained) {
            for item in 0..loadout.len() {
                for start in self.restarts(&loadout, item) {
                    if work.is_spent() {
                        break;
                    }
                    let before = std::mem::replace(&mut loadout[item], start);
                    let reached = self.fill(&mut loadout, item, work);
                    if reached > log + TOLERANCE {
                        (log, has_gained) = (reached, true);
                    } else {
                        loadout[item] = before;
                    }
                }
            }
        }
        let (objective, sums) = (&self.objective, self.sums(&loadout));
        let scales: Vec<_> = (0..sums.len()).map(|stat| objective.steepness(&sums, stat)).collect();
        let tangent = (0..sums.len()).map(|stat| if objective.is_rising(&sums, stat) { scales[stat] } else { 0.0 });
        Best { loadout, log, tangent: tangent.collect(), scales }
    }

    /// The item bare in each grade that it may have, and as it is but for one affix.
    fn restarts<'a>(&'a self, loadout: &[Worn<'a>], item: usize) -> Vec<Worn<'a>> {
        let worn = &loadout[item];
        let may_be_capped = worn.kind.is_capped || self.quota_left(loadout) > 0;
        let bare = self.items[item].clone().map(|kind| self.bare(kind));
        let lessened = (0..worn.offers.len()).map(|dropped| {
            let mut worn = worn.clone();
            worn.offers.swap_remove(dropped);
            worn
        });
        bare.filter(|bare| may_be_capped || !bare.kind.is_capped).chain(lessened).collect()
    }

    /// Gives an item the affix that gains most, until none gains. It returns the logarithm reached.
    fn fill<'a>(&'a self, loadout: &mut [Worn<'a>], item: usize, work: &mut Work) -> f64 {
        let mut sums = self.sums(loadout);
        work.spend_on_loadout(self);
        loop {
            work.spend_on_scan(self, loadout[item].kind);
            let offers = self.open_offers(loadout, &loadout[item]);
            let gains = offers.map(|offer| (self.objective.gain(&sums, &offer.grants), offer));
            let best = gains.filter(|(gain, _)| *gain > 1.0).max_by(|own, other| own.0.total_cmp(&other.0));
            let Some((_, offer)) = best else { return self.objective.log(&sums) };
            add(&mut sums, &offer.grants);
            loadout[item].offers.push(offer);
        }
    }
}
