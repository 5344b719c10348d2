use ballast_core::project::Project;
use ballast_core::runs::{Bot, Setup};
use ballast_core::systems::runs::{Question, Report, RunMetric, RunsSurvey};
use serde_json::json;

use super::*;

/// One act of three fights. Each takes two turns and 5 HP, unless `nova` ends it at once.
fn small(name: &str, hp: u32, jab: Json) -> PathBuf {
    let enemy = |id, tier| json!({"id": id, "tier": tier, "max_hp": 20, "intents": [{"value": 5}]});
    let normals = ["a", "b", "c", "d", "e"].map(|id| enemy(id, "normal"));
    let runs = json!({
        "fights": {"energy": 1},
        "maps": {"acts": 1, "rows": 2, "most_normals": 1, "bands": []},
        "economy": {"reward_cards": 0},
        "classes": [{"id": "hero", "hp": hp, "deck": [{"card": "jab", "count": 4}]}],
        "cards": [jab, {"id": "nova", "damage": 99}],
        "enemies": ([&normals[..], &[enemy("boss", "boss")]].concat()),
        "unlocks": [{"id": "suit", "price": 0, "effect": "hp", "value": 10}, {"id": "dear", "effect": "hp"}],
    });
    folder(name, &[("game.ballast.json", &json!({"format": 1, "runs": runs}).to_string())])
}

fn jab() -> Json {
    json!({"id": "jab", "damage": 15})
}

#[track_caller]
fn assert_lines(folder: &Path, call: &str, want: &[&str]) {
    let (status, output, _) = ballast(folder, call);
    let lines: Vec<_> = output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(status == 0 && want.iter().all(|want| lines.iter().any(|line| line.starts_with(want))), "{output}");
}

#[test]
fn runs_gives_the_figures_of_the_library() {
    let folder = folder("runs-figures", &[("data/game.ballast.json", STARFALL)]);
    let runs = Project::open(STARFALL.as_bytes()).unwrap().runs.unwrap();
    let thief = Setup { class: 6, ..Setup::default() };
    let bandit = Setup { job: Some(8), ascension: 2, ..thief.clone() };

    for (call, seed, bot, setup) in [
        ("data/game.ballast.json", 1, Bot::Search, &thief),
        (". --seed 9 --bot random", 9, Bot::Random, &thief),
        ("data --bot greedy --job bandit --ascension 2", 1, Bot::Greedy, &bandit),
    ] {
        let got = json_of(&folder, &format!("runs {call} --class thief --runs 8"));
        let study = RunsSurvey::new(runs.clone(), seed, vec![(Question::Runs(bot, setup.clone()), 8)]).finish();
        let Some(Report::Runs(want)) = study.report(0) else { panic!() };

        assert_eq!(json!([got["class"], got["bot"], got["runs"], got["seed"]]), json!(["thief", bot.name(), 8, seed]));
        for (metric, want) in RunMetric::ALL.iter().zip(&want.metrics) {
            assert_eq!(got["metrics"][metric.name()], json!(want.unwrap()), "{metric:?}");
        }
    }
}

#[test]
fn deck_files_take_the_place_of_the_projects_content() {
    let folder = small("runs-files", 12, jab());
    json_of(&folder, "export . --out data");
    let won = |path| json_of(&folder, &format!("runs {path} --class hero --runs 3"))["metrics"]["won"]["mean"].take();
    assert_eq!(won("."), 0.0);

    let cards = folder.join("data/cards.json");
    fs::write(&cards, fs::read_to_string(&cards).unwrap().replace("15", "20")).unwrap();
    assert_eq!([won("."), won("game.ballast.json")], [1.0, 0.0]);
}

#[test]
fn each_question_is_answered_for_programs() {
    let folder = small("runs-json", 12, jab());
    let ask = |more: &str| json_of(&folder, format!("runs . --class hero --runs 4 {more}").trim_end());

    let runs = ask("");
    assert_eq!(json!([runs["steps"][1]["hp"], runs["steps"][2]["ended"]["mean"]]), json!([[2.0, 2.0, 2.0], 1.0]));
    assert_eq!(json!([runs["encounters"][0]["enemies"], runs["encounters"][0]["deaths"]]), json!([["boss"], 4]));

    let cards = ask("--worth")["cards"].take();
    assert_eq!(json!([cards[0]["id"], cards[0]["gain"]["mean"], cards[1]["gain"]["mean"]]), json!(["nova", 1.0, 0.0]));

    let career = ask("--career 2");
    assert_eq!(json!([career["career"][1]["won"]["mean"], career["career"][2]]), json!([1.0, null]));
    assert_eq!(career["milestones"]["first_victory"]["runs"], json!([1, 1, 1]));
    assert_eq!(career["unlocks"]["dear"]["runs"], json!([null, null, null]));

    let metrics = ask("--against boss --act 1")["metrics"].take();
    assert_eq!(["won", "hp_lost", "turns"].map(|name| &metrics[name]["mean"]), [1.0, 5.0, 2.0]);
}

#[test]
fn each_question_is_answered_for_people() {
    let folder = small("runs-text", 12, jab());
    let call = |more| format!("runs . --class hero --runs 4 {more}");

    let title = "Class hero, greedy bot, ascension 0, 4 runs, seed 1";
    assert_lines(&folder, &call("--bot greedy"), &[title, "nodes 3 0", "1 4 0 0 4", "1 4 100.0% boss"]);
    assert_lines(&folder, &call("--worth"), &["won 0.0%", "nova 100.0%", "jab 0.0%"]);
    assert_lines(&folder, &call("--career 2"), &["1 1 1 first_victory", "later later later dear", "2 100.0% 0 1"]);
    assert_lines(&folder, &call("--against a,b"), &["won 0.0%", "hp_lost 12 12 12"]);
}

#[test]
fn a_career_is_played_at_the_ascension_that_is_asked_for() {
    let folder = small("runs-career-level", 12, jab());
    let won = |level| {
        json_of(&folder, &format!("runs . --class hero --runs 4 --career 1 --ascension {level}"))["career"][0]["won"]
            ["mean"]
            .take()
    };
    // Level 3 takes away the 10 HP that the free unlock gives.
    assert_eq!([won(0), won(3)], [1.0, 0.0]);
}

#[test]
fn an_act_with_no_boss_leaves_no_win_rate_to_report_or_to_judge() {
    let folder = small("runs-no-boss", 500, jab());
    let file = folder.join("game.ballast.json");
    let mut project: Json = serde_json::from_str(&fs::read_to_string(&file).unwrap()).unwrap();
    project["runs"]["maps"]["acts"] = 2.into();
    project["runs"]["enemies"][5]["last_act"] = 1.into();
    project["runs"]["classes"].as_array_mut().unwrap().push(json!({"id": "monk", "parent": "hero"}));
    let figures = ["won", "jobs.monk.won", "cards.nova.worth", "career.2.won", "career.2.first_victory", "nodes"];
    project["goals"] =
        figures.iter().map(|own| json!({"metric": format!("runs.hero.greedy.{own}"), "min": 0})).collect();
    fs::write(&file, project.to_string()).unwrap();

    let none = json!({"mean": null, "sd": null});
    for (more, pointers) in [
        ("", &["/metrics/won", "/jobs/monk"][..]),
        (" --worth", &["/metrics/won", "/cards/0/gain"]),
        (" --career 2", &["/metrics/first_victory", "/milestones/first_victory/reached", "/career/1/won"]),
    ] {
        let (status, output, errors) = ballast(&folder, &format!("runs . --class hero --runs 4{more} --json"));
        assert_eq!((status, errors.as_str()), (0, "error: .: runs.enemies: act without boss (acts 2)\n"));
        let got: Json = serde_json::from_str(&output).unwrap();
        assert!(pointers.iter().all(|pointer| got.pointer(pointer) == Some(&none)), "{got}");
    }
    assert_lines(&folder, "runs . --class hero --runs 4 --worth", &["won n/a", "reach with"]);

    let checked: Json = serde_json::from_str(&ballast(&folder, "check . --json").1).unwrap();
    let statuses: Vec<_> = checked["goals"].as_array().unwrap().iter().map(|goal| &goal["status"]).collect();
    assert_eq!(statuses, [&["not_applicable"; 5][..], &["met"]].concat());
}

#[test]
fn a_free_loop_is_a_problem_and_a_reported_stall() {
    let folder = small("runs-stall", 12, json!({"id": "jab", "cost": 0, "draw": 1}));
    let (status, output, errors) = ballast(&folder, "runs . --class hero --runs 3 --bot random --json");
    let output: Json = serde_json::from_str(&output).unwrap();

    assert_eq!((status, &output["stalls"]), (0, &json!({"plays": 3})));
    assert!(errors.contains("runs.cards.jab") && errors.contains("stalled at the limit of plays"), "{errors}");
}

#[test]
fn a_wrong_call_names_what_there_is() {
    let folder = folder("runs-refused", &[("game.ballast.json", STARFALL), ("bare.txt", "{\"format\": 1}")]);
    for (call, want) in [
        ("bare.txt --class mage", "bare.txt: runs: the project has no roguelite runs"),
        (". --class bandit", "runs.classes: there is no starting class \"bandit\"; the ids are: warrior, mage, thief"),
        (". --class thief --job bulwark", "there is no second job \"bulwark\"; the ids are: assassin, bandit"),
        (". --class mage --ascension 11", "runs.ascension: there is no level 11; they go from 0 to 10"),
        (". --class mage --against hull_mite,x", "runs.enemies: there is no enemy \"x\"; the ids are: scrap_drone, "),
        (". --class mage --against hull_mite --act 6", "runs.maps.acts: there is no act 6; they go from 1 to 5"),
        (". --class mage --against a,a,a,a,a,a,a,a,a", "a fight holds at most 8 enemies"),
        (". --class mage --bot clever", "random, greedy, search"),
        (". --class mage --act 2", "--against"),
        (". --class mage --career 5 --worth", "cannot be used with"),
        (". --class mage --career 1001", "--career"),
        (". --class mage --runs 0", "--runs"),
        (".", "--class"),
    ] {
        assert_refused(&folder, &format!("runs {call}"), want);
    }
}
