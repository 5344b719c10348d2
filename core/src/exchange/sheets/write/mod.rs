//! From the affix system to the cells of its sheets, and those as text.

mod cells;
mod grid;
mod pool;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub(super) use cells::{Cells, Line};
pub(super) use grid::{Cell, Grid};

use super::SheetKind;
use super::layout::{Layout, is_formula};
use crate::affix::{Affixes, Axis, Bonus, Makeup};
use crate::param::{Json, Key, Segment};

/// The file name, the kind and the text of each sheet that has rows or was imported.
pub fn write(affixes: &Affixes) -> Vec<(String, SheetKind, String)> {
    let file = |grid: Grid| (grid.layout.name.clone(), grid.kind, text(&grid));
    Grid::all(affixes).map(file).collect()
}

/// A project file can come from anyone, and must not choose the folder or the type of a file that is written.
fn safe_name(name: &str, kind: SheetKind) -> String {
    let is_table = [".tsv", ".csv", ".txt", ".tab"].iter().any(|suffix| name.to_lowercase().ends_with(suffix));
    let is_plain =
        !name.starts_with('.') && !name.contains(|letter: char| letter.is_control() || "/\\:".contains(letter));
    if is_table && is_plain { name } else { kind.usual_name() }.into()
}

fn text(Grid { layout, rows, .. }: &Grid) -> String {
    let line_end = if layout.style.has_crlf { "\r\n" } else { "\n" };
    let separator = layout.separator.to_string();
    let line = |row: &Vec<Cell>| row.iter().map(|cell| field(cell, layout)).collect::<Vec<_>>().join(&separator);
    rows.iter().map(line).collect::<Vec<_>>().join(line_end) + if layout.style.is_open_ended { "" } else { line_end }
}

fn field<'a>(cell: &'a Cell, layout: &Layout) -> Cow<'a, str> {
    let is_guarded = is_formula(&cell.text) && (!cell.is_as_it_came || layout.style.has_guards);
    let text = if is_guarded { format!("'{}", cell.text).into() } else { Cow::from(&cell.text) };
    let has_quotes = text.starts_with('"') || layout.separator != '\t' && text.contains('"');
    let is_quoted = has_quotes || text.contains([layout.separator, '\r', '\n']);
    if is_quoted { format!("\"{}\"", text.replace('"', "\"\"")).into() } else { text }
}

/// What the project says in a cell.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Blank,
    Number(f64),
    Range(String),
    /// One of a few, which a sheet may spell in its own way.
    Word(String),
    Text(String),
}

impl Value {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Blank => String::new(),
            Self::Number(value) => (value + 0.0).to_string(),
            Self::Range(text) | Self::Word(text) | Self::Text(text) => text.clone(),
        }
    }

    /// As the column with this key would have it.
    pub(super) fn spelled(&self, layout: &Layout, key: &str) -> String {
        match self {
            Self::Number(_) | Self::Range(_) if layout.has_decimal_commas => self.text().replace('.', ","),
            Self::Word(word) => layout.words.get(&format!("{key}:{word}")).unwrap_or(word).clone(),
            _ => self.text(),
        }
    }
}

/// What the prestige sheet calls a stat.
pub(super) fn prestige_key(stat: &Bonus) -> &str {
    if stat.prestige_key.is_empty() { &stat.id } else { &stat.prestige_key }
}

/// For each stat of the pool, the axis of the category of the first affix that has it.
pub(super) fn usual_axes(affixes: &Affixes) -> BTreeMap<&str, Axis> {
    let mut axes = BTreeMap::new();
    for affix in affixes.pool.iter() {
        for stat in [&affix.stat].into_iter().chain(affix.riders.iter().map(|rider| &rider.stat)) {
            axes.entry(stat.as_str()).or_insert(Axis::SCORED[affix.category as usize]);
        }
    }
    axes
}

/// A build's prestige totals and affix totals, each by stat.
pub(super) fn totals(affixes: &Affixes, key: Key) -> [Json; 2] {
    if let Some(build) = affixes.builds.by_key(key).filter(|build| build.makeup == Makeup::Totals) {
        return [build.prestige_totals.to_json(), build.affix_totals.to_json()];
    }
    let values = affixes.totals_of(key);
    ["prestige_totals", "affix_totals"].map(|field| {
        let value = values.iter().find(|(path, _)| path.segments().last() == Some(&Segment::Field(field)));
        value.map(|(_, totals)| totals.clone()).unwrap_or_default()
    })
}
