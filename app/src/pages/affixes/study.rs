//! What the workers work out for the page: rolled loadouts, and the strongest builds.

use std::rc::Rc;

use ballast_core::affix::{Affixes, Axis, RunawayShares, Strongest, Switch};
use ballast_core::problem::{Intended, Problem};
use ballast_core::project::Project;
use ballast_core::study::{Population, RollPlan, RollStudy};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::AffixState;
use crate::platform::now;
use crate::platform::pool::{Failure, Job, Priority};
use crate::session::{Input, Inquiry, Session, Shared, Workers, set_if_changed};

const LOADOUTS: u32 = 100_000;
/// The blocks in a study's first batch, which is small so that something shows at once, and in the others.
const BLOCKS: (u32, u32) = (20, 120);
/// Unfinished results are published at most this many milliseconds apart.
const PUBLISHING_PAUSE: f64 = 250.0;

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
        let own = Rolled::new(session, state.input, Priority::Study, Memo::new(move |_| Some((design.get(), plan()))));
        let pinned = Memo::new(move |_| Some((session.read_baseline(|own| own.affixes.clone().map(Shared))?, plan())));
        let old = Rolled::new(session, Input::new(Project::of_affixes), Priority::Background, pinned);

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
        let Rolled { populations, finished, .. } = Rolled::new(session, input, Priority::Background, subject);

        let shares = Memo::new(move |last: Option<&Vec<RunawayShares>>| match finished.read().is_some() {
            true => populations.get().iter().map(Population::runaway_shares).collect(),
            false => last.cloned().unwrap_or_default(),
        });
        let has_answer = |search: &Inquiry<_>| search.is_current.get() && search.failure.read().is_none();
        let is_current = Memo::new(move |_| strongest.iter().all(has_answer) && finished.get() == subject.get());
        Self { strongest, shares, is_current }
    }

    pub fn review(self, affixes: &Affixes) -> (Vec<Problem>, Vec<Intended>) {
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
#[derive(Clone, Copy)]
struct Rolled {
    populations: RwSignal<Shared<Vec<Population>>>,
    finished: RwSignal<Option<Subject>>,
    failure: RwSignal<Option<Failure>>,
}

impl Rolled {
    fn new(session: Session, input: Input<Affixes>, priority: Priority, subject: Memo<Option<Subject>>) -> Self {
        let rolled =
            Self { populations: RwSignal::default(), finished: RwSignal::default(), failure: RwSignal::default() };
        expect_context::<Workers>().keep_studying(session, priority, subject, move |subject, has_answered| {
            set_if_changed(rolled.failure, None);
            let machine = RollStudy::new(subject.0.0.clone(), subject.1);
            // With no grade there is nothing to roll, and no reply will come.
            if machine.is_complete() {
                rolled.populations.set(Shared::new(Vec::new()));
                rolled.finished.set(Some(subject.clone()));
            }
            RollJob {
                machine,
                input: input.of(&subject.0),
                subject: subject.clone(),
                session,
                rolled,
                has_answered,
                asked: 0,
                published: f64::MIN,
            }
        });
        rolled
    }
}

type Subject = (Shared<Affixes>, RollPlan);

struct RollJob {
    machine: RollStudy,
    input: Rc<str>,
    subject: Subject,
    session: Session,
    rolled: Rolled,
    has_answered: RwSignal<bool>,
    asked: u32,
    published: f64,
}

impl Job for RollJob {
    fn input(&self) -> Option<Rc<str>> {
        Some(self.input.clone())
    }

    /// In a drag a study is soon replaced, and the page needs a core, so it gets one small batch.
    fn ask(&mut self) -> Option<Request> {
        if self.asked > 0 && untrack(|| self.session.is_dragging()) {
            return None;
        }
        let batch = self.machine.ask(if self.asked == 0 { BLOCKS.0 } else { BLOCKS.1 })?;
        self.asked += 1;
        Some(Request::Rolls(batch))
    }

    fn tell(&mut self, request: Request, reply: Reply, _: f64) {
        let (Request::Rolls(batch), Reply::Rolls(tally)) = (request, reply) else { return };
        self.machine.tell(&batch, tally);
        let is_complete = self.machine.is_complete();
        if is_complete || self.machine.progress().0 > 0 && now() - self.published > PUBLISHING_PAUSE {
            self.published = now();
            self.rolled.populations.try_set(Shared::new(self.machine.report()));
            set_if_changed(self.has_answered, true);
            set_if_changed(self.rolled.finished, is_complete.then(|| self.subject.clone()));
        }
    }

    fn give_back(&mut self, request: Request) {
        if let Request::Rolls(batch) = request {
            self.asked -= 1;
            self.machine.give_back(batch);
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.rolled.failure.try_set(Some(failure));
    }
}
