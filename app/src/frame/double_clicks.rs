//! A double click on a button presses it once.
//!
//! The first press may remove the button's row or close its dialog, and the second would then act on whatever has slid
//! under the pointer. A button that is meant to be pressed again and again has the attribute `data-repeats`.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use crate::platform::events::target_of;
use crate::platform::life::Life;

pub fn ignore_double_clicks() {
    // The button of the first click, if it was on one.
    let first = Rc::new(RefCell::new(None::<Element>));
    for name in ["click", "dblclick"] {
        let first = first.clone();
        Life::here().capture(&window(), name, move |event: &Event| {
            let button = target_of(event).and_then(|target| target.closest("button").ok()?);
            // A click that a key or a label makes has no count.
            match event.unchecked_ref::<MouseEvent>().detail() {
                0 => {}
                1 => _ = first.replace(button),
                _ => {
                    let repeats =
                        |first: &Element| first.has_attribute("data-repeats") && button.as_ref() == Some(first);
                    if first.borrow().as_ref().is_some_and(|first| !repeats(first)) {
                        event.stop_immediate_propagation();
                        event.prevent_default();
                    }
                }
            }
        });
    }
}
