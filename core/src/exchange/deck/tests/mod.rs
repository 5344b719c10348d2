mod reading;
mod writing;

use serde_json::json;

use super::*;
use crate::exchange::folder::{DataFile, DataKind};
use crate::exchange::import::tests::stored;
use crate::project::Project;
use crate::testing::{starfall, with};

const EXAMPLE: [(DeckKind, &str); 3] = [
    (DeckKind::Cards, include_str!("../../../../tests/fixtures/deck-data/cards.json")),
    (DeckKind::Enemies, include_str!("../../../../tests/fixtures/deck-data/enemies.json")),
    (DeckKind::Relics, include_str!("../../../../tests/fixtures/deck-data/relics.json")),
];

fn file(name: &str, text: impl ToString) -> DataFile {
    DataFile { name: name.into(), bytes: text.to_string().into_bytes() }
}

#[track_caller]
fn import(sources: &[(DeckKind, &str)], present: &Project) -> Project {
    let files: Vec<_> = sources.iter().map(|(kind, text)| file(&kind.usual_name(), text)).collect();
    Project::from_fields(&json!({"runs": DeckKind::read(&files, present).unwrap().design})).unwrap()
}

pub(crate) fn example() -> Project {
    import(&EXAMPLE, &Project::empty())
}
