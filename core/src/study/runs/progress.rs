//! Which runs are made next, and what has come of those that were.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::batch::{Bookmark, Findings};
use super::meter::GREEDY_RUN;
use super::{Question, Report, RunsBatch, RunsRunner, RunsTally};
use crate::runs::Runs;
use crate::study::schedule::Schedule;

/// It bounds what one tally can hold.
const MOST_EFFORT: u32 = 2_000;

/// A range of runs whose batch stopped at its limit.
struct Unfinished {
    findings: Findings,
    work: u64,
    until: Bookmark,
}

struct Part {
    question: Question,
    schedule: Schedule<Findings>,
    /// By their first runs.
    unfinished: BTreeMap<u32, Unfinished>,
    total: Findings,
    batches: u32,
    /// The work of the ranges that are finished, and their runs. A guess counts as one run.
    cost: (u64, u64),
}

impl Part {
    fn bookmark(&self, runs: &Range<u32>) -> Bookmark {
        self.unfinished.get(&runs.start).map_or(Bookmark::before(runs.start), |range| range.until.clone())
    }

    /// A batch may be told twice, or after it was given back: a worker that was given up on can still reply.
    fn awaits(&self, batch: &RunsBatch) -> bool {
        self.schedule.is_awaited(&batch.runs) && self.bookmark(&batch.runs) == batch.from
    }

    fn ask(&mut self, position: usize, seed: u32, work: u64) -> Option<RunsBatch> {
        let runs = work * self.cost.1 / self.cost.0.max(1);
        let runs = self.schedule.ask_runs(runs.try_into().unwrap_or(u32::MAX))?;
        self.batches = self.batches.saturating_add(1);

        // With this leeway, a range that was sized well seldom needs a second batch.
        let limit = work + work / 4;
        Some(RunsBatch { position, question: self.question.clone(), seed, from: self.bookmark(&runs), runs, limit })
    }

    fn tell(&mut self, design: &Runs, runs: Range<u32>, tally: RunsTally) {
        let RunsTally { mut findings, mut work, until } = tally;
        if let Some(mut earlier) = self.unfinished.remove(&runs.start) {
            earlier.findings.merge(findings);
            (findings, work) = (earlier.findings, earlier.work + work);
        }
        if until.run < runs.end {
            self.unfinished.insert(runs.start, Unfinished { findings, work, until });
            return self.schedule.give_back(runs);
        }

        self.cost = (self.cost.0 + work, self.cost.1 + u64::from(runs.end - runs.start));
        self.schedule.tell(runs, findings);
        while let Some(findings) = self.schedule.take() {
            self.total.merge(findings);
            self.total.thin(design);
        }
    }
}

pub struct RunsStudy {
    runs: Arc<Runs>,
    seed: u32,
    parts: Vec<Part>,
}

impl RunsStudy {
    /// Each question comes with the number of runs, fights, careers or maps that is wanted. The first is the most
    /// urgent; the others sharpen side by side.
    pub fn new(runs: Arc<Runs>, seed: u32, questions: Vec<(Question, u32)>) -> Self {
        let parts = questions.into_iter().map(|(question, count)| Part {
            cost: (question.usual_work(&runs), 1),
            question,
            schedule: Schedule::new(count),
            unfinished: BTreeMap::new(),
            total: Findings::default(),
            batches: 0,
        });
        Self { parts: parts.collect(), runs, seed }
    }

    /// A batch of about as much work as `effort` whole runs of the greedy bot.
    ///
    /// `None` means that all that is left has been handed out. A batch that is told may leave more to ask for.
    pub fn ask(&mut self, effort: u32) -> Option<RunsBatch> {
        let work = u64::from(effort.clamp(1, MOST_EFFORT)) * GREEDY_RUN;
        let mut order: Vec<_> = (0..self.parts.len()).collect();
        order.sort_by_key(|&position| (position > 0, self.parts[position].batches));
        order.into_iter().find_map(|position| self.parts[position].ask(position, self.seed, work))
    }

    /// Gives the position of the question that the batch was for.
    pub fn tell(&mut self, batch: &RunsBatch, tally: RunsTally) -> usize {
        if let Some(part) = self.parts.get_mut(batch.position).filter(|part| part.awaits(batch)) {
            part.tell(&self.runs, batch.runs.clone(), tally);
        }
        batch.position
    }

    /// Takes back a batch that will not be made, so that it is asked for again.
    pub fn give_back(&mut self, batch: RunsBatch) {
        if let Some(part) = self.parts.get_mut(batch.position).filter(|part| part.awaits(&batch)) {
            part.schedule.give_back(batch.runs);
        }
    }

    /// Makes all the runs on this thread.
    pub fn finish(mut self) -> Self {
        let mut runner = RunsRunner::new(self.runs.clone());
        while let Some(batch) = self.ask(MOST_EFFORT) {
            self.tell(&batch, runner.run(&batch));
        }
        self
    }

    /// The runs that a question's report rests on, and those that are wanted.
    pub fn progress(&self, question: usize) -> (u32, u32) {
        self.parts.get(question).map_or((0, 0), |part| part.schedule.progress())
    }

    pub fn is_complete(&self) -> bool {
        self.parts.iter().map(|part| part.schedule.progress()).all(|(done, wanted)| done == wanted)
    }

    /// `None` until the first of its runs are in.
    pub fn report(&self, question: usize) -> Option<Report> {
        let (part, (done, _)) = (self.parts.get(question)?, self.progress(question));
        (done > 0).then(|| part.total.report(&self.runs, &part.question, done))?
    }
}
