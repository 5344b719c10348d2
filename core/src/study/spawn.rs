//! The study of a spawn system: each player model's figures, and the range of presence that the director can reach.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::schedule::{BLOCK_RUNS, Schedule};
use crate::spawn::{Block, Model, Pressure, Spawn, Spread, Summary};

/// The reachable range is drawn from medians, which this many runs pin down well enough.
const REACH_RUNS: u32 = 100;

const HELD: [Pressure; 3] = [Pressure::High, Pressure::Low, Pressure::InBand];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seed: u32,
    pub runs: u32,
    /// The position of the player model whose figures come first.
    pub player: usize,
    /// Whether to go on with that player's reachable range, and then the other players.
    pub everything: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Variant {
    player: usize,
    held: Option<Pressure>,
}

/// Runs for a [`Runner`] to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    variant: Variant,
    seed: u32,
    runs: Range<u32>,
}

impl Batch {
    pub fn blocks(&self) -> u32 {
        (self.runs.len() as u32).div_ceil(BLOCK_RUNS)
    }
}

/// What a batch gave.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    blocks: Vec<Block>,
    spread: Spread,
}

/// Makes batches of runs. It keeps the last model that it baked.
pub struct Runner {
    spawn: Arc<Spawn>,
    baked: Option<(Variant, Model)>,
}

impl Runner {
    pub fn new(spawn: Arc<Spawn>) -> Self {
        Self { spawn, baked: None }
    }

    /// The batch must come from a study of the same spawn system.
    pub fn run(&mut self, batch: &Batch) -> Tally {
        let mut tally = Tally::default();
        let Some(player) = self.spawn.players.get(batch.variant.player) else { return tally };
        self.baked.take_if(|(variant, _)| *variant != batch.variant);
        let (_, model) = self.baked.get_or_insert_with(|| {
            let model = Model::new(&self.spawn, player);
            (batch.variant, batch.variant.held.into_iter().fold(model, Model::held))
        });

        for start in batch.runs.clone().step_by(BLOCK_RUNS as usize) {
            let block = model.tally(batch.seed, start..(start + BLOCK_RUNS).min(batch.runs.end), &mut tally.spread);
            let stalled = block.stalled;
            tally.blocks.push(block);
            if stalled {
                break;
            }
        }
        tally
    }
}

/// The least and the greatest median presence at one time, with the controller held at each of its clamps or at rest.
///
/// Rest counts because a director at its eager clamp saves nothing, and so may never buy the enemies that live longest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub time: f64,
    pub least: f64,
    pub most: f64,
}

struct Part {
    variant: Variant,
    schedule: Schedule<Tally>,
    total: Block,
    spread: Spread,
}

impl Part {
    fn is_done(&self) -> bool {
        let (done, wanted) = self.schedule.progress();
        done == wanted
    }
}

pub struct SpawnStudy {
    spawn: Arc<Spawn>,
    plan: Plan,
    /// In the order of their urgency.
    parts: Vec<Part>,
}

impl SpawnStudy {
    pub fn new(spawn: Arc<Spawn>, plan: Plan) -> Self {
        let free = |player| (Variant { player, held: None }, plan.runs);
        let mut wanted = vec![free(plan.player)];
        if plan.everything {
            let holds = HELD.into_iter().filter(|_| spawn.target().is_some());
            wanted.extend(holds.map(|held| (Variant { player: plan.player, held: Some(held) }, REACH_RUNS)));
            wanted.extend((0..spawn.players.len()).filter(|player| *player != plan.player).map(free));
        }

        let parts = wanted.into_iter().filter(|(variant, _)| variant.player < spawn.players.len());
        let parts = parts.map(|(variant, runs)| Part {
            variant,
            schedule: Schedule::new(runs),
            total: Block::default(),
            spread: Spread::default(),
        });
        Self { parts: parts.collect(), spawn, plan }
    }

    /// The most urgent runs that nobody is making, about `blocks` blocks of them.
    pub fn ask(&mut self, blocks: u32) -> Option<Batch> {
        let seed = self.plan.seed;
        self.parts
            .iter_mut()
            .find_map(|part| Some(Batch { variant: part.variant, seed, runs: part.schedule.ask(blocks)? }))
    }

    /// Takes back a batch that will not be made, so that it is asked for again.
    pub fn give_back(&mut self, batch: Batch) {
        if let Some(part) = self.parts.iter_mut().find(|part| part.variant == batch.variant) {
            part.schedule.give_back(batch.runs);
        }
    }

    pub fn tell(&mut self, batch: Batch, tally: Tally) {
        let Some(part) = self.parts.iter_mut().find(|part| part.variant == batch.variant) else { return };
        part.schedule.tell(batch.runs, tally);

        while let Some(tally) = part.schedule.take() {
            tally.blocks.iter().for_each(|block| part.total.merge(block));
            part.spread.merge(&tally.spread);
            if part.total.stalled {
                part.schedule.stop();
            }
        }
    }

    /// Makes all the runs on this thread.
    pub fn finish(mut self) -> Self {
        let mut runner = Runner::new(self.spawn.clone());
        while let Some(batch) = self.ask(40) {
            let tally = runner.run(&batch);
            self.tell(batch, tally);
        }
        self
    }

    pub fn is_done(&self) -> bool {
        self.parts.iter().all(Part::is_done)
    }

    /// The runs that a player's summary rests on so far, and whether they are all.
    pub fn progress(&self, player: usize) -> (u32, bool) {
        self.part(player, None).map_or((0, true), |part| (part.total.runs(), part.is_done()))
    }

    /// A player's results so far, or `None` before the first batch.
    pub fn summary(&self, player: usize) -> Option<Summary> {
        self.summarise(self.part(player, None)?)
    }

    /// The range that the first player's director can reach, once it is known.
    pub fn reach(&self) -> Option<Vec<Reach>> {
        let part = |held| self.part(self.plan.player, Some(held)).filter(|part| part.is_done());
        let [Some(high), Some(low), Some(rest)] = HELD.map(part) else { return None };
        let (high, low, rest) = (self.summarise(high)?.band, self.summarise(low)?.band, self.summarise(rest)?.band);

        let reach = high.iter().zip(&low).zip(&rest).map(|((high, low), rest)| Reach {
            time: high.time,
            least: high.median.min(low.median).min(rest.median),
            most: high.median.max(low.median).max(rest.median),
        });
        Some(reach.collect())
    }

    fn part(&self, player: usize, held: Option<Pressure>) -> Option<&Part> {
        self.parts.iter().find(|part| part.variant == Variant { player, held })
    }

    fn summarise(&self, part: &Part) -> Option<Summary> {
        Summary::new(&self.spawn, &part.total, &part.spread)
    }
}
