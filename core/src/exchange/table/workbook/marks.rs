//! Decimal marks. A stored number has none to doubt, but a number that was typed as text has.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::exchange::table::{ColumnKind, Decimal, Table, number};

/// What the cells of text show.
#[derive(Default)]
pub(super) struct Marks {
    /// The columns of the sheet whose mark may turn out to be the comma.
    commas: BTreeSet<usize>,
    /// Texts such as `1,250`.
    doubtful: BTreeSet<String>,
    /// Whether any text reads only with a point.
    has_point: bool,
}

impl Marks {
    pub(super) fn add(&mut self, column: usize, text: &str) {
        let (point, comma) = (number::read(text, Decimal::Point), number::read(text, Decimal::Comma));
        self.has_point |= point.is_some() && comma.is_none();
        if comma.is_some() && comma != point {
            self.commas.insert(column);
            self.doubtful.extend(point.map(|_| text.to_owned()));
        }
    }

    /// Beside text that may have decimal commas, 1.25 is written `125e-2`, which reads the same with either mark.
    pub(super) fn guard<'a>(&self, column: usize, text: Cow<'a, str>) -> Cow<'a, str> {
        let (digits, unit) = text.strip_suffix('%').map_or((text.as_ref(), ""), |digits| (digits, "%"));
        match digits.split_once('.') {
            Some((whole, fraction)) if self.commas.contains(&column) && digits.parse::<f64>().is_ok() => {
                let (sign, whole) = whole.strip_prefix('-').map_or(("", whole), |whole| ("-", whole));
                let digits = format!("{whole}{fraction}");
                format!("{sign}{}e-{}{unit}", digits.trim_start_matches('0'), fraction.len()).into()
            }
            _ => text,
        }
    }

    /// Leaves the questions about text, and only those. The points of stored numbers answer none of them.
    pub(super) fn settle(&self, table: &mut Table) {
        for (index, column) in table.columns.iter_mut().enumerate() {
            column.ambiguous.take_if(|cell| !self.doubtful.contains(cell));

            let is_assumed = column.kind == ColumnKind::Number && column.decimal == Decimal::Point && !self.has_point;
            if is_assumed && column.ambiguous.is_none() && !self.doubtful.is_empty() {
                let mut cells = table.rows.iter().filter_map(|row| row.cells.get(index));
                column.ambiguous = cells.find(|cell| cell.contains(',') && self.doubtful.contains(*cell)).cloned();
            }
        }
    }
}
