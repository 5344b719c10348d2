//! One run, as a state machine. Studies, replays and playtests all drive this.

use serde::{Deserialize, Serialize};

use super::{ActMap, Bot, Event, Fight, Model, Outcome, Room, Spot};

/// What a run begins with. Whatever names nothing in the design is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub class: usize,
    pub ascension: u32,
    pub unlocks: Vec<usize>,
    /// The second job that a bot takes. With none, each of the class's jobs comes equally often.
    pub job: Option<usize>,
    /// A card that joins the deck: at the start, or with the job if it is in a job's pool.
    pub extra_card: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// To the node in this column of the next row.
    Go(u32),
    /// A card that needs no target has 0.
    Play {
        slot: usize,
        target: usize,
    },
    EndTurn,
    /// A card of a reward or of a shop, or a job, by its place among those offered.
    Take(usize),
    BuyRelic,
    /// Skips a reward, or leaves a shop, a rest or a treasure.
    Leave,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Map,
    Fight(Fight),
    /// The money, the relic and the souls have been given already.
    Reward {
        money: u32,
        relic: Option<usize>,
        souls: u32,
        cards: Vec<usize>,
    },
    /// What is sold becomes `None`.
    Shop {
        cards: Vec<Option<usize>>,
        relic: Option<usize>,
    },
    Rest {
        healed: i32,
    },
    Treasure {
        relic: Option<usize>,
    },
    Job {
        jobs: Vec<usize>,
    },
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    /// Those of the last fight.
    pub enemies: Vec<usize>,
}

/// What a study learns of a node, once it is left or the run ends in it.
pub(crate) struct Visit<'a> {
    pub act: u32,
    /// It counts from 0.
    pub row: u32,
    pub room: Room,
    /// Empty where there was no fight.
    pub enemies: &'a [usize],
    pub outcome: Option<Outcome>,
    pub turns: u32,
    /// At the start of the fight, less at its end.
    pub hp_lost: i32,
    pub hp: i32,
    pub money: u32,
}

#[derive(Clone, Debug)]
pub struct Game {
    /// During a fight, these two are as they were at its start.
    pub hp: i32,
    pub max_hp: i32,
    pub money: u32,
    pub souls: u32,
    pub job: Option<usize>,
    pub deck: Vec<usize>,
    pub relics: Vec<usize>,
    /// It counts from 1.
    pub act: u32,
    pub map: ActMap,
    /// The nodes of this act that have been entered.
    pub trail: Vec<Spot>,
    pub phase: Phase,
}

impl Game {
    pub fn new(_model: &Model, _setup: &Setup, _seed: u32, _run: u32) -> Self {
        unimplemented!()
    }

    /// Everything that may be done now. It is empty only when the run is over.
    pub fn actions(&self, _model: &Model) -> Vec<Action> {
        unimplemented!()
    }

    /// What happened in a fight, or `None`, with no change, for an action that is not allowed.
    pub fn act(&mut self, _model: &Model, _action: Action) -> Option<Vec<Event>> {
        unimplemented!()
    }

    /// Lets a bot play to the end.
    pub(crate) fn finish(&mut self, _model: &Model, _bot: Bot, _visit: &mut impl FnMut(&Visit)) {
        unimplemented!()
    }
}
