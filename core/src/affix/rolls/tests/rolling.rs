use super::*;
use crate::affix::{Gauge, Grading, Matrix, Roller, Scorer};
use crate::rng::{Purpose, Stream};
use crate::testing::{assert_near, quick, starfall, with};

/// How often each set of affixes came on the last item.
fn sampled(affixes: &Affixes, rolls: u32) -> BTreeMap<Vec<usize>, u32> {
    let (mut roller, mut counts) = (Roller::new(affixes, &affixes.wearer.classes()), BTreeMap::new());
    for run in 0..rolls {
        roller.roll(Grading::All(0), &mut Stream::new(1, run, Purpose::Gear));
        let mut item: Vec<_> = roller.items().last().unwrap().1.iter().map(|(affix, _)| *affix).collect();
        item.sort_unstable();
        *counts.entry(item).or_default() += 1;
    }
    counts
}

proptest! {
    #![proptest_config(quick(40))]

    #[test]
    fn items_come_as_often_as_enumeration_says(affixes in small_designs()) {
        let (counts, outcomes) = (sampled(&affixes, 3000), outcomes(&affixes));
        prop_assert!(counts.keys().all(|item| outcomes.contains_key(item)));
        for (item, chance) in outcomes {
            assert_sampled(counts.get(&item).copied().unwrap_or(0), 3000, chance);
        }
    }

    #[test]
    fn the_gauge_agrees_with_the_scorer(
        own in prop::collection::vec(-110.0..60.0, 6),
        rounds in prop::collection::vec(prop::collection::vec((0..6usize, -30.0..60.0), 0..8), 3),
    ) {
        let scorer = Scorer::new(&design(json!({
            "stats": [
                {"id": "chance"},
                {"id": "bonus", "axis": "economy"},
                {"id": "capped", "policy": "additive_hardcap", "cap": 30},
                {"id": "alone", "policy": "exclusive_onlyOne", "axis": "toughness"},
                {"id": "flat", "flat_base": 50, "axis": "economy"},
                {"id": "idle", "axis": "none"},
            ],
            "crit": {"chance": "chance", "bonus": "bonus"},
        })));
        let mut gauge = Gauge::new(scorer.clone(), vec![11.0; 6], own.clone());
        for additions in rounds {
            let mut sums = own.clone();
            for (stat, amount) in additions {
                sums[stat] += amount;
                gauge.add(stat, amount);
            }
            for (got, want) in gauge.take().into_iter().zip(scorer.axes(&[11.0; 6], &sums)) {
                assert_near(got, want, 1e-12);
            }
        }
    }
}

#[test]
fn weights_hold_when_nearly_all_weight_is_closed() {
    let pool = [("heavy", 1e12, "x"), ("mate", 1.0, "x"), ("second", 1e9, ""), ("light", 3.0, "")];
    let pool = pool.map(|(id, weight, group)| affix(id, json!({"weight": weight, "group": group})));
    let affixes =
        design(json!({"pool": pool, "wearer": {"outfit": "ring, ring, ring"}, "switches": {"once_only": true}}));
    let counts = sampled(&affixes, 2000);

    assert_eq!(counts.len(), 2);
    assert_sampled(counts[&vec![1]], 2000, 0.25);
}

#[test]
fn a_rider_shares_the_luck_and_an_unfillable_slot_stays_empty() {
    let affixes = design(json!({
        "pool": [affix("both", json!({"riders": [{"stat": "hp", "tier_1": {"min": 100, "max": 200}}]}))],
        "grades": [{"id": "rare", "prefixes": 2, "roll_min": 0.5, "roll_max": 1.5}],
    }));
    let item = affixes.roll_item("weapon", grade(&affixes, 0), 7);
    let [rolled] = item.affixes.as_slice() else { panic!("{item:?}") };

    assert_eq!((item.empty_slots, rolled.values[1].0.as_str()), (2, "hp"));
    assert_near(rolled.values[0].1, 5.0 + 25.0 * rolled.quality, 1e-12);
    assert_near(rolled.values[1].1, 10.0 * rolled.values[0].1, 1e-12);
    assert_near(item.to_row()["affixes"][0]["quality"].as_f64().unwrap(), rolled.quality, 5e-5);
    assert_ne!(item, affixes.roll_item("weapon", grade(&affixes, 0), 8));
    assert!(affixes.roll_item("weapon", Key(99), 7).affixes.is_empty());
}

#[test]
fn the_switches_shape_a_loadout() {
    let loadout = |switches: Json, index| {
        let affixes = design(json!({
            "pool": [
                affix("epic", json!({"only_grade": "epic", "weight": 1e12})),
                affix("any", json!({})),
                affix("own", json!({"weight": 0})),
            ],
            "grades": [{"id": "rare"}, {"id": "epic", "fixed": {"ring": "own"}}],
            "wearer": {"outfit": "weapon, armor, ring"},
            "switches": switches,
        }));
        let items = affixes.roll_loadout(grade(&affixes, index), 1);
        let word = |item: &Json| {
            format!("{}:{}", item["grade"].as_str().unwrap(), item["affixes"][0]["affix"].as_str().unwrap_or(""))
        };
        items.as_array().unwrap().iter().map(word).collect::<Vec<_>>().join(" ")
    };
    let cap = |grade| json!({"grade_cap": true, "capped_grade": grade, "most_items": 1});

    assert_eq!(loadout(json!({}), 0), "rare:epic rare:epic rare:epic");
    assert_eq!(loadout(json!({"grade_pools": true}), 0), "rare:any rare:any rare:any");
    assert_eq!(loadout(json!({"once_only": true}), 0), "rare:epic rare:any rare:");
    assert_eq!(loadout(json!({"fixed_first": true}), 1), "epic:epic epic:epic epic:own");
    assert_eq!(loadout(cap("epic"), 1), "epic:epic rare:epic rare:epic");
    assert_eq!(loadout(cap("rare"), 0), "rare:epic");
}

#[test]
fn the_samples_rolled_loadouts_are_legal_under_any_switches() {
    let sample = starfall();
    for seed in 0..32 {
        let names = ["once_only", "grade_cap", "fixed_first", "grade_pools", "set_bonuses"].into_iter().enumerate();
        let switches = names.map(|(bit, name)| (format!("affixes.switches.{name}"), seed >> bit & 1 == 1));
        let project = with(&sample, switches.collect());
        let affixes = project.affixes.as_ref().unwrap();
        let items = affixes.roll_loadout(grade(affixes, affixes.grades.len() - 1), seed);
        let project = with(&project, json!({"affixes.builds": [{"items": items}]}));
        let affixes = project.affixes.unwrap();

        assert!(affixes.builds[0].items.len() == 6 && !affixes.builds[0].items[0].affixes.is_empty());
        assert!(Matrix::new(&affixes).rows[0].is_legal, "{items}");
    }
}
