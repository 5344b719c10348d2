//! The keys that work anywhere, and the sheet of all of them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{Opened, Task};
use crate::language::t;
use crate::platform::events::is_on;
use crate::platform::life::Life;
use crate::session::{DRAFT, Session, use_inbox};
use crate::widgets::entry::is_composing;

const GROUPS: [&str; 6] = ["anywhere", "fields", "curves", "grids", "replay", "playtest"];

/// Shortcuts match on the key's code, so that they work in any layout.
pub fn listen_for_shortcuts(session: Session) {
    let inbox = use_inbox();
    let Opened(opened) = expect_context();
    Life::here().listen(&window(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| !is_composing(event)) else { return };
        if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || event.default_prevented() {
            return;
        }
        let is_typing = is_on(event, &format!("[{DRAFT}], dialog input, [type=search]"));
        let has_dialog = document().query_selector("dialog").is_ok_and(|found| found.is_some());
        // A dialog hides what an undo would change. Its own trial has a history of its own.
        let has_history = !is_typing && (!has_dialog || untrack(|| session.is_on_trial()));

        match (event.code().as_str(), event.shift_key()) {
            ("KeyZ", false) if has_history => session.undo(),
            ("KeyZ", true) | ("KeyY", false) if has_history => session.redo(),
            ("KeyS", false) => inbox.save_project(),
            ("Slash", _) if !has_dialog => opened.set(Some(Task::Shortcuts)),
            _ => return,
        }
        event.prevent_default();
    });
}

/// A group's message has a line for each shortcut: its keys, a bar, and what it does.
#[component]
pub(super) fn Sheet() -> impl IntoView {
    let line = |line: &str| {
        let (keys, action) = line.split_once(" | ")?;
        Some(view! {
            <dt>
                <kbd>{keys.to_owned()}</kbd>
            </dt>
            <dd>{action.to_owned()}</dd>
        })
    };
    let group = move |name: &str| {
        let lines = t(&format!("keys-{name}.lines")).lines().map(line).collect_view();
        view! {
            <section>
                <h3>{t(&format!("keys-{name}"))}</h3>
                <dl>{lines}</dl>
            </section>
        }
    };
    view! {
        <div class="task shortcuts" tabindex="0">
            <div>{GROUPS.map(group)}</div>
            <p class="hint">{t("shortcuts.help")}</p>
        </div>
    }
}
