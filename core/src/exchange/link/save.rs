//! The designer's edits as a patch to the file, and the link to the file that it makes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::edits::Edits;
use super::pairing::{pair_columns, title};
use super::writer::typed;
use super::{Link, Part, Stale, named, row_at};
use crate::exchange::import::{Listed, Reader, Term};
use crate::exchange::table::{self, Format, Options, Patch, Saved, Table, TableError, Value};
use crate::project::Project;

/// A save that has not happened yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Outgoing {
    pub patch: Patch,
    /// The title of each line that has a cell in the patch.
    pub titles: BTreeMap<usize, String>,
    pub review: Review,
    /// The parts that are added, and the uses of the columns that are.
    added: Vec<Part>,
    uses: Vec<String>,
}

/// What to show before saving, besides the cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The titles of rows.
    pub added: Listed<String>,
    pub removed: Listed<String>,
    /// The headers of the columns that are added.
    pub new_columns: Vec<String>,
    pub unsaved: Listed<Unsaved>,
    /// The columns whose stat or field has been renamed or removed. They keep their headers, and are not emptied.
    pub adrift: Vec<usize>,
    /// Whether waves or grades are now in another order than the file's, which a save does not change.
    pub is_reordered: bool,
    /// How many rows of the list are not the file's, because they were there before it was merged in.
    pub unlinked: usize,
}

/// Edits that the file has no column for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsaved {
    pub label: Vec<Term>,
    /// The titles of the rows.
    pub rows: Listed<String>,
    /// Whether a column could be added for them.
    pub can_be_added: bool,
}

impl Link {
    /// What the designer has changed since `table`, the linked file, was read or saved.
    ///
    /// Edits that it has no column for get one with `adds_columns`, where they can. The others are listed as unsaved.
    pub fn patch(&self, table: &Table, project: &Project, adds_columns: bool) -> Result<Outgoing, Stale> {
        let edits = self.edits(table, project)?;
        let Edits { writer, positions, edited, added, .. } = &edits;
        let (new, unsaved) = sort_extras(&edits, adds_columns);
        let (columns, uses) = new.iter().filter_map(|index| writer.extras()[*index].column.clone()).unzip();
        let (mut patch, mut titles) = (Patch { columns, ..Patch::default() }, BTreeMap::new());
        let mut review = Review {
            added: added.iter().map(|part| writer.title(positions[part])).collect(),
            new_columns: patch.columns.clone(),
            unsaved,
            adrift: writer.adrift(),
            is_reordered: edits.is_reordered,
            unlinked: positions.keys().filter(|part| self.others.contains(&part.key)).count(),
            ..Review::default()
        };

        let width = table.columns.len();
        let values = |part: &Part, row| {
            let own = edited.get(part).into_iter().flat_map(|own| &own.cells);
            let mut values: Vec<_> = own.map(|(at, value)| (*at, typed(&table.columns[*at], value.clone()))).collect();
            if !new.is_empty() {
                let mut cells = writer.cells(positions[part], row);
                let extras = (width..).zip(&new).filter_map(|(at, index)| Some((at, cells[width + index].take()?)));
                values.extend(extras.filter(|(_, value)| *value != Value::Blank));
            }
            values
        };
        for (line, part) in &self.rows {
            let row = row_at(table, *line).ok_or(Stale)?;
            let Some(&position) = positions.get(part) else {
                patch.removed.push(*line);
                review.removed.push_with(|| title(&self.plan, row));
                continue;
            };
            let values = values(part, Some(row));
            titles.extend((!values.is_empty()).then(|| (*line, writer.title(position))));
            patch.cells.extend(values.into_iter().map(|(column, value)| (*line, column, value)));
        }
        for part in added {
            let mut row = vec![Value::Blank; width + new.len()];
            values(part, None).into_iter().for_each(|(column, value)| row[column] = value);
            patch.added.push(row);
        }
        Ok(Outgoing { patch, titles, review, added: added.clone(), uses })
    }

    /// The link to the saved bytes, and their table. It has the same token. The other arguments are those of
    /// [`patch`](Self::patch) and what that gave, and whatever was not written is still an edit.
    pub fn after_save(
        &self,
        table: &Table,
        project: &Project,
        outgoing: &Outgoing,
        saved: &Saved,
    ) -> Result<(Self, Table), TableError> {
        let (options, new) = self.read_again(table, &saved.bytes)?;
        let headers = table.columns.iter().map(|column| column.name.clone());
        let headers: Vec<_> = headers.chain(outgoing.patch.columns.iter().cloned().map(Some)).collect();
        let columns = pair_columns(&headers, &new);

        let removed: BTreeSet<_> = outgoing.patch.removed.iter().collect();
        let staying = table.rows.iter().map(|row| row.line).filter(|line| !removed.contains(line));
        let lines: BTreeMap<usize, usize> = staying.zip(saved.lines.iter().copied()).collect();
        let kept = self.rows.iter().filter_map(|(line, part)| Some((*lines.get(line)?, *part)));
        let added = saved.lines.iter().skip(lines.len()).copied().zip(outgoing.added.iter().copied());

        let mut link = Self { options, rows: kept.chain(added).collect(), ..self.clone() };
        let now = self.names_now(project);
        let old = (0..table.columns.len()).map(|column| (self.plan.columns[column].clone(), now[column].clone()));
        let extra = outgoing.uses.iter().zip(&outgoing.patch.columns);
        let (mut uses, mut names) = (vec![None; new.columns.len()], vec![None; new.columns.len()]);
        for (column, own) in columns.iter().zip(old.chain(extra.map(|(name, id)| (Some(name.clone()), Some(id.clone()))))) {
            column.iter().for_each(|column| (uses[*column], names[*column]) = own.clone());
        }
        link.plan.columns = uses;
        link.names = named(&link.plan, &names, project);
        link.rows.sort_unstable();
        let written: Vec<_> = link.rows.iter().map(|(_, part)| *part).collect();
        link.settle(&new, project);

        // A row that is written and then not read as data must not be added again and again.
        let linked: BTreeSet<_> = link.rows.iter().map(|(_, part)| part.key).collect();
        link.others.extend(written.iter().map(|part| part.key).filter(|key| !linked.contains(key)));
        if let Ok(edits) = self.edits(table, project) {
            link.keep_extras(self, &edits);
        }
        for formula in &saved.formulas {
            if let Some((line, column)) = lines.get(&formula.line).zip(columns.get(formula.column).copied().flatten()) {
                link.baseline.set_cell(*line, column, self.baseline.cell(formula.line, formula.column).cloned());
            }
        }
        Ok((link, new))
    }

    /// Where the saved bytes would be guessed otherwise than the table was, the options come to say how it was.
    fn read_again(&self, table: &Table, bytes: &[u8]) -> Result<(Options, Table), TableError> {
        let guesses = |table: &Table| (table.encoding.clone(), table.separator, table.header, table.sheet.clone());
        let mut options = self.options.clone();
        let new = table::read(bytes, &options)?;
        if guesses(&new) == guesses(table) {
            return Ok((options, new));
        }
        options.sheet.clone_from(&table.sheet);
        options.header = Some(table.header).filter(|_| table.format != Format::Json);
        if table.format == Format::Delimited {
            (options.encoding, options.separator) = (Some(table.encoding.clone()), Some(table.separator));
        }
        table::read(bytes, &options).map(|new| (options, new))
    }

    /// What a budget now calls each column.
    pub(super) fn names_now(&self, project: &Project) -> Vec<Option<String>> {
        let name = |column: usize| {
            let Reader::Entries(side) = Reader::of(self.plan.destination) else { return None };
            Some(self.names.get(column)?.as_ref()?.now(project.budget.as_ref()?.side(side))?.name().to_owned())
        };
        (0..self.plan.columns.len()).map(name).collect()
    }
}

/// The edited extras that become columns, and the rest.
fn sort_extras(Edits { writer, edited, .. }: &Edits, adds_columns: bool) -> (Vec<usize>, Listed<Unsaved>) {
    let mut rows = BTreeMap::<usize, Listed<String>>::new();
    for own in edited.values() {
        own.extras.keys().for_each(|index| rows.entry(*index).or_default().push_with(|| writer.title(own.position)));
    }
    let (mut new, mut unsaved) = (Vec::new(), Listed::default());
    for (index, rows) in rows {
        let extra = &writer.extras()[index];
        match extra.column.is_some() {
            true if adds_columns => new.push(index),
            can_be_added => unsaved.push(Unsaved { label: extra.label.clone(), rows, can_be_added }),
        }
    }
    (new, unsaved)
}
