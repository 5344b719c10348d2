//! The projects in this browser, as records. It is a stored format: later versions must read it.
//!
//! | Key | Record |
//! |---|---|
//! | `entry/<id>` | An [`Entry`], as JSON |
//! | `<id>/project` | The project file, with its `revision` |
//! | `<id>/revision/<number>` | Nothing. A save claims the next one, so of two tabs only the first can |
//! | `<id>/earlier/<time>` | An earlier autosave |
//! | `<id>/own/…` | What goes with the project into a copy: baselines, sources and playtests |
//! | `<id>/folder` | The folder that exports go to |

use ballast_core::project::{OpenError, Project};
use js_sys::Date;
use serde::{Deserialize, Serialize};

use crate::platform::storage::{Record, Step, Storage, Unavailable};
use crate::platform::tabs;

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
}

impl Entry {
    fn step(&self) -> Step {
        Step::Put(format!("entry/{}", self.id), Record::of_text(&serde_json::to_string(self).unwrap_or_default()))
    }
}

/// A project as it is stored.
pub struct Stored {
    pub text: String,
    pub revision: u32,
    pub saved: f64,
}

impl Stored {
    pub fn open(&self) -> Result<Project, OpenError> {
        Project::open(self.text.as_bytes())
    }
}

pub fn new_id() -> String {
    format!("{}-{:08x}", Date::now(), (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

/// The key of something that goes with a project.
pub fn own_key(id: &str, name: &str) -> String {
    format!("{id}/own/{name}")
}

/// The newest first. One that cannot be read is still listed.
pub async fn entries() -> Result<Vec<Entry>, Unavailable> {
    let entry = |(id, record): (String, Record)| Entry {
        id,
        ..record.text().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    };
    let mut entries: Vec<_> = Storage::open().await?.records("entry/").await?.into_iter().map(entry).collect();
    entries.sort_by(|a, b| b.saved.total_cmp(&a.saved));
    Ok(entries)
}

pub async fn read(id: &str) -> Result<Option<Stored>, Unavailable> {
    let record = Storage::open().await?.read_record(&format!("{id}/project")).await?;
    Ok(record.map(|record| {
        let [revision, saved] = ["revision", "saved"].map(|field| record.get(field).as_f64().unwrap_or_default());
        Stored { text: record.text().unwrap_or_default(), revision: revision as u32, saved }
    }))
}

/// Fails if another tab has saved this revision. The write is under way when this returns.
pub fn write(id: &str, project: &Project, revision: u32) -> impl Future<Output = Result<(), Unavailable>> + use<> {
    let (text, saved) = (project.save(), Date::now());
    let tokens = project.sources.iter().map(|source| source.token.clone()).collect();
    let entry = Entry { id: id.into(), name: project.name.clone(), saved, bytes: text.len(), deleted: None, tokens };
    let steps = vec![
        Step::Claim(format!("{id}/revision/{revision}")),
        Step::Remove(format!("{id}/revision/{}", revision.saturating_sub(KEPT_CLAIMS))),
        Step::Put(format!("{id}/project"), Record::of_text(&text).with("revision", revision).with("saved", saved)),
        entry.step(),
    ];
    change(steps)
}

fn change(steps: Vec<Step>) -> impl Future<Output = Result<(), Unavailable>> {
    let begun = Storage::present().map(|storage| storage.change(steps));
    async move { begun?.await.inspect(|()| tabs::announce()) }
}

/// Gives one project the baselines, sources and playtests of another.
pub async fn copy_belongings(from: &str, to: &str) -> Result<(), Unavailable> {
    let records = Storage::open().await?.records(&own_key(from, "")).await?;
    change(records.into_iter().map(|(name, record)| Step::Put(own_key(to, &name), record)).collect()).await
}

pub async fn mark_deleted(entry: &Entry, is_deleted: bool) -> Result<(), Unavailable> {
    let present = entries().await?.into_iter().find(|own| own.id == entry.id).ok_or(Unavailable)?;
    change(vec![Entry { deleted: is_deleted.then(Date::now), ..present }.step()]).await
}

pub async fn erase(id: &str) -> Result<(), Unavailable> {
    change(vec![Step::Remove(format!("entry/{id}")), Step::RemoveAll(format!("{id}/"))]).await
}

pub async fn erase_expired() -> Result<(), Unavailable> {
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
pub async fn earlier(id: &str) -> Result<Vec<f64>, Unavailable> {
    let names = Storage::open().await?.names(&format!("{id}/earlier/")).await?;
    let mut times: Vec<f64> = names.iter().filter_map(|name| name.parse().ok()).collect();
    times.sort_by(|a, b| b.total_cmp(a));
    Ok(times)
}

pub async fn read_earlier(id: &str, time: f64) -> Result<String, Unavailable> {
    Storage::open().await?.read(&earlier_key(id, time)).await?.ok_or(Unavailable)
}

/// Keeps the state that was saved at `time`. The write is under way when this returns.
pub fn keep_earlier(id: String, text: &str, time: f64) -> impl Future<Output = Result<(), Unavailable>> + use<> {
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
