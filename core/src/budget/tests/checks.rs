use super::*;
use crate::editor::Edit;
use crate::param::Unit;
use crate::problem::{Argument, Code, Problem, Strictness, Verdict};

fn found(budget: &Budget, code: Code) -> Vec<Problem> {
    budget.review().problems.into_iter().filter(|problem| problem.code == code).collect()
}

/// These text arguments of each problem with this code.
fn told(budget: &Budget, code: Code, names: &[&str]) -> Vec<String> {
    let words =
        |problem: &Problem| names.iter().filter_map(|name| problem.argument(name)).collect::<Vec<_>>().join(" ");
    found(budget, code).iter().map(words).collect()
}

fn verdicts(budget: &Budget) -> [Verdict; 3] {
    [(false, false), (true, false), (false, true)]
        .map(|(strict, fail_on_assumed)| budget.review().verdict(Strictness { strict, fail_on_assumed }))
}

#[test]
fn the_verdict_follows_the_worst_problem() {
    use Verdict::{Fail, Incomplete, Pass};
    let with = |change: Json| {
        let entry = merged(merged(item("a", 1, 8.0), json!({"provenance": {"kind": "측정"}})), change);
        verdicts(&budget(json!({"provenance": {"kind": "computed"}, "items": {"entries": [entry]}, "enemies": null})))
    };
    assert_eq!(with(json!({})), [Pass, Pass, Pass]);
    assert_eq!(with(json!({"provenance": {"kind": "가정"}})), [Pass, Pass, Fail]);
    assert_eq!(with(json!({"provenance": null})), [Pass, Pass, Fail]);
    assert_eq!(with(json!({"stats": {"might": 80}})), [Pass, Fail, Pass]);
    assert_eq!(with(json!({"stats": {"might": 80}, "acknowledged": {"over_budget": "A prize"}})), [Pass, Pass, Pass]);
    assert_eq!(with(json!({"stats": {"charm": 1}})), [Incomplete, Fail, Incomplete]);
    assert_eq!(with(json!({"stats": {"might": "high"}})), [Fail, Fail, Fail]);
}

#[test]
fn a_side_needs_both_a_curve_and_entries() {
    let budget = budget(json!({"items": {"curve": null, "entries": [item("a", 1, 8.0), item("b", 2, 15.0)]}}));
    assert_eq!(listed(&budget), ["curve_missing items.curve", "entries_missing enemies.entries"]);
    assert_eq!(verdicts(&budget)[0], Verdict::Incomplete);
}

#[test]
fn an_entry_off_the_curve_comes_with_its_figures() {
    let budget = items(json!({"entries": [item("a", 1, 4.0), item("b", 2, 30.0)]}));
    assert_eq!(listed(&budget), ["over_budget items.entries.b.stats", "under_budget items.entries.a.stats"]);
    assert!(found(&budget, Code::OverBudget)[0].arguments.contains(&("ratio", Argument::Number(2.0, Unit::Share))));
}

#[test]
fn a_tier_or_an_item_may_fall_below_the_lower_tiers() {
    let tiers =
        |entries: &[Json]| told(&items(json!({"entries": entries})), Code::TierInversion, &["why", "id", "lower"]);
    let low = [item("a", 1, 10.0), item("b", 1, 20.0)];
    let with = |more: &[Json]| tiers(&[&low, more].concat());

    assert_eq!(with(&[item("c", 3, 16.0), item("d", 3, 12.0)]), ["mean d 1"]);
    assert_eq!(with(&[item("c", 2, 40.0), item("d", 10, 9.0), item("e", 10, 90.0)]), ["entry d"]);
    assert_eq!(with(&[item("c", 2, 9.0)]), ["mean c 1"]);
    assert_eq!(with(&[item("c", 2, 10.0), item("d", 2, 20.0)]), [""; 0]);
    for other in [json!({"status": "cut"}), json!({"unique_effect": true}), json!({"fields": {"slot": "ring"}})] {
        assert_eq!(with(&[merged(item("c", 2, 1.0), other)]), [""; 0]);
    }
    assert_eq!(tiers(&[item("a", 1, 0.1 + 0.2), item("b", 2, 0.3)]), [""; 0]);
}

#[test]
fn tiers_that_are_words_take_the_order_of_the_table() {
    let entries = [("a", "tin", 9.0), ("b", "gold", 5.0)]
        .map(|(id, tier, might)| merged(item(id, 0, might), json!({"fields": {"tier": tier}})));
    let budget = items(json!({"curve": {"growth": "table", "values": {"tin": 9, "gold": 5}}, "entries": entries}));
    assert_eq!(listed(&budget), ["tier_inversion items.entries.b.stats", "dominated items.entries.b.stats"]);
}

#[test]
fn enemies_rise_with_zone_and_rank() {
    let budget = enemies(json!({"entries": [
        enemy("a", "normal", 1, 10.0), enemy("b", "elite", 1, 10.0), enemy("c", "boss", 1, 50.0),
        enemy("d", "champion", 1, 60.0), enemy("e", "stray", 1, 999.0),
        enemy("f", "normal", 3, 9.0), enemy("g", "boss", 3, 50.0),
    ]}));
    assert_eq!(told(&budget, Code::ZoneInversion, &["group", "rung", "lower"]), ["normal 3 1"]);
    assert_eq!(told(&budget, Code::RankInversion, &["group", "rung", "lower"]), ["boss 1 champion", "elite 1 normal"]);
}

#[test]
fn every_warning_at_an_entry_can_be_acknowledged() {
    let budget = budget(json!({
        "items": {"entries": [item("a", 1, 20.0), item("b", 2, 5.0), item("c", 2, 6.0)]},
        "enemies": {"entries": [enemy("a", "normal", 1, 9.0), enemy("b", "boss", 1, 8.0), enemy("c", "boss", 2, 7.0)]},
    }));
    let before = budget.review().problems;
    let edits = before.iter().flat_map(|problem| acknowledgement(problem).unwrap().mark("On purpose"));
    let edits = edits.map(|(path, value)| Edit::Set(path, value));
    let after = Edit::Batch(edits.collect()).applied_to(&project(&budget)).unwrap().budget.unwrap().review();

    assert_eq!(before.chunk_by(|a, b| a.code == b.code).count(), 6);
    assert_eq!(after.problems, []);
    assert!(after.intended.iter().map(|intended| &intended.problem).eq(&before));
    assert_eq!(after.intended[0].reason, "On purpose");
}

#[test]
fn any_member_may_acknowledge_for_its_group() {
    let stronger = merged(enemy("c", "normal", 2, 9.0), json!({"acknowledged": {"zone_inversion": "A rest"}}));
    let budget = enemies(json!({"entries": [enemy("a", "normal", 1, 10.0), enemy("b", "normal", 2, 8.0), stronger]}));
    let place = acknowledgement(&budget.review().intended[0].problem).unwrap().reason_path();

    assert_eq!(found(&budget, Code::ZoneInversion), []);
    assert_eq!(dotted(&budget, &place), "enemies.entries.c.acknowledged.zone_inversion");
}

#[test]
fn an_acknowledgement_needs_a_reason_and_a_warning() {
    let blank = merged(item("a", 1, 80.0), json!({"acknowledged": {"over_budget": " ", "another_tools": ""}}));
    let error = merged(item("b", 2, 99.0), json!({"acknowledged": {"curve_missing_point": "Later"}}));
    let budget = items(json!({"curve": {"growth": "table", "values": {"1": 8}}, "entries": [blank, error]}));
    assert_eq!(
        listed(&budget),
        [
            "curve_missing_point items.entries.b.fields.tier",
            "acknowledgement_without_reason items.entries.a.acknowledged.over_budget",
            "acknowledgement_refused items.entries.b.acknowledged.curve_missing_point",
            "over_budget items.entries.a.stats",
        ]
    );
    assert!(acknowledgement(&found(&budget, Code::CurveMissingPoint)[0]).is_none());
}

#[test]
fn assumptions_leave_out_what_is_cut_known_or_inherited() {
    let budget = budget(json!({
        "enemies": {"entries": [
            {"id": "a", "provenance": {"kind": "measured"}}, {"id": "b", "level_of": "a"},
            {"id": "c", "status": "cut"}, {"id": "d", "provenance": {"kind": "assumed"}},
        ]},
        "archetypes": [{"id": "e"}],
    }));
    let places: Vec<_> = assumptions(&budget).iter().map(|path| dotted(&budget, path)).collect();
    assert_eq!(places, ["provenance.kind", "enemies.entries.d.provenance.kind", "archetypes.e.provenance.kind"]);
}

#[test]
fn a_review_crosses_to_a_worker_and_back() {
    let intended = merged(item("a", 1, 80.0), json!({"acknowledged": {"over_budget": "A prize"}}));
    let review = budget(json!({"items": {"entries": [intended, item("b", 2, 1.0)]}})).review();
    assert_eq!((review.problems.len(), review.intended.len()), (4, 1));
    assert_eq!(postcard::from_bytes::<Review>(&postcard::to_allocvec(&review).unwrap()).unwrap(), review);
}
