//! A deckbuilder's data files: `cards.json`, `enemies.json` and `relics.json`, each a map from id to record.
//!
//! A record's fields are those that `runs` declares, under camelCase names.

pub(super) mod classes;
mod extras;
mod kind;
mod read;
mod records;
mod relics;
mod repeats;
mod write;

pub use kind::{DeckKind, is_among};
pub use read::read;
pub use write::{FOLDER, set_apart, write};

#[cfg(test)]
pub(crate) mod tests;
