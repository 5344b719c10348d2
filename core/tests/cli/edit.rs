use serde_json::json;

use super::*;

fn edited(folder: &Path, settings: &str) -> (Json, Json) {
    let (status, output, errors) = ballast(folder, &format!("edit in.json {settings} --out out.json --json"));
    assert_eq!(status, 0, "{errors}");
    let parse = |text: &str| serde_json::from_str::<Json>(text).unwrap();
    (parse(&output)["changes"].take(), parse(&fs::read_to_string(folder.join("out.json")).unwrap()))
}

#[test]
fn values_are_set_and_listed_with_their_effect() {
    let folder = folder("edit", &[("in.json", STARFALL)]);
    let enemy = "spawn.enemies.light_fighter";
    let (changes, project) =
        edited(&folder, &format!("--set {enemy}.hp=60 --set {enemy}.approach=9 --set {enemy}.name=1942"));
    let effects = Vec::from_iter(changes.as_array().unwrap().iter().map(|own| (&own["to"], &own["effect"])));
    assert_eq!(effects, [(&json!("1942"), &Json::Null), (&json!(60), &json!("buff")), (&json!(9), &json!("nerf"))]);
    assert_eq!((&changes[1]["path"], &changes[1]["from"]), (&json!(format!("{enemy}.hp")), &json!(45)));
    assert_eq!(project["spawn"]["enemies"][0]["hp"], 60);
}

#[test]
fn what_follows_an_edit_is_made_and_listed_too() {
    let folder = folder("edit-follows", &[("in.json", STARFALL)]);
    let (changes, project) = edited(&folder, "--set spawn.players.average.id=usual --set spawn.enemies.warden.id=a=b");
    let has =
        |path: &str, to: &str| changes.as_array().unwrap().iter().any(|own| own["path"] == path && own["to"] == to);
    assert!(has("spawn.events.0.enemy", "a=b") && has("goals.0.metric", "spawn.usual.survived"), "{changes}");
    assert_eq!(project["goals"][0]["metric"], "spawn.usual.survived");

    let entry = &project["budget"]["items"]["entries"][0];
    let (id, stat) = (entry["id"].as_str().unwrap(), entry["stats"].as_object().unwrap().keys().next().unwrap());
    let (changes, _) = edited(&folder, &format!("--set budget.items.entries.{id}.stats.{stat}=77"));
    assert_eq!(changes[1]["to"]["after"], json!({stat: 77}), "the log gains a line");
}

#[test]
fn a_problem_that_an_edit_leaves_is_told_by_it_and_by_figures() {
    let folder = folder("edit-problem", &[("in.json", STARFALL)]);
    for call in ["edit in.json --set spawn.events.0.enemy=nobody --out out.json", "figures out.json budget.over"] {
        let (_, _, errors) = ballast(&folder, call);
        assert!(errors.starts_with("error: out.json: spawn.events.0.enemy"), "{call}: {errors}");
    }
}

#[test]
fn a_refused_edit_names_its_place_and_writes_nothing() {
    let folder = folder("edit-refused", &[("in.json", STARFALL), ("mine.json", "{\"mine\": 1}")]);
    for (settings, want) in [
        ("--set spawn.enemies.nobody.hp=1", "--set spawn.enemies.nobody.hp=1: the project has nothing at that path"),
        ("--set spawn.duration", "the = is missing"),
        ("--set =1", "nothing at that path"),
        ("--set spawn.duration=600 --set spawn.enemies.warden.hp=lots", "spawn.enemies.warden.hp: must be a number"),
        ("--set spawn.tick=0.001", "spawn.duration: makes a run of"),
    ] {
        assert_refused(&folder, &format!("edit in.json {settings} --out out.json"), want);
    }
    assert!(!folder.join("out.json").exists());
    assert_refused(&folder, "edit in.json --set name=x --out mine.json", "neither written nor imported");
}
