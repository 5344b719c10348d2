//! The text of a new value, in the style of the cell that it replaces or of its column.

use super::Value;
use super::form::{self, Form, Notation};
use crate::exchange::table::number::{self, without_noise};
use crate::exchange::table::{Clock, Column, ColumnKind, Decimal, Options, Table, grid, vocabulary};
use crate::math::significant;

/// From here up, Excel saves `m:ss` as `m:ss:00`.
const REWRITTEN_FROM: f64 = 24.0 * 60.0;

/// A cell's new text, as the reader will give it.
pub(super) struct Spelled {
    pub(super) text: String,
    pub(super) is_number: bool,
}

pub(super) struct Speller<'a> {
    table: &'a Table,
    options: &'a Options,
    /// Worked out for a column when it first gets a number.
    habits: Vec<Option<Habit<'a>>>,
    /// The numbers written so far whose meaning depends on other cells, each with its column.
    doubts: Vec<(usize, String, f64)>,
}

impl<'a> Speller<'a> {
    pub(super) fn new(table: &'a Table, options: &'a Options, width: usize) -> Self {
        Self { table, options, habits: (0..width).map(|_| None).collect(), doubts: Vec::new() }
    }

    /// `None` if the cell has that value already.
    pub(super) fn spell(&mut self, index: usize, before: &str, value: &Value) -> Option<Spelled> {
        let column = self.table.columns.get(index);
        let holds_numbers = column.is_some_and(|column| matches!(column.kind, ColumnKind::Number | ColumnKind::Time));
        let text = match value {
            Value::Blank if holds_numbers && vocabulary::is_blank(before) => return None,
            Value::Blank => String::new(),
            Value::Text(text) => grid::clean(text),
            Value::Number(value) if !value.is_finite() => value.to_string(),
            Value::Number(value) => {
                let (own, value) = (column.and_then(|column| column.number(before).ok()?), denoised(*value));
                let is_new = own.map(denoised) != Some(value);
                return is_new.then(|| Spelled { text: self.number(index, before, value), is_number: true });
            }
        };
        (text != before).then_some(Spelled { text, is_number: false })
    }

    fn number(&mut self, index: usize, before: &str, value: f64) -> String {
        let habit = self.habits[index].get_or_insert_with(|| Habit::of(self.table, self.options, index));
        let Column { decimal, clock, .. } = habit.column;
        let styled = habit.form_for(before, value).write(value, decimal, clock);
        let is_sound = |text: &String| habit.column.number(text) == Ok(Some(value));
        let text = styled.filter(is_sound).unwrap_or_else(|| form::bare(value, decimal));

        if !is_doubtful(&text) {
            text
        } else if habit.is_misread {
            let bare = form::bare(value, decimal);
            // Four decimals are no group of thousands.
            if is_doubtful(&bare) { bare + "0" } else { bare }
        } else {
            self.doubts.push((index, text.clone(), value));
            text
        }
    }

    pub(super) fn has_doubts(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// Whether the saved table misreads a number. Its column is then spelled in a way that has one meaning.
    pub(super) fn learn_from(&mut self, saved: &Table) -> bool {
        let mut has_learned = false;
        for (index, text, value) in self.doubts.drain(..) {
            if saved.columns.get(index).is_some_and(|column| column.number(&text) != Ok(Some(value)))
                && let Some(habit) = &mut self.habits[index]
            {
                (habit.is_misread, has_learned) = (true, true);
            }
        }
        has_learned
    }
}

/// Noise is what parts a value from a much shorter one. A value that uses all its digits keeps them.
pub(super) fn denoised(value: f64) -> f64 {
    let rounded = without_noise(value);
    if significant(rounded, 13) == rounded { rounded } else { value }
}

fn is_doubtful(text: &str) -> bool {
    let readings = number::read(text, Decimal::Point).zip(number::read(text, Decimal::Comma));
    readings.is_some_and(|(point, comma)| point != comma) || text.matches([':', '：']).count() > 1
}

/// How a column writes its numbers.
struct Habit<'a> {
    column: Column,
    /// For a cell that shows nothing itself.
    form: Form<'a>,
    has_three_parts: bool,
    is_misread: bool,
}

impl<'a> Habit<'a> {
    fn of(table: &'a Table, options: &Options, index: usize) -> Self {
        let clock = table.columns.get(index).map_or(Clock::AsWritten, |column| column.clock);
        let decimal = decimal_of(table, options, index);
        let (mut form, mut votes) = (Form::default(), 0);
        let (mut places, mut is_padded, mut grouping, mut fewest_digits) = (None, false, None, None);
        let mut has_three_parts = false;
        for own in cells(table, index).filter_map(|cell| Form::of(cell, decimal)) {
            // The dress of the majority, if there is one, is the last that stands.
            if votes == 0 {
                form.dress = own.dress;
            }
            votes += if own.dress == form.dress { 1 } else { -1 };
            places = Some(own.places.min(places.unwrap_or(usize::MAX)));
            is_padded |= own.is_padded;
            grouping = grouping.or(own.grouping);
            fewest_digits = fewest_digits.or(own.fewest_digits);
            has_three_parts |= own.dress.notation == Notation::ThreePart;
        }

        if votes == 0 {
            form.dress = Default::default();
        }
        let places = places.map_or(0, |places: usize| if is_padded { places } else { places.min(1) });
        Self {
            column: Column { kind: ColumnKind::Number, decimal, clock, ..Column::EMPTY },
            form: Form { places, grouping, fewest_digits, ..form },
            has_three_parts,
            is_misread: false,
        }
    }

    /// What the cell cannot show comes from the column: `999` has no groups, and `1.25` no padding.
    fn form_for<'b>(&self, cell: &'b str, value: f64) -> Form<'b>
    where
        'a: 'b,
    {
        let is_time = matches!(self.form.dress.notation, Notation::TwoPart | Notation::ThreePart);
        let own = Form::of(cell, self.column.decimal).filter(|_| !(is_time && cell.starts_with('-')));
        let mut form = own.map_or(self.form, |own| Form {
            places: if own.is_padded { own.places } else { own.places.min(self.form.places) },
            grouping: own.grouping.or(self.form.grouping.filter(|_| own.digits < 4)),
            fewest_digits: own.fewest_digits.or(self.form.fewest_digits.map(|fewest| fewest.min(own.digits))),
            ..own
        });

        // A longer time in two parts would show the reader that those in three are hours.
        let is_rewritten = self.has_three_parts && self.column.clock == Clock::Minutes && value >= REWRITTEN_FROM;
        if is_rewritten && form.dress.notation == Notation::TwoPart {
            form.dress.notation = Notation::ThreePart;
        }
        form
    }
}

fn cells(table: &Table, index: usize) -> impl Iterator<Item = &str> {
    table.rows.iter().filter_map(move |row| row.cells.get(index)).map(String::as_str)
}

/// A column of whole numbers follows the others, since its first decimal would settle how theirs are read.
fn decimal_of(table: &Table, options: &Options, index: usize) -> Decimal {
    let shows_mark = |index: usize| {
        let is_marked = |cell: &str| {
            cell.contains(['.', ',', '．', '，']) && number::read(cell, table.columns[index].decimal).is_some()
        };
        options.answers.iter().any(|(answered, ..)| *answered == index) || cells(table, index).any(is_marked)
    };
    let own = table.columns.get(index).map(|column| column.decimal);
    if let Some(own) = own.filter(|own| *own == Decimal::Comma || shows_mark(index)) {
        return own;
    }

    let is_used = |mark: Decimal| {
        let is_of_mark = |column: &Column| column.decimal == mark && column.kind != ColumnKind::Text;
        table.columns.iter().enumerate().any(|(index, column)| is_of_mark(column) && shows_mark(index))
    };
    let follows_comma = table.separator != ',' && is_used(Decimal::Comma) && !is_used(Decimal::Point);
    if follows_comma { Decimal::Comma } else { Decimal::Point }
}
