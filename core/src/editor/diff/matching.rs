//! Which row of one version of a list is which of another.

use std::collections::{BTreeMap, VecDeque};

use crate::curve::CurveKey;
use crate::param::{Cursor, Key, Rows, View};

/// A row that the other version does not share.
#[derive(Clone, Copy)]
pub(in crate::editor) struct Row<'a> {
    pub position: usize,
    pub key: Key,
    pub cursor: Cursor<'a>,
    /// The shared rows before it. Two rows with different counts are not in the same place.
    pub shared_before: usize,
}

pub(in crate::editor) struct Matching<'a> {
    /// Those of the old version, and of the new.
    pub rows: [Vec<Row<'a>>; 2],
    /// For each old row, the index of its new one.
    pub partners: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    /// Keys count last, since a list that was imported again or written by hand has others. Two rows that have only
    /// their key in common are partners if they are `alike`.
    pub(in crate::editor) fn new(lists: [Cursor<'a>; 2], alike: &dyn Fn(Row, Row) -> bool) -> Option<Self> {
        let [View::List(old), View::List(new)] = lists.map(|list| list.view) else { return None };
        let rows = [unshared(lists[0], old, new), unshared(lists[1], new, old)];
        let mut matching = Self { partners: vec![None; rows[0].len()], is_taken: vec![false; rows[1].len()], rows };

        if lists[0].param.row()?.field("id").is_some() {
            matching.pair(|row| (row.cursor.id(), row.key), |_, _| true);
            matching.pair(|row| row.cursor.id(), |_, _| true);
        } else {
            let is_same = |one: Row, other: Row| old.is_same(one.position, new, other.position);
            matching.pair(|row| row.key, is_same);
            matching.pair(|_| (), is_same);
            let x = |row: Row| row.cursor.field(CurveKey::x).and_then(|x| x.number()).map(f64::to_bits);
            matching.pair(x, |one, _| x(one).is_some());
        }
        matching.pair(|row| row.key, alike);
        Some(matching)
    }

    /// Gives each old row that has no partner the first free one with the same mark that `fits`.
    fn pair<M: Ord>(&mut self, mark: impl Fn(Row<'a>) -> M, fits: impl Fn(Row<'a>, Row<'a>) -> bool) {
        let [old, new] = &self.rows;
        let mut free: BTreeMap<M, VecDeque<usize>> = BTreeMap::new();
        for at in (0..new.len()).filter(|at| !self.is_taken[*at]) {
            free.entry(mark(new[at])).or_default().push_back(at);
        }
        for (row, partner) in old.iter().zip(&mut self.partners).filter(|(_, partner)| partner.is_none()) {
            let Some(free) = free.get_mut(&mark(*row)) else { continue };
            *partner = free.iter().position(|at| fits(*row, new[*at])).and_then(|first| free.remove(first));
            partner.iter().for_each(|at| self.is_taken[*at] = true);
        }
    }

    /// For each old row, whether it is among the most that can be said not to have moved.
    pub(super) fn unmoved(&self) -> Vec<bool> {
        // Patience sorting: `ends[n]` is the old row that ends the best rising sequence of n + 1 partners.
        let (mut ends, mut previous) = (Vec::<usize>::new(), vec![None; self.partners.len()]);
        for (at, partner) in self.partners.iter().enumerate() {
            if partner.is_some_and(|new| self.rows[1][new].shared_before == self.rows[0][at].shared_before) {
                let length = ends.partition_point(|end| self.partners[*end] < *partner);
                previous[at] = length.checked_sub(1).map(|shorter| ends[shorter]);
                if length < ends.len() { ends[length] = at } else { ends.push(at) }
            }
        }
        let mut unmoved = vec![false; previous.len()];
        std::iter::successors(ends.last().copied(), |at| previous[*at]).for_each(|at| unmoved[at] = true);
        unmoved
    }

    pub(super) fn part(&mut self, old: usize) {
        self.partners[old].take().iter().for_each(|new| self.is_taken[*new] = false);
    }

    pub(super) fn added(&self) -> impl Iterator<Item = Row<'a>> {
        self.rows[1].iter().zip(&self.is_taken).filter(|(_, is_taken)| !**is_taken).map(|(row, _)| *row)
    }
}

fn unshared<'a>(list: Cursor<'a>, own: &dyn Rows, other: &dyn Rows) -> Vec<Row<'a>> {
    let rows = own.positions_apart_from(other).into_iter().enumerate().filter_map(|(at, position)| {
        let (key, cursor) = list.row_at(position)?;
        Some(Row { position, key, cursor, shared_before: position - at })
    });
    rows.collect()
}
