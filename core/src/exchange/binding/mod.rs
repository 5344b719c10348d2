//! A table bound to a declared list, with all that follows from the declaration.
//!
//! `guess` gives each column a `Slot`, `read` turns a row's cells into a record, `take` puts the records into the list,
//! and `write` is the way back. A list needs no code of its own. What some add is in `rules`.

mod guess;
mod naming;
mod read;
mod rules;
mod scale;
mod slot;
mod take;
#[cfg(test)]
mod tests;
mod word;
mod write;

pub(super) use guess::{guess, guess_columns};
pub(super) use naming::Naming;
pub(super) use read::set;
pub(super) use scale::Scale;
pub(super) use slot::Slot;
pub(super) use take::{Records, put, take};
pub(super) use word::word;
pub(super) use write::RecordWriter;
