//! When events fire.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::director::Census;
use super::{Model, NEVER};
use crate::math::SLACK;
use crate::spawn::document::MOST_ALIVE;
use crate::spawn::{Event, Spawn, Start};

/// An event with its enemy resolved. One whose enemy is gone fires empty, so that those after it still start.
pub(super) struct Wave {
    pub(super) enemy: Option<u32>,
    pub(super) event: Event,
}

impl Wave {
    pub(super) fn new(spawn: &Spawn, event: &Event) -> Self {
        let enemy = spawn.enemy_index(&event.enemy).map(|index| index as u32);
        Self { enemy, event: event.ending_by_default_at(spawn.duration) }
    }

    /// How many a firing spawns.
    pub(super) fn count(&self, census: &Census, max_alive: u32) -> u32 {
        let Some(enemy) = self.enemy else { return 0 };
        let cap = if self.event.every.is_some() { max_alive } else { MOST_ALIVE };
        let wanted = self.event.keep.map_or(u32::MAX, |keep| keep.saturating_sub(census.by_enemy[enemy as usize]));
        self.event.count.min(wanted).min(cap.saturating_sub(census.alive))
    }
}

impl Event {
    /// The event with an `until`, unless it has a number of `times` instead.
    pub(in crate::spawn) fn ending_by_default_at(&self, end: f64) -> Self {
        Self { until: self.until.or(self.times.is_none().then_some(end)), ..self.clone() }
    }

    /// The repeats that were due before the run began. They are not made up for.
    pub(in crate::spawn) fn missed(&self, start: f64) -> u32 {
        self.every.map_or(0, |every| ((-start - SLACK) / every).ceil() as u32)
    }

    /// When the firing with this index is due, if the first is at `start`. A repeating event may have none.
    pub(in crate::spawn) fn firing(&self, start: f64, index: u32) -> Option<f64> {
        let Some(every) = self.every else { return (index == 0).then_some(start) };
        let time = start + every * f64::from(index);
        let is_over =
            self.times.is_some_and(|times| index >= times) || self.until.is_some_and(|until| time > until + SLACK);
        (!is_over).then_some(time)
    }
}

#[derive(Clone, Copy, Default)]
pub(in crate::spawn) struct Progress {
    start: f64,
    firings: u32,
    /// The tick of its first firing, or 0.
    pub(in crate::spawn) first_tick: u32,
    /// The enemies that it has spawned, and their hit points.
    pub(in crate::spawn) heads: u32,
    pub(in crate::spawn) hp: f64,
    /// The firings that spawned anything.
    pub(in crate::spawn) fights: u32,
    /// The ticks from each of those to the death of its last enemy, summed.
    pub(in crate::spawn) ticks_to_clear: u64,
    /// The tick in which the last of its enemies so far dies, or 0.
    pub(in crate::spawn) last_death: u32,
    /// The tick of its last firing, once that is past.
    pub(in crate::spawn) ended: Option<u32>,
    /// The tick by which it and the events before it in its wave have ended and are dead, once that is known.
    wave_cleared: Option<u32>,
}

/// What a firing that was not empty spawned.
pub(super) struct Spawned {
    pub(super) heads: u32,
    pub(super) hp: f64,
    /// The tick in which the last of them dies.
    pub(super) last_death: u32,
}

pub(super) struct Timetable<'a> {
    model: &'a Model,
    /// Ticks and events. Those of one tick fire in the order of the list.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    pub(super) next_tick: u32,
    pub(super) progress: Vec<Progress>,
    /// The tick in which the last enemy of a pausing event dies.
    pub(super) paused_until: u32,
}

impl<'a> Timetable<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        let progress = vec![Progress::default(); model.waves.len()];
        let mut timetable = Self { model, queue: BinaryHeap::new(), next_tick: NEVER, progress, paused_until: 0 };
        for (index, wave) in model.waves.iter().enumerate() {
            match wave.event.start {
                Start::At => timetable.begin(index, wave.event.at),
                _ if index == 0 => timetable.begin(index, wave.event.delay),
                _ => {}
            }
        }
        timetable
    }

    /// Takes the next event that is due in `tick`. The caller spawns its enemies and then calls `fired`.
    #[inline]
    pub(super) fn take_due(&mut self, tick: u32) -> Option<usize> {
        if self.next_tick > tick {
            return None;
        }
        let Reverse((_, index)) = self.queue.pop()?;
        self.next_tick = self.queue.peek().map_or(NEVER, |Reverse((tick, _))| *tick);
        Some(index as usize)
    }

    /// Notes a firing, and schedules what follows from it.
    pub(super) fn fired(&mut self, index: usize, tick: u32, spawned: Option<Spawned>) {
        let event = &self.model.waves[index].event;
        let progress = &mut self.progress[index];
        progress.firings += 1;
        if progress.first_tick == 0 {
            progress.first_tick = tick;
        }
        if let Some(Spawned { heads, hp, last_death }) = spawned {
            progress.heads += heads;
            progress.hp += hp;
            progress.last_death = progress.last_death.max(last_death);
            progress.fights += 1;
            progress.ticks_to_clear += u64::from(last_death - tick);
        }
        if event.pause {
            self.paused_until = self.paused_until.max(progress.last_death);
        }

        if let Some(time) = event.firing(progress.start, progress.firings) {
            self.schedule(index, time);
        } else if let Some((next, start)) = self.end(index, tick) {
            self.begin(next, start);
        }
    }

    /// Schedules an event's first firing. One that has none ends at once, which may begin the next.
    fn begin(&mut self, mut index: usize, mut start: f64) {
        loop {
            let event = &self.model.waves[index].event;
            let missed = event.missed(start);
            self.progress[index] = Progress { start, firings: missed, ..Progress::default() };
            if let Some(time) = event.firing(start, missed) {
                return self.schedule(index, time);
            }

            let tick = self.model.ticks.reaching(start).min(NEVER);
            let Some(next) = self.end(index, tick) else { return };
            (index, start) = next;
        }
    }

    /// Marks an event as ended in `tick`. Gives the event that waited for no more than that, and its start.
    fn end(&mut self, index: usize, tick: u32) -> Option<(usize, f64)> {
        self.progress[index].ended = Some(tick);
        let waves = &self.model.waves;
        let follows = waves.get(index + 1).is_some_and(|next| next.event.start == Start::AfterEnd);
        let (next, after) = self.note_clearing(index).or(follows.then_some((index + 1, tick)))?;
        Some((next, self.model.ticks.time(after) + waves[next].event.delay))
    }

    /// Works out when a wave is cleared, from this event on for as far as its events have ended. Gives the event that
    /// waits for that, and the tick.
    fn note_clearing(&mut self, mut index: usize) -> Option<(usize, u32)> {
        let waves = &self.model.waves;
        let mut cleared =
            if index > 0 && waves[index].event.same_wave { self.progress[index - 1].wave_cleared? } else { 0 };
        loop {
            let progress = &mut self.progress[index];
            cleared = cleared.max(progress.ended?).max(progress.last_death);
            progress.wave_cleared = Some(cleared);

            index += 1;
            match &waves.get(index)?.event {
                next if next.start == Start::AfterClear => return Some((index, cleared)),
                next if next.same_wave => {}
                _ => return None,
            }
        }
    }

    fn schedule(&mut self, index: usize, time: f64) {
        let tick = self.model.ticks.reaching(time).max(1);
        self.queue.push(Reverse((tick, index as u32)));
        self.next_tick = self.next_tick.min(tick);
    }
}
