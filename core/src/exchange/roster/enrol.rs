//! Putting the entries into a spawn system, as enemies and events.

use std::collections::BTreeSet;

use serde_json::json;

use super::defaults::{self, Defaults};
use super::entries::{Boss, Entry};
use super::windows::ENDS;
use super::{WINDOW, ids, window};
use crate::exchange::import::{Destination, Listed, Mode, Origin, Summary, Task};
use crate::param::{Fields, List, Node, Param, Reason, Refusal, Rows, json_number};
use crate::spawn::{Enemy, Spawn};

const BOSS_WARNING: f64 = 30.0;

/// The entries' times must be elapsed ones.
pub(super) fn enrol(spawn: &mut Spawn, entries: &[Entry], task: Task) -> Result<(Vec<Origin>, Summary), Refusal> {
    let (plan, has_windows) = (task.plan, window(task.plan) != [None; 2] || task.plan.column_of(WINDOW).is_some());
    let before = spawn.enemies.clone();
    let kept = if plan.mode == Mode::Merge { before.clone() } else { List::blank() };
    let defaults = Defaults::new(entries, &kept, spawn.duration);
    let (mut origins, mut summary) = (Vec::new(), Summary::default());
    let (mut bosses, mut assumed) = (Vec::new(), BTreeSet::new());

    for (position, (entry, identity)) in entries.iter().zip(ids::identify(entries, &kept)).enumerate() {
        let existing = identity.existing.map(|index| &kept[index]);
        let mut enemy =
            existing.map_or_else(|| with_defaults(entry, &defaults, has_windows), |enemy| Ok(enemy.clone()))?;
        enemy.id = identity.id;
        fill(&mut enemy, entry)?;

        // To an enemy that the director draws already, a blank window means "no change".
        if let Some(boss) =
            entry.boss.filter(|boss| *boss != Boss::NoWindow || !existing.is_some_and(Enemy::is_in_pool))
        {
            summary.bosses.push(enemy.title().to_owned());
            if plan.bosses_as_events {
                confirm(&mut enemy, "weight", 0.0)?;
                bosses.push((enemy.id.clone(), boss));
            }
        }
        if existing.is_none() {
            assumed.extend(enemy.notes.assumed.iter().copied());
        }
        if let Some(wanted) = identity.instead_of {
            summary.renamed.push((wanted, enemy.id.clone()));
        }

        let (index, is_new) = match plan.mode {
            Mode::Merge => (identity.existing.unwrap_or(spawn.enemies.len()), existing.is_none()),
            _ => (position, !bring_forward(&mut spawn.enemies, &enemy.id, position)),
        };
        origins.push(Origin::new(entry.line, index));
        if is_new {
            spawn.enemies.insert(index, enemy);
            summary.added += 1;
        } else if let Some(old) = spawn.enemies.get_mut(index).filter(|old| **old != enemy) {
            *old = enemy;
            summary.changed += 1;
        }
    }

    while plan.mode != Mode::Merge && spawn.enemies.len() > entries.len() {
        spawn.enemies.remove(spawn.enemies.len() - 1);
        summary.removed += 1;
    }
    let fields = Destination::Roster.row().fields().iter().filter(|field| assumed.contains(field.name));
    summary.assumed = fields.map(|field| task.field(field.name)).collect();
    summary.orphaned = orphaned(spawn, &before);
    add_events(spawn, bosses)?;
    Ok((origins, summary))
}

/// An enemy that holds only the defaults for what the entry lacks.
fn with_defaults(entry: &Entry, defaults: &Defaults, has_windows: bool) -> Result<Enemy, Refusal> {
    let mut enemy = Enemy::from_stored(Destination::Roster.row(), &Destination::Roster.row().starter())?;

    for field in Destination::Roster.row().fields().iter().filter(|field| entry.number(field.name).is_none()) {
        let Some(value) = defaults.value(entry, field) else { continue };
        set(&mut enemy, field, value)?;
        let is_left_open = has_windows && ENDS.contains(&field.name) && entry.is_blank(field.name);
        if !is_left_open {
            enemy.notes.assumed.push(field.name);
        }
    }
    Ok(enemy)
}

fn fill(enemy: &mut Enemy, entry: &Entry) -> Result<(), Refusal> {
    if !entry.name.is_empty() {
        enemy.name.clone_from(&entry.name);
    }
    entry.numbers.iter().try_for_each(|(name, value)| confirm(enemy, name, *value))
}

fn confirm(enemy: &mut Enemy, name: &str, value: f64) -> Result<(), Refusal> {
    enemy.notes.assumed.retain(|assumed| *assumed != name);
    set(enemy, Destination::Roster.row().field(name).ok_or(Reason::NoSuchPlace)?, value)
}

fn set(enemy: &mut Enemy, field: &'static Param, value: f64) -> Result<(), Refusal> {
    enemy.field_mut(field.name).ok_or(Reason::NoSuchPlace)?.assign(field, &json_number(value))
}

/// Moves the next enemy with this id up to `position`, so that its row keeps its key. Says whether there is one.
fn bring_forward(enemies: &mut List<Enemy>, id: &str, position: usize) -> bool {
    let found = (position..enemies.len()).find(|index| enemies[*index].id == id);
    if let Some(index) = found {
        enemies.shift(index, position);
    }
    found.is_some()
}

/// The ids that events name, that were among `before` and are no longer in the system, each once.
pub(crate) fn orphaned(spawn: &Spawn, before: &List<Enemy>) -> Listed<String> {
    let mut gone: BTreeSet<&String> = before.iter().map(|enemy| &enemy.id).collect();
    for enemy in spawn.enemies.iter() {
        gone.remove(&enemy.id);
    }
    spawn.events.iter().map(|event| &event.enemy).filter(|id| gone.remove(id)).cloned().collect()
}

/// Gives an event to each boss that has none.
fn add_events(spawn: &mut Spawn, mut bosses: Vec<(String, Boss)>) -> Result<(), Refusal> {
    let named: BTreeSet<&String> = spawn.events.iter().map(|event| &event.enemy).collect();
    bosses.retain(|(id, _)| !named.contains(id));

    let untimed = bosses.iter().filter(|(_, boss)| *boss == Boss::NoWindow).count();
    let duration = spawn.duration;
    let mut spread = (0..untimed).map(|index| defaults::boss_time(index, untimed, duration));
    for (id, boss) in bosses {
        let (at, assumed) = match boss {
            Boss::At(at) => (Some(at), json!([])),
            Boss::NoWindow => (spread.next(), json!(["at"])),
        };
        let stored = json!({"enemy": id, "at": at, "count": 1, "warning": BOSS_WARNING, "assumed": assumed});
        spawn.events.insert(usize::MAX, Node::from_stored(Destination::Waves.row(), &stored)?);
    }
    Ok(())
}
