//! A card's face, with a text that is made from its effects.

use ballast_core::runs::{Card, CardKind, Effect, Runs};
use leptos::prelude::*;

use super::words;
use crate::language::{find, t, tr};
use crate::widgets::controls::Icon;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Face {
    pub name: String,
    kind: Option<CardKind>,
    kind_name: String,
    rarity: String,
    /// An unplayable card has none.
    cost: Option<u32>,
    sentences: Vec<String>,
    glossary: Vec<String>,
    is_partly_modelled: bool,
}

impl Face {
    pub fn of(runs: &Runs, card: &Card) -> Self {
        Self::with(runs, card, card.effects())
    }

    pub fn at(runs: &Runs, card: usize) -> Self {
        runs.cards.get(card).map(|card| Self::of(runs, card)).unwrap_or_default()
    }

    pub fn with(runs: &Runs, card: &Card, effects: impl IntoIterator<Item = Effect>) -> Self {
        let kind = card.known_kind().and_then(|kind| find(&format!("card-kind.{}", kind.name()), &[]));
        Self {
            name: card.title().into(),
            kind: card.known_kind(),
            kind_name: kind.unwrap_or_else(|| card.kind.clone()),
            rarity: card.rarity.clone(),
            cost: (!card.unplayable).then_some(card.cost),
            sentences: words::sentences(card, effects),
            glossary: words::glossary(runs, card),
            is_partly_modelled: card.is_partly_modelled(),
        }
    }

    /// All of its text, which a small face may not have room for, and what the words mean.
    pub fn tip(&self) -> String {
        let cost = self.cost.map(|cost| tr!("costs-energy", count = cost));
        let text = cost.into_iter().chain(self.sentences.iter().cloned()).collect::<Vec<_>>().join(" ");
        [text].iter().chain(&self.glossary).map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    pub fn view(self) -> impl IntoView {
        let icon = match self.kind {
            Some(CardKind::Attack) => Icon::Sword,
            Some(CardKind::Skill) => Icon::Shield,
            Some(CardKind::Power) => Icon::Star,
            Some(CardKind::Status) => Icon::Drop,
            None => Icon::Card,
        };
        let is_wordy = self.sentences.len() > 3;
        view! {
            <span class="face" data-kind=self.kind.map(CardKind::name) class:wordy=is_wordy>
                <span class="face-head">
                    <span class="face-cost">{self.cost.map_or("–".into(), |cost| cost.to_string())}</span>
                    <b>{self.name}</b>
                </span>
                <span class="face-art">{icon.view()} <span>{self.kind_name}</span></span>
                <span class="face-text">{self.sentences.join(" ")}</span>
                {self.is_partly_modelled.then(|| view! { <span class="badge">{t("partly-modelled")}</span> })}
                <span class="face-rarity">{self.rarity}</span>
            </span>
        }
    }
}

/// A card that can be pressed.
#[component]
pub(super) fn CardButton(
    #[prop(into)] face: Signal<Face>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional, into)] is_on: Option<Signal<bool>>,
    /// It can still be focused, and read.
    #[prop(optional, into)]
    is_barred: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            class="card-button"
            aria-label=move || face.read().name.clone()
            aria-description=move || face.read().tip()
            aria-pressed=move || is_on.map(|is_on| is_on.get().to_string())
            aria-disabled=move || is_barred.get().then_some("true")
            on:click=move |_| press.run(())
        >
            {move || face.get().view()}
        </button>
    }
}
