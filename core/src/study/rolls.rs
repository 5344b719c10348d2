//! The study of rolled loadouts: what players in each grade of gear come to.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::schedule::{BLOCK_RUNS, Schedule};
use crate::affix::{Affixes, Fate, Gauge, Grading, Roller, RunawayShares};
use crate::param::Key;
use crate::rng::{Purpose, Stream};
use crate::stats::{Figure, Moments, Shape};

/// Greater multipliers count as this, so that their squares stay finite.
const GREATEST: f64 = 1e100;
/// On a log axis, lesser multipliers count as this.
const LEAST: f64 = 1e-3;
/// The quantiles from which a density of logarithms is made.
const QUANTILES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollPlan {
    pub seed: u32,
    /// For each population.
    pub loadouts: u32,
}

impl RollPlan {
    /// The rolls on which findings rest, so that these are the same everywhere. A share is within 1.6 points.
    pub const CHECK: Self = Self { seed: 1, loadouts: 4_000 };
}

/// Loadouts for a [`RollRunner`] to roll, in every population.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollBatch {
    seed: u32,
    loadouts: Range<u32>,
}

impl RollBatch {
    pub fn blocks(&self) -> u32 {
        (self.loadouts.len() as u32).div_ceil(BLOCK_RUNS)
    }
}

/// What a batch gave: for each population its counts, and the moments of the axes in each block.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RollTally(Vec<(Counts, Vec<[Moments; 3]>)>);

/// What merges exactly in any order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Counts {
    shapes: [Shape; 3],
    /// The loadouts that clear, overflow, run away on each axis, and run away on any.
    hits: [u32; 6],
}

/// Players whose gear was rolled alike.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Population {
    /// With none, each item's grade is drawn by its drop weight.
    pub grade: Option<Key>,
    pub loadouts: u32,
    pub axes: [Spread; 3],
    /// The share with a headroom of 1 or more, which includes those that overflow.
    pub clears: Figure,
    pub overflows: Figure,
    pub runaway: [Figure; 3],
    pub any_runaway: Figure,
}

impl Population {
    pub fn runaway_shares(&self) -> RunawayShares {
        (self.grade, self.runaway.map(|share| share.mean))
    }
}

/// The distribution of one axis's multiplier.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub mean: Figure,
    pub least: f64,
    /// The 5th percentile.
    pub low: f64,
    pub median: f64,
    /// The 95th percentile.
    pub high: f64,
    pub most: f64,
    /// Evenly spaced multipliers, each with its density. The area under them is about 1.
    pub density: Vec<(f64, f64)>,
    /// The same of the multipliers' natural logarithms.
    pub log_density: Vec<(f64, f64)>,
}

impl Spread {
    fn new(moments: &Moments, shape: &Shape) -> Option<Self> {
        let (mean, (least, most)) = (moments.figure()?, shape.ends());
        let [low, median, high] = [0.05, 0.5, 0.95].map(|share| shape.quantile(share));
        Some(Self { mean, least, low, median, high, most, density: shape.density(), log_density: log_density(shape) })
    }
}

fn log_density(shape: &Shape) -> Vec<(f64, f64)> {
    let log_at = |share: f64| libm::log(shape.quantile(share).max(LEAST));
    // A shape holds only values above zero.
    let (origin, mut logs) = (log_at(0.0) - 1.0, Shape::default());
    (0..QUANTILES).for_each(|index| logs.add(log_at((f64::from(index) + 0.5) / f64::from(QUANTILES)) - origin));
    logs.density().into_iter().map(|(log, density)| (log + origin, density)).collect()
}

/// Each grade, and then the drops if any grade drops.
fn gradings(affixes: &Affixes) -> impl Iterator<Item = Grading> {
    let has_drops = affixes.grades.iter().any(|grade| grade.drop_weight > 0.0);
    (0..affixes.grades.len()).map(Grading::All).chain(has_drops.then_some(Grading::Dropped))
}

/// Rolls and scores batches of loadouts.
pub struct RollRunner {
    affixes: Arc<Affixes>,
    roller: Roller,
    gauge: Gauge,
}

impl RollRunner {
    pub fn new(affixes: Arc<Affixes>) -> Self {
        Self { roller: Roller::new(&affixes, &affixes.wearer.classes()), gauge: Gauge::bare(&affixes), affixes }
    }

    /// The batch must come from a study of the same affixes.
    pub fn run(&mut self, batch: &RollBatch) -> RollTally {
        let affixes = self.affixes.clone();
        RollTally(gradings(&affixes).map(|grading| self.tally(batch, grading)).collect())
    }

    fn tally(&mut self, batch: &RollBatch, grading: Grading) -> (Counts, Vec<[Moments; 3]>) {
        let (mut counts, mut blocks) = (Counts::default(), vec![[Moments::default(); 3]; batch.blocks() as usize]);

        for (done, loadout) in batch.loadouts.clone().enumerate() {
            let (axes, hits) = self.roll(grading, batch.seed, loadout);
            for ((axis, shape), moments) in
                axes.iter().zip(&mut counts.shapes).zip(&mut blocks[done / BLOCK_RUNS as usize])
            {
                shape.add(*axis);
                moments.add(*axis);
            }
            counts.hits.iter_mut().zip(hits).for_each(|(count, hit)| *count += u32::from(hit));
        }
        (counts, blocks)
    }

    /// One loadout's axes, and what [`Counts::hits`] counts of it.
    pub(super) fn roll(&mut self, grading: Grading, seed: u32, loadout: u32) -> ([f64; 3], [bool; 6]) {
        self.roller.roll(grading, &mut Stream::new(seed, loadout, Purpose::Gear));
        self.roller.grant(|stat, amount| self.gauge.add(stat, amount));
        let axes = self.gauge.take().map(|axis| axis.min(GREATEST));

        let wall = &self.affixes.wall;
        let fate = wall.fate(axes[0] / wall.needed());
        let [dps, toughness, economy] = axes.map(|axis| wall.runs_away(axis));
        (axes, [fate != Fate::Fails, fate == Fate::Overflows, dps, toughness, economy, dps || toughness || economy])
    }
}

struct Part {
    grade: Option<Key>,
    counts: Counts,
    moments: [Moments; 3],
}

impl Part {
    fn population(&self, loadouts: u32) -> Option<Population> {
        let spread = |axis: usize| Spread::new(&self.moments[axis], &self.counts.shapes[axis]);
        let [clears, overflows, dps, toughness, economy, any] =
            self.counts.hits.map(|hits| Moments::of_hits(hits, loadouts).proportion());
        Some(Population {
            grade: self.grade,
            loadouts,
            axes: [spread(0)?, spread(1)?, spread(2)?],
            clears: clears?,
            overflows: overflows?,
            runaway: [dps?, toughness?, economy?],
            any_runaway: any?,
        })
    }
}

pub struct RollStudy {
    affixes: Arc<Affixes>,
    seed: u32,
    schedule: Schedule<RollTally>,
    parts: Vec<Part>,
}

impl RollStudy {
    pub fn new(affixes: Arc<Affixes>, plan: RollPlan) -> Self {
        let part = |grading| Part {
            grade: if let Grading::All(grade) = grading { affixes.grades.key(grade) } else { None },
            counts: Counts::default(),
            moments: Default::default(),
        };
        let parts: Vec<_> = gradings(&affixes).map(part).collect();
        let schedule = Schedule::new(if parts.is_empty() { 0 } else { plan.loadouts });
        Self { affixes, seed: plan.seed, schedule, parts }
    }

    /// The next loadouts that nobody is rolling, about `blocks` blocks of them in each population.
    pub fn ask(&mut self, blocks: u32) -> Option<RollBatch> {
        Some(RollBatch { seed: self.seed, loadouts: self.schedule.ask(blocks)? })
    }

    /// Takes back a batch that will not be rolled, so that it is asked for again.
    pub fn give_back(&mut self, batch: RollBatch) {
        self.schedule.give_back(batch.loadouts);
    }

    pub fn tell(&mut self, batch: &RollBatch, tally: RollTally) {
        self.schedule.tell(batch.loadouts.clone(), tally);
        while let Some(RollTally(tallies)) = self.schedule.take() {
            for (part, (counts, blocks)) in self.parts.iter_mut().zip(tallies) {
                part.counts.shapes.iter_mut().zip(&counts.shapes).for_each(|(shape, more)| shape.merge(more));
                part.counts.hits.iter_mut().zip(counts.hits).for_each(|(hits, more)| *hits += more);
                for block in blocks {
                    part.moments.iter_mut().zip(&block).for_each(|(moments, more)| moments.merge(more));
                }
            }
        }
    }

    /// Rolls all the loadouts on this thread.
    pub fn finish(mut self) -> Self {
        let mut runner = RollRunner::new(self.affixes.clone());
        while let Some(batch) = self.ask(400) {
            self.tell(&batch, runner.run(&batch));
        }
        self
    }

    /// The loadouts of each population that the report rests on, and those wanted.
    pub fn progress(&self) -> (u32, u32) {
        self.schedule.progress()
    }

    pub fn is_complete(&self) -> bool {
        let (done, wanted) = self.progress();
        done == wanted
    }

    /// The results so far: nothing before the first batch, then each grade, and last the drops if any grade drops.
    pub fn report(&self) -> Vec<Population> {
        self.parts.iter().filter_map(|part| part.population(self.progress().0)).collect()
    }
}
