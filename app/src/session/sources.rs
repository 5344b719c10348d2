//! The texts of the data files that were imported last. An export keeps their layout.
//!
//! They decide no value, so they are belongings and not in the project, and losing them loses only the layout.

use ballast_core::exchange::folder::{DataKind, source_text};

use super::Session;

#[derive(Clone, Copy)]
pub struct Sources {
    session: Session,
}

fn key(kind: impl DataKind) -> String {
    format!("source/{}", kind.name())
}

impl Sources {
    pub fn new(session: Session) -> Self {
        Self { session }
    }

    /// Unless the files join the others, those are forgotten.
    pub fn keep<'a, K: DataKind>(self, files: impl Iterator<Item = (K, &'a [u8])>, joins: bool) {
        K::KINDS.iter().filter(|_| !joins).for_each(|kind| self.session.discard(&key(*kind)));
        files.for_each(|(kind, bytes)| self.session.keep(&key(kind), source_text(bytes).into(), None));
    }

    pub fn with<K: DataKind, T>(self, read: impl FnOnce(&[(K, &str)]) -> T) -> T {
        let kept: Vec<_> =
            K::KINDS.iter().filter_map(|kind| Some((*kind, self.session.belonging(&key(*kind))?))).collect();
        let texts = kept.iter().map(|(kind, own)| (*kind, own.text.as_str()));
        read(&texts.filter(|(_, text)| !text.is_empty()).collect::<Vec<_>>())
    }
}
