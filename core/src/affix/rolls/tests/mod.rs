mod odds;
mod rolling;
mod survey;
mod worth;

use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use crate::affix::{Affixes, Position};
use crate::param::{Json, Key};
use crate::project::Project;

/// An affix of the stat `a`, with a range of 10 to 20, and then these fields.
fn affix(id: &str, fields: Json) -> Json {
    merged(json!({"id": id, "stat": "a", "tier_1": {"min": 10, "max": 20}}), fields)
}

fn flat(value: f64) -> Json {
    json!({"min": value, "max": value})
}

fn merged(mut base: Json, fields: Json) -> Json {
    base.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    base
}

/// One weapon of one grade, with a slot of each kind and no prestige, and then these fields.
fn design(fields: Json) -> Arc<Affixes> {
    let base = json!({
        "stats": [{"id": "a"}, {"id": "b"}, {"id": "hp", "axis": "toughness"}],
        "grades": [{"id": "rare"}],
        "wearer": {"outfit": "weapon"},
    });
    let mut file: Json = serde_json::from_str(&Project::empty().save()).unwrap();
    file["affixes"] = merged(base, fields);
    Project::open(file.to_string().as_bytes()).unwrap().affixes.unwrap()
}

fn grade(affixes: &Affixes, index: usize) -> Key {
    affixes.grades.key(index).unwrap()
}

/// Pools with very uneven weights, groups on one side or both, and perhaps a fixed affix.
fn small_designs() -> impl Strategy<Value = Arc<Affixes>> {
    let weight = prop_oneof![6 => 1.0..10.0, 1 => Just(1e5), 1 => Just(0.01), 1 => Just(0.0)];
    let row = (any::<bool>(), weight, prop::sample::select(vec!["", "", "", "x", "y", "z"]));
    (prop::collection::vec(row, 2..10), 0..4, 0..4, prop::bool::weighted(0.3)).prop_map(
        |(rows, prefixes, suffixes, is_fixed)| {
            let pool = rows.iter().enumerate().map(|(index, (is_prefix, weight, group))| {
                let position = if *is_prefix { "prefix" } else { "suffix" };
                affix(&format!("n{index}"), json!({"position": position, "weight": weight, "group": group}))
            });
            let grade = json!({"prefixes": prefixes, "suffixes": suffixes, "roll_min": 0.6, "fixed": {"weapon": "n0"}});
            design(json!({
                "pool": pool.collect::<Json>(),
                "grades": [grade],
                "switches": {"fixed_first": is_fixed},
            }))
        },
    )
}

/// The oracle: every set of affixes that a weapon of the first grade can have, with its chance, slot by slot.
fn outcomes(affixes: &Affixes) -> BTreeMap<Vec<usize>, f64> {
    let (pool, fixed) = (&affixes.pool, affixes.fixed_affix("weapon", 0));
    let mut items = BTreeMap::from([(Vec::from_iter(fixed), 1.0)]);
    for position in [Position::Prefix, Position::Suffix] {
        for _ in
            usize::from(fixed.is_some_and(|fixed| pool[fixed].position == position))..affixes.grades[0].slots(position)
        {
            for (item, chance) in std::mem::take(&mut items) {
                let clashes = |new: usize, old: usize| {
                    new == old || (!pool[new].group.is_empty() && pool[new].group == pool[old].group)
                };
                let open: Vec<_> = (0..pool.len())
                    .filter(|new| pool[*new].position == position && pool[*new].weight > 0.0)
                    .filter(|new| !item.iter().any(|old| clashes(*new, *old)))
                    .collect();
                let total: f64 = open.iter().map(|new| pool[*new].weight).sum();
                for new in &open {
                    let mut longer = [item.as_slice(), &[*new]].concat();
                    longer.sort_unstable();
                    *items.entry(longer).or_default() += chance * pool[*new].weight / total;
                }
                if open.is_empty() {
                    *items.entry(item).or_default() += chance;
                }
            }
        }
    }
    items
}

fn enumerated(affixes: &Affixes, wanted: &[usize]) -> f64 {
    let outcomes = outcomes(affixes).into_iter();
    outcomes.filter(|(item, _)| wanted.iter().all(|affix| item.contains(affix))).map(|(_, chance)| chance).sum()
}

/// Within five standard errors, and a few hits for the rarest.
#[track_caller]
fn assert_sampled(hits: u32, rolls: u32, chance: f64) {
    let expected = chance * f64::from(rolls);
    let slack = 5.0 * (expected * (1.0 - chance)).max(0.0).sqrt() + 2.0;
    crate::testing::assert_near(hits.into(), expected, slack);
}
