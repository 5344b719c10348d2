//! The Affixes page.

mod forge;
mod glance;
mod headlines;
mod inspector;
mod lists;
mod loadout;
mod matrix;
mod odds;
mod ridges;
mod rolls;
mod scale;
mod strongest;
mod study;
mod words;

use ballast_core::affix::Axis;
pub use forge::{Forge, use_forge};
use forge::{View, part};
pub use glance::Glance;
use leptos::prelude::*;
use study::Studies;

use crate::language::{t, tr};
use crate::pages::invitation::Invitation;
use crate::session::use_session;
use crate::widgets::controls::{Select, Toggle};

#[component]
pub fn AffixesPage() -> impl IntoView {
    let session = use_session();
    let has_system = Memo::new(move |_| session.project().affixes.is_some());
    view! {
        <Show
            when=move || has_system.get()
            fallback=|| view! { <Invitation system="affixes" import="import-affixes-title" /> }
        >
            <Workshop />
        </Show>
    }
}

#[component]
fn Workshop() -> impl IntoView {
    let forge = use_forge();
    let studies = Studies::new(forge);
    let body = move |view: View| match view {
        View::Matrix => view! {
            <headlines::Headlines />
            <matrix::StackMatrix />
            <ridges::Ridges studies />
        }
        .into_any(),
        View::Builds => view! { <loadout::Builds /> }.into_any(),
        View::Pool => view! { <lists::Pool /> }.into_any(),
        View::Stats => view! { <lists::Stats /> }.into_any(),
        View::Grades => (view! { <lists::Grades /> }, view! { <ridges::Ridges studies /> }).into_any(),
        View::Prestige => view! { <lists::Prestige /> }.into_any(),
        View::Rolls => view! { <rolls::Rolls studies /> }.into_any(),
        View::Strongest => view! { <strongest::StrongestBuilds /> }.into_any(),
    };
    let choice = move |view: View| {
        let press = move |()| {
            if !matches!(view, View::Matrix | View::Builds)
                || untrack(|| forge.session.selected_in(&part("builds"))).is_none()
            {
                forge.session.select(None);
            }
            forge.view.set(view);
        };
        view! { <Toggle label=view.label() is_on=Signal::derive(move || forge.view.get() == view) press /> }
    };
    let axes: Vec<_> = Axis::ALL.iter().map(|axis| (axis.name().to_owned(), words::axis(*axis))).collect();
    let choose =
        move |name: String| Axis::ALL.iter().filter(|axis| axis.name() == name).for_each(|axis| forge.axis.set(*axis));
    let has_axis = move || matches!(forge.view.get(), View::Matrix | View::Grades | View::Rolls | View::Strongest);
    let is_fed = Memo::new(move |_| forge.affixes.get().stats.iter().any(|stat| stat.axis == forge.scored_axis()));

    view! {
        <main class="affixes" data-view=move || forge.view.get().name()>
            <div class="page-head">
                <h1>{t("project-affixes")}</h1>
                <div class="actions" role="group" aria-label=t("budget-views")>
                    {View::ALL.map(choice)}
                </div>
                <Show when=has_axis>
                    <Select
                        label=t("axis")
                        help=t("axis.help")
                        options=axes.clone()
                        value=Signal::derive(move || forge.axis.get().name().to_owned())
                        choose
                    />
                </Show>
            </div>
            <p class="question" hidden=move || forge.view.get() == View::Stats || is_fed.get()>
                {move || tr!("axis-unfed", axis = words::axis(forge.scored_axis()))}
                <button on:click=move |_| forge.view.set(View::Stats)>{t("choose-axes")}</button>
            </p>
            <For each=move || [forge.view.get()] key=|view| *view children=body />
        </main>
        <inspector::Inspector />
    }
}
