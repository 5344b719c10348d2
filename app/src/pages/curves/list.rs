//! The project's curves, to choose from.

use ballast_core::param::Path;
use ballast_core::project::{Project, System};
use leptos::prelude::*;
use serde_json::json;

use super::use_curves_state;
use crate::language::{t, wording};
use crate::session::{Session, free_curves, use_inbox, use_session};
use crate::widgets::rows::add_row;

pub(super) fn add_curve(session: Session) {
    add_row(session, &free_curves(), json!({"name": t("new-curve")}));
}

#[component]
pub fn CurveList() -> impl IntoView {
    let (session, curves, inbox) = (use_session(), use_curves_state().curves, use_inbox());
    let item = move |path: Path| {
        let path = StoredValue::new(path);
        let title = session.held_while_dragging(move || wording::curve_title(&session.project(), &path.read_value()));
        view! {
            <button
                aria-current=move || (curves.current.read().as_ref() == Some(&path.read_value())).then_some("true")
                data-tip=title
                on:click=move |_| session.select(Some(path.get_value()))
            >
                <span>{title}</span>
            </button>
        }
    };
    let group = move |heading: &str, part: &'static str| {
        let heading = t(heading);
        let paths = Memo::new(move |_| {
            curves.all.get().into_iter().filter(|path| path.names().next() == Some(part)).collect::<Vec<_>>()
        });
        view! {
            <h2 class="group" hidden=move || paths.read().is_empty()>
                {heading}
            </h2>
            <For each=move || paths.get() key=Clone::clone children=item />
        }
    };

    view! {
        <nav class="curve-list" aria-label=t("project-curves")>
            <button class="wide" on:click=move |_| add_curve(session)>
                {t("named_curve-add")}
            </button>
            <button class="wide" on:click=move |_| inbox.show()>
                {t("open-or-paste")}
            </button>
            <div class="pane">
                {group("free-curves", Project::curves)}
                {System::NAMES.iter().map(|name| group(&format!("project-{name}"), name)).collect_view()}
            </div>
        </nav>
    }
}
