//! Reading files, folders and zips as the dashboard does when they are dropped.

use std::fs;
use std::path::{Path, PathBuf};

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::intake::{TooMuch, gather, is_wanted, unzipped};
use ballast_core::project::MAX_BYTES;

use crate::CallRefusal;
use crate::input::{ends_with, name_of, read_bytes, refused};

pub(crate) fn is_zip(path: &Path) -> bool {
    !path.is_dir() && ends_with(path, &[".zip"])
}

/// The file, or those in a folder or a zip under their paths. A folder's start with its own name.
pub(crate) fn files_at(path: &Path) -> Result<Vec<DataFile>, CallRefusal> {
    let (name, mut files) = (name_of(path), Vec::new());
    if path.is_dir() {
        read_folder(path, &format!("{name}/"), &mut files, &mut 0).map(|()| files)
    } else if is_zip(path) {
        unzipped(&read_bytes(path)?).map_err(|refusal| refused(path, refusal))
    } else {
        Ok(vec![DataFile { name, bytes: read_bytes(path)? }])
    }
}

pub(crate) fn gathered(paths: &[PathBuf]) -> Result<Vec<DataFile>, CallRefusal> {
    let mut files = Vec::<DataFile>::new();
    for path in paths {
        let (mut own, is_file) = (files_at(path)?, !path.is_dir() && !is_zip(path));
        if is_file && paths.len() == 1 {
            return Ok(own);
        } else if is_file && files.iter().any(|file| file.name == own[0].name) {
            own[0].name = path.display().to_string();
        }
        files.extend(own);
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
