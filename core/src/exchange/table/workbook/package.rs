//! The zip archive round a workbook, and the other containers that are mistaken for one.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::exchange::table::{Limit, TableRefusal};

const ZIP: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const OLE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
const OLE_ENTRY_BYTES: usize = 128;
/// Holds a row of any width that is not full of long text.
const CHUNK_BYTES: usize = 1 << 20;

pub(crate) fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(OLE) || is_zip(bytes)
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    ZIP.iter().any(|signature| bytes.starts_with(signature))
}

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of each entry, by its [`key`].
    entries: BTreeMap<String, usize>,
    pub(super) inflated: usize,
}

impl<'a> Package<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, TableRefusal> {
        if bytes.starts_with(OLE) {
            return Err(identify_ole(bytes));
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| TableRefusal::Damaged)?;
        let mut entries = BTreeMap::new();
        let (mut packed, mut unpacked) = (0_u64, 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|_| TableRefusal::Damaged)?;
            if entry.encrypted() {
                return Err(TableRefusal::Encrypted);
            }
            packed = packed.saturating_add(entry.compressed_size());
            unpacked = unpacked.saturating_add(entry.size());
            entries.insert(key(entry.name()), index);
        }
        Limit::Unpacked.check(usize::try_from(unpacked).unwrap_or(usize::MAX))?;
        // Entries that overlap would each be copied in full by a save.
        if packed > bytes.len() as u64 {
            return Err(TableRefusal::Damaged);
        }
        Ok(Self { archive, entries, inflated: 0 })
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.entries.contains_key(&key(path))
    }

    /// The paths of its entries, in their order.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.archive.file_names()
    }

    pub(crate) fn bytes(&mut self, path: &str) -> Result<Vec<u8>, TableRefusal> {
        self.checked_bytes(path, |_| Ok(()))
    }

    pub(crate) fn text(&mut self, path: &str) -> Result<String, TableRefusal> {
        self.checked_text(path, |_| Ok(()))
    }

    pub(super) fn checked_text(
        &mut self,
        path: &str,
        check: impl FnMut(&[u8]) -> Result<(), TableRefusal>,
    ) -> Result<String, TableRefusal> {
        let mut bytes = self.checked_bytes(path, check)?;
        if bytes.starts_with("\u{FEFF}".as_bytes()) {
            bytes.drain(..'\u{FEFF}'.len_utf8());
        }
        String::from_utf8(bytes).map_err(|_| TableRefusal::Damaged)
    }

    /// An entry may misstate its size, so a long one is kept only after it has been counted and `check` has seen it.
    fn checked_bytes(
        &mut self,
        path: &str,
        mut check: impl FnMut(&[u8]) -> Result<(), TableRefusal>,
    ) -> Result<Vec<u8>, TableRefusal> {
        let index = *self.entries.get(&key(path)).ok_or(TableRefusal::Damaged)?;
        let mut entry = self.archive.by_index(index).map_err(|_| TableRefusal::Damaged)?;
        let (mut bytes, mut size) = (Vec::new(), 0);
        loop {
            bytes.clear();
            size += (&mut entry).take(CHUNK_BYTES as u64).read_to_end(&mut bytes).map_err(|_| TableRefusal::Damaged)?;
            Limit::Unpacked.check(self.inflated + size)?;
            check(&bytes)?;
            if bytes.len() < CHUNK_BYTES {
                break;
            }
        }
        drop(entry);
        self.inflated += size;

        if size > bytes.len() {
            bytes = vec![0; size];
            let mut entry = self.archive.by_index(index).map_err(|_| TableRefusal::Damaged)?;
            entry.read_exact(&mut bytes).map_err(|_| TableRefusal::Damaged)?;
        }
        Ok(bytes)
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
        for index in 0..self.archive.len() {
            let entry = self.archive.by_index_raw(index)?;
            match by_key.get(&key(entry.name())) {
                None => zip.raw_copy_file(entry)?,
                Some(text) => write(&mut zip, entry.name(), text)?,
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
fn identify_ole(bytes: &[u8]) -> TableRefusal {
    let has = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
        bytes.chunks(OLE_ENTRY_BYTES).any(|entry| entry.starts_with(&name))
    };
    if has("EncryptedPackage") {
        TableRefusal::Encrypted
    } else if has("Workbook") || has("Book") {
        TableRefusal::Xls
    } else {
        TableRefusal::Binary
    }
}
