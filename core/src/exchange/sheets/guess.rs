//! Which sheet a table is and what its columns are: by their headers, and where those say too little by their cells.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::read::{Sheet, has_rows_of_tiers};
use super::roles::{End, GrantColumn, Role, ending, says_flat};
use super::{SheetKind, phrase};
use crate::affix::{Affix, Affixes, Span};
use crate::exchange::binding::word;
use crate::exchange::folder::base_name;
use crate::exchange::import::cut;
use crate::exchange::import::words::{Words, is_among, squashed};
use crate::exchange::table::{ColumnKind, Table};
use crate::order::Order;
use crate::param::{Kind, intern};

/// So many cells of a column show what it holds.
const SAMPLE: usize = 200;

fn filled(table: &Table, column: usize) -> impl Iterator<Item = &str> {
    table.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// Whether most of a column's first cells pass a test.
fn mostly(table: &Table, column: usize, test: impl Fn(&str) -> bool) -> bool {
    let (passed, failed): (Vec<_>, Vec<_>) = filled(table, column).take(SAMPLE).partition(|cell| test(cell));
    passed.len() > failed.len()
}

/// Of two columns with one meaning, that with the usual name counts, or else the first. A `type` or `category` that has
/// none of our words means something else.
fn by_headers(table: &Table, kind: SheetKind) -> Vec<Option<Role>> {
    let named = table.columns.iter().enumerate().filter_map(|(at, column)| {
        let name = column.name.as_deref()?;
        Some((at, name, Role::named(kind, name)?))
    });
    let mut named: Vec<_> = named.collect();
    named.order_by_key(|(_, name, role)| *name != role.name(kind));

    let mut roles = vec![None; table.columns.len()];
    for (at, name, role) in named {
        let choice = role.param(kind).filter(|own| matches!((role, &own.kind), (Role::Field(_), Kind::Choice(_))));
        let is_foreign = choice.is_some_and(|choice| filled(table, at).all(|cell| word(choice, cell).is_none()))
            && squashed(name) != "affixtype"
            && !table.rows.is_empty();
        roles[at] = Some(role).filter(|role| !is_foreign && !roles.contains(&Some(*role)));
    }
    roles
}

fn has_range(roles: &[Option<Role>]) -> bool {
    roles.iter().any(|role| matches!(role, Some(Role::Grant(0, GrantColumn::Range(..)))))
}

/// A pool's columns, while those that no header names are looked for among the others.
struct Search<'a> {
    table: &'a Table,
    roles: Vec<Option<Role>>,
}

impl<'a> Search<'a> {
    fn new(table: &'a Table) -> Self {
        let mut own = Self { table, roles: by_headers(table, SheetKind::Pool) };
        let position = Role::Field(Affix::position);
        let is_position = |cell: &str| position.param(SheetKind::Pool).is_some_and(|own| word(own, cell).is_some());
        own.find(position, |at| mostly(table, at, is_position));
        let is_gate = |at| {
            own.is_amount(at)
                && ["ilvl", "itemlevel", "levelreq", "reqlevel", "requiredlevel"]
                    .iter()
                    .any(|word| squashed(&table.name_of(at)).contains(word))
        };
        let gate = own.free().find(|at| is_gate(*at));
        own.find(Role::Field(Affix::min_level), |at| Some(at) == gate);
        own.find_stats();
        own
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|own| *own == Some(role))
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|at| self.roles[*at].is_none())
    }

    /// Gives a role that is lacking to the first free column that fits.
    fn find(&mut self, role: Role, fits: impl Fn(usize) -> bool) {
        let column = self.free().filter(|_| !self.has(role)).find(|at| fits(*at));
        column.into_iter().for_each(|at| self.roles[at] = Some(role));
    }

    fn is_amount(&self, column: usize) -> bool {
        mostly(self.table, column, |cell| Span::parse(cell).is_ok())
    }

    fn has_stats(&self) -> bool {
        self.roles.iter().flatten().any(|role| role.holds_grants()) || self.has(Role::STAT) && has_range(&self.roles)
    }

    /// From the surest shape down.
    fn find_stats(&mut self) {
        let table = self.table;
        let says = |at: usize, words: &[&str]| Words::of(&table.name_of(at)).has(words);
        let is_text = |at: usize| table.columns[at].kind == ColumnKind::Text;
        let is_of_rolling = |at| says(at, &["id", "level", "lvl", "tier", "rarity", "weight", "price", "cost"]);
        let amounts: Vec<_> = self.free().filter(|at| self.is_amount(*at) && !is_of_rolling(*at)).collect();
        self.find_nested();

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
            // A field of a nested record, such as `stats.max_hp`, is a stat unless something else names that.
            let is_end =
                |at: usize| amounts.contains(&at) && says(at, &words) && !table.name_of(at).starts_with("stats.");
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
            // A stat's own column is blank for most affixes, or lies in a record of stats.
            let is_sparse = |at: usize| 2 * filled(table, at).filter(|cell| *cell != "0").count() <= table.rows.len();
            for at in amounts.into_iter().filter(|at| is_sparse(*at) || table.name_of(*at).contains('.')) {
                let name = table.name_of(at);
                let stat = name.split_once('.').map_or(&*name, |(_, stat)| stat).trim();
                self.find(Role::Amount(intern(cut(stat))), |own| own == at && !stat.is_empty());
            }
        }
    }

    /// The rows of a list within the record, such as `stats.0.id` and `stats.0.min`.
    fn find_nested(&mut self) {
        let role = |at: usize| {
            let name = self.table.name_of(at);
            let [_, index, field] = name.split('.').collect::<Vec<_>>()[..] else { return None };
            let field = if is_among(field, "stat name type") { "key" } else { field };
            Some((
                at,
                Role::named(SheetKind::Pool, &format!("stat{}_{field}", index.parse::<u8>().ok()?.checked_add(1)?))?,
            ))
        };
        let nested: Vec<_> = self.free().filter(|_| !has_range(&self.roles)).filter_map(role).collect();
        if has_range(&Vec::from_iter(nested.iter().map(|(_, role)| Some(*role)))) {
            nested.into_iter().for_each(|(column, role)| self.find(role, |at| at == column));
        }
    }

    /// A column that calls a stat flat in some of its rows only.
    fn find_mode(&mut self) {
        let (table, Some(stat)) = (self.table, self.column(Role::STAT)) else { return };
        self.find(Role::Mode, |at| {
            let (flat, others): (Vec<_>, Vec<_>) = table.rows.iter().partition(|row| says_flat(row.cell(at)));
            let flat: BTreeSet<_> = flat.iter().map(|row| row.cell(stat)).collect();
            others.iter().any(|row| flat.contains(row.cell(stat)))
        });
    }

    /// Ids that differ in every row would part the tiers of an affix. They end in the tier, or only number the rows.
    fn find_tiers(&mut self) {
        let (table, Some(id)) = (self.table, self.column(Role::Field(Affix::id))) else { return };
        let count = |part: fn(&str) -> &str| filled(table, id).map(part).collect::<BTreeSet<_>>().len();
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

/// Whether a table that is called after affixes has their stats and amounts.
pub(crate) fn has_stats(table: &Table) -> bool {
    Search::new(table).has_stats()
}

/// Whether half of some amounts are below 1, and none is far above it.
pub(super) fn are_fractions(sizes: &[f64]) -> bool {
    let small = sizes.iter().filter(|size| **size < 1.0).count();
    small > 0 && 2 * small >= sizes.len() && sizes.iter().all(|size| *size < 4.0)
}

/// Whether a pool with one range to a row writes 5% as 0.05.
fn has_fractions(table: &Table, roles: &[Option<Role>]) -> bool {
    let is_said = |role: &Role| matches!(role, Role::Grant(_, GrantColumn::Range(Some(_), _) | GrantColumn::Trait(_)));
    let ranges = (0..roles.len()).filter(|at| matches!(roles[*at], Some(Role::Grant(_, GrantColumn::Range(..)))));
    let size = |cell: &str| match Span::parse(cell).ok()? {
        _ if cell.contains('%') => Some(f64::INFINITY),
        span => Some(span.max.max(-span.min)).filter(|size| *size > 0.0),
    };
    let sizes: Vec<_> = ranges.flat_map(|at| filled(table, at)).filter_map(size).collect();
    roles.contains(&Some(Role::STAT)) && !roles.iter().flatten().any(is_said) && are_fractions(&sizes)
}

/// Each column's role, and whether the ranges are fractions.
pub(super) fn roles(table: &Table, kind: SheetKind, present: Option<&Affixes>) -> (Vec<Option<Role>>, bool) {
    if kind != SheetKind::Pool {
        return (by_headers(table, kind), false);
    }
    let mut search = Search::new(table);
    search.find_mode();
    search.find_tiers();
    // More rows of stats that the project has are in the unit of the earlier ones.
    let named: BTreeSet<_> = search.column(Role::STAT).into_iter().flat_map(|at| filled(table, at)).collect();
    let shared = present.into_iter().flat_map(|own| own.stats.iter()).filter(|stat| named.contains(&*stat.id));
    let bases: Vec<_> = shared.map(|stat| stat.flat_base).collect();
    let earlier = present.and_then(|own| Layout::kept(own, kind)).filter(|_| !bases.is_empty());
    let is_of_fractions = earlier.is_none_or(|own| own.has_fractions)
        && !bases.contains(&Some(1.0))
        && has_fractions(table, &search.roles);
    (search.roles, is_of_fractions)
}

/// The same as [`recognise`], where a file's name may say that it has affixes.
pub(super) fn kind_of((name, table): &(String, Table)) -> Option<SheetKind> {
    let is_named = || ["affix", "prefix", "suffix"].iter().any(|word| base_name(name).to_lowercase().contains(word));
    recognise(table).or_else(|| (table.sheet.is_none() && is_named() && has_stats(table)).then_some(SheetKind::Pool))
}

/// One that lacks a column is still recognised, so that this can be reported.
pub fn recognise(table: &Table) -> Option<SheetKind> {
    let names = || table.columns.iter().filter_map(|column| column.name.as_deref());
    let is_kind = |kind: &SheetKind| {
        let roles: Vec<_> = names().filter_map(|name| Role::named(*kind, name)).collect();
        let has = |field| roles.contains(&Role::Field(field));
        let is_keyed = |ids| roles.len() > 2 && names().any(|name| is_among(name, ids));
        match kind {
            SheetKind::Builds => has("expected_dps") || roles.iter().any(|role| matches!(role, Role::Total(..))),
            SheetKind::Prestige => {
                is_keyed("prestige_id 프레스티지_id") || has("per_level") && roles.contains(&Role::STAT)
            }
            SheetKind::Grades => {
                has("prefixes") && has("id") || names().any(|name| squashed(name).ends_with("fixslots"))
            }
            SheetKind::Pool => {
                let found: Vec<_> = roles.iter().copied().map(Some).collect();
                let is_said = roles.contains(&Role::STAT) && has_range(&found);
                let is_called =
                    |name: &str| ["affix", "prefix", "suffix"].iter().any(|own| squashed(name).starts_with(own));
                let is_of_affixes = |search: Search| {
                    search.has_stats()
                        && (search.has(Role::Field(Affix::position))
                            || names().any(|name| squashed(name).starts_with("affix"))
                            || table.sheet.as_deref().is_some_and(is_called))
                };
                // A table of settings also has a stat and a value.
                let is_rolled = ["weight", "position", "group", "can_roll"].into_iter().any(has)
                    || roles
                        .iter()
                        .any(|role| matches!(role, Role::Tier | Role::Grant(0, GrantColumn::Range(Some(_), _))));
                is_keyed("affix_id 어픽스_id 접사_id") || is_said && is_rolled || is_of_affixes(Search::new(table))
            }
        }
    };
    [SheetKind::Builds, SheetKind::Prestige, SheetKind::Grades, SheetKind::Pool].into_iter().find(is_kind)
}
