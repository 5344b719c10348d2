//! Which columns and rows of two versions of a table are the same.

use std::collections::{BTreeSet, VecDeque};

use super::Link;
use crate::exchange::import::{Destination, Mode, Plan, Reader};
use crate::exchange::table::{self, Options, Row, Table, TableRefusal};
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

/// For each column of `new`, that of `old`.
pub(super) fn earlier_columns(old: &Table, new: &Table) -> Vec<Option<usize>> {
    pair_columns(&new.columns.iter().map(|column| column.name.clone()).collect::<Vec<_>>(), old)
}

impl Link {
    /// Reads a newer version as the linked file was read, with the answers on number formats at their columns.
    pub fn read_newer(&self, old: &Table, bytes: &[u8]) -> Result<(Options, Table), TableRefusal> {
        let mut options = Options { answers: Vec::new(), ..self.options.clone() };
        let new = table::read(bytes, &options)?;
        for (column, earlier) in earlier_columns(old, &new).into_iter().enumerate() {
            let answers = self.options.answers.iter().filter(|(own, ..)| Some(*own) == earlier);
            options.answers.extend(answers.map(|&(_, decimal, clock)| (column, decimal, clock)));
        }
        let new = if options.answers.is_empty() { new } else { table::read(bytes, &options)? };
        Ok((options, new))
    }

    /// The plan for a newer version of the file. A column keeps the use that its name had, and a new one is guessed.
    pub fn replan(&self, old: &Table, new: &Table) -> Plan {
        let (earlier, reader) = (earlier_columns(old, new), Reader::of(self.plan.destination));
        let columns = earlier.iter().map(|column| self.plan.used((*column)?).map(String::from)).collect();
        let mut plan = Plan { columns, mode: Mode::Merge, adopt_duration: false, ..self.plan.clone() };

        let guessed = Plan::guess(new, plan.destination, &Project::empty(), &[]).columns;
        for (column, name) in guessed.into_iter().enumerate().filter(|(column, _)| earlier[*column].is_none()) {
            plan.columns[column] = name.filter(|name| !reader.is_single(name) || plan.column_of(name).is_none());
        }
        plan
    }
}

/// The columns that say which row a row is: its id, its name, and in a pool its tier.
pub(super) fn identity(plan: &Plan) -> [Option<usize>; 3] {
    let names = match Reader::of(plan.destination) {
        Reader::Waves => [waves::WAVE.into(), waves::ENEMY.into(), String::new()],
        Reader::Sheet(kind) => sheets::identity(kind),
        Reader::Roster | Reader::Entries(_) | Reader::Cards => ["id".into(), "name".into(), String::new()],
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
    let with_tier = |column: Option<usize>| column.map(|column| [column].into_iter().chain(tier).collect());

    let mut passes: Vec<Option<Vec<usize>>> = vec![Some(shared)];
    if plan.destination == Destination::Waves {
        // A wave that is put in between gives those after it other numbers.
        let unnumbered = rest.iter().copied().chain(name).collect();
        passes.extend([id.zip(name).map(|(wave, enemy)| vec![wave, enemy]), Some(unnumbered)]);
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
