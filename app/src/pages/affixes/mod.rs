//! The Affixes page.

mod glance;
mod headlines;
mod inspector;
mod lists;
mod loadout;
mod matrix;
mod odds;
mod reviewer;
mod ridges;
mod rolls;
mod scale;
mod state;
mod strongest;
mod study;
mod words;

use ballast_core::affix::{Affixes, Axis};
use ballast_core::param::path;
use ballast_core::systems::affixes::{BuildMetric, WALL};
use leptos::prelude::*;
use state::{AffixState, View, part, use_affix_state};
use study::Studies;

use crate::language::{t, tr};
use crate::session::{SystemPage, use_lasting};
use crate::widgets::controls::{Select, toggle_for};

pub const PAGE: SystemPage = SystemPage {
    view: || view! { <AffixesPage /> }.into_any(),
    glance: || view! { <glance::Glance /> }.into_any(),
    has_glance: |project| project.affixes.as_ref().is_some_and(|own| !own.builds.is_empty()),
    check: |_| use_lasting(reviewer::Reviewer::new).checks(),
    is_headline: |figure| figure.is(&WALL) || figure.metric().name == BuildMetric::Headroom.name(),
    deciding_figures: Vec::new,
    follow_selection: |path| use_affix_state().show(path),
    show_path: |path| use_affix_state().show(path),
    show_problem: |problem| use_affix_state().show_problem(problem),
    show_figure: |figure| use_affix_state().show_figure(figure),
    show_arrival: |path| use_affix_state().show(path),
    destination: || use_affix_state().destination(),
    read_logs: None,
    can_start_empty: false,
    exports_own_files: true,
};

#[component]
fn AffixesPage() -> impl IntoView {
    let state = use_affix_state();
    let studies = Studies::new(state);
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
        View::Prestige => view! { <lists::PrestigeItems /> }.into_any(),
        View::Rolls => view! { <rolls::Rolls studies /> }.into_any(),
        View::Strongest => view! { <strongest::StrongestBuilds /> }.into_any(),
    };
    let choice = move |view: View| {
        let press = move || {
            if !matches!(view, View::Matrix | View::Builds)
                || untrack(|| state.session.selected_in(&path!(Affixes.builds))).is_none()
            {
                state.session.select(None);
            }
            state.view.set(view);
        };
        toggle_for(view, state.view, view.label(), press)
    };
    let axes: Vec<_> = Axis::ALL.iter().map(|axis| (axis.name().to_owned(), words::axis(*axis))).collect();
    let choose = move |name: String| Axis::parse(&name).into_iter().for_each(|axis| state.axis.set(axis));
    let has_axis = move || matches!(state.view.get(), View::Matrix | View::Grades | View::Rolls | View::Strongest);
    let is_fed = Memo::new(move |_| state.affixes.get().stats.iter().any(|stat| stat.axis == state.scored_axis()));

    view! {
        <main class="affixes" data-view=move || state.view.get().name()>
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
                        value=move || state.axis.get().name().to_owned()
                        choose
                    />
                </Show>
            </div>
            <p class="question" hidden=move || state.view.get() == View::Stats || is_fed.get()>
                {move || tr!("axis-unfed", axis = words::axis(state.scored_axis()))}
                <button on:click=move |_| state.view.set(View::Stats)>{t("choose-axes")}</button>
            </p>
            <For each=move || [state.view.get()] key=|view| *view children=body />
        </main>
        <inspector::Inspector />
    }
}
