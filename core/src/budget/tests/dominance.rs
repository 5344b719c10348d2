use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::{collection, option};

use super::*;
use crate::problem::Code;
use crate::testing::quick;

const STATS: [&str; 4] = ["might", "life", "charm", "delay"];

#[derive(Clone, Debug)]
struct Gear {
    slot: u8,
    tier: Option<i32>,
    price: Option<i32>,
    /// The last is a delay. Zero is a blank.
    stats: [i32; 4],
}

impl Gear {
    /// The rule, word for word.
    fn dominates(&self, other: &Self) -> bool {
        let delay = |gear: &Self| if gear.stats[3] == 0 { i32::MAX } else { gear.stats[3] };
        let mut leads: Vec<_> = (0..3).map(|stat| self.stats[stat].cmp(&other.stats[stat])).collect();
        leads.extend([delay(other).cmp(&delay(self)), other.tier.cmp(&self.tier)]);
        leads.extend(self.price.zip(other.price).map(|(own, other)| other.cmp(&own)));

        let meet = self.slot == other.slot && self.tier.is_some() == other.tier.is_some();
        let have_stats = self.stats != [0; 4] && other.stats != [0; 4];
        meet && have_stats && leads.iter().all(|lead| lead.is_ge()) && leads.iter().any(|lead| lead.is_gt())
    }
}

/// By id, each dominated item's dominator.
fn dominators(budget: &Budget) -> BTreeMap<usize, usize> {
    let problems = budget.review().problems.into_iter().filter(|problem| problem.code == Code::Dominated);
    problems
        .map(|problem| ["id", "by_id"].map(|name| problem.argument(name).unwrap().parse().unwrap()).into())
        .collect()
}

fn dominators_of(gear: &[Gear]) -> BTreeMap<usize, usize> {
    let entry = |(id, gear): (usize, &Gear)| {
        let fields = json!({"slot": gear.slot, "tier": gear.tier, "price": gear.price});
        json!({"id": id.to_string(), "fields": fields, "stats": STATS.into_iter().zip(gear.stats).collect::<Json>()})
    };
    dominators(&items(json!({"entries": gear.iter().enumerate().map(entry).collect::<Json>()})))
}

/// Returns the number of dominated items.
fn agrees_with_brute_force(gear: &[Gear]) -> usize {
    let found = dominators_of(gear);
    for (id, own) in gear.iter().enumerate() {
        match found.get(&id) {
            Some(by) => assert!(gear[*by].dominates(own), "{:?} does not dominate {own:?}", gear[*by]),
            None => assert!(!gear.iter().any(|other| other.dominates(own)), "{own:?} is dominated"),
        }
    }
    found.len()
}

fn gear() -> impl Strategy<Value = Gear> {
    (0..2u8, option::weighted(0.9, 0..3), option::weighted(0.7, 0..3), [0..3, -2..3, -1..2, 0..3])
        .prop_map(|(slot, tier, price, stats)| Gear { slot, tier, price, stats })
}

proptest! {
    #![proptest_config(quick(200))]

    #[test]
    fn small_tables_full_of_ties_agree_with_brute_force(gear in collection::vec(gear(), 0..60)) {
        agrees_with_brute_force(&gear);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..quick(1) })]

    /// More items than a block holds, and more values than there are levels.
    #[test]
    fn a_large_table_near_an_antichain_agrees_with_brute_force(parts in collection::vec((1..900, 1..900, 0..25), 2_600)) {
        let gear = |&(a, b, noise): &(i32, i32, i32)| {
            Gear { slot: 0, tier: Some(1), price: (noise > 2).then_some(b), stats: [a, b - a + noise, 0, 0] }
        };
        let priced: Vec<_> = parts.iter().map(gear).map(|gear| Gear { price: gear.price.or(Some(900)), ..gear }).collect();
        prop_assert!((100..2_500).contains(&agrees_with_brute_force(&priced)));
        agrees_with_brute_force(&parts.iter().map(gear).collect::<Vec<_>>());
    }
}

#[test]
fn the_strongest_dominator_is_named() {
    let gear = [3, 5, 9, 9, 7].map(|might| Gear { slot: 0, tier: Some(1), price: None, stats: [might, 0, 0, 0] });
    assert_eq!(dominators_of(&gear), [(0, 2), (1, 2), (4, 2)].into());
}

#[test]
fn a_formula_is_compared_without_its_rounding_error() {
    let entries = [("0", 0.3, 0.1), ("1", 3.0, 1.0), ("2", 4.0, 2.0)]
        .map(|(id, damage, delay)| json!({"id": id, "stats": {"damage": damage, "delay": delay}}));
    assert_eq!(dominators(&by_formula(entries.into())), [(2, 0)].into());
}
