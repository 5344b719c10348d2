//! The Spawn page.

mod dock;
mod figures;
mod glance;
mod inspector;
mod logs;
mod playback;
mod replay;
mod results;
mod reviewer;
mod state;
mod study;
mod timeline;

use ballast_core::exchange::import::Destination;
use ballast_core::param::Key;
use ballast_core::spawn::SpawnMetric;
use ballast_core::systems::spawn::WHOLE_RUN;
use leptos::prelude::*;
use state::{SpawnState, use_spawn_state};

use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::session::{Checks, SystemPage, use_lasting};
use crate::widgets::controls::{Select, toggle_for};
use crate::widgets::entry::SeedEntry;
use crate::widgets::rows::RowChoice;

const RUN_COUNTS: [u32; 4] = [200, 1_000, 10_000, 100_000];

/// With more player models than this, they are chosen from a list.
const MOST_PLAYER_BUTTONS: usize = 5;

pub const PAGE: SystemPage = SystemPage {
    view: || view! { <SpawnPage /> }.into_any(),
    glance: || view! { <glance::Glance /> }.into_any(),
    has_glance: |project| project.spawn.as_ref().is_some_and(|own| !own.enemies.is_empty()),
    check: |_| Checks::new(use_lasting(reviewer::Reviewer::new).problems, || true),
    is_headline: |figure| {
        let metrics = [SpawnMetric::InBand, SpawnMetric::Survived, SpawnMetric::Starved];
        figure.is(&WHOLE_RUN) && metrics.map(SpawnMetric::name).contains(&figure.metric().name)
    },
    deciding_figures: || {
        [SpawnMetric::PeakAlive, SpawnMetric::Survived]
            .into_iter()
            .filter_map(|own| use_spawn_state().figure(own))
            .collect()
    },
    follow_selection: |path| use_spawn_state().follow(path),
    show_path: |_| (),
    show_problem: |_| (),
    show_figure: |_| (),
    show_arrival: |_| (),
    destination: || Destination::Roster,
    read_logs: Some(|files| use_spawn_state().logs.read(files)),
    can_start_empty: false,
    exports_own_files: false,
};

#[component]
fn SpawnPage() -> impl IntoView {
    view! {
        <main class="spawn">
            <div class="page-head">
                <h1>{t("project-spawn")}</h1>
                <PlayerChoice />
                <StudyControls />
            </div>
            <figures::Headlines />
            <timeline::Timeline />
            <dock::Tabs />
        </main>
        <inspector::Inspector />
    }
}

#[component]
fn PlayerChoice() -> impl IntoView {
    let state = use_spawn_state();
    let players = Memo::new(move |_| {
        state.spawn.get().players.keyed().map(|(key, player)| (key, player.title().to_owned())).collect::<Vec<_>>()
    });
    let chosen = Signal::derive(move || state.player.get().map(|player| player.key));
    let button =
        move |(key, title): (Key, String)| toggle_for(Some(key), chosen, title, move || state.choose_player(key));
    let choose = move |key: Option<Key>| key.into_iter().for_each(|key| state.choose_player(key));
    let list = move || view! { <RowChoice label=t("player") rows=players value=chosen choose /> };

    view! {
        <div class="actions" role="group" aria-label=t("player")>
            <span class="muted">{t("player")}</span>
            <Show when=move || players.read().len() <= MOST_PLAYER_BUTTONS fallback=list>
                <For each=move || players.get() key=Clone::clone children=button />
            </Show>
        </div>
    }
}

#[component]
fn StudyControls() -> impl IntoView {
    let state = use_spawn_state();
    let study = state.study;
    let status = move || match (study.failure.get(), state.measured.get().filter(|measured| study.is_current(measured)))
    {
        (Some(failure), _) => failure.message(),
        _ if state.player.get().is_none() => String::new(),
        (None, Some(measured)) if measured.is_complete => String::new(),
        (None, measured) => {
            tr!("simulating", runs = grouped(measured.map_or(0, |measured| measured.summary.runs).into()))
        }
    };
    let counts = RUN_COUNTS.map(|runs| (runs.to_string(), tr!("run-count", runs = grouped(runs.into()))));
    let choose = move |runs: String| runs.parse().into_iter().for_each(|runs| study.runs.set(runs));

    view! {
        <p class="study-status" class:failed=move || study.failure.get().is_some()>
            {status}
        </p>
        <Select
            label=t("runs")
            help=t("runs-help")
            options=counts.to_vec()
            value=move || study.runs.get().to_string()
            choose
        />
        <SeedEntry />
    }
}
