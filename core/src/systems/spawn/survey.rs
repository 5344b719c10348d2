//! The survey of a spawn system: each player model's figures, and the range of presence that the director can reach.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::spawn::{Block, Model, Pressure, Spawn, Spread, Summary};
use crate::stats::Merge;
use crate::study::{BLOCK_RUNS, Harvest, Order, Simulation, Survey};

/// The reachable range is drawn from medians, which this many runs pin down well enough.
const REACH_RUNS: u32 = 100;
const HELD: [Pressure; 3] = [Pressure::High, Pressure::Low, Pressure::InBand];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seed: u32,
    pub runs: u32,
    /// The position of the player model whose figures come first.
    pub player: usize,
    /// Whether to go on with that player's reachable range, and the other players.
    pub everything: bool,
}

/// The runs of the player at a position, perhaps with the controller held.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    player: usize,
    held: Option<Pressure>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    blocks: Vec<Block>,
    spread: Spread,
}

#[derive(Default)]
pub struct Total(Block, Spread);

/// A spawn system, with the last model that was baked of it.
pub struct SpawnSimulation {
    spawn: Arc<Spawn>,
    baked: Option<(Question, Model)>,
}

pub(super) fn run_effort(spawn: &Spawn) -> f64 {
    let pack = spawn.enemies.iter().map(|enemy| enemy.pack).max().unwrap_or(1);
    let checks = spawn.director.as_ref().map_or(0.0, |director| spawn.duration / director.interval);
    let timed = spawn.events.iter().map(|event| {
        let firings = event.every.map_or(1.0, |every| spawn.duration / every);
        f64::from(event.count) * firings.min(event.times.map_or(f64::INFINITY, f64::from))
    });
    0.05 + (checks * (f64::from(pack) + spawn.enemies.len() as f64 / 20.0) + timed.sum::<f64>()) / 1500.0
}

impl Simulation for SpawnSimulation {
    type Design = Spawn;
    type Question = Question;
    type Bookmark = ();
    type Tally = Tally;
    type Total = Total;

    const BLOCK: u32 = BLOCK_RUNS;

    fn new(spawn: Arc<Spawn>) -> Self {
        Self { spawn, baked: None }
    }

    fn effort(spawn: &Spawn, _: &Question) -> f64 {
        run_effort(spawn)
    }

    fn run(&mut self, Order { question, seed, runs, .. }: &Order<Self>) -> Harvest<Self> {
        let mut tally = Tally::default();
        let Some(player) = self.spawn.players.get(question.player) else { return Harvest::whole(tally) };
        self.baked.take_if(|(baked, _)| baked != question);
        let bake = || (*question, question.held.into_iter().fold(Model::new(&self.spawn, player), Model::held));
        let (_, model) = self.baked.get_or_insert_with(bake);

        for start in runs.clone().step_by(BLOCK_RUNS as usize) {
            tally.blocks.push(model.tally(*seed, start..(start + BLOCK_RUNS).min(runs.end), &mut tally.spread));
            if tally.blocks.last().is_some_and(|block| block.stalled) {
                break;
            }
        }
        Harvest::whole(tally)
    }

    fn add(_: &Spawn, Total(total, spread): &mut Total, tally: Tally) -> ControlFlow<()> {
        tally.blocks.iter().for_each(|block| total.merge(block));
        spread.merge(&tally.spread);
        if total.stalled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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

pub type SpawnSurvey = Survey<SpawnSimulation>;

impl SpawnSurvey {
    pub fn of(spawn: Arc<Spawn>, plan: Plan) -> Self {
        let free = |player| (Question { player, held: None }, plan.runs);
        let mut questions = vec![free(plan.player)];
        if plan.everything {
            let holds = HELD.into_iter().filter(|_| spawn.target().is_some());
            questions.extend(holds.map(|held| (Question { player: plan.player, held: Some(held) }, REACH_RUNS)));
            questions.extend((0..spawn.players.len()).filter(|player| *player != plan.player).map(free));
        }
        questions.retain(|(question, _)| question.player < spawn.players.len());
        Self::new(spawn, plan.seed, questions)
    }

    /// The position of the player whose figures a question is for. Those for the reachable range have none.
    pub fn player(&self, question: usize) -> Option<usize> {
        self.total(question).filter(|(own, _)| own.held.is_none()).map(|(own, _)| own.player)
    }

    /// A player's results so far, or `None` before the first batch.
    pub fn summary(&self, player: usize) -> Option<Summary> {
        self.summarise(self.position(|own| *own == Question { player, held: None })?)
    }

    /// The range that the first player's director can reach, once it is known.
    pub fn reach(&self) -> Option<Vec<Reach>> {
        let done = |held| self.position(|own| own.held == Some(held)).filter(|at| self.is_answered(*at));
        let [Some(high), Some(low), Some(rest)] = HELD.map(done) else { return None };
        let (high, low, rest) = (self.summarise(high)?.band, self.summarise(low)?.band, self.summarise(rest)?.band);
        let reach = high.iter().zip(&low).zip(&rest).map(|((high, low), rest)| Reach {
            time: high.time,
            least: high.median.min(low.median).min(rest.median),
            most: high.median.max(low.median).max(rest.median),
        });
        Some(reach.collect())
    }

    fn summarise(&self, question: usize) -> Option<Summary> {
        let (_, Total(total, spread)) = self.total(question)?;
        Summary::new(&self.design, total, spread)
    }
}
