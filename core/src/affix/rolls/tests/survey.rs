use super::*;
use crate::study::Study;
use crate::systems::affixes::{Population, RollPlan, RollSurvey};
use crate::systems::tests::{moves, shared};
use crate::testing::{assert_near, quick, starfall};

fn report(affixes: Arc<Affixes>, loadouts: u32) -> Vec<Population> {
    RollSurvey::of(affixes, RollPlan { seed: 1, loadouts }).finish().report()
}

#[test]
fn one_uniform_affix_gives_the_hand_worked_figures() {
    // With prestige, DPS is uniform from 1.2 to 1.3 in the first grade, and 1.1 in the second.
    let affixes = design(json!({
        "wall": {"boss_hp": 1220, "clear_time": 1, "base_dps": 1000, "healthy": 1.05, "runaway": 1.29},
        "pool": [affix("one", json!({}))],
        "grades": [{"id": "rare", "drop_weight": 1}, {"id": "bare", "prefixes": 0, "drop_weight": 3}],
        "prestige": [{"stat": "a", "per_level": 0.2}],
    }));
    let [rare, bare, drops] = report(affixes.clone(), 10_000).try_into().unwrap();
    let dps = &rare.axes[0];

    assert_eq!((rare.grade, drops.grade, drops.loadouts), (Some(grade(&affixes, 0)), None, 10_000));
    for (got, want) in [
        (dps.least, 1.2),
        (dps.low, 1.205),
        (dps.median, 1.25),
        (dps.high, 1.295),
        (dps.most, 1.3),
        (dps.mean.mean, 1.25),
    ] {
        assert_near(got, want, 0.002);
    }
    for (got, want) in [
        (rare.clears, 0.8),
        (rare.overflows, 0.19),
        (rare.runaway[0], 0.1),
        (rare.any_runaway, 0.1),
        (drops.clears, 0.2),
    ] {
        assert_near(got.mean, want, 0.015);
    }
    assert_eq!((bare.axes[0].median, bare.clears.mean, rare.runaway[1].mean), (1.1, 0.0, 0.0));
    assert_near(bare.clears.high, 0.000_479, 1e-6);
}

#[test]
fn set_bonuses_count_the_pieces_that_the_cap_leaves() {
    let set = |grade, pieces, amount| json!({"grade": grade, "pieces": pieces, "stat": "a", "amount": amount});
    let dps = |is_on: bool, is_capped: bool| {
        let sets = [set("epic", 2, 10), set("epic", 4, 20), set("epic", 6, 40), set("rare", 2, 1)];
        let affixes = design(json!({
            "grades": [{"id": "rare"}, {"id": "epic"}],
            "wearer": {"outfit": "a, b, c, d"},
            "switches": {"set_bonuses": is_on, "sets": sets, "grade_cap": is_capped, "capped_grade": "epic"},
        }));
        report(affixes, 1)[1].axes[0].median
    };
    [(dps(false, false), 1.0), (dps(true, false), 1.3), (dps(true, true), 1.11)]
        .into_iter()
        .for_each(|(got, want)| assert_near(got, want, 1e-12));
}

#[test]
fn empty_and_huge_designs_give_finite_reports() {
    assert!(RollSurvey::of(design(json!({"grades": []})), RollPlan { seed: 1, loadouts: 100 }).is_done());
    assert_eq!(report(design(json!({"grades": [{"drop_weight": 0}], "wearer": {"outfit": ""}})), 30).len(), 1);

    let names = || (0..16).map(|index| format!("n{index}"));
    let huge = |(index, id): (usize, String)| {
        affix(&id, json!({"stat": id, "position": Position::NAMES[index % 2], "tier_1": {"min": -1e11, "max": 1e12}}))
    };
    let affixes = design(json!({
        "stats": names().map(|id| json!({"id": id, "flat_base": 1e-6})).collect::<Json>(),
        "pool": names().enumerate().map(huge).collect::<Json>(),
        "grades": [{"prefixes": 8, "suffixes": 8, "roll_max": 100}],
    }));
    let text = format!("{:?}", (affixes.worth(None, grade(&affixes, 0)), report(affixes, 100)));
    assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
}

proptest! {
    #![proptest_config(quick(6))]

    #[test]
    fn batching_leaves_the_report_alone(moves in moves()) {
        let affixes = starfall().affixes.unwrap();
        let survey = RollSurvey::of(affixes.clone(), RollPlan { seed: 1, loadouts: 160 });
        prop_assert!(survey.report().is_empty() && !survey.is_done());
        prop_assert_eq!(shared(survey, &moves).report(), report(affixes, 160));
    }
}
