//! A table as the cards of a deckbuilder.

mod classes;
mod guess;
mod rows;
mod take;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub(super) use guess::{Fit, fit, guess};
pub(super) use take::take;
pub(super) use write::CardWriter;

use super::import::Destination;
use super::table::{Column, ColumnKind};
use crate::param::Param;

/// Every use is a field of a card. Only this one can have several columns.
pub(super) const UNMODELLED: &str = "unmodelled";

fn field(name: &str) -> Option<&'static Param> {
    Destination::Cards.row().field(name)
}

pub(super) fn reads_numbers(name: &str, column: &Column) -> bool {
    field(name).and_then(Param::number).is_some() || name == UNMODELLED && column.kind == ColumnKind::Number
}
