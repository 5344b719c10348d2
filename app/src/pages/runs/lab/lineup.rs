//! Choosing the two sides of the fight lab.

use ballast_core::param::Key;
use ballast_core::runs::MOST_ENEMIES_IN_FIGHT;
use leptos::prelude::*;

use super::Matchup;
use crate::language::{t, tr};
use crate::pages::runs::{part, use_runs_state, words};
use crate::widgets::controls::{Icon, IconButton, name_link};
use crate::widgets::entry::WholeEntry;
use crate::widgets::rows::RowChoice;

const MOST_CARDS: usize = 999;

#[component]
pub(super) fn Lineup(matchup: Memo<Matchup>) -> impl IntoView {
    let state = use_runs_state();
    let change = move |change: &dyn Fn(&mut Matchup)| {
        let mut changed = matchup.get_untracked();
        change(&mut changed);
        state.matchup.set(Some(changed));
    };
    let start_over = move |_| {
        let (mut first, old) =
            (Matchup::first(&state.model.get_untracked(), state.class.get_untracked()), matchup.get_untracked());
        (first.act, first.enemies) = (old.act, old.enemies);
        state.matchup.set(Some(first));
    };
    let starter = move || {
        tr!(
            "lab-starter",
            name = state.class.get().map(|class| words::class(&state.runs.get(), class)).unwrap_or_default()
        )
    };
    let act = Memo::new(move |_| matchup.read().act.min(state.runs.get().maps.acts));

    view! {
        <section class="card pane lineup" aria-label=t("lab-lineup") tabindex="-1">
            <Picks
                matchup
                list="enemies"
                add="lab-add-enemy"
                most=MOST_ENEMIES_IN_FIGHT as usize
                own=|own| &mut own.enemies
            />
            <WholeEntry
                id="lab-act"
                label=t("lab-act")
                help=t("lab-act.help")
                value=act
                set=move |act| change(&|own| own.act = act)
                least=1
            />
            <WholeEntry
                id="lab-hp"
                label=t("class-hp")
                help=t("lab-hp.help")
                value=move || matchup.read().hp(&state.runs.get(), state.ascension.get()).unsigned_abs()
                set=move |hp| change(&|own| untrack(|| own.set_hp(&state.runs.get(), state.ascension.get(), hp)))
                least=1
            />
            <Picks matchup list="cards" add="lab-add-card" most=MOST_CARDS own=|own| &mut own.deck />
            <Picks matchup list="relics" add="lab-add-relic" most=MOST_CARDS own=|own| &mut own.relics />
            <button class="wide" on:click=start_over>
                {starter}
            </button>
        </section>
    }
}

/// Rows of one of the design's lists, each any number of times.
#[component]
fn Picks(
    matchup: Memo<Matchup>,
    list: &'static str,
    add: &'static str,
    most: usize,
    own: fn(&mut Matchup) -> &mut Vec<Key>,
) -> impl IntoView {
    let state = use_runs_state();
    let titles = state.session.paced(move || {
        let project = state.session.project();
        let rows = project.at(&part(list)).into_iter().flat_map(|list| list.rows());
        rows.map(|(key, row)| (key, row.title().unwrap_or_default().to_owned())).collect::<Vec<_>>()
    });
    let title = move |key: Key| titles.read().iter().find(|row| row.0 == key).map(|row| row.1.clone());
    let picked = Memo::new(move |_| {
        own(&mut matchup.get()).iter().copied().filter(|key| title(*key).is_some()).collect::<Vec<_>>()
    });
    let is_full = Memo::new(move |_| picked.read().len() >= most);
    let set = move |keys: Vec<Key>| {
        let mut changed = matchup.get_untracked();
        *own(&mut changed) = keys;
        state.matchup.set(Some(changed));
    };
    let more = move |key: Key| set(picked.get_untracked().into_iter().chain([key]).take(most).collect());
    let fewer = move |key: Key| {
        let mut keys = picked.get_untracked();
        keys.iter().rposition(|own| *own == key).into_iter().for_each(|last| _ = keys.remove(last));
        set(keys);
    };

    let (none, choose) = (Signal::stored(None), move |key: Option<Key>| key.into_iter().for_each(more));

    let line = move |(key, _): (Key, usize)| {
        let name = move || title(key).unwrap_or_default();
        let label = move |id: &'static str| Signal::derive(move || tr!(id, name = name()));
        view! {
            <li>
                {name_link(name, move |_| state.inspect(list, Some(key)))}
                <IconButton icon=Icon::Minus label=label("one-fewer") press=move |()| fewer(key) />
                <span>{move || picked.read().iter().filter(|own| **own == key).count()}</span>
                <IconButton icon=Icon::Plus label=label("one-more") press=move |()| more(key) disabled=is_full />
            </li>
        }
    };
    view! {
        <h2 class="group">{t(&format!("runs-{list}"))} " " {move || picked.read().len()}</h2>
        <ul class="picks" data-list=list>
            <For each=move || words::counted(&picked.read()) key=|(key, _)| *key children=line />
        </ul>
        <Show when=move || !is_full.get()>
            <RowChoice label=t(add) rows=titles value=none choose blank=t(add) />
        </Show>
    }
}
