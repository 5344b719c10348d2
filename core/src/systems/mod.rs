//! For each game system, its adapter: all that the generic layers know of it. `project::system` lists them.

pub mod affixes;
pub mod budget;
pub mod runs;
pub mod spawn;

#[cfg(test)]
pub(crate) mod tests;

use crate::param::Path;

/// The paths of these fields of a record.
fn under(record: &Path, fields: &[&'static str]) -> Vec<Path> {
    fields.iter().map(|field| record.field(field)).collect()
}
