//! Going from one of the browser's projects to another. None takes the place of work that is not saved.

use ballast_core::editor::Edit;
use ballast_core::param::Path;
use ballast_core::project::{OpenError, Project};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::autosave::{Autosave, Head};
use super::library::{self, Entry, Stored};
use super::restore::{Restored, SiteProject, site_project};
use super::{SaveState, Session, Shared, sample};
use crate::language::{t, tr, wording};
use crate::platform::files::download_json;
use crate::platform::storage::Unavailable;
use crate::platform::{preferences, site};

/// Why something could not be done to a stored project, in words.
pub struct Trouble(pub String);

impl From<Unavailable> for Trouble {
    fn from(_: Unavailable) -> Self {
        Self(t("library-unavailable"))
    }
}

impl From<OpenError> for Trouble {
    fn from(error: OpenError) -> Self {
        Self(tr!("library-unreadable", cause = wording::open_error(&error)))
    }
}

#[derive(Clone, Copy)]
pub struct Workspace {
    pub session: Session,
    pub autosave: Autosave,
    /// The team's project beside the site.
    pub of_site: RwSignal<Option<Shared<Project>>>,
}

pub fn use_workspace() -> Workspace {
    expect_context()
}

impl Workspace {
    pub fn new(Restored { id, project, stored, site, unreadable }: Restored) -> Self {
        if stored.is_some() {
            preferences::remember_project(&id);
        }
        let session = Session::new(project, id);
        let autosave = Autosave::new(session, Head::of(session, stored.unwrap_or_default()));
        let workspace = Self { session, autosave, of_site: RwSignal::new(None) };
        if let Some((stored, error)) = unreadable {
            session.warn(tr!("autosave-unreadable", cause = wording::open_error(&error)));
            session.offer(t("download"), move || download_json("unreadable.ballast.json", &stored.text));
        }

        spawn_local(async move {
            let site = match site {
                Some(known) => known,
                None => site_project().await,
            };
            site.into_iter().for_each(|site| workspace.meet(site, stored.is_some()));
            _ = library::erase_expired().await;
        });
        workspace
    }

    /// A visitor who has a project of their own is told once of each version of the team's.
    fn meet(self, SiteProject { fingerprint, project }: SiteProject, has_own: bool) {
        let seen = preferences::of_site("seen");
        match project.map(Shared::new) {
            Err(error) => {
                self.session.warn(tr!("open-failed", name = site::PROJECT, cause = wording::open_error(&error)))
            }
            Ok(project) => {
                self.of_site.set(Some(project));
                if has_own && preferences::get(&seen).as_ref() != Some(&fingerprint) {
                    self.session.warn(t("site-project-changed"));
                    self.session.offer(t("library-open"), move || self.open_of_site());
                }
                preferences::set(&seen, &fingerprint);
            }
        }
    }

    pub fn open_of_site(self) {
        self.of_site.get_untracked().iter().for_each(|project| self.create(Project::clone(project)));
    }

    /// Whether the open project is anything but empty, or as it came.
    pub fn holds_work(self) -> bool {
        self.autosave.state.get_untracked() != SaveState::Untouched && *self.session.snapshot() != Project::empty()
    }

    pub fn create(self, project: Project) {
        let name = wording::project_name(&project.name);
        self.open(project, name, || ());
    }

    pub fn open_or_warn(self, opened: Result<Project, OpenError>, name: &str) {
        match opened {
            Ok(project) => self.open(project, name.into(), || ()),
            Err(error) => self.session.warn(tr!("open-failed", name = name, cause = wording::open_error(&error))),
        }
    }

    /// Opens a project as a new one, and then calls `arrive`. `name` says where it came from.
    pub fn open(self, project: Project, name: String, arrive: impl FnOnce() + 'static) {
        let open = move |is_safe| {
            self.enter(project, &name, is_safe);
            arrive();
        };
        // At once where that can be, so that a link's first frame is not another project's.
        match self.autosave.is_settled() {
            true => open(true),
            false => spawn_local(async move { open(self.autosave.flush().await) }),
        }
    }

    /// Where the last project could not be saved, it stays within reach of Undo.
    fn enter(self, project: Project, name: &str, is_safe: bool) {
        let session = self.session;
        let (last, was_stored) =
            (session.workspace.get_untracked(), self.autosave.state.get_untracked() == SaveState::Saved);
        if is_safe {
            session.start_over(project);
            session.tell(tr!("opened", name = name));
        } else {
            session.bring_in(&Edit::replace(&project), tr!("opened.unsaved", name = name));
        }
        self.autosave.move_to(library::new_id(), Head::default());

        if was_stored {
            session.offer(t("opened.back"), move || {
                let last = last.clone();
                spawn_local(async move { self.switch(&last).await.unwrap_or_else(|Trouble(text)| session.warn(text)) });
            });
        }
    }

    pub async fn switch(self, id: &str) -> Result<(), Trouble> {
        let stored = self.read(id).await?;
        let project = stored.open()?;
        if !self.autosave.flush().await {
            return Err(Trouble(t("library-unsaved")));
        }
        self.session.start_over(project);
        self.session.notice.set(None);
        self.autosave.move_to(id.into(), Head::of(self.session, (stored.revision, stored.saved)));
        Ok(())
    }

    /// With the latest edits, if it is the open one.
    pub async fn read(self, id: &str) -> Result<Stored, Trouble> {
        self.autosave.flush().await;
        Ok(library::read(id).await?.ok_or(Unavailable)?)
    }

    pub async fn duplicate(self, id: &str) -> Result<(), Trouble> {
        let (project, copy) = (self.read(id).await?.open()?, library::new_id());
        let name = tr!("copy-of", name = wording::project_name(&project.name));
        let renamed = Edit::Set(Path::of("name"), name.into()).applied_to(&project).unwrap_or(project);
        library::write(&copy, &renamed, 1).await?;
        Ok(library::copy_belongings(id, &copy).await?)
    }

    /// In the place of the open one comes the newest that can be read, or else the sample.
    pub async fn delete(self, entry: &Entry) -> Result<(), Trouble> {
        let is_open = || self.session.workspace.get_untracked() == entry.id;
        if is_open() && !self.autosave.flush().await {
            return Err(Trouble(t("library-unsaved")));
        }
        library::mark_deleted(entry, true).await?;
        for other in library::entries().await?.iter().filter(|other| other.deleted.is_none()) {
            if !is_open() || self.switch(&other.id).await.is_ok() {
                break;
            }
        }
        if is_open() {
            self.session.start_over(sample());
            self.autosave.move_to(library::new_id(), Head::of(self.session, (0, 0.0)));
        }
        Ok(())
    }

    /// It opens as a project of its own, so that the later work stays too.
    pub async fn open_earlier(self, id: &str, time: f64) -> Result<(), Trouble> {
        let project = Project::open(library::read_earlier(id, time).await?.as_bytes())?;
        let name = format!("{} ({})", wording::project_name(&project.name), wording::moment(time));
        self.create(Edit::Set(Path::of("name"), name.into()).applied_to(&project).unwrap_or(project));
        Ok(())
    }
}
