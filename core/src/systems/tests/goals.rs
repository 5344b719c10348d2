use serde_json::json;

use super::*;
use crate::editor::Edit;
use crate::exchange::export::export;
use crate::param::path;
use crate::problem::Code;
use crate::project::System;
use crate::spawn::Spawn;
use crate::stats::Figure;
use crate::study::{Judgement, Reading};

fn codes(project: &Project) -> Vec<Code> {
    project.problems().iter().map(|problem| problem.code).collect()
}

fn texts(project: &Project) -> Vec<&str> {
    project.goals.iter().map(|goal| goal.metric.as_str()).chain(project.free.iter().map(|free| &*free.path)).collect()
}

#[test]
fn every_listed_figure_has_a_subject_and_a_name_that_reads_back() {
    let project = with(
        &with_every_system(),
        json!({"spawn.players.novice.id": "새.내기\\#1", "budget.items.entries.#0.id": "over"}),
    );
    for system in System::ALL {
        let all: Vec<_> = system.figures(&project).collect();
        assert!(all.len() > 50, "{system:?}");
        for figure in all {
            assert_eq!((name(&figure.to_string()), figure.system()), (figure.clone(), *system));
            assert!(figure.subject(&project).is_some() && figure.subject(&Project::empty()).is_none(), "{figure}");
        }
    }
    assert_eq!(System::Spawn.figures(&project).next().unwrap().to_string(), "spawn.새\\.내기\\\\\\#1.survived");
    for text in [
        "",
        "spawn",
        "spawn.a.luck",
        "spawn.a.phases.b.seconds",
        "runs.a.greedy.ascension.-1.won",
        "budget.x.over",
        "affixes.strongest.none",
        "affixes.odds.Epic.weapon.0.chance",
        "affixes.odds.Epic.weapon.101.a.chance",
        "runs.a.greedy.career.0.won",
        "runs.a.greedy.encounters.1.boss.ends",
        "runs.lab.greedy.80.1.0.cards.a.5.won",
        "runs.lab.greedy.80.1.0.enemies.a.9.won",
        "runs.lab.greedy.80.1.0.enemies.a.1.cards.b.4000000000.won",
    ] {
        assert_eq!(FigureName::parse(text), None, "{text}");
    }
}

#[test]
fn a_name_is_printed_in_its_plain_form() {
    for (typed, plain) in [
        ("runs.a.greedy.ascension.0.won", "runs.a.greedy.won"),
        ("runs.a.search.ascension.02.climb.007.souls.p05", "runs.a.search.ascension.2.climb.7.souls.p5"),
        ("runs.lab.greedy.80.1.0.cards.b.5.enemies.a.1.won", "runs.lab.greedy.80.1.0.enemies.a.1.cards.b.5.won"),
        ("runs.lab.greedy.nodes", "runs.lab.greedy.nodes"),
        ("affixes.builds.a.stats.p50", "affixes.builds.a.stats.p50"),
    ] {
        assert_eq!((name(typed).to_string(), name(typed)), (plain.into(), name(plain)));
    }
    assert_eq!(name("affixes.builds.a.stats.p50").percentile(), None);
}

#[test]
fn a_status_goes_by_the_interval_and_the_ends_are_inclusive() {
    use GoalStatus::*;
    let target = Target { figure: name("spawn.a.survived"), min: Some(0.3), max: Some(0.7) };
    let status = |low: f64, high, runs| target.status(&Reading::Known(Figure { mean: low, sd: 0.0, low, high, runs }));
    let cases = [(0.3, 0.7), (0.29, 0.4), (0.7, 0.8), (0.1, 0.9), (0.1, 0.29), (0.71, 0.8)];
    assert_eq!(cases.map(|(low, high)| status(low, high, 100)), [Met, TooClose, TooClose, TooClose, Missed, Missed]);
    assert_eq!([status(0.1 + 0.6 + 1e-16, 0.7 + 1e-16, 0), status(0.5, 0.5, 1)], [Met, TooClose]);
    assert_eq!([status(0.5, 0.5, 19), status(0.5, 0.5, 1000)], [TooClose, Met]);

    let rare = Figure { mean: 0.001, sd: 0.03, low: -0.004, high: 0.006, runs: 1000 };
    let target = Target { figure: name("spawn.a.starved"), min: Some(0.0), max: Some(0.01) };
    assert_eq!(target.status(&Reading::Known(rare)), Met);
}

#[test]
fn a_stored_goal_that_its_figure_cannot_have_opens_and_is_kept() {
    let goals = json!([
        {"metric": "spawn.average.survived", "min": -0.05, "max": 1.5},
        {"metric": "budget.items.pulse_laser.ratio", "max": 1.5},
        {"metric": "runs.warrior.greedy.hp_lost", "min": -5},
    ]);
    let opened = Project::open(task(goals, json!([])).save().as_bytes()).unwrap();
    assert_eq!((opened.goals[0].min, opened.goals[0].max), (Some(-0.05), Some(1.5)));
    assert_eq!(codes(&opened), [Code::GoalImpossible]);
}

#[test]
fn judging_names_what_is_missed_close_or_without_a_value() {
    let goals = json!([
        {"metric": "affixes.needed", "min": 2.5, "max": 2.6},
        {"metric": "nonsense", "min": 1},
        {"metric": "affixes.needed", "max": 2.5},
        {"metric": "spawn.expert.survived", "min": 1},
        {"metric": "spawn.expert.in_band", "max": 1},
        {"metric": "budget.items.over", "max": 0},
    ]);
    let harmless = json!({"spawn.players.expert.dodge": 1, "spawn.director.target": null, "budget.items.curve": null});
    let project = with(&task(goals, json!([])), harmless);
    let judged = finished(GoalCheck::new(&project), &project).judgements();

    // 11.4 billion HP in 300 s, over a million DPS and gear of 15.
    crate::testing::assert_near(judged[0].reading.figure().unwrap().mean, 38.0 / 15.0, 1e-12);
    assert_eq!([judged[0].status, judged[1].status], [GoalStatus::Met, GoalStatus::Broken]);
    let found: Vec<_> = judged.iter().filter_map(Judgement::problem).map(|problem| problem.code).collect();
    assert_eq!(found, [Code::GoalUnmet, Code::GoalTooClose, Code::GoalNotApplicable, Code::GoalNotApplicable]);
}

#[test]
fn a_faulty_goal_or_free_parameter_is_a_problem() {
    let hp = "spawn.enemies.warden.hp";
    let goals = [
        (json!({"metric": "spawn.average", "min": 0}), Code::GoalUnreadable),
        (json!({"metric": "spawn.nobody.survived", "min": 0}), Code::GoalSubjectMissing),
        (json!({"metric": "spawn.average.phases.Never.survived", "min": 0}), Code::GoalSubjectMissing),
        (json!({"metric": "runs.warrior.greedy.ascension.99.won", "min": 0}), Code::GoalSubjectMissing),
        (json!({"metric": "runs.bulwark.greedy.won", "min": 0}), Code::GoalSubjectMissing),
        (json!({"metric": "budget.over"}), Code::GoalWithoutBound),
        (json!({"metric": "budget.over", "min": 2, "max": 1}), Code::GoalReversed),
        (json!({"metric": "spawn.average.survived", "max": 1.5}), Code::GoalImpossible),
        (json!({"metric": "spawn.average.survived", "min": -0.05, "max": 0.7}), Code::GoalImpossible),
        (json!({"metric": "spawn.average.in_band", "min": 65}), Code::GoalImpossible),
        (json!({"metric": "budget.over", "max": -1}), Code::GoalImpossible),
    ];
    for (goal, code) in goals {
        assert_eq!(codes(&task(json!([goal]), json!([]))), [code], "{goal}");
    }
    let free = [
        (json!([{"path": "spawn.enemies.nobody.hp"}]), Code::FreeMissing),
        (json!([{"path": "budget.items.entries.pulse_laser.stats.luck"}]), Code::FreeMissing),
        (json!([{"path": "spawn.enemies.warden.name"}]), Code::FreeNotANumber),
        (json!([{"path": ""}]), Code::FreeNotANumber),
        (json!([{"path": "free.0.min", "min": 1}]), Code::FreeNotANumber),
        (json!([{"path": hp}, {"path": "spawn.enemies.#3.hp"}]), Code::FreeRepeated),
        (json!([{"path": hp, "min": 2, "max": 1}]), Code::FreeWithoutRoom),
        (json!([{"path": hp, "min": -2, "max": -1}]), Code::FreeWithoutRoom),
        (json!([{"path": "spawn.max_alive", "min": 1.2, "max": 1.8}]), Code::FreeWithoutRoom),
    ];
    for (free, code) in free {
        assert_eq!(codes(&task(json!([]), free.clone())), [code], "{free}");
    }
}

#[test]
fn they_are_saved_only_where_there_are_some_and_never_exported() {
    let bare = task(json!([]), json!([]));
    let target = |min| Target { figure: name("budget.over"), min, max: Some(3.0) };
    let apply = |project: Project, edit: &dyn Fn(&Project) -> Edit| edit(&project).applied_to(&project).unwrap();
    let project = apply(bare.clone(), &|own| target(Some(1.0)).edit(own));
    let project = apply(project, &|own| target(None).edit(own));
    let project = apply(project, &|own| parameter(own, "spawn.enemies.light_fighter.hp").edit(own));

    let saved: Json = serde_json::from_str(&project.save()).unwrap();
    assert_eq!(saved["goals"], json!([{"metric": "budget.over", "max": 3}]));
    assert_eq!(saved["free"], json!([{"path": "spawn.enemies.light_fighter.hp", "min": 22.5, "max": 90}]));
    assert!(!bare.save().contains("\"goals\"") && !bare.save().contains("\"free\": ["));
    assert_eq!(export(&project), export(&bare));
}

#[test]
fn names_follow_a_rename_and_outlast_their_subject() {
    let goals = ["spawn.average.phases.Opening.survived", "affixes.builds.B03.stats.AttackPct"];
    let free = ["spawn.players.average.dps.keys.1.y", "budget.items.entries.pulse_laser.stats.damage"];
    let project =
        task(goals.map(|own| json!({"metric": own, "min": 0})).into(), free.map(|own| json!({"path": own})).into());
    let renames = json!({
        "spawn.players.average.id": "a.b", "spawn.phases.0.name": "도입", "affixes.builds.B03.id": "mid",
        "affixes.stats.AttackPct.id": "atk", "budget.items.entries.pulse_laser.id": "ray", "budget.items.stats.damage.id": "harm",
    });
    let renamed = with(&project, renames);
    let want = [
        "spawn.a\\.b.phases.도입.survived",
        "affixes.builds.mid.stats.atk",
        "spawn.players.a\\.b.dps.keys.1.y",
        "budget.items.entries.ray.stats.harm",
    ];
    assert_eq!((texts(&renamed), codes(&renamed)), (want.into(), vec![]));

    let removed = Edit::Remove(path(&project, "spawn.players.average")).applied_to(&project).unwrap();
    assert_eq!(
        (texts(&removed), codes(&removed)),
        (texts(&project), vec![Code::GoalSubjectMissing, Code::FreeMissing])
    );
    // An import gives the keys to other rows.
    let imported = with(&project, json!({"spawn.players": [{"id": "average"}, {"id": "other"}]}));
    assert_eq!(texts(&imported), texts(&project));
}

#[test]
fn a_curves_key_is_followed_or_lost_but_never_taken_for_another() {
    let keys =
        |keys: &[(u32, u32)]| json!({"keys": keys.iter().map(|(x, y)| json!({"x": x, "y": y})).collect::<Json>()});
    let project = task(json!([]), json!([{"path": "spawn.hp_scale.keys.1.y"}]));
    let project = with(&project, json!({"spawn.hp_scale": keys(&[(0, 1), (100, 2), (200, 3)])}));
    let project = with(&project, json!({"free.0.path": "spawn.hp_scale.keys.1.y"}));
    let set = |own| Edit::Set(path!(Spawn.hp_scale), keys(own));
    let remove = |at: u32| Edit::Remove(path(&project, &format!("spawn.hp_scale.keys.{at}")));
    let insert = Edit::Insert { list: path!(Spawn.hp_scale.keys), index: 1, row: json!({"x": 50, "y": 1}) };

    let cases = [
        (insert.clone(), "2"),
        (remove(0), "0"),
        (remove(2), "1"),
        (remove(1), "#removed"),
        (Edit::Batch(vec![remove(1), insert]), "#removed"),
        (set(&[(0, 1), (120, 5), (200, 3)]), "1"),
        (set(&[(0, 1), (50, 1), (100, 7), (200, 3)]), "2"),
        (set(&[(0, 1), (200, 3)]), "#removed"),
        (set(&[(0, 1), (30, 3), (60, 3), (200, 3)]), "#removed"),
    ];
    for (edit, want) in cases {
        let edited = edit.applied_to(&project).unwrap();
        assert_eq!(texts(&edited), [format!("spawn.hp_scale.keys.{want}.y")], "{edit:?}");
        assert_eq!(codes(&edited).contains(&Code::FreeMissing), want == "#removed");
    }
}
