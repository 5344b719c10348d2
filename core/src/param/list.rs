use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Crumb, Expected, Json, Kind, Node, Param, Reason, Refusal, View, ViewMut, read_count};

/// The field that holds a row's key in files. It is written only where the key is not the row's position.
pub(super) const KEY_FIELD: &str = "_key";

/// Every key is below this.
const KEY_LIMIT: u64 = 1 << 31;

/// What identifies a row through renames and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Key(pub(crate) u32);

type Row<T> = (Key, Arc<T>);

/// Rows with stable keys. A clone shares the rows, and an edit copies only the row that it changes.
#[derive(Debug)]
pub struct List<T> {
    rows: Arc<Vec<Row<T>>>,
    /// Above every key that the list has had, so that a new row is never taken for a removed one.
    next: u32,
}

impl<T> List<T> {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<&T> {
        self.rows.get(index).map(|(_, row)| &**row)
    }

    pub fn key(&self, index: usize) -> Option<Key> {
        self.rows.get(index).map(|(key, _)| *key)
    }

    pub fn position(&self, key: Key) -> Option<usize> {
        let usual = key.0 as usize;
        if self.key(usual) == Some(key) { Some(usual) } else { self.rows.iter().position(|row| row.0 == key) }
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

    pub(crate) fn insert(&mut self, index: usize, row: T) -> Key {
        let key = if u64::from(self.next) < KEY_LIMIT {
            Key(self.next)
        } else {
            // Only a file with a huge key gets here. A key past the limit would not reopen.
            (0..).map(Key).find(|key| self.position(*key).is_none()).unwrap_or(Key(0))
        };
        self.next = self.next.max(key.0 + 1);
        let index = index.min(self.len());
        Arc::make_mut(&mut self.rows).insert(index, (key, Arc::new(row)));
        key
    }
}

impl<T: Clone> List<T> {
    pub(crate) fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        Arc::make_mut(&mut self.rows).get_mut(index).map(|(_, row)| Arc::make_mut(row))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        Arc::make_mut(&mut self.rows).iter_mut().map(|(_, row)| Arc::make_mut(row))
    }
}

impl<T> std::ops::Index<usize> for List<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.rows[index].1
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self { rows: self.rows.clone(), next: self.next }
    }
}

/// Shared rows are equal without being read.
impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&Row<T>, &Row<T>)| a.0 == b.0 && (Arc::ptr_eq(&a.1, &b.1) || a.1 == b.1);
        Arc::ptr_eq(&self.rows, &other.rows)
            || (self.len() == other.len() && self.rows.iter().zip(&*other.rows).all(same))
    }
}

/// A list of any row type.
pub(crate) trait Rows {
    fn position(&self, key: Key) -> Option<usize>;
    fn row(&self, index: usize) -> Option<(Key, &dyn Node)>;
    fn row_mut(&mut self, index: usize) -> Option<&mut dyn Node>;
    /// Inserts a row at `index`, or at the end if that is nearer. `param` declares the list.
    fn insert_json(&mut self, index: usize, param: &'static Param, json: &Json) -> Result<(), Refusal>;
    /// `index` must be that of a row.
    fn remove(&mut self, index: usize);
    /// `from` must be the index of a row.
    fn shift(&mut self, from: usize, to: usize);
}

impl<T: Node + Clone> Rows for List<T> {
    fn position(&self, key: Key) -> Option<usize> {
        Self::position(self, key)
    }

    fn row(&self, index: usize) -> Option<(Key, &dyn Node)> {
        self.rows.get(index).map(|(key, row)| (*key, &**row as &dyn Node))
    }

    fn row_mut(&mut self, index: usize) -> Option<&mut dyn Node> {
        self.get_mut(index).map(|row| row as &mut dyn Node)
    }

    fn insert_json(&mut self, index: usize, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        let row = read_row(row_param(param, self.len() + 1)?, index.min(self.len()), json, |_| false)?;
        self.insert(index, row);
        Ok(())
    }

    fn remove(&mut self, index: usize) {
        Arc::make_mut(&mut self.rows).remove(index);
    }

    fn shift(&mut self, from: usize, to: usize) {
        let rows = Arc::make_mut(&mut self.rows);
        let row = rows.remove(from);
        rows.insert(to.min(rows.len()), row);
    }
}

impl<T: Node + Clone> Node for List<T> {
    fn blank() -> Self {
        Self { rows: Arc::default(), next: 0 }
    }

    fn view(&self) -> View<'_> {
        View::List(self)
    }

    fn view_mut(&mut self) -> ViewMut<'_> {
        ViewMut::List(self)
    }

    fn assign(&mut self, param: &'static Param, json: &Json) -> Result<(), Refusal> {
        let items = json.as_array().ok_or(Reason::WrongType(Expected::List))?;
        let row = row_param(param, items.len())?;
        let keys = assign_keys(items);

        let is_unique = |id: &str| items.iter().filter(|item| item["id"] == id).count() == 1;
        let read = |(index, item)| Ok((keys[index], Arc::new(read_row(row, index, item, is_unique)?)));
        let rows = items.iter().enumerate().map(read);
        self.rows = Arc::new(rows.collect::<Result<_, Refusal>>()?);
        self.next = keys.iter().map(|key| key.0 + 1).fold(self.next, u32::max);
        Ok(())
    }
}

/// The declaration of a row, if the list may have `count` of them.
fn row_param(list: &'static Param, count: usize) -> Result<&'static Param, Reason> {
    match &list.kind {
        Kind::List { row, most } if count <= *most => Ok(row),
        Kind::List { most, .. } => Err(Reason::TooManyRows { most: *most }),
        _ => Err(Reason::NoSuchPlace),
    }
}

/// A refusal names the row by its id only if `is_unique` says that this leads to it.
fn read_row<T: Node>(
    param: &'static Param,
    index: usize,
    json: &Json,
    is_unique: impl Fn(&str) -> bool,
) -> Result<T, Refusal> {
    let mut row = T::blank();
    row.assign(param, json).map_err(|refusal| {
        let (id, name) = (json["id"].as_str(), json["name"].as_str());
        refusal.within(Crumb::row(index, id.filter(|id| is_unique(id)), name.filter(|name| !name.is_empty()).or(id)))
    })?;
    Ok(row)
}

/// A stored key holds unless an earlier row has it. Any other row gets its position, or else the next free key.
fn assign_keys(items: &[Json]) -> Vec<Key> {
    let mut taken = BTreeSet::new();
    let stored = |item: &Json| read_count(&item[KEY_FIELD]).filter(|key| *key < KEY_LIMIT).map(|key| key as u32);
    let kept: Vec<_> = items.iter().map(|item| stored(item).filter(|key| taken.insert(*key))).collect();

    let mut spare = (items.len() as u32..).filter(|key| !taken.contains(key));
    let keys = kept.into_iter().zip(0..).map(|(kept, position)| {
        kept.or_else(|| (!taken.contains(&position)).then_some(position)).or_else(|| spare.next())
    });
    keys.flatten().map(Key).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn keys_are_unique_whatever_the_file_says() {
        let keys = |json: Json| assign_keys(json.as_array().unwrap()).iter().map(|key| key.0).collect::<Vec<_>>();

        assert_eq!(keys(json!([{}, {}, {}])), [0, 1, 2]);
        assert_eq!(keys(json!([{"_key": 2}, {}, {"_key": 0}])), [2, 1, 0]);
        assert_eq!(keys(json!([{}, {"_key": 0}, {"_key": 0}, {"_key": 4}])), [5, 0, 2, 4]);
        assert_eq!(keys(json!([{"_key": -1}, {"_key": "a"}, {"_key": 4_294_967_295u32}])), [0, 1, 2]);
    }
}
