//! Values that the rules fix, and figures on which two other implementations of them agree.

use serde_json::json;

use super::{arena, changed, flat, mean, replay, summary, system};
use crate::project::Project;
use crate::spawn::SpawnMetric::{self, EndBudget, InBand, LongestGap, PeakAlive, Seconds, Spawns, Starved, Survived};
use crate::spawn::{Adjustment, Happening};
use crate::testing::{assert_near, starfall};

const METRICS: [SpawnMetric; 8] = [Survived, Seconds, InBand, Spawns, Starved, PeakAlive, LongestGap, EndBudget];

#[test]
fn the_samples_curves_pass_through_the_stated_values() {
    let project = starfall();
    let director = system(&project).director.as_ref().unwrap();
    let (target, max_idle) = (director.target.as_ref().unwrap().spline(), director.max_idle.as_ref().unwrap().spline());

    for (time, want) in [(120.0, 100.0), (360.0, 244.949), (660.0, 565.685)] {
        assert_near(target.at(time), want, 5e-4);
    }
    assert_eq!([0.0, 420.0, 840.0].map(|time| max_idle.at(time)), [5.0, 3.5, 2.0]);
}

#[test]
fn without_feedback_the_budget_is_the_income_earned() {
    let replay = replay(&changed(&starfall(), json!({"director.feedback": null, "enemies": []})));
    let budgets = [240.0, 480.0, 840.0].map(|time| replay.budget[replay.tick_at(time) as usize]);
    assert_eq!(budgets, [2_450.0, 6_530.0, 15_530.0]);
}

#[test]
fn steady_low_pressure_reaches_the_clamps_at_the_27th_and_69th_adjustment() {
    let replay = replay(&changed(&starfall(), json!({"enemies": []})));
    let adjustments = replay.log.iter().filter_map(|entry| match entry.happening {
        Happening::Adjustment(adjustment) => Some(adjustment),
        _ => None,
    });
    let first = |holds: fn(Adjustment) -> bool| adjustments.clone().position(holds).map(|index| index + 1);

    assert_eq!(first(|adjustment| adjustment.factor == 1.3), Some(27));
    assert_eq!(first(|adjustment| adjustment.interval == 0.5), Some(69));
    assert_eq!(first(|adjustment| adjustment.stuck), Some(70));
}

#[test]
fn the_max_idle_shortens_the_mean_gap() {
    for (max_idle, want) in [(5.0, 1.4251), (2.0, 1.3)] {
        let project = arena(json!({
            "duration": 20_000, "enemies.grunt.to": 20_000,
            "director.initial_budget": 1e12, "director.skip": 0.3, "director.max_idle": flat(max_idle),
        }));
        assert_near(20_000.0 / mean(&summary(&project, 0, 100), Spawns), want, 0.002);
    }
}

#[test]
fn affordable_enemies_are_drawn_by_weight() {
    let project = changed(
        &starfall(),
        json!({"duration": 240, "events": [], "enemies.light_fighter.from": 120, "director.initial_budget": 1e12}),
    );
    let enemies = summary(&project, 2, 2_000).enemies;

    assert_near(enemies[0].share, 5.0 / 9.0, 0.004);
    assert_near(enemies[1].share, 4.0 / 9.0, 0.004);
}

#[test]
fn dying_in_the_last_tick_is_not_surviving() {
    let survives = |hp: f64| {
        // The one grunt is in range from 1 s on, and takes 1 a second.
        let project = arena(json!({
            "duration": 11.1, "director": null, "events": [{"enemy": "grunt", "at": 0.1}],
            "enemies.grunt.hp": 1e6, "enemies.grunt.damage": 1, "players.0.hp": hp,
        }));
        let summary = summary(&project, 0, 1);
        assert_near(mean(&summary, Seconds), 11.1, 1e-9);
        (mean(&summary, Survived), summary.survival(11.0), summary.survival(11.1))
    };
    assert_eq!(survives(10.0), (0.0, 1.0, 0.0));
    assert_eq!(survives(10.01), (1.0, 1.0, 1.0));
}

#[test]
fn a_target_that_rises_from_zero_is_still_zero_at_its_key() {
    // The third tick ends at 0.30000000000000004. With no enemies, only ticks without a target are in the band.
    let target = json!({"keys": [{"x": 0.3, "y": 0}, {"x": 1, "y": 50}]});
    let project = arena(json!({"duration": 1, "enemies": [], "director.target": target}));
    assert_eq!(mean(&summary(&project, 0, 1), InBand), 0.3);
}

#[test]
fn the_sample_has_the_expected_metrics() {
    const RUNS: u32 = 4_000;
    #[rustfmt::skip]
    let means_and_sds = [
        ([0.0, 568.9, 0.45728, 311.95, 0.011448, 17.724, 5.1526, 215.16],
         [0.0, 16.7, 0.0508, 24.8, 0.0132, 1.39, 0.218, 135.0]),
        ([0.25917, 760.46, 0.53009, 463.24, 0.059585, 17.481, 4.8704, 52.535],
         [0.438, 84.2, 0.0433, 71.7, 0.0285, 0.904, 0.294, 51.2]),
        ([1.0, 840.0, 0.53321, 607.29, 0.091835, 17.537, 4.4307, 35.292],
         [0.0, 0.0, 0.0324, 39.8, 0.0205, 0.897, 0.361, 17.0]),
    ];

    for (player, (means, sds)) in means_and_sds.into_iter().enumerate() {
        let summary = summary(&starfall(), player, RUNS);
        for ((metric, want), sd) in METRICS.into_iter().zip(means).zip(sds) {
            assert_near(mean(&summary, metric), want, 5.0 * sd / f64::from(RUNS).sqrt() + 0.002 * want + 0.001);
        }
    }
}

#[test]
fn the_cases_without_chance_have_the_expected_metrics() {
    let wait = include_str!("../../../tests/fixtures/exact-wait.ballast.json");
    let borrow = include_str!("../../../tests/fixtures/exact-borrow.ballast.json");

    for (file, means) in [
        (wait, [1.0, 840.0, 0.46762, 313.0, 0.16755, 37.0, 6.0, 3661.9]),
        (borrow, [1.0, 840.0, 0.30321, 278.0, 0.59252, 46.0, 5.8, -333.08]),
    ] {
        let summary = summary(&Project::open(file.as_bytes()).unwrap(), 0, 2);
        for (metric, want) in METRICS.into_iter().zip(means) {
            assert_near(mean(&summary, metric), want, 1e-4 * f64::abs(want));
            assert_eq!(summary.whole.get(metric).unwrap().sd, 0.0);
        }
    }
}

/// Designers quote a seed's figures, so they may change only on purpose. Paste the new ones from the failure.
#[test]
fn a_seed_gives_the_same_figures_to_the_last_bit() {
    let summary = summary(&starfall(), 1, 110);
    let figures = METRICS.map(|metric| summary.whole.get(metric).map(|figure| (figure.mean, figure.sd)).unwrap());
    assert_eq!(
        figures,
        [
            (0.3090909090909091, 0.46423369916404494),
            (762.0963636363638, 82.30136156283146),
            (0.5297554346418745, 0.045117319640408535),
            (468.8545454545455, 74.67616157509474),
            (0.0583805955777608, 0.027918224013894426),
            (17.354545454545455, 0.7367964831267566),
            (4.8536363636363635, 0.29882868361620374),
            (55.39870071926978, 57.056568240628216)
        ]
    );
}
