//! Writing files into a folder, without replacing one that Ballast has not seen.

use ballast_core::exchange::overwrite::Seen;
use ballast_core::project::{MAX_BYTES, Project};

use super::Outcome;
use crate::language::{t, tr};
use crate::platform::disk::{DiskRefusal, Folder};

/// Paths within a folder, with their contents.
pub(super) type Files = Vec<(String, Vec<u8>)>;

/// Writes all of the files, or else none and gives those in the way, as they are now. The contents that are
/// `given_up` may be replaced.
pub(super) async fn write(
    folder: &Folder,
    files: &Files,
    project: &Project,
    given_up: &Files,
) -> Result<Outcome, Files> {
    let record = folder.read(Seen::RECORD, MAX_BYTES).await.ok().flatten().unwrap_or_default();
    let mut seen = Seen::new(&record, project);
    given_up.iter().for_each(|(_, content)| seen.accept(content));

    let mut unseen = Files::new();
    for (path, bytes) in files {
        match folder.read(path, MAX_BYTES).await {
            Ok(Some(present)) if !seen.allows(path, &present, bytes) => unseen.push((path.clone(), present)),
            Ok(_) => {}
            Err(error) => return Ok(failure(path, error, 0)),
        }
    }
    if !unseen.is_empty() {
        return Err(unseen);
    }

    let mut outcome = Ok(tr!("folder-written", count = files.len(), name = folder.name()));
    for (count, (path, bytes)) in files.iter().enumerate() {
        if let Err(error) = folder.write(path, bytes).await {
            outcome = failure(path, error, count);
            break;
        }
        seen.note_written(path, bytes);
    }
    Ok(match folder.write(Seen::RECORD, seen.record().as_bytes()).await {
        Err(error) if outcome.is_ok() => failure(Seen::RECORD, error, files.len()),
        _ => outcome,
    })
}

/// `count` files were written before this one.
fn failure(path: &str, error: DiskRefusal, count: usize) -> Outcome {
    let cause = t(match error {
        DiskRefusal::Declined => "folder-failed.declined",
        DiskRefusal::Gone => "folder-failed.gone",
        DiskRefusal::Locked => "folder-failed.locked",
    });
    Err(tr!("folder-failed", name = path, cause = cause, count = count))
}
