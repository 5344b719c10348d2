//! The tabs under the timeline.

use std::sync::Arc;

use ballast_core::exchange::import::Destination;
use ballast_core::param::{Json, Key, Path, Unit, json_number, path};
use ballast_core::project::Project;
use ballast_core::spawn::{Event, Spawn};
use leptos::prelude::*;
use serde_json::json;

use super::logs::LogsPanel;
use super::replay::ReplayPanel;
use super::results::{Results, fired_time};
use super::{SpawnState, use_spawn_state};
use crate::language::t;
use crate::session::use_inbox;
use crate::widgets::dock::{self, Dock};
use crate::widgets::grid::{Column, Grid, Reading};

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
            Self::Enemies => Some(path!(Spawn.enemies)),
            Self::Events => Some(path!(Spawn.events)),
            Self::Phases => Some(path!(Spawn.phases)),
            Self::Players => Some(path!(Spawn.players)),
        }
    }

    /// A new event or phase starts at the playhead.
    fn new_row(self, state: SpawnState) -> Json {
        let (spawn, now) = (state.spawn.get_untracked(), json_number(state.playback.playhead.get_untracked().round()));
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

/// An event that follows another shows the time at which it fired in the runs.
fn columns(state: SpawnState, list: &Path) -> Vec<Column> {
    let fired_at = move |key: Key| {
        state.spawn.get().events.by_key(key).filter(|event| event.ignores(Event::at))?;
        let (measured, notation) = (state.measured.get(), state.session.notation.get());
        let seen = measured.and_then(|own| own.summary.events.get(own.spawn.events.position(key)?).copied());
        let reading = Reading {
            text: seen.map_or_else(|| "…".into(), |seen| fired_time(&seen, notation)),
            number: seen.and_then(|seen| seen.first_firing).map(|time| notation.shown(time.mean, Unit::Time)),
            ..Reading::default()
        };
        Some(reading.tone("derived").tip(t("event-fired.help")))
    };

    let row = Project::declaration().at(list).and_then(|list| list.row());
    let mut columns = row.map(Column::all_declared).unwrap_or_default();
    for column in columns.iter_mut().filter(|own| {
        *list == path!(Spawn.events) && own.field == Some(Path::default().field(ballast_core::spawn::Event::at))
    }) {
        column.instead = Some(Arc::new(fired_at));
    }
    columns
}

#[component]
pub fn Tabs() -> impl IntoView {
    let (state, inbox) = (use_spawn_state(), use_inbox());

    let count = Callback::new(move |tab: Tab| state.session.read(&tab.list()?, |list| Some(list.rows().count())));
    let panel = Callback::new(move |tab: Tab| match tab.list() {
        Some(list) => {
            let import = match tab {
                Tab::Enemies => Some(Destination::Roster),
                Tab::Events => Some(Destination::Waves),
                _ => None,
            };
            let import = import.map(|destination| Callback::new(move |text| inbox.receive_rows(text, destination)));
            let columns = Signal::stored(columns(state, &list));
            view! { <Grid list columns new_row=move |()| tab.new_row(state) import /> }.into_any()
        }
        None if tab == Tab::Replay => view! { <ReplayPanel /> }.into_any(),
        None if tab == Tab::Logs => view! { <LogsPanel /> }.into_any(),
        None => view! { <Results /> }.into_any(),
    });
    view! { <Dock name="dock" usual_height=27.0 tabs=&Tab::ALL tab=state.tab count panel /> }
}
