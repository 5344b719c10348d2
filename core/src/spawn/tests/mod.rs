mod agreement;
mod derived;
mod limits;
mod oracle;
mod random;
mod rules;
mod waves;

use std::sync::Arc;

use serde_json::json;

use self::random::Dice;
use super::{Model, Replay, Spawn, SpawnMetric, Summary};
use crate::param::Json;
use crate::project::Project;
use crate::rng::{Purpose, Stream};
use crate::systems::spawn::{Plan, SpawnSurvey};
use crate::testing::with;

fn dice(case: u32) -> Dice {
    let mut stream = Stream::new(0, case, Purpose::Skill);
    Dice::new(move || stream.pair().0)
}

pub(super) fn flat(value: f64) -> Json {
    json!({"keys": [{"x": 0, "y": value}]})
}

/// 100 s with no chance and no danger in them, and then `changes` by their paths within the spawn system.
///
/// The director earns and buys one grunt a second. A grunt is worth 10 and lives for 2 s.
pub(super) fn arena(changes: Json) -> Project {
    let base = json!({"spawn": {
        "duration": 100,
        "enemies": [{"id": "grunt", "cost": 10, "points": 10, "to": 1000, "hp": 10, "damage": 0, "approach": 1}],
        "director": {"initial_budget": 0, "income": flat(10.0), "skip": 0, "skip_adjust": 0},
        "players": [{"dps": flat(10.0), "spread": 0, "regen": 0, "dodge": 0}],
    }});
    changed(&Project::from_fields(&base).unwrap(), changes)
}

/// Changes to the arena by which 5,000 grunts spawn and die in every tick.
pub(super) fn flood() -> Json {
    json!({
        "max_alive": 5_000, "players.0.targets": 5_000, "enemies.grunt.approach": 0,
        "events": [{"enemy": "grunt", "at": 0, "every": 0.1, "count": 5_000, "hp_multiplier": 0}],
    })
}

/// The project with `changes` made one after another, by their paths within the spawn system.
pub(super) fn changed(project: &Project, changes: Json) -> Project {
    let changes = changes.as_object().unwrap().iter();
    changes.fold(project.clone(), |project, (path, value)| with(&project, json!({format!("spawn.{path}"): value})))
}

pub(super) fn system(project: &Project) -> &Arc<Spawn> {
    project.spawn.as_ref().unwrap()
}

pub(super) fn summary(project: &Project, player: usize, runs: u32) -> Summary {
    let plan = Plan { seed: 1, runs, player, everything: false };
    SpawnSurvey::of(system(project).clone(), plan).finish().summary(player).unwrap()
}

#[track_caller]
fn mean(summary: &Summary, metric: SpawnMetric) -> f64 {
    summary.whole.get(metric).unwrap().mean
}

fn replay(project: &Project) -> Replay {
    let spawn = system(project);
    Model::new(spawn, &spawn.players[0]).replay(1, 0)
}
