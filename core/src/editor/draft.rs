//! A project while an edit is made to it.

use super::goals::Trail;
use super::journal::{Journal, holds_logged};
use super::references::References;
use super::{Edit, sources};
use crate::param::{Json, Node, Param, Path, Reason, Refusal, Rows, Segment, ViewMut};
use crate::project::{Adapter, Design, EditEvent, Project, System, adapt};

pub(super) struct Draft {
    project: Project,
    references: References,
    journal: Journal,
    /// The project to which the goals' names refer, and what has been done to it.
    origin: Project,
    trail: Trail,
}

impl Draft {
    /// The edited project, and what the log is owed for it.
    pub(super) fn make(project: &Project, edit: &Edit) -> Result<(Project, Journal), Refusal> {
        let mut draft = Self::new(project);
        draft.apply(edit)?;
        draft.project.check()?;
        draft.trail.carry(&draft.origin, &mut draft.project);
        draft.journal.pause(&draft.project);
        Ok((draft.project, draft.journal))
    }

    fn new(project: &Project) -> Self {
        let (references, trail) = Default::default();
        Self { project: project.clone(), references, journal: Journal::new(project), origin: project.clone(), trail }
    }

    fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Set(path, json) => {
                if json.is_object() || json.is_array() {
                    self.trail.replaced.push(path.clone());
                }
                let before = sources::are_under(&self.project, path).then(|| self.project.clone());
                if holds_logged(path) {
                    self.unlogged(|draft| draft.set(path, json))?;
                } else {
                    self.set(path, json)?;
                }
                if let Some(before) = before {
                    sources::drop_stale(&mut self.project, &before);
                }
                Ok(())
            }
            Edit::Insert { list, index, row } => self.insert(list, *index, row),
            Edit::Remove(row) => self.remove(row),
            Edit::Move { row, to } => self.change_row(row, |rows, index| rows.shift(index, *to)),
            Edit::Command { subject, command } => {
                self.unlogged(|draft| draft.follow(subject, EditEvent::Command(command)))
            }
            Edit::Replace(project) => {
                *self = Self::new(project);
                Ok(())
            }
            Edit::Because { reason, edit } => self.apply(edit).and_then(|()| self.journal.explain(reason)),
            Edit::Batch(edits) => edits.iter().try_for_each(|edit| self.apply(edit)),
        }
    }

    fn unlogged(&mut self, change: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> Result<(), Refusal> {
        self.journal.pause(&self.project);
        change(self)?;
        self.journal.resume(&self.project);
        Ok(())
    }

    fn set(&mut self, path: &Path, json: &Json) -> Result<(), Refusal> {
        match path.split_last() {
            Some((map, Segment::Field(name))) if Project::declaration().at(&map).and_then(Param::value).is_some() => {
                self.change_at(&map, |param, node| match node.view_mut() {
                    ViewMut::Map(map) => map.set(param, name, json),
                    _ => Err(Reason::NoSuchPlace.into()),
                })
            }
            Some((row, Segment::Field("id"))) => self.set_id(&row, json),
            _ => self.assign(path, json),
        }
    }

    fn set_id(&mut self, row: &Path, json: &Json) -> Result<(), Refusal> {
        let path = row.field("id");
        let Some((list, Segment::Row(key))) = row.split_last() else { return self.assign(&path, json) };
        let (Some(old), Some(new)) = (self.id_at(row), json.as_str()) else { return self.assign(&path, json) };
        // What names an id means the first row that has it.
        let is_meant = self.project.at(&list).is_some_and(|rows| rows.position_of_id(&old) == rows.position(key));

        if old != new {
            let before = self.project.clone();
            self.follow(&path, EditEvent::Renaming { list: &list, old: &old, new, is_first: is_meant })?;
            self.journal.skip(&before, &self.project);
        }
        self.assign(&path, json)?;
        if is_meant && old != new {
            self.trail.renames.push([old.clone(), new.into()]);
            let referrers = self.references.take(&self.project, &list, &old, new);
            referrers.iter().try_for_each(|path| self.assign(path, json))?;
        }
        Ok(())
    }

    fn assign(&mut self, path: &Path, json: &Json) -> Result<(), Refusal> {
        self.change_at(path, |param, node| node.assign(param, json))?;
        self.references.note(&self.project, path);
        Ok(())
    }

    fn insert(&mut self, list: &Path, index: usize, row: &Json) -> Result<(), Refusal> {
        let least = self.project.next_key(list);
        let key = self.change_at(list, |param, node| {
            let ViewMut::List(rows) = node.view_mut() else { return Err(Reason::NoSuchPlace.into()) };
            rows.skip_to(least);
            rows.insert_json(index, param, row)?;
            Ok(rows.row(index.min(rows.count() - 1)).ok_or(Reason::NoSuchPlace)?.0)
        })?;
        self.references.note(&self.project, &list.row(key));
        Ok(())
    }

    fn remove(&mut self, row: &Path) -> Result<(), Refusal> {
        let Some((list, Segment::Row(key))) = row.split_last() else { return Err(Reason::NoSuchPlace.into()) };
        let id = self.id_at(row);
        self.change_row(row, |rows, index| rows.remove(index))?;
        self.trail.removed.push(row.clone());
        sources::retire_key(&mut self.project, &list, key);
        id.map_or(Ok(()), |id| self.follow(row, EditEvent::Removed { list: &list, id: &id }))
    }

    fn id_at(&self, row: &Path) -> Option<String> {
        self.project.at(row)?.id().map(String::from)
    }

    /// Has the system at `path` apply its own rules. A refusal is placed there.
    fn follow(&mut self, path: &Path, event: EditEvent) -> Result<(), Refusal> {
        let Some(system) = System::of(path) else { return Ok(()) };
        let outcome = adapt!(system, A => A::slot(&mut self.project).as_mut().map(|own| own.follow(event)));
        outcome
            .unwrap_or(Err(Reason::NoSuchPlace))
            .map_err(|reason| Refusal { place: self.project.root().place(path), reason })
    }

    /// Calls `change` on the value at `path`, and confirms every assumed value on the way.
    fn change_at<T>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&'static Param, &mut dyn Node) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let found = descend(&mut self.project, path).ok_or(Reason::NoSuchPlace.into());
        let outcome = found.and_then(|(param, node)| change(param, node));
        outcome.map_err(|refusal| self.project.root().place(path).0.into_iter().rev().fold(refusal, Refusal::within))
    }

    fn change_row(&mut self, row: &Path, change: impl FnOnce(&mut dyn Rows, usize)) -> Result<(), Refusal> {
        let Some((list, Segment::Row(key))) = row.split_last() else { return Err(Reason::NoSuchPlace.into()) };
        self.change_at(&list, |_, node| {
            let ViewMut::List(rows) = node.view_mut() else { return Err(Reason::NoSuchPlace.into()) };
            let index = rows.position(key).ok_or(Reason::NoSuchPlace)?;
            change(rows, index);
            Ok(())
        })
    }
}

pub(super) fn descend<'a>(project: &'a mut Project, path: &Path) -> Option<(&'static Param, &'a mut dyn Node)> {
    let root = (Project::declaration(), project as &mut dyn Node);
    path.segments().iter().try_fold(root, |(param, node), segment| match (node.view_mut(), *segment) {
        (ViewMut::Record(record), Segment::Field(name)) => {
            record.notes_mut().assumed.retain(|assumed| *assumed != name);
            Some((param.field(name)?, record.field_mut(name)?))
        }
        (ViewMut::List(rows), Segment::Row(key)) => Some((param.row()?, rows.row_mut(rows.position(key)?)?)),
        _ => None,
    })
}
