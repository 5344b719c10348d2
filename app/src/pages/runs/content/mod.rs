//! The cards, enemies, relics and classes, and the rules of the economy.

mod codex;
mod lists;

pub(super) use codex::Codex;
use leptos::prelude::*;
pub(super) use lists::{declared, described};

use super::use_camp;
use crate::language::t;
use crate::widgets::controls::Toggle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(super) enum Shelf {
    Codex,
    Cards,
    Enemies,
    Relics,
    Classes,
    Economy,
}

impl Shelf {
    pub const ALL: [Self; 6] = [Self::Codex, Self::Cards, Self::Enemies, Self::Relics, Self::Classes, Self::Economy];

    /// For a view of one list, that list's name.
    pub fn name(self) -> &'static str {
        ["codex", "cards", "enemies", "relics", "classes", "economy"][self as usize]
    }
}

#[component]
pub(super) fn Content() -> impl IntoView {
    let camp = use_camp();
    let choice = move |shelf: Shelf| {
        let press = move |()| {
            // The codex and the table show the same cards.
            if ![shelf, camp.shelf.get_untracked()].iter().all(|own| matches!(own, Shelf::Codex | Shelf::Cards)) {
                camp.session.select(None);
            }
            camp.shelf.set(shelf);
        };
        view! {
            <Toggle
                label=t(&format!("shelf.{}", shelf.name()))
                is_on=Signal::derive(move || camp.shelf.get() == shelf)
                press
            />
        }
    };
    let body = |shelf: Shelf| match shelf {
        Shelf::Codex => view! { <Codex can_add=true /> }.into_any(),
        Shelf::Cards => view! { <lists::Cards /> }.into_any(),
        Shelf::Enemies => view! { <lists::Enemies /> }.into_any(),
        Shelf::Relics => view! { <lists::Relics /> }.into_any(),
        Shelf::Classes => view! { <lists::Classes /> }.into_any(),
        Shelf::Economy => view! { <lists::Economy /> }.into_any(),
    };
    view! {
        <div class="actions shelves" role="group" aria-label=t("runs-view.content")>
            {Shelf::ALL.map(choice)}
        </div>
        <For each=move || [camp.shelf.get()] key=|shelf| *shelf children=body />
    }
}
