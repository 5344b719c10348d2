//! A list seen as a sheet of cells, and the edits that a spreadsheet's gestures make. There is no DOM here.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use ballast_core::editor::{Edit, unused_id};
use ballast_core::exchange::table::{Cell, write_delimited};
use ballast_core::param::{Cursor, Json, Key, Kind, Param, Path, Unit};
use ballast_core::project::Project;

use crate::language::numbers::Notation;
use crate::language::{tr, wording};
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

/// The rows that hold `filter` in some cell, in the order of `sort`.
pub fn arrange(project: &Project, list: &Path, sort: Option<Sort>, filter: &str) -> Vec<Key> {
    let filter = filter.trim().to_lowercase();
    let matches = |row: &Cursor| {
        filter.is_empty() || row.fields().any(|cell| typed::show(project, cell).to_lowercase().contains(&filter))
    };
    let rows = project.at(list).into_iter().flat_map(Cursor::rows).filter(|(_, row)| matches(row));
    let Some(sort) = sort else { return rows.map(|(key, _)| key).collect() };

    let notation = Notation::of(project);
    let value = |cell: Cursor| match cell.number().zip(cell.param.number()) {
        Some((value, number)) => (notation.shown(value, number.unit), String::new()),
        None => (f64::INFINITY, typed::show(project, cell).to_lowercase()),
    };
    let mut rows: Vec<_> = rows.map(|(key, row)| (row.fields().nth(sort.column).map(value), key)).collect();
    rows.sort_by(|a, b| {
        let order = a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal);
        if sort.is_descending { order.reverse() } else { order }
    });
    rows.into_iter().map(|(_, key)| key).collect()
}

pub struct Sheet<'a> {
    pub project: &'a Project,
    pub list: &'a Path,
    pub rows: &'a [Key],
    pub columns: &'static [Param],
}

impl Sheet<'_> {
    pub fn path(&self, row: usize, column: usize) -> Option<Path> {
        Some(self.list.row(*self.rows.get(row)?).field(self.columns.get(column)?.name))
    }

    /// Types the same text into every cell, so `*1.1` scales them all. Such a change passes over text and blanks.
    pub fn type_over(&self, area: &Area, text: &str) -> Result<Edit, String> {
        let cells: Vec<_> = self.cells(area).collect();
        let is_adjustment = cells.len() > 1 && typed::is_adjustment(text);
        let is_adjustable =
            |cell: &Cursor| !cell.is_absent() && matches!(cell.param.kind, Kind::Number(_) | Kind::Curve(_));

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
        let columns = area.columns.clone().filter(|column| self.columns[*column].name != "id");

        let edits = columns.flat_map(|column| {
            let value = self.path(source, column).and_then(|path| Some(self.project.at(&path)?.to_json()));
            (source + 1..=last).filter_map(move |row| Some(Edit::Set(self.path(row, column)?, value.clone()?)))
        });
        Edit::Batch(edits.collect())
    }

    pub fn copy(&self, area: &Area) -> String {
        let cell = |(_, cell): (Path, Cursor)| match cell.number().zip(cell.param.number()) {
            Some((value, number)) if !matches!(number.unit, Unit::Time | Unit::Duration) => {
                Cell::Number(Notation::default().shown(value, number.unit))
            }
            _ if cell.is_absent() => Cell::Blank,
            _ => Cell::Text(typed::show(self.project, cell)),
        };
        let rows =
            area.rows.clone().map(|row| self.cells(&Area { rows: row..=row, ..area.clone() }).map(cell).collect());
        write_delimited(&rows.collect::<Vec<_>>(), '\t')
    }

    /// Pastes a block from the area's corner, adding rows to hold it. One cell fills the whole area. A blank cell, or
    /// a curve's outline, leaves a value that cannot be blank as it is.
    pub fn paste(&self, area: &Area, block: &[Vec<String>], new_row: &Json) -> Result<Edit, String> {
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

        let mut edits = self.additions((top + block.len()).saturating_sub(self.rows.len()), new_row);
        let refused = |refusal| wording::refusal(&refusal, Notation::of(self.project));
        let grown = Edit::Batch(edits.clone()).applied_to(self.project).map_err(refused)?;
        let keys = grown.at(self.list).into_iter().flat_map(Cursor::rows).map(|(key, _)| key).collect::<Vec<_>>();
        let rows = [self.rows, &keys[keys.len() - edits.len()..]].concat();
        let sheet = Sheet { project: &grown, rows: &rows, ..*self };

        for (row, texts) in (top..).zip(block) {
            for ((path, cell), text) in sheet.cells(&Area { rows: row..=row, columns: left..=left + width }).zip(texts)
            {
                let can_be_blank = cell.param.optional || cell.param.kind == Kind::Text;
                if (can_be_blank || !text.trim().is_empty()) && !(text.contains('→') && cell.text().is_none()) {
                    edits.push(sheet.set(path, cell, text)?);
                }
            }
        }
        Ok(Edit::Batch(edits))
    }

    /// The edits that append `count` rows, each with an id of its own.
    fn additions(&self, count: usize, new_row: &Json) -> Vec<Edit> {
        let Some(Edit::Insert { list, index, mut row }) = Edit::add(self.project, self.list, new_row.clone()) else {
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
        let paths =
            area.rows.clone().flat_map(move |row| columns.clone().filter_map(move |column| self.path(row, column)));
        paths.filter_map(|path| Some((path.clone(), self.project.at(&path)?)))
    }

    fn set(&self, path: Path, cell: Cursor, text: &str) -> Result<Edit, String> {
        match typed::read(self.project, cell, text) {
            Ok(value) => Ok(Edit::Set(path, value)),
            Err(cause) => Err(format!("{}: {cause}", wording::place(&self.project.root().place(&path)))),
        }
    }
}

#[cfg(test)]
mod tests {
    use ballast_core::exchange::table::split_tsv;
    use ballast_core::spawn::{Enemy, paths};
    use serde_json::json;

    use super::*;
    use crate::session::sample;

    /// The sample's enemies after an edit made on the sheet that `sort` and `filter` give.
    fn after(
        sort: Option<Sort>,
        filter: &str,
        edit: impl Fn(&Sheet) -> Result<Edit, String>,
    ) -> Result<Vec<Enemy>, String> {
        let (project, list) = (sample(), paths::enemies());
        let rows = arrange(&project, &list, sort, filter);
        let columns = project.at(&list).unwrap().param.row().unwrap().fields();
        let edit = edit(&Sheet { project: &project, list: &list, rows: &rows, columns })?;
        Ok(edit.applied_to(&project).unwrap().spawn.unwrap().enemies.iter().cloned().collect())
    }

    fn costs(enemies: Result<Vec<Enemy>, String>) -> Vec<f64> {
        enemies.unwrap().iter().map(|enemy| enemy.cost).collect()
    }

    #[test]
    fn an_adjustment_changes_the_numbers_of_the_rows_as_shown() {
        let by_cost = Some(Sort { column: 2, is_descending: true });
        let scale = |sheet: &Sheet| sheet.type_over(&Area::between((0, 0), (1, 2)), "*1.5");

        assert_eq!(costs(after(by_cost, "", scale)), [12.0, 36.0, 60.0, 0.0, 0.0, 0.0]);
        assert_eq!(costs(after(None, "LIGHT", scale)), [18.0, 24.0, 40.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn fill_down_copies_the_first_row_but_not_its_id() {
        let enemies = after(None, "", |sheet| Ok(sheet.fill_down(&Area::between((1, 0), (3, 2)))));
        assert_eq!(enemies.as_ref().unwrap()[3].id, "warden");
        assert_eq!(costs(enemies), [12.0, 24.0, 24.0, 24.0, 0.0, 0.0]);
    }

    #[test]
    fn a_paste_adds_the_rows_that_it_needs() {
        let block = split_tsv("Wasp\t5\nMoth\t\nFlea\t1,500\n");
        let enemies = after(None, "", |sheet| sheet.paste(&Area::between((5, 1), (5, 1)), &block, &json!({}))).unwrap();
        let last: Vec<_> =
            enemies[5..].iter().map(|enemy| (enemy.id.as_str(), enemy.name.as_str(), enemy.cost)).collect();

        assert_eq!(last, [("mothership", "Wasp", 5.0), ("enemy", "Moth", 12.0), ("enemy_2", "Flea", 1500.0)]);
    }

    #[test]
    fn a_bad_cell_stops_the_paste_and_is_named() {
        let paste = |text: &'static str, column| {
            after(None, "", move |sheet| {
                sheet.paste(&Area::between((0, column), (0, column)), &split_tsv(text), &json!({}))
            })
        };

        assert!(paste("1\nmany", 2).unwrap_err().starts_with("Enemies › Medium Bomber › Cost: “many”"));
        assert!(paste("1\t2\t3", 10).unwrap_err().contains("3 columns"));
    }

    #[test]
    fn pasting_a_copy_changes_nothing() {
        let all = Area::between((0, 0), (5, 11));
        let enemies = after(None, "", |sheet| sheet.paste(&all, &split_tsv(&sheet.copy(&all)), &json!({})));
        assert_eq!(enemies.unwrap(), sample().spawn.unwrap().enemies.iter().cloned().collect::<Vec<_>>());
    }
}
