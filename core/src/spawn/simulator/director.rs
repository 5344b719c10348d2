//! The director: a state machine that sees the battle only through a [`Census`].
//!
//! It has its own random stream and uses only arithmetic on baked tables, so a game can run a port of it and get the
//! same decisions. A tick in which nothing is due changes none of its state.

use serde::{Deserialize, Serialize};

use super::{Model, NEVER, Ticks};
use crate::math::SLACK;
use crate::param::choices;
use crate::rng::Stream;
use crate::spawn::{self, Feedback, Spawn, WhenBroke};

/// Where presence stands against the target's band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(i8)]
pub enum Pressure {
    Low = -1,
    InBand = 0,
    High = 1,
}

choices! {
    #[derive(Default)]
    enum Outcome {
        #[default]
        Paused = "paused",
        Capped = "capped",
        EmptyPool = "empty_pool",
        Starved = "starved",
        Skipped = "skipped",
        Spawned = "spawned",
        Forced = "forced",
    }
}

/// A check's outcome, with the terms that decided it. Those that it did not get to are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub outcome: Outcome,
    /// The enemy that spawned or, if nothing was affordable, the cheapest.
    pub enemy: u32,
    pub count: u32,
    /// That enemy's cost.
    pub cost: f64,
    /// The budget before paying.
    pub budget: f64,
    pub paid: f64,
    /// Whether nothing in the pool was affordable.
    pub broke: bool,
    /// The seconds since the idle clock restarted.
    pub idle: f64,
    pub max_idle: f64,
    pub overdue: bool,
    pub roll: f64,
    pub skip_chance: f64,
    /// The drawn enemy's share of the affordable weight.
    pub share: f64,
}

/// One step of feedback, with the values after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    pub pressure: Pressure,
    pub gap: f64,
    pub factor: f64,
    pub interval: f64,
    /// Whether the clamps kept both values where they were.
    pub stuck: bool,
    pub budget: f64,
}

/// Who lives.
pub(super) struct Census {
    pub(super) presence: f64,
    pub(super) alive: u32,
    pub(super) by_enemy: Vec<u32>,
}

/// An enemy that the director may buy in the ticks `opens..closes`.
#[derive(Clone, Copy)]
struct Offer {
    enemy: u32,
    cost: f64,
    weight: f64,
    pack: u32,
    max_alive: u32,
    opens: u32,
    closes: u32,
    /// The affordable weight of this offer and those before it, at the last check.
    running_weight: f64,
}

/// The director's parameters and tables.
pub(super) struct Rules {
    pub(super) initial_budget: f64,
    pub(super) earned: Vec<f64>,
    pub(super) interval: f64,
    factor: f64,
    max_idle: Vec<f64>,
    offers: Vec<Offer>,
    intervals: (f64, f64),
    /// The skip chance for a push of −1, 0 and 1.
    skip_chances: [f64; 3],
    when_broke: WhenBroke,
    feedback: Option<Feedback>,
}

/// Unlike `f64::clamp`, this accepts limits that are reversed: the upper one wins.
fn limit(value: f64, (min, max): (f64, f64)) -> f64 {
    let raised = if value < min { min } else { value };
    if raised > max { max } else { raised }
}

impl Rules {
    pub(super) fn new(spawn: &Spawn, director: &spawn::Director, ticks: Ticks) -> Self {
        let offers =
            spawn.enemies.iter().zip(0..).filter(|(enemy, _)| enemy.is_in_pool()).map(|(enemy, index)| Offer {
                enemy: index,
                cost: enemy.cost,
                weight: enemy.weight,
                pack: enemy.pack,
                max_alive: enemy.max_alive.unwrap_or(u32::MAX),
                opens: ticks.reaching(enemy.from),
                closes: ticks.after(enemy.to),
                running_weight: 0.0,
            });
        let skips = (director.skip_min, director.skip_max);

        Self {
            initial_budget: director.initial_budget,
            earned: ticks.totals(&director.income),
            interval: director.interval,
            factor: 1.0,
            max_idle: director.max_idle.as_ref().map(|curve| ticks.values(curve)).unwrap_or_default(),
            offers: offers.collect(),
            intervals: (director.interval_min, director.interval_max),
            skip_chances: [-1.0, 0.0, 1.0].map(|push| limit(director.skip + director.skip_adjust * push, skips)),
            when_broke: director.when_broke,
            feedback: director.feedback.clone(),
        }
    }

    /// Fixes the controller where lasting `pressure` would leave it.
    pub(super) fn hold(&mut self, pressure: Pressure) {
        let [eager, neutral, shy] = self.skip_chances;
        // A held model has no target, so its push is 0, or 1 while an enemy is unaffordable.
        self.skip_chances = match pressure {
            Pressure::Low => [eager, eager, neutral],
            Pressure::InBand => [neutral, neutral, shy],
            Pressure::High => [shy; 3],
        };

        let Some(feedback) = self.feedback.take() else { return };
        let (factor, interval) = match pressure {
            Pressure::Low if feedback.moves() => (f64::INFINITY, 0.0),
            Pressure::High if feedback.moves() => (0.0, f64::INFINITY),
            _ => (self.factor, self.interval),
        };
        self.factor = limit(factor, (feedback.income_min, feedback.income_max));
        self.interval = limit(interval, self.intervals);
    }
}

pub(super) struct Director<'a> {
    model: &'a Model,
    rules: &'a Rules,
    stream: Stream,
    /// The budget at the last check or adjustment, and the `earned` total at that tick.
    budget: f64,
    earned: f64,
    factor: f64,
    interval: f64,
    check_time: f64,
    pub(super) check_tick: u32,
    adjustments: u32,
    pub(super) adjustment_tick: u32,
    pub(super) idle_since: u32,
    /// The offers whose windows are open, until the tick `open_until`.
    open: Vec<Offer>,
    open_until: u32,
}

impl<'a> Director<'a> {
    pub(super) fn new(model: &'a Model, rules: &'a Rules, stream: Stream) -> Self {
        Self {
            model,
            rules,
            stream,
            budget: rules.initial_budget,
            earned: 0.0,
            factor: rules.factor,
            interval: rules.interval,
            check_time: rules.interval,
            check_tick: model.ticks.reaching(rules.interval),
            adjustments: 0,
            adjustment_tick: rules.feedback.as_ref().map_or(NEVER, |feedback| model.ticks.reaching(feedback.every)),
            idle_since: 0,
            open: Vec::new(),
            open_until: 0,
        }
    }

    /// The budget at the end of `tick`, if nothing is due before then.
    pub(super) fn budget_at(&self, tick: u32) -> f64 {
        self.budget + self.factor * (self.rules.earned[tick as usize] - self.earned)
    }

    /// Whether income is at the clamp towards which `pressure` drives it. Without feedback that moves it, it always is.
    pub(super) fn is_stuck(&self, pressure: Pressure) -> bool {
        self.rules.feedback.as_ref().filter(|feedback| feedback.moves()).is_none_or(|feedback| match pressure {
            Pressure::Low => self.factor >= feedback.income_max,
            Pressure::High => self.factor <= feedback.income_min,
            Pressure::InBand => false,
        })
    }

    pub(super) fn pool_size(&self) -> usize {
        self.open.len()
    }

    /// Runs the feedback that is due in `tick`.
    pub(super) fn adjust(&mut self, tick: u32, census: &Census) -> Option<Adjustment> {
        let feedback = self.rules.feedback.as_ref()?;
        self.settle(tick);
        self.adjustments += 1;
        self.adjustment_tick = self.model.ticks.reaching(f64::from(self.adjustments + 1) * feedback.every);

        let target = self.model.target.as_ref();
        let pressure = target.map_or(Pressure::InBand, |target| target.pressure(tick, census.presence));
        let change = feedback.step * feedback.lerp * f64::from(pressure as i8);
        let before = (self.factor, self.interval);
        self.factor = limit(self.factor * (1.0 - change), (feedback.income_min, feedback.income_max));
        self.interval = limit(self.interval * (1.0 + change), self.rules.intervals);

        Some(Adjustment {
            pressure,
            gap: target.map_or(0.0, |target| target.gap(tick, census.presence)),
            factor: self.factor,
            interval: self.interval,
            stuck: before == (self.factor, self.interval),
            budget: self.budget,
        })
    }

    /// Runs the check that is due in `tick` and pays for it. The caller spawns `count` of its enemy.
    #[inline(always)]
    pub(super) fn check(&mut self, tick: u32, census: &Census, is_paused: bool) -> Check {
        self.settle(tick);
        self.check_time += self.interval;
        self.check_tick = self.model.ticks.reaching(self.check_time);

        let check = self.decide(tick, census, is_paused);
        self.budget -= check.paid;
        if check.count > 0 || is_paused {
            self.idle_since = tick;
        }
        check
    }

    #[inline(always)]
    fn decide(&mut self, tick: u32, census: &Census, is_paused: bool) -> Check {
        // Every check takes one draw whatever its outcome, so that two variants of a design share their luck.
        let (roll, draw) = self.stream.pair();
        let idle = self.model.ticks.time(tick - self.idle_since);
        let max_idle = self.rules.max_idle.get(tick as usize).copied().unwrap_or(f64::INFINITY);
        let overdue = idle >= max_idle - SLACK;
        let blank = Check { budget: self.budget, idle, max_idle, overdue, roll, ..Check::default() };

        if is_paused {
            return Check { outcome: Outcome::Paused, ..blank };
        }
        if census.alive >= self.model.max_alive {
            return Check { outcome: Outcome::Capped, ..blank };
        }
        if tick >= self.open_until {
            self.reopen(tick);
        }

        let funds = self.budget + SLACK;
        let has_room = |offer: &Offer| census.by_enemy[offer.enemy as usize] < offer.max_alive;
        let (mut weight, mut is_saving) = (0.0, false);
        for offer in &mut self.open {
            let (has_room, is_affordable) = (has_room(offer), offer.cost <= funds);
            weight += offer.weight * f64::from(u8::from(has_room & is_affordable));
            is_saving |= has_room & !is_affordable;
            offer.running_weight = weight;
        }

        if weight == 0.0 {
            let pool = self.open.iter().filter(|offer| has_room(offer));
            let Some(cheapest) = pool.min_by(|a, b| a.cost.total_cmp(&b.cost)) else {
                return Check { outcome: Outcome::EmptyPool, ..blank };
            };
            let broke = Check { enemy: cheapest.enemy, cost: cheapest.cost, broke: true, ..blank };
            return match self.rules.when_broke {
                WhenBroke::Borrow if overdue => {
                    Check { outcome: Outcome::Forced, count: 1, paid: cheapest.cost, ..broke }
                }
                WhenBroke::Free if overdue => Check { outcome: Outcome::Forced, count: 1, ..broke },
                _ => Check { outcome: Outcome::Starved, ..broke },
            };
        }

        let side = self.model.target.as_ref().map_or(0, |target| target.side(tick, census.presence));
        let push = (side + i32::from(is_saving)).min(1);
        let skip_chance = self.rules.skip_chances[(push + 1) as usize];
        if !overdue & (roll < skip_chance) {
            return Check { outcome: Outcome::Skipped, skip_chance, ..blank };
        }

        // The running sum ends at `weight`, which is above the mark, so it passes it at an affordable offer.
        let mark = draw * weight;
        let passed = self.open[..self.open.len() - 1].iter().filter(|offer| offer.running_weight <= mark).count();
        let offer = &self.open[passed];
        let count = if offer.pack == 1 { 1 } else { self.pack_size(offer, census) };

        Check {
            outcome: if overdue { Outcome::Forced } else { Outcome::Spawned },
            enemy: offer.enemy,
            count,
            cost: offer.cost,
            paid: offer.cost * f64::from(count),
            skip_chance,
            share: offer.weight / weight,
            ..blank
        }
    }

    fn pack_size(&self, offer: &Offer, census: &Census) -> u32 {
        let affordable = if offer.cost > 0.0 { ((self.budget + SLACK) / offer.cost) as u32 } else { u32::MAX };
        let own_room = offer.max_alive.saturating_sub(census.by_enemy[offer.enemy as usize]);
        offer.pack.min(affordable).min(own_room).min(self.model.max_alive - census.alive)
    }

    #[inline]
    fn settle(&mut self, tick: u32) {
        self.budget = self.budget_at(tick);
        self.earned = self.rules.earned[tick as usize];
    }

    #[cold]
    fn reopen(&mut self, tick: u32) {
        let offers = self.rules.offers.iter();
        self.open.clear();
        self.open.extend(offers.clone().filter(|offer| (offer.opens..offer.closes).contains(&tick)));
        let changes = offers.flat_map(|offer| [offer.opens, offer.closes]);
        self.open_until = changes.filter(|change| *change > tick).min().unwrap_or(NEVER);
    }
}
