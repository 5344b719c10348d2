//! The files that lists were read from, by the tokens of the project's sources.
//!
//! They decide no value, so they lie beside the project and not in it. Losing one loses only the way back to its file.

use std::collections::HashMap;
use std::rc::Rc;

use ballast_core::exchange::link::Linked;
use ballast_core::project::{Project, Source};
use ballast_workers::tables::File;
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use super::{Session, library};
use crate::language::tr;
use crate::platform::disk::Handle;
use crate::platform::life::Life;
use crate::platform::storage::{Record, Step, Storage, StorageRefusal};

/// The record of the tokens, the newest first.
const INDEX: &str = "links";
/// Besides those that a project has now, for Undo and for project files.
const MOST_KEPT: usize = 16;

#[derive(Clone)]
pub struct Kept {
    pub linked: Linked,
    /// The link to the copy that was last downloaded.
    pub downloaded: Option<Linked>,
    pub is_pasted: bool,
    pub handle: Option<Handle>,
}

impl Kept {
    fn to_record(&self) -> Record {
        Record::default()
            .with("link", &self.linked.link)
            .with("name", &self.linked.file.name)
            .with("bytes", Uint8Array::from(self.linked.file.bytes.as_slice()))
            .with("downloaded_link", self.downloaded.as_ref().map(|own| own.link.as_str()))
            .with("downloaded_bytes", self.downloaded.as_ref().map(|own| Uint8Array::from(own.file.bytes.as_slice())))
            .with("is_pasted", self.is_pasted)
            .with("handle", self.handle.clone().map(|handle| handle.0))
    }

    fn from_record(record: &Record) -> Option<Self> {
        let linked = |link: &str, bytes: &str| {
            let bytes = record.get(bytes).dyn_into::<Uint8Array>().ok()?.to_vec();
            Some(Linked {
                link: record.get(link).as_string()?,
                file: File { name: record.get("name").as_string()?, bytes },
            })
        };
        Some(Self {
            linked: linked("link", "bytes")?,
            downloaded: linked("downloaded_link", "downloaded_bytes"),
            is_pasted: record.get("is_pasted").is_truthy(),
            handle: Some(record.get("handle")).filter(JsValue::is_object).map(Handle),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Links {
    session: Session,
    /// What this visit has kept or read, so that links work while storage does not.
    known: StoredValue<HashMap<String, Rc<Kept>>, LocalStorage>,
}

fn key(token: &str) -> String {
    format!("link/{token}")
}

/// What a duplicate's copy of a link is stored under. A save from one project then leaves the other's link as it was.
fn own_name(token: &str, project: &str) -> String {
    format!("{token}@{project}")
}

impl Links {
    pub fn new(session: Session) -> Self {
        let links = Self { session, known: StoredValue::new_local(HashMap::new()) };
        let restore = move || Life::of_app().spawn(async move { _ = links.restore().await });
        Effect::watch(move || session.stored_anew.track(), move |_, _, _| restore(), false);
        links
    }

    /// Stores those again that went with the site's data.
    async fn restore(self) -> Result<(), StorageRefusal> {
        let stored = Storage::open().await?.names(&key("")).await?;
        for (token, kept) in self.known.get_value().iter().filter(|(token, _)| !stored.contains(token)) {
            self.store(token, kept).await?;
        }
        Ok(())
    }

    async fn read(self, name: &str) -> Option<Rc<Kept>> {
        if let Some(known) = self.known.read_value().get(name) {
            return Some(known.clone());
        }
        let record = Storage::open().await.ok()?.read_record(&key(name)).await.ok()??;
        let kept = Rc::new(Kept::from_record(&record)?);
        Some(self.known.write_value().entry(name.into()).or_insert(kept).clone())
    }

    async fn find_in(self, token: &str, project: &str) -> Option<Rc<Kept>> {
        match self.read(&own_name(token, project)).await {
            None => self.read(token).await,
            own => own,
        }
    }

    async fn find(self, token: &str) -> Option<Rc<Kept>> {
        self.find_in(token, &self.session.workspace.get_untracked()).await
    }

    /// Gives the stored project `copy` the links that `project` has as `original`.
    pub(super) async fn duplicate(self, project: &Project, original: &str, copy: &str) -> Result<(), StorageRefusal> {
        for Source { token, .. } in project.linked() {
            if let Some(kept) = self.find_in(token, original).await {
                self.store(&own_name(token, copy), &kept).await?;
            }
        }
        Ok(())
    }

    /// The project's sources that this browser has the links of.
    pub async fn of(self, project: &Project) -> Vec<(Source, Rc<Kept>)> {
        let mut all = Vec::new();
        for source in project.linked() {
            all.extend(self.find(&source.token).await.map(|kept| (source.clone(), kept)));
        }
        all
    }

    /// Takes the links of a project file that this browser lacks.
    pub fn adopt(self, links: Vec<(String, Linked)>) {
        Life::of_app().spawn(async move {
            for (token, linked) in links {
                if self.find(&token).await.is_none() {
                    self.keep(token, Kept { linked, downloaded: None, is_pasted: false, handle: None });
                }
            }
        });
    }

    pub fn keep(self, token: String, kept: Kept) {
        let (kept, own) = (Rc::new(kept), own_name(&token, &self.session.workspace.read_untracked()));
        let name = if self.known.read_value().contains_key(&own) { own } else { token };
        self.known.write_value().insert(name.clone(), kept.clone());
        Life::of_app().spawn(async move {
            if self.store(&name, &kept).await.is_err() {
                self.session.warn(tr!("link-not-kept", name = kept.linked.file.name.as_str()));
            }
        });
    }

    async fn store(self, token: &str, kept: &Kept) -> Result<(), StorageRefusal> {
        let storage = Storage::open().await?;
        storage.change(vec![Step::Put(key(token), kept.to_record())]).await?;

        let index = storage.read(INDEX).await?.unwrap_or_default();
        let mut used: Vec<_> = library::entries().await?.into_iter().flat_map(|entry| entry.tokens).collect();
        used.extend(self.session.snapshot().sources.iter().map(|source| source.token.clone()));
        // Links that come together may each have read the index before another wrote it.
        let others = storage.names(&key("")).await?;
        let unlisted = others.iter().map(String::as_str).filter(|own| index.lines().all(|line| line != *own));
        let mut tokens = vec![token];
        for own in unlisted.chain(index.lines()).filter(|own| *own != token) {
            if tokens.len() < MOST_KEPT || used.iter().any(|other| own.split('@').next() == Some(other)) {
                tokens.push(own);
            } else {
                self.known.write_value().remove(own);
                storage.change(vec![Step::Remove(key(own))]).await?;
            }
        }
        storage.write(INDEX, &tokens.join("\n")).await
    }
}
