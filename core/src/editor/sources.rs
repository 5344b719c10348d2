//! What follows for a list's source when the list is replaced, or gains or loses a row.

use crate::param::{Key, Path};
use crate::project::{Project, Source};

/// Whether setting this path puts other rows in the place of a list that has a source.
pub(super) fn are_under(project: &Project, path: &Path) -> bool {
    project.sources.iter().any(|source| source.destination.list().starts_with(path))
}

pub(super) fn drop_stale(project: &mut Project, before: &Project) {
    let after = project.clone();
    project.sources.remove_where(|source| !source.destination.is_same_in(before, &after));
}

pub(super) fn retire_key(project: &mut Project, list: &Path, key: Key) {
    let is_behind = |source: &Source| source.next_key <= key.0 && source.destination.list() == *list;
    let position = project.sources.iter().position(is_behind);
    if let Some(source) = position.and_then(|position| project.sources.get_mut(position)) {
        source.next_key = key.0 + 1;
    }
}
