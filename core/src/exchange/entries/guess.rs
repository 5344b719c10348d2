//! What a table's columns are, by their names and contents.

use std::collections::BTreeSet;

use serde_json::json;

use super::rows::{Reading, Source};
use super::{FIELD, ID, NAME, STAT};
use crate::budget::{Ledger, Role, Side};
use crate::exchange::import::words::{DRAWING, ENEMIES, MILLISECONDS, SECONDS, Words, is_number};
use crate::exchange::import::{Mode, Plan};
use crate::exchange::table::{Column, ColumnKind, Table};
use crate::param::{ASSUMED_FIELD, Json};
use crate::project::Project;

const IDS: &[&str] = &["id", "key", "code"];
const NAMES: &[&str] = &["name", "title"];
const RUNGS: &[&str] =
    &["tier", "zone", "level", "lv", "lvl", "stage", "floor", "chapter", "act", "wave", "challenge", "cr"];
const GROUPS: &[&str] = &["slot", "rank", "type", "category", "class", "kind"];
/// These group the rows where nothing else does.
const GRADES: &[&str] = &["rarity", "grade", "quality", "tier"];
const PRICES: &[&str] = &["price", "cost", "gold", "value"];
/// With one of these, `value` and `class` are part of a stat's name.
const STATS: &[&str] = &["attack", "damage", "armor", "armour", "defense", "defence", "hp", "health", "heal"];
const DAMAGES: &[&str] = &["damage", "dmg", "attack", "atk"];
/// The time between two actions.
const PERIODS: &[&str] = &["cooldown", "cd", "interval", "reload", "delay"];
const EFFECTS: &[&str] = &["special", "effect", "effects", "ability", "passive", "perk"];
const OTHER_FIELDS: &[&str] = &[
    "index",
    "no",
    "sell",
    "exp",
    "xp",
    "stack",
    "weight",
    "drop",
    "loot",
    "reward",
    "bounty",
    "money",
    "cash",
    "score",
    "faction",
    "race",
    "req",
    "required",
    "requirement",
    "requires",
];

/// A text column with more values than this does not group its rows.
const MOST_GROUPS: usize = 30;
const FEWEST_ALIKE: usize = 10;

/// Under a header in another script, a row of the game's own field names counts too.
fn words_of(table: &Table, column: usize) -> Words {
    let Column { name, labels, .. } = &table.columns[column];
    let name = name.as_deref().unwrap_or_default();
    let keys = labels.iter().filter(|label| !name.is_ascii() && label.is_ascii() && !label.contains(' '));
    Words::of(&keys.fold(name.to_owned(), |all, key| format!("{all} {key}")))
}

/// The word for a rung and its number, in a name such as `Beetle_Tier2`.
pub(super) fn rung_in(name: &str) -> Option<(&'static str, u32)> {
    let words = Words::of(name);
    let mut pairs = words.iter().zip(words.iter().skip(1));
    pairs.find_map(|(word, number)| Some((*RUNGS.iter().find(|own| **own == word)?, number.parse().ok()?)))
}

/// Where no column is a rung: that word, if the ids or else the names of most rows have one.
pub(super) fn named_rung(table: &Table, plan: &Plan) -> Option<(&'static str, usize)> {
    let is_rung = |column: usize| plan.used(column) == Some(FIELD) && words_of(table, column).has(RUNGS);
    let mut columns = [ID, NAME].into_iter().filter_map(|name| plan.column_of(name));
    let found = columns.find_map(|column| {
        let rungs = || table.rows.iter().map(|row| rung_in(row.cell(column)).map(|(word, _)| word));
        let word = rungs().take(MOST_GROUPS).flatten().next()?;
        (rungs().filter(|own| *own == Some(word)).count() * 4 >= table.rows.len() * 3).then_some((word, column))
    });
    found.filter(|_| !(0..table.columns.len()).any(is_rung))
}

/// The use and the id of the ledger's column that a header names, by its id or its display name.
pub(super) fn known<'a>(ledger: &'a Ledger, header: &str) -> Option<(&'static str, &'a str)> {
    let stats = ledger.stats.iter().map(|stat| (STAT, &*stat.id, stat.title()));
    let mut all = stats.chain(ledger.fields.iter().map(|field| (FIELD, &*field.id, &*field.id)));
    let lower = header.to_lowercase();
    let exact = all.clone().find(|(_, id, _)| *id == header);
    let found = exact.or_else(|| all.find(|(_, id, title)| [id, title].iter().any(|own| own.to_lowercase() == lower)));
    found.map(|(role, id, _)| (role, id))
}

pub(crate) fn guess(plan: &mut Plan, table: &Table, side: Side, project: &Project, judgements: &[String]) {
    let ledger = project.budget.as_deref().map(|budget| budget.side(side));
    let headers: Vec<_> = table.columns.iter().map(|column| column.name.as_deref().unwrap_or_default()).collect();
    let known: Vec<_> = headers.iter().map(|header| Some(known(ledger?, header)?.0)).collect();
    let is_copy = judgements.iter().filter(|title| headers.contains(&title.as_str())).count() > 2;

    let is_judgement = |column: usize| is_copy && judgements.iter().any(|title| title == headers[column]);
    let first_guess =
        |column: usize| known[column].or_else(|| by_content(table, column).filter(|_| !is_judgement(column)));
    let mut uses: Vec<_> = (0..headers.len()).map(first_guess).collect();

    let free: Vec<usize> =
        (0..uses.len()).filter(|column| known[*column].is_none() && uses[*column].is_some()).collect();
    let [id, name] = identity(table, &headers, &free);
    for (column, role) in [(id, ID), (name, NAME)] {
        column.into_iter().for_each(|column| uses[column] = Some(role));
    }

    // A stat or two of the same name are no sign of the same game, nor are any where no file has come in, as in the
    // sample.
    let has_files = !project.sources.is_empty() || project.budget.as_ref().is_some_and(|own| !own.files.is_empty());
    let stats = known.iter().filter(|role| **role == Some(STAT)).count();
    let names_an_entry = |ledger: &Ledger| {
        let names: BTreeSet<_> = ledger.entries.iter().flat_map(|entry| [&entry.id, &entry.name]).collect();
        let mut cells = table.rows.iter().flat_map(|row| id.into_iter().chain(name).map(|index| &row.cells[index]));
        cells.any(|cell| !cell.is_empty() && names.contains(cell))
    };
    plan.mode = match ledger.filter(|ledger| !ledger.entries.is_empty()) {
        Some(ledger) if has_files && stats * 2 > ledger.stats.len() || stats > 0 && names_an_entry(ledger) => {
            Mode::Merge
        }
        None if *project != Project::empty() => Mode::Replace,
        _ => Mode::NewProject,
    };
    plan.columns = uses.into_iter().map(|role| role.map(String::from)).collect();
}

fn by_content(table: &Table, column: usize) -> Option<&'static str> {
    let header = table.columns[column].name.as_deref().unwrap_or_default();
    let words = words_of(table, column);
    let filled = || table.rows.iter().filter(|row| !row.cells[column].is_empty()).count();
    // `params.0` is a stat. `actions.3.rating` is a detail of a list of records, as is the tail of a ragged list.
    let mut from_index = header.split('.').skip(1).skip_while(|part| part.parse::<usize>().is_err());
    let is_detail = from_index.next().is_some() && (from_index.next().is_some() || filled() * 2 < table.rows.len());

    let is_stat = words.has(STATS) && words.has(&["value", "class"]);
    // Whole numbers that rise, before the first column of words, number the rows, unless they are called after a stat.
    let numbers = || table.rows.iter().map(|row| table.columns[column].number(row.cell(column)).ok().flatten());
    let is_index = || {
        table.columns.iter().position(|own| own.kind == ColumnKind::Text).is_some_and(|text| column < text)
            && table.rows.len() > 2
            && !words.has(STATS)
            && numbers().flatten().all(|own| own.fract() == 0.0)
            && numbers().is_sorted_by(|one, next| one.is_some() && one < next)
    };
    // A number that every row has alike is a setting, unless it is called after a stat.
    let is_setting = || {
        let first = numbers().next().flatten().filter(|first| *first != 0.0);
        table.rows.len() >= FEWEST_ALIKE && first.is_some() && numbers().all(|own| own == first) && !words.has(STATS)
    };
    let is_named = || [IDS, RUNGS, GROUPS, GRADES, PRICES, OTHER_FIELDS].iter().any(|known| words.has(known));
    let is_field = || !is_stat && is_named() || is_setting();
    match table.columns[column].kind {
        _ if is_detail || words.has(DRAWING) => None,
        ColumnKind::Empty => None,
        ColumnKind::Number if !is_field() => (!is_index()).then_some(STAT),
        _ => Some(FIELD),
    }
}

/// The columns of ids and of names, among the `free` ones.
fn identity(table: &Table, headers: &[&str], free: &[usize]) -> [Option<usize>; 2] {
    let is_subject = |word: &str| ENEMIES.contains(&word) || ["item", "card", "display", "row"].contains(&word);
    // `DepletedItemId` and `skill_name` are of something else, unless they come first.
    let by_word = |wanted: &[&str], other: Option<usize>| {
        // Unity gives every asset the name of its file.
        let is_other =
            |column: usize| other.is_some_and(|other| table.rows.iter().all(|row| row.cell(column) == row.cell(other)));
        let ranked = free.iter().filter_map(|&column| {
            let words = Words::of(headers[column]);
            let others = words.iter().filter(|word| !wanted.contains(word) && !is_subject(word) && !is_number(word));
            words.has(wanted).then(|| (others.count(), is_other(column), column))
        });
        ranked.min().map(|(others, _, column)| (others, column))
    };
    // Unreal's data tables have this over their keys.
    let unreal = (headers.first() == Some(&"---")).then_some(0);
    let id =
        unreal.or(by_word(IDS, None).filter(|(others, column)| *others == 0 || *column < 2).map(|(_, column)| column));

    let is_text = |column: &usize| table.columns[*column].kind == ColumnKind::Text;
    let name = by_word(NAMES, id).map(|(_, column)| column).filter(|name| Some(*name) != id);
    [id, name.or_else(|| free.iter().copied().find(is_text).filter(|_| id.is_none()))]
}

/// The fields that serve as a new ledger's rung, group, price and effect.
pub(super) fn settings(reading: &Reading) -> impl Iterator<Item = (&'static str, &'static str)> {
    let table = reading.task.table;
    let is_number = |source: &Source| table.columns[source.index].kind == ColumnKind::Number;
    let is_grouping = |source: &Source| {
        table.rows.iter().map(|row| &row.cells[source.index]).collect::<BTreeSet<_>>().len() <= MOST_GROUPS
    };
    // The first word counts most, and a header that says nothing else: `Slot` goes before `Damage Type`.
    let find = |wanted: &[&str], fits: &dyn Fn(&Source) -> bool| {
        let ranked = reading.sources.iter().filter(|source| !source.is_stat).filter_map(|source| {
            let words = Words::of(source.name);
            let rank = (words.has(STATS), words.iter().count() > 1, wanted.iter().position(|word| words.has(&[word]))?);
            fits(source).then_some((rank, source.name))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
    };
    let by_words = || find(&[RUNGS, GRADES].concat(), &|own| !is_number(own) && is_grouping(own));
    let rung = reading.named_rung.map(|(word, _)| word).or_else(|| find(RUNGS, &is_number)).or_else(by_words);
    let group = find(GROUPS, &is_grouping).or_else(|| find(GRADES, &|own| Some(own.name) != rung && is_grouping(own)));
    let effect = find(EFFECTS, &|own| !is_number(own));
    let found = [("rung", rung), ("group", group), ("price", find(PRICES, &is_number)), ("effect", effect)];
    found.into_iter().filter_map(|(setting, name)| Some((setting, name?)))
}

/// Gives new stats their roles. A time between actions divides the damage, or else counts the more the shorter it is.
pub(super) fn roles(stats: &mut Vec<Json>) {
    let named = |wanted: &[&str]| {
        let is_named = |id: &str| {
            let words = Words::of(id);
            words.has(wanted)
                && words.iter().all(|word| {
                    [wanted, DAMAGES, SECONDS, MILLISECONDS, &["base", "time", "fire"]].concat().contains(&word)
                })
        };
        stats.iter().position(|stat| {
            stat["id"].as_str().is_some_and(|id| is_named(id) && !id.contains(['[', ']']))
                && stat.as_object().is_some_and(|own| own.len() == 1)
        })
    };
    let (Some(period), has_quotient) = (named(PERIODS), named(&["dps"]).is_some()) else { return };
    match named(DAMAGES).filter(|damage| *damage != period) {
        Some(damage) => {
            let [over, under] = [damage, period].map(|at| stats[at]["id"].as_str().unwrap_or_default().to_owned());
            [damage, period].into_iter().for_each(|at| stats[at]["role"] = Role::Ignored.name().into());
            let formula = json!({"id": format!("{over} / {under}"), "role": Role::Formula.name(), "formula": format!("[{over}] / [{under}]")});
            stats.extend((!has_quotient).then_some(formula));
        }
        None => {
            stats[period] = json!({"id": stats[period]["id"], "role": Role::Inverse.name(), ASSUMED_FIELD: ["role"]})
        }
    }
}
