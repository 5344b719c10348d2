//! One run with a recorder attached.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::simulator::{Fate, Health, Observer};
use super::{Adjustment, Check, Model};

/// A replay keeps at most this many lives and log entries. Its tracks are always whole.
const MOST_LIVES: usize = 500_000;
const MOST_ENTRIES: usize = 200_000;

/// Everything that happened in one run. The tracks hold the value at the end of each tick played, from the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The length of a tick.
    pub tick: f64,
    pub skill: f64,
    pub died: bool,
    pub presence: Vec<f32>,
    pub health: Vec<f32>,
    /// Empty without a director, as are `income` and `interval`.
    pub budget: Vec<f32>,
    /// The income a second, after feedback.
    pub income: Vec<f32>,
    pub interval: Vec<f32>,
    /// In the order of their spawning.
    pub lives: Vec<Life>,
    pub log: Vec<Entry>,
    /// Whether `log` stops before the run does.
    pub is_cut_short: bool,
    hits: Vec<(u32, u32)>,
    dealt: Vec<f64>,
}

/// One enemy, in ticks. Its arrival and death may lie past the end of the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Life {
    pub enemy: u32,
    pub born: u32,
    pub arrives: u32,
    pub dies: u32,
    hp: f64,
    hits: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub tick: u32,
    pub happening: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Adjustment(Adjustment),
    /// A firing of the event at this position.
    Event {
        event: usize,
        count: u32,
    },
    Check(Check),
}

impl Replay {
    /// The last tick played.
    pub fn last_tick(&self) -> u32 {
        self.presence.len().saturating_sub(1) as u32
    }

    pub fn time(&self, tick: u32) -> f64 {
        f64::from(tick) * self.tick
    }

    /// The last tick played that has ended by `time`.
    pub fn tick_at(&self, time: f64) -> u32 {
        ((time / self.tick + 1e-6) as u32).min(self.last_tick())
    }

    /// How many live at the end of `tick`. `None` once there have been more lives than are kept.
    pub fn alive(&self, tick: u32) -> Option<usize> {
        let born = self.lives.partition_point(|life| life.born <= tick);
        (born < MOST_LIVES).then(|| self.lives[..born].iter().filter(|life| life.dies > tick).count())
    }

    /// The share of its hit points that an enemy has left at the end of `tick`, and whether it was hit in that tick.
    pub fn condition(&self, life: &Life, tick: u32) -> (f64, bool) {
        let tick = tick.min(self.last_tick());
        let begun = self.hits[life.hits.clone()].iter().filter(|(from, _)| *from <= tick);
        let damage = begun.clone().map(|&(from, to)| self.dealt[to.min(tick) as usize] - self.dealt[from as usize - 1]);

        let left = 1.0 - damage.sum::<f64>() * self.skill / life.hp.max(f64::MIN_POSITIVE);
        (if tick >= life.dies { 0.0 } else { left.max(0.0) }, begun.clone().any(|(_, to)| *to >= tick))
    }
}

impl Model {
    pub fn replay(&self, seed: u32, run: u32) -> Replay {
        let replay = Replay { tick: self.ticks.length, presence: vec![0.0], ..Replay::default() };
        let economy = self.economy();
        let economy =
            economy.map(|(earned, budget, interval)| Economy { earned, tick: 0, budget, factor: 1.0, interval });
        let mut recorder = Recorder { replay, economy };

        let run = self.run(seed, run, &mut recorder);
        recorder.extend_economy(run.counts.ticks + 1);
        Replay { skill: run.skill, died: run.died, dealt: self.dealt().to_vec(), ..recorder.replay }
    }
}

/// The director's state at the end of `tick`.
struct Economy<'a> {
    earned: &'a [f64],
    tick: u32,
    budget: f64,
    factor: f64,
    interval: f64,
}

struct Recorder<'a> {
    replay: Replay,
    economy: Option<Economy<'a>>,
}

impl Recorder<'_> {
    /// Fills the director's tracks for the ticks before `end`.
    fn extend_economy(&mut self, end: u32) {
        let Some(economy) = &self.economy else { return };
        let earned = economy.earned;
        for tick in self.replay.budget.len()..end as usize {
            let budget = economy.budget + economy.factor * (earned[tick] - earned[economy.tick as usize]);
            let next = (tick + 1).min(earned.len() - 1);
            self.replay.budget.push(budget as f32);
            self.replay.income.push((economy.factor * (earned[next] - earned[next - 1]) / self.replay.tick) as f32);
            self.replay.interval.push(economy.interval as f32);
        }
    }

    fn log(&mut self, tick: u32, happening: Happening) {
        if self.replay.log.len() < MOST_ENTRIES {
            self.replay.log.push(Entry { tick, happening });
        } else {
            self.replay.is_cut_short = true;
        }
    }
}

impl Observer for Recorder<'_> {
    fn presence(&mut self, through: u32, presence: f64) {
        // A running sum of fractions can end just below zero.
        self.replay.presence.resize(through as usize + 1, presence.max(0.0) as f32);
    }

    fn health(&mut self, through: u32, health: &Health) {
        let ticks = self.replay.health.len() as u32..=through;
        self.replay.health.extend(ticks.map(|tick| health.at(tick).max(0.0) as f32));
    }

    fn hit(&mut self, from: u32, to: u32) {
        // Hits that follow on from one another are one, which keeps a crowd's records short.
        let earlier_lives = self.replay.lives.last().map_or(0, |life| life.hits.end);
        match self.replay.hits[earlier_lives..].last_mut() {
            Some(last) if last.1 + 1 == from => last.1 = to,
            _ => self.replay.hits.push((from, to)),
        }
    }

    fn spawned(&mut self, tick: u32, fate: &Fate) {
        let hits = self.replay.lives.last().map_or(0, |life| life.hits.end)..self.replay.hits.len();
        if self.replay.lives.len() < MOST_LIVES {
            let Fate { enemy, hp, arrives, dies } = *fate;
            self.replay.lives.push(Life { enemy, born: tick, arrives, dies, hp, hits });
        } else {
            self.replay.hits.truncate(hits.start);
        }
    }

    fn adjusted(&mut self, tick: u32, adjustment: &Adjustment) {
        self.extend_economy(tick);
        if let Some(economy) = &mut self.economy {
            let Adjustment { budget, factor, interval, .. } = *adjustment;
            *economy = Economy { earned: economy.earned, tick, budget, factor, interval };
        }
        self.log(tick, Happening::Adjustment(*adjustment));
    }

    fn fired(&mut self, tick: u32, event: usize, count: u32) {
        self.log(tick, Happening::Event { event, count });
    }

    fn checked(&mut self, tick: u32, check: &Check) {
        self.extend_economy(tick);
        if let Some(economy) = &mut self.economy {
            (economy.tick, economy.budget) = (tick, check.budget - check.paid);
        }
        self.log(tick, Happening::Check(*check));
    }
}
