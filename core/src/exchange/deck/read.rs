//! From files to a design.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::json;

use super::classes::{DECKS, Given, SETTINGS, WEIGHTS};
use super::extras::Extras;
use super::records::{camel_case, read_all};
use super::{DeckKind, relics};
use crate::editor::Edit;
use crate::exchange::folder::record::{into_object, part, within, wrong_type};
use crate::exchange::folder::{
    DataFile, DataKind, FileKind, FileRefusal, Imported, base_name, parse, sift, source_text,
};
use crate::exchange::overwrite::note_imported;
use crate::param::{Crumb, Cursor, Expected, Json, Param, Path, Reason, Refusal, intern, path};
use crate::project::Project;
use crate::runs::Runs;

/// Each file replaces its part of `present`. Of several of one kind, that with the usual name counts, or else the first.
pub fn read(given: &[DataFile], present: Option<&Runs>) -> Result<Imported<DeckKind>, Vec<FileRefusal>> {
    let mut design = Design::new(present);
    let (files, skipped) = sift(given, identify, |kind, name, json| {
        let text = given.iter().find(|file| file.name == name).map(|file| source_text(&file.bytes)).unwrap_or_default();
        let json = match kind.with_distinct_ids(&text) {
            Cow::Owned(marked) => parse(marked.as_bytes()).unwrap_or(json),
            Cow::Borrowed(_) => json,
        };
        design.take(kind, name, json)
    })?;
    let missing = DeckKind::ALL.iter().copied().filter(|kind| !kind.is_in(design.runs())).collect();
    Ok(Imported { design: note_imported(design.at(&path!(Runs)).to_json(), &files, given), files, skipped, missing })
}

fn identify(json: &Json, named: Option<DeckKind>) -> Result<Option<DeckKind>, Refusal> {
    match (named.filter(|kind| json[kind.key()].is_object()).or_else(|| DeckKind::of(json)), named) {
        (None, Some(kind)) if FileKind::of(json).is_none() => Err(wrong_type(&[kind.key()], Expected::Record)),
        (kind, _) => Ok(kind),
    }
}

/// A project that holds a design of runs and nothing else.
pub(super) struct Design(Project);

impl Design {
    pub(super) fn new(runs: Option<&Runs>) -> Self {
        Self(match runs {
            Some(runs) => Project::of(Arc::new(runs.clone())),
            None => Project::from_fields(&json!({"runs": {}})).expect("defaults keep their limits"),
        })
    }

    pub(super) fn runs(&self) -> &Runs {
        self.0.runs.as_ref().expect("it is made with runs")
    }

    fn at(&self, path: &Path) -> Cursor<'_> {
        self.0.at(path).expect("only declared fields are asked for")
    }

    pub(super) fn field(&self, name: &'static str) -> Cursor<'_> {
        self.at(&path!(Runs).field(name))
    }

    fn set(&mut self, path: Path, value: impl Into<Json>) -> Result<(), Refusal> {
        self.0 = Edit::Set(path, value.into()).applied_to(&self.0).map_err(as_in_file)?;
        Ok(())
    }

    /// Puts a file in the place of its part, and gives the number of its records.
    pub(super) fn take(&mut self, kind: DeckKind, name: &str, json: Json) -> Result<usize, Refusal> {
        let (mut file, runs) = (into_object(Some(json)), path!(Runs));
        let records = part(&mut file, kind.key())?.map(std::mem::take).unwrap_or_default();
        let row: &Param = self.field(kind.key()).param.row().ok_or(Reason::NoSuchPlace)?;
        let mut rows = read_all(records, row).map_err(within(kind.key()))?;
        let (count, mut extras) = (rows.len(), Extras { name: base_name(name).into(), ..Extras::default() });

        if kind == DeckKind::Relics {
            let (starting, pool) = relics::read(&mut file, &mut rows)?;
            self.set(runs.field(Runs::starting_relic), starting)?;
            extras.pool = pool;
        }
        self.set(runs.field(kind.key()), rows)?;
        if kind == DeckKind::Cards {
            let given = Given::take(&mut file)?;
            self.set(runs.field(Runs::rarities), given.rarities(self.runs(), self.field(Runs::rarities)))?;
            self.set(runs.field(Runs::classes), given.classes(self.runs(), self.field(Runs::classes))?)?;
            extras.implied = given.implied(self.runs());
        }

        extras.rest = file;
        self.set(runs.field(Runs::files).field(kind.name()), extras.into_json())?;
        Ok(count)
    }
}

/// A place in a project, under the names that the file has.
fn as_in_file(mut refusal: Refusal) -> Refusal {
    let crumbs = &mut refusal.place.0;
    let is_deck = crumbs.iter().any(|crumb| matches!(crumb, Crumb::Field(param) if param.name == "deck"));
    let rename = |crumb: Crumb| match crumb {
        Crumb::Field(param) => match param.name {
            "runs" | "deck" | "unmodelled" => None,
            "weight" if param.owner == "rarity" => None,
            "classes" => Some(Crumb::Name(if is_deck { DECKS } else { SETTINGS })),
            "rarities" => Some(Crumb::Name(WEIGHTS)),
            name => Some(Crumb::Name(intern(&camel_case(name)))),
        },
        other => Some(other),
    };
    *crumbs = crumbs.drain(..).filter_map(rename).collect();
    refusal
}
