//! Playing by hand, and watching a bot's run. Both drive the engine that the studies use.

mod damage;
mod earlier;
mod fight;
mod lobby;
mod log;
mod offers;
mod replay;
mod saves;
mod sidebar;
mod stage;
mod transport;

use ballast_core::editor::unused_id;
use leptos::prelude::*;
pub(super) use saves::Saves;
pub(super) use sidebar::Sidebar;

use super::{RunsState, use_runs_state};

impl RunsState {
    /// An id that no unlock has, and that the playtest has never bought.
    pub(super) fn new_unlock_id(self) -> String {
        let (runs, own) = (self.runs.get_untracked(), self.saves.own.read_untracked());
        unused_id("unlock", |id| own.has_bought(id) || runs.unlocks.iter().any(|unlock| unlock.id == id))
    }
}

#[component]
pub(super) fn Playtesting() -> impl IntoView {
    let saves = use_runs_state().saves;
    // Its editor would cover the deck and the log.
    use_runs_state().session.select(None);
    let is_running = Memo::new(move |_| saves.walk.read().is_some());
    view! {
        <damage::Report />
        <Show when=move || is_running.get() fallback=|| view! { <lobby::Lobby /> }>
            <stage::Run />
        </Show>
    }
}
