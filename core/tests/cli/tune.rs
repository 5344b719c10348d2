use serde_json::json;

use super::*;

fn project(goals: Json, free: Json) -> String {
    let mut project: Json = serde_json::from_str(STARFALL).unwrap();
    let affixes = json!({"wall": project["affixes"]["wall"].take()});
    json!({"format": 1, "affixes": affixes, "goals": goals, "free": free}).to_string()
}

#[test]
fn a_missed_goal_fails_the_check_until_it_is_tuned() {
    let text = project(json!([{"metric": "affixes.needed", "max": 2}]), json!([{"path": "affixes.wall.gear"}]));
    let folder = folder("tune", &[("in.json", &text)]);
    let (status, output, _) = ballast(&folder, "check in.json --json");
    let report: Json = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &report["goals"][0]["status"]), (1, &json!("missed")));
    assert_eq!(report["problems"][0]["code"], "goal_unmet");
    assert!(ballast(&folder, "check in.json").1.contains("goal missed: affixes.needed is 2.533; wanted at most 2"));

    let report = json_of(&folder, "tune in.json --out out.json");
    assert_eq!(report["changes"], json!([{"path": "affixes.wall.gear", "from": 15.0, "to": 19.0}]));
    assert_eq!((&report["outcome"], &report["runs"]), (&json!("met"), &json!(0)));
    assert_eq!(json_of(&folder, "check out.json")["goals"][0]["status"], "met");
}

#[test]
fn goals_that_stay_unmet_exit_with_1_and_faulty_ones_with_2() {
    let goals = json!([{"metric": "affixes.needed", "max": 1}]);
    let files = [
        ("far.json", project(goals.clone(), json!([{"path": "affixes.wall.gear", "max": 20}]))),
        ("gone.json", project(goals, json!([{"path": "affixes.wall.luck"}]))),
        ("none.json", project(json!([]), json!([]))),
    ];
    let folder = folder("tune-unmet", &files.each_ref().map(|(name, text)| (*name, text.as_str())));
    let (status, output, _) = ballast(&folder, "tune far.json --out out.json");
    assert!(status == 1 && output.contains("in the way: affixes.wall.gear has max 20"), "{output}");
    assert!(fs::read_to_string(folder.join("out.json")).unwrap().contains("\"gear\": 20"));

    assert_refused(&folder, "tune gone.json --out no.json", "free.0.path: free missing (affixes.wall.luck)");
    assert_refused(&folder, "tune none.json --out no.json", "none.json: goals: the project has no goals");
    assert_refused(&folder, "tune far.json --out nowhere/out.json", "nowhere/out.json: ");
    assert!(!folder.join("no.json").exists());
}

#[test]
fn the_goal_in_the_way_is_named_and_the_other_is_met() {
    let goals = json!([{"metric": "affixes.needed", "max": 2}, {"metric": "affixes.needed", "min": 4}]);
    let folder = folder("tune-rivals", &[("in.json", &project(goals, json!([{"path": "affixes.wall.gear"}])))]);
    let (status, output, _) = ballast(&folder, "tune in.json --out out.json");
    let line = "in the way: affixes.needed can be met, but the values found for it miss affixes.needed";
    assert!(status == 1 && output.contains(line) && output.contains("gear: 15 -> 19"), "{output}");

    let report: Json = serde_json::from_str(&ballast(&folder, "tune in.json --out again.json --json").1).unwrap();
    assert_eq!([&report["goals"][0]["status"], &report["goals"][1]["status"]], ["met", "missed"]);
    assert_eq!(report["obstacles"][0]["rivals"], json!(["affixes.needed"]));
}
