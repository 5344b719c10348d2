//! A column of numbers whose times may not be in seconds, or whose shares may be percentages.

use crate::exchange::import::{Cause, Measure, Plan};
use crate::exchange::table::{Column, ColumnKind, Table, Value};
use crate::math::{significant, tidy};
use crate::param::Param;

pub(crate) struct Scale<'a> {
    pub column: usize,
    format: &'a Column,
    /// What a bare number is multiplied by.
    factor: f64,
}

impl<'a> Scale<'a> {
    pub(crate) fn new(table: &'a Table, plan: &Plan, column: usize, field: Option<&Param>) -> Self {
        let factor = field.and_then(|field| plan.measure(table, column, field)).map_or(1.0, Measure::factor);
        Self { column, format: &table.columns[column], factor }
    }

    /// The number before any unit from the header is applied.
    pub(crate) fn written(&self, cell: &str) -> Option<f64> {
        self.format.number(cell).ok()?
    }

    pub(crate) fn read(&self, cell: &str) -> Result<Option<f64>, Cause> {
        let value = self.format.number(cell).map_err(|_| Cause::NotANumber)?;
        Ok(value.map(|value| if self.is_scaled(cell) { tidy(value * self.factor) } else { value }))
    }

    /// What takes the place of `cell`, whose style it gets, or else that of the column. It has one digit more than
    /// [`read`](Self::read) keeps, so that 790 s come back from minutes.
    pub(crate) fn write(&self, value: f64, cell: &str) -> Value {
        let is_styled_as_time = self.written(cell).is_none() && self.format.kind == ColumnKind::Time;
        Value::Number(if self.is_scaled(cell) && !is_styled_as_time {
            significant(value / self.factor, 15)
        } else {
            value
        })
    }

    /// `2:30` and `90s` are in seconds already, whatever the header says.
    fn is_scaled(&self, cell: &str) -> bool {
        let has_unit =
            cell.contains([':', '：']) || cell.ends_with(char::is_alphabetic) && self.written(cell).is_some();
        self.factor != 1.0 && !has_unit
    }
}
