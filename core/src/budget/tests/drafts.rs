use super::*;
use crate::editor::Edit;

fn draft_in(changes: Json, archetype: Json, order: DraftOrder) -> Result<Draft, DraftRefusal> {
    let budget = budget(merged(changes, json!({"archetypes": [merged(json!({"id": "kit"}), archetype)]})));
    budget.draft(&budget.archetypes[0], &order)
}

fn at(at: f64) -> DraftOrder {
    DraftOrder { at, ..DraftOrder::default() }
}

fn stats(split: Json, x: f64) -> Json {
    draft_in(json!({}), json!({"split": split}), at(x)).unwrap().entry.stats.to_json()
}

#[test]
fn stats_are_shares_of_the_budget_rounded_by_size() {
    let swift = json!({"might": 0.6, "haste": 0.3, "luck": 0.1});
    assert_eq!(stats(swift, 3.0), json!({"might": 13, "haste": 0.33, "luck": 0.055}));
    assert_eq!(stats(json!({"might": 1.5, "guard": -0.5, "luck": 0}), 1.0), json!({"might": 12, "guard": -2.7}));
    assert_eq!(stats(json!({"might": 0.5, "delay": 0.5}), 1.0), json!({"might": 4, "delay": 3}));
}

#[test]
fn ties_go_to_the_even_digit() {
    assert_eq!(stats(json!({"life": 0.5, "guard": 0.5}), 4.0), json!({"life": 72, "guard": 9.7}));
    assert_eq!(stats(json!({"life": 0.5, "might": 0.5}), 2.0), json!({"life": 38, "might": 7.5}));
    // 2.55 and 12.45 ÷ 20 = 0.6225, neither of which a float holds.
    assert_eq!(stats(json!({"might": 0.17, "haste": 0.83}), 2.0), json!({"might": 2.6, "haste": 0.622}));
}

#[test]
fn a_draft_is_a_row_that_lands_on_the_curve() {
    let split = json!({"life": 0.7, "bite": 0.25, "pace": 0.05});
    let fields = json!({"rank": "normal", "zone": 9, "tag": "slow", "status": "approved"});
    let budget = budget(json!({"archetypes": [{"id": "wall", "for": "enemies", "split": split, "fields": fields}]}));
    let fields = [("rank", json!("elite")), ("tag", Json::Null), ("name", json!("Wall"))];
    let order = DraftOrder { fields: fields.map(|(name, value)| (name.into(), value)).into(), ..at(4.0) };
    let draft = budget.draft(&budget.archetypes[0], &order).unwrap();
    assert_eq!(
        draft.row(),
        json!({
            "id": "wall_4", "name": "Wall", "fields": {"rank": "elite", "zone": 4},
            "stats": {"life": 586, "bite": 21, "pace": 2.1},
            "status": "proposed", "provenance": {"kind": "computed", "source": "data/budget.json#wall"},
        })
    );

    let insert = Edit::Insert { list: draft.side.entries(), index: 0, row: draft.row() };
    let budget = insert.applied_to(&project(&budget)).unwrap().budget.unwrap();
    let row = Comparison::new(&budget, Side::Enemies).rows[0];
    assert_eq!((row.standing, row.budget, row.expected), (Standing::Within, Some(draft.budget), Some(draft.expected)));

    let again =
        |id: Option<&str>| budget.draft(&budget.archetypes[0], &DraftOrder { id: id.map(Into::into), ..at(4.0) });
    assert_eq!(again(None).unwrap().entry.id, "wall_4_2");
    assert_eq!(again(Some("wall_4")), Err(DraftRefusal::IdTaken));
}

#[test]
fn words_and_medians_can_be_drafted_for() {
    let archetype = json!({"split": {"might": 1}, "fields": {"slot": "hand"}});
    let words = json!({"items": {"curve": {"growth": "table", "values": {"tin": 5, "gold": 40}}}});
    let entry = draft_in(words, archetype.clone(), at(2.0)).unwrap().entry;
    assert_eq!(
        (&*entry.id, entry.fields.text("tier"), entry.stats.number("might")),
        ("kit_gold", Some("gold"), Some(40.0))
    );

    let median = json!({"items": {"curve": {"by": ""}, "entries": [item("a", 1, 10.0), item("b", 1, 14.0)]}});
    assert_eq!(draft_in(median, archetype, at(1.0)).unwrap().budget, 12.0);
}

#[test]
fn a_draft_that_cannot_be_made_says_why() {
    let fault =
        |ledger: Json, archetype: Json, x: f64| draft_in(json!({"items": ledger}), archetype, at(x)).unwrap_err();
    let plain = || json!({"split": {"might": 1}});

    assert_eq!(fault(json!({}), json!({"split": {"might": 0.5}}), 1.0), DraftRefusal::SplitNotOne(0.5));
    assert_eq!(
        fault(json!({"stats": [{"id": "might", "cost": 0}]}), plain(), 1.0),
        DraftRefusal::StatWithoutCost("might")
    );
    assert_eq!(fault(json!({}), json!({"for": "pets"}), 1.0), DraftRefusal::SideUnknown);
    assert_eq!(fault(json!({"curve": null}), plain(), 1.0), DraftRefusal::NoCurve);
    assert_eq!(fault(json!({"curve": {"growth": "table"}}), plain(), 1.0), DraftRefusal::CurveMissingPoint);
    assert_eq!(
        fault(json!({"multipliers": [{"field": "slot"}]}), plain(), 1.0),
        DraftRefusal::MultiplierMissing("slot")
    );
    assert_eq!(fault(json!({}), plain(), 1e40), DraftRefusal::OutOfRange);
    for x in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(fault(json!({}), plain(), x), DraftRefusal::CurveNotPositive);
    }
}

#[test]
fn rungs_cover_the_entries() {
    let rungs = |curve: Json, tiers: &[u32]| {
        let entries: Json = tiers.iter().map(|tier| item("a", *tier, 1.0)).collect();
        items(json!({"curve": curve, "entries": entries})).rungs(Side::Items)
    };
    assert_eq!(rungs(json!({}), &[5, 2, 2]), [2.0, 3.0, 4.0, 5.0]);
    assert_eq!(rungs(json!({}), &[]), [1.0, 2.0, 3.0, 4.0, 5.0]);
    assert_eq!(rungs(json!({}), &[7]), [7.0]);
    assert_eq!(rungs(json!({}), &[10, 500, 30]), [10.0, 30.0, 500.0]);
    assert_eq!(rungs(json!({}), &Vec::from_iter(1..=42)), [1, 5, 10, 15, 20, 25, 30, 35, 40, 42].map(f64::from));
    assert_eq!(rungs(json!({"growth": "table", "values": {"10": 1, "2": 1}}), &[3]), [2.0, 10.0]);
    assert_eq!(rungs(Json::Null, &[3]), [0.0; 0]);
}
