use serde_json::json;

use super::export;
use crate::affix::forge;
use crate::editor::Edit;
use crate::exchange::deck::tests::example;
use crate::math::tidy;
use crate::param::{Json, Kind, Path, json_number};
use crate::project::Project;
use crate::testing::{starfall, with};

fn exported(project: &Project) -> Json {
    serde_json::from_str(&export(project)[0].text).unwrap()
}

#[test]
fn the_sample_exports_its_keys_and_baked_values() {
    let json = exported(&starfall());
    let director = &json["spawn"]["director"];

    assert_eq!(export(&starfall())[0].name, "starfall.tuned.json");
    assert_eq!(director["target"]["keys"][1]["shape"], 2);
    assert_eq!(director["target"]["keys"][1]["shape_name"], "exponential");
    assert_eq!([&director["target"]["sample_from"], &director["target"]["sample_step"]], [0, 1]);
    assert_eq!(director["target"]["samples"].as_array().unwrap().len(), 841);
    assert_eq!(director["target"]["samples"][360], json!(244.94897));
    assert_eq!([&director["income"]["samples"][239], &director["income"]["samples"][240]], [10, 17]);
    assert_eq!(json["spawn"]["enemies"][0]["has_max_alive"], false);
}

/// The sample, with these free-standing curves.
fn with_curves(curves: Json) -> Project {
    with(&starfall(), json!({"curves": curves}))
}

#[test]
fn a_free_standing_curve_is_baked_from_its_first_key_to_its_last() {
    let baked = |keys: Json, step: Json| {
        let project = with_curves(json!([{"curve": {"keys": keys}, "step": step}]));
        let curve = exported(&project)["curves"][0]["curve"].take();
        (json!([curve["sample_from"], curve["sample_step"]]), curve["samples"].as_array().unwrap().clone())
    };
    let line = |from: f64, to: f64| json!([{"x": from, "y": 0}, {"x": to, "y": 1}]);

    assert_eq!(json!(baked(line(-1.0, 3.0), json!(1))), json!([[-1, 1], [0, 0.25, 0.5, 0.75, 1]]));
    assert_eq!(json!(baked(line(0.0, 4.0), json!(3))), json!([[0, 3], [0, 0.75, 1]]));
    assert_eq!(json!(baked(line(100.1, 100.3), json!(0.1))), json!([[100.1, 0.1], [0, 0.5, 1]]));
    assert_eq!(json!(baked(json!([{"x": 7, "y": 2}]), Json::Null)), json!([[7, 1], [2]]));
    for (to, step, want) in
        [(10_000.0, json!(1), (1.0, 10_001)), (10_001.0, json!(1), (20.0, 502)), (1.0, Json::Null, (0.001, 1001))]
    {
        let (place, samples) = baked(line(0.0, to), step);
        assert_eq!((place[1].as_f64().unwrap(), samples.len()), want);
    }
}

#[test]
fn samples_are_the_rounded_values_of_the_table() {
    let json = exported(&starfall());
    assert_eq!(json["curves"][0]["curve"]["samples"].as_array().unwrap()[..3], [100, 128, 161]);

    let keys = json!([{"x": 1, "y": 3, "shape": "exponential"}, {"x": 1500, "y": 123_456_789}]);
    let project = with_curves(json!([{"curve": {"keys": keys}, "rounding": "down"}]));
    let rows = project.curves[0].curve.values(project.curves[0].tabulation()).rows;
    assert_eq!(
        exported(&project)["curves"][0]["curve"]["samples"],
        Json::from_iter(rows.iter().map(|row| json_number(row.value)))
    );
}

#[test]
fn affixes_export_their_maps_as_pairs_and_leave_out_the_designers_notes() {
    let project = with(&Project::empty(), json!({"affixes": forge()}));
    let json = exported(&with(&project, json!({"affixes.builds.typed.affix_totals.gold": "many"})))["affixes"].take();
    let (keen, typed) = (&json["pool"][3], &json["builds"][1]);

    assert_eq!(json!([keen["has_tier_2"], keen["tier_2"]]), json!([true, {"min": 10, "max": 20}]));
    assert_eq!(json!([keen["has_tier_3"], keen["tier_3"]]), json!([false, {"min": 0, "max": 0}]));
    assert_eq!(json["grades"][1]["fixed_affixes"], json!([{"key": "weapon", "value": "heavy"}]));
    assert_eq!(typed["affix_totals"], json!([{"key": "attack", "value": 24}]));
    assert_eq!(json["builds"][0]["items"][1]["item_class"], "ring");
    assert_eq!([json.get("files"), typed.get("acknowledged")], [None; 2]);
}

#[test]
fn a_card_exports_its_image_for_a_missing_hit_effect_and_its_unmodelled_fields_as_text() {
    let json = exported(&with(&example(), json!({"runs.cards.Relay.unmodelled.tags": ["a", 2]})))["runs"].take();
    let cards = &json["cards"];

    assert_eq!([&cards[0]["fx"], &cards[1]["fx"], &cards[1]["card_class"]], ["fx_slash", "icon_brace", "warrior"]);
    let pairs = json!([{"key": "repeatOnKill", "value": "true"}, {"key": "tags", "value": "[\"a\",2]"}]);
    assert_eq!((&cards[3]["unmodelled"], json.get("files")), (&pairs, None));
}

#[test]
fn it_holds_nothing_that_json_utility_cannot_read() {
    fn check(json: &Json) {
        match json {
            Json::Null => panic!("a null"),
            Json::Array(items) => {
                let names = |item: &Json| item.as_object().map(|fields| fields.keys().cloned().collect::<Vec<_>>());
                assert!(items.iter().all(|item| !item.is_array() && names(item) == names(&items[0])));
                items.iter().for_each(check);
            }
            Json::Object(fields) => {
                for name in fields.keys() {
                    assert!(name.starts_with(|letter: char| letter.is_ascii_lowercase()), "{name}");
                    assert!(name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_')), "{name}");
                    assert!(
                        !["in", "out", "event", "base", "default", "params", "lock", "class", "fixed"]
                            .contains(&name.as_str())
                    );
                }
                fields.values().for_each(check);
            }
            _ => {}
        }
    }
    check(&exported(&with_curves(json!([{"step": 1}, {}]))));
    check(&exported(&with(&Project::empty(), json!({"affixes": forge()}))));
    check(&exported(&example()));
    let empty = json!({
        "export_format": 1, "name": "", "curves": [],
        "has_spawn": false, "has_affixes": false, "has_runs": false, "has_toy": false,
    });
    assert_eq!(exported(&Project::empty()), empty);
}

#[test]
fn any_one_value_changes_one_line_besides_samples_and_its_mark() {
    let project = with(&with_curves(json!([{"id": "xp"}])), json!({"budget": null, "affixes": forge()}));
    let project = Project { runs: example().runs, ..project };
    let lines = |project: &Project| {
        let text = export(project).remove(0).text;
        text.lines().filter(|line| !line.contains("\"sample")).map(String::from).collect::<Vec<_>>()
    };
    let (before, mut tried) = (lines(&project), 0);

    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        let value = match &cursor.param.kind {
            Kind::Number(number) => json_number(tidy(cursor.number().unwrap_or(0.0) + number.step.max(0.1))),
            Kind::Flag => json!(cursor.to_json() == false),
            Kind::Map(value) if value.number().is_some() => match cursor.map().unwrap().iter().next() {
                Some((name, _)) => json!({name: 3}),
                None => return,
            },
            Kind::Choice(names) => json!(names.iter().find(|name| Some(**name) != cursor.text())),
            Kind::Text if cursor.param.name != "id" => json!("Ünnamed \"=1\""),
            _ => return,
        };
        let Ok(edited) = Edit::Set(path.clone(), value).applied_to(&project) else { return };
        let after = lines(&edited);

        assert_eq!(before.len(), after.len());
        let changed = before.iter().zip(&after).filter(|(old, new)| old != new);
        let (marks, values): (Vec<_>, Vec<_>) = changed.partition(|(old, _)| old.starts_with("  \"assumed\""));
        assert_eq!((values.len(), marks.len()), (1, usize::from(cursor.assumed)), "{path:?}");
        tried += 1;
    });
    assert!(tried > 250, "{tried}");
}
