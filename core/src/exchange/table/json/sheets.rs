//! The places in a JSON text that hold records.

use std::cmp::Reverse;

use crate::exchange::json_patch::cursor::{Cursor, unquote};
use crate::exchange::table::{Limit, TableRefusal};
use crate::order::Order;

/// The name of the whole text, where it is one sheet among several.
pub(super) const ROOT: &str = "$";
/// The smaller ones are not offered.
const MAX_SHEETS: usize = 100;
/// In a map with more records than this, what they hold is taken for columns only.
const MAX_GROUPS: usize = 16;
/// How many of their first names two objects are compared by.
const COMPARED_NAMES: usize = 8;

pub(super) struct Sheet<'a> {
    /// From the inside out, as written.
    keys: Vec<&'a str>,
    pub(super) at: usize,
    /// Counting those that are no records.
    pub(super) members: usize,
    records: usize,
    /// Whether its records look like each other, as those of an array are taken to.
    is_regular: bool,
    /// Whether it lies in a record of another sheet, beside that record's own values.
    is_detail: bool,
}

impl Sheet<'_> {
    /// The names on the way to it.
    pub(super) fn path(&self) -> Vec<String> {
        self.keys.iter().rev().map(|key| unquote(key).into_owned()).collect()
    }

    pub(super) fn name(&self) -> String {
        let names = self.path();
        if names.is_empty() { ROOT.to_owned() } else { names.join(".") }
    }

    /// The lowest is read by default.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.is_detail, Reverse(self.records), self.at)
    }
}

/// In the order of the text. A list's records start with `opener`.
pub(super) fn find(text: &str, opener: u8) -> Result<Vec<Sheet<'_>>, TableRefusal> {
    let mut sheets = Vec::new();
    survey(&mut Cursor::new(text, 0), opener, Some(&mut sheets))?;
    if let Some(all) = sheets.iter().find(|sheet| sheet.keys == ["\"sheets\""]) {
        let own = of_castle_db(Cursor::new(text, all.at))?;
        if !own.is_empty() {
            sheets = own;
        }
    }
    keep_largest(&mut sheets);
    sheets.order_by_key(|sheet| sheet.at);
    Ok(sheets)
}

/// CastleDB keeps a list of sheets, each with its `name`, its `columns` and its `lines`.
fn of_castle_db(mut list: Cursor<'_>) -> Result<Vec<Sheet<'_>>, TableRefusal> {
    let mut found = Vec::new();
    list.members(|sheet, _| {
        if sheet.peek() != b'{' {
            sheet.take();
            return Ok(());
        }
        let (mut name, mut has_columns, mut lines) = (None, false, Vec::new());
        sheet.members(|value, key| {
            let key = key.map_or("", |key| key.written);
            has_columns |= key == "\"columns\"";
            match key {
                "\"name\"" => name = Some(value.take()),
                "\"lines\"" if value.peek() == b'[' => _ = survey_list(value, b'{', Some(&mut lines))?,
                _ => _ = value.take(),
            }
            Ok::<_, TableRefusal>(())
        })?;
        let own = lines.pop().zip(name).filter(|_| has_columns);
        found.extend(own.map(|(lines, name)| Sheet { keys: vec![name], ..lines }));
        Ok::<_, TableRefusal>(())
    })?;
    Ok(found)
}

fn keep_largest(sheets: &mut Vec<Sheet>) {
    sheets.order_by_key(Sheet::rank);
    sheets.truncate(MAX_SHEETS);
}

enum Shape<'a> {
    Null,
    Plain,
    List { has_records: bool },
    Object { names: [&'a str; COMPARED_NAMES], has_plain: bool },
}

/// Moves past a value. Its sheets go to `found`, and are not looked for without it.
fn survey<'a>(
    cursor: &mut Cursor<'a>,
    opener: u8,
    found: Option<&mut Vec<Sheet<'a>>>,
) -> Result<Shape<'a>, TableRefusal> {
    match cursor.peek() {
        b'{' => survey_object(cursor, opener, found),
        b'[' => survey_list(cursor, opener, found),
        _ => Ok(if cursor.take() == "null" { Shape::Null } else { Shape::Plain }),
    }
}

fn survey_list<'a>(
    cursor: &mut Cursor<'a>,
    opener: u8,
    found: Option<&mut Vec<Sheet<'a>>>,
) -> Result<Shape<'a>, TableRefusal> {
    let (at, mut members, mut records, mut others) = (cursor.at(), 0, 0, 0);
    cursor.members(|cursor, _| {
        match cursor.take().as_bytes() {
            [first, ..] if *first == opener => records += 1,
            b"null" => {}
            _ => others += 1,
        }
        members += 1;
        Ok::<_, TableRefusal>(())
    })?;

    let has_records = records > 0 && records >= others;
    if let Some(found) = found.filter(|_| has_records) {
        found.push(Sheet { keys: Vec::new(), at, members, records, is_regular: true, is_detail: false });
    }
    Ok(Shape::List { has_records })
}

/// What the members of an object show of whether it is a map of records.
#[derive(Default)]
struct Tally<'a> {
    members: usize,
    records: usize,
    others: usize,
    /// The records that share a name with the one before.
    alike: usize,
    previous: [&'a str; COMPARED_NAMES],
    has_plain: bool,
    has_plain_in_records: bool,
    has_lists_of_records: bool,
}

impl<'a> Tally<'a> {
    fn add(&mut self, shape: Shape<'a>) {
        self.members += 1;
        match shape {
            Shape::Null => {}
            Shape::Plain => (self.others, self.has_plain) = (self.others + 1, true),
            Shape::List { has_records } => {
                self.others += 1;
                self.has_lists_of_records |= has_records;
            }
            Shape::Object { names, has_plain } => {
                let mut own = names.iter().take_while(|name| !name.is_empty());
                self.alike += usize::from(own.any(|name| self.previous.contains(name)));
                (self.records, self.previous) = (self.records + 1, names);
                self.has_plain_in_records |= has_plain;
            }
        }
    }

    fn is_regular(&self) -> bool {
        self.alike > 0
            && self.alike * 2 + 1 >= self.records
            && self.records >= self.others
            && !self.has_lists_of_records
    }

    fn is_plainly_a_map(&self) -> bool {
        self.records > MAX_GROUPS && self.is_regular()
    }
}

fn survey_object<'a>(
    cursor: &mut Cursor<'a>,
    opener: u8,
    found: Option<&mut Vec<Sheet<'a>>>,
) -> Result<Shape<'a>, TableRefusal> {
    let (at, mut tally, mut names) = (cursor.at(), Tally::default(), [""; COMPARED_NAMES]);
    let mut inner = Vec::new();
    cursor.members(|cursor, key| {
        let (key, known) = (key.map_or("", |key| key.written), inner.len());
        if let Some(name) = names.get_mut(tally.members) {
            *name = key;
        }
        tally.add(survey(cursor, opener, (found.is_some() && !tally.is_plainly_a_map()).then_some(&mut inner))?);
        inner[known..].iter_mut().for_each(|sheet| sheet.keys.push(key));
        if inner.len() > 2 * MAX_SHEETS {
            keep_largest(&mut inner);
        }
        Limit::Rows.check(tally.records)
    })?;

    if let Some(found) = found {
        let (members, records, is_regular) = (tally.members, tally.records, tally.is_regular());
        if is_regular {
            inner.retain(|sheet| sheet.is_regular && !tally.is_plainly_a_map());
            inner.iter_mut().for_each(|sheet| sheet.is_detail |= tally.has_plain_in_records);
        }
        if is_regular || (inner.is_empty() && records > 0 && tally.others == 0) {
            found.push(Sheet { keys: Vec::new(), at, members, records, is_regular, is_detail: false });
        }
        found.append(&mut inner);
    }
    Ok(Shape::Object { names, has_plain: tally.has_plain })
}
