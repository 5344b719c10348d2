//! What each affix is worth to a build.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Gauge;
use super::quality::{AVERAGE, Dice};
use super::race::{Clock, chance_of_all, chance_of_each};
use super::table::Table;
use crate::affix::{Affix, Affixes, Axis, Grade, Matrix};
use crate::param::{Key, choices};

/// A gain below this is as good as none.
const NEGLIGIBLE: f64 = 0.0005;
/// An affix is mandatory from this many times the median gain of its rivals, if it has at least `FEWEST_RIVALS`.
const FAR_ABOVE: f64 = 2.5;
const FEWEST_RIVALS: usize = 2;
/// With more suffix families than this, groups that span both sides are only estimated.
const MOST_EXACT: usize = 40;

choices! {
    enum Mark {
        Dead = "dead",
        Usual = "usual",
        Mandatory = "mandatory",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worth {
    pub key: Key,
    /// That of its first stat, or of a rider where only that one counts.
    pub axis: Axis,
    /// The share by which one more average roll raises the axis, or with [`Axis::None`] its own stat.
    pub gain: f64,
    /// Of being on a rolled item of the grade, averaged over the outfit.
    pub chance: f64,
    pub mark: Mark,
}

impl Affixes {
    /// In the order of the pool. Without a build it is for the wearer with no gear; without the grade it is empty.
    pub fn worth(&self, build: Option<Key>, grade: Key) -> Vec<Worth> {
        let Some(grade) = self.grades.position(grade) else { return Vec::new() };
        let mut gauge = build
            .and_then(|key| Some(Gauge::of_build(self, Matrix::new(self).row(key)?)))
            .unwrap_or_else(|| Gauge::bare(self));
        let outfit = self.wearer.classes();
        let chances = self.chances(&outfit, grade);

        let fixed_in = |grade| outfit.iter().filter_map(move |class| self.fixed_affix(class, grade));
        let fixed: Vec<usize> = (0..self.grades.len()).flat_map(fixed_in).collect();
        let can_roll = |index: usize, affix: &Affix| {
            let mut grades = self.grades.iter().enumerate().filter(|(_, grade)| grade.slots(affix.position) > 0);
            fixed.contains(&index)
                || grades.any(|(grade, _)| outfit.iter().any(|class| self.can_draw(affix, class, grade)))
        };

        let judge = |(index, ((key, affix), chance)): (usize, ((Key, &Affix), f64))| {
            let (axis, gain) = gain(&mut gauge, affix, &self.grades[grade]);
            // Where no axis says which way is up, a fall may be the point, as with a cooldown.
            let is_idle = (if axis == Axis::None { gain.abs() } else { gain }) < NEGLIGIBLE;
            let is_dead = if chance > 0.0 { is_idle } else { !can_roll(index, affix) };
            Worth { key, axis, gain, chance, mark: if is_dead { Mark::Dead } else { Mark::Usual } }
        };
        let mut worths: Vec<Worth> = self.pool.keyed().zip(chances).enumerate().map(judge).collect();
        self.mark_mandatory(&mut worths);
        worths
    }

    /// Rivals are the living affixes of one axis and position that the grade rolls.
    fn mark_mandatory(&self, worths: &mut [Worth]) {
        let mut fields: BTreeMap<_, Vec<&mut Worth>> = BTreeMap::new();
        for (worth, affix) in worths.iter_mut().zip(self.pool.iter()) {
            if worth.mark != Mark::Dead && worth.chance > 0.0 && worth.axis != Axis::None {
                fields.entry((worth.axis, affix.position)).or_default().push(worth);
            }
        }
        for field in fields.into_values().filter(|field| field.len() > FEWEST_RIVALS) {
            let mut gains: Vec<f64> = field.iter().map(|worth| worth.gain).collect();
            gains.sort_by(f64::total_cmp);
            // Any affix above the median has the same median of rivals as the best.
            gains.pop();
            let median = gains[(gains.len() - 1) / 2].midpoint(gains[gains.len() / 2]);
            for worth in field.into_iter().filter(|worth| worth.gain >= FAR_ABOVE * median) {
                worth.mark = Mark::Mandatory;
            }
        }
    }

    fn chances(&self, outfit: &[&str], grade: usize) -> Vec<f64> {
        let (families, mut chances) = (self.families(), vec![0.0; self.pool.len()]);
        let mut shares = BTreeMap::new();
        outfit.iter().for_each(|class| *shares.entry(*class).or_insert(0.0) += 1.0 / outfit.len() as f64);

        for (class, share) in shares {
            let table = Table::new(self, &families, class, grade);
            let per_weight = chances_per_weight(&table);
            table.fixed.into_iter().for_each(|fixed| chances[fixed] += share);
            for (side, entries) in table.entries.iter().enumerate() {
                for entry in entries {
                    chances[entry.affix] += share * entry.weight * per_weight[&entry.family][side];
                }
            }
        }
        chances.into_iter().map(|chance| chance.min(1.0)).collect()
    }
}

/// Each family's chance of being drawn on each side, over its weight there.
fn chances_per_weight(table: &Table) -> BTreeMap<usize, [f64; 2]> {
    let weights = table.weights();
    let mut clocks: Vec<_> = weights.values().map(|weights| Clock { weights: *weights, wanted: None }).collect();
    let mut chances = vec![[0.0; 2]; clocks.len()];

    let members =
        [0, 1].map(|side| (0..clocks.len()).filter(|index| clocks[*index].weights[side] > 0.0).collect::<Vec<_>>());
    for (side, members) in members.iter().enumerate().filter(|(_, members)| !members.is_empty()) {
        let running =
            members.iter().map(|index| (clocks[*index].weights[side], (1.0_f64 - chances[*index][0]).max(0.0)));
        let drawn = chance_of_each(&running.collect::<Vec<_>>(), table.slots[side]);
        members.iter().zip(drawn).for_each(|(index, chance)| chances[*index][side] = chance);
    }

    // That took the prefixes to close groups independently of each other, which small pools would show.
    if members[1].len() <= MOST_EXACT && members[1].iter().any(|index| clocks[*index].weights[0] > 0.0) {
        for &index in &members[1] {
            clocks[index].wanted = Some(1);
            chances[index][1] = chance_of_all(&clocks, table.slots, 0.003).unwrap_or(chances[index][1]);
            clocks[index].wanted = None;
        }
    }
    let per_weight = |weights: [f64; 2], chances: [f64; 2]| [0, 1].map(|side| chances[side] / weights[side]);
    let families = weights.into_iter().zip(chances);
    families.map(|((family, weights), chances)| (family, per_weight(weights, chances))).collect()
}

fn gain(gauge: &mut Gauge, affix: &Affix, grade: &Grade) -> (Axis, f64) {
    let share = |before: f64, after: f64| if after == before { 0.0 } else { (after / before - 1.0).min(f64::MAX) };
    let own = gauge.scorer.index(&affix.stat);
    let multiplier = |gauge: &Gauge| own.map_or(1.0, |stat| gauge.multiplier(stat));

    let (before, own_before) = (gauge.take(), multiplier(gauge));
    for (stat, span) in affix.grants(grade) {
        if let Some(stat) = gauge.scorer.index(stat) {
            gauge.add(stat, Dice::new(grade, span).value(AVERAGE));
        }
    }
    let (own_gain, after) = (share(own_before, multiplier(gauge)), gauge.take());

    let gains = Axis::SCORED.map(|axis| (axis, share(before[axis as usize], after[axis as usize])));
    let axis = own.map_or(Axis::None, |stat| gauge.axis(stat));
    let first = gains.get(axis as usize).copied().unwrap_or((axis, own_gain));
    [first].into_iter().chain(gains).find(|(_, gain)| *gain >= NEGLIGIBLE).unwrap_or(first)
}
