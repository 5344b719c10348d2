use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::rng::{Purpose, Stream};
use crate::testing::{path, quick, starfall, with};

fn listed(old: &Project, new: &Project) -> Vec<(String, ChangeKind)> {
    diff(old, new, 100).changes.into_iter().map(|change| (change.place.to_string(), change.kind)).collect()
}

fn value(before: Json, after: Json) -> ChangeKind {
    ChangeKind::Value { before, after }
}

/// The stored form without what a diff leaves out. Objects are equal in any order.
fn design(project: &Project) -> Json {
    fn strip(json: &mut Json) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(strip),
            Json::Object(fields) => {
                fields.retain(|name, _| !["_key", "assumed", "goals", "log"].contains(&name.as_str()));
                fields.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    let mut json = project.root().to_json();
    json["free"] = Json::Null;
    strip(&mut json);
    json
}

/// As if written by hand: every row's key is its position.
fn rekeyed(project: &Project) -> Project {
    Project::from_fields(&design(project)).unwrap()
}

#[test]
fn each_change_is_listed_once_and_reverts_alone() {
    let old = starfall();
    let at = |dotted| path(&old, dotted);
    let cases = [
        (
            Edit::number(at("spawn.enemies.light_fighter.hp"), 50.0),
            "spawn.enemies.light_fighter.hp",
            value(json!(45), json!(50)),
        ),
        (
            Edit::Set(at("spawn.enemies.warden.id"), json!("w")),
            "spawn.enemies.w.id",
            value(json!("warden"), json!("w")),
        ),
        (
            Edit::Set(at("budget.items.stats.hull.id"), json!("h")),
            "budget.items.stats.h.id",
            value(json!("hull"), json!("h")),
        ),
        (Edit::Remove(at("spawn.enemies.medium_bomber")), "spawn.enemies.medium_bomber", ChangeKind::Removed),
        (Edit::Remove(at("spawn.director.target.keys.1")), "spawn.director.target.keys.1", ChangeKind::Removed),
        (Edit::add(&old, &at("spawn.players"), json!({})).unwrap(), "spawn.players.player", ChangeKind::Added),
        (
            Edit::Move { row: at("spawn.enemies.#0"), to: 3 },
            "spawn.enemies.light_fighter",
            ChangeKind::Moved { from: 0, to: 3 },
        ),
        (
            Edit::Move { row: at("spawn.enemies.#3"), to: 1 },
            "spawn.enemies.warden",
            ChangeKind::Moved { from: 3, to: 1 },
        ),
        (Edit::Set(at("budget"), Json::Null), "budget", ChangeKind::Removed),
        (Edit::Set(at("runs"), Json::Null), "runs", ChangeKind::Removed),
    ];
    for (edit, place, kind) in cases {
        let new = edit.applied_to(&old).unwrap();
        for new in [rekeyed(&new), new] {
            assert_eq!(listed(&old, &new), [(place.into(), kind.clone())]);
            let found = diff(&old, &new, 1);
            assert_eq!(design(&found.revert(&found.changes[0]).applied_to(&new).unwrap()), design(&old), "{place}");
        }
    }
    assert_eq!(listed(&old, &with(&old, json!({"goals": [{"metric": "x"}], "free": []}))), []);
    assert_eq!(listed(&Project::empty(), &Project::of_runs(old.runs.unwrap())), [("runs".into(), ChangeKind::Added)]);
}

#[test]
fn a_long_list_gives_the_first_changes_and_their_count() {
    let entries =
        |attack| (0..1000).map(|at| json!({"id": format!("e{at}"), "stats": {"attack": attack}})).collect::<Json>();
    let project = |attack| Project::from_fields(&json!({"budget": {"items": {"entries": entries(attack)}}})).unwrap();
    let (old, row) = (project(1), |own: &Project, at: u32| path(own, &format!("budget.items.entries.e{at}")));
    let found = diff(&old, &project(2), 10);
    assert_eq!((found.changes.len(), found.count), (10, 1000));
    assert_eq!(found.revert_all().applied_to(&project(2)).unwrap(), old);

    // Among the chunks that are not shared, the row keeps its order.
    let new = Edit::Batch(vec![Edit::Move { row: row(&old, 127), to: 640 }, Edit::Remove(row(&old, 896))]);
    let mut new = new.applied_to(&old).unwrap();
    let kinds: Vec<_> = listed(&old, &new).into_iter().map(|(_, kind)| kind).collect();
    assert_eq!(kinds, [ChangeKind::Moved { from: 127, to: 640 }, ChangeKind::Removed]);
    for at in [1, 0] {
        let found = diff(&old, &new, 2);
        new = found.revert(&found.changes[at]).applied_to(&new).unwrap();
    }
    assert_eq!(new, old);
}

/// Some edit to a random place. It may be refused.
fn scramble(project: &Project, luck: &mut Stream) -> Option<Project> {
    let mut places = Vec::new();
    let system = Path::of(["spawn", "spawn", "budget", "affixes", "runs"][luck.below(5) as usize]);
    let kind = luck.below(7);
    project.at(&system)?.walk(&mut system.clone(), &mut |path, own| {
        let fits = match kind {
            0 => own.number().is_some(),
            1 => own.param.name == "id",
            2 => own.param.optional,
            3 => own.map().is_some_and(|map| !map.is_empty()),
            _ => matches!(path.segments().last(), Some(Segment::Row(_))),
        };
        places.extend(fits.then(|| (path.clone(), own)));
    });
    let (path, own) = places.get(luck.below(places.len() as u32) as usize)?.clone();
    let edit = match kind {
        0 => Edit::number(path, own.number()? + 1.0),
        1 => Edit::Set(path, format!("id{}", luck.below(3)).into()),
        2 => Edit::Set(path, if own.is_absent() { own.param.starter() } else { Json::Null }),
        3 => Edit::Set(path.field(own.map()?.iter().next()?.0), [Json::Null, json!(3)][luck.below(2) as usize].clone()),
        4 => Edit::Remove(path),
        5 => Edit::Move { row: path, to: luck.below(6) as usize },
        _ => Edit::duplicate(project, &path, str::to_owned)?,
    };
    edit.applied_to(project).ok()
}

proptest! {
    #![proptest_config(quick(60))]

    #[test]
    fn reverting_everything_gives_the_old_project(seed: u32, edits in 1..25, is_rekeyed: bool) {
        let luck = &mut Stream::new(seed, 0, Purpose::Whim);
        let mut scrambled = |from: Project, edits| (0..edits).fold(from, |own, _| scramble(&own, luck).unwrap_or(own));
        let old = scrambled(starfall(), 4);
        let mut new = scrambled(old.clone(), edits);
        let old = if is_rekeyed { rekeyed(&old) } else { old };

        let (back, forth) = (diff(&old, &new, 0).revert_all(), Edit::between(&old, &new));
        prop_assert!(design(&back.applied_to(&new).unwrap()) == design(&old));
        prop_assert!(design(&forth.applied_to(&old).unwrap()) == design(&new));
        prop_assert!(matches!(back, Edit::Batch(_)) || new.budget.is_none());

        for _ in 0..2000 {
            let found = diff(&old, &new, 5000);
            let from = luck.below(found.count as u32) as usize;
            let mut changes = found.changes[from..].iter().chain(&found.changes[..from]);
            let Some(reverted) = changes.find_map(|change| found.revert(change).applied_to(&new).ok()) else { break };
            new = reverted;
        }
        prop_assert!(design(&new) == design(&old), "{:?}", listed(&old, &new));
    }
}
