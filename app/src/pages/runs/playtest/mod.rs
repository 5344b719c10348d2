//! Playing by hand, and watching a bot's run. Both drive the engine that the studies use.

mod fight;
mod lobby;
mod log;
mod offers;
mod replay;
mod saves;
mod sidebar;
mod stage;
mod transport;

use leptos::prelude::*;
pub(super) use saves::Saves;
pub(super) use sidebar::Sidebar;

use super::use_camp;

#[component]
pub(super) fn Playtesting() -> impl IntoView {
    let saves = use_camp().saves;
    // Its editor would cover the deck and the log.
    use_camp().session.select(None);
    let is_running = Memo::new(move |_| saves.walk.read().is_some());
    view! {
        <Show when=move || is_running.get() fallback=|| view! { <lobby::Lobby /> }>
            <stage::Run />
        </Show>
    }
}
