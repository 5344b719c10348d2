//! Where the rows and cells of a sheet are in its XML.

use std::borrow::Cow;
use std::ops::Range;

use super::address::{self, Area, COLUMNS, LINES};
use super::xml::{Tag, Xml};
use crate::exchange::table::TableRefusal;

pub(crate) struct Formula<'a> {
    /// Empty in all cells but the first of those that share it.
    pub(crate) text: Cow<'a, str>,
    pub(crate) span: Range<usize>,
    pub(crate) shared: Option<usize>,
    /// The cells that it fills, if they are more than its own. The others look like plain values.
    pub(crate) array: Option<Area>,
}

pub(crate) struct SheetCell<'a> {
    pub(crate) column: usize,
    pub(crate) span: Range<usize>,
    pub(crate) style: usize,
    pub(crate) is_text: bool,
    /// Those of a number.
    pub(crate) digits: Option<Cow<'a, str>>,
    pub(crate) formula: Option<Formula<'a>>,
}

pub(crate) struct SheetRow<'a> {
    pub(crate) line: usize,
    pub(crate) tag: Tag<'a>,
    /// From left to right.
    pub(crate) cells: Vec<SheetCell<'a>>,
}

impl<'a> SheetRow<'a> {
    pub(crate) fn cell(&self, column: usize) -> Option<&SheetCell<'a>> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &self.cells[index])
    }
}

/// The rows from the top down. Any that are out of order are damage, as they are to Excel.
pub(crate) struct Rows<'a> {
    xml: Xml<'a>,
    data: Tag<'a>,
    line: usize,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(text: &'a str) -> Result<Self, TableRefusal> {
        let (mut xml, root) = Xml::open(text)?;
        let data = xml.child_named(&root, "sheetData")?.ok_or(TableRefusal::Empty)?;
        Ok(Self { xml, data, line: 0 })
    }

    pub(crate) fn prefix(&self) -> &str {
        self.data.prefix()
    }

    /// Where the rows end.
    pub(crate) fn end(mut self) -> Result<usize, TableRefusal> {
        Ok(self.xml.close(&self.data)?.start)
    }

    pub(crate) fn next_row(&mut self) -> Result<Option<SheetRow<'a>>, TableRefusal> {
        let Some(tag) = self.xml.child_named(&self.data, "row")? else { return Ok(None) };
        let mut line = tag.number("r");
        let mut cells = Vec::<SheetCell>::new();
        while let Some(cell) = self.xml.child_named(&tag, "c")? {
            let next_column = cells.last().map_or(0, |last| last.column + 1);
            cells.push(self.cell(&cell, &mut line, next_column)?);
        }

        let line = line.unwrap_or(self.line + 1);
        if line <= self.line || line > LINES {
            return Err(TableRefusal::Damaged);
        }
        self.line = line;
        Ok(Some(SheetRow { line, tag, cells }))
    }

    fn cell(&mut self, tag: &Tag, line: &mut Option<usize>, next_column: usize) -> Result<SheetCell<'a>, TableRefusal> {
        let (mut column, mut style, mut kind) = (Some(next_column), 0, Cow::Borrowed("n"));
        for (name, value) in tag.attributes() {
            match name {
                "r" => {
                    let place = address::place_of(&value).filter(|(own, _)| own == line.get_or_insert(*own));
                    column = place.map(|(_, column)| column);
                }
                "s" => style = value.parse().unwrap_or(0),
                "t" => kind = value,
                _ => {}
            }
        }
        let column = column.filter(|column| (next_column..COLUMNS).contains(column)).ok_or(TableRefusal::Damaged)?;

        let (mut digits, mut formula, is_text) = (None, None, matches!(&*kind, "s" | "str" | "inlineStr"));
        while let Some(part) = self.xml.child(tag)? {
            match part.name() {
                "v" if kind == "n" => digits = Some(self.xml.text(&part)?).filter(|digits| !digits.is_empty()),
                "f" => formula = Some(self.formula(&part)?),
                _ => {}
            }
        }
        Ok(SheetCell { column, span: tag.span.start..self.xml.close(tag)?.end, style, is_text, digits, formula })
    }

    fn formula(&mut self, tag: &Tag) -> Result<Formula<'a>, TableRefusal> {
        let text = self.xml.text(tag)?;
        let kind = tag.get("t").unwrap_or_default();
        let area = tag.get("ref").and_then(|area| Area::parse(&area));
        Ok(Formula {
            text,
            span: tag.span.start..self.xml.close(tag)?.end,
            shared: tag.number("si").filter(|_| kind == "shared"),
            array: area.filter(|area| kind != "shared" && *area != Area::cell(area.top, area.left)),
        })
    }
}

/// The cells that array formulas fill, for a walk down the rows: the last such line in each column.
#[derive(Default)]
pub(crate) struct Arrays(Vec<usize>);

impl Arrays {
    pub(crate) fn enter(&mut self, row: &SheetRow) {
        for cell in &row.cells {
            let area = cell.formula.as_ref().and_then(|formula| formula.array);
            if let Some(area) = area.filter(|area| area.left == cell.column && !self.fills(row.line, cell.column)) {
                self.0.resize(self.0.len().max(area.right + 1), 0);
                self.0[area.left..=area.right].fill(area.bottom);
            }
        }
    }

    pub(crate) fn fills(&self, line: usize, column: usize) -> bool {
        self.0.get(column).is_some_and(|bottom| line <= *bottom)
    }
}
