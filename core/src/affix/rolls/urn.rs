//! Drawing by weight among the affixes that are still open.

use super::table::{Entry, Table};
use crate::rng::Stream;

/// Draws that may hit a closed affix before the open ones are added up instead.
const TRIES: usize = 24;

/// What a slot cannot draw.
pub(super) struct Closed {
    /// The families on this item.
    pub(super) families: Vec<bool>,
    /// The affixes on other items, where each may be worn only once.
    pub(super) affixes: Vec<bool>,
}

impl Closed {
    fn has(&self, entry: &Entry) -> bool {
        self.families[entry.family] || self.affixes[entry.affix]
    }
}

/// The heaviest families lie on top, where a draw can leave them out once they are closed. So few draws are rejected,
/// even if one affix has nearly all the weight.
pub(super) struct Urn {
    entries: Vec<Entry>,
    /// For each entry, where its family starts.
    starts: Vec<u32>,
    /// The weight up to and with each entry.
    sums: Vec<f64>,
    /// For each of some equal stretches of weight, the entries that end before it.
    guide: Vec<u32>,
    stretches_per_weight: f64,
}

impl Urn {
    pub(super) fn pair(table: &Table) -> [Self; 2] {
        let weights = table.weights();
        [0, 1].map(|side| {
            let mut entries: Vec<_> =
                table.entries[side].iter().map(|entry| (weights[&entry.family][side], *entry)).collect();
            // Positive floats are in the order of their bits.
            entries.sort_by_key(|(weight, entry)| (weight.to_bits(), entry.family, entry.weight.to_bits()));
            Self::new(entries.into_iter().map(|(_, entry)| entry).collect())
        })
    }

    fn new(entries: Vec<Entry>) -> Self {
        let (mut starts, mut sums, mut total) = (Vec::new(), Vec::new(), 0.0);
        for family in entries.chunk_by(|one, other| one.family == other.family) {
            starts.extend(std::iter::repeat_n(starts.len() as u32, family.len()));
            for entry in family {
                total += entry.weight;
                sums.push(total);
            }
        }
        let stretches = (2 * entries.len()).max(256);
        let stretches_per_weight = stretches as f64 / total;
        let before = |stretch| sums.partition_point(|sum| ((sum * stretches_per_weight) as usize) < stretch) as u32;
        Self { guide: (0..stretches + 2).map(before).collect(), entries, starts, sums, stretches_per_weight }
    }

    /// `None` if every affix is closed.
    #[inline]
    pub(super) fn draw(&self, closed: &Closed, stream: &mut Stream) -> Option<&Entry> {
        let mut top = self.entries.len().checked_sub(1)?;
        while closed.has(&self.entries[top]) {
            let start = if closed.families[self.entries[top].family] { self.starts[top] as usize } else { top };
            top = start.checked_sub(1)?;
        }

        for _ in 0..TRIES {
            let point = stream.pair().0 * self.sums[top];
            let stretch = (point * self.stretches_per_weight) as u32 as usize;
            let (from, to) = (self.guide[stretch] as usize, self.guide[stretch + 1] as usize);
            let entry = &self.entries[from + self.sums[from..to].partition_point(|sum| *sum <= point)];
            if !closed.has(entry) {
                return Some(entry);
            }
        }
        self.scan(closed, stream)
    }

    #[cold]
    fn scan(&self, closed: &Closed, stream: &mut Stream) -> Option<&Entry> {
        stream.weighted(self.entries.iter().filter(|entry| !closed.has(entry)).map(|entry| (entry, entry.weight)))
    }
}
