use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::schedule::BLOCK_RUNS;
use super::*;
use crate::param::Json;
use crate::spawn::{Metric, Model, Spawn, Summary};
use crate::testing::{assert_near, quick, starfall, with};

fn sample(changes: Json) -> Arc<Spawn> {
    with(&starfall(), changes).spawn.unwrap()
}

fn everything(player: usize, runs: u32) -> Plan {
    Plan { seed: 3, runs, player, everything: true }
}

fn report(study: &SpawnStudy) -> ([Option<Summary>; 3], Option<Vec<Reach>>) {
    ([0, 1, 2].map(|player| study.summary(player)), study.reach())
}

/// What a pool of workers may do next. An index picks one of the batches that are out.
#[derive(Clone, Debug)]
pub(super) enum Move {
    Ask(u32),
    Reply(Index),
    Abandon(Index),
    /// The batch is given back, but its reply still comes later.
    TimeOut(Index),
}

pub(super) fn moves() -> impl Strategy<Value = Vec<Move>> {
    let step = prop_oneof![
        4 => (0..4u32).prop_map(Move::Ask),
        3 => any::<Index>().prop_map(Move::Reply),
        1 => any::<Index>().prop_map(Move::Abandon),
        1 => any::<Index>().prop_map(Move::TimeOut),
    ];
    prop::collection::vec(step, 0..80)
}

fn driven(spawn: &Arc<Spawn>, plan: Plan, moves: &[Move]) -> SpawnStudy {
    let (mut study, mut runner, mut out) = (SpawnStudy::new(spawn.clone(), plan), Runner::new(spawn.clone()), vec![]);
    let mut reply = |study: &mut SpawnStudy, batch: Batch| {
        let sent = serde_json::to_string(&runner.run(&batch)).unwrap();
        study.tell(batch, serde_json::from_str(&sent).unwrap());
    };

    for step in moves {
        match step {
            Move::Ask(blocks) => out.extend(study.ask(*blocks)),
            _ if out.is_empty() => {}
            Move::Reply(pick) => reply(&mut study, out.swap_remove(pick.index(out.len()))),
            Move::Abandon(pick) => study.give_back(out.swap_remove(pick.index(out.len()))),
            Move::TimeOut(pick) => study.give_back(pick.get(&out).clone()),
        }
    }
    out.into_iter().rev().for_each(|batch| reply(&mut study, batch));
    study.finish()
}

proptest! {
    #![proptest_config(quick(12))]

    #[test]
    fn results_do_not_depend_on_how_the_work_was_shared(moves in moves(), runs in 1..200u32) {
        let spawn = sample(json!({"spawn.duration": 300, "spawn.players.novice.dodge": 0.85}));
        let (alone, shared) = (driven(&spawn, everything(1, runs), &[]), driven(&spawn, everything(1, runs), &moves));

        prop_assert!(shared.is_done() && shared.progress(2) == (runs, true));
        prop_assert!(report(&shared) == report(&alone));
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
        let (alone, shared) = (driven(&spawn, everything(0, 500), &[]), driven(&spawn, everything(0, 500), &moves));
        let summary = alone.summary(0).unwrap();

        prop_assert!(summary.stalled && (BLOCK_RUNS..500).contains(&summary.runs), "{}", summary.runs);
        prop_assert!(shared.is_done() && report(&shared) == report(&alone));
    }
}

#[test]
fn a_late_reply_is_counted_once_and_not_asked_for_again() {
    let spawn = sample(json!({}));
    let mut study = SpawnStudy::new(spawn.clone(), Plan { everything: false, ..everything(0, 10) });
    let batch = study.ask(1).unwrap();
    let tally = Runner::new(spawn).run(&batch);

    study.give_back(batch.clone());
    study.tell(batch.clone(), tally.clone());
    study.tell(batch.clone(), tally);
    study.give_back(batch);
    assert_eq!((study.progress(0), study.ask(1)), ((10, true), None));
}

#[test]
fn the_chosen_player_comes_first_and_shows_as_it_arrives() {
    let spawn = sample(json!({}));
    let (mut study, mut runner) = (SpawnStudy::new(spawn.clone(), everything(2, 60)), Runner::new(spawn.clone()));
    assert_eq!(study.summary(2), None);

    for (blocks, progress) in [(2, (50, false)), (1, (60, true))] {
        let batch = study.ask(2).unwrap();
        assert_eq!(batch.blocks(), blocks);
        study.tell(batch.clone(), runner.run(&batch));
        assert_eq!((study.progress(2), study.summary(2).unwrap().runs), (progress, progress.0));
    }
    assert_eq!((study.is_done(), study.reach(), study.summary(0)), (false, None, None));
}

#[test]
fn a_study_of_nothing_is_done_at_once() {
    for (changes, runs) in [(json!({"spawn.players": []}), 10), (json!({"spawn.director": null}), 0)] {
        let mut study = SpawnStudy::new(sample(changes), everything(0, runs));
        assert_eq!((study.is_done(), study.ask(1), study.summary(0), study.reach()), (true, None, None, None));
    }
}

fn reach(changes: Json) -> Option<Vec<Reach>> {
    SpawnStudy::new(sample(changes), everything(1, 1)).finish().reach()
}

#[test]
fn the_reach_brackets_the_free_median_for_most_of_the_run() {
    for player in 0..3 {
        let study = SpawnStudy::new(sample(json!({})), everything(player, 200)).finish();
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
        let summary = SpawnStudy::new(spawn.clone(), plan).finish().summary(player).unwrap();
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
        assert_near(summary.whole.get(Metric::Survived).unwrap().mean, survived, 1e-12);
        assert_near(summary.survival(840.0), survived, 1e-12);
    }
}
