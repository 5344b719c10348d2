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

use super::book::Book;
use super::{Desk, use_desk};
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
pub(super) fn Tasks(books: [Book; 2]) -> impl IntoView {
    let desk = use_desk();
    on_cleanup(move || desk.task.set(None));
    let dialog = move |task: Task| {
        let book = |side: Side| books[side as usize];
        let title = match task {
            Task::Fit(side) => tr!("fit-budget.title", name = book(side).title()),
            Task::Draft(side) => tr!("draft.title", name = book(side).title()),
            Task::Mend(side, key) => tr!("mend.title", name = book(side).entry_title(key)),
            Task::Report => t("report"),
        };
        let body = move || match task {
            Task::Fit(side) => view! { <fit::Fitting book=books[side as usize] /> }.into_any(),
            Task::Draft(side) => view! { <draft::Drafting book=books[side as usize] /> }.into_any(),
            Task::Mend(side, key) => view! { <mend::Mending book=books[side as usize] key /> }.into_any(),
            Task::Report => view! { <report::Reporting books /> }.into_any(),
        };
        view! {
            <Dialog title close=move |()| desk.task.set(None)>
                {body()}
            </Dialog>
        }
    };
    view! { <For each=move || desk.task.get() key=std::mem::discriminant children=move |task| untrack(|| dialog(task)) /> }
}

impl Desk {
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
