//! The projects in this browser, as records. It is a stored format: later versions must read it.
//!
//! | Key | Record |
//! |---|---|
//! | `entry/<id>` | An [`Entry`], as JSON |
//! | `<id>/project` | The project file, with its `revision` |
//! | `<id>/revision/<number>` | Nothing. A save claims the next one, so of two tabs only the first can |
//! | `<id>/earlier/<time>` | An earlier autosave |
//! | `<id>/own/…` | A [`Belonging`]: baselines, notes, sources and playtests |
//! | `<id>/folder` | The folder that exports go to |

use std::collections::BTreeSet;

use ballast_core::order::Order;
use ballast_core::project::{OpenRefusal, Project};
use js_sys::Date;
use serde::{Deserialize, Serialize};

use super::Shared;
use super::belongings::{Belonging, Belongings, Work};
use crate::platform::storage::{Record, Step, Storage, StorageRefusal};
use crate::platform::{preferences, site, tabs};

const DAY: f64 = 24.0 * 60.0 * 60.0 * 1000.0;
/// A deleted project can be brought back for this many days.
pub const DAYS_DELETED: u32 = 30;
/// A tab that is further behind than this has long since been told.
const KEPT_CLAIMS: u32 = 10_000;
/// Of earlier autosaves: the newest, which are all kept; the most in all; and the bytes that they may take.
const RECENT: usize = 12;
const MOST_EARLIER: usize = 40;
const EARLIER_BYTES: usize = 200 << 20;

/// What the list of projects needs. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub saved: f64,
    pub bytes: usize,
    pub deleted: Option<f64>,
    /// Those of its linked files.
    pub tokens: Vec<String>,
    /// The address of the site that saved it. Several can share a host, and so this store.
    pub site: Option<String>,
}

impl Entry {
    /// One that cannot be read is still listed.
    fn of(id: String, record: &Record) -> Self {
        Self { id, ..record.text().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default() }
    }

    /// When it was made. The id of a site's first project does not say.
    pub fn made(&self) -> Option<f64> {
        self.id.split_once('-')?.0.parse::<u64>().ok().map(|time| time as f64).filter(|time| *time > 1e12)
    }

    /// Whether this site may open it unasked. One that names no site is this one's, if the host has no other.
    pub fn is_at_hand(&self) -> bool {
        self.deleted.is_none()
            && self.site.as_ref().map_or_else(|| !preferences::has_other_site(), |own| *own == site::folder())
    }

    fn step(&self) -> Step {
        Step::Put(format!("entry/{}", self.id), Record::of_text(&serde_json::to_string(self).unwrap_or_default()))
    }
}

/// A project as it is stored.
pub struct Stored {
    pub text: String,
    pub belongings: Belongings,
    pub revision: u32,
    pub saved: f64,
}

impl Stored {
    pub fn open(&self) -> Result<Project, OpenRefusal> {
        Project::open(self.text.as_bytes())
    }
}

pub fn new_id() -> String {
    format!("{}-{:08x}", Date::now(), (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

/// The newest first.
pub async fn entries() -> Result<Vec<Entry>, StorageRefusal> {
    let records = Storage::open().await?.records("entry/").await?;
    let mut entries: Vec<_> = records.into_iter().map(|(id, record)| Entry::of(id, &record)).collect();
    entries.order_by(|a, b| b.saved.total_cmp(&a.saved));
    Ok(entries)
}

pub async fn entry(id: &str) -> Result<Option<Entry>, StorageRefusal> {
    Ok(Storage::open().await?.read_record(&format!("entry/{id}")).await?.map(|record| Entry::of(id.into(), &record)))
}

pub async fn read(id: &str) -> Result<Option<Stored>, StorageRefusal> {
    let Some(record) = Storage::open().await?.read_record(&format!("{id}/project")).await? else { return Ok(None) };
    let [revision, saved] = ["revision", "saved"].map(|field| record.get(field).as_f64().unwrap_or_default());
    let (text, belongings) = (record.text().unwrap_or_default(), belongings(id).await?);
    Ok(Some(Stored { text, belongings, revision: revision as u32, saved }))
}

pub async fn belongings(id: &str) -> Result<Belongings, StorageRefusal> {
    let read =
        |record: Record| Belonging { text: record.text().unwrap_or_default(), name: record.get("name").as_string() };
    let records = Storage::open().await?.records(&format!("{id}/own/")).await?;
    Ok(records.into_iter().map(|(key, record)| (key, Shared::new(read(record)))).collect())
}

/// The ids that have belongings and no project.
pub async fn strays() -> Result<BTreeSet<String>, StorageRefusal> {
    let (keys, entries) = (Storage::open().await?.names("").await?, entries().await?);
    let ids = keys.iter().filter_map(|key| Some(key.split_once("/own/")?.0));
    Ok(ids.filter(|id| entries.iter().all(|entry| entry.id != *id)).map(String::from).collect())
}

pub async fn has_revision(id: &str, revision: u32) -> Result<bool, StorageRefusal> {
    Ok(Storage::open().await?.read_record(&format!("{id}/revision/{revision}")).await?.is_some())
}

/// Writes the project, and those belongings that differ from the `stored` ones. Fails if another tab has saved this
/// revision. The write is under way when this returns.
pub fn write(
    id: &str,
    Work { project, belongings }: &Work,
    stored: Option<&Belongings>,
    revision: u32,
) -> impl Future<Output = Result<(), StorageRefusal>> + use<> {
    let (text, saved, name, site) = (project.save(), Date::now(), project.name.clone(), Some(site::folder()));
    let tokens = project.sources.iter().map(|source| source.token.clone()).collect();
    let mut steps = vec![
        Step::Claim(format!("{id}/revision/{revision}")),
        Step::Remove(format!("{id}/revision/{}", revision.saturating_sub(KEPT_CLAIMS))),
        Step::Put(format!("{id}/project"), Record::of_text(&text).with("revision", revision).with("saved", saved)),
        Entry { id: id.into(), name, saved, bytes: text.len(), deleted: None, tokens, site }.step(),
    ];
    let gone = stored.into_iter().flat_map(Belongings::keys).filter(|key| !belongings.contains_key(*key));
    steps.extend(gone.map(|key| Step::Remove(format!("{id}/own/{key}"))));
    for (key, own) in belongings.iter().filter(|(key, own)| stored.and_then(|all| all.get(*key)) != Some(own)) {
        steps.push(Step::Put(format!("{id}/own/{key}"), Record::of_text(&own.text).with("name", own.name.as_deref())));
    }
    change(steps)
}

fn change(steps: Vec<Step>) -> impl Future<Output = Result<(), StorageRefusal>> {
    let begun = Storage::present().map(|storage| storage.change(steps));
    async move { begun?.await.inspect(|()| tabs::announce()) }
}

pub async fn mark_deleted(id: &str, is_deleted: bool) -> Result<(), StorageRefusal> {
    let present = entry(id).await?.ok_or(StorageRefusal)?;
    change(vec![Entry { deleted: is_deleted.then(Date::now), ..present }.step()]).await
}

pub async fn erase(id: &str) -> Result<(), StorageRefusal> {
    change(vec![Step::Remove(format!("entry/{id}")), Step::RemoveAll(format!("{id}/"))]).await
}

pub async fn erase_expired() -> Result<(), StorageRefusal> {
    for entry in entries().await? {
        if entry.deleted.is_some_and(|time| Date::now() - time > f64::from(DAYS_DELETED) * DAY) {
            erase(&entry.id).await?;
        }
    }
    Ok(())
}

fn earlier_key(id: &str, time: f64) -> String {
    format!("{id}/earlier/{time}")
}

/// The times of a project's earlier autosaves, the newest first.
pub async fn earlier(id: &str) -> Result<Vec<f64>, StorageRefusal> {
    let names = Storage::open().await?.names(&format!("{id}/earlier/")).await?;
    let mut times: Vec<f64> = names.iter().filter_map(|name| name.parse().ok()).collect();
    times.order_by(|a, b| b.total_cmp(a));
    Ok(times)
}

pub async fn read_earlier(id: &str, time: f64) -> Result<String, StorageRefusal> {
    Storage::open().await?.read(&earlier_key(id, time)).await?.ok_or(StorageRefusal)
}

/// Keeps the state that was saved at `time`. The write is under way when this returns.
pub fn keep_earlier(id: String, text: &str, time: f64) -> impl Future<Output = Result<(), StorageRefusal>> + use<> {
    let (write, bytes) = (Storage::present().map(|storage| storage.write(&earlier_key(&id, time), text)), text.len());
    async move {
        write?.await?;
        let gone = superfluous(&earlier(&id).await?, bytes);
        change(gone.into_iter().map(|time| Step::Remove(earlier_key(&id, time))).collect()).await
    }
}

/// Beyond the recent ones, the last of each day is kept.
fn superfluous(newest_first: &[f64], bytes: usize) -> Vec<f64> {
    let most = (EARLIER_BYTES / bytes.max(1)).clamp(2, MOST_EARLIER);
    let (mut kept, mut gone) = (Vec::<f64>::new(), Vec::new());
    for &time in newest_first {
        let is_new_day = kept.last().is_none_or(|last| (last / DAY).floor() != (time / DAY).floor());
        let is_kept = kept.len() < most && (kept.len() < RECENT || is_new_day);
        if is_kept { kept.push(time) } else { gone.push(time) }
    }
    gone
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_autosaves_stay_and_older_ones_thin_to_one_a_day() {
        // Six a day, for five days.
        let times: Vec<_> = (0..30).rev().map(|index| f64::from(index) * DAY / 6.0).collect();
        let kept = |bytes| {
            let gone = superfluous(&times, bytes);
            (0..30)
                .rev()
                .zip(&times)
                .filter(|(_, time)| !gone.contains(time))
                .map(|(index, _)| index)
                .collect::<Vec<_>>()
        };

        assert_eq!(kept(100_000), [29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 11, 5]);
        assert_eq!(kept(60 << 20), [29, 28, 27]);
        assert_eq!(kept(200 << 20), [29, 28]);
    }
}
