//! States of the project that were pinned under a name, to compare with.
//!
//! The record `baselines` lists them. Each one's project file has a record of its own, which is written once.

use std::sync::Arc;

use ballast_core::project::Project;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::{Session, Shared};
use crate::language::{t, tr};
use crate::platform::storage::{Storage, Unavailable};

const INDEX: &str = "baselines";
const VERSION: u32 = 1;

pub struct Baseline {
    /// The key of its record.
    key: String,
    pub name: String,
    pub project: Arc<Project>,
}

#[derive(Serialize, Deserialize)]
struct Index {
    version: u32,
    /// Each one's key and name.
    baselines: Vec<(String, String)>,
    chosen: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Baselines {
    session: Session,
    /// The oldest first.
    pub all: RwSignal<Vec<Shared<Baseline>>>,
    /// The one that was removed last, until the page is closed.
    pub removed: RwSignal<Option<Shared<Baseline>>>,
    /// Those whose projects could not be read. They stay in the index.
    unread: StoredValue<Vec<(String, String)>>,
    /// The keys that have a record.
    written: StoredValue<Vec<String>>,
    /// None until the index has been read.
    storage: RwSignal<Option<Storage>, LocalStorage>,
}

impl Baselines {
    pub fn new(session: Session) -> Self {
        let baselines = Self {
            session,
            all: RwSignal::default(),
            removed: RwSignal::default(),
            unread: StoredValue::default(),
            written: StoredValue::default(),
            storage: RwSignal::new_local(None),
        };
        spawn_local(async move { _ = baselines.load().await });
        Effect::new(move || baselines.store());
        baselines
    }

    /// Pins the project as it is, and compares with it. Without a name it gets a number.
    pub fn pin(self, name: &str) {
        let is_free = |name: &String| self.all.read_untracked().iter().all(|own| own.name != *name);
        let numbered = || (1..).map(|number: u32| tr!("baseline-numbered", number = number)).find(is_free);
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty()).or_else(numbered).unwrap_or_default();
        self.session.tell(tr!("baseline-pinned", name = name.as_str()));
        self.add(&name, self.session.snapshot());
    }

    pub fn remove(self, baseline: &Shared<Baseline>) {
        self.all.update(|all| all.retain(|own| own != baseline));
        self.session.baseline.update(|chosen| _ = chosen.take_if(|own| own == baseline));
        self.removed.set(Some(baseline.clone()));
    }

    pub fn bring_back(self) {
        if let Some(removed) = self.removed.write().take() {
            self.add(&removed.name, removed.project.clone());
        }
    }

    fn add(self, name: &str, project: Arc<Project>) {
        let key = format!("baseline-{}-{}", js_sys::Date::now(), self.all.read_untracked().len());
        let baseline = Shared::new(Baseline { key, name: name.into(), project });
        self.all.write().push(baseline.clone());
        self.session.baseline.set(Some(baseline));
    }

    async fn load(self) -> Result<(), Unavailable> {
        let storage = Storage::open().await?;
        if let Some(text) = storage.read(INDEX).await? {
            match serde_json::from_str::<Index>(&text).ok().filter(|index| index.version <= VERSION) {
                Some(index) => self.read(&storage, index).await?,
                None => {
                    self.session.warn(t("baselines-unreadable"));
                    storage.set_aside(&text).await?;
                }
            }
        }
        self.storage.set(Some(storage));
        Ok(())
    }

    async fn read(self, storage: &Storage, index: Index) -> Result<(), Unavailable> {
        let mut read = Vec::new();
        for (key, name) in index.baselines {
            match storage.read(&key).await?.and_then(|text| Project::open(text.as_bytes()).ok()) {
                Some(project) => read.push(Shared::new(Baseline { key, name, project: project.into() })),
                None => self.unread.write_value().push((key, name)),
            }
        }
        if !self.unread.read_value().is_empty() {
            self.session.warn(t("baselines-unreadable"));
        }
        self.written.set_value(read.iter().map(|own| own.key.clone()).collect());
        // One may have been pinned meanwhile.
        let chosen = read.iter().find(|own| Some(&own.key) == index.chosen.as_ref()).cloned();
        self.session.baseline.update(|own| *own = own.take().or(chosen));
        self.all.update(|all| _ = all.splice(..0, read));
        Ok(())
    }

    /// Brings the records in line with the list.
    fn store(self) {
        let (all, chosen, written) = (self.all.get(), self.session.baseline.get(), self.written.get_value());
        let Some(storage) = self.storage.get().filter(|_| !all.is_empty() || !written.is_empty()) else {
            return;
        };
        let keys: Vec<_> = all.iter().map(|own| own.key.clone()).collect();
        let listed = all.iter().map(|own| (own.key.clone(), own.name.clone()));
        let baselines = self.unread.get_value().into_iter().chain(listed).collect();
        let index = Index { version: VERSION, baselines, chosen: chosen.map(|own| own.key.clone()) };

        let new = all.iter().filter(|own| !written.contains(&own.key));
        let mut writes: Vec<_> = new.map(|own| storage.write(&own.key, &own.project.save())).collect();
        writes.push(storage.write(INDEX, &serde_json::to_string(&index).unwrap_or_default()));
        let gone: Vec<_> = written.into_iter().filter(|key| !keys.contains(key)).collect();
        spawn_local(async move {
            for write in writes {
                if write.await.is_err() {
                    return self.session.warn(t("baseline-not-saved"));
                }
            }
            for key in gone {
                _ = storage.write_record(&key, None).await;
            }
        });
        self.written.set_value(keys);
    }
}
