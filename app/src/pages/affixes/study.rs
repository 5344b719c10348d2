//! What the workers work out for the page: rolled loadouts, and the strongest builds.

use ballast_core::affix::{Affixes, Axis, RunawayShares, Strongest, Switch};
use ballast_core::problem::Review;
use ballast_core::study::Study;
use ballast_core::systems::affixes::{Population, RollPlan, RollSurvey};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::AffixState;
use crate::platform::pool::{Failure, Priority};
use crate::session::{Input, Inquiry, Session, Shared, Work, Workers, set_if_changed};

const LOADOUTS: u32 = 100_000;
type Ghost = (Shared<Affixes>, Shared<Vec<Population>>);

/// They run for as long as the page is shown.
#[derive(Clone, Copy)]
pub(super) struct Studies {
    /// The latest results. They may be for an earlier design.
    pub populations: RwSignal<Shared<Vec<Population>>>,
    /// The baseline's, with its design.
    pub ghost: Memo<Option<Ghost>>,
    pub is_settled: Memo<bool>,
    pub failure: RwSignal<Option<Failure>>,
}

impl Studies {
    pub fn new(state: AffixState) -> Self {
        let (session, design) = (state.session, state.design(true));
        let plan = move || RollPlan { seed: session.seed.get(), loadouts: LOADOUTS };
        let own = Rolled::new(state.input, Priority::Study, Memo::new(move |_| Some((design.get(), plan()))));
        let pinned = Memo::new(move |_| Some((session.read_baseline(|own| own.affixes.clone().map(Shared))?, plan())));
        let old = Rolled::new(Input::default(), Priority::Background, pinned);

        Self {
            populations: own.populations,
            ghost: Memo::new(move |_| {
                Some((pinned.get().filter(|own| old.finished.get().as_ref() == Some(own))?.0, old.populations.get()))
            }),
            is_settled: Memo::new(move |_| own.finished.get() == Some((design.get(), plan()))),
            failure: own.failure,
        }
    }
}

/// How far the rules let a player go. Findings rest on it, so it is worked out whichever page is shown.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// In the order of [`Axis::SCORED`].
    pub strongest: [Inquiry<Option<Strongest>>; 3],
    /// Those of the last rolls that were finished.
    shares: Memo<Vec<RunawayShares>>,
    /// Whether these are for the design as it is now.
    pub is_current: Memo<bool>,
}

impl Reach {
    /// Each design is `None` while the project has no affixes.
    pub fn new(
        session: Session,
        input: Input<Affixes>,
        design: impl Fn(bool) -> Memo<Option<Shared<Affixes>>>,
    ) -> Self {
        let [searched, rolled] = [false, true].map(design);
        let strongest = Axis::SCORED.map(|axis| search(session, input, move || Some((axis, searched.get()?)), None));
        let subject = session.held_while_dragging(move || Some((rolled.get()?, RollPlan::CHECK)));
        let Rolled { populations, finished, .. } = Rolled::new(input, Priority::Background, subject);

        let shares = Memo::new(move |last: Option<&Vec<RunawayShares>>| match finished.read().is_some() {
            true => populations.get().iter().map(Population::runaway_shares).collect(),
            false => last.cloned().unwrap_or_default(),
        });
        let has_answer = |search: &Inquiry<_>| search.is_current.get() && search.failure.read().is_none();
        let is_current = Memo::new(move |_| strongest.iter().all(has_answer) && finished.get() == subject.get());
        Self { strongest, shares, is_current }
    }

    pub fn review(self, affixes: &Affixes) -> Review {
        let found: Vec<_> = self.strongest.iter().filter_map(|search| (*search.answer.get()?).clone()).collect();
        affixes.review_reach(&found, &self.shares.read())
    }
}

/// A search waits for the end of a drag.
pub(super) fn search(
    session: Session,
    input: Input<Affixes>,
    subject: impl Fn() -> Option<(Axis, Shared<Affixes>)> + Send + Sync + 'static,
    switch: Option<Switch>,
) -> Inquiry<Option<Strongest>> {
    Inquiry::new(
        Memo::new(move |_| subject()),
        move |(axis, design)| (!session.is_dragging()).then(|| (input.of(design), Request::Strongest(*axis, switch))),
        |reply| if let Reply::Strongest(strongest) = reply { Some(strongest) } else { None },
    )
}

/// The loadouts of one design.
#[derive(Clone, Copy, Default)]
struct Rolled {
    populations: RwSignal<Shared<Vec<Population>>>,
    finished: RwSignal<Option<Subject>>,
    failure: RwSignal<Option<Failure>>,
}

impl Rolled {
    fn new(input: Input<Affixes>, priority: Priority, subject: Memo<Option<Subject>>) -> Self {
        let rolled = Self::default();
        expect_context::<Workers>().keep_studying(priority, subject, rolled.failure, move |subject| {
            let (survey, subject) = (RollSurvey::of(subject.0.0.clone(), subject.1), subject.clone());
            Work::new(survey, input.of(&subject.0), move |survey| {
                let has_results = survey.is_done() || survey.progress(0).0 > 0;
                if has_results {
                    rolled.populations.try_set(Shared::new(survey.report()));
                    set_if_changed(rolled.finished, survey.is_done().then(|| subject.clone()));
                }
                has_results
            })
        });
        rolled
    }
}

type Subject = (Shared<Affixes>, RollPlan);
