//! Slots that the pool cannot fill.

use std::collections::BTreeMap;

use super::index::{Index, is_same_class};
use crate::affix::{Affix, Affixes, Grade, Position};
use crate::param::Unit::Plain;
use crate::param::path;
use crate::problem::{Code, Problem};

pub(super) fn problems(index: &Index) -> Vec<Problem> {
    let outfit = index.affixes.wearer.classes();
    let is_first = |(at, class): &(usize, &&str)| !outfit[..*at].iter().any(|earlier| is_same_class(earlier, class));
    let mut problems = Vec::new();

    for (rank, (key, grade)) in index.affixes.grades.keyed().enumerate() {
        for (_, class) in outfit.iter().enumerate().filter(is_first) {
            let slots = [Position::Prefix, Position::Suffix].map(|position| grade.slots(position));
            let filled = most_filled(index, class, rank, slots);
            // A slot that was only assumed is no fault of the pool.
            let sides = [Grade::prefixes, Grade::suffixes].into_iter().enumerate();
            for (side, field) in
                sides.filter(|(side, field)| filled[*side] < slots[*side] && !grade.notes.is_assumed(field))
            {
                let problem = Problem::new(Code::SlotsUnfillable, path!(Affixes.grades[key]).field(field))
                    .text("name", grade.title())
                    .text("class", class)
                    .text("position", Position::NAMES[side])
                    .number("slots", slots[side] as f64, Plain)
                    .number("filled", filled[side] as f64, Plain);
                problems.push(problem);
            }
        }
    }
    problems
}

/// How many prefix and suffix slots the luckiest item fills. Prefixes come first to a group that has both kinds.
fn most_filled(index: &Index, class: &str, rank: usize, slots: [usize; 2]) -> [usize; 2] {
    let fixed = index.fixed(class, rank);
    let is_shut_out = |affix: &Affix| fixed.is_some_and(|fixed| fixed.id == affix.id || fixed.excludes(affix));
    let (mut own, mut groups) = ([0; 2], BTreeMap::<&str, [bool; 2]>::new());
    if let Some(fixed) = fixed {
        own[fixed.position as usize] += 1;
    }

    for affix in
        index.affixes.pool.iter().filter(|affix| !is_shut_out(affix) && index.affixes.can_draw(affix, class, rank))
    {
        if affix.group.trim().is_empty() {
            own[affix.position as usize] += 1;
        } else {
            groups.entry(affix.group.trim()).or_default()[affix.position as usize] = true;
        }
        if own[0] >= slots[0] && own[1] >= slots[1] {
            return slots;
        }
    }
    let count = |kinds| groups.values().filter(|own| **own == kinds).count();
    let (prefixes, suffixes, shared) =
        (own[0] + count([true, false]), own[1] + count([false, true]), count([true, true]));
    let taken = slots[0].saturating_sub(prefixes).min(shared);
    [slots[0].min(prefixes + taken), slots[1].min(suffixes + shared - taken)]
}
