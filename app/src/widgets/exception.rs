//! Warnings that the designer keeps on purpose, with a reason.

use ballast_core::param::Path;
use ballast_core::problem::{Acknowledgement, Intended, Problem};
use ballast_core::{affix, budget};
use leptos::prelude::*;

use super::controls::{Dialog, ExplainedButton};
use super::field::Field;
use super::task::{Footer, Reason};
use crate::language::numbers::Notation;
use crate::language::{t, tr, wording};
use crate::session::{Session, set_all, use_session};

const MOST_SHOWN: usize = 200;

/// The problem whose reason is being asked for.
#[derive(Clone, Copy, Default)]
pub struct PendingException(RwSignal<Option<Problem>>);

/// Where the mark goes, for a problem that can have one.
fn place(problem: &Problem) -> Option<Acknowledgement> {
    budget::acknowledgement(problem).or_else(|| affix::acknowledgement(problem))
}

/// The figure at which a warning was intended, if it has gone past that since.
fn marked_at(problem: &Problem) -> Option<String> {
    problem.quantity("marked_at").map(|(value, unit)| Notation::default().brief(value, unit))
}

impl Session {
    pub fn describe(self, problem: &Problem) -> String {
        wording::problem(problem, &self.snapshot().root().place(&problem.path), self.notation.get_untracked())
    }
}

/// Nothing, for a problem that cannot be intended.
#[component]
pub fn ExceptionButton(problem: Problem, #[prop(optional)] class: &'static str) -> impl IntoView {
    let PendingException(asked) = expect_context();
    let note = marked_at(&problem).map(|figure| tr!("intended.outgrown", figure = figure));
    place(&problem).map(|_| {
        view! {
            <ExplainedButton id="intended" class press=move |_| asked.set(Some(problem.clone())) />
            {note.map(|note| view! { <small class="outgrown">{note}</small> })}
        }
    })
}

#[component]
pub fn ExceptionDialog() -> impl IntoView {
    let (session, PendingException(asked)) = (use_session(), expect_context());
    let dialog = move |problem: Problem| {
        let (place, error) = (place(&problem)?, RwSignal::new(None));
        let reason = RwSignal::new(problem.argument("earlier_reason").unwrap_or_default().to_owned());
        let confirm = Callback::new(move |()| match session.dispatch(&set_all(place.mark(&reason.get_untracked()))) {
            Ok(()) => {
                asked.set(None);
                session.tell(t("intended.done"));
            }
            Err(refusal) => error.set(Some(wording::refusal(&refusal, Default::default()))),
        });
        Some(view! {
            <Dialog title=t("intended.title") close=move |()| asked.set(None)>
                <div class="task">
                    <p>{session.describe(&problem)}</p>
                    <p class="muted">{t("intended.help")}</p>
                    <Reason reason hint=t("intended.example") confirm />
                </div>
                <Footer label=t("intended.confirm") is_ready=move || !reason.read().trim().is_empty() confirm error />
            </Dialog>
        })
    };
    view! { <For each=move || asked.get() key=|problem| problem.path.clone() children=dialog /> }
}

/// Intended warnings, each with its reason to edit.
#[component]
pub fn Exceptions(
    #[prop(into)] intended: Signal<Vec<Intended>>,
    /// Brings a problem's view up.
    #[prop(into)]
    show: Callback<Problem>,
) -> impl IntoView {
    let session = use_session();
    let shown = move || {
        let intended = intended.read();
        let shown = intended.iter().take(MOST_SHOWN).map(|intended| &intended.problem);
        shown
            .filter_map(|problem| Some((place(problem)?.reason_path(), session.describe(problem), problem.clone())))
            .collect::<Vec<_>>()
    };
    let exception = move |(reason, text, problem): (Path, String, Problem)| {
        let place = place(&problem);
        let withdraw = move |_| {
            if let Some(place) = &place {
                session.dispatch_or_tell(&set_all(place.withdraw(session.snapshot().root())));
            }
        };
        let go = move |_| {
            show.run(problem.clone());
            session.reveal(&problem.path);
        };
        view! {
            <div class="exception">
                <button class="finding" on:click=go>
                    {text}
                </button>
                <Field path=reason label=t("reason") />
                <ExplainedButton id="withdraw" press=withdraw />
            </div>
        }
    };
    view! {
        <For each=shown key=|(reason, text, _)| (reason.clone(), text.clone()) children=exception />
        <p class="muted" hidden=move || intended.read().len() <= MOST_SHOWN>
            {tr!("exceptions-cut-short", count = MOST_SHOWN)}
        </p>
    }
}

/// The problems of one row, each with its way to be intended.
#[component]
pub fn OwnProblems(#[prop(into)] problems: Signal<Vec<Problem>>) -> impl IntoView {
    let session = use_session();
    let one = move |problem: Problem| {
        view! {
            <div class="own-problem">
                <p>{session.describe(&problem)}</p>
                <ExceptionButton problem class="link" />
            </div>
        }
    };
    move || problems.get().into_iter().take(MOST_SHOWN).map(one).collect_view()
}
