//! What a table's columns are, by the headers that the list's fields declare.

use super::Slot;
use super::rules::Rules;
use crate::exchange::import::words::{DRAWING, Words, headers, is_among, squashed};
use crate::exchange::import::{Destination, Mode, Plan};
use crate::exchange::table::{Column, ColumnKind, Table};
use crate::param::{Kind, Param};
use crate::project::{Project, System};

/// Headers of what is said about a row, and does nothing in a game.
const REMARKS: &str = "note notes memo comment comments flavor flavour flavortext no index 비고 메모 순번";

/// A table updates the rows that it mostly names. Any other is another game's, unless the system came from files.
pub(crate) fn guess(plan: &mut Plan, table: &Table, project: &Project) {
    plan.columns = guess_columns(table, plan.destination).into_iter().map(|slot| slot.map(Slot::name)).collect();

    let has_data_files = System::of(&plan.destination.list()) == Some(System::Runs)
        && project.runs.as_ref().is_some_and(|runs| !runs.files.is_empty());
    // A namesake or two are no sign of the same game.
    plan.mode = match plan.known_rows(table, project) * 2 {
        twice if twice > 0 && twice >= table.rows.len() => Mode::Merge,
        _ if has_data_files || matches!(plan.destination, Destination::Deck | Destination::Players) => Mode::Replace,
        _ => Mode::NewProject,
    };
}

pub(crate) fn guess_columns(table: &Table, destination: Destination) -> Vec<Option<Slot>> {
    let mut named: Vec<_> =
        table.columns.iter().map(|column| headers(column).find_map(|header| slot_of(header, destination))).collect();
    count_groups_from_zero(&mut named);

    // In a table with a column called "cost", "energy" is something else.
    let is_exact = |column: &Column, slot: Slot| headers(column).any(|own| own.eq_ignore_ascii_case(slot.field.name));
    let rest = destination.row().fields().iter().map(Slot::of).find(|slot| slot.is_map());
    let mut slots: Vec<Option<Slot>> = Vec::new();
    for (column, named) in table.columns.iter().zip(named) {
        let is_free = |slot: &Slot| {
            let is_rivalled = !is_exact(column, *slot) && table.columns.iter().any(|other| is_exact(other, *slot));
            !(slot.is_single() && (slots.contains(&Some(*slot)) || is_rivalled))
                && (column.kind != ColumnKind::Text || !slot.is_numeric())
                && (column.kind != ColumnKind::Number || !matches!(slot.field.kind, Kind::Word(_)))
        };
        let is_idle = column.kind == ColumnKind::Empty
            || named.is_some_and(|slot| slot.field.name == "description")
            || headers(column).any(|header| is_among(header, REMARKS))
            || named.is_none() && headers(column).any(|header| Words::of(header).has(DRAWING));
        slots.push(named.filter(is_free).or(rest.filter(|_| !is_idle)));
    }

    // Unity gives every asset the name of its file, and the designer's own stands beside that.
    let column_of = |name: &str| slots.iter().position(|slot| slot.is_some_and(|slot| slot.field.name == name));
    if let Some(name) = column_of("name") {
        let is_name = |at: &usize| headers(&table.columns[*at]).any(|own| slot_of(own, destination) == slots[name]);
        let repeats = |other: usize| other != name && table.rows.iter().all(|row| row.cell(other) == row.cell(name));
        if let Some(own) = (name + 1..slots.len()).find(is_name).filter(|_| (0..name).any(repeats)) {
            (slots[own], slots[name]) = (slots[name], None);
        }
    }

    let is_anonymous = !slots.iter().flatten().any(|slot| ["id", "name"].contains(&slot.field.name));
    let is_spare_text = |at: &usize| slots[*at] == rest && table.columns[*at].kind == ColumnKind::Text;
    if let Some((column, name)) = (0..slots.len()).find(is_spare_text).zip(destination.row().field("name"))
        && is_anonymous
    {
        slots[column] = Some(Slot::of(name));
    }
    slots
}

/// A unit in brackets does not count, nor a word for the list itself. That word alone is the name.
fn slot_of(header: &str, destination: Destination) -> Option<Slot> {
    let header = Some(squashed(header.split(['(', '[']).next()?)).filter(|header| !header.is_empty())?;
    let row = destination.row();
    let without_subject = || {
        let mut subjects = destination.declaration().headers();
        let rest = subjects.find_map(|own| header.strip_prefix(own).or(header.strip_suffix(own)))?;
        field_of(row, if rest.is_empty() { "name" } else { rest })
    };
    let in_group = || {
        let (stem, rest) = header.split_at(header.find(|letter: char| letter.is_ascii_digit())?);
        let (index, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
        if rest.is_empty() {
            let (_, name) = Rules::of(destination).aliases.iter().find(|(words, _)| is_among(stem, words))?;
            let slot = Slot::parse(destination, name)?;
            return Some(Slot { group: Some((slot.group?.0, index.parse().ok()?)), ..slot });
        }
        let list = field_of(row, stem)?;
        Some(Slot { group: Some((list.name, index.parse().ok()?)), field: field_of(list.row()?, rest)? })
    };
    let by_alias = || {
        let (_, name) = Rules::of(destination).aliases.iter().find(|(words, _)| is_among(&header, words))?;
        Slot::parse(destination, name)
    };
    let slot = field_of(row, &header).or_else(without_subject).map(Slot::of).or_else(in_group).or_else(by_alias);
    slot.filter(|slot| slot.is_cell() && !slot.is_map())
}

fn field_of(record: &'static Param, header: &str) -> Option<&'static Param> {
    let mut fields = record.fields().iter();
    fields.find(|field| squashed(field.name) == header || field.headers().any(|own| own == header))
}

fn count_groups_from_zero(slots: &mut [Option<Slot>]) {
    let first = slots.iter().filter_map(|slot| Some(slot.as_ref()?.group?.1)).min().unwrap_or(0);
    slots.iter_mut().filter_map(|slot| slot.as_mut()?.group.as_mut()).for_each(|(_, index)| *index -= first);
}
