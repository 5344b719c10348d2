use serde_json::json;

use super::*;
use crate::study::{Influence, Reading, Sweep, Target, parameters};
use crate::testing::assert_near;

#[test]
fn default_bounds_suit_the_parameter_and_values_lie_on_its_step() {
    let project = starfall();
    let bounds = |dotted| Some(dial(&project, dotted)).map(|dial| (dial.min, dial.max)).unwrap();
    assert_eq!(bounds("spawn.enemies.light_fighter.hp"), (22.5, 90.0));
    assert_eq!(bounds("spawn.players.average.dodge").1, 1.0);
    assert_eq!(bounds("spawn.director.income.keys.1.x"), (120.0, 360.0));
    assert_eq!(bounds("runs.fights.energy"), (2.0, 6.0));
    assert_eq!(bounds("affixes.grades.Mythic.roll_max"), (1.0, 2.8));
    assert_eq!(bounds("spawn.director.feedback.income_min"), (0.35, 1.3));

    let hp = dial(&project, "spawn.enemies.light_fighter.hp");
    let values = |min, max, count| hp.clone().within(min, max).unwrap().values(count);
    assert_eq!(hp.values(4), [23.0, 45.0, 68.0, 90.0]);
    assert_eq!(values(1.0, 3.0, 50), [1.0, 2.0, 3.0]);
    assert_eq!(values(1.2, 1.8, 3), [1.2, 1.5, 1.8]);
    assert_eq!(values(1.25, 1.25, 3), [1.25]);
    assert_eq!(dial(&project, "affixes.wall.boss_hp").snap(12_345_678_901.0), 12_350_000_000.0);
}

#[test]
fn parameters_are_those_that_bear_on_the_figure() {
    let project = starfall();
    let found = |figure, search, most| dotted(&project, &parameters(&project, &[name(figure)], search, most));
    let all = found("spawn.average.survived", "", usize::MAX);
    assert!(all.contains(&"spawn.director.target.keys.2.y".into()) && all.contains(&"spawn.players.average.hp".into()));
    assert!(all.iter().all(|own| own.starts_with("spawn.") && !own.contains("expert") && !own.contains("slope")));
    assert_eq!(found("spawn.average.survived", "", 3), all[..3]);
    assert_eq!(found("spawn.average.survived", "income.keys.1.y", 9), ["spawn.director.income.keys.1.y"]);
    assert_eq!(found("budget.over", "PULSE laser crit", 9), ["budget.items.entries.pulse_laser.stats.crit_chance"]);
    assert_eq!(found("spawn.nobody.survived", "", 9), [""; 0]);
}

#[test]
fn a_grid_shows_where_the_goals_are_met_and_a_cell_can_be_adopted() {
    let project =
        task(json!([{"metric": "affixes.needed", "max": 2}, {"metric": "budget.over", "min": 999}]), json!([]));
    let time = dial(&project, "affixes.wall.clear_time").within(100.0, 500.0).unwrap();
    let gear = dial(&project, "affixes.wall.gear").within(10.0, 30.0).unwrap();
    let sweep = finished(Sweep::new(&project, &name("affixes.needed"), (&time, Some(&gear)), 5, 1, 100), &project);

    assert_eq!((sweep.xs()[1], sweep.ys()[1], sweep.points().len()), (200.0, 15.0, 25));
    for point in sweep.points() {
        let needed = 11_400.0 / point.x / point.y.unwrap();
        assert_near(point.reading.figure().unwrap().mean, needed, 1e-9);
        assert_near(point.shift.unwrap().mean, needed - 38.0 / 15.0, 1e-9);
        assert_eq!((point.goals == Some(GoalStatus::Met), point.is_within_goals), (needed <= 2.0, needed <= 2.0));
    }
    let wall = sweep.variant(7).edit().applied_to(&project).unwrap().affixes.unwrap().wall.clone();
    assert_eq!((wall.clear_time, wall.gear), (300.0, 15.0));
}

#[test]
fn a_line_is_drawn_roughly_before_it_sharpens() {
    let project = task(json!([]), json!([]));
    let dps = dial(&project, "spawn.players.average.dps.keys.1.y");
    let mut sweep = Sweep::new(&project, &name("spawn.average.seconds"), (&dps, None), 5, 1, 100);
    let mut runner = TrialRunner::new(project.clone(), None);
    let mut order = Vec::new();
    while order.len() < 5 {
        let batch = sweep.ask(10).unwrap();
        sweep.tell(&batch, runner.run(&batch));
        let known = (0..5).filter(|at| sweep.points()[*at].reading != Reading::Pending && !order.contains(at));
        order.extend(known.collect::<Vec<_>>());
    }
    assert_eq!(order, [0, 4, 2, 1, 3]);
    assert!(sweep.progress() < 0.2);

    let seconds: Vec<_> = sweep.finish(&mut runner).points().iter().map(|own| own.reading.figure().unwrap()).collect();
    assert!(seconds.iter().all(|own| own.runs == 100) && seconds[0].high < seconds[4].low, "{seconds:?}");
}

#[test]
fn influence_finds_what_a_formula_holds_and_nothing_else() {
    let project = starfall();
    let influence = finished(Influence::on_figure(&project, &name("affixes.needed"), 1), &project);
    let want = ["boss_hp", "clear_time", "base_dps", "gear"].map(|field| format!("affixes.wall.{field}"));
    let found = dotted(&project, &influence.proposal(12));
    assert!(found.len() == 4 && found[0] == want[0] && want.iter().all(|own| found.contains(own)), "{found:?}");
    // A fifth more HP.
    assert_near(influence.ranking()[0].strength, 38.0 / 15.0 / 5.0, 1e-9);
}

#[test]
fn the_parameters_that_are_proposed_mend_the_design_and_not_the_yardstick() {
    let project = task(json!([{"metric": "spawn.average.survived", "min": 0.9}]), json!([]));
    let influence = finished(Influence::on_goals(&project, &Target::all(&project), 1), &project);
    let found = dotted(&project, &influence.proposal(6));
    assert!(
        found.len() >= 3 && found.iter().all(|own| !own.contains("players") && !own.contains("duration")),
        "{found:?}"
    );
    assert!(influence.ranking().iter().all(|lever| lever.dial.value != 0.0));
    assert!(influence.ranking()[0].nudges.iter().any(|nudge| nudge.shifts[0].unwrap().is_detectable()));
}

#[test]
fn something_is_proposed_where_nobody_survives_and_for_a_budget_it_is_the_entry() {
    let proposed = |goal, change| {
        let project = with(&task(json!([goal]), json!([])), change);
        dotted(&project, &finished(Influence::on_goals(&project, &Target::all(&project), 1), &project).proposal(3))
    };
    let doomed = json!({"spawn.players.average.hp": 1, "spawn.players.average.dodge": 0.5});
    assert!(!proposed(json!({"metric": "spawn.average.survived", "min": 0.5}), doomed).is_empty());

    let found = proposed(json!({"metric": "budget.enemies.over", "max": 0}), json!({}));
    assert!(found[0].starts_with("budget.enemies.entries.ion_wraith.stats"), "{found:?}");
}

#[test]
fn a_stat_that_is_whole_in_every_entry_stays_whole() {
    let project = starfall();
    let step = |dotted: &str| dial(&project, &format!("budget.{dotted}")).step();
    assert_eq!(step("enemies.entries.ion_wraith.stats.hp"), 1.0);
    assert!(step("items.entries.pulse_laser.stats.fire_rate") < 1.0);
}
