//! Keeping a study running on the workers, in step with its subject.

use std::rc::Rc;
use std::sync::Arc;

use ballast_core::project::Project;
use leptos::prelude::*;

use super::{Session, Shared, Workers, set_if_changed};
use crate::platform::pool::{Job, Priority, Ticket};

impl Workers {
    /// Starts a job for each new subject, and cancels the last one's. A job sets the signal that `start` is given once
    /// it has shown something.
    pub fn keep_studying<S: Clone + PartialEq + Send + Sync + 'static, J: Job + 'static>(
        self,
        session: Session,
        priority: Priority,
        subject: Memo<Option<S>>,
        start: impl Fn(&S, RwSignal<bool>) -> J + 'static,
    ) {
        let has_answered = RwSignal::new(false);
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
            let ticket = self.pool().submit(priority, untrack(|| start(&subject, has_answered)));
            Some((subject, ticket))
        });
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
