//! The C# director against the replay.

use std::collections::BTreeSet;

use ballast_core::exchange::export::{Scope, export_scope};
use ballast_core::param::Json;
use ballast_core::project::{Project, System};
use ballast_core::spawn::{Happening, Model, Outcome, Replay, Spawn};
use serde_json::json;

use crate::{dice, mono, sample, system, with};

pub(crate) struct Case {
    player: usize,
    seed: u32,
    run: u32,
    /// The seconds that each call advances by, or 0 for a tick.
    frame: f64,
}

impl Case {
    pub(crate) fn new(player: usize, seed: u32, run: u32) -> Self {
        Self { player, seed, run, frame: 0.0 }
    }
}

/// For each design and case, the replay, and what the C# did with the same deaths.
pub(crate) fn play(name: &str, designs: &[(Project, Vec<Case>)]) -> Vec<Vec<(Replay, Json)>> {
    let (mut jobs, mut replays) = (Vec::new(), Vec::new());
    for (project, cases) in designs {
        let spawn = system(project);
        let replay = |case: &Case| Model::new(spawn, &spawn.players[case.player]).replay(case.seed, case.run);
        let own: Vec<_> = cases.iter().map(replay).collect();
        let runs = cases.iter().zip(&own).map(|(case, replay)| {
            let deaths: Vec<_> = replay.lives.iter().map(|life| life.dies).collect();
            let Case { seed, run, frame, .. } = case;
            json!({"seed": seed, "run": run, "frame": frame, "ticks": replay.last_tick(), "deaths": deaths})
        });
        jobs.push(
            json!({"tuned": export_scope(project, Scope::System(System::Spawn)).text, "runs": runs.collect::<Json>()}),
        );
        replays.push(own);
    }
    let answers = mono::run(name, &jobs).into_iter().map(|answer| answer.as_array().unwrap().clone());
    replays.into_iter().zip(answers).map(|(replays, answers)| replays.into_iter().zip(answers).collect()).collect()
}

/// The rows that the harness prints: the tick, the spawns so far, and then what a check or a firing came to.
fn decisions(spawn: &Spawn, replay: &Replay) -> Vec<Vec<f64>> {
    let (mut factor, mut interval) = (1.0, spawn.director.as_ref().map_or(0.0, |director| director.interval));
    let (mut rows, mut spawned) = (Vec::new(), 0.0);
    for entry in &replay.log {
        let tick = f64::from(entry.tick);
        match entry.happening {
            Happening::Adjustment(adjustment) => (factor, interval) = (adjustment.factor, adjustment.interval),
            Happening::Event { event, count } => {
                spawned += f64::from(count);
                rows.push(vec![tick, spawned, event as f64, count.into()]);
            }
            Happening::Check(check) => {
                spawned += f64::from(check.count);
                rows.push(vec![
                    tick,
                    spawned,
                    (check.outcome as u8).into(),
                    check.budget - check.paid,
                    factor,
                    interval,
                ]);
            }
        }
    }
    rows
}

/// Whole numbers are equal. The rest may differ by what `exp` does to a last bit of income or HP.
fn assert_rows(got: &Json, want: &[Vec<f64>], what: &str) {
    let got: Vec<Vec<f64>> = serde_json::from_value(got.clone()).unwrap();
    for (index, (got, want)) in got.iter().zip(want).enumerate() {
        let is_near = |(got, want): (&f64, &f64)| (got - want).abs() <= 1e-11 * want.abs().max(1.0);
        assert!(got.len() == want.len() && got.iter().zip(want).all(is_near), "{what} {index}: {got:?}, not {want:?}");
    }
    assert_eq!(got.len(), want.len(), "{what}");
}

/// Gives the replays.
fn assert_agreement(name: &str, designs: &[(Project, Vec<Case>)]) -> Vec<Replay> {
    let mut replays = Vec::new();
    for (index, ((project, _), runs)) in designs.iter().zip(play(name, designs)).enumerate() {
        for (replay, answer) in runs {
            assert!(!replay.is_cut_short);
            let hp = |life| json!(life)["hp"].as_f64().unwrap();
            let spawns: Vec<_> = replay.lives.iter().map(|life| vec![life.enemy.into(), hp(life)]).collect();
            assert_rows(
                &answer["decisions"],
                &decisions(system(project), &replay),
                &format!("design {index}, decision"),
            );
            assert_rows(&answer["spawns"], &spawns, &format!("design {index}, spawn"));

            let presence: Vec<f32> = serde_json::from_value(answer["presence"].clone()).unwrap();
            assert!(presence == replay.presence, "design {index}: presence");
            assert!(replay.died || answer["is_over"] == true, "design {index}: the end");
            replays.push(replay);
        }
    }
    replays
}

#[test]
fn it_decides_as_the_replay_does_in_the_sample() {
    let luck = [(1, 0), (1, 1), (2, 0), (7, 999), (0, 0), (u32::MAX, 999_999)];
    let cases = (0..3).flat_map(|player| luck.map(|(seed, run)| Case::new(player, seed, run)));
    let replays = assert_agreement("sample", &[(sample(), cases.collect())]);

    assert!(replays.iter().filter(|replay| replay.last_tick() == 8400).count() >= 6);
    assert!(replays.iter().any(|replay| replay.died));
}

#[test]
fn it_decides_as_the_replay_does_in_random_designs() {
    let designs: Vec<_> = (0..1500).map(|case| (dice(case).project(), vec![Case::new(0, case, case % 7)])).collect();
    let replays = assert_agreement("random", &designs);

    let (mut outcomes, mut branches) = (BTreeSet::new(), BTreeSet::new());
    for ((project, _), replay) in designs.iter().zip(&replays) {
        for entry in &replay.log {
            match entry.happening {
                Happening::Adjustment(adjustment) => _ = branches.insert(format!("{:?}", adjustment.pressure)),
                Happening::Event { event, count } => {
                    let event = &system(project).events[event];
                    branches.insert(format!(
                        "{} {} {}",
                        event.start.name(),
                        event.every.is_some(),
                        count < event.count
                    ));
                }
                Happening::Check(check) => {
                    outcomes.insert(check.outcome);
                    branches.extend((check.count > 1).then(|| "pack".to_owned()));
                    branches
                        .extend((check.broke && check.count > 0).then(|| format!("on credit: {}", check.paid > 0.0)));
                }
            }
        }
    }
    assert_eq!(Vec::from_iter(outcomes), Outcome::ALL);
    // Three pressures; three starts, repeating or not, whole or not; a pack; and two ways of being broke.
    assert_eq!(branches.len(), 3 + 3 * 2 * 2 + 1 + 2, "{branches:?}");
}

#[test]
fn events_stop_at_the_most_that_can_live() {
    let flood = json!([{"enemy": "warden", "at": 1, "count": 4000}, {"enemy": "warden", "at": 2, "count": 4000}]);
    let project = with(&sample(), json!({"spawn.events": flood, "spawn.duration": 5}));
    assert_eq!(assert_agreement("flood", &[(project, vec![Case::new(0, 1, 0)])])[0].lives.len(), 5000);
}

#[test]
fn the_length_of_a_frame_changes_nothing() {
    let framed = |frame| vec![Case { frame, ..Case::new(2, 3, 0) }];
    // Deaths cannot be told within a frame, so the long one has none.
    let idle = json!({"spawn.players.expert.dps": {"keys": [{"x": 0, "y": 0}]}, "spawn.players.expert.dodge": 1});
    let designs = [(sample(), framed(1.0 / 60.0)), (sample(), framed(0.073)), (with(&sample(), idle), framed(1.37))];
    assert!(assert_agreement("frames", &designs).iter().all(|replay| replay.last_tick() == 8400));
}

#[test]
fn it_knows_when_events_will_fire() {
    let project = with(&sample(), json!({"spawn.events.2.start": "after_clear"}));
    let (_, answer) = play("warnings", &[(project, vec![Case::new(1, 1, 0)])]).remove(0).remove(0);
    assert_eq!(answer["first_firings"], json!([240, 540, 1_000_000_000]));
}
