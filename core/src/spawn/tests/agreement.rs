//! The simulator against the plain tick loop.

use std::ops::Range;

use super::oracle::{Oracle, Step, Tick, read};
use super::{dice, system};
use crate::math::SLACK;
use crate::project::Project;
use crate::spawn::{Figures, Happening, Model, Outcome, Replay, Spawn, SpawnMetric, Spread, Summary};
use crate::testing::starfall;

/// What differs, with the simulator's value first.
type Verdict = Result<(), String>;

macro_rules! agree {
    ($is_same:expr, $got:expr, $want:expr, $($what:tt)*) => {
        let (got, want) = ($got, $want);
        if !$is_same(&got, &want) {
            return Err(format!("{}: got {got:?}, want {want:?}", format!($($what)*)));
        }
    };
}

/// Equal to the precision of a track.
fn near(got: &f64, want: &f64) -> bool {
    (got - want).abs() <= 1e-7 * (1.0 + want.abs())
}

fn both_near(got: &Option<f64>, want: &Option<f64>) -> bool {
    got.zip(*want).map_or(got == want, |(got, want)| near(&got, &want))
}

fn checks(ticks: &[Tick]) -> impl Iterator<Item = (Outcome, u32)> {
    ticks.iter().flat_map(|tick| &tick.steps).filter_map(|step| match step {
        Step::Checked { outcome, spawned, .. } => Some((*outcome, spawned.map_or(0, |(_, count)| count))),
        _ => None,
    })
}

/// A metric over some of the oracle's ticks.
fn measure(spawn: &Spawn, oracle: &Oracle, range: Range<usize>, metric: SpawnMetric) -> Option<f64> {
    let ticks = oracle.ticks.get(range.clone()).filter(|ticks| !ticks.is_empty())?;
    let directed = |value: f64| spawn.director.as_ref().map(|_| value);
    let share = |wanted: Outcome| {
        let (part, whole) = (checks(ticks).filter(|check| check.0 == wanted).count(), checks(ticks).count());
        (whole > 0).then(|| part as f64 / whole as f64)
    };

    match metric {
        SpawnMetric::Survived => Some(if oracle.died && range.end == oracle.ticks.len() { 0.0 } else { 1.0 }),
        SpawnMetric::Seconds => Some(oracle.time),
        SpawnMetric::InBand => {
            spawn.target().map(|_| ticks.iter().filter(|tick| tick.in_band).count() as f64 / ticks.len() as f64)
        }
        SpawnMetric::Spawns => directed(checks(ticks).map(|check| f64::from(check.1)).sum()),
        SpawnMetric::Starved => share(Outcome::Starved),
        SpawnMetric::PeakAlive => ticks.iter().map(|tick| tick.alive as f64).reduce(f64::max),
        SpawnMetric::LongestGap => {
            directed(ticks.iter().map(|tick| tick.gap).fold(oracle.time - oracle.idle_since, f64::max))
        }
        SpawnMetric::EndBudget => directed(ticks.last()?.budget),
        SpawnMetric::Forced => share(Outcome::Forced),
        SpawnMetric::IdleBroken => directed(ticks.iter().map(|tick| f64::from(tick.idle_broken)).sum()),
        SpawnMetric::DamageTaken => Some(ticks.iter().map(|tick| tick.harm).sum::<f64>() / oracle.time),
    }
}

fn same_metrics(spawn: &Spawn, oracle: &Oracle, summary: &Summary) -> Verdict {
    let mean = |figures: &Figures, metric| figures.get(metric).map(|figure| figure.mean);
    let played = oracle.ticks.len();
    let ticks_before = |time: f64| (0..played).take_while(|tick| *tick as f64 * spawn.tick < time - SLACK).count();
    let edges: Vec<_> = spawn.phases_in_order().iter().map(|phase| ticks_before(phase.from)).chain([played]).collect();

    agree!(PartialEq::eq, summary.phases.len(), spawn.phases.len(), "phases");
    for &metric in SpawnMetric::ALL {
        agree!(both_near, mean(&summary.whole, metric), measure(spawn, oracle, 0..played, metric), "{metric:?}");
        for (phase, figures) in summary.phases.iter().enumerate().filter(|_| metric.is_by_phase()) {
            let want = measure(spawn, oracle, edges[phase]..edges[phase + 1], metric);
            agree!(both_near, mean(figures, metric), want, "{metric:?} in phase {phase}");
        }
    }
    Ok(())
}

fn same_breakdown(spawn: &Spawn, oracle: &Oracle, summary: &Summary) -> Verdict {
    for (enemy, got) in summary.enemies.iter().enumerate() {
        let want = oracle.bodies.iter().filter(|body| body.enemy == enemy).count();
        agree!(near, got.per_run, want as f64, "spawns of enemy {enemy}");
    }
    for (event, got) in summary.events.iter().enumerate() {
        let bodies: Vec<_> = oracle.bodies.iter().filter(|body| body.event == Some(event)).collect();
        let counts = oracle.ticks.iter().flat_map(|tick| &tick.steps).filter_map(|step| match *step {
            Step::Fired { event: fired, count } if fired == event && count > 0 => Some(count as usize),
            _ => None,
        });
        let mut rest = bodies.iter();
        let clearing =
            |count| rest.by_ref().take(count).try_fold(0, |most, body| Some((body.died? - body.born).max(most)));
        let clearings: Option<Vec<u32>> = counts.map(clearing).collect();
        let clearings = clearings.filter(|ticks| !ticks.is_empty() && oracle.has_ended(event));
        let want = clearings.map(|ticks| f64::from(ticks.iter().sum::<u32>()) / ticks.len() as f64 * spawn.tick);

        let fires = |step: &Step| matches!(step, Step::Fired { event: fired, .. } if *fired == event);
        let first = oracle.ticks.iter().position(|tick| tick.steps.iter().any(fires));
        let first = first.map(|before| (before + 1) as f64 * spawn.tick);
        let whole = |amount: f64| first.filter(|_| oracle.has_ended(event)).map(|_| amount);
        let (heads, hp) = (whole(bodies.len() as f64), whole(bodies.iter().map(|body| body.full_hp).sum()));

        agree!(both_near, got.first_firing.map(|figure| figure.mean), first, "first firing of event {event}");
        agree!(both_near, got.amount.map(|amount| amount.heads), heads, "enemies of event {event}");
        agree!(both_near, got.amount.map(|amount| amount.hp), hp, "hit points of event {event}");
        agree!(PartialEq::eq, got.met, u32::from(!bodies.is_empty()), "meetings with event {event}");
        agree!(both_near, got.seconds_to_clear.map(|figure| figure.mean), want, "clearing of event {event}");
    }
    for point in &summary.band {
        let in_bin = |got: &f64, want: &f64| *got <= want * 1.000_001 && *got >= want * 0.992 - 0.001;
        let tick = &oracle.ticks[(point.time / spawn.tick).round() as usize - 1];
        agree!(in_bin, point.median, tick.presence, "band at {}", point.time);
    }
    Ok(())
}

fn same_step(got: &(u32, Happening), want: &(u32, Step)) -> bool {
    got.0 == want.0
        && match (got.1, want.1) {
            (Happening::Adjustment(got), Step::Adjusted { factor, interval }) => {
                near(&got.factor, &factor) && near(&got.interval, &interval)
            }
            (Happening::Event { event, count }, want) => want == Step::Fired { event, count },
            (Happening::Check(got), Step::Checked { outcome, spawned, budget, paid }) => {
                (got.outcome, (got.count > 0).then_some((got.enemy as usize, got.count))) == (outcome, spawned)
                    && near(&got.budget, &budget)
                    && near(&got.paid, &paid)
            }
            _ => false,
        }
}

fn same_log(oracle: &Oracle, replay: &Replay) -> Verdict {
    let steps = oracle.ticks.iter().zip(1..).flat_map(|(tick, index)| tick.steps.iter().map(move |it| (index, *it)));
    for (entry, want) in replay.log.iter().zip(steps.clone()) {
        agree!(same_step, (entry.tick, entry.happening), want, "log");
    }
    agree!(PartialEq::eq, replay.log.len(), steps.count(), "entries in the log");
    Ok(())
}

fn same_tracks(spawn: &Spawn, oracle: &Oracle, replay: &Replay) -> Verdict {
    let entries = oracle.ticks.len() + 1;
    let income = spawn.director.as_ref().map(|director| director.income.spline());
    let directed = if income.is_some() { entries } else { 0 };
    let lengths = [&replay.presence, &replay.health, &replay.budget, &replay.income, &replay.interval].map(Vec::len);
    agree!(PartialEq::eq, lengths, [entries, entries, directed, directed, directed], "lengths of the tracks");
    agree!(PartialEq::eq, (replay.skill, replay.died), (oracle.skill, oracle.died), "skill and death");

    for (tick, index) in oracle.ticks.iter().zip(1..) {
        let at = |track: &[f32]| f64::from(track[index]);
        agree!(near, at(&replay.presence), tick.presence, "presence in tick {index}");
        agree!(PartialEq::eq, at(&replay.presence) < 0.0, false, "negative presence in tick {index}");
        agree!(near, at(&replay.health), tick.health.max(0.0), "health in tick {index}");

        let Some(income) = &income else { continue };
        agree!(near, at(&replay.budget), tick.budget, "budget in tick {index}");
        agree!(near, at(&replay.interval), tick.interval, "interval in tick {index}");
        if index + 1 < entries {
            let coming = read(income, (index as f64 + 0.5) * spawn.tick) * tick.factor;
            agree!(near, at(&replay.income), coming, "income after tick {index}");
        }
    }
    Ok(())
}

fn same_lives(oracle: &Oracle, replay: &Replay) -> Verdict {
    let played = |tick: u32| Some(tick).filter(|tick| *tick <= replay.last_tick());
    agree!(PartialEq::eq, replay.lives.len(), oracle.bodies.len(), "lives");

    for (index, (life, body)) in replay.lives.iter().zip(&oracle.bodies).enumerate() {
        let got = (life.enemy as usize, life.born, played(life.arrives), played(life.dies));
        agree!(PartialEq::eq, got, (body.enemy, body.born, body.arrived, body.died), "life {index}");
        agree!(PartialEq::eq, replay.condition(life, life.arrives - 1), (1.0, false), "life {index} on its way");
        if let Some(died) = body.died {
            agree!(PartialEq::eq, replay.condition(life, died), (0.0, true), "life {index} at its death");
        }
    }
    for (tick, index) in oracle.ticks.iter().zip(1..) {
        agree!(PartialEq::eq, replay.alive(index), Some(tick.alive), "the living in tick {index}");
        for &(body, left, is_hit) in &tick.fought {
            let is_same = |got: &(f64, bool), want: &(f64, bool)| near(&got.0, &want.0) && got.1 == want.1;
            let want = (if left.is_nan() { 1.0 } else { left }, is_hit);
            agree!(is_same, replay.condition(&replay.lives[body], index), want, "life {body} in tick {index}");
        }
    }
    Ok(())
}

/// Gives the outcomes of the run's checks.
fn assert_agreement(project: &Project, player: usize, run: u32) -> Vec<Outcome> {
    let spawn = system(project);
    let oracle = Oracle::play(spawn, &spawn.players[player], 7, run);
    let model = Model::new(spawn, &spawn.players[player]);
    let mut spread = Spread::default();
    let summary = Summary::new(spawn, &model.tally(7, run..run + 1, &mut spread), &spread).unwrap();
    let replay = model.replay(7, run);

    let verdict = same_log(&oracle, &replay)
        .and_then(|()| same_tracks(spawn, &oracle, &replay))
        .and_then(|()| same_lives(&oracle, &replay))
        .and_then(|()| same_metrics(spawn, &oracle, &summary))
        .and_then(|()| same_breakdown(spawn, &oracle, &summary));
    if let Err(difference) = verdict {
        panic!("run {run}: {difference}\n{}", project.save());
    }
    checks(&oracle.ticks).map(|check| check.0).collect()
}

#[test]
fn the_sample_plays_as_in_the_tick_loop() {
    for run in 0..12 {
        assert_agreement(&starfall(), run as usize % 3, run);
    }
}

#[test]
fn random_projects_play_as_in_the_tick_loop() {
    let mut seen = std::collections::BTreeSet::new();
    for case in 0..4_000 {
        seen.extend(assert_agreement(&dice(case).project(), 0, case));
    }
    assert_eq!(Vec::from_iter(seen), Outcome::ALL, "the projects must lead to every outcome");
}
