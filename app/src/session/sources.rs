//! The texts of the data files that were imported last. An export keeps their layout.
//!
//! They decide no value, so they lie beside the project and not in it, and losing them loses only the layout.

use std::collections::BTreeMap;

use ballast_core::exchange::folder::{FileKind, source_text};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::storage::Storage;

#[derive(Clone, Copy)]
pub struct Sources(RwSignal<BTreeMap<FileKind, String>>);

fn key(kind: FileKind) -> String {
    format!("source-{}", kind.name())
}

impl Sources {
    pub fn restore() -> Self {
        let texts = RwSignal::new(BTreeMap::new());
        spawn_local(async move {
            let Ok(storage) = Storage::open().await else { return };
            for &kind in FileKind::ALL {
                if let Ok(Some(text)) = storage.read(&key(kind)).await {
                    texts.write().entry(kind).or_insert(text);
                }
            }
        });
        Self(texts)
    }

    /// Unless the files join the others, those are forgotten.
    pub fn keep<'a>(self, files: impl Iterator<Item = (FileKind, &'a [u8])>, joins: bool) {
        let forgotten = FileKind::ALL.iter().filter(|_| !joins).map(|kind| (*kind, String::new()));
        let texts: BTreeMap<_, _> =
            forgotten.chain(files.map(|(kind, bytes)| (kind, source_text(bytes).into()))).collect();
        self.0.write().extend(texts.clone());
        spawn_local(async move {
            let Ok(storage) = Storage::open().await else { return };
            for (kind, text) in texts {
                let _ = storage.write(&key(kind), &text).await;
            }
        });
    }

    pub fn with<T>(self, read: impl FnOnce(&[(FileKind, &str)]) -> T) -> T {
        let texts = self.0.read();
        read(
            &texts
                .iter()
                .filter(|(_, text)| !text.is_empty())
                .map(|(kind, text)| (*kind, text.as_str()))
                .collect::<Vec<_>>(),
        )
    }
}
