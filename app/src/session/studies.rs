//! Keeping a study running on the workers, in step with its subject. Every study has this one job.

use std::rc::Rc;
use std::sync::Arc;

use ballast_core::project::{Design, Project};
use ballast_core::study::Study;
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::{Session, Shared, Workers, set_if_changed, use_session};
use crate::platform::now;
use crate::platform::pool::{Failure, Job, Priority, Ticket};

/// The milliseconds of work in a batch. A study's first is small, so that something shows at once.
const SMALL_BATCH: f64 = 12.0;
const USUAL_BATCH: f64 = 45.0;
/// What a unit of effort is expected to take, in milliseconds, until that has been measured.
const USUAL_PACE: f64 = 0.1;
/// Unfinished results are published at most this many milliseconds apart.
const PUBLISHING_PAUSE: f64 = 200.0;

/// A study, with the project file that it is about and what shows its results.
pub struct Work<E> {
    study: E,
    input: Rc<str>,
    /// Shows the results so far, and says whether there were any.
    publish: Box<dyn FnMut(&mut E) -> bool>,
    /// The milliseconds of work in a batch.
    pub batch: f64,
    /// Whether a drag has left the subject as it is, so that the study may sharpen meanwhile.
    pub is_resting: Box<dyn Fn() -> bool>,
}

impl<E> Work<E> {
    pub fn new(study: E, input: Rc<str>, publish: impl FnMut(&mut E) -> bool + 'static) -> Self {
        Self { study, input, publish: Box::new(publish), batch: USUAL_BATCH, is_resting: Box::new(|| false) }
    }
}

/// What the jobs for successive subjects share.
#[derive(Clone, Copy)]
struct Series {
    session: Session,
    /// Whether the latest has shown something.
    has_answered: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
    /// The milliseconds that a unit of effort has taken.
    pace: StoredValue<f64>,
}

impl Workers {
    /// Starts a job for each new subject, and cancels the last one's.
    pub fn keep_studying<S: Clone + PartialEq + Send + Sync + 'static, E: Study + 'static>(
        self,
        priority: Priority,
        subject: Memo<Option<S>>,
        failure: RwSignal<Option<Failure>>,
        start: impl Fn(&S) -> Work<E> + 'static,
    ) {
        let (session, has_answered) = (use_session(), RwSignal::new(false));
        let series = Series { session, has_answered, failure, pace: StoredValue::new(USUAL_PACE) };
        Effect::new(move |running: Option<Option<(S, Ticket)>>| {
            let (running, subject) = (running.flatten(), subject.get()?);
            // A drag keeps making new subjects. Were each to cancel the last, a slow study would never show.
            let must_wait = session.is_dragging() && !has_answered.get();
            if running.as_ref().is_some_and(|(running, _)| *running == subject || must_wait) {
                self.pool().wake();
                return running;
            }

            drop(running);
            set_if_changed(has_answered, false);
            set_if_changed(failure, None);
            let job = untrack(|| StudyJob::new(start(&subject), series));
            Some((subject, self.pool().submit(priority, job)))
        });
    }
}

struct StudyJob<E> {
    work: Work<E>,
    series: Series,
    in_flight: u32,
    /// When something was last shown.
    published: Option<f64>,
}

impl<E: Study> StudyJob<E> {
    fn new(work: Work<E>, series: Series) -> Self {
        let mut job = Self { work, series, in_flight: 0, published: None };
        // With nothing to run, no reply will come.
        if job.work.study.is_done() {
            job.publish();
        }
        job
    }

    fn publish(&mut self) {
        if untrack(|| (self.work.publish)(&mut self.work.study)) || self.work.study.is_done() {
            self.published = Some(now());
            set_if_changed(self.series.has_answered, true);
        }
    }
}

impl<E: Study> Job for StudyJob<E> {
    fn input(&self) -> Option<Rc<str>> {
        Some(self.work.input.clone())
    }

    fn ask(&mut self) -> Option<Request> {
        // In a drag a study is soon replaced, and the page needs a core. So it gets one small batch at a time, and once
        // it has shown something, only while the pointer rests.
        let (is_dragging, has_answered) = (untrack(|| self.series.session.is_dragging()), self.published.is_some());
        if is_dragging && (self.in_flight > 0 || has_answered && !untrack(&self.work.is_resting)) {
            return None;
        }
        let is_small = is_dragging || !has_answered && self.in_flight == 0;
        let milliseconds = if is_small { SMALL_BATCH } else { self.work.batch };
        let batch = self.work.study.ask((milliseconds / self.series.pace.try_get_value()?) as u32)?;
        self.in_flight += 1;
        Some(Request::Batch(batch))
    }

    fn tell(&mut self, request: Request, reply: Reply, milliseconds: f64) {
        let (Request::Batch(batch), Reply::Tally(tally)) = (request, reply) else { return };
        self.in_flight -= 1;
        self.series.pace.try_update_value(|pace| {
            // The time of a batch that had little to do is that of its messages.
            if f64::from(batch.effort) * *pace >= SMALL_BATCH / 2.0 {
                *pace = pace.midpoint(milliseconds / f64::from(batch.effort)).max(USUAL_PACE / 50.0);
            }
        });
        let results = self.work.study.results();
        self.work.study.tell(&batch, tally);
        if self.work.study.results() > results || self.published.is_none_or(|last| now() - last > PUBLISHING_PAUSE) {
            self.publish();
        }
    }

    fn give_back(&mut self, request: Request) {
        if let Request::Batch(batch) = request {
            self.in_flight -= 1;
            self.work.study.give_back(&batch);
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.series.failure.try_set(Some(failure));
    }
}

/// A design, with its project file.
type Saved<T> = (Shared<T>, Rc<str>);

/// The project file that workers are given. Requests about one design share it, so that it is sent once.
pub struct Input<T: 'static> {
    last: StoredValue<Option<Saved<T>>, LocalStorage>,
    project: fn(Arc<T>) -> Project,
}

impl<T> Clone for Input<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Input<T> {}

impl<T: Design> Default for Input<T> {
    fn default() -> Self {
        Self::new(Project::of)
    }
}

impl<T> Input<T> {
    pub fn new(project: fn(Arc<T>) -> Project) -> Self {
        Self { last: StoredValue::new_local(None), project }
    }

    pub fn of(self, design: &Shared<T>) -> Rc<str> {
        let mut last = self.last.write_value();
        last.take_if(|(own, _)| own != design);
        last.get_or_insert_with(|| (design.clone(), (self.project)(design.0.clone()).save().into())).1.clone()
    }
}
