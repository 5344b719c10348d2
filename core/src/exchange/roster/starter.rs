//! What surrounds a roster or waves in a project that starts from them.

use serde_json::json;

use crate::curve::{Shape, curve_json};
use crate::editor::Edit;
use crate::exchange::import::Times;
use crate::param::{ASSUMED_FIELD, Cursor, Json, Node, Param, Refusal, Rows, path};
use crate::project::Project;
use crate::spawn::{Clock, Spawn};

/// The sample's players: id, name, damage a second at the start and at the end, and dodge.
const PLAYERS: [(&str, &str, [f64; 2], f64); 3] = [
    ("novice", "Novice", [7.0, 42.0], 0.93),
    ("average", "Average", [10.0, 60.0], 0.94),
    ("expert", "Expert", [15.0, 90.0], 0.95),
];

/// A tick at which the longest run keeps within the limit on ticks, and which no declared interval is shorter than.
const COARSE_TICK: f64 = 0.5;

/// The length of the project's run, or the declared one if it has none.
pub(super) fn duration(project: &Project) -> f64 {
    project.spawn.as_ref().map_or_else(declared_duration, |spawn| spawn.duration)
}

/// The project's system, in which no new row gets the key of one that a linked file still has.
pub(crate) fn present(project: &Project) -> Option<Spawn> {
    let mut spawn = project.spawn.as_deref()?.clone();
    spawn.enemies.skip_to(project.next_key(&path!(Spawn.enemies)));
    spawn.events.skip_to(project.next_key(&path!(Spawn.events)));
    Some(spawn)
}

/// A system with the declared director, three players and no enemies, whose run is as long as the project's.
pub(crate) fn spawn(project: &Project, times: Times, names: &[String]) -> Result<Spawn, Refusal> {
    let mut stored = spawn_param().starter();
    stored["director"][ASSUMED_FIELD] = json!(["income"]);
    stored["players"] = (0..PLAYERS.len()).map(|index| player(index, names.get(index))).collect();
    let mut spawn = Spawn::from_stored(spawn_param(), &stored)?;

    spawn.clock = if times == Times::Remaining { Clock::Down } else { Clock::Up };
    if !can_last(&spawn, duration(project)) {
        spawn.tick = COARSE_TICK;
    }
    Ok(spawn.stretched(duration(project)))
}

pub(crate) fn edit(spawn: &Spawn) -> Edit {
    Edit::Set(path!(Spawn), Cursor::new(spawn_param(), spawn).to_json())
}

pub(crate) fn can_last(spawn: &Spawn, duration: f64) -> bool {
    let declared = spawn_param().field(Spawn::duration).and_then(Param::number);
    declared.is_some_and(|number| number.check(duration).is_ok())
        && Spawn { duration, ..spawn.clone() }.check_limits().is_ok()
}

fn spawn_param() -> &'static Param {
    Project::declaration().field(Project::spawn).expect("a project declares a spawn system")
}

/// No roster says how strong its players are, so all of their numbers are assumed.
fn player(index: usize, name: Option<&String>) -> Json {
    let (id, usual_name, dps, dodge) = PLAYERS[index];
    let name = name.map_or(usual_name, String::as_str);
    let dps = curve_json([(0.0, dps[0], Shape::Linear), (declared_duration(), dps[1], Shape::Linear)].into_iter());
    let fields = spawn_param().field(Spawn::players).and_then(Param::row).map_or(&[][..], Param::fields);
    let numbers = fields.iter().map(|field| field.name).filter(|name| !["id", "name"].contains(name));
    json!({"id": id, "name": name, "dps": dps, "dodge": dodge, "assumed": numbers.collect::<Json>()})
}

fn declared_duration() -> f64 {
    spawn_param().field(Spawn::duration).and_then(|duration| duration.default.as_f64()).unwrap_or_default()
}
