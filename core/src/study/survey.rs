//! The study of one design by its system's own simulation: questions, each answered by more and more runs.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::runner::{Work, Yield};
use super::schedule::Schedule;
use super::{Batch, MOST_EFFORT, Runner, Study, Tally};
use crate::project::{Design, Project, Surveyor, System};

/// A design, ready to make runs and tally them.
pub trait Simulation: Sized + 'static {
    type Design: Design;
    type Question: Clone + Serialize + DeserializeOwned;
    /// The place at which an order stopped early.
    type Bookmark: Clone + Serialize + DeserializeOwned;
    /// What some runs gave.
    type Tally: Serialize + DeserializeOwned;
    /// What all runs so far gave.
    type Total: Default;

    /// Orders begin at multiples of this, so that tallies which round are always merged alike.
    const BLOCK: u32;

    fn new(design: Arc<Self::Design>) -> Self;

    /// A first guess at the effort of one run.
    fn effort(design: &Self::Design, question: &Self::Question) -> f64;

    fn run(&mut self, order: &Order<Self>) -> Harvest<Self>;

    /// Adds the tally that follows those in the total. It breaks if further runs would be of no use.
    fn add(design: &Self::Design, total: &mut Self::Total, tally: Self::Tally) -> ControlFlow<()>;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Order<S: Simulation> {
    pub question: S::Question,
    pub seed: u32,
    pub runs: Range<u32>,
    /// Where an earlier order for these runs stopped.
    pub from: Option<S::Bookmark>,
    /// The effort after which it may stop, finished or not.
    pub limit: f64,
}

/// What an order gave.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Harvest<S: Simulation> {
    pub tally: S::Tally,
    /// Where it stopped, unless it is finished.
    pub rest: Option<S::Bookmark>,
    /// What it took, if that was counted.
    pub effort: Option<f64>,
}

impl<S: Simulation> Harvest<S> {
    pub(crate) fn whole(tally: S::Tally) -> Self {
        Self { tally, rest: None, effort: None }
    }
}

/// An order in a form that is the same for every system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SurveyBatch {
    pub system: System,
    #[serde(with = "serde_bytes")]
    pub order: Vec<u8>,
    question: usize,
    runs: Range<u32>,
    /// How many orders for these runs came before it.
    earlier: usize,
}

pub(crate) fn surveyor<S: Simulation>(design: &Arc<S::Design>) -> Surveyor {
    let mut simulation = S::new(design.clone());
    Box::new(move |order| postcard::to_allocvec(&simulation.run(&postcard::from_bytes(order).ok()?)).ok())
}

/// How far one question has come.
struct Progress<S: Simulation> {
    question: S::Question,
    schedule: Schedule<Vec<Harvest<S>>>,
    /// What the ranges that are not finished have given so far, by their first runs.
    unfinished: BTreeMap<u32, Vec<Harvest<S>>>,
    total: S::Total,
    batches: u32,
    /// The effort that has been counted, and its runs. The first guess counts as one run.
    spent: (f64, f64),
    /// Whether the total has grown since it was last asked about.
    is_fresh: bool,
}

impl<S: Simulation> Progress<S> {
    fn harvests(&self, runs: &Range<u32>) -> &[Harvest<S>] {
        self.unfinished.get(&runs.start).map_or(&[], Vec::as_slice)
    }

    fn ask(&mut self, position: usize, seed: u32, effort: f64) -> Option<Batch> {
        let each = self.spent.0 / self.spent.1;
        let runs = self.schedule.ask(((effort / each) as u32 / S::BLOCK).max(1) * S::BLOCK)?;
        self.batches = self.batches.saturating_add(1);

        let (earlier, question) = (self.harvests(&runs), self.question.clone());
        let from = earlier.last().and_then(|harvest| harvest.rest.clone());
        // With this leeway, a range that was sized well seldom needs a second batch.
        let order = Order::<S> { question, seed, runs: runs.clone(), from, limit: effort * 1.25 };
        let (order, effort) = (postcard::to_allocvec(&order).ok()?, (each * runs.len() as f64).ceil() as u32);
        let batch = SurveyBatch { system: S::Design::SYSTEM, order, question: position, earlier: earlier.len(), runs };
        Some(Batch { work: Work::Survey(batch), effort })
    }

    fn tell(&mut self, design: &S::Design, runs: Range<u32>, harvest: Harvest<S>) {
        let (is_finished, mut harvests) =
            (harvest.rest.is_none(), self.unfinished.remove(&runs.start).unwrap_or_default());
        harvests.push(harvest);
        if !is_finished {
            self.unfinished.insert(runs.start, harvests);
            return self.schedule.give_back(runs);
        }
        if let Some(effort) = harvests.iter().map(|own| own.effort).sum::<Option<f64>>() {
            self.spent = (self.spent.0 + effort, self.spent.1 + runs.len() as f64);
        }
        self.schedule.tell(runs, harvests);
        while let Some(harvests) = self.schedule.take() {
            self.is_fresh = true;
            if harvests.into_iter().try_for_each(|own| S::add(design, &mut self.total, own.tally)).is_break() {
                self.schedule.stop();
            }
        }
    }
}

pub struct Survey<S: Simulation> {
    pub(crate) design: Arc<S::Design>,
    seed: u32,
    questions: Vec<Progress<S>>,
}

impl<S: Simulation> Survey<S> {
    /// Each question comes with the number of runs that is wanted. The first is the most urgent; the others sharpen
    /// side by side.
    pub fn new(design: Arc<S::Design>, seed: u32, questions: Vec<(S::Question, u32)>) -> Self {
        let questions = questions.into_iter().map(|(question, runs)| Progress {
            spent: (S::effort(&design, &question).max(1e-3), 1.0),
            question,
            schedule: Schedule::new(runs),
            unfinished: BTreeMap::new(),
            total: S::Total::default(),
            batches: 0,
            is_fresh: false,
        });
        Self { questions: questions.collect(), design, seed }
    }

    /// Makes all the runs on this thread.
    pub fn finish(self) -> Self {
        let project = Project::of(self.design.clone());
        self.finish_on(&mut Runner::new(project, None))
    }

    /// The runs that the answer to a question rests on, and those that are wanted.
    pub fn progress(&self, question: usize) -> (u32, u32) {
        self.questions.get(question).map_or((0, 0), |own| own.schedule.progress())
    }

    /// Whether all the runs of a question are in.
    pub fn is_answered(&self, question: usize) -> bool {
        let (done, wanted) = self.progress(question);
        done == wanted
    }

    /// The positions of the questions whose answers have sharpened since the last call.
    pub fn take_fresh(&mut self) -> Vec<usize> {
        (0..self.questions.len()).filter(|at| std::mem::take(&mut self.questions[*at].is_fresh)).collect()
    }

    /// A question, and what its runs have given. `None` until the first of them are in.
    pub(crate) fn total(&self, question: usize) -> Option<(&S::Question, &S::Total)> {
        self.questions.get(question).filter(|own| own.schedule.progress().0 > 0).map(|own| (&own.question, &own.total))
    }

    pub(crate) fn position(&self, is_wanted: impl Fn(&S::Question) -> bool) -> Option<usize> {
        self.questions.iter().position(|own| is_wanted(&own.question))
    }

    /// The question that still waits for a batch, and the batch's runs.
    fn awaiting(&mut self, batch: &Batch) -> Option<(&mut Progress<S>, Range<u32>)> {
        let Work::Survey(SurveyBatch { question, runs, earlier, .. }) = &batch.work else { return None };
        let own = self.questions.get_mut(*question)?;
        (own.schedule.is_awaited(runs) && own.harvests(runs).len() == *earlier).then_some((own, runs.clone()))
    }
}

impl<S: Simulation> Study for Survey<S> {
    fn ask(&mut self, effort: u32) -> Option<Batch> {
        let open = self.questions.iter_mut().enumerate().filter(|(_, own)| own.schedule.has_more());
        let (position, question) = open.min_by_key(|(position, own)| (*position > 0, own.batches))?;
        question.ask(position, self.seed, effort.clamp(1, MOST_EFFORT).into())
    }

    fn tell(&mut self, batch: &Batch, tally: Tally) {
        let design = self.design.clone();
        if let (Some((question, runs)), Yield::Survey(bytes)) = (self.awaiting(batch), tally.0)
            && let Ok(harvest) = postcard::from_bytes(&bytes)
        {
            question.tell(&design, runs, harvest);
        }
    }

    fn give_back(&mut self, batch: &Batch) {
        self.awaiting(batch).into_iter().for_each(|(question, runs)| question.schedule.give_back(runs));
    }

    fn is_done(&self) -> bool {
        self.results() == self.questions.len()
    }

    fn results(&self) -> usize {
        (0..self.questions.len()).filter(|question| self.is_answered(*question)).count()
    }
}
