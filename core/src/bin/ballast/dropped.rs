//! Reading files, folders and zips as the dashboard does when they are dropped.

use std::fs;
use std::path::{Path, PathBuf};

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::intake::{TooMuch, gather, is_wanted, unzipped};
use ballast_core::project::MAX_BYTES;

use crate::CallRefusal;
use crate::input::{read_bytes, refused};

/// The last part of a path, also of one such as `.`.
pub(crate) fn name_of(path: &Path) -> String {
    let whole = path.file_name().map(PathBuf::from).or_else(|| path.canonicalize().ok()).unwrap_or_default();
    whole.file_name().unwrap_or_default().to_string_lossy().into()
}

pub(crate) fn gathered(paths: &[PathBuf]) -> Result<Vec<DataFile>, CallRefusal> {
    let mut files = Vec::new();
    for path in paths {
        let name = name_of(path);
        if path.is_dir() {
            read_folder(path, &format!("{name}/"), &mut files, &mut 0)?;
        } else if name.to_lowercase().ends_with(".zip") {
            files.extend(unzipped(&read_bytes(path)?).map_err(|refusal| refused(path, refusal))?);
        } else if paths.len() == 1 {
            return Ok(vec![DataFile { name, bytes: read_bytes(path)? }]);
        } else {
            let name = if files.iter().any(|file| file.name == name) { path.display().to_string() } else { name };
            files.push(DataFile { name, bytes: read_bytes(path)? });
        }
    }
    gather(files).map_err(|refusal| refused(&paths[0], refusal))
}

/// Links to other folders are not followed.
fn read_folder(folder: &Path, prefix: &str, files: &mut Vec<DataFile>, size: &mut usize) -> Result<(), CallRefusal> {
    for entry in fs::read_dir(folder).map_err(|error| refused(folder, error))?.flatten() {
        let is_folder = entry.file_type().is_ok_and(|own| own.is_dir());
        let name = format!("{prefix}{}{}", entry.file_name().to_string_lossy(), if is_folder { "/" } else { "" });
        if is_folder && is_wanted(&name) {
            read_folder(&entry.path(), &name, files, size)?;
        } else if is_wanted(&name) && entry.path().is_file() {
            let bytes = read_bytes(&entry.path())?;
            *size += bytes.len();
            if *size > MAX_BYTES {
                return Err(refused(folder, TooMuch::Bytes));
            }
            files.push(DataFile { name, bytes });
        }
    }
    Ok(())
}
