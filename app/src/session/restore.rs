//! Which project a visit starts with.

use ballast_core::project::{OpenRefusal, Project, fingerprint};

use super::belongings::Work;
use super::library::{self, Stored};
use super::{Shared, baselines, sample};
use crate::platform::storage::StorageRefusal;
use crate::platform::{preferences, site};

/// A team's file beside the site.
pub struct SiteProject {
    pub fingerprint: String,
    pub project: Result<Project, OpenRefusal>,
}

pub(super) async fn site_project() -> Option<SiteProject> {
    site::project().await.map(|bytes| SiteProject { fingerprint: fingerprint(&bytes), project: Project::open(&bytes) })
}

pub struct Restored {
    pub(super) id: String,
    pub(super) project: Project,
    /// A project that is as it came has not been stored.
    pub(super) stored: Option<Stored>,
    /// What the site holds, if that has been asked.
    pub(super) site: Option<Option<SiteProject>>,
    /// The last project, if it cannot be read. It stays as it is.
    pub(super) unreadable: Option<(Stored, OpenRefusal)>,
}

/// The project last open on this site; or else the team's; or else the site's newest; or else the sample.
pub async fn restore() -> Restored {
    _ = adopt_strays().await;
    let entries = library::entries().await.unwrap_or_default();
    let is_present = |id: &String| entries.iter().any(|entry| entry.id == *id && entry.deleted.is_none());
    let last = preferences::last_project().filter(is_present);
    let newest = || entries.iter().find(|entry| entry.is_at_hand()).map(|entry| entry.id.clone());
    let mut site = if last.is_none() { Some(site_project().await) } else { None };
    let has_team = site.iter().flatten().any(|own| own.project.is_ok());

    let mut unreadable = None;
    if let Some(id) = last.or_else(|| newest().filter(|_| !has_team))
        && let Ok(Some(stored)) = library::read(&id).await
    {
        match stored.open() {
            Ok(project) => {
                return Restored { id, project, stored: Some(stored), site, unreadable };
            }
            Err(error) => unreadable = Some((stored, error)),
        }
    }
    if site.is_none() {
        site = Some(site_project().await);
    }

    // The id is the same in each of the site's tabs, so that they follow each other from the first edit on.
    let team = site.iter().flatten().find_map(|own| Some((own.fingerprint.clone(), own.project.clone().ok()?)));
    let (id, project) = team.unwrap_or_else(|| ("sample".into(), sample()));
    let id = format!("{id}-{}", fingerprint(site::folder().as_bytes()));
    let is_taken = entries.iter().any(|entry| entry.id == id);
    Restored { id: if is_taken { library::new_id() } else { id }, project, stored: None, site, unreadable }
}

/// Format 1 could hold baselines and playtests of a project that was never edited, and so never stored. Each such
/// project is stored now, once, so that it is listed.
async fn adopt_strays() -> Result<(), StorageRefusal> {
    const DONE: &str = "strays-adopted";
    if preferences::get(DONE).is_some() {
        return Ok(());
    }
    for id in library::strays().await? {
        let belongings = library::belongings(&id).await?;
        let pinned = baselines::among(&belongings).find_map(|(_, own)| Project::open(own.text.as_bytes()).ok());
        let of_team = site_project().await.filter(|own| own.fingerprint == id).and_then(|own| own.project.ok());
        let work = Work { project: Shared::new(pinned.or(of_team).unwrap_or_else(sample)), belongings };
        library::write(&id, &work, Some(&work.belongings), 1).await?;
    }
    preferences::set(DONE, "");
    Ok(())
}
