use serde_json::json;

use super::*;

/// The exit status and the report.
fn check(folder: &Path, call: &str) -> (i32, Json) {
    let (status, output, _) = ballast(folder, &format!("check {call} --json"));
    (status, serde_json::from_str(&output).unwrap())
}

fn listed(problems: &Json) -> Vec<String> {
    let line = |problem: &Json| ["severity", "code", "path"].map(|part| problem[part].as_str().unwrap()).join(" ");
    problems.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn it_reports_rows_problems_and_costs() {
    let report = json_of(&data_folder("check", &[("package.json", "{}"), ("data/._items.json", "\0")]), "check .");
    let rows = report["budget"].as_array().unwrap();

    assert_eq!([&report["verdict"], &report["goals"]], [&json!("pass"), &json!([])]);
    assert_eq!(rows.len(), 11);
    assert_eq!(
        rows[2],
        json!({"side": "items", "id": "star_drill", "budget": 45.0, "expected": 30.0, "ratio": 1.5, "status": "over"})
    );
    assert_eq!([&rows[5]["status"], &rows[5]["ratio"]], [&json!("excluded"), &Json::Null]);
    assert_eq!(listed(&report["problems"]), ["warning over_budget budget.items.entries.star_drill.stats"]);

    // The first stage's player has 12 power, 80 health and 1 guard, and k is 20.
    for (stat, want) in [("health", 12.0 / 80.0), ("guard", 12.0 / 21.0)] {
        let got = report["suggested_costs"]["items"]["shafts"][stat].as_f64().unwrap();
        assert!((got - want).abs() < 1e-6, "{stat}: {got}");
    }
}

#[test]
fn it_prints_a_report_for_people() {
    let (status, output, _) = ballast(&data_folder("check-text", &[]), "check data");
    let lines: Vec<_> = output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();

    assert_eq!(status, 0);
    for want in [
        "items: 5 ok, 1 over, 1 excluded",
        "warning: budget.items.entries.star_drill.stats: over budget \
         (Star Drill, budget 45, expected 30, ratio 150%, tolerance 20%)",
        "Suggested costs yours shafts caves",
        "items.guard 2 0.571* 0.8*",
        "Verdict: pass (errors: 0, warnings: 1, unchecked: 0, assumed: 17)",
    ] {
        assert!(lines.iter().any(|line| line == want), "{want}\n{output}");
    }
}

#[test]
fn only_a_fail_exits_with_1() {
    let outcome = |folder: &Path, call| {
        let (status, report) = check(folder, call);
        format!("{status} {}", report["verdict"].as_str().unwrap())
    };
    let whole = data_folder("check-status", &[]);
    assert_eq!([". --strict", ". --fail-on-assumed"].map(|call| outcome(&whole, call)), ["1 fail", "1 fail"]);

    let partial = folder("check-partial", &DATA[..1]);
    assert_eq!([".", ". --strict"].map(|call| outcome(&partial, call)), ["0 incomplete", "1 fail"]);

    let twins = data_folder("check-twins", &[("data/items.json", &DATA[1].1.replace("lucky_nail", "canary"))]);
    let (status, report) = check(&twins, ".");
    assert_eq!((status, report["problems"].as_array().unwrap().len()), (1, 2));
    assert_eq!(listed(&report["problems"])[0], "error id_repeated budget.items.entries.#6.id");
}

#[test]
fn a_project_is_checked_with_the_data_files_of_its_folder() {
    let project = json!({"format": 1, "spawn": {"events": [{"enemy": "ghost"}], "players": [{"id": "p"}]}});
    let folder = data_folder("check-project", &[("game.ballast.json", &project.to_string())]);
    let ghost = "error enemy_missing spawn.events.0.enemy";

    let (status, report) = check(&folder, "game.ballast.json");
    assert_eq!((status, &report["budget"]), (1, &json!([])));
    assert_eq!(listed(&report["problems"]), [ghost]);
    assert_eq!(
        listed(&check(&folder, ".").1["problems"]),
        [ghost, "warning over_budget budget.items.entries.star_drill.stats"]
    );
}

#[test]
fn the_sample_passes_with_the_warnings_that_it_teaches() {
    let report = json_of(&folder("check-sample", &[("game.ballast.json", &without_goals())]), "check .");

    assert_eq!(report["verdict"], "pass");
    assert_eq!(
        listed(&report["problems"]),
        [
            "warning over_budget budget.items.entries.test_cannon.stats",
            "warning over_budget budget.enemies.entries.ion_wraith.stats",
            "warning under_budget budget.items.entries.bastion_hull.stats",
            "warning under_budget budget.enemies.entries.ember_wing.stats",
            "warning tier_inversion budget.items.entries.bastion_hull.stats",
            "warning dominated budget.items.entries.burst_laser.stats",
            "warning dominated budget.items.entries.bastion_hull.stats",
            "warning target_missed budget.enemies.entries.ion_wraith.stats",
            "warning strongest_runaway affixes.wall.runaway",
            "warning strongest_runaway affixes.wall.runaway",
            "warning strongest_runaway affixes.wall.runaway",
            "warning rolls_runaway affixes.wall.runaway",
        ]
    );
    assert_eq!(
        listed(&report["intended"]),
        [
            "warning over_budget budget.items.entries.starbreaker.stats",
            "warning overflow affixes.builds.B08",
            "warning runaway affixes.builds.B08",
            "warning overflow affixes.builds.B09",
            "warning runaway affixes.builds.B09"
        ]
    );
    assert_eq!(report["suggested_costs"]["items"].as_object().unwrap().len(), 5);
}

#[test]
fn unreadable_data_exits_with_2_and_names_every_file_at_fault() {
    let broken = [("data/items.json", "{\"items\": [\n}"), ("data/enemies.json", r#"{"enemies": [{"stats": 1}]}"#)];
    let folder = data_folder("check-failures", &[broken[0], broken[1], ("empty/notes.json", "{}")]);

    assert_refused(&folder, "check data", "items.json: line 2, column 1: this is not valid JSON");
    assert_refused(&folder, "check data", "enemies.json: enemies.0.stats: must be an object");
    assert_refused(&folder, "check data/budget.json", "budget.json: this is a data file, not a project");
    assert_refused(&folder, "check empty", "empty: there is no data file");
    assert_refused(&folder, "export empty --out out", "empty: there is no data file");
}

#[test]
fn a_second_file_of_a_kind_is_noted() {
    let (status, _, errors) = ballast(&data_folder("check-second", &[("data/a.json", "{\"items\": []}")]), "check .");
    assert_eq!(status, 0);
    assert!(errors.ends_with("a.json: passed over, since another file has the items\n"), "{errors}");
}
