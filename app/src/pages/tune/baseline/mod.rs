//! The project beside a baseline: what has changed, and what that does to the figures.

mod changes;
pub(super) mod effects;
mod lines;
mod menu;
mod report;

use leptos::prelude::*;
pub use menu::BaselineMenu;

use crate::language::{t, tr};
use crate::session::{Baseline, Baselines, Shared, use_session};
use crate::widgets::controls::Toggle;

#[component]
pub(super) fn Comparing(#[prop(optional)] as_report: bool) -> impl IntoView {
    let (session, baselines) = (use_session(), expect_context::<Baselines>());
    let choice = move |own: Shared<Baseline>| {
        let (label, own) = (own.name.clone(), StoredValue::new(Some(own)));
        let is_on = Signal::derive(move || session.baseline.get() == own.get_value());
        view! { <Toggle label is_on press=move |()| baselines.choose(own.get_value().filter(|_| !is_on.get_untracked())) /> }
    };
    let absent = move || {
        view! {
            <div class="card absent">
                <p class="muted">{t(if as_report { "change-report.absent" } else { "baseline-about" })}</p>
                <button class="primary" on:click=move |_| baselines.pin("")>
                    {t("baseline-pin")}
                </button>
            </div>
        }
    };
    let comparison = || {
        view! {
            <div class="tune-baseline">
                <changes::Changes />
                <effects::Effects />
            </div>
        }
    };
    let removed = move || baselines.removed.get().map(|own| tr!("baseline-bring-back", name = own.name.as_str()));
    view! {
        <div
            class="actions baselines"
            role="group"
            aria-label=t("baseline-compare")
            hidden=move || baselines.all.read().is_empty() && removed().is_none()
        >
            <span class="muted">{t("baseline-compare")}</span>
            {move || baselines.all.get().into_iter().map(choice).collect_view()}
            <p></p>
            <button hidden=move || removed().is_none() on:click=move |_| baselines.bring_back()>
                {removed}
            </button>
            <button
                hidden=move || session.baseline.read().is_none()
                on:click=move |_| session.baseline.get_untracked().iter().for_each(|own| baselines.remove(own))
            >
                {t("baseline-remove")}
            </button>
        </div>
        <Show when=move || session.baseline.read().is_some() fallback=absent>
            {move || if as_report { view! { <report::Report /> }.into_any() } else { comparison().into_any() }}
        </Show>
    }
}
