//! What surrounds every page.

mod top_bar;

use std::time::Duration;

use ballast_core::study::System;
use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
pub use top_bar::TopBar;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::language::{t, tr};
use crate::pages::guide::use_guide;
use crate::pages::tune::use_tuning;
use crate::session::route::Page;
use crate::session::{Session, use_session};
use crate::widgets::controls::{Icon, IconButton};
use crate::widgets::entry::{DRAFT, is_composing};
use crate::widgets::findings::kinds;

const NOTICE_TIME: Duration = Duration::from_secs(8);

#[component]
pub fn Rail() -> impl IntoView {
    let (session, guide, of_goals) = (use_session(), use_guide(), use_tuning().board.problems);
    let link = move |page: Page| {
        let system = System::ALL.iter().find(|system| Page::of_system(**system) == page);
        let problems = system.map(|system| guide.problems(*system)).or((page == Page::Tune).then_some(of_goals));
        let count = Memo::new(move |_| problems.map_or(0, |problems| kinds(&problems.read()).len()));
        let findings = move || count.get();
        view! {
            <a href=page.address() aria-current=move || (session.page.get() == page).then_some("page")>
                {t(&format!("project-{}", page.name()))}
                <Show when=move || { findings() > 0 }>
                    <span class="count" role="img" aria-label=move || tr!("finding-count", count = findings())>
                        {findings}
                    </span>
                </Show>
            </a>
        }
    };
    view! {
        <nav class="rail" aria-label=t("pages")>
            {Page::ALL.map(link)}
        </nav>
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let notice = use_session().notice;
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        timer.flatten().into_iter().for_each(|timer| timer.clear());
        let is_passing = notice.read().as_ref().is_some_and(|notice| !notice.is_error);
        is_passing.then(|| set_timeout_with_handle(move || notice.set(None), NOTICE_TIME).ok()).flatten()
    });

    let shown = move || {
        notice.get().map(|shown| {
            view! {
                <div class="notice" class:error=shown.is_error>
                    <p>{shown.text}</p>
                    <IconButton icon=Icon::Close label=t("dismiss") press=move |()| notice.set(None) />
                </div>
            }
        })
    };
    view! {
        <div class="notices" role="status">
            {shown}
        </div>
    }
}

/// Shortcuts match on the key's code, so that they work in any layout.
pub fn listen_for_shortcuts(session: Session) {
    let listener = EventListener::new_with_options(
        &window(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| !is_composing(event)) else { return };
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            let is_own = target.is_some_and(|target| {
                target.has_attribute(DRAFT) || target.matches("dialog *, [type=search]").unwrap_or(false)
            });
            if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
                return;
            }

            match (event.code().as_str(), event.shift_key()) {
                ("KeyZ", false) if !is_own => session.undo(),
                ("KeyZ", true) | ("KeyY", false) if !is_own => session.redo(),
                ("KeyS", false) => session.save_file(),
                _ => return,
            }
            event.prevent_default();
        },
    );
    listener.forget();
}
