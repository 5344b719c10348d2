//! The survey of rolled loadouts: what players in each grade of gear come to.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::affix::{Affixes, Fate, Gauge, Grading, Roller, RunawayShares};
use crate::param::Key;
use crate::rng::{Purpose, Stream};
use crate::stats::{Figure, Merge, Moments, Shape, tallies};
use crate::study::{BLOCK_RUNS, Harvest, Order, Simulation, Survey};

/// Greater multipliers count as this, so that their squares stay finite.
const GREATEST: f64 = 1e100;
/// On a log axis, lesser multipliers count as this.
const LEAST: f64 = 1e-3;
/// The quantiles from which a density of logarithms is made.
const QUANTILES: u32 = 100;
/// That of one loadout.
pub(super) const ROLL_EFFORT: f64 = 0.03;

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

/// What a batch gave: for each population its counts, and the moments of the axes in each block.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RollTally(Vec<(Counts, Vec<[Moments; 3]>)>);

tallies! {
    /// What merges exactly in any order.
    struct Counts {
        shapes: [Shape; 3],
        /// The loadouts that clear, overflow, run away on each axis, and run away on any.
        hits: [u32; 6],
    }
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
    (0..affixes.grades.len()).map(Grading::All).chain(affixes.has_drops().then_some(Grading::Dropped))
}

/// Affixes, ready to roll and score loadouts.
pub struct RollSimulation {
    affixes: Arc<Affixes>,
    roller: Roller,
    gauge: Gauge,
}

/// For each population: its counts, and the moments of the axes.
#[derive(Default)]
pub struct RollTotal(Vec<(Counts, [Moments; 3])>);

impl Simulation for RollSimulation {
    type Design = Affixes;
    type Question = ();
    type Bookmark = ();
    type Tally = RollTally;
    type Total = RollTotal;

    const BLOCK: u32 = BLOCK_RUNS;

    fn new(affixes: Arc<Affixes>) -> Self {
        Self { roller: Roller::new(&affixes, &affixes.wearer.classes()), gauge: Gauge::bare(&affixes), affixes }
    }

    fn effort(affixes: &Affixes, (): &()) -> f64 {
        ROLL_EFFORT * gradings(affixes).count() as f64
    }

    fn run(&mut self, order: &Order<Self>) -> Harvest<Self> {
        let affixes = self.affixes.clone();
        Harvest::whole(RollTally(gradings(&affixes).map(|grading| self.tally(order, grading)).collect()))
    }

    fn add(_: &Affixes, RollTotal(totals): &mut RollTotal, RollTally(tallies): RollTally) -> ControlFlow<()> {
        totals.resize_with(tallies.len(), Default::default);
        for ((total, moments), (counts, blocks)) in totals.iter_mut().zip(tallies) {
            total.merge(&counts);
            blocks.iter().for_each(|block| moments.merge(block));
        }
        ControlFlow::Continue(())
    }
}

impl RollSimulation {
    fn tally(&mut self, Order { seed, runs, .. }: &Order<Self>, grading: Grading) -> (Counts, Vec<[Moments; 3]>) {
        let mut counts = Counts::default();
        let mut blocks = vec![[Moments::default(); 3]; runs.len().div_ceil(BLOCK_RUNS as usize)];
        for (done, loadout) in runs.clone().enumerate() {
            let (axes, hits) = self.roll(grading, *seed, loadout);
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

pub type RollSurvey = Survey<RollSimulation>;

impl RollSurvey {
    pub fn of(affixes: Arc<Affixes>, plan: RollPlan) -> Self {
        let loadouts = if affixes.grades.is_empty() { 0 } else { plan.loadouts };
        Self::new(affixes, plan.seed, vec![((), loadouts)])
    }

    /// The results so far: nothing before the first batch, then each grade, and last the drops if any grade drops.
    pub fn report(&self) -> Vec<Population> {
        let (affixes, (loadouts, _)) = (&self.design, self.progress(0));
        let population = |(grading, (counts, moments)): (Grading, &(Counts, [Moments; 3]))| {
            let spread = |axis: usize| Spread::new(&moments[axis], &counts.shapes[axis]);
            let [clears, overflows, dps, toughness, economy, any] =
                counts.hits.map(|hits| Moments::of_hits(hits, loadouts).proportion());
            Some(Population {
                grade: if let Grading::All(grade) = grading { affixes.grades.key(grade) } else { None },
                loadouts,
                axes: [spread(0)?, spread(1)?, spread(2)?],
                clears: clears?,
                overflows: overflows?,
                runaway: [dps?, toughness?, economy?],
                any_runaway: any?,
            })
        };
        gradings(affixes)
            .zip(self.total(0).into_iter().flat_map(|(_, total)| &total.0))
            .filter_map(population)
            .collect()
    }
}
