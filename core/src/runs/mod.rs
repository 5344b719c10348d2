//! Roguelite runs: maps, fights, the lobby, and the bots that play them.
//!
//! Everything but the document names a class, card, enemy, relic or unlock by its position in the document's list.

mod bots;
mod document;
mod effect;
mod fight;
mod game;
mod map;
mod model;
mod playtest;
mod rules;
#[cfg(test)]
pub(crate) mod testing;

pub use bots::Bot;
pub use document::*;
pub use effect::Effect;
pub(crate) use fight::Lineup;
pub use fight::{Event, Fight, Fighter, Opponent, Outcome, Piles, Shown, Side, Stall};
pub(crate) use game::Visit;
pub use game::{Action, Ending, Game, Phase, Setup};
pub use map::{ActMap, Room, Spot};
pub use model::Model;
pub use playtest::{Change, Damage, DamagedPart, Earlier, Note, Playtest, PlaytestRefusal, Profile, Walk};
