use super::*;
use crate::budget::{Comparison, Gap, Side, Standing};
use crate::testing::{STARFALL, with};

#[test]
fn a_kind_shows_in_the_top_level_key() {
    for (kind, text) in FIXTURE {
        assert_eq!(FileKind::recognise(text.as_bytes()), Some(kind));
    }
    for other in [STARFALL, r#"{"format": 1, "budget": {}}"#, r#"{"items": {"a": "b"}}"#, "[]", "{\"items\": ["] {
        assert_eq!(FileKind::recognise(other.as_bytes()), None);
    }
    assert_eq!(FileKind::recognise(br#"{"format": 2, "budget": {"items": {"costs": {}}}}"#), Some(FileKind::Budget));
}

#[test]
fn the_files_become_one_budget() {
    let project = fixture();
    let ids = |list: &str| at(&project, list).as_array().unwrap().iter().map(|row| row["id"].clone()).collect::<Json>();

    assert_eq!(ids("budget.items.stats"), json!(["power", "swing_rate", "health", "guard"]));
    assert_eq!(ids("budget.items.fields"), json!(["slot", "tier", "price", "icon", "tags", "effect"]));
    assert_eq!(at(&project, "budget.items.stats.guard"), json!({"id": "guard", "name": "Guard", "cost": 2}));
    assert_eq!(at(&project, "budget.enemies.fields.zone.labels.2"), "Glowworm Caves");
    assert_eq!(at(&project, "budget.items.weights.guard"), 4);
    assert_eq!(at(&project, "budget.combat.targets.0.hits_to_die_min"), 8);
    assert_eq!(at(&project, "budget.combat.stages.caves.zone"), "2");
    assert_eq!(at(&project, "budget.combat.stages.caves.upgrades"), json!([{"entry": "grip_1"}]));

    // The drill is 39 + 0.3 × 20 against 30, and the deep mole 55 × 0.2 + 8 against 20.
    assert_eq!(Comparison::new(budget(&project), Side::Items).rows[2].ratio(), Some(1.5));
    assert_eq!(Comparison::new(budget(&project), Side::Enemies).rows[1].ratio(), Some(0.95));
}

#[test]
fn it_says_what_was_read_skipped_and_missing() {
    let given = [
        file("items copy.json", r#"{"items": []}"#),
        file("tsconfig.json", "// options\n{}"),
        file("data/items.json", FIXTURE[1].1),
        file("package.json", "{}"),
        file("rules.json", FIXTURE[0].1),
    ];
    let imported = read(&given, None).unwrap();
    let files: Vec<_> = imported.files.iter().map(|file| (file.name.as_str(), file.kind, file.entries)).collect();

    assert_eq!(files, [("rules.json", FileKind::Budget, 2), ("data/items.json", FileKind::Items, 8)]);
    assert_eq!(imported.skipped, ["items copy.json", "tsconfig.json", "package.json"]);
    assert_eq!(imported.missing, [FileKind::Enemies, FileKind::Combat, FileKind::Upgrades]);
    assert_eq!(read(&given, Some(budget(&fixture()))).unwrap().missing, []);
}

#[test]
fn a_file_replaces_its_part_and_leaves_the_rest() {
    let present = with(&fixture(), json!({"budget.log": [{"entry": "tin_pick"}]}));
    let items = json!({"stat_labels": {"power": "Might"}, "items": [{"id": "a", "stats": {"luck": 1}}]});
    let project = import(&[file("items.json", items)], Some(budget(&present)));

    assert_eq!(at(&project, "budget.items.stats.0"), json!({"id": "power", "name": "Might", "cost": 1}));
    assert_eq!(at(&project, "budget.items.stats.4"), json!({"id": "luck"}));
    assert_eq!(at(&project, "budget.items.entries"), json!([{"id": "a", "stats": {"luck": 1}}]));
    for kept in ["budget.items.curve", "budget.enemies", "budget.combat", "budget.archetypes"] {
        assert_eq!(at(&project, kept), at(&present, kept));
    }

    let settings = json!({"budget": {"items": {"costs": {"luck": 3}}}});
    let project = import(&[file("b.json", settings), file("c.json", json!({"combat": {}}))], Some(budget(&project)));
    assert_eq!(
        at(&project, "budget.items.stats"),
        json!([{"id": "luck", "cost": 3}, {"id": "power", "name": "Might"}])
    );
    assert_eq!([at(&project, "budget.items.curve"), at(&project, "budget.combat.stages")], [json!(null), json!([])]);
    for kept in ["budget.log", "budget.combat.upgrades"] {
        assert_eq!(at(&project, kept), at(&present, kept));
    }
}

#[test]
fn any_order_of_arrival_gives_the_same_budget() {
    let mut project = import(&[], None);
    for file in files(&FIXTURE).into_iter().rev() {
        project = import(&[file], Some(budget(&project)));
    }
    assert_eq!(at(&project, "budget"), at(&fixture(), "budget"));
}

#[test]
fn marks_line_ends_and_utf_16_change_nothing() {
    let text = format!("\u{feff}{}", FIXTURE[1].1.replace('\n', "\r\n"));
    let want = read(&files(&FIXTURE[1..2]), None).unwrap();
    let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();

    assert_eq!(source_text(text.as_bytes()), text);
    for bytes in [text.clone().into_bytes(), little, big] {
        assert!(source_text(&bytes).ends_with(&text[3..]));
        assert_eq!(read(&[DataFile { name: "items.json".into(), bytes }], None).unwrap(), want);
    }
}

#[test]
fn what_the_checks_can_list_is_read() {
    let settings = json!({"budget": {"items": {"costs": {"a": "2", "b": 0}, "curve": {"base": 1, "rate": 1}}}});
    let items = json!({"items": [
        {"id": 7, "tier": 1, "stats": {"a": 1}, "name": {"en": "Seven"}, "status": "draft"},
        {"id": 7, "tier": 1, "stats": {"b": "many"}, "provenance": {"kind": "measured", "note": "long ".repeat(200)}},
        {"stats": null, "unique_effect": "burns", "acknowledged": ["over_budget"]},
    ]});
    let project = import(&[file("budget.json", settings), file("items.json", items)], None);
    let rows = Comparison::new(budget(&project), Side::Items).rows;

    assert_eq!(rows[0].standing, Standing::Unchecked(Gap::StatWithoutCost("a")));
    assert_eq!(rows[1].standing, Standing::Unchecked(Gap::StatUnreadable("b")));
    assert_eq!(at(&project, "budget.items.entries.#1.provenance.kind"), "measured");
    assert_eq!(at(&project, "budget.items.entries.#2.unique_effect"), true);
}

#[test]
fn an_error_names_the_file_the_place_and_the_cause() {
    let stage = |player: Json| json!({"combat": {}, "stages": [{"id": "s", "player": player}]}).to_string();
    for (text, want) in [
        ("{\n \"items\": [,]}", "line 2, column 12: this is not valid JSON"),
        ("", "the JSON ends too soon, at line 1: the file is cut short"),
        (r#"{"items": {"a": {}}}"#, "items: must be a list"),
        (r#"{"items": [{}, 5]}"#, "items.1: must be an object"),
        (r#"{"items": [{"id": "a", "stats": [1]}]}"#, "items.a.stats: must be an object"),
        (r#"{"upgrades": [{"id": "a", "level_of": []}]}"#, "upgrades.a.level_of: must be text"),
        (r#"{"budget": {"tolerance": "20%"}}"#, "budget.tolerance: must be a number"),
        (r#"{"budget": {"enemies": {"costs": []}}}"#, "budget.enemies.costs: must be an object"),
        (r#"{"budget": {}, "archetypes": [{"id": "a", "split": 1}]}"#, "archetypes.a.split: must be an object"),
        (r#"{"combat": {"defense": {"k": "50"}}}"#, "combat.defense.k: must be a number"),
        (r#"{"combat": {"targets": {"boss": {"time_to_die": 3}}}}"#, "combat.targets.boss.time_to_die: must be a list"),
        (&stage(json!({"items": ["a", {}]})), "stages.s.player.items.1: must be text"),
    ] {
        let errors = read(&[file("items.json", text)], None).unwrap_err();
        assert_eq!(errors.iter().map(FileRefusal::to_string).collect::<Vec<_>>(), [format!("items.json: {want}")]);
    }
    let broken = [file("items.json", FIXTURE[1].1), file("foes.json", "{\"enemies\": ["), file("combat.json", "{")];
    assert_eq!(read(&broken, None).unwrap_err().len(), 2);
}
