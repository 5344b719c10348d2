//! How the goals stand. They are measured while a page shows them all.

use ballast_core::problem::Problem;
use ballast_core::study::{FigureName, GoalStatus, Judgement, Reading, System, Target};
use leptos::prelude::*;

use super::use_tuning;
use crate::language::{figures, tr, wording};
use crate::platform::pool::Priority;
use crate::session::route::Page;
use crate::session::{Measure, Measures, Session};
use crate::widgets::goal::status_mark;

#[derive(Clone, Copy)]
pub(in crate::pages) struct Board {
    /// One for each system, so that an edit of one leaves the others' figures alone.
    measures: [Measures; 4],
    pub(super) goals: Memo<Vec<Judgement>>,
    /// Those of the goals and the free parameters themselves.
    pub problems: Memo<Vec<Problem>>,
}

impl Board {
    pub(super) fn new(session: Session) -> Self {
        let targets = session.held_while_dragging(move || {
            let project = session.project();
            project.goals.keyed().map(|(key, goal)| (key, Target::of(&project, key, goal))).collect::<Vec<_>>()
        });
        let is_shown = Memo::new(move |_| matches!(session.page.get(), Page::Overview | Page::Tune));
        let measures = [System::Spawn, System::Budget, System::Affixes, System::Runs].map(|system| {
            Measures::new(Priority::Study, move || {
                let figures = targets.get().into_iter().flat_map(|(_, target)| target).map(|target| target.figure);
                figures.filter(|figure| figure.system() == system && is_shown.get()).collect()
            })
        });

        let goals = Memo::new(move |_| {
            let judge = |(key, target): (_, Result<Target, Problem>)| {
                let figure = target.as_ref().ok().map(|target| &target.figure);
                let measure = figure.and_then(|figure| measures[figure.system() as usize].of(figure));
                let reading = measure.map_or(Reading::Pending, |measure| measure.now);
                let status = target.as_ref().map_or(GoalStatus::Broken, |target| target.status(&reading));
                Judgement { key, target, reading, status }
            };
            targets.get().into_iter().map(judge).collect()
        });
        Self { measures, goals, problems: session.held_while_dragging(move || session.project().goal_problems()) }
    }

    /// A system's goals that can be judged.
    pub fn of(self, system: System) -> Vec<Judgement> {
        let is_own = |goal: &Judgement| goal.target.as_ref().is_ok_and(|target| target.figure.system() == system);
        self.goals.get().into_iter().filter(is_own).collect()
    }

    pub fn is_busy(self, system: System) -> bool {
        self.measures[system as usize].is_busy.get()
    }

    pub(super) fn is_any_busy(self) -> bool {
        System::ALL.iter().any(|system| self.is_busy(*system))
    }

    pub(super) fn measure(self, figure: &FigureName) -> Option<Measure> {
        self.measures[figure.system() as usize].of(figure)
    }

    /// Whether all of a system's goals are known to be met.
    pub(super) fn is_settled(self, system: System) -> bool {
        !self.is_busy(system) && self.of(system).iter().all(|goal| goal.status == GoalStatus::Met)
    }
}

pub fn status_view(status: GoalStatus) -> impl IntoView {
    view! {
        <span
            class="goal-status"
            data-status=status.name()
            data-tip=crate::language::t(&format!("goal-status-help.{}", status.name()))
        >
            {format!("{} {}", status_mark(status), figures::status(status))}
        </span>
    }
}

/// How many goals have each status.
#[component]
pub fn GoalTally() -> impl IntoView {
    let board = use_tuning().board;
    let count = move |status: &'static GoalStatus| {
        let count = Memo::new(move |_| board.goals.read().iter().filter(|goal| goal.status == *status).count());
        view! {
            <span class="goal-status" data-status=status.name() hidden=move || count.get() == 0>
                {move || tr!(&format!("goal-count.{}", status.name()), count = count.get())}
            </span>
        }
    };
    let failure = move || board.measures.iter().find_map(|own| own.failure.get()).map(wording::failure);
    view! {
        <p class="goal-tally" role="status" aria-busy=move || board.is_any_busy().to_string()>
            {GoalStatus::ALL.iter().map(count).collect_view()}
            <span class="over">{failure}</span>
        </p>
    }
}
