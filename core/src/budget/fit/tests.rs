use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::budget::{Comparison, Row, Standing};
use crate::editor::Edit;
use crate::param::Json;
use crate::project::Project;
use crate::rng::{Purpose, Stream};
use crate::testing::{assert_near, quick};

fn project(items: Json) -> Project {
    Project::from_fields(&json!({"budget": {"items": items}})).unwrap()
}

fn budget(project: &Project) -> &Budget {
    project.budget.as_ref().unwrap()
}

fn accepted(project: &Project, fit: &Fit) -> Project {
    let edits = fit.changes(budget(project)).into_iter().map(|(path, json)| Edit::Set(path, json));
    Edit::Batch(edits.collect()).applied_to(project).unwrap()
}

/// Also checks that the comparison says the same once the fit is accepted.
fn fit_with(project: &Project, options: &FitOptions) -> Result<Fit, FitRefusal> {
    let fit = budget(project).fit(Side::Items, options)?;
    let rows = Comparison::new(budget(&accepted(project, &fit)), Side::Items).rows;
    assert_eq!(rows.iter().filter(|row| row.is_compared()).count(), fit.compared);
    assert_eq!(rows.iter().filter(|row| row.standing == Standing::Within).count(), fit.within);
    assert_eq!(fit.outliers.len(), (fit.compared - fit.within).min(50));
    for outlier in &fit.outliers {
        let ratio = rows.iter().find(|row| row.key == outlier.key).and_then(Row::ratio).unwrap();
        assert_near(outlier.ratio, ratio, ratio.abs() * 1e-9);
    }
    Ok(fit)
}

fn fit(items: Json) -> Fit {
    fit_with(&project(items), &FitOptions::default()).unwrap()
}

fn by(field: &str) -> FitOptions {
    FitOptions { by: Some(field.into()), refit_costs: false }
}

fn entry(fields: Json, power: f64) -> Json {
    json!({"fields": fields, "stats": {"power": power}})
}

fn values(values: &[(String, f64)]) -> Vec<(&str, f64)> {
    values.iter().map(|(name, value)| (name.as_str(), *value)).collect()
}

fn costs(fit: &Fit) -> Vec<(&str, f64, CostOrigin)> {
    fit.costs.iter().map(|cost| (cost.stat.as_str(), cost.cost, cost.origin)).collect()
}

fn outliers(fit: &Fit) -> Vec<u32> {
    fit.outliers.iter().map(|outlier| outlier.key.0).collect()
}

const SLOTS: [(&str, f64); 3] = [("normal", 1.0), ("ring", 0.4), ("lance", 2.5)];

proptest! {
    #![proptest_config(quick(32))]

    #[test]
    fn a_known_curve_is_recovered_despite_a_tenth_of_wild_entries(
        seed: u32,
        is_linear: bool,
        base in 5.0..500.0,
        pace in 0.25..0.6,
        // Scattered, all of the first tier, or all of the last; on both sides, all over, or all under.
        place in 0..3u32,
        lean in 0..3u32,
    ) {
        let mut luck = Stream::new(seed, 0, Purpose::Skill);
        let rate: f64 = if is_linear { base * pace * 2.0 } else { pace };
        let is_wild = |index: u32| [index * 7 % 150 < 15, index < 15, index >= 135][place as usize];
        let entries = (0..150).map(|index| {
            let ((slot, multiplier), steps) = (SLOTS[index as usize % 3], f64::from(index / 15));
            let curve = if is_linear { base + rate * steps } else { base * libm::pow(1.0 + rate, steps) };
            let (size, side) = luck.pair();
            let wild = libm::pow(3.0 + 30.0 * size, [(side - 0.5).signum(), 1.0, -1.0][lean as usize]);
            let error = if is_wild(index) { wild } else { 1.0 + 0.05 * luck.normal() };
            entry(json!({"tier": steps + 1.0, "slot": slot, "weight": luck.pair().0}), curve * multiplier * error)
        });
        let fit = fit(json!({"entries": entries.collect::<Json>()}));

        let growth = if is_linear { FitGrowth::Linear } else { FitGrowth::Exponential };
        prop_assert_eq!((fit.by.as_str(), fit.growth), ("tier", growth));
        assert_near(fit.base.unwrap() / base, 1.0, 0.08);
        assert_near(fit.rate.unwrap() / rate, 1.0, 0.05);
        for ((name, got), (slot, want)) in values(&fit.multipliers[0].values).into_iter().zip(SLOTS) {
            prop_assert_eq!(name, slot);
            assert_near(got / want, 1.0, 0.04);
        }
        prop_assert!(outliers(&fit)[..15].iter().all(|index| is_wild(*index)));
        prop_assert!(fit.within >= 125 && fit.tolerance <= 0.2);
    }
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn any_entries_give_a_fault_or_a_fit_that_can_be_accepted(
        rows in prop::collection::vec([0..8usize, 0..8usize, 0..8usize, 0..8usize, 0..8usize], 0..14),
        field in prop::sample::select(vec![None, Some(""), Some("tier"), Some("slot")]),
    ) {
        let cells = json!([null, 0, 1, 2.5, -3, 1e-30, 1e30, "word"]);
        let entry = |row: &[usize; 5]| {
            let [tier, slot, price, a, b] = row.map(|cell| &cells[cell]);
            json!({"fields": {"tier": tier, "slot": slot, "price": price}, "stats": {"a": a, "b": b}})
        };
        let project = project(json!({"entries": rows.iter().map(entry).collect::<Json>()}));
        if let Ok(fit) = fit_with(&project, &FitOptions { by: field.map(Into::into), refit_costs: false }) {
            prop_assert!(fit.within * 2 >= fit.compared, "{fit:?}");
        }
    }
}

#[test]
fn exact_entries_give_back_their_numbers_and_the_rest_is_kept() {
    let mut entries = Vec::new();
    for (tier, (slot, size), (rarity, shine)) in
        (0..24).map(|at| (at / 6 + 1, SLOTS[at % 3], [("plain", 1.0), ("fine", 1.5)][at % 2]))
    {
        entries
            .push(entry(json!({"tier": tier, "slot": slot, "rarity": rarity}), (tier * 3 + 3) as f64 * size * shine));
    }
    entries[7]["stats"]["power"] = json!(900);
    entries.extend([json!({"status": "cut", "stats": {"power": 1e6}}), json!({"fields": {"tier": 9}})]);
    let project = project(json!({
        "stats": [{"id": "power", "cost": 2}],
        "curve": {"by": "price", "growth": "table", "values": {"1": 1}, "comment": "mine"},
        "multipliers": [{"field": "slot", "values": {"cloak": 0.7}}, {"field": "rarity", "values": {"plain": 1}}],
        "entries": entries,
    }));
    let fit = fit_with(&project, &FitOptions::default()).unwrap();

    assert_eq!((fit.growth, fit.base, fit.rate, fit.tolerance), (FitGrowth::Linear, Some(12.0), Some(6.0), 0.1));
    assert_eq!(values(&fit.multipliers[0].values), SLOTS);
    assert_eq!(values(&fit.multipliers[1].values), [("plain", 1.0), ("fine", 1.5)]);
    assert_eq!((fit.within, fit.compared, outliers(&fit), fit.costs.len()), (23, 24, vec![7], 0));

    let after = &accepted(&project, &fit).root().to_json()["budget"];
    assert_eq!(
        after["items"]["curve"],
        json!({"by": "tier", "growth": "linear", "base": 12, "rate": 6, "comment": "mine"})
    );
    assert_eq!(after["items"]["multipliers"][0]["values"]["cloak"], 0.7);
    assert_eq!(after["provenance"]["kind"], "assumed");
}

#[test]
fn steps_and_words_get_a_table() {
    let entries = (0..20).map(|at| {
        let (grade, power) = [("d", 10.0), ("c", 11.0), ("b", 40.0), ("a", 42.0), ("s", 45.0)][4 - at / 4];
        entry(json!({"tier": 5 - at / 4, "grade": grade, "slot": SLOTS[at % 2].0}), power)
    });
    let project = project(json!({"entries": entries.collect::<Json>()}));

    let steps = fit_with(&project, &FitOptions::default()).unwrap();
    assert_eq!(values(&steps.values), [("1", 10.0), ("2", 11.0), ("3", 40.0), ("4", 42.0), ("5", 45.0)]);
    assert_eq!((steps.growth, steps.multipliers), (FitGrowth::Table, vec![]));
    let words = fit_with(&project, &by("grade")).unwrap();
    assert_eq!(values(&words.values), [("d", 10.0), ("c", 11.0), ("b", 40.0), ("a", 42.0), ("s", 45.0)]);
}

#[test]
fn with_no_telling_field_entries_are_compared_with_their_group() {
    let mut luck = Stream::new(1, 0, Purpose::Skill);
    let entries = (0..60).map(|at| {
        let power = 20.0 * SLOTS[at % 3].1 * if at == 31 { 0.1 } else { 1.0 + 0.05 * luck.normal() };
        entry(json!({"slot": SLOTS[at % 3].0, "weight": luck.pair().0}), power)
    });
    let fit = fit(json!({"entries": entries.collect::<Json>()}));
    assert_eq!((fit.by.as_str(), fit.growth, outliers(&fit)[0]), ("", FitGrowth::Median, 31));
}

#[test]
fn a_field_that_marks_progress_is_preferred_and_row_numbers_are_not_tried() {
    let chosen = |field: &str| {
        let entries = (0..30).map(|at| {
            let power = f64::from(10 + at);
            entry(json!({"Index": at, "bounty": power, field: at / 10}), power)
        });
        fit(json!({"entries": entries.collect::<Json>()})).by
    };
    assert_eq!([chosen("FirstStage"), chosen("size")], ["FirstStage", "bounty"]);
}

#[test]
fn a_column_of_huge_jumps_does_not_drown_the_others() {
    let entry =
        |at: u32| json!({"stats": {"edge": if at == 4 { 200 } else { 10 }, "stack": if at < 3 { 9_000 } else { 1 }}});
    let fit = fit(json!({"entries": (0..10).map(entry).collect::<Json>()}));
    assert_eq!((fit.costs[1].cost, outliers(&fit)[0]), (0.00333, 4));
}

#[test]
fn fields_that_move_together_are_named_and_only_one_is_fitted() {
    let entries: Json = (0..9)
        .map(|at| entry(json!({"tier": at / 3 + 1, "slot": SLOTS[at / 3].0}), (at / 3 * 5 + 10) as f64))
        .collect();
    let plain = fit(json!({"entries": entries}));
    assert_eq!(plain.together, [("tier".into(), "slot".into())]);
    assert_eq!((plain.base, plain.rate, plain.multipliers), (Some(10.0), Some(5.0), vec![]));

    let own = json!([{"field": "slot", "values": {"ring": 0.75, "lance": 0.5}}]);
    let held = fit(json!({"entries": entries, "multipliers": own}));
    assert_eq!((held.growth, held.base, held.rate), (FitGrowth::Exponential, Some(10.0), Some(1.0)));
    assert_eq!(values(&held.multipliers[0].values), [("normal", 1.0), ("ring", 0.75), ("lance", 0.5)]);
}

#[test]
fn costs_by_typical_size_are_on_the_scale_of_the_designers_own() {
    let entries =
        json!([{"stats": {"edge": 10, "delay": 4}}, {"stats": {"edge": 20, "life": 50}}, {"stats": {"edge": 90}}]);
    let size = CostOrigin::TypicalSize;
    let none = fit(json!({"stats": [{"id": "delay", "role": "inverse"}], "entries": entries}));
    assert_eq!(costs(&none), [("edge", 1.0, size), ("delay", 80.0, size), ("life", 0.4, size)]);
    let some =
        fit(json!({"stats": [{"id": "life", "cost": 2}, {"id": "delay", "role": "ignored"}], "entries": entries}));
    assert_eq!(costs(&some), [("edge", 5.0, size)]);
}

/// Prices are 3 edge + 0.5 life, but for two wrong ones and a free entry.
fn shop(stats: Json, third: impl Fn(f64, f64) -> f64) -> Project {
    let mut luck = Stream::new(2, 0, Purpose::Skill);
    let entries = (0..40).map(|at| {
        let ((edge, life), other) = (luck.pair(), luck.pair().0);
        let (edge, life) = (1.0 + 30.0 * edge, 200.0 * life);
        let price = (3.0 * edge + 0.5 * life) * [0.0, 0.05, 9.0].get(at).unwrap_or(&1.0);
        json!({"fields": {"price": price}, "stats": {"edge": edge, "life": life, "third": third(edge, other)}})
    });
    project(json!({"stats": stats, "entries": entries.collect::<Json>()}))
}

#[test]
fn costs_follow_prices_but_not_wrong_ones() {
    let price = CostOrigin::Price;
    let fit = fit_with(&shop(json!([]), |_, _| 0.0), &FitOptions::default()).unwrap();
    assert_eq!(costs(&fit), [("edge", 3.0, price), ("life", 0.5, price)]);
    assert_eq!((fit.by.as_str(), outliers(&fit), fit.together), ("price", vec![0, 1, 2], vec![]));

    let partly = shop(json!([{"id": "edge", "cost": 1.2}]), |_, _| 0.0);
    assert_eq!(costs(&fit_with(&partly, &by("")).unwrap()), [("life", 0.2, price)]);
    assert_eq!(fit_with(&partly, &FitOptions { by: None, refit_costs: true }).unwrap().costs, fit.costs);
}

#[test]
fn a_stat_that_prices_ignore_or_cannot_separate_still_gets_a_cost() {
    let ignored = fit_with(&shop(json!([]), |_, other| other), &by("")).unwrap();
    assert!(ignored.costs[2].cost > 0.0 && ignored.costs[2].origin == CostOrigin::TypicalSize);

    let twins = fit_with(&shop(json!([]), |edge, _| edge * 2.0), &by("")).unwrap();
    assert_eq!(twins.together, [("edge".into(), "third".into())]);
    assert_near(twins.costs[0].cost + 2.0 * twins.costs[2].cost, 3.0, 0.02);
}

#[test]
fn a_rare_group_among_many_entries_gets_its_multiplier() {
    let entries = (0..4_000).map(|at| {
        let (slot, size) = if at % 1_000 == 501 { ("lance", 8.0) } else { ("normal", 1.0) };
        entry(json!({"tier": 2_001 + at % 7, "slot": slot}), (10.0 + f64::from(at % 7) * 3.21) * size)
    });
    let fit = fit(json!({"entries": entries.collect::<Json>()}));
    assert_eq!(values(&fit.multipliers[0].values), [("normal", 1.0), ("lance", 8.0)]);
    assert_eq!((fit.growth, fit.within), (FitGrowth::Linear, 4_000));
}

#[test]
fn what_cannot_be_fitted_is_a_fault() {
    let of = |count| project(json!({"entries": vec![entry(json!({"tier": 1}), 5.0); count]}));
    assert_eq!(fit_with(&of(2), &by("")), Err(FitRefusal::TooFewEntries));
    for field in ["tier", "absent"] {
        assert_eq!(fit_with(&of(3), &by(field)), Err(FitRefusal::FieldUnusable(field.into())));
    }
}
