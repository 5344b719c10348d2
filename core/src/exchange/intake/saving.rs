//! Writing the designer's edits into a linked file.

use serde::{Deserialize, Serialize};

use crate::exchange::folder::DataFile;
use crate::exchange::import::Listed;
use crate::exchange::link::{Link, Review};
use crate::exchange::table::{self, Block, CellChange, ChangedFiles, Format, Patch, PatchRefusal, TableRefusal};
use crate::project::Project;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SaveOrder {
    pub file: DataFile,
    /// One for each of its sheets that is linked.
    pub links: Vec<String>,
    /// The project's other links.
    pub others: Vec<String>,
    pub adds_columns: bool,
    pub as_utf8: bool,
    pub is_pasted: bool,
}

impl SaveOrder {
    /// Whether the project has anything for the file, be it something that no column holds.
    pub fn has_edits(&self, project: &Project) -> bool {
        let is_edited = |own: &RevisedSheet| !own.review.unsaved.is_empty() || !own.formulas.is_empty();
        revise(self, project).map_or(true, |own| own.is_changed || own.sheets.iter().any(is_edited))
    }
}

/// A file with the designer's edits in it.
#[derive(Serialize, Deserialize)]
pub struct Revision {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub is_changed: bool,
    /// For a folder.
    pub changed_files: Option<ChangedFiles>,
    /// For a range that was copied from a spreadsheet. It has lost its formulas and hidden digits, so only these go back.
    pub blocks: Option<Vec<Block>>,
    /// In the order of [`SaveOrder::links`].
    pub sheets: Vec<RevisedSheet>,
}

#[derive(Serialize, Deserialize)]
pub struct RevisedSheet {
    /// The link to the new bytes.
    pub link: String,
    pub name: Option<String>,
    pub columns: Vec<Option<String>>,
    /// Each with its row's title.
    pub changes: Listed<(String, CellChange)>,
    pub formulas: Listed<(String, CellChange)>,
    pub review: Review,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum SaveRefusal {
    Stale,
    /// With the table's column names.
    Refused(PatchRefusal, Vec<Option<String>>),
}

/// A sheet's save leaves the other sheets as they are, so their links hold for what it gives.
pub fn revise(order: &SaveOrder, project: &Project) -> Result<Revision, SaveRefusal> {
    let unreadable = |error: TableRefusal| SaveRefusal::Refused(error.into(), Vec::new());
    let (mut bytes, mut sheets) = (order.file.bytes.clone(), Vec::new());
    // The range with no row removed, so that each cell is where the spreadsheet has it.
    let mut unmoved = order.is_pasted.then(|| bytes.clone());
    let all: Vec<_> = order.links.iter().chain(&order.others).filter_map(|link| Link::from_json(link)).collect();
    for link in &order.links {
        let (link, table) = Link::open(link, &bytes, project).ok_or(SaveRefusal::Stale)?;
        let link = link.among(&all, project);
        let outgoing = link.patch(&table, project, order.adds_columns).map_err(|_| SaveRefusal::Stale)?;

        let names = table.columns.iter().map(|column| column.name.clone());
        let columns: Vec<_> = names.chain(outgoing.patch.columns.iter().cloned().map(Some)).collect();
        let save = |bytes: &[u8], patch: &Patch| {
            table::save_back(bytes, &link.options, patch, order.as_utf8)
                .map_err(|error| SaveRefusal::Refused(error, columns.clone()))
        };
        let saved = save(&bytes, &outgoing.patch)?;
        unmoved = match unmoved.filter(|_| table.format == Format::Delimited && table.separator == '\t') {
            Some(range) => Some(save(&range, &Patch { removed: Vec::new(), ..outgoing.patch.clone() })?.bytes),
            None => None,
        };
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
    let text = String::from_utf8_lossy;
    let blocks = unmoved.as_ref().map(|range| table::changed_blocks(&text(&order.file.bytes), &text(range)));
    Ok(Revision { is_changed: bytes != order.file.bytes, changed_files, blocks, bytes, sheets })
}
