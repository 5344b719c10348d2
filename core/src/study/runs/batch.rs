//! What travels between a study and those who make its runs.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::careers::{Calling, Career, Careers};
use super::fights::Fights;
use super::meter::Meter;
use super::parts::Rooms;
use super::whole::WholeRuns;
use super::worth::{Round, Worth, trials};
use super::{Question, Report};
use crate::runs::{Model, Runs};

/// A place in a question's runs, fights or careers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub run: u32,
    round: Option<Round>,
    career: Option<Career>,
}

impl Bookmark {
    pub(super) fn before(run: u32) -> Self {
        Self { run, ..Self::default() }
    }
}

/// Runs for a [`RunsRunner`] to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunsBatch {
    pub(super) position: usize,
    pub(super) question: Question,
    pub(super) seed: u32,
    pub(super) runs: Range<u32>,
    /// Where in them it begins.
    pub(super) from: Bookmark,
    /// The work after which it stops, finished or not.
    pub(super) limit: u64,
}

/// What a batch gave.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunsTally {
    pub(super) findings: Findings,
    pub(super) work: u64,
    /// Where it stopped.
    pub(super) until: Bookmark,
}

/// Only the part that answers the question is filled.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Findings {
    runs: Option<Box<WholeRuns>>,
    worth: Worth,
    fights: Fights,
    careers: Careers,
    maps: Rooms,
}

impl Findings {
    pub(super) fn merge(&mut self, later: Self) {
        if let Some(runs) = later.runs {
            self.runs.get_or_insert_default().merge(*runs);
        }
        self.worth.merge(&later.worth);
        self.fights.merge(&later.fights);
        self.careers.merge(&later.careers);
        self.maps.merge(&later.maps);
    }

    /// Bounds the memory of findings that begin with run 0.
    pub(super) fn thin(&mut self, design: &Runs) {
        if let Some(runs) = &mut self.runs {
            runs.encounters.thin(design.maps.acts);
        }
    }

    pub(super) fn report(&self, design: &Runs, question: &Question, count: u32) -> Option<Report> {
        Some(match question {
            Question::Runs(_, setup) => Report::Runs(Box::new(self.runs.as_ref()?.report(design, setup.class))),
            Question::Worth(..) => Report::Worth(self.worth.report(design)),
            Question::Fights(..) => Report::Fights(Box::new(self.fights.report()?)),
            Question::Careers { .. } => Report::Careers(self.careers.report(design, count)),
            Question::Maps => Report::Maps(self.maps.report()),
        })
    }
}

/// Makes batches.
pub struct RunsRunner {
    model: Model,
}

impl RunsRunner {
    pub fn new(runs: Arc<Runs>) -> Self {
        Self { model: Model::new(runs) }
    }

    /// The batch must come from a study of the same design.
    pub fn run(&mut self, batch: &RunsBatch) -> RunsTally {
        let meter = &mut Meter::new(&self.model, batch.seed, batch.limit);
        let trials = match &batch.question {
            Question::Worth(_, setup) => trials(&self.model, setup),
            _ => Vec::new(),
        };

        let (mut findings, mut at) = (Findings::default(), batch.from.clone());
        while at.run < batch.runs.end && !meter.is_spent() {
            match batch.question {
                Question::Runs(bot, ref setup) => findings.runs.get_or_insert_default().play(meter, bot, setup, at.run),
                Question::Worth(bot, ref setup) => {
                    at.round = findings.worth.play(meter, (bot, setup, &trials), at.run, at.round.unwrap_or_default());
                }
                Question::Fights(bot, ref duel) => findings.fights.play(meter, bot, duel, at.run),
                Question::Careers { bot, class, ascension, length, climbs } => {
                    let calling = Calling { bot, class, ascension, length, climbs };
                    at.career = findings.careers.play(meter, calling, at.run, at.career);
                }
                Question::Maps => {
                    findings.maps.add_maps(&self.model, batch.seed, at.run);
                    meter.count_maps();
                }
            }
            at.run += u32::from(at.round.is_none() && at.career.is_none());
        }
        RunsTally { findings, work: meter.work, until: at }
    }
}
