use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::param::Json;
use crate::spawn::{Model, Spawn, SpawnMetric, Summary};
use crate::study::{BLOCK_RUNS, Runner, Study};
use crate::systems::tests::{Move, moves, shared};
use crate::testing::{assert_near, quick, starfall, with};

fn sample(changes: Json) -> Arc<Spawn> {
    with(&starfall(), changes).spawn.unwrap()
}

fn everything(player: usize, runs: u32) -> Plan {
    Plan { seed: 3, runs, player, everything: true }
}

fn report(study: &SpawnSurvey) -> ([Option<Summary>; 3], Option<Vec<Reach>>) {
    ([0, 1, 2].map(|player| study.summary(player)), study.reach())
}

fn driven(spawn: &Arc<Spawn>, plan: Plan, moves: &[Move]) -> SpawnSurvey {
    shared(SpawnSurvey::of(spawn.clone(), plan), moves)
}

proptest! {
    #![proptest_config(quick(12))]

    #[test]
    fn results_do_not_depend_on_how_the_work_was_shared(moves in moves(), runs in 1..200u32) {
        let spawn = sample(json!({"spawn.duration": 300, "spawn.players.novice.dodge": 0.85}));
        let (alone, apart) = (driven(&spawn, everything(1, runs), &[]), driven(&spawn, everything(1, runs), &moves));

        prop_assert!(apart.is_done() && apart.summary(2).unwrap().runs == runs);
        prop_assert!(report(&apart) == report(&alone));
    }

    #[test]
    fn a_stall_ends_a_study_at_the_same_run_however_the_work_was_shared(moves in moves()) {
        // Only a player of very high skill kills the warden in time for the flood.
        let spawn = sample(json!({
            "spawn.duration": 2_000, "spawn.director": null,
            "spawn.max_alive": 5_000, "spawn.enemies.light_fighter.approach": 0,
            "spawn.events": [
                {"enemy": "warden", "at": 0, "hp_multiplier": 90},
                {"enemy": "light_fighter", "start": "after_clear", "every": 0.1, "count": 5_000, "hp_multiplier": 0},
            ],
            "spawn.players": [{"dodge": 1, "targets": 5_000, "spread": 0.35, "dps": {"keys": [{"x": 0, "y": 10}]}}],
        }));
        let (alone, apart) = (driven(&spawn, everything(0, 500), &[]), driven(&spawn, everything(0, 500), &moves));
        let summary = alone.summary(0).unwrap();

        prop_assert!(summary.stalled && (BLOCK_RUNS..500).contains(&summary.runs), "{}", summary.runs);
        prop_assert!(apart.is_done() && report(&apart) == report(&alone));
    }
}

#[test]
fn a_late_reply_is_counted_once_and_not_asked_for_again() {
    let spawn = sample(json!({}));
    let mut study = SpawnSurvey::of(spawn.clone(), Plan { everything: false, ..everything(0, 10) });
    let batch = study.ask(1).unwrap();
    let tally = Runner::new(Project::of(spawn), None).run(&batch).unwrap();

    study.give_back(&batch);
    study.tell(&batch, tally.clone());
    study.tell(&batch, tally);
    study.give_back(&batch);
    assert_eq!((study.progress(0), study.ask(1)), ((10, 10), None));
}

#[test]
fn the_chosen_player_comes_first_and_shows_as_it_arrives() {
    let spawn = sample(json!({}));
    let (mut study, mut runner) =
        (SpawnSurvey::of(spawn.clone(), everything(2, 60)), Runner::new(Project::of(spawn.clone()), None));
    assert_eq!(study.summary(2), None);

    for runs in [50, 60] {
        let batch = study.ask((survey::run_effort(&spawn) * 60.0) as u32).unwrap();
        study.tell(&batch, runner.run(&batch).unwrap());
        assert_eq!((study.progress(0), study.summary(2).unwrap().runs), ((runs, 60), runs));
        assert_eq!((study.take_fresh(), study.take_fresh(), study.player(0)), (vec![0], vec![], Some(2)));
    }
    assert_eq!((study.is_done(), study.reach(), study.summary(0)), (false, None, None));
}

#[test]
fn a_study_of_nothing_is_done_at_once() {
    for (changes, runs) in [(json!({"spawn.players": []}), 10), (json!({"spawn.director": null}), 0)] {
        let mut study = SpawnSurvey::of(sample(changes), everything(0, runs));
        assert_eq!((study.is_done(), study.ask(1), study.summary(0), study.reach()), (true, None, None, None));
    }
}

fn reach(changes: Json) -> Option<Vec<Reach>> {
    SpawnSurvey::of(sample(changes), everything(1, 1)).finish().reach()
}

#[test]
fn the_reach_brackets_the_free_median_for_most_of_the_run() {
    for player in 0..3 {
        let study = SpawnSurvey::of(sample(json!({})), everything(player, 200)).finish();
        let (band, reach) = (study.summary(player).unwrap().band, study.reach().unwrap());
        let within = band.iter().zip(&reach).filter(|(free, reach)| (reach.least..=reach.most).contains(&free.median));
        let share = within.count() as f64 / band.len() as f64;

        assert_eq!((reach.len(), reach[419].time), (420, 840.0), "it goes on after the player's death");
        assert!(share > 0.85, "player {player}: {share}");
    }
}

#[test]
fn the_reach_does_not_depend_on_the_target_but_needs_one() {
    assert_eq!(reach(json!({"spawn.director.target": {"keys": [{"y": 5}]}})).unwrap(), reach(json!({})).unwrap());
    assert_eq!(reach(json!({"spawn.director.target": null})), None);
}

#[test]
fn the_reach_obeys_reversed_clamps_as_a_run_does() {
    let clamped = |income_min, interval_min| {
        reach(json!({"spawn.director.feedback.income_min": income_min, "spawn.director.interval_min": interval_min}))
    };
    assert_eq!(clamped(2.0, 5.0), clamped(1.3, 3.0));
}

#[test]
fn notable_runs_replay_to_their_rank() {
    let spawn = sample(json!({}));
    for player in 0..3 {
        let plan = Plan { everything: false, ..everything(player, 41) };
        let summary = SpawnSurvey::of(spawn.clone(), plan).finish().summary(player).unwrap();
        let (model, target) = (Model::new(&spawn, &spawn.players[player]), spawn.target().unwrap().spline());
        let standing = |run| {
            let replay = model.replay(plan.seed, run);
            let gap = |tick: u32| f64::from(replay.presence[tick as usize]) / target.at(replay.time(tick)) - 1.0;
            let in_band = (1..=replay.last_tick()).filter(|tick| gap(*tick).abs() <= 0.2 + 1e-9).count();
            (!replay.died, replay.last_tick(), in_band)
        };
        let mut all: Vec<_> = (0..plan.runs).map(standing).collect();
        all.sort();

        assert_eq!([summary.notable.worst, summary.notable.best].map(standing), [all[0], all[40]]);
        assert_eq!(standing(summary.notable.typical).0, all[20].0);
        let survived = all.iter().filter(|standing| standing.0).count() as f64 / 41.0;
        assert_near(summary.whole.get(SpawnMetric::Survived).unwrap().mean, survived, 1e-12);
        assert_near(summary.survival(840.0), survived, 1e-12);
    }
}
