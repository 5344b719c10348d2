//! The cells of a row as the values of a record.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::rules::Rules;
use super::{Records, Scale, Slot, word};
use crate::curve::{Shape, curve_json};
use crate::exchange::import::{Cause, Names, Plan, Summary, cut};
use crate::exchange::table::{ColumnKind, Row, Table};
use crate::param::{Expected, Json, Kind, Number, Param, Reason, check_text, intern, json_number, mark};
use crate::project::Project;

/// A column that has a use.
pub(super) struct Source<'a> {
    pub slot: Slot,
    pub scale: Scale<'a>,
    /// Its name in the record's map, which no other column has.
    pub name: &'static str,
    /// For a reference, the id that each spelling of it means.
    ids: BTreeMap<String, &'a str>,
}

pub(super) struct Reading<'a> {
    table: &'a Table,
    plan: &'a Plan,
    rules: &'static Rules,
    id: Option<Slot>,
    pub sources: Vec<Source<'a>>,
    /// The field that keeps what is not modelled, if the record has one.
    pub map: Option<&'static str>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(table: &'a Table, plan: &'a Plan, project: &'a Project) -> Self {
        let (rules, mut names) = (Rules::of(plan.destination), Names::default());
        let source = |column| {
            let slot = Slot::parse(plan.destination, plan.used(column)?)?;
            let mut ids = BTreeMap::new();
            if let Kind::Reference(list) = &slot.field.kind {
                let rows = || project.at(list).into_iter().flat_map(|list| list.rows()).map(|(_, row)| row);
                let named = rows()
                    .filter_map(|row| row.id().zip(row.id()))
                    .chain(rows().filter_map(|row| row.title().zip(row.id())));
                // What the project lacks is called as the table first spells it.
                for (word, id) in named.chain(table.rows.iter().map(|row| (row.cell(column), row.cell(column)))) {
                    ids.entry((rules.spelling)(word)).or_insert(id);
                }
                ids.extend(rows().filter_map(|row| Some((row.id()?.to_owned(), row.id()?))));
            }
            let name = intern(&names.claim(cut(&table.name_of(column))));
            Some(Source { slot, scale: Scale::new(table, plan, column, Some(slot.field)), name, ids })
        };
        let map = plan.destination.row().fields().iter().find(|field| field.value().is_some()).map(|field| field.name);
        let id = Slot::parse(plan.destination, "id");
        Self { table, plan, rules, id, sources: (0..table.columns.len()).filter_map(source).collect(), map }
    }

    /// Null for a blank cell.
    pub(super) fn value(&self, source: &Source, cell: &str) -> Result<Json, Cause> {
        let field = source.slot.field;
        if cell.is_empty() {
            return Ok(Json::Null);
        }
        check_text(cell).map_err(Cause::Refused)?;
        Ok(match &field.kind {
            Kind::Number(number) => self.number(source, number, cell)?.map_or(Json::Null, json_number),
            Kind::Curve(_) => {
                let height = field.field("keys").and_then(|keys| keys.row()?.field("y")?.number());
                let height = self.number(source, height.ok_or(Cause::NotANumber)?, cell)?;
                height.map_or(Json::Null, |y| curve_json([(0.0, y, Shape::Linear)].into_iter()))
            }
            Kind::Flag => word(field, cell).ok_or(Cause::Refused(Reason::WrongType(Expected::Flag)))?,
            Kind::Word(_) => word(field, cell).unwrap_or_else(|| cell.into()),
            Kind::Choice(_) => word(field, cell).ok_or(Cause::Refused(Reason::WrongType(Expected::Text)))?,
            Kind::Reference(_) => {
                let id = source.ids.get(cell).or_else(|| source.ids.get(&(self.rules.spelling)(cell)));
                word(field, cell).unwrap_or_else(|| id.copied().unwrap_or(cell).into())
            }
            _ => cell.into(),
        })
    }

    fn number(&self, source: &Source, number: &Number, cell: &str) -> Result<Option<f64>, Cause> {
        let is_mean = self.table.columns[source.scale.column].is_spread(cell);
        match source.scale.read(cell)? {
            // A sheet that is filled with zeros has 0 hits for a card that does not attack.
            Some(0.0) if source.slot.field.neutral && number.check(0.0).is_err() => Ok(None),
            Some(mean) if is_mean && number.whole => number.check(mean.round()).map(Some).map_err(Cause::Refused),
            value => value.map(|value| number.check(value).map_err(Cause::Refused)).transpose(),
        }
    }

    /// What the map keeps of a cell. There, 0 and false are blank too.
    fn unmodelled(&self, source: &Source, cell: &str) -> Json {
        let column = &self.table.columns[source.scale.column];
        match column.number(cell).ok().filter(|_| column.kind == ColumnKind::Number) {
            Some(number) => number.filter(|number| *number != 0.0).map_or(Json::Null, json_number),
            None if cell.is_empty() || cell == "-" || cell.eq_ignore_ascii_case("false") => Json::Null,
            None => cell.into(),
        }
    }

    /// Whether the column is the one that gives its slot a value in this row. Any other goes to the map.
    pub(super) fn holds(&self, source: &Source, row: Option<&Row>) -> bool {
        let mut rivals = self.sources.iter().filter(|other| source.slot.group.is_some() && other.slot == source.slot);
        let filled = rivals.clone().find(|own| row.is_some_and(|row| !row.cell(own.scale.column).is_empty()));
        !source.slot.is_map() && filled.or_else(|| rivals.next()).is_none_or(|own| own.name == source.name)
    }

    /// The groups of an inner list that the row fills. Each is one row of that list.
    pub(super) fn filled_groups(&self, list: &str, row: Option<&Row>) -> Vec<usize> {
        let filled = self.sources.iter().filter(|own| row.is_some_and(|row| !row.cell(own.scale.column).is_empty()));
        let groups = filled.filter_map(|own| own.slot.group).filter(|(own, _)| *own == list);
        groups.map(|(_, index)| index).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl Records for Reading<'_> {
    /// A cell that cannot be read, such as a cost of X, is reported and kept in the map.
    fn fill(&self, record: &mut Json, row: &Row, columns: &[usize], summary: &mut Summary) {
        let place =
            |(list, index): (&str, usize)| self.filled_groups(list, Some(row)).iter().position(|own| *own == index);
        let is_given = |source: &Source| columns.contains(&source.scale.column);

        // A list that gains or loses a row is read anew.
        let groups = self.sources.iter().filter(|source| is_given(source)).filter_map(|source| source.slot.group);
        let changed = groups.filter(|group| place(*group).is_none_or(|at| record[group.0][at].is_null()));
        let anew: BTreeSet<_> = changed.map(|(list, _)| list).collect();
        anew.iter().for_each(|list| record[*list] = vec![json!({}); self.filled_groups(list, Some(row)).len()].into());

        let is_read = |source: &&Source| is_given(source) || source.slot.group.is_some_and(|own| anew.contains(own.0));
        for source in self.sources.iter().filter(is_read).filter(|source| Some(source.slot) != self.id) {
            let cell = row.cell(source.scale.column);
            let kept = match (self.holds(source, Some(row)).then(|| self.value(source, cell)), source.slot.group) {
                (None, _) => self.unmodelled(source, cell),
                (Some(Ok(value)), None) => set(record, source.slot.field, value),
                (Some(Ok(value)), Some(group)) => {
                    place(group).map_or(Json::Null, |at| set(&mut record[group.0][at], source.slot.field, value))
                }
                (Some(Err(cause)), _) => {
                    summary.faults.report(row, source.scale.column, cause);
                    if source.slot.is_numeric() || source.slot.field.kind == Kind::Flag {
                        cell.into()
                    } else {
                        Json::Null
                    }
                }
            };
            match (self.map, kept) {
                (Some(map), Json::Null) => {
                    _ = record.get_mut(map).and_then(|map| map.as_object_mut()?.shift_remove(source.name))
                }
                (Some(map), kept) => record[map][source.name] = kept,
                (None, _) => {}
            }
        }
    }

    fn record(&self, row: &Row, summary: &mut Summary) -> Json {
        let mut record = json!({});
        let filled: Vec<_> = (0..row.cells.len()).filter(|column| !row.cell(*column).is_empty()).collect();
        self.fill(&mut record, row, &filled, summary);
        (self.rules.complete)(&mut record, self.plan, row);
        record
    }
}

/// The value is no longer an assumption, and null brings the default back. Nothing is left for the map.
pub(crate) fn set(record: &mut Json, field: &Param, value: Json) -> Json {
    record[field.stored_as] = value;
    mark(record, field.name, false);
    Json::Null
}
