//! What a page shows while the project lacks its system.

use ballast_core::editor::Edit;
use ballast_core::param::Path;
use ballast_core::project::System;
use leptos::prelude::*;

use crate::language::t;
use crate::session::{sample, use_inbox, use_session};

#[component]
pub(super) fn Invitation(system: System, can_start_empty: bool) -> impl IntoView {
    let (session, inbox, system) = (use_session(), use_inbox(), system.name());
    let use_sample = move |_| {
        if let Some(own) = sample().at(&Path::default().field(system)) {
            session.bring_in(
                &Edit::Set(Path::default().field(system), own.to_json()),
                t(&format!("sample-{system}-added")),
            );
        }
    };
    let start_empty =
        move |_| _ = session.dispatch_or_tell(&Edit::Set(Path::default().field(system), serde_json::json!({})));
    view! {
        <main class="invitation">
            <h1>{t(&format!("no-{system}"))}</h1>
            <p class="muted">{t(&format!("no-{system}-help"))}</p>
            <div class="actions">
                <button class="primary" on:click=move |_| inbox.show()>
                    {t(&format!("import-{system}-title"))}
                </button>
                <button on:click=use_sample>{t("start-from-sample")}</button>
                {can_start_empty.then(|| view! { <button on:click=start_empty>{t("start-empty")}</button> })}
            </div>
        </main>
    }
}
