//! The entries that the checks look at.

use std::borrow::Cow;

use crate::budget::compare::number_in;
use crate::budget::{Comparison, Entry, Ledger, Line, Lineage, Row, Side, Standing};
use crate::param::{Path, intern};
use crate::problem::{Code, Problem};

/// An entry that is not excluded.
pub(super) struct Member<'a> {
    side: Side,
    pub row: Row,
    /// With what it inherits, unless its base is at fault.
    pub entry: Cow<'a, Entry>,
    pub group: String,
    /// Its tier or zone as it is written, or nothing.
    pub rung: String,
    /// Where that stands among the others. A word has a place only in a curve's table.
    pub height: Option<f64>,
}

pub(super) fn members<'a>(ledger: &'a Ledger, side: Side, comparison: &Comparison) -> Vec<Member<'a>> {
    let (lineage, rung) = (Lineage::new(&ledger.entries), intern(&ledger.rung));
    let is_x = ledger.curve.as_ref().is_some_and(|curve| curve.by == rung);
    let table = comparison.line.as_ref().filter(|line| is_x && matches!(line, Line::Table(_)));

    let member = |(row, stored): (&Row, &'a Entry)| {
        let entry = lineage.resolve(stored).unwrap_or(Cow::Borrowed(stored));
        let value = entry.column(rung);
        let height = table.map_or_else(|| value.and_then(number_in), |table| table.x_of(value).ok());
        let (group, rung) = (ledger.group_of(&entry).into(), value.map(|value| value.as_key().into()));
        Member { side, row: *row, group, rung: rung.unwrap_or_default(), height, entry }
    };
    let rows = comparison.rows.iter().zip(ledger.entries.iter());
    rows.filter(|(row, _)| !matches!(row.standing, Standing::Excluded(_))).map(member).collect()
}

impl Member<'_> {
    /// A problem at these fields of the entry, with its `name` and `id`.
    pub(super) fn problem(&self, code: Code, fields: &[&'static str]) -> Problem {
        let path = fields.iter().fold(self.side.entries().row(self.row.key), |path: Path, name| path.field(name));
        Problem::new(code, path).text("name", self.entry.title()).text("id", &self.entry.id)
    }

    /// A problem at a column, be it a field or a stat.
    pub(super) fn problem_in(&self, code: Code, column: &'static str) -> Problem {
        let is_stat = self.entry.fields.get(column).is_none() && self.entry.stats.get(column).is_some();
        self.problem(code, &[if is_stat { Entry::stats } else { Entry::fields }, column])
    }
}
