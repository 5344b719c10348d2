//! The parts of a dialog that does one task.

use leptos::prelude::*;

use super::controls::Closer;
use super::entry::is_composing;
use crate::language::{t, tr};
use crate::platform::files::download_bytes;

/// Cancel, and the button that does the task.
#[component]
pub fn Footer(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_ready: Signal<bool>,
    #[prop(into)] confirm: Callback<()>,
    error: RwSignal<Option<String>>,
) -> impl IntoView {
    let Closer(close) = expect_context();
    view! {
        <footer>
            <p class="field-error leading" role="alert">
                {error}
            </p>
            <button on:click=move |_| close.run(())>{t("cancel")}</button>
            <button class="primary" disabled=move || !is_ready.get() on:click=move |_| confirm.run(())>
                {label}
            </button>
        </footer>
    }
}

/// The box for the reason that a task asks for. Enter does the task.
#[component]
pub fn Reason(reason: RwSignal<String>, hint: String, #[prop(into)] confirm: Callback<()>) -> impl IntoView {
    view! {
        <label class="reason">
            {t("reason-needed")}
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

/// A file to download, with what is said of it.
pub struct Offer {
    pub name: String,
    pub bytes: Vec<u8>,
    pub note: String,
}

/// Files to download, one at a time or all together.
#[component]
pub fn Downloads(offers: Vec<Offer>, help: String, #[prop(into)] warning: Signal<Option<String>>) -> impl IntoView {
    let (Closer(close), offers, outcome) = (expect_context(), StoredValue::new(offers), RwSignal::new(String::new()));
    let download = move |only: Option<usize>| {
        let offers = offers.read_value();
        let wanted = offers.iter().enumerate().filter(|(index, _)| only.is_none_or(|only| only == *index));
        let sent = wanted.inspect(|(_, offer)| download_bytes(&offer.name, &offer.bytes));
        outcome.set(tr!("exported", name = sent.map(|(_, offer)| offer.name.as_str()).collect::<Vec<_>>().join(", ")));
    };
    let line = move |(index, Offer { name, note, .. }): (usize, &Offer)| {
        view! {
            <tr>
                <th scope="row">{name.clone()}</th>
                <td class="muted">{note.clone()}</td>
                <td>
                    <button aria-label=format!("{}: {name}", t("download")) on:click=move |_| download(Some(index))>
                        {t("download")}
                    </button>
                </td>
            </tr>
        }
    };
    let lines = offers.read_value().iter().enumerate().map(line).collect_view();

    view! {
        <div class="task">
            <p class="muted">{help}</p>
            <table class="plain files">
                <tbody>{lines}</tbody>
            </table>
            <p class="field-error" hidden=move || warning.read().is_none()>
                {warning}
            </p>
            <p class="outcome" role="status">
                {outcome}
            </p>
        </div>
        <footer>
            <button on:click=move |_| close.run(())>{t("close")}</button>
            <button class="primary" autofocus on:click=move |_| download(None)>
                {t("download-all")}
            </button>
        </footer>
    }
}
