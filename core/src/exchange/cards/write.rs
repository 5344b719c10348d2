//! The cards as the cells of their table.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::{Reading, Source};
use super::{UNMODELLED, words};
use crate::exchange::import::{Destination, Plan, Term};
use crate::exchange::link::{Extra, RowPart, Writer, scalar_value, value_of};
use crate::exchange::table::{Row, Table, Value};
use crate::param::{Cursor, Json, Key, Kind, Param};
use crate::runs::{Card, Runs};

#[derive(Clone, Copy)]
enum Slot {
    Declared(&'static Param),
    Unmodelled(&'static str),
}

pub(crate) struct CardWriter<'a> {
    cards: Vec<(Key, &'a Card)>,
    reading: Reading<'a>,
    width: usize,
    extras: Vec<Extra>,
    /// What each extra holds.
    slots: Vec<Slot>,
    /// The file's own word for a kind, a class or a flag, by column and value.
    spellings: BTreeMap<(usize, String), &'a str>,
}

fn is_worded(field: &Param) -> bool {
    matches!(field.kind, Kind::Word(_) | Kind::Reference(_) | Kind::Flag)
}

impl<'a> CardWriter<'a> {
    pub(crate) fn new(runs: &'a Runs, table: &'a Table, plan: &'a Plan) -> Self {
        let (reading, list) = (Reading::new(table, plan, Some(runs)), Destination::Cards.list());
        let mut spellings = BTreeMap::new();
        for source in reading.sources.iter().filter(|source| source.field.is_some_and(is_worded)) {
            // A curse is read as a status, but is more than one.
            for cell in table.rows.iter().map(|row| &*row.cells[source.column]).filter(|cell| !words::is_curse(cell)) {
                if let Ok(value) = reading.value(source, cell) {
                    spellings.entry((source.column, value.to_string())).or_insert(cell);
                }
            }
        }

        let fields = Destination::Cards.row().fields().iter();
        let declared = fields
            .filter(|field| field.name != UNMODELLED && plan.column_of(field.name).is_none())
            .map(|field| (Extra::declared(&list, field.name).headed(field.name, field.name), Slot::Declared(field)));
        let names: BTreeSet<_> =
            runs.cards.iter().flat_map(|card| card.unmodelled.iter()).map(|(name, _)| name).collect();
        let unmodelled =
            names.into_iter().filter(|name| reading.sources.iter().all(|source| source.name != *name)).map(|name| {
                let extra = Extra::new(format!("{UNMODELLED} {name}"), vec![Term::Text(name.into())]);
                (extra.headed(name, UNMODELLED), Slot::Unmodelled(name))
            });
        let (extras, slots) = declared.chain(unmodelled).unzip();
        Self { cards: runs.cards.keyed().collect(), reading, width: table.columns.len(), extras, slots, spellings }
    }

    /// A word is the row's own if that still says it, and otherwise one that its column has.
    fn cell(&self, card: &Card, source: &Source, row: Option<&Row>) -> Option<Value> {
        let Some(field) = source.field else { return value(card, Slot::Unmodelled(source.name)) };
        if !is_worded(field) {
            return value(card, Slot::Declared(field));
        }
        let own = Cursor::new(Destination::Cards.row(), card).field(field.name)?.to_json();
        let says_it = |cell: &&str| match self.reading.value(source, cell) {
            Ok(Json::Null) => field.neutral && own == field.default,
            read => read.as_ref() == Ok(&own),
        };
        let word = row.map(|row| &*row.cells[source.column]).filter(says_it);
        match word.or_else(|| self.spellings.get(&(source.column, own.to_string())).copied()) {
            Some("") => Some(Value::Blank),
            Some(word) => Some(Value::Text(word.into())),
            None => value(card, Slot::Declared(field)),
        }
    }
}

fn value(card: &Card, slot: Slot) -> Option<Value> {
    match slot {
        Slot::Declared(field) => Cursor::new(Destination::Cards.row(), card).field(field.name).map(value_of),
        Slot::Unmodelled(name) => Some(scalar_value(card.unmodelled.get(name))),
    }
}

impl Writer for CardWriter<'_> {
    fn parts(&self) -> Vec<RowPart> {
        self.cards.iter().map(|(key, _)| RowPart::of(*key)).collect()
    }

    fn title(&self, part: usize) -> String {
        self.cards[part].1.title().into()
    }

    fn extras(&self) -> &[Extra] {
        &self.extras
    }

    fn cells(&self, part: usize, row: Option<&Row>) -> Vec<Option<Value>> {
        let (card, mut cells) = (self.cards[part].1, vec![None; self.width]);
        for source in &self.reading.sources {
            cells[source.column] = self.cell(card, source, row);
        }
        cells.extend(self.slots.iter().map(|slot| value(card, *slot)));
        cells
    }
}
