//! Beside a playtest: the log, what the run holds, and a box for notes.

use ballast_core::param::Key;
use ballast_core::runs::{Note, Walk};
use leptos::prelude::*;

use super::{damage, earlier, log};
use crate::language::t;
use crate::pages::runs::face::Face;
use crate::pages::runs::{use_runs_state, words};
use crate::widgets::entry::is_composing;

/// A row's key, its name, and its text.
type Held = (Option<Key>, String, String);

fn deck(walk: &Walk) -> Vec<Held> {
    let runs = &walk.model.runs;
    let held = |(card, count)| {
        (runs.cards.key(card), words::times(words::card(runs, card), count), Face::at(runs, card).tip())
    };
    words::counted(&walk.game().deck).into_iter().map(held).collect()
}

fn relics(walk: &Walk) -> Vec<Held> {
    let runs = &walk.model.runs;
    let held = |relic: &usize| {
        Some((runs.relics.key(*relic), words::relic(runs, *relic), words::relic_text(runs, runs.relics.get(*relic)?)))
    };
    walk.game().relics.iter().filter_map(held).collect()
}

#[component]
pub(in crate::pages::runs) fn Sidebar() -> impl IntoView {
    let state = use_runs_state();
    let walk = state.saves.walk;
    let is_running = Memo::new(move |_| walk.read().is_some());
    let lines = Memo::new(move |_| walk.get().map(|walk| log::lines(&walk)).unwrap_or_default());
    let line = |(class, text): log::Line| view! { <li class=class>{text}</li> };
    let holdings = move |list: &'static str, title: &'static str, read: fn(&Walk) -> Vec<Held>| {
        let held = Memo::new(move |_| walk.get().map(|walk| read(&walk)).unwrap_or_default());
        let link = move |(key, name, tip): Held| {
            view! {
                <button class="name-link" aria-description=tip on:click=move |_| state.inspect(list, key)>
                    {name}
                </button>
            }
        };
        view! {
            <section class="holdings" data-list=list hidden=move || held.read().is_empty()>
                <h2 class="group">{t(title)}</h2>
                {move || held.get().into_iter().map(link).collect_view()}
            </section>
        }
    };
    let about = || {
        view! {
            <section>
                <h2 class="group">{t("runs-view.playtest")}</h2>
                <p class="muted">{t("playtest-about")}</p>
            </section>
            <earlier::TakeBack />
        }
    };
    view! {
        <damage::Download />
        <Show when=move || is_running.get() fallback=about>
            {holdings("relics", "runs-relics", relics)}
            {holdings("cards", "held-deck", deck)}
            <section>
                <div class="actions">
                    <NoteBox />
                </div>
            </section>
            <earlier::TakeBack />
            <section hidden=move || lines.read().is_empty()>
                <h2 class="group">{t("fight-log")}</h2>
                <ul class="fight-log">{move || lines.get().into_iter().map(line).collect_view()}</ul>
            </section>
        </Show>
    }
}

/// Leaves a note on the board, with the place of the run that is shown.
#[component]
pub(super) fn NoteBox() -> impl IntoView {
    let (state, text) = (use_runs_state(), RwSignal::new(String::new()));
    let post = move || {
        let place = state.saves.walk.get_untracked().map(|walk| {
            let game = walk.game();
            (words::class(&walk.model.runs, walk.setup.class), game.act, game.trail.last().map_or(0, |spot| spot.row))
        });
        let note = Note { text: text.read_untracked().trim().into(), place };
        if !note.text.is_empty() {
            state.saves.change(|own| own.notes.push(note));
            state.session.tell(t("note-posted"));
            text.set(String::new());
        }
    };
    view! {
        <input
            type="text"
            class="note-box"
            maxlength="500"
            autocomplete="off"
            data-draft=move || !text.read().is_empty()
            placeholder=t("note-prompt")
            aria-label=t("note-prompt")
            bind:value=text
            on:keydown=move |event| {
                if event.key() == "Enter" && !is_composing(&event) {
                    post();
                }
            }
        />
        <button disabled=move || text.read().trim().is_empty() on:click=move |_| post()>
            {t("note-post")}
        </button>
    }
}
