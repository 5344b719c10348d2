use super::*;

#[test]
fn bad_entries_are_listed_and_the_rest_is_checked() {
    let bad = |id: &str, change: Json| merged(item(id, 1, 8.0), change);
    let budget = items(json!({"multipliers": [{"field": "slot", "values": {"hand": 1, "ring": 0}}], "entries": [
        item("a", 1, 8.0),
        bad("a", json!({"status": "done", "provenance": {"kind": "guessed"}})),
        bad("loop", json!({"level_of": "loop"})),
        bad("orphan", json!({"level_of": "gone"})),
        bad("text", json!({"fields": {"tier": null}, "stats": {"might": "lots"}})),
        bad("ring", json!({"fields": {"slot": "ring"}})),
        bad("hat", json!({"fields": {"slot": "head"}})),
        bad("odd", json!({"stats": {"might": 1, "charm": 2}})),
        bad("lost", json!({"fields": {"tier": "high"}})),
        item("big", 2, 99.0),
    ]}));
    assert_eq!(
        listed(&budget),
        [
            "id_repeated items.entries.#1.id",
            "word_unknown items.entries.#1.status",
            "word_unknown items.entries.#1.provenance.kind",
            "not_a_number items.entries.text.stats.might",
            "curve_not_positive items.entries.ring.fields.tier",
            "base_missing items.entries.orphan.level_of",
            "base_cycle items.entries.loop.level_of",
            "over_budget items.entries.big.stats",
            "curve_field_missing items.entries.lost.fields.tier",
            "stat_without_cost items.entries.odd.stats.charm",
            "multiplier_missing items.entries.hat.fields.slot",
        ]
    );
}

#[test]
fn a_broken_curve_is_one_problem_and_spares_the_other_side() {
    for (curve, problem) in [
        (json!({"growth": "cubic"}), "word_unknown items.curve.growth"),
        (json!({"rate": null}), "curve_incomplete items.curve.rate"),
        (json!({"growth": "free"}), "curve_incomplete items.curve.free"),
        (json!({"growth": "table", "values": {"1": 8, "2": 15, "3": "?"}}), "not_a_number items.curve.values.3"),
    ] {
        let budget = budget(json!({
            "items": {"curve": curve, "entries": [item("a", 1, 8.0), item("b", 2, 15.0)]},
            "enemies": {"entries": [enemy("c", "boss", 1, 1.0)]},
        }));
        assert_eq!(listed(&budget), [problem, "under_budget enemies.entries.c.stats"]);
    }
}

#[test]
fn costs_and_formulas_are_checked_where_they_are_declared() {
    let with = |stat: Json| {
        listed(&items(json!({"stats": [{"id": "might", "cost": 1}, stat], "entries": [item("a", 1, 8.0)]})))
    };
    let formula = |text: &str| with(json!({"id": "f", "cost": 1, "role": "formula", "formula": text}));

    assert_eq!(with(json!({"id": "luck", "cost": 0})), ["cost_not_positive items.stats.luck.cost"]);
    assert_eq!(with(json!({"id": "luck", "cost": 0, "role": "ignored"})), [""; 0]);
    assert_eq!(with(json!({"id": "might", "cost": 5})), ["id_repeated items.stats.#1.id"]);
    assert_eq!(formula("might *"), ["formula_unreadable items.stats.f.formula"]);
    assert_eq!(formula("might * mihgt"), ["formula_column_unknown items.stats.f.formula"]);
    assert_eq!(formula("might * slot"), ["not_a_number items.entries.a.fields.slot"]);
    assert_eq!(formula("might / (tier - 1)"), ["formula_undefined items.entries.a.stats"]);
}

#[test]
fn a_split_must_be_whole_and_have_costs() {
    let archetypes = json!([
        {"id": "fine", "split": {"might": 0.7, "haste": 0.2, "luck": 0.1}},
        {"id": "short", "split": {"might": 0.5, "charm": 0.2, "weight": 0.2}},
        {"id": "lost", "for": "pets", "split": {"might": 1}},
        {"id": "gone", "status": "cut"},
    ]);
    assert_eq!(
        listed(&budget(json!({"items": {"entries": [item("a", 1, 8.0)]}, "enemies": null, "archetypes": archetypes}))),
        [
            "word_unknown archetypes.lost.side",
            "split_not_one archetypes.short.split",
            "split_without_cost archetypes.short.split.charm",
            "split_without_cost archetypes.short.split.weight",
        ]
    );
}

#[test]
fn weights_must_be_in_proportion_to_the_costs() {
    let with = |weights: Json| listed(&items(json!({"weights": weights, "entries": [item("a", 1, 8.0)]})));
    assert_eq!(with(json!({"might": 3, "haste": 60.000_01, "life": 0.6, "charm": 9})), [""; 0]);
    assert_eq!(with(json!({"might": 3, "haste": 60.001, "life": 0.6})), ["weights_ignored items.weights.haste"]);
    assert_eq!(with(json!({"might": 0, "haste": 0})), ["weights_ignored items.weights.might"]);
}

#[test]
fn stages_report_missing_picks_missed_targets_and_what_stops_them() {
    let monster =
        |id: &str, life: f64, bite: f64| merged(enemy(id, "normal", 1, bite), json!({"stats": {"life": life}}));
    let stage =
        |id: &str, change: Json| merged(json!({"id": id, "zone": "1", "base": {"life": 90, "might": 2}}), change);
    let budget = budget(json!({
        "items": {"entries": [item("club", 1, 8.0)]},
        "enemies": {"entries": [monster("soft", 30.0, 7.0), monster("hard", 50.0, 5.0)]},
        "combat": {
            "player": {"hp": "life", "attack": "might"},
            "enemy": {"hp": "life", "attack": "bite"},
            "targets": [{"rank": "normal", "hits_to_kill_max": 3}],
            "stages": [
                stage("armed", json!({"items": [{"entry": "club"}]})),
                stage("again", json!({"items": [{"entry": "club"}]})),
                stage("typos", json!({"items": [{"entry": "clob"}, {"entry": "club"}, {"entry": "clab"}]})),
                stage("far", json!({"zone": "9"})),
                stage("unfiled", json!({"upgrades": [{"entry": "vigor"}]})),
                stage("gone", json!({"status": "cut", "items": [{"entry": "clob"}]})),
            ],
        },
    }));
    assert_eq!(
        listed(&budget),
        [
            "pick_missing combat.stages.typos.items.0.entry",
            "pick_missing combat.stages.typos.items.2.entry",
            "target_missed enemies.entries.hard.stats",
            "stage_not_computed combat.stages.far.zone",
            "stage_not_computed combat.stages.unfiled.upgrades.0.entry",
        ]
    );
}
