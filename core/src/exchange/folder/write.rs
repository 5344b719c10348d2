//! From a budget to files.

use std::sync::Arc;

use super::extras::Extras;
use super::kind::parse;
use super::read::FileBudget;
use super::record::{into_object, take};
use super::{DataKind, FileKind, Object, combat, entries, settings};
use crate::budget::{Budget, Side};
use crate::exchange::json_patch::patch;
use crate::param::{Cursor, Json, path};
use crate::project::Project;
use crate::project::layout::lay_out;

/// The name, kind and text of each file that the budget has something for.
///
/// `sources` are the [texts](super::source_text) of the files that were imported. A file with one differs from it only
/// where the budget does.
pub fn write(budget: &Budget, sources: &[(FileKind, &str)]) -> Vec<(String, FileKind, String)> {
    let mut stored = stored_form(budget);
    let mut files: Vec<(String, FileKind, String)> = Vec::new();
    for &kind in FileKind::ALL.iter().filter(|kind| kind.is_written(budget)) {
        let extras = Extras::of(budget, kind).unwrap_or_default();
        let wanted = document(budget, &mut stored, kind, &extras);
        let source = sources.iter().find(|(own, _)| *own == kind);
        let patched = source.and_then(|(_, text)| Some(patch(text, &understood(kind, text)?, &wanted)));

        let is_free = extras.name.to_ascii_lowercase().ends_with(".json")
            && FileKind::by_usual_name(&extras.name).is_none_or(|other| other == kind || !other.is_written(budget))
            && files.iter().all(|(other, ..)| !other.eq_ignore_ascii_case(&extras.name));
        let name = if is_free { extras.name } else { kind.usual_name() };
        files.push((name, kind, patched.unwrap_or_else(|| lay_out(&wanted, |_, _| false))));
    }
    files
}

/// An entry in its stored form, such as a draft, as its side's file would have it.
pub fn entry_in_file(budget: &Budget, side: Side, stored: Json) -> Json {
    let kind = if side == Side::Items { FileKind::Items } else { FileKind::Enemies };
    let extras = Extras::of(budget, kind).unwrap_or_default();
    let mut entry = entries::write_entry(into_object(Some(stored)), &extras).into();
    extras.arrange(&mut entry, "", kind.name());
    entry
}

impl FileKind {
    /// A budget with only entries has no `budget.json` yet, but its tolerance and stat roles still need one.
    fn is_written(self, budget: &Budget) -> bool {
        self == Self::Budget || self.is_in(budget)
    }

    /// Whether such a file was imported, or the budget has something to write in one.
    pub(super) fn is_in(self, budget: &Budget) -> bool {
        let has_settings = |side: &Side| {
            budget.side(*side).curve.is_some() || budget.side(*side).stats.iter().any(|stat| stat.cost.is_some())
        };
        let was_imported = budget.files.get(self.name()).is_some();
        match (self, self.side(), &budget.combat) {
            (_, Some(side), _) => was_imported || !budget.side(side).entries.is_empty(),
            (Self::Budget, ..) => was_imported || Side::ALL.iter().any(has_settings) || !budget.archetypes.is_empty(),
            (.., None) => false,
            (Self::Upgrades, _, Some(combat)) => was_imported || !combat.upgrades.is_empty(),
            (.., Some(combat)) => {
                was_imported || !combat.stages.is_empty() || !combat.targets.is_empty() || !combat.player.hp.is_empty()
            }
        }
    }
}

pub(super) fn stored_form(budget: &Budget) -> Object {
    let project = Project::of(Arc::new(budget.clone()));
    into_object(project.at(&path!(Budget)).map(Cursor::to_json))
}

/// The file that would be written if the budget were still as `text` has it. Only what differs from that is a change.
fn understood(kind: FileKind, text: &str) -> Option<Json> {
    let json = parse(text.as_bytes()).ok().filter(|json| kind.fits(json))?;
    let budget = FileBudget::read(kind, "", json).ok()?.budget;
    Some(document(&budget, &mut stored_form(&budget), kind, &Extras::of(&budget, kind)?))
}

/// Takes a file's content from `stored`, the budget's stored form.
fn document(budget: &Budget, stored: &mut Object, kind: FileKind, extras: &Extras) -> Json {
    if kind == FileKind::Budget {
        return extras.complete(settings::write(budget, stored, extras));
    }
    let mut nothing = Object::new();
    let holder = stored.get_mut(kind.side().map_or("combat", Side::name)).and_then(Json::as_object_mut);
    let holder = holder.unwrap_or(&mut nothing);
    extras.complete(match kind.side() {
        Some(side) => entries::write_side(holder, side, extras),
        None if kind == FileKind::Combat => combat::write(holder, extras),
        None => Object::from_iter([(kind.name().into(), entries::write_list(take(holder, "upgrades"), extras))]),
    })
}
