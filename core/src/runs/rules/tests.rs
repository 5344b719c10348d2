use serde_json::json;

use crate::param::Json;
use crate::project::Project;
use crate::testing::with;

/// A small design with nothing wrong.
fn sound() -> Project {
    let foe = |id: &str, tier: &str| json!({"id": id, "tier": tier, "intents": [{"kind": "Attack", "value": 5}]});
    let normals = ["a", "b", "c", "d", "e"].map(|id| foe(id, "normal"));
    let runs = json!({
        "classes": [{"id": "knight", "deck": [{"card": "cut", "count": 5}]}, {"id": "paladin", "parent": "knight"}],
        "rarities": [{"id": "plain"}],
        "cards": [
            {"id": "cut", "class": "knight", "rarity": "plain", "damage": 6},
            {"id": "smite", "class": "paladin", "damage": 9},
            {"id": "mud", "kind": "Status", "curse": true},
        ],
        "enemies": normals.into_iter().chain([foe("ogre", "elite"), foe("king", "boss")]).collect::<Json>(),
        "relics": [{"id": "shield"}],
        "starting_relic": "shield",
        "unlocks": [
            {"id": "gift", "effect": "relic", "relic": "shield"},
            {"id": "swap", "effect": "card", "card": "smite", "replaces": "cut"},
        ],
    });
    Project::from_fields(&json!({"runs": runs})).unwrap()
}

/// The sound design with these values, whose paths start within it.
fn changed(values: &Json) -> Project {
    let values = values.as_object().unwrap().iter().map(|(path, value)| (format!("runs.{path}"), value.clone()));
    with(&sound(), values.collect())
}

/// Each as its code and its path within the design.
fn problems(project: &Project) -> Vec<String> {
    let problems = project.runs.as_ref().unwrap().misfits().into_iter();
    problems
        .map(|own| format!("{} {}", own.code.name(), project.root().place(&own.path)).replace(" runs.", " "))
        .collect()
}

#[test]
fn each_fault_is_named_once_at_the_field_to_change() {
    let intent = |intent: Json| json!({"enemies.a.intents": [intent]});
    let cases = [
        (json!({"unlocks": [], "classes.knight.deck.0.card": "cutt"}), "unknown_card classes.knight.deck.0.card"),
        (intent(json!({"kind": "AddCard", "card": "mudd"})), "unknown_card enemies.a.intents.0.card"),
        (json!({"unlocks.swap.card": "x"}), "unknown_card unlocks.swap.card"),
        (json!({"unlocks.swap.replaces": "x"}), "unknown_card unlocks.swap.replaces"),
        (json!({"cards.smite.class": "x"}), "unknown_class cards.smite.class"),
        (json!({"classes.paladin.parent": "x"}), "unknown_class classes.paladin.parent"),
        (json!({"starting_relic": "x"}), "unknown_relic starting_relic"),
        (json!({"unlocks.gift.relic": "x"}), "unknown_relic unlocks.gift.relic"),
        (json!({"classes.paladin.parent": "paladin"}), "job_of_job classes.paladin.parent"),
        (json!({"enemies.king.last_act": 3}), "act_without_boss enemies"),
        (json!({"enemies.ogre.first_act": 2}), "act_without_elite enemies"),
        (json!({"enemies.a.first_act": 2}), "few_normals enemies"),
        (json!({"maps.bands": [{"combat": 0, "shop": 0, "rest": 0}]}), "weights_all_zero maps.bands.0.combat"),
        (intent(json!({"weight": 0})), "weights_all_zero enemies.a.intents.0.weight"),
        (json!({"rarities.plain.weight": 0}), "weights_all_zero rarities.plain.weight"),
        (json!({"enemies.a.intents": []}), "no_intents enemies.a.intents"),
        (json!({"cards.cut.kind": "Trap"}), "word_unknown cards.cut.kind"),
        (intent(json!({"kind": "Flee"})), "word_unknown enemies.a.intents.0.kind"),
        (intent(json!({"kind": "Buff", "effect": "rage", "value": 1})), "word_unknown enemies.a.intents.0.effect"),
        (json!({"relics.shield.hook": "onKill"}), "word_unknown relics.shield.hook"),
        (json!({"relics.shield.effect": "luck"}), "word_unknown relics.shield.effect"),
        (intent(json!({"kind": "Debuff", "value": 1})), "intent_without_effect enemies.a.intents.0.effect"),
        (intent(json!({"kind": "Debuff", "effect": "weak"})), "intent_without_effect enemies.a.intents.0.value"),
        (json!({"maps.least_normals": 4}), "counts_reversed maps.most_normals"),
        (json!({"maps.least_escorts": 3}), "counts_reversed maps.most_escorts"),
        (json!({"enemies.b.id": "a"}), "id_repeated enemies.#1.id"),
        (json!({"cards.cut.class": "paladin"}), "card_pool_empty classes.knight"),
        (json!({"cards.smite.draw": 1, "cards.smite.gain_energy": 1}), "endless_loop cards.smite.cost"),
        (json!({"relics.shield.hook": "combatReward"}), "relic_cannot_act relics.shield.hook"),
        (json!({"unlocks.gift.relic": ""}), "unlock_gives_nothing unlocks.gift.relic"),
        (json!({"unlocks.swap.value": 0}), "unlock_gives_nothing unlocks.swap.value"),
        (json!({"unlocks.swap.replaces": "mud"}), "unlock_gives_nothing unlocks.swap.replaces"),
        (json!({"unlocks": [], "classes.knight.deck.0.count": 0}), "deck_empty classes.knight.deck"),
        (json!({"cards.cut.unmodelled": {"retain": true}}), "partly_modelled cards.cut.unmodelled"),
        (intent(json!({"unmodelled": {"once": true}})), "partly_modelled enemies.a.unmodelled"),
        (json!({"fights": {"enrgy": 4}}), "unknown_field fights"),
    ];
    for (values, want) in cases {
        assert_eq!(problems(&changed(&values)), [want], "{values}");
    }
}

#[test]
fn what_does_no_harm_is_no_problem() {
    let cases = [
        json!({}),
        json!({"enemies.ogre.first_act": 2, "maps.rows": 3}),
        json!({"enemies.king.last_act": 3, "maps.acts": 3}),
        json!({"cards.smite.draw": 1, "cards.smite.cost": 0, "cards.smite.exhaust": true}),
        json!({"cards.smite.draw": 1}),
        json!({"rarities.plain.weight": 0, "cards.smite.class": ""}),
        json!({"relics.shield.hook": "combatReward", "relics.shield.effect": "heal"}),
        json!({"unlocks.gift.card": "unused"}),
    ];
    for values in cases {
        assert_eq!(problems(&changed(&values)), [""; 0], "{values}");
    }
}

#[test]
fn an_empty_design_says_what_it_lacks() {
    let project = Project::from_fields(&json!({"runs": {}})).unwrap();
    let want =
        ["no_classes classes", "act_without_boss enemies", "act_without_normal enemies", "act_without_elite enemies"];
    assert_eq!(problems(&project), want);
}

#[test]
fn reversed_acts_leave_every_act_without_the_enemy() {
    let project = changed(&json!({"enemies.king.first_act": 3, "enemies.king.last_act": 2}));
    assert_eq!(problems(&project), ["act_without_boss enemies", "acts_reversed enemies.king.last_act"]);
    assert_eq!(project.runs.unwrap().misfits()[0].argument("acts"), Some("1, 2, 3, 4, 5"));
}

#[test]
fn the_project_leaves_the_runs_to_their_own_review() {
    assert_eq!(changed(&json!({"enemies.b.id": "a", "fights": {"enrgy": 4}})).problems(), []);
}

#[test]
fn references_follow_a_renamed_class_card_or_relic() {
    let project = changed(&json!({"enemies.a.intents": [{"kind": "AddCard", "card": "cut"}]}));
    let ids = json!({"runs.classes.knight.id": "k", "runs.cards.cut.id": "c", "runs.relics.shield.id": "s"});
    let project = with(&project, ids);
    let runs = project.runs.as_ref().unwrap();

    assert_eq!([&runs.classes[1].parent, &runs.cards[0].class], ["k"; 2]);
    assert_eq!([&runs.classes[0].deck[0].card, &runs.enemies[0].intents[0].card, &runs.unlocks[1].replaces], ["c"; 3]);
    assert_eq!([&runs.starting_relic, &runs.unlocks[0].relic], ["s"; 2]);
    assert_eq!(runs.misfits(), []);
}

#[test]
fn words_count_in_any_case() {
    let project = changed(&json!({"cards.cut.kind": "skill", "enemies.king.tier": "BOSS"}));
    assert_eq!(problems(&project), [""; 0]);
    assert_eq!(project.runs.unwrap().cards[0].known_kind(), Some(crate::runs::CardKind::Skill));
}
