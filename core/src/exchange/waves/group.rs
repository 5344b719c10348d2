//! One row of a table of waves, and the event that it stands for.

use std::collections::BTreeMap;

use super::{
    COUNT, DELAY, ENEMY, HP, INTERVAL, SECONDS, START, TRIGGER, USES, WAVE, field_of, lengths, reads_numbers, stages,
};
use crate::exchange::binding::Scale;
use crate::exchange::import::{Cause, CellProblem, Destination, Listed, Plan};
use crate::exchange::table::{Row, Table};
use crate::order::Order;
use crate::param::{Param, Reason, check_text};
use crate::spawn::{Enemy, Event, Spawn, Start};

/// The seconds between waves that the table does not time.
const GAP: f64 = 5.0;
/// The seconds between top-ups, where the table has no interval.
const TOP_UP: f64 = 1.0;
pub(super) const MOST_MULTIPLIER: f64 = 1e6;

/// The enemies by what a table may call them: an id, or else a title in any case.
pub(super) struct Cast {
    ids: BTreeMap<String, String>,
    titles: BTreeMap<String, String>,
}

impl Cast {
    pub(super) fn new(spawn: &Spawn) -> Self {
        let enemies = || spawn.enemies.iter().rev();
        Self {
            ids: enemies().map(|enemy| (enemy.id.clone(), enemy.id.clone())).collect(),
            titles: enemies().map(|enemy| (enemy.title().to_lowercase(), enemy.id.clone())).collect(),
        }
    }

    pub(super) fn find(&self, cell: &str) -> Option<&str> {
        self.ids.get(cell).or_else(|| self.titles.get(&cell.to_lowercase())).map(String::as_str)
    }

    pub(super) fn add(&mut self, id: &str) {
        self.ids.insert(id.into(), id.into());
        self.titles.entry(id.to_lowercase()).or_insert_with(|| id.into());
    }
}

/// Every value in it is one that an event accepts.
pub(super) struct Group<'a> {
    pub line: usize,
    /// Empty where the row has none, as is `enemy`.
    pub wave: &'a str,
    pub enemy: &'a str,
    pub numbers: BTreeMap<&'static str, f64>,
    /// Whether the row before it is of the same wave. A blank wave is that of the row above, as merged cells leave it.
    pub continues: bool,
    /// What a cell says in words of its start.
    follows: Option<Start>,
    /// Its end, or else the next later start in the table. The last has as long as the one before it.
    pub until: Option<f64>,
    /// The count that is assumed if it has none.
    heads: f64,
}

/// The start that a cell names, unless that is a time.
pub(super) fn start_in(cell: &str) -> Option<Start> {
    let cell = cell.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| cell.contains(word));
    has(&["clear", "dead", "클리어", "처치", "전멸"])
        .then_some(Start::AfterClear)
        .or(has(&["after", "끝난", "종료"]).then_some(Start::AfterEnd))
}

/// `tick` is the shortest interval that there can be.
pub(super) fn read<'a>(table: &'a Table, plan: &Plan, tick: f64, faults: &mut Listed<CellProblem>) -> Vec<Group<'a>> {
    let scaled =
        |name| Some((name, plan.column_of(name).map(|column| Scale::new(table, plan, column, declared(name)))?));
    let scales: Vec<_> = USES.into_iter().filter(|name| reads_numbers(name)).filter_map(scaled).collect();
    let text = |row: &'a Row, name| plan.column_of(name).map_or("", |column| row.cells[column].as_str());

    let are_waves = stages::is_list_of_waves(&table.parts.stem);
    let (mut groups, mut wave) = (Vec::new(), "");
    for row in stages::rows(table, plan) {
        let own = text(row, WAVE);
        let continues = match plan.column_of(WAVE) {
            Some(_) => !wave.is_empty() && (own.is_empty() || own == wave),
            None => !are_waves && table.parts.further.binary_search(&row.line).is_ok(),
        };
        wave = if continues { wave } else { own };
        let follows = start_in(text(row, TRIGGER)).or_else(|| start_in(text(row, START)));
        let mut group = Group {
            line: row.line,
            wave,
            enemy: text(row, ENEMY),
            numbers: BTreeMap::new(),
            continues,
            follows,
            until: None,
            heads: 1.0,
        };
        if let (Err(reason), Some(column)) = (check_text(group.enemy), plan.column_of(ENEMY)) {
            faults.report(row, column, Cause::Refused(reason));
            group.enemy = "";
        }
        for (name, scale) in scales.iter().filter(|(name, _)| *name != START || start_in(text(row, START)).is_none()) {
            match scale.read(&row.cells[scale.column]).and_then(|value| check(name, value, tick)) {
                Ok(value) => group.numbers.extend(value.map(|value| (*name, value))),
                Err(cause) => faults.report(row, scale.column, cause),
            }
        }
        if let Some(seconds) = group.numbers.remove(SECONDS) {
            *group.numbers.entry(START).or_default() += seconds;
        }
        // Beside a trigger, one column may hold both the times and the waits.
        let wait = follows.and_then(|_| group.numbers.remove(START)).filter(|_| plan.column_of(DELAY).is_none());
        group.numbers.extend(wait.filter(|wait| *wait >= 0.0).map(|wait| (DELAY, wait)));
        groups.push(group);
    }

    // Where few rows have a count, each holds until the next.
    if groups.iter().filter(|group| group.numbers.contains_key(COUNT)).count() * 2 < groups.len() {
        for at in 1..groups.len() {
            groups[at].heads = groups[at - 1].numbers.get(COUNT).copied().unwrap_or(groups[at - 1].heads).max(1.0);
        }
    }

    let mut starts: Vec<f64> = groups.iter().filter_map(|group| group.numbers.get(START).copied()).collect();
    starts.order_by(f64::total_cmp);
    starts.dedup();
    starts.extend(starts.last_chunk().map(|[before, last]| last + last - before));
    for group in &mut groups {
        group.until =
            group.numbers.get(START).and_then(|start| starts.get(starts.partition_point(|own| own <= start))).copied();
    }
    lengths::time(&mut groups, plan, tick);
    groups
}

pub(crate) fn declared(name: &str) -> Option<&'static Param> {
    if name == HP { Destination::Roster } else { Destination::Waves }.row().field(field_of(name))
}

/// An interval of 0 is all at once, a count of 0 is no group, and an HP of 0 is the enemy's own.
fn check(name: &str, value: Option<f64>, tick: f64) -> Result<Option<f64>, Cause> {
    let (Some(value), Some(number)) = (value, declared(name).and_then(Param::number)) else { return Ok(None) };
    match name {
        INTERVAL | COUNT if value == 0.0 => Ok(Some(value)),
        HP if value == 0.0 => Ok(None),
        INTERVAL if (0.0..tick).contains(&value) => Err(Cause::Refused(Reason::ShorterThanTick { tick })),
        _ => number.check(value).map(Some).map_err(Cause::Refused),
    }
}

impl Group<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.numbers.get(COUNT) == Some(&0.0)
    }

    /// Has an event that keeps enemies alive top them up until the next start.
    pub(super) fn keep_going(&self, event: &mut Event) {
        if let Some(keep) = event.keep {
            mark(event, heads_field(event), false);
            mark(event, "every", event.every.is_none() || event.notes.is_assumed("every"));
            (event.count, event.times, event.until, event.every) =
                (keep, None, self.until, event.every.or(Some(TOP_UP)));
        }
    }

    /// Gives an event the multiplier at which its enemy has the row's HP. An enemy whose own was made up takes that,
    /// if it `may`.
    pub(super) fn put_hp(&self, event: &mut Event, spawn: &mut Spawn, may: bool) {
        let (Some(hp), Some(enemy)) = (self.numbers.get(HP), spawn.enemy_index(&event.enemy)) else {
            return event.hp_multiplier = 1.0;
        };
        if let Some(enemy) = spawn.enemies.get_mut(enemy) {
            if may && enemy.notes.is_assumed(Enemy::hp) || enemy.hp == 0.0 {
                enemy.hp = *hp;
                Destination::Roster.mark(&mut enemy.notes, Enemy::hp, false);
            }
            event.hp_multiplier = (hp / enemy.hp).min(MOST_MULTIPLIER);
        }
    }

    /// Gives an event what the row says for a use, or the default if it says nothing.
    pub(super) fn put(&self, name: &str, event: &mut Event, plan: &Plan, is_first: bool) {
        let value = self.numbers.get(name).copied();
        match name {
            WAVE => event.same_wave = self.continues && !is_first,
            COUNT if plan.count_repeats => {
                event.count = value.unwrap_or(self.heads) as u32;
                mark(event, COUNT, value.is_none());
            }
            INTERVAL if plan.count_repeats => event.every = value.filter(|every| *every > 0.0),
            COUNT => {
                let heads = value.unwrap_or(self.heads) as u32;
                match event.every {
                    Some(_) => event.times = Some(heads),
                    None => event.count = heads,
                }
                event.notes.assumed.retain(|field| !["count", "times"].contains(field));
                mark(event, heads_field(event), value.is_none());
            }
            INTERVAL => {
                let every = value.filter(|every| *every > 0.0);
                let is_assumed = event.notes.is_assumed(heads_field(event));
                mark(event, heads_field(event), false);
                match (event.every, every) {
                    (None, Some(_)) => (event.count, event.times) = (1, Some(event.count)),
                    (Some(_), None) => event.count = event.times.take().unwrap_or(event.count),
                    _ => {}
                }
                event.every = every;
                mark(event, heads_field(event), is_assumed);
            }
            START => {
                let follows = if plan.waits_for_clear && !self.continues { Start::AfterClear } else { Start::AfterEnd };
                let delay = self.numbers.get(DELAY).copied().filter(|_| plan.adds_delay).unwrap_or(0.0);
                (event.start, event.at) =
                    value.map_or((self.follows.unwrap_or(follows), event.at), |at| (Start::At, at + delay));
            }
            DELAY => {
                let has_gap = !(is_first || self.continues || event.start == Start::At);
                event.delay = value.unwrap_or(if has_gap { GAP } else { 0.0 });
                mark(event, "delay", value.is_none() && has_gap);
            }
            "hp_multiplier" if plan.column_of(HP).is_some() => {}
            "hp_multiplier" => event.hp_multiplier = value.unwrap_or(1.0),
            "warning" => event.warning = value.unwrap_or(0.0),
            "keep" => event.keep = value.map(|keep| keep as u32),
            _ => {}
        }
    }
}

/// A group that comes one by one is an event that repeats.
pub(super) fn heads_field(event: &Event) -> &'static str {
    if event.every.is_some() { "times" } else { "count" }
}

fn mark(event: &mut Event, field: &'static str, is_assumed: bool) {
    Destination::Waves.mark(&mut event.notes, field, is_assumed);
}
