//! The Budget page's dialogs.

mod draft;
mod fit;
mod fit_stats;
mod mend;
mod report;

use ballast_core::budget::Side;
use ballast_core::editor::Edit;
use ballast_core::param::Key;
use leptos::prelude::*;

use super::side::SideState;
use super::{BudgetState, use_budget_state};
use crate::language::{t, tr, wording};
use crate::widgets::controls::Dialog;
use crate::widgets::task::{Footer, Reason};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Fit(Side),
    Draft(Side),
    Mend(Side, Key),
    Report,
}

#[component]
pub(super) fn Tasks(sides: [SideState; 2]) -> impl IntoView {
    let state = use_budget_state();
    on_cleanup(move || state.task.set(None));
    let dialog = move |task: Task| {
        let of = |side: Side| sides[side as usize];
        let title = match task {
            Task::Fit(side) => tr!("fit-budget.title", name = of(side).title()),
            Task::Draft(side) => tr!("draft.title", name = of(side).title()),
            Task::Mend(side, key) => tr!("mend.title", name = of(side).entry_title(key)),
            Task::Report => t("report"),
        };
        let body = move || match task {
            Task::Fit(side) => view! { <fit::Fitting side=sides[side as usize] /> }.into_any(),
            Task::Draft(side) => view! { <draft::Drafting side=sides[side as usize] /> }.into_any(),
            Task::Mend(side, key) => view! { <mend::Mending side=sides[side as usize] key /> }.into_any(),
            Task::Report => view! { <report::Reporting sides /> }.into_any(),
        };
        view! {
            <Dialog title close=move |()| state.task.set(None)>
                {body()}
            </Dialog>
        }
    };
    let children = move |task| untrack(|| dialog(task));
    view! { <For each=move || state.task.get() key=std::mem::discriminant children /> }
}

impl BudgetState {
    /// Makes a dialog's edit and closes it, or shows why not.
    fn conclude(self, edit: &Edit, notice: String, error: RwSignal<Option<String>>) -> bool {
        let outcome = self.session.dispatch(edit);
        match &outcome {
            Ok(()) => {
                self.task.set(None);
                self.session.tell(notice);
            }
            Err(refusal) => error.set(Some(wording::refusal(refusal, Default::default()))),
        }
        outcome.is_ok()
    }
}
