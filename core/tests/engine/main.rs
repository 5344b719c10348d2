//! What a game engine gets, and what comes back from it.
#![cfg(test)]

mod director;
mod fit;
mod formulas;
mod godot;
mod logs;
mod mono;
#[path = "../../src/spawn/tests/random.rs"]
mod random;
mod reimport;
mod schema;

use std::sync::Arc;

use ballast_core::editor::Edit;
use ballast_core::exchange::export::{Scope, export_scope};
use ballast_core::param::{Cursor, Json, Kind, Path, json_number};
use ballast_core::project::Project;
use ballast_core::spawn::Spawn;
// `random` names these from the crate's root.
use ballast_core::{curve, math, param, project, spawn};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use random::Dice;
use serde_json::json;

fn sample() -> Project {
    Project::open(include_bytes!("../../../public/samples/starfall.ballast.json")).unwrap()
}

fn system(project: &Project) -> &Arc<Spawn> {
    project.spawn.as_ref().unwrap()
}

/// The project with the values of an object set, each at the dotted path that is its key.
#[track_caller]
fn with(project: &Project, values: Json) -> Project {
    let set = |(dotted, value): (&String, &Json)| Edit::Set(project.root().find(dotted).expect(dotted), value.clone());
    Edit::Batch(values.as_object().unwrap().iter().map(set).collect()).applied_to(project).unwrap()
}

fn tuned(project: &Project) -> String {
    export_scope(project, Scope::Whole).text
}

fn tuned_json(project: &Project) -> Json {
    serde_json::from_str(&tuned(project)).unwrap()
}

fn dice(case: u32) -> Dice {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(case.into());
    Dice::new(move || f64::from(generator.next_u32()) / 4_294_967_296.0)
}

/// The sample with a random spawn system, and values of every kind changed: to their limits, to odd text, or away.
fn shaken(case: u32) -> Project {
    let mut dice = dice(case);
    let mut project = with(&sample(), json!({"budget": null, "spawn": dice.project().root().to_json()["spawn"]}));
    let mut edits = Vec::new();
    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        if path.segments().len() > 1 && dice.chance(0.06) {
            edits.extend(other_value(cursor, &mut dice).map(|value| Edit::Set(path.clone(), value)));
        }
    });

    let (tried, mut accepted) = (edits.len(), 0);
    for edit in edits {
        if let Ok(edited) = edit.applied_to(&project) {
            (project, accepted) = (edited, accepted + 1);
        }
    }
    assert!(accepted > 50 && accepted > tried / 2, "{accepted} of {tried}");
    project
}

fn other_value(cursor: Cursor, dice: &mut Dice) -> Option<Json> {
    if cursor.param.optional && !cursor.is_absent() && dice.chance(0.5) {
        return Some(Json::Null);
    }
    let texts = ["", "true", "7", "<img onerror=x>", "=1+1", "\"; } 적\\\n\u{1}😀"];
    Some(match &cursor.param.kind {
        Kind::Number(number) => json_number(dice.pick(&[number.limits.0, number.limits.1, number.usual.1, 1.0 / 3.0])),
        Kind::Flag => dice.chance(0.5).into(),
        Kind::Choice(names) => dice.pick(names).into(),
        Kind::Text | Kind::Word(_) | Kind::Reference(_) => dice.pick(&texts).into(),
        Kind::Map(_) => json!({"a.b": 2, "text": dice.pick(&texts), "flag": true, "list": [1.5, "x"]}),
        _ if cursor.is_absent() => cursor.param.starter(),
        _ => return None,
    })
}
