//! What many runs add up to.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::simulator::{Fate, Observer, Probe, Progress, Run};
use super::{Check, Model, Pressure, SpawnMetric};
use crate::stats::{Histogram, Merge, Moments, tallies};

pub(super) type MetricMoments = [Moments; SpawnMetric::ALL.len()];

/// The sums of consecutive runs. They hold floats, so blocks are merged in the order of their runs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Block {
    pub(super) metrics: MetricMoments,
    pub(super) phases: Vec<MetricMoments>,
    pub(super) enemies: Vec<EnemyTally>,
    pub(super) events: Vec<EventTally>,
    pub(super) probes: Vec<ProbeTally>,
    /// One for each run, in order.
    pub(super) endings: Vec<Ending>,
    /// The player's skill in each run, in order.
    pub(super) skills: Vec<f64>,
    /// Whether the last run stalled. No more are made after that.
    pub(crate) stalled: bool,
}

tallies! {
    pub(super) struct EnemyTally {
        pub(super) spawned: u64,
        /// The checks at which it was drawn as affordable.
        pub(super) drawn: u64,
    }

    pub(super) struct EventTally {
        pub(super) met: u32,
        pub(super) seconds_to_clear: Moments,
        pub(super) first_firing: Moments,
        /// The runs that lasted to the end with the event still waiting.
        pub(super) missed: u32,
        /// The runs that saw its last firing, and the enemies and hit points that it spawned in them.
        pub(super) finished: u32,
        pub(super) heads: u64,
        pub(super) hp: f64,
    }

    /// Presence at regular times, over the runs that lasted that long. It holds counts, so it merges in any order.
    pub(crate) struct Spread {
        pub(super) columns: Vec<Histogram>,
    }
}

/// The runs that reached the stretch before a probe. The others count among those.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ProbeTally {
    pub(super) runs: u32,
    pub(super) stuck_low: u32,
    pub(super) stuck_high: u32,
    pub(super) capped: u32,
    pub(super) budget_sum: f64,
    /// The part of that which was earned during pauses, when no check could spend it.
    pub(super) banked_sum: f64,
    /// The greatest budget that a check saw.
    pub(super) richest: f64,
}

impl Default for ProbeTally {
    fn default() -> Self {
        Self { runs: 0, stuck_low: 0, stuck_high: 0, capped: 0, budget_sum: 0.0, banked_sum: 0.0, richest: f64::MIN }
    }
}

/// Enough of a run to rank it. The derived order goes from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Ending {
    pub(super) survived: bool,
    pub(super) ticks: u32,
    pub(super) in_band: u32,
}

impl Merge for ProbeTally {
    fn merge(&mut self, later: &Self) {
        self.runs += later.runs;
        self.stuck_low += later.stuck_low;
        self.stuck_high += later.stuck_high;
        self.capped += later.capped;
        self.budget_sum += later.budget_sum;
        self.banked_sum += later.banked_sum;
        self.richest = self.richest.max(later.richest);
    }
}

impl Merge for Block {
    fn merge(&mut self, later: &Self) {
        self.metrics.merge(&later.metrics);
        self.phases.merge(&later.phases);
        self.enemies.merge(&later.enemies);
        self.events.merge(&later.events);
        self.probes.merge(&later.probes);
        self.endings.extend(&later.endings);
        self.skills.extend(&later.skills);
        self.stalled |= later.stalled;
    }
}

fn add_run(moments: &mut MetricMoments, run: &Run) {
    for (moments, metric) in moments.iter_mut().zip(SpawnMetric::ALL) {
        if let Some(value) = metric.of(run) {
            moments.add(value);
        }
    }
}

impl Block {
    pub(crate) fn runs(&self) -> u32 {
        self.endings.len() as u32
    }
}

impl Spread {
    /// Column by column, which keeps one histogram in the cache at a time.
    fn add(&mut self, rows: &[Vec<f64>], width: usize) {
        self.columns.resize_with(width, Histogram::default);
        for (index, column) in self.columns.iter_mut().enumerate() {
            rows.iter().filter_map(|row| row.get(index)).for_each(|presence| column.add(*presence));
        }
    }
}

impl Model {
    /// Makes the runs with these indices, and adds their presence to `spread`.
    pub(crate) fn tally(&self, seed: u32, runs: Range<u32>, spread: &mut Spread) -> Block {
        let stride = self.ticks.column_stride();
        let width = self.ticks.last.div_ceil(stride) as usize;
        let mut block = Block {
            phases: vec![MetricMoments::default(); self.phase_starts.len()],
            enemies: vec![EnemyTally::default(); self.enemy_count()],
            events: vec![EventTally::default(); self.event_count()],
            probes: vec![ProbeTally::default(); self.ticks.last.div_ceil(self.ticks.probe_stride()) as usize],
            ..Block::default()
        };

        let mut rows = Vec::with_capacity(runs.len());
        for index in runs {
            let mut counter = Counter {
                model: self,
                block: &mut block,
                row: Row { presence: vec![0.0; width + Row::AHEAD], passed: 0, stride },
                probe: 0,
                budget: self.economy().map_or(0.0, |(_, initial, _)| initial),
                banked: 0.0,
                richest: f64::MIN,
            };
            let run = self.run(seed, index, &mut counter);

            // The last column is at the run's end, which need not be a whole stride on.
            let Row { mut presence, passed, .. } = counter.row;
            presence.truncate(if run.counts.ticks == self.ticks.last { width } else { passed });
            rows.push(presence);
            add_run(&mut block.metrics, &run);
            block.endings.push(Ending { survived: !run.died, ticks: run.counts.ticks, in_band: run.counts.in_band });
            block.skills.push(run.skill);
            if run.stalled {
                block.stalled = true;
                break;
            }
        }
        spread.add(&rows, width);
        block
    }
}

/// One run's presence at each column of a [`Spread`].
struct Row {
    /// The columns that have `passed` are final, and the next has the latest presence.
    presence: Vec<f64>,
    passed: usize,
    stride: u32,
}

impl Row {
    /// This many columns are always written, since how many a stretch covers is a branch that cannot be predicted.
    const AHEAD: usize = 4;

    #[inline(always)]
    fn hold(&mut self, through: u32, presence: f64) {
        let from = std::mem::replace(&mut self.passed, (through / self.stride) as usize);
        self.presence[from..from + Self::AHEAD].fill(presence);
        if self.passed >= from + Self::AHEAD {
            self.presence[from..=self.passed].fill(presence);
        }
    }
}

/// Adds one run to a block.
struct Counter<'a> {
    model: &'a Model,
    block: &'a mut Block,
    row: Row,
    probe: usize,
    /// The budget at the last probe, and how much of it was earned during pauses.
    budget: f64,
    banked: f64,
    richest: f64,
}

impl Observer for Counter<'_> {
    #[inline(always)]
    fn presence(&mut self, through: u32, presence: f64) {
        self.row.hold(through, presence);
    }

    #[inline]
    fn spawned(&mut self, _: u32, fate: &Fate) {
        self.block.enemies[fate.enemy as usize].spawned += 1;
    }

    #[inline]
    fn checked(&mut self, _: u32, check: &Check) {
        self.richest = if check.budget > self.richest { check.budget } else { self.richest };
        if check.count > 0 {
            self.block.enemies[check.enemy as usize].drawn += u64::from(!check.broke);
        }
    }

    fn probed(&mut self, _: u32, probe: &Probe) {
        let Some(tally) = self.block.probes.get_mut(self.probe) else { return };
        tally.runs += 1;
        tally.stuck_low += u32::from(probe.stuck == Pressure::Low && !probe.paused);
        tally.stuck_high += u32::from(probe.stuck == Pressure::High);
        tally.capped += u32::from(probe.capped);
        tally.budget_sum += probe.budget;

        let gain = probe.budget - std::mem::replace(&mut self.budget, probe.budget);
        self.banked = (self.banked + if probe.paused { gain } else { 0.0 }).min(probe.budget).max(0.0);
        tally.banked_sum += self.banked;
        tally.richest = tally.richest.max(std::mem::replace(&mut self.richest, f64::MIN));
        self.probe += 1;
    }

    fn phase_ended(&mut self, phase: usize, stretch: &Run) {
        add_run(&mut self.block.phases[phase], stretch);
    }

    fn events_ended(&mut self, last_tick: u32, events: &[Progress]) {
        let ticks = self.model.ticks;
        for (tally, progress) in self.block.events.iter_mut().zip(events) {
            if progress.first_tick == 0 {
                tally.missed += u32::from(last_tick == ticks.last && progress.ended.is_none());
                continue;
            }
            tally.first_firing.add(ticks.time(progress.first_tick));
            tally.met += u32::from(progress.fights > 0);
            if progress.ended.is_none() {
                continue;
            }

            tally.finished += 1;
            tally.heads += u64::from(progress.heads);
            tally.hp += progress.hp;
            if progress.fights > 0 && progress.last_death <= last_tick {
                let ticks_to_clear = progress.ticks_to_clear as f64 / f64::from(progress.fights);
                tally.seconds_to_clear.add(ticks_to_clear * ticks.length);
            }
        }
    }
}
