//! The parts that the page's tables share.

use ballast_core::problem::Problem;
use leptos::prelude::*;

use crate::language::{t, wording};
use crate::session::Session;
use crate::widgets::controls::table_head;

/// A table, or while it has no rows the message `empty`.
#[component]
pub(super) fn Listing(
    headings: &'static [&'static str],
    empty: &'static str,
    #[prop(into)] is_empty: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <p class="muted explanation" hidden=move || !is_empty.get()>
            {t(empty)}
        </p>
        <div class="pane" tabindex="-1" hidden=is_empty>
            <table class="plain">{table_head(headings)} <tbody>{children()}</tbody></table>
        </div>
    }
}

/// What is wrong with a goal or a free parameter.
pub(super) fn fault_view(session: Session, problem: &Problem) -> impl IntoView + use<> {
    let text = wording::problem(problem, &session.snapshot().root().place(&problem.path), session.notation.get());
    view! {
        <p class="field-error" data-code=problem.code.name()>
            {text}
        </p>
    }
}
