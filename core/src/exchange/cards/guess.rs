//! Whether a table holds cards, and what its columns are.

use std::collections::BTreeSet;

use super::{UNMODELLED, field, words};
use crate::exchange::import::words::{Words, headers, says};
use crate::exchange::import::{Mode, Plan};
use crate::exchange::roster;
use crate::exchange::table::{Column, ColumnKind, Table};
use crate::project::Project;

const CARDS: [&str; 3] = ["card", "cards", "deck"];
/// Items and enemies have these too.
const COMMON_EFFECTS: [&str; 3] = ["damage", "block", "heal"];
const CARD_EFFECTS: [&str; 7] = ["draw", "discard", "exhaust", "gain_energy", "weak", "vuln", "unplayable"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    Not,
    Could,
    Does,
}

/// Cards have a cost and an effect. `name` is that of the file and its sheet.
pub(crate) fn fit(table: &Table, name: &Words) -> Fit {
    let uses = guess_columns(table);
    let count = |fields: &[&str]| uses.iter().flatten().filter(|own| fields.contains(own)).count();
    let is_named = name.has(&CARDS) || says(table, &CARDS);
    // Some games call an entry of a spawn pool a card.
    let is_spawned = roster::guess_columns(table).iter().flatten().any(|field| ["hp", "from"].contains(field));
    match (count(&COMMON_EFFECTS), count(&CARD_EFFECTS)) {
        _ if count(&["cost"]) == 0 => Fit::Not,
        (0, 0) => Fit::Not,
        (_, own) if is_named && !is_spawned || own > 0 => Fit::Does,
        _ => Fit::Could,
    }
}

pub(crate) fn guess(plan: &mut Plan, table: &Table, project: &Project) {
    plan.columns = guess_columns(table).into_iter().map(|name| name.map(String::from)).collect();

    let cards = project.runs.iter().flat_map(|runs| runs.cards.iter());
    let (identity, titles) = match plan.column_of("id") {
        Some(column) => (Some(column), cards.map(|card| card.id.as_str()).collect::<BTreeSet<_>>()),
        None => (plan.column_of("name"), cards.map(|card| card.title()).collect()),
    };
    // A namesake or two are no sign of the same game.
    let known =
        identity.map_or(0, |column| table.rows.iter().filter(|row| titles.contains(&*row.cells[column])).count());
    plan.mode = match known * 2 {
        twice if twice > 0 && twice >= table.rows.len() => Mode::Merge,
        _ if *project == Project::empty() => Mode::NewProject,
        _ => Mode::Replace,
    };
}

fn guess_columns(table: &Table) -> Vec<Option<&'static str>> {
    // In a table with a column called "cost", "energy" is something else.
    let is_exact = |column: &Column, name: &str| headers(column).any(|own| own.eq_ignore_ascii_case(name));
    let mut uses: Vec<Option<&'static str>> = Vec::new();
    for column in &table.columns {
        let named = headers(column).find_map(words::field);
        let is_free = |name: &&str| {
            !uses.contains(&Some(*name))
                && (is_exact(column, name) || !table.columns.iter().any(|other| is_exact(other, name)))
                && (column.kind != ColumnKind::Text || field(name).is_some_and(|field| field.number().is_none()))
        };
        let is_idle =
            column.kind == ColumnKind::Empty || named == Some("description") || headers(column).any(words::is_remark);
        uses.push(named.filter(is_free).or((!is_idle).then_some(UNMODELLED)));
    }

    let is_anonymous = !uses.contains(&Some("id")) && !uses.contains(&Some("name"));
    let is_spare_text = |at: &usize| uses[*at] == Some(UNMODELLED) && table.columns[*at].kind == ColumnKind::Text;
    if let Some(column) = (0..uses.len()).find(is_spare_text).filter(|_| is_anonymous) {
        uses[column] = Some("name");
    }
    uses
}
