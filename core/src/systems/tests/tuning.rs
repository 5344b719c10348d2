use serde_json::json;

use super::*;
use crate::project::System;
use crate::study::Bound;

fn example() -> Project {
    with(&starfall(), serde_json::from_str(include_str!("../../../tests/fixtures/starfall-goals.json")).unwrap())
}

#[test]
fn it_meets_the_goals_of_a_spawn_system() {
    let proposal = tuned(&example(), TuneOutcome::Met);
    assert!(proposal.before.iter().any(|goal| goal.status == GoalStatus::Missed));
    assert!(proposal.is_confirmed && proposal.changes.len() < 10);
}

#[test]
fn a_roster_that_everybody_survives_is_made_harder_through_the_proposed_parameters() {
    let enemy = |(id, cost, hp, damage, from, to): (&str, u32, u32, u32, u32, u32)| json!({"id": id, "cost": cost, "points": cost, "hp": hp, "damage": damage, "from": from, "to": to});
    let enemies = [
        ("gnat", 10, 40, 1, 0, 300),
        ("beetle", 25, 150, 2, 120, 540),
        ("hornet", 30, 120, 4, 240, 840),
        ("stag", 45, 380, 4, 480, 840),
    ];
    let project = task(json!([{"metric": "spawn.average.survived", "min": 0.5, "max": 0.7}]), json!([]));
    let flat = json!({"keys": [{"x": 0, "y": 1}]});
    let project =
        with(&project, json!({"spawn.events": [], "spawn.enemies": enemies.map(enemy), "spawn.hp_scale": flat}));

    let proposal = tuned(&freed(&project, &proposed(&project)), TuneOutcome::Met);
    assert_eq!(proposal.before[0].reading.figure().unwrap().mean, 1.0);
}

#[test]
fn the_ends_of_a_range_never_cross_whatever_the_bounds() {
    let free = json!([{"path": "affixes.grades.Mythic.roll_max", "min": 0.1, "max": 2}]);
    let project = task(json!([{"metric": "affixes.grades.Mythic.dps", "max": 1}]), free);
    let found = changes(&project, &tuned(&project, TuneOutcome::Unmet));
    assert!(found.len() == 1 && (1.0..1.1).contains(&found[0].1), "{found:?}");
}

#[test]
fn widening_the_bounds_in_the_way_lets_the_goal_be_met() {
    // The wall needs 11.4e9 / (300 s × 1e6 × 15) = 2.53, so 1 takes 4.5e9.
    let free = json!([{"path": "affixes.wall.boss_hp", "min": 8e9, "max": 12e9}]);
    let project = task(json!([{"metric": "affixes.needed", "max": 1}]), free);
    let wider = tuned(&project, TuneOutcome::Unmet).widening(&project).applied_to(&project).unwrap();
    assert_eq!((wider.free[0].min, wider.free[0].max), (Some(2e9), Some(12e9)));
    let found = changes(&wider, &tuned(&wider, TuneOutcome::Met));
    assert!((4.3e9..=4.5e9).contains(&found[0].1), "{found:?}");
}

#[test]
fn the_sample_misses_two_goals_that_its_free_parameters_mend() {
    let project = crate::testing::sample();
    let before = tuned(&project, TuneOutcome::Met).before;
    let open = before.iter().zip(project.goals.iter()).filter(|(own, _)| own.status != GoalStatus::Met);
    let open: Vec<_> = open.map(|(own, goal)| (goal.metric.as_str(), own.status)).collect();
    assert_eq!(open, ["spawn.average.survived", "budget.enemies.over"].map(|name| (name, GoalStatus::Missed)));
    assert_eq!(project.problems(), []);
}

#[test]
fn it_brings_an_entry_within_its_budget_by_the_least_change() {
    let stat = |name| format!("budget.items.entries.pulse_laser.stats.{name}");
    let free = json!([{"path": stat("damage"), "min": 5, "max": 40}, {"path": stat("fire_rate")}, {"path": "budget.items.entries.scrap_gun.stats.damage"}]);
    let project = task(json!([{"metric": "budget.items.over", "max": 0}]), free);
    let over = finished(GoalCheck::new(&project), &project).judgements()[0].reading.figure().unwrap().mean;
    let project = with(&project, json!({"goals.0.max": over, stat("damage"): 30}));

    // 120% of 12, less the 3 that its other stats are worth.
    let found = changes(&project, &tuned(&project, TuneOutcome::Met));
    assert!(found.len() == 1 && found[0].0 == stat("damage") && (11.2..=11.4).contains(&found[0].1), "{found:?}");
}

#[test]
fn it_meets_an_exact_and_a_rolled_goal_of_the_affixes() {
    let goals =
        json!([{"metric": "affixes.needed", "max": 2.4}, {"metric": "affixes.drops.clears", "min": 0.5, "max": 0.7}]);
    let project =
        task(goals, json!([{"path": "affixes.wall.boss_hp", "min": 2e9}, {"path": "affixes.grades.Rare.reroll_gold"}]));
    let found = changes(&project, &tuned(&project, TuneOutcome::Met));
    assert!(found.len() == 1 && found[0].1 <= 10.8e9, "{found:?}");
}

#[test]
fn it_meets_a_win_rate_from_where_nobody_wins() {
    let free = json!([{"path": "runs.maps.act_growth", "min": 0, "max": 3}]);
    let project = task(json!([{"metric": "runs.warrior.greedy.won", "min": 0.3, "max": 0.6}]), free);
    let project = with(&project, json!({"runs.maps.acts": 3, "runs.maps.act_growth": 3}));
    let proposal = tuned(&project, TuneOutcome::Met);
    assert!(proposal.before[0].reading.figure().unwrap().mean < 0.02);
}

#[test]
fn an_impossible_task_gives_the_nearest_result_and_what_is_in_the_way() {
    let goals = json!([{"metric": "affixes.needed", "max": 1}, {"metric": "budget.over", "min": 999}]);
    let free = json!([
        {"path": "affixes.wall.gear", "min": 10, "max": 20},
        {"path": "affixes.wall.boss_hp", "min": 1e10, "max": 2e10},
        {"path": "affixes.wall.healthy", "min": 2, "max": 3},
    ]);
    let project = task(goals, free);
    let proposal = tuned(&project, TuneOutcome::Unmet);
    assert_eq!(
        changes(&project, &proposal),
        [("affixes.wall.gear".into(), 20.0), ("affixes.wall.boss_hp".into(), 1e10)]
    );
    let bounds: Vec<_> = proposal.blocking_bounds.iter().map(|own| (own.bound, own.value)).collect();
    assert_eq!((bounds, proposal.without_free), (vec![(Bound::Max, 20.0), (Bound::Min, 1e10)], vec![System::Budget]));
}

#[test]
fn an_impossible_simulated_task_ends_too() {
    let free = json!([{"path": "affixes.wearer.level", "min": 20, "max": 30}]);
    let project =
        with(&task(json!([{"metric": "affixes.drops.dps", "min": 50}]), free), json!({"affixes.wearer.level": 25}));
    let proposal = tuned(&project, TuneOutcome::Unmet);
    assert_eq!((proposal.changes[0].to, proposal.blocking_bounds[0].bound), (30.0, Bound::Max));
}

#[test]
fn goals_that_are_met_or_broken_change_nothing() {
    let free = json!([{"path": "affixes.wall.gear"}]);
    for (goals, outcome) in [
        (json!([]), TuneOutcome::Met),
        (json!([{"metric": "affixes.needed", "max": 3}]), TuneOutcome::Met),
        (json!([{"metric": "affixes.builds.none.dps", "max": 3}]), TuneOutcome::Unmet),
        (json!([{"metric": "affixes.grades.Common.runaway", "max": 0}]), TuneOutcome::TooClose),
    ] {
        assert_eq!(tuned(&task(goals, free.clone()), outcome).changes, []);
    }
}

#[test]
fn it_steers_round_the_hard_limits() {
    let free = json!([{"path": "spawn.director.interval", "min": 0.001, "max": 1}]);
    let project = task(json!([{"metric": "spawn.expert.spawns", "min": 1e6}]), free);
    let project = with(&project, json!({"spawn.duration": 20}));
    assert!(tuned(&project, TuneOutcome::Unmet).changes.iter().all(|change| change.to >= 0.1));
}

#[test]
fn the_result_does_not_depend_on_the_workers_and_there_is_work_for_several() {
    let goals =
        json!([{"metric": "spawn.average.spawns", "min": 45}, {"metric": "affixes.builds.B03.headroom", "min": 1.9}]);
    let free = json!([{"path": "spawn.enemies.light_fighter.cost"}, {"path": "spawn.director.skip"}, {"path": "affixes.wall.gear"}]);
    let project = with(&task(goals, free), json!({"spawn.duration": 60}));
    let plain = finished(Tuner::new(&project, 5), &project);
    let other = jostled(Tuner::new(&project, 5), &project.save(), 1);
    assert_eq!((other.proposal(), other.runs()), (plain.proposal(), plain.runs()));
    assert!(!plain.proposal().changes.is_empty());

    let project = example();
    let (mut tuner, mut runner) = (Tuner::new(&project, 1), Runner::new(project.clone(), None));
    for _ in 0..3 {
        let batches: Vec<_> = std::iter::from_fn(|| tuner.ask(400)).collect();
        assert!(batches.len() >= 4, "{}", batches.len());
        batches.iter().for_each(|batch| tuner.tell(batch, runner.run(batch).unwrap()));
    }
    let so_far = tuner.proposal();
    assert!(so_far.outcome.is_none() && !so_far.changes.is_empty() && so_far.after != so_far.before);
}

#[test]
fn where_one_parameter_is_enough_for_an_exact_goal_it_changes_no_other() {
    let free = ["boss_hp", "clear_time", "base_dps", "gear"].map(|own| json!({"path": format!("affixes.wall.{own}")}));
    let project = task(json!([{"metric": "affixes.needed", "min": 1.7, "max": 1.9}]), json!(free));
    assert_eq!(tuned(&project, TuneOutcome::Met).changes.len(), 1);
}

/// On few runs, luck can hide that it is enough.
#[test]
fn for_a_simulated_goal_it_does_so_on_most_seeds() {
    let free =
        ["classes.warrior.hp", "fights.weak", "maps.act_growth"].map(|own| json!({"path": format!("runs.{own}")}));
    let project = task(json!([{"metric": "runs.warrior.greedy.won", "min": 0.15, "max": 0.3}]), json!(free));
    let sizes: Vec<_> =
        (1..=8).map(|seed| finished(Tuner::new(&project, seed), &project).proposal().changes.len()).collect();
    assert!(sizes.iter().filter(|size| **size == 1).count() >= 5, "{sizes:?}");
}

#[test]
fn a_scaling_changes_every_row_and_one_that_is_also_free_keeps_its_bounds() {
    let free = json!([{"path": "spawn.enemies.*.hp"}, {"path": "spawn.enemies.warden.hp", "min": 490, "max": 500}]);
    let project = task(json!([{"metric": "spawn.average.survived", "min": 0.5, "max": 0.7}]), free);
    let proposal = tuned(&project, TuneOutcome::Met);
    let (factor, found) = (proposal.scalings[0].to, changes(&project, &proposal));
    assert_eq!(found.len(), 6);
    assert!(found.contains(&("spawn.enemies.dreadnought.hp".into(), (900.0 * factor).round())), "{found:?}");
    assert!(found.contains(&("spawn.enemies.warden.hp".into(), 490.0)), "{found:?}");
}
