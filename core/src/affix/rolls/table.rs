//! What an item of one class and grade draws from.

use std::collections::BTreeMap;

use crate::affix::{Affixes, Position};

/// The kinds of slot, in the order in which they are filled and of every `[_; 2]` here.
pub(super) const POSITIONS: [Position; 2] = [Position::Prefix, Position::Suffix];

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) affix: usize,
    pub(super) family: usize,
    pub(super) weight: f64,
}

pub(super) struct Table {
    pub(super) fixed: Option<usize>,
    /// Those that the fixed affix leaves.
    pub(super) slots: [usize; 2],
    /// In the order of the pool, without the fixed affix's family. There are none where there is no slot.
    pub(super) entries: [Vec<Entry>; 2],
}

impl Table {
    pub(super) fn new(affixes: &Affixes, families: &[usize], class: &str, grade: usize) -> Self {
        let fixed = affixes.fixed_affix(class, grade);
        let slots = POSITIONS.map(|position| {
            let is_fixed = fixed.is_some_and(|fixed| affixes.pool[fixed].position == position);
            affixes.grades[grade].slots(position) - usize::from(is_fixed)
        });

        let mut entries = [Vec::new(), Vec::new()];
        for (index, (affix, &family)) in affixes.pool.iter().zip(families).enumerate() {
            let is_open = slots[affix.position as usize] > 0 && fixed.is_none_or(|fixed| families[fixed] != family);
            if is_open && affixes.can_draw(affix, class, grade) {
                entries[affix.position as usize].push(Entry { affix: index, family, weight: affix.weight });
            }
        }
        Self { fixed, slots, entries }
    }

    /// Each family's weight among the prefixes and among the suffixes.
    pub(super) fn weights(&self) -> BTreeMap<usize, [f64; 2]> {
        let mut weights = BTreeMap::new();
        for (side, entries) in self.entries.iter().enumerate() {
            entries.iter().for_each(|entry| weights.entry(entry.family).or_insert([0.0; 2])[side] += entry.weight);
        }
        weights
    }
}
