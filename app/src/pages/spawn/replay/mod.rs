//! The live replay.

mod arena;
mod log;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::playback::{Pick, Playback};
use super::use_spawn_state;
use crate::language::t;
use crate::platform::events::is_on;
use crate::platform::life::Life;
use crate::widgets::controls::{Icon, IconButton, Select, Toggle};
use crate::widgets::entry::WholeEntry;

pub(super) const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];

#[component]
pub fn ReplayPanel() -> impl IntoView {
    view! {
        <div class="replay">
            <arena::Arena />
            <div class="actions">
                <Transport />
                <RunChoice />
            </div>
            <log::DecisionLog />
        </div>
    }
}

/// Space plays and pauses, and the comma and the full stop step, wherever those keys have no other use.
pub fn listen_for_keys(playback: Playback) {
    Life::here().listen(&window(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();

        match event.code().as_str() {
            _ if has_modifier || is_on(event, "input, select, dialog *") => return,
            "Space" if !is_on(event, "button, a") => playback.toggle(),
            "Comma" => playback.step(false),
            "Period" => playback.step(true),
            _ => return,
        }
        event.prevent_default();
    });
}

#[component]
fn Transport() -> impl IntoView {
    let playback = use_spawn_state().playback;
    let speeds = SPEEDS.map(|speed| (speed.to_string(), format!("{speed}×")));
    view! {
        <IconButton icon=Icon::StepBack label=t("step-back") press=move |()| playback.step(false) />
        <IconButton
            icon=move || if playback.is_playing.get() { Icon::Pause } else { Icon::Play }
            label=move || t(if playback.is_playing.get() { "pause" } else { "play" })
            press=move |()| playback.toggle()
            attr:data-main=""
        />
        <IconButton icon=Icon::StepForward label=t("step-forward") press=move |()| playback.step(true) />
        <Select
            label=t("speed")
            options=speeds.to_vec()
            value=move || playback.speed.get().to_string()
            choose=move |speed: String| speed.parse().into_iter().for_each(|speed| playback.speed.set(speed))
        />
    }
}

/// A kind of run is marked only while the replayed run is that one, which an edit may change.
#[component]
fn RunChoice() -> impl IntoView {
    let state = use_spawn_state();
    let playback = state.playback;
    let button = move |(pick, label): (Pick, &str)| {
        let is_on = Memo::new(move |_| {
            state.measured.get().is_some_and(|measured| pick.among(measured.summary.notable) == playback.run.get())
        });
        view! { <Toggle label=t(label) help=t(&format!("{label}.help")) is_on press=move |()| playback.pick(pick) /> }
    };
    view! {
        <div class="actions run-choice" role="group" aria-label=t("replayed-run")>
            {[(Pick::Typical, "pick-typical"), (Pick::Worst, "pick-worst"), (Pick::Best, "pick-best")].map(button)}
            <WholeEntry
                id="run"
                label=t("run-number")
                help=t("run-number-help")
                least=1
                value=move || playback.run.get().saturating_add(1)
                set=move |number: u32| playback.choose_run(number - 1)
            />
        </div>
    }
}
