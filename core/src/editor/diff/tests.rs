use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::editor::Editor;
use crate::exchange::import::Destination;
use crate::exchange::import::tests::{bring, table};
use crate::rng::{Purpose, Stream};
use crate::testing::{path, quick, sample, starfall, with};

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
    assert_eq!(listed(&Project::empty(), &Project::of(old.runs.unwrap())), [("runs".into(), ChangeKind::Added)]);
}

#[test]
fn a_long_list_gives_the_first_changes_and_their_count() {
    let entries =
        |attack| (0..1000).map(|at| json!({"id": format!("e{at}"), "stats": {"attack": attack}})).collect::<Json>();
    let project = |attack| Project::from_fields(&json!({"budget": {"items": {"entries": entries(attack)}}})).unwrap();
    let (old, row) = (project(1), |own: &Project, at: u32| path(own, &format!("budget.items.entries.e{at}")));
    let found = diff(&old, &project(2), 10);
    assert_eq!((found.changes.len(), found.count), (10, 1000));
    assert_eq!(design(&found.revert_all().applied_to(&project(2)).unwrap()), design(&old));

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

fn all_reverted(old: &Project, new: &Project) -> Project {
    diff(old, new, 0).revert_all().applied_to(new).unwrap()
}

#[test]
fn reverting_all_gives_the_pinned_design_with_its_goals_and_leaves_the_name() {
    let mut free = sample().root().to_json()["free"].clone();
    free.as_array_mut().unwrap().push(json!({"path": "spawn.events.1.at"}));
    let old = with(&sample(), json!({"free": free}));
    let set = |dotted: &str, value| Edit::Set(path(&old, dotted), value);
    let bomber = |field: &str, value| set(&format!("spawn.enemies.medium_bomber.{field}"), value);
    let renamed = vec![bomber("id", json!("mid")), bomber("name", json!("Mid"))];
    let changed = |fields: &[&str]| fields.iter().map(|field| bomber(field, json!(7))).collect::<Vec<_>>();

    let cases = [
        [renamed.clone(), changed(&["hp", "cost"])].concat(),
        [renamed, changed(&["hp", "cost", "points", "weight", "damage", "approach", "pack"])].concat(),
        vec![set("spawn.players.average.id", json!("usual")), set("budget.enemies.stats.hp.id", json!("hull"))],
        vec![Edit::Remove(path(&old, "spawn.events.1")), Edit::Remove(path(&old, "spawn.players.expert"))],
        vec![Edit::Remove(path(&old, "spawn.events.0"))],
    ];
    for edits in cases {
        let new = with(&Edit::Batch(edits).applied_to(&old).unwrap(), json!({"name": "Mine"}));
        let reverted = all_reverted(&old, &new);
        assert_eq!((&reverted.goals, &reverted.free), (&old.goals, &old.free));
        assert!(reverted == with(&old, json!({"name": "Mine"})));
        assert_eq!(listed(&old, &reverted), []);
    }
}

#[test]
fn a_parameter_that_was_freed_after_a_rename_follows_its_row_back() {
    let old = starfall();
    let changes = [("name", json!("Mid")), ("hp", json!(1)), ("cost", json!(1)), ("id", json!("mid"))];
    let changes = changes.into_iter().map(|(field, value)| (format!("spawn.enemies.medium_bomber.{field}"), value));
    let new = with(&with(&old, changes.collect()), json!({"free": [{"path": "spawn.enemies.mid.hp"}]}));

    assert_eq!(listed(&old, &new).len(), 4);
    assert_eq!(all_reverted(&old, &new).free[0].path, "spawn.enemies.medium_bomber.hp");
}

#[test]
fn reverting_all_marks_an_assumed_value_again() {
    let old = bring(&Project::empty(), Destination::Roster, "Name,Cost\nNewt,5\nToad,9").result;
    let reverted = all_reverted(&old, &with(&old, json!({"spawn.enemies.newt.hp": 3})));
    assert!(reverted.spawn.unwrap().enemies[0].notes.is_assumed("hp"));
}

#[test]
fn a_large_revert_keeps_the_linked_file() {
    let file = |order: &mut dyn Iterator<Item = u32>, bonus: u32| {
        let row = |at: u32| format!("e{at},1{}\n", format!(",{}", at + bonus).repeat(3));
        format!("id,tier,attack,armor,speed\n{}", order.map(row).collect::<String>())
    };
    // The baseline has the rows in another order, and so under other keys.
    let old = bring(&Project::empty(), Destination::Items, &file(&mut (0..7_000).rev(), 1)).result;
    let text = file(&mut (0..7_000), 2);
    let new = bring(&Project::empty(), Destination::Items, &text);
    assert!(diff(&old, &new.result, 0).count > MOST_EDITS);

    let reverted = all_reverted(&old, &new.result);
    assert_eq!((diff(&old, &reverted, 0).count, &reverted.sources), (0, &new.result.sources));
    let key = |project: &Project| path(project, "budget.items.entries.e5");
    assert!(key(&reverted) == key(&new.result) && key(&reverted) != key(&old));
    let review = new.link.patch(&table(&text), &reverted, false).unwrap().review;
    assert!(review.added.first.is_empty() && review.removed.first.is_empty());
    assert!(Project::open(reverted.save().as_bytes()).unwrap() == reverted);
}

#[test]
fn a_reason_falls_with_the_change_that_it_explained() {
    let entries = ["a", "b"].map(|id| json!({"id": id, "stats": {"attack": 1, "armor": 1}}));
    let old = Project::from_fields(&json!({"budget": {"items": {"entries": entries}}})).unwrap();
    let set = |stat: &str, value| Edit::number(path(&old, &format!("budget.items.entries.{stat}")), value);
    let mut editor = Editor::new(old.clone());
    let mut reasons_after = |edit: Edit| {
        editor.apply(&edit).unwrap();
        let found = diff(&old, editor.project(), 0);
        found.reasons().iter().map(|(entry, reason)| format!("{entry}: {reason}")).collect::<Vec<_>>()
    };

    let tuning = Edit::Batch(vec![set("a.stats.attack", 2.0), set("a.stats.armor", 2.0), set("b.stats.attack", 2.0)]);
    assert_eq!(reasons_after(tuning.because("Tuned")), ["a: Tuned", "b: Tuned"]);
    assert_eq!(reasons_after(set("b.stats.attack", 1.0)), ["a: Tuned"]);
    assert_eq!(reasons_after(set("b.stats.attack", 5.0).because("Dull")), ["a: Tuned", "b: Dull"]);
    assert_eq!(reasons_after(set("a.stats.armor", 1.0)), ["a: Tuned", "b: Dull"]);
    assert_eq!(reasons_after(set("a.stats.attack", 1.0)), ["b: Dull"]);
    assert_eq!(reasons_after(Edit::Remove(path(&old, "budget.items.entries.b"))), [""; 0]);
}

/// Some edit to a random place. It may be refused.
fn scramble(project: &Project, luck: &mut Stream) -> Option<Project> {
    let mut places = Vec::new();
    let system = Path::dotted(["spawn", "spawn", "budget", "affixes", "runs"][luck.below(5) as usize]);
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
        prop_assert!(matches!(Edit::between(&new, &old), Edit::Batch(_)) || new.budget.is_none());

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
