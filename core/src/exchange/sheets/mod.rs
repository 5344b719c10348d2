//! The four sheets of the affix system: the pool, the grades, prestige and the builds.
//!
//! `roles` says what a column can mean, and `guess` what a table's do. `read` turns cells into the stored form, and
//! `write` turns that into cells. Where the writer would not give a cell back as it came, the row keeps a note of it: see
//! `layout`. `single` ties one sheet to a plan and a link.

mod exported;
mod guess;
mod layout;
mod phrase;
mod read;
mod roles;
mod single;
#[cfg(test)]
mod tests;
mod workbook;
mod write;

pub(super) use exported::beside_export;
pub(super) use guess::has_stats;
pub use guess::recognise;
pub use read::{Imported, SheetProblem, read};
pub(super) use single::{
    Fault, Rows, describe, guess, identity, label, reads_numbers, take, together, usual_uses, without_tier,
};
pub use workbook::workbook;
pub use write::write;

use crate::affix::{Affixes, Gear, NOTES_FIELD};
use crate::param::{Cursor, Json, Param, Path, choices};
use crate::project::{Destination, Project};

type Object = serde_json::Map<String, Json>;

choices! {
    /// Each is named as its list in [`Affixes`].
    enum SheetKind {
        Pool = "pool",
        Grades = "grades",
        Prestige = "prestige",
        Builds = "builds",
    }
}

impl SheetKind {
    pub fn usual_name(self) -> &'static str {
        match self {
            Self::Pool => "affix_pool.tsv",
            Self::Grades => "affix_slot_rules.tsv",
            Self::Prestige => "prestige_items.tsv",
            Self::Builds => "affix_stack_matrix.tsv",
        }
    }

    pub fn destination(self) -> Destination {
        [Destination::Pool, Destination::Grades, Destination::Prestige, Destination::Builds][self as usize]
    }

    fn path(self) -> Path {
        self.destination().list()
    }
}

/// The declaration of a field of a row of one of the system's lists.
fn declared(list: &str, field: &str) -> Option<&'static Param> {
    Project::declaration().field(Gear::affixes)?.field(list)?.row()?.field(field)
}

fn cursor(affixes: &Affixes) -> Option<Cursor<'_>> {
    Some(Cursor::new(Project::declaration().field(Gear::affixes)?, affixes))
}
