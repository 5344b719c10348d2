use proptest::prelude::*;

use super::*;
use crate::param::Json;
use crate::testing::quick;

fn texts(project: &Project, sources: &[(DeckKind, &str)]) -> Vec<String> {
    DeckKind::write(project, sources).into_iter().map(|(.., text)| text).collect()
}

fn there_and_back(project: &Project, sources: &[(DeckKind, &str)]) -> Project {
    let files = DeckKind::write(project, sources);
    import(&files.iter().map(|(_, kind, text)| (*kind, text.as_str())).collect::<Vec<_>>(), &Project::empty())
}

fn value_of(text: &str) -> Json {
    serde_json::from_str(text).unwrap()
}

#[test]
fn an_untouched_import_is_written_byte_for_byte_alone_or_joined() {
    for present in [Project::empty(), starfall()] {
        let project = Project::open(import(&EXAMPLE, &present).save().as_bytes()).unwrap();
        assert_eq!(texts(&project, &EXAMPLE), EXAMPLE.map(|(_, text)| text));
        let without_sources: Vec<_> = texts(&project, &[]).iter().map(|text| value_of(text)).collect();
        assert_eq!(without_sources, EXAMPLE.map(|(_, text)| value_of(text)));
    }
}

#[test]
fn one_edit_changes_one_value() {
    let cases = [
        (json!({"runs.cards.Crush.damage": 9}), "\"damage\": 8", "\"damage\": 9"),
        (json!({"runs.cards.Brace.gain_energy": 1}), "\"block\": 5,", "\"block\": 5,\n      \"gainEnergy\": 1,"),
        (json!({"runs.classes.warrior.deck.2.count": 2}), "\"Crush\"\n", "\"Crush\",\n      \"Crush\"\n"),
        (json!({"runs.enemies.ooze.intents.2.value": 6}), "\"value\": 7", "\"value\": 6"),
        (json!({"runs.enemies.ooze.last_act": 2}), "\"maxHp\": 45,", "\"maxHp\": 45,\n      \"lastAct\": 2,"),
        (json!({"runs.relics.oldShield.in_pool": true}), "\"coinPouch\"\n", "\"coinPouch\",\n    \"oldShield\"\n"),
    ];
    for (values, old, new) in cases {
        assert_eq!(texts(&with(&example(), values), &EXAMPLE), EXAMPLE.map(|(_, text)| text.replace(old, new)));
    }
}

#[test]
fn what_was_assumed_enters_the_file_only_when_it_changes() {
    let edited = with(&example(), json!({"runs.classes.warrior.hp": 90}));
    assert_eq!(value_of(&texts(&edited, &EXAMPLE)[0])["classSettings"], json!({"warrior": {"hp": 90}}));
    let class = there_and_back(&edited, &EXAMPLE).runs.unwrap().classes[0].clone();
    assert_eq!((class.hp, class.notes.is_assumed("hp")), (90, false));
}

#[test]
fn whatever_is_not_modelled_comes_back_even_without_the_source() {
    let cards = json!({
        "version": 3,
        "cards": {"Cut": {"name": {"en": "Cut"}, "kind": "Attack", "cost": 1, "damage": null, "id": 7, "assumed": [1]}},
        "starterDecks": {"mage": ["Cut", "Gone", "Cut"]},
    });
    let enemies = json!({"enemies": {"bat": {"tier": "mini", "maxHp": 3, "intents": [{"kind": "Flee", "odds": 0.5}]}}});
    let sources = [(DeckKind::Cards, &*cards.to_string()), (DeckKind::Enemies, &*enemies.to_string())];
    let written: Vec<_> = texts(&import(&sources, &Project::empty()), &[]).iter().map(|text| value_of(text)).collect();
    assert_eq!(written, [cards.clone(), enemies.clone()]);
}

#[test]
fn the_sample_comes_back_whole() {
    let (sample, back) = (starfall(), there_and_back(&starfall(), &[]));
    for part in ["cards", "enemies", "relics", "starting_relic"].map(|part| format!("runs.{part}")) {
        assert_eq!(stored(&back, &part), stored(&sample, &part), "{part}");
    }
    for class in sample.runs.as_ref().unwrap().classes.iter() {
        for field in ["name", "parent", "hp", "deck"].map(|field| format!("runs.classes.{}.{field}", class.id)) {
            assert_eq!(stored(&back, &field), stored(&sample, &field), "{field}");
        }
    }
}

proptest! {
    #![proptest_config(quick(48))]

    #[test]
    fn edits_survive_a_patch_of_a_file_with_its_own_order(
        edits in prop::collection::vec((0..8_usize, 1..4_u32), 0..6),
        deck in prop::collection::vec(prop::sample::select(vec!["Cut", "Brace", "Crush"]), 1..8),
    ) {
        let mut cards = value_of(EXAMPLE[0].1);
        cards["starterDecks"]["warrior"] = json!(deck);
        cards["cards"]["Cut"]["block"] = json!(0);
        let cards = cards.to_string();
        let sources = [(DeckKind::Cards, cards.as_str()), EXAMPLE[1], EXAMPLE[2]];

        let mut project = import(&sources, &Project::empty());
        for (which, amount) in edits {
            let (path, value) = match which {
                0 => ("runs.cards.0.block", json!(amount - 1)),
                1 => ("runs.cards.1.id", json!(format!("New{amount}"))),
                2 => ("runs.classes.0.deck.0.count", json!(amount)),
                3 => ("runs.enemies.0.intents.1", json!({"kind": "Debuff", "effect": "weak", "value": amount})),
                4 => ("runs.enemies.1.intents", json!(vec![json!({"kind": "Defend", "weight": 0.5}); amount as usize])),
                5 => ("runs.relics.1.id", json!(format!("new{amount}"))),
                6 => ("runs.relics.0.in_pool", json!(amount > 1)),
                _ => ("runs.cards.3.hits", json!(amount)),
            };
            project = with(&project, json!({path: value}));
        }

        let back = there_and_back(&project, &sources);
        for part in ["cards", "enemies", "relics", "classes"].map(|part| format!("runs.{part}")) {
            let [got, want] = [&back, &project].map(|project| without_keys(stored(project, &part)));
            prop_assert_eq!(got, want);
        }
    }
}

fn without_keys(json: Json) -> Json {
    match json {
        Json::Array(rows) => rows.into_iter().map(without_keys).collect(),
        Json::Object(fields) => {
            fields.into_iter().filter(|(name, _)| name != "_key").map(|(name, own)| (name, without_keys(own))).collect()
        }
        other => other,
    }
}

#[test]
fn records_with_one_id_are_all_kept_listed_and_written() {
    let text = r#"{"cards": {"Hit": {"damage": 11}, "Duck": {"block": 5}, "Hit": {"block": 9}}}"#;
    let sources = [(DeckKind::Cards, text)];
    let project = import(&sources, &Project::empty());
    let runs = project.runs.as_ref().unwrap();
    let cards = |runs: &crate::runs::Runs| Vec::from_iter(runs.cards.iter().map(|own| (own.id.clone(), own.block)));
    assert_eq!(cards(runs), [("Hit".into(), 0), ("Duck".into(), 5), ("Hit".into(), 9)]);
    let problems = crate::project::System::Runs.problems(&project).problems;
    assert!(problems.iter().any(|own| own.code == crate::problem::Code::IdRepeated));
    assert_eq!(write(runs, &sources)[0].2, text);

    let edited = with(&project, json!({"runs.cards.Hit.damage": 12}));
    assert_eq!(DeckKind::write(&edited, &sources)[0].2, text.replace("11", "12"));
    let afresh = import(&[(DeckKind::Cards, &write(runs, &[])[0].2)], &Project::empty());
    assert_eq!(cards(afresh.runs.as_ref().unwrap()), cards(runs));
}
