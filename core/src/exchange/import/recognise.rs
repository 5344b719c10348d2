//! Which list a table is meant for.

use super::Destination;
use super::words::{ENEMIES, Words, headers, says};
use crate::exchange::binding::{Slot, guess_columns};
use crate::exchange::folder::base_name;
use crate::exchange::table::{ColumnKind, Format, Row, Table};
use crate::exchange::{roster, sheets, waves};
use crate::runs::CardKind;

/// Items and enemies have these too.
const COMMON_EFFECTS: [&str; 3] = ["damage", "block", "heal"];
const CARD_EFFECTS: [&str; 7] = ["draw", "discard", "exhaust", "gain_energy", "weak", "vuln", "unplayable"];
const ITEMS: &[&str] = &[
    "item",
    "items",
    "weapon",
    "weapons",
    "armors",
    "equipment",
    "equip",
    "gear",
    "loot",
    "tower",
    "towers",
    "turrets",
    "gun",
    "guns",
];

/// What a file's name may say, from the most telling down: `enemy_waves` holds waves.
const NAMES: [(Destination, &[&str]); 9] = [
    (Destination::Waves, &["wave", "waves"]),
    (Destination::Roster, &["roster", "spawn", "spawns"]),
    (Destination::Prestige, &["prestige"]),
    (Destination::Builds, &["builds"]),
    (Destination::Grades, &["grades", "rarities"]),
    (Destination::Pool, &["affix", "affixes", "prefix", "prefixes", "suffix", "suffixes"]),
    (Destination::Enemies, ENEMIES),
    (Destination::Items, ITEMS),
    (Destination::Items, &["card", "cards"]),
];

/// `hint`, which comes from the page that is open, decides only where the table fits several lists.
pub fn recognise(table: &Table, file_name: &str, hint: Option<Destination>) -> Destination {
    let fitting = fitting(table, file_name);
    hint.filter(|hint| fitting.contains(hint)).or(fitting.first().copied()).unwrap_or(Destination::Items)
}

/// The list that a table plainly is, where it comes with others that are the lists of `company`.
pub(crate) fn evident(table: &Table, file_name: &str, company: &[Destination]) -> Option<Destination> {
    let name = name_of(table, file_name);
    if let Some(list) = declared(table, &name, company.contains(&Destination::Cards)) {
        return Some(list);
    }
    let list = *fitting(table, file_name).first()?;
    let has_kind = |kinds: &[ColumnKind]| table.columns.iter().any(|column| kinds.contains(&column.kind));
    let is_named = is_named_as(table, file_name, list);
    let mapping = roster::guess_columns(table);
    let has_hp = mapping.contains(&Some("hp"));
    let is_enemies =
        is_named || has_kind(&[ColumnKind::Text]) && has_hp && side_by_headers(table) == Some(Destination::Enemies);
    match list {
        _ if sheets::recognise(table).is_some() => Some(list),
        Destination::Waves if !table.parts.further.is_empty() => Some(list),
        _ if table.rows.is_empty() || !has_kind(&[ColumnKind::Number, ColumnKind::Time]) => None,
        // Nothing could refer to such rows.
        Destination::Enemies
            if !company.is_empty() && !has_kind(&[ColumnKind::Text]) && !mapping.contains(&Some("id")) =>
        {
            None
        }
        Destination::Enemies | Destination::Roster if has_hp && is_enemies && company.contains(&Destination::Waves) => {
            Some(Destination::Roster)
        }
        Destination::Enemies | Destination::Roster if has_hp && company.contains(&Destination::Cards) => {
            (is_enemies || name.has(ENEMIES)).then_some(Destination::RunEnemies)
        }
        Destination::Enemies => is_enemies.then_some(list),
        Destination::Items => {
            let has_names = has_kind(&[ColumnKind::Text]) && table.rows.len() > 1;
            (has_names && (name.has(ITEMS) || side_by_headers(table) == Some(list))).then_some(list)
        }
        Destination::Roster => has_kind(&[ColumnKind::Text]).then_some(list),
        Destination::Waves => waves::has_heads(table).then_some(list),
        Destination::Cards => Some(list),
        Destination::Pool => {
            (is_named && (says(table, &["stat"]) || table.sheets.len() < 2 && sheets::has_stats(table))).then_some(list)
        }
        _ => None,
    }
}

/// Whether a table is called after the list that it is.
pub(crate) fn is_named_as(table: &Table, file_name: &str, list: Destination) -> bool {
    let name = name_of(table, file_name);
    let words = NAMES.iter().filter(|(own, _)| *own == list).flat_map(|(_, words)| words.iter().copied());
    let enemies = ENEMIES.iter().copied().filter(|_| list == Destination::Roster);
    words.chain(enemies).chain(list.declaration().headers()).any(|word| name.has(&[word]))
}

/// Whether a file is called after many rows, as `enemies` is and `enemy_newt` is not.
pub(crate) fn names_a_list(file_name: &str) -> bool {
    let plurals = NAMES.iter().flat_map(|(_, words)| *words).chain(&["relics"]).filter(|word| word.ends_with('s'));
    let name = Words::of(base_name(file_name));
    plurals.into_iter().any(|word| name.has(&[word]))
}

/// Of several sheets, each goes by its own name alone. So does a list of a nested file whose name says what it is.
fn name_of(table: &Table, file_name: &str) -> Words {
    let sheet = table.sheet.as_deref().unwrap_or("");
    let is_telling = || NAMES.iter().any(|(_, words)| Words::of(sheet).has(words));
    let is_one_of_several = table.sheets.len() > 1 && (table.format == Format::Workbook || is_telling());
    Words::of(&format!("{} {sheet}", if is_one_of_several { "" } else { base_name(file_name.trim_end_matches('/')) }))
}

/// The lists that only the binding reads, other than cards.
fn declared(table: &Table, name: &Words, has_cards: bool) -> Option<Destination> {
    let fits = |list: &Destination| {
        let slots: Vec<Slot> = guess_columns(table, *list).into_iter().flatten().collect();
        let has = |field: &str| slots.iter().any(|slot| slot.field.name == field);
        let is_named = list.declaration().headers().any(|word| name.has(&[word]));
        match list {
            Destination::Deck => is_named && has("card") && has("count") && table.columns.len() <= 4,
            Destination::RunEnemies => has("max_hp") && has("kind") && has("value"),
            Destination::Relics => is_named && (has_cards || has("hook") && has("effect")),
            Destination::Classes => is_named && has_cards && has("hp"),
            _ => is_named && has("dps"),
        }
    };
    [Destination::Deck, Destination::RunEnemies, Destination::Relics, Destination::Classes, Destination::Players]
        .into_iter()
        .find(fits)
}

#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Not,
    Could,
    Does,
}

/// Cards have a cost, and an effect or a text. Those that are called so need only a text, or a card's kinds.
fn fit_of_cards(table: &Table, name: &Words) -> Fit {
    let slots = guess_columns(table, Destination::Cards);
    let count = |fields: &[&str]| slots.iter().flatten().filter(|own| fields.contains(&own.field.name)).count();
    let words: Vec<_> = Destination::Cards.declaration().headers().collect();
    let is_named = name.has(&words) || says(table, &words);
    // Some games call an entry of a spawn pool a card.
    let is_spawned = roster::guess_columns(table).iter().flatten().any(|field| ["hp", "from"].contains(field));
    let has_kinds = || {
        let column = slots.iter().position(|own| own.is_some_and(|own| own.field.name == "kind"));
        let is_kind = |row: &&Row| {
            column.is_some_and(|at| CardKind::NAMES.iter().any(|own| own.eq_ignore_ascii_case(row.cell(at))))
        };
        table.rows.iter().filter(is_kind).count() * 2 > table.rows.len()
    };
    let is_tiered = count(&["rarity"]) > 0 && name.has(&words) && count(&COMMON_EFFECTS) == 0;
    match (count(&COMMON_EFFECTS), count(&CARD_EFFECTS)) {
        _ if is_named && !is_spawned && (count(&["description"]) > 0 || is_tiered || has_kinds()) => Fit::Does,
        _ if count(&["cost"]) == 0 && !(is_named && says(table, &["cost"])) => Fit::Not,
        (0, 0) if !is_named || is_spawned || count(&["description"]) == 0 => Fit::Not,
        (_, own) if is_named && !is_spawned || own > 0 => Fit::Does,
        _ => Fit::Could,
    }
}

/// From the likeliest down.
fn fitting(table: &Table, file_name: &str) -> Vec<Destination> {
    let name = name_of(table, file_name);
    if let Some(list) = declared(table, &name, false) {
        return vec![list, Destination::Items, Destination::Enemies];
    }
    match fit_of_cards(table, &name) {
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
        || has("from") && (has("to") || is_bought && !says(table, &["rarity"]))
        || is_bought && side == Some(Destination::Enemies) && name.has(&["pool"])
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
        None => Destination::ALL
            .iter()
            .copied()
            .filter(|own| (Destination::Items..=Destination::Relics).contains(own))
            .collect(),
    }
}

fn side_by_headers(table: &Table) -> Option<Destination> {
    let all: Vec<Words> = table.columns.iter().flat_map(headers).map(Words::of).collect();
    // An enemy drops items, and an item may be good against an enemy, so the first header that names either counts.
    let subject = all.iter().find_map(|header| match header.has(ENEMIES) {
        true => Some(Destination::Enemies),
        false => ((header.has(ITEMS) || header.has(&["card"])) && !header.has(&["drop"])).then_some(Destination::Items),
    });
    subject
        .or_else(|| says(table, &["slot", "price", "rarity", "stackable"]).then_some(Destination::Items))
        .or_else(|| says(table, &["exp", "xp", "zone", "rank", "drop"]).then_some(Destination::Enemies))
}
