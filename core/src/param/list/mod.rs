//! Lists of rows with stable keys.

mod chunks;
mod lookup;
mod rows;
mod texts;

use std::fmt;
use std::sync::Arc;

pub(crate) use chunks::CHUNK;
use chunks::Chunks;
use lookup::Lookup;
pub(crate) use rows::Rows;
use texts::Texts;

/// The field that holds a row's key in files. It is written only where the key is not the row's position.
pub(crate) const KEY_FIELD: &str = "_key";

/// What identifies a row through renames and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Key(pub(crate) u32);

impl Key {
    /// Every key is below this.
    pub(crate) const LIMIT: u32 = 1 << 31;
}

/// Rows with stable keys. A clone shares the rows, and an edit copies only the row that it changes.
#[derive(Clone)]
pub struct List<T> {
    rows: Chunks<T>,
    /// Above every key that the list has had, so that a new row is never taken for a removed one.
    next: u32,
    texts: Arc<Texts<T>>,
}

/// A row in two versions of a list. One that was added has no `before`, and one that was removed has no `after`.
#[derive(Debug, PartialEq)]
pub struct Difference<'a, T> {
    pub key: Key,
    pub before: Option<&'a T>,
    pub after: Option<&'a T>,
}

impl<T> List<T> {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.rows.get(index).map(|(_, row)| &**row)
    }

    pub fn key(&self, index: usize) -> Option<Key> {
        self.rows.get(index).map(|(key, _)| *key)
    }

    pub fn position(&self, key: Key) -> Option<usize> {
        self.rows.position(key)
    }

    pub fn by_key(&self, key: Key) -> Option<&T> {
        self.get(self.position(key)?)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.rows.iter().map(|(_, row)| &**row)
    }

    pub fn keyed(&self) -> impl DoubleEndedIterator<Item = (Key, &T)> + ExactSizeIterator + Clone {
        self.rows.iter().map(|(key, row)| (*key, &**row))
    }

    /// Whether no edit has touched the list between two versions. It compares one pointer.
    pub(crate) fn shares_rows(&self, other: &Self) -> bool {
        self.rows.is(&other.rows)
    }

    /// The rows that were changed or added since `before`, in their order, and then those that were removed. A row
    /// that only moved is not among them. Shared chunks are not read.
    pub fn differences<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = Difference<'a, T>>
    where
        T: PartialEq,
    {
        self.unshared(before).into_iter().filter(|row| row.before != row.after)
    }

    fn unshared<'a>(&'a self, before: &'a Self) -> Vec<Difference<'a, T>> {
        let mut old: Vec<_> = before.rows.apart_from(&self.rows).map(Some).collect();
        let keys = Lookup::new(&mut old.iter().flatten().map(|(key, _)| key.0 as usize));
        let present = self.rows.apart_from(&before.rows).filter_map(|(key, row)| {
            let (before, after) = (keys.position(key.0 as usize).and_then(|at| Some(&*old[at].take()?.1)), &**row);
            let is_shared = before.is_some_and(|before| std::ptr::eq(before, after));
            (!is_shared).then_some(Difference { key: *key, before, after: Some(after) })
        });
        let mut rows: Vec<_> = present.collect();
        let removed = keys.positions().filter_map(|at| old[at]);
        rows.extend(removed.map(|(key, row)| Difference { key: *key, before: Some(&**row), after: None }));
        rows
    }

    pub(crate) fn insert(&mut self, index: usize, row: T) -> Key {
        let key = if self.next < Key::LIMIT {
            Key(self.next)
        } else {
            // Only a file with a huge key gets here. A key past the limit would not reopen.
            (self.len() as u32..).map(Key).find(|key| self.position(*key).is_none()).unwrap_or(Key(0))
        };
        self.insert_as(key, index, row)
    }

    fn insert_as(&mut self, key: Key, index: usize, row: T) -> Key {
        self.next = self.next.max(key.0 + 1);
        self.rows.insert(index, (key, Arc::new(row)));
        key
    }
}

impl<T: Clone> List<T> {
    pub(crate) fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.rows.get_mut(index).map(Arc::make_mut)
    }

    /// It copies every row that it reaches.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.rows.iter_mut().map(Arc::make_mut)
    }

    /// Changes the rows that are `wanted`, up to the first error. The others stay shared.
    pub(crate) fn change_where<E>(
        &mut self,
        wanted: impl Fn(&T) -> bool,
        mut change: impl FnMut(&mut T) -> Result<(), E>,
    ) -> Result<(), E> {
        let positions: Vec<_> = (0..self.len()).filter(|index| wanted(&self[*index])).collect();
        positions.into_iter().try_for_each(|index| self.get_mut(index).map_or(Ok(()), &mut change))
    }

    pub(crate) fn remove_where(&mut self, unwanted: impl Fn(&T) -> bool) {
        for index in (0..self.len()).rev() {
            if unwanted(&self[index]) {
                self.rows.remove(index);
            }
        }
    }
}

impl<T> std::ops::Index<usize> for List<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        self.get(index).expect("the index is that of a row")
    }
}

/// Shared rows are equal without being read.
impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_map().entries(self.keyed()).finish()
    }
}

#[cfg(test)]
mod tests;
