//! What an export says of the values that Ballast made up, so that they do not come back as the designer's.

use std::collections::BTreeSet;

use serde_json::json;

use super::Scope;
use super::names::{ASSUMED, PROVISIONAL};
use crate::editor::Edit;
use crate::param::{Crumb, Cursor, Json, Path, path};
use crate::project::{Destination, Project, System};

/// The systems of a scope. The whole has the budget too, whose data files have no place for marks.
fn systems(scope: Scope) -> impl Iterator<Item = System> {
    System::ALL.iter().copied().filter(move |system| scope == Scope::Whole || scope == Scope::System(*system))
}

/// The fields of the root that have anything to list.
pub(super) fn fields(project: &Project, scope: Scope) -> impl Iterator<Item = (String, Json)> {
    let mut assumed = Vec::new();
    for (own, mut path) in systems(scope).filter_map(|system| Some((project.at(&system.path())?, system.path()))) {
        own.walk(&mut path, &mut |path, value| {
            assumed.extend(value.assumed.then(|| project.root().place(path).to_string()))
        });
    }
    let asking: Vec<_> = systems(scope).filter(|system| !system.questions(project).is_empty()).collect();
    let lists = project.sources.iter().map(|source| source.destination);
    let lists: BTreeSet<_> =
        lists.filter(|list| System::of(&list.list()).is_some_and(|own| asking.contains(&own))).collect();
    let lists = lists.into_iter().map(|list| list.name().to_owned()).collect();
    [(ASSUMED, assumed), (PROVISIONAL, lists)]
        .into_iter()
        .filter(|(_, all)| !all.is_empty())
        .map(|(name, all)| (name.into(), all.into()))
}

/// The edits that give `after`, which an export has made of `before`, the file's marks and questions. A value that
/// `before` has as the designer's stays theirs, and whatever names nothing is passed over.
pub(super) fn restore(file: &Json, before: &Project, after: &Project) -> Vec<Edit> {
    let listed = |name: &str| file[name].as_array().into_iter().flatten().filter_map(Json::as_str);
    let lacks_mark = |dotted: &str| {
        let path = after.root().find(dotted)?;
        let (own, old) = (after.at(&path)?, before.root().find(dotted).and_then(|old| before.at(&old)));
        let is_confirmed = old.is_some_and(|old| !old.assumed && old.to_json() == own.to_json());
        (!own.assumed && !is_confirmed).then_some(path)
    };
    let paths: Vec<Path> = listed(ASSUMED).filter_map(lacks_mark).collect();

    let mut edits = Vec::new();
    for system in System::ALL {
        let mut stored = None;
        for path in paths.iter().filter(|path| System::of(path) == Some(*system)) {
            let stored = stored.get_or_insert_with(|| after.at(&system.path()).map_or(Json::Null, Cursor::to_json));
            mark(stored, &after.root().place(path).0[1..]);
        }
        edits.extend(stored.map(|stored| Edit::Set(system.path(), stored)));
    }

    // As in a shared link, a source with no file says only that the list came from a table.
    let lists: BTreeSet<_> = listed(PROVISIONAL).filter_map(Destination::parse).collect();
    let lists = lists.into_iter().filter(|list| after.at(&list.list()).is_some() && after.source(*list).is_none());
    let source = |list: Destination| json!({"destination": list.name()});
    edits.extend(lists.map(|list| Edit::Insert { list: path!(Project.sources), index: usize::MAX, row: source(list) }));
    edits
}

fn mark(stored: &mut Json, place: &[Crumb]) -> Option<()> {
    match place {
        [Crumb::Field(field)] => stored.is_object().then(|| crate::param::mark(stored, field.name, true)),
        [Crumb::Field(field), rest @ ..] => mark(stored.get_mut(field.stored_as)?, rest),
        [Crumb::Row { index, .. }, rest @ ..] => mark(stored.get_mut(index)?, rest),
        _ => None,
    }
}
