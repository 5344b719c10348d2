//! The `ballast` command, called as a user calls it.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ballast_core::exchange::export::export;
use ballast_core::project::Project;
use ballast_core::spawn::Metric;
use ballast_core::study::{Plan, SpawnStudy};
use serde_json::{Value as Json, json};

const STARFALL: &str = include_str!("../../public/samples/starfall.ballast.json");

/// A fresh folder that holds these files.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    for (file, text) in files {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The exit status, standard output and standard error.
fn ballast(folder: &Path, call: &str) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_ballast")).current_dir(folder).args(call.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn json_of(folder: &Path, call: &str) -> Json {
    let (status, output, errors) = ballast(folder, &format!("{call} --json"));
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn spawn_gives_the_figures_of_the_library_for_a_file_or_a_folder() {
    let folder = folder("figures", &[("data/game.ballast.json", STARFALL)]);
    let spawn = Project::open(STARFALL.as_bytes()).unwrap().spawn.unwrap();

    for (call, seed) in [("spawn data/game.ballast.json", 1), ("spawn data", 1), ("spawn . --seed 9", 9)] {
        let got = json_of(&folder, &format!("{call} --player average --runs 30"));
        let study = SpawnStudy::new(spawn.clone(), Plan { seed, runs: 30, player: 1, everything: false }).finish();

        assert_eq!(
            json!([got["player"], got["runs"], got["seed"], got["stalled"]]),
            json!(["average", 30, seed, false])
        );
        for metric in Metric::ALL {
            let (got, want) = (&got["metrics"][metric.name()], study.summary(1).unwrap().whole.get(*metric).unwrap());
            assert_eq!(json!([got["mean"], got["sd"]]), json!([want.mean, want.sd]), "{metric:?}");
        }
    }
}

#[test]
fn spawn_prints_a_table_for_people() {
    let folder = folder("table", &[("exact.json", include_str!("fixtures/exact-wait.ballast.json"))]);
    let (status, output, _) = ballast(&folder, "spawn exact.json --player steady --runs 2");
    let lines: Vec<_> = output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();

    assert_eq!((status, lines[0].as_str()), (0, "Player steady, 2 runs, seed 1"));
    assert_eq!(lines[5..7], ["in_band 46.8% 46.8% to 46.8% 0.0%", "spawns 313 313 to 313 0"]);
}

#[test]
fn a_figure_that_does_not_apply_is_null_and_problems_go_to_standard_error() {
    let project = json!({"format": 1, "spawn": {"events": [{"enemy": "ghost"}], "players": [{"id": "p"}]}});
    let folder = folder("problems", &[("waves.json", &project.to_string())]);
    let (status, output, errors) = ballast(&folder, "spawn waves.json --player p --runs 1 --json");
    let output: Json = serde_json::from_str(&output).unwrap();

    assert_eq!((status, errors.as_str()), (0, "error: waves.json: spawn.events.0.enemy: enemy missing (ghost)\n"));
    assert_eq!(output["metrics"]["in_band"], json!({"mean": null, "sd": null}));
}

#[test]
fn export_writes_the_files_of_the_dashboard() {
    let folder = folder("export", &[("game.ballast.json", STARFALL)]);
    let written = json_of(&folder, "export game.ballast.json --out new/out");
    let files = export(&Project::open(STARFALL.as_bytes()).unwrap());

    assert_eq!(files[0].name, "starfall.tuned.json");
    assert_eq!(
        written["files"],
        files.iter().map(|file| json!(Path::new("new/out").join(&file.name))).collect::<Json>()
    );
    for file in files {
        assert_eq!(fs::read_to_string(folder.join("new/out").join(file.name)).unwrap(), file.text);
    }
}

#[test]
fn bad_input_exits_with_2_and_names_the_file_the_place_and_the_cause() {
    let folder = folder(
        "failures",
        &[
            ("good.json", STARFALL),
            ("wrong.json", &STARFALL.replace("\"hp\": 45", "\"hp\": \"lots\"")),
            ("cut.json", "{\"format\": 1,\n"),
            ("newer.json", "{\"format\": 2}"),
            ("bare.json", "{\"format\": 1}"),
            ("two/a.ballast.json", STARFALL),
            ("two/data/b.ballast.json", STARFALL),
        ],
    );

    for (call, want) in [
        ("spawn nowhere.json --player average", "ballast: nowhere.json: "),
        ("spawn wrong.json --player average", "wrong.json: spawn.enemies.light_fighter.hp: must be a number"),
        ("export wrong.json --out out", "wrong.json: spawn.enemies.light_fighter.hp: must be a number"),
        ("spawn cut.json --player average", "cut.json: the JSON ends too soon, at line 2"),
        ("spawn newer.json --player average", "newer.json: format: is 2"),
        ("spawn bare.json --player average", "bare.json: spawn: the project has no spawn system"),
        ("spawn good.json --player x", "good.json: spawn.players: there is no player \"x\"; the ids are: novice, "),
        ("spawn . --player average", ".: there is no *.ballast.json file"),
        ("spawn two --player average", "two: there are 2 project files here"),
        ("export good.json --out cut.json", "ballast: cut.json: "),
        ("spawn good.json --player average --runs 0", "--runs"),
        ("spawn good.json", "--player"),
    ] {
        let (status, output, errors) = ballast(&folder, &format!("{call} --json"));
        assert_eq!((status, output.as_str()), (2, ""), "{call}");
        assert!(errors.contains(want), "{call}: {errors}");
    }
    assert!(!folder.join("out").exists());
}

#[test]
fn curve_evaluates_every_curve_of_a_file_and_sends_notes_to_standard_error() {
    let folder = folder("curves", &[("table.csv", "---,-2,2\nHealth,0,100\nArmour,4,2\n"), ("xp.txt", "1,10\n3,20")]);
    let (status, output, errors) = ballast(&folder, "curve table.csv --at -1,0.5,9 --json");
    let want =
        json!([{"name": "Health", "values": [25.0, 62.5, 100.0]}, {"name": "Armour", "values": [3.5, 2.75, 2.0]}]);

    assert_eq!((status, &serde_json::from_str::<Json>(&output).unwrap()["curves"]), (0, &want));
    assert!(errors.starts_with("note: table.csv: Health: the file holds no tangents"), "{errors}");
    let (_, output, _) = ballast(&folder, "curve xp.txt --at=2");
    assert_eq!(output.split_whitespace().collect::<Vec<_>>(), ["Curve", "2", "15"]);
}

#[test]
fn curve_names_the_curves_of_a_project_by_their_paths() {
    let mut project: Json = serde_json::from_str(STARFALL).unwrap();
    project["curves"] = json!([{"id": "xp", "curve": {"keys": [{"x": 0, "y": 0}, {"x": 480, "y": 5}]}}]);
    let folder = folder("project-curves", &[("game.json", &project.to_string())]);
    let curves = json_of(&folder, "curve game.json --at=240")["curves"].take();

    for (name, value) in [("spawn.director.income", 17.0), ("curves.xp.curve", 2.5)] {
        assert!(curves.as_array().unwrap().contains(&json!({"name": name, "values": [value]})), "{curves}");
    }
}

#[test]
fn curve_exits_with_2_on_a_flawed_curve_or_none() {
    let keys = json!([{"x": 0, "y": 0, "shape": "exponential"}, {"x": 1, "y": 1}]);
    let folder = folder(
        "curve-failures",
        &[
            ("turret.prefab", include_str!("fixtures/turret.prefab")),
            ("order.csv", "level,XP\n1,5\n3,6\n2,7"),
            ("roster.csv", "name,hp\nImp,5"),
            ("cut.tres", "[gd_resource type=\"Curve\"]\n[resource]\n_data = [Vector2("),
            ("bare.json", "{\"format\": 1}"),
            ("zero.json", &json!({"format": 1, "curves": [{"id": "xp", "curve": {"keys": keys}}]}).to_string()),
        ],
    );

    for (call, want) in [
        ("turret.prefab --at=0", "turret.prefab: Turret.tiers[Élite].falloff: the curve has no keys"),
        ("order.csv --at=0", "order.csv: XP: key 3 is out of order"),
        ("roster.csv --at=0", "roster.csv: there is no curve"),
        ("cut.tres --at=0", "cut.tres: line 3: the file is damaged or cut short"),
        ("bare.json --at=0", "bare.json: there is no curve"),
        ("zero.json --at=0", "zero.json: curves.xp.curve.keys.0.y: "),
        ("nowhere.tres --at=0", "ballast: nowhere.tres: "),
        ("order.csv --at=NaN", "must be a finite number"),
        ("order.csv", "--at"),
    ] {
        let (status, output, errors) = ballast(&folder, &format!("curve {call}"));
        assert_eq!((status, output.as_str()), (2, ""), "{call}");
        assert!(errors.contains(want), "{call}: {errors}");
    }
}
