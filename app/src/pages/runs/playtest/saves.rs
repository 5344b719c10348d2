//! The playtests that outlast a reload: the designer's own, and a bot's run that is being watched.

use ballast_core::runs::{Playtest, Walk};
use leptos::prelude::*;

use crate::language::t;
use crate::platform::files::download_json;
use crate::platform::pool::Ticket;
use crate::session::{Session, Shared};

const OWN: &str = "playtest";
const WATCHED: &str = "playtest-replay";

#[derive(Clone, Copy)]
pub(in crate::pages::runs) struct Saves {
    pub(super) session: Session,
    pub(super) own: RwSignal<Playtest>,
    /// It lies over the own run, and leaves that as it is.
    pub(super) watched: RwSignal<Playtest>,
    /// The run that is shown.
    pub(super) walk: Memo<Option<Shared<Walk>>>,
    /// The request for a bot's moves.
    pub(super) playing: StoredValue<Option<Ticket>, LocalStorage>,
}

impl Saves {
    pub(in crate::pages::runs) fn new(session: Session) -> Self {
        let (own, watched) = (RwSignal::new(Playtest::default()), RwSignal::new(Playtest::default()));
        let saves = Self {
            session,
            own,
            watched,
            walk: Memo::new(move |_| watched.read().walk.clone().or_else(|| own.read().walk.clone()).map(Shared::new)),
            playing: StoredValue::new_local(None),
        };
        Effect::watch(move || session.workspace.track(), move |_, _, _| saves.playing.set_value(None), false);
        saves.follow(OWN, own);
        saves.follow(WATCHED, watched);
        saves
    }

    /// Keeps a playtest as the project's belonging has it, which another project or another tab may change.
    fn follow(self, key: &'static str, slot: RwSignal<Playtest>) {
        let (session, stored) = (self.session, Memo::new(move |_| self.session.belonging(key)));
        Effect::new(move || {
            let stored = stored.get();
            if stored.as_ref().is_some_and(|stored| stored.text == slot.read_untracked().save()) {
                return;
            }
            let opened = stored.map(|stored| Playtest::open(&stored.text).map_err(|_| stored.text.clone()));
            slot.set(opened.transpose().map(Option::unwrap_or_default).unwrap_or_else(|unreadable| {
                session.keep(&format!("unreadable/{}", js_sys::Date::now()), unreadable.clone(), None);
                session.discard(key);
                session.warn(t("playtest-unreadable"));
                session.offer(t("download"), move || download_json("playtest.json", &unreadable));
                Playtest::default()
            }));
        });
    }

    pub(super) fn is_watching(self) -> bool {
        self.watched.read().walk.is_some()
    }

    /// With none, the own run or the lobby shows again.
    pub(super) fn watch(self, walk: Option<Walk>) {
        self.change_watched(|watched| watched.watch(walk));
    }

    pub(super) fn change_watched(self, change: impl FnOnce(&mut Playtest)) {
        self.change_slot(WATCHED, self.watched, change);
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Playtest)) {
        self.change_slot(OWN, self.own, change);
    }

    /// Changes the playtest whose run is shown.
    pub(super) fn change_shown(self, change: impl FnOnce(&mut Playtest)) {
        if untrack(|| self.is_watching()) { self.change_watched(change) } else { self.change(change) }
    }

    fn change_slot(self, key: &str, slot: RwSignal<Playtest>, change: impl FnOnce(&mut Playtest)) {
        slot.update(change);
        self.session.keep(key, slot.read_untracked().save(), None);
    }
}
