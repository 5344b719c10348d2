//! An upper bound on the logarithm of every loadout of a node.
//!
//! Put any price on each stat. A loadout's logarithm is the price of its sums plus a surplus. The first is at most
//! what the items fetch when each takes its dearest affixes, and the second at most [`Objective::surplus`]. Prices
//! are then moved to lower the total.

use super::climb::Best;
use super::loadout::add;
use super::node::{Node, Openings};
use super::objective::{Grant, Objective};
use super::search::{TOLERANCE, Work};
use super::space::{Offer, Space};

/// The first step, as a multiple of that which would bring a linear bound down to the best loadout.
const FIRST_STRIDE: f64 = 1.5;

fn price(grants: &[Grant], prices: &[f64]) -> f64 {
    grants.iter().map(|(stat, amount)| prices[*stat] * amount).sum()
}

/// Slots, and what may fill them.
#[derive(Default)]
struct Menu<'a> {
    is_capped: bool,
    fixed: &'a [Grant],
    slots: [usize; 2],
    /// In their order.
    offers: Vec<&'a Offer>,
    /// Whether it stands for all the items, so that it can hold several affixes of a group.
    is_pooled: bool,
    /// What was dearest at the last prices, and what that fetched.
    taken: Vec<(f64, &'a Offer)>,
    worth: f64,
}

impl<'a> Menu<'a> {
    /// Runs of offers of which only one can be taken. A group that spans both sides counts as two.
    fn rivals<'b>(offers: &'b [&'a Offer], is_pooled: bool) -> impl Iterator<Item = &'b [&'a Offer]> {
        offers.chunk_by(move |own, other| own.group == other.group && (!is_pooled || own.rank == other.rank))
    }

    fn choose(&mut self, prices: &[f64]) {
        self.taken.clear();
        let (first, second) = self.offers.split_at(self.offers.partition_point(|offer| offer.side == 0));
        for (offers, slots) in [first, second].into_iter().zip(self.slots) {
            let start = self.taken.len();
            let dearest = Self::rivals(offers, self.is_pooled).filter_map(|rivals| {
                let priced = rivals.iter().map(|offer| (price(&offer.grants, prices), *offer));
                priced.max_by(|own, other| own.0.total_cmp(&other.0)).filter(|(price, _)| *price > 0.0)
            });
            self.taken.extend(dearest);
            if self.taken.len() > start + slots {
                self.taken[start..].select_nth_unstable_by(slots, |own, other| other.0.total_cmp(&own.0));
                self.taken.truncate(start + slots);
            }
        }
        self.worth = price(self.fixed, prices) + self.taken.iter().map(|(price, _)| price).sum::<f64>();
    }

    /// Widens each stat's range by all that it might add or take away.
    fn widen(&self, ranges: &mut [[f64; 2]]) {
        let mut widen = |rivals: &[Grant]| {
            let [low, high] = &mut ranges[rivals[0].0];
            *low += rivals.iter().map(|grant| grant.1).fold(0.0, f64::min);
            *high += rivals.iter().map(|grant| grant.1).fold(0.0, f64::max);
        };
        self.fixed.chunks(1).for_each(&mut widen);
        let mut grants = Vec::<Grant>::new();
        for side in self.offers.chunk_by(|own, other| own.side == other.side) {
            for rivals in Self::rivals(side, self.is_pooled) {
                grants.clear();
                grants.extend(rivals.iter().flat_map(|offer| &offer.grants));
                grants.sort_unstable_by_key(|grant| grant.0);
                grants.chunk_by(|own, other| own.0 == other.0).for_each(&mut widen);
            }
        }
    }
}

pub(super) struct Relaxation<'a> {
    objective: &'a Objective,
    /// Each item takes one of its menus.
    items: Vec<Vec<Menu<'a>>>,
    quota: usize,
    /// What is decided.
    sums: Vec<f64>,
    ranges: Vec<[f64; 2]>,
    /// At the last prices: the sums that the items chose, less those with the greatest surplus.
    excess: Vec<f64>,
    /// The work of trying one set of prices.
    cost: usize,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(space: &'a Space, node: &Node, openings: &Openings<'a>, sums: Vec<f64>) -> Self {
        let menus = openings.iter().enumerate().map(|(item, openings)| {
            let is_graded = item < node.loadout.len();
            let menus = openings.iter().map(|opening| Menu {
                is_capped: !is_graded && opening.worn.kind.is_capped,
                fixed: if is_graded { &[] } else { opening.worn.kind.fixed_grants() },
                slots: opening.worn.free_slots(),
                offers: opening.offers.clone(),
                ..Menu::default()
            });
            menus.collect()
        });
        let mut items: Vec<Vec<Menu>> = menus.collect();
        if space.once_only {
            let pooled = pool(&mut items);
            items.push(vec![pooled]);
        }
        let mut ranges: Vec<_> = sums.iter().map(|sum| [*sum; 2]).collect();
        items.iter().flatten().for_each(|menu| menu.widen(&mut ranges));
        let grants = items.iter().flatten().flat_map(|menu| &menu.offers).map(|offer| 1 + offer.grants.len());
        let cost = grants.sum::<usize>() + 8 * items.iter().flatten().count() + 6 * sums.len();
        let (quota, excess) = (space.quota_left(&node.loadout), sums.clone());
        Self { objective: &space.objective, items, quota, sums, ranges, excess, cost }
    }

    /// The least bound found in so many `steps` from `prices`, which are set to those that gave it.
    pub(super) fn tighten(&mut self, prices: &mut Vec<f64>, best: &Best, steps: usize, work: &mut Work) -> f64 {
        // The best loadout's own tangent settles ties with it, which steps would only approach.
        let at_tangent = self.bound(&best.tangent, work);
        let (mut least, mut stride, mut misses) = (f64::INFINITY, FIRST_STRIDE, 0);
        let mut trial = prices.clone();
        for _ in 0..steps {
            if least.min(at_tangent) <= best.log + TOLERANCE || work.is_spent() {
                break;
            }
            let bound = self.bound(&trial, work);
            if bound < least {
                (least, misses) = (bound, 0);
                prices.clone_from(&trial);
            } else if misses < 1 + steps / 50 {
                misses += 1;
            } else {
                (stride, misses) = (stride / 2.0, 0);
            }
            if !self.step(&mut trial, &best.scales, stride * (bound - best.log)) {
                break;
            }
        }
        if at_tangent < least {
            prices.clone_from(&best.tangent);
        }
        least.min(at_tangent)
    }

    /// Polyak's subgradient step, which aims to lower the bound by `fall`. False if no price can move.
    fn step(&self, prices: &mut [f64], scales: &[f64], fall: f64) -> bool {
        let slope = |stat: usize, price: f64| {
            if price == 0.0 && self.excess[stat] > 0.0 { 0.0 } else { self.excess[stat] * scales[stat] }
        };
        let slopes = prices.iter().enumerate().map(|(stat, price)| slope(stat, *price));
        let norm: f64 = slopes.map(|slope| slope * slope).sum();
        if norm < TOLERANCE * TOLERANCE {
            return false;
        }
        for (stat, price) in prices.iter_mut().enumerate() {
            // No price more than doubles: at a huge one, rounding would swamp the bound.
            let change = -fall / norm * slope(stat, *price) * scales[stat];
            *price = (*price + change.min(price.max(scales[stat]))).max(0.0);
        }
        true
    }

    fn bound(&mut self, prices: &[f64], work: &mut Work) -> f64 {
        work.spend(self.cost);
        self.items.iter_mut().flatten().for_each(|menu| menu.choose(prices));
        let surplus = self.objective.surplus(prices, &self.ranges, &mut self.excess);
        for (excess, sum) in self.excess.iter_mut().zip(&self.sums) {
            *excess = sum - *excess;
        }
        let mut bound = surplus + prices.iter().zip(&self.sums).map(|(price, sum)| price * sum).sum::<f64>();
        let mut take = |menu: &Menu| {
            bound += menu.worth;
            add(&mut self.excess, menu.fixed);
            menu.taken.iter().for_each(|(_, offer)| add(&mut self.excess, &offer.grants));
        };

        // The capped grade goes to the items that gain most by it.
        let mut upgrades = Vec::new();
        for menus in &self.items {
            let plain = menus.iter().filter(|menu| !menu.is_capped);
            let Some(plain) = plain.max_by(|own, other| own.worth.total_cmp(&other.worth)) else { continue };
            match menus.iter().find(|menu| menu.is_capped && menu.worth > plain.worth) {
                Some(capped) => upgrades.push((capped.worth - plain.worth, capped, plain)),
                None => take(plain),
            }
        }
        upgrades.sort_by(|own, other| other.0.total_cmp(&own.0));
        for (place, (_, capped, plain)) in upgrades.into_iter().enumerate() {
            take(if place < self.quota { capped } else { plain });
        }
        bound
    }
}

/// Moves all slots and offers to one menu, from which each affix can be taken once.
fn pool<'a>(items: &mut [Vec<Menu<'a>>]) -> Menu<'a> {
    let mut pooled = Menu { is_pooled: true, ..Menu::default() };
    for menus in items {
        for side in 0..2 {
            let usable =
                |menu: &Menu| menu.offers.iter().filter(|offer| offer.side == side).take(menu.slots[side]).count();
            pooled.slots[side] += menus.iter().map(usable).max().unwrap_or(0);
        }
        menus.iter_mut().for_each(|menu| pooled.offers.append(&mut menu.offers));
    }
    pooled.offers.sort_by_key(|offer| offer.order());
    pooled.offers.dedup_by(|own, other| std::ptr::eq(*own, *other));
    pooled
}
