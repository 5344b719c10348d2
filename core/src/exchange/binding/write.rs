//! A list's records as the cells of their table.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::read::{Reading, Source};
use super::{Naming, Slot};
use crate::curve::Curve;
use crate::exchange::import::words::is_among;
use crate::exchange::import::{Plan, Term};
use crate::exchange::link::{Extra, RowPart, Writer, scalar_value, value_of};
use crate::exchange::table::{Row, Table, Value};
use crate::param::{Cursor, Json, Key, Kind, Param};
use crate::project::Project;

/// What an extra holds.
#[derive(Clone, Copy)]
enum Rest {
    /// As much of it as no column does.
    Field(&'static Param),
    InMap(&'static str),
}

pub(crate) struct RecordWriter<'a> {
    records: Vec<(Key, Cursor<'a>)>,
    reading: Reading<'a>,
    width: usize,
    extras: Vec<Extra>,
    rest: Vec<Rest>,
    /// The file's own word for a kind, a reference or a flag, by column and value.
    spellings: BTreeMap<(usize, String), &'a str>,
    /// For each column of references, how it names rows, and their titles by id.
    references: BTreeMap<usize, (Naming, BTreeMap<&'a str, &'a str>)>,
}

fn is_worded(field: &Param) -> bool {
    matches!(field.kind, Kind::Word(_) | Kind::Choice(_) | Kind::Reference(_) | Kind::Flag)
}

/// The one value of a curve that is flat.
fn height(field: Cursor) -> Option<f64> {
    field.record::<Curve>().filter(|curve| curve.keys.len() == 1).map(|curve| curve.keys[0].y)
}

impl<'a> RecordWriter<'a> {
    pub(crate) fn new(project: &'a Project, table: &'a Table, plan: &'a Plan) -> Option<Self> {
        let (reading, list) = (Reading::new(table, plan, project), plan.destination.list());
        let records: Vec<_> = project.at(&list)?.rows().collect();
        let mut spellings = BTreeMap::new();
        for source in reading.sources.iter().filter(|source| is_worded(source.slot.field)) {
            // A word that also names a field, as a curse does, says more than the value.
            let flags = || {
                plan.destination
                    .row()
                    .fields()
                    .iter()
                    .filter(|field| field.kind == Kind::Flag && *field != source.slot.field)
            };
            let says_more =
                |cell: &&str| flags().any(|flag| flag.headers().chain([flag.name]).any(|own| is_among(cell, own)));
            for cell in table.rows.iter().map(|row| row.cell(source.scale.column)) {
                if let Ok(value) = reading.value(source, cell)
                    && let Entry::Vacant(place) = spellings.entry((source.scale.column, value.to_string()))
                    && !says_more(&cell)
                {
                    place.insert(cell);
                }
            }
        }

        let references = reading.sources.iter().filter_map(|source| {
            let (Kind::Reference(list), column) = (&source.slot.field.kind, source.scale.column) else { return None };
            let rows = project.at(list)?.rows().filter_map(|(_, row)| row.id().zip(row.title().or(row.id())));
            let rows: Vec<_> = rows.collect();
            Some((
                column,
                (Naming::of(table.rows.iter().map(|row| row.cell(column)), &rows), rows.into_iter().rev().collect()),
            ))
        });
        let references = references.collect();

        let declared =
            plan.destination.row().fields().iter().filter(|field| field.value().is_none()).filter_map(|field| {
                let extra = Extra::declared(&list, field.name);
                match field.kind {
                    Kind::Curve(_) | Kind::List { .. } | Kind::Record(_) => Some((extra, Rest::Field(field))),
                    _ => plan
                        .column_of(field.name)
                        .is_none()
                        .then(|| (extra.headed(field.name, field.name), Rest::Field(field))),
                }
            });
        let maps = records.iter().filter_map(|(_, record)| record.field(reading.map?)?.map());
        let names: BTreeSet<_> = maps.flat_map(|map| map.iter()).map(|(name, _)| name).collect();
        let names = names.into_iter().filter(|name| reading.sources.iter().all(|source| source.name != *name));
        let in_map = names.filter_map(|name| {
            let extra = Extra::new(format!("{} {name}", reading.map?), vec![Term::Text(name.into())]);
            Some((extra.headed(name, reading.map?), Rest::InMap(name)))
        });
        let (extras, rest) = declared.chain(in_map).unzip();
        Some(Self { records, reading, width: table.columns.len(), extras, rest, spellings, references })
    }

    fn in_map(&self, record: Cursor, name: &str) -> Option<Value> {
        Some(scalar_value(record.field(self.reading.map?)?.map()?.get(name)))
    }

    /// The row of an inner list that a group of columns has. Rows that the file lacks follow its last.
    fn place(&self, (list, group): (&str, usize), row: Option<&Row>) -> Option<usize> {
        let filled = self.reading.filled_groups(list, row);
        let next = filled.last().map_or(0, |last| last + 1);
        filled.iter().position(|own| *own == group).or_else(|| Some(filled.len() + group.checked_sub(next)?))
    }

    fn cell(&self, record: Cursor, source: &Source, row: Option<&Row>) -> Option<Value> {
        let cell = row.map_or("", |row| row.cell(source.scale.column));
        if !self.reading.holds(source, row) {
            return self.in_map(record, source.name);
        }
        let owner = match source.slot.group {
            Some(group) => self.place(group, row).and_then(|at| record.field(group.0)?.row_at(at)).map(|own| own.1),
            None => Some(record),
        };
        let Some(field) = owner.and_then(|owner| owner.field(source.slot.field.name)) else {
            return Some(Value::Blank);
        };
        match value_of(field) {
            _ if is_worded(field.param) => Some(self.word(field, source, row)),
            Value::Text(_) if source.slot.is_numeric() => height(field).map(|height| source.scale.write(height, cell)),
            Value::Number(number) => Some(source.scale.write(number, cell)),
            other => Some(other),
        }
    }

    /// The row's own if that still says it, and otherwise one that its column has.
    fn word(&self, field: Cursor, source: &Source, row: Option<&Row>) -> Value {
        let (own, column) = (field.to_json(), source.scale.column);
        let says_it = |cell: &&str| match self.reading.value(source, cell) {
            Ok(Json::Null) => field.param.neutral && own == field.param.default,
            read => read.as_ref() == Ok(&own),
        };
        let named = self.references.get(&column).and_then(|(naming, titles)| {
            titles.get_key_value(own.as_str()?).map(|(id, title)| (*naming, (*id, *title)))
        });
        let holds = |cell: &&str| named.is_none_or(|(naming, row)| !naming.is_outdated(cell, row));
        let words = row.map(|row| row.cell(column)).filter(says_it).into_iter();
        let mut words = words.chain(self.spellings.get(&(column, own.to_string())).copied());
        match words.find(holds).or(named.map(|(naming, row)| naming.word(row))) {
            Some("") => Value::Blank,
            Some(word) => Value::Text(word.into()),
            None => value_of(field),
        }
    }

    fn rest(&self, field: Cursor, row: Option<&Row>) -> Value {
        let slots = || self.reading.sources.iter().map(|source| source.slot);
        if field.param.row().is_none() {
            let is_held = height(field).is_some() && slots().any(|slot| slot == Slot::of(field.param));
            return if is_held { Value::Blank } else { value_of(field) };
        }
        let is_held = |at: usize, inner: &Param| {
            let groups = slots().filter(|slot| slot.field == inner).filter_map(|slot| slot.group);
            groups.filter(|group| group.0 == field.param.name).any(|group| self.place(group, row) == Some(at))
        };
        let inner = field.rows().enumerate().flat_map(|(at, (_, own))| own.fields().map(move |inner| (at, inner)));
        let left: Vec<_> = inner
            .filter(|(at, inner)| !is_held(*at, inner.param) && value_of(*inner) != Value::Blank)
            .map(|(at, inner)| format!("{at} {} {}", inner.param.name, inner.to_json()))
            .collect();
        if left.is_empty() { Value::Blank } else { Value::Text(left.join("\n")) }
    }
}

impl Writer for RecordWriter<'_> {
    fn parts(&self) -> Vec<RowPart> {
        self.records.iter().map(|(key, _)| RowPart::of(*key)).collect()
    }

    fn title(&self, part: usize) -> String {
        let record = self.records[part].1;
        record.title().or_else(|| record.fields().find_map(|field| field.text())).unwrap_or_default().into()
    }

    fn extras(&self) -> &[Extra] {
        &self.extras
    }

    fn cells(&self, part: usize, row: Option<&Row>) -> Vec<Option<Value>> {
        let (record, mut cells) = (self.records[part].1, vec![None; self.width]);
        for source in &self.reading.sources {
            cells[source.scale.column] = self.cell(record, source, row);
        }
        cells.extend(self.rest.iter().map(|rest| match *rest {
            Rest::Field(field) => record.field(field.name).map(|field| self.rest(field, row)),
            Rest::InMap(name) => self.in_map(record, name),
        }));
        cells
    }
}
