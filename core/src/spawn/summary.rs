//! The figures that a tally gives.

use super::simulator::Ticks;
use super::tally::{Block, Ending, EventTally, MetricMoments, ProbeTally, Spread};
use super::{Spawn, SpawnMetric};
use crate::stats::Figure;

/// The results of one player model's runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub runs: u32,
    pub whole: Figures,
    /// In the order in which the phases begin, each over the runs that reached it.
    pub phases: Vec<Figures>,
    pub band: Vec<BandPoint>,
    /// By the enemies' positions.
    pub enemies: Vec<EnemySummary>,
    /// By the events' positions.
    pub events: Vec<EventSummary>,
    pub notable: NotableRuns,
    /// Whether the last run stopped at the limit of work. No runs are made after such a one, and there are no figures
    /// of the whole, the phases, the enemies or the events.
    pub stalled: bool,
    pub(super) probes: Vec<ProbeTally>,
    /// When each run that died did so, and its index, in rising time.
    pub(super) deaths: Vec<(f64, u32)>,
}

/// A figure for each metric that applies.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures([Option<Figure>; SpawnMetric::ALL.len()]);

impl Figures {
    fn new(moments: &MetricMoments) -> Self {
        Self(std::array::from_fn(|index| SpawnMetric::ALL[index].figure(&moments[index])))
    }

    pub fn get(&self, metric: SpawnMetric) -> Option<Figure> {
        self.0[metric as usize]
    }
}

/// Presence at one time, over the runs that lasted until then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BandPoint {
    pub time: f64,
    /// The 5% point.
    pub low: f64,
    pub median: f64,
    /// The 95% point.
    pub high: f64,
    pub runs: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnemySummary {
    /// How many spawn in a run, events included.
    pub per_run: f64,
    /// Its share of all that spawn.
    pub share: f64,
    pub(super) was_affordable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventSummary {
    /// The runs in which it spawned anything.
    pub met: u32,
    /// The mean time from a firing to the death of that firing's last enemy, over the runs that cleared them all.
    pub seconds_to_clear: Option<Figure>,
    /// The elapsed seconds at its first firing, over the runs that had one.
    pub first_firing: Option<Figure>,
    /// The runs that lasted to the end with the event still waiting.
    pub(super) missed: u32,
    /// The mean over the runs that saw its last firing.
    pub(super) amount: Option<Amount>,
}

/// What an event spawns in all its firings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Amount {
    pub(super) heads: f64,
    pub(super) hp: f64,
}

impl EventSummary {
    fn new(tally: &EventTally) -> Self {
        let finished = f64::from(tally.finished);
        Self {
            met: tally.met,
            seconds_to_clear: tally.seconds_to_clear.figure(),
            first_firing: tally.first_firing.figure(),
            missed: tally.missed,
            amount: (finished > 0.0).then(|| Amount { heads: tally.heads as f64 / finished, hp: tally.hp / finished }),
        }
    }
}

/// Runs are ranked by survival, then by how long they lasted, then by their time in the band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotableRuns {
    pub worst: u32,
    /// Of those that end as the median run does, the nearest to the medians of length, time in the band and skill.
    pub typical: u32,
    pub best: u32,
}

impl Summary {
    /// `None` until there is a run.
    pub(crate) fn new(spawn: &Spawn, block: &Block, spread: &Spread) -> Option<Self> {
        let ticks = Ticks::of(spawn);
        let mut ranked: Vec<(Ending, u32)> = block.endings.iter().copied().zip(0..).collect();
        ranked.sort_unstable();
        let runs = block.runs();
        let typical = typical_run(block, ranked.get(ranked.len() / 2)?.0.survived)?;
        let notable = NotableRuns { worst: ranked.first()?.1, typical, best: ranked.last()?.1 };

        let band = spread.columns.iter().zip(1..).map_while(|(column, position)| {
            let [low, median, high] = column.quantiles([0.05, 0.5, 0.95])?;
            let time = ticks.time((position * ticks.column_stride()).min(ticks.last));
            Some(BandPoint { time, low, median, high, runs: column.total() })
        });
        // A part of a run is no run, and the runs before it are no fair sample.
        let nothing = Block::default();
        let counted = if block.stalled { &nothing } else { block };
        let spawned = counted.enemies.iter().map(|enemy| enemy.spawned).sum::<u64>().max(1);
        let enemies = counted.enemies.iter().map(|enemy| EnemySummary {
            per_run: enemy.spawned as f64 / f64::from(runs),
            share: enemy.spawned as f64 / spawned as f64,
            was_affordable: enemy.drawn > 0,
        });
        let deaths = ranked.iter().take_while(|(ending, _)| !ending.survived);

        Some(Self {
            runs,
            whole: Figures::new(&counted.metrics),
            phases: counted.phases.iter().map(Figures::new).collect(),
            band: band.collect(),
            enemies: enemies.collect(),
            events: counted.events.iter().map(EventSummary::new).collect(),
            notable,
            stalled: block.stalled,
            probes: block.probes.clone(),
            deaths: deaths.map(|(ending, run)| (ticks.time(ending.ticks), *run)).collect(),
        })
    }

    /// The share of the runs in which the player is alive at the end of `time`.
    pub fn survival(&self, time: f64) -> f64 {
        let dead = self.deaths.partition_point(|death| death.0 <= time + crate::math::SLACK);
        1.0 - dead as f64 / f64::from(self.runs)
    }

    /// The spread's column nearest to `time`, if any run lasted that long.
    pub fn band_at(&self, time: f64) -> Option<&BandPoint> {
        let half_column = self.band.first()?.time / 2.0;
        self.band.get(self.band.partition_point(|point| point.time + half_column < time))
    }
}

/// The first of the runs with this fate that lie nearest to the medians. `block` must hold a run.
fn typical_run(block: &Block, survived: bool) -> Option<u32> {
    let lengths = standardised(block.endings.iter().map(|ending| ending.ticks.into()).collect());
    let in_band = standardised(block.endings.iter().map(|ending| ending.in_band.into()).collect());
    // Half the skill is as unusual as twice the skill.
    let skills = standardised(block.skills.iter().map(|skill| libm::log(*skill)).collect());

    let distance =
        |run: usize| [lengths[run], in_band[run], skills[run]].map(|offset| offset * offset).iter().sum::<f64>();
    let alike = (0..block.endings.len()).filter(|run| block.endings[*run].survived == survived);
    alike.map(|run| (distance(run), run as u32)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, run)| run)
}

/// Each value's offset from the median, in standard deviations.
fn standardised(values: Vec<f64>) -> Vec<f64> {
    let median = *values.clone().select_nth_unstable_by(values.len() / 2, f64::total_cmp).1;
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let deviation = (values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count).sqrt();
    values.into_iter().map(|value| if deviation > 0.0 { (value - median) / deviation } else { 0.0 }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_typical_run_is_ordinary_in_every_respect() {
        // Run 1 ranks in the middle but has a rare skill, and run 0 is ordinary but for its death.
        let runs = [(false, 50, 1.0), (true, 50, 0.7), (true, 52, 1.02), (true, 20, 1.0), (true, 80, 1.3)];
        let block = Block {
            endings: runs.map(|(survived, in_band, _)| Ending { survived, ticks: 100, in_band }).into(),
            skills: runs.map(|(.., skill)| skill).into(),
            ..Block::default()
        };
        assert_eq!([true, false].map(|survived| typical_run(&block, survived)), [Some(2), Some(0)]);
    }
}
