//! Keeping the open project and its belongings in the browser, in step with other tabs.

use ballast_core::editor::Edit;
use ballast_core::param::path;
use ballast_core::project::Project;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::Date;
use leptos::prelude::*;

use super::belongings::{Work, merged, merged_belongings};
use super::library::{self, Stored};
use super::{Session, commit_draft, set_if_changed};
use crate::language::{t, tr, wording};
use crate::platform::life::Life;
use crate::platform::storage::{self, Storage};
use crate::platform::{preferences, tabs};

/// Edits this many milliseconds apart are saved together.
const PAUSE: u32 = 150;
/// While the designer works, an autosave is kept every this many milliseconds.
const EARLIER_PAUSE: f64 = 5.0 * 60.0 * 1000.0;
/// A save that lost to another tab, or whose connection was closed, is made again.
const MOST_TRIES: usize = 4;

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
    work: Option<Work>,
    revision: u32,
    saved: f64,
    /// When this tab last kept an earlier autosave.
    kept: f64,
}

impl Head {
    /// For a project that needs no saving as it is now.
    pub(super) fn of(session: Session, (revision, saved): (u32, f64)) -> Self {
        Self { work: Some(untrack(|| session.work())), revision, saved, kept: 0.0 }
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
            let is_settled = head.read().work == Some(session.work()) && writes.get() == 0;
            match () {
                () if has_failed.get() && (!is_settled || Storage::present().is_err()) => SaveState::Failed,
                () if !is_settled => SaveState::Saving,
                () if head.read().revision == 0 => SaveState::Untouched,
                () => SaveState::Saved,
            }
        });
        let (autosave, life) = (Self { session, head, writes, has_failed, state }, Life::of_app());
        if Storage::present().is_err() {
            autosave.fail();
        }

        let save = move || life.spawn(async move { _ = autosave.flush().await });
        let on_news = move || life.spawn(async move { _ = autosave.meet_store(true).await });
        Effect::new(move || {
            let _ = (session.work(), session.workspace.get());
            if !session.is_dragging() {
                Life::here().after(PAUSE, save);
            }
        });
        Effect::watch(move || session.is_provisional(), move |_, _, _| on_news(), false);
        tabs::listen(life, on_news);
        storage::when_cleared(move || {
            if head.read_untracked().revision > 0 {
                head.set(Head::default());
            }
            save();
        });

        // Nothing that waits runs once the page has gone.
        let leave = move || {
            commit_draft();
            autosave.write().into_iter().for_each(|write| life.finish(write, move |_| save()));
        };
        life.listen(&document(), "visibilitychange", move |_| {
            commit_draft();
            if document().hidden() { save() } else { on_news() }
        });
        life.listen(&window(), "pagehide", move |_| leave());
        life.listen(&window(), "beforeunload", move |event| {
            commit_draft();
            if state.get_untracked() == SaveState::Failed && !autosave.is_written() {
                event.prevent_default();
            }
            leave();
        });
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
        untrack(|| self.head.read().work == Some(self.session.work()))
    }

    pub(super) fn is_settled(self) -> bool {
        self.is_written() && self.writes.get_untracked() == 0
    }

    async fn until_no_write(self) {
        while self.writes.get_untracked() > 0 {
            TimeoutFuture::new(5).await;
        }
    }

    /// Saves what is not saved yet, and says whether nothing is left that could be lost.
    pub async fn flush(self) -> bool {
        for _ in 0..MOST_TRIES {
            let was_connected = Storage::open().await.is_ok();
            self.until_no_write().await;
            let Some(write) = self.write() else { break };
            let is_done = write.await;
            let is_cut_off = was_connected && Storage::present().is_err();
            if !is_done && !is_cut_off && !self.meet_store(false).await {
                self.fail();
                break;
            }
        }
        self.is_written()
    }

    /// The write is under way when this returns. Its future says whether it was made.
    fn write(self) -> Option<impl Future<Output = bool>> {
        if self.is_written() {
            return None;
        }
        let (id, work) = untrack(|| (self.session.workspace.get(), self.session.work()));
        let (before, now) = (self.head.get_untracked(), Date::now());
        let (stored, revision) = (before.work.as_ref().filter(|_| before.revision > 0), before.revision + 1);
        let write = library::write(&id, &work, stored.map(|stored| &stored.belongings), revision);

        let earlier = stored.filter(|stored| stored.project != work.project && now - before.kept > EARLIER_PAUSE);
        if let Some(earlier) = earlier {
            Life::of_app().finish(library::keep_earlier(id.clone(), &earlier.project.save(), before.saved), drop);
        }
        let kept = if earlier.is_some() { now } else { before.kept };
        self.head.set(Head { work: Some(work), revision, saved: now, kept });
        *self.writes.write() += 1;

        Some(async move {
            let is_done = write.await.is_ok();
            if is_done {
                preferences::remember_project(&id);
                set_if_changed(self.has_failed, false);
                if library::has_revision(&id, before.revision).await.is_ok_and(|has| !has) {
                    self.session.stored_anew.notify();
                    // It was erased without word of that, so the store lacks the belongings that did not change.
                    if before.revision > 0 {
                        self.head.write().work.iter_mut().for_each(|work| work.belongings.clear());
                    }
                }
            } else if self.session.workspace.get_untracked() == id
                && self.head.read_untracked().revision > before.revision
            {
                self.head.set(before);
            }
            *self.writes.write() -= 1;
            is_done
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

    /// The two-tab rule. What another tab has saved is taken over; where that would drop a change made here, or the
    /// project has been erased, this tab goes on as a copy. Says whether it found that the store had moved on.
    async fn meet_store(self, may_wait: bool) -> bool {
        self.until_no_write().await;
        let position = || untrack(|| (self.session.workspace.get(), self.head.read().revision));
        let (id, revision) = position();
        let Ok(entry) = library::entry(&id).await else { return false };
        // A tab that nobody looks at, or that is in the midst of something, follows later.
        let can_wait = document().hidden() || untrack(|| self.session.is_provisional());
        if entry.is_some() && may_wait && can_wait {
            return false;
        }
        let Ok(stored) = library::read(&id).await else { return false };

        match stored {
            _ if position() != (id, revision) || self.writes.get_untracked() > 0 => {}
            None if revision > 0 => self.branch_off("tabs-erased"),
            Some(stored) if stored.revision > revision => {
                if self.take_over(&stored).is_none() {
                    self.branch_off("tabs-parted");
                }
            }
            _ => return false,
        }
        true
    }

    fn take_over(self, stored: &Stored) -> Option<()> {
        let (session, mine) = (self.session, untrack(|| self.session.work()));
        let base = self.head.get_untracked().work;
        let base_belongings = base.as_ref().map(|base| base.belongings.clone()).unwrap_or_default();
        let belongings = merged_belongings(&base_belongings, &mine.belongings, &stored.belongings)?;
        let (base_text, my_text) = (base.as_ref().map(|base| base.project.save()), mine.project.save());
        let text = merged(&base_text.as_ref(), Some(&my_text), Some(&stored.text), PartialEq::eq)??;

        if *text != my_text {
            let edit = Edit::replace(&stored.open().ok()?);
            session.end_drag(false);
            session.end_trial(false);
            session.dispatch(&edit).ok()?;
            session.tell(t("tabs-followed"));
        }
        let project = if *text == stored.text { session.settled.get_untracked() } else { base?.project };
        let theirs = stored.belongings.iter().map(|(key, own)| {
            let kept = belongings.get(key).filter(|kept| ***kept == **own);
            (key.clone(), kept.unwrap_or(own).clone())
        });
        let work = Work { project, belongings: theirs.collect() };
        self.head.update(|head| (head.work, head.revision, head.saved) = (Some(work), stored.revision, stored.saved));
        set_if_changed(session.belongings, belongings);
        Some(())
    }

    /// Goes on as a project of its own, and gives the message with this id.
    fn branch_off(self, message: &str) {
        let session = self.session;
        session.end_trial(false);
        let name = wording::project_name(&session.snapshot().name);
        let copy = tr!("copy-of", name = name.as_str());
        // A name that is too long stays as it is.
        _ = session.dispatch(&Edit::Set(path!(Project.name), copy.as_str().into()));
        self.move_to(library::new_id(), Head::default());
        session.warn(tr!(message, name = name, copy = copy));
    }
}
