//! The events as the cells of their table.

use std::collections::{BTreeMap, BTreeSet};

use super::group::{Cast, MOST_MULTIPLIER, declared, heads_field, start_in};
use super::{
    COUNT, DELAY, ENEMY, HP, INTERVAL, KEPT, LENGTH, SECONDS, STAGE, START, TRIGGER, USES, WAVE, field_of, label,
    lengths, stages,
};
use crate::editor::Edit;
use crate::exchange::binding::{Naming, Scale};
use crate::exchange::import::{Destination, Plan};
use crate::exchange::link::{Extra, RowPart, Writer, value_of};
use crate::exchange::table::{Row, Table, Value, parse_number};
use crate::math::tidy;
use crate::param::{Cursor, Key, path};
use crate::spawn::{Event, Planned, Spawn, Start};

/// The fields of an event that no column holds, or not in every case.
const REST: [&str; 6] = ["start", "count", "times", "until", "pause", "same_wave"];

pub(crate) struct Timetable<'a> {
    spawn: &'a Spawn,
    plan: &'a Plan,
    planned: Vec<Planned>,
    cast: Cast,
    scales: Vec<Scale<'a>>,
    naming: Naming,
    /// By position, for the events that are added. Each is a wave of its own, after the last.
    new_waves: BTreeMap<usize, f64>,
    stage: Option<&'a str>,
    absent: Vec<&'static str>,
    extras: Vec<Extra>,
}

impl<'a> Timetable<'a> {
    /// The events that are not `known` are added.
    pub(crate) fn new(spawn: &'a Spawn, table: &'a Table, plan: &'a Plan, known: &BTreeSet<Key>) -> Self {
        let cast = Cast::new(spawn);
        let cells = |name| {
            plan.column_of(name)
                .into_iter()
                .flat_map(|at| stages::rows(table, plan).into_iter().map(move |row| (at, row)))
        };
        let enemies: Vec<_> = spawn.enemies.iter().map(|enemy| (enemy.id.as_str(), enemy.title())).collect();
        let naming = Naming::of(cells(ENEMY).map(|(at, row)| row.cell(at)), &enemies);
        let waves = cells(WAVE).filter_map(|(at, row)| table.columns[at].number(&row.cells[at]).ok()?);
        let last = waves.fold(0.0, f64::max);
        let added = spawn.events.keyed().enumerate().filter(|(_, (key, _))| !known.contains(key));

        let absent: Vec<_> = USES
            .into_iter()
            .filter(|name| {
                ![WAVE, SECONDS, TRIGGER, LENGTH, STAGE, KEPT, HP].contains(name) && plan.column_of(name).is_none()
            })
            .filter(|name| *name != "hp_multiplier" || plan.column_of(HP).is_none())
            .collect();
        let addable = absent
            .iter()
            .map(|name| Extra::new(format!("+{name}"), label(name).into_iter().collect()).headed(name, name));
        let extras = addable.chain(REST.map(|field| Extra::declared(&path!(Spawn.events), field))).collect();
        let scale = |column| Scale::new(table, plan, column, plan.used(column).and_then(declared));
        Self {
            spawn,
            plan,
            planned: spawn.planned_events(),
            cast,
            scales: (0..table.columns.len()).map(scale).collect(),
            naming,
            new_waves: added.zip(1..).map(|((part, _), count)| (part, last + f64::from(count))).collect(),
            stage: stages::stages(table, plan).first().copied(),
            absent,
            extras,
        }
    }

    fn field(event: &Event, name: &str) -> Value {
        Cursor::new(Destination::Waves.row(), event).field(name).map_or(Value::Blank, value_of)
    }

    /// `cell` is `None` in an added row, and empty where there is no such column.
    fn value(&self, part: usize, name: &str, cell: Option<&str>) -> Option<Value> {
        let event = &self.spawn.events[part];
        let is_filled = cell.is_some_and(|cell| !cell.is_empty());
        let (has, says) = (|name| self.plan.column_of(name).is_some(), cell.and_then(start_in).unwrap_or(Start::At));
        let at = if self.plan.adds_delay { tidy(event.at - event.delay) } else { event.at };
        Some(match name {
            KEPT => return None,
            STAGE => return self.stage.filter(|_| cell.is_none()).map(|stage| Value::Text(stage.into())),
            LENGTH => return lengths::length_of(self.spawn, part, self.plan).map(Value::Number),
            START if lengths::are_chained(self.plan) && part > 0 && event.start == Start::At => {
                let is_apart = match event.same_wave {
                    true => event.at != self.spawn.events[part - 1].at,
                    false => lengths::length_of(self.spawn, part - 1, self.plan).is_none(),
                };
                if is_apart { Value::Number(event.at) } else { Value::Blank }
            }
            HP => {
                let enemy = &self.spawn.enemies[self.spawn.enemy_index(&event.enemy)?];
                let is_own = event.hp_multiplier == 1.0 && cell.is_some_and(says_no_hp);
                return (!is_own).then(|| Value::Number(tidy(enemy.hp * event.hp_multiplier)));
            }
            WAVE => return self.new_waves.get(&part).map(|wave| Value::Number(*wave)),
            ENEMY => {
                let enemy = (event.enemy.as_str(), self.spawn.enemy_title(&event.enemy));
                let holds =
                    |cell: &&str| self.cast.find(cell) == Some(enemy.0) && !self.naming.is_outdated(cell, enemy);
                Value::Text(cell.filter(holds).unwrap_or(self.naming.word(enemy)).into())
            }
            COUNT if self.plan.keeps_until_next && event.keep.is_some() => Value::Blank,
            COUNT if self.plan.count_repeats => Self::field(event, COUNT),
            COUNT if event.every.is_some() && event.times.is_none() => Value::Number(self.planned[part].firings.into()),
            COUNT => Self::field(event, heads_field(event)),
            INTERVAL if event.every.is_none() && is_filled => Value::Number(0.0),
            START | TRIGGER if is_filled && says == event.start && (name == TRIGGER || says != Start::At) => {
                return None;
            }
            TRIGGER if !is_filled && event.start == Start::At => Value::Blank,
            TRIGGER => Value::Text(["timed", "after end", "after clear"][event.start as usize].into()),
            START if event.start != Start::At && has(TRIGGER) && !has(DELAY) => Self::field(event, DELAY),
            START | SECONDS if event.start != Start::At => Value::Blank,
            START if has(SECONDS) => Value::Number(at - at.rem_euclid(60.0)),
            SECONDS => Value::Number(tidy(at.rem_euclid(60.0))),
            START if self.plan.adds_delay && !event.notes.is_assumed("at") => Value::Number(at),
            DELAY if has(TRIGGER) && !has(DELAY) => Value::Blank,
            // A blank there would be read as the assumed gap.
            DELAY if !event.notes.is_assumed(DELAY) && (is_filled || event.start != Start::At && part > 0) => {
                Value::Number(event.delay)
            }
            "hp_multiplier" if is_filled || cell.is_none() => Value::Number(event.hp_multiplier),
            "warning" if is_filled => Value::Number(event.warning),
            _ => Self::field(event, field_of(name)),
        })
    }

    fn rest(&self, part: usize, field: &str) -> Value {
        let event = &self.spawn.events[part];
        let ends_with_wave = || {
            let length =
                lengths::length_of(self.spawn, part, self.plan).filter(|_| self.plan.column_of(LENGTH).is_some());
            length.is_some_and(|length| event.until == Some(tidy(event.at + length - self.spawn.tick)))
        };
        let is_plain = match field {
            "until" => ends_with_wave(),
            "times" => !self.plan.count_repeats,
            "start" if self.plan.column_of(TRIGGER).is_some() => true,
            "start" => event.start == Start::At || (event.start == Start::AfterClear) == self.plan.waits_for_clear,
            "count" => event.every.is_none() || event.count == 1 || self.plan.count_repeats,
            "pause" => !event.pause,
            "same_wave" => !event.same_wave,
            _ => false,
        };
        if is_plain { Value::Blank } else { Self::field(event, field) }
    }
}

fn says_no_hp(cell: &str) -> bool {
    parse_number(cell).is_none_or(|hp| hp == 0.0)
}

/// Gives the event of a row that has an HP the multiplier at which that is the same after a change as before it.
pub(crate) fn hp_kept(plan: &Plan, row: &Row, key: Key, versions: [&Spawn; 2]) -> Option<Edit> {
    let [old, new] = versions.map(|spawn| {
        let event = spawn.events.by_key(key)?;
        Some((spawn.enemies[spawn.enemy_index(&event.enemy)?].hp, event.hp_multiplier))
    });
    let ((old, multiplier), (new, _)) = old.zip(new).filter(|_| !says_no_hp(plan.text(row, HP)))?;
    let kept = (multiplier * old / new).min(MOST_MULTIPLIER);
    (new != old && new > 0.0).then(|| Edit::number(path!(Spawn.events[key].hp_multiplier), kept))
}

impl Writer for Timetable<'_> {
    fn parts(&self) -> Vec<RowPart> {
        self.spawn.events.keyed().map(|(key, _)| RowPart::of(key)).collect()
    }

    fn title(&self, part: usize) -> String {
        self.spawn.enemy_title(&self.spawn.events[part].enemy).into()
    }

    fn extras(&self) -> &[Extra] {
        &self.extras
    }

    fn cells(&self, part: usize, row: Option<&Row>) -> Vec<Option<Value>> {
        let own = self.scales.iter().map(|scale| {
            let cell = row.map(|row| row.cells[scale.column].as_str());
            self.value(part, self.plan.used(scale.column)?, cell).map(|value| match value {
                Value::Number(number) => scale.write(number, cell.unwrap_or("")),
                other => other,
            })
        });
        let absent = self.absent.iter().map(|name| self.value(part, name, Some("")));
        own.chain(absent).chain(REST.map(|field| Some(self.rest(part, field)))).collect()
    }
}
