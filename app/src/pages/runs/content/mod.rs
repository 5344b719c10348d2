//! The cards, enemies, relics and classes, and the rules of the economy.

mod codex;
mod lists;

pub(super) use codex::Codex;
use leptos::prelude::*;
pub(super) use lists::{declared, described};

use super::use_runs_state;
use crate::language::t;
use crate::widgets::controls::toggle_for;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(super) enum ContentTab {
    Codex,
    Cards,
    Enemies,
    Relics,
    Classes,
    Economy,
}

impl ContentTab {
    pub const ALL: [Self; 6] = [Self::Codex, Self::Cards, Self::Enemies, Self::Relics, Self::Classes, Self::Economy];

    /// For a view of one list, that list's name.
    pub fn name(self) -> &'static str {
        ["codex", "cards", "enemies", "relics", "classes", "economy"][self as usize]
    }
}

#[component]
pub(super) fn Content() -> impl IntoView {
    let state = use_runs_state();
    let choice = move |tab: ContentTab| {
        let press = move || {
            // The codex and the table show the same cards.
            if ![tab, state.tab.get_untracked()].iter().all(|own| matches!(own, ContentTab::Codex | ContentTab::Cards))
            {
                state.session.select(None);
            }
            state.tab.set(tab);
        };
        toggle_for(tab, state.tab, t(&format!("shelf.{}", tab.name())), press)
    };
    let body = |tab: ContentTab| match tab {
        ContentTab::Codex => view! { <Codex can_add=true /> }.into_any(),
        ContentTab::Cards => view! { <lists::Cards /> }.into_any(),
        ContentTab::Enemies => view! { <lists::Enemies /> }.into_any(),
        ContentTab::Relics => view! { <lists::Relics /> }.into_any(),
        ContentTab::Classes => view! { <lists::Classes /> }.into_any(),
        ContentTab::Economy => view! { <lists::Economy /> }.into_any(),
    };
    view! {
        <div class="actions shelves" role="group" aria-label=t("runs-view.content")>
            {ContentTab::ALL.map(choice)}
        </div>
        <For each=move || [state.tab.get()] key=|tab| *tab children=body />
    }
}
