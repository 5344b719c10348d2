//! A list seen generically, and read from its stored form.

use std::any::Any;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::{CHUNK, Chunks, KEY_FIELD, Key, List, Texts};
use crate::param::{Crumb, Expected, Json, Kind, Node, Param, Reason, Refusal, View, ViewMut, read_count};

/// A row, and its other version if it has one.
type Versions<'a> = (&'a dyn Node, Option<&'a dyn Node>);

/// A list of any row type.
pub(crate) trait Rows: Any {
    fn count(&self) -> usize;
    fn position(&self, key: Key) -> Option<usize>;
    /// The positions of the first two rows with this id.
    fn with_id(&self, id: &str) -> [Option<usize>; 2];
    fn row(&self, index: usize) -> Option<(Key, &dyn Node)>;
    fn row_mut(&mut self, index: usize) -> Option<&mut dyn Node>;
    /// Inserts a row at `index`, or at the end if that is nearer. It keeps a stored key that no other row has. `param`
    /// declares the list.
    fn insert_json(&mut self, index: usize, param: &'static Param, json: &Json) -> Result<(), Refusal>;
    /// Takes these rows in the place of its own, holding one item at a time.
    fn read(&mut self, param: &'static Param, items: &mut dyn Iterator<Item = Cow<Json>>) -> Result<(), Refusal>;
    /// No new row gets a key below this one.
    fn skip_to(&mut self, key: Key);
    /// Gives the rows these keys, one each and all different.
    fn rekey(&mut self, keys: &[Key]);
    fn remove(&mut self, index: usize);
    fn shift(&mut self, from: usize, to: usize);
    /// The saved text in pieces. `write` gives that of a range of rows, unless it is known from the last call.
    fn texts(&self, depth: usize, write: &dyn Fn(Range<usize>) -> String) -> Vec<Arc<str>>;
    /// The rows that another version does not share, and the bytes of the pointers and text that it does not.
    fn beyond<'a>(&'a self, other: Option<&'a dyn Rows>) -> (Vec<Versions<'a>>, usize);
    /// The positions of the rows in the chunks that another version does not share.
    fn positions_apart_from(&self, other: &dyn Rows) -> Vec<usize>;
    /// Whether all rows equal those of another version.
    fn equals(&self, other: &dyn Rows) -> bool;
    /// Whether a row equals one of another version.
    fn is_same(&self, index: usize, other: &dyn Rows, other_index: usize) -> bool;
}

impl<T: Node + Clone + PartialEq + 'static> Rows for List<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn position(&self, key: Key) -> Option<usize> {
        Self::position(self, key)
    }

    fn with_id(&self, id: &str) -> [Option<usize>; 2] {
        let mut positions = self.rows.with_id(id, id_of);
        [positions.next(), positions.next()]
    }

    fn row(&self, index: usize) -> Option<(Key, &dyn Node)> {
        self.rows.get(index).map(|(key, row)| (*key, &**row as &dyn Node))
    }

    fn row_mut(&mut self, index: usize) -> Option<&mut dyn Node> {
        self.get_mut(index).map(|row| row as &mut dyn Node)
    }

    fn insert_json(&mut self, index: usize, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        let mut row = T::blank();
        let outcome = row.assign(row_param(param, self.len() + 1)?, json);
        outcome.map_err(|refusal| refusal.within(crumb(index.min(self.len()), json, false)))?;
        match stored_key(json).map(Key).filter(|key| self.position(*key).is_none()) {
            Some(key) => self.insert_as(key, index, row),
            None => self.insert(index, row),
        };
        Ok(())
    }

    fn read(&mut self, param: &'static Param, items: &mut dyn Iterator<Item = Cow<Json>>) -> Result<(), Refusal> {
        let (mut rows, mut stored) = (Vec::<Arc<T>>::new(), Vec::new());
        while let Some(item) = items.next() {
            let mut row = T::blank();
            if let Err(refusal) = row.assign(row_param(param, rows.len() + 1)?, &item) {
                let id = item["id"].as_str();
                let is_unique = rows.iter().all(|row| id_of(&**row) != id)
                    && items.filter(|later| later["id"].as_str() == id).count() == 0;
                return Err(refusal.within(crumb(rows.len(), &item, is_unique)));
            }
            rows.push(Arc::new(row));
            stored.push(stored_key(&item));
        }

        let keys = assign_keys(stored);
        self.next = keys.iter().map(|key| key.0 + 1).fold(self.next, u32::max);
        self.rows = Chunks::new(keys.into_iter().zip(rows));
        Ok(())
    }

    fn skip_to(&mut self, key: Key) {
        self.next = self.next.max(key.0);
    }

    fn rekey(&mut self, keys: &[Key]) {
        self.next = keys.iter().map(|key| key.0 + 1).fold(self.next, u32::max);
        self.rows = Chunks::new(keys.iter().copied().zip(self.rows.iter().map(|(_, row)| row.clone())));
    }

    fn remove(&mut self, index: usize) {
        self.rows.remove(index);
    }

    fn shift(&mut self, from: usize, to: usize) {
        if let Some(row) = self.rows.remove(from) {
            self.rows.insert(to, row);
        }
    }

    fn texts(&self, depth: usize, write: &dyn Fn(Range<usize>) -> String) -> Vec<Arc<str>> {
        self.texts.of(&self.rows, depth, write)
    }

    fn beyond<'a>(&'a self, other: Option<&'a dyn Rows>) -> (Vec<Versions<'a>>, usize) {
        // Each row of a chunk has a key, a pointer and a place in two indexes.
        const SLOT: usize = 2 * size_of::<usize>() + 16;
        let node = |row: &'a T| row as &dyn Node;
        let spine = size_of_val(self.rows.links()) + SLOT * self.len().min(CHUNK);

        let Some(other) = other.and_then(|other| (other as &dyn Any).downcast_ref::<Self>()) else {
            let rows = self.iter().map(|row| (node(row), None));
            return (rows.collect(), spine + SLOT * self.len() + self.texts.bytes());
        };
        if self.shares_rows(other) {
            return (Vec::new(), 0);
        }
        let text = if Arc::ptr_eq(&self.texts, &other.texts) { 0 } else { self.texts.bytes() };
        let rows = self.unshared(other).into_iter().filter_map(|row| Some((node(row.after?), row.before.map(node))));
        (rows.collect(), spine + SLOT * self.rows.apart_from(&other.rows).count() + text)
    }

    fn positions_apart_from(&self, other: &dyn Rows) -> Vec<usize> {
        match (other as &dyn Any).downcast_ref::<Self>() {
            Some(other) => self.rows.positions_apart_from(&other.rows).collect(),
            None => (0..self.len()).collect(),
        }
    }

    fn equals(&self, other: &dyn Rows) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }

    fn is_same(&self, index: usize, other: &dyn Rows, other_index: usize) -> bool {
        let other = (other as &dyn Any).downcast_ref::<Self>().and_then(|other| other.get(other_index));
        self.get(index).zip(other).is_some_and(|(own, other)| std::ptr::eq(own, other) || own == other)
    }
}

impl<T: Node + Clone + PartialEq + 'static> Node for List<T> {
    fn blank() -> Self {
        Self { rows: Chunks::new([]), next: 0, texts: Arc::new(Texts::new()) }
    }

    fn view(&self) -> View<'_> {
        View::List(self)
    }

    fn view_mut(&mut self) -> ViewMut<'_> {
        ViewMut::List(self)
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        let items = json.as_array().ok_or(Reason::WrongType(Expected::List))?;
        row_param(param, items.len())?;
        self.read(param, &mut items.iter().map(Cow::Borrowed))
    }
}

fn id_of<T: Node>(row: &T) -> Option<&str> {
    let View::Record(record) = row.view() else { return None };
    if let View::Text(id) = record.field("id")?.view() { Some(id) } else { None }
}

/// The declaration of a row, if the list may have `count` of them.
fn row_param(list: &'static Param, count: usize) -> Result<&'static Param, Reason> {
    match &list.kind {
        Kind::List { row, most } if count <= *most => Ok(row),
        Kind::List { most, .. } => Err(Reason::TooManyRows { most: *most }),
        _ => Err(Reason::NoSuchPlace),
    }
}

/// A refusal names a row by its id only if that leads to it.
fn crumb(index: usize, row: &Json, is_unique: bool) -> Crumb {
    let (id, name) = (row["id"].as_str(), row["name"].as_str());
    Crumb::row(index, id.filter(|_| is_unique), name.filter(|name| !name.is_empty()).or(id))
}

pub(super) fn stored_key(row: &Json) -> Option<u32> {
    read_count(&row[KEY_FIELD]).filter(|key| *key < Key::LIMIT.into()).map(|key| key as u32)
}

/// A stored key holds unless an earlier row has it. Any other row gets its position, or else the next free key.
pub(super) fn assign_keys(stored: Vec<Option<u32>>) -> Vec<Key> {
    let mut taken = BTreeSet::new();
    let kept: Vec<_> = stored.into_iter().map(|key| key.filter(|key| taken.insert(*key))).collect();

    let mut spare = (kept.len() as u32..).filter(|key| !taken.contains(key));
    let keys = kept.into_iter().zip(0..).map(|(kept, position)| {
        kept.or_else(|| (!taken.contains(&position)).then_some(position)).or_else(|| spare.next())
    });
    keys.flatten().map(Key).collect()
}
