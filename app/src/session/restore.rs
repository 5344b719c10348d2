//! Which project a visit starts with.

use ballast_core::project::{OpenError, Project, fingerprint};

use super::library::{self, Stored};
use super::sample;
use crate::platform::{preferences, site};

/// A team's file beside the site.
pub struct SiteProject {
    pub fingerprint: String,
    pub project: Result<Project, OpenError>,
}

pub(super) async fn site_project() -> Option<SiteProject> {
    site::project().await.map(|bytes| SiteProject { fingerprint: fingerprint(&bytes), project: Project::open(&bytes) })
}

pub struct Restored {
    pub(super) id: String,
    pub(super) project: Project,
    /// The revision, and when it was saved. A project that is as it came has not been.
    pub(super) stored: Option<(u32, f64)>,
    /// What the site holds, if that has been asked.
    pub(super) site: Option<Option<SiteProject>>,
    /// The last project, if it cannot be read. It stays as it is.
    pub(super) unreadable: Option<(Stored, OpenError)>,
}

/// The project last open on this site; or else the team's; or else the newest in the browser; or else the sample.
pub async fn restore() -> Restored {
    let entries = library::entries().await.unwrap_or_default();
    let mut present = entries.iter().filter(|entry| entry.deleted.is_none()).map(|entry| entry.id.clone());
    let last = preferences::last_project().filter(|id| present.clone().any(|own| own == *id));
    let mut site = if last.is_none() { Some(site_project().await) } else { None };
    let has_team = site.iter().flatten().any(|own| own.project.is_ok());

    let mut unreadable = None;
    if let Some(id) = last.or_else(|| present.next().filter(|_| !has_team))
        && let Ok(Some(stored)) = library::read(&id).await
    {
        match stored.open() {
            Ok(project) => {
                return Restored { id, project, stored: Some((stored.revision, stored.saved)), site, unreadable };
            }
            Err(error) => unreadable = Some((stored, error)),
        }
    }
    if site.is_none() {
        site = Some(site_project().await);
    }

    // The id is the same on each visit, so that a baseline or a playtest outlasts a reload before the first edit.
    let team = site.iter().flatten().find_map(|own| Some((own.fingerprint.clone(), own.project.clone().ok()?)));
    let (id, project) = team.unwrap_or_else(|| ("sample".into(), sample()));
    let is_taken = entries.iter().any(|entry| entry.id == id);
    Restored { id: if is_taken { library::new_id() } else { id }, project, stored: None, site, unreadable }
}
