//! Keeps a study of the spawn system running on the workers, and publishes its results as they sharpen.

use std::collections::BTreeMap;
use std::rc::Rc;

use ballast_core::param::Key;
use ballast_core::project::Project;
use ballast_core::spawn::{Spawn, Summary};
use ballast_core::study::{Plan, Reach, SpawnStudy};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::reviewer::{ChosenPlayer, Reviewer};
use crate::platform::now;
use crate::platform::pool::{Failure, Job, Priority};
use crate::session::{Session, Setting, Shared, Workers, set_if_changed};

/// The milliseconds of work in a batch. A study's first is small, so that something shows at once.
const SMALL_BATCH: f64 = 12.0;
const USUAL_BATCH: f64 = 45.0;
/// A batch's spread of presence costs a few milliseconds to send and merge, so a study of many runs sends fewer.
const LARGE_BATCH: f64 = 120.0;
const USUAL_RUNS: u32 = 1000;
/// Unfinished results are published at most this many milliseconds apart.
const PUBLISHING_PAUSE: f64 = 200.0;

/// One player model's results, and what they are for.
pub struct Measured {
    pub spawn: Shared<Spawn>,
    pub plan: Plan,
    pub summary: Summary,
    pub is_complete: bool,
}

#[derive(Clone, PartialEq)]
struct Subject {
    spawn: Shared<Spawn>,
    plan: Plan,
}

#[derive(Clone, Copy)]
pub struct Study {
    pub seed: RwSignal<u32>,
    pub runs: RwSignal<u32>,
    pub reach: RwSignal<Option<Shared<Vec<Reach>>>>,
    pub failure: RwSignal<Option<Failure>>,
    subject: Memo<Option<Subject>>,
    results: RwSignal<BTreeMap<Key, Shared<Measured>>>,
    milliseconds_per_block: StoredValue<f64>,
}

impl Study {
    pub fn new(session: Session, spawn: Memo<Shared<Spawn>>, player: Memo<Option<ChosenPlayer>>) -> Self {
        let runs = Setting::new("spawn.runs", USUAL_RUNS).only(|runs| super::RUN_COUNTS.contains(runs)).signal(session);
        Self::start(session, spawn, player, (session.seed, runs), Priority::Study)
    }

    /// The results of the baseline's player of the same id, on the reviewer's seed and runs.
    pub fn ghost(session: Session, Reviewer { spawn, player, study, .. }: Reviewer) -> Memo<Option<Shared<Measured>>> {
        let pinned = Memo::new(move |_| session.read_baseline(|own| own.spawn.clone().map(Shared)));
        let id = Memo::new(move |_| Some(spawn.get().players.get(player.get()?.index)?.id.clone()));
        let player = Memo::new(move |_| {
            let (players, id) = (pinned.get()?.players.clone(), id.get()?);
            let index = players.iter().position(|own| own.id == id)?;
            Some(ChosenPlayer { key: players.key(index)?, index })
        });
        let spawn = Memo::new(move |_| pinned.get().unwrap_or_else(|| spawn.get_untracked()));
        let study = Self::start(session, spawn, player, (study.seed, study.runs), Priority::Background);
        Memo::new(move |_| study.of(player.get()?.key).filter(|measured| measured.spawn == spawn.get()))
    }

    /// In the background it measures the one player alone.
    fn start(
        session: Session,
        spawn: Memo<Shared<Spawn>>,
        player: Memo<Option<ChosenPlayer>>,
        (seed, runs): (RwSignal<u32>, RwSignal<u32>),
        priority: Priority,
    ) -> Self {
        let everything = priority == Priority::Study;
        let subject = session.paced(move || {
            let plan = Plan { seed: seed.get(), runs: runs.get(), player: player.get()?.index, everything };
            Some(Subject { spawn: spawn.get(), plan })
        });
        let study = Self {
            seed,
            runs,
            reach: RwSignal::new(None),
            failure: RwSignal::new(None),
            subject,
            results: RwSignal::default(),
            milliseconds_per_block: StoredValue::new(2.0),
        };

        expect_context::<Workers>().keep_studying(session, priority, subject, move |subject, has_answered| {
            set_if_changed(study.failure, None);
            SpawnJob {
                has_answered,
                study,
                machine: SpawnStudy::new(subject.spawn.0.clone(), subject.plan),
                subject: subject.clone(),
                input: Project::of_spawn(subject.spawn.0.clone()).save().into(),
                session,
                live: spawn,
                in_flight: 0,
                published: BTreeMap::new(),
                has_reach: false,
            }
        });
        study
    }

    pub fn of(self, player: Key) -> Option<Shared<Measured>> {
        self.results.read().get(&player).cloned()
    }

    /// Whether results are for the project, the seed and the run count as they are now.
    pub fn is_current(self, measured: &Measured) -> bool {
        self.subject.read().as_ref().is_some_and(|subject| subject.gave(measured))
    }

    /// Whether a player's results are all there for the present state.
    pub fn is_settled(self, player: Key) -> bool {
        self.of(player).is_some_and(|measured| measured.is_complete && self.is_current(&measured))
    }
}

impl Subject {
    fn gave(&self, measured: &Measured) -> bool {
        self.spawn == measured.spawn && (self.plan.seed, self.plan.runs) == (measured.plan.seed, measured.plan.runs)
    }
}

struct SpawnJob {
    study: Study,
    has_answered: RwSignal<bool>,
    subject: Subject,
    machine: SpawnStudy,
    input: Rc<str>,
    session: Session,
    /// The system as it is now, which in a drag is ahead of the subject.
    live: Memo<Shared<Spawn>>,
    in_flight: u32,
    /// For each player: the runs that were last published, and when.
    published: BTreeMap<usize, (u32, f64)>,
    has_reach: bool,
}

impl SpawnJob {
    fn publish(&mut self, index: usize, key: Key) {
        let (runs, is_complete) = self.machine.progress(index);
        let (published, when) = self.published.get(&index).copied().unwrap_or((0, f64::MIN));
        if runs == published || !is_complete && now() - when < PUBLISHING_PAUSE {
            return;
        }
        self.published.insert(index, (runs, now()));

        // Choosing another player starts a study anew, which must not blur figures that are already sharp.
        let is_known =
            untrack(|| self.study.of(key)).is_some_and(|known| known.is_complete && self.subject.gave(&known));
        if let Some(summary) = self.machine.summary(index).filter(|_| !is_known) {
            let Subject { spawn, plan } = self.subject.clone();
            self.study.results.write().insert(key, Shared::new(Measured { spawn, plan, summary, is_complete }));
        }
    }
}

impl Job for SpawnJob {
    fn input(&self) -> Option<Rc<str>> {
        Some(self.input.clone())
    }

    fn ask(&mut self) -> Option<Request> {
        // In a drag a study is soon replaced, and the page needs a core: it gets one small batch, and more
        // only while the pointer rests.
        let (has_answered, is_dragging) = (!self.published.is_empty(), untrack(|| self.session.is_dragging()));
        let is_replaced = self.live.get_untracked() != self.subject.spawn;
        if has_answered && is_replaced || is_dragging && self.in_flight > 0 {
            return None;
        }

        let milliseconds = match self.subject.plan.runs {
            _ if is_dragging || !has_answered && self.in_flight == 0 => SMALL_BATCH,
            ..=USUAL_RUNS => USUAL_BATCH,
            _ => LARGE_BATCH,
        };
        let batch = self.machine.ask((milliseconds / self.study.milliseconds_per_block.get_value()) as u32)?;
        self.in_flight += 1;
        Some(Request::Runs(batch))
    }

    fn tell(&mut self, request: Request, reply: Reply, milliseconds: f64) {
        let (Request::Runs(batch), Reply::Tally(tally)) = (request, reply) else { return };
        let per_block = (milliseconds / f64::from(batch.blocks())).max(0.05);
        self.study.milliseconds_per_block.update_value(|estimate| *estimate = (*estimate + per_block) / 2.0);
        self.in_flight -= 1;
        self.machine.tell(batch, tally);

        for (index, (key, _)) in self.subject.spawn.clone().players.keyed().enumerate() {
            self.publish(index, key);
        }
        if !self.has_reach {
            let reach = self.machine.reach();
            self.has_reach = reach.is_some() || self.subject.spawn.target().is_none();
            if self.has_reach {
                self.study.reach.set(reach.map(Shared::new));
            }
        }
        set_if_changed(self.has_answered, !self.published.is_empty());
    }

    fn give_back(&mut self, request: Request) {
        if let Request::Runs(batch) = request {
            self.in_flight -= 1;
            self.machine.give_back(batch);
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.study.failure.set(Some(failure));
    }
}
