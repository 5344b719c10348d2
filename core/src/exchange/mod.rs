//! Files that go to and come from other tools.

pub mod curves;
pub mod entries;
pub mod export;
pub mod folder;
mod json_patch;
pub mod points;
pub mod roster;
pub mod sheets;
pub mod table;
