use super::*;
use crate::affix::{Strongest, USUAL_EFFORT};
use crate::problem::{Code, Review};
use crate::systems::affixes::{Population, RollPlan, RollSurvey};
use crate::testing::assert_near;

/// One item, whose gold is uniform from 2× to 7× in the upper grade. The limit is 5×, and no build is listed.
fn mine() -> Project {
    project(json!({
        "stats": [{"id": "gold", "axis": "economy"}],
        "pool": [{"id": "rich", "stat": "gold", "tier_1": {"min": 1, "max": 2}, "tier_2": {"min": 100, "max": 600}}],
        "grades": [
            {"id": "plain", "tier": 1, "suffixes": 0, "drop_weight": 99},
            {"id": "mythic", "tier": 2, "suffixes": 0, "drop_weight": 1},
        ],
        "wearer": {"outfit": "ring"},
    }))
}

fn rolled(project: &Project) -> Vec<Population> {
    RollSurvey::of(project.affixes.clone().unwrap(), RollPlan::CHECK).finish().report()
}

fn reach(project: &Project) -> Review {
    let strongest = Axis::SCORED.map(|axis| affixes(project).strongest(axis, USUAL_EFFORT));
    affixes(project)
        .review_reach(&strongest, &rolled(project).iter().map(Population::runaway_shares).collect::<Vec<_>>())
}

fn codes(project: &Project) -> Vec<Code> {
    reach(project).problems.iter().map(|problem| problem.code).collect()
}

#[test]
fn the_strongest_build_and_a_grades_rolls_are_findings_past_the_limit() {
    let [strongest, rolls] = reach(&mine()).problems.try_into().unwrap();
    assert_eq!([strongest.code, rolls.code], [Code::StrongestRunaway, Code::RollsRunaway]);
    assert_eq!((strongest.argument("axis"), strongest.quantity("multiplier").unwrap().0), (Some("economy"), 7.0));
    assert_eq!((rolls.argument("name"), rolls.quantity("share").unwrap().0), (Some("mythic"), 0.4));

    let limited = |limit: f64| codes(&with(&mine(), json!({"affixes.wall.runaway": limit})));
    assert_eq!([limited(6.9), limited(7.0)], [vec![Code::StrongestRunaway], vec![]]);
}

#[test]
fn each_is_marked_on_its_own_and_asks_again_when_it_grows() {
    let (found, mut project) = (reach(&mine()).problems, mine());
    project = marked(&project, &found[0]);
    assert_eq!(codes(&project), [Code::RollsRunaway]);
    project = Project::open(marked(&project, &found[1]).save().as_bytes()).unwrap();
    assert_eq!((codes(&project), reach(&project).intended.len()), (vec![], 2));

    let grown = with(&project, json!({"affixes.pool.rich.tier_2.max": 1800}));
    assert_eq!(codes(&grown), [Code::StrongestRunaway, Code::RollsRunaway]);
    let common = with(&project, json!({"affixes.grades.plain.drop_weight": 0}));
    assert_eq!(
        reach(&common).problems.iter().map(|problem| problem.argument("gear")).collect::<Vec<_>>(),
        [Some("dropped")]
    );
}

#[test]
fn a_search_that_leaves_the_question_open_is_unchecked() {
    let open = Strongest { axis: Axis::Dps, value: 4.0, bound: 6.0, is_exact: false, items: Vec::new() };
    let [problem] = affixes(&mine()).review_reach(&[open], &[]).problems.try_into().unwrap();
    assert_eq!(problem.code, Code::StrongestUndecided);
    assert!(acknowledgement(&problem).is_none());
}

#[test]
fn the_density_of_logarithms_is_the_density_times_the_multiplier() {
    let logs = rolled(&mine()).remove(1).axes[Axis::Economy as usize].log_density.clone();
    assert_near(logs.iter().map(|point| point.1 * (logs[1].0 - logs[0].0)).sum(), 1.0, 0.01);
    for (log, density) in logs.into_iter().filter(|point| (1.15..1.5).contains(&point.0)) {
        assert_near(density, libm::exp(log) / 5.0, 0.08);
    }
}
