//! Small designs for the tests of whole runs, and ways to play them.

use std::sync::Arc;

use serde_json::json;

use super::{Action, Bot, Game, Model, Outcome, Phase, Room, Runs, Setup};
use crate::param::Json;

/// The hero needs two turns for any enemy, and loses exactly 5 HP in the first.
fn plain() -> Json {
    let enemy = |tier| json!({"id": tier, "tier": tier, "max_hp": 20, "intents": [{"kind": "Attack", "value": 5}]});
    json!({
        "fights": {"energy": 1},
        "maps": {"act_growth": 0, "most_normals": 1, "most_escorts": 0, "bands": []},
        "classes": [
            {"id": "hero", "hp": 500, "deck": [{"card": "jab", "count": 5}]},
            {"id": "knight", "parent": "hero", "hp": 7, "deck": [{"card": "lance", "count": 2}]},
            {"id": "monk", "parent": "hero", "hp": 0},
        ],
        "cards": [
            {"id": "jab", "class": "hero", "damage": 15},
            {"id": "lance", "class": "knight", "damage": 16},
            {"id": "palm", "class": "monk", "damage": 17},
            {"id": "stone", "damage": 18},
        ],
        "enemies": [enemy("normal"), enemy("elite"), enemy("boss")],
    })
}

/// The plain design with changes: an object's fields are set one by one, and anything else is replaced.
#[track_caller]
pub(crate) fn design(changes: Json) -> Arc<Model> {
    let mut json = plain();
    for (name, change) in changes.as_object().unwrap() {
        match (&mut json[name], change) {
            (Json::Object(fields), Json::Object(changes)) => fields.extend(changes.clone()),
            (value, _) => *value = change.clone(),
        }
    }
    model_of(&json)
}

#[track_caller]
pub(crate) fn model_of(json: &Json) -> Arc<Model> {
    Arc::new(Model::new(Arc::new(Runs::from_stored(json).unwrap())))
}

pub(super) fn sample_json() -> Json {
    serde_json::from_str::<Json>(crate::testing::STARFALL).unwrap()["runs"].take()
}

pub(crate) fn sample() -> Arc<Model> {
    model_of(&sample_json())
}

/// Bands that make each row after the first one type.
pub(super) fn rows_of(rooms: &[Room]) -> Json {
    let band = |(row, room): (u32, &Room)| {
        let mut band = json!({"from_row": row, "combat": 0, "elite": 0, "shop": 0, "rest": 0, "treasure": 0});
        band[room.name()] = 1.into();
        band
    };
    json!({"rows": rooms.len() + 1, "bands": (2..).zip(rooms).map(band).collect::<Json>()})
}

pub(super) fn begin(model: &Model) -> Game {
    Game::new(model, &Setup::default(), 1, 0)
}

/// Leaves the present node with nothing more, enters the next, and plays its fight.
#[track_caller]
pub(super) fn next_node(model: &Model, game: &mut Game) {
    game.act(model, Action::Leave);
    let go = game.actions(model)[0];
    assert!(matches!(go, Action::Go(_)), "{:?}", game.phase);
    game.act(model, go).unwrap();
    while let Phase::Fight(_) = game.phase {
        game.act(model, Bot::Greedy.choose(model, game).unwrap()).unwrap();
    }
}

/// What a study is told of a node.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seen {
    pub place: (u32, u32, Room),
    pub enemies: Vec<usize>,
    pub outcome: Option<Outcome>,
    /// Turns, HP lost, HP and money.
    pub figures: (u32, i32, i32, u32),
}

pub(super) fn finish(model: &Model, bot: Bot, game: &mut Game) -> Vec<Seen> {
    let mut seen = Vec::new();
    game.finish(model, bot, &mut |visit| {
        seen.push(Seen {
            place: (visit.act, visit.row, visit.room),
            enemies: visit.enemies.to_vec(),
            outcome: visit.outcome,
            figures: (visit.turns, visit.hp_lost, visit.hp, visit.money),
        });
    });
    seen
}

/// All of a value, hidden luck included, in a form that can be compared.
pub(super) fn whole(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}
