//! Everything that touches storage, workers and files.

pub mod disk;
pub mod files;
pub mod picker;
pub mod pool;
pub mod preferences;
pub mod storage;

use gloo::utils::{body, document, window};

use crate::language::t;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The page cannot go on after a panic, and must not look as if it could.
pub fn report_crash(panic: &std::panic::PanicHookInfo) {
    leptos::logging::error!("{panic}");
    if let Ok(banner) = document().create_element("div") {
        banner.set_class_name("crash");
        banner.set_text_content(Some(&t("crash")));
        let _ = banner.set_attribute("role", "alert");
        let _ = body().append_child(&banner);
    }
}
