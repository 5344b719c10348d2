//! From a design to files.

use super::extras::Extras;
use super::read::Design;
use super::{DeckKind, classes, records, relics, repeats};
use crate::exchange::folder::record::add_missing;
use crate::exchange::folder::{DataKind, Object, parse};
use crate::exchange::json_patch::patch;
use crate::param::Json;
use crate::project::layout::lay_out;
use crate::runs::Runs;

/// The name, kind and text of each file that the design has something for.
///
/// `sources` are the [texts](crate::exchange::folder::source_text) of the files that were imported. A file with one
/// differs from it only where the design does.
pub fn write(runs: &Runs, sources: &[(DeckKind, &str)]) -> Vec<(String, DeckKind, String)> {
    let design = Design::new(Some(runs));
    let mut files: Vec<(String, DeckKind, String)> = Vec::new();
    for &kind in DeckKind::ALL.iter().filter(|kind| kind.is_in(runs)) {
        let wanted = document(&design, kind);
        // The source of another design, as after an undo, would bring its own fields into this one.
        let source = sources.iter().find(|(own, _)| *own == kind && runs.files.get(kind.name()).is_some());
        let source = source.map(|(_, text)| kind.with_distinct_ids(text));
        let patched = source.and_then(|text| Some(patch(&text, &understood(kind, &text)?, &wanted)));

        let name = Extras::of(runs, kind).name;
        let is_free = name.to_ascii_lowercase().ends_with(".json")
            && DeckKind::by_usual_name(&name).is_none_or(|other| other == kind)
            && files.iter().all(|(other, ..)| !other.eq_ignore_ascii_case(&name));
        let name = if is_free { name } else { kind.usual_name() };
        files.push((name, kind, repeats::unmarked(&patched.unwrap_or_else(|| lay_out(&wanted, |_, _| false)))));
    }
    files
}

impl DeckKind {
    /// Whether such a file was imported, or the design has something to write in one.
    pub(super) fn is_in(self, runs: &Runs) -> bool {
        runs.files.get(self.name()).is_some()
            || match self {
                Self::Cards => !runs.cards.is_empty(),
                Self::Enemies => !runs.enemies.is_empty(),
                Self::Relics => !runs.relics.is_empty(),
            }
    }
}

/// The file that would be written if the design were still as `text` has it. Only what differs from that is a change.
fn understood(kind: DeckKind, text: &str) -> Option<Json> {
    let json = parse(text.as_bytes()).ok().filter(|json| json[kind.key()].is_object())?;
    let mut design = Design::new(None);
    design.take(kind, "", json).ok()?;
    Some(document(&design, kind))
}

fn document(design: &Design, kind: DeckKind) -> Json {
    let extras = Extras::of(design.runs(), kind);
    let mut file = Object::from_iter([(kind.key().into(), records::write_all(design.field(kind.key())).into())]);
    match kind {
        DeckKind::Cards => classes::write(design.runs(), &extras.implied, &mut file),
        DeckKind::Enemies => {}
        DeckKind::Relics => relics::write(design.runs(), &extras.pool, &mut file),
    }
    add_missing(&mut file, extras.rest);
    file.into()
}

/// The folder that a deck's files are in where they cannot lie beside a budget's.
pub const FOLDER: &str = "deck";

/// Moves a deck's files into [`FOLDER`] if one has the name of a budget's file, as `enemies.json` often does.
pub fn set_apart(deck: Vec<&mut String>, budget: &[&str]) {
    if deck.iter().any(|own| budget.iter().any(|other| own.eq_ignore_ascii_case(other))) {
        deck.into_iter().for_each(|name| *name = format!("{FOLDER}/{name}"));
    }
}
