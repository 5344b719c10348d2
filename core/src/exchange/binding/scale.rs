//! A column of numbers whose header may say that its times are not in seconds, or whose shares are percentages.

use crate::exchange::import::{Cause, words};
use crate::exchange::table::{Column, ColumnKind, Table, Value};
use crate::math::{significant, tidy};
use crate::param::{Param, Unit};

pub(crate) struct Scale<'a> {
    pub column: usize,
    format: &'a Column,
    /// What a bare number is multiplied by.
    factor: f64,
}

impl<'a> Scale<'a> {
    pub(crate) fn new(table: &'a Table, column: usize, field: Option<&Param>) -> Self {
        let format = &table.columns[column];
        let is_percentage =
            |cell: &str| cell.ends_with(['%', '％']) || format.number(cell).is_ok_and(|own| own > Some(1.0));
        let factor = match field.and_then(Param::number).map(|number| number.unit) {
            Some(Unit::Time | Unit::Seconds) => words::seconds_per_unit(table, format),
            Some(Unit::Share) if table.rows.iter().any(|row| is_percentage(row.cell(column))) => 0.01,
            _ => 1.0,
        };
        Self { column, format, factor }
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
