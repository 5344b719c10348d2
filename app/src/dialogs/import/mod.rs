//! The one path by which files and pasted text come in.

mod curves;
mod data;
mod differences;
mod fit;
mod folder;
mod table;

use ballast_core::project::System;
use leptos::prelude::*;

use crate::language::{t, tr};
use crate::session::inbox::{Inbox, Stage};
use crate::session::route::Page;
use crate::session::use_inbox;
use crate::widgets::controls::{Dialog, alert};

#[component]
pub fn ImportDialog() -> impl IntoView {
    let inbox = use_inbox();
    let is_open = Memo::new(move |_| !matches!(*inbox.stage.read(), Stage::Closed));
    let title = Signal::derive(move || match inbox.stage.get() {
        Stage::Table(_) | Stage::Curves(_) => tr!("import-title-named", name = inbox.name()),
        Stage::Points(_) => t("fit-title"),
        Stage::Data([budget, deck]) => match (budget.is_empty(), deck.is_empty(), inbox.source.read().files.is_empty())
        {
            (_, true, true) => t("import-budget-title"),
            (true, _, true) => t("import-runs-title"),
            _ => tr!("import-title-named", name = inbox.name()),
        },
        _ => message(inbox, "title"),
    });
    // The invitation stays in place while something is read, or refused.
    let read = Memo::new(move |_| {
        Some(inbox.stage.get())
            .filter(|stage| !matches!(stage, Stage::Closed | Stage::Waiting | Stage::Reading | Stage::Failed(_)))
    });
    let content = move || {
        let read = read.get();
        untrack(|| match read {
            Some(Stage::Data(families)) => data::data_import(families),
            Some(Stage::Table(_)) => view! { <table::TableImport data=None /> }.into_any(),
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

/// What the dialog says of itself depends on the page.
fn message(inbox: Inbox, part: &str) -> String {
    t(&match inbox.page() {
        Page::Overview | Page::Tune => format!("import-any-{part}"),
        page => format!("import-{}-{part}", page.name()),
    })
}

/// The way out for one file that was taken for a curve or a data file.
#[component]
fn TableInstead() -> impl IntoView {
    let inbox = use_inbox();
    view! {
        <p class="instead" hidden=move || inbox.source.read().file.bytes.is_empty()>
            <button class="link" on:click=move |_| inbox.show_table()>
                {t("table-instead")}
            </button>
        </p>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    let inbox = use_inbox();
    let takes_several = inbox.page() != Page::Curves;
    let status = move || match inbox.stage.get() {
        Stage::Reading => Some(view! { <p role="status">{tr!("import-reading", name = inbox.name())}</p> }.into_any()),
        Stage::Failed(cause) => Some(alert(cause)),
        _ => None,
    };
    view! {
        <div class="drop-zone" class:hovering=inbox.is_hovering>
            <p class="lead">{message(inbox, "invitation")}</p>
            <button class="primary" autofocus on:click=move |_| inbox.pick()>
                {t(if takes_several { "choose-files" } else { "choose-file" })}
            </button>
            <button hidden=inbox.page() == Page::Curves on:click=move |_| inbox.pick_folder()>
                {t("choose-folder")}
            </button>
            <p class="muted">{message(inbox, "expectation")}</p>
            <p hidden=!matches!(inbox.page(), Page::System(System::Spawn) | Page::Overview)>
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
