//! The goal board: how each goal stands. Goals are measured while a page shows them all.

use ballast_core::param::Key;
use ballast_core::problem::Problem;
use ballast_core::project::{FigureName, System};
use ballast_core::study::{GoalStatus, Judgement, Reading, Target, goal_problems};
use leptos::prelude::*;

use super::route::Page;
use super::{Measure, Measures, PerSystem, Session, set_if_changed};
use crate::platform::life::Life;
use crate::platform::pool::{Failure, Priority};

#[derive(Clone, Copy)]
pub struct GoalBoard {
    /// One for each system, so that an edit of one leaves the others' figures alone.
    measures: PerSystem<Measures>,
    is_starting: Memo<bool>,
    /// What each goal asks for, or why it cannot be judged.
    pub targets: Memo<Vec<(Key, Result<Target, Problem>)>>,
    pub goals: Memo<Vec<Judgement>>,
    /// Those of the goals and the free parameters themselves.
    pub problems: Memo<Vec<Problem>>,
}

pub fn use_goal_board() -> GoalBoard {
    expect_context()
}

impl GoalBoard {
    pub fn new(session: Session) -> Self {
        let targets = session.held_while_dragging(move || {
            let project = session.project();
            project.goals.keyed().map(|(key, goal)| (key, Target::of(&project, key, goal))).collect::<Vec<_>>()
        });
        let is_wanted = Memo::new(move |_| matches!(session.page.get(), Page::Overview | Page::Tune));
        // The workers would take the cores from the task that builds the page, so they start in the next.
        let is_shown = RwSignal::new(false);
        Effect::new(move || {
            let is_wanted = is_wanted.get();
            Life::here().after(0, move || set_if_changed(is_shown, is_wanted));
        });
        let measures = PerSystem::new(|system| {
            Measures::new(Priority::Study, move || {
                let figures = targets.get().into_iter().flat_map(|(_, target)| target).map(|target| target.figure);
                figures.filter(|figure| figure.system() == system && is_shown.get()).collect()
            })
        });

        let goals = Memo::new(move |_| {
            let judge = |(key, target): (_, Result<Target, Problem>)| {
                let figure = target.as_ref().ok().map(|target| &target.figure);
                let measure = figure.and_then(|figure| measures[figure.system()].of(figure));
                let reading = measure.map_or(Reading::Pending, |measure| measure.now);
                let status = target.as_ref().map_or(GoalStatus::Broken, |target| target.status(&reading));
                Judgement { key, target, reading, status }
            };
            targets.get().into_iter().map(judge).collect()
        });
        Self {
            measures,
            is_starting: Memo::new(move |_| is_wanted.get() && !is_shown.get()),
            targets,
            goals,
            problems: session.held_while_dragging(move || goal_problems(&session.project())),
        }
    }

    /// A system's goals that can be judged.
    pub fn of(self, system: System) -> Vec<Judgement> {
        let is_own = |goal: &Judgement| goal.target.as_ref().is_ok_and(|target| target.figure.system() == system);
        self.goals.get().into_iter().filter(is_own).collect()
    }

    pub fn is_busy(self, system: System) -> bool {
        self.is_starting.get() || self.measures[system].is_busy.get()
    }

    pub fn is_any_busy(self) -> bool {
        System::ALL.iter().any(|system| self.is_busy(*system))
    }

    pub fn failure(self) -> Option<Failure> {
        self.measures.iter().find_map(|own| own.failure.get())
    }

    pub fn measure(self, figure: &FigureName) -> Option<Measure> {
        self.measures[figure.system()].of(figure)
    }

    /// Whether all of a system's goals are known to be met.
    pub fn is_settled(self, system: System) -> bool {
        !self.is_busy(system) && self.of(system).iter().all(|goal| goal.status == GoalStatus::Met)
    }
}
