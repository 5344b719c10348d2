//! The pages. None knows another, or a dialog.

mod affixes;
mod budget;
pub mod curves;
pub mod overview;
mod runs;
mod spawn;
pub mod tune;

use ballast_core::project::System;

use crate::session::SystemPage;

/// The one list of the systems' pages.
pub fn of_system(system: System) -> &'static SystemPage {
    match system {
        System::Spawn => &spawn::PAGE,
        System::Budget => &budget::PAGE,
        System::Affixes => &affixes::PAGE,
        System::Runs => &runs::PAGE,
    }
}
