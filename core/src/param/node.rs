//! Typed data seen generically.

use std::sync::Arc;

use super::list::Rows;
use super::{Crumb, Json, Key, Map, Param, Path, Place, Refusal, Scalar, Segment, intern};

/// A value that a [`Param`] declares.
pub(crate) trait Node {
    /// A placeholder that `assign` then fills.
    fn blank() -> Self
    where
        Self: Sized;

    /// A value from its stored form.
    fn from_stored(param: &'static Param, json: &Json) -> Result<Self, Refusal>
    where
        Self: Sized,
    {
        let mut value = Self::blank();
        value.assign(param, json).map(|()| value)
    }

    fn optional() -> bool
    where
        Self: Sized,
    {
        false
    }

    fn view(&self) -> View<'_>;

    fn view_mut(&mut self) -> ViewMut<'_> {
        ViewMut::Leaf
    }

    /// Takes the value from its stored form. Files and edits both come through here, so whatever an edit may set
    /// can be reopened. After a refusal the value is unspecified.
    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal>;
}

#[derive(Clone, Copy)]
pub(crate) enum View<'a> {
    Absent,
    Number(f64),
    Flag(bool),
    Text(&'a str),
    /// A value of a map that has none of these types.
    Other(&'a Json),
    Map(&'a Map),
    Record(&'a dyn Fields),
    List(&'a dyn Rows),
}

pub(crate) enum ViewMut<'a> {
    Leaf,
    Number(&'a mut f64),
    Map(&'a mut Map),
    Record(&'a mut dyn Fields),
    List(&'a mut dyn Rows),
}

pub(crate) trait Fields: std::any::Any {
    fn field(&self, name: &str) -> Option<&dyn Node>;
    fn field_mut(&mut self, name: &str) -> Option<&mut dyn Node>;
    fn notes(&self) -> &Notes;
    fn notes_mut(&mut self) -> &mut Notes;
}

/// What a record holds besides its declared fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The fields whose value is a default that the designer has not confirmed, in the order of their declaration.
    pub(crate) assumed: Vec<&'static str>,
    /// The fields of the file that nothing declares. They are written back as they came.
    pub(crate) unknown: Option<Arc<serde_json::Map<String, Json>>>,
}

impl Notes {
    pub fn is_assumed(&self, field: &str) -> bool {
        self.assumed.contains(&field)
    }
}

/// A value together with its declaration.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub param: &'static Param,
    pub(crate) view: View<'a>,
    /// Whether the value is a default that the designer has not confirmed.
    pub assumed: bool,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(param: &'static Param, node: &'a dyn Node) -> Self {
        Self { param, view: node.view(), assumed: false }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.view, View::Absent)
    }

    pub fn number(&self) -> Option<f64> {
        if let View::Number(value) = self.view { Some(value) } else { None }
    }

    pub fn text(&self) -> Option<&'a str> {
        if let View::Text(text) = self.view { Some(text) } else { None }
    }

    /// Whether another version of the value is the very same record, or a list of equal rows. No shared row is read.
    pub(crate) fn is_unchanged_in(&self, other: Self) -> bool {
        match (self.view, other.view) {
            (View::Absent, View::Absent) => true,
            (View::Record(own), View::Record(other)) => std::ptr::addr_eq(own, other),
            (View::List(own), View::List(other)) => own.equals(other),
            (View::Text(own), View::Text(other)) => own == other,
            _ => false,
        }
    }

    /// The typed struct, if this is a record of that type.
    pub fn record<T: 'static>(&self) -> Option<&'a T> {
        let View::Record(record) = self.view else { return None };
        (record as &dyn std::any::Any).downcast_ref()
    }

    pub fn map(&self) -> Option<&'a Map> {
        if let View::Map(map) = self.view { Some(map) } else { None }
    }

    /// A name that a map lacks gives an absent value.
    pub fn field(&self, name: &str) -> Option<Self> {
        if let View::Map(map) = self.view {
            let view = map.get(name).map_or(View::Absent, Scalar::view);
            return Some(Self { param: self.param.value()?, view, assumed: false });
        }
        let View::Record(record) = self.view else { return None };
        let field = Self::new(self.param.field(name)?, record.field(name)?);
        Some(Self { assumed: record.notes().is_assumed(name), ..field })
    }

    /// The fields of a record, in the order of their declaration.
    pub fn fields(self) -> impl Iterator<Item = Self> {
        self.param.fields().iter().filter_map(move |field| self.field(field.name))
    }

    /// The rows of a list.
    pub fn rows(self) -> impl Iterator<Item = (Key, Self)> {
        (0..).map_while(move |index| self.row_at(index))
    }

    /// The keys and ids of a list's rows.
    pub(crate) fn ids(self) -> impl Iterator<Item = (Key, &'a str)> {
        self.rows().filter_map(|(key, row)| Some((key, row.id()?)))
    }

    pub fn row_at(&self, index: usize) -> Option<(Key, Self)> {
        let View::List(rows) = self.view else { return None };
        let (key, row) = rows.row(index)?;
        Some((key, Self::new(self.param.row()?, row)))
    }

    pub fn position(&self, key: Key) -> Option<usize> {
        if let View::List(rows) = self.view { rows.position(key) } else { None }
    }

    /// The position of the first row with this id.
    pub(crate) fn position_of_id(&self, id: &str) -> Option<usize> {
        if let View::List(rows) = self.view { rows.with_id(id)[0] } else { None }
    }

    pub fn id(&self) -> Option<&'a str> {
        self.field("id")?.text()
    }

    /// What the designer calls a row: its name, or else its id.
    pub fn title(&self) -> Option<&'a str> {
        ["name", "id"].into_iter().filter_map(|field| self.field(field)?.text()).find(|text| !text.is_empty())
    }

    pub fn at(self, path: &Path) -> Option<Self> {
        path.segments().iter().try_fold(self, |cursor, segment| cursor.child(*segment))
    }

    fn child(&self, segment: Segment) -> Option<Self> {
        match segment {
            Segment::Field(name) => self.field(name),
            Segment::Row(key) => Some(self.row_at(self.position(key)?)?.1),
        }
    }

    /// Describes as much of `path` as exists.
    pub fn place(mut self, path: &Path) -> Place {
        let mut crumbs = Vec::new();
        for &segment in path.segments() {
            let Some(child) = self.child(segment) else { break };
            crumbs.push(match segment {
                Segment::Field(name) if self.map().is_some() => Crumb::Name(name),
                Segment::Field(_) => Crumb::Field(child.param),
                Segment::Row(key) => {
                    let is_unique = |id: &&str| matches!(self.view, View::List(rows) if rows.with_id(id)[1].is_none());
                    Crumb::row(self.position(key).unwrap_or_default(), child.id().filter(is_unique), child.title())
                }
            });
            self = child;
        }
        Place(crumbs)
    }

    /// The path that a dotted form names. An id wins over a position that is written the same, but `#3` is always a
    /// position.
    pub fn find(mut self, dotted: &str) -> Option<Path> {
        let mut path = Path::default();
        for part in super::path::split_dotted(dotted) {
            let segment = match self.view {
                View::List(_) => {
                    let by_id = || self.position_of_id(&part.text);
                    let position = part.marked_position().or_else(by_id).or_else(|| part.text.parse().ok())?;
                    Segment::Row(self.row_at(position)?.0)
                }
                View::Map(_) => Segment::Field(intern(&part.text)),
                _ => Segment::Field(self.param.field(&part.text)?.name),
            };
            self = self.child(segment)?;
            path = path.join(segment);
        }
        Some(path)
    }

    /// Calls `visit` on this value and everything under it, parents first. A map counts as one value.
    pub fn walk(self, path: &mut Path, visit: &mut dyn FnMut(&Path, Self)) {
        self.walk_to(path, &|_| true, visit);
    }

    /// Like [`walk`](Self::walk), for only the values whose declaration is `wanted`. It enters no list or record that
    /// cannot hold one.
    pub(crate) fn walk_to(self, path: &mut Path, wanted: &dyn Fn(&Param) -> bool, visit: &mut dyn FnMut(&Path, Self)) {
        if wanted(self.param) {
            visit(path, self);
        }

        let fields = self.param.fields().iter().filter(|field| field.holds(wanted));
        let fields = fields.filter_map(|field| Some((Segment::Field(field.name), self.field(field.name)?)));
        let rows = self.param.row().filter(|row| row.holds(wanted)).into_iter().flat_map(|_| self.rows());
        for (segment, child) in fields.chain(rows.map(|(key, row)| (Segment::Row(key), row))) {
            path.0.push(segment);
            child.walk_to(path, wanted, visit);
            path.0.pop();
        }
    }
}

impl<T: Node> Node for Option<T> {
    fn blank() -> Self {
        None
    }

    fn optional() -> bool {
        true
    }

    fn view(&self) -> View<'_> {
        self.as_ref().map_or(View::Absent, T::view)
    }

    fn view_mut(&mut self) -> ViewMut<'_> {
        self.as_mut().map_or(ViewMut::Leaf, T::view_mut)
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        if json.is_null() {
            *self = None;
            return Ok(());
        }
        self.get_or_insert_with(T::blank).assign(param, json)
    }
}

/// A shared part is copied when an edit first passes through it.
impl<T: Node + Clone> Node for Arc<T> {
    fn blank() -> Self {
        Self::new(T::blank())
    }

    fn view(&self) -> View<'_> {
        T::view(self)
    }

    fn view_mut(&mut self) -> ViewMut<'_> {
        Self::make_mut(self).view_mut()
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        Self::make_mut(self).assign(param, json)
    }
}
