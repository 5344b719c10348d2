//! Keeping the open project in the browser.

use std::sync::Arc;

use ballast_core::project::Project;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Session, Shared, sample};
use crate::language::{t, tr, wording};
use crate::platform::storage::Storage;

const CURRENT: &str = "current";

/// Edits this many milliseconds apart are saved together.
const PAUSE: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// The sample, as it came.
    Untouched,
    Saving,
    Saved,
    Failed,
}

/// What the last visit left.
pub struct Restored {
    pub project: Project,
    state: SaveState,
    storage: Option<Storage>,
    warning: Option<String>,
}

/// A save that cannot be read, such as one from a newer version, is copied aside before anything replaces it.
pub async fn restore() -> Restored {
    let fresh = |state, storage, warning| Restored { project: sample(), state, storage, warning };
    let unavailable = || fresh(SaveState::Failed, None, Some(t("autosave-failed")));
    let Ok(storage) = Storage::open().await else { return unavailable() };
    let Ok(stored) = storage.read(CURRENT).await else { return unavailable() };
    let Some(text) = stored else { return fresh(SaveState::Untouched, Some(storage), None) };

    match Project::open(text.as_bytes()) {
        Ok(project) => Restored { project, state: SaveState::Saved, storage: Some(storage), warning: None },
        Err(error) => {
            let is_kept = storage.set_aside(&text).await.is_ok();
            let warning = tr!("autosave-unreadable", cause = wording::open_error(&error));
            fresh(SaveState::Untouched, is_kept.then_some(storage), Some(warning))
        }
    }
}

impl Restored {
    /// Starts a session that is saved shortly after each edit, and at once when the page is hidden.
    pub fn into_session(self) -> (Session, ReadSignal<SaveState>) {
        let session = Session::new(self.project);
        if let Some(warning) = self.warning {
            session.warn(warning);
        }
        let (state, set_state) = signal(self.state);
        let storage = StoredValue::new_local(self.storage);
        let written = StoredValue::new(Shared(session.snapshot()));

        let save = move || {
            let project = Shared(session.snapshot());
            if std::mem::replace(&mut *written.write_value(), project.clone()) == project {
                return;
            }
            let write = storage.read_value().as_ref().map(|storage| storage.write(CURRENT, &project.save()));
            spawn_local(async move {
                let is_saved = match write {
                    Some(write) => write.await.is_ok(),
                    None => false,
                };
                if !is_saved && state.get_untracked() != SaveState::Failed {
                    session.warn(t("autosave-failed"));
                }
                if !is_saved || Arc::ptr_eq(&project.0, &session.snapshot()) {
                    set_state.set(if is_saved { SaveState::Saved } else { SaveState::Failed });
                }
            });
        };

        Effect::new(move |_: Option<Option<Timeout>>| {
            let is_written = Shared(session.project()) == written.get_value();
            match (is_written, state.get_untracked()) {
                (false, SaveState::Untouched | SaveState::Saved) => set_state.set(SaveState::Saving),
                // An edit that was undone before its save: writing again settles the state.
                (true, SaveState::Saving) => written.set_value(Shared::new(Project::empty())),
                _ => {}
            }
            (!session.is_dragging()).then(|| Timeout::new(PAUSE, save))
        });
        EventListener::new(&window(), "pagehide", move |_| save()).forget();
        EventListener::new(&document(), "visibilitychange", move |_| save()).forget();
        (session, state)
    }
}
