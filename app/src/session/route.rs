//! The page and the selection in the address, so that Back and reloading work: `#/spawn/<dotted path>`.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use js_sys::{decode_uri_component, encode_uri_component};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::Session;

pub const SPAWN: &str = "#/spawn";

/// A selection made within this many milliseconds of the last replaces it, so Back skips rows passed on the way.
const PASSING: f64 = 400.0;

pub fn follow(session: Session) {
    let hash = || window().location().hash().unwrap_or_default();
    let read = move || {
        let dotted = hash().strip_prefix(SPAWN).and_then(|rest| decode_uri_component(rest.strip_prefix('/')?).ok());
        session.select(dotted.and_then(|dotted| session.snapshot().root().find(&String::from(dotted))));
    };
    read();
    EventListener::new(&window(), "hashchange", move |_| read()).forget();

    let address = session.paced(move || match session.selection.get() {
        Some(path) => {
            let dotted = session.project().root().place(&path).to_string();
            format!("{SPAWN}/{}", String::from(encode_uri_component(&dotted)))
        }
        None => SPAWN.to_owned(),
    });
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
