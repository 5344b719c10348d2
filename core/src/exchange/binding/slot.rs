//! The places in a record that a column can hold.

use crate::exchange::import::{Destination, Term};
use crate::exchange::table::{Column, ColumnKind};
use crate::param::{Key, Kind, Param};

/// So many rows of an inner list are offered as uses.
const OFFERED_ROWS: usize = 3;

/// A field such as `cost`, or one in a row of an inner list, such as `intents.0.value`. A map takes any number of
/// columns, each under its header.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Slot {
    /// The inner list, and which of the table's groups of columns for it.
    pub group: Option<(&'static str, usize)>,
    pub field: &'static Param,
}

impl Slot {
    pub(crate) fn of(field: &'static Param) -> Self {
        Self { group: None, field }
    }

    pub(crate) fn parse(destination: Destination, name: &str) -> Option<Self> {
        let row = destination.row();
        let slot = match name.split('.').collect::<Vec<_>>()[..] {
            [field] => Self::of(row.field(field)?),
            [list, index, field] => {
                let list = row.field(list)?;
                Self { group: Some((list.name, index.parse().ok()?)), field: list.row()?.field(field)? }
            }
            _ => return None,
        };
        Some(slot).filter(|slot| slot.is_cell())
    }

    pub(crate) fn usual(destination: Destination) -> impl Iterator<Item = Self> {
        let fields = destination.row().fields().iter();
        let groups = fields.clone().flat_map(|list| (0..OFFERED_ROWS).map(move |index| (list, index)));
        let inner = groups.flat_map(|(list, index)| {
            let fields = list.row().into_iter().flat_map(Param::fields);
            fields.map(move |field| Self { group: Some((list.name, index)), field })
        });
        fields.map(Self::of).chain(inner).filter(|slot| slot.is_cell())
    }

    pub(super) fn is_cell(self) -> bool {
        match self.field.kind {
            Kind::Record(_) | Kind::List { .. } => false,
            Kind::Map(_) => self.group.is_none(),
            _ => true,
        }
    }

    pub(super) fn is_map(self) -> bool {
        self.field.value().is_some()
    }

    /// In a group, the first filled column counts: a move's value is under `damage` in one row, and `block` in another.
    pub(crate) fn is_single(self) -> bool {
        !self.is_map() && self.group.is_none()
    }

    /// A curve is one number, which it has throughout.
    pub(super) fn is_numeric(self) -> bool {
        matches!(self.field.kind, Kind::Number(_) | Kind::Curve(_))
    }

    pub(crate) fn reads_numbers(self, column: &Column) -> bool {
        self.is_numeric() || self.is_map() && column.kind == ColumnKind::Number
    }

    pub(crate) fn name(self) -> String {
        match self.group {
            Some((list, index)) => format!("{list}.{index}.{}", self.field.name),
            None => self.field.name.into(),
        }
    }

    pub(crate) fn label(self, destination: Destination) -> Vec<Term> {
        let row = destination.list().row(Key(0));
        match self.group {
            Some((list, index)) => {
                let field = row.field(list).row(Key(0)).field(self.field.name);
                vec![
                    Term::Declared(row.field(list)),
                    Term::Text(index.saturating_add(1).to_string()),
                    Term::Declared(field),
                ]
            }
            None => vec![Term::Declared(row.field(self.field.name))],
        }
    }
}
