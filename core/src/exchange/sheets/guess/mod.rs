//! Which sheet a table is and what its columns are: by their headers, and where those say too little by their cells.

mod search;

use std::collections::BTreeSet;

use search::{Search, has_positions};

use super::SheetKind;
use super::layout::Layout;
use super::roles::{GrantColumn, Role};
use crate::affix::{Affixes, Span};
use crate::exchange::binding::word;
use crate::exchange::folder::base_name;
use crate::exchange::import::words::{is_among, squashed};
use crate::exchange::table::Table;
use crate::order::Order;
use crate::param::Kind;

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
        let is_foreign = choice.is_some_and(|choice| table.filled(at).all(|cell| word(choice, cell).is_none()))
            && squashed(name) != "affixtype"
            && !table.rows.is_empty();
        roles[at] = Some(role).filter(|role| !is_foreign && !roles.contains(&Some(*role)));
    }
    roles
}

fn has_range(roles: &[Option<Role>]) -> bool {
    roles.iter().any(|role| matches!(role, Some(Role::Grant(0, GrantColumn::Range(..)))))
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
    let sizes: Vec<_> = ranges.flat_map(|at| table.filled(at)).filter_map(size).collect();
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
    let named: BTreeSet<_> = search.column(Role::STAT).into_iter().flat_map(|at| table.filled(at)).collect();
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
                let is_of_affixes = || {
                    names().any(|name| squashed(name).starts_with("affix"))
                        || table.sheet.as_deref().is_some_and(is_called)
                        || (0..table.columns.len()).any(|at| has_positions(table, at))
                };
                // A table of settings also has a stat and a value.
                let is_rolled = ["weight", "position", "group", "can_roll"].into_iter().any(has)
                    || roles
                        .iter()
                        .any(|role| matches!(role, Role::Tier | Role::Grant(0, GrantColumn::Range(Some(_), _))));
                is_keyed("affix_id 어픽스_id 접사_id") || is_said && is_rolled || is_of_affixes() && has_stats(table)
            }
        }
    };
    [SheetKind::Builds, SheetKind::Prestige, SheetKind::Grades, SheetKind::Pool].into_iter().find(is_kind)
}
