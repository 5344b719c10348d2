//! Choices of what a page shows, such as its tab or its bot. They outlast the page's views, and lie in the address.

use std::any::Any;
use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use web_sys::UrlSearchParams;

use super::route::Page;
use super::{Session, set_if_changed};
use crate::platform::life::Life;

/// A setting's declaration. Its name is `<page>.<name in the address>`, or has no dot if it is every page's.
pub struct Setting<T> {
    name: String,
    usual: T,
    fits: fn(&T) -> bool,
    names_rows: bool,
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Setting<T> {
    pub fn new(name: impl Into<String>, usual: T) -> Self {
        Self { name: name.into(), usual, fits: |_| true, names_rows: false }
    }

    /// Anybody can type an address. A value there that does not fit counts as the usual one.
    pub fn only(self, fits: fn(&T) -> bool) -> Self {
        Self { fits, ..self }
    }

    /// It refers to the project's rows, so it is forgotten when another project arrives.
    pub fn of_rows(self) -> Self {
        Self { names_rows: true, ..self }
    }

    /// The same signal each time.
    pub fn signal(self, session: Session) -> RwSignal<T> {
        self.signal_in(session.settings)
    }

    pub(super) fn signal_in(self, settings: Settings) -> RwSignal<T> {
        let known = settings.made.read_value().get(&self.name).and_then(|made| made.signal.downcast_ref().copied());
        known.unwrap_or_else(|| {
            let Self { name, usual, fits, names_rows } = self;
            let make = || RwSignal::new(usual.clone());
            let (signal, unwritten) = (Life::of_app().run(make).unwrap_or_else(make), usual.clone());
            let write = move || signal.with(|own| (*own != unwritten).then(|| serde_json::to_string(own).ok())?);
            let read = move |json: Option<&str>| {
                let given = json.and_then(|json| serde_json::from_str(json).ok()).filter(fits);
                set_if_changed(signal, given.unwrap_or_else(|| usual.clone()));
            };
            let made = Made { signal: Box::new(signal), write: Box::new(write), read: Box::new(read), names_rows };
            settings.add(name, made);
            signal
        })
    }
}

/// Takes a value as JSON, or none for the usual one.
type Read = Box<dyn Fn(Option<&str>)>;

/// A setting that a view has asked for.
struct Made {
    signal: Box<dyn Any>,
    /// Gives the value as JSON, unless it is the usual one.
    write: Box<dyn Fn() -> Option<String>>,
    read: Read,
    names_rows: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Settings {
    made: StoredValue<BTreeMap<String, Made>, LocalStorage>,
    /// What the address gave for settings that no view has asked for yet. It is notified when one does.
    waiting: RwSignal<BTreeMap<String, String>>,
}

impl Settings {
    pub(super) fn new() -> Self {
        Self { made: StoredValue::new_local(BTreeMap::new()), waiting: RwSignal::default() }
    }

    fn add(self, name: String, made: Made) {
        let given = self.waiting.write().remove(&name);
        (made.read)(given.as_deref());
        self.made.write_value().insert(name, made);
    }

    /// The settings of a page that are not as usual, as an address's query.
    pub(super) fn query(self, page: Page) -> String {
        let (mut all, made) = (self.waiting.get(), self.made.read_value());
        let own = made.iter().filter(|(name, _)| on_page(page, name).is_some());
        all.extend(own.filter_map(|(name, made)| Some((name.clone(), (made.write)()?))));

        let Ok(query) = UrlSearchParams::new() else { return String::new() };
        for (name, json) in all.iter().filter_map(|(name, json)| Some((on_page(page, name)?, json))) {
            query.append(name, &unquoted(json));
        }
        query.to_string().into()
    }

    /// Gives each of a page's settings its value in the query, or else its usual one.
    pub(super) fn take(self, page: Page, query: &str) {
        let Ok(query) = UrlSearchParams::new_with_str(query) else { return };
        let made = self.made.read_value();
        for (name, made) in made.iter().filter_map(|(name, made)| Some((on_page(page, name)?, made))) {
            (made.read)(query.get(name).map(|text| quoted(&text)).as_deref());
            query.delete(name);
        }

        let names = query.keys().into_iter().filter_map(|name| name.ok()?.as_string());
        let rest = names.filter_map(|name| Some((format!("{}.{name}", page.name()), quoted(&query.get(&name)?))));
        let mut waiting = self.waiting.write();
        waiting.retain(|name, _| on_page(page, name).is_none());
        waiting.extend(rest);
    }

    pub(super) fn forget_rows(self) {
        self.made.read_value().values().filter(|made| made.names_rows).for_each(|made| (made.read)(None));
        self.waiting.write().clear();
    }
}

/// A setting's name in the address of a page, if it belongs there.
fn on_page(page: Page, name: &str) -> Option<&str> {
    name.split_once('.').map_or(Some(name), |(own, name)| (own == page.name()).then_some(name))
}

/// A text is written without its quotes, unless it would then read as another value.
fn unquoted(json: &str) -> String {
    serde_json::from_str::<String>(json).ok().filter(|text| quoted(text) == json).unwrap_or_else(|| json.into())
}

fn quoted(text: &str) -> String {
    if serde_json::from_str::<Value>(text).is_ok() { text.into() } else { Value::from(text).to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_from_the_address() {
        for (json, written) in [(r#""Greedy""#, "Greedy"), (r#""12""#, r#""12""#), ("12", "12"), ("[1,2]", "[1,2]")] {
            assert_eq!((unquoted(json).as_str(), quoted(written).as_str()), (written, json));
        }
    }
}
