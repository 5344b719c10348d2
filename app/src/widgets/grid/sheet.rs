//! A list seen as a sheet of cells, and the edits that a spreadsheet's gestures make. There is no DOM here.

use std::ops::RangeInclusive;

use ballast_core::editor::{Edit, unused_id};
use ballast_core::exchange::table::{Value, split_tsv, write_delimited};
use ballast_core::param::{Cursor, Json, Key, Kind, Path, Unit};
use ballast_core::project::Project;

use super::{Column, Reading};
use crate::language::numbers::Notation;
use crate::language::{markdown, t, tr, wording};
use crate::widgets::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: usize,
    pub is_descending: bool,
}

/// Rows and columns as they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

impl Area {
    pub fn between(a: (usize, usize), b: (usize, usize)) -> Self {
        Self { rows: a.0.min(b.0)..=a.0.max(b.0), columns: a.1.min(b.1)..=a.1.max(b.1) }
    }
}

pub struct Sheet<'a> {
    pub project: &'a Project,
    pub list: &'a Path,
    pub rows: &'a [Key],
    pub columns: &'a [Column],
}

impl Sheet<'_> {
    pub fn path(&self, row: usize, column: usize) -> Option<Path> {
        self.columns.get(column)?.path(self.list, *self.rows.get(row)?)
    }

    /// What a cell shows: its stored value, or else what its column derives.
    pub fn reading(&self, key: Key, column: &Column) -> Reading {
        if let Some(reading) = column.instead.as_ref().and_then(|instead| instead(key)) {
            return reading;
        }
        let Some(cell) = self.stored(key, column) else {
            return column.derive.as_ref().and_then(|derive| derive(key)).unwrap_or_default();
        };
        let unit = cell.param.number().map_or(Unit::Plain, |number| number.unit);
        Reading {
            text: typed::show_with_unit(self.project, cell),
            number: cell
                .number()
                .map(|value| Notation::of(self.project).shown(value, unit))
                .or_else(|| cell.field("max")?.number()),
            tone: if cell.assumed { "assumed" } else { "" },
            tip: cell.assumed.then(|| t("assumed-cell")),
            drawing: column.draw.as_ref().and_then(|draw| draw(key)),
            figure: None,
        }
    }

    /// A cell's text with all the digits of a stored value.
    pub fn full_text(&self, key: Key, column: &Column) -> String {
        let is_used = column.instead.as_ref().is_none_or(|instead| instead(key).is_none());
        let stored = self.stored(key, column).filter(|_| is_used);
        stored.map_or_else(|| self.reading(key, column).text, |cell| typed::show_in_full(self.project, cell))
    }

    /// The rows that hold `filter` in some cell, in the order of `sort`. Blanks come last either way.
    pub fn arrange(&self, sort: Option<Sort>, filter: &str) -> Vec<Key> {
        let filter = filter.trim().to_lowercase();
        let holds = |text: &str| text.to_lowercase().contains(&filter);
        let has_digit = filter.contains(|letter: char| letter.is_ascii_digit());
        let matches = |key: &Key| {
            let mut columns = self.columns.iter().filter(|column| has_digit || !column.is_number);
            filter.is_empty() || columns.any(|column| holds(&self.reading(*key, column).text))
        };
        let rows = self.rows.iter().copied().filter(matches);
        let Some((sort, column)) = sort.and_then(|sort| Some((sort, self.columns.get(sort.column)?))) else {
            return rows.collect();
        };

        let value = |Reading { number, text, .. }| match number {
            Some(number) => (0, number, String::new()),
            None => (1 + u8::from(text.is_empty()), 0.0, text.to_lowercase()),
        };
        let mut rows: Vec<_> = rows.map(|key| (value(self.reading(key, column)), key)).collect();
        rows.sort_by(|(a, _), (b, _)| {
            let order = a.1.total_cmp(&b.1).then_with(|| a.2.cmp(&b.2));
            a.0.cmp(&b.0).then(if sort.is_descending { order.reverse() } else { order })
        });
        rows.into_iter().map(|(_, key)| key).collect()
    }

    /// Types the same text into every cell, so `*1.1` scales them all. Such a change passes over text and blanks.
    pub fn type_over(&self, area: &Area, text: &str) -> Result<Edit, String> {
        let cells: Vec<_> = self.cells(area).collect();
        let is_adjustment = cells.len() > 1 && typed::is_adjustment(text);
        let is_adjustable = |cell: &Cursor| {
            cell.number().is_some() || !cell.is_absent() && matches!(cell.param.kind, Kind::Curve(_) | Kind::Record(_))
        };
        if cells.is_empty() && !self.rows.is_empty() {
            return Err(t("grid-derived"));
        }

        let cells = cells.into_iter().filter(|(_, cell)| !is_adjustment || is_adjustable(cell));
        cells.map(|(path, cell)| self.set(path, cell, text)).collect::<Result<_, _>>().map(Edit::Batch)
    }

    /// Empties the cells that can be empty.
    pub fn clear(&self, area: &Area) -> Edit {
        let edits = self.cells(area).filter_map(|(path, cell)| match cell.param.kind {
            _ if cell.param.optional => Some(Edit::Set(path, Json::Null)),
            _ if cell.param.neutral => Some(Edit::Set(path, cell.param.starter())),
            Kind::Text if cell.param.name != "id" => Some(Edit::Set(path, "".into())),
            _ => None,
        });
        Edit::Batch(edits.collect())
    }

    /// Copies the area's first row into the others, or the row above into an area of one row. Ids are left alone.
    pub fn fill_down(&self, area: &Area) -> Edit {
        let (first, last) = (*area.rows.start(), *area.rows.end());
        let source = if first == last { first.saturating_sub(1) } else { first };
        let columns =
            area.columns.clone().filter(|column| self.columns.get(*column).is_some_and(|column| !column.is_id()));

        let edits = columns.flat_map(|column| {
            let value = self.path(source, column).and_then(|path| Some(self.project.at(&path)?.to_json()));
            (source + 1..=last).filter_map(move |row| Some(Edit::Set(self.path(row, column)?, value.clone()?)))
        });
        Edit::Batch(edits.collect())
    }

    pub fn copy(&self, area: &Area) -> String {
        let (rows, columns) = (self.rows.get(area.rows.clone()), self.columns.get(area.columns.clone()));
        write_delimited(&self.values(rows.unwrap_or_default(), columns.unwrap_or_default()), '\t')
    }

    /// Every row under a line of titles, for a spreadsheet.
    pub fn as_tsv(&self) -> String {
        let titles = self.columns.iter().map(|column| Value::Text(column.title.clone())).collect();
        write_delimited(&[vec![titles], self.values(self.rows, self.columns)].concat(), '\t')
    }

    pub fn as_markdown(&self) -> String {
        let titles: Vec<_> = self.columns.iter().map(|column| column.title.clone()).collect();
        let row = |key: &Key| self.columns.iter().map(|column| self.full_text(*key, column)).collect();
        markdown::table(&titles, self.rows.iter().map(row))
    }

    fn values(&self, rows: &[Key], columns: &[Column]) -> Vec<Vec<Value>> {
        let is_time = |cell: &Cursor| {
            cell.param.number().is_some_and(|number| matches!(number.unit, Unit::Time | Unit::Duration))
        };
        let value = |key: Key, column: &Column| {
            let (stored, reading) = (self.stored(key, column), self.reading(key, column));
            match reading
                .number
                .filter(|_| stored.map_or(column.is_number, |cell| cell.number().is_some() && !is_time(&cell)))
            {
                Some(number) => Value::Number(number),
                None if reading.text.is_empty() => Value::Blank,
                None => Value::Text(self.full_text(key, column)),
            }
        };
        rows.iter().map(|key| columns.iter().map(|column| value(*key, column)).collect()).collect()
    }

    fn stored(&self, key: Key, column: &Column) -> Option<Cursor<'_>> {
        self.project.at(&column.path(self.list, key)?).filter(|cell| !cell.is_absent() && cell.text() != Some(""))
    }

    /// Pastes a block from the area's corner, adding rows to hold it. One cell fills the whole area. A blank cell, or
    /// a curve's outline, leaves a value that cannot be blank as it is. Columns that are worked out take nothing.
    pub fn paste(&self, area: &Area, block: &[Vec<String>], new_row: Option<Json>) -> Result<Edit, String> {
        if let [row] = block
            && let [text] = row.as_slice()
            && !self.rows.is_empty()
        {
            return self.type_over(area, text);
        }
        let (top, left) = (*area.rows.start(), *area.columns.start());
        let width = block.iter().map(Vec::len).max().unwrap_or(0);
        if left + width > self.columns.len() {
            return Err(tr!("paste-too-wide", count = width, room = self.columns.len() - left));
        }

        let missing = (top + block.len()).saturating_sub(self.rows.len());
        let mut edits = match new_row {
            Some(new_row) => self.additions(missing, new_row),
            None if missing == 0 => Vec::new(),
            None => return Err(tr!("paste-too-long", count = block.len(), room = block.len() - missing)),
        };
        let refused = |refusal| wording::refusal(&refusal, Notation::of(self.project));
        let grown = Edit::Batch(edits.clone()).applied_to(self.project).map_err(refused)?;
        let keys = grown.at(self.list).into_iter().flat_map(Cursor::rows).map(|(key, _)| key).collect::<Vec<_>>();
        let rows = [self.rows, &keys[keys.len() - edits.len()..]].concat();
        let sheet = Sheet { project: &grown, rows: &rows, ..*self };

        for (row, texts) in (top..).zip(block) {
            for (column, text) in (left..).zip(texts) {
                let Some((path, cell)) = sheet.cell(row, column) else { continue };
                let can_be_blank = cell.param.optional || cell.param.kind == Kind::Text;
                if (can_be_blank || !text.trim().is_empty()) && !(text.contains('→') && cell.text().is_none()) {
                    edits.push(sheet.set(path, cell, text)?);
                }
            }
        }
        Ok(Edit::Batch(edits))
    }

    /// The edit for a copy of the whole grid, with its titles, whose rows are still these. Cells that are as they were
    /// copied are left alone.
    pub fn paste_back(&self, block: &[Vec<String>]) -> Option<Result<Edit, String>> {
        let starts_with_titles = block.first()?.iter().eq(self.columns.iter().map(|column| &column.title));
        let own = (starts_with_titles && block.len() == self.rows.len() + 1).then(|| split_tsv(&self.as_tsv()))?;
        let rows = || block.iter().zip(&own).skip(1).enumerate();
        rows().all(|(_, (new, old))| new.first() == old.first()).then(|| {
            let cells = rows().flat_map(|(row, (new, old))| {
                (0..new.len().max(old.len()))
                    .map(move |column| (row, column, [new, old].map(|own| own.get(column).map_or("", String::as_str))))
            });
            let changed = cells.filter(|(.., [new, old])| new != old);
            let edits = changed.filter_map(|(row, column, [text, _])| {
                self.cell(row, column).map(|(path, cell)| self.set(path, cell, text))
            });
            edits.collect::<Result<_, _>>().map(Edit::Batch)
        })
    }

    /// The edits that append `count` rows, each with an id of its own.
    fn additions(&self, count: usize, new_row: Json) -> Vec<Edit> {
        let Some(Edit::Insert { list, index, mut row }) = Edit::add(self.project, self.list, new_row) else {
            return Vec::new();
        };
        let rows = self.project.at(self.list).into_iter().flat_map(Cursor::rows);
        let taken: std::collections::HashSet<_> = rows.filter_map(|(_, row)| row.id()).collect();

        let additions = (0..count).map(|_| {
            let edit = Edit::Insert { list: list.clone(), index, row: row.clone() };
            if let Some(last) = row["id"].as_str() {
                row["id"] = unused_id(last, |id| id == last || taken.contains(id)).into();
            }
            edit
        });
        additions.collect()
    }

    fn cells(&self, area: &Area) -> impl Iterator<Item = (Path, Cursor<'_>)> + use<'_> {
        let columns = area.columns.clone();
        area.rows.clone().flat_map(move |row| columns.clone().filter_map(move |column| self.cell(row, column)))
    }

    fn cell(&self, row: usize, column: usize) -> Option<(Path, Cursor<'_>)> {
        let path = self.path(row, column)?;
        self.project.at(&path).map(|cell| (path, cell))
    }

    fn set(&self, path: Path, cell: Cursor, text: &str) -> Result<Edit, String> {
        match typed::read(self.project, cell, text) {
            Ok(value) => Ok(Edit::Set(path, value)),
            Err(cause) => Err(format!("{}: {cause}", wording::place(&self.project.root().place(&path)))),
        }
    }
}

#[cfg(test)]
mod tests;
