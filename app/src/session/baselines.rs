//! States of the project that were pinned under a name, to compare with.
//!
//! They are belongings: `baseline/<time>` has the project file and the name, and `note/<time>` what a report says of the
//! changes since. `compared` holds the time of the chosen one.

use std::collections::BTreeMap;
use std::sync::Arc;

use ballast_core::project::Project;
use leptos::prelude::*;

use super::belongings::{Belonging, Belongings};
use super::{Session, Shared, set_if_changed};
use crate::language::{t, tr};

const BASELINE: &str = "baseline/";
const COMPARED: &str = "compared";

pub struct Baseline {
    /// When it was pinned, in milliseconds since 1970.
    pub time: f64,
    pub name: String,
    pub project: Arc<Project>,
    pub note: ArcRwSignal<String>,
}

impl Baseline {
    fn open(time: &str, stored: &Belonging) -> Option<Shared<Self>> {
        let (project, name) = (Project::open(stored.text.as_bytes()).ok()?.into(), stored.name.clone()?);
        Some(Shared::new(Self { time: time.parse().ok()?, name, project, note: ArcRwSignal::default() }))
    }

    fn keys(&self) -> [String; 2] {
        [BASELINE, "note/"].map(|kind| format!("{kind}{}", self.time))
    }
}

/// The stored baselines, each with its time, the oldest first.
pub(super) fn among(belongings: &Belongings) -> impl Iterator<Item = (&str, &Shared<Belonging>)> {
    belongings.iter().filter_map(|(key, stored)| Some((key.strip_prefix(BASELINE)?, stored)))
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
        Effect::watch(move || session.workspace.track(), move |_, _, _| baselines.removed.set(None), false);

        // Each is opened once. One that cannot be stays in the store.
        Effect::new(move |known: Option<BTreeMap<String, Option<Shared<Baseline>>>>| {
            let (belongings, mut known) = (session.belongings.get(), known.unwrap_or_default());
            let open = |(time, stored): (&str, &Shared<Belonging>)| {
                known.remove_entry(time).unwrap_or_else(|| {
                    let opened = Baseline::open(time, stored);
                    if opened.is_none() {
                        session.warn(t("baselines-unreadable"));
                    }
                    (time.into(), opened)
                })
            };
            let opened: BTreeMap<_, _> = among(&belongings).map(open).collect();
            let text = |key: &str| belongings.get(key).map_or("", |own| own.text.as_str());

            for baseline in opened.values().flatten() {
                let note = text(&baseline.keys()[1]);
                if *baseline.note.read_untracked() != note {
                    baseline.note.set(note.into());
                }
            }
            set_if_changed(baselines.all, opened.values().flatten().cloned().collect());
            set_if_changed(session.baseline, opened.get(text(COMPARED)).cloned().flatten());
            opened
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
        self.session.keep(COMPARED, baseline.map(|own| own.time.to_string()).unwrap_or_default(), None);
    }

    pub fn remove(self, baseline: &Shared<Baseline>) {
        self.removed.set(Some(baseline.clone()));
        baseline.keys().iter().for_each(|key| self.session.discard(key));
    }

    pub fn bring_back(self) {
        let removed = self.removed.write().take();
        removed.into_iter().for_each(|removed| self.add(removed));
    }

    pub fn set_note(self, baseline: &Baseline, note: String) {
        self.session.keep(&baseline.keys()[1], note, None);
    }

    fn add(self, baseline: Shared<Baseline>) {
        self.session.keep(&baseline.keys()[0], baseline.project.save(), Some(baseline.name.clone()));
        self.set_note(&baseline, baseline.note.get_untracked());
        self.choose(Some(baseline));
    }
}
