use proptest::prelude::*;

use super::*;
use crate::testing::quick;

/// The first entry has these stats, and 22 is expected of it. Might, guard and life are whole in the others.
fn shop(stats: Json, split: Json) -> Budget {
    let others = (1..=3).map(|size| json!({"stats": {"might": size, "guard": size, "life": 5 * size, "haste": 0.1}}));
    let entries: Json = [json!({"fields": {"tier": 3}, "stats": stats})].into_iter().chain(others).collect();
    budget(json!({"items": {"entries": entries}, "archetypes": [{"split": split}]}))
}

fn mended(stats: Json, locked: &[&str]) -> Result<Mended, MendRefusal> {
    let budget = shop(stats, json!({}));
    budget.bring_to_curve(Side::Items, budget.items.entries.key(0).unwrap(), locked)
}

fn drafted(split: Json, at: f64) -> Draft {
    let budget = shop(json!({}), split);
    budget.draft(&budget.archetypes[0], &DraftOrder { at, ..DraftOrder::default() }).unwrap()
}

#[test]
fn whole_columns_stay_whole_and_keep_every_stat() {
    // 46.7 becomes 22, so the exact values are 19.8, 0.47 and 7.54.
    let axe = mended(json!({"might": 42, "guard": 1, "life": 16}), &[]).unwrap();
    assert_eq!(axe.stats, [("might", 42.0, 20.0), ("life", 16.0, 8.0)]);
}

#[test]
fn the_other_stats_make_up_for_a_unit_that_is_worth_much() {
    // Of the 8 expected, 0.4 buys 0.27 guard. One guard leaves 6.5 for haste.
    assert_eq!(
        drafted(json!({"guard": 0.05, "haste": 0.95}), 1.0).entry.stats.to_json(),
        json!({"guard": 1, "haste": 0.325})
    );
    let draft = drafted(json!({"guard": 0.3, "might": 0.45, "life": 0.25}), 1.0);
    // 2, 4 and 10 would be worth 9. Two guard leave 5, of which might takes 3.2 and life 1.8.
    assert_eq!(draft.entry.stats.to_json(), json!({"guard": 2, "might": 3, "life": 9}));
}

#[test]
fn whole_numbers_that_cannot_get_near_come_as_near_as_they_can() {
    let mut budget = shop(json!({"guard": 90}), json!({}));
    budget.tolerance = 0.001;
    let mended = budget.bring_to_curve(Side::Items, budget.items.entries.key(0).unwrap(), &[]).unwrap();
    assert_eq!((mended.stats, mended.ratio_after), (vec![("guard", 90.0, 15.0)], 22.5 / 22.0));
    assert_eq!(self::mended(json!({"might": 30, "guard": 4}), &["might"]), Err(MendRefusal::OutOfReach));
}

#[test]
fn a_draft_is_whole_where_the_column_is() {
    // The shares buy 3.3, 7.33 and 0.385.
    let stats = drafted(json!({"might": 0.15, "guard": 0.5, "haste": 0.35}), 3.0).entry.stats.to_json();
    assert_eq!(stats, json!({"might": 3, "guard": 7, "haste": 0.385}));
}

proptest! {
    #![proptest_config(quick(200))]

    #[test]
    fn any_entry_of_whole_numbers_lands_in_the_band(might in 1..900, guard in 1..40, life in 1..900) {
        let mended = mended(json!({"might": might, "guard": guard, "life": life}), &[]);
        prop_assume!(mended != Err(MendRefusal::OnCurve));
        let Mended { stats, ratio_after, .. } = mended.unwrap();
        prop_assert!(stats.iter().all(|(.., after)| after.fract() == 0.0 && *after >= 1.0));
        prop_assert!((ratio_after - 1.0).abs() <= 0.1 + 1e-9);
    }
}
