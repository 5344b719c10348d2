//! Named figures of the open project, beside those of the baseline on the same seeds.

use std::sync::Arc;

use ballast_core::project::{Excerpt, FigureName, Project};
use ballast_core::stats::Shift;
use ballast_core::study::{GOAL_RUNS, GOAL_SEED, Reading, Runner, Trial, Variant};
use leptos::prelude::*;

use super::{Running, use_session};
use crate::platform::pool::{Failure, Priority};

const ROUGH_RUNS: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    pub now: Reading,
    /// There is none without a baseline, or where its system is the very one that the project has.
    pub before: Option<Reading>,
    pub shift: Option<Shift>,
}

#[derive(Clone, PartialEq)]
struct Subject {
    figures: Vec<FigureName>,
    project: Excerpt,
    baseline: Option<Excerpt>,
    seed: u32,
    runs: u32,
}

impl Subject {
    fn start(&self) -> (Trial, String) {
        let baseline = self.baseline.as_ref().map(|part| &part.0);
        let variants: Vec<_> = baseline.map(|_| Variant::baseline()).into_iter().chain([Variant::present()]).collect();
        let trial = Trial::new(&self.project.0, &self.figures, &variants, self.seed, self.runs);
        (trial, Runner::input(&self.project.0, baseline, &self.figures))
    }

    fn read(&self, trial: &Trial) -> Vec<Measure> {
        let has_baseline = self.baseline.is_some();
        let measure = |figure| Measure {
            now: trial.reading(has_baseline.into(), figure),
            before: has_baseline.then(|| trial.reading(0, figure)),
            shift: trial.shift(1, figure).filter(|_| has_baseline),
        };
        (0..self.figures.len()).map(measure).collect()
    }
}

/// A project, and the one that it is compared with.
type Versions = (Arc<Project>, Option<Arc<Project>>);

fn with_baseline() -> impl Fn() -> Versions + Send + Sync {
    let session = use_session();
    move || (session.project(), session.baseline.get().map(|own| own.project.clone()))
}

/// They are kept up to date for as long as the view that made them is shown.
#[derive(Clone, Copy)]
pub struct Measures {
    running: Running<Subject, Vec<Measure>>,
    pub is_busy: Memo<bool>,
    pub failure: RwSignal<Option<Failure>>,
}

impl Measures {
    /// On the seed and the runs by which goals are judged.
    pub fn new(priority: Priority, figures: impl Fn() -> Vec<FigureName> + Send + Sync + 'static) -> Self {
        Self::start(priority, figures, with_baseline(), || (GOAL_SEED, GOAL_RUNS), false)
    }

    /// For figures that a page measures itself: nothing runs unless they can differ from the baseline's. `luck` gives
    /// the page's seed and number of runs.
    pub fn of_shifts(
        figures: impl Fn() -> Vec<FigureName> + Send + Sync + 'static,
        luck: impl Fn() -> (u32, u32) + Send + Sync + 'static,
    ) -> Self {
        Self::start(Priority::Background, figures, with_baseline(), luck, true)
    }

    /// For a version of the project, roughly.
    pub fn of_version(figures: Vec<FigureName>, version: Arc<Project>) -> Self {
        Self::start(
            Priority::Study,
            move || figures.clone(),
            move || (version.clone(), None),
            || (GOAL_SEED, ROUGH_RUNS),
            false,
        )
    }

    /// For a project that is only proposed, beside the open one.
    pub fn of_proposal(
        figures: impl Fn() -> Vec<FigureName> + Send + Sync + 'static,
        proposed: impl Fn() -> Arc<Project> + Send + Sync + 'static,
    ) -> Self {
        let session = use_session();
        Self::start(
            Priority::Background,
            figures,
            move || (proposed(), Some(session.project())),
            || (GOAL_SEED, GOAL_RUNS),
            true,
        )
    }

    fn start(
        priority: Priority,
        figures: impl Fn() -> Vec<FigureName> + Send + Sync + 'static,
        versions: impl Fn() -> Versions + Send + Sync + 'static,
        luck: impl Fn() -> (u32, u32) + Send + Sync + 'static,
        needs_baseline: bool,
    ) -> Self {
        let (session, figures) = (use_session(), Memo::new(move |_| figures()));
        let subject = session.paced(move || {
            let (figures, (seed, runs)) = (figures.get(), luck());
            let part = |project: &_| Excerpt::of(project, figures.iter().map(FigureName::system));
            let (project, baseline) = versions();
            let project = part(&project);
            let baseline = baseline.map(|own| part(&own)).filter(|own| *own != project);
            let is_wanted = !figures.is_empty() && (baseline.is_some() || !needs_baseline);
            is_wanted.then_some(Subject { figures, project, baseline, seed, runs })
        });
        let running = Running::new(priority, move || subject.get(), Subject::start, Subject::read);
        if needs_baseline {
            Effect::new(move || {
                if subject.read().is_none() {
                    running.outcome.set(None);
                }
            });
        }
        Self { running, is_busy: running.is_busy, failure: running.failure }
    }

    /// The latest, which may be for an earlier state of the project.
    pub fn of(self, figure: &FigureName) -> Option<Measure> {
        let outcome = self.running.outcome.get()?;
        outcome.report.get(outcome.subject.figures.iter().position(|own| own == figure)?).cloned()
    }
}
