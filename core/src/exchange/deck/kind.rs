//! Which file is which.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::exchange::folder::{DataFile, DataKind, FileRefusal, Imported, parse};
use crate::param::{Json, choices};
use crate::project::{Project, System};

choices! {
    enum DeckKind {
        Cards = "deck_cards",
        Enemies = "deck_enemies",
        Relics = "deck_relics",
    }
}

/// Whether one of the files is a deckbuilder's, or is broken and has a name that only such a file has.
pub fn is_among(files: &[DataFile]) -> bool {
    files.iter().any(|file| match parse(&file.bytes) {
        Ok(json) => DeckKind::of(&json).is_some(),
        Err(_) => DeckKind::by_usual_name(&file.name).is_some_and(|kind| kind != DeckKind::Enemies),
    })
}

impl DataKind for DeckKind {
    const KINDS: &'static [Self] = Self::ALL;
    const SYSTEM: System = System::Runs;

    fn name(self) -> &'static str {
        self.name()
    }

    /// It is also the name of the records' list in a design.
    fn key(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Enemies => "enemies",
            Self::Relics => "relics",
        }
    }

    /// Any game may keep records under such a key, so one of them must have a deckbuilder's field.
    fn fits(self, json: &Json) -> bool {
        let marks: &[&str] = match self {
            Self::Cards => &["kind", "damage", "block"],
            Self::Enemies => &["intents", "maxHp"],
            Self::Relics => &["hook", "effect"],
        };
        let is_marked = |record: &Json| marks.iter().any(|mark| record.get(mark).is_some());
        json[self.key()].as_object().is_some_and(|records| records.is_empty() || records.values().any(is_marked))
    }

    fn is_needed(self) -> bool {
        self != Self::Relics
    }

    fn read(files: &[DataFile], present: &Project) -> Result<Imported<Self>, Vec<FileRefusal>> {
        super::read(files, present.runs.as_deref())
    }

    fn write(project: &Project, sources: &[(Self, &str)]) -> Vec<(String, Self, String)> {
        project.runs.iter().flat_map(|runs| super::write(runs, sources)).collect()
    }

    fn follows(design: &Json, project: &Project) -> bool {
        let known: BTreeSet<_> = project.runs.iter().flat_map(|runs| runs.cards.iter()).map(|card| &*card.id).collect();
        let cards = design["cards"].as_array().map_or(&[][..], Vec::as_slice);
        cards.iter().filter(|card| card["id"].as_str().is_some_and(|id| known.contains(id))).count() * 2 > cards.len()
    }

    fn with_distinct_ids(self, text: &str) -> Cow<'_, str> {
        super::repeats::marked(text, self.key())
    }

    fn were_imported(project: &Project) -> bool {
        project.runs.as_ref().is_some_and(|runs| !runs.files.is_empty())
    }
}
