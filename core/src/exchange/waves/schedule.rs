//! Putting the groups into a spawn system, with enemies for them and a run that is long enough.

use std::collections::{BTreeMap, BTreeSet};

use super::group::{self, Cast, Group};
use super::{COUNT, DELAY, ENEMY, HP, INTERVAL, KEPT, LENGTH, SECONDS, START, TRIGGER, USES, lengths, stages};
use crate::exchange::import::{
    Destination, Effect, ImportRefusal, Mode, Origin, Plan, Summary, Take, Taken, Task, Times, cut,
};
use crate::exchange::queues;
use crate::exchange::roster::starter;
use crate::param::{Node, Refusal, Rows, Scalar};
use crate::spawn::{Enemy, Event, Spawn, Start};

/// The seconds that are left to fight the last wave, at least.
const LAST_FIGHT: f64 = 30.0;

/// The length of a run that waits for clearings is worked out at most this many times.
const MOST_ROUNDS: usize = 8;

/// At this tick a run can still last half an hour.
const FINEST_TICK: f64 = 0.01;

/// What a row that names no enemy spawns.
const UNNAMED: &str = "enemy";

pub(crate) fn take(task: Task) -> Result<Taken, ImportRefusal> {
    let base = task.base();
    let mut spawn = match starter::present(&base) {
        Some(spawn) => spawn,
        None => {
            let spawn = starter::spawn(task.project, Times::Elapsed, &task.plan.player_names)?;
            Spawn { director: None, tick: fitting_tick(&spawn, task), ..spawn }
        }
    };
    let before = spawn.clone();
    let (mut origins, mut summary) = schedule(&mut spawn, task)?;

    // A run that is there already is only ever made longer.
    let end = lengths::end(task, spawn.tick).filter(|end| starter::can_last(&spawn, end + 10.0));
    let last = spawn.last_firing().max(end.map_or(0.0, |end| end - LAST_FIGHT));
    let mut offer = None;
    if base.spawn.as_deref().is_none_or(has_no_length) || last > spawn.duration {
        offer = length(&before, &spawn, last, task)?.filter(|duration| *duration != spawn.duration);
    }
    if let Some(duration) = offer.filter(|_| task.plan.adopt_duration) {
        spawn = before.stretched(duration);
        (origins, summary) = schedule(&mut spawn, task)?;
    }
    summary.duration = offer;
    task.taken(starter::edit(&spawn), origins, summary)
}

/// The usual one, or a finer one where enemies come in quicker succession.
fn fitting_tick(spawn: &Spawn, task: Task) -> f64 {
    let groups = group::read(task.table, task.plan, FINEST_TICK, &mut Default::default());
    let intervals = groups.iter().filter_map(|group| group.numbers.get(INTERVAL).copied());
    let tick = intervals.filter(|interval| *interval > 0.0).fold(spawn.tick, f64::min);
    if starter::can_last(&Spawn { tick, ..spawn.clone() }, spawn.duration) { tick } else { spawn.tick }
}

/// Whether nothing but the waves says how long the run is.
pub(super) fn has_no_length(spawn: &Spawn) -> bool {
    spawn.director.is_none() && spawn.notes.is_assumed(Spawn::duration)
}

/// A length at which the last wave fires and is fought. `scheduled` is `before` with the table's waves, and has its
/// last firing at `last`. Stretching a run slows the players' growth, and so every clearing.
fn length(before: &Spawn, scheduled: &Spawn, last: f64, task: Task) -> Result<Option<f64>, Refusal> {
    let enough_for = |last: f64| {
        Some(((last + LAST_FIGHT) / 10.0).ceil() * 10.0).filter(|duration| starter::can_last(scheduled, *duration))
    };
    let Some(mut duration) = enough_for(last) else { return Ok(None) };
    if scheduled.planned_events().iter().any(|planned| planned.awaits_clearing) {
        for _ in 0..MOST_ROUNDS {
            let mut stretched = before.stretched(duration);
            schedule(&mut stretched, task)?;
            match enough_for(stretched.last_firing()) {
                Some(needed) if needed != duration => duration = needed,
                _ => break,
            }
        }
    }
    Ok(Some(duration))
}

fn schedule(spawn: &mut Spawn, task: Task) -> Result<(Vec<Origin>, Summary), Refusal> {
    let (plan, mut summary) = (task.plan, Summary::default());
    let mut groups = group::read(task.table, plan, spawn.tick, &mut summary.faults);
    let is_chain_moved = keep_lengths(&mut groups, spawn, task);
    let (empty, groups): (Vec<_>, Vec<_>) = groups.into_iter().partition(Group::is_empty);
    let mut cast = Cast::new(spawn);
    let takes = if plan.mode == Mode::Merge && task.update.is_none() {
        matches(&groups, plan, spawn, &cast)
    } else {
        groups.iter().map(|group| (group.line, Take::New)).collect()
    };
    let takes = task.update.map_or(&takes, |update| &update.rows);

    let is_changed = |line: usize, name: &str| match takes.get(&line) {
        Some(Take::Cells(_, columns)) => plan.column_of(name).is_some_and(|column| columns.contains(&column)),
        take => take.is_some(),
    };
    for group in empty.iter().filter(|group| is_changed(group.line, COUNT)) {
        if let Some(Take::Cells(key, _)) = takes.get(&group.line) {
            spawn.events.position(*key).into_iter().for_each(|index| spawn.events.remove(index));
        }
    }
    let is_retimed =
        is_chain_moved || groups.iter().any(|group| is_changed(group.line, START) || is_changed(group.line, LENGTH));
    let mut met: BTreeSet<_> = spawn.events.iter().map(|event| event.enemy.clone()).collect();

    let (mut origins, mut assumed) = (Vec::new(), BTreeSet::new());
    for (position, group) in groups.iter().enumerate() {
        let (index, mut event, names): (_, _, Vec<&str>) = match takes.get(&group.line) {
            None => continue,
            Some(Take::New) => {
                let event = Event::from_stored(Destination::Waves.row(), &Destination::Waves.row().starter())?;
                (if plan.mode == Mode::Merge { spawn.events.len() } else { position }, event, USES.into())
            }
            Some(Take::Cells(key, _)) => {
                let Some(index) = spawn.events.position(*key) else { continue };
                let is_given = |name: &str| is_changed(group.line, name);
                let moves =
                    is_chain_moved || is_given(SECONDS) || is_given(TRIGGER) || plan.adds_delay && is_given(DELAY);
                let waits =
                    plan.column_of(DELAY).is_none() && plan.column_of(TRIGGER).is_some() && (moves || is_given(START));
                let is_taken = |name: &&str| is_given(name) || *name == START && moves || *name == DELAY && waits;
                (index, spawn.events[index].clone(), USES.into_iter().filter(is_taken).collect())
            }
        };
        if names.contains(&ENEMY) {
            event.enemy = enemy_for(group, spawn, &mut cast, &mut summary)?;
        }
        for column in (0..plan.columns.len()).filter(|column| plan.used(*column) == Some(KEPT)) {
            let (name, row) = (task.table.name_of(column), task.table.row(group.line));
            match row.map(|row| row.cell(column)).filter(|cell| !cell.is_empty()) {
                Some(cell) => event.unmodelled.insert(cut(&name), Scalar::from_json(&cut(cell).into())),
                None => event.unmodelled.remove(cut(&name)),
            }
        }
        // A first wave that joins other events does not wait for them.
        let is_first = index == 0 || position == 0 && index == spawn.events.len() && matches!(group.wave, "0" | "1");
        names.iter().for_each(|name| group.put(name, &mut event, plan, is_first));
        let is_unmet = met.insert(event.enemy.clone());
        if plan.count_repeats
            && (is_retimed || names.contains(&INTERVAL) && event.every.is_some() != event.until.is_some())
        {
            event.until = event.every.and(group.until);
        }
        if plan.column_of(HP).is_some() && (names.contains(&HP) || names.contains(&ENEMY)) {
            group.put_hp(&mut event, spawn, task.update.is_none() || is_unmet);
        }
        if plan.keeps_until_next && (is_retimed || names.contains(&"keep")) {
            group.keep_going(&mut event);
        }
        // A gap that was only assumed goes with the lack of a start time.
        if names.contains(&START) && event.notes.is_assumed(DELAY) {
            group.put(DELAY, &mut event, plan, is_first);
        }
        if is_first && index > 0 && event.start != Start::At {
            (event.start, event.at) = (Start::At, std::mem::take(&mut event.delay));
        }
        summary.has_untimed |= event.start != Start::At && index > 0;
        assumed.extend(event.notes.assumed.iter().copied());
        origins.push(Origin::new(group.line, index));

        match spawn.events.get_mut(index) {
            Some(old) => summary.changed += usize::from(std::mem::replace(old, event.clone()) != event),
            None => {
                spawn.events.insert(index, event);
                summary.added += 1;
            }
        }
    }
    while plan.mode != Mode::Merge && spawn.events.len() > groups.len() {
        spawn.events.remove(groups.len());
        summary.removed += 1;
    }
    // What one wave says of an enemy's HP is only a guess for a wave that says nothing.
    let unsaid = groups.iter().filter(|group| task.update.is_none() && !group.numbers.contains_key(HP));
    for group in unsaid.filter(|group| summary.placeholders.first.iter().any(|own| own == group.enemy)) {
        let enemy = spawn.enemy_index(group.enemy).and_then(|at| spawn.enemies.get_mut(at));
        enemy.into_iter().for_each(|enemy| Destination::Roster.mark(&mut enemy.notes, Enemy::hp, true));
    }
    summary.stages = stages::stages(task.table, plan).into_iter().map(String::from).collect();
    summary.note(Effect::StagesLeftOut, stages::stages(task.table, plan).into_iter().skip(1).map(String::from));
    summary.can_repeat = !plan.keeps_until_next
        && groups.iter().any(|group| group.until.is_some() && group.numbers.get(INTERVAL) > Some(&0.0));
    summary.assumed = assumed.into_iter().map(|field| task.field(field)).collect();
    let kept: BTreeSet<_> = spawn.events.iter().flat_map(|event| event.unmodelled.iter()).map(|own| own.0).collect();
    summary.note(Effect::FieldsUnmodelled, kept.into_iter().map(String::from));
    Ok((origins, summary))
}

/// Whether a newer version moves waves that follow each other's lengths. Those that it leaves alone are the project's.
fn keep_lengths(groups: &mut [Group], spawn: &Spawn, Task { plan, update, .. }: Task) -> bool {
    let Some(update) = update.filter(|_| lengths::are_chained(plan)) else { return false };
    let mut is_moved = groups.len() != spawn.events.len();
    for (position, group) in groups.iter_mut().enumerate() {
        let Some(Take::Cells(key, columns)) = update.rows.get(&group.line) else {
            is_moved = true;
            continue;
        };
        let Some(index) = spawn.events.position(*key) else { continue };
        let is_given = |name| plan.column_of(name).is_some_and(|column| columns.contains(&column));
        let event = &spawn.events[index];
        let own = [(LENGTH, lengths::length_of(spawn, index, plan)), (DELAY, Some(event.delay))];
        is_moved |= own.iter().any(|(name, _)| is_given(name));
        group.numbers.extend(own.into_iter().filter_map(|(name, own)| Some((name, own.filter(|_| !is_given(name))?))));
        group.numbers.extend((position == 0 && index == 0 && !is_given(DELAY)).then_some((START, event.at)));
    }
    lengths::time(groups, plan, spawn.tick);
    is_moved
}

/// The id of the row's enemy. One that the project lacks is made up, and the director does not draw it.
fn enemy_for(group: &Group, spawn: &mut Spawn, cast: &mut Cast, summary: &mut Summary) -> Result<String, Refusal> {
    let wanted = if group.enemy.is_empty() { UNNAMED } else { group.enemy };
    if let Some(id) = cast.find(wanted) {
        return Ok(id.into());
    }
    let mut enemy = Enemy::from_stored(Destination::Roster.row(), &serde_json::json!({"id": wanted}))?;
    (enemy.weight, enemy.to) = (0.0, spawn.duration);
    spawn.enemies.insert(usize::MAX, enemy);
    cast.add(wanted);
    summary.placeholders.push(wanted.into());
    Ok(wanted.into())
}

/// Events have no ids. A row is the event of its enemy at its start time. With no time, it is the event whose place is
/// the row's wave, if each wave is one row, and otherwise the next event of its enemy.
fn matches(groups: &[Group], plan: &Plan, spawn: &Spawn, cast: &Cast) -> BTreeMap<usize, Take> {
    let mut by_enemy = queues(spawn.events.iter().map(|event| &*event.enemy).zip(0..));
    let place = |group: &Group| group.wave.parse::<usize>().ok()?.checked_sub(1);
    let is_numbered = groups.iter().all(|group| !group.continues && place(group).is_some());

    let mut find = |group: &Group| {
        if plan.column_of(ENEMY).is_none() && is_numbered {
            return spawn.events.key(place(group)?);
        }
        let free = by_enemy.get_mut(cast.find(if group.enemy.is_empty() { UNNAMED } else { group.enemy })?)?;
        let is_meant = |index: &usize| match group.numbers.get(START) {
            Some(at) => spawn.events[*index].start == Start::At && spawn.events[*index].at == *at,
            None => !is_numbered || place(group) == Some(*index),
        };
        let found = free.iter().position(is_meant)?;
        spawn.events.key(free.remove(found)?)
    };
    let mut taken = BTreeSet::new();
    let take = |group: &Group| {
        let filled = group.numbers.keys().filter_map(|name| plan.column_of(name));
        let key = find(group).filter(|key| taken.insert(*key));
        (group.line, key.map_or(Take::New, |key| Take::Cells(key, filled.collect())))
    };
    groups.iter().map(take).collect()
}
