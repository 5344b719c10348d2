//! Files that go to and come from other tools.

pub mod curves;
mod entries;
pub mod export;
pub mod folder;
pub mod import;
mod json_patch;
pub mod link;
pub mod points;
mod roster;
pub mod sheets;
pub mod table;
mod waves;
