//! The mappings that the designer has made by hand, which this browser proposes in any project.

use ballast_core::exchange::import::Mapping;

use crate::platform::preferences;

const NAME: &str = "mappings";
const MOST_KEPT: usize = 30;

/// The latest comes last.
pub(super) fn all() -> Vec<Mapping> {
    let stored = preferences::get(&preferences::of_site(NAME));
    stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub(super) fn add(mappings: impl Iterator<Item = Mapping>) {
    for mapping in mappings {
        let mut kept = all();
        kept.retain(|old| old.destination != mapping.destination || !old.uses.keys().eq(mapping.uses.keys()));
        kept.push(mapping);
        let text = serde_json::to_string(&kept[kept.len().saturating_sub(MOST_KEPT)..]).unwrap_or_default();
        preferences::set(&preferences::of_site(NAME), &text);
    }
}
