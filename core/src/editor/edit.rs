use crate::param::{Json, Kind, Node, Param, Path, Reason, Refusal, Rows, Segment, ViewMut, json_number};
use crate::project::Project;

/// A change to a project. Values are in the form that project files hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Null makes an optional value absent. A value that was assumed is confirmed, and references follow a changed id.
    Set(Path, Json),
    /// An index past the end appends.
    Insert {
        list: Path,
        index: usize,
        row: Json,
    },
    Remove(Path),
    Move {
        row: Path,
        to: usize,
    },
    /// Limits that span several fields apply only to the end result.
    Batch(Vec<Edit>),
}

impl Edit {
    pub fn number(path: Path, value: f64) -> Self {
        Self::Set(path, json_number(value))
    }

    /// Puts another project in the place of the present one.
    pub fn replace(project: &Project) -> Self {
        Self::Set(Path::default(), project.root().to_json())
    }

    /// The project that the edit makes of this one. It shares whatever the edit leaves alone.
    pub fn applied_to(&self, project: &Project) -> Result<Project, Refusal> {
        let mut edited = project.clone();
        self.change(&mut edited)?;
        edited.check()?;
        Ok(edited)
    }

    /// Roughly the memory that a history step for this edit holds: its values, and a copy of a full list's pointers.
    pub(super) fn bytes(&self) -> usize {
        const FULL_LIST: usize = 32 << 10;
        fn weigh(json: &Json) -> usize {
            match json {
                Json::Array(items) => items.iter().map(weigh).sum(),
                Json::Object(fields) => 128 + fields.values().map(weigh).sum::<usize>(),
                other => 16 + other.as_str().map_or(0, str::len),
            }
        }
        fn values(edit: &Edit) -> usize {
            match edit {
                Edit::Set(_, json) | Edit::Insert { row: json, .. } => 256 + weigh(json),
                Edit::Remove(_) | Edit::Move { .. } => 256,
                Edit::Batch(edits) => edits.iter().map(values).sum(),
            }
        }
        FULL_LIST + values(self)
    }

    fn change(&self, project: &mut Project) -> Result<(), Refusal> {
        match self {
            Self::Set(path, json) => {
                if let Some((map, Segment::Field(name))) = path.split_last()
                    && Project::declaration().at(&map).is_some_and(|map| map.value().is_some())
                {
                    return change_at(project, &map, |param, node| match node.view_mut() {
                        ViewMut::Map(map) => map.set(param, name, json),
                        _ => Err(Reason::NoSuchPlace.into()),
                    });
                }
                let referrers = referrers(project, path);
                let mut paths = std::iter::once(path).chain(&referrers);
                paths.try_for_each(|path| change_at(project, path, |param, node| node.assign(param, json)))
            }
            Self::Insert { list, index, row } => change_at(project, list, |param, node| match node.view_mut() {
                ViewMut::List(rows) => rows.insert_json(*index, param, row),
                _ => Err(Reason::NoSuchPlace.into()),
            }),
            Self::Remove(row) => change_row(project, row, |rows, index| rows.remove(index)),
            Self::Move { row, to } => change_row(project, row, |rows, index| rows.shift(index, *to)),
            Self::Batch(edits) => edits.iter().try_for_each(|edit| edit.change(project)),
        }
    }
}

/// Calls `change` on the value at `path`, and confirms every assumed value on the way.
fn change_at(
    project: &mut Project,
    path: &Path,
    change: impl FnOnce(&'static Param, &mut dyn Node) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let outcome =
        descend(project, path).ok_or(Reason::NoSuchPlace.into()).and_then(|(param, node)| change(param, node));
    outcome.map_err(|refusal| project.root().place(path).0.into_iter().rev().fold(refusal, Refusal::within))
}

fn descend<'a>(project: &'a mut Project, path: &Path) -> Option<(&'static Param, &'a mut dyn Node)> {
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

fn change_row(project: &mut Project, row: &Path, change: impl FnOnce(&mut dyn Rows, usize)) -> Result<(), Refusal> {
    let Some((list, Segment::Row(key))) = row.split_last() else { return Err(Reason::NoSuchPlace.into()) };
    change_at(project, &list, |_, node| {
        let ViewMut::List(rows) = node.view_mut() else { return Err(Reason::NoSuchPlace.into()) };
        let index = rows.position(key).ok_or(Reason::NoSuchPlace)?;
        change(rows, index);
        Ok(())
    })
}

/// The references to the row whose id is at `path`. There are none if an earlier row has the same id.
fn referrers(project: &Project, path: &Path) -> Vec<Path> {
    let mut found = Vec::new();
    let Some((row, Segment::Field("id"))) = path.split_last() else { return found };
    let Some((list, Segment::Row(key))) = row.split_last() else { return found };
    let (Some(rows), Some(id)) = (project.at(&list), project.at(path).and_then(|id| id.text())) else { return found };

    if rows.rows().find(|(_, row)| row.id() == Some(id)).is_some_and(|(first, _)| first == key) {
        project.root().walk(&mut Path::default(), &mut |path, cursor| {
            if matches!(cursor.param.kind, Kind::Reference(to) if cursor.text() == Some(id) && Path::of(to) == list) {
                found.push(path.clone());
            }
        });
    }
    found
}
