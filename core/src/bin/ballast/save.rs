use std::fs;
use std::path::{Path, PathBuf};

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::intake::{Revision, SaveOrder, SaveRefusal, revise};
use ballast_core::exchange::link::{Linked, save_with_links};
use ballast_core::exchange::table::unzip;
use serde_json::json;

use crate::dropped::{gathered, name_of};
use crate::input::{links_of, read, refused, tell};
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one. It is written again, to remember what was saved
    project: PathBuf,
    /// The linked files, or folders of assets, to save its edits into
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(Arguments { project, files: paths }: &Arguments) -> Result<Output, CallRefusal> {
    let (project_file, project) = read(project)?;
    let mut linked = links_of(&project_file)?;
    let (mut writes, mut saved, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        let file = gathered(std::slice::from_ref(path))?
            .pop()
            .filter(|file| file.is_folder() == path.is_dir() && (path.is_dir() || file.name == name_of(path)));
        let file = file
            .ok_or_else(|| refused(path, "name each linked file in it; only a folder of assets is saved as a whole"))?;
        let fingerprint = Some(file.fingerprint());
        let (own, others): (Vec<_>, Vec<_>) = linked.into_iter().partition(|own| own.fingerprint() == fingerprint);
        if own.is_empty() {
            if others.iter().all(|other| !other.file.name.eq_ignore_ascii_case(&file.name)) {
                return Err(refused(path, "the project is not linked to this file; import it first"));
            }
            tell("error", path, "it has changed since it was read; merge it with `ballast import --into`");
            return Ok(Output { has_failed: true, ..Output::new(json!({"files": []}), "Nothing was written".into()) });
        }

        let texts = |all: &[Linked]| all.iter().map(|own| own.link.clone()).collect();
        let order = SaveOrder { file, links: texts(&own), others: texts(&others), ..SaveOrder::default() };
        let revision = revise(&order, &project).map_err(|refusal| match refusal {
            SaveRefusal::Stale => refused(path, "the project's list no longer comes from this file"),
            SaveRefusal::Refused(refusal, _) => refused(path, refusal),
        })?;
        tell_unsaved(path, &revision);
        writes.extend(files_to_write(path, &revision)?);
        let cells: usize = revision.sheets.iter().map(|sheet| sheet.changes.total).sum();
        let [added, removed]: [usize; 2] = [true, false].map(|is_added| {
            revision
                .sheets
                .iter()
                .map(|sheet| if is_added { &sheet.review.added } else { &sheet.review.removed }.total)
                .sum()
        });
        lines.push(format!("{} (cells: {cells}, rows added: {added}, rows removed: {removed})", path.display()));
        saved.push(json!({"file": path.display().to_string(), "cells": cells, "added": added, "removed": removed}));

        let file = DataFile { name: order.file.name, bytes: revision.bytes };
        linked = others;
        linked.extend(revision.sheets.into_iter().map(|sheet| Linked { link: sheet.link, file: file.clone() }));
    }

    if !writes.is_empty() {
        writes.push((project_file, save_with_links(&project, &linked).into_bytes()));
    }
    // A file that cannot be written is found before any is.
    for (path, _) in writes.iter().filter(|(path, _)| path.exists()) {
        fs::OpenOptions::new().write(true).open(path).map_err(|error| refused(path, error))?;
    }
    writes.iter().try_for_each(|(path, bytes)| fs::write(path, bytes).map_err(|error| refused(path, error)))?;
    Ok(Output::new(json!({"files": saved}), lines.join("\n")))
}

fn files_to_write(path: &Path, revision: &Revision) -> Result<Vec<(PathBuf, Vec<u8>)>, CallRefusal> {
    let Some(changed) = &revision.changed_files else {
        return Ok(Vec::from_iter(revision.is_changed.then(|| (path.to_owned(), revision.bytes.clone()))));
    };
    if !changed.removed.is_empty() {
        return Err(refused(
            path,
            format!("no file is deleted for you: delete {}, and import the folder again", changed.removed.join(", ")),
        ));
    }
    let files = changed.zip.as_deref().map(unzip).transpose().map_err(|refusal| refused(path, refusal))?;
    let within = |(name, bytes): (String, _)| Some((path.join(name.split_once('/')?.1), bytes));
    Ok(files.into_iter().flatten().filter_map(within).collect())
}

fn tell_unsaved(path: &Path, revision: &Revision) {
    for sheet in &revision.sheets {
        for (title, _) in &sheet.formulas.first {
            tell(
                "warning",
                path,
                format!("an edit of {title} is not saved, since its cell holds a formula, dice or a range"),
            );
        }
        for unsaved in &sheet.review.unsaved.first {
            tell(
                "warning",
                path,
                format!("an edit of {} is not saved, since no column holds it", unsaved.rows.first.join(", ")),
            );
        }
        if sheet.review.is_reordered {
            tell("warning", path, "the new order of the rows is not saved");
        }
    }
}
