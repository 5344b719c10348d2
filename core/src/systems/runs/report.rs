//! What surveys of runs find. Every `example` is the first run that shows the thing, and can be replayed.
//!
//! A design that [cannot be won](crate::runs::Runs::can_be_won) has `None` for each figure of victories.

use crate::runs::{Room, Stall};
use crate::stats::Figure;

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Runs(Box<RunsReport>),
    Worth(WorthReport),
    Fights(Box<FightReport>),
    Careers(CareerReport),
    /// The share of each type among the nodes, in the order of [`Room::ALL`].
    Maps(Vec<(Room, Figure)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunsReport {
    /// In the order of [`RunMetric::ALL`](super::RunMetric::ALL). Turns and HP lost are for one fight; money and the deck are at the end.
    pub metrics: Vec<Option<Figure>>,
    /// Each job of the class, with the win rate of the runs that took it.
    pub jobs: Vec<(usize, Option<Figure>)>,
    /// Every row of every act, with the bosses.
    pub steps: Vec<Step>,
    /// The most deaths first, and at most 500.
    pub encounters: Vec<Encounter>,
    /// The share of each type among the nodes that were entered.
    pub rooms: Vec<(Room, Figure)>,
    /// For each limit that was reached: how often, and an example.
    pub stalls: Vec<(Stall, u32, u32)>,
    pub example_victory: Option<u32>,
}

/// The 10th percentile, the median and the 90th.
pub type Span = [f64; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub act: u32,
    /// It counts from 0.
    pub row: u32,
    pub reached: u32,
    /// The share of all runs that end here in defeat.
    pub ended: Figure,
    /// The defeats at a combat node, an elite and a boss.
    pub deaths: [u32; 3],
    pub example: Option<u32>,
    /// On leaving it alive.
    pub hp: Option<Span>,
    pub money: Option<Span>,
}

/// The fights of one act with the same enemies, in any order.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    pub act: u32,
    pub room: Room,
    pub enemies: Vec<usize>,
    pub deaths: u32,
    /// The share of its fights that are lost.
    pub lethality: Figure,
    pub hp_lost: Figure,
    pub turns: Figure,
    /// A run that ends here, or if there is none, one that meets it.
    pub example: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorthReport {
    /// The win rate with no card added.
    pub base: Option<Figure>,
    /// The best first.
    pub cards: Vec<CardWorth>,
    /// The [measures](CardWorth::measure) between which a card is in line with the others.
    pub fences: (f64, f64),
    /// Among all the runs, with a card added or not.
    pub stalls: Vec<(Stall, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardWorth {
    pub card: usize,
    /// The change in win rate, on the same seeds. A job's card is compared among runs that take the job.
    pub gain: Option<Figure>,
    /// The change in nodes reached, which still tells cards apart when nearly no run is won.
    pub reach: Figure,
    /// Whether it is above or below the fences, beyond its noise.
    pub outlier: Option<std::cmp::Ordering>,
}

impl CardWorth {
    /// What cards are ranked by: the gain, or without a win rate the reach.
    pub fn measure(&self) -> Figure {
        self.gain.unwrap_or(self.reach)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FightReport {
    pub won: Figure,
    pub hp_lost: Distribution,
    pub turns: Distribution,
    pub stalls: Vec<(Stall, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub mean: Figure,
    pub span: Span,
    /// At most 60 bins of one whole width: the least value, the one past the greatest, and the share.
    pub bins: Vec<(f64, f64, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CareerReport {
    /// One for each run of a career.
    pub runs: Vec<CareerRun>,
    pub first_victory: Option<Milestone>,
    pub every_unlock: Milestone,
    /// In the order of the design's list.
    pub unlocks: Vec<Milestone>,
    /// Among the runs of all careers.
    pub stalls: Vec<(Stall, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CareerRun {
    pub won: Option<Figure>,
    /// Earned up to its end.
    pub souls: Figure,
    /// Owned after the purchases that follow it.
    pub unlocks: Figure,
    pub ascension: Figure,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Milestone {
    /// The share of careers that get there.
    pub reached: Figure,
    /// The runs that it takes: the 10th percentile, the median and the 90th of all careers, each `None` where it is
    /// beyond their length.
    pub runs: [Option<u32>; 3],
}
