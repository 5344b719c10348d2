//! JSON as a table: each record of an array or a map is a row, and each path to a plain value is a column.
//!
//! The text is walked, and no tree of it is kept. That of jsonc-parser takes 10 to 45 times the bytes of a file: 0.5
//! to 2.2 GB at the size limit, before any cell is made.

mod columns;
mod sheets;
mod syntax;

use super::grid::{self, Shape};
use super::heading::Caption;
use super::{Aside, Decimal, Format, Limit, Row, SetAside, Table, TableRefusal, column, vocabulary};
use crate::exchange::json_patch::cursor::{Cursor, Key, unquote};
use columns::Overlay;
pub(super) use columns::{Path, Step, is_number};
pub(super) use syntax::{is_json, strict};

/// What the columns of records that are lists are called after.
pub(crate) const ENTRY: &str = "entry";

/// One sheet of a text.
pub(super) struct Records<'a> {
    /// At the array or the map.
    pub(super) start: Cursor<'a>,
    /// The first is that of line 1.
    pub(super) slots: Vec<Slot<'a>>,
    /// One for each column.
    pub(super) paths: Vec<Path<'a>>,
    /// The names on the way to the sheet.
    pub(super) place: Vec<String>,
    /// What a record starts with. Lists are records only in a text that has no others.
    pub(super) opener: u8,
    overlay: Overlay<'a>,
    sheets: Vec<String>,
    sheet: String,
}

/// A member of the sheet, which need not be a record.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub(super) key: Option<Key<'a>>,
    pub(super) start: Cursor<'a>,
}

impl<'a> Records<'a> {
    /// `text` must be [`strict`].
    pub(super) fn find(text: &'a str, chosen: Option<&str>) -> Result<Self, TableRefusal> {
        let (sheets, opener) = match sheets::find(text, b'{')? {
            none if none.is_empty() => (sheets::find(text, b'[')?, b'['),
            sheets => (sheets, b'{'),
        };
        let offered = sheets.iter().filter(|sheet| chosen.is_none_or(|name| name == sheet.name()));
        let sheet = offered.min_by_key(|sheet| sheet.rank()).ok_or_else(|| match chosen {
            Some(name) => TableRefusal::UnknownSheet(name.to_owned()),
            None => TableRefusal::NoRecords,
        })?;
        Limit::Rows.check(sheet.members)?;

        let start = Cursor::new(text, sheet.at);
        let (mut overlay, mut slots) = (Overlay::new(sheet.members), Vec::with_capacity(sheet.members));
        { start }.members(|cursor, key| {
            slots.push(Slot { key, start: *cursor });
            if cursor.peek() == opener {
                return overlay.add(slots.len() - 1, 0, cursor);
            }
            cursor.take();
            Ok(())
        })?;

        let is_map = start.peek() == b'{';
        let mut paths = Vec::from_iter(is_map.then(Path::default));
        overlay.list(&mut paths)?;
        if opener == b'[' {
            paths.iter_mut().for_each(|path| path.name = format!("{ENTRY}.{}", path.name));
        }
        if is_map {
            let is_free = |name: &&str| !paths.iter().any(|path| path.name.eq_ignore_ascii_case(name));
            paths[0].name = ["id", "key"].into_iter().find(is_free).unwrap_or("_key").to_owned();
        }
        Ok(Self {
            start,
            slots,
            paths,
            opener,
            overlay,
            place: sheet.path(),
            sheet: sheet.name(),
            sheets: sheets.iter().map(|sheet| sheet.name()).collect(),
        })
    }

    /// A record's cells as they are written, with an empty string for what it lacks.
    pub(super) fn written(&self, slot: &Slot<'a>) -> Vec<&'a str> {
        let mut values = vec![""; self.paths.len()];
        if let Some(key) = slot.key {
            values[0] = key.written;
        }
        self.overlay.visit(0, &mut { slot.start }, &mut |column, value| values[column] = value);
        values
    }

    pub(super) fn into_table(self, encoding: &str) -> Table {
        grid::make_room(self.slots.len() * self.paths.len());
        let (rows, set_aside) = self.rows();
        let mut columns =
            column::describe(self.paths.iter().map(|path| Caption::named(&path.name)).collect(), &rows, ',');
        for (column, _) in columns.iter_mut().zip(&self.paths).filter(|(_, path)| path.has_number) {
            (column.decimal, column.ambiguous) = (Decimal::Point, None);
        }

        let has_choice = self.sheets != [sheets::ROOT];
        Table {
            encoding: encoding.into(),
            separator: ',',
            columns,
            rows,
            set_aside,

            format: Format::Json,
            sheets: if has_choice { self.sheets } else { Vec::new() },
            sheet: has_choice.then_some(self.sheet),
            ..Table::default()
        }
    }

    fn rows(&self) -> (Vec<Row>, Vec<SetAside>) {
        let name =
            self.paths.iter().position(|path| vocabulary::is_name(&path.name) && path.model.len() > "\"\"".len());
        let (mut rows, mut set_aside) = (Vec::with_capacity(self.slots.len()), Vec::new());
        for (line, slot) in (1..).zip(&self.slots) {
            let (reason, mut cells): (_, Vec<_>) = if slot.start.peek() == self.opener {
                let values = self.written(slot);
                (is_filler(&values, name).then_some(Aside::Blank), values.into_iter().map(cell).collect())
            } else {
                let (key, value) = (slot.key.map(|key| key.written), slot.start.value());
                let reason = if cell(value).is_empty() { Aside::Blank } else { Aside::Comment };
                (Some(reason), key.into_iter().chain([value]).map(cell).collect())
            };

            if let Some(reason) = reason {
                cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
                set_aside.push(SetAside { line, reason, cells });
            } else {
                rows.push(Row { line, cells });
            }
        }
        (rows, set_aside)
    }
}

pub(super) fn cell(written: &str) -> String {
    if written == "null" { String::new() } else { grid::clean(&unquote(written)) }
}

/// A slot that only keeps the others in position: it is empty, or has an empty name and no word anywhere else.
fn is_filler(values: &[&str], name: Option<usize>) -> bool {
    let is_word = |value: &&str| value.starts_with('"') && Shape::of(&cell(value)) == Shape::Word;
    values.iter().all(|value| matches!(*value, "" | "null" | "\"\""))
        || (name.is_some_and(|name| values[name] == "\"\"") && !values.iter().any(is_word))
}
