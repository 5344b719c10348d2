//! Curves derived from a target and from a time to kill.

use serde_json::json;

use super::{arena, changed, flat, mean, summary, system};
use crate::param::Json;
use crate::spawn::SpawnMetric;
use crate::testing::starfall;

fn keys(curve: Option<Json>) -> Vec<(f64, f64)> {
    let curve = curve.unwrap();
    let keys = curve["keys"].as_array().unwrap().iter();
    keys.map(|key| (key["x"].as_f64().unwrap(), key["y"].as_f64().unwrap())).collect()
}

/// The keys that a derived curve has in the arena when it is level.
fn level(y: f64) -> Vec<(f64, f64)> {
    (0..=10).map(|key| (f64::from(key) * 10.0, y)).collect()
}

fn income(changes: Json) -> Option<Json> {
    let project = arena(changes);
    system(&project).income_for_target(&system(&project).players[0])
}

#[test]
fn income_follows_littles_law_within_what_can_be_spawned_and_killed() {
    // A grunt adds 10 points for 2 s, so each one a second, at a cost of 10, holds a presence of 20.
    for (changes, want) in [
        (json!({"director.target": flat(10.0)}), 5.0),
        (json!({"director.target": flat(500.0)}), 10.0),
        (json!({"director.target": flat(500.0), "enemies.grunt.pack": 3}), 30.0),
        (json!({"director.target": flat(500.0), "enemies.grunt.pack": 3, "players.0.targets": 2}), 20.0),
        (json!({"director.target": flat(1.0), "director.max_idle": flat(2.0)}), 5.05),
        (json!({"director.target": flat(1.0), "director.max_idle": flat(2.0), "director.when_broke": "free"}), 0.5),
    ] {
        assert_eq!(keys(income(changes.clone())), level(want), "{changes}");
    }
    assert_eq!(income(json!({})), None);
    assert_eq!(income(json!({"director.target": flat(10.0), "enemies.grunt.weight": 0})), None);
}

#[test]
fn derived_income_keeps_the_sample_in_its_band_for_longer_and_raises_no_finding() {
    let sample = starfall();
    for (player, gain) in [(0, 0.05), (1, 0.12), (2, 0.15)] {
        let income = system(&sample).income_for_target(&system(&sample).players[player]);
        let tuned = changed(&sample, json!({"director.income": income}));
        let [before, after] =
            [&sample, &tuned].map(|project| mean(&summary(project, player, 1000), SpawnMetric::InBand));

        assert!(after > before + gain, "player {player}: from {before} to {after}");
        assert_eq!(system(&tuned).planned_findings(), []);
    }
}

#[test]
fn dps_is_the_mean_hit_points_over_the_time_to_kill() {
    let dps = |changes, seconds| system(&arena(changes)).dps_for_time_to_kill(seconds);
    // Of 3 draws, 2 bring one of 10 HP and 1 brings two of 40 HP: 100 HP on 4 heads, doubled by the scale.
    let mixed = json!([{"hp": 10, "weight": 2}, {"hp": 40, "pack": 2}, {"hp": 999, "weight": 0}]);
    assert_eq!(keys(dps(json!({"enemies": mixed, "hp_scale": flat(2.0)}), 4.0)), level(12.5));

    let handover = json!([{"hp": 10, "from": 20, "to": 40}, {"hp": 30, "from": 40, "to": 54}]);
    assert_eq!(keys(dps(json!({"enemies": handover}), 2.0)), [(20.0, 5.0), (30.0, 5.0), (40.0, 10.0), (50.0, 15.0)]);

    assert_eq!(keys(dps(json!({}), 0.0)), level(100.0), "nothing dies in less than a tick");
    assert_eq!(dps(json!({"enemies": []}), 2.0), None);
}

#[test]
fn a_fitted_target_is_what_a_comfortable_rate_holds() {
    let fitted = |changes| {
        let project = arena(changes);
        system(&project).fitted_to_roster(&system(&project).players[0])
    };
    // A grunt a second holds 20, and checks can spawn one a second.
    for (changes, want) in [
        (json!({"enemies.grunt.pack": 6}), 40.0),
        (json!({"enemies.grunt.pack": 6, "players.0.targets": 3}), 30.0),
        (json!({"director.max_idle": flat(1.25)}), 16.0),
        (json!({"director.interval": 10}), 10.0),
    ] {
        let target = keys(fitted(changes.clone()).map(|(target, _)| target));
        assert_eq!(target, [0.0, 15.0, 30.0, 45.0, 60.0, 75.0, 90.0, 100.0].map(|time| (time, want)), "{changes}");
    }
    assert_eq!(keys(fitted(json!({"enemies.grunt.pack": 6})).map(|(_, income)| income)), level(20.0));
    assert_eq!(fitted(json!({"director": null})), None);
    assert_eq!(fitted(json!({"enemies.grunt.weight": 0})), None);
}

#[test]
fn a_cheap_roster_and_a_dear_one_follow_their_fitted_targets() {
    for scale in [0.1, 20.0] {
        let enemies = [(10.0, 30, 0, 400), (20.0, 70, 120, 840), (50.0, 200, 400, 840)].map(|(cost, hp, from, to)| {
            json!({"id": format!("e{hp}"), "cost": cost * scale, "points": cost * scale, "hp": hp, "from": from, "to": to})
        });
        let unfit = changed(&starfall(), json!({"events": [], "enemies": enemies}));
        let (target, income) = system(&unfit).fitted_to_roster(&system(&unfit).players[1]).unwrap();
        let fitted = changed(&unfit, json!({"director.target": target, "director.income": income}));
        let [before, after] = [&unfit, &fitted].map(|project| mean(&summary(project, 1, 200), SpawnMetric::InBand));

        assert!(after > before + 0.3, "at {scale} times the cost: from {before} to {after}");
        assert_eq!(system(&fitted).planned_findings(), []);
    }
}

#[test]
fn stretched_times_are_rounded_where_they_stay_apart() {
    let close = json!({"keys": [{"x": 0, "y": 1}, {"x": 70, "y": 1}, {"x": 70.014, "y": 2}]});
    let project = changed(&starfall(), json!({"hp_scale": close}));
    let times = |curve: &crate::curve::Curve| Vec::from_iter(curve.keys.iter().map(|key| key.x));

    let spawn = system(&project).stretched(600.0);
    assert_eq!(times(spawn.target().unwrap()), [0.0, 171.4, 342.9, 600.0]);
    assert_eq!(spawn.events[0].at, 171.4);
    assert_eq!(times(&spawn.hp_scale), [0.0, 50.0, 50.01]);
    assert_eq!(times(system(&project).stretched(600.25).target().unwrap())[3], 600.25);
}
