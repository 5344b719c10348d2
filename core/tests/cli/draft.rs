use serde_json::json;

use super::*;

#[test]
fn it_prints_the_entry_as_its_file_would_have_it() {
    let folder = data_folder("draft", &[]);
    let call = "draft . --archetype light_pick --at 3 --set price=90 --set icon=a.png";
    let want = json!({
        "id": "light_pick_3", "slot": "pick", "tier": 3, "price": 90,
        "stats": {"power": 22, "swing_rate": 0.375}, "icon": "a.png",
        "status": "proposed", "provenance": {"kind": "computed", "source": "data/budget.json#light_pick"},
    });
    assert_eq!(json_of(&folder, call).to_string(), want.to_string());
    assert_eq!(ballast(&folder, call).1, format!("{want:#}\n"));

    let boss = json_of(&folder, "draft data --archetype burrower --at 3 --set rank=boss --id king");
    assert_eq!([&boss["id"], &boss["stats"]], [&json!("king"), &json!({"health": 600, "bite": 80})]);
}

#[test]
fn a_key_of_the_table_may_be_a_word() {
    let curve = json!({"by": "rarity", "growth": "table", "values": {"common": 10, "rare": 30}});
    let budget = json!({
        "budget": {"items": {"costs": {"power": 2}, "curve": curve}},
        "archetypes": [{"id": "a", "for": "items", "split": {"power": 1}}],
    });
    let entry = json_of(&folder("draft-word", &[("b.json", &budget.to_string())]), "draft . --archetype a --at rare");
    assert_eq!([&entry["rarity"], &entry["stats"]["power"]], [&json!("rare"), &json!(15)]);
}

#[test]
fn a_draft_that_cannot_be_made_says_why() {
    let folder = data_folder("draft-failures", &[("data/budget.json", &DATA[0].1.replace("0.75", "0.5"))]);
    for (call, want) in [
        ("axe --at 1", "there is no archetype \"axe\"; the ids are: light_pick, burrower"),
        ("light_pick --at 1", "archetypes.light_pick at 1: the split sums to 0.75, and not to 1"),
        ("burrower --at 1 --set rank=elite", "its rank has no multiplier"),
        ("burrower --at 1 --id mole", "another entry has this id"),
        ("burrower --at NaN", "the curve has no value there"),
        ("burrower --at 1 --set rank", "must be FIELD=VALUE"),
    ] {
        assert_refused(&folder, &format!("draft . --archetype {call}"), want);
    }
}
