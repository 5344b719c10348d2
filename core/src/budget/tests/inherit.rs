use super::*;

fn resolved(entries: Json) -> Vec<Result<Entry, BaseProblem>> {
    let entries = enemies(json!({"entries": entries})).enemies.entries;
    let lineage = Lineage::new(&entries);
    entries.iter().map(|entry| lineage.resolve(entry).map(|entry| entry.into_owned())).collect()
}

fn rat() -> Json {
    json!({
        "id": "rat", "template": true, "fields": {"rank": "normal", "zone": 1}, "provenance": {"kind": "measured"},
        "stats": {"life": 30, "bite": 4, "pace": 1.1}, "growth": {"life": 10, "pace": 0.1},
    })
}

#[test]
fn stats_grow_with_the_difference_in_level() {
    let all = resolved(json!([
        {"id": "king", "level_of": "old", "fields": {"level": "6"}},
        rat(),
        {"id": "old", "level_of": "rat", "fields": {"level": 4, "zone": 2}, "stats": {"bite": 9}},
        {"id": "twin", "level_of": "old"},
    ]));
    let [king, _, old, twin] = [0, 1, 2, 3].map(|index| all[index].clone().unwrap());

    assert_eq!(old.stats.to_json(), json!({"life": 60, "bite": 9, "pace": 1.4}));
    assert_eq!(old.fields.to_json(), json!({"rank": "normal", "zone": 2, "level": 4}));
    assert_eq!((old.id.as_str(), old.template, old.provenance.kind.as_str()), ("old", false, "measured"));
    assert_eq!(king.stats.to_json(), json!({"life": 80, "bite": 9, "pace": 1.6}));
    assert_eq!(twin.stats, old.stats);
}

#[test]
fn a_broken_chain_is_a_fault_of_all_that_hang_on_it() {
    let links = [("a", "b"), ("b", "a"), ("c", "a"), ("d", "d"), ("e", "gone"), ("f", "e"), ("g", "")];
    let all = resolved(links.map(|(id, base)| json!({"id": id, "level_of": base})).into());
    let (cycle, missing) = (Some(BaseProblem::Cycle), Some(BaseProblem::Missing));
    let faults: Vec<_> = all.into_iter().map(Result::err).collect();
    assert_eq!(faults, [cycle, cycle, cycle, cycle, missing, missing, None]);
}

#[test]
fn a_repeated_id_means_its_first_row() {
    let all = resolved(json!([rat(), {"id": "rat", "stats": {"life": 1}}, {"level_of": "rat"}]));
    assert_eq!(all[2].as_ref().unwrap().stats.number("life"), Some(30.0));
}
