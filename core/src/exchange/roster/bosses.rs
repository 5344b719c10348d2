//! The events that a roster's bosses get, and lose.

use serde_json::json;

use super::defaults;
use super::enrol::Enrolment;
use super::entries::{Boss, Entry, says_boss};
use super::windows::ENDS;
use crate::editor::Edit;
use crate::exchange::import::{Destination, Origin, Summary, Take};
use crate::exchange::table::Row;
use crate::param::{Key, List, Node, Refusal, Rows, path};
use crate::project::Project;
use crate::spawn::{Enemy, Event, Spawn};

const WARNING: f64 = 30.0;

/// Takes each boss out of the pool, and gives it an event if it has none. A newer version also moves that event, and
/// removes it once the row is no boss. `kept` are the enemies that stayed, as they were.
pub(super) fn cast(
    spawn: &mut Spawn,
    enrolment @ Enrolment { task, entries, defaults }: &Enrolment,
    origins: &[Origin],
    kept: &List<Enemy>,
    summary: &mut Summary,
) -> Result<(), Refusal> {
    let is_recast = |entry: &Entry| match task.update.and_then(|update| update.rows.get(&entry.line)) {
        Some(Take::Cells(_, columns)) => {
            let is_called = |row: &Row| columns.iter().any(|column| says_boss(row.cell(*column)));
            task.table.row(entry.line).is_some_and(is_called)
                || enrolment.fields(entry, columns).any(|own| ENDS.contains(&own))
        }
        _ => true,
    };
    let untimed: Vec<_> = entries.iter().filter(|own| own.boss == Some(Boss::NoWindow)).map(|own| own.line).collect();

    for Origin { line, index, .. } in origins {
        let (Some(entry), old) = (enrolment.entry(*line).filter(|own| is_recast(own)), kept.get(*index)) else {
            continue;
        };
        let Some(enemy) = spawn.enemies.get_mut(*index) else { continue };
        // In a merge, a blank window means "no change" to an enemy that the director draws.
        let is_drawn = task.update.is_none() && old.is_some_and(Enemy::is_in_pool);
        let boss = entry.boss.filter(|boss| *boss != Boss::NoWindow || !is_drawn);
        if boss.is_some() && task.update.is_none() {
            summary.bosses.push(enemy.title().to_owned());
        }

        let own = spawn.events.iter().position(|event| event.enemy == enemy.id);
        let Some(boss) = boss.filter(|_| task.plan.bosses_as_events) else {
            let weight = Destination::Roster.row().field(Enemy::weight).and_then(|own| defaults.value(entry, own));
            let weight = entry.number(Enemy::weight).or(weight).filter(|weight| *weight > 0.0);
            let was_boss = task.update.is_some() && old.is_some_and(|old| old.weight == 0.0);
            if let Some((event, weight)) = own.zip(weight).filter(|_| was_boss) {
                spawn.events.remove(event);
                enemy.weight = weight;
                Destination::Roster.mark(&mut enemy.notes, Enemy::weight, entry.number(Enemy::weight).is_none());
            }
            continue;
        };
        enemy.weight = 0.0;
        Destination::Roster.mark(&mut enemy.notes, Enemy::weight, false);
        let at = match boss {
            Boss::At(at) => at,
            Boss::NoWindow => {
                defaults::boss_time(untimed.partition_point(|own| own < line), untimed.len(), spawn.duration)
            }
        };
        let event = match own {
            Some(_) if task.update.is_none() || old.is_none() => continue,
            Some(own) => own,
            None => {
                let stored = json!({"enemy": enemy.id, "at": at, "count": 1, "warning": WARNING});
                spawn.events.insert(usize::MAX, Node::from_stored(Destination::Waves.row(), &stored)?);
                spawn.events.len() - 1
            }
        };
        if let Some(event) = spawn.events.get_mut(event) {
            event.at = at;
            Destination::Waves.mark(&mut event.notes, Event::at, boss == Boss::NoWindow);
        }
    }
    Ok(())
}

/// The edits that remove an enemy whose row is gone. A boss takes its event along, unless that is a linked wave.
pub(crate) fn without(project: &Project, key: Key) -> Vec<Edit> {
    let spawn = project.spawn.as_ref().filter(|_| project.source(Destination::Waves).is_none());
    let event = spawn.and_then(|spawn| {
        let boss = spawn.enemies.by_key(key).filter(|enemy| enemy.weight == 0.0)?;
        spawn.events.keyed().find(|(_, event)| event.enemy == boss.id).map(|(key, _)| path!(Spawn.events[key]))
    });
    event.into_iter().chain([path!(Spawn.enemies[key])]).map(Edit::Remove).collect()
}
