//! One run, as a state machine. Studies, replays and playtests all drive this.

mod actions;
mod nodes;
mod spoils;

use serde::{Deserialize, Serialize};

use super::model::add_cards;
use super::{ActMap, Bot, Fight, Model, Outcome, Room, Spot};
use crate::rng::{Purpose, Stream};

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
#[expect(clippy::large_enum_variant, reason = "a game has one phase, and a box would cost each fight an allocation")]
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
    /// A run that gets through a design that cannot be won has lost, with HP left.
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

/// How a fight went.
#[derive(Clone, Copy, Debug)]
struct Bout {
    outcome: Outcome,
    turns: u32,
    hp_lost: i32,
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
    class: usize,
    ascension: u32,
    wanted_job: Option<usize>,
    /// A job, and the extra card that comes with it.
    job_card: Option<(usize, usize)>,
    seed: u32,
    run: u32,
    /// Those of the node that was entered last.
    pub(super) enemies: Vec<usize>,
    bout: Option<Bout>,
    /// The HP that combat nodes have cost of late, which a player remembers.
    pub(super) toll: Option<f64>,
    /// Made outside fights since the last node was entered.
    choices: u32,
}

impl Game {
    pub fn new(model: &Model, setup: &Setup, seed: u32, run: u32) -> Self {
        let runs = &model.runs;
        let mut outfit = model.start.outfit(setup.class, &setup.unlocks);
        let hp = runs.starting_hp_change(setup.ascension).saturating_add_unsigned(outfit.hp).max(1);

        let extra_card = setup.extra_card.filter(|card| *card < runs.cards.len());
        let job_card = extra_card.and_then(|card| {
            let mut jobs = model.start.kit(setup.class).jobs.iter();
            let owner = Some(&runs.cards[card].class).filter(|owner| !owner.is_empty())?;
            Some((*jobs.find(|job| runs.classes[**job].id == *owner)?, card))
        });
        add_cards(&mut outfit.deck, extra_card.filter(|_| job_card.is_none()));

        Self {
            hp,
            max_hp: hp,
            money: outfit.money,
            souls: 0,
            job: None,
            deck: outfit.deck,
            relics: outfit.relics,
            act: 1,
            map: ActMap::new(model, seed, run, 1),
            trail: Vec::new(),
            phase: Phase::Map,
            class: setup.class,
            ascension: setup.ascension,
            wanted_job: setup.job,
            job_card,
            seed,
            run,
            enemies: Vec::new(),
            bout: None,
            toll: None,
            choices: 0,
        }
    }

    /// Lets a bot play to the end.
    pub(crate) fn finish(&mut self, model: &Model, bot: Bot, visit: &mut impl FnMut(&Visit)) {
        loop {
            if let Phase::Fight(fight) = &mut self.phase {
                bot.finish_fight(&model.fight_model, fight, &mut ());
                self.settle(model, visit);
            }
            if bot.choose(model, self).and_then(|action| self.step(model, action, &mut (), visit)).is_none() {
                return;
            }
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Over(Ending { outcome: Outcome::Won, .. }))
    }

    /// The nodes that can be entered next.
    pub(super) fn ways(&self) -> impl Iterator<Item = Spot> {
        self.map.next(self.trail.last().copied())
    }

    /// The place among the jobs of the one that a bot takes.
    pub(super) fn bot_job(&self, jobs: &[usize]) -> usize {
        let by_lot = || Stream::new(self.seed, self.run, Purpose::Job).below(jobs.len() as u32) as usize;
        jobs.iter().position(|job| Some(*job) == self.wanted_job).unwrap_or_else(by_lot)
    }

    /// The random bot's luck for the choice at hand.
    pub(super) fn whim(&self) -> Stream {
        Stream::of_part(self.seed, self.run, Purpose::Whim, self.part() << 8 | self.choices)
    }

    /// The luck of the present node.
    fn luck(&self, purpose: Purpose) -> Stream {
        Stream::of_part(self.seed, self.run, purpose, self.part())
    }

    /// A run enters one node in each row, so the column is left out: variants that part ways still share their luck.
    fn part(&self) -> u32 {
        self.act << 8 | self.trail.len() as u32
    }
}

#[cfg(test)]
mod tests;
