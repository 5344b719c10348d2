//! Studies of roguelite runs: whole runs, cards' worth, single fights, careers and maps.

mod report;

use std::sync::Arc;

pub use report::*;
use serde::{Deserialize, Serialize};

use crate::runs::{Bot, Runs, Setup};

/// Any deck against any encounter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub hp: i32,
    pub deck: Vec<usize>,
    pub relics: Vec<usize>,
    pub enemies: Vec<usize>,
    pub act: u32,
    pub ascension: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Runs(Bot, Setup),
    /// Of each card in the pools of the class and its jobs, against the same runs without it.
    Worth(Bot, Setup),
    Fights(Bot, Duel),
    /// Each is `length` runs of one class, and buys the cheapest unlocks as soon as it can. If it `climbs`, it plays
    /// the highest ascension that is open.
    Careers {
        bot: Bot,
        class: usize,
        length: u32,
        climbs: bool,
    },
    /// A run's maps, as they are generated.
    Maps,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunsBatch {}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunsTally {}

pub struct RunsRunner {}

impl RunsRunner {
    pub fn new(_runs: Arc<Runs>) -> Self {
        unimplemented!()
    }

    pub fn run(&mut self, _batch: &RunsBatch) -> RunsTally {
        unimplemented!()
    }
}

pub struct RunsStudy {}

impl RunsStudy {
    /// Each question comes with the number of runs, fights, careers or maps that is wanted. The first is the most
    /// urgent; the others sharpen side by side.
    pub fn new(_runs: Arc<Runs>, _seed: u32, _questions: Vec<(Question, u32)>) -> Self {
        unimplemented!()
    }

    /// A batch of about as much work as `effort` whole runs of the greedy bot.
    pub fn ask(&mut self, _effort: u32) -> Option<RunsBatch> {
        unimplemented!()
    }

    /// Gives the position of the question that the batch was for.
    pub fn tell(&mut self, _batch: &RunsBatch, _tally: RunsTally) -> usize {
        unimplemented!()
    }

    pub fn give_back(&mut self, _batch: RunsBatch) {
        unimplemented!()
    }

    /// The runs that a question's report rests on, and those that are wanted.
    pub fn progress(&self, _question: usize) -> (u32, u32) {
        unimplemented!()
    }

    pub fn is_complete(&self) -> bool {
        unimplemented!()
    }

    /// `None` until the first of its runs are in.
    pub fn report(&self, _question: usize) -> Option<Report> {
        unimplemented!()
    }
}
