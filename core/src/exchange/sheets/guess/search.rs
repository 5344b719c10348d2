//! What a pool's columns are where their headers are not ours.

use std::collections::BTreeSet;

use super::{by_headers, has_range};
use crate::affix::{Affix, Span};
use crate::exchange::binding::word;
use crate::exchange::import::cut;
use crate::exchange::import::words::{Words, is_among, squashed};
use crate::exchange::sheets::read::{Sheet, has_rows_of_tiers};
use crate::exchange::sheets::roles::{End, GrantColumn, Role, ending, says_flat};
use crate::exchange::sheets::{SheetKind, phrase};
use crate::exchange::table::{ColumnKind, Table};
use crate::param::intern;

/// So many cells of a column show what it holds.
const SAMPLE: usize = 200;
/// Parts of the headers of an item level.
const GATES: [&str; 5] = ["ilvl", "itemlevel", "levelreq", "reqlevel", "requiredlevel"];

/// Whether most of a column's first cells pass a test.
fn mostly(table: &Table, column: usize, test: impl Fn(&str) -> bool) -> bool {
    let (passed, failed): (Vec<_>, Vec<_>) = table.filled(column).take(SAMPLE).partition(|cell| test(cell));
    passed.len() > failed.len()
}

pub(super) fn has_positions(table: &Table, column: usize) -> bool {
    let position = Role::Field(Affix::position).param(SheetKind::Pool);
    table.columns[column].kind == ColumnKind::Text
        && mostly(table, column, |cell| position.is_some_and(|own| word(own, cell).is_some()))
}

fn has_amounts(table: &Table, column: usize) -> bool {
    mostly(table, column, |cell| Span::parse(cell).is_ok())
}

/// A pool's columns, while those that no header names are looked for among the others.
pub(super) struct Search<'a> {
    table: &'a Table,
    pub(super) roles: Vec<Option<Role>>,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a Table) -> Self {
        let mut own = Self { table, roles: by_headers(table, SheetKind::Pool) };
        own.find(Role::Field(Affix::position), |at| has_positions(table, at));
        let is_gate = |at| GATES.iter().any(|word| squashed(&table.name_of(at)).contains(word));
        own.find(Role::Field(Affix::min_level), |at| is_gate(at) && has_amounts(table, at));
        own.find_stats();
        own
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|own| *own == Some(role))
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|at| self.roles[*at].is_none())
    }

    /// Gives a role that is lacking to the first free column that fits.
    fn find(&mut self, role: Role, fits: impl Fn(usize) -> bool) {
        if !self.has(role) {
            let column = self.free().find(|at| fits(*at));
            column.into_iter().for_each(|at| self.roles[at] = Some(role));
        }
    }

    pub(super) fn has_stats(&self) -> bool {
        self.roles.iter().flatten().any(|role| role.holds_grants()) || self.has(Role::STAT) && has_range(&self.roles)
    }

    /// From the surest shape down.
    fn find_stats(&mut self) {
        let table = self.table;
        let says = |at: usize, words: &[&str]| Words::of(&table.name_of(at)).has(words);
        let is_text = |at: usize| table.columns[at].kind == ColumnKind::Text;
        let is_of_rolling = |at| says(at, &["id", "level", "lvl", "tier", "rarity", "weight", "price", "cost"]);
        let amounts: Vec<_> = self.free().filter(|at| has_amounts(table, *at) && !is_of_rolling(*at)).collect();
        // A stat's own column is blank for most affixes.
        let is_sparse = |at: usize| 2 * table.filled(at).filter(|cell| *cell != "0").count() <= table.rows.len();
        self.find_nested();
        if self.find_ends_of_stats() {
            return;
        }

        // One or two amounts that are called after a text, as `power.value1` is after `power`.
        let called_after = |text: usize| {
            let own = amounts.iter().filter(|at| table.name_of(**at).starts_with(&table.name_of(text)));
            Some((text, Vec::from_iter(own.copied()))).filter(|(_, own)| (1..=2).contains(&own.len()))
        };
        let texts =
            (0..self.roles.len()).filter(|at| is_text(*at) && self.roles[*at].is_none_or(|own| own == Role::STAT));
        let called = texts.filter(|_| !has_range(&self.roles)).find_map(called_after);
        if let Some((text, own)) = called {
            self.find(Role::STAT, |at| at == text);
            let ends: &[End] = if own.len() == 1 { &[End::Both] } else { &[End::Min, End::Max] };
            own.into_iter().zip(ends).for_each(|(at, end)| self.roles[at] = Some(Role::range(*end)));
        }

        for (end, words) in
            [(End::Min, ["min", "minimum"]), (End::Max, ["max", "maximum"]), (End::Both, ["value", "amount"])]
        {
            let is_end = |at: usize| says(at, &words) && amounts.contains(&at) && !is_sparse(at);
            if !has_range(&self.roles) || end == End::Max && self.has(Role::range(End::Min)) {
                self.find(Role::range(end), is_end);
            }
        }
        if has_range(&self.roles) {
            self.find(Role::STAT, |at| {
                is_text(at) && says(at, &["stat", "attribute", "property", "effect", "modifier"])
            });
            // With one range to a row and nothing else to go by, an affix raises what it is called after.
            let has_common = [End::Both, End::Min].into_iter().any(|end| self.has(Role::range(end)));
            let name = self.column(Role::Field(Affix::name)).filter(|_| has_common && !self.has(Role::STAT));
            name.into_iter().for_each(|at| self.roles[at] = Some(Role::STAT));
            return;
        }

        let is_phrase =
            |at: &usize| self.roles[*at].is_none_or(|own| own == Role::STAT) && mostly(table, *at, phrase::is_phrase);
        let has_records = amounts.iter().any(|at| table.name_of(*at).contains('.'));
        if let Some(at) = (0..self.roles.len()).find(is_phrase).filter(|_| !has_records) {
            self.column(Role::STAT).into_iter().for_each(|stat| self.roles[stat] = None);
            self.roles[at] = Some(Role::Phrase);
        } else if !self.has(Role::STAT) {
            for at in amounts.into_iter().filter(|at| is_sparse(*at) || table.name_of(*at).contains('.')) {
                let name = table.name_of(at);
                let stat = name.split_once('.').map_or(&*name, |(_, stat)| stat).trim();
                self.find(Role::Amount(intern(cut(stat)), End::Both), |own| own == at && !stat.is_empty());
            }
        }
    }

    /// The rows of a list within the record, such as `stats.0.id` and `stats.0.min`.
    fn find_nested(&mut self) {
        let role = |at: usize| {
            let name = self.table.name_of(at);
            let (index, field) = match name.split('.').collect::<Vec<_>>()[..] {
                [_, index, field] if is_among(field, "stat name type") => (index, "key"),
                [_, index, field] => (index, if is_among(field, "base basevalue amount") { "value" } else { field }),
                [_, index, _, "0"] => (index, "min"),
                [_, index, _, "1"] => (index, "max"),
                _ => return None,
            };
            Some((
                at,
                Role::named(SheetKind::Pool, &format!("stat{}_{field}", index.parse::<u8>().ok()?.checked_add(1)?))?,
            ))
        };
        let nested: Vec<_> = self.free().filter_map(role).collect();
        if !has_range(&self.roles) && has_range(&Vec::from_iter(nested.iter().map(|(_, role)| Some(*role)))) {
            nested.into_iter().for_each(|(column, role)| self.find(role, |at| at == column));
        }
    }

    /// A record for each stat under its name, such as `stats.attack.min`, or an amount, such as `stats.attack`. Says whether there are any.
    fn find_ends_of_stats(&mut self) -> bool {
        let role = |at: usize| {
            let name = self.table.name_of(at);
            let (stat, end) = match name.split('.').collect::<Vec<_>>()[..] {
                [_, stat, end] => (stat, end),
                ["stats" | "bonuses", stat] if Role::named(SheetKind::Pool, stat).is_none() => (stat, "value"),
                _ => return None,
            };
            let Role::Grant(0, GrantColumn::Range(None, end)) = Role::named(SheetKind::Pool, end)? else { return None };
            (!self.has(Role::STAT) && stat.parse::<usize>().is_err() && has_amounts(self.table, at))
                .then(|| (at, Role::Amount(intern(cut(stat)), end)))
        };
        let found: Vec<_> = self.free().filter_map(role).collect();
        found.iter().for_each(|(column, role)| self.find(*role, |at| at == *column));
        !found.is_empty()
    }

    /// A column that calls a stat flat in some of its rows only.
    pub(super) fn find_mode(&mut self) {
        let (table, Some(stat)) = (self.table, self.column(Role::STAT)) else { return };
        self.find(Role::Mode, |at| {
            let (flat, others): (Vec<_>, Vec<_>) = table.rows.iter().partition(|row| says_flat(row.cell(at)));
            let flat: BTreeSet<_> = flat.iter().map(|row| row.cell(stat)).collect();
            others.iter().any(|row| flat.contains(row.cell(stat)))
        });
    }

    /// Ids that differ in every row would part the tiers of an affix. They end in the tier, or only number the rows.
    pub(super) fn find_tiers(&mut self) {
        let (table, Some(id)) = (self.table, self.column(Role::Field(Affix::id))) else { return };
        let count = |part: fn(&str) -> &str| table.filled(id).map(part).collect::<BTreeSet<_>>().len();
        let role = match self.has(Role::Tier) {
            _ if count(|id| id) < table.rows.len() => return,
            true if self.has(Role::Field(Affix::name)) => None,
            false if 2 * count(|id| ending(id).0).max(count(|id| ending(id).1)) <= table.rows.len() => {
                Some(Role::IdAndTier)
            }
            _ => return,
        };
        let before = std::mem::replace(&mut self.roles[id], role);
        if !has_rows_of_tiers(&Sheet::new("", SheetKind::Pool, table, &self.roles, false)) {
            self.roles[id] = before;
        }
    }
}
