//! Workers, and the jobs that share them.

// Its listeners and timers use only its own state.
#![allow(clippy::disallowed_methods)]

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use ballast_workers::{Message, Reply, Request, decode, encode, with_lock};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::life::Life;
use super::{now, site};
use crate::language::t;

/// A worker that has been silent for this many milliseconds has hung.
const PATIENCE: f64 = 120_000.0;
/// A worker that has spent this many milliseconds on a request of a cancelled job is not worth waiting for.
const PATIENCE_WHEN_CANCELLED: f64 = 1_000.0;
/// After this many failures in a row, new workers are not expected to do better.
const MOST_FAILURES: u32 = 3;

/// Long work, cut into requests. Its methods must not call the pool.
pub trait Job {
    /// The project file that the requests are about. Workers keep it for as long as it is the same allocation.
    fn input(&self) -> Option<Rc<str>>;
    fn ask(&mut self) -> Option<Request>;
    fn tell(&mut self, request: Request, reply: Reply, milliseconds: f64);
    /// The request's worker was lost. It is to be asked for again.
    fn give_back(&mut self, request: Request);
    /// The job will get no more replies.
    fn fail(&mut self, failure: Failure);
}

/// The workers' breakdown: they do not start, keep dying, or give a reply that makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure;

impl Failure {
    pub fn message(self) -> String {
        t("workers-broken")
    }
}

/// Jobs of a higher priority get every free worker first. Those of one priority take turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Background,
    Study,
    Immediate,
}

/// Keeps a job going. Dropping it cancels the job: no more requests go out, and replies are dropped.
#[must_use]
pub struct Ticket {
    _job: Rc<RefCell<dyn Job>>,
}

type JobLink = Weak<RefCell<dyn Job>>;

enum Activity {
    Starting,
    Idle,
    Busy(JobLink, Box<Request>),
}

struct Slot {
    id: u32,
    /// That of the lock that it holds for as long as it lives.
    name: String,
    worker: Worker,
    activity: Activity,
    since: f64,
    input: Option<Rc<str>>,
    _listeners: [EventListener; 2],
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct State {
    this: Weak<RefCell<State>>,
    script: String,
    size: usize,
    slots: Vec<Slot>,
    started: u32,
    failures: u32,
    /// The most urgent first.
    jobs: Vec<(Priority, JobLink)>,
    _watchdog: Interval,
}

#[derive(Clone)]
pub struct Pool(Rc<RefCell<State>>);

impl Pool {
    /// `binary` names the worker in `index.html`. Workers start when the first job comes.
    pub fn new(binary: &str, size: usize) -> Self {
        Self(Rc::new_cyclic(|this: &Weak<RefCell<State>>| {
            let watched = this.clone();
            RefCell::new(State {
                this: this.clone(),
                script: site::worker_script(binary),
                size,
                slots: Vec::new(),
                started: 0,
                failures: 0,
                jobs: Vec::new(),
                _watchdog: Interval::new(500, move || update(&watched, State::watch)),
            })
        }))
    }

    pub fn submit(&self, priority: Priority, job: impl Job + 'static) -> Ticket {
        let job: Rc<RefCell<dyn Job>> = Rc::new(RefCell::new(job));
        let mut state = self.0.borrow_mut();
        let position = state.jobs.partition_point(|(other, _)| *other >= priority);
        state.jobs.insert(position, (priority, Rc::downgrade(&job)));
        state.dispatch();
        Ticket { _job: job }
    }

    /// Asks the jobs again, for one that had nothing to ask and now has.
    pub fn wake(&self) {
        self.0.borrow_mut().dispatch();
    }

    /// A job of one request, which goes ahead of studies. `done` is called only within `life`.
    pub fn request(
        &self,
        life: Life,
        input: Option<Rc<str>>,
        request: Request,
        mut done: impl FnMut(Result<Reply, Failure>) + 'static,
    ) -> Ticket {
        let done = move |reply| _ = life.run(|| done(reply));
        self.submit(Priority::Immediate, Single { input, request: Some(request), done })
    }
}

fn update(state: &Weak<RefCell<State>>, change: impl FnOnce(&mut State)) {
    if let Some(state) = state.upgrade() {
        let mut state = state.borrow_mut();
        change(&mut state);
        state.dispatch();
    }
}

impl State {
    /// Starts the workers that are missing, and gives each idle one the most urgent request.
    fn dispatch(&mut self) {
        self.jobs.retain(|(_, job)| job.strong_count() > 0);
        while !self.jobs.is_empty() && self.slots.len() < self.size {
            match self.start_worker() {
                Some(slot) => self.slots.push(slot),
                None => return self.give_up(),
            }
        }

        for slot in self.slots.iter_mut().filter(|slot| matches!(slot.activity, Activity::Idle)) {
            let asked = self.jobs.iter().enumerate().find_map(|(position, (_, job))| {
                let job = job.upgrade()?;
                let request = job.borrow_mut().ask()?;
                Some((position, job, request))
            });
            let Some((position, job, request)) = asked else { return };
            let end = self.jobs.partition_point(|(other, _)| *other >= self.jobs[position].0);
            self.jobs[position..end].rotate_left(1);

            let is_loaded = |input: &Rc<str>| slot.input.as_ref().is_some_and(|loaded| Rc::ptr_eq(loaded, input));
            let input = job.borrow().input().filter(|input| !is_loaded(input));
            let message = Message { input: input.as_deref().map(String::from), request };
            // A message that cannot be posted is noticed by the watchdog.
            let bytes = encode(&message);
            let _ = slot.worker.post_message_with_transfer(&bytes, &js_sys::Array::of1(&bytes.buffer()));

            slot.input = input.or(slot.input.take());
            (slot.activity, slot.since) = (Activity::Busy(Rc::downgrade(&job), message.request.into()), now());
        }
    }

    fn start_worker(&mut self) -> Option<Slot> {
        let (options, name) = (WorkerOptions::new(), format!("ballast worker {}", js_sys::Math::random()));
        options.set_name(&name);
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&self.script, &options).ok()?;
        self.started += 1;

        let (id, on_message, on_error) = (self.started, self.this.clone(), self.this.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                update(&on_message, |state| state.receive(id, &event.unchecked_ref::<MessageEvent>().data()));
            }),
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    event.prevent_default();
                    update(&on_error, |state| state.lose(id));
                },
            ),
        ];
        Some(Slot { id, name, worker, activity: Activity::Starting, since: now(), input: None, _listeners: listeners })
    }

    fn receive(&mut self, id: u32, data: &JsValue) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.id == id) else { return };
        match std::mem::replace(&mut slot.activity, Activity::Idle) {
            // A worker that the browser ends, as for want of memory, gives no event. Only its lock comes free.
            Activity::Starting if data.is_truthy() => {
                let this = self.this.clone();
                let ended = with_lock(&slot.name, || JsValue::NULL);
                Life::of_app().finish(ended, move |ended| ended.iter().for_each(|_| update(&this, |own| own.lose(id))));
            }
            Activity::Starting | Activity::Idle => {}
            Activity::Busy(link, request) => {
                let Some(job) = link.upgrade() else { return };
                let milliseconds = now() - slot.since;

                let Some(reply) = decode(data) else {
                    job.borrow_mut().give_back(*request);
                    return self.lose(id);
                };
                self.failures = 0;
                job.borrow_mut().tell(*request, reply, milliseconds);
            }
        }
    }

    /// Ends a worker that has failed. `dispatch` starts another.
    fn lose(&mut self, id: u32) {
        let Some(position) = self.slots.iter().position(|slot| slot.id == id) else { return };
        let activity = std::mem::replace(&mut self.slots.remove(position).activity, Activity::Idle);
        if let Activity::Busy(job, request) = activity
            && let Some(job) = job.upgrade()
        {
            job.borrow_mut().give_back(*request);
        }

        self.failures += 1;
        if self.failures >= MOST_FAILURES + self.size as u32 {
            self.give_up();
        }
    }

    fn watch(&mut self) {
        let now = now();
        self.slots.retain(|slot| {
            let is_cancelled = matches!(&slot.activity, Activity::Busy(job, _) if job.strong_count() == 0);
            !(is_cancelled && now - slot.since > PATIENCE_WHEN_CANCELLED)
        });

        let hung =
            self.slots.iter().filter(|slot| !matches!(slot.activity, Activity::Idle) && now - slot.since > PATIENCE);
        for id in hung.map(|slot| slot.id).collect::<Vec<_>>() {
            self.lose(id);
        }
    }

    /// Fails every job. The next one starts afresh.
    fn give_up(&mut self) {
        self.slots.clear();
        self.failures = 0;
        for job in std::mem::take(&mut self.jobs).iter().filter_map(|(_, job)| job.upgrade()) {
            job.borrow_mut().fail(Failure);
        }
    }
}

struct Single<F> {
    input: Option<Rc<str>>,
    request: Option<Request>,
    done: F,
}

impl<F: FnMut(Result<Reply, Failure>)> Job for Single<F> {
    fn input(&self) -> Option<Rc<str>> {
        self.input.clone()
    }

    fn ask(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn tell(&mut self, _: Request, reply: Reply, _: f64) {
        (self.done)(Ok(reply));
    }

    fn give_back(&mut self, request: Request) {
        self.request = Some(request);
    }

    fn fail(&mut self, failure: Failure) {
        (self.done)(Err(failure));
    }
}
