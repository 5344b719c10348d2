use std::fs;
use std::path::{Path, PathBuf};

use ballast_core::exchange::folder::{DataFile, base_name};
use ballast_core::exchange::intake::{RevisedSheet, Revision, SaveOrder, SaveRefusal, revise};
use ballast_core::exchange::link::{Linked, save_with_links};
use ballast_core::exchange::table::{unzip, with_files};
use serde_json::json;

use crate::dropped::{files_at, gathered, is_zip};
use crate::input::{links_of, read, read_bytes, refused, tell};
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one. It is written again, to remember what was saved
    project: PathBuf,
    /// The linked files to save its edits into, or folders or zips that hold them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(Arguments { project, files: paths }: &Arguments) -> Result<Output, CallRefusal> {
    let (project_file, project) = read(project)?;
    let mut linked = links_of(&project_file)?;
    let (mut writes, mut saved, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        let (count, mut changed) = (saved.len(), Vec::new());
        for (inner, file) in held(path)? {
            let (place, fingerprint) = (place_of(path, &inner), Some(file.fingerprint()));
            // A folder may also hold a copy of a linked file, under another name.
            let is_named = |own: &Linked| {
                is_same_name(&own.file.name, &file.name) || !inner.is_empty() && is_same_name(&own.file.name, &inner)
            };
            let is_own = |own: &Linked| own.fingerprint() == fingerprint && (inner.is_empty() || is_named(own));
            if !linked.iter().any(is_own) {
                if !linked.iter().any(is_named) {
                    continue;
                }
                tell("error", &place, "it has changed since it was read; merge it with `ballast import --into`");
                return Ok(Output {
                    has_failed: true,
                    ..Output::new(json!({"files": []}), "Nothing was written".into())
                });
            }

            let (own, others): (Vec<_>, Vec<_>) = linked.into_iter().partition(is_own);
            let texts = |all: &[Linked]| all.iter().map(|own| own.link.clone()).collect();
            let order = SaveOrder { file, links: texts(&own), others: texts(&others), ..SaveOrder::default() };
            let revision = revise(&order, &project).map_err(|refusal| match refusal {
                SaveRefusal::Stale => refused(&place, "the project's list no longer comes from this file"),
                SaveRefusal::Refused(refusal, _) => refused(&place, refusal),
            })?;
            tell_unsaved(&place, &revision);
            changed.extend(changed_files(&place, inner, &revision)?);
            let sum = |of: fn(&RevisedSheet) -> usize| revision.sheets.iter().map(of).sum::<usize>();
            let (cells, added, removed) =
                (sum(|own| own.changes.total), sum(|own| own.review.added.total), sum(|own| own.review.removed.total));
            lines.push(format!("{} (cells: {cells}, rows added: {added}, rows removed: {removed})", place.display()));
            saved
                .push(json!({"file": place.display().to_string(), "cells": cells, "added": added, "removed": removed}));

            let file = DataFile { name: own[0].file.name.clone(), bytes: revision.bytes };
            linked = others;
            linked.extend(revision.sheets.into_iter().map(|sheet| Linked { link: sheet.link, file: file.clone() }));
        }
        if saved.len() == count {
            return Err(refused(path, "the project is not linked to this file, or to any in it; import it first"));
        } else if !is_zip(path) {
            writes.extend(changed.into_iter().map(|(inner, bytes)| (place_of(path, &inner), bytes)));
        } else if !changed.is_empty() {
            let zip = with_files(&read_bytes(path)?, changed).ok_or_else(|| refused(path, "the zip is damaged"))?;
            writes.push((path.clone(), zip));
        }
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

/// The files as an import has them, each after its path in the folder or the zip. That is empty for a file that was named
/// itself, and for a folder of assets.
fn held(path: &PathBuf) -> Result<Vec<(String, DataFile)>, CallRefusal> {
    let all = if path.is_dir() || is_zip(path) { files_at(path)? } else { Vec::new() };
    let placed = |file: DataFile| {
        let own = all
            .iter()
            .find(|own| own.name == file.name || base_name(&own.name) == file.name && own.bytes == file.bytes);
        (own.map(|own| own.name.clone()).unwrap_or_default(), file)
    };
    Ok(gathered(std::slice::from_ref(path))?.into_iter().map(placed).collect())
}

/// Whether two files have one name, whatever the folder that held them all was called.
fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] =
        [one, other].map(|name| name.split_once('/').filter(|own| !own.1.is_empty()).map_or(name, |own| own.1));
    one.eq_ignore_ascii_case(other)
}

fn place_of(path: &Path, inner: &str) -> PathBuf {
    match inner.split_once('/').filter(|_| path.is_dir()) {
        Some((_, within)) => path.join(within),
        None if inner.is_empty() => path.to_owned(),
        None => path.join(inner),
    }
}

/// The paths and the bytes of the files to write, of which a folder of assets may have several.
fn changed_files(place: &Path, inner: String, revision: &Revision) -> Result<Vec<(String, Vec<u8>)>, CallRefusal> {
    let Some(changed) = &revision.changed_files else {
        return Ok(Vec::from_iter(revision.is_changed.then(|| (inner, revision.bytes.clone()))));
    };
    if !changed.removed.is_empty() {
        return Err(refused(
            place,
            format!("no file is deleted for you: delete {}, and import the folder again", changed.removed.join(", ")),
        ));
    }
    changed.zip.as_deref().map_or(Ok(Vec::new()), unzip).map_err(|refusal| refused(place, refusal))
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
                format!("an edit of {} is not saved, since no column can hold it", unsaved.rows.first.join(", ")),
            );
        }
        if sheet.review.is_reordered {
            tell("warning", path, "the new order of the rows is not saved");
        }
    }
}
