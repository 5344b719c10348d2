//! Data files that join a system, without undoing the edits that were made since their earlier versions came in.

use super::{DataFile, DataKind, FileRefusal, Imported, parse, source_text};
use crate::exchange::link::Settlement;
use crate::exchange::overwrite::{note_imported, was_read_from};
use crate::exchange::three_way::{Merge, Tally};
use crate::param::Json;
use crate::project::Project;

/// The texts that Ballast has had of a system's files.
#[derive(Clone, Copy)]
pub struct Earlier<'a, K> {
    pub imported: &'a [(K, &'a str)],
    /// As they were last exported with edits. A newer file may have been made from either.
    pub exported: &'a [(K, &'a str)],
}

#[derive(Clone, Debug)]
pub struct Joined<K> {
    pub imported: Imported<K>,
    pub tally: Tally,
    /// The files that replace their parts, though these came from files: their earlier texts are not at hand.
    pub unmerged: Vec<String>,
}

impl<K> From<Imported<K>> for Joined<K> {
    fn from(imported: Imported<K>) -> Self {
        Self { imported, tally: Tally::default(), unmerged: Vec::new() }
    }
}

/// Merges each file three ways.
pub fn join<K: DataKind>(
    given: &[DataFile],
    project: &Project,
    earlier: Earlier<K>,
    settlement: &Settlement,
) -> Result<Joined<K>, Vec<FileRefusal>> {
    let mut joined = Joined::from(K::read(given, project)?);
    let (written, mut files) = (K::write(project, earlier.imported), given.to_vec());
    for read in &joined.imported.files {
        let (kind, Some(file)) = (read.kind, files.iter_mut().find(|file| file.name == read.name)) else { continue };
        let json = |text: &str| parse(kind.with_distinct_ids(text).as_bytes()).ok();
        let [imported, exported] = [earlier.imported, earlier.exported]
            .map(|texts| texts.iter().find(|(own, _)| *own == kind).map(|(_, text)| *text));
        let Some(was_imported) = was_read_from(project, kind, imported.unwrap_or_default()) else { continue };
        let Some(imported) = imported.filter(|_| was_imported) else {
            joined.unmerged.push(read.name.clone());
            continue;
        };

        let newer = json(&source_text(&file.bytes));
        let own = written.iter().find(|(_, own, _)| *own == kind).and_then(|(.., text)| json(text));
        let merge = |tally: &mut Tally, base: &Json, own: Option<&Json>| {
            Merge { tally, settlement, place: Vec::new() }.value(Some(base), newer.as_ref(), own)
        };
        let distance = |base: &Json| {
            let mut tally = Tally::default();
            merge(&mut tally, base, Some(base));
            tally.taken
        };
        let base = exported.into_iter().chain([imported]).filter_map(json).min_by_key(distance);
        if let Some(merged) = base.and_then(|base| merge(&mut joined.tally, &base, own.as_ref())) {
            file.bytes = merged.to_string().into_bytes();
        }
    }

    if joined.tally.kept + joined.tally.conflicts.total > 0 {
        let Imported { design, files: read, skipped, missing } = K::read(&files, project)?;
        joined.imported = Imported { design: note_imported(design, &read, given), files: read, skipped, missing };
    }
    Ok(joined)
}
