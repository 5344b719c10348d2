//! What differs between two projects, and the edits that lead from one to the other.
//!
//! Whatever is declared as uncompared, unknown fields and marks of assumed values are no part of it.

pub(super) mod matching;
mod replacement;
mod walk;

use replacement::with_design;
pub(super) use walk::alike;
use walk::{Finding, Kind, Walk};

use super::Edit;
use crate::order::Order;
use crate::param::{Better, Cursor, Json, KEY_FIELD, Param, Path, Place, Segment, path};
use crate::project::{Adapter, Design, Project, System, adapt};

/// Beyond this many changes, replacing the project is quicker than making them.
const MOST_EDITS: usize = 20_000;
/// An edit can bring others with it, which a further pass takes back.
const MOST_PASSES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum ChangeKind {
    /// Null is a value that is absent.
    Value {
        before: Json,
        after: Json,
    },
    /// A row, an optional part or a whole system.
    Added,
    Removed,
    /// Positions count from 0.
    Moved {
        from: usize,
        to: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// In the new project, but for what was removed.
    pub place: Place,
    /// In the new project. For a row that was removed, it is that of its list.
    pub path: Path,
    pub kind: ChangeKind,
    finding: Finding,
}

impl Change {
    /// Whether it makes its row stronger or weaker, for a number that declares which way is better.
    pub fn is_buff(&self) -> Option<bool> {
        let ChangeKind::Value { before, after } = &self.kind else { return None };
        let rises = after.as_f64()? > before.as_f64()?;
        Some(rises == (Project::declaration().at(&self.path)?.usage.better? == Better::Higher))
    }

    /// In the old project. For a row that was added, it is that of its list.
    pub fn old_path(&self) -> &Path {
        &self.finding.old
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diff {
    /// The first of them, in the order of the document.
    pub changes: Vec<Change>,
    /// How many there are in all.
    pub count: usize,
    old: Project,
    new: Project,
}

/// Lists up to `most` changes. Parts that the projects share are not read.
pub fn diff(old: &Project, new: &Project, most: usize) -> Diff {
    described(old, new, Walk::new(old.root(), new.root(), most))
}

/// Every value that differs, with those that are no part of the design and those that follow a rename.
pub fn every_change(old: &Project, new: &Project) -> Vec<Change> {
    described(old, new, Walk::exhaustive(old.root(), new.root())).changes
}

fn described(old: &Project, new: &Project, walk: Walk) -> Diff {
    let changes = walk.found.into_iter().filter_map(|finding| {
        let (before, after) = (old.at(&finding.old)?, new.at(&finding.new)?);
        let kind = match finding.kind {
            Kind::Value if before.param.fields().is_empty() => {
                ChangeKind::Value { before: before.to_json(), after: after.to_json() }
            }
            Kind::Value if after.is_absent() => ChangeKind::Removed,
            Kind::Value | Kind::AddedRow => ChangeKind::Added,
            Kind::RemovedRow { .. } => ChangeKind::Removed,
            Kind::MovedRow { from, to, .. } => ChangeKind::Moved { from, to },
        };
        let place =
            if kind == ChangeKind::Removed { old.root().place(&finding.old) } else { new.root().place(&finding.new) };
        Some(Change { place, path: finding.new.clone(), kind, finding })
    });
    Diff { changes: changes.collect(), count: walk.count, old: old.clone(), new: new.clone() }
}

impl Diff {
    /// Takes one of its changes back in the new project. A hard limit may refuse that until another is taken back.
    pub fn revert(&self, change: &Change) -> Edit {
        let whole = System::of(&change.path).filter(|own| own.path() == change.path && own.is_in(&self.old));
        match (change.finding.kind, whole.filter(|system| can_be_huge(*system))) {
            (Kind::Value, Some(system)) => {
                let mut project = self.new.clone();
                project.copy_field(&self.old, system.name());
                Edit::Replace(project)
            }
            (Kind::RemovedRow { back, .. } | Kind::MovedRow { back, .. }, _) => undo(&self.old, &change.finding, back),
            _ => undo(&self.old, &change.finding, 0),
        }
    }

    /// The reasons that the logs have gained and that still stand, each with its row's title.
    pub fn reasons(&self) -> Vec<(&str, &str)> {
        let reasons = |system: &System| adapt!(system, A => Some(A::of(&self.new)?.reasons_since(A::of(&self.old).map(|own| &**own))));
        System::ALL.iter().filter_map(reasons).flatten().collect()
    }

    /// Brings the old design back whole, with its marks of assumed values.
    pub fn revert_all(&self) -> Edit {
        Edit::Replace(with_design(&self.new, &self.old))
    }
}

/// Whether a system can have so many rows that it would be slow to pass as JSON.
fn can_be_huge(system: System) -> bool {
    let is_huge = |param: &Param| matches!(param.kind, crate::param::Kind::List { most, .. } if most > MOST_EDITS);
    Project::declaration().field(system.name()).is_some_and(|own| own.holds(&is_huge))
}

/// `index` is where a row goes.
fn undo(old: &Project, finding: &Finding, index: usize) -> Edit {
    let (path, stored) = (finding.new.clone(), || old.at(&finding.old).map_or(Json::Null, Cursor::to_json));
    match finding.kind {
        Kind::Value => Edit::Set(path, stored()),
        Kind::AddedRow => Edit::Remove(path),
        Kind::MovedRow { .. } => Edit::Move { row: path, to: index },
        Kind::RemovedRow { key, .. } => {
            let mut row = stored();
            // A linked file knows the row by its key.
            row[KEY_FIELD] = key.0.into();
            Edit::Insert { list: path, index, row }
        }
    }
}

impl Edit {
    /// The edit that gives `from` the name and the design of `to`. It is a batch of small edits, unless there would be
    /// too many or they cannot get there: then it replaces the design.
    pub fn between(from: &Project, to: &Project) -> Self {
        let rename = (from.name != to.name).then(|| Self::Set(path!(Project.name), to.name.as_str().into()));
        let (mut edits, mut reached) = (Vec::from_iter(rename), from.clone());
        for _ in 0..=MOST_PASSES {
            let walk = Walk::new(to.root(), reached.root(), MOST_EDITS);
            if walk.count == 0 {
                return Self::Batch(edits);
            }
            let is_new = |system: &System| system.is_in(to) && !system.is_in(&reached) && can_be_huge(*system);
            if walk.count > MOST_EDITS || System::ALL.iter().any(is_new) {
                break;
            }
            let pass = Self::Batch(in_order(to, &walk.found));
            let Ok(next) = pass.applied_to(&reached) else { break };
            edits.push(pass);
            reached = next;
        }
        Self::Replace(Project { name: to.name.clone(), ..with_design(from, to) })
    }
}

/// Values are set while they still have the names that their paths hold. Rows that move wait at the end of their
/// list, so that each can then go straight to its old position.
fn in_order(old: &Project, found: &[Finding]) -> Vec<Edit> {
    let mut steps = Vec::new();
    for finding in found {
        let is_id = finding.new.segments().last() == Some(&Segment::Field("id"));
        match finding.kind {
            Kind::Value => steps.push((if is_id { 2 } else { 0 }, undo(old, finding, 0))),
            Kind::AddedRow => steps.push((1, undo(old, finding, 0))),
            Kind::RemovedRow { position, .. } => steps.push((4, undo(old, finding, position))),
            Kind::MovedRow { from, .. } => {
                steps.extend([(3, undo(old, finding, usize::MAX)), (4, undo(old, finding, from))])
            }
        }
    }
    steps.order_by_key(|(turn, _)| *turn);
    steps.into_iter().map(|(_, edit)| edit).collect()
}

#[cfg(test)]
mod tests;
