//! The Tune page: goals and the tuner, sweeps, and the comparison with a baseline.

mod baseline;
mod choices;
mod free;
mod goals;
mod listing;
mod side_effects;
mod sweep;
mod tuner;

use ballast_core::project::FigureName;
pub use baseline::BaselineMenu;
pub use goals::GoalDialog;
use leptos::prelude::*;

use crate::language::t;
use crate::session::route::Page;
use crate::session::{GoalBoard, Session, Setting, set_if_changed, use_goal_board, use_lasting};
use crate::widgets::controls::toggle_for;
use crate::widgets::goal::GoalTally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
enum View {
    Goals,
    Sweep,
    Baseline,
    Report,
}

impl View {
    const ALL: [Self; 4] = [Self::Goals, Self::Sweep, Self::Baseline, Self::Report];

    fn name(self) -> &'static str {
        ["goals", "sweep", "baseline", "report"][self as usize]
    }
}

/// What outlasts a visit to another page. The tuner goes on meanwhile.
#[derive(Clone, Copy)]
pub struct TuneState {
    session: Session,
    view: RwSignal<View>,
    board: GoalBoard,
    search: tuner::Search,
    plan: sweep::Plan,
}

pub fn use_tune_state() -> TuneState {
    use_lasting(TuneState::new)
}

impl TuneState {
    fn new(session: Session) -> Self {
        let search = tuner::Search::new();
        Effect::watch(move || session.arrivals.track(), move |_, _, _| search.clear(), false);
        Self {
            session,
            view: Setting::new("tune.view", View::Goals).signal(session),
            board: use_goal_board(),
            search,
            plan: sweep::Plan::new(session),
        }
    }

    fn open(self, view: View) {
        set_if_changed(self.view, view);
        set_if_changed(self.session.page, Page::Tune);
        self.session.select(None);
    }

    pub fn show_report(self) {
        self.open(View::Report);
    }

    fn sweep(self, figure: FigureName) {
        self.plan.choose_figure(figure);
        self.open(View::Sweep);
    }
}

#[component]
pub fn TunePage() -> impl IntoView {
    let state = use_tune_state();
    let choice = move |view: View| {
        toggle_for(view, state.view, t(&format!("tune-view.{}", view.name())), move || state.view.set(view))
    };
    let body = |view: View| match view {
        View::Goals => view! {
            <div class="tune-goals">
                <goals::Goals />
                <free::FreeParameters />
                <tuner::TunerPanel />
            </div>
        }
        .into_any(),
        View::Sweep => view! { <sweep::Sweeping /> }.into_any(),
        View::Baseline => view! { <baseline::Comparing /> }.into_any(),
        View::Report => view! { <baseline::Comparing as_report=true /> }.into_any(),
    };
    view! {
        <main class="tune">
            <div class="page-head">
                <h1>{t("project-tune")}</h1>
                <div class="actions" role="group" aria-label=t("budget-views")>
                    {View::ALL.map(choice)}
                </div>
                <GoalTally />
            </div>
            <For each=move || [state.view.get()] key=|view| *view children=body />
        </main>
    }
}
