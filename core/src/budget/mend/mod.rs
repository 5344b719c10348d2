//! Entries made to fit the curve: new ones from archetypes, and present ones by scaling.

mod draft;
mod reshape;
mod rungs;
mod scale;
mod settle;

pub use draft::{Draft, DraftOrder, DraftRefusal};
pub use scale::{MendRefusal, Mended};
