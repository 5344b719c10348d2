//! Questions about runs, which the workers answer more and more sharply.

use ballast_core::runs::{Bot, Runs, Setup};
use ballast_core::systems::runs::{Question, Report, RunsReport, RunsSurvey};
use leptos::prelude::*;

use super::RunsState;
use crate::platform::pool::{Failure, Priority};
use crate::session::{Input, Shared, Work};

/// The oldest answers beyond this many are forgotten. It is above what the page ever asks at once.
const MOST_ANSWERS: usize = 800;

/// A question, with the number of runs that is wanted.
pub(super) type Query = (Question, u32);

pub(super) struct Answer {
    pub query: Query,
    /// The design whose positions the report uses. It may be an earlier one.
    pub runs: Shared<Runs>,
    pub seed: u32,
    pub report: Report,
    /// The runs that it rests on.
    pub done: u32,
}

impl Answer {
    pub fn of_runs(&self) -> Option<&RunsReport> {
        if let Report::Runs(report) = &self.report { Some(report) } else { None }
    }

    /// Who played, if it is about whole runs.
    pub fn players(&self) -> Option<(Bot, &Setup)> {
        if let Question::Runs(bot, setup) = &self.query.0 { Some((*bot, setup)) } else { None }
    }

    fn is_for(&self, runs: &Shared<Runs>, seed: u32) -> bool {
        self.runs == *runs && self.seed == seed
    }

    fn settles(&self, runs: &Shared<Runs>, seed: u32) -> bool {
        self.is_for(runs, seed) && self.done >= self.query.1
    }
}

/// The latest answer to each query, the oldest first.
#[derive(Clone, Copy, Default)]
pub(super) struct Answers {
    all: RwSignal<Vec<Shared<Answer>>>,
    pub failure: RwSignal<Option<Failure>>,
}

impl Answers {
    pub fn to(self, query: &Query) -> Option<Shared<Answer>> {
        self.all.read().iter().find(|answer| answer.query == *query).cloned()
    }

    pub fn forget(self) {
        self.all.set(Vec::new());
    }

    /// An answer never blurs a sharper one for the same design.
    fn keep(self, answer: Answer) {
        let mut all = self.all.write();
        let own = all.iter().position(|known| known.query == answer.query);
        if own.is_some_and(|own| all[own].is_for(&answer.runs, answer.seed) && all[own].done >= answer.done) {
            return;
        }
        if let Some(replaced) = own.or((all.len() >= MOST_ANSWERS).then_some(0)) {
            all.remove(replaced);
        }
        all.push(Shared::new(answer));
    }
}

#[derive(Clone, PartialEq)]
struct Subject {
    runs: Shared<Runs>,
    seed: u32,
    queries: Vec<Query>,
    /// Answers are forgotten when this changes.
    arrivals: u32,
}

impl RunsState {
    /// Keeps the workers on these queries for as long as the plan view is shown. The first is the most urgent.
    pub(super) fn survey(self, priority: Priority, queries: impl Fn() -> Vec<Query> + Send + Sync + 'static) {
        let session = self.session;
        let subject = session.paced(move || {
            let subject = |queries| Subject {
                runs: self.runs.get(),
                seed: self.seed.get(),
                queries,
                arrivals: session.arrivals.get(),
            };
            Some(queries()).filter(|queries| !queries.is_empty()).map(subject)
        });
        self.workers.keep_studying(priority, subject, self.answers.failure, move |subject| {
            let Subject { runs, seed, mut queries, .. } = subject.clone();
            queries.retain(|query| !self.answers.to(query).is_some_and(|own| own.settles(&runs, seed)));
            Work::new(RunsSurvey::new(runs.0.clone(), seed, queries.clone()), self.input.of(&runs), move |survey| {
                let fresh = survey.take_fresh();
                for (&index, report) in fresh.iter().filter_map(|index| Some((index, survey.report(*index)?))) {
                    let (query, done) = (queries[index].clone(), survey.progress(index).0);
                    self.answers.keep(Answer { query, runs: runs.clone(), seed, report, done });
                }
                !fresh.is_empty()
            })
        });
    }

    /// The answer to a query, or until that comes the one that was shown before.
    pub(super) fn follow(self, query: impl Fn() -> Option<Query> + Send + Sync + 'static) -> Followed {
        let query = Memo::new(move |_| query());
        let answer = Memo::new(move |last: Option<&Option<Shared<Answer>>>| {
            self.answers.to(&query.get()?).or_else(|| last.cloned().flatten())
        });
        Followed { answer, is_busy: Memo::new(move |_| query.get().is_some_and(|query| !self.is_settled(&query))) }
    }

    /// The baseline's answer to a query, which is put for the class of the same id.
    pub(super) fn follow_baseline(
        self,
        query: impl Fn(Self) -> Option<Query> + Copy + Send + Sync + 'static,
    ) -> Followed {
        let pinned = Memo::new(move |_| self.session.read_baseline(|own| own.runs.clone().map(Shared)));
        let class = Memo::new(move |_| {
            let (old, id) = (pinned.get()?, self.runs.get().classes.get(self.class.get()?)?.id.clone());
            old.starting_classes().find(|class| old.classes[*class].id == id)
        });
        let runs = Memo::new(move |_| pinned.get().unwrap_or_else(|| self.runs.get_untracked()));
        let old = Self { runs, class, answers: Answers::default(), input: Input::default(), ..self };

        let query = Memo::new(move |_| pinned.get().and_then(|_| query(old)));
        old.survey(Priority::Background, move || query.get().into_iter().collect());
        Followed {
            answer: Memo::new(move |_| old.answers.to(&query.get()?).filter(|answer| answer.runs == runs.get())),
            is_busy: Memo::new(move |_| query.get().is_some_and(|query| !old.is_settled(&query))),
        }
    }

    /// Whether its answer is whole, and for the design and the seed as they are now.
    pub(super) fn is_settled(self, query: &Query) -> bool {
        self.answers.to(query).is_some_and(|answer| answer.settles(&self.runs.get(), self.seed.get()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Followed {
    pub answer: Memo<Option<Shared<Answer>>>,
    pub is_busy: Memo<bool>,
}

impl Followed {
    /// For `aria-busy`.
    pub fn busy(self) -> impl Fn() -> String + Copy {
        move || self.is_busy.get().to_string()
    }
}
