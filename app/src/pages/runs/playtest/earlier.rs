//! Taking back whatever threw a run or progress away.

use ballast_core::runs::{Change, Earlier, Playtest};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::Saves;
use super::transport::wants_undo;
use crate::language::{t, tr};
use crate::pages::runs::{RunsState, use_runs_state, words};
use crate::platform::life::Life;

impl Saves {
    /// `slot` is one of the two playtests.
    fn go_back(self, slot: RwSignal<Playtest>, at: usize) {
        // It may still offer this.
        self.session.notice.set(None);
        if slot == self.watched {
            return self.change_watched(|watched| watched.go_back(at));
        }
        self.change(|own| own.go_back(at));
        // A replay would hide it.
        self.watch(None);
    }
}

impl RunsState {
    /// Tells of a change to the playtest that is shown, and offers to take it back.
    pub(super) fn tell_change(self, change: Change, text: String) {
        let saves = self.saves;
        let slot = if untrack(|| saves.is_watching()) { saves.watched } else { saves.own };
        self.session.tell(text);
        self.session.offer(t("take-back.last"), move || {
            let latest = slot.read_untracked().earlier.iter().rposition(|own| own.change == change);
            latest.into_iter().for_each(|at| saves.go_back(slot, at));
        });
    }
}

/// In the lobby, Ctrl+Z brings back the run that was just left. It never undoes a design edit that is out of sight.
pub(super) fn listen_in_lobby(saves: Saves) {
    Life::here().capture(&window(), "keydown", move |event| {
        let Some(is_undo) = wants_undo(event.unchecked_ref()) else { return };
        event.prevent_default();
        let last = saves.own.with_untracked(|own| own.earlier.last()?.walk.as_ref().map(|_| own.earlier.len() - 1));
        match last.filter(|_| is_undo) {
            Some(at) => saves.go_back(saves.own, at),
            None => saves.session.tell(t(if is_undo { "move-undone.none" } else { "move-redone.none" })),
        }
    });
}

/// What ended a state, and how things stood in it.
fn describe(Earlier { change, profile, walk, is_own, .. }: &Earlier) -> (String, String) {
    let run = walk.as_ref().map(|walk| {
        let runs = &walk.model.runs;
        format!("{} · {}", words::class(runs, walk.setup.class), words::whereabouts(runs, walk.game()))
    });
    let whose = match walk {
        Some(walk) if !is_own => tr!("watching-run", number = walk.run + 1),
        _ => {
            let record = tr!("lobby-record", runs = profile.runs, victories = profile.victories);
            format!("{} · {record}", tr!("soul-count", count = profile.souls))
        }
    };
    (t(&format!("before.{}", change.name())), run.into_iter().chain([whose]).collect::<Vec<_>>().join(" · "))
}

/// The states that can be gone back to, the latest first.
#[component]
pub(super) fn TakeBack() -> impl IntoView {
    let saves = use_runs_state().saves;
    let states = Memo::new(move |_| {
        let of = |slot: RwSignal<Playtest>| {
            let playtest = slot.read();
            playtest.earlier.iter().enumerate().rev().map(|(at, own)| (slot, at, describe(own))).collect::<Vec<_>>()
        };
        [of(saves.own), of(saves.watched)].concat()
    });
    let line = move |(slot, at, (title, summary)): (_, usize, (String, String))| {
        view! {
            <li>
                <button on:click=move |_| saves.go_back(slot, at)>
                    <b>{title}</b>
                    " "
                    <span class="muted">{summary}</span>
                </button>
            </li>
        }
    };
    view! {
        <section class="take-back" hidden=move || states.read().is_empty()>
            <h2 class="group" data-tip=t("take-back.help")>
                {t("take-back")}
            </h2>
            <ul>{move || states.get().into_iter().map(line).collect_view()}</ul>
        </section>
    }
}
