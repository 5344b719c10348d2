//! Has the budget checked on a worker whenever it changes.

use std::rc::Rc;

use ballast_core::budget::{Budget, Intended, StageResult, Verdict};
use ballast_core::problem::Problem;
use ballast_core::project::Project;
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use crate::platform::pool::{Failure, Pool, Ticket};
use crate::session::{Session, Shared, set_if_changed};

/// A budget with more entries than this is checked only when a drag ends, and compared in turn with other views.
pub(super) const MANY_ENTRIES: usize = 1_000;

#[derive(Clone, Copy)]
pub(super) struct Reviewer {
    pub problems: RwSignal<Vec<Problem>>,
    pub intended: RwSignal<Vec<Intended>>,
    pub fights: RwSignal<Vec<StageResult>>,
    pub verdict: RwSignal<Option<Verdict>>,
    pub failure: RwSignal<Option<Failure>>,
    /// Whether these are for the budget as it is now.
    pub is_current: Memo<bool>,
    pool: StoredValue<Pool, LocalStorage>,
}

impl Reviewer {
    pub fn new(session: Session, pool: Pool) -> Self {
        let (present, answered) =
            (Memo::new(move |_| session.project().budget.clone().map(Shared)), RwSignal::new(None));
        let reviewer = Self {
            problems: RwSignal::default(),
            intended: RwSignal::default(),
            fights: RwSignal::default(),
            verdict: RwSignal::new(None),
            failure: RwSignal::new(None),
            is_current: Memo::new(move |_| answered.get() == present.get()),
            pool: StoredValue::new_local(pool),
        };

        // One check runs at a time, to its end: the edits made meanwhile are then checked together.
        let (paced, is_busy) = (session.paced(move || present.get()), RwSignal::new(false));
        Effect::new(move |running: Option<Option<Ticket>>| {
            let Some(budget) = paced.get() else {
                set_if_changed(is_busy, false);
                set_if_changed(answered, None);
                reviewer.problems.set(Vec::new());
                return None;
            };
            let is_large = budget.items.entries.len() + budget.enemies.entries.len() > MANY_ENTRIES;
            if is_busy.get() || is_large && session.is_dragging() || answered.read_untracked().as_ref() == Some(&budget)
            {
                return running.flatten();
            }

            is_busy.set(true);
            Some(reviewer.ask(&budget.clone(), Request::Review, move |reply| {
                reviewer.take(reply);
                answered.set(Some(budget.clone()));
                is_busy.set(false);
            }))
        });
        reviewer
    }

    pub fn ask(
        self,
        budget: &Shared<Budget>,
        request: Request,
        done: impl FnMut(Result<Reply, Failure>) + 'static,
    ) -> Ticket {
        let input: Rc<str> = Project::of_budget(budget.0.clone()).save().into();
        self.pool.read_value().request(Some(input), request, done)
    }

    fn take(self, reply: Result<Reply, Failure>) {
        let Ok(Reply::Review { review, verdict, fights }) = reply else {
            return self.failure.set(reply.err().or(Some(Failure::Broken)));
        };
        set_if_changed(self.failure, None);
        set_if_changed(self.problems, review.problems);
        set_if_changed(self.intended, review.intended);
        set_if_changed(self.fights, fights);
        set_if_changed(self.verdict, Some(verdict));
    }
}
