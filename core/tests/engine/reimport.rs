//! Exports, read back.

use ballast_core::editor::{Edit, diff};
use ballast_core::exchange::export::{Scope, export_scope, is_export, reimport};
use ballast_core::param::Json;
use ballast_core::project::{Project, System};
use ballast_core::spawn::Model;
use serde_json::json;

use crate::{dice, sample, shaken, system, tuned, tuned_json, with};

fn imported(text: &str, project: &Project) -> Project {
    reimport(text.as_bytes(), project).unwrap().edit.applied_to(project).unwrap()
}

#[test]
fn an_export_comes_back_as_the_same_text_and_the_same_runs() {
    let projects = [sample()].into_iter().chain((0..8).map(shaken)).chain((0..60).map(|case| dice(case).project()));
    for (case, project) in projects.enumerate() {
        let text = tuned(&project);
        let back = imported(&text, &Project::empty());
        assert!(tuned(&back) == text, "{case}");
        assert_eq!(reimport(text.as_bytes(), &project).unwrap().edit, Edit::Batch(Vec::new()), "{case}");

        let replay = |project: &Project| Model::new(system(project), &system(project).players[0]).replay(1, 0);
        assert!(replay(&back) == replay(&project), "{case}");
    }
    assert_eq!(imported(&tuned(&Project::empty()), &sample()), sample());
}

#[test]
fn it_overrules_whatever_the_project_held() {
    for case in 0..6 {
        let (text, project) = (tuned(&shaken(case)), shaken(case + 100));
        assert!(tuned(&imported(&text, &project)) == text, "{case}");
    }
}

#[test]
fn it_changes_only_what_the_file_changes() {
    let (project, mut file) = (sample(), tuned_json(&sample()));
    let enemies = file["spawn"]["enemies"].as_array_mut().unwrap();
    enemies[1]["hp"] = json!(170);
    enemies.insert(0, enemies[0].clone());
    enemies[0]["id"] = json!("scout");
    file["spawn"]["events"].as_array_mut().unwrap().remove(0);
    file["name"] = json!("Another");
    let after = imported(&file.to_string(), &project);

    let places: Vec<_> = diff(&project, &after, 10).changes.iter().map(|change| change.place.to_string()).collect();
    assert_eq!(places.len(), 3, "{places:?}");
    for place in ["spawn.enemies.scout", "spawn.enemies.medium_bomber.hp", "spawn.events.0"] {
        assert!(places.iter().any(|own| own == place), "{places:?}");
    }
    assert_eq!(system(&after).enemies.key(2), system(&project).enemies.key(1));
    assert_eq!(system(&after).events.key(0), system(&project).events.key(1));
    assert_eq!(with(&after, json!({"spawn": project.root().to_json()["spawn"]})).save(), project.save());
}

#[test]
fn the_file_of_one_system_leaves_the_others_alone() {
    let edited = with(&sample(), json!({"spawn.max_alive": 7, "affixes.wall.gear": 3}));
    let file = export_scope(&edited, Scope::System(System::Affixes)).text;

    assert_eq!(reimport(file.as_bytes(), &sample()).unwrap().systems, [Scope::System(System::Affixes)]);
    assert_eq!(imported(&file, &sample()), with(&sample(), json!({"affixes.wall.gear": 3})));
}

#[test]
fn what_an_export_blurs_is_kept_or_restored() {
    let values = json!({
        "runs.cards.0.unmodelled": {"text": "true", "flag": true, "list": ["a", 2]},
        "runs.cards.0.image": "icon", "runs.cards.0.fx": "",
        "affixes.builds.0.levels": {"typo": "many"}, "affixes.builds.0.acknowledged": {"runaway": "On purpose"},
    });
    let project = with(&sample(), values);
    assert_eq!(imported(&tuned(&project), &project), project);

    let fresh = imported(&tuned(&project), &Project::empty());
    let card = &fresh.runs.as_ref().unwrap().cards[0];
    assert_eq!((card.unmodelled.to_json(), &*card.fx), (json!({"text": true, "flag": true, "list": ["a", 2]}), ""));
}

#[test]
fn a_field_that_the_file_lacks_keeps_its_value_and_a_choice_needs_only_its_number_or_its_name() {
    let spawn = json!({"clock": 0, "director": {"when_broke_name": "wait"}});
    let file = json!({"export_format": 1.0, "spawn": spawn});
    let want = with(&sample(), json!({"spawn.clock": "up", "spawn.director.when_broke": "wait"}));
    assert_eq!(imported(&file.to_string(), &sample()), want);
}

#[test]
fn an_export_is_recognised_in_any_encoding_and_when_it_is_cut_short() {
    let text = tuned(&sample());
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(is_export(&wide) && is_export(&text.as_bytes()[..100]));
    assert_eq!(reimport(&wide, &sample()).unwrap().systems, Vec::from_iter(Scope::parts()));

    let named = with(&sample(), json!({"name": "export_format"})).save();
    assert!(!is_export(named.as_bytes()) && !is_export(b"") && !is_export(b"[1]"));
}

#[test]
fn a_wrong_export_is_refused_with_the_place_and_the_cause() {
    let refusal = |text: &str| reimport(text.as_bytes(), &sample()).unwrap_err().to_string();
    assert_eq!(refusal("{\"export_format\": 1,\n"), "the JSON ends too soon, at line 2: the file is cut short");

    for (pointer, value, want) in [
        ("/export_format", json!(2), "format: is 2, but"),
        ("/spawn", json!([]), "spawn: must be an object"),
        ("/spawn/tick", json!(0.001), "makes a run of 840000 ticks"),
        ("/spawn/clock", json!(2), "spawn.clock: must be one of: up, down"),
        ("/spawn/clock", json!(0), "spawn.clock: is 0, which means \"up\", but its _name says \"down\""),
        ("/curves/0/rounding_name", json!("up"), "rounding: is 1, which means \"nearest\", but its _name says \"up\""),
        ("/spawn/has_director", json!("yes"), "spawn.director: must be true or false"),
        ("/spawn/director/target", Json::Null, "spawn.director.target: does not exist"),
        ("/spawn/director/income/keys/1/x", json!(0), "spawn.director.income.keys.1.x: must be greater"),
        ("/spawn/enemies/0", json!(3), "spawn.enemies.#0: must be an object"),
        ("/spawn/enemies/0/hp", json!("lots"), "spawn.enemies.light_fighter.hp: must be a number"),
        ("/spawn/enemies/0/has_max_alive", json!(true), "spawn.enemies.light_fighter.max_alive: is 0, but"),
        ("/affixes/builds/0/levels", json!([{"value": 1}]), "levels.0.key: must be text"),
        ("/affixes/builds/0/levels", json!({}), "levels: must be a list"),
    ] {
        let mut file = tuned_json(&sample());
        *file.pointer_mut(pointer).unwrap() = value;
        let got = refusal(&file.to_string());
        assert!(got.contains(want), "{pointer}: {got}");
    }
}
