//! A question for the workers that is asked again whenever its subject changes.

use std::rc::Rc;

use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::{Shared, set_if_changed};
use crate::platform::life::Life;
use crate::platform::pool::{Failure, Pool, Ticket};

/// A pool of workers. The one in the context makes runs, checks and searches.
#[derive(Clone, Copy)]
pub struct Workers(StoredValue<Pool, LocalStorage>);

impl Workers {
    pub fn new(pool: Pool) -> Self {
        Self(StoredValue::new_local(pool))
    }

    pub fn pool(self) -> Pool {
        self.0.get_value()
    }
}

pub struct Inquiry<T: Send + Sync + 'static> {
    /// The last answer stays until the next one comes.
    pub answer: RwSignal<Option<Shared<T>>>,
    pub failure: RwSignal<Option<Failure>>,
    pub is_current: Memo<bool>,
}

impl<T: Send + Sync> Clone for Inquiry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Inquiry<T> {}

impl<T: Send + Sync> Inquiry<T> {
    /// `ask` gives the project file and the request, or `None` to wait until something that it read has changed.
    ///
    /// One request runs at a time, to its end: the changes made meanwhile are then asked about together.
    pub fn new<S: Clone + PartialEq + Send + Sync + 'static>(
        subject: Memo<Option<S>>,
        ask: impl Fn(&S) -> Option<(Rc<str>, Request)> + 'static,
        take: fn(Reply) -> Option<T>,
    ) -> Self {
        Self::to(expect_context(), subject, ask, take)
    }

    pub fn to<S: Clone + PartialEq + Send + Sync + 'static>(
        workers: Workers,
        subject: Memo<Option<S>>,
        ask: impl Fn(&S) -> Option<(Rc<str>, Request)> + 'static,
        take: fn(Reply) -> Option<T>,
    ) -> Self {
        let (answered, is_busy) = (RwSignal::new(None), RwSignal::new(false));
        let (answer, failure) = (RwSignal::new(None), RwSignal::new(None));
        let life = Life::here();

        Effect::new(move |running: Option<Option<Ticket>>| {
            let Some(subject) = subject.get() else {
                set_if_changed(is_busy, false);
                set_if_changed(answered, None);
                set_if_changed(answer, None);
                return None;
            };
            let is_wanted = !is_busy.get() && answered.read_untracked().as_ref() != Some(&subject);
            let Some((input, request)) = is_wanted.then(|| ask(&subject)).flatten() else { return running.flatten() };

            is_busy.set(true);
            Some(workers.pool().request(life, Some(input), request, move |reply| {
                let outcome = reply.and_then(|reply| take(reply).ok_or(Failure));
                set_if_changed(failure, outcome.as_ref().err().copied());
                answer.set(outcome.ok().map(Shared::new));
                answered.set(Some(subject.clone()));
                is_busy.set(false);
            }))
        });
        Self { answer, failure, is_current: Memo::new(move |_| *answered.read() == *subject.read()) }
    }
}
