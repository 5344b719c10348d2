//! The link to a file that has just been saved.

use std::collections::{BTreeMap, BTreeSet};

use super::pairing::pair_columns;
use super::{Link, Outgoing, ledger};
use crate::exchange::entries::Named;
use crate::exchange::table::{self, Format, Options, Saved, Table, TableRefusal};
use crate::project::Project;

impl Link {
    /// The link to the saved bytes, and their table. It has the same token. The other arguments are those of
    /// [`patch`](Self::patch) and what that gave, and whatever was not written is still an edit.
    pub fn after_save(
        &self,
        table: &Table,
        project: &Project,
        outgoing: &Outgoing,
        saved: &Saved,
    ) -> Result<(Self, Table), TableRefusal> {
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
        (link.plan.columns, link.names) = (vec![None; new.columns.len()], vec![None; new.columns.len()]);
        for (column, own) in columns.iter().zip(self.columns_after(table, project, outgoing)) {
            if let Some(column) = *column {
                (link.plan.columns[column], link.names[column]) = own;
            }
        }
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
    fn read_again(&self, table: &Table, bytes: &[u8]) -> Result<(Options, Table), TableRefusal> {
        let guesses = |table: &Table| (table.encoding.clone(), table.separator, table.header, table.sheet.clone());
        let mut options = self.options.clone();
        let new = table::read(bytes, &options)?;
        if guesses(&new) == guesses(table) {
            return Ok((options, new));
        }
        options.sheet.clone_from(&table.sheet);
        options.header = Some(table.header).filter(|_| !table.format.has_records());
        if table.format == Format::Delimited {
            (options.encoding, options.separator) = (Some(table.encoding.clone()), Some(table.separator));
        }
        table::read(bytes, &options).map(|new| (options, new))
    }

    /// The use of each of the table's columns and then of the patch's, and what it is in a budget.
    fn columns_after(
        &self,
        table: &Table,
        project: &Project,
        outgoing: &Outgoing,
    ) -> Vec<(Option<String>, Option<Named>)> {
        let ledger = ledger(&self.plan, project);
        let own = (0..table.columns.len()).map(|column| {
            // An undo may yet bring a removed stat back.
            let named = self.names.get(column).and_then(Option::as_ref);
            let named = named.zip(ledger).map(|(named, ledger)| named.now(ledger).unwrap_or_else(|| named.clone()));
            (self.plan.used(column).map(String::from), named)
        });
        let new = outgoing.uses.iter().zip(&outgoing.patch.columns);
        own.chain(new.map(|(name, id)| (Some(name.clone()), ledger.and_then(|own| Named::new(own, id, name)))))
            .collect()
    }
}
