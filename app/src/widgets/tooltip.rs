//! The one tooltip. It shows an element's `aria-description`, or its `data-tip`, on hover and on keyboard focus.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::platform::events::target_of;
use crate::platform::life::Life;
use crate::session::set_if_changed;

/// In milliseconds.
const DELAY: u32 = 450;
const WIDTH: f64 = 300.0;
const GAP: f64 = 6.0;

#[component]
pub fn Tooltip() -> impl IntoView {
    let tip = RwSignal::new(None::<(String, String)>);
    let wanted = RwSignal::new_local(None::<Element>);
    Effect::new(move || {
        set_if_changed(tip, None);
        wanted.get().into_iter().for_each(|source| Life::here().after(DELAY, move || tip.set(describe(&source))));
    });

    let show_later = move |event: &Event| {
        let source = target_of(event).and_then(|target| target.closest("[aria-description], [data-tip]").ok()?);
        let by_keyboard =
            |source: &Element| source.matches(":focus-visible:not(:hover, .key-popup *)").unwrap_or(false);
        let is_pointing = event.dyn_ref::<web_sys::PointerEvent>().is_some_and(|event| event.buttons() == 0);
        wanted.set(source.filter(|source| is_pointing || by_keyboard(source)));
    };
    for name in ["pointerover", "focusin"] {
        Life::here().capture(&document(), name, show_later);
    }
    for name in ["pointerdown", "keydown", "wheel"] {
        Life::here().capture(&document(), name, move |_| wanted.set(None));
    }

    // As a popover it lies over dialogs too.
    let shown = |(text, position): (String, String)| {
        let element = NodeRef::<Div>::new();
        element.on_load(|element| _ = element.show_popover());
        view! {
            <div node_ref=element class="tooltip" popover="manual" aria-hidden="true" style=position>
                {text}
            </div>
        }
    };
    view! { <For each=move || tip.get() key=Clone::clone children=shown /> }
}

/// The text, and a position that covers neither the element nor, in the inspector, its neighbours.
fn describe(source: &Element) -> Option<(String, String)> {
    let text = source.get_attribute("aria-description").or_else(|| source.get_attribute("data-tip"));
    let text = text.filter(|text| source.is_connected() && !text.is_empty())?;
    if source.text_content().is_some_and(|shown| shown == text) && source.scroll_width() <= source.client_width() {
        return None;
    }
    let page = gloo::utils::document_element().get_bounding_client_rect();
    let anchor = source.get_bounding_client_rect();

    let inspector = source.closest(".inspector").ok()?.map(|inspector| inspector.get_bounding_client_rect().left());
    let (horizontal, top, bottom) = match inspector.filter(|left| *left > WIDTH) {
        Some(left) => (format!("right: {}px", page.width() - left + GAP), anchor.top(), anchor.bottom()),
        None if anchor.left() + WIDTH > page.width() => (
            format!("right: {}px", (page.width() - anchor.right()).max(GAP)),
            anchor.bottom() + GAP,
            anchor.top() - GAP,
        ),
        None => (format!("left: {}px", anchor.left()), anchor.bottom() + GAP, anchor.top() - GAP),
    };
    let height = window().inner_height().ok()?.as_f64()?;
    let vertical = if top < height * 0.7 { format!("top: {top}px") } else { format!("bottom: {}px", height - bottom) };
    Some((text, format!("{horizontal}; {vertical}")))
}
