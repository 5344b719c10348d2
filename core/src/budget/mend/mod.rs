//! Entries made to fit the curve: new ones from archetypes, and present ones by scaling.

mod draft;
mod reshape;
mod rungs;
mod scale;

pub use draft::{Draft, DraftFault, DraftOrder};
pub use scale::{MendFault, Mended};

use crate::math::tidy;

/// A whole number from 10 up, one place from 1 up, else three places. Ties go to the even digit.
fn rounded(value: f64) -> f64 {
    let scale = match value.abs() {
        10.0.. => 1.0,
        1.0.. => 10.0,
        _ => 1000.0,
    };
    tidy(value * scale).round_ties_even() / scale + 0.0
}
