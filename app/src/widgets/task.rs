//! The parts of a dialog that does one task.

use leptos::prelude::*;

use super::controls::Closer;
use super::entry::is_composing;
use crate::language::t;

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
