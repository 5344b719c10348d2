//! Several files as one zip.

use std::io::{Cursor, Write};

use stored_zip::write::SimpleFileOptions;
use stored_zip::{CompressionMethod, ZipWriter};

/// The same files give the same bytes. There are none if two files have one name.
pub fn archive(files: impl Iterator<Item = (String, Vec<u8>)>) -> Option<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored)).ok()?;
        zip.write_all(&bytes).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}
