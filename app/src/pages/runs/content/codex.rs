//! Every card, in a grid by class.

use ballast_core::param::{Key, path};
use ballast_core::runs::Runs;
use leptos::prelude::*;

use crate::language::{t, tr};
use crate::pages::runs::face::{CardButton, Face};
use crate::pages::runs::{use_runs_state, words};
use crate::session::Setting;
use crate::widgets::controls::Icon;
use crate::widgets::rows::add_row;

/// A group shows this many cards at first, and this many more at a time.
const PAGE: usize = 48;

/// The id of a class or job, or `None` for the cards that belong to none.
type Owner = Option<String>;

/// Each class with its jobs after it, then whatever is left.
fn owners(runs: &Runs) -> Vec<Owner> {
    let ordered = runs.starting_classes().flat_map(|class| [class].into_iter().chain(runs.jobs_of(class)));
    let mut owners = Vec::new();
    for class in ordered.filter_map(|class| runs.classes.get(class)).chain(runs.classes.iter()) {
        let owner = Some(class.id.clone());
        owners.extend((!class.id.is_empty() && !owners.contains(&owner)).then_some(owner));
    }
    owners.push(None);
    owners
}

#[component]
pub(in crate::pages::runs) fn Codex(#[prop(optional)] can_add: bool) -> impl IntoView {
    let state = use_runs_state();
    let filter = Setting::new("runs.filter", String::new()).of_rows().signal(state.session);
    let owners = Memo::new(move |_| owners(&state.runs.get()));
    view! {
        <section class="card codex" aria-label=t("shelf.codex")>
            <div class="actions">
                <p class="hint">{t("codex-hint")}</p>
                <input type="search" class="filter" placeholder=t("filter") aria-label=t("filter") bind:value=filter />
            </div>
            <div class="pane" tabindex="-1">
                <For each=move || owners.get() key=Clone::clone let:owner>
                    <Group owner filter can_add />
                </For>
            </div>
        </section>
    }
}

#[component]
fn Group(owner: Owner, filter: RwSignal<String>, can_add: bool) -> impl IntoView {
    let (state, owner, limit) = (use_runs_state(), StoredValue::new(owner), RwSignal::new(PAGE));
    let keys = state.session.paced(move || {
        let (runs, owner, wanted) = (state.runs.get(), owner.get_value(), filter.read().trim().to_lowercase());
        let is_own = |class: &String| match &owner {
            Some(owner) => owner == class,
            None => class.is_empty() || runs.classes.iter().all(|own| own.id != *class),
        };
        let own = runs.cards.keyed().filter(|(_, card)| is_own(&card.class));
        let found = own.filter(|(_, card)| {
            wanted.is_empty()
                || format!("{} {} {}", card.id, card.name, words::sentences(card, card.effects()).join(" "))
                    .to_lowercase()
                    .contains(&wanted)
        });
        found.map(|(key, _)| key).collect::<Vec<_>>()
    });
    let title = Memo::new(move |_| {
        let runs = state.runs.get();
        let named = |id: &str| runs.classes.iter().find(|class| class.id == id && !id.is_empty());
        let Some(class) = owner.read_value().as_deref().and_then(named) else { return t("card-class.blank") };
        match named(&class.parent) {
            Some(parent) => format!("{} › {}", parent.title(), class.title()),
            None => class.title().into(),
        }
    });
    let card = move |key: Key| {
        let card = Memo::new(move |_| state.runs.get().cards.by_key(key).cloned());
        let face = Memo::new(move |_| {
            card.read().as_ref().map(|card| Face::of(&state.runs.get_untracked(), card)).unwrap_or_default()
        });
        let is_on = Memo::new(move |_| state.session.selected_in(&path!(Runs.cards)) == Some(key));
        view! { <CardButton face is_on press=move |()| state.inspect(Runs::cards, Some(key)) /> }
    };
    let add = move |_| {
        filter.set(String::new());
        let last = keys.read_untracked().last().copied();
        let rarity = last.and_then(|key| Some(state.runs.get_untracked().cards.by_key(key)?.rarity.clone()));
        limit.update(|limit| *limit = (*limit).max(keys.read_untracked().len() + 1));
        add_row(
            state.session,
            &path!(Runs.cards),
            serde_json::json!({"name": t("new-card"), "class": owner.get_value(), "rarity": rarity, "damage": 6}),
        );
    };
    let hidden = move || keys.read().len().saturating_sub(limit.get());

    view! {
        <section class="codex-group" hidden=move || keys.read().is_empty() && !(can_add && filter.read().is_empty())>
            <div class="actions">
                <h2>{title} " " <span class="muted">{move || keys.read().len()}</span></h2>
                {can_add
                    .then(|| {
                        view! {
                            <button class="quiet" on:click=add>
                                {Icon::Plus.view()}
                                {t("card-add")}
                            </button>
                        }
                    })}
            </div>
            <div class="card-rows">
                <For each=move || keys.get().into_iter().take(limit.get()) key=|key| *key children=card />
                <Show when=move || { hidden() > 0 }>
                    <button class="card-slot" on:click=move |_| limit.update(|limit| *limit += PAGE)>
                        {move || tr!("show-more", count = hidden().min(PAGE))}
                    </button>
                </Show>
            </div>
        </section>
    }
}
