//! Moving through a run's history. Any move of the designer's takes over from where it stands.

use ballast_core::runs::{Action, Phase, Walk};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::stage::Stage;
use crate::language::{t, tr};
use crate::pages::runs::words;
use crate::platform::events::is_on;
use crate::platform::life::Life;
use crate::session::DRAFT;
use crate::widgets::controls::{Icon, IconButton};
use crate::widgets::entry::is_composing;

/// Milliseconds for each step while it plays.
const PACE: u32 = 600;

/// The move that comes next in the history.
fn next_move(walk: &Walk) -> Option<String> {
    let (game, runs) = (walk.game(), &walk.model.runs);
    Some(match (*walk.actions().get(walk.position())?, &game.phase) {
        (Action::Go(column), _) => {
            let row = game.trail.len() as u32;
            let room = game.map.nodes().into_iter().find(|(spot, _)| (spot.row, spot.column) == (row, column))?.1;
            tr!("move-go", name = words::room(room))
        }
        (Action::Play { slot, .. }, Phase::Fight(fight)) => {
            tr!("move-play", name = words::card(runs, *fight.hand().get(slot)?))
        }
        (Action::Take(at), Phase::Reward { cards, .. }) => tr!("move-take", name = words::card(runs, *cards.get(at)?)),
        (Action::Take(at), Phase::Shop { cards, .. }) => tr!("move-buy", name = words::card(runs, (*cards.get(at)?)?)),
        (Action::Take(at), Phase::Job { jobs }) => tr!("move-take", name = words::class(runs, *jobs.get(at)?)),
        (Action::BuyRelic, Phase::Shop { relic, .. }) => tr!("move-buy", name = words::relic(runs, (*relic)?)),
        (Action::EndTurn, _) => t("end-turn"),
        _ => t("move-on"),
    })
}

/// Whether a key asks to undo a move, or to redo one. In the inspector, a draft or a dialog it is not about the run.
pub(super) fn wants_undo(event: &KeyboardEvent) -> Option<bool> {
    let is_elsewhere = is_on(event, &format!("[{DRAFT}], .inspector *, dialog, dialog *"));
    if is_elsewhere || is_composing(event) || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    match (event.code().as_str(), event.shift_key()) {
        ("KeyZ", false) => Some(true),
        ("KeyZ", true) | ("KeyY", false) => Some(false),
        _ => None,
    }
}

/// Takes the last move back, or makes the next one again, and says which it was.
fn retrace(stage: Stage, is_undo: bool) {
    let before = stage.walk.get_untracked();
    let to = before.position().checked_add_signed(if is_undo { -1 } else { 1 });
    let Some(to) = to.filter(|to| *to <= before.actions().len()) else {
        return stage.state.session.tell(t(if is_undo { "move-undone.none" } else { "move-redone.none" }));
    };
    stage.seek(to);
    let name = if is_undo { next_move(&stage.walk.get_untracked()) } else { next_move(&before) };
    stage.state.session.tell(tr!(if is_undo { "move-undone" } else { "move-redone" }, name = name.unwrap_or_default()));
}

#[component]
pub(super) fn Transport(stage: Stage) -> impl IntoView {
    let (state, walk, is_playing) = (stage.state, stage.walk, RwSignal::new(false));
    let (position, length) =
        (Memo::new(move |_| walk.read().position()), Memo::new(move |_| walk.read().actions().len()));
    let (is_first, is_last) =
        (Memo::new(move |_| position.get() == 0), Memo::new(move |_| position.get() >= length.get()));
    let seek = move |to: usize| stage.seek(to);
    let step = move |by: isize| seek(position.get_untracked().saturating_add_signed(by).min(length.get_untracked()));
    let entries = move || walk.read_untracked().entries().into_iter().map(|entry| entry.0);
    let previous = move |()| seek(entries().rfind(|entry| *entry < position.get_untracked()).unwrap_or(0));
    let next =
        move |()| seek(entries().find(|entry| *entry > position.get_untracked()).unwrap_or(length.get_untracked()));

    Effect::new(move || {
        if is_last.get() && is_playing.get() {
            is_playing.set(false);
        }
        if is_playing.get() {
            position.track();
            Life::here().after(PACE, move || step(1));
        }
    });
    // It captures the keys, so that the design's undo sees that they are taken.
    Life::here().capture(&window(), "keydown", move |event| {
        if let Some(is_undo) = event.dyn_ref().and_then(wants_undo) {
            event.prevent_default();
            is_playing.set(false);
            retrace(stage, is_undo);
        }
    });
    let hand_over = move |_| {
        let asked = walk.get_untracked();
        state.play_on(Life::here(), Walk::clone(&asked), state.bot.get_untracked(), move |played| {
            // A move that was made meanwhile stands.
            if state.saves.walk.get_untracked().as_ref() == Some(&asked) {
                state.saves.change_shown(|shown| shown.hand_over(played));
                is_playing.set(true);
            }
        });
    };
    let hint = move || walk.with(|walk| next_move(walk)).map(|name| tr!("next-move", name = name));

    view! {
        <div class="actions run-transport" role="group" aria-label=t("run-history")>
            <IconButton icon=Icon::Previous label=t("previous-node") press=previous disabled=is_first />
            <IconButton icon=Icon::StepBack label=t("move-back") press=move |()| step(-1) disabled=is_first />
            <IconButton
                icon=move || if is_playing.get() { Icon::Pause } else { Icon::Play }
                label=move || t(if is_playing.get() { "run-pause" } else { "run-play" })
                press=move |()| is_playing.update(|is| *is = !*is)
                disabled=is_last
            />
            <IconButton icon=Icon::StepForward label=t("move-forward") press=move |()| step(1) disabled=is_last />
            <IconButton icon=Icon::Next label=t("next-node") press=next disabled=is_last />
            <input
                type="range"
                aria-label=t("run-history")
                min="0"
                max=length
                prop:value=move || (length.track(), position.get()).1
                on:input=move |event| seek(event_target_value(&event).parse().unwrap_or_default())
            />
            <span class="muted" data-fact="step">
                {move || format!("{} / {}", position.get(), length.get())}
            </span>
            <p class="hint" data-tip=t("next-move.help")>
                {hint}
            </p>
            <button
                disabled=move || stage.allowed.read().is_empty()
                aria-description=t("hand-over.help")
                on:click=hand_over
            >
                {move || tr!("hand-over", name = words::bot(state.bot.get()))}
            </button>
        </div>
    }
}
