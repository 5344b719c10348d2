use super::*;

/// Each problem's code and place.
fn listed(project: &Project) -> Vec<String> {
    let problems = affixes(project).review().problems;
    let places = problems.iter().map(|problem| (problem.code.name(), project.root().place(&problem.path).to_string()));
    places.map(|(code, place)| format!("{code} {}", place.trim_start_matches("affixes."))).collect()
}

#[test]
fn a_sound_design_has_no_problem_even_if_a_build_fails() {
    let project = changed(json!({"wall.gear": 0.1}));
    assert_eq!(affixes(&project).review(), Default::default());
    assert_eq!(stacked(&project, 0).fate, Fate::Fails);
    assert_eq!(affixes(&super::project(json!({}))).review(), Default::default());
}

#[test]
fn each_fault_is_listed_once_at_its_field() {
    for (values, want) in [
        (json!({"pool.keen.tier_1.min": 5}), "range_reversed pool.keen.tier_1"),
        (json!({"pool.heavy.riders.0.tier_2.max": -5}), "range_reversed pool.heavy.riders.0.tier_2"),
        (json!({"pool.keen.min_level": 9, "pool.keen.max_level": 3}), "range_reversed pool.keen.max_level"),
        (json!({"stats.crit.cap": null}), "hardcap_missing stats.crit.cap"),
        (json!({"pool.lucky.stat": "luck"}), "unknown_stat pool.lucky.stat"),
        (json!({"prestige.might.stat": ""}), "nothing_chosen prestige.might.stat"),
        (json!({"builds.typed.affix_totals.luck": 1}), "unknown_stat builds.typed.affix_totals.luck"),
        (json!({"crit": {"chance": "crit"}}), "nothing_chosen crit.bonus"),
        (json!({"crit": {"chance": "crit", "bonus": "crit"}}), "crit_pair_same crit.bonus"),
        (json!({"builds.typed.affix_totals.gold": "9"}), "amount_unreadable builds.typed.affix_totals.gold"),
        (json!({"pool.lucky.min_grade": "epic"}), "unknown_grade pool.lucky.min_grade"),
        (json!({"switches.grade_cap": true, "switches.capped_grade": ""}), "nothing_chosen switches.capped_grade"),
        (json!({"switches.set_bonuses": true, "switches.sets.0.grade": "x"}), "unknown_grade switches.sets.0.grade"),
        (json!({"grades.rare.fixed.ring": "x"}), "unknown_affix grades.rare.fixed.ring"),
        (json!({"grades.rare.roll_min": 1.1}), "rolls_reversed grades.rare.roll_max"),
        (json!({"pool.lucky.id": "keen"}), "id_repeated pool.#4.id"),
        (json!({"builds.typed.expected_dps": 1.28}), "expected_mismatch builds.typed.expected_dps"),
        (json!({"builds.typed.expected_dps": 0}), "expected_mismatch builds.typed.expected_dps"),
        (json!({"pool.keen.tier_1": {"mid": 1}}), "unknown_field pool.keen.tier_1"),
        (
            json!({"switches.fixed_first": true, "grades.magic.fixed.ring": "lucky", "pool.lucky.tier_1": null}),
            "fixed_affix_unusable grades.magic.fixed.ring",
        ),
    ] {
        let project = changed(values);
        assert_eq!(listed(&project), [want]);
        assert_eq!(project.problems(), []);
    }
    // 1.35 is 4.9% below 1.42, though 1.42 is 5.2% above it.
    assert_eq!(listed(&changed(json!({"builds.typed.expected_dps": 1.42}))), [""; 0]);
}

#[test]
fn an_illegal_loadout_says_why() {
    let ring = |ids: &[&str]| json!({"builds.worn.items.1.affixes": ids.iter().map(|id| json!({"affix": id})).collect::<Json>()});
    let (keen, first) = ("items.0.affixes.2.affix", "items.1.affixes.0.affix");
    for (values, code, place) in [
        (json!({"builds.worn.items.1.grade": "epic"}), "unknown_grade", "items.1.grade"),
        (ring(&["dull"]), "unknown_affix", first),
        (json!({"builds.worn.items.1.grade": ""}), "nothing_chosen", "items.1.grade"),
        (ring(&[""]), "nothing_chosen", first),
        (json!({"builds.worn.levels.luck": 1}), "unknown_prestige", "levels.luck"),
        (json!({"builds.worn.levels.might": 11}), "level_above_max", "levels.might"),
        (json!({"pool.keen.classes": "ring"}), "affix_wrong_class", keen),
        (json!({"pool.keen.excluded": "Weapon"}), "affix_wrong_class", keen),
        (json!({"pool.fierce.min_grade": "rare"}), "affix_wrong_grade", first),
        (json!({"pool.keen.only_grade": "magic", "switches.grade_pools": true}), "affix_wrong_grade", keen),
        (json!({"pool.keen.min_level": 60, "wearer.item_level": 59}), "affix_wrong_level", keen),
        (json!({"pool.keen.tier_2": null}), "affix_wrong_tier", keen),
        (json!({"pool.keen.weight": 0}), "affix_cannot_roll", keen),
        (ring(&["fierce", "heavy"]), "too_many_prefixes", "items.1.affixes"),
        (ring(&["keen", "lucky"]), "too_many_suffixes", "items.1.affixes"),
        (json!({"builds.worn.items.0.affixes.1.affix": "fierce"}), "affix_repeated", "items.0.affixes.1.affix"),
        (json!({"builds.worn.items.0.affixes.1.affix": "brutal"}), "group_repeated", "items.0.affixes.1.affix"),
        (json!({"builds.worn.items.1.class": " Weapon"}), "too_many_items", "items.1.class"),
        (json!({"switches.once_only": true}), "affix_on_two_items", first),
        (json!({"switches.grade_cap": true, "switches.most_items": 0}), "grade_cap_passed", "items.0.grade"),
        (
            json!({"switches.fixed_first": true, "grades.magic.fixed.ring": "keen"}),
            "fixed_affix_missing",
            "items.1.affixes",
        ),
    ] {
        let project = changed(values);
        assert_eq!(listed(&project), [format!("{code} builds.worn.{place}")]);
        assert!(!stacked(&project, 0).is_legal);
        assert_eq!(listed(&with(&project, json!({"affixes.builds.worn.makeup": "totals"}))), [""; 0]);
    }
}

#[test]
fn a_fixed_affix_need_not_be_drawable_or_on_one_item() {
    let project = changed(json!({
        "switches.fixed_first": true, "switches.once_only": true, "pool.fierce.can_roll": false,
        "grades.magic.fixed.ring": "fierce", "grades.rare.fixed.weapon": "fierce",
    }));
    assert_eq!(listed(&project), [""; 0]);
}

#[test]
fn slots_are_counted_by_group_for_each_class() {
    let short = |values: Json| {
        let problems = affixes(&changed(values)).review().problems;
        let words = |problem: &crate::problem::Problem| {
            ["name", "class", "position"].map(|name| problem.argument(name).unwrap()).join(" ")
        };
        problems.iter().filter(|problem| problem.code.name() == "slots_unfillable").map(words).collect::<Vec<_>>()
    };
    assert_eq!(short(json!({"grades.rare.prefixes": 3})), ["rare weapon prefix", "rare ring prefix"]);
    assert_eq!(short(json!({"pool.heavy.classes": "weapon"})), ["rare ring prefix"]);
    assert_eq!(short(json!({"pool.heavy.can_roll": false, "switches.fixed_first": true})), ["rare ring prefix"]);
    // The rare item's two prefixes take the suffixes' group. The magic one can leave it.
    assert_eq!(short(json!({"pool.keen.group": "might", "pool.lucky.classes": "ring"})), ["rare weapon suffix"]);
}

#[test]
fn a_reason_sets_an_overflow_or_a_runaway_apart() {
    let mut project =
        changed(json!({"builds.typed.affix_totals": {"attack": 400, "gold": 401}, "builds.typed.expected_dps": 1}));
    let warnings = ["overflow builds.typed", "runaway builds.typed", "runaway builds.typed"];
    assert_eq!(listed(&project)[1..], warnings);

    let problems = affixes(&project).review().problems;
    assert!(acknowledgement(&problems[0]).is_none());
    assert_eq!([problems[2].argument("axis"), problems[3].argument("axis")], [Some("dps"), Some("economy")]);
    for (problem, left) in [(&problems[1], 3), (&problems[2], 2), (&problems[3], 1)] {
        project = marked(&project, problem);
        assert_eq!(listed(&project).len(), left);
    }
    let intended = affixes(&project).review().intended;
    assert_eq!((intended.len(), &intended[0].problem, intended[0].reason.as_str()), (3, &problems[1], "The last tier"));

    let grown = with(&project, json!({"affixes.builds.typed.affix_totals.gold": 900}));
    assert_eq!(listed(&grown)[1..], ["runaway builds.typed"]);
}

#[test]
fn a_reason_without_a_figure_covers_every_axis() {
    let reasons = json!({"overflow": "Meant", "runaway": "Meant"});
    let totals = json!({"attack": 400, "gold": 401});
    let project = changed(json!({"builds.typed.affix_totals": totals, "builds.typed.acknowledged": reasons}));
    assert_eq!((listed(&project).len(), affixes(&project).review().intended.len()), (0, 3));
}
