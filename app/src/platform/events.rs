//! Where an event happened.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether the event's target matches a selector.
pub fn is_on(event: &Event, selector: &str) -> bool {
    target_of(event).is_some_and(|target| target.matches(selector).unwrap_or(false))
}
