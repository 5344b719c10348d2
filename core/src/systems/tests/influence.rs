use serde_json::json;

use super::*;
use crate::study::LeverKind;
use crate::testing::assert_near;

#[test]
fn influence_finds_what_a_formula_holds_and_nothing_else() {
    let project = starfall();
    let influence = finished(Influence::on_figure(&project, &name("affixes.needed"), 1), &project);
    let want = ["boss_hp", "clear_time", "base_dps", "gear"].map(|field| format!("affixes.wall.{field}"));
    let found = dotted(&project, &influence.proposal(12));
    assert!(found.len() == 4 && found[0] == want[1] && want.iter().all(|own| found.contains(own)), "{found:?}");
    // A tenth less time.
    assert_near(influence.ranking()[0].strength(), 38.0 / 15.0 / 9.0, 1e-9);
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
    assert!(influence.ranking().iter().all(|lever| lever.parameter.value != 0.0));
    assert!(influence.ranking()[0].nudges.iter().any(|nudge| nudge.shift.unwrap().is_detectable()));
}

#[test]
fn a_percentile_of_a_count_is_met_by_what_is_proposed() {
    let project = task(json!([{"metric": "spawn.average.peak_alive.p90", "max": 16}]), json!([]));
    let project = freed(&project, &proposed(&project));
    assert_eq!(finished(Tuner::new(&project, 1), &project).proposal().outcome, Some(TuneOutcome::Met));
}

#[test]
fn something_is_proposed_where_nobody_survives_and_for_a_budget_it_is_the_entry() {
    let proposed = |goal, change| proposed(&with(&task(json!([goal]), json!([])), change));
    let doomed = json!({"spawn.players.average.hp": 1, "spawn.players.average.dodge": 0.5});
    assert!(!proposed(json!({"metric": "spawn.average.survived", "min": 0.5}), doomed).is_empty());

    let found = proposed(json!({"metric": "budget.enemies.over", "max": 0}), json!({}));
    assert!(found[0].starts_with("budget.enemies.entries.ion_wraith.stats"), "{found:?}");
}

#[test]
fn the_battleships_damage_and_hp_move_the_samples_survival_most() {
    let project = starfall();
    for seed in 1..=3 {
        let ranking =
            finished(Influence::on_figure(&project, &name("spawn.average.survived"), seed), &project).ranking();
        let singles = ranking.iter().filter(|own| own.kind == LeverKind::Single).map(|own| own.parameter.clone());
        let found = dotted(&project, &singles.collect::<Vec<_>>());
        assert_eq!(found[0], "spawn.enemies.heavy_battleship.damage");
        assert_eq!(found[1], "spawn.enemies.heavy_battleship.hp");
    }
}

/// Twenty minutes, in which so many kinds of harmless enemies stop at 5:00, and two that kill come at 14:00.
fn late_deaths(harmless: u32, damage: u32) -> Project {
    let enemy = |id: String, hp: u32, damage: u32, [from, to]: [u32; 2]| json!({"id": id, "cost": 20, "hp": hp, "damage": damage, "from": from, "to": to});
    let early = (0..harmless).map(|at| enemy(format!("early_{at}"), 40 + at % 7 * 10, 1 + at % 2, [0, 300]));
    let rest =
        [("middle", 150, 1, [300, 840]), ("late_a", 500, damage, [840, 1200]), ("late_b", 600, damage, [840, 1200])];
    let enemies: Json =
        early.chain(rest.map(|(id, hp, damage, window)| enemy(id.into(), hp, damage, window))).collect();
    let flat = json!({"keys": [{"x": 0, "y": 1}]});
    let design = json!({"spawn.duration": 1200, "spawn.events": [], "spawn.enemies": enemies, "spawn.hp_scale": flat});
    with(&task(json!([{"metric": "spawn.average.survived", "min": 0.5, "max": 0.7}]), json!([])), design)
}

#[test]
fn where_every_death_is_late_the_enemies_that_kill_are_proposed_however_long_the_roster() {
    for (harmless, damage) in [(6, 4), (70, 14)] {
        let project = late_deaths(harmless, damage);
        let found = proposed(&project);
        assert!(found.iter().all(|own| !own.contains("early")), "{found:?}");
        assert!(
            found.iter().any(|own| own.contains("late_")) && found.contains(&"spawn.enemies.*.hp".into()),
            "{found:?}"
        );

        let before = tuned(&freed(&project, &found), TuneOutcome::Met).before[0].reading.figure().unwrap();
        assert!(before.mean < 0.15, "{before:?}");
    }
}

#[test]
fn each_missed_goal_gets_a_parameter() {
    let entry = |(id, max): (&str, f64)| json!({"metric": format!("budget.items.{id}.ratio"), "max": max});
    let found = proposed(&task([("pulse_laser", 0.01), ("scrap_gun", 0.8)].map(entry).into(), json!([])));
    assert!(["pulse_laser", "scrap_gun"].iter().all(|id| found.iter().any(|own| own.contains(id))), "{found:?}");
}

#[test]
fn other_maps_and_another_wall_are_tuned_through_what_is_proposed() {
    let goals = json!([
        {"metric": "affixes.builds.B03.headroom", "min": 1.3, "max": 1.7},
        {"metric": "affixes.grades.Legendary.clears", "min": 0.9},
        {"metric": "runs.warrior.greedy.won", "min": 0.2, "max": 0.3},
        {"metric": "runs.warrior.greedy.turns", "min": 3, "max": 5},
    ]);
    let design = json!({"affixes.wall.boss_hp": 2e10, "runs.maps.acts": 3, "runs.maps.act_growth": 0.3});
    let project = with(&task(goals, json!([])), design);
    let found = proposed(&project);
    assert!(found.contains(&"affixes.wall.boss_hp".into()), "{found:?}");
    assert!(!tuned(&freed(&project, &found), TuneOutcome::Met).changes.is_empty());
}

#[test]
fn a_ranking_does_not_depend_on_the_workers() {
    let project = with(&starfall(), json!({"spawn.duration": 60}));
    let influence = || Influence::on_figure(&project, &name("spawn.average.spawns"), 1);
    let plain = finished(influence(), &project).ranking();
    assert!(!plain.is_empty() && jostled(influence(), &project.save(), 1).ranking() == plain);
}
