//! The other lists that are linked to a file of which a newer version comes in.

use super::{Comparison, Difference, Link, Settlement, Version};
use crate::editor::Edit;
use crate::exchange::import::{Effect, ImportRefusal, Listed, Proposal};
use crate::exchange::table::Table;
use crate::param::path;
use crate::project::Project;

impl Link {
    /// Adds the merge of this link's sheet to the import of another sheet, and gives the new link.
    ///
    /// If the sheet is gone, so is the link: a save would otherwise hand back the older file.
    pub fn join(
        &self,
        old: &Table,
        (name, bytes): (&str, &[u8]),
        settlement: &Settlement,
        proposal: &mut Proposal,
        comparison: &mut Comparison,
    ) -> Result<Option<Self>, ImportRefusal> {
        let Proposal { edit, result, summary, .. } = proposal;
        let mut then = |next: Edit| *edit = Edit::Batch(vec![std::mem::replace(edit, Edit::Batch(Vec::new())), next]);
        let sheet = old.sheet.clone().unwrap_or_else(|| name.into());
        let mut own = self.clone();
        own.options.sheet.clone_from(&old.sheet);

        let Ok((options, table)) = own.read_newer(old, bytes) else {
            let source =
                result.sources.keyed().find(|(_, source)| source.token == self.token).ok_or(ImportRefusal::Stale)?.0;
            let removal = Edit::Remove(path!(Project.sources).row(source));
            *result = removal.applied_to(result)?;
            then(removal);
            summary.note(Effect::SheetGone, [sheet]);
            return Ok(None);
        };
        let exceptions = settlement.exceptions.iter().filter_map(|at| at.checked_sub(comparison.conflicts.total));
        let settlement = Settlement { exceptions: exceptions.collect(), ..*settlement };
        let version = Version { table: &table, plan: &self.replan(old, &table), name, options: &options };
        let renewal = self.reimport(old, version, result, &settlement)?;

        then(renewal.edit);
        *result = renewal.result;
        summary.note(Effect::SheetMerged, [sheet.clone()]);
        comparison.append(renewal.comparison, &sheet);
        Ok(Some(renewal.link))
    }
}

impl Comparison {
    fn append(&mut self, other: Self, sheet: &str) {
        let titled = |title: String| format!("{sheet} · {title}");
        let difference = |own: Difference| Difference { title: titled(own.title), ..own };
        extend(&mut self.added, other.added, titled);
        extend(&mut self.removed, other.removed, titled);
        extend(&mut self.changed, other.changed, difference);
        extend(&mut self.conflicts, other.conflicts, difference);
        self.columns.extend(other.columns.into_iter().map(|(old, new)| (titled(old), new)));
        self.kept += other.kept;
    }
}

fn extend<T>(listed: &mut Listed<T>, more: Listed<T>, change: impl Fn(T) -> T) {
    let total = listed.total + more.total;
    more.first.into_iter().for_each(|item| listed.push(change(item)));
    listed.total = total;
}
