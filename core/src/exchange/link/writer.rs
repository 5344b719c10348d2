//! A list as the cells that it would put in its table.

use serde::{Deserialize, Serialize};

use super::Link;
use crate::exchange::binding::RecordWriter;
use crate::exchange::entries::EntryWriter;
use crate::exchange::import::{Reader, Term};
use crate::exchange::roster::Roster;
use crate::exchange::sheets::Rows;
use crate::exchange::table::{Column, ColumnKind, Row, Table, Value};
use crate::exchange::waves::Timetable;
use crate::param::{Cursor, Json, Key, Path, Scalar};
use crate::project::Project;

/// What is one row in a table: a row of the list, or one tier of an affix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RowPart {
    pub key: Key,
    pub tier: Option<usize>,
}

impl RowPart {
    pub(crate) fn of(key: Key) -> Self {
        Self { key, tier: None }
    }
}

/// Something of a row that the table has no column for.
pub(crate) struct Extra {
    /// It stays the same from one version of the project to the next.
    pub id: String,
    pub label: Vec<Term>,
    /// The header and the use of a column that could hold it.
    pub column: Option<(String, String)>,
    /// What a row is read as having for want of that column.
    pub implied: Value,
}

impl Extra {
    pub(crate) fn new(id: String, label: Vec<Term>) -> Self {
        Self { id, label, column: None, implied: Value::Blank }
    }

    /// A field of a list's rows.
    pub(crate) fn declared(list: &Path, field: &str) -> Self {
        Self::new(format!(".{field}"), Term::field(list, field).into_iter().collect())
    }

    pub(crate) fn headed(self, header: &str, name: &str) -> Self {
        Self { column: Some((header.into(), name.into())), ..self }
    }

    /// A table with no ids makes them up again.
    pub(super) fn is_id(&self) -> bool {
        self.label.first().and_then(Term::param).is_some_and(|param| param.name == "id")
    }
}

/// The other methods take a position in [`parts`](Self::parts).
pub(crate) trait Writer {
    /// In the list's order.
    fn parts(&self) -> Vec<RowPart>;
    fn title(&self, part: usize) -> String;
    fn extras(&self) -> &[Extra];

    /// Whether another import made the part up, and the designer has not yet made it theirs.
    fn is_stand_in(&self, _part: usize) -> bool {
        false
    }

    /// The columns whose stat or field has been renamed or removed.
    fn adrift(&self) -> Vec<usize> {
        Vec::new()
    }

    /// A value for each column and then each extra, or `None` where the project has no say. An added part has no `row`.
    fn cells(&self, part: usize, row: Option<&Row>) -> Vec<Option<Value>>;
}

impl Link {
    /// `None` if the project lacks the list, or the table is not the one that was planned for.
    pub(super) fn writer<'a>(&'a self, table: &'a Table, project: &'a Project) -> Option<Box<dyn Writer + 'a>> {
        let plan = Some(&self.plan).filter(|plan| plan.columns.len() == table.columns.len())?;
        Some(match Reader::of(plan.destination) {
            Reader::Roster => Box::new(Roster::new(project.spawn.as_ref()?, table, plan)),
            Reader::Waves => {
                let known = self.rows.iter().map(|(_, part)| part.key).chain(self.others.iter().copied()).collect();
                Box::new(Timetable::new(project.spawn.as_ref()?, table, plan, &known))
            }
            Reader::Entries(side) => {
                Box::new(EntryWriter::new(project.budget.as_ref()?.side(side), side, plan, &self.names))
            }
            Reader::Sheet(kind) => Box::new(Rows::new(project, kind, table, plan, &self.file, self.has_tiers())?),
            Reader::Declared(_) => Box::new(RecordWriter::new(project, table, plan)?),
        })
    }
}

/// What is assumed, absent or without effect is blank.
pub(crate) fn value_of(field: Cursor) -> Value {
    let json = field.to_json();
    match json {
        _ if field.assumed || field.param.neutral && json == field.param.default => Value::Blank,
        Json::Null => Value::Blank,
        Json::String(text) if text.is_empty() => Value::Blank,
        Json::String(text) => Value::Text(text),
        other => other.as_f64().map_or_else(|| Value::Text(other.to_string()), Value::Number),
    }
}

/// A value of a map, which is blank if it is absent.
pub(crate) fn scalar_value(scalar: Option<&Scalar>) -> Value {
    scalar.map_or(Value::Blank, |own| own.number().map_or_else(|| Value::Text(own.as_key().into()), Value::Number))
}

/// Whether a cell is read as this value.
pub(super) fn says(column: &Column, cell: &str, value: &Value) -> bool {
    match value {
        Value::Blank => cell.is_empty() || column.kind != ColumnKind::Text && column.number(cell) == Ok(None),
        Value::Number(number) => column.number(cell) == Ok(Some(*number)),
        Value::Text(text) => text == cell,
    }
}

/// An id such as `7` is a number in a column of numbers, which matters to JSON and to a workbook.
pub(super) fn typed(column: &Column, value: Value) -> Value {
    let number = |text: &str| text.parse::<u32>().ok().filter(|number| number.to_string() == text);
    match &value {
        Value::Text(text) if column.kind == ColumnKind::Number => {
            number(text).map_or(value, |own| Value::Number(own.into()))
        }
        _ => value,
    }
}
