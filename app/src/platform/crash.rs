//! The page cannot go on after a panic or a trap, and must not look as if it could. It still hands over the project.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use ballast_core::project::Project;
use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{body, document, window};
use js_sys::Reflect;
use js_sys::WebAssembly::RuntimeError;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlDialogElement};

use crate::language::t;

thread_local! {
    /// It is apart from the signals, which a crash may leave locked.
    static PROJECT: RefCell<Option<Arc<Project>>> = const { RefCell::new(None) };
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

pub fn keep(project: Arc<Project>) {
    PROJECT.set(Some(project));
}

// It must work when no view does.
#[allow(clippy::disallowed_methods)]
pub fn watch() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        report();
    }));
    // Running out of memory or of stack is a trap, with no panic.
    for (name, field) in [("error", "error"), ("unhandledrejection", "reason")] {
        let listener = EventListener::new(&window(), name, move |event| {
            if Reflect::get(event, &field.into()).is_ok_and(|error| error.is_instance_of::<RuntimeError>()) {
                report();
            }
        });
        listener.forget();
    }
}

fn report() {
    if !HAS_CRASHED.replace(true) {
        let _ = show();
    }
}

/// The message comes first, since writing the file could fail too.
fn show() -> Result<(), JsValue> {
    let add = |parent: &Element, tag: &str, text: &str, attributes: &[(&str, &str)]| {
        let element = document().create_element(tag)?;
        element.set_text_content(Some(text));
        attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
        parent.append_child(&element).map(|_| element)
    };
    let attributes = [("class", "crash"), ("role", "alertdialog"), ("aria-labelledby", "crash"), ("closedby", "none")];
    let dialog = add(&body(), "dialog", "", &attributes)?;
    add(&dialog, "p", &t("crash"), &[("id", "crash")])?;
    dialog.unchecked_ref::<HtmlDialogElement>().show_modal()?;

    if let Some(project) = PROJECT.take() {
        let url = ObjectUrl::from(Blob::new_with_options(project.save().as_str(), Some("application/json")));
        add(&dialog, "a", &t("crash.download"), &[("href", &url), ("download", &project.file_name())])?;
        std::mem::forget(url);
    }
    Ok(())
}
