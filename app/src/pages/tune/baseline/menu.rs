//! The top bar's way to pin a baseline, and to choose among them.

use leptos::prelude::*;

use crate::language::{t, tr};
use crate::pages::tune::{View, use_tune_state};
use crate::session::{Baseline, Baselines, Shared, use_session};
use crate::widgets::controls::{Menu, Radio};
use crate::widgets::entry::is_composing;

#[component]
pub fn BaselineMenu() -> impl IntoView {
    let (session, baselines, name) = (use_session(), expect_context::<Baselines>(), RwSignal::new(String::new()));
    let button = NodeRef::<leptos::html::Button>::new();
    let compare = |_| use_tune_state().open(View::Baseline);
    let label = move || match session.baseline.get() {
        Some(own) => tr!("baseline-against", name = own.name.as_str()),
        None => t("baseline-pin"),
    };
    let pin = move |_| {
        baselines.pin(&name.get_untracked());
        name.set(String::new());
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !is_composing(&event) {
            event.prevent_default();
            button.get_untracked().iter().for_each(|button| button.click());
        }
    };
    let choice = move |own: Option<Shared<Baseline>>| {
        let (label, own) =
            (own.as_ref().map_or_else(|| t("baseline-none"), |own| own.name.clone()), StoredValue::new(own));
        let is_on = Signal::derive(move || session.baseline.get() == own.get_value());
        view! { <Radio group="baseline" label is_on choose=move |()| baselines.choose(own.get_value()) /> }
    };

    view! {
        <Menu id="baseline-menu" label>
            <input
                type="text"
                class="note-box"
                autofocus
                autocomplete="off"
                maxlength="60"
                placeholder=t("baseline-name")
                aria-label=t("baseline-name")
                data-draft=move || !name.read().is_empty()
                bind:value=name
                on:keydown=on_key
            />
            <button node_ref=button on:click=pin>
                {t("baseline-pin-now")}
            </button>
            <div role="radiogroup" aria-label=t("baseline-compare") hidden=move || baselines.all.read().is_empty()>
                <h3 class="subgroup">{t("baseline-compare")}</h3>
                {move || baselines.all.get().into_iter().map(Some).chain([None]).map(choice).collect_view()}
            </div>
            <button hidden=move || baselines.all.read().is_empty() on:click=compare>
                {t("baseline-changes")}
            </button>
        </Menu>
    }
}
