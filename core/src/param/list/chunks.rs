//! Rows in chunks that versions of a list share.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::{Key, Lookup};

/// The most rows in a chunk.
pub(crate) const CHUNK: usize = 128;

pub(super) type Row<T> = (Key, Arc<T>);

/// Numbers in rising order, each with the offset of its row in the chunk.
type Index = Vec<(u32, u32)>;

/// It is never empty. Its indexes are made when they are first asked for.
pub(super) struct Chunk<T> {
    rows: Vec<Row<T>>,
    by_key: OnceLock<Index>,
    by_id: OnceLock<Index>,
}

impl<T> Chunk<T> {
    fn new(rows: Vec<Row<T>>) -> Self {
        Self { rows, by_key: OnceLock::new(), by_id: OnceLock::new() }
    }

    pub(super) fn rows(&self) -> &[Row<T>] {
        &self.rows
    }

    fn index(&self, number: impl Fn(&Row<T>) -> u32) -> Index {
        let mut index: Index = self.rows.iter().map(number).zip(0..).collect();
        index.sort_unstable();
        index
    }
}

impl<T> Clone for Chunk<T> {
    fn clone(&self) -> Self {
        Self::new(self.rows.clone())
    }
}

fn offsets(index: &Index, number: u32) -> impl Iterator<Item = usize> {
    let is_within = index.first().zip(index.last()).is_some_and(|(low, high)| (low.0..=high.0).contains(&number));
    let from = if is_within { index.partition_point(|entry| entry.0 < number) } else { index.len() };
    index[from..].iter().take_while(move |entry| entry.0 == number).map(|entry| entry.1 as usize)
}

fn hash(id: Option<&str>) -> u32 {
    let mut hasher = DefaultHasher::new();
    id.hash(&mut hasher);
    hasher.finish() as u32
}

/// A chunk, and the position of its first row.
pub(super) type Link<T> = (usize, Arc<Chunk<T>>);

/// A change copies the spine of links and the chunk that it touches.
#[derive(Clone)]
pub(super) struct Chunks<T>(Arc<Vec<Link<T>>>);

impl<T> Chunks<T> {
    pub(super) fn new(rows: impl IntoIterator<Item = Row<T>>) -> Self {
        let mut rows = rows.into_iter();
        let chunks = (0..).step_by(CHUNK).map_while(|start| {
            let rows: Vec<_> = rows.by_ref().take(CHUNK).collect();
            (!rows.is_empty()).then(|| (start, Arc::new(Chunk::new(rows))))
        });
        Self(Arc::new(chunks.collect()))
    }

    pub(super) fn links(&self) -> &[Link<T>] {
        &self.0
    }

    pub(super) fn len(&self) -> usize {
        self.0.last().map_or(0, |(start, chunk)| start + chunk.rows.len())
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Row<T>> + ExactSizeIterator + Clone {
        Counted { items: self.0.iter().flat_map(|(_, chunk)| &chunk.rows), left: self.len() }
    }

    /// The chunk that holds a position, or else the last, and the offset from its start.
    fn locate(&self, index: usize) -> Option<(usize, usize)> {
        let at = self.0.partition_point(|(start, _)| *start <= index).checked_sub(1)?;
        Some((at, index - self.0[at].0))
    }

    pub(super) fn get(&self, index: usize) -> Option<&Row<T>> {
        let (at, offset) = self.locate(index)?;
        self.0[at].1.rows.get(offset)
    }

    /// A key begins as its row's position, so the search starts there.
    pub(super) fn position(&self, key: Key) -> Option<usize> {
        let (at, offset) = self.locate(key.0 as usize)?;
        if self.0[at].1.rows.get(offset).is_some_and(|row| row.0 == key) {
            return Some(key.0 as usize);
        }
        let (earlier, later) = self.0.split_at(at + 1);
        earlier.iter().rev().chain(later).find_map(|(start, chunk)| {
            let index = chunk.by_key.get_or_init(|| chunk.index(|row| row.0.0));
            offsets(index, key.0).next().map(|offset| start + offset)
        })
    }

    /// The positions of the rows with an id, in rising order. `id_of` must be the same in every call.
    pub(super) fn with_id(&self, id: &str, id_of: fn(&T) -> Option<&str>) -> impl Iterator<Item = usize> {
        let number = hash(Some(id));
        self.0.iter().flat_map(move |(start, chunk)| {
            let index = chunk.by_id.get_or_init(|| chunk.index(|row| hash(id_of(&row.1))));
            let found = offsets(index, number).filter(move |offset| id_of(&chunk.rows[*offset].1) == Some(id));
            found.map(move |offset| start + offset)
        })
    }

    /// The rows of the chunks that `other` does not share.
    pub(super) fn apart_from<'a>(&'a self, other: &Self) -> impl Iterator<Item = &'a Row<T>> + use<'a, T> {
        self.links_apart_from(other).flat_map(|(_, chunk)| &chunk.rows)
    }

    pub(super) fn positions_apart_from(&self, other: &Self) -> impl Iterator<Item = usize> {
        self.links_apart_from(other).flat_map(|(start, chunk)| *start..start + chunk.rows.len())
    }

    fn links_apart_from<'a>(&'a self, other: &Self) -> impl Iterator<Item = &'a Link<T>> + use<'a, T> {
        let (own, others) = if self.is(other) { (&[][..], &[][..]) } else { (self.links(), other.links()) };
        let shared = Lookup::new(&mut others.iter().map(|(_, chunk)| Arc::as_ptr(chunk).addr()));
        own.iter().filter(move |(_, chunk)| shared.position(Arc::as_ptr(chunk).addr()).is_none())
    }

    pub(super) fn get_mut(&mut self, index: usize) -> Option<&mut Arc<T>> {
        let (at, offset) = self.locate(index)?;
        rows_mut(&mut Arc::make_mut(&mut self.0)[at]).get_mut(offset).map(|row| &mut row.1)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Arc<T>> {
        Arc::make_mut(&mut self.0).iter_mut().flat_map(rows_mut).map(|row| &mut row.1)
    }

    /// An index past the end appends.
    pub(super) fn insert(&mut self, index: usize, row: Row<T>) {
        let index = index.min(self.len());
        let place = self.locate(index).filter(|(_, offset)| *offset < CHUNK);
        let links = Arc::make_mut(&mut self.0);
        let Some((at, offset)) = place else { return links.push((index, Arc::new(Chunk::new(vec![row])))) };

        links[at + 1..].iter_mut().for_each(|(start, _)| *start += 1);
        let rows = rows_mut(&mut links[at]);
        rows.insert(offset, row);
        if rows.len() > CHUNK {
            let half = Arc::new(Chunk::new(rows.split_off(CHUNK / 2)));
            links.insert(at + 1, (links[at].0 + CHUNK / 2, half));
        }
    }

    pub(super) fn remove(&mut self, index: usize) -> Option<Row<T>> {
        let (at, offset) = self.locate(index).filter(|_| index < self.len())?;
        let links = Arc::make_mut(&mut self.0);
        links[at + 1..].iter_mut().for_each(|(start, _)| *start -= 1);
        let row = rows_mut(&mut links[at]).remove(offset);
        if links[at].1.rows.is_empty() {
            links.remove(at);
        }

        // Small neighbours join, so that the spine stays short.
        for right in [at + 1, at].into_iter().filter(|right| *right > 0) {
            if right < links.len() && links[right - 1].1.rows.len() + links[right].1.rows.len() <= CHUNK / 2 {
                let (_, joined) = links.remove(right);
                rows_mut(&mut links[right - 1]).extend_from_slice(&joined.rows);
            }
        }
        Some(row)
    }
}

fn rows_mut<T>((_, chunk): &mut Link<T>) -> &mut Vec<Row<T>> {
    let chunk = Arc::make_mut(chunk);
    (chunk.by_key, chunk.by_id) = Default::default();
    &mut chunk.rows
}

/// Shared chunks and rows are equal without being read.
impl<T: PartialEq> PartialEq for Chunks<T> {
    fn eq(&self, other: &Self) -> bool {
        let same_row = |(a, b): (&Row<T>, &Row<T>)| a.0 == b.0 && (Arc::ptr_eq(&a.1, &b.1) || a.1 == b.1);
        let same_chunk = |(start, chunk): &Link<T>| {
            let Some((at, offset)) = other.locate(*start) else { return false };
            let others = other.0[at..].iter().flat_map(|(_, chunk)| &chunk.rows).skip(offset);
            offset == 0 && Arc::ptr_eq(chunk, &other.0[at].1) || chunk.rows.iter().zip(others).all(same_row)
        };
        self.is(other) || self.len() == other.len() && self.0.iter().all(same_chunk)
    }
}

/// An iterator that is told its length.
#[derive(Clone)]
struct Counted<I> {
    items: I,
    left: usize,
}

impl<I: Iterator> Iterator for Counted<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.left = self.left.saturating_sub(1);
        self.items.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Counted<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.left = self.left.saturating_sub(1);
        self.items.next_back()
    }
}

impl<I: Iterator> ExactSizeIterator for Counted<I> {}
