//! Choices about the view that outlast a visit. Losing them costs nothing, so a blocked store is ignored.

use gloo::utils::window;
use web_sys::{Storage, UrlSearchParams};

use crate::language::Language;

fn store() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(name: &str) -> Option<String> {
    store()?.get_item(&format!("ballast.{name}")).ok()?
}

pub fn set(name: &str, value: &str) {
    if let Some(store) = store() {
        let _ = store.set_item(&format!("ballast.{name}"), value);
    }
}

/// The language last chosen, or else the browser's.
pub fn language() -> Language {
    Language::of_tag(&get("language").or_else(|| window().navigator().language()).unwrap_or_default())
}

/// `?workers=N` in the address, or else one for each core, with one core left to the page where there are several.
pub fn worker_count() -> usize {
    let query = window().location().search().ok().and_then(|query| UrlSearchParams::new_with_str(&query).ok());
    let asked = query.and_then(|query| query.get("workers")?.parse().ok());
    let cores = window().navigator().hardware_concurrency() as usize;
    asked.unwrap_or(if cores > 2 { (cores - 1).min(8) } else { cores }).clamp(1, 32)
}

/// Several sites can share a host, and so a store.
pub fn of_site(name: &str) -> String {
    format!("{name} {}", super::site::folder())
}

/// Whether another site on this host has had a project open.
pub fn has_other_site() -> bool {
    let Some(store) = store() else { return false };
    let mut keys = (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok()?);
    keys.any(|key| key.strip_prefix("ballast.project ").is_some_and(|site| site != super::site::folder()))
}

/// The id of the project that this tab had open, or else the one that any tab saved or opened last.
pub fn last_project() -> Option<String> {
    let name = of_site("project");
    window().session_storage().ok().flatten().and_then(|own| own.get_item(&name).ok()?).or_else(|| get(&name))
}

pub fn remember_project(id: &str) {
    let name = of_site("project");
    window().session_storage().ok().flatten().into_iter().for_each(|own| _ = own.set_item(&name, id));
    set(&name, id);
}
