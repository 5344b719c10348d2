//! The dashboard. It holds no balance formula: those are in `ballast-core`.

#![recursion_limit = "256"]
// Leptos's `component` macro makes its items `pub`, and nothing in a binary is reachable.
#![allow(unreachable_pub)]

mod dialogs;
mod frame;
mod language;
mod pages;
mod platform;
mod session;
mod widgets;

use leptos::prelude::*;

use crate::frame::App;

// No view exists yet.
#[allow(clippy::disallowed_methods)]
fn main() {
    platform::crash::watch();
    wasm_bindgen_futures::spawn_local(async {
        language::set(platform::preferences::language());
        let restored = session::restore().await;
        document().get_element_by_id("loading").iter().for_each(web_sys::Element::remove);
        mount_to_body(move || view! { <App restored /> });
        // Without it, the site only needs its host.
        _ = platform::site::keep_for_offline().await;
    });
}
