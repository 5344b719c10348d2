//! The playtests that outlast a reload: the designer's own, and a bot's run that is being watched.

use ballast_core::runs::{Playtest, Walk};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::language::t;
use crate::platform::pool::Ticket;
use crate::platform::storage::Storage;
use crate::platform::tabs;
use crate::session::library::own_key;
use crate::session::{Session, Shared};

const OWN: &str = "playtest";
const WATCHED: &str = "playtest-replay";

#[derive(Clone, Copy)]
pub(in crate::pages::runs) struct Saves {
    session: Session,
    pub(super) own: RwSignal<Playtest>,
    /// It lies over the own run, and leaves that as it is.
    watched: RwSignal<Playtest>,
    /// The own playtest as it was before its run was given up, until the next change.
    pub(super) given_up: RwSignal<Option<Playtest>>,
    /// The run that is shown.
    pub(super) walk: Memo<Option<Shared<Walk>>>,
    pub(super) is_loaded: RwSignal<bool>,
    /// The request for a bot's moves.
    pub(super) playing: StoredValue<Option<Ticket>, LocalStorage>,
    is_asked: StoredValue<bool>,
    /// None until it has been read, and where writing could replace a save that was not understood.
    storage: StoredValue<Option<Storage>, LocalStorage>,
    has_warned: StoredValue<bool>,
}

impl Saves {
    pub(in crate::pages::runs) fn new(session: Session) -> Self {
        let (own, watched) = (RwSignal::new(Playtest::default()), RwSignal::new(Playtest::default()));
        let saves = Self {
            session,
            own,
            watched,
            given_up: RwSignal::new(None),
            walk: Memo::new(move |_| watched.read().walk.clone().or_else(|| own.read().walk.clone()).map(Shared::new)),
            is_loaded: RwSignal::new(false),
            playing: StoredValue::new_local(None),
            is_asked: StoredValue::new(false),
            storage: StoredValue::new_local(None),
            has_warned: StoredValue::new(false),
        };
        Effect::watch(move || session.workspace.track(), move |_, _, _| saves.start_over(), false);
        tabs::listen(move || spawn_local(async move { _ = saves.follow_other_tab().await }));
        saves
    }

    /// Tabs on one project share the designer's own playtest, so that none writes an old one over a newer.
    async fn follow_other_tab(self) -> Option<()> {
        let state = || (self.key(OWN), self.own.read_untracked().save());
        let before = self.is_loaded.get_untracked().then(state)?;
        let text = Storage::open().await.ok()?.read(&before.0).await.ok()??;
        let playtest = Playtest::open(&text).ok().filter(|_| text != before.1 && state() == before)?;
        self.given_up.set(None);
        self.own.set(playtest);
        Some(())
    }

    /// Each project has playtests of its own.
    fn start_over(self) {
        self.playing.set_value(None);
        self.is_loaded.set(false);
        self.given_up.set(None);
        [self.own, self.watched].iter().for_each(|slot| slot.set(Playtest::default()));
        let was_asked = std::mem::take(&mut *self.is_asked.write_value());
        if was_asked {
            self.load();
        }
    }

    fn key(self, name: &str) -> String {
        own_key(&self.session.workspace.read_untracked(), name)
    }

    /// Reads them the first time that they are wanted.
    pub(super) fn load(self) {
        if std::mem::replace(&mut *self.is_asked.write_value(), true) {
            return;
        }
        spawn_local(async move {
            self.storage.set_value(self.read().await);
            self.is_loaded.set(true);
            if untrack(|| self.is_watching()) {
                self.write(WATCHED, self.watched);
            }
        });
    }

    async fn read(self) -> Option<Storage> {
        let storage = Storage::open().await.ok()?;
        for (key, slot) in [(OWN, self.own), (WATCHED, self.watched)] {
            let Some(text) = storage.read(&self.key(key)).await.ok()? else { continue };
            match Playtest::open(&text) {
                // A replay may have been asked for meanwhile.
                Ok(_) if slot.read_untracked().walk.is_some() => {}
                Ok(playtest) => slot.set(playtest),
                Err(_) => {
                    self.session.warn(t("playtest-unreadable"));
                    storage.set_aside(&text).await.ok()?;
                }
            }
        }
        Some(storage)
    }

    pub(super) fn is_watching(self) -> bool {
        self.watched.read().walk.is_some()
    }

    /// With none, the own run or the lobby shows again.
    pub(super) fn watch(self, walk: Option<Walk>) {
        self.change_slot(WATCHED, self.watched, |watched| watched.walk = walk);
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Playtest)) {
        self.given_up.set(None);
        self.change_slot(OWN, self.own, change);
    }

    /// Changes the run that is shown.
    pub(super) fn change_walk(self, change: impl FnOnce(&mut Walk)) {
        let (key, slot) = if untrack(|| self.is_watching()) { (WATCHED, self.watched) } else { (OWN, self.own) };
        self.change_slot(key, slot, |playtest| playtest.walk.as_mut().map(change).unwrap_or_default());
    }

    fn change_slot(self, key: &str, slot: RwSignal<Playtest>, change: impl FnOnce(&mut Playtest)) {
        slot.update(change);
        if self.is_loaded.get_untracked() {
            self.write(key, slot);
        }
    }

    fn write(self, key: &str, slot: RwSignal<Playtest>) {
        let write = self
            .storage
            .read_value()
            .as_ref()
            .map(|storage| storage.write(&self.key(key), &slot.read_untracked().save()));
        spawn_local(async move {
            let is_saved = match write {
                Some(write) => write.await.is_ok(),
                None => false,
            };
            tabs::announce();
            if !std::mem::replace(&mut *self.has_warned.write_value(), !is_saved) && !is_saved {
                self.session.warn(t("playtest-not-saved"));
            }
        });
    }
}
