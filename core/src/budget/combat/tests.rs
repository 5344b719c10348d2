use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::budget::{Budget, Side};
use crate::param::Json;
use crate::project::Project;
use crate::testing::{assert_near, path, quick, with};

fn project(budget: Json) -> Project {
    Project::from_fields(&json!({"budget": budget})).unwrap()
}

fn budget(project: &Project) -> &Budget {
    project.budget.as_ref().unwrap()
}

fn fights(project: &Project) -> Fights {
    budget(project).fights().remove(0).outcome.unwrap()
}

fn met(project: &Project) -> Vec<String> {
    let id = |duel: &Duel| budget(project).enemies.entries.by_key(duel.enemy).unwrap().id.clone();
    fights(project).duels.iter().map(id).collect()
}

fn cost(fights: &Fights, side: Side, stat: &str) -> f64 {
    fights.suggestions.iter().find(|each| each.side == side && each.stat == stat).unwrap().cost
}

/// The player has 120 life, 20 might, 25 guard, 2 haste and a quarter luck.
fn marsh() -> Project {
    project(json!({
        "items": {
            "stats": [{"id": "might", "cost": 2}, {"id": "life", "cost": 0.5}, {"id": "guard", "cost": 1}],
            "entries": [
                {"id": "pike", "stats": {"might": 12, "luck": 0.25}},
                {"id": "coat", "stats": {"guard": 25, "warmth": 3}},
                {"id": "old", "status": "cut", "stats": {"might": 1}},
            ],
        },
        "enemies": {"entries": [
            {"id": "toad", "fields": {"zone": 1, "rank": "normal"}, "stats": {"hp": 50, "bite": 10}},
            {"id": "crab", "fields": {"zone": 1, "rank": "elite"}, "stats": {"hp": 200, "bite": 30, "shell": 100}},
            {"id": "gone", "status": "cut", "fields": {"zone": 1}, "stats": {"hp": 1, "bite": 1}},
            {"id": "blank", "fields": {"zone": 1}},
            {"id": "eel", "template": true, "fields": {"zone": 2}, "stats": {"hp": 40, "bite": 5}, "growth": {"hp": 30}},
            {"id": "eel_3", "level_of": "eel", "fields": {"level": 3}},
        ]},
        "combat": {
            "player": {"hp": "life", "attack": "might", "defense": "guard", "attack_rate": "haste", "crit_chance": "luck"},
            "enemy": {"hp": "hp", "attack": "bite", "defense": "shell"},
            "defense": {"form": "ratio", "k": 100},
            "targets": [
                {"rank": "normal", "hits_to_kill_min": 2, "hits_to_kill_max": 2, "hits_to_die_min": 16},
                {"rank": "elite", "time_to_kill_max": 7.5},
            ],
            "upgrades": [{"id": "drill", "stats": {"might": 3, "life": 20}}],
            "stages": [{
                "id": "first", "zone": "1", "base": {"life": 100, "might": 5, "haste": 2},
                "items": [{"entry": "pike"}, {"entry": "coat"}], "upgrades": [{"entry": "drill"}],
            }],
        },
    }))
}

#[test]
fn duels_match_hand_worked_figures() {
    let fights = fights(&marsh());
    let player: Vec<_> = fights.player.iter().map(|(stat, sum)| (stat.as_str(), *sum)).collect();
    assert_eq!(player, [("life", 120.), ("might", 20.), ("haste", 2.), ("luck", 0.25), ("guard", 25.), ("warmth", 3.)]);

    // The player's mean hit is 25, halved by the shell. Guard lets 80% through.
    let figures: Vec<_> = fights.duels.iter().map(|duel| duel.measures().map(|(_, measure)| measure.value)).collect();
    assert_eq!(figures, [[2.0, 1.0, 15.0, 15.0], [16.0, 8.0, 5.0, 5.0]]);
    let misses: Vec<_> = fights.duels.iter().flat_map(Duel::misses).map(|(name, each)| (name, each.miss())).collect();
    assert_eq!(misses, [("hits_to_die", Some(Miss::Below)), ("time_to_kill", Some(Miss::Above))]);
}

#[test]
fn suggestions_match_hand_worked_costs() {
    let fights = fights(&marsh());
    // One might adds 1/20 and costs 2, so a cost is 40 times a slope.
    for (stat, slope) in [("might", 0.05), ("life", 1.0 / 120.0), ("guard", 0.008), ("haste", 0.5), ("luck", 0.8)] {
        assert_near(cost(&fights, Side::Items, stat), 40.0 * slope, 1e-12);
    }
    assert_near(cost(&fights, Side::Enemies, "hp"), (10.0 / 50.0 + 30.0 / 200.0) / 2.0, 1e-12);
    assert_near(cost(&fights, Side::Enemies, "shell"), (10.0 / 100.0 + 30.0 / 200.0) / 2.0, 1e-12);

    assert_eq!(fights.suggestions.len(), 8);
    let large: Vec<_> = fights.suggestions.iter().filter(|each| each.differs()).map(|each| &each.stat).collect();
    assert_eq!(large, ["guard"]);
}

#[test]
fn a_stage_meets_its_zone_or_its_own_list() {
    let second = with(&marsh(), json!({"budget.combat.stages.0.zone": "2.0"}));
    assert_eq!(met(&second), ["eel_3"]);
    assert_eq!(fights(&second).duels[0].hits_to_kill, Measure { value: 4.0, min: Some(2.0), max: Some(2.0) });
    assert_eq!(met(&with(&second, json!({"budget.combat.zone_rule": "up_to"}))), ["toad", "crab", "eel_3"]);

    let own = json!([{"entry": "crab"}, {"entry": "gone"}, {"entry": ""}, {"entry": "eel"}]);
    assert_eq!(met(&with(&second, json!({"budget.combat.stages.0.enemies": own}))), ["crab"]);
}

#[test]
fn zones_that_are_words_follow_the_stages() {
    let stage = |zone| json!({"zone": zone, "zone_rule": "up_to", "base": {"life": 9, "might": 9}});
    let project = with(
        &marsh(),
        json!({
            "budget.enemies.entries.toad.fields.zone": "pond",
            "budget.enemies.entries.crab.fields.zone": "bay",
            "budget.combat.stages": [stage("pond"), {"status": "cut"}, stage("bay")],
        }),
    );
    let counts: Vec<_> = budget(&project).fights().into_iter().map(|each| each.outcome.unwrap().duels.len()).collect();
    assert_eq!(counts, [1, 2]);
}

#[test]
fn harmless_enemies_and_floored_hits_have_no_say_in_costs() {
    let tame = fights(&with(&marsh(), json!({"budget.enemies.entries.toad.stats.bite": 0})));
    assert_eq!(tame.duels[0].hits_to_die.value, f64::INFINITY);
    assert_near(cost(&tame, Side::Enemies, "hp"), 30.0 / 200.0, 1e-12);

    let floored = fights(&with(&marsh(), json!({"budget.combat.defense": {"form": "flat", "factor": 2}})));
    assert_eq!((floored.duels[1].hits_to_die.value, floored.unpriced), (120.0, vec![Side::Enemies]));
}

#[test]
fn a_delay_counts_by_its_reciprocal() {
    let slow = fights(&with(&marsh(), json!({"budget.items.stats": [{"id": "haste", "role": "inverse"}]})));
    assert_eq!(slow.duels[0].time_to_kill.value, 4.0);
    assert_near(cost(&slow, Side::Items, "haste"), 20.0 / 0.5, 1e-12);
}

#[test]
fn a_fault_leads_to_the_field_to_mend() {
    for (field, value, name, subject, place) in [
        ("combat.player.hp", json!(""), "role_missing", "hp", ""),
        ("combat.enemy.attack", json!("claw"), "role_missing", "attack", ""),
        ("combat.defense.form", json!("cubic"), "defense_form_unknown", "cubic", ""),
        ("combat.defense.k", json!(0), "defense_number_invalid", "k", ""),
        (
            "combat.defense",
            json!({"form": "level_ratio", "a": 1, "b": 1}),
            "level_missing",
            "",
            "combat.stages.0.level",
        ),
        ("combat.zone_rule", json!("near"), "zone_rule_unknown", "near", ""),
        ("combat.stages.0.zone", json!(""), "zone_missing", "", ""),
        ("combat.stages.0.zone", json!("9"), "no_enemies", "9", ""),
        ("combat.stages.0.upgrades.0.entry", json!("lost"), "entry_missing", "lost", ""),
        ("combat.stages.0.items.1.entry", json!("old"), "entry_cut", "old", ""),
        ("combat.stages.0.base.luck", json!(5), "player_stat_invalid", "luck", ""),
        ("combat.stages.0.base.guard", json!(-125), "player_stat_invalid", "guard", ""),
        ("items.entries.pike.stats.might", json!("lots"), "entry_stat_invalid", "pike", ""),
        ("enemies.entries.crab.stats.hp", json!(0), "entry_stat_invalid", "crab", ""),
        ("enemies.entries.toad.level_of", json!("toad"), "base_broken", "toad", ""),
    ] {
        let project = with(&marsh(), json!({format!("budget.{field}"): value}));
        let StageResult { key, outcome } = budget(&project).fights().remove(0);
        let fault = outcome.unwrap_err();
        let place = path(&project, &format!("budget.{}", if place.is_empty() { field } else { place }));
        assert_eq!((fault.name(), fault.subject(), fault.path(key)), (name, subject, place));
    }
}

const ROLES: [&str; 6] = ["hp", "attack", "defense", "attack_rate", "crit_chance", "crit_multiplier"];

/// Power as the manual states it, for level 3 and the numbers of the test below.
fn power(form: &str, own: [f64; 6], other: [f64; 6]) -> f64 {
    let hit = |attack: f64, defense: f64| match form {
        "flat" => (attack - defense * 0.7).max(2.0),
        "ratio" => attack * 40.0 / (40.0 + defense),
        "level_ratio" => attack * 45.0 / (45.0 + defense),
        _ => attack * (1.0 - defense.min(45.0) / 100.0),
    };
    let mean = |a: [f64; 6], b: [f64; 6]| (1.0 - a[4]) * hit(a[1], b[2]) + a[4] * hit(a[1] * a[5], b[2]);
    libm::log(mean(own, other) * own[3]) + libm::log(own[0] / mean(other, own))
}

fn slope(form: &str, role: usize, own: [f64; 6], other: [f64; 6]) -> f64 {
    let at = |step: f64| power(form, std::array::from_fn(|at| own[at] + if at == role { step } else { 0.0 }), other);
    (at(1e-5) - at(-1e-5)) / 2e-5
}

fn fighter() -> impl Strategy<Value = [f64; 6]> {
    [20.0..500.0, 25.0..80.0, 0.0..60.0, 0.3..3.0, 0.01..0.9, 1.8..3.0]
}

proptest! {
    #![proptest_config(quick(40))]

    #[test]
    fn costs_agree_with_finite_differences(player in fighter(), enemies in [fighter(), fighter(), fighter()]) {
        let stats = |values: [f64; 6]| ROLES.into_iter().zip(values).collect::<Json>();
        let roles: Json = ROLES.into_iter().zip(ROLES).collect();
        let entries = enemies.map(|enemy| json!({"fields": {"zone": 1}, "stats": stats(enemy)}));
        for form in DEFENSE_FORMS {
            let defense = json!({"form": form, "factor": 0.7, "min_damage": 2, "k": 40, "a": 5, "b": 30, "cap": 45});
            let stages = json!([{"zone": "1", "level": 3, "base": stats(player)}]);
            let combat = json!({"player": roles, "enemy": roles, "defense": defense, "stages": stages});
            let fights = fights(&project(json!({"enemies": {"entries": entries}, "combat": combat})));

            for (role, stat) in ROLES.into_iter().enumerate() {
                let total = |role| enemies.iter().map(|enemy| slope(form, role, player, *enemy)).sum::<f64>();
                let ratio = |enemy: &[f64; 6]| slope(form, role, *enemy, player) / slope(form, 1, *enemy, player);
                let of_enemies = enemies.iter().map(ratio).sum::<f64>() / 3.0;
                for (side, want) in [(Side::Items, total(role) / total(1)), (Side::Enemies, of_enemies)] {
                    assert_near(cost(&fights, side, stat), want, 1e-5 * want.abs() + 1e-7);
                }
            }
        }
    }
}

fn started(sides: Json) -> Project {
    let project = project(sides);
    with(&project, json!({"budget.combat": Combat::starter(budget(&project))}))
}

#[test]
fn the_starter_guesses_roles_and_stages_that_compute() {
    let item = |id, slot, tier, stats| json!({"id": id, "fields": {"slot": slot, "tier": tier}, "stats": stats});
    let enemy =
        |zone: u32| json!({"fields": {"zone": zone}, "stats": {"체력": 60 * zone, "공격 범위": 2, "공격력": 5}});
    let project = started(json!({
        "items": {"stats": [{"id": "s1", "name": "방어력"}], "entries": [
            item("club", "hand", 1, json!({"AttackRange": 1, "AttackSpeed": 0.1, "BaseAttack": 8, "CritRate": 500})),
            item("maul", "hand", 2, json!({"BaseAttack": 30})),
            item("cap", "head", 1, json!({"s1": 4, "hp_regen": 1})),
        ]},
        "enemies": {"entries": (1..=13).rev().map(enemy).collect::<Json>()},
    }));
    let combat = budget(&project).combat.as_ref().unwrap();
    let roles = |name| project.at(&path(&project, name)).unwrap().to_json();
    assert_eq!(
        roles("budget.combat.player"),
        json!({"hp": "hp", "attack": "BaseAttack", "defense": "s1", "attack_rate": "AttackSpeed"})
    );
    assert_eq!(roles("budget.combat.enemy"), json!({"hp": "체력", "attack": "공격력"}));
    assert_eq!(combat.stages.iter().map(|stage| &stage.zone).collect::<Vec<_>>(), ["1", "4", "7", "10", "13"]);
    assert_eq!(combat.stages[4].items.iter().map(|pick| &pick.entry).collect::<Vec<_>>(), ["maul", "cap"]);
    assert_eq!(combat.provenance.kind, "assumed");

    assert!(budget(&project).fights().iter().all(|stage| stage.outcome.is_ok()));
    assert_eq!(fights(&project).duels[0].hits_to_kill.value, 3.0);
}

#[test]
fn the_starter_needs_neither_zones_nor_entries() {
    let zoneless = started(json!({"enemies": {"entries": [{"id": "imp", "stats": {"health": 9, "dmg": 2}}]}}));
    assert_eq!(met(&zoneless), ["imp"]);
    let fault = budget(&started(json!({}))).fights().remove(0).outcome.unwrap_err();
    assert_eq!(fault, StageProblem::NobodyToFight);
}

#[test]
fn a_model_without_enemies_says_so_once_until_they_come() {
    let codes = |project: &Project| {
        budget(project).review().problems.iter().map(|problem| problem.code.name()).collect::<Vec<_>>()
    };
    let alone = with(&marsh(), json!({"budget.enemies.entries": [{"id": "blank"}]}));
    assert_eq!(budget(&alone).fights()[0].outcome, Err(StageProblem::NobodyToFight));
    assert_eq!(codes(&alone).last(), Some(&"combat_without_enemies"));
    assert!(!codes(&alone).contains(&"stage_not_computed"));

    let imp = json!([{"id": "imp", "fields": {"zone": 1}, "stats": {"hp": 9, "bite": 2}}]);
    let joined = with(&alone, json!({"budget.enemies.entries": imp}));
    assert_eq!(met(&joined), ["imp"]);
    assert!(!codes(&joined).contains(&"combat_without_enemies"));
}

#[test]
fn a_duel_has_a_target_only_if_its_rank_has_a_bound() {
    let judged = |project: &Project| fights(project).duels.iter().map(Duel::has_target).collect::<Vec<_>>();
    assert_eq!(judged(&marsh()), [true, true]);
    let targets = json!([{"rank": "normal"}, {"rank": "elite", "hits_to_die_min": 0}]);
    assert_eq!(judged(&with(&marsh(), json!({"budget.combat.targets": targets}))), [false, true]);
}

#[test]
fn a_crit_chance_in_percent_fights_as_its_fraction_does_and_costs_a_hundredth() {
    let fought = |crit: f64| {
        let item = json!({"id": "axe", "fields": {"slot": "hand", "tier": 1}, "stats": {"attack": 8, "crit": crit}});
        let enemy = json!({"id": "imp", "fields": {"zone": 1}, "stats": {"hp": 90, "attack": 4}});
        let project = started(json!({"items": {"entries": [item]}, "enemies": {"entries": [enemy]}}));
        fights(&project).suggestions.iter().find(|own| own.stat == "crit").unwrap().cost
    };
    // A hit is 30 × (1 + c): all of the chance adds 30, and a point of attack 1.25.
    assert_near(fought(0.25), 24.0, 1e-9);
    assert_near(fought(25.0), 0.24, 1e-9);
}

#[test]
fn a_crit_multiplier_in_percent_fights_as_its_factor_does_and_costs_a_hundredth() {
    let fought = |bonus: f64| {
        let stats = json!({"attack": 8, "crit": 0.25, "crit_multiplier": bonus});
        let item = json!({"id": "axe", "fields": {"slot": "hand", "tier": 1}, "stats": stats});
        let enemy = json!({"id": "imp", "fields": {"zone": 1}, "stats": {"hp": 90, "attack": 4}});
        let project = started(json!({"items": {"entries": [item]}, "enemies": {"entries": [enemy]}}));
        fights(&project).suggestions.iter().find(|own| own.stat == "crit_multiplier").unwrap().cost
    };
    // With the base of 2, a hit is 30 × (1 + 0.25 × 2): a whole multiplier adds 7.5, and a point of attack 1.5.
    assert_near(fought(1.0), 5.0, 1e-9);
    assert_near(fought(100.0), 0.05, 1e-9);
}
