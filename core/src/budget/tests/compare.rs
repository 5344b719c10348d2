use super::*;
use Standing::{Excluded, Over, Unchecked, Under, Within};

fn rows(budget: &Budget) -> Vec<Row> {
    Comparison::new(budget, Side::Items).rows
}

fn standings(ledger: Json) -> Vec<Standing> {
    rows(&items(ledger)).iter().map(|row| row.standing).collect()
}

#[test]
fn a_budget_is_the_sum_of_its_terms() {
    let stats = json!({"might": 9, "haste": 0.25, "delay": 3, "weight": 99, "luck": 0});
    let row = rows(&items(json!({"entries": [{"fields": {"tier": 2}, "stats": stats}]})))[0];
    assert_eq!((row.budget, row.expected, row.ratio()), (Some(9.0 + 5.0 + 4.0), Some(15.0), Some(1.2)));
}

#[test]
fn the_edge_of_the_tolerance_is_within_it() {
    let entries = [43.2, 43.3, 28.8, 28.7].map(|might| item("a", 5, might));
    assert_eq!(standings(json!({"entries": entries})), [Within, Over, Within, Under]);
    assert_eq!(standings(json!({"entries": entries, "tolerance": 0.25})), [Within; 4]);
}

#[test]
fn each_growth_gives_its_own_expectation() {
    let expected = |curve: Json, tier: Json| {
        rows(&items(json!({"curve": curve, "entries": [{"fields": {"tier": tier}, "stats": {"might": 1}}]})))[0]
            .expected
    };
    let free = json!({"keys": [{"x": 1, "y": 10}, {"x": 5, "y": 30}]});

    assert_eq!(expected(json!({}), json!(" 3")), Some(22.0));
    assert_eq!(expected(json!({"growth": "exponential", "rate": 0.5}), json!(3)), Some(18.0));
    assert_eq!(expected(json!({"growth": "free", "free": free}), json!(2)), Some(15.0));
    assert_eq!(expected(json!({"growth": "table", "values": {"10": 7, "2.0": 5}}), json!(2)), Some(5.0));
    assert_eq!(expected(json!({"growth": "table", "values": {"10": 7, "2": 5}}), json!(3)), None);
    assert_eq!(expected(json!({"growth": "table", "values": {"0": 7}}), json!(-0.0)), Some(7.0));
    assert_eq!(expected(json!({"growth": "table", "values": {"tin": 7, "gold": 9}}), json!("gold")), Some(9.0));
    assert_eq!(expected(json!({"growth": "table", "values": {"tin": 7, "gold": 9}}), json!(2)), None);
}

#[test]
fn multipliers_multiply() {
    let multipliers = json!([{"field": "slot", "values": {"hand": 0.5}}, {"field": "tier", "values": {"3": 3}}]);
    let row = rows(&items(json!({"multipliers": multipliers, "entries": [item("a", 3, 33.0)]})))[0];
    assert_eq!((row.multiplier, row.expected), (Some(1.5), Some(33.0)));
}

#[test]
fn exclusions_and_gaps_come_in_their_order() {
    let mut entry =
        json!({"status": "cut", "template": true, "unique_effect": true, "stats": {"charm": 1, "might": 1}});
    for (mend, standing) in [
        (json!({}), Excluded(Exclusion::Cut)),
        (json!({"status": "approved"}), Excluded(Exclusion::Template)),
        (json!({"template": false}), Excluded(Exclusion::Unique)),
        (json!({"unique_effect": false}), Unchecked(Gap::CurveFieldMissing)),
        (json!({"fields": {"tier": 2}}), Unchecked(Gap::StatWithoutCost("charm"))),
        (json!({"stats": {"charm": null}}), Unchecked(Gap::CurveMissingPoint)),
        (json!({"fields": {"tier": 1}}), Unchecked(Gap::MultiplierMissing("slot"))),
        (json!({"fields": {"slot": "hand"}}), Unchecked(Gap::CurveNotPositive)),
        (json!({"stats": {"might": 0}}), Excluded(Exclusion::NoStats)),
    ] {
        entry = merged(entry, mend);
        let curve = json!({"growth": "table", "values": {"1": 0}});
        let multipliers = json!([{"field": "slot", "values": {"hand": 1}}]);
        assert_eq!(standings(json!({"curve": curve, "multipliers": multipliers, "entries": [entry]})), [standing]);
    }
}

#[test]
fn with_no_field_an_entry_meets_its_groups_median() {
    let ring = merged(item("d", 1, 3.0), json!({"fields": {"slot": "ring"}}));
    let entries = json!([item("a", 1, 10.0), item("b", 9, 11.0), item("c", 1, 500.0), ring]);
    let rows = rows(&items(json!({"curve": {"by": ""}, "entries": entries})));
    let got: Vec<_> = rows.iter().map(|row| (row.expected.unwrap(), row.standing)).collect();
    assert_eq!(got, [(11.0, Within), (11.0, Within), (11.0, Over), (3.0, Within)]);
}

#[test]
fn a_filter_chooses_the_rows() {
    let kept = |column: &str, test: &str, value: &str| {
        let entries = [item("Oak club", 2, 15.0), item("pike", 10, 71.0)];
        let filters = json!([{"column": column, "test": test, "value": value}]);
        let standings = standings(json!({"filters": filters, "entries": entries}));
        [0, 1].map(|row| standings[row] != Excluded(Exclusion::Filtered))
    };
    assert_eq!(kept("tier", "is", "2.0"), [true, false]);
    assert_eq!(kept("tier", "at_least", "3"), [false, true]);
    assert_eq!(kept("might", "at_most", "15"), [true, false]);
    assert_eq!(kept("slot", "is_not", "HAND"), [false, false]);
    assert_eq!(kept("id", "contains", "oak"), [true, false]);
    assert_eq!(kept("", "is", "anything"), [true, true]);
}

#[test]
fn a_formula_counts_in_place_of_its_columns() {
    let entries = [json!({"damage": 4, "delay": 0.5}), json!({"weight": 3}), json!({"damage": 4})];
    let rows = rows(&by_formula(entries.map(|stats| json!({"fields": {"tier": 1}, "stats": stats})).into()));
    let got: Vec<_> = rows.iter().map(|row| (row.budget, row.standing)).collect();
    assert_eq!(
        got,
        [(Some(8.0), Within), (None, Excluded(Exclusion::NoStats)), (None, Unchecked(Gap::StatUnreadable("dps")))]
    );
}
