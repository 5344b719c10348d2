use std::collections::BTreeMap;
use std::ops::Range;

/// The runs in a block. Changing this changes the last bits of every figure.
pub(crate) const BLOCK_RUNS: u32 = 25;
pub const MOST_RUNS: u32 = 1_000_000;

/// Hands out ranges of runs, and gives their tallies back in the order of the runs.
pub(super) struct Schedule<T> {
    runs: u32,
    asked: u32,
    /// The runs whose tallies have been given back.
    done: u32,
    /// Ranges that were asked for and then abandoned.
    returned: Vec<Range<u32>>,
    /// Tallies that came early, by their first run, with the end of their range.
    early: BTreeMap<u32, (u32, T)>,
}

impl<T> Schedule<T> {
    pub(super) fn new(runs: u32) -> Self {
        Self { runs: runs.min(MOST_RUNS), asked: 0, done: 0, returned: Vec::new(), early: BTreeMap::new() }
    }

    /// The next range, of at most so many runs unless it is one that was returned.
    pub(super) fn ask(&mut self, runs: u32) -> Option<Range<u32>> {
        self.returned.pop().or_else(|| {
            let range = self.asked..self.asked.saturating_add(runs.max(1)).min(self.runs);
            self.asked = self.asked.max(range.end);
            Some(range).filter(|range| !range.is_empty())
        })
    }

    pub(super) fn has_more(&self) -> bool {
        !self.returned.is_empty() || self.asked < self.runs
    }

    pub(super) fn give_back(&mut self, range: Range<u32>) {
        if self.is_awaited(&range) && !self.returned.contains(&range) {
            self.returned.push(range);
        }
    }

    /// A range may be told twice, or after it was given back: a worker that was given up on can still reply.
    pub(super) fn tell(&mut self, range: Range<u32>, tally: T) {
        if self.is_awaited(&range) {
            self.returned.retain(|returned| *returned != range);
            self.early.insert(range.start, (range.end, tally));
        }
    }

    pub(super) fn is_awaited(&self, range: &Range<u32>) -> bool {
        (self.done..self.runs).contains(&range.start) && !self.early.contains_key(&range.start)
    }

    /// The tally that follows those taken so far, if it has come.
    pub(super) fn take(&mut self) -> Option<T> {
        let (end, tally) = self.early.remove(&self.done)?;
        self.done = end;
        Some(tally)
    }

    /// Wants no runs beyond those taken.
    pub(super) fn stop(&mut self) {
        self.runs = self.done;
        self.returned.clear();
        self.early.clear();
    }

    /// The runs taken, and those wanted.
    pub(super) fn progress(&self) -> (u32, u32) {
        (self.done, self.runs)
    }
}
