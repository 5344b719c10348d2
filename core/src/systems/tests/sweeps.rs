use serde_json::json;

use super::*;
use crate::study::{Bound, Reading, Sweep, Variant, parameters_for};
use crate::testing::assert_near;

#[test]
fn default_bounds_suit_the_parameter_and_values_lie_on_its_step() {
    let project = starfall();
    let bounds = |dotted| Some(parameter(&project, dotted)).map(|parameter| (parameter.min, parameter.max)).unwrap();
    assert_eq!(bounds("spawn.enemies.light_fighter.hp"), (22.5, 90.0));
    assert_eq!(bounds("spawn.players.average.dodge").1, 1.0);
    assert_eq!(bounds("spawn.director.income.keys.1.x"), (120.0, 360.0));
    assert_eq!(bounds("runs.fights.energy"), (2.0, 6.0));
    assert_eq!(bounds("affixes.grades.Mythic.roll_max"), (1.0, 2.8));
    assert_eq!(bounds("spawn.director.feedback.income_min"), (0.35, 1.3));

    let hp = parameter(&project, "spawn.enemies.light_fighter.hp");
    let values = |min, max, count| hp.clone().within(min, max).unwrap().values(count);
    assert_eq!(hp.values(4), [23.0, 45.0, 68.0, 90.0]);
    assert_eq!(values(1.0, 3.0, 50), [1.0, 2.0, 3.0]);
    assert_eq!(values(1.2, 1.8, 3), [1.2, 1.5, 1.8]);
    assert_eq!(values(1.25, 1.25, 3), [1.25]);
    assert_eq!(parameter(&project, "affixes.wall.boss_hp").snap(12_345_678_901.0), 12_350_000_000.0);
}

#[test]
fn parameters_are_those_that_bear_on_the_figure() {
    let project = starfall();
    let found = |figure, search, most| dotted(&project, &parameters_for(&project, &[name(figure)], search, most));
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
    let time = parameter(&project, "affixes.wall.clear_time").within(100.0, 500.0).unwrap();
    let gear = parameter(&project, "affixes.wall.gear").within(10.0, 30.0).unwrap();
    let sweep = finished(Sweep::new(&project, &name("affixes.needed"), (&time, Some(&gear)), 5, 1, 100), &project);

    assert_eq!((sweep.xs()[1], sweep.ys()[1], sweep.points().len()), (200.0, 15.0, 25));
    for point in sweep.points() {
        let needed = 11_400.0 / point.x / point.y.unwrap();
        assert_near(point.reading.figure().unwrap().mean, needed, 1e-9);
        assert_near(point.shift.unwrap().mean, needed - 38.0 / 15.0, 1e-9);
        assert_eq!(point.meets_goals(), needed <= 2.0);
    }
    let wall = sweep.variant(7).edit().applied_to(&project).unwrap().affixes.unwrap().wall.clone();
    assert_eq!((wall.clear_time, wall.gear), (300.0, 15.0));
}

#[test]
fn a_line_is_drawn_roughly_before_it_sharpens() {
    let project = task(json!([]), json!([]));
    let dps = parameter(&project, "spawn.players.average.dps.keys.1.y");
    let mut sweep = Sweep::new(&project, &name("spawn.average.seconds"), (&dps, None), 5, 1, 100);
    let mut runner = Runner::new(project.clone(), None);
    let mut order = Vec::new();
    while order.len() < 5 {
        let batch = sweep.ask(10).unwrap();
        sweep.tell(&batch, runner.run(&batch).unwrap());
        let known = (0..5).filter(|at| sweep.points()[*at].reading != Reading::Pending && !order.contains(at));
        order.extend(known.collect::<Vec<_>>());
    }
    assert_eq!(order, [0, 4, 2, 1, 3]);
    assert!(sweep.progress() < 0.2);

    let seconds: Vec<_> =
        sweep.finish_on(&mut runner).points().iter().map(|own| own.reading.figure().unwrap()).collect();
    assert!(seconds.iter().all(|own| own.runs == 100) && seconds[0].high < seconds[4].low, "{seconds:?}");
}

#[test]
fn a_stat_that_is_whole_in_every_entry_stays_whole() {
    let project = starfall();
    let step = |dotted: &str| parameter(&project, &format!("budget.{dotted}")).step();
    assert_eq!(step("enemies.entries.ion_wraith.stats.hp"), 1.0);
    assert!(step("items.entries.pulse_laser.stats.fire_rate") < 1.0);
}

#[test]
fn a_point_meets_the_goals_exactly_where_adopting_it_does() {
    let project = with(&crate::testing::sample(), json!({"budget": null, "affixes": null, "runs": null}));
    let hp = parameter(&project, "spawn.enemies.heavy_battleship.hp").within(280.0, 320.0).unwrap();
    let sweep = || Sweep::new(&project, &name("spawn.average.survived"), (&hp, None), 9, 1, 200);
    let done = finished(sweep(), &project);
    let is_met = |point: usize| {
        let adopted = done.variant(point).edit().applied_to(&project).unwrap();
        let judged = finished(GoalCheck::new(&adopted), &adopted).judgements();
        judged.iter().filter(|goal| goal.target.is_ok()).all(|goal| goal.status == GoalStatus::Met)
    };
    let marks: Vec<_> = done.points().iter().map(|point| point.meets_goals()).collect();
    assert_eq!(marks, (0..9).map(is_met).collect::<Vec<_>>());
    assert!(marks.contains(&true) && marks.contains(&false), "{marks:?}");

    let (mut rough, mut runner) = (sweep(), Runner::new(project.clone(), None));
    while let Some(batch) = rough.ask(400) {
        assert!(rough.points().iter().all(|point| !point.meets_goals()));
        rough.tell(&batch, runner.run(&batch).unwrap());
    }
    assert_eq!(rough.points(), done.points());
}

#[test]
fn a_bound_that_passes_the_other_takes_it_along() {
    let damage = parameter(&starfall(), "spawn.enemies.heavy_battleship.damage");
    let typed = |ends: &[(Bound, f64)]| {
        let moved =
            ends.iter().try_fold(damage.clone(), |parameter, (bound, value)| parameter.with_bound(*bound, *value));
        moved.map(|parameter| (parameter.min, parameter.max))
    };
    assert_eq!(typed(&[]), Some((2.0, 8.0)));
    assert_eq!(typed(&[(Bound::Min, 10.0)]), Some((10.0, 16.0)));
    assert_eq!(typed(&[(Bound::Min, 10.0), (Bound::Max, 20.0)]), Some((10.0, 20.0)));
    assert_eq!(typed(&[(Bound::Max, 1.0), (Bound::Min, 0.5)]), Some((0.5, 1.0)));
    assert_eq!(typed(&[(Bound::Max, -1.0)]), None);
}

#[test]
fn a_scaling_multiplies_each_of_its_numbers_and_no_other() {
    let project = starfall();
    let turned = |values: &[(&str, f64)]| {
        let values = values.iter().map(|(dotted, value)| (parameter(&project, dotted).path, *value));
        Variant::turning(&project, values).edit().applied_to(&project).unwrap()
    };
    let scaled =
        turned(&[("spawn.enemies.*.hp", 0.83), ("spawn.enemies.warden.hp", 500.0), ("spawn.enemies.*.damage", 0.83)]);
    let enemies: Vec<_> = scaled.spawn.unwrap().enemies.iter().map(|own| (own.hp, own.damage)).collect();
    assert_eq!(enemies, [(37.0, 0.83), (133.0, 1.7), (282.0, 3.3), (500.0, 6.6), (747.0, 10.0), (332.0, 13.3)]);
    assert_eq!(turned(&[("spawn.enemies.*.hp", 1.0)]), project);

    let intents = |own: &Project| -> Vec<_> {
        let foes = own.runs.as_ref().unwrap().enemies.iter();
        foes.flat_map(|foe| foe.intents.iter().map(|intent| (intent.kind == "Attack", intent.value))).collect()
    };
    let want =
        intents(&project).into_iter().map(|(attacks, value)| (attacks, if attacks { value * 2.0 } else { value }));
    assert_eq!(intents(&turned(&[("runs.enemies.*.intents.*.value", 2.0)])), want.collect::<Vec<_>>());
    assert!(Scaling::all().iter().all(|own| own.members(&with_every_system()).len() > 1));
}
