//! The player against the living enemies.

use super::director::Census;
use super::{Model, NEVER};
use crate::math::SLACK;

/// What will become of an enemy that has just spawned.
#[derive(Clone, Copy, Debug)]
pub(in crate::spawn) struct Fate {
    pub(in crate::spawn) enemy: u32,
    pub(in crate::spawn) hp: f64,
    /// The first tick in which it is in range.
    pub(in crate::spawn) arrives: u32,
    pub(in crate::spawn) dies: u32,
}

/// The player's health from the end of `tick` on, for as long as the same enemies are in range.
#[derive(Clone, Copy, Debug)]
pub(in crate::spawn) struct Health {
    pub(in crate::spawn) tick: u32,
    value: f64,
    per_tick: f64,
    full: f64,
}

impl Health {
    #[inline]
    pub(in crate::spawn) fn at(&self, tick: u32) -> f64 {
        let value = self.value + self.per_tick * f64::from(tick - self.tick);
        if value < self.full { value } else { self.full }
    }

    /// The tick in which health runs out, if it does by the end of `tick`.
    #[inline]
    pub(super) fn runs_out_by(&self, tick: u32) -> Option<u32> {
        (self.at(tick) <= SLACK).then(|| {
            let ticks_left = ((self.value - SLACK) / -self.per_tick).ceil() as u32;
            self.tick.saturating_add(ticks_left.max(1)).min(tick)
        })
    }
}

#[derive(Clone, Copy)]
struct Due {
    tick: u32,
    enemy: u32,
}

/// What is to come, in rising ticks. Enemies mostly arrive and die in the order of their spawning, so an entry is
/// placed by a short search from the back.
struct Queue {
    entries: Vec<Due>,
    head: usize,
}

impl Queue {
    fn new() -> Self {
        Self { entries: Vec::with_capacity(256), head: 0 }
    }

    #[inline]
    fn pending(&self) -> &[Due] {
        &self.entries[self.head..]
    }

    #[inline]
    fn next_tick(&self) -> u32 {
        self.entries.get(self.head).map_or(NEVER, |due| due.tick)
    }

    #[inline]
    fn pop(&mut self) -> usize {
        self.head += 1;
        self.entries[self.head - 1].enemy as usize
    }

    /// Returns how many entries the new one went ahead of.
    #[inline(always)]
    fn push(&mut self, due: Due) -> usize {
        if self.entries.len() == self.entries.capacity() {
            self.forget_past();
        }
        self.entries.push(due);

        let pending = &mut self.entries[self.head..];
        let mut slot = pending.len() - 1;
        while slot > 0 && pending[slot - 1].tick > due.tick {
            pending[slot] = pending[slot - 1];
            slot -= 1;
        }
        pending[slot] = due;
        pending.len() - 1 - slot
    }

    #[cold]
    fn forget_past(&mut self) {
        if self.head > self.entries.len() / 2 {
            self.entries.drain(..self.head);
            self.head = 0;
        }
    }
}

pub(super) struct Battle<'a> {
    model: &'a Model,
    /// One over the player's skill.
    effort: f64,
    pub(super) census: Census,
    pub(super) health: Health,
    /// The damage taken by the end of the health's tick.
    harm: f64,
    arrivals: Queue,
    deaths: Queue,
    /// How far entries have had to move in the queues.
    pub(super) steps: u64,
}

impl<'a> Battle<'a> {
    pub(super) fn new(model: &'a Model, skill: f64) -> Self {
        let fighter = &model.fighter;
        Self {
            model,
            effort: 1.0 / skill,
            census: Census { presence: 0.0, alive: 0, by_enemy: vec![0; model.species.len()] },
            health: Health { tick: 0, value: fighter.hp, per_tick: fighter.regen, full: fighter.hp },
            harm: 0.0,
            arrivals: Queue::new(),
            deaths: Queue::new(),
            steps: 0,
        }
    }

    #[inline]
    pub(super) fn next_arrival(&self) -> u32 {
        self.arrivals.next_tick()
    }

    #[inline]
    pub(super) fn next_death(&self) -> u32 {
        self.deaths.next_tick()
    }

    /// How many of those alive now outlive `tick`.
    pub(super) fn outliving(&self, tick: u32) -> u32 {
        self.census.alive - self.deaths.pending().iter().take_while(|death| death.tick <= tick).count() as u32
    }

    /// The damage taken by the end of `tick`, if the enemies in range stay the same until then.
    #[inline(always)]
    pub(super) fn harm_by(&self, tick: u32) -> f64 {
        self.harm + (self.model.fighter.regen - self.health.per_tick) * f64::from(tick - self.health.tick)
    }

    /// Brings health up to the end of `tick`, before the enemies in range change.
    #[inline]
    pub(super) fn settle_health(&mut self, tick: u32) {
        self.harm = self.harm_by(tick);
        self.health.value = self.health.at(tick);
        self.health.tick = tick;
    }

    #[inline]
    pub(super) fn take_arrival(&mut self) {
        self.health.per_tick -= self.model.species[self.arrivals.pop()].harm;
    }

    #[inline]
    pub(super) fn take_death(&mut self) {
        let enemy = self.deaths.pop();
        let species = &self.model.species[enemy];
        self.health.per_tick += species.harm;
        self.census.presence -= species.points;
        self.census.by_enemy[enemy] -= 1;
        self.census.alive -= 1;

        // Running sums of fractions drift. An empty field wipes that out.
        if self.census.alive == 0 {
            self.census.presence = 0.0;
            self.health.per_tick = self.model.fighter.regen;
        }
    }

    /// Adds an enemy at the end of `tick`. `hit` is told each range of ticks in which the player will hit it.
    #[inline(always)]
    pub(super) fn spawn(&mut self, tick: u32, enemy: u32, hp_multiplier: f64, hit: impl FnMut(u32, u32)) -> Fate {
        let species = &self.model.species[enemy as usize];
        let hp = self.model.hp_at(tick, enemy, hp_multiplier);
        let arrives = tick + species.approach;

        let overtaken = self.arrivals.push(Due { tick: arrives, enemy });
        let dies = self.death_tick(arrives, overtaken, hp, hit);
        let outlived_by = self.deaths.push(Due { tick: dies, enemy });
        self.steps += (overtaken + outlived_by) as u64;

        self.census.presence += species.points;
        self.census.by_enemy[enemy as usize] += 1;
        self.census.alive += 1;
        Fate { enemy, hp, arrives, dies }
    }

    /// When the youngest enemy dies. `overtaken` older ones arrive after it, and each may take its place as a target.
    #[inline(always)]
    fn death_tick(&self, arrives: u32, overtaken: usize, hp: f64, mut hit: impl FnMut(u32, u32)) -> u32 {
        let fighter = &self.model.fighter;
        let (deaths, arrivals) = (self.deaths.pending(), self.arrivals.pending());
        // It is a target while fewer than `targets` older enemies are alive, not counting those still on their way.
        let first_hit = |from: u32, on_their_way: usize| {
            let blocker = deaths.len().checked_sub(fighter.targets + on_their_way);
            blocker.map_or(from, |blocker| from.max(deaths[blocker].tick + 1))
        };

        let mut damage = (hp - SLACK) * self.effort;
        let mut from = arrives;
        for (arrived, older) in arrivals[arrivals.len() - overtaken..].iter().enumerate() {
            let start = first_hit(from, overtaken - arrived);
            if start < older.tick {
                let dies = fighter.dealt.kill(start, damage);
                hit(start, dies.min(older.tick - 1));
                let Some(totals) = fighter.dealt.totals.get(start as usize - 1..older.tick as usize) else {
                    return dies;
                };
                if dies < older.tick {
                    return dies;
                }
                damage -= totals[totals.len() - 1] - totals[0];
            }
            from = older.tick;
        }

        let start = first_hit(from, 0);
        let dies = fighter.dealt.kill(start, damage);
        hit(start, dies);
        dies
    }
}
