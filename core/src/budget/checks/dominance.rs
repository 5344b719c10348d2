//! Items that nobody would choose, because another is as good in every way and better in one.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::member::Member;
use super::sieve::{Mark, Sieve};
use crate::budget::amounts::StatCosts;
use crate::budget::compare::number_in;
use crate::budget::{Gap, Ledger, Role, Standing};
use crate::math::tidy;
use crate::param::intern;
use crate::problem::{Code, Problem};

/// The sieve is told of a blank in at most this many stats that can be negative, which bounds its memory.
const MOST_SIGNED: usize = 16;

/// What an item gives, and what it takes to get it.
struct Offer {
    /// Its position among the members.
    member: usize,
    /// Amounts by column, in rising order of column. More is better, and a blank is zero.
    amounts: Vec<(usize, f64)>,
    tier: f64,
    price: Option<f64>,
    /// The sum of its amounts, each as a share of its column's greatest.
    strength: f64,
}

impl Offer {
    /// How each stat that either has compares.
    fn against<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Ordering> {
        let (mut own, mut other) = (self.amounts.iter().peekable(), other.amounts.iter().peekable());
        std::iter::from_fn(move || {
            let column = own.peek().into_iter().chain(other.peek()).map(|amount| amount.0).min()?;
            let [own, other] =
                [&mut own, &mut other].map(|rest| rest.next_if(|next| next.0 == column).map_or(0.0, |next| next.1));
            Some(own.total_cmp(&other))
        })
    }

    fn dominates(&self, other: &Self) -> bool {
        let price = self.price.zip(other.price).map(|(own, other)| other.total_cmp(&own));
        let mut orders = price.into_iter().chain([other.tier.total_cmp(&self.tier)]).chain(self.against(other));
        orders.try_fold(false, |is_better, order| order.is_ge().then_some(is_better || order.is_gt())) == Some(true)
    }

    /// The strongest first. An offer comes after all that dominate it, and only twins are equal.
    fn order(&self, other: &Self) -> Ordering {
        let price = |offer: &Self| offer.price.unwrap_or(f64::INFINITY);
        (other.strength.total_cmp(&self.strength))
            .then_with(|| other.against(self).find(|order| order.is_ne()).unwrap_or(Ordering::Equal))
            .then_with(|| self.tier.total_cmp(&other.tier))
            .then_with(|| price(self).total_cmp(&price(other)))
    }

    /// Tier and price take the first two columns.
    fn marks(&self, signed: &[usize]) -> impl Iterator<Item = Mark> {
        let is_blank = |column: &&usize| self.amounts.iter().all(|amount| amount.0 != **column);
        let blanks = signed.iter().filter(is_blank).map(|column| (*column, 0.0));
        let stats = self.amounts.iter().copied().chain(blanks).map(|(column, value)| Mark {
            column: column + 2,
            value,
            is_demand: value > 0.0 || signed.contains(&column),
        });
        let price = self.price.map_or(f64::INFINITY, |price| -price);
        let price = Mark { column: 1, value: price, is_demand: self.price.is_some() };
        stats.chain([Mark { column: 0, value: -self.tier, is_demand: true }, price])
    }
}

/// Of an item's dominators the strongest is named, so that a few names account for most of the list.
pub(super) fn problems(ledger: &Ledger, members: &[Member]) -> Vec<Problem> {
    // Tiers with no order cannot be higher or lower, so those items meet only the others of their own.
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (position, member) in members.iter().enumerate() {
        if !matches!(member.row.standing, Standing::Unchecked(Gap::Base(_))) {
            let effect = member.entry.fields.get(&ledger.effect).map(|effect| effect.as_key());
            groups
                .entry((&member.group, member.height.is_none().then_some(&member.rung), effect))
                .or_default()
                .push(position);
        }
    }

    let (stat_costs, price) = (StatCosts::new(ledger), intern(&ledger.price));
    let groups = groups.values().filter(|group| group.len() > 1);
    let mut pairs: Vec<_> = groups.flat_map(|group| dominated(offers(members, group, &stat_costs, price))).collect();
    pairs.sort_unstable();

    let problem = |(loser, winner): (usize, usize)| {
        let by = &members[winner].entry;
        members[loser].problem(Code::Dominated, &["stats"]).text("by", by.title()).text("by_id", &by.id)
    };
    pairs.into_iter().map(problem).collect()
}

/// Members with a stat that cannot be read make none.
fn offers(members: &[Member], group: &[usize], stat_costs: &StatCosts, price: &str) -> Vec<Offer> {
    let mut columns = BTreeMap::new();
    let offer = |&member: &usize| {
        let Member { entry, height, .. } = &members[member];
        let mut amounts = Vec::with_capacity(entry.stats.iter().count());
        for term in stat_costs.terms(entry) {
            let (term, next) = (term.ok()?, columns.len());
            let amount = if term.role == Role::Formula { tidy(term.amount()) } else { term.amount() };
            amounts.push((*columns.entry(term.stat).or_insert(next), amount));
        }
        amounts.sort_by_key(|amount| amount.0);
        amounts.dedup_by_key(|amount| amount.0);

        // Adding zero turns −0 into 0, which the total order tells apart.
        let price = entry.column(price).and_then(number_in).map(|price| price + 0.0);
        Some(Offer { member, amounts, tier: height.unwrap_or(0.0) + 0.0, price, strength: 0.0 })
    };
    group.iter().filter_map(offer).collect()
}

/// Each dominated member, with its dominator.
fn dominated(mut offers: Vec<Offer>) -> Vec<(usize, usize)> {
    let mut ranges: Vec<(f64, f64)> = Vec::new();
    for &(column, amount) in offers.iter().flat_map(|offer| &offer.amounts) {
        ranges.resize(ranges.len().max(column + 1), (0.0, 0.0));
        ranges[column] = (ranges[column].0.min(amount), ranges[column].1.max(amount.abs()));
    }
    for offer in &mut offers {
        offer.strength = offer.amounts.iter().map(|(column, amount)| amount / ranges[*column].1).sum();
    }
    offers.sort_by(Offer::order);

    let twins: Vec<_> = offers.chunk_by(|a, b| a.order(b).is_eq()).collect();
    let signed: Vec<_> = (0..ranges.len()).filter(|column| ranges[*column].0 < 0.0).take(MOST_SIGNED).collect();
    let sieve = Sieve::new(twins.iter().map(|twins| twins[0].marks(&signed)));
    let winners = sieve.first_matches(|winner, loser| twins[winner][0].dominates(&twins[loser][0]));

    let found = twins.iter().zip(winners).filter_map(|(losers, winner)| Some((losers, twins[winner?][0].member)));
    found.flat_map(|(losers, winner)| losers.iter().map(move |loser| (loser.member, winner))).collect()
}
