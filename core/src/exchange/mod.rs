//! Files that go to and come from other tools.

mod archive;
mod cards;
pub mod curves;
pub mod deck;
mod entries;
pub mod export;
pub mod folder;
pub mod import;
mod json_patch;
pub mod link;
pub mod overwrite;
pub mod points;
pub mod presence_log;
mod roster;
pub mod share;
pub mod sheets;
pub mod table;
mod waves;

pub use archive::archive;
