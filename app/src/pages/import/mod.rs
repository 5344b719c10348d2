//! The one path by which files and pasted text come in.

mod curves;
mod fit;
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
    let title = Signal::derive(move || match inbox.stage.get() {
        Stage::Table | Stage::Curves(_) => tr!("import-title-named", name = inbox.name()),
        Stage::Points(_) => t("fit-title"),
        _ => t(if inbox.wants_curves() { "import-curves-title" } else { "import-title" }),
    });
    // The invitation stays in place while something is read, or refused.
    let read = Memo::new(move |_| {
        Some(inbox.stage.get()).filter(|stage| matches!(stage, Stage::Table | Stage::Curves(_) | Stage::Points(_)))
    });
    let content = move || {
        let read = read.get();
        untrack(|| match read {
            Some(Stage::Table) => view! { <roster::RosterImport /> }.into_any(),
            Some(Stage::Curves(found)) => view! { <curves::CurveImport found /> }.into_any(),
            Some(Stage::Points(points)) => view! { <fit::FitImport points /> }.into_any(),
            _ => view! { <Welcome /> }.into_any(),
        })
    };

    view! {
        <Show when=move || is_open.get()>
            <Dialog title close=move |()| inbox.close()>
                {content}
            </Dialog>
        </Show>
        <Show when=move || inbox.is_hovering.get() && !is_open.get()>
            <div class="drop-veil">
                <p>{t("drop-here")}</p>
            </div>
        </Show>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let inbox = use_inbox();
    let wants_curves = inbox.wants_curves();
    let status = move || match inbox.stage.get() {
        Stage::Reading => Some(view! { <p role="status">{tr!("import-reading", name = inbox.name())}</p> }.into_any()),
        Stage::Failed(cause) => Some(
            view! {
                <p class="field-error" role="alert">
                    {cause}
                </p>
            }
            .into_any(),
        ),
        _ => None,
    };
    view! {
        <div class="drop-zone" class:hovering=inbox.is_hovering>
            <p class="lead">{t(if wants_curves { "import-curves-invitation" } else { "import-invitation" })}</p>
            <button
                class="primary"
                autofocus
                on:click=move |_| inbox.pick(".csv,.tsv,.txt,.json,.asset,.prefab,.curves,.tres,.tscn")
            >
                {t("choose-file")}
            </button>
            <p class="muted">{t(if wants_curves { "import-curves-expectation" } else { "import-expectation" })}</p>
            <p hidden=wants_curves>
                <button class="link" on:click=move |_| inbox.receive_example()>
                    {t("try-example")}
                </button>
                <a class="link" href="samples/roster.csv" download>
                    {t("download-example")}
                </a>
            </p>
            {status}
        </div>
    }
}
