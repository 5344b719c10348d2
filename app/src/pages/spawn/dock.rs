//! The tabs under the timeline.

use ballast_core::exchange::import::Destination;
use ballast_core::param::{Json, Path, json_number};
use ballast_core::spawn::paths;
use leptos::prelude::*;
use serde_json::json;

use super::logs::LogsPanel;
use super::replay::ReplayPanel;
use super::results::Results;
use super::{Workbench, use_workbench};
use crate::language::t;
use crate::pages::import::use_inbox;
use crate::widgets::dock::{self, Dock};
use crate::widgets::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Tab {
    Replay,
    Enemies,
    Events,
    Phases,
    Players,
    Results,
    Logs,
}

impl Tab {
    pub const ALL: [Self; 7] =
        [Self::Replay, Self::Enemies, Self::Events, Self::Phases, Self::Players, Self::Results, Self::Logs];

    pub fn list(self) -> Option<Path> {
        match self {
            Self::Replay | Self::Results | Self::Logs => None,
            Self::Enemies => Some(paths::enemies()),
            Self::Events => Some(paths::events()),
            Self::Phases => Some(paths::phases()),
            Self::Players => Some(paths::players()),
        }
    }

    /// A new event or phase starts at the playhead.
    fn new_row(self, bench: Workbench) -> Json {
        let (spawn, now) = (bench.spawn.get_untracked(), json_number(bench.playback.playhead.get_untracked().round()));
        match self {
            Self::Enemies => json!({"name": t("new-enemy"), "to": json_number(spawn.duration)}),
            Self::Events => json!({"enemy": spawn.enemies.iter().last().map_or("", |enemy| &enemy.id), "at": now}),
            Self::Phases => json!({"name": t("new-phase"), "from": now}),
            _ => json!({"name": t("new-player")}),
        }
    }
}

impl dock::Tab for Tab {
    fn id(self) -> &'static str {
        match self {
            Self::Replay => "tab-replay",
            Self::Enemies => "spawn-enemies",
            Self::Events => "spawn-events",
            Self::Phases => "spawn-phases",
            Self::Players => "spawn-players",
            Self::Results => "tab-results",
            Self::Logs => "tab-logs",
        }
    }
}

#[component]
pub fn Tabs() -> impl IntoView {
    let (bench, inbox) = (use_workbench(), use_inbox());
    let faults = Memo::new(move |_| bench.problems.read().iter().map(|problem| problem.path.clone()).collect());

    let count = Callback::new(move |tab: Tab| bench.session.read(&tab.list()?, |list| Some(list.rows().count())));
    let panel = Callback::new(move |tab: Tab| match tab.list() {
        Some(list) => {
            let import = match tab {
                Tab::Enemies => Some(Destination::Roster),
                Tab::Events => Some(Destination::Waves),
                _ => None,
            };
            let import = import.map(|destination| Callback::new(move |text| inbox.receive_rows(text, destination)));
            view! { <Grid list new_row=Callback::new(move |()| tab.new_row(bench)) import faults /> }.into_any()
        }
        None if tab == Tab::Replay => view! { <ReplayPanel /> }.into_any(),
        None if tab == Tab::Logs => view! { <LogsPanel /> }.into_any(),
        None => view! { <Results /> }.into_any(),
    });
    view! { <Dock name="dock" usual_height=27.0 tabs=&Tab::ALL tab=bench.tab count panel /> }
}
