//! Which columns and rows of two versions of a table are the same.

use std::collections::{BTreeSet, VecDeque};

use super::Link;
use crate::exchange::import::{Destination, Mode, Plan, Reader};
use crate::exchange::table::{Clock, Decimal, Row, Table};
use crate::exchange::{queues, sheets, waves};
use crate::project::Project;

/// For each header, the table's column with that name. Repeats go in order, and an unnamed column by its position.
pub(super) fn pair_columns(headers: &[Option<String>], table: &Table) -> Vec<Option<usize>> {
    let names = table.columns.iter().enumerate().filter_map(|(at, own)| Some((own.name.as_ref()?.to_lowercase(), at)));
    let mut by_name = queues(names);
    let pair = |(position, header): (usize, &Option<String>)| {
        let named = header.as_ref().and_then(|name| by_name.get_mut(&name.to_lowercase())?.pop_front());
        named.or_else(|| table.columns.get(position).filter(|own| own.name.is_none()).map(|_| position))
    };
    headers.iter().enumerate().map(pair).collect()
}

/// For each column of `new`, that of `old`. One with another name is the same if it has its place and most of its
/// cells.
pub(super) fn earlier_columns(old: &Table, new: &Table) -> Vec<Option<usize>> {
    let mut pairs = pair_columns(&new.columns.iter().map(|column| column.name.clone()).collect::<Vec<_>>(), old);
    for column in 0..pairs.len() {
        let after_neighbour = pairs[..column].iter().flatten().next_back().map_or(0, |old| old + 1);
        let is_free =
            pairs[column].is_none() && after_neighbour < old.columns.len() && !pairs.contains(&Some(after_neighbour));
        if is_free && are_mostly_alike(old.filled(after_neighbour), new.filled(column)) {
            pairs[column] = Some(after_neighbour);
        }
    }
    pairs
}

/// Whether two thirds of each are also in the other.
fn are_mostly_alike<T: Ord>(one: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> bool {
    let mut unpaired = queues(one.map(|own| (own, ())));
    let (count, mut others, mut shared) = (unpaired.values().map(VecDeque::len).sum::<usize>(), 0, 0);
    for own in other {
        others += 1;
        shared += usize::from(unpaired.get_mut(&own).and_then(VecDeque::pop_front).is_some());
    }
    shared > 0 && 3 * shared >= 2 * count.max(others)
}

impl Link {
    /// Whether a table has most of the linked one's headers, and most of its ids and names.
    pub fn is_followed_by(&self, old: &Table, new: &Table) -> bool {
        let earlier = earlier_columns(old, new);
        let is_alike = |old_column: &usize| {
            let now = earlier.iter().position(|own| *own == Some(*old_column));
            now.is_some_and(|now| are_mostly_alike(old.filled(*old_column), new.filled(now)))
        };
        let named: Vec<_> = identity(&self.plan).into_iter().take(2).flatten().collect();
        3 * earlier.iter().flatten().count() >= 2 * old.columns.len().max(new.columns.len())
            && !named.is_empty()
            && named.iter().all(is_alike)
    }

    /// How many cells of a table are not the linked one's.
    pub(crate) fn distance(&self, old: &Table, new: &Table) -> usize {
        let earlier = earlier_columns(old, new);
        let pairs = pair_rows(old, new, &self.plan, &earlier);
        let differences = new.rows.iter().zip(&pairs).map(|(row, before)| {
            let was = |column: &Option<usize>| Some(old.rows[(*before)?].cell((*column)?));
            row.cells.iter().zip(&earlier).filter(|(cell, column)| was(column) != Some(cell)).count()
        });
        differences.sum::<usize>() + (old.rows.len() - pairs.iter().flatten().count()) * old.columns.len()
    }

    /// The answers on number formats, at their columns in a newer version.
    pub(crate) fn answers_for(&self, old: &Table, new: &Table) -> Vec<(usize, Decimal, Clock)> {
        let earlier = earlier_columns(old, new);
        let now = |old: usize| earlier.iter().position(|own| *own == Some(old));
        self.options
            .answers
            .iter()
            .filter_map(|&(column, decimal, clock)| Some((now(column)?, decimal, clock)))
            .collect()
    }

    /// The plan for a newer version of the file. A column keeps the use that its name had, and a new one is guessed.
    pub fn replan(&self, old: &Table, new: &Table) -> Plan {
        let (earlier, reader) = (earlier_columns(old, new), Reader::of(self.plan.destination));
        let columns = earlier.iter().map(|column| self.plan.used((*column)?).map(String::from)).collect();
        let mut plan = Plan { columns, mode: Mode::Merge, adopt_duration: false, ..self.plan.clone() };
        let said = |(column, earlier): (usize, &Option<usize>)| {
            Some((new.name_of(column), *self.plan.measures.get(&old.name_of((*earlier)?))?))
        };
        plan.measures = earlier.iter().enumerate().filter_map(said).collect();

        let guessed = Plan::guess(new, plan.destination, &Project::empty(), &[]).columns;
        for (column, name) in guessed.into_iter().enumerate().filter(|(column, _)| earlier[*column].is_none()) {
            plan.columns[column] = name.filter(|name| !reader.is_single(name) || plan.column_of(name).is_none());
        }
        plan.stage = waves::following((old, &self.plan), (new, &plan));
        plan
    }
}

/// The columns that say which row a row is: its id, its name, and its tier in a pool or its stage among waves.
pub(super) fn identity(plan: &Plan) -> [Option<usize>; 3] {
    let names = match Reader::of(plan.destination) {
        Reader::Waves => [waves::WAVE, waves::ENEMY, waves::STAGE].map(String::from),
        Reader::Sheet(kind) => sheets::identity(kind, plan),
        Reader::Declared(list) => [list.row().fields()[0].name.into(), "name".into(), String::new()],
        Reader::Roster | Reader::Entries(_) => ["id".into(), "name".into(), String::new()],
    };
    names.map(|name| plan.column_of(&name))
}

/// What the file calls a row.
pub(super) fn title(plan: &Plan, row: &Row) -> String {
    let [id, name, _] = identity(plan);
    let mut cells = [name, id].into_iter().flatten().map(|column| &row.cells[column]);
    cells.find(|cell| !cell.is_empty()).cloned().unwrap_or_else(|| format!("#{}", row.line))
}

/// For each row of `new`, the position of that of `old`. `columns` are the old ones of the new.
///
/// Rows are paired if they are equal, then by id, then by name, and then if nothing but these has changed. Rows that
/// nothing identifies are paired in order.
pub(super) fn pair_rows(old: &Table, new: &Table, plan: &Plan, columns: &[Option<usize>]) -> Vec<Option<usize>> {
    let [id, name, tier] = identity(plan).map(|column| column.filter(|column| columns[*column].is_some()));
    let shared: Vec<usize> = (0..columns.len()).filter(|column| columns[*column].is_some()).collect();
    let rest: Vec<usize> = shared.iter().copied().filter(|column| ![id, name].contains(&Some(*column))).collect();
    let key = id.or(name).filter(|_| plan.destination != Destination::Waves);
    let tier = tier.or_else(|| second_key(old, columns[key?]?, &rest, columns));
    let with_tier = |column: Option<usize>| column.map(|column| [column].into_iter().chain(tier).collect());

    let mut passes: Vec<Option<Vec<usize>>> = vec![Some(shared)];
    if plan.destination == Destination::Waves {
        // A wave that is put in between gives those after it other numbers.
        let unnumbered = rest.iter().copied().chain(name).collect();
        passes.extend([
            id.zip(name).map(|(wave, enemy)| [wave, enemy].into_iter().chain(tier).collect()),
            Some(unnumbered),
        ]);
        // Stages may have been renamed.
        let is_gone = |stage: usize| {
            let names = BTreeSet::from_iter(new.filled(stage));
            columns[stage].is_some_and(|at| old.filled(at).any(|name| !names.contains(name)))
        };
        if let Some(stage) = plan.column_of(waves::STAGE).filter(|at| is_gone(*at)) {
            let others = (0..columns.len()).filter(|at| columns[*at].is_some() && *at != stage).collect();
            passes.extend([Some(others), id.zip(name).map(|(wave, enemy)| vec![wave, enemy])]);
        }
    }
    passes.extend([with_tier(id), with_tier(name), (rest.len() > 1).then_some(rest)]);
    passes.push((id.is_none() && name.is_none()).then(Vec::new));

    let (mut pairs, mut free) = (vec![None; new.rows.len()], BTreeSet::from_iter(0..old.rows.len()));
    for pass in passes.into_iter().flatten() {
        let cells = |row: usize| pass.iter().filter_map(|at| Some(&*old.rows[row].cells[columns[*at]?])).collect();
        let mut by_cells = queues::<Vec<&str>, _>(free.iter().map(|&index| (cells(index), index)));
        for (pair, row) in pairs.iter_mut().zip(&new.rows).filter(|(pair, _)| pair.is_none()) {
            let cells: Vec<&str> = pass.iter().map(|column| &*row.cells[*column]).collect();
            if pass.is_empty() || cells.iter().any(|cell| !cell.is_empty()) {
                *pair = by_cells.get_mut(&cells).and_then(VecDeque::pop_front);
                if let Some(index) = pair {
                    free.remove(index);
                }
            }
        }
    }
    pairs
}

/// Where the old table's `key` repeats, the first of the new one's `others` that tells its rows apart, such as a level.
fn second_key(old: &Table, key: usize, others: &[usize], columns: &[Option<usize>]) -> Option<usize> {
    let is_unique = |other: usize| {
        let mut seen = BTreeSet::new();
        old.rows.iter().filter(|row| !row.cell(key).is_empty()).all(|row| seen.insert((row.cell(key), row.cell(other))))
    };
    // A level is shared by several names. A stat that merely differs in every row is no key.
    let is_shared = |other: usize| old.filled(other).collect::<BTreeSet<_>>().len() * 2 <= old.rows.len();
    let tells_apart = |other: &usize| columns[*other].is_some_and(|own| is_unique(own) && is_shared(own));
    if is_unique(key) { None } else { others.iter().copied().find(tells_apart) }
}
