//! The text of a list's chunks as it was last saved.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::Lookup;
use super::chunks::{Chunk, Chunks, Link};

struct Text<T> {
    /// It keeps the address from being used again: a chunk that changes, moves.
    chunk: Weak<Chunk<T>>,
    start: usize,
    depth: usize,
    text: Arc<str>,
}

impl<T> Text<T> {
    /// A key is written only where it is not the row's position, so a chunk that has shifted may read differently.
    fn fits(&self, (start, chunk): &Link<T>, depth: usize) -> bool {
        let has_all_keys = |start: usize| chunk.rows().iter().zip(start..).all(|(row, at)| row.0.0 as usize != at);
        self.depth == depth && (self.start == *start || has_all_keys(self.start) && has_all_keys(*start))
    }
}

/// All versions of a list share one, so a long history holds one text.
pub(super) struct Texts<T>(Mutex<Vec<Text<T>>>);

impl<T> Texts<T> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Text<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn bytes(&self) -> usize {
        self.lock().iter().map(|kept| kept.text.len()).sum()
    }

    /// The text of each chunk. `write` is asked for those that the last call did not have.
    pub(super) fn of(&self, chunks: &Chunks<T>, depth: usize, write: &dyn Fn(Range<usize>) -> String) -> Vec<Arc<str>> {
        let old = std::mem::take(&mut *self.lock());
        let addresses = Lookup::new(&mut old.iter().map(|kept| kept.chunk.as_ptr().addr()));
        let mut old: Vec<_> = old.into_iter().map(Some).collect();
        let kept = |link: &Link<T>| {
            old[addresses.position(Arc::as_ptr(&link.1).addr())?].take().filter(|kept| kept.fits(link, depth))
        };
        let kept: Vec<_> = chunks.links().iter().map(kept).collect();
        // The stale text makes room for the new.
        drop(old);

        let texts = chunks.links().iter().zip(kept).map(|((start, chunk), kept)| {
            kept.unwrap_or_else(|| {
                let text = write(*start..start + chunk.rows().len()).into();
                Text { chunk: Arc::downgrade(chunk), start: *start, depth, text }
            })
        });
        let texts: Vec<_> = texts.collect();
        let shared = texts.iter().map(|kept| kept.text.clone()).collect();
        *self.lock() = texts;
        shared
    }
}
