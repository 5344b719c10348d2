//! Each case is the arena with one fault, and the change that mends it.

use std::fmt::Write;

use serde_json::json;

use super::measured_findings;
use crate::math::significant;
use crate::param::Json;
use crate::problem::{Argument, Code, Problem};
use crate::project::Project;
use crate::spawn::Model;
use crate::spawn::tests::{arena, changed, flat, flood, summary, system};
use crate::testing::starfall;

fn everything_wrong(project: &Project, player: usize, runs: u32) -> Vec<Problem> {
    let spawn = system(project);
    let measured = spawn.players.get(player).map(|_| measured_findings(spawn, &summary(project, player, runs)));
    [project.problems(), spawn.pool_findings(), measured.unwrap_or_default()].concat()
}

/// `code place from..to name=value …`
fn describe(project: &Project, problem: &Problem) -> String {
    let mut text = format!("{} {}", problem.code.name(), project.root().place(&problem.path));
    if let Some((from, to)) = problem.span {
        write!(text, " {}..{}", significant(from, 3), significant(to, 3)).unwrap();
    }
    for (name, argument) in &problem.arguments {
        match argument {
            Argument::Number(value, _) => write!(text, " {name}={}", significant(*value, 3)).unwrap(),
            Argument::Text(value) => write!(text, " {name}={value}").unwrap(),
        }
    }
    text
}

/// The fault, its remedy, and the one problem of its code that the fault must raise.
type Case = (Json, Json, &'static str);

fn beside_grunt(mut other: Json) -> Json {
    other["id"] = "other".into();
    json!([{"id": "grunt", "cost": 10, "hp": 10, "damage": 0, "approach": 1}, other])
}

fn waves(counts_and_multipliers: &[(u32, f64)]) -> Json {
    let waves = counts_and_multipliers.iter().zip(1..);
    waves
        .map(|((count, hp), at)| json!({"enemy": "grunt", "at": at * 10, "count": count, "hp_multiplier": hp}))
        .collect()
}

#[rustfmt::skip]
fn problems() -> Vec<Case> {
    let event = |mut event: Json| {
        event["enemy"] = "grunt".into();
        json!({"events": [event]})
    };
    let dipping = json!({"keys": [{"x": 0, "y": 1, "shape": "bezier", "out": -1}, {"x": 32, "y": 1, "in": 1}]});
    vec![
        (json!({"enemies.grunt.from": 50, "enemies.grunt.to": 40}), json!({"enemies.grunt.to": 50}),
         "window_reversed spawn.enemies.grunt.to name=grunt opens=50 closes=40"),
        (event(json!({"at": 50, "every": 1, "until": 40})), json!({"events.0.until": 50}),
         "window_reversed spawn.events.0.until name=grunt opens=50 closes=40"),
        (json!({"events": [{"enemy": "gone"}]}), json!({"events.0.enemy": "grunt"}),
         "enemy_missing spawn.events.0.enemy name=gone"),
        (json!({"enemies": [{"id": "a"}, {"id": "a"}]}), json!({"enemies.#1.id": "b"}),
         "id_repeated spawn.enemies.#1.id name=a"),
        (json!({"director.skip_min": 0.6}), json!({"director.skip_min": 0.5}),
         "limits_reversed spawn.director.skip_max min=0.6 max=0.5"),
        (json!({"director.feedback": {}, "director.interval_min": 4}), json!({"director.feedback": null}),
         "limits_reversed spawn.director.interval_max min=4 max=3"),
        (json!({"director.feedback": {"income_min": 2}}), json!({"director.feedback.income_max": 2}),
         "limits_reversed spawn.director.feedback.income_max min=2 max=1.3"),
        (json!({"players": []}), json!({"players": [{}]}),
         "no_players spawn.players"),
        (event(json!({"at": 101})), json!({"events.0.at": 100}),
         "event_after_end spawn.events.0.at name=grunt"),
        (json!({"events": [{"enemy": "grunt", "at": 90}, {"enemy": "grunt", "start": "after_end", "delay": 11}]}),
         json!({"events.1.delay": 10}),
         "event_after_end spawn.events.1.delay name=grunt"),
        (event(json!({"times": 2})), json!({"events.0.every": 1}),
         "repeat_without_every spawn.events.0.every name=grunt"),
        (event(json!({"until": 70})), json!({"events.0.until": null}),
         "repeat_without_every spawn.events.0.every name=grunt"),
        // The span is 1 − x + x² / 32.
        (json!({"hp_scale": dipping}), json!({"hp_scale.keys.0.out_slope": 0, "hp_scale.keys.1.in_slope": 0}),
         "curve_below_zero spawn.hp_scale x=2 y=-0.875"),
        (json!({"enemies.grunt": {"id": "grunt", "colour": "red"}}), json!({"enemies.grunt": {}}),
         "unknown_field spawn.enemies.grunt name=colour"),
    ]
}

#[rustfmt::skip]
fn planned() -> Vec<Case> {
    let pair = |to, from| json!({"enemies": [{"id": "a", "to": to}, {"id": "b", "from": from}]});
    let rising = json!({"keys": [{"x": 0, "y": 1}, {"x": 100, "y": 21}]});
    let dropping = json!({"keys": [{"x": 0, "y": 10, "shape": "step"}, {"x": 50, "y": 2}]});
    vec![
        (json!({"enemies.grunt.from": 20}), json!({"enemies.grunt.from": 1}),
         "empty_pool spawn.enemies.grunt.from 0..20"),
        (json!({"enemies.grunt.to": 80}), json!({"enemies.grunt.to": 99}),
         "empty_pool spawn.enemies.grunt.to 80..100"),
        (pair(40, 60), json!({"enemies.a.to": 59}),
         "empty_pool spawn.enemies.b.from 40..60"),
        (json!({"enemies.grunt.weight": 0}), json!({"director": null}),
         "empty_pool spawn.enemies 0..100"),
        (pair(59, 60), json!({"enemies.a.to": 61}),
         "no_overlap spawn.enemies.b.from 59..60 before=a name=b"),
        (pair(60, 60), json!({"duration": 60}),
         "no_overlap spawn.enemies.b.from 60..60 before=a name=b"),
        (json!({"director.income": dropping, "director.max_idle": flat(4.0)}), json!({"director.max_idle": flat(5.0)}),
         "income_too_low spawn.director.income 50..100 name=grunt cost=10 income=2 idle=4 needed=2.5"),
        (json!({"director.target": rising}), json!({"enemies.grunt.from": 45}),
         "enemy_over_target spawn.enemies.grunt.points 0..45 name=grunt points=10 target=1"),
        (json!({"events": waves(&[(4, 1.0), (50, 1.0), (6, 1.0), (70, 1.0)])}),
         json!({"events": waves(&[(4, 1.0), (5, 1.0), (6, 1.0), (70, 1.0)])}),
         "wave_out_of_line spawn.events.1.count 20..20 name=grunt hp=500 left=40 right=60"),
        (json!({"events": waves(&[(4, 1.0), (5, 10.0), (6, 1.0), (7, 1.0)])}), json!({"events.1.count": 1}),
         "wave_out_of_line spawn.events.1.hp_multiplier 20..20 name=grunt hp=500 left=40 right=60"),
        (json!({"events": waves(&[(2, 1.0), (40, 1.0), (50, 1.0), (6, 1.0), (70, 1.0)])}),
         json!({"events.3.count": 60}),
         "wave_out_of_line spawn.events.3.count 40..40 name=grunt hp=60 left=500 right=700"),
    ]
}

/// The arena's probes are 1.2 s apart.
#[rustfmt::skip]
fn measured() -> Vec<Case> {
    let killer = json!({"weight": 0, "hp": 1e6, "damage": 50, "approach": 0});
    let deadly = |from: u32, weight: u32| {
        json!({"enemies": [{"id": "grunt", "damage": 50}, {"id": "late", "from": from, "weight": weight}]})
    };
    let mut late_boss = deadly(0, 0);
    late_boss["events"] = json!([{"enemy": "late", "at": 90}]);
    vec![
        (flood(), json!({"events.0.count": 50}),
         "stalled spawn.max_alive"),
        // The first dies at 101 s.
        (json!({"events": [{"enemy": "grunt", "at": 90, "hp_multiplier": 10},
                           {"enemy": "grunt", "start": "after_clear"}]}),
         json!({"duration": 101}),
         "wave_too_late spawn.events.1 name=grunt share=1"),
        (json!({"director.target": flat(100.0)}), json!({"director.target": flat(20.0)}),
         "target_too_high spawn.director.target 0..100 time=50.4 presence=20 target=100"),
        // The factor reaches its clamp at the 27th adjustment.
        (json!({"director.target": flat(100.0), "director.feedback": {"every": 1}, "director.interval_min": 1}),
         json!({"director.feedback.every": 5}),
         "target_too_high spawn.director.target 26.4..100 time=63.6 presence=20 target=100"),
        (json!({"director.target": flat(100.0), "director.feedback": {"step": 0}}),
         json!({"director.target": flat(20.0)}),
         "target_too_high spawn.director.target 0..100 time=50.4 presence=20 target=100"),
        (json!({"director.target": flat(10.0)}), json!({"director.target": flat(20.0)}),
         "target_too_low spawn.director.target 1.2..100 time=51.6 presence=20 target=10"),
        // It gains 30 a second, and passes 30 s of income at 40 s.
        (json!({"director.income": flat(40.0)}), json!({"enemies.grunt.pack": 4}),
         "budget_piles_up spawn.director.income 39.6..100 amount=3000"),
        // It loses 8 a second, and passes twice the cost at 3 s.
        (json!({"director.income": flat(2.0), "director.max_idle": flat(1.0)}), json!({"director.when_broke": "free"}),
         "debt_grows spawn.director.income 2.4..100 amount=800"),
        (json!({"max_alive": 30, "players.0.dps": flat(0.0)}), json!({"max_alive": 101}),
         "cap_reached spawn.max_alive 28.8..100 cap=30 share=1"),
        (json!({"enemies": beside_grunt(json!({"cost": 50, "from": 20, "to": 60}))}), json!({"enemies.other.cost": 10}),
         "never_affordable spawn.enemies.other.cost 20..60 cost=50 richest=10 name=other"),
        (json!({"enemies": beside_grunt(json!({"weight": 0}))}), json!({"events": [{"enemy": "other"}]}),
         "never_seen spawn.enemies.other.weight why=unused name=other"),
        (json!({"enemies": beside_grunt(json!({"from": 200}))}),
         json!({"enemies.other.from": 0, "enemies.other.cost": 10}),
         "never_seen spawn.enemies.other.from why=outside name=other"),
        (json!({"enemies": beside_grunt(json!({"cost": 10, "weight": 1e-9}))}), json!({"enemies.other.weight": 1}),
         "never_seen spawn.enemies.other.weight 0..100 why=undrawn name=other"),
        (json!({"enemies": beside_grunt(json!({"weight": 0})), "events": [{"enemy": "other", "at": 200}]}),
         json!({"events.0.at": 20}),
         "never_seen spawn.enemies.other.id why=event name=other"),
        (deadly(80, 1), json!({"enemies.grunt.damage": 0}),
         "never_seen spawn.enemies.late.from 80..100 why=unreached name=late"),
        // From 2 s on, one grunt is in range for 9 ticks in 10 and takes 1 health in each.
        (json!({"enemies.grunt.damage": 10}), json!({"enemies.grunt.damage": 1}),
         "nobody_survives spawn.enemies 13.1..13.1 time=13.1"),
        (late_boss, json!({"enemies.grunt.damage": 0}),
         "never_seen spawn.events.0.at 90..100 why=unreached name=late"),
        (json!({"enemies": beside_grunt(killer), "events": [{"enemy": "other", "at": 5}, {"enemy": "gone", "at": 6}]}),
         json!({"enemies.other.damage": 0.1}),
         "deaths_cluster spawn.events.0 5..95 name=other share=1"),
        // Once mended, the boss is a bystander: the player is dead before it comes into range.
        (json!({"enemies": beside_grunt(json!({"weight": 0, "damage": 50})), "enemies.grunt.damage": 5,
                "events": [{"enemy": "other", "at": 5}], "enemies.other.hp": 1e6}),
         json!({"enemies.other.approach": 30}),
         "deaths_cluster spawn.events.0 5..95 name=other share=1"),
    ]
}

#[test]
fn each_fault_is_reported_until_it_is_mended() {
    let mut failures = Vec::new();
    for (fault, remedy, want) in [problems(), planned(), measured()].concat() {
        let code = *Code::ALL.iter().find(|code| want.starts_with(code.name())).unwrap();
        let reported = |project: &Project| {
            let problems = everything_wrong(project, 0, 4).into_iter().filter(|problem| problem.code == code);
            problems.map(|problem| describe(project, &problem)).collect::<Vec<_>>()
        };
        let faulty = arena(fault);
        let (before, after) = (reported(&faulty), reported(&changed(&faulty, remedy)));

        if before != [want] || !after.is_empty() {
            failures.push(format!("want {want}\n got {before:?}\n and once mended {after:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// What the runs find of these events of grunts, and what is found without any.
fn out_of_line(mut events: Json, changes: Json) -> [Vec<String>; 2] {
    events.as_array_mut().unwrap().iter_mut().for_each(|event| event["enemy"] = "grunt".into());
    let project = changed(&arena(json!({"director": null, "events": events})), changes);
    [everything_wrong(&project, 0, 2), system(&project).planned_findings()].map(|problems| {
        let own = problems.iter().filter(|problem| problem.code == Code::WaveOutOfLine);
        own.map(|problem| describe(&project, problem).replace("wave_out_of_line spawn.events.", "")).collect()
    })
}

#[test]
fn a_wave_has_the_hit_points_that_really_spawn() {
    let between = |wave: Json| json!([{"at": 1, "count": 2}, wave, {"at": 90, "count": 3}]);

    // Of its 20 firings of 50, every other one finds the last 4 dead.
    let kept = json!({"at": 10, "every": 1, "times": 20, "count": 50, "keep": 4});
    let want = vec!["1.count 10..29 name=grunt hp=400 left=20 right=30"];
    assert_eq!(out_of_line(between(kept), json!({})), [want.clone(), vec![]]);
    let capped = json!({"at": 10, "every": 1, "times": 20, "count": 50});
    assert_eq!(out_of_line(between(capped), json!({"max_alive": 4})), [want, vec![]]);

    // The scale is 1.1 at 1 s, 2, 3 and 4 at the firings, and 10 at 90 s.
    let rising = json!({"hp_scale": {"keys": [{"x": 0, "y": 1}, {"x": 100, "y": 11}]}});
    let want = ["1.count 10..30 name=grunt hp=1080 left=22 right=300"];
    assert_eq!(out_of_line(between(json!({"at": 10, "every": 10, "times": 3, "count": 12})), rising), [want, want]);
}

#[test]
fn a_wave_is_judged_whole_and_at_the_time_that_it_fired() {
    let next = |count| json!({"start": "after_clear", "delay": 5, "count": count});
    let found = out_of_line(json!([{"at": 1, "count": 2}, next(12), next(3)]), json!({}));
    assert_eq!(
        found,
        [["1.count 8..8 name=grunt hp=120 left=20 right=30"], ["1.count name=grunt hp=120 left=20 right=30"]]
    );

    let few = json!({"start": "after_end", "count": 2, "same_wave": true});
    let found = out_of_line(json!([{"at": 1, "count": 9}, next(8), few, next(11)]), json!({}));
    assert_eq!(found, [[""; 0]; 2]);
}

#[test]
fn the_arena_itself_has_no_fault() {
    assert_eq!(everything_wrong(&arena(json!({})), 0, 4), []);
}

#[test]
fn the_sample_is_too_hard_only_for_the_novice() {
    let project = starfall();
    let found =
        |player| Vec::from_iter(everything_wrong(&project, player, 1_000).iter().map(|it| describe(&project, it)));

    assert_eq!(
        found(0),
        [
            "target_too_low spawn.director.target 510..590 time=550 presence=720 target=458",
            "never_seen spawn.events.2.at 810..840 why=unreached name=Mothership",
            "deaths_cluster spawn.events.1 540..630 name=Dreadnought share=0.921",
        ]
    );
    assert_eq!((found(1), found(2)), (vec![], vec![]));
}

#[test]
fn a_cluster_of_deaths_names_a_run_that_dies_in_it() {
    let project = starfall();
    let cluster = everything_wrong(&project, 0, 100).pop().unwrap();
    let replay = Model::new(system(&project), &system(&project).players[0]).replay(1, cluster.run.unwrap());

    assert!(replay.died && (540.0..630.0).contains(&replay.time(replay.last_tick())));
}

#[test]
fn a_pause_is_no_fault_of_the_target_or_the_income() {
    let found = |mut changes: Json| {
        changes["events"] = json!([{"enemy": "grunt", "at": 10, "hp_multiplier": 60, "pause": true}]);
        let project = arena(changes);
        Vec::from_iter(everything_wrong(&project, 0, 4).iter().map(|it| describe(&project, it)))
    };
    // From 10 s to 71 s presence is half the target, and the budget gains a minute of income.
    assert_eq!(found(json!({"director.target": flat(20.0)})), [""; 0]);

    let too_high = found(json!({"director.target": flat(100.0)}));
    assert!(
        too_high.len() == 2 && too_high[0].contains(" 0..9.6 ") && too_high[1].contains(" 70.8..100 "),
        "{too_high:?}"
    );
}

#[test]
fn a_hopeless_design_names_its_median_death_unless_an_event_is_to_blame() {
    let hopeless =
        |project: &Project| everything_wrong(project, 0, 100).into_iter().find(|it| it.code == Code::NobodySurvives);
    let project = arena(json!({"enemies.grunt.damage": 10, "players.0.spread": 0.2}));
    let model = Model::new(system(&project), &system(&project).players[0]);
    let death = |run| {
        let replay = model.replay(1, run);
        replay.time(replay.last_tick())
    };
    let mut deaths = Vec::from_iter((0..100).map(death));
    deaths.sort_by(f64::total_cmp);

    let finding = hopeless(&project).unwrap();
    assert_eq!((finding.span, finding.run.map(death)), (Some((deaths[5], deaths[95])), Some(deaths[50])));
    assert_eq!(hopeless(&changed(&project, json!({"events": [{"enemy": "grunt", "at": 1}]}))), None);
}
