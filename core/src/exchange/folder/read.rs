//! From files to a budget.

use std::sync::Arc;

use serde_json::json;

use super::extras::Extras;
use super::kind::{parse, source_text};
use super::merge::merge;
use super::record::{into_object, take, wrong_type};
use super::write::stored_form;
use super::{DataKind, FileKind, Object, combat, entries, settings};
use crate::budget::Budget;
use crate::exchange::deck::DeckKind;
use crate::exchange::overwrite::note_imported;
use crate::order::Order;
use crate::param::{Crumb, Expected, Json, Refusal};
use crate::project::{OpenRefusal, Project};

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct DataFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported<K = FileKind> {
    /// The stored form, to be set at [`DataKind::SYSTEM`].
    pub design: Json,
    /// In the order of their kinds.
    pub files: Vec<ReadFile<K>>,
    /// The files of no known kind, and all but one of each kind.
    pub skipped: Vec<String>,
    /// The kinds, optional ones too, that neither the files nor the present design supply.
    pub missing: Vec<K>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadFile<K = FileKind> {
    pub name: String,
    pub kind: K,
    /// Its records: entries, archetypes, stages, cards, enemies or relics.
    pub entries: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{name}: {why}")]
pub struct FileRefusal {
    pub name: String,
    /// Never `NotAProject` or `Newer`.
    pub why: OpenRefusal,
}

/// Each file replaces its part of `present`. Of several of one kind, that with the usual name counts, or else the first.
pub fn read(given: &[DataFile], present: Option<&Budget>) -> Result<Imported, Vec<FileRefusal>> {
    let mut budget = present.map(stored_form).unwrap_or_default();
    let (files, skipped) = sift(given, identify, |kind, name, json| {
        let part = FileBudget::read(kind, name, json)?;
        let count = part.count();
        merge(&mut budget, kind, part.stored);
        Ok(count)
    })?;

    let is_there = |kind: FileKind| {
        files.iter().any(|file| file.kind == kind) || present.is_some_and(|present| kind.is_in(present))
    };
    let missing = FileKind::ALL.iter().copied().filter(|kind| !is_there(*kind)).collect();
    Ok(Imported { design: note_imported(budget.into(), &files, given), files, skipped, missing })
}

/// The files that were read, and the names of those that were skipped.
type Sifted<K> = (Vec<ReadFile<K>>, Vec<String>);

/// Gives `take` one file of each kind, and has it count the records. `identify` is told whose usual name it has.
pub(crate) fn sift<K: DataKind>(
    files: &[DataFile],
    identify: impl Fn(&Json, Option<K>) -> Result<Option<K>, Refusal>,
    mut take: impl FnMut(K, &str, Json) -> Result<usize, Refusal>,
) -> Result<Sifted<K>, Vec<FileRefusal>> {
    let mut files: Vec<_> = files.iter().collect();
    files.order_by_key(|file| K::by_usual_name(&file.name).is_none());

    let (mut taken, mut skipped, mut errors) = (Vec::<ReadFile<K>>::new(), Vec::new(), Vec::new());
    for file in files {
        let outcome = match parse(&file.bytes) {
            // Beside data files, a broken file is passed over if nothing suggests that it is one.
            Err(_) if !taken.is_empty() && !suggests::<K>(file) => Ok(None),
            parsed => parsed.and_then(|json| {
                let kind = identify(&json, K::by_usual_name(&file.name))?;
                let kind = kind.filter(|kind| taken.iter().all(|other| other.kind != *kind));
                kind.map(|kind| Ok((kind, take(kind, &file.name, json)?))).transpose()
            }),
        };
        match outcome {
            Ok(Some((kind, entries))) => taken.push(ReadFile { name: file.name.clone(), kind, entries }),
            Ok(None) => skipped.push(file.name.clone()),
            Err(why) => errors.push(FileRefusal { name: file.name.clone(), why }),
        }
    }
    taken.order_by_key(|file| file.kind);
    if errors.is_empty() { Ok((taken, skipped)) } else { Err(errors) }
}

/// Whether a file's name or its text suggests that it is of the family.
fn suggests<K: DataKind>(file: &DataFile) -> bool {
    let text = source_text(&file.bytes);
    K::by_usual_name(&file.name).is_some() || K::KINDS.iter().any(|kind| text.contains(&format!("\"{}\"", kind.key())))
}

fn identify(json: &Json, named: Option<FileKind>) -> Result<Option<FileKind>, Refusal> {
    match (named.filter(|kind| kind.fits(json)).or_else(|| FileKind::of(json)), named) {
        (None, Some(kind)) if kind.is_list() && json.get(kind.name()).is_some() && DeckKind::of(json).is_none() => {
            Err(wrong_type(&[kind.name()], Expected::List))
        }
        (kind, _) => Ok(kind),
    }
}

/// The budget that one file gives by itself.
pub(super) struct FileBudget {
    kind: FileKind,
    stored: Object,
    pub budget: Arc<Budget>,
}

impl FileBudget {
    pub(super) fn read(kind: FileKind, name: &str, json: Json) -> Result<Self, Refusal> {
        let mut extras = Extras::observe(kind, name, &json);
        let mut file = into_object(Some(json));
        let only = |name: &str, value: Json| Object::from_iter([(name.into(), value)]);
        let mut stored = match (kind, kind.side()) {
            (_, Some(side)) => only(side.name(), entries::read_side(&mut file, side)?.into()),
            (FileKind::Combat, _) => only("combat", combat::read(&mut file)?.into()),
            (FileKind::Upgrades, _) => {
                only("combat", only("upgrades", entries::read_upgrades(&mut file)?.into()).into())
            }
            _ => settings::read(&mut file)?,
        };
        extras.rest = file;
        stored.insert("files".into(), json!({kind.name(): extras.into_json()}));

        let project = only("budget", stored.into()).into();
        let budget = Project::from_fields(&project).map_err(as_in_file)?.budget;
        let stored = into_object(take(&mut into_object(Some(project)), "budget"));
        Ok(Self { kind, stored, budget: budget.ok_or_else(|| wrong_type(&[], Expected::Record))? })
    }

    fn count(&self) -> usize {
        match (self.kind, self.kind.side(), &self.budget.combat) {
            (_, Some(side), _) => self.budget.side(side).entries.len(),
            (FileKind::Combat, _, Some(combat)) => combat.stages.len(),
            (FileKind::Upgrades, _, Some(combat)) => combat.upgrades.len(),
            _ => self.budget.archetypes.len(),
        }
    }
}

/// A place in a project, without the steps that the file does not have.
fn as_in_file(mut refusal: Refusal) -> Refusal {
    let crumbs = &mut refusal.place.0;
    let name = |at: usize| if let Some(Crumb::Field(param)) = crumbs.get(at) { param.name } else { "" };
    let absent: &[usize] = match (name(1), name(2)) {
        (_, "entries") => &[2, 0],
        ("combat", "stages" | "upgrades") => &[1, 0],
        ("combat" | "archetypes", _) => &[0],
        _ => &[],
    };
    absent.iter().for_each(|at| drop(crumbs.remove(*at)));
    refusal
}
