//! The dashboard. It holds no balance formula: those are in `ballast-core`.

#![recursion_limit = "256"]
// Leptos's `component` macro makes its items `pub`, and nothing in a binary is reachable.
#![allow(unreachable_pub)]

mod language;
mod pages;
mod platform;
mod session;
mod widgets;

use leptos::prelude::*;

use crate::pages::App;

fn main() {
    std::panic::set_hook(Box::new(platform::report_crash));
    wasm_bindgen_futures::spawn_local(async {
        language::set(platform::preferences::language());
        let (restored, sources) = (session::restore().await, session::Sources::restore().await);
        mount_to_body(move || view! { <App restored sources /> });
    });
}
