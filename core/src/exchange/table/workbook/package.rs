//! The zip archive round a workbook, and the container of older and encrypted ones.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::exchange::table::{Limit, TableRefusal};

const ZIP: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const OLE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
const OLE_ENTRY_BYTES: usize = 128;

pub(crate) fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(OLE) || is_zip(bytes)
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    ZIP.iter().any(|signature| bytes.starts_with(signature))
}

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    paths: Vec<String>,
    /// The index of each entry, by its [`key`].
    entries: BTreeMap<String, usize>,
    inflated: usize,
}

impl<'a> Package<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, TableRefusal> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| TableRefusal::Damaged)?;
        let mut paths = Vec::new();
        let (mut packed, mut unpacked) = (0_u64, 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|_| TableRefusal::Damaged)?;
            if entry.encrypted() {
                return Err(TableRefusal::Encrypted);
            }
            packed = packed.saturating_add(entry.compressed_size());
            unpacked = unpacked.saturating_add(entry.size());
            paths.push(entry.name().map_err(|_| TableRefusal::Damaged)?.into_owned());
        }
        // No entry inflates past the size that it states, here or in calamine.
        Limit::Unpacked.check(usize::try_from(unpacked).unwrap_or(usize::MAX))?;
        // Entries that overlap would each be copied in full by a save.
        if packed > bytes.len() as u64 {
            return Err(TableRefusal::Damaged);
        }
        let entries = paths.iter().map(|path| key(path)).zip(0..).collect();
        Ok(Self { archive, paths, entries, inflated: 0 })
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.entries.contains_key(&key(path))
    }

    /// The paths of its entries, in their order.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str)
    }

    pub(crate) fn bytes(&mut self, path: &str) -> Result<Vec<u8>, TableRefusal> {
        let (index, mut bytes) = (*self.entries.get(&key(path)).ok_or(TableRefusal::Damaged)?, Vec::new());
        let mut entry = self.archive.by_index(index).map_err(|_| TableRefusal::Damaged)?;
        // Several paths may lead to one entry.
        self.inflated += entry.read_to_end(&mut bytes).map_err(|_| TableRefusal::Damaged)?;
        Limit::Unpacked.check(self.inflated).map(|()| bytes)
    }

    pub(crate) fn text(&mut self, path: &str) -> Result<String, TableRefusal> {
        let mut bytes = self.bytes(path)?;
        if bytes.starts_with("\u{FEFF}".as_bytes()) {
            bytes.drain(..'\u{FEFF}'.len_utf8());
        }
        String::from_utf8(bytes).map_err(|_| TableRefusal::Damaged)
    }

    /// The archive with the given parts replaced or added, or left out where they have no text. The others are not
    /// unpacked.
    pub(crate) fn repack(&mut self, parts: &[(String, Option<impl AsRef<[u8]>>)]) -> ZipResult<Vec<u8>> {
        let by_key: BTreeMap<_, _> = parts.iter().map(|(path, text)| (key(path), text)).collect();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let write = |zip: &mut ZipWriter<_>, path: &str, text: &Option<_>| -> ZipResult<()> {
            let Some(text) = text else { return Ok(()) };
            zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated))?;
            Ok(zip.write_all(AsRef::<[u8]>::as_ref(text))?)
        };
        for (index, path) in self.paths.iter().enumerate() {
            match by_key.get(&key(path)) {
                None => zip.raw_copy_file(self.archive.by_index_raw(index)?)?,
                Some(text) => write(&mut zip, path, text)?,
            }
        }
        for (path, text) in parts.iter().filter(|(path, _)| !self.has(path)) {
            write(&mut zip, path, text)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// Paths ignore case, and some programs write them as Windows does.
fn key(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase()
}

/// Each entry of the container's directory is aligned, and starts with its name in UTF-16.
pub(super) fn check_xls(bytes: &[u8]) -> Result<(), TableRefusal> {
    let has = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
        bytes.chunks(OLE_ENTRY_BYTES).any(|entry| entry.starts_with(&name))
    };
    if has("EncryptedPackage") {
        Err(TableRefusal::Encrypted)
    } else if has("Workbook") || has("Book") {
        Ok(())
    } else {
        Err(TableRefusal::Binary)
    }
}
