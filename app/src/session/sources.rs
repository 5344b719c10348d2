//! The texts of the data files that were imported last. An export keeps their layout.
//!
//! They decide no value, so they lie beside the project and not in it, and losing them loses only the layout.

use std::collections::BTreeMap;

use ballast_core::exchange::folder::{DataKind, source_text};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Session;
use super::library::own_key;
use crate::platform::storage::{Record, Step, Storage, Unavailable};

#[derive(Clone, Copy)]
pub struct Sources {
    session: Session,
    /// By the names of their kinds.
    texts: RwSignal<BTreeMap<String, String>>,
}

impl Sources {
    pub fn new(session: Session) -> Self {
        let sources = Self { session, texts: RwSignal::default() };
        Effect::new(move || {
            session.workspace.track();
            sources.texts.set(BTreeMap::new());
            spawn_local(async move { _ = sources.load().await });
        });
        sources
    }

    fn prefix(self) -> String {
        own_key(&self.session.workspace.read_untracked(), "source/")
    }

    async fn load(self) -> Result<(), Unavailable> {
        let prefix = self.prefix();
        for (kind, record) in
            Storage::present()?.records(&prefix).await?.into_iter().filter(|_| self.prefix() == prefix)
        {
            // Files may have come in meanwhile.
            self.texts.write().entry(kind).or_insert_with(|| record.text().unwrap_or_default());
        }
        Ok(())
    }

    /// Unless the files join the others, those are forgotten.
    pub fn keep<'a, K: DataKind>(self, files: impl Iterator<Item = (K, &'a [u8])>, joins: bool) {
        let forgotten = K::KINDS.iter().filter(|_| !joins).map(|kind| (kind.name().to_owned(), String::new()));
        let given = files.map(|(kind, bytes)| (kind.name().to_owned(), source_text(bytes).into()));
        let texts: BTreeMap<_, String> = forgotten.chain(given).collect();
        // The write begins now, and so ends before the autosave of the import does.
        let steps = texts.iter().map(|(kind, text)| Step::Put(self.prefix() + kind, Record::of_text(text)));
        if let Ok(write) = Storage::present().map(|storage| storage.change(steps.collect())) {
            spawn_local(async move { _ = write.await });
        }
        self.texts.write().extend(texts);
    }

    pub fn with<K: DataKind, T>(self, read: impl FnOnce(&[(K, &str)]) -> T) -> T {
        let texts = self.texts.read();
        let known = K::KINDS.iter().filter_map(|kind| Some((*kind, texts.get(kind.name())?.as_str())));
        read(&known.filter(|(_, text)| !text.is_empty()).collect::<Vec<_>>())
    }
}
