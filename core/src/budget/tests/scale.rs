use proptest::prelude::*;

use super::*;
use crate::editor::Edit;
use crate::testing::quick;

fn mend(budget: &Budget, locked: &[&str]) -> Result<Mended, MendRefusal> {
    budget.bring_to_curve(Side::Items, budget.items.entries.key(0).unwrap(), locked)
}

/// An entry of which 22 is expected.
fn entry(stats: Json) -> Json {
    json!({"fields": {"tier": 3}, "stats": stats})
}

fn one(stats: Json) -> Budget {
    items(json!({"entries": [entry(stats)]}))
}

#[test]
fn unlocked_stats_are_scaled_by_one_factor() {
    let budget = one(json!({"might": 24, "haste": 0.5, "life": 50, "weight": 7}));
    let stats = vec![("might", 24.0, 12.0), ("haste", 0.5, 0.25), ("life", 50.0, 25.0)];

    assert_eq!(mend(&budget, &[]), Ok(Mended { stats, ratio_before: 2.0, ratio_after: 1.0 }));
    assert_eq!(mend(&budget, &["haste", "life"]).unwrap().stats, [("might", 24.0, 2.0)]);
    assert_eq!(mend(&budget, &["might"]), Err(MendRefusal::OutOfReach));
    assert_eq!(mend(&budget, &["might", "haste", "life"]), Err(MendRefusal::AllLocked));
}

#[test]
fn rounding_is_as_coarse_as_the_tolerance_allows() {
    let guard = |tolerance: f64| {
        let budget =
            items(json!({"tolerance": tolerance, "entries": [{"fields": {"tier": 1}, "stats": {"guard": 20}}]}));
        mend(&budget, &[]).unwrap().stats[0].2
    };
    assert_eq!([0.2, 0.05, 0.002].map(guard), [5.0, 5.3, 5.33]);
    assert_eq!(mend(&one(json!({"guard": 15})), &[]), Err(MendRefusal::OnCurve));
    assert_eq!(mend(&one(json!({"might": 2200, "guard": 1})), &[]).unwrap().stats[1], ("guard", 1.0, 0.01));
}

#[test]
fn a_delay_shortens_as_the_rest_grows() {
    let budget = one(json!({"might": 8, "delay": 4}));
    assert_eq!(mend(&budget, &[]).unwrap().stats, [("might", 8.0, 16.0), ("delay", 4.0, 2.0)]);
}

#[test]
fn a_formula_is_scaled_through_its_columns() {
    let budget = by_formula(json!([entry(json!({"damage": 44, "delay": 0.5, "weight": 3}))]));
    assert_eq!(mend(&budget, &[]).unwrap().stats, [("damage", 44.0, 22.0), ("delay", 0.5, 1.0)]);
    assert_eq!(mend(&budget, &["delay"]).unwrap().stats, [("damage", 44.0, 11.0)]);
    assert_eq!(mend(&budget, &["dps"]), Err(MendRefusal::AllLocked));
}

#[test]
fn an_heir_is_scaled_from_what_it_inherits() {
    let base = merged(item("base", 3, 24.0), json!({"template": true, "growth": {"might": 10}}));
    let budget = items(json!({"entries": [{"level_of": "base", "fields": {"level": 3}}, base]}));
    assert_eq!(mend(&budget, &[]).unwrap().stats, [("might", 44.0, 22.0)]);
    assert_eq!(
        budget.bring_to_curve(Side::Items, budget.items.entries.key(1).unwrap(), &[]),
        Err(MendRefusal::NotCompared)
    );
}

#[test]
fn a_median_is_met_where_it_comes_to_rest() {
    let budget = items(json!({"curve": {"by": ""}, "entries": [item("a", 1, 90.0), item("b", 1, 10.0)]}));
    assert_eq!(
        mend(&budget, &[]),
        Ok(Mended { stats: vec![("might", 90.0, 10.0)], ratio_before: 1.8, ratio_after: 1.0 })
    );
}

proptest! {
    #![proptest_config(quick(200))]

    #[test]
    fn the_preview_is_what_the_comparison_then_finds(might in 1..900, haste in 0.001..5.0, delay in 0.05..9.0) {
        let budget = one(json!({"might": might, "haste": haste, "delay": delay}));
        let mended = mend(&budget, &[]);
        prop_assume!(mended != Err(MendRefusal::OnCurve));
        let mended = mended.unwrap();

        let stats = Side::Items.entries().row(budget.items.entries.key(0).unwrap()).field("stats");
        let edits = mended.stats.iter().map(|(stat, _, after)| Edit::number(stats.field(stat), *after));
        let after = Edit::Batch(edits.collect()).applied_to(&project(&budget)).unwrap().budget.unwrap();
        let row = Comparison::new(&after, Side::Items).rows[0];
        prop_assert_eq!((row.standing, row.ratio()), (Standing::Within, Some(mended.ratio_after)));
    }
}
