//! The changes since a baseline, in words.

use std::collections::{BTreeSet, HashMap};

use ballast_core::curve::CurveKey;
use ballast_core::editor::{Change, ChangeKind};
use ballast_core::param::{Crumb, Json, Path, Place};
use ballast_core::project::Project;
use ballast_core::spawn::{Event, Start};

use crate::language::numbers::Notation;
use crate::language::{t, tr, wording};
use crate::pages::tune::choices::{place_title, setting};

pub(super) struct Line {
    pub title: String,
    /// On the baseline's clock.
    pub before: String,
    pub after: String,
}

/// One for each of the changes that lead from `old` to `new`.
pub(super) fn lines(old: &Project, new: &Project, changes: &[Change]) -> Vec<Line> {
    let mut ids: HashMap<&str, BTreeSet<&str>> = HashMap::new();
    for crumb in changes.iter().flat_map(|change| &change.place.0) {
        if let Crumb::Row { id: Some(id), title: Some(title), .. } = crumb {
            ids.entry(title).or_default().insert(id);
        }
    }
    let is_shared = |title: &str| ids.get(title).is_some_and(|ids| ids.len() > 1);

    let line = |change: &Change| {
        let (before, after) = sides(old, new, change);
        let is_removed = change.kind == ChangeKind::Removed;
        let (project, path) = if is_removed { (old, change.old_path()) } else { (new, &change.path) };
        let place = named(project, path, &change.place, is_removed, &is_shared);
        Line { title: place_title(&change.path, &place), before, after }
    };
    changes.iter().map(line).collect()
}

/// The place of `path`, with rows that can be told apart. One with no title has its number, which for a removed one is
/// the baseline's, and what it holds. One whose title `is_shared` also has its id.
fn named(project: &Project, path: &Path, place: &Place, is_removed: bool, is_shared: &dyn Fn(&str) -> bool) -> Place {
    let (mut place, mut row) = (place.clone(), Path::default());
    for (crumb, segment) in place.0.iter_mut().zip(path.segments()) {
        let owner = Project::declaration().at(&row).and_then(|list| list.row()).map_or("", |row| row.owner);
        row = row.join(*segment);
        let Crumb::Row { index, id, title } = crumb else { continue };

        let (name, note) = match title.take() {
            Some(title) => (title.clone(), id.clone().filter(|_| is_shared(&title))),
            None => {
                let name = tr!(&format!("{owner}-numbered"), number = *index + 1);
                let name = if is_removed { tr!("change-of-baseline", row = name) } else { name };
                (name, content(project, &row))
            }
        };
        *title = Some(note.map_or_else(|| name.clone(), |note| format!("{name} ({note})")));
    }
    place
}

/// What an event spawns and when, or where a curve's key lies.
fn content(project: &Project, row: &Path) -> Option<String> {
    let cursor = project.at(row)?;
    let Some(event) = cursor.record::<Event>() else {
        return Some(setting(project, &row.field(CurveKey::x), cursor.field(CurveKey::x)?.number()?));
    };
    let enemy = project.spawn.as_ref()?.enemy_title(&event.enemy);
    Some(match event.start {
        Start::At => format!("{enemy}, {}", Notation::of(project).time(event.at)),
        _ => enemy.into(),
    })
}

/// The state before, and that after.
fn sides(old: &Project, new: &Project, change: &Change) -> (String, String) {
    let value = |project: &Project, value: &Json| match (value, Project::declaration().at(&change.path)) {
        (Json::Null, _) => t("none"),
        (Json::Bool(is_on), _) => t(if *is_on { "yes" } else { "no" }),
        (Json::String(text), Some(param)) if !text.is_empty() => wording::choice(param, text),
        (Json::String(_), _) => t("none"),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| setting(project, &change.path, number)),
    };
    match &change.kind {
        ChangeKind::Value { before, after } => (value(old, before), value(new, after)),
        ChangeKind::Added => (String::new(), t("change-added")),
        ChangeKind::Removed => (String::new(), t("change-removed")),
        ChangeKind::Moved { from, to } => {
            (tr!("change-position", number = from + 1), tr!("change-position", number = to + 1))
        }
    }
}
