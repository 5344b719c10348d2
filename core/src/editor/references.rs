//! Finds what refers to an id, with one walk however many ids a step changes.

use std::collections::BTreeMap;

use crate::param::{Kind, Param, Path};
use crate::project::Project;

/// For each list that has been asked about, the references that have held each id. Some may be out of date.
#[derive(Default)]
pub(super) struct References(Vec<(Path, BTreeMap<String, Vec<Path>>)>);

impl References {
    /// Takes in the references at or under a path that has just been set.
    pub(super) fn note(&mut self, project: &Project, path: &Path) {
        self.0.iter_mut().for_each(|(list, by_id)| gather(project, path, list, by_id));
    }

    /// The references that are to follow an id in `list` from `old` to `new`.
    pub(super) fn take(&mut self, project: &Project, list: &Path, old: &str, new: &str) -> Vec<Path> {
        let at = self.0.iter().position(|(known, _)| known == list).unwrap_or_else(|| {
            let mut by_id = BTreeMap::new();
            gather(project, &Path::default(), list, &mut by_id);
            self.0.push((list.clone(), by_id));
            self.0.len() - 1
        });
        let mut paths = self.0[at].1.remove(old).unwrap_or_default();
        paths.retain(|path| project.at(path).is_some_and(|it| it.text() == Some(old) && can_name(it.param, new)));
        paths
    }
}

/// Where a reference may be left out, a blank one means no row, and not a row with a blank id.
fn can_name(reference: &Param, id: &str) -> bool {
    !(reference.neutral && id.is_empty())
}

fn gather(project: &Project, path: &Path, list: &Path, by_id: &mut BTreeMap<String, Vec<Path>>) {
    let refers = |param: &Param| matches!(&param.kind, Kind::Reference(to) if to == list);
    let Some(start) = project.at(path) else { return };
    start.walk_to(&mut path.clone(), &refers, &mut |path, reference| {
        if let Some(id) = reference.text().filter(|id| can_name(reference.param, id)) {
            by_id.entry(id.into()).or_default().push(path.clone());
        }
    });
}
