//! What a table's columns are, by their names and contents.

use std::collections::BTreeSet;

use super::rows::{Reading, Source};
use super::{FIELD, ID, NAME, STAT};
use crate::budget::{Ledger, Side};
use crate::exchange::import::words::{ENEMIES, Words, is_number};
use crate::exchange::import::{Mode, Plan};
use crate::exchange::table::{ColumnKind, Table};
use crate::project::Project;

const IDS: &[&str] = &["id", "key", "code"];
const NAMES: &[&str] = &["name", "title", "名前", "名称", "名字"];
const RUNGS: &[&str] = &["tier", "zone", "level", "lv", "lvl", "stage", "floor", "chapter", "act", "wave"];
const GROUPS: &[&str] = &["slot", "rank", "type", "category", "class", "kind"];
/// These group the rows where nothing else does.
const GRADES: &[&str] = &["rarity", "grade", "quality", "tier"];
const PRICES: &[&str] = &["price", "cost", "gold", "value"];
const OTHER_FIELDS: &[&str] = &["index", "no", "sell", "exp", "xp", "stack", "weight"];
const DRAWING: &[&str] =
    &["icon", "hue", "sprite", "image", "texture", "color", "colour", "battler", "portrait", "animation", "pivot"];

/// A text column with more values than this does not group its rows.
const MOST_GROUPS: usize = 30;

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
    let words = Words::of(header);
    let filled = || table.rows.iter().filter(|row| !row.cells[column].is_empty()).count();
    // `params.0` is a stat. `actions.3.rating` is a detail of a list of records, as is the tail of a ragged list.
    let mut from_index = header.split('.').skip(1).skip_while(|part| part.parse::<usize>().is_err());
    let is_detail = from_index.next().is_some() && (from_index.next().is_some() || filled() * 2 < table.rows.len());

    let is_field = || [IDS, RUNGS, GROUPS, GRADES, PRICES, OTHER_FIELDS].iter().any(|known| words.has(known));
    match table.columns[column].kind {
        _ if is_detail || words.has(DRAWING) => None,
        ColumnKind::Empty => None,
        ColumnKind::Number if !is_field() => Some(STAT),
        _ => Some(FIELD),
    }
}

/// The columns of ids and of names, among the `free` ones.
fn identity(table: &Table, headers: &[&str], free: &[usize]) -> [Option<usize>; 2] {
    let is_subject = |word: &str| ENEMIES.contains(&word) || ["item", "card", "display", "row"].contains(&word);
    // `DepletedItemId` and `skill_name` are of something else, unless they come first.
    let by_word = |wanted: &[&str]| {
        let ranked = free.iter().filter_map(|&column| {
            let words = Words::of(headers[column]);
            let others = words.iter().filter(|word| !wanted.contains(word) && !is_subject(word) && !is_number(word));
            words.has(wanted).then(|| (others.count(), column))
        });
        ranked.min()
    };
    // Unreal's data tables have this over their keys.
    let unreal = (headers.first() == Some(&"---")).then_some(0);
    let id = unreal.or(by_word(IDS).filter(|(others, column)| *others == 0 || *column < 2).map(|(_, column)| column));

    let is_text = |column: &usize| table.columns[*column].kind == ColumnKind::Text;
    let name = by_word(NAMES).map(|(_, column)| column).filter(|name| Some(*name) != id);
    [id, name.or_else(|| free.iter().copied().find(is_text).filter(|_| id.is_none()))]
}

/// The fields that serve as a new ledger's rung, group and price.
pub(super) fn settings(reading: &Reading) -> impl Iterator<Item = (&'static str, &'static str)> {
    let table = reading.task.table;
    let is_number = |source: &Source| table.columns[source.index].kind == ColumnKind::Number;
    let is_grouping = |source: &Source| {
        table.rows.iter().map(|row| &row.cells[source.index]).collect::<BTreeSet<_>>().len() <= MOST_GROUPS
    };
    let find = |words, fits: &dyn Fn(&Source) -> bool| {
        let mut fields = reading.sources.iter().filter(|source| !source.is_stat);
        fields.find(|source| Words::of(source.name).has(words) && fits(source)).map(|source| source.name)
    };
    let rung = find(RUNGS, &is_number);
    let group = find(GROUPS, &is_grouping).or_else(|| find(GRADES, &|own| Some(own.name) != rung && is_grouping(own)));
    let found = [("rung", rung), ("group", group), ("price", find(PRICES, &is_number))];
    found.into_iter().filter_map(|(setting, name)| Some((setting, name?)))
}
