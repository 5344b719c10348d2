//! The cells of a row as the values of a card.

use serde_json::json;

use super::{UNMODELLED, field, words};
use crate::exchange::deck::classes::usual;
use crate::exchange::import::{Cause, Names, Plan, Summary, cut};
use crate::exchange::table::{ColumnKind, Row, Table};
use crate::param::{ASSUMED_FIELD, Expected, Json, Kind, Param, Reason, check_text, intern, json_number};
use crate::runs::{CardKind, MOST_CLASSES, Runs};

/// A column that has a use.
pub(super) struct Source {
    pub column: usize,
    /// `None` for an unmodelled one.
    pub field: Option<&'static Param>,
    /// Its name among a card's unmodelled fields, which no other column has.
    pub name: &'static str,
}

pub(super) struct Reading<'a> {
    table: &'a Table,
    plan: &'a Plan,
    pub sources: Vec<Source>,
    /// The id and the name of each class of the design.
    known: Vec<(&'a str, &'a str)>,
    /// The classes that only the table has, as it first spells them.
    pub new_classes: Vec<&'a str>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(table: &'a Table, plan: &'a Plan, runs: Option<&'a Runs>) -> Self {
        let mut names = Names::default();
        let sources = (0..table.columns.len()).filter_map(|column| {
            let field = Some(field(plan.used(column)?)?).filter(|field| field.name != UNMODELLED);
            Some(Source { column, field, name: intern(&names.claim(cut(&table.name_of(column)))) })
        });
        let known = runs.iter().flat_map(|runs| runs.classes.iter()).map(|class| (&*class.id, &*class.name)).collect();
        let mut reading = Self { table, plan, sources: sources.collect(), known, new_classes: Vec::new() };

        for row in &table.rows {
            let class = plan.text(row, "class");
            // One more than a design can have is enough to be refused.
            if reading.class(class).is_none() && reading.new_classes.len() <= MOST_CLASSES {
                reading.new_classes.push(class);
            }
        }
        reading
    }

    /// The id of the class that a cell names.
    fn class(&self, cell: &str) -> Option<&'a str> {
        let all = || self.known.iter().copied().chain(self.new_classes.iter().map(|id| (*id, "")));
        let is_named =
            |(id, name): &(&str, &str)| usual::is_same(id, cell) || !name.is_empty() && usual::is_same(name, cell);
        let found = all().find(|(id, _)| *id == cell).or_else(|| all().find(is_named));
        found.map(|(id, _)| id).or(words::is_no_class(cell).then_some(""))
    }

    /// Null for a blank cell. In an unmodelled column, 0 and false are blank too.
    pub(super) fn value(&self, source: &Source, cell: &str) -> Result<Json, Cause> {
        let column = &self.table.columns[source.column];
        let Some(field) = source.field.filter(|_| !cell.is_empty()) else {
            return Ok(match column.number(cell).ok().filter(|_| column.kind == ColumnKind::Number) {
                Some(number) => number.filter(|number| *number != 0.0).map_or(Json::Null, json_number),
                None if cell.is_empty() || cell == "-" || cell.eq_ignore_ascii_case("false") => Json::Null,
                None => cell.into(),
            });
        };
        check_text(cell).map_err(Cause::Refused)?;
        Ok(match (&field.kind, field.name) {
            (Kind::Number(number), _) => match column.number(cell).map_err(|_| Cause::NotANumber)? {
                // A sheet that is filled with zeros has 0 hits for a card that does not attack.
                Some(0.0) if field.name == "hits" => Json::Null,
                Some(value) => json_number(number.check(value).map_err(Cause::Refused)?),
                None => Json::Null,
            },
            (Kind::Flag, _) => words::flag(cell).ok_or(Cause::Refused(Reason::WrongType(Expected::Flag)))?.into(),
            (_, "kind") => words::kind(cell).map_or(cell, |kind| kind.name()).into(),
            (_, "class") => self.class(cell).unwrap_or(cell).into(),
            _ => cell.into(),
        })
    }

    /// Puts a row's cells in a card's stored form, apart from its id. With no `columns` all count, and a blank one
    /// changes nothing. A cell that cannot be read, such as a cost of X, is reported and kept as unmodelled.
    pub(super) fn fill(&self, card: &mut Json, row: &Row, columns: Option<&[usize]>, summary: &mut Summary) {
        let counts = |source: &&Source| match columns {
            Some(columns) => columns.contains(&source.column),
            None => !row.cells[source.column].is_empty(),
        };
        for source in self.sources.iter().filter(counts) {
            let cell = &row.cells[source.column];
            let value = self.value(source, cell);
            if let Err(cause) = value.clone() {
                summary.faults.report(row, source.column, cause);
            }
            let unmodelled = match (source.field, value) {
                (None, value) => value.unwrap_or_default(),
                (Some(field), Err(_)) if field.number().is_some() || field.kind == Kind::Flag => cell.as_str().into(),
                (Some(field), Ok(value)) if field.name != "id" => {
                    set(card, field.name, value);
                    Json::Null
                }
                (Some(_), _) => Json::Null,
            };
            if !unmodelled.is_null() {
                card[UNMODELLED][source.name] = unmodelled;
            } else if let Some(Json::Object(fields)) = card.get_mut(UNMODELLED) {
                fields.shift_remove(source.name);
            }
        }

        if card["kind"].is_null() {
            let attacks = card["damage"].as_f64().is_some_and(|damage| damage > 0.0);
            card["kind"] = if attacks { CardKind::Attack } else { CardKind::Skill }.name().into();
        }
    }

    /// The stored form of a new card.
    pub(super) fn card(&self, row: &Row, ids: &mut Names, summary: &mut Summary) -> Json {
        let mut card = json!({"id": ids.claim_row(self.plan, row, summary)});
        if words::is_curse(self.plan.text(row, "kind")) {
            card["curse"] = true.into();
        }
        self.fill(&mut card, row, None, summary);
        card
    }
}

/// The value is no longer an assumption. Null brings the default back.
fn set(card: &mut Json, name: &str, value: Json) {
    card[name] = value;
    if let Some(Json::Array(marks)) = card.get_mut(ASSUMED_FIELD) {
        marks.retain(|mark| mark != name);
    }
}
