//! Scores additions to one character, in a time that does not grow with the stats that they leave alone.

use crate::affix::{Affixes, Axis, Scorer, Stacked};

pub(crate) struct Gauge {
    pub(super) scorer: Scorer,
    prestige: Vec<f64>,
    /// The character's own affix sums.
    own: Vec<f64>,
    /// Those, with what was added.
    sums: Vec<f64>,
    touched: Vec<usize>,
    is_touched: Vec<bool>,
    base: [f64; 3],
    /// Each stat's multiplier for the character alone, and the crit pair's.
    multipliers: Vec<f64>,
    crit: f64,
}

impl Gauge {
    /// The wearer, without gear.
    pub(crate) fn bare(affixes: &Affixes) -> Self {
        let scorer = Scorer::new(affixes);
        let prestige = scorer.prestige_totals(affixes, |_| affixes.wearer.level);
        Self::new(scorer, prestige, vec![0.0; affixes.stats.len()])
    }

    pub(super) fn of_build(affixes: &Affixes, build: &Stacked) -> Self {
        // A cell is in percent points, and a flat stat's sum in its own unit.
        let sums = build.cells.iter().zip(affixes.stats.iter()).map(|(cell, stat)| cell.affixes / stat.points(1.0));
        Self::new(Scorer::new(affixes), build.cells.iter().map(|cell| cell.prestige).collect(), sums.collect())
    }

    pub(super) fn new(scorer: Scorer, prestige: Vec<f64>, sums: Vec<f64>) -> Self {
        let stats = scorer.stats.iter().enumerate();
        Self {
            multipliers: stats.map(|(index, stat)| stat.multiplier(prestige[index], sums[index])).collect(),
            crit: scorer.crit_multiplier(&prestige, &sums).unwrap_or(1.0),
            base: scorer.axes(&prestige, &sums),
            touched: Vec::with_capacity(sums.len()),
            is_touched: vec![false; sums.len()],
            own: sums.clone(),
            sums,
            prestige,
            scorer,
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, stat: usize, amount: f64) {
        self.sums[stat] += amount;
        if !std::mem::replace(&mut self.is_touched[stat], true) {
            self.touched.push(stat);
        }
    }

    /// The axes with all that was added, which is then forgotten.
    pub(crate) fn take(&mut self) -> [f64; 3] {
        // A product that has fallen to zero or overflowed no longer tells its factors.
        let is_sound = self.base.iter().all(|axis| *axis > 0.0 && *axis < f64::MAX);
        let axes = if is_sound { self.rescale() } else { self.scorer.axes(&self.prestige, &self.sums) };
        for stat in self.touched.drain(..) {
            (self.sums[stat], self.is_touched[stat]) = (self.own[stat], false);
        }
        axes
    }

    fn rescale(&self) -> [f64; 3] {
        let mut axes = self.base;
        let mut scale = |axis: Axis, ratio: f64| {
            if let Some(product) = axes.get_mut(axis as usize) {
                *product = (*product * ratio).min(f64::MAX);
            }
        };
        let pair = self.scorer.crit.map(|(pair, _)| pair);
        for &stat in self.touched.iter().filter(|stat| pair.is_none_or(|pair| !pair.contains(stat))) {
            scale(self.scorer.stats[stat].axis, self.multiplier(stat) / self.multipliers[stat]);
        }
        if let Some(([chance, _], crit)) = pair.zip(self.scorer.crit_multiplier(&self.prestige, &self.sums)) {
            scale(self.scorer.stats[chance].axis, crit / self.crit);
        }
        axes
    }

    /// A stat's own multiplier, with what was added so far.
    pub(super) fn multiplier(&self, stat: usize) -> f64 {
        self.scorer.stats[stat].multiplier(self.prestige[stat], self.sums[stat])
    }

    /// The crit bonus feeds the axis of the crit chance.
    pub(super) fn axis(&self, stat: usize) -> Axis {
        let pair = self.scorer.crit.map(|(pair, _)| pair).filter(|pair| pair.contains(&stat));
        self.scorer.stats[pair.map_or(stat, |[chance, _]| chance)].axis
    }
}
