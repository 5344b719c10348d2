//! The texts of the data files that were imported last. An export keeps their layout.
//!
//! They decide no value, so they lie beside the project and not in it, and losing them loses only the layout.

use std::collections::BTreeMap;

use ballast_core::exchange::deck::DeckKind;
use ballast_core::exchange::folder::{DataKind, FileKind, source_text};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::storage::Storage;

/// By the names of their kinds.
#[derive(Clone, Copy)]
pub struct Sources(RwSignal<BTreeMap<&'static str, String>>, StoredValue<Option<Storage>, LocalStorage>);

fn key(kind: &str) -> String {
    format!("source-{kind}")
}

impl Sources {
    /// The page waits for this, so that an early export does not find only some of them.
    pub async fn restore() -> Self {
        let (storage, mut texts) = (Storage::open().await.ok(), BTreeMap::new());
        if let Some(storage) = &storage {
            for &kind in FileKind::NAMES.iter().chain(DeckKind::NAMES) {
                texts.extend(storage.read(&key(kind)).await.ok().flatten().map(|text| (kind, text)));
            }
        }
        Self(RwSignal::new(texts), StoredValue::new_local(storage))
    }

    /// Unless the files join the others, those are forgotten.
    pub fn keep<'a, K: DataKind>(self, files: impl Iterator<Item = (K, &'a [u8])>, joins: bool) {
        let forgotten = K::KINDS.iter().filter(|_| !joins).map(|kind| (kind.name(), String::new()));
        let texts: BTreeMap<_, _> =
            forgotten.chain(files.map(|(kind, bytes)| (kind.name(), source_text(bytes).into()))).collect();
        // All the writes begin now, and so end before the autosave of the import does.
        if let Some(storage) = &*self.1.read_value() {
            for (kind, text) in &texts {
                let write = storage.write(&key(kind), text);
                spawn_local(async move { _ = write.await });
            }
        }
        self.0.write().extend(texts);
    }

    pub fn with<K: DataKind, T>(self, read: impl FnOnce(&[(K, &str)]) -> T) -> T {
        let texts = self.0.read_untracked();
        let known = K::KINDS.iter().filter_map(|kind| Some((*kind, texts.get(kind.name())?.as_str())));
        read(&known.filter(|(_, text)| !text.is_empty()).collect::<Vec<_>>())
    }
}
