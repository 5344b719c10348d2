//! The enemies as the cells of their table.

use std::collections::BTreeMap;

use super::entries::{self, Entry};
use super::windows::{self, ENDS, UNTIL_THE_END};
use super::{DASHES, Scale, WINDOW, window};
use crate::exchange::import::{Destination, Plan, Times, cut};
use crate::exchange::link::{Extra, RowPart, Writer, value_of};
use crate::exchange::table::{Column, ColumnKind, Row, Table, Value, clock_text};
use crate::math::tidy;
use crate::param::{Cursor, Param, path};
use crate::spawn::{Enemy, Event, Spawn, Start};

/// What has no column, or none in some rows.
#[derive(Clone, Copy)]
enum Rest {
    Field(&'static str),
    /// The time of a boss that its row would not be read as if it had one.
    BossTime,
    /// An end of the window of a boss, whose cells hold its time.
    BossWindow(&'static str),
}

pub(crate) struct Roster<'a> {
    spawn: &'a Spawn,
    table: &'a Table,
    plan: &'a Plan,
    sources: Vec<(&'static Param, Scale<'a>)>,
    /// What the rows were read as, by line, and what an added one is taken for.
    entries: BTreeMap<usize, Entry>,
    added: Entry,
    /// The first event of each enemy.
    events: BTreeMap<&'a str, &'a Event>,
    rest: Vec<Rest>,
    extras: Vec<Extra>,
}

impl<'a> Roster<'a> {
    pub(crate) fn new(spawn: &'a Spawn, table: &'a Table, plan: &'a Plan) -> Self {
        let (mut entries, _) = entries::read(table, plan);
        let added = Entry { ends: windows::opening_first(&entries, plan.times), ..Entry::default() };
        windows::make_elapsed(&mut entries, plan, spawn.duration);

        let fields = super::fields().map(|field| field.name);
        let is_in_window = |field: &str| ENDS.contains(&field) && plan.column_of(WINDOW).is_some();
        let absent = fields.filter(|field| plan.column_of(added.field_in(field)).is_none() && !is_in_window(field));
        let mut rest: Vec<_> = absent
            .map(|field| {
                let name = added.field_in(field);
                (Rest::Field(field), Extra::declared(&path!(Spawn.enemies), field).headed(name, name))
            })
            .collect();
        rest.push((Rest::BossTime, Extra::declared(&path!(Spawn.events), "at")));
        rest.extend(ENDS.map(|end| {
            (Rest::BossWindow(end), Extra { id: format!("boss {end}"), ..Extra::declared(&path!(Spawn.enemies), end) })
        }));
        let (rest, extras) = rest.into_iter().unzip();

        Self {
            spawn,
            table,
            plan,
            sources: entries::sources(table, plan),
            entries: entries.into_iter().map(|entry| (entry.line, entry)).collect(),
            added,
            events: spawn.events.iter().rev().map(|event| (&*event.enemy, event)).collect(),
            rest,
            extras,
        }
    }

    fn on_the_clock(&self, time: f64) -> f64 {
        if self.plan.times == Times::Remaining { tidy(self.spawn.duration - time) } else { time }
    }

    /// A blank stays one for as long as it means the same. `cell` is `None` in an added row.
    fn end(&self, end: &str, time: f64, scale: &Scale, cell: Option<&str>) -> Value {
        let is_open = time == if end == "from" { 0.0 } else { self.spawn.duration };
        let (shown, read) = (self.on_the_clock(time), cell.map(|cell| scale.read(cell)));
        match read {
            Some(Ok(None)) if is_open => Value::Blank,
            _ if end == "to" && is_open && self.plan.minus_one_is_end && read != Some(Ok(Some(shown))) => {
                Value::Number(UNTIL_THE_END)
            }
            _ => scale.write(shown, cell.unwrap_or("")),
        }
    }

    /// Both ends in one cell, which keeps its dash and the end that is as it was read.
    fn window(&self, enemy: &Enemy, entry: &Entry, cell: &str) -> Value {
        let dash = cell.chars().find(|letter| DASHES.contains(letter)).unwrap_or(DASHES[0]);
        let (opening, closing) = cell.split_once(dash).unwrap_or((cell, ""));
        let ends = [(ENDS[0], enemy.from, 0.0, opening), (ENDS[1], enemy.to, self.spawn.duration, closing)];
        let [from, to] = ends.map(|(end, time, open, text)| match entry.number(end).unwrap_or(open) == time {
            true if !cell.is_empty() => text.to_owned(),
            _ if text.trim().is_empty() => clock_text(self.on_the_clock(time)),
            _ => text.replace(text.trim(), &clock_text(self.on_the_clock(time))),
        });
        let is_always = cell.is_empty() && (enemy.from, enemy.to) == (0.0, self.spawn.duration);
        if is_always { Value::Blank } else { Value::Text(format!("{from}{dash}{to}")) }
    }

    /// A boss's time is in its opening cell, and in its closing one if that had the same.
    fn boss_end(&self, end: &str, event: &Event, entry: &Entry, scale: &Scale, row: &Row) -> Option<Value> {
        let opening = self.plan.column_of(entry.ends[0]).map(|column| &row.cells[column]);
        let cell = &row.cells[scale.column];
        let holds_time = end == "from" || Some(cell) == opening && !cell.is_empty();
        (holds_time && entry.is_called_boss && !event.notes.is_assumed("at"))
            .then(|| scale.write(self.on_the_clock(event.at), cell))
    }

    /// The event of a row that is a boss in the file, or is added, and that the director does not draw.
    fn boss_event(&self, enemy: &Enemy, entry: &Entry, row: Option<&Row>) -> Option<&Event> {
        let is_boss = (entry.boss.is_some() && self.plan.bosses_as_events || row.is_none()) && enemy.weight == 0.0;
        self.events.get(&*enemy.id).copied().filter(|event| is_boss && event.start == Start::At)
    }
}

impl Writer for Roster<'_> {
    fn parts(&self) -> Vec<RowPart> {
        self.spawn.enemies.keyed().map(|(key, _)| RowPart::of(key)).collect()
    }

    fn title(&self, part: usize) -> String {
        self.spawn.enemies[part].title().into()
    }

    fn is_stand_in(&self, part: usize) -> bool {
        let enemy = &self.spawn.enemies[part];
        enemy.weight == 0.0 && enemy.name.is_empty() && ["cost", "hp"].iter().all(|name| enemy.notes.is_assumed(name))
    }

    fn extras(&self) -> &[Extra] {
        &self.extras
    }

    fn cells(&self, part: usize, row: Option<&Row>) -> Vec<Option<Value>> {
        let enemy = &self.spawn.enemies[part];
        let entry = row.and_then(|row| self.entries.get(&row.line)).unwrap_or(&self.added);
        let event = self.boss_event(enemy, entry, row);
        let value = |field: &str| Cursor::new(Destination::Roster.row(), enemy).field(field).map(value_of);

        let kept = |(at, column): (usize, &Column)| {
            let name = column.name.as_deref().filter(|_| row.is_none() && self.plan.used(at).is_none())?;
            let text = enemy.unmodelled.get(cut(name))?.as_key().to_string();
            let number = column.number(&text).ok().flatten().filter(|_| column.kind == ColumnKind::Number);
            Some(number.map_or(Value::Text(text), Value::Number))
        };
        let mut cells = Vec::from_iter(self.table.columns.iter().enumerate().map(kept));
        for (mapped, scale) in &self.sources {
            let (field, cell) = (entry.field_in(mapped.name), row.map(|row| row.cells[scale.column].as_str()));
            cells[scale.column] = match (value(field), event.zip(row)) {
                (_, Some((event, row))) if ENDS.contains(&field) => self.boss_end(field, event, entry, scale, row),
                (Some(Value::Number(time)), _) if ENDS.contains(&field) => Some(self.end(field, time, scale, cell)),
                (Some(Value::Number(number)), _) => Some(scale.write(number, cell.unwrap_or(""))),
                (Some(Value::Blank), _) if field == "pack" && cell.is_some_and(|cell| !cell.is_empty()) => {
                    Some(Value::Number(1.0))
                }
                (other, _) => other,
            };
        }

        if let Some(column) = self.plan.column_of(WINDOW).filter(|_| event.zip(row).is_none()) {
            cells[column] = Some(self.window(enemy, entry, row.map_or("", |row| row.cell(column))));
        }

        let is_timed =
            entry.is_called_boss && window(self.plan).iter().flatten().any(|column| cells[*column].is_some());
        let rest = self.rest.iter().map(|rest| match *rest {
            Rest::Field(field) => value(field).map(|value| match value {
                Value::Number(time) if field == "from" && time == 0.0 => Value::Blank,
                Value::Number(time) if field == "to" && time == self.spawn.duration => Value::Blank,
                Value::Number(time) if ENDS.contains(&field) => Value::Number(self.on_the_clock(time)),
                other => other,
            }),
            Rest::BossTime => {
                event.filter(|event| !is_timed && !event.notes.is_assumed("at")).map(|event| Value::Number(event.at))
            }
            Rest::BossWindow(end) => event.and(row).and_then(|_| value(end)),
        });
        let rest: Vec<_> = rest.collect();
        cells.into_iter().chain(rest).collect()
    }
}
