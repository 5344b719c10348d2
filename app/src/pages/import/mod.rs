//! The one path by which files and pasted tables come in.

mod inbox;
mod preview;
mod roster;

use inbox::Stage;
pub use inbox::{Inbox, use_inbox};
use leptos::prelude::*;

use crate::language::{t, tr};
use crate::widgets::controls::Dialog;

#[component]
pub fn ImportDialog() -> impl IntoView {
    let inbox = use_inbox();
    let is_open = Memo::new(move |_| !matches!(*inbox.stage.read(), Stage::Closed));
    let has_table = Memo::new(move |_| matches!(*inbox.stage.read(), Stage::Read));
    let title = Signal::derive(move || match has_table.get() {
        true => tr!("import-title-named", name = inbox.name()),
        false => t("import-title"),
    });

    view! {
        <Show when=move || is_open.get()>
            <Dialog title close=move |()| inbox.close()>
                <Show when=move || has_table.get() fallback=|| view! { <Welcome /> }><roster::RosterImport /></Show>
            </Dialog>
        </Show>
        <Show when=move || inbox.is_hovering.get() && !is_open.get()>
            <div class="drop-veil"><p>{t("drop-here")}</p></div>
        </Show>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let inbox = use_inbox();
    let status = move || match inbox.stage.get() {
        Stage::Reading => Some(view! { <p role="status">{tr!("import-reading", name = inbox.name())}</p> }.into_any()),
        Stage::Failed(cause) => Some(view! { <p class="field-error" role="alert">{cause}</p> }.into_any()),
        _ => None,
    };
    view! {
        <div class="drop-zone" class:hovering=inbox.is_hovering>
            <p class="lead">{t("import-invitation")}</p>
            <button class="primary" autofocus on:click=move |_| inbox.pick(".csv,.tsv,.txt,.json")>{t("choose-file")}</button>
            <p class="muted">{t("import-expectation")}</p>
            <p>
                <button class="link" on:click=move |_| inbox.receive_example()>{t("try-example")}</button>
                <a class="link" href="samples/roster.csv" download>{t("download-example")}</a>
            </p>
            {status}
        </div>
    }
}
