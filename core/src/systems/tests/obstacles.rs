//! Tuning where not every goal can be met.

use serde_json::json;

use super::*;
use crate::study::{Bound, UnmetGoal};

fn named(proposal: &Proposal) -> Vec<(String, Vec<String>)> {
    let text = |goal: &Target| goal.figure.to_string();
    let names = |UnmetGoal { goal, rivals, .. }: &UnmetGoal| (text(goal), rivals.iter().map(text).collect());
    proposal.obstacles.iter().map(names).collect()
}

fn statuses(proposal: &Proposal) -> Vec<GoalStatus> {
    proposal.after.iter().map(|goal| goal.status).collect()
}

#[test]
fn a_goal_that_conflicts_is_named_and_the_others_are_met() {
    let sample = crate::testing::sample();
    let novice = Target { figure: name("spawn.novice.survived"), min: Some(0.1), max: None };
    let project = novice.edit(&sample).applied_to(&sample).unwrap();
    let project =
        parameter(&project, "spawn.enemies.heavy_battleship.cost").edit(&project).applied_to(&project).unwrap();

    let proposal = tuned(&project, TuneOutcome::Unmet);
    assert_eq!(statuses(&proposal), [vec![GoalStatus::Met; 8], vec![GoalStatus::Missed]].concat());
    let [(goal, rivals)] = &named(&proposal)[..] else { panic!("{proposal:#?}") };
    assert!(goal == "spawn.novice.survived" && rivals.contains(&"spawn.average.survived".into()), "{rivals:?}");
}

/// The wall needs 38 ÷ gear, and a build's headroom is in proportion to the gear.
fn of_wall(goals: Json) -> Proposal {
    tuned(&task(goals, json!([{"path": "affixes.wall.gear", "min": 5, "max": 40}])), TuneOutcome::Unmet)
}

#[test]
fn of_two_goals_that_exclude_each_other_the_one_that_is_met_stays_and_else_the_earlier_wins() {
    let needed = |min: f64, max: f64| json!({"metric": "affixes.needed", "min": min, "max": max});
    let (easy, hard) = (json!({"metric": "affixes.builds.B03.headroom", "min": 3}), needed(4.0, 5.0));
    for goals in [json!([easy, hard]), json!([hard, easy])] {
        let proposal = of_wall(goals.clone());
        let [first, second] = [0, 1].map(|at| goals[at]["metric"].as_str().unwrap().to_owned());
        assert_eq!(statuses(&proposal), [GoalStatus::Met, GoalStatus::Missed]);
        assert_eq!(named(&proposal), [(second, vec![first])]);
    }
    assert_eq!(statuses(&of_wall(json!([easy, needed(2.0, 3.0)]))), [GoalStatus::Missed, GoalStatus::Met]);
}

#[test]
fn a_goal_that_is_out_of_reach_says_how_near_it_came_and_costs_no_other() {
    let goals = json!([
        {"metric": "affixes.needed", "max": 0.5},
        {"metric": "affixes.builds.B03.headroom", "min": 0.8, "max": 1},
    ]);
    let proposal = of_wall(goals);
    assert_eq!(statuses(&proposal), [GoalStatus::Missed, GoalStatus::Met]);
    assert_eq!(named(&proposal), [("affixes.needed".to_owned(), vec![])]);
    crate::testing::assert_near(proposal.obstacles[0].alone.figure().unwrap().mean, 38.0 / 40.0, 1e-9);
    assert_eq!((proposal.blocking_bounds[0].bound, proposal.blocking_bounds[0].value), (Bound::Max, 40.0));
}
