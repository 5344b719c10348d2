//! Keeping the open project in the browser, in step with other tabs.

use ballast_core::editor::Edit;
use ballast_core::param::Path;
use ballast_core::project::Project;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Session, Shared, library, set_if_changed};
use crate::language::{t, tr, wording};
use crate::platform::storage::Storage;
use crate::platform::{preferences, tabs};

/// Edits this many milliseconds apart are saved together.
const PAUSE: u32 = 150;
/// While the designer works, an autosave is kept every this many milliseconds.
const EARLIER_PAUSE: f64 = 5.0 * 60.0 * 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// The sample or the team's project, as it came.
    Untouched,
    Saving,
    Saved,
    Failed,
}

/// What the store holds of the open project, or will once the writes under way have ended.
#[derive(Clone, Default)]
pub(super) struct Head {
    project: Option<Shared<Project>>,
    revision: u32,
    saved: f64,
    /// When this tab last kept an earlier autosave.
    kept: f64,
}

impl Head {
    /// For a project that needs no saving as it is now.
    pub(super) fn of(session: Session, (revision, saved): (u32, f64)) -> Self {
        Self { project: Some(Shared(session.snapshot())), revision, saved, kept: 0.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Autosave {
    session: Session,
    head: RwSignal<Head>,
    writes: RwSignal<u32>,
    has_failed: RwSignal<bool>,
    pub state: Memo<SaveState>,
}

impl Autosave {
    /// Saves shortly after each edit, and at once when the page is hidden.
    pub(super) fn new(session: Session, head: Head) -> Self {
        let (head, writes, has_failed) = (RwSignal::new(head), RwSignal::new(0), RwSignal::new(false));
        let state = Memo::new(move |_| {
            let is_written = head.read().project == Some(Shared(session.project()));
            match () {
                () if Storage::present().is_err() || has_failed.get() && (!is_written || writes.get() > 0) => {
                    SaveState::Failed
                }
                () if !is_written || writes.get() > 0 => SaveState::Saving,
                () if head.read().revision == 0 => SaveState::Untouched,
                () => SaveState::Saved,
            }
        });
        let autosave = Self { session, head, writes, has_failed, state };
        if Storage::present().is_err() {
            autosave.fail();
        }

        let save = move || spawn_local(async move { _ = autosave.flush().await });
        Effect::new(move |_: Option<Option<Timeout>>| {
            session.project.track();
            session.workspace.track();
            (!session.is_dragging()).then(|| Timeout::new(PAUSE, save))
        });
        let on_news = move || spawn_local(autosave.catch_up());
        tabs::listen(on_news);
        EventListener::new(
            &document(),
            "visibilitychange",
            move |_| if document().hidden() { save() } else { on_news() },
        )
        .forget();
        EventListener::new(&window(), "pagehide", move |_| autosave.write().into_iter().for_each(spawn_local)).forget();

        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), "beforeunload", options, move |event| {
            if state.get_untracked() == SaveState::Failed && !autosave.is_written() {
                event.prevent_default();
            }
        });
        listener.forget();
        autosave
    }

    /// From now on the open project is saved as the one with this id.
    pub(super) fn move_to(self, id: String, head: Head) {
        if head.revision > 0 {
            preferences::remember_project(&id);
        }
        self.head.set(head);
        self.session.workspace.set(id);
    }

    fn is_written(self) -> bool {
        self.head.read_untracked().project == Some(Shared(self.session.snapshot()))
    }

    pub(super) fn is_settled(self) -> bool {
        self.is_written() && self.writes.get_untracked() == 0
    }

    /// Saves what is not saved yet, and says whether nothing is left that could be lost.
    pub async fn flush(self) -> bool {
        // A save that lost to another tab is made again, as a copy.
        for _ in 0..2 {
            while self.writes.get_untracked() > 0 {
                TimeoutFuture::new(5).await;
            }
            let (id, Some(write)) = (self.session.workspace.get_untracked(), self.write()) else { break };
            write.await;
            if self.session.workspace.get_untracked() == id {
                break;
            }
        }
        self.is_written()
    }

    /// The write is under way when this returns.
    fn write(self) -> Option<impl Future<Output = ()>> {
        if self.is_written() {
            return None;
        }
        let (id, project) = (self.session.workspace.get_untracked(), self.session.snapshot());
        let (before, now) = (self.head.get_untracked(), Date::now());
        let write = library::write(&id, &project, before.revision + 1);

        let earlier = before.project.as_ref().filter(|_| before.revision > 0 && now - before.kept > EARLIER_PAUSE);
        if let Some(keeping) = earlier.map(|earlier| library::keep_earlier(id.clone(), &earlier.save(), before.saved)) {
            spawn_local(async move { _ = keeping.await });
        }
        let kept = if earlier.is_some() { now } else { before.kept };
        self.head.set(Head { project: Some(Shared(project)), revision: before.revision + 1, saved: now, kept });
        *self.writes.write() += 1;

        Some(async move {
            if write.await.is_ok() {
                preferences::remember_project(&id);
                set_if_changed(self.has_failed, false);
            } else if library::read(&id).await.ok().flatten().is_some_and(|stored| stored.revision > before.revision) {
                self.branch_off(&id).await;
            } else {
                self.head.set(before);
                self.fail();
            }
            *self.writes.write() -= 1;
        })
    }

    fn fail(self) {
        let session = self.session;
        if !self.has_failed.get_untracked() {
            session.warn(t("autosave-failed"));
            session.offer(t("download"), move || session.save_file());
        }
        self.has_failed.set(true);
    }

    /// Another tab has saved meanwhile. Its version stays, and this one goes on as a project of its own.
    async fn branch_off(self, from: &str) {
        let (session, id) = (self.session, library::new_id());
        _ = library::copy_belongings(from, &id).await;
        let name = wording::project_name(&session.snapshot().name);
        let copy = tr!("copy-of", name = name.as_str());
        // A name that is too long stays as it is.
        _ = session.dispatch(&Edit::Set(Path::of("name"), copy.as_str().into()));
        self.move_to(id, Head::default());
        session.warn(tr!("tabs-parted", name = name, copy = copy));
    }

    /// Takes over what another tab has saved, unless that would drop an edit made here.
    async fn catch_up(self) {
        let (session, id) = (self.session, self.session.workspace.get_untracked());
        let is_idle =
            || self.is_settled() && !untrack(|| session.is_dragging()) && session.workspace.get_untracked() == id;
        if document().hidden() || !is_idle() {
            return;
        }
        if let Ok(Some(stored)) = library::read(&id).await
            && is_idle()
            && stored.revision > self.head.read_untracked().revision
            && stored.open().is_ok_and(|project| session.dispatch(&Edit::replace(&project)).is_ok())
        {
            self.head.set(Head::of(session, (stored.revision, stored.saved)));
            session.tell(t("tabs-followed"));
        }
    }
}
