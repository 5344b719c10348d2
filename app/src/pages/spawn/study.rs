//! Keeps a study of the spawn system running on the workers, and publishes its results as they sharpen.

use std::collections::BTreeMap;

use ballast_core::param::Key;
use ballast_core::project::Project;
use ballast_core::spawn::{Spawn, Summary};
use ballast_core::systems::spawn::{Plan, Reach, SpawnSurvey};
use leptos::prelude::*;

use super::reviewer::{ChosenPlayer, Reviewer};
use crate::platform::pool::{Failure, Priority};
use crate::session::{Session, Setting, Shared, Work, Workers};

/// A batch's spread of presence costs a few milliseconds to send and merge, so a study of many runs sends
/// batches of this many milliseconds.
const LARGE_BATCH: f64 = 120.0;
const USUAL_RUNS: u32 = 1000;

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
        };

        expect_context::<Workers>().keep_studying(priority, subject, study.failure, move |subject| {
            let (subject, design, mut has_reach) = (subject.clone(), subject.spawn.clone(), false);
            let survey = SpawnSurvey::of(design.0.clone(), subject.plan);
            let batch = (subject.plan.runs > USUAL_RUNS).then_some(LARGE_BATCH);
            let mut work = Work::new(survey, Project::of(design.0.clone()).save().into(), move |survey| {
                let fresh = survey.take_fresh();
                fresh.iter().for_each(|question| _ = study.publish(&subject, survey, *question));
                if !has_reach && !fresh.is_empty() {
                    let reach = survey.reach();
                    has_reach = reach.is_some() || subject.spawn.target().is_none();
                    if has_reach {
                        study.reach.set(reach.map(Shared::new));
                    }
                }
                !fresh.is_empty()
            });
            work.batch = batch.unwrap_or(work.batch);
            work.is_resting = Box::new(move || spawn.get() == design);
            work
        });
        study
    }

    fn publish(self, subject: &Subject, survey: &SpawnSurvey, question: usize) -> Option<()> {
        let (Subject { spawn, plan }, player) = (subject.clone(), survey.player(question)?);
        // Choosing another player starts a study anew, which must not blur figures that are already sharp.
        let is_unknown = |key: &Key| self.of(*key).is_none_or(|known| !known.is_complete || !subject.gave(&known));
        let key = spawn.players.key(player).filter(is_unknown)?;
        let (summary, is_complete) = (survey.summary(player)?, survey.is_answered(question));
        self.results.write().insert(key, Shared::new(Measured { spawn, plan, summary, is_complete }));
        Some(())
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
