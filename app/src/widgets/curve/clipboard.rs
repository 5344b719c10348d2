//! Copying and pasting keys.

use ballast_core::curve::Curve;
use ballast_core::exchange::table::{Value, write_delimited};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Event};

use super::EditedCurve;
use crate::platform::events::is_on;
use crate::platform::life::Life;

/// Keys travel whole under this type, beside their x and y as text for a spreadsheet.
const KEYS_TYPE: &str = "application/x-ballast-keys";

/// Takes the clipboard's events while `curve` is selected. Keys are pasted at `pointed`, the x under the pointer.
pub(super) fn listen(curve: EditedCurve, pointed: impl Fn() -> Option<f64> + Copy + 'static) {
    for name in ["copy", "cut", "paste"] {
        Life::here().listen(&document(), name, move |event| {
            let Some(clipboard) = clipboard_of(event).filter(|_| untrack(|| curve.is_selected())) else { return };
            let handled = if name == "paste" { paste(curve, &clipboard, pointed()) } else { copy(curve, &clipboard) };
            if handled.is_some() {
                event.prevent_default();
                if name == "cut" {
                    curve.remove_keys();
                }
            }
        });
    }
}

/// The clipboard, unless the event belongs to a text box, a dialog or selected text.
fn clipboard_of(event: &Event) -> Option<DataTransfer> {
    let is_taken = is_on(event, "input, textarea, dialog *");
    let has_text =
        event.type_() != "paste" && window().get_selection().ok()?.is_some_and(|selection| !selection.is_collapsed());
    event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| !is_taken && !has_text)
}

/// Copies the selected keys, or all of them if none is.
fn copy(curve: EditedCurve, clipboard: &DataTransfer) -> Option<()> {
    let keys = curve.keys.get_untracked();
    let part = curve.curve.get_untracked()?.retaining(|key, _| keys.is_empty() || keys.contains(&key));
    let rows: Vec<_> = part.keys.iter().map(|key| vec![Value::Number(key.x), Value::Number(key.y)]).collect();

    clipboard.set_data("text/plain", &write_delimited(&rows, '\t')).ok()?;
    clipboard.set_data(KEYS_TYPE, &part.to_json().to_string()).ok()
}

fn paste(curve: EditedCurve, clipboard: &DataTransfer, start: Option<f64>) -> Option<()> {
    let part = Curve::from_json(&serde_json::from_str(&clipboard.get_data(KEYS_TYPE).ok()?).ok()?).ok()?;
    let (pasted, keys) = curve.curve.get_untracked()?.with_pasted(&part, start);
    if curve.session.dispatch_or_tell(&curve.edit_to(&pasted)) {
        curve.select(None, keys);
    }
    Some(())
}
