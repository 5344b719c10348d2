//! The whole view in the address, so that Back, reloading and links keep it: `#/<page>/<dotted path>?<settings>`.

use ballast_core::exchange::share::View;
use ballast_core::param::Path;
use ballast_core::project::System;
use gloo::utils::{history, window};
use js_sys::{decode_uri_component, encode_uri_component};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Session, commit_draft, set_if_changed};
use crate::platform::life::Life;
use crate::platform::now;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Overview,
    System(System),
    Curves,
    Tune,
}

impl Page {
    pub fn all() -> impl Iterator<Item = Self> {
        let systems = System::ALL.iter().copied().map(Self::System);
        [Self::Overview].into_iter().chain(systems).chain([Self::Curves, Self::Tune])
    }

    /// The page of the system that holds `path`, or else the Overview.
    pub fn of(path: &Path) -> Self {
        System::of(path).map_or(Self::Overview, Self::System)
    }

    pub fn system(self) -> Option<System> {
        if let Self::System(system) = self { Some(system) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "overview",
            Self::System(system) => system.name(),
            Self::Curves => "curves",
            Self::Tune => "tune",
        }
    }

    fn named(name: &str) -> Self {
        Self::all().find(|page| page.name() == name).unwrap_or(Self::Overview)
    }
}

/// How the address of a shared project starts.
pub const LINK_PREFIX: &str = "#/link/";
/// A selection made within this many milliseconds of the last replaces it, so Back skips rows passed on the way.
const PASSING: f64 = 400.0;
/// Browsers ration changes of the address. It is changed this many milliseconds apart, but for short bursts.
const PAUSE: f64 = 300.0;
const BURST: f64 = 20.0;

impl Session {
    /// What is shown, for a link.
    pub fn view(self) -> View {
        let selected = self.selection.get().map(|path| self.project().root().place(&path).to_string());
        let (page, selected) = (self.page.get(), selected.unwrap_or_default());
        View {
            page: page.name().into(),
            selected,
            seed: self.seed.get(),
            settings: self.settings.query(page),
            replay: None,
        }
    }

    pub fn address(self) -> String {
        let View { page, selected, settings, .. } = self.view();
        address(&page, &selected, &settings)
    }

    /// The address of a page as it was last seen, with nothing selected.
    pub fn address_of(self, page: Page) -> Memo<String> {
        self.paced(move || address(page.name(), "", &self.settings.query(page)))
    }

    /// Shows a page, with a selection by its dotted path and with its settings as a query.
    pub fn show(self, page: &str, selected: &str, settings: &str) {
        let page = Page::named(page);
        set_if_changed(self.page, page);
        self.select(Some(selected).filter(|own| !own.is_empty()).and_then(|own| self.snapshot().root().find(own)));
        self.take_settings(page, settings.into());
    }

    /// Pages answer a selection or another project with settings of their own. These are set again after that.
    pub fn take_settings(self, page: Page, query: String) {
        self.settings.take(page, &query);
        Life::of_app().finish(leptos::task::tick(), move |()| self.settings.take(page, &query));
    }
}

fn address(page: &str, selected: &str, settings: &str) -> String {
    let part = |mark: char, text: &str| if text.is_empty() { String::new() } else { format!("{mark}{text}") };
    format!("#/{page}{}{}", part('/', &String::from(encode_uri_component(selected))), part('?', settings))
}

/// The page with the selection, and the settings.
fn split(address: &str) -> (&str, &str) {
    address.split_once('?').unwrap_or((address, ""))
}

/// What the effect that writes the address knows of its last run.
struct Written {
    address: String,
    /// When the page or the selection last changed.
    moved: f64,
    /// From when on the address may be changed again.
    free: f64,
}

/// Shows what the address says, now and when it changes. `open_link` gets what follows [`LINK_PREFIX`].
pub fn follow(session: Session, open_link: impl Fn(&str) + 'static) {
    let hash = || window().location().hash().unwrap_or_default();
    let read = move |hash: &str| {
        commit_draft();
        if let Some(link) = hash.strip_prefix(LINK_PREFIX) {
            open_link(link);
            // Otherwise a reload, or Back, would make another copy.
            _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&untrack(|| session.address())));
            return;
        }
        let (place, settings) = split(hash.trim_start_matches("#/"));
        let (page, selected) = place.split_once('/').unwrap_or((place, ""));
        session.show(page, &decode_uri_component(selected).map(String::from).unwrap_or_default(), settings);
    };
    read(&hash());
    // The event comes a moment late, and by then the page may have written its own address over the new one.
    Life::here().listen(&window(), "hashchange", move |event| {
        let url =
            js_sys::Reflect::get(event, &"newURL".into()).ok().and_then(|url| url.as_string()).unwrap_or_default();
        read(url.find('#').map_or("", |at| &url[at..]));
    });

    let (address, again) = (session.paced(move || session.address()), Trigger::new());
    Effect::new(move |last: Option<Written>| {
        let (address, now) = (address.get(), now());
        let last = last.unwrap_or_else(|| Written { address: address.clone(), moved: f64::MIN, free: f64::MIN });
        let (has_moved, mut free) = (split(&address).0 != split(&last.address).0, last.free.max(now - BURST * PAUSE));
        again.track();

        // Only another page or selection is a step for Back. A browser that refuses loses only that step.
        if address != hash() && (has_moved || free <= now) {
            free += PAUSE;
            let _ = match has_moved && split(&address).0 != split(&hash()).0 && now - last.moved > PASSING {
                true => history().push_state_with_url(&JsValue::NULL, "", Some(&address)),
                false => history().replace_state_with_url(&JsValue::NULL, "", Some(&address)),
            };
        } else if address != hash() {
            Life::here().after((free - now) as u32 + 1, move || again.notify());
        }
        Written { address, moved: if has_moved { now } else { last.moved }, free: free.min(now + PAUSE) }
    });
}
