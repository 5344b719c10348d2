//! The Spawn page.

mod dock;
mod figures;
mod glance;
mod inspector;
mod logs;
mod playback;
mod replay;
mod results;
mod study;
mod timeline;
mod workbench;

use ballast_core::param::Key;
pub use glance::Glance;
use leptos::prelude::*;
pub use logs::Logs;
pub use workbench::{Workbench, use_workbench};

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::pages::invitation::Invitation;
use crate::session::use_session;
use crate::widgets::controls::{Select, Toggle};
use crate::widgets::entry::SeedEntry;

const RUN_COUNTS: [u32; 4] = [200, 1_000, 10_000, 100_000];

/// With more player models than this, they are chosen from a list.
const MOST_PLAYER_BUTTONS: usize = 5;

#[component]
pub fn SpawnPage() -> impl IntoView {
    let session = use_session();
    let has_system = Memo::new(move |_| session.project().spawn.is_some());
    view! {
        <Show when=move || has_system.get() fallback=|| view! { <Invitation system="spawn" import="import-title" /> }>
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
        </Show>
    }
}

#[component]
fn PlayerChoice() -> impl IntoView {
    let bench = use_workbench();
    let players = Memo::new(move |_| {
        bench.spawn.get().players.keyed().map(|(key, player)| (key, player.title().to_owned())).collect::<Vec<_>>()
    });
    let button = move |(key, title): (Key, String)| {
        view! {
            <Toggle
                label=title
                is_on=Signal::derive(move || bench.player.get().is_some_and(|player| player.key == key))
                press=move |()| bench.choose_player(key)
            />
        }
    };
    let list = move || {
        let options = Signal::derive(move || {
            players.get().into_iter().enumerate().map(|(index, (_, title))| (index.to_string(), title)).collect()
        });
        let value =
            Signal::derive(move || bench.player.get().map(|player| player.index.to_string()).unwrap_or_default());
        let choose = move |index: String| {
            let key = index.parse().ok().and_then(|index| bench.spawn.get_untracked().players.key(index));
            key.into_iter().for_each(|key| bench.choose_player(key));
        };
        view! { <Select label=t("player") options value choose /> }
    };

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
    let bench = use_workbench();
    let study = bench.study;
    let status = move || match (study.failure.get(), bench.measured.get().filter(|measured| study.is_current(measured)))
    {
        (Some(failure), _) => wording::failure(failure),
        _ if bench.player.get().is_none() => String::new(),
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
            value=Signal::derive(move || study.runs.get().to_string())
            choose
        />
        <SeedEntry />
    }
}
