//! Everything that touches storage, workers, files and the site's host.

pub mod crash;
pub mod disk;
pub mod events;
pub mod files;
pub mod life;
pub mod picker;
pub mod pool;
pub mod preferences;
pub mod site;
pub mod storage;
pub mod tabs;

use gloo::utils::window;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
