//! The page and the selection in the address, so that Back and reloading work: `#/<page>/<dotted path>`.

use ballast_core::exchange::import::Destination;
use ballast_core::study::System;
use gloo::events::EventListener;
use gloo::utils::{history, window};
use js_sys::{decode_uri_component, encode_uri_component};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Session, set_if_changed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Overview,
    Spawn,
    Budget,
    Affixes,
    Runs,
    Curves,
    Tune,
}

impl Page {
    pub const ALL: [Self; 7] =
        [Self::Overview, Self::Spawn, Self::Budget, Self::Affixes, Self::Runs, Self::Curves, Self::Tune];

    pub fn of_system(system: System) -> Self {
        [Self::Spawn, Self::Budget, Self::Affixes, Self::Runs][system as usize]
    }

    /// The one that shows a list.
    pub fn of(destination: Destination) -> Self {
        match destination {
            Destination::Roster | Destination::Waves => Self::Spawn,
            Destination::Items | Destination::Enemies => Self::Budget,
            Destination::Pool | Destination::Grades | Destination::Prestige | Destination::Builds => Self::Affixes,
            Destination::Cards => Self::Runs,
        }
    }

    pub fn name(self) -> &'static str {
        ["overview", "spawn", "budget", "affixes", "runs", "curves", "tune"][self as usize]
    }

    pub fn address(self) -> String {
        format!("#/{}", self.name())
    }
}

/// A selection made within this many milliseconds of the last replaces it, so Back skips rows passed on the way.
const PASSING: f64 = 400.0;

impl Session {
    pub fn address(self) -> String {
        match self.selection.get() {
            Some(path) => {
                let dotted = self.project().root().place(&path).to_string();
                format!("{}/{}", self.page.get().address(), String::from(encode_uri_component(&dotted)))
            }
            None => self.page.get().address(),
        }
    }
}

pub fn follow(session: Session) {
    let hash = || window().location().hash().unwrap_or_default();
    let read = move || {
        let hash = hash();
        let page = Page::ALL.into_iter().find(|page| hash.starts_with(&page.address())).unwrap_or(Page::Overview);
        let dotted =
            hash.strip_prefix(&page.address()).and_then(|rest| decode_uri_component(rest.strip_prefix('/')?).ok());
        set_if_changed(session.page, page);
        session.select(dotted.and_then(|dotted| session.snapshot().root().find(&String::from(dotted))));
    };
    read();
    EventListener::new(&window(), "hashchange", move |_| read()).forget();

    let address = session.paced(move || session.address());
    Effect::new(move |last: Option<f64>| {
        let (address, now) = (address.get(), crate::platform::now());
        if address != hash() {
            // A browser that rations history entries only loses the Back step.
            let _ = match last {
                Some(last) if last == 0.0 || now - last > PASSING => {
                    history().push_state_with_url(&JsValue::NULL, "", Some(&address))
                }
                _ => history().replace_state_with_url(&JsValue::NULL, "", Some(&address)),
            };
        }
        if last.is_some() { now } else { 0.0 }
    });
}
