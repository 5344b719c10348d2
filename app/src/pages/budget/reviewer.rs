//! Has the budget checked on a worker whenever it changes.

use ballast_core::budget::{Budget, StageResult};
use ballast_core::problem::{Intended, Problem, Review, Verdict};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use crate::platform::pool::Failure;
use crate::session::{Checks, Input, Inquiry, Session, Shared};

/// A budget with more entries than this is checked only when a drag ends, and compared in turn with other views.
pub(super) const MANY_ENTRIES: usize = 1_000;

#[derive(Clone, Copy)]
pub(super) struct Reviewer {
    pub input: Input<Budget>,
    pub problems: Memo<Vec<Problem>>,
    pub intended: Memo<Vec<Intended>>,
    pub fights: Memo<Vec<StageResult>>,
    pub verdict: Memo<Option<Verdict>>,
    pub failure: RwSignal<Option<Failure>>,
    /// Whether these are for the budget as it is now.
    pub is_current: Memo<bool>,
}

impl Reviewer {
    pub fn new(session: Session) -> Self {
        let input = Input::default();
        let ask = move |budget: &Shared<Budget>| {
            let is_large = budget.items.entries.len() + budget.enemies.entries.len() > MANY_ENTRIES;
            (!is_large || !session.is_dragging()).then(|| (input.of(budget), Request::Review))
        };
        let take = |reply| {
            if let Reply::Review { review, verdict, fights } = reply { Some((review, verdict, fights)) } else { None }
        };
        let Inquiry::<(Review, _, Vec<_>)> { answer, failure, is_current } =
            Inquiry::new(session.paced(move || session.project().budget.clone().map(Shared)), ask, take);

        Self {
            input,
            problems: Memo::new(move |_| answer.get().map(|answer| answer.0.0.problems.clone()).unwrap_or_default()),
            intended: Memo::new(move |_| answer.get().map(|answer| answer.0.0.intended.clone()).unwrap_or_default()),
            fights: Memo::new(move |_| answer.get().map(|answer| answer.0.2.clone()).unwrap_or_default()),
            verdict: Memo::new(move |_| answer.get().map(|answer| answer.0.1)),
            failure,
            is_current,
        }
    }

    pub fn checks(self) -> Checks {
        Checks::new(self.problems, move || self.is_current.get() && self.failure.read().is_none())
    }
}
