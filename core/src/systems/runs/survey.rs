//! The survey of roguelite runs.
//!
//! Every tally is made of whole numbers and merges exactly, so a batch may end anywhere: even within a career, or
//! among the cards that one run is tried with.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::careers::{Career, CareerPlan, Careers};
use super::fights::Fights;
use super::meter::{GREEDY_RUN, Meter};
use super::parts::Rooms;
use super::whole::WholeRuns;
use super::worth::{Round, Worth, trials};
use super::{Question, Report};
use crate::runs::{Model, Runs};
use crate::stats::{Merge, tallies};
use crate::study::{Harvest, Order, Simulation, Survey};

/// A place in a question's runs, fights or careers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    run: u32,
    round: Option<Round>,
    career: Option<Career>,
}

tallies! {
    /// Only the part that answers the question is filled.
    pub struct RunsTally {
        runs: WholeRuns,
        worth: Worth,
        fights: Fights,
        careers: Careers,
        maps: Rooms,
    }
}

impl RunsTally {
    fn report(&self, design: &Runs, question: &Question, count: u32) -> Option<Report> {
        Some(match question {
            Question::Runs(_, setup) => Report::Runs(Box::new(self.runs.report(design, setup.class))),
            Question::Worth(..) => Report::Worth(self.worth.report(design)),
            Question::Fights(..) => Report::Fights(Box::new(self.fights.report()?)),
            Question::Careers { .. } => Report::Careers(self.careers.report(design, count)),
            Question::Maps => Report::Maps(self.maps.report()),
        })
    }
}

/// A design, ready to be played.
pub struct RunsSimulation {
    model: Model,
}

impl Simulation for RunsSimulation {
    type Design = Runs;
    type Question = Question;
    type Bookmark = Bookmark;
    type Tally = RunsTally;
    type Total = RunsTally;

    const BLOCK: u32 = 1;

    fn new(runs: Arc<Runs>) -> Self {
        Self { model: Model::new(runs) }
    }

    fn effort(runs: &Runs, question: &Question) -> f64 {
        question.usual_work(runs) as f64 / GREEDY_RUN
    }

    fn run(&mut self, order: &Order<Self>) -> Harvest<Self> {
        let meter = &mut Meter::new(&self.model, order.seed, (order.limit * GREEDY_RUN) as u64);
        let trials = match &order.question {
            Question::Worth(_, setup) => trials(&self.model, setup),
            _ => Vec::new(),
        };

        let mut tally = RunsTally::default();
        let mut at = order.from.clone().unwrap_or(Bookmark { run: order.runs.start, ..Bookmark::default() });
        while at.run < order.runs.end && !meter.is_spent() {
            match order.question {
                Question::Runs(bot, ref setup) => tally.runs.play(meter, bot, setup, at.run),
                Question::Worth(bot, ref setup) => {
                    at.round = tally.worth.play(meter, (bot, setup, &trials), at.run, at.round.unwrap_or_default());
                }
                Question::Fights(bot, ref duel) => tally.fights.play(meter, bot, duel, at.run),
                Question::Careers { bot, class, ascension, length, climbs } => {
                    let plan = CareerPlan { bot, class, ascension, length, climbs };
                    at.career = tally.careers.play(meter, plan, at.run, at.career);
                }
                Question::Maps => {
                    tally.maps.add_maps(&self.model, order.seed, at.run);
                    meter.count_maps();
                }
            }
            at.run += u32::from(at.round.is_none() && at.career.is_none());
        }
        Harvest { tally, rest: (at.run < order.runs.end).then_some(at), effort: Some(meter.work as f64 / GREEDY_RUN) }
    }

    fn add(design: &Runs, total: &mut RunsTally, tally: RunsTally) -> ControlFlow<()> {
        total.merge(&tally);
        total.runs.encounters.thin(design.maps.acts);
        ControlFlow::Continue(())
    }
}

pub type RunsSurvey = Survey<RunsSimulation>;

impl RunsSurvey {
    /// `None` until the first of a question's runs are in.
    pub fn report(&self, position: usize) -> Option<Report> {
        let (question, total) = self.total(position)?;
        total.report(&self.design, question, self.progress(position).0)
    }
}
