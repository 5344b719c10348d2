//! The fit, on logs of players whose DPS is known.

use ballast_core::exchange::presence_log::read_log;
use ballast_core::project::Project;
use ballast_core::spawn::{Model, PresenceLog, Replay};
use ballast_core::systems::spawn::{CalibrationRefusal, DpsScale, MOST_LOGS, PlayerFit, fit_player};
use serde_json::json;

use crate::director::{Case, play};
use crate::{dice, sample, system, with};

const AVERAGE: usize = 1;

/// The sample, whose average player has this much more DPS and this spread of skill.
fn truth(scale: f64, spread: f64) -> Project {
    let dps = system(&sample()).players[AVERAGE].dps.scaled(scale, 0.0).to_json();
    with(&sample(), json!({"spawn.players.average.dps": dps, "spawn.players.average.spread": spread}))
}

fn replay(project: &Project, seed: u32) -> Replay {
    Model::new(system(project), &system(project).players[AVERAGE]).replay(seed, 0)
}

/// A row each second, until the player dies or `seconds` have passed.
fn log(replay: &Replay, seconds: f64) -> PresenceLog {
    let ticks = (0..=replay.tick_at(seconds)).step_by(10);
    PresenceLog { points: ticks.map(|tick| (replay.time(tick), replay.presence[tick as usize].into())).collect() }
}

fn fit(project: &Project, logs: &[PresenceLog]) -> Result<PlayerFit, CalibrationRefusal> {
    fit_player(system(project), &system(project).players[AVERAGE], logs)
}

#[track_caller]
fn assert_recovered(scale: DpsScale, want: f64) {
    assert!((scale.value / want - 1.0).abs() <= 0.1, "{scale:?}, not {want}");
}

#[test]
fn ten_logs_give_their_players_dps_within_a_tenth() {
    let (mut held, mut worst, mut of_whole_runs, mut of_deaths) = (0, 0.0_f64, Vec::new(), Vec::new());
    for (batch, want) in (0..).zip([0.4, 0.55, 0.7, 0.85, 1.0, 1.3, 1.8, 2.5]) {
        let replays: Vec<_> = (batch * 10..(batch + 1) * 10).map(|seed| replay(&truth(want, 0.0), seed)).collect();
        let fitted = fit(&sample(), &Vec::from_iter(replays.iter().map(|replay| log(replay, 840.0)))).unwrap();
        assert_recovered(fitted.scale, want);
        worst = worst.max((fitted.scale.value / want - 1.0).abs());

        for (own, replay) in fitted.logs.iter().zip(&replays).filter_map(|(own, replay)| Some((own.ok()?, replay))) {
            held += usize::from((own.low..=own.high).contains(&want));
            if replay.died { &mut of_deaths } else { &mut of_whole_runs }.push((own.value / want - 1.0).abs());
        }
    }

    println!("ten logs: at most {worst:.3} off. {held} of 80 single ranges hold the truth");
    for (kind, errors) in [("whole runs", of_whole_runs), ("deaths", of_deaths)] {
        let (count, near) = (errors.len(), errors.iter().filter(|error| **error <= 0.1).count());
        let worst = errors.iter().copied().fold(0.0, f64::max);
        println!("single logs of {kind}: {near} of {count} are within a tenth, and the worst is {worst:.3} off");
        assert!(count >= 25 && near * 10 >= count * 8);
    }
    assert!(held >= 72);
}

#[test]
fn a_log_that_is_cut_short_gives_a_wider_range() {
    let replay = replay(&truth(1.4, 0.0), 5);
    let logs = [840.0, 240.0, 3.0].map(|seconds| log(&replay, seconds));
    let [Ok(whole), Ok(part), Err(CalibrationRefusal::TooShort)] = fit(&sample(), &logs).unwrap().logs[..] else {
        panic!()
    };

    assert_recovered(whole, 1.4);
    assert_recovered(part, 1.4);
    assert!(part.high / part.low > whole.high / whole.low, "{part:?} {whole:?}");
}

#[test]
fn several_logs_even_out_the_skill_of_each_run() {
    let replays: Vec<_> = (100..116).map(|seed| replay(&truth(1.25, 0.15), seed)).collect();
    let logs: Vec<_> = replays.iter().map(|replay| log(replay, 840.0)).collect();
    let [many, one] = [&logs[..], &logs[..1]].map(|logs| fit(&sample(), logs).unwrap());

    assert_recovered(many.scale, 1.25);
    let holds = |(own, replay): &(&Result<DpsScale, _>, &Replay)| {
        own.is_ok_and(|own| (own.low..=own.high).contains(&(1.25 * replay.skill)))
    };
    assert!(many.logs.iter().zip(&replays).filter(holds).count() >= 14, "{:?}", many.logs);
    assert!(
        many.scale.high / many.scale.low < 1.25 && one.scale.high / one.scale.low > 1.8,
        "{:?} {:?}",
        many.scale,
        one.scale
    );
    assert_eq!(one.logs[0], many.logs[0]);
}

#[test]
fn a_log_of_the_exported_director_closes_the_loop() {
    let (replay, answer) = play("logged", &[(truth(1.6, 0.0), vec![Case::new(AVERAGE, 42, 3)])]).remove(0).remove(0);
    let log = read_log(answer["log"].as_str().unwrap().as_bytes(), 840.0).unwrap();
    assert_eq!((log.points.len(), log.points[601]), (1681, (300.5, replay.presence[3005].into())));

    let (project, logs) = (sample(), [log]);
    let fitted = fit(&project, &logs).unwrap();
    assert_recovered(fitted.scale, 1.6);
    assert!(
        fitted.misfit.after < 1.5 * fitted.misfit.chance && fitted.misfit.before > fitted.misfit.after,
        "{:?}",
        fitted.misfit
    );
    let mean = |points: &[(f64, f64)]| points.iter().map(|point| point.1).sum::<f64>() / points.len() as f64;
    assert!((mean(&fitted.presence) / mean(&logs[0].points) - 1.0).abs() < 0.05);
    assert_eq!((fitted.presence.len(), fitted.presence[420].0), (421, 840.0));

    let players = &system(&project).players;
    let adopted = fitted.adopt(players.key(AVERAGE).unwrap(), &players[AVERAGE]).applied_to(&project).unwrap();
    assert_eq!(adopted.save(), truth(fitted.scale.value, 0.15).save());

    let message = (logs.to_vec(), Ok::<_, CalibrationRefusal>(fitted));
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&message).unwrap()), Ok(message));
}

#[test]
fn it_gives_no_number_that_the_log_does_not_determine() {
    let of_itself = |project: &Project| fit(project, &[log(&replay(project, 1), 840.0)]);
    let short = with(&sample(), json!({"spawn.duration": 200}));

    let one_hit = with(&short, json!({"spawn.hp_scale": {"keys": [{"x": 0, "y": 0}]}}));
    assert_eq!(of_itself(&one_hit), Err(CalibrationRefusal::Loose { least: None, most: None }));

    let overwhelming = fit(&short, &[log(&replay(&truth(30.0, 0.0), 1), 200.0)]);
    assert!(
        matches!(overwhelming, Err(CalibrationRefusal::Loose { least: Some(3.0..), most: None })),
        "{overwhelming:?}"
    );

    let swings = (0..200).map(|second| (f64::from(second), if second / 30 % 2 == 0 { 300.0 } else { 10.0 }));
    let foreign = fit(&short, &[PresenceLog { points: swings.collect() }]);
    assert!(matches!(foreign, Err(CalibrationRefusal::Mismatch { misfit: 0.3.. })), "{foreign:?}");

    assert_eq!(fit(&short, &[]), Err(CalibrationRefusal::TooShort));
    assert_eq!(fit(&short, &vec![PresenceLog::default(); MOST_LOGS + 1]), Err(CalibrationRefusal::TooManyLogs));
    let busy = json!({"spawn.tick": 0.005, "spawn.director.interval": 0.005, "spawn.director.feedback": null});
    assert_eq!(of_itself(&with(&sample(), busy)), Err(CalibrationRefusal::TooHeavy));
}

#[test]
fn random_designs_give_a_range_that_holds_their_player_or_no_number() {
    let (mut determined, mut held) = (0, 0);
    for case in 0..60 {
        let lasting = json!({"spawn.duration": 200, "spawn.players.0.spread": 0, "spawn.players.0.dodge": 1});
        let project = with(&dice(case).project(), lasting);
        let (spawn, odd) = (system(&project), [(f64::NAN, 1.0), (1.0, f64::INFINITY), (-1.0, -1.0)]);
        let replay = Model::new(spawn, &spawn.players[0]).replay(case, 0);
        let points = replay.presence.iter().zip(0..).map(|(presence, tick)| (replay.time(tick), f64::from(*presence)));

        let log = PresenceLog { points: points.chain(odd).collect() };
        let Ok(fitted) = fit_player(spawn, &spawn.players[0], &[log]) else { continue };
        assert!(fitted.misfit.before.is_finite() && fitted.presence.iter().all(|point| point.1.is_finite()));
        determined += 1;
        held += usize::from((fitted.scale.low..=fitted.scale.high).contains(&1.0));
    }
    println!("60 designs: {determined} determine a scale, and {held} ranges hold the truth");
    assert!(determined >= 10 && held * 10 >= determined * 9);
}
