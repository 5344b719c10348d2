//! A wide table turned into a long one, with a row for each of a row's repeated parts.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::heading::Caption;
use super::reshape::Address;
use super::{ColumnKind, Decimal, Limit, Row, Table, TableRefusal, column, grid};

const MOST_OFFERED: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unfold {
    /// The groups of columns whose headers start so, as `groups.0.enemy`, `Move 1 damage` and `Enemy A` do. That of a
    /// list within a list is without the indices.
    Groups(String),
    /// Each column from this one on, as a name and a count. A count of 0 gives no row.
    Columns(usize),
    /// Each column of each block, where a block has its name and the header again, and then a row for each stat.
    Blocks,
}

/// What the rows of an unfolded table are parts of.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Parts {
    /// As in [`Unfold::Groups`].
    pub stem: String,
    /// The lines that are of the same row or record as the line above, in order.
    pub further: Vec<usize>,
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

/// A list that a column lies in.
struct Level<'a> {
    /// With those of the lists around it, as in `waves.groups`.
    stem: String,
    indices: Vec<&'a str>,
    rest: &'a str,
}

/// From the outside in. Only the records of a nested file have lists within lists.
fn levels(table: &Table, column: usize) -> Vec<Level<'_>> {
    let (mut levels, mut rest) = (Vec::<Level>::new(), table.columns[column].name.as_deref().unwrap_or_default());
    while let Some((stem, index, after)) = split(rest).filter(|_| levels.is_empty() || table.format.has_records()) {
        let (stem, mut indices) = levels
            .last()
            .map_or((stem.into(), Vec::new()), |own| (format!("{}.{stem}", own.stem), own.indices.clone()));
        indices.push(index);
        levels.push(Level { stem, indices, rest: after });
        rest = after;
    }
    levels
}

/// The rows that repeat the header with another first cell, and so start a further block.
fn block_starts(table: &Table) -> Vec<usize> {
    let repeats =
        |row: &Row| (1..table.columns.len()).all(|at| table.columns[at].name.as_deref() == Some(row.cell(at)));
    (0..table.rows.len()).filter(|at| table.columns.len() > 2 && repeats(&table.rows[*at])).collect()
}

impl Unfold {
    pub(super) fn offered(table: &Table) -> Vec<(Self, String)> {
        let mut indices = BTreeMap::<String, BTreeSet<Vec<&str>>>::new();
        for level in (0..table.columns.len()).flat_map(|column| levels(table, column)) {
            indices.entry(level.stem).or_default().insert(level.indices);
        }
        let stems = indices.into_iter().filter(|(_, all)| all.len() > 1 || table.format.has_records());
        let groups = stems.map(|(stem, _)| (Self::Groups(stem.clone()), stem));
        let blocks = (!block_starts(table).is_empty()).then(|| (Self::Blocks, table.name_of(0)));

        let is_count = |at: &usize| matches!(table.columns[*at].kind, ColumnKind::Number | ColumnKind::Empty);
        let first = (usize::from(!table.format.has_records())..table.columns.len())
            .rev()
            .take_while(is_count)
            .last()
            .unwrap_or(usize::MAX);
        let columns = (first..table.columns.len().saturating_sub(1)).map(|at| (Self::Columns(at), table.name_of(at)));
        blocks.into_iter().chain(groups.take(MOST_OFFERED)).chain(columns.take(MOST_OFFERED)).collect()
    }
}

/// What a cell of the long table is, by positions in the wide one.
#[derive(Clone, Copy)]
enum Origin {
    /// A row and a column.
    Cell(usize, usize),
    Header(usize),
    /// The name of the block that starts at a row, or else at the header, and the header of a column.
    Title(Option<usize>, usize),
    Nothing,
}

/// Where the long table has its cells from.
pub(super) struct Folds<'a> {
    wide: &'a Table,
    names: Vec<Caption>,
    /// How many of its first columns a row has from what it is a part of.
    pub(super) shared: usize,
    rows: Vec<Vec<Origin>>,
    /// For each row, the wide one and the place within it of what it is a part of.
    wholes: Vec<(usize, usize)>,
}

impl<'a> Folds<'a> {
    pub(super) fn of(wide: &'a Table, unfold: &Unfold) -> Result<Self, TableRefusal> {
        let mut folds = Self { wide, names: Vec::new(), shared: 0, rows: Vec::new(), wholes: Vec::new() };
        match unfold {
            Unfold::Columns(first) => folds.add_columns(*first),
            Unfold::Groups(stem) => folds.add_groups(stem),
            Unfold::Blocks => folds.add_blocks(),
        }?;
        let mut bytes = 0;
        for origin in folds.rows.iter().flatten() {
            bytes += folds.text(*origin).len();
            Limit::Unpacked.check(bytes)?;
        }
        Ok(folds)
    }

    fn share(&mut self, columns: &[usize]) {
        let columns = columns.iter().map(|at| &self.wide.columns[*at]);
        self.names.extend(columns.map(|own| Caption { name: own.name.clone(), labels: own.labels.clone() }));
        self.shared = self.names.len();
    }

    fn add(&mut self, whole: (usize, usize), origins: impl Iterator<Item = Origin>) -> Result<(), TableRefusal> {
        self.wholes.push(whole);
        self.rows.push(origins.collect());
        grid::check_size(self.rows.len() + 1, self.names.len())
    }

    fn add_columns(&mut self, first: usize) -> Result<(), TableRefusal> {
        let (wide, first) = (self.wide, first.min(self.wide.columns.len()));
        self.share(&Vec::from_iter(0..first));
        self.names.extend(["name", "count"].map(Caption::named));
        for (row, at) in (0..wide.rows.len()).flat_map(|row| (first..wide.columns.len()).map(move |at| (row, at))) {
            if wide.columns[at].number(wide.rows[row].cell(at)).is_ok_and(|count| count.unwrap_or(0.0) != 0.0) {
                self.add(
                    (row, 0),
                    (0..first).map(|own| Origin::Cell(row, own)).chain([Origin::Header(at), Origin::Cell(row, at)]),
                )?;
            }
        }
        Ok(())
    }

    /// A part of a list within a list also has the values of the part that it lies in.
    fn add_groups(&mut self, stem: &str) -> Result<(), TableRefusal> {
        let wide = self.wide;
        let is_around =
            |own: &Level| stem.strip_prefix(&own.stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let (mut shared, mut groups, mut kinds) = (Vec::new(), IndexSet::new(), IndexSet::new());
        let mut columns = BTreeMap::new();
        for at in 0..wide.columns.len() {
            let Some(Level { stem: own, indices, rest }) = levels(wide, at).into_iter().rfind(is_around) else {
                shared.push(at);
                continue;
            };
            let last = if wide.format.has_records() { own.rsplit('.').next().unwrap_or_default() } else { &own };
            let name = match own == stem {
                true if rest.is_empty() => last.into(),
                true => rest.into(),
                false => format!("{last}.{rest}"),
            };
            groups.extend((own == stem).then(|| indices.clone()));
            kinds.insert((own == stem, indices.len(), name.clone()));
            columns.insert((name, indices), at);
        }
        let (inner, outer): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|(is_own, ..)| *is_own);
        self.share(&shared);
        self.shared += outer.len();
        self.names.extend(outer.iter().chain(&inner).map(|(.., name)| Caption::named(name)));

        let mut outers = IndexSet::new();
        let of_group = |group: Vec<&'a str>| -> (usize, Vec<Option<usize>>) {
            let column = |(_, depth, name): &(bool, usize, String)| {
                columns.get(&(name.clone(), group.get(..*depth)?.into())).copied()
            };
            let columns = shared.iter().copied().map(Some).chain(outer.iter().chain(&inner).map(column)).collect();
            (outers.insert_full(group[..group.len() - 1].to_vec()).0, columns)
        };
        let groups: Vec<_> = groups.into_iter().map(of_group).collect();
        for (row, (outer, group)) in (0..wide.rows.len()).flat_map(|row| groups.iter().map(move |group| (row, group))) {
            if group[self.shared..].iter().flatten().any(|at| !wide.rows[row].cell(*at).is_empty()) {
                self.add((row, *outer), group.iter().map(|at| at.map_or(Origin::Nothing, |at| Origin::Cell(row, at))))?;
            }
        }
        Ok(())
    }

    fn add_blocks(&mut self) -> Result<(), TableRefusal> {
        let (wide, starts) = (self.wide, block_starts(self.wide));
        let rows = (0..wide.rows.len()).filter(|row| starts.binary_search(row).is_err());
        let stats: IndexSet<_> = rows.map(|row| wide.rows[row].cell(0)).collect();
        let first = wide.columns.get(1).and_then(|column| split(column.name.as_deref()?));
        self.names.extend(["name", first.map_or("level", |(stem, ..)| stem)].map(Caption::named));
        self.shared = self.names.len();
        self.names.extend(stats.iter().map(|stat| Caption::named(stat)));

        let ends = starts.iter().copied().chain([wide.rows.len()]);
        for (start, end) in [None].into_iter().chain(starts.iter().copied().map(Some)).zip(ends) {
            let rows = start.map_or(0, |start| start + 1)..end;
            let by_stat: BTreeMap<_, _> = rows.clone().rev().map(|row| (wide.rows[row].cell(0), row)).collect();
            for at in (1..wide.columns.len()).filter(|at| rows.clone().any(|row| !wide.rows[row].cell(*at).is_empty()))
            {
                let cells =
                    stats.iter().map(|stat| by_stat.get(stat).map_or(Origin::Nothing, |row| Origin::Cell(*row, at)));
                self.add((end, 0), [Origin::Title(start, at), Origin::Header(at)].into_iter().chain(cells))?;
            }
        }
        Ok(())
    }

    fn text(&self, origin: Origin) -> Cow<'a, str> {
        let wide = self.wide;
        match origin {
            Origin::Cell(row, at) => wide.rows[row].cell(at).into(),
            Origin::Header(at) if wide.format.has_records() => {
                wide.name_of(at).rsplit('.').next().unwrap_or_default().to_owned().into()
            }
            Origin::Header(at) => wide.name_of(at).into(),
            Origin::Title(start, at) => {
                let name = start.map_or_else(|| wide.name_of(0), |row| wide.rows[row].cell(0).into());
                format!("{name} {}", wide.name_of(at)).into()
            }
            Origin::Nothing => "".into(),
        }
    }

    /// Each cell of the long table that is one of the wide table, and its address there.
    pub(super) fn addresses(&self) -> impl Iterator<Item = (Address, Address)> {
        let cells = (1..).zip(&self.rows).flat_map(|(line, row)| row.iter().enumerate().map(move |own| (line, own)));
        cells.filter_map(|(line, (column, origin))| match *origin {
            Origin::Cell(row, at) => Some(((line, column), (self.wide.rows[row].line, at))),
            _ => None,
        })
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }
}

impl Table {
    /// Its rows are numbered from 1.
    pub(crate) fn unfolded(&self, unfold: &Unfold) -> Result<Self, TableRefusal> {
        let mut folds = Folds::of(self, unfold)?;
        let row = |(line, row): (usize, &Vec<Origin>)| Row {
            line,
            cells: row.iter().map(|own| folds.text(*own).into()).collect(),
        };
        let rows: Vec<_> = (1..).zip(&folds.rows).map(row).collect();
        let mut columns = column::describe(std::mem::take(&mut folds.names), &rows, self.separator);
        if self.format.has_records() {
            columns.iter_mut().for_each(|column| (column.decimal, column.ambiguous) = (Decimal::Point, None));
        }
        let formulas = folds.addresses().filter(|(_, stored)| self.formulas.binary_search(stored).is_ok());
        let formulas = formulas.map(|(own, _)| own).collect();
        let further = (2..).zip(folds.wholes.windows(2)).filter(|(_, own)| own[0] == own[1]).map(|own| own.0).collect();
        let parts =
            Parts { stem: if let Unfold::Groups(stem) = unfold { stem.clone() } else { String::new() }, further };
        Ok(Self { columns, rows, formulas, parts, set_aside: self.set_aside.clone(), ..self.head(0, 0) })
    }
}
