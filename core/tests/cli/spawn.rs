use ballast_core::project::Project;
use ballast_core::spawn::SpawnMetric;
use ballast_core::systems::spawn::{Plan, SpawnSurvey};
use serde_json::json;

use super::*;

#[test]
fn spawn_gives_the_figures_of_the_library_for_a_file_or_a_folder() {
    let folder = folder("figures", &[("data/game.ballast.json", STARFALL)]);
    let spawn = Project::open(STARFALL.as_bytes()).unwrap().spawn.unwrap();

    for (call, seed) in [("spawn data/game.ballast.json", 1), ("spawn data", 1), ("spawn . --seed 9", 9)] {
        let got = json_of(&folder, &format!("{call} --player average --runs 30"));
        let study = SpawnSurvey::of(spawn.clone(), Plan { seed, runs: 30, player: 1, everything: false }).finish();

        assert_eq!(
            json!([got["player"], got["runs"], got["seed"], got["stalled"]]),
            json!(["average", 30, seed, false])
        );
        for metric in SpawnMetric::ALL {
            let (got, want) = (&got["metrics"][metric.name()], study.summary(1).unwrap().whole.get(*metric).unwrap());
            assert_eq!(json!([got["mean"], got["sd"]]), json!([want.mean, want.sd]), "{metric:?}");
        }
    }
}

#[test]
fn spawn_prints_a_table_for_people() {
    let folder = folder("table", &[("exact.json", include_str!("../fixtures/exact-wait.ballast.json"))]);
    let (status, output, _) = ballast(&folder, "spawn exact.json --player steady --runs 2");
    let lines: Vec<_> = output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();

    assert_eq!((status, lines[0].as_str()), (0, "Player steady, 2 runs, seed 1"));
    assert_eq!(lines[5..8], ["damage_taken 0 0", "in_band 46.8% 0.0%", "spawns 313 0"]);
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
fn a_crowd_at_sixty_ticks_a_second_plays_to_its_end() {
    let folder = folder("crowd", &[("crowd.json", include_str!("../fixtures/crowd-60hz.ballast.json"))]);
    let got = json_of(&folder, "spawn crowd.json --player average --runs 2");
    assert_eq!((&got["stalled"], got["metrics"]["seconds"]["mean"].as_f64()), (&json!(false), Some(1800.0)));
}

#[test]
fn a_run_of_too_much_work_stalls_and_gives_no_figure() {
    let flood = json!({"enemy": "fly", "at": 0, "every": 0.1, "count": 5000});
    let project = json!({"format": 1, "spawn": {
        "max_alive": 5000, "enemies": [{"id": "fly", "hp": 0, "approach": 0}], "events": [flood],
        "players": [{"id": "p", "targets": 5000}],
    }});
    let folder = folder("stall", &[("flood.json", &project.to_string())]);
    let (_, output, errors) = ballast(&folder, "spawn flood.json --player p --json");
    let output: Json = serde_json::from_str(&output).unwrap();

    assert!(errors.contains("run 1 stalled"), "{errors}");
    assert_eq!(output["stalled"], true);
    assert!(output["metrics"].as_object().unwrap().values().all(|figure| figure["mean"].is_null()), "{output}");
}
