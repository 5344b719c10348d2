//! A designer's data folder: `budget.json`, `items.json`, `enemies.json`, `combat.json` and `upgrades.json`.
//!
//! Each kind of file has a module that turns it into its part of a budget's stored form, and back.

mod combat;
mod entries;
mod extras;
mod family;
mod kind;
mod merge;
mod newer;
mod read;
pub(super) mod record;
mod settings;
mod write;

pub use family::DataKind;
pub(super) use kind::parse;
pub use kind::{FileKind, base_name, source_text};
pub use newer::{Earlier, Joined, join};
pub(super) use read::sift;
pub use read::{DataFile, FileRefusal, Imported, ReadFile, read};
pub use write::{entry_in_file, write};

pub(super) type Object = serde_json::Map<String, crate::param::Json>;

#[cfg(test)]
mod tests;
