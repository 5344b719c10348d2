//! The old file, the new file and the project side by side, and what is taken of the new file.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::edits::{Edited, Edits};
use super::pairing::{earlier_columns, identity, pair_rows, title};
use super::writer::says;
use super::{Comparison, Difference, Link, RowPart, Settlement};
use crate::exchange::import::{Destination, Measure, Plan, Reader, Take};
use crate::exchange::queues;
use crate::exchange::table::{Column, ColumnKind, Row, Table, Value, clock_text};
use crate::math::tidy;

#[derive(Default)]
pub(super) struct Verdict {
    pub comparison: Comparison,
    /// By the new table's line.
    pub takes: BTreeMap<usize, Take>,
    /// The lines that the file has gained.
    pub gained: BTreeSet<usize>,
    /// The parts that go with their rows, and the lines whose parts the designer has removed.
    pub removed: Vec<RowPart>,
    pub still_removed: Vec<(usize, RowPart)>,
    /// The titles of the rows that it has lost, and that stay since another file has them.
    pub held_elsewhere: Vec<String>,
    /// The cells that keep the designer's value, each with its baseline.
    pub still_edited: Vec<(usize, usize, Option<Value>)>,
}

pub(super) struct Judge<'a> {
    pub link: &'a Link,
    pub edits: &'a Edits<'a>,
    pub old: &'a Table,
    pub new: &'a Table,
    pub plan: &'a Plan,
    pub settlement: &'a Settlement,
}

impl Judge<'_> {
    pub(super) fn verdict(&self) -> Verdict {
        let (mut verdict, earlier) = (Verdict::default(), earlier_columns(self.old, self.new));
        let pairs = pair_rows(self.old, self.new, self.plan, &earlier);
        verdict.comparison.columns = self.changed_headers(&earlier);
        // A column with another use or measure is as good as new.
        let same_use = |(column, old): (usize, &Option<usize>)| {
            let measure = |plan: &Plan, table: &Table, at: usize| {
                let said = plan.measures.get(&table.name_of(at)).copied();
                said.unwrap_or_else(|| Measure::of_times(table, &table.columns[at]))
            };
            let now = (self.plan.used(column), measure(self.plan, self.new, column));
            old.filter(|old| (self.link.plan.used(*old), measure(&self.link.plan, self.old, *old)) == now)
        };
        let columns: Vec<_> = earlier.iter().enumerate().map(same_use).collect();
        let parts: BTreeMap<usize, RowPart> = self.link.rows.iter().copied().collect();
        let mut additions = self.additions();
        let mut twin = |row: &Row| {
            let own = identifying(self.plan, |at| row.cells[at].clone());
            additions.get_mut(&own).filter(|_| own.iter().any(|cell| !cell.is_empty()))?.pop_front()
        };

        for (row, before) in self.new.rows.iter().zip(&pairs) {
            let before = before.map(|index| &self.old.rows[index]);
            match before.and_then(|before| parts.get(&before.line)) {
                Some(part) if self.edits.positions.contains_key(part) => {
                    self.judge_cells(row, before, *part, &columns, &mut verdict);
                }
                Some(part) => {
                    let is_changed = (0..columns.len())
                        .any(|at| columns[at].is_some() && self.is_changed(row, before, at, &columns));
                    let title = title(self.plan, row);
                    if is_changed && self.file_wins(&mut verdict, whole(&title, true)) {
                        verdict.takes.insert(row.line, Take::New);
                    } else {
                        verdict.still_removed.push((row.line, *part));
                    }
                }
                None if before.is_some_and(|before| before.cells == row.cells) => {}
                None => match twin(row) {
                    Some(part) => self.judge_cells(row, None, part, &columns, &mut verdict),
                    None => {
                        verdict.takes.insert(row.line, Take::New);
                        verdict.gained.insert(row.line);
                    }
                },
            }
        }

        let paired: BTreeSet<usize> = pairs.iter().flatten().map(|index| self.old.rows[*index].line).collect();
        for (_, part) in self.link.rows.iter().filter(|(line, _)| !paired.contains(line)) {
            let Some(title) = self.edits.positions.get(part).map(|at| self.edits.writer.title(*at)) else { continue };
            if self.link.is_neighbours(part.key) {
                verdict.held_elsewhere.push(title);
            } else if !self.edits.edited.contains_key(part) {
                verdict.comparison.removed.push(title);
                verdict.removed.push(*part);
            } else if self.file_wins(&mut verdict, whole(&title, false)) {
                verdict.removed.push(*part);
            }
        }
        verdict.comparison.kept += additions.values().map(VecDeque::len).sum::<usize>();
        verdict
    }

    fn changed_headers(&self, earlier: &[Option<usize>]) -> Vec<(String, Option<String>)> {
        let used = (0..self.old.columns.len()).filter(|old| self.link.plan.used(*old).is_some());
        let headers = used.filter_map(|old| {
            let now = earlier.iter().position(|own| *own == Some(old)).map(|now| self.new.name_of(now));
            Some((self.old.columns[old].name.clone()?, now))
        });
        headers.filter(|(old, now)| now.as_ref().is_none_or(|now| now.to_lowercase() != old.to_lowercase())).collect()
    }

    /// The parts that the designer has added, by what identifies them, in case the file has gained them too.
    fn additions(&self) -> BTreeMap<Vec<String>, VecDeque<RowPart>> {
        queues(self.edits.added.iter().map(|part| {
            let cells = &self.edits.edited[part].cells;
            let text = |at| cells.get(&at).map(|value| text_of(value, &self.old.columns[at])).unwrap_or_default();
            (identifying(&self.link.plan, text), *part)
        }))
    }

    /// `3.0` is no change from `3`, except in an id.
    fn is_changed(&self, row: &Row, before: Option<&Row>, column: usize, columns: &[Option<usize>]) -> bool {
        let cell = &row.cells[column];
        let Some((before, old)) = before.zip(columns[column]) else { return !cell.is_empty() };
        let (format, old_cell) = (&self.new.columns[column], &before.cells[old]);
        let is_same_number = || {
            let reader = Reader::of(self.plan.destination);
            self.plan.used(column).is_some_and(|name| reader.reads_numbers(name, format))
                && format.number(cell).is_ok_and(|number| self.old.columns[old].number(old_cell) == Ok(number))
        };
        cell != old_cell && !is_same_number()
    }

    /// The designer's value for a column, which may have been an extra until now.
    fn edit_of<'e>(&self, edited: &'e Edited, column: usize, old: Option<usize>) -> Option<&'e Value> {
        let (name, header) = (self.plan.used(column)?, self.new.columns[column].name.as_deref().unwrap_or(""));
        let reader = Reader::of(self.plan.destination);
        let is_meant = |index: &usize| {
            let own = self.edits.writer.extras()[*index].column.as_ref();
            own.is_some_and(|own| reader.holding(&own.1, &own.0) == reader.holding(name, header))
        };
        match old {
            Some(old) => edited.cells.get(&old),
            None => edited.extras.iter().find(|(index, _)| is_meant(index)).map(|(_, value)| value),
        }
    }

    fn judge_cells(
        &self,
        row: &Row,
        before: Option<&Row>,
        part: RowPart,
        columns: &[Option<usize>],
        verdict: &mut Verdict,
    ) {
        let (edited, mut taken, mut keeps_edits) = (self.edits.edited.get(&part), Vec::new(), false);
        for (column, (cell, format)) in row.cells.iter().zip(&self.new.columns).enumerate() {
            let own = edited.and_then(|edited| self.edit_of(edited, column, columns[column]));
            let old = before.zip(columns[column]);
            let difference = |project: Option<String>| {
                let old = before.map(|_| old.map(|(before, old)| before.cells[old].clone()).unwrap_or_default());
                let title = self.edits.writer.title(self.edits.positions[&part]);
                Difference {
                    title,
                    column: Some((column, format.name.clone())),
                    project: project.or(old.clone()),
                    old,
                    file: Some(cell.clone()),
                }
            };
            match (self.is_changed(row, before, column, columns), own) {
                (false, None) => {}
                (false, Some(_)) => {
                    let baseline = old.and_then(|(before, old)| self.link.baseline.cell(before.line, old));
                    verdict.still_edited.push((row.line, column, baseline.cloned()));
                    keeps_edits = true;
                }
                (true, None) => {
                    if self.plan.used(column).is_some() || self.plan.destination == Destination::Roster {
                        verdict.comparison.changed.push_with(|| difference(None));
                    }
                    taken.push(column);
                }
                (true, Some(own)) if says(format, cell, own) => {}
                (true, Some(own)) if self.file_wins(verdict, difference(Some(text_of(own, format)))) => {
                    taken.push(column)
                }
                (true, Some(_)) => verdict.still_edited.push((row.line, column, None)),
            }
        }
        verdict.comparison.kept += usize::from(keeps_edits || edited.is_some_and(|edited| !edited.extras.is_empty()));
        verdict.takes.insert(row.line, Take::Cells(part.key, taken));
    }

    /// Lists a conflict.
    fn file_wins(&self, verdict: &mut Verdict, conflict: Difference) -> bool {
        verdict.comparison.conflicts.push(conflict);
        self.settlement.file_wins(verdict.comparison.conflicts.total - 1)
    }
}

/// A row's id, or else its name, with its tier. A wave's enemy goes with its number.
fn identifying(plan: &Plan, text: impl Fn(usize) -> String) -> Vec<String> {
    let [id, name, tier] = identity(plan);
    let enemy = name.filter(|_| matches!(Reader::of(plan.destination), Reader::Waves));
    [id.or(name), tier, enemy].into_iter().flatten().map(text).collect()
}

/// A conflict over a row that only one side still has.
fn whole(title: &str, is_in_file: bool) -> Difference {
    let own = |is_there: bool| is_there.then(|| title.to_owned());
    Difference { title: title.into(), column: None, old: own(true), file: own(is_in_file), project: own(!is_in_file) }
}

fn text_of(value: &Value, column: &Column) -> String {
    match value {
        Value::Blank => String::new(),
        Value::Number(seconds) if column.kind == ColumnKind::Time => clock_text(*seconds),
        Value::Number(number) => tidy(*number).to_string(),
        Value::Text(text) => text.clone(),
    }
}
