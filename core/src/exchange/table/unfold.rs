//! A wide table turned into a long one, with a row for each of a row's repeated parts.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::heading::Caption;
use super::reshape::Address;
use super::{ColumnKind, Decimal, Limit, Row, Table, TableRefusal, column, grid};

const MOST_OFFERED: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unfold {
    /// The groups of columns whose headers start so, as `groups.0.enemy`, `Move 1 damage` and `Enemy A` do.
    Groups(String),
    /// Each column from this one on, as a name and a count. A count of 0 gives no row.
    Columns(usize),
}

/// The stem, the index and the rest of a header.
fn split(header: &str) -> Option<(&str, &str, &str)> {
    let is_gap = |letter: char| matches!(letter, ' ' | '.' | '_');
    let by_number = || {
        let (stem, rest) = header.split_at(header.find(|letter: char| letter.is_ascii_digit())?);
        let (index, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
        Some((stem, index, rest))
    };
    let by_letter = || {
        let (stem, index) = header.rsplit_once(is_gap)?;
        matches!(index.as_bytes(), [b'A'..=b'Z']).then_some((stem, index, ""))
    };
    let (stem, index, rest) = by_number().or_else(by_letter)?;
    Some((stem.trim_end_matches(is_gap), index, rest.trim_start_matches(is_gap))).filter(|(stem, ..)| !stem.is_empty())
}

fn parts(table: &Table) -> impl Iterator<Item = (usize, (&str, &str, &str))> {
    table.columns.iter().enumerate().filter_map(|(at, column)| Some((at, split(column.name.as_deref()?)?)))
}

impl Unfold {
    pub(super) fn offered(table: &Table) -> Vec<(Self, String)> {
        let mut indices = BTreeMap::<&str, IndexSet<&str>>::new();
        parts(table).for_each(|(_, (stem, index, _))| _ = indices.entry(stem).or_default().insert(index));
        let stems = indices.into_iter().filter(|(_, all)| all.len() > 1 || table.format.has_records());
        let groups = stems.map(|(stem, _)| (Self::Groups(stem.into()), stem.into()));

        let is_count = |at: &usize| matches!(table.columns[*at].kind, ColumnKind::Number | ColumnKind::Empty);
        let first = (usize::from(!table.format.has_records())..table.columns.len())
            .rev()
            .take_while(is_count)
            .last()
            .unwrap_or(usize::MAX);
        let columns = (first..table.columns.len().saturating_sub(1)).map(|at| (Self::Columns(at), table.name_of(at)));
        groups.take(MOST_OFFERED).chain(columns.take(MOST_OFFERED)).collect()
    }
}

/// What a cell of the long table is.
#[derive(Clone, Copy)]
enum Origin {
    Cell(usize),
    Header(usize),
    Nothing,
}

/// Where the long table has its cells from.
pub(super) struct Folds {
    /// How many of its first columns are the wide row's own, and so the same in all of that row's parts.
    pub(super) shared: usize,
    names: Vec<Caption>,
    /// For each group, the origin of each column.
    groups: Vec<Vec<Origin>>,
    /// The position of each row's wide one, and its group.
    pub(super) rows: Vec<(usize, usize)>,
}

impl Folds {
    pub(super) fn of(wide: &Table, unfold: &Unfold) -> Result<Self, TableRefusal> {
        let (inner, groups): (Vec<&str>, Vec<Vec<Origin>>) = match unfold {
            Unfold::Columns(first) => (
                vec!["name", "count"],
                (*first..wide.columns.len()).map(|at| vec![Origin::Header(at), Origin::Cell(at)]).collect(),
            ),
            Unfold::Groups(stem) => {
                let own = || parts(wide).filter(|(_, (own, ..))| own == stem);
                let indices: IndexSet<_> = own().map(|(_, (_, index, _))| index).collect();
                let rests: IndexSet<_> = own().map(|(_, (.., rest))| rest).collect();
                let mut groups = vec![vec![Origin::Nothing; rests.len()]; indices.len()];
                for (at, (_, index, rest)) in own() {
                    let place = indices.get_index_of(index).zip(rests.get_index_of(rest));
                    place.into_iter().for_each(|(group, column)| groups[group][column] = Origin::Cell(at));
                }
                (rests.into_iter().map(|rest| if rest.is_empty() { stem } else { rest }).collect(), groups)
            }
        };
        let cells = |group: &[Origin]| {
            Vec::from_iter(group.iter().filter_map(|own| if let Origin::Cell(at) = own { Some(*at) } else { None }))
        };
        let held: Vec<_> = groups.iter().map(|group| cells(group)).collect();
        let all: IndexSet<_> = held.iter().flatten().collect();
        let shared: Vec<_> = (0..wide.columns.len()).filter(|at| !all.contains(at)).collect();

        let is_filled = |row: &Row, at: usize| match unfold {
            Unfold::Columns(_) => wide.columns[at].number(row.cell(at)).is_ok_and(|count| count.unwrap_or(0.0) != 0.0),
            Unfold::Groups(_) => !row.cell(at).is_empty(),
        };
        let pairs = (0..wide.rows.len()).flat_map(|row| (0..groups.len()).map(move |group| (row, group)));
        let rows: Vec<_> =
            pairs.filter(|(row, group)| held[*group].iter().any(|at| is_filled(&wide.rows[*row], *at))).collect();
        grid::check_size(rows.len() + 1, shared.len() + inner.len())?;
        let sizes: Vec<usize> = wide.rows.iter().map(|row| shared.iter().map(|at| row.cell(*at).len()).sum()).collect();
        let longest = wide.columns.iter().filter_map(|column| column.name.as_ref()).map(String::len).max().unwrap_or(0);
        Limit::Unpacked.check(rows.iter().fold(0, |sum, (row, _)| (sizes[*row] + longest).saturating_add(sum)))?;

        let caption =
            |at: &usize| Caption { name: wide.columns[*at].name.clone(), labels: wide.columns[*at].labels.clone() };
        let names = shared.iter().map(caption).chain(inner.into_iter().map(Caption::named)).collect();
        let whole = |group: Vec<Origin>| shared.iter().copied().map(Origin::Cell).chain(group).collect();
        Ok(Self { shared: shared.len(), names, groups: groups.into_iter().map(whole).collect(), rows })
    }

    /// Where a cell of the long table is in the wide one.
    pub(super) fn stored(&self, wide: &Table, (line, column): Address) -> Option<Address> {
        let (row, group) = *self.rows.get(line.checked_sub(1)?)?;
        if let Origin::Cell(at) = *self.groups[group].get(column)? { Some((wide.rows[row].line, at)) } else { None }
    }

    pub(super) fn width(&self) -> usize {
        self.groups.first().map_or(0, Vec::len)
    }
}

impl Table {
    /// Its rows are numbered from 1.
    pub(crate) fn unfolded(&self, unfold: &Unfold) -> Result<Self, TableRefusal> {
        let mut folds = Folds::of(self, unfold)?;
        let row = |(line, (row, group)): (usize, &(usize, usize))| {
            let cell = |origin: &Origin| match *origin {
                Origin::Cell(at) => self.rows[*row].cell(at).into(),
                Origin::Header(at) if self.format.has_records() => {
                    self.name_of(at).rsplit('.').next().unwrap_or_default().into()
                }
                Origin::Header(at) => self.name_of(at),
                Origin::Nothing => String::new(),
            };
            Row { line, cells: folds.groups[*group].iter().map(cell).collect() }
        };
        let rows: Vec<_> = (1..).zip(&folds.rows).map(row).collect();
        let mut columns = column::describe(std::mem::take(&mut folds.names), &rows, self.separator);
        if self.format.has_records() {
            columns.iter_mut().for_each(|column| (column.decimal, column.ambiguous) = (Decimal::Point, None));
        }
        let addresses = (1..=rows.len()).flat_map(|line| (0..folds.width()).map(move |column| (line, column)));
        let is_formula =
            |own: &Address| folds.stored(self, *own).is_some_and(|own| self.formulas.binary_search(&own).is_ok());
        let formulas = addresses.filter(is_formula).collect();
        Ok(Self { columns, rows, formulas, set_aside: self.set_aside.clone(), ..self.head(0, 0) })
    }
}
