//! Made-up designs.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::json;

use crate::affix::{Affixes, Policy, Position, Switch, TIERS};
use crate::param::Json;
use crate::project::Project;

pub(super) fn open(affixes: Json) -> Affixes {
    let project = Project::open(json!({"format": 1, "affixes": affixes}).to_string().as_bytes()).unwrap();
    Affixes::clone(&project.affixes.unwrap())
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn between(&mut self, least: i32, most: i32) -> i32 {
        least + (self.0.next_u32() % (most - least + 1) as u32) as i32
    }

    fn one_in(&mut self, count: i32) -> bool {
        self.between(1, count) == 1
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i32 - 1) as usize]
    }

    fn id(&mut self, stem: &str, count: i32) -> String {
        format!("{stem}{}", self.between(0, count - 1))
    }

    fn rare_id(&mut self, one_in: i32, stem: &str, count: i32) -> String {
        if self.one_in(one_in) { self.id(stem, count) } else { String::new() }
    }

    /// A stat with ranges in two tiers, some of them missing or negative.
    fn grant(&mut self, stats: i32, least: i32) -> Json {
        let mut grant = json!({"stat": self.id("s", stats)});
        for tier in &TIERS[..2] {
            let min = 5 * self.between(least, 9);
            if !self.one_in(8) {
                grant[tier] = json!({"min": min, "max": min + 5 * self.between(0, 2)});
            }
        }
        grant
    }
}

/// Few enough loadouts to try them all, with every feature and switch by chance.
pub(super) fn small(seed: u64) -> Affixes {
    let dice = &mut Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    let (stats, affixes, grades) = (dice.between(2, 5), dice.between(3, 7), dice.between(1, 3));
    let stat = |dice: &mut Dice, index| {
        json!({
            "id": format!("s{index}"),
            "axis": if dice.one_in(8) { "economy" } else { "dps" },
            "policy": dice.pick(Policy::NAMES),
            "cap": (!dice.one_in(6)).then(|| dice.between(0, 90)),
            "flat_base": dice.one_in(4).then(|| dice.pick(&[25, 50, 400])),
        })
    };
    let affix = |dice: &mut Dice, index| {
        let mut affix = dice.grant(stats, -1);
        affix["id"] = format!("a{index}").into();
        affix["position"] = dice.pick(Position::NAMES).into();
        affix["classes"] = dice.rare_id(4, "c", 2).into();
        affix["excluded"] = dice.rare_id(8, "c", 2).into();
        affix["group"] = dice.rare_id(2, "group", 2).into();
        affix["min_grade"] = dice.rare_id(6, "g", grades).into();
        affix["only_grade"] = dice.rare_id(4, "g", grades).into();
        affix["can_roll"] = (!dice.one_in(12)).into();
        affix["riders"] = (0..dice.pick(&[0, 0, 0, 1, 2])).map(|_| dice.grant(stats, -12)).collect();
        affix
    };
    let grade = |dice: &mut Dice, index| {
        json!({
            "id": format!("g{index}"),
            "tier": dice.between(1, 2),
            "prefixes": dice.pick(&[0, 1, 1, 2, 2]),
            "suffixes": dice.between(1, 2),
            "roll_min": 0.5,
            "roll_max": dice.pick(&[1.0, 1.5]),
            "fixed": {dice.id("c", 3): dice.id("a", affixes)},
        })
    };
    let prestige = |dice: &mut Dice, index| {
        json!({
            "id": format!("p{index}"),
            "stat": dice.id("s", stats),
            "per_level": dice.between(-2, 9),
            "max_level": dice.between(3, 10),
            "soft_cap": dice.one_in(2).then_some(5),
            "soft_per_level": dice.between(-2, 3),
        })
    };
    let set = |dice: &mut Dice| {
        let (grade, stat) = (dice.id("g", grades), dice.id("s", stats));
        json!({"grade": grade, "pieces": dice.between(0, 3), "stat": stat, "amount": 10 * dice.between(-4, 8)})
    };
    let mut design = json!({
        "stats": (0..stats).map(|index| stat(dice, index)).collect::<Json>(),
        "pool": (0..affixes).map(|index| affix(dice, index)).collect::<Json>(),
        "grades": (0..grades).map(|index| grade(dice, index)).collect::<Json>(),
        "prestige": (0..3).map(|index| prestige(dice, index)).collect::<Json>(),
        "wearer": {"outfit": (0..dice.pick(&[1, 2, 3, 3, 3])).map(|_| dice.id("c", 2)).collect::<Vec<_>>().join(",")},
        "switches": {
            "capped_grade": dice.id("g", grades),
            "most_items": dice.between(0, 2),
            "sets": [set(dice), set(dice)],
        },
    });
    if dice.one_in(3) {
        let (chance, bonus) = (dice.pick(&[0.0, 0.05, 0.6]), dice.pick(&[0.0, 0.5, 3.0]));
        design["crit"] = json!({"chance": "s0", "bonus": "s1", "base_chance": chance, "base_bonus": bonus});
    }
    for switch in Switch::NAMES {
        design["switches"][switch] = dice.one_in(3).into();
    }
    open(design)
}

/// So many affixes on DPS, over so many stats, for six items of up to seven affixes.
pub(super) fn large(seed: u64, affixes: i32, stats: i32) -> Affixes {
    let dice = &mut Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    let stat = |index: i32| {
        let policy = Policy::NAMES[[0, 2, 0, 3, 0, 2, 0, 0, 2, 0][index as usize % 10]];
        json!({"id": format!("s{index}"), "policy": policy, "cap": 30 + index % 25})
    };
    let grant = |dice: &mut Dice, stat: i32, size: f64| {
        let (mut grant, size) = (json!({"stat": format!("s{stat}")}), size * f64::from(dice.between(50, 250)) / 100.0);
        for (tier, step) in TIERS.iter().zip(1..) {
            grant[tier] = json!({"min": size * f64::from(step - 1), "max": size * f64::from(step)});
        }
        grant
    };
    let affix = |dice: &mut Dice, index: i32| {
        let (mut affix, other) = (grant(dice, index % stats, 1.0), dice.between(0, stats - 1));
        affix["id"] = format!("a{index}").into();
        affix["position"] = Position::NAMES[usize::from(index % stats >= stats / 2)].into();
        affix["classes"] = dice.pick(&["", "", "", "weapon, accessory", "weapon, armor", "weapon"]).into();
        affix["group"] = if dice.one_in(2) { format!("of s{}", index % stats) } else { String::new() }.into();
        affix["riders"] = dice.one_in(6).then(|| grant(dice, other, 0.4)).into_iter().collect();
        affix
    };
    let grades = [(1, 0), (1, 1), (2, 2), (3, 3), (3, 3), (4, 3)]
        .into_iter()
        .zip(1..)
        .map(|(slots, tier)| json!({"id": format!("g{tier}"), "tier": tier, "prefixes": slots.0, "suffixes": slots.1}));
    let prestige = |stat| json!({"id": format!("p{stat}"), "stat": format!("s{stat}"), "per_level": 0.25});
    open(json!({
        "stats": (0..stats).map(stat).collect::<Json>(),
        "pool": (0..affixes).map(|index| affix(dice, index)).collect::<Json>(),
        "grades": grades.collect::<Json>(),
        "prestige": (1..stats).step_by(2).map(prestige).collect::<Json>(),
    }))
}
