//! The rules as a plain loop over ticks. It shares only its random streams with the simulator.

use crate::curve::{Curve, Spline};
use crate::math::SLACK;
use crate::rng::{Purpose, Stream};
use crate::spawn::{Director, Event, Outcome, Player, Spawn, Start, WhenBroke};

const MOST_ALIVE: usize = 5_000;

/// A curve's value, with the noise taken out of the time so that a step wins at its own key.
pub(super) fn read(curve: &Spline, time: f64) -> f64 {
    curve.at((time * 1e12).round() / 1e12).max(0.0)
}

#[derive(Debug)]
pub(super) struct Body {
    pub(super) enemy: usize,
    pub(super) event: Option<usize>,
    pub(super) born: u32,
    pub(super) arrived: Option<u32>,
    pub(super) died: Option<u32>,
    hp: f64,
    pub(super) full_hp: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    Adjusted { factor: f64, interval: f64 },
    Fired { event: usize, count: u32 },
    Checked { outcome: Outcome, spawned: Option<(usize, u32)>, budget: f64, paid: f64 },
}

/// What happened in a tick, and the state at its end.
#[derive(Debug, Default)]
pub(super) struct Tick {
    pub(super) steps: Vec<Step>,
    /// For each enemy in range: its position among the bodies, its share of hit points left, and whether it was hit.
    pub(super) fought: Vec<(usize, f64, bool)>,
    /// The longest idle time that a director spawn ended.
    pub(super) gap: f64,
    /// The waits in which an overdue check spawned nothing for the first time.
    pub(super) idle_broken: u32,
    pub(super) presence: f64,
    pub(super) alive: usize,
    pub(super) in_band: bool,
    pub(super) health: f64,
    pub(super) harm: f64,
    pub(super) budget: f64,
    pub(super) factor: f64,
    pub(super) interval: f64,
}

#[derive(Clone, Default)]
struct Wave {
    start: Option<f64>,
    firings: u32,
    has_fired: bool,
    /// The time of the tick of its last firing. An event with no firing ends as it starts, which may be at 0.
    ended: Option<f64>,
}

pub(super) struct Oracle<'a> {
    spawn: &'a Spawn,
    player: &'a Player,
    hp_scale: Spline,
    target: Option<Spline>,
    max_idle: Option<Spline>,
    luck: Stream,
    pub(super) skill: f64,
    pub(super) ticks: Vec<Tick>,
    pub(super) bodies: Vec<Body>,
    /// Positions among the bodies, oldest first.
    living: Vec<usize>,
    waves: Vec<Wave>,
    now: Tick,
    pub(super) time: f64,
    pub(super) idle_since: f64,
    is_wait_broken: bool,
    pub(super) died: bool,
}

impl<'a> Oracle<'a> {
    pub(super) fn play(spawn: &'a Spawn, player: &'a Player, seed: u32, run: u32) -> Self {
        let director = spawn.director.as_ref();
        let mut oracle = Self {
            spawn,
            player,
            hp_scale: spawn.hp_scale.spline(),
            target: spawn.target().map(Curve::spline),
            max_idle: director.and_then(|director| director.max_idle.as_ref()).map(Curve::spline),
            luck: Stream::new(seed, run, Purpose::Director),
            skill: libm::exp(player.spread * Stream::new(seed, run, Purpose::Skill).normal()),
            ticks: Vec::new(),
            bodies: Vec::new(),
            living: Vec::new(),
            waves: vec![Wave::default(); spawn.events.len()],
            now: Tick {
                health: player.hp,
                budget: director.map_or(0.0, |director| director.initial_budget),
                factor: 1.0,
                interval: director.map_or(0.0, |director| director.interval),
                ..Tick::default()
            },
            time: 0.0,
            idle_since: 0.0,
            is_wait_broken: false,
            died: false,
        };
        let (dps, income) = (player.dps.spline(), director.map(|director| director.income.spline()));
        let (mut adjustments, mut check_due) = (0.0, oracle.now.interval);

        while !oracle.died && !oracle.has_come(spawn.duration) {
            oracle.time = f64::from(oracle.tick()) * spawn.tick;
            let middle = oracle.time - spawn.tick / 2.0;

            if let Some(income) = &income {
                oracle.now.budget += read(income, middle) * oracle.now.factor * spawn.tick;
            }
            oracle.fight(read(&dps, middle));
            if let Some(director) = director {
                while director.feedback.as_ref().is_some_and(|it| oracle.has_come((adjustments + 1.0) * it.every)) {
                    adjustments += 1.0;
                    oracle.adjust(director);
                }
            }
            for (index, event) in spawn.events.iter().enumerate() {
                oracle.fire(index, event);
            }
            if let Some(director) = director {
                while oracle.has_come(check_due) {
                    check_due += oracle.now.interval;
                    oracle.check(director);
                }
            }
            oracle.end_tick();
        }
        oracle
    }

    pub(super) fn has_ended(&self, event: usize) -> bool {
        self.waves[event].ended.is_some()
    }

    fn tick(&self) -> u32 {
        self.ticks.len() as u32 + 1
    }

    fn has_come(&self, time: f64) -> bool {
        self.time >= time - SLACK
    }

    fn alive(&self, is_counted: impl Fn(&Body) -> bool) -> usize {
        self.living.iter().filter(|body| is_counted(&self.bodies[**body])).count()
    }

    fn presence(&self) -> f64 {
        self.living.iter().map(|body| self.spawn.enemies[self.bodies[*body].enemy].points).sum()
    }

    /// 1 above the band, −1 below it.
    fn push(&self) -> f64 {
        let target = self.target.as_ref().map_or(0.0, |target| read(target, self.time));
        let gap = if target > SLACK { (self.presence() - target) / target } else { 0.0 };
        let band = self.spawn.director.as_ref().map_or(0.0, Director::band);
        if gap.abs() > band + SLACK { gap.signum() } else { 0.0 }
    }

    fn end_tick(&mut self) {
        let Tick { health, budget, factor, interval, .. } = self.now;
        let ended = std::mem::replace(&mut self.now, Tick { health, budget, factor, interval, ..Tick::default() });
        let (presence, alive, in_band) = (self.presence(), self.living.len(), self.push() == 0.0);
        self.ticks.push(Tick { presence, alive, in_band, ..ended });
    }

    fn fight(&mut self, dps: f64) {
        let (tick, length) = (self.tick(), self.spawn.tick);
        let (mut in_range, mut damage) = (0, 0.0);

        for &index in &self.living {
            let body = &mut self.bodies[index];
            let enemy = &self.spawn.enemies[body.enemy];
            if f64::from(tick - 1 - body.born) * length < enemy.approach - SLACK {
                continue;
            }
            body.arrived.get_or_insert(tick);
            in_range += 1;

            let is_hit = in_range <= self.player.targets;
            if is_hit {
                body.hp -= dps * self.skill * length;
            }
            if is_hit && body.hp <= SLACK {
                body.died = Some(tick);
            } else {
                damage += enemy.damage;
                self.now.fought.push((index, body.hp / body.full_hp, is_hit));
            }
        }
        self.living.retain(|body| self.bodies[*body].died.is_none());

        self.now.harm = (1.0 - self.player.dodge) * damage * length;
        let change = (self.player.regen - (1.0 - self.player.dodge) * damage) * length;
        self.now.health = (self.now.health + change).min(self.player.hp);
        self.died = self.now.health <= SLACK;
    }

    fn adjust(&mut self, director: &Director) {
        let feedback = director.feedback.as_ref().unwrap();
        let change = feedback.step * feedback.lerp * self.push();
        let factor = (self.now.factor * (1.0 - change)).max(feedback.income_min).min(feedback.income_max);
        let interval = (self.now.interval * (1.0 + change)).max(director.interval_min).min(director.interval_max);

        (self.now.factor, self.now.interval) = (factor, interval);
        self.now.steps.push(Step::Adjusted { factor, interval });
    }

    fn add(&mut self, enemy: usize, event: Option<usize>, hp_multiplier: f64) {
        let hp = self.spawn.enemies[enemy].hp * read(&self.hp_scale, self.time) * hp_multiplier;
        self.living.push(self.bodies.len());
        self.bodies.push(Body { enemy, event, born: self.tick(), arrived: None, died: None, hp, full_hp: hp });
    }

    /// The time of an event's first firing, once that is known.
    fn start(&self, index: usize, event: &Event) -> Option<f64> {
        let awaited = match (event.start, index.checked_sub(1)) {
            (Start::At, _) => return Some(event.at),
            (_, None) => 0.0,
            (Start::AfterEnd, Some(previous)) => self.waves[previous].ended?,
            (Start::AfterClear, Some(previous)) => {
                let first = (1..=previous).rfind(|event| !self.spawn.events[*event].same_wave).unwrap_or(0);
                let ended = self.waves[first..index].iter().try_fold(0.0, |last, wave| Some(wave.ended?.max(last)))?;
                let alive = self.alive(|body| body.event.is_some_and(|event| (first..index).contains(&event)));
                (alive == 0).then_some(if ended == 0.0 { 0.0 } else { self.time })?
            }
        };
        Some(awaited + event.delay)
    }

    fn fire(&mut self, index: usize, event: &Event) {
        let Some(start) = self.waves[index].start.or_else(|| self.start(index, event)) else { return };
        self.waves[index].start = Some(start);
        let due = |firing: u32| start + f64::from(firing) * event.every.unwrap_or(0.0);
        let exists = |firing: u32| match event.every {
            None => firing == 0,
            Some(_) => {
                let until = event.until.or(event.times.is_none().then_some(self.spawn.duration));
                until.is_none_or(|until| due(firing) <= until + SLACK) && event.times.is_none_or(|times| firing < times)
            }
        };

        while self.waves[index].ended.is_none() && self.has_come(due(self.waves[index].firings)) {
            let firing = self.waves[index].firings;
            if exists(firing) && (event.every.is_none() || due(firing) >= -SLACK) {
                self.release(index, event);
                self.waves[index].has_fired = true;
            }
            self.waves[index].firings += 1;
            if !exists(firing + 1) {
                let is_after_start = self.waves[index].has_fired || start > SLACK;
                self.waves[index].ended = Some(if is_after_start { self.time } else { 0.0 });
            }
        }
    }

    fn release(&mut self, index: usize, event: &Event) {
        let cap = if event.every.is_some() { self.spawn.max_alive as usize } else { MOST_ALIVE };
        let mut count = 0;
        if let Some(enemy) = self.spawn.enemy_index(&event.enemy) {
            while count < event.count
                && self.living.len() < cap
                && event.keep.is_none_or(|keep| self.alive(|body| body.enemy == enemy) < keep as usize)
            {
                self.add(enemy, Some(index), event.hp_multiplier);
                count += 1;
            }
        }
        self.now.steps.push(Step::Fired { event: index, count });
    }

    fn check(&mut self, director: &Director) {
        let budget = self.now.budget;
        let (outcome, spawned) = self.decide(director);
        if spawned.is_some() || outcome == Outcome::Paused {
            self.is_wait_broken = false;
        } else if self.is_overdue() && !std::mem::replace(&mut self.is_wait_broken, true) {
            self.now.idle_broken += 1;
        }
        self.now.steps.push(Step::Checked { outcome, spawned, budget, paid: budget - self.now.budget });
    }

    fn is_overdue(&self) -> bool {
        self.max_idle.as_ref().is_some_and(|limit| self.has_come(self.idle_since + read(limit, self.time)))
    }

    fn has_room(&self, enemy: usize) -> bool {
        let own_cap = self.spawn.enemies[enemy].max_alive;
        self.living.len() < self.spawn.max_alive as usize
            && own_cap.is_none_or(|cap| self.alive(|body| body.enemy == enemy) < cap as usize)
    }

    fn can_afford(&self, enemy: usize) -> bool {
        self.spawn.enemies[enemy].cost <= self.now.budget + SLACK
    }

    fn decide(&mut self, director: &Director) -> (Outcome, Option<(usize, u32)>) {
        let (roll, draw) = self.luck.pair();
        let enemies = &self.spawn.enemies;
        if self.alive(|body| body.event.is_some_and(|event| self.spawn.events[event].pause)) > 0 {
            self.idle_since = self.time;
            return (Outcome::Paused, None);
        }
        if self.living.len() >= self.spawn.max_alive as usize {
            return (Outcome::Capped, None);
        }

        let is_open = |enemy: usize| self.has_come(enemies[enemy].from) && self.time <= enemies[enemy].to + SLACK;
        let pool: Vec<_> =
            (0..enemies.len()).filter(|it| enemies[*it].weight > 0.0 && is_open(*it) && self.has_room(*it)).collect();
        let Some(&cheapest) = pool.iter().min_by(|a, b| enemies[**a].cost.total_cmp(&enemies[**b].cost)) else {
            return (Outcome::EmptyPool, None);
        };

        let is_overdue = self.is_overdue();
        let affordable: Vec<_> = pool.iter().copied().filter(|enemy| self.can_afford(*enemy)).collect();
        let spawned = if affordable.is_empty() {
            match director.when_broke {
                WhenBroke::Borrow if is_overdue => self.now.budget -= enemies[cheapest].cost,
                WhenBroke::Free if is_overdue => {}
                _ => return (Outcome::Starved, None),
            }
            self.add(cheapest, None, 1.0);
            (cheapest, 1)
        } else {
            let push = (self.push() + f64::from(u8::from(affordable.len() < pool.len()))).clamp(-1.0, 1.0);
            let chance = (director.skip + director.skip_adjust * push).max(director.skip_min).min(director.skip_max);
            if !is_overdue && roll < chance {
                return (Outcome::Skipped, None);
            }
            self.buy(&affordable, draw)
        };

        self.now.gap = self.now.gap.max(self.time - self.idle_since);
        self.idle_since = self.time;
        (if is_overdue { Outcome::Forced } else { Outcome::Spawned }, Some(spawned))
    }

    fn buy(&mut self, affordable: &[usize], draw: f64) -> (usize, u32) {
        let enemies = &self.spawn.enemies;
        let total: f64 = affordable.iter().map(|enemy| enemies[*enemy].weight).sum();
        let mut running = 0.0;
        let mut candidates = affordable.iter().copied();
        let drawn = candidates.find(|enemy| {
            running += enemies[*enemy].weight;
            running > draw * total
        });
        let enemy = drawn.unwrap();

        let mut count = 0;
        while count < enemies[enemy].pack && self.can_afford(enemy) && self.has_room(enemy) {
            self.now.budget -= enemies[enemy].cost;
            self.add(enemy, None, 1.0);
            count += 1;
        }
        (enemy, count)
    }
}
