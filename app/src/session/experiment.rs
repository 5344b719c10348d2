//! Keeping an experiment running on the workers: goals, comparisons, sweeps and the tuner.

use std::rc::Rc;

use ballast_core::project::Project;
use ballast_core::study::{Experiment, System};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::{Shared, Workers, set_if_changed, use_session};
use crate::platform::now;
use crate::platform::pool::{Failure, Job, Priority};

/// The work in a batch, in spawn runs.
const EFFORT: u32 = 300;
/// Unfinished results are published at most this many milliseconds apart.
const PUBLISHING_PAUSE: f64 = 150.0;

/// Some systems of a project. Two are equal if they share them, so a memo of one ignores edits of the rest.
#[derive(Clone)]
pub struct Excerpt(pub Project);

impl Excerpt {
    pub fn of(project: &Project, wanted: impl Fn(System) -> bool) -> Self {
        let mut part = Project::empty();
        part.spawn = project.spawn.clone().filter(|_| wanted(System::Spawn));
        part.budget = project.budget.clone().filter(|_| wanted(System::Budget));
        part.affixes = project.affixes.clone().filter(|_| wanted(System::Affixes));
        part.runs = project.runs.clone().filter(|_| wanted(System::Runs));
        Self(part)
    }

    pub fn with_goals(mut self, project: &Project) -> Self {
        self.0.goals = project.goals.clone();
        self
    }
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Self) -> bool {
        let systems = |Self(own): &Self| {
            let Project { spawn, budget, affixes, runs, .. } = own.clone();
            (spawn.map(Shared), budget.map(Shared), affixes.map(Shared), runs.map(Shared))
        };
        systems(self) == systems(other) && self.0.goals == other.0.goals && self.0.free == other.0.free
    }
}

/// What an experiment has found so far.
pub struct Outcome<S, R> {
    pub subject: S,
    pub report: R,
    pub is_done: bool,
}

pub struct Running<S: Send + Sync + 'static, R: Send + Sync + 'static> {
    /// It stays until the next one comes or another project is opened, also while there is no subject.
    pub outcome: RwSignal<Option<Shared<Outcome<S, R>>>>,
    pub failure: RwSignal<Option<Failure>>,
    /// Whether there is a subject whose outcome is not yet whole.
    pub is_busy: Memo<bool>,
}

impl<S: Send + Sync, R: Send + Sync> Clone for Running<S, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Send + Sync, R: Send + Sync> Copy for Running<S, R> {}

impl<S: Clone + PartialEq + Send + Sync, R: Send + Sync> Running<S, R> {
    /// `start` gives the experiment, and the workers' input. None starts during a drag, which needs the workers.
    pub fn new<E: Experiment + 'static>(
        priority: Priority,
        subject: impl Fn() -> Option<S> + Send + Sync + 'static,
        start: fn(&S) -> (E, String),
        read: fn(&S, &E) -> R,
    ) -> Self {
        let (session, outcome) = (use_session(), RwSignal::new(None::<Shared<Outcome<S, R>>>));
        Effect::watch(move || session.arrivals.track(), move |_, _, _| outcome.set(None), false);
        let unanswered = Memo::new(move |_| {
            let known = outcome.get().filter(|known| known.is_done);
            subject().filter(|subject| known.is_none_or(|known| known.subject != *subject))
        });
        let running =
            Self { outcome, failure: RwSignal::new(None), is_busy: Memo::new(move |_| unanswered.read().is_some()) };

        let wanted = session.held_while_dragging(move || unanswered.get());
        expect_context::<Workers>().keep_studying(session, priority, wanted, move |subject, _| {
            set_if_changed(running.failure, None);
            let (machine, input) = start(subject);
            let mut job =
                Driver { machine, input: input.into(), subject: subject.clone(), read, running, published: f64::MIN };
            if job.machine.is_done() {
                job.publish();
            }
            job
        });
        running
    }

    /// For `aria-busy`.
    pub fn busy(self) -> impl Fn() -> String + Copy {
        move || self.is_busy.get().to_string()
    }
}

struct Driver<E, S: Send + Sync + 'static, R: Send + Sync + 'static> {
    machine: E,
    input: Rc<str>,
    subject: S,
    read: fn(&S, &E) -> R,
    running: Running<S, R>,
    published: f64,
}

impl<E: Experiment, S: Clone + Send + Sync, R: Send + Sync> Driver<E, S, R> {
    fn publish(&mut self) {
        let (report, is_done) = ((self.read)(&self.subject, &self.machine), self.machine.is_done());
        self.running.outcome.try_set(Some(Shared::new(Outcome { subject: self.subject.clone(), report, is_done })));
        self.published = now();
    }
}

impl<E: Experiment, S: Clone + Send + Sync, R: Send + Sync> Job for Driver<E, S, R> {
    fn input(&self) -> Option<Rc<str>> {
        Some(self.input.clone())
    }

    fn ask(&mut self) -> Option<Request> {
        self.machine.ask(EFFORT).map(Request::Trial)
    }

    fn tell(&mut self, request: Request, reply: Reply, _: f64) {
        let (Request::Trial(batch), Reply::Trial(tally)) = (request, reply) else { return };
        self.machine.tell(&batch, tally);
        if self.machine.is_done() || now() - self.published > PUBLISHING_PAUSE {
            self.publish();
        }
    }

    fn give_back(&mut self, request: Request) {
        if let Request::Trial(batch) = request {
            self.machine.give_back(&batch);
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.running.failure.try_set(Some(failure));
    }
}
