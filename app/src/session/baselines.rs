//! States of the project that were pinned under a name, to compare with.
//!
//! Each has records of its own, so that two tabs cannot drop each other's: `baseline/<time>` has the project file and
//! the name, and `note/<time>` what a report says of the changes since. `compared` holds the time of the chosen one.

use std::sync::Arc;

use ballast_core::project::Project;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::library::own_key;
use super::{Session, Shared};
use crate::language::{t, tr};
use crate::platform::storage::{Record, Step, Storage, Unavailable};

const COMPARED: &str = "compared";

pub struct Baseline {
    /// When it was pinned, in milliseconds since 1970.
    pub time: f64,
    pub name: String,
    pub project: Arc<Project>,
    pub note: ArcRwSignal<String>,
}

#[derive(Clone, Copy)]
pub struct Baselines {
    session: Session,
    /// The oldest first.
    pub all: RwSignal<Vec<Shared<Baseline>>>,
    /// The one that was removed last, until another project is opened.
    pub removed: RwSignal<Option<Shared<Baseline>>>,
}

impl Baselines {
    pub fn new(session: Session) -> Self {
        let baselines = Self { session, all: RwSignal::default(), removed: RwSignal::default() };
        Effect::new(move || {
            session.workspace.track();
            session.baseline.set(None);
            baselines.all.set(Vec::new());
            baselines.removed.set(None);
            spawn_local(async move { _ = baselines.load().await });
        });
        baselines
    }

    /// Pins the project as it is, and compares with it. Without a name it gets a number.
    pub fn pin(self, name: &str) {
        let is_free = |name: &String| self.all.read_untracked().iter().all(|own| own.name != *name);
        let numbered = || (1..).map(|number: u32| tr!("baseline-numbered", number = number)).find(is_free);
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty()).or_else(numbered).unwrap_or_default();
        self.session.tell(tr!("baseline-pinned", name = name.as_str()));

        let (time, project) = (js_sys::Date::now(), self.session.snapshot());
        self.add(Shared::new(Baseline { time, name, project, note: ArcRwSignal::default() }));
    }

    pub fn choose(self, baseline: Option<Shared<Baseline>>) {
        let time = baseline.as_ref().map(|own| own.time.to_string()).unwrap_or_default();
        self.store(vec![Step::Put(self.key(COMPARED), Record::of_text(&time))]);
        self.session.baseline.set(baseline);
    }

    pub fn remove(self, baseline: &Shared<Baseline>) {
        self.all.update(|all| all.retain(|own| own != baseline));
        self.session.baseline.update(|chosen| _ = chosen.take_if(|own| own == baseline));
        self.removed.set(Some(baseline.clone()));
        self.store(
            ["baseline", "note"].map(|kind| Step::Remove(self.key(&format!("{kind}/{}", baseline.time)))).into(),
        );
    }

    pub fn bring_back(self) {
        let removed = self.removed.write().take();
        removed.into_iter().for_each(|removed| self.add(removed));
    }

    pub fn set_note(self, baseline: &Baseline, note: String) {
        self.store(vec![Step::Put(self.key(&format!("note/{}", baseline.time)), Record::of_text(&note))]);
        baseline.note.set(note);
    }

    fn add(self, baseline: Shared<Baseline>) {
        let record = Record::of_text(&baseline.project.save()).with("name", &baseline.name);
        self.store(vec![Step::Put(self.key(&format!("baseline/{}", baseline.time)), record)]);
        self.set_note(&baseline, baseline.note.get_untracked());
        self.all.write().push(baseline.clone());
        self.choose(Some(baseline));
    }

    fn key(self, name: &str) -> String {
        own_key(&self.session.workspace.read_untracked(), name)
    }

    fn store(self, steps: Vec<Step>) {
        let write = Storage::present().map(|storage| storage.change(steps));
        spawn_local(async move {
            if async { write?.await }.await.is_err() {
                self.session.warn(t("baseline-not-saved"));
            }
        });
    }

    /// One that cannot be read stays in the store.
    async fn load(self) -> Result<(), Unavailable> {
        let (storage, prefix, mut read) = (Storage::present()?, self.key(""), Vec::new());
        let compared = storage.read(&(prefix.clone() + COMPARED)).await?;
        for (time, record) in storage.records(&format!("{prefix}baseline/")).await? {
            let note = ArcRwSignal::new(storage.read(&format!("{prefix}note/{time}")).await?.unwrap_or_default());
            let (time, name) = (time.parse().unwrap_or_default(), record.get("name").as_string().unwrap_or_default());
            match Project::open(record.text().unwrap_or_default().as_bytes()) {
                Ok(project) => read.push(Shared::new(Baseline { time, name, project: project.into(), note })),
                Err(_) => self.session.warn(t("baselines-unreadable")),
            }
        }

        // Another project may have been opened meanwhile, or a baseline pinned.
        read.retain(|own| {
            self.key("") == prefix && self.all.read_untracked().iter().all(|other| other.time != own.time)
        });
        let chosen = read.iter().find(|own| Some(own.time.to_string()) == compared).cloned();
        self.session.baseline.update(|own| *own = own.take().or(chosen));
        self.all.update(|all| _ = all.splice(..0, read));
        Ok(())
    }
}
