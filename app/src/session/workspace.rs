//! Going from one of the browser's projects to another. None takes the place of work that is not saved.

use ballast_core::editor::Edit;
use ballast_core::param::path;
use ballast_core::project::{OpenRefusal, Project};
use leptos::prelude::*;

use super::autosave::{Autosave, Head};
use super::belongings::{Belongings, Work};
use super::library::{self, Stored};
use super::restore::{Restored, SiteProject, site_project};
use super::{Links, SaveState, Session, Shared, commit_draft, sample};
use crate::language::{t, tr, wording};
use crate::platform::files::download_json;
use crate::platform::life::Life;
use crate::platform::storage::{self, StorageRefusal};
use crate::platform::{preferences, site};

/// Why something could not be done to a stored project, in words.
pub struct LibraryRefusal(pub String);

impl From<StorageRefusal> for LibraryRefusal {
    fn from(_: StorageRefusal) -> Self {
        Self(t("library-unavailable"))
    }
}

impl From<OpenRefusal> for LibraryRefusal {
    fn from(error: OpenRefusal) -> Self {
        Self(tr!("library-unreadable", cause = wording::open_error(&error)))
    }
}

#[derive(Clone, Copy)]
pub struct Workspace {
    pub session: Session,
    pub autosave: Autosave,
    /// The team's project beside the site.
    pub of_site: RwSignal<Option<Shared<Project>>>,
    /// Whether the browser has refused to promise that it will keep its store.
    may_be_deleted: RwSignal<bool>,
}

pub fn use_workspace() -> Workspace {
    expect_context()
}

impl Workspace {
    pub fn new(Restored { id, project, stored, site, unreadable }: Restored) -> Self {
        let belongings = stored.as_ref().map(|stored| stored.belongings.clone()).unwrap_or_default();
        let (session, has_own) = (Session::new(project, belongings, id.clone()), stored.is_some());
        let autosave = Autosave::new(session, Head::of(session, (0, 0.0)));
        let workspace = Self { session, autosave, of_site: RwSignal::new(None), may_be_deleted: RwSignal::new(false) };
        stored.into_iter().for_each(|stored| workspace.resume(id.clone(), &stored));
        if let Some((stored, error)) = unreadable {
            session.warn(tr!("autosave-unreadable", cause = wording::open_error(&error)));
            session.offer(t("download"), move || download_json("unreadable.ballast.json", &stored.text));
        }

        Life::of_app().spawn(async move {
            let site = match site {
                Some(known) => known,
                None => site_project().await,
            };
            site.into_iter().for_each(|site| workspace.meet(site, has_own));
            _ = library::erase_expired().await;
        });
        // Firefox puts the question to the designer, so it waits until there is something to lose.
        Effect::new(move |was_asked: Option<bool>| {
            let is_asked = was_asked == Some(true) || autosave.state.get() == SaveState::Saved;
            if is_asked && was_asked != Some(true) {
                workspace.may_be_deleted.set(true);
                Life::of_app().finish(storage::ask_to_persist(), move |kept| workspace.may_be_deleted.set(!kept));
            }
            is_asked
        });
        workspace
    }

    /// For a project that has just been opened from the store.
    fn resume(self, id: String, stored: &Stored) {
        self.autosave.move_to(id, Head::of(self.session, (stored.revision, stored.saved)));
        self.session.recall_filed(&stored.text);
    }

    /// Whether the work is only in a store that the browser may delete.
    pub fn needs_file(self) -> bool {
        let is_stored = matches!(self.autosave.state.get(), SaveState::Saving | SaveState::Saved);
        is_stored && self.may_be_deleted.get() && !self.session.is_filed()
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

    pub fn open_or_warn(self, opened: Result<Project, OpenRefusal>, name: &str, arrive: impl FnOnce() + 'static) {
        match opened {
            Ok(project) => {
                let text = project.save();
                self.open(project, name.into(), move || {
                    self.session.note_filed(&text);
                    arrive();
                });
            }
            Err(error) => self.session.warn(tr!("open-failed", name = name, cause = wording::open_error(&error))),
        }
    }

    /// Opens a project as a new one, and then calls `arrive`. `name` says where it came from.
    pub fn open(self, project: Project, name: String, arrive: impl FnOnce() + 'static) {
        commit_draft();
        let open = move |is_safe| {
            self.enter(project, &name, is_safe);
            arrive();
        };
        // At once where that can be, so that a link's first frame is not another project's.
        match self.autosave.is_settled() {
            true => open(true),
            false => Life::of_app().spawn(async move { open(self.autosave.flush().await) }),
        }
    }

    /// Where the last project could not be saved, it stays within reach of Undo.
    fn enter(self, project: Project, name: &str, is_safe: bool) {
        let session = self.session;
        let (last, was_stored) =
            (session.workspace.get_untracked(), self.autosave.state.get_untracked() == SaveState::Saved);
        if is_safe {
            session.start_over(project, Belongings::new());
            session.tell(tr!("opened", name = name));
        } else {
            session.bring_in(&Edit::replace(&project), tr!("opened.unsaved", name = name));
        }
        self.autosave.move_to(library::new_id(), Head::default());

        if was_stored {
            session.offer(t("opened.back"), move || {
                let last = last.clone();
                Life::of_app().spawn(async move {
                    self.switch(&last).await.unwrap_or_else(|LibraryRefusal(text)| session.warn(text))
                });
            });
        }
    }

    pub async fn switch(self, id: &str) -> Result<(), LibraryRefusal> {
        let stored = self.read(id).await?;
        let project = stored.open()?;
        if !self.autosave.flush().await {
            return Err(LibraryRefusal(t("library-unsaved")));
        }
        self.session.start_over(project, stored.belongings.clone());
        self.session.notice.set(None);
        self.resume(id.into(), &stored);
        Ok(())
    }

    /// With the latest edits, if it is the open one.
    pub async fn read(self, id: &str) -> Result<Stored, LibraryRefusal> {
        self.autosave.flush().await;
        Ok(library::read(id).await?.ok_or(StorageRefusal)?)
    }

    pub async fn duplicate(self, id: &str, links: Links) -> Result<(), LibraryRefusal> {
        let stored = self.read(id).await?;
        let project = stored.open()?;
        let name = tr!("copy-of", name = wording::project_name(&project.name));
        let renamed = Edit::Set(path!(Project.name), name.into()).applied_to(&project).unwrap_or(project);
        let copy = library::new_id();
        links.duplicate(&renamed, id, &copy).await?;
        let work = Work { project: Shared::new(renamed), belongings: stored.belongings };
        Ok(library::write(&copy, &work, None, 1).await?)
    }

    /// In the place of the open one comes the site's newest that can be read, or else the sample.
    pub async fn delete(self, id: &str) -> Result<(), LibraryRefusal> {
        let is_open = || self.session.workspace.get_untracked() == id;
        if is_open() && !self.autosave.flush().await {
            return Err(LibraryRefusal(t("library-unsaved")));
        }
        library::mark_deleted(id, true).await?;
        for other in library::entries().await?.iter().filter(|other| other.is_at_hand()) {
            if !is_open() || self.switch(&other.id).await.is_ok() {
                break;
            }
        }
        if is_open() {
            self.session.start_over(sample(), Belongings::new());
            self.autosave.move_to(library::new_id(), Head::of(self.session, (0, 0.0)));
        }
        Ok(())
    }

    /// It opens as a project of its own, so that the later work stays too.
    pub async fn open_earlier(self, id: &str, time: f64) -> Result<(), LibraryRefusal> {
        let project = Project::open(library::read_earlier(id, time).await?.as_bytes())?;
        let name = format!("{} ({})", wording::project_name(&project.name), wording::moment(time));
        self.create(Edit::Set(path!(Project.name), name.into()).applied_to(&project).unwrap_or(project));
        Ok(())
    }
}
