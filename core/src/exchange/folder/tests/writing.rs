use super::*;
use crate::budget::Side;
use crate::testing::with;

#[test]
fn with_no_edit_the_sources_come_back_byte_for_byte() {
    let windows = FIXTURE.map(|(_, text)| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let windows: Vec<_> = FileKind::ALL.iter().copied().zip(windows.iter().map(String::as_str)).collect();
    for sources in [&FIXTURE[..], &windows] {
        let want: Vec<_> = sources.iter().map(|(kind, text)| (kind.usual_name(), *kind, text.to_string())).collect();
        assert_eq!(write(budget(&import(&files(sources), None)), sources), want);
    }
}

#[test]
fn with_no_source_the_values_and_the_order_of_keys_come_back() {
    for (kind, text) in FIXTURE {
        assert_eq!(value_of(&text_of(&fixture(), &[], kind)).to_string(), value_of(text).to_string());
    }
}

#[test]
fn one_edit_changes_one_value() {
    for (path, value, old, new) in [
        ("items.entries.star_drill.stats.power", json!(24), "\"power\": 39", "\"power\": 24"),
        ("items.entries.bent_spoon.id", json!("spoon"), "\"bent_spoon\"", "\"spoon\""),
        ("items.stats.guard.cost", json!(3), "\"guard\": 2.0", "\"guard\": 3.0"),
        ("items.stats.guard.name", json!("방어"), "\"Guard\"", "\"방어\""),
        ("enemies.multipliers.0.values.boss", json!(5.5), "\"boss\": 5", "\"boss\": 5.5"),
        ("combat.targets.0.hits_to_die_max", json!(30), "[8, null]", "[8, 30]"),
        ("combat.upgrades.grip_1.fields.cost", json!(30), "\"cost\": 25", "\"cost\": 30"),
        (
            "enemies.entries.cave_bat.acknowledged.over_budget",
            json!("Rare"),
            " } },\n    { \"id\": \"worm",
            " }, \"acknowledged\": { \"over_budget\": \"Rare\" } },\n    { \"id\": \"worm",
        ),
    ] {
        let project = with(&fixture(), json!({format!("budget.{path}"): value}));
        let got: String = write(budget(&project), &FIXTURE).into_iter().map(|file| file.2).collect();
        let before = FIXTURE.map(|(_, text)| text).concat();
        assert_eq!(before.matches(old).count(), 1, "{old}");
        assert_eq!(got, before.replace(old, new));
    }
}

#[test]
fn added_and_removed_entries_follow_the_layout_of_the_file() {
    let draft = json!({
        "id": "new", "fields": {"tier": 2, "slot": "pick"}, "stats": {"power": 20},
        "status": "proposed", "provenance": {"kind": "computed"},
    });
    let mut entries = at(&fixture(), "budget.items.entries");
    entries.as_array_mut().unwrap().remove(0);
    entries.as_array_mut().unwrap().push(draft.clone());
    let project = with(&fixture(), json!({"budget.items.entries": entries}));

    let mut want: Vec<_> = FIXTURE[1].1.lines().collect();
    want.splice(
        28..29,
        [
            r#"      "status": "cut", "provenance": { "kind": "assumed" } },"#,
            r#"    { "id": "new", "slot": "pick", "tier": 2,"#,
            r#"      "stats": { "power": 20 },"#,
            r#"      "status": "proposed", "provenance": { "kind": "computed" } }"#,
        ],
    );
    want.drain(5..8);
    let got = text_of(&project, &FIXTURE, FileKind::Items);
    assert_eq!(got.lines().collect::<Vec<_>>(), want);
    assert_eq!(value_of(&got)["items"][7], value_of(&entry_in_file(budget(&project), Side::Items, draft).to_string()));
}

#[test]
fn settings_of_ballast_survive_and_are_written_only_when_used() {
    let mut stats = at(&fixture(), "budget.enemies.stats");
    stats.as_array_mut().unwrap().push(json!({"id": "both", "cost": 1, "role": "formula", "formula": "health * bite"}));
    let project = with(
        &fixture(),
        json!({
            "budget.enemies.stats": stats,
            "budget.items.stats.swing_rate.role": "inverse",
            "budget.items.filters": [{"column": "tier", "test": "at_most", "value": "2"}],
            "budget.items.tolerance": 0.1,
            "budget.items.price": "gold",
            "budget.items.multipliers": [{"field": "slot", "values": {"pick": 1}}, {"field": "tier", "values": {"1": 2}}],
            "budget.log": [{"entry": "tin_pick", "before": {"power": 9}, "after": {"power": 10}, "reason": "Weak"}],
        }),
    );
    for sources in [&FIXTURE[..], &[]] {
        let [back, there] = there_and_back(&project, sources);
        assert_eq!(back, there);
        assert!(!text_of(&fixture(), sources, FileKind::Budget).contains("ballast"));
    }
    let side = &value_of(&text_of(&project, &FIXTURE, FileKind::Budget))["budget"]["items"];
    assert_eq!([&side["multiplier"]["field"], &side["multipliers"][0]["field"]], ["slot", "tier"]);
}

#[test]
fn a_free_curve_is_a_table_and_comes_back_unless_the_table_changed() {
    let curve = json!({"by": "tier", "growth": "free", "free": {"keys": [{"x": 1, "y": 10}, {"x": 4, "y": 70}]}});
    let project =
        with(&fixture(), json!({"budget.items.curve": curve, "budget.items.entries.tin_pick.fields.tier": 1.5}));
    let text = text_of(&project, &FIXTURE, FileKind::Budget);
    let values = json!({"1": 10, "1.5": 20, "2": 30, "3": 50, "4": 70});

    let written: Json = serde_json::from_str(&text).unwrap();
    assert_eq!(written["budget"]["items"]["curve"], json!({"by": "tier", "growth": "table", "values": values}));
    let back = import(&[file("budget.json", &text)], Some(budget(&project)));
    assert_eq!(at(&back, "budget.items.curve"), curve);
    assert_eq!(text_of(&back, &[(FileKind::Budget, &text)], FileKind::Budget), text);

    let changed = import(&[file("budget.json", text.replace("\"3\": 50", "\"3\": 55"))], None);
    assert_eq!(
        [at(&changed, "budget.items.curve.growth"), at(&changed, "budget.items.curve.values.3")],
        [json!("table"), json!(55)]
    );
}

#[test]
fn a_file_that_lists_all_its_multipliers_goes_on_doing_so() {
    let text = r#"{"budget": {"items": {"multipliers": [{"field": "a", "values": {"x": 1}}, {"field": "b"}]}}}"#;
    let project = with(&import(&[file("b.json", text)], None), json!({"budget.items.multipliers.0.values.x": 2}));
    assert_eq!(text_of(&project, &[(FileKind::Budget, text)], FileKind::Budget), text.replace('1', "2"));
}

#[test]
fn odd_and_unknown_values_come_back_without_a_source() {
    let provenance = json!({"kind": "가정", "note": ["a", "b"], "assumed": 1, "by": "x"});
    let stage = json!({
        "id": "s", "level": "high", "base": 3, "_key": 9, "enemies": [3],
        "player": {"base": {}, "items": [1], "upgrades": [], "class": "miner"},
    });
    for json in [
        json!({"items": [
            {"id": 1, "name": {"en": "One"}, "unique_effect": "burns", "template": false, "provenance": provenance},
            {"id": 9_007_199_254_740_993u64, "level_of": 1, "growth": "slow", "template": true, "note": null},
        ], "stat_labels": {"a": ["A"], "b": "B"}, "rarity_labels": {"rare": "Rare"}}),
        json!({"budget": {"tolerance": 0.2, "provenance": "mine", "items": {
            "costs": {"a": null, "b": 1}, "curve": {"by": "t", "growth": "cubic", "base": "8", "free": true},
        }}, "archetypes": [{"id": "a", "for": "bosses", "intent": "long ".repeat(200), "tags": []}]}),
        json!({"combat": {
            "stats": {"player": {"hp": "hp", "dodge": "agility"}, "pet": {}}, "defense": {"form": "flat", "pierce": 1},
            "targets": {"_note": "x", "boss": {"hits_to_die": [null, 4], "why": "y"}},
        }, "stages": [stage]}),
    ] {
        let text = json.to_string();
        let (project, kind) = (import(&[file("x.json", &text)], None), FileKind::recognise(text.as_bytes()).unwrap());
        assert_eq!(serde_json::from_str::<Json>(&text_of(&project, &[], kind)).unwrap(), json);
    }
}

#[test]
fn files_keep_their_names_but_never_leave_the_folder_or_collide() {
    let given =
        [file("a/gear.json", FIXTURE[1].1), file("b/Gear.json", FIXTURE[2].1), file("budget.json", FIXTURE[4].1)];
    let names = |project: &Project| write(budget(project), &[]).into_iter().map(|file| file.0).collect::<Vec<_>>();
    assert_eq!(names(&import(&given, None)), ["budget.json", "gear.json", "enemies.json", "upgrades.json"]);

    let files = json!({"items": {"name": "..\\../x.json"}, "enemies": {"name": ".."}, "combat": 5});
    let project = with(&fixture(), json!({"budget.files": files}));
    assert_eq!(names(&project), ["budget.json", "x.json", "enemies.json", "combat.json", "upgrades.json"]);
}

#[test]
fn a_source_that_is_broken_or_of_another_kind_is_not_used() {
    for source in ["{\"items\": [", FIXTURE[2].1] {
        let got = text_of(&fixture(), &[(FileKind::Items, source)], FileKind::Items);
        assert_eq!(got, text_of(&fixture(), &[], FileKind::Items));
    }
}
