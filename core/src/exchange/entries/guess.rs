//! What a table's columns are, by their names and contents.

use std::collections::BTreeSet;

use super::{Choices, Mode, Source, Use};
use crate::budget::{Budget, Ledger, Side};
use crate::exchange::roster::words::Words;
use crate::exchange::table::{ColumnKind, Table};

const RUNGS: &[&str] = &["tier", "zone", "level", "lv", "lvl", "stage", "floor", "chapter", "act", "wave"];
const GROUPS: &[&str] = &["slot", "rank", "type", "category", "class", "kind"];
const PRICES: &[&str] = &["price", "cost", "gold", "value"];
const OTHER_FIELDS: &[&str] =
    &["id", "code", "index", "rarity", "grade", "icon", "sell", "exp", "xp", "stack", "weight"];

/// A text column with more values than this does not group its rows.
const MOST_GROUPS: usize = 30;

/// The ledger's column that a header names, by its id or its display name.
pub(super) fn known<'a>(ledger: &'a Ledger, header: &str) -> Option<(Use, &'a str)> {
    let is = |name: &str| name.to_lowercase() == header.to_lowercase();
    let stat =
        ledger.stats.iter().find(|stat| is(&stat.id) || is(stat.title())).map(|stat| (Use::Stat, stat.id.as_str()));
    stat.or_else(|| ledger.fields.iter().find(|field| is(&field.id)).map(|field| (Use::Field, field.id.as_str())))
}

impl Choices {
    /// `judgements` are the titles of the columns that the page works out, which a table copied from it has too.
    pub fn guess(table: &Table, side: Side, budget: Option<&Budget>, judgements: &[String]) -> Self {
        let ledger = budget.map(|budget| budget.side(side));
        let headers: Vec<_> = table.columns.iter().map(|column| column.name.as_deref().unwrap_or_default()).collect();
        let known = |header| ledger.and_then(|ledger| known(ledger, header)).map(|(role, _)| role);
        let is_copy = judgements.iter().filter(|title| headers.contains(&title.as_str())).count() > 2;

        let mut uses: Vec<_> = (table.columns.iter().zip(&headers))
            .map(|(column, header)| match (known(header), column.kind) {
                (Some(role), _) => Some(role),
                _ if is_copy && judgements.iter().any(|title| title == header) => None,
                (_, ColumnKind::Empty) => None,
                (_, ColumnKind::Number) if !Words::of(header).has(&[RUNGS, GROUPS, PRICES, OTHER_FIELDS].concat()) => {
                    Some(Use::Stat)
                }
                _ => Some(Use::Field),
            })
            .collect();

        let by_word =
            |words: &[&str]| headers.iter().position(|header| known(header).is_none() && Words::of(header).has(words));
        let (id, name) = (by_word(&["id", "key", "code"]), by_word(&["name", "title"]));
        let is_text =
            |index: &usize| table.columns[*index].kind == ColumnKind::Text && known(headers[*index]).is_none();
        let name =
            name.filter(|name| Some(*name) != id).or_else(|| (0..uses.len()).find(is_text).filter(|_| id.is_none()));
        for (index, role) in [(id, Use::Id), (name, Use::Name)] {
            index.into_iter().for_each(|index| uses[index] = Some(role));
        }

        // A stat or two of the same name are no sign of the same game.
        let stats = headers.iter().filter(|header| known(header) == Some(Use::Stat)).count();
        let names_an_entry = |ledger: &Ledger| {
            let names: BTreeSet<_> = ledger.entries.iter().flat_map(|entry| [&entry.id, &entry.name]).collect();
            let mut cells = table.rows.iter().flat_map(|row| id.into_iter().chain(name).map(|index| &row.cells[index]));
            cells.any(|cell| !cell.is_empty() && names.contains(cell))
        };
        let mode = match ledger {
            Some(ledger) if stats * 2 > ledger.stats.len() || stats > 0 && names_an_entry(ledger) => Mode::Merge,
            Some(ledger) if ledger.entries.is_empty() => Mode::NewSide,
            _ => Mode::NewBudget,
        };
        Self { side, mode, uses }
    }

    /// Only one column can be the id, and only one the name.
    pub fn set(&mut self, column: usize, role: Option<Use>) {
        for (index, own) in self.uses.iter_mut().enumerate() {
            if index == column {
                *own = role;
            } else if *own == role && matches!(role, Some(Use::Id | Use::Name)) {
                *own = Some(Use::Field);
            }
        }
    }
}

/// The fields that serve as a new ledger's rung, group and price.
pub(super) fn settings<'a>(table: &Table, sources: &'a [Source]) -> impl Iterator<Item = (&'static str, &'a Source)> {
    let is_number = |source: &Source| table.columns[source.index].kind == ColumnKind::Number;
    let is_grouping = |source: &Source| {
        table.rows.iter().map(|row| &row.cells[source.index]).collect::<BTreeSet<_>>().len() <= MOST_GROUPS
    };
    let find = |words, fits: &dyn Fn(&Source) -> bool| {
        sources.iter().find(|source| source.role == Use::Field && Words::of(&source.name).has(words) && fits(source))
    };
    let found =
        [("rung", find(RUNGS, &is_number)), ("group", find(GROUPS, &is_grouping)), ("price", find(PRICES, &is_number))];
    found.into_iter().filter_map(|(setting, source)| Some((setting, source?)))
}
