//! Which list a table is meant for.

use super::Destination;
use super::words::{ENEMIES, Words, headers, says};
use crate::exchange::cards::{self, Fit};
use crate::exchange::table::{ColumnKind, Table};
use crate::exchange::{roster, sheets, waves};

const ITEMS: &[&str] =
    &["item", "items", "weapon", "weapons", "armors", "equipment", "equip", "gear", "card", "cards", "loot"];

/// What a file's name may say, from the most telling down: `enemy_waves` holds waves.
const NAMES: [(Destination, &[&str]); 8] = [
    (Destination::Waves, &["wave", "waves"]),
    (Destination::Roster, &["roster", "spawn", "spawns"]),
    (Destination::Prestige, &["prestige"]),
    (Destination::Builds, &["builds"]),
    (Destination::Grades, &["grades", "rarities"]),
    (Destination::Pool, &["affix", "affixes", "prefix", "prefixes", "suffix", "suffixes"]),
    (Destination::Enemies, ENEMIES),
    (Destination::Items, ITEMS),
];

/// `hint`, which comes from the page that is open, decides only where the table fits several lists.
pub fn recognise(table: &Table, file_name: &str, hint: Option<Destination>) -> Destination {
    let fitting = fitting(table, file_name);
    hint.filter(|hint| fitting.contains(hint)).or(fitting.first().copied()).unwrap_or(Destination::Items)
}

/// From the likeliest down.
fn fitting(table: &Table, file_name: &str) -> Vec<Destination> {
    let stem = file_name.rsplit(['/', '\\']).next().unwrap_or(file_name);
    let name = Words::of(&format!("{stem} {}", table.sheet.as_deref().unwrap_or("")));
    match cards::fit(table, &name) {
        Fit::Does => vec![Destination::Cards, Destination::Items],
        Fit::Could => fitting_besides_cards(table, &name).into_iter().chain([Destination::Cards]).collect(),
        Fit::Not => fitting_besides_cards(table, &name),
    }
}

fn fitting_besides_cards(table: &Table, name: &Words) -> Vec<Destination> {
    if let Some(kind) = sheets::recognise(table) {
        return vec![kind.destination()];
    }
    let named = NAMES.iter().find(|(_, words)| name.has(words)).map(|(destination, _)| *destination);
    if waves::fits(table, named == Some(Destination::Waves)) {
        return vec![Destination::Waves];
    }

    let mapping = roster::guess_columns(table);
    let has = |field| mapping.contains(&Some(field));
    let is_numeric = |column: &usize| matches!(table.columns[*column].kind, ColumnKind::Number | ColumnKind::Time);
    let numeric = || (0..mapping.len()).filter(is_numeric).filter(|column| mapping[*column] != Some("id"));
    let known = numeric().filter(|column| mapping[*column].is_some()).count();
    let could_be_roster = known > 0 && known * 2 >= numeric().count();
    let is_bought = has("cost") || has("points") || has("weight");

    let side = match named {
        Some(Destination::Items | Destination::Enemies) => named,
        Some(Destination::Roster | Destination::Waves) => Some(Destination::Enemies),
        Some(sheet) if !could_be_roster => return vec![sheet],
        _ => side_by_headers(table),
    };
    let is_roster = named == Some(Destination::Roster) && known > 0
        || has("from") && (has("to") || is_bought)
        || could_be_roster && (has("points") || is_bought && side == Some(Destination::Enemies));
    match side {
        Some(Destination::Items) if named.is_some() || !is_roster => vec![Destination::Items],
        _ if is_roster => vec![Destination::Roster, Destination::Enemies],
        Some(side) if !is_bought && says(table, &["zone", "rank", "stage"]) => vec![side],
        Some(side) => [side].into_iter().chain(could_be_roster.then_some(Destination::Roster)).collect(),
        None if could_be_roster && has("hp") && is_bought => {
            vec![Destination::Roster, Destination::Enemies, Destination::Items]
        }
        None if could_be_roster => vec![Destination::Items, Destination::Enemies, Destination::Roster],
        // Nothing is known of it, so it may as well be a sheet whose columns are to be mapped by hand.
        None => Destination::ALL.iter().copied().filter(|own| *own >= Destination::Items).collect(),
    }
}

fn side_by_headers(table: &Table) -> Option<Destination> {
    let all: Vec<Words> = table.columns.iter().flat_map(headers).map(Words::of).collect();
    // An enemy drops items, and an item may be good against an enemy, so the first header that names either counts.
    let subject = all.iter().find_map(|header| match header.has(ENEMIES) {
        true => Some(Destination::Enemies),
        false => (header.has(ITEMS) && !header.has(&["drop"])).then_some(Destination::Items),
    });
    subject
        .or_else(|| says(table, &["slot", "price", "rarity", "stackable"]).then_some(Destination::Items))
        .or_else(|| says(table, &["exp", "xp", "zone", "rank", "drop"]).then_some(Destination::Enemies))
}
