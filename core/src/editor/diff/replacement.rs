//! Putting another version's design into a project at one stroke.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::matching::Matching;
use super::walk::Walk;
use super::{MOST_EDITS, alike};
use crate::editor::goals::{Trail, reattach};
use crate::editor::sources;
use crate::param::{Key, Node, Path, Rows, Segment, ViewMut};
use crate::project::{Adapter, Destination, Project, System, adapt};

/// `project` with the design of `version`. It keeps its name, its logs and its linked files, and its goals and free
/// parameters follow their rows.
pub(super) fn with_design(project: &Project, version: &Project) -> Project {
    let Project { name, goals, free, sources, .. } = project.clone();
    let mut result = Project { name, goals, free, sources, ..version.clone() };

    let renames = Walk::new(project.root(), version.root(), MOST_EDITS).renames;
    Trail::between_versions(&renames).carry(project, &mut result);
    reattach(&mut result, version);

    result.sources.remove_where(|source| version.at(&source.destination.list()).is_none());
    for destination in Destination::ALL {
        keep_keys(&mut result, project, &destination.list());
    }

    System::ALL.iter().for_each(|system| adapt!(system, A => _ = keep_log::<A>(&mut result, project, &renames)));
    result
}

fn keep_log<A: Adapter>(result: &mut Project, project: &Project, renames: &[[&str; 2]]) -> Option<()> {
    let (own, replaced) = A::of(result).zip(A::of(project)).filter(|(own, replaced)| !Arc::ptr_eq(own, replaced))?;
    *A::slot(result) = Some(own.with_log_of(replaced, renames)?.into());
    Some(())
}

/// Gives the rows of a list the keys that they have in `project`, by which a linked file and the log know them.
fn keep_keys(result: &mut Project, project: &Project, list: &Path) -> Option<()> {
    let (own, present) = (result.at(list)?, project.at(list)?);
    let matching = Matching::new([own, present], &alike)?;
    let kept: BTreeSet<_> = matching.partners.iter().flatten().map(|at| matching.rows[1][*at].key).collect();
    let dropped = matching.added().map(|row| row.key).max();

    let own_keys: Vec<_> = own.rows().map(|(key, _)| key).collect();
    let used: BTreeSet<_> = own_keys.iter().copied().chain(matching.rows[1].iter().map(|row| row.key)).collect();
    let next = used.last().map_or(0, |key| key.0 + 1).max(project.next_key(list).0);
    let mut unused = (next..Key::LIMIT).chain(0..).map(Key).filter(|key| !used.contains(key));
    let mut keys = own_keys.clone();
    for (row, partner) in matching.rows[0].iter().zip(&matching.partners) {
        keys[row.position] = match partner {
            Some(at) => matching.rows[1][*at].key,
            None if kept.contains(&row.key) => unused.next()?,
            None => row.key,
        };
    }

    dropped.into_iter().for_each(|key| sources::retire_key(result, list, key));
    if keys != own_keys {
        rows_mut(result, list)?.rekey(&keys);
    }
    Some(())
}

/// `list` must lie in no other list.
fn rows_mut<'a>(project: &'a mut Project, list: &Path) -> Option<&'a mut dyn Rows> {
    let root: &mut dyn Node = project;
    let node = list.segments().iter().try_fold(root, |node, segment| match (node.view_mut(), *segment) {
        (ViewMut::Record(record), Segment::Field(name)) => record.field_mut(name),
        _ => None,
    })?;
    if let ViewMut::List(rows) = node.view_mut() { Some(rows) } else { None }
}
