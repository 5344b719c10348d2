//! The outcome of a study that waits for the end of drags: goals, comparisons, sweeps and the tuner.

use ballast_core::study::Study;
use leptos::prelude::*;

use super::{Shared, Work, Workers, use_session};
use crate::platform::pool::{Failure, Priority};

/// What a study has found so far.
pub struct Outcome<S, R> {
    pub subject: S,
    pub report: R,
    pub is_done: bool,
}

pub struct Running<S: Send + Sync + 'static, R: Send + Sync + 'static> {
    /// The latest. It stays until the next one comes or another project is opened, also while there is no subject.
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
    /// `start` gives the study, and the workers' input. None starts during a drag, which needs the workers.
    pub fn new<E: Study + 'static>(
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
        expect_context::<Workers>().keep_studying(priority, wanted, running.failure, move |subject| {
            let ((study, input), subject) = (start(subject), subject.clone());
            Work::new(study, input.into(), move |study| {
                let (report, is_done) = (read(&subject, study), study.is_done());
                outcome.try_set(Some(Shared::new(Outcome { subject: subject.clone(), report, is_done })));
                true
            })
        });
        running
    }

    /// For `aria-busy`.
    pub fn busy(self) -> impl Fn() -> String + Copy {
        move || self.is_busy.get().to_string()
    }
}
