//! From each stat's totals to the product of each axis.

use std::collections::BTreeMap;

use super::{Affixes, Axis, Bonus, Policy};

impl Bonus {
    /// An affix sum in percent points.
    pub fn points(&self, affix_sum: f64) -> f64 {
        self.flat_base.map_or(affix_sum, |base| affix_sum / base * 100.0)
    }

    /// The percent points that count, of a prestige total and an affix sum. A capped stat without a cap is additive.
    pub fn counted(&self, prestige: f64, affix_sum: f64) -> f64 {
        let affixes = self.points(affix_sum);
        match (self.policy, self.cap) {
            (Policy::Exclusive, _) => prestige.max(affixes),
            (Policy::Capped, Some(cap)) => cap.min(prestige + affixes),
            _ => prestige + affixes,
        }
    }

    /// It is never below zero.
    pub fn multiplier(&self, prestige: f64, affix_sum: f64) -> f64 {
        (1.0 + self.counted(prestige, affix_sum) / 100.0).max(0.0)
    }
}

/// The stats, made ready to score many builds. Totals are slices in the order of the list of stats.
#[derive(Clone, Debug)]
pub struct Scorer {
    pub(super) stats: Vec<Bonus>,
    by_id: BTreeMap<String, usize>,
    /// The indices of the chance and the bonus, and their bases.
    pub(super) crit: Option<([usize; 2], [f64; 2])>,
}

impl Scorer {
    pub fn new(affixes: &Affixes) -> Self {
        let mut by_id = BTreeMap::new();
        for (index, stat) in affixes.stats.iter().enumerate() {
            by_id.entry(stat.id.clone()).or_insert(index);
        }
        let crit = affixes.crit.as_ref().and_then(|crit| {
            let pair = [*by_id.get(&crit.chance)?, *by_id.get(&crit.bonus)?];
            (pair[0] != pair[1]).then_some((pair, [crit.base_chance, crit.base_bonus]))
        });
        Self { stats: affixes.stats.iter().cloned().collect(), by_id, crit }
    }

    /// Of two stats with one id, the first counts.
    pub fn index(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    /// Each stat's prestige total, where `level` gives the level in a prestige item by its id.
    pub fn prestige_totals(&self, affixes: &Affixes, level: impl Fn(&str) -> f64) -> Vec<f64> {
        let mut totals = vec![0.0; self.stats.len()];
        for (index, item) in affixes.prestige.iter().filter_map(|item| Some((self.index(&item.stat)?, item))) {
            totals[index] += item.total(level(&item.id));
        }
        totals
    }

    /// What the crit pair multiplies its chance's axis by, in the place of the two stats' own multipliers.
    pub(crate) fn crit_multiplier(&self, prestige: &[f64], affix_sums: &[f64]) -> Option<f64> {
        let (pair, [base_chance, base_bonus]) = self.crit?;
        let [chance, bonus] = pair.map(|index| self.stats[index].counted(prestige[index], affix_sums[index]) / 100.0);
        let average = 1.0 + (base_chance + chance).clamp(0.0, 1.0) * (base_bonus + bonus).max(0.0);
        Some(average / (1.0 + base_chance * base_bonus))
    }

    /// In the order of [`Axis::SCORED`]. Each is finite.
    pub fn axes(&self, prestige: &[f64], affix_sums: &[f64]) -> [f64; 3] {
        let mut axes = [1.0; 3];
        for (index, stat) in self.stats.iter().enumerate().filter(|(_, stat)| stat.axis != Axis::None) {
            let multiplier = match self.crit {
                Some(([chance, _], _)) if chance == index => self.crit_multiplier(prestige, affix_sums).unwrap_or(1.0),
                Some(([_, bonus], _)) if bonus == index => 1.0,
                _ => stat.multiplier(prestige[index], affix_sums[index]),
            };
            axes[stat.axis as usize] = (axes[stat.axis as usize] * multiplier).min(f64::MAX);
        }
        axes
    }
}
