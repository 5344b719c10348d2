//! What follows for goals and free parameters when the rows that they name are renamed, moved or removed.

use super::diff::alike;
use super::diff::matching::{Matching, Row};
use crate::param::{Crumb, Cursor, Key, Path, Place, Segment, check_text, intern};
use crate::project::{FigureName, Project, find_row, row_name};

/// It takes the place of a position whose row is gone, so that the path names nothing instead of the next row.
const GONE: &str = "#removed";

/// What an edit does that the projects before and after it do not tell.
#[derive(Default)]
pub(super) struct Trail {
    /// The values that were set whole, under which a key may now be another row's.
    pub replaced: Vec<Path>,
    /// The same for rows that were removed.
    pub removed: Vec<Path>,
    pub renames: Vec<[String; 2]>,
    /// Whether the two projects are versions of one design, whose rows are matched as in a list of changes.
    is_between_versions: bool,
}

/// A goal or a free parameter that names nothing gets back the name that it has in `version`, whose design the project
/// has been given.
pub(super) fn reattach(project: &mut Project, version: &Project) {
    let ends_alike = |one: &str, other: &str| one.rsplit('.').next() == other.rsplit('.').next();
    let is_figure = |name: &str| FigureName::parse(name).and_then(|figure| figure.subject(version)).is_some();
    for (key, old) in version.goals.keyed().filter(|(_, old)| is_figure(&old.metric)) {
        let goal = project.goals.position(key).and_then(|at| project.goals.get_mut(at));
        if let Some(goal) = goal.filter(|goal| !is_figure(&goal.metric) && ends_alike(&goal.metric, &old.metric)) {
            goal.metric.clone_from(&old.metric);
        }
    }
    let is_parameter = |path: &str| version.root().find(path).is_some();
    for (key, old) in version.free.keyed().filter(|(_, old)| is_parameter(&old.path)) {
        let free = project.free.position(key).and_then(|at| project.free.get_mut(at));
        if let Some(free) = free.filter(|free| !is_parameter(&free.path) && ends_alike(&free.path, &old.path)) {
            free.path.clone_from(&old.path);
        }
    }
}

impl Trail {
    pub(super) fn between_versions(renames: &[[&str; 2]]) -> Self {
        let renames = renames.iter().map(|ids| ids.map(String::from)).collect();
        Self { replaced: vec![Path::default()], removed: Vec::new(), renames, is_between_versions: true }
    }

    /// Rewrites the names that the edit itself left alone.
    pub(super) fn carry(&self, before: &Project, after: &mut Project) {
        for (key, goal) in before.goals.keyed() {
            let at = after.goals.position(key).filter(|at| after.goals[*at].metric == goal.metric);
            if let Some((at, name)) = at.zip(self.figure(before, after, &goal.metric))
                && let Some(goal) = after.goals.get_mut(at)
            {
                goal.metric = name;
            }
        }
        for (key, free) in before.free.keyed() {
            let at = after.free.position(key).filter(|at| after.free[*at].path == free.path);
            if let Some((at, path)) = at.zip(self.parameter(before, after, &free.path))
                && let Some(free) = after.free.get_mut(at)
            {
                free.path = path;
            }
        }
    }

    /// `None` if the name is to stay.
    fn figure(&self, before: &Project, after: &Project, text: &str) -> Option<String> {
        let old = FigureName::parse(text)?;
        let new = old.renamed(|list, name| {
            let row = self.follow(before, after, &list.row(find_row(before.at(list)?, name)?)).ok()?;
            row_name(after.at(&row)?).map(String::from)
        });
        (new != old).then(|| new.to_string()).filter(|text| check_text(text).is_ok())
    }

    fn parameter(&self, before: &Project, after: &Project, text: &str) -> Option<String> {
        let path = before.root().find(text)?;
        let place = match self.follow(before, after, &path) {
            Ok(now) if after.root().find(text).as_ref() == Some(&now) => return None,
            Ok(now) => after.root().place(&now).to_string(),
            Err(reached) => {
                let (old, depth) = (before.root().place(&path).0, reached.segments().len());
                let [kept, lost, rest] =
                    [after.root().place(&reached).0, vec![old[depth].clone()], old[depth + 1..].into()];
                let parts = match lost[0] {
                    Crumb::Row { id: None, .. } => vec![Place(kept).to_string(), GONE.into(), Place(rest).to_string()],
                    _ => vec![Place([kept, lost, rest].concat()).to_string()],
                };
                parts.join(".")
            }
        };
        Some(place).filter(|place| place != text && check_text(place).is_ok())
    }

    /// Where a path leads after the edit, or else as much of it as still exists.
    fn follow(&self, before: &Project, after: &Project, path: &Path) -> Result<Path, Path> {
        let (mut old, mut new) = (Path::default(), Path::default());
        for &segment in path.segments() {
            let step = before.at(&old).zip(after.at(&new)).and_then(|(one, other)| match segment {
                Segment::Field(name) => Some(Segment::Field(self.field(other, name))),
                Segment::Row(key) => self.row([one, other], &old, key).map(Segment::Row),
            });
            let next = step.map(|step| new.join(step)).filter(|next| after.at(next).is_some());
            (old, new) = (old.join(segment), next.ok_or(new)?);
        }
        Ok(new)
    }

    /// A name in a map follows the id of its stat.
    fn field(&self, parent: Cursor, name: &'static str) -> &'static str {
        let Some(map) = parent.map().filter(|map| map.get(name).is_none()) else { return name };
        let last = self.renames.iter().fold(name, |name, [old, new]| if name == old { new } else { name });
        if map.get(last).is_some() { intern(last) } else { name }
    }

    fn row(&self, [old, new]: [Cursor; 2], list: &Path, key: Key) -> Option<Key> {
        let row = list.row(key);
        let is_removed = self.removed.iter().any(|own| row.starts_with(own));
        if !is_removed && !self.replaced.iter().any(|own| list.starts_with(own)) {
            return Some(key);
        }
        if let Some(id) = old.row_at(old.position(key)?)?.1.id() {
            let position = new.position_of_id(id);
            if position.is_some() || !self.is_between_versions {
                return Some(new.row_at(position?)?.0);
            }
        }

        // A row that was dragged has only its key left. So has a stranger, unless the other keys are as they were.
        let keys = |list: Cursor| list.rows().map(|(key, _)| key).collect::<Vec<_>>();
        let has_same_keys = !is_removed && keys(old) == keys(new);
        let are_one = |one: Row, other: Row| if self.is_between_versions { alike(one, other) } else { has_same_keys };
        let matching = Matching::new([old, new], &are_one)?;
        let Some(at) = matching.rows[0].iter().position(|row| row.key == key) else { return Some(key) };
        Some(matching.rows[1][matching.partners[at]?].key)
    }
}
