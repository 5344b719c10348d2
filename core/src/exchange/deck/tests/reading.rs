use super::*;
use crate::exchange::folder::FileKind;
use crate::param::Json;

fn of_cards(file: Json, present: &Project) -> Project {
    import(&[(DeckKind::Cards, &file.to_string())], present)
}

/// Each as its id, parent, HP and deck.
fn classes(project: &Project) -> Vec<String> {
    let classes = project.runs.as_ref().unwrap().classes.iter().map(|class| {
        let deck: String = class.deck.iter().map(|copies| format!(" {}×{}", copies.count, copies.card)).collect();
        format!("{}<{} {}{deck}", class.id, class.parent, class.hp)
    });
    classes.collect()
}

#[test]
fn the_example_is_read_whole() {
    let project = example();
    let runs = project.runs.as_ref().unwrap();

    let relay = json!({
        "id": "Relay", "name": "이어치기", "kind": "Attack", "class": "assassin", "rarity": "unique", "cost": 1,
        "damage": 4, "hits": 2, "image": "icon_relay", "unmodelled": {"repeatOnKill": true},
    });
    assert_eq!(stored(&project, "runs.cards.Relay"), relay);
    assert_eq!((runs.cards[4].end_turn_damage, runs.cards[4].curse, runs.enemies[1].max_hp), (2, true, 72));
    assert_eq!(
        stored(&project, "runs.enemies.sporecap.intents.1"),
        json!({"kind": "AddCard", "card": "Spores", "count": 2})
    );
    assert_eq!((&*runs.starting_relic, runs.relics[0].in_pool, runs.relics[1].in_pool), ("oldShield", false, true));
    assert_eq!(classes(&project), ["warrior< 80 5×Cut 4×Brace 1×Crush", "assassin<warrior 0"]);
    assert!(runs.classes[0].notes.is_assumed("hp") && !runs.cards[0].notes.is_assumed("cost"));

    let problems: Vec<_> = runs.misfits().iter().map(|problem| problem.code.name()).collect();
    assert_eq!(problems, ["act_without_boss", "few_normals", "partly_modelled"]);
}

#[test]
fn a_class_with_no_deck_is_a_job_or_gets_plain_cards() {
    let cards = json!({
        "Cut": {"damage": 6}, "Guard": {"block": 5}, "Zap": {"class": "mage", "damage": 5},
        "Rob": {"class": "bandit", "damage": 9}, "Pray": {"class": "monk", "heal": 2},
    });
    let project =
        of_cards(json!({"cards": cards, "starterDecks": {"knight": ["Cut"], "thief": ["Guard"]}}), &Project::empty());
    let want = ["knight< 75 1×Cut", "thief< 75 1×Guard", "mage< 70 5×Zap 5×Guard", "bandit<thief 0", "monk<knight 0"];
    assert_eq!(classes(&project), want);

    assert_eq!(classes(&of_cards(json!({"cards": {"Cut": {"damage": 6}}}), &Project::empty())), ["player< 75 10×Cut"]);
}

#[test]
fn a_file_replaces_its_part_and_leaves_what_it_cannot_say() {
    let tuned = json!({"runs.classes.warrior.hp": 90, "runs.rarities.unique.weight": 0.2, "runs.maps.acts": 2});
    let tuned = with(&example(), tuned);
    let again = import(&[(DeckKind::Cards, &EXAMPLE[0].1.replace("\"damage\": 6", "\"damage\": 7"))], &tuned);

    assert_eq!(stored(&again, "runs.cards.Cut.damage"), 7);
    for part in ["classes", "rarities", "maps", "enemies", "relics"].map(|part| format!("runs.{part}")) {
        assert_eq!(stored(&again, &part), stored(&tuned, &part), "{part}");
    }
    let alone = read(&[file("x.json", EXAMPLE[1].1), file("notes.json", "{")], None).unwrap();
    assert_eq!(
        (alone.missing, alone.skipped),
        (vec![DeckKind::Cards, DeckKind::Relics], vec!["notes.json".to_owned()])
    );
}

#[test]
fn the_two_kinds_of_enemies_file_are_told_apart() {
    let of_budget = file("enemies.json", include_str!("../../../../tests/fixtures/budget-data/enemies.json"));
    let of_deck = file("deck/enemies.json", EXAMPLE[1].1);
    assert_eq!((DeckKind::recognise(&of_budget.bytes), FileKind::recognise(&of_deck.bytes)), (None, None));
    assert_eq!(DeckKind::recognise(br#"{"enemies": {"bat": {"hp": 3}}}"#), None);

    let both = [of_budget, of_deck];
    assert!(is_among(&both) && !is_among(&both[..1]));
    assert_eq!(DeckKind::read(&both, &Project::empty()).unwrap().skipped, ["enemies.json"]);
    assert_eq!(FileKind::read(&both, &Project::empty()).unwrap().skipped, ["deck/enemies.json"]);
}

#[test]
fn a_bad_file_is_refused_with_its_place_as_the_file_has_it() {
    let cases = [
        ("cards", r#"{"cards": []}"#, "cards: must be an object"),
        ("cards", r#"{"cards": {"Cut": 6}}"#, "cards.Cut: must be an object"),
        ("cards", r#"{"cards": {"Cut": {"gainEnergy": "2"}}}"#, "cards.Cut.gainEnergy: must be a number"),
        ("cards", r#"{"cards": {"Cut": {"cost": -1}}}"#, "cards.Cut.cost: is -1, but must be from 0 to 1000"),
        ("cards", r#"{"cards": {}, "starterDecks": {"mage": {"Cut": 5}}}"#, "starterDecks.mage: must be a list"),
        ("cards", r#"{"cards": {}, "starterDecks": {"mage": [{}]}}"#, "starterDecks.mage.0: must be text"),
        (
            "cards",
            r#"{"cards": {}, "classSettings": {"mage": {"hp": "x"}}}"#,
            "classSettings.mage.hp: must be a number",
        ),
        ("cards", r#"{"cards": {}, "rarityWeights": {"rare": "x"}}"#, "rarityWeights.rare: must be a number"),
        ("enemies", r#"{"enemies": {"bat": {"maxHp": 2.5}}}"#, "enemies.bat.maxHp: is 2.5, but must be a whole number"),
        ("enemies", r#"{"enemies": {"bat": {"intents": [3]}}}"#, "enemies.bat.intents.0: must be an object"),
        ("relics", r#"{"relics": {}, "relicPool": ["lamp"]}"#, "relicPool.lamp: does not exist"),
        ("relics", "{\"relics\": {\n,}}", "line 2"),
    ];
    let decks: Json = (0..201).map(|class| (class.to_string(), json!([]))).collect();
    let crowded = json!({"cards": {}, "starterDecks": decks}).to_string();
    for (name, text, want) in cases.into_iter().chain([("cards", &*crowded, "starterDecks: has more than 200")]) {
        let error = read(&[file(&format!("{name}.json"), text)], None).unwrap_err()[0].to_string();
        assert!(error.starts_with(name) && error.contains(want), "{error}");
    }
}
