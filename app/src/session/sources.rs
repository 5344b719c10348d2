//! The texts of the data files that were imported last. An export keeps their layout.
//!
//! These texts decide no value, so they are belongings and not in the project: losing them loses only the layout.

use ballast_core::exchange::folder::{DataKind, source_text};

use super::Session;

fn key(kind: impl DataKind) -> String {
    format!("source/{}", kind.name())
}

impl Session {
    /// Unless the files join the others, those are forgotten.
    pub fn keep_sources<'a, K: DataKind>(self, files: impl Iterator<Item = (K, &'a [u8])>, joins: bool) {
        K::KINDS.iter().filter(|_| !joins).for_each(|kind| self.discard(&key(*kind)));
        files.for_each(|(kind, bytes)| self.keep(&key(kind), source_text(bytes).into(), None));
    }

    pub fn with_sources<K: DataKind, T>(self, read: impl FnOnce(&[(K, &str)]) -> T) -> T {
        let kept: Vec<_> = K::KINDS.iter().filter_map(|kind| Some((*kind, self.belonging(&key(*kind))?))).collect();
        let texts = kept.iter().map(|(kind, own)| (*kind, own.text.as_str()));
        read(&texts.filter(|(_, text)| !text.is_empty()).collect::<Vec<_>>())
    }
}
