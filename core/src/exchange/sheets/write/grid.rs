//! A sheet's cells, as they came wherever the project still says the same.

use super::{Cells, Line, Value, safe_name};
use crate::affix::Affixes;
use crate::exchange::sheets::SheetKind;
use crate::exchange::sheets::layout::{Layout, note_name, noted};
use crate::exchange::sheets::read::has_stand_in_grade;
use crate::exchange::sheets::roles::Role;
use crate::order::Order;

pub(in crate::exchange::sheets) struct Grid {
    pub kind: SheetKind,
    pub layout: Layout,
    /// With the header and the remarks.
    pub rows: Vec<Vec<Cell>>,
    /// The index of the header among them.
    pub header: usize,
}

pub(in crate::exchange::sheets) struct Cell {
    pub text: String,
    /// Set where a spreadsheet should take it as a number.
    pub number: Option<f64>,
    pub is_as_it_came: bool,
}

impl Cell {
    fn kept(text: &str) -> Self {
        Self { text: text.into(), number: None, is_as_it_came: true }
    }
}

impl Grid {
    /// A grade that an import only assumed makes no sheet.
    pub(in crate::exchange::sheets) fn all(affixes: &Affixes) -> impl Iterator<Item = Self> {
        SheetKind::ALL.iter().filter_map(|&kind| {
            let has_rows = match kind {
                SheetKind::Pool => !affixes.pool.is_empty(),
                SheetKind::Grades => !affixes.grades.is_empty() && !has_stand_in_grade(affixes),
                SheetKind::Prestige => !affixes.prestige.is_empty(),
                SheetKind::Builds => !affixes.builds.is_empty(),
            };
            let layout = Layout::kept(affixes, kind).or_else(|| has_rows.then(|| Layout::usual(kind)))?;
            Some(Self::new(affixes, kind, Layout { name: safe_name(&layout.name, kind), ..layout }))
        })
    }

    fn new(affixes: &Affixes, kind: SheetKind, mut layout: Layout) -> Self {
        let mut cells = Cells::new(affixes, kind, layout.roles(kind), layout.has_fractions);
        let lines = in_order(&cells);
        let own_columns = layout.columns.len();
        for role in cells.absent() {
            if lines.iter().any(|line| is_needed(&cells, &layout, *line, role)) {
                cells.add_column(role);
                layout.columns.push(role.name(kind));
            }
        }

        let columns = (0..layout.columns.len()).filter(|column| !cells.is_adrift(*column));
        let columns: Vec<_> = columns.map(|column| (column, layout.key(column))).collect();
        let header = columns.iter().map(|(column, _)| Cell::kept(&layout.columns[*column])).collect();
        let row = |line: &Line| {
            let cell = |(column, key): &(usize, String)| {
                let role = cells.roles[*column];
                let note = noted(cells.notes(*line), &note_name(line.tier, key)).filter(|_| *column < own_columns);
                let value = role.map(|role| cells.value(*line, role));
                let new = value.as_ref().map(Value::text).unwrap_or_default();
                let old = note.filter(|(_, was)| *was != new).map(|(old, _)| old);
                match old.and_then(|old| Some((old, role?.reworded(&new, old)?))) {
                    // It starts as a formula would only if it came so.
                    Some((old, text)) => Cell { is_as_it_came: text.get(..2) == old.get(..2), text, number: None },
                    None => cell(value, note, &layout, key),
                }
            };
            columns.iter().map(cell).collect()
        };

        let mut rows: Vec<Vec<Cell>> = [header].into_iter().chain(lines.iter().map(row)).collect();
        let count = rows.len();
        for (after, remark) in layout.remarks.iter().rev() {
            let texts = (0..remark.len().max(own_columns)).filter(|column| !cells.is_adrift(*column));
            let texts = texts.map(|column| remark.get(column).map_or("", String::as_str));
            rows.insert((*after).min(count), texts.map(Cell::kept).collect());
        }
        let header = layout.remarks.iter().filter(|(after, _)| *after == 0).count();
        Self { kind, layout, rows, header }
    }
}

/// The rows of tiers go back to their places. A new one follows the row before it.
fn in_order(cells: &Cells) -> Vec<Line> {
    let mut place = 0;
    let placed = cells.lines().into_iter().map(|line| {
        let noted = cells.notes(line).and_then(|notes| notes.get(&note_name(line.tier, ""))?.as_u64());
        place = noted.unwrap_or(place);
        (place, line)
    });
    let mut placed: Vec<_> = placed.collect();
    placed.order_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, line)| line).collect()
}

/// Whether a row has something for a column that the sheet lacks: neither what it would be read as having, nor what it
/// has had since it was imported.
fn is_needed(cells: &Cells, layout: &Layout, line: Line, role: Role) -> bool {
    let value = cells.value(line, role);
    let text = value.text();
    !cells.is_unsaid(line, role, &value)
        && !cells.is_guess(line, role)
        && text != cells.implied(role, layout)
        && noted(cells.notes(line), &note_name(line.tier, &format!("+{}", role.name(cells.kind))))
            .is_none_or(|(_, own)| own != text)
}

/// A column that was not read has no `value`.
fn cell(value: Option<Value>, note: Option<(&str, &str)>, layout: &Layout, key: &str) -> Cell {
    let Some(value) = value else {
        let text = note.map_or("", |(text, _)| text);
        let number = text
            .parse()
            .ok()
            .filter(|number: &f64| text.len() < 12 && number.is_finite() && number.to_string() == text);
        return Cell { number, ..Cell::kept(text) };
    };
    let number = if let Value::Number(number) = value { Some(number) } else { None };
    match note.filter(|(_, own)| *own == value.text()) {
        Some((text, _)) => Cell { number: number.filter(|_| !text.is_empty()), ..Cell::kept(text) },
        None => Cell { text: value.spelled(layout, key), number, is_as_it_came: false },
    }
}
