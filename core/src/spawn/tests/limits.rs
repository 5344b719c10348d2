//! Legal values that no designer would choose.

use serde_json::json;

use super::{arena, changed, dice, flat, flood, mean, replay, summary, system};
use crate::editor::Edit;
use crate::param::{Number, Path, path};
use crate::project::Project;
use crate::spawn::{Happening, Spawn, SpawnMetric, measured_findings};
use crate::testing::assert_near;

/// The value as it prints, which shows its private fields too, must have only finite numbers.
#[track_caller]
fn assert_finite(value: &impl std::fmt::Debug, project: &Project) {
    let text = format!("{value:?}");
    if let Some(at) = text.find("NaN").or_else(|| text.find("inf")) {
        panic!("…{}\n{}", &text[at.saturating_sub(150)..at + 3], project.save());
    }
}

fn assert_sound(project: &Project) {
    let spawn = system(project);
    let (summary, mut replay) = (summary(project, 0, 2), replay(project));
    let conditions = replay.lives.iter().map(|life| replay.condition(life, life.dies - 1).0);
    assert!(conditions.into_iter().all(|left| (0.0..=1.0).contains(&left)), "{}", project.save());

    // A check with no idle limit shows an infinite one.
    for entry in &mut replay.log {
        if let Happening::Check(check) = &mut entry.happening
            && spawn.director.as_ref().is_some_and(|director| director.max_idle.is_none())
        {
            check.max_idle = 0.0;
        }
    }
    assert_finite(&(&summary, replay), project);
    assert_finite(&(project.problems(), spawn.planned_findings(), measured_findings(spawn, &summary)), project);

    let derived = [
        (spawn.income_for_target(&spawn.players[0]), path!(Spawn.director.income)),
        (spawn.dps_for_time_to_kill(0.1), path!(Spawn.players).row(spawn.players.key(0).unwrap()).field("dps")),
    ];
    for (curve, path) in derived {
        let refusal = curve.and_then(|curve| Edit::Set(path, curve).applied_to(project).err());
        assert_eq!(refusal.map(|refusal| refusal.to_string()), None, "{}", project.save());
    }
}

fn numbers(project: &Project) -> Vec<(Path, Number)> {
    let mut numbers = Vec::new();
    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        numbers.extend(cursor.param.number().map(|number| (path.clone(), *number)));
    });
    numbers
}

#[test]
fn extreme_values_give_finite_results() {
    for case in 0..400 {
        let mut dice = dice(case);
        let mut project = dice.project();
        let share = dice.pick(&[0.05, 0.2, 0.6]);

        for (path, number) in numbers(&project) {
            let value = dice.pick(&[number.limits.0, number.limits.1, number.limits.1, 5e-324, 1e-9]);
            let edited = dice.chance(share).then(|| Edit::number(path, value).applied_to(&project).ok());
            // The longest runs have tests of their own.
            project = edited.flatten().filter(|edited| system(edited).is_quick_to_replay()).unwrap_or(project);
        }
        assert_sound(&project);
    }
}

#[test]
fn the_longest_and_the_shortest_runs_play_to_their_end() {
    for (tick, duration, ticks) in [(0.001, 200.0, 200_000), (0.432, 86_400.0, 200_000), (10.0, 1.0, 1)] {
        let project = arena(json!({
            "director": {"interval": 10, "interval_min": 10, "interval_max": 10},
            "tick": tick, "duration": duration, "phases": [{"from": -86_400}, {"from": 86_400}],
        }));
        assert_eq!(replay(&project).last_tick(), ticks);
        assert_sound(&project);
    }
}

#[test]
fn a_crowd_that_only_stands_there_is_no_work() {
    let project = arena(json!({
        "duration": 20_000, "players.0.dps": flat(0.0), "events": [{"enemy": "grunt", "at": 0, "count": 5_000}],
    }));
    let summary = summary(&project, 0, 2);
    assert_eq!((summary.stalled, mean(&summary, SpawnMetric::Seconds)), (false, 20_000.0));
}

#[test]
fn a_run_that_stalls_ends_the_study_and_gives_no_figures() {
    let summary = summary(&changed(&arena(flood()), json!({"phases": [{"from": 0}]})), 0, 60);
    assert_eq!((summary.stalled, summary.runs), (true, 1));
    assert!(SpawnMetric::ALL.iter().all(|metric| summary.whole.get(*metric).is_none()));
    assert!(summary.phases.is_empty() && summary.enemies.is_empty() && summary.events.is_empty());
}

#[test]
fn a_full_timetable_that_spawns_nothing_stalls_too() {
    let events = vec![json!({"enemy": "gone", "at": 0, "every": 0.1}); 2_000];
    assert!(summary(&arena(json!({"duration": 20_000, "events": events})), 0, 1).stalled);
}

#[test]
fn a_replay_of_too_many_lives_keeps_whole_tracks() {
    let replay = replay(&arena(json!({
        "duration": 220, "max_alive": 5_000, "players.0.targets": 5_000,
        "events": [{"enemy": "grunt", "at": 0, "every": 0.1, "count": 5_000}],
    })));

    assert_eq!((replay.lives.len(), replay.last_tick()), (500_000, 2_200));
    assert_eq!([1_000, 2_200].map(|tick| replay.alive(tick)), [Some(5_000), None]);
    let last = replay.lives.last().unwrap();
    assert_near(replay.condition(last, last.arrives + 4).0, 0.5, 1e-9);
}
