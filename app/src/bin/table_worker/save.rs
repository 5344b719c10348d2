//! Writing the designer's edits into a linked file.

use ballast_core::exchange::link::Link;
use ballast_core::exchange::table::{self, CellChange, TableRefusal};
use ballast_core::project::Project;
use ballast_workers::tables::{RevisedSheet, Revision, SaveOrder, SaveRefusal};

/// A sheet's save leaves the other sheets as they are, so their links hold for what it gives.
pub(crate) fn revise(order: &SaveOrder, project: &Project) -> Result<Revision, SaveRefusal> {
    let unreadable = |error: TableRefusal| SaveRefusal::Refused(error.into(), Vec::new());
    let (mut bytes, mut sheets) = (order.file.bytes.clone(), Vec::new());
    for link in &order.links {
        let (link, table) = Link::open(link, &bytes, project).ok_or(SaveRefusal::Stale)?;
        let outgoing = link.patch(&table, project, order.adds_columns).map_err(|_| SaveRefusal::Stale)?;

        let names = table.columns.iter().map(|column| column.name.clone());
        let columns: Vec<_> = names.chain(outgoing.patch.columns.iter().cloned().map(Some)).collect();
        let saved = table::save_back(&bytes, &link.options, &outgoing.patch, order.as_utf8)
            .map_err(|error| SaveRefusal::Refused(error, columns.clone()))?;
        let (link, _) = link.after_save(&table, project, &outgoing, &saved).map_err(unreadable)?;

        let titled = |change: CellChange| (outgoing.titles.get(&change.line).cloned().unwrap_or_default(), change);
        let [changes, formulas] = [saved.changes, saved.formulas].map(|cells| cells.into_iter().map(titled).collect());
        sheets.push(RevisedSheet {
            link: link.to_json(),
            name: table.sheet,
            columns,
            changes,
            formulas,
            review: outgoing.review,
        });
        bytes = saved.bytes;
    }
    let changed_files = order.file.is_folder().then(|| table::changed_files(&order.file.bytes, &bytes)).flatten();
    Ok(Revision { is_changed: bytes != order.file.bytes, changed_files, bytes, sheets })
}
