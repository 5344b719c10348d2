//! Which sheet a table is and what its columns are: by their headers, and where those say too little by their cells.

use std::collections::BTreeSet;

use super::read::{Sheet, has_rows_of_tiers};
use super::roles::{End, FRACTION, GrantColumn, Role};
use super::{SheetKind, phrase};
use crate::affix::{Affix, Span};
use crate::exchange::binding::word;
use crate::exchange::import::words::{Words, is_among, squashed};
use crate::exchange::table::{ColumnKind, Table};
use crate::order::Order;
use crate::param::Kind;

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

/// Looks among the other columns for what a pool cannot do without.
fn complete_pool(table: &Table, roles: &mut [Option<Role>]) {
    let says = |at: usize, words: &[&str]| Words::of(&table.name_of(at)).has(words);
    let find = |roles: &mut [Option<Role>], role, fits: &dyn Fn(usize) -> bool| {
        let column =
            (0..roles.len()).filter(|_| !roles.contains(&Some(role))).find(|at| roles[*at].is_none() && fits(*at));
        column.into_iter().for_each(|at| roles[at] = Some(role));
    };
    let position = Role::Field(Affix::position);
    let is_position = |cell: &str| position.param(SheetKind::Pool).is_some_and(|own| word(own, cell).is_some());
    find(roles, position, &|at| mostly(table, at, is_position));

    for (end, words) in
        [(End::Min, ["min", "minimum"]), (End::Max, ["max", "maximum"]), (End::Both, ["value", "amount"])]
    {
        if !has_range(roles) || end == End::Max && roles.contains(&Some(Role::range(End::Min))) {
            let is_amount =
                |at| !says(at, &["level", "lvl", "tier"]) && mostly(table, at, |own| Span::parse(own).is_ok());
            find(roles, Role::range(end), &|at| says(at, &words) && is_amount(at));
        }
    }
    if !has_range(roles) {
        let mut others: Vec<_> = roles.iter().map(|role| role.filter(|role| *role != Role::STAT)).collect();
        find(&mut others, Role::Phrase, &|at| mostly(table, at, phrase::is_phrase));
        if others.contains(&Some(Role::Phrase)) {
            return roles.copy_from_slice(&others);
        }
    }
    let names_stat = |at| says(at, &["stat", "attribute", "property", "effect", "modifier"]);
    find(roles, Role::STAT, &|at| names_stat(at) && table.columns[at].kind == ColumnKind::Text);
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
    roles.contains(&Some(Role::STAT))
        && !roles.iter().flatten().any(is_said)
        && sizes.iter().all(|size| *size < 2.0)
        && 2 * sizes.iter().filter(|size| **size < 1.0).count() > sizes.len()
}

/// The name of each column's role.
pub(super) fn uses(table: &Table, kind: SheetKind) -> Vec<Option<String>> {
    let mut roles = by_headers(table, kind);
    if kind == SheetKind::Pool {
        complete_pool(table, &mut roles);
    }
    let unit = if kind == SheetKind::Pool && has_fractions(table, &roles) { FRACTION } else { "" };
    let name =
        |role: Role| role.name(kind) + if matches!(role, Role::Grant(_, GrantColumn::Range(..))) { unit } else { "" };
    let uses: Vec<_> = roles.iter().map(|role| role.map(name)).collect();

    // Ids that only number the rows would part the tiers of a name.
    let is_unique = |at: &usize| filled(table, *at).collect::<BTreeSet<_>>().len() == table.rows.len();
    let id = roles.iter().position(|role| *role == Some(Role::Field(Affix::id))).filter(is_unique);
    let by_name = id.filter(|_| [Role::Tier, Role::Field(Affix::name)].iter().all(|own| roles.contains(&Some(*own))));
    let by_name = by_name.map(|id| [&uses[..id], &[None], &uses[id + 1..]].concat());
    by_name.filter(|uses| has_rows_of_tiers(&Sheet::new("", kind, table, uses))).unwrap_or(uses)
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
                let mut found = by_headers(table, *kind);
                let is_said = found.contains(&Some(Role::STAT)) && has_range(&found);
                complete_pool(table, &mut found);
                let has_stats =
                    found.contains(&Some(Role::Phrase)) || found.contains(&Some(Role::STAT)) && has_range(&found);
                let is_of_affixes = found.contains(&Some(Role::Field(Affix::position)))
                    || names().any(|name| squashed(name).starts_with("affix"));
                // A table of settings also has a stat and a value.
                let is_rolled = ["weight", "position", "group", "can_roll"].into_iter().any(has)
                    || roles
                        .iter()
                        .any(|role| matches!(role, Role::Tier | Role::Grant(0, GrantColumn::Range(Some(_), _))));
                is_keyed("affix_id 어픽스_id 접사_id") || is_said && is_rolled || has_stats && is_of_affixes
            }
        }
    };
    [SheetKind::Builds, SheetKind::Prestige, SheetKind::Grades, SheetKind::Pool].into_iter().find(is_kind)
}
