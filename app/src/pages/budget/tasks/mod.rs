//! The Budget page's dialogs.

mod draft;
mod export;
mod fit;
mod mend;
mod report;

use ballast_core::budget::{Side, acknowledgement};
use ballast_core::editor::Edit;
use ballast_core::param::Key;
use ballast_core::problem::Problem;
use leptos::prelude::*;

use super::book::Book;
use super::{Desk, use_desk};
use crate::language::{t, tr, wording};
use crate::widgets::controls::Dialog;
use crate::widgets::entry::is_composing;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Fit(Side),
    Draft(Side),
    Mend(Side, Key),
    Excuse(Problem),
    Report,
    Export,
}

#[component]
pub(super) fn Tasks(books: [Book; 2]) -> impl IntoView {
    let desk = use_desk();
    on_cleanup(move || desk.task.set(None));
    let dialog = move |task: Task| {
        let book = |side: Side| books[side as usize];
        let title = match &task {
            Task::Fit(side) => tr!("fit-budget.title", name = book(*side).title()),
            Task::Draft(side) => tr!("draft.title", name = book(*side).title()),
            Task::Mend(side, key) => tr!("mend.title", name = book(*side).entry_title(*key)),
            Task::Excuse(_) => t("intended.title"),
            Task::Report => t("report"),
            Task::Export => t("export-files"),
        };
        let body = move || match task {
            Task::Fit(side) => view! { <fit::Fitting book=books[side as usize] /> }.into_any(),
            Task::Draft(side) => view! { <draft::Drafting book=books[side as usize] /> }.into_any(),
            Task::Mend(side, key) => view! { <mend::Mending book=books[side as usize] key /> }.into_any(),
            Task::Excuse(problem) => view! { <Excusing problem /> }.into_any(),
            Task::Report => view! { <report::Reporting books /> }.into_any(),
            Task::Export => view! { <export::Exporting /> }.into_any(),
        };
        view! { <Dialog title close=move |()| desk.task.set(None)>{body()}</Dialog> }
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

/// Cancel, and the button that does the task.
#[component]
fn Footer(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_ready: Signal<bool>,
    #[prop(into)] confirm: Callback<()>,
    error: RwSignal<Option<String>>,
) -> impl IntoView {
    let desk = use_desk();
    view! {
        <footer>
            <p class="field-error leading" role="alert">{error}</p>
            <button on:click=move |_| desk.task.set(None)>{t("cancel")}</button>
            <button class="primary" disabled=move || !is_ready.get() on:click=move |_| confirm.run(())>
                {label}
            </button>
        </footer>
    }
}

/// The box for the reason that a task asks for. Enter does the task.
#[component]
fn Reason(reason: RwSignal<String>, hint: String, #[prop(into)] confirm: Callback<()>) -> impl IntoView {
    view! {
        <label class="reason">
            {t("reason")}
            <input
                type="text"
                autofocus
                autocomplete="off"
                placeholder=hint
                bind:value=reason
                on:keydown=move |event| {
                    if event.key() == "Enter" && !is_composing(&event) && !reason.read_untracked().trim().is_empty() {
                        event.prevent_default();
                        confirm.run(());
                    }
                }
            />
        </label>
    }
}

#[component]
fn Excusing(problem: Problem) -> impl IntoView {
    let (desk, reason, error) = (use_desk(), RwSignal::new(String::new()), RwSignal::new(None));
    let text = wording::problem(&problem, &desk.session.snapshot().root().place(&problem.path), Default::default());
    let path = acknowledgement(&problem)?;
    let confirm = Callback::new(move |()| {
        desk.conclude(&Edit::Set(path.clone(), reason.get_untracked().trim().into()), t("intended.done"), error);
    });
    Some(view! {
        <div class="task">
            <p>{text}</p>
            <p class="muted">{t("intended.help")}</p>
            <Reason reason hint=t("intended.example") confirm />
        </div>
        <Footer label=t("intended.confirm") is_ready=Signal::derive(move || !reason.read().trim().is_empty()) confirm error />
    })
}
