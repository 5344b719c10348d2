//! The logarithm of one axis's product, as a function of the affix sums of the stats that feed it.

use crate::affix::{Axis, Bonus, Policy, Scorer};

/// A stat, by its place in the [`Objective`], and what is added to its sum.
pub(super) type Grant = (usize, f64);

/// What a stat comes to, by its sum: a rising line between a floor and a ceiling. Every policy has this shape.
struct Ramp {
    base: f64,
    slope: f64,
    floor: f64,
    ceiling: f64,
}

impl Ramp {
    /// It is `start` with no affix or prestige, and never above `most`.
    fn new(stat: &Bonus, prestige: f64, start: f64, most: f64) -> Self {
        let raised = start + prestige / 100.0;
        let ramp = Self { base: raised, slope: stat.points(1.0) / 100.0, floor: 0.0, ceiling: most };
        match (stat.policy, stat.cap) {
            (Policy::Exclusive, _) => Self { base: start, floor: raised.min(most).max(0.0), ..ramp },
            (Policy::Capped, Some(cap)) => Self { ceiling: most.min(start + cap / 100.0), ..ramp },
            _ => ramp,
        }
    }

    fn at(&self, sum: f64) -> f64 {
        (self.base + self.slope * sum).min(self.ceiling).max(self.floor)
    }

    /// The sum at which the line has a value, or else the nearest that is in range and not past the ceiling.
    fn sum_for(&self, value: f64, [low, high]: [f64; 2]) -> f64 {
        ((value.min(self.ceiling) - self.base) / self.slope).min(high).max(low)
    }

    /// Where log(`offset` + line) − `price` × sum is greatest.
    fn peak(&self, offset: f64, price: f64, range: [f64; 2]) -> f64 {
        self.sum_for(self.slope / price - offset, range)
    }
}

/// A multiplier of zero counts as the least above it, which keeps every logarithm finite.
fn positive(multiplier: f64) -> f64 {
    multiplier.max(f64::MIN_POSITIVE)
}

pub(super) struct Objective {
    /// The index of each in the design's list. A crit pair comes first: the chance, and then the bonus.
    pub(super) stats: Vec<usize>,
    ramps: Vec<Ramp>,
    /// How many stats the crit pair takes: two or none.
    pub(super) paired: usize,
    /// What the crit pair comes to with no affix or prestige.
    base_crit: f64,
}

impl Objective {
    pub(super) fn new(scorer: &Scorer, prestige: &[f64], axis: Axis) -> Self {
        let feeds = |stat: usize| axis != Axis::None && scorer.stats[stat].axis == axis;
        let ramp = |stat: usize, start, most| (stat, Ramp::new(&scorer.stats[stat], prestige[stat], start, most));
        let (mut ramps, mut base_crit) = (Vec::new(), 1.0);
        if let Some(([chance, bonus], [base_chance, base_bonus])) = scorer.crit.filter(|(pair, _)| feeds(pair[0])) {
            ramps.extend([ramp(chance, base_chance, 1.0), ramp(bonus, base_bonus, f64::INFINITY)]);
            base_crit += base_chance * base_bonus;
        }
        let paired = ramps.len();
        let is_alone = |stat: &usize| feeds(*stat) && scorer.crit.is_none_or(|(pair, _)| !pair.contains(stat));
        ramps.extend((0..scorer.stats.len()).filter(is_alone).map(|stat| ramp(stat, 1.0, f64::INFINITY)));
        let (stats, ramps) = ramps.into_iter().unzip();
        Self { stats, ramps, paired, base_crit }
    }

    /// Whether its part of the logarithm is concave, so that a tangent fits it closely.
    pub(super) fn is_concave(&self, stat: usize) -> bool {
        stat >= self.paired && self.ramps[stat].floor <= self.ramps[stat].base.max(0.0)
    }

    fn crit(&self, chance: f64, bonus: f64) -> f64 {
        (1.0 + self.ramps[0].at(chance) * self.ramps[1].at(bonus)) / self.base_crit
    }

    fn multiplier(&self, stat: usize, sum: f64) -> f64 {
        positive(self.ramps[stat].at(sum))
    }

    pub(super) fn log(&self, sums: &[f64]) -> f64 {
        let pair = if self.paired > 0 { libm::log(self.crit(sums[0], sums[1])) } else { 0.0 };
        pair + (self.paired..sums.len()).map(|stat| libm::log(self.multiplier(stat, sums[stat]))).sum::<f64>()
    }

    /// What grants of distinct stats would multiply the product by.
    pub(super) fn gain(&self, sums: &[f64], grants: &[Grant]) -> f64 {
        let (mut gain, mut pair) = (1.0, [0.0; 2]);
        for &(stat, amount) in grants {
            if stat < self.paired {
                pair[stat] = amount;
            } else {
                gain *= self.multiplier(stat, sums[stat] + amount) / self.multiplier(stat, sums[stat]);
            }
        }
        if pair != [0.0; 2] {
            gain *= self.crit(sums[0] + pair[0], sums[1] + pair[1]) / self.crit(sums[0], sums[1]);
        }
        gain
    }

    /// About how fast the logarithm rises with a stat, were it on its line. It is never zero.
    pub(super) fn steepness(&self, sums: &[f64], stat: usize) -> f64 {
        let offset = if stat < self.paired { 1.0 / self.ramps[1 - stat].at(sums[1 - stat]).max(0.01) } else { 0.0 };
        self.ramps[stat].slope / (offset + self.ramps[stat].at(sums[stat])).max(0.01)
    }

    pub(super) fn is_rising(&self, sums: &[f64], stat: usize) -> bool {
        let ramp = &self.ramps[stat];
        (ramp.floor..ramp.ceiling).contains(&(ramp.base + ramp.slope * sums[stat]))
    }

    /// The most that the logarithm can exceed the price of its sums, with each in its range. `sums` is set to where.
    pub(super) fn surplus(&self, prices: &[f64], ranges: &[[f64; 2]], sums: &mut [f64]) -> f64 {
        let mut total = if self.paired > 0 { self.crit_surplus(prices, ranges, sums) } else { 0.0 };
        for stat in self.paired..sums.len() {
            let surplus = |sum| (libm::log(self.multiplier(stat, sum)) - prices[stat] * sum, sum);
            let (ramp, [low, _]) = (&self.ramps[stat], ranges[stat]);
            let mut best = surplus(ramp.peak(0.0, prices[stat], ranges[stat]));
            // On the floor, the least sum is the cheapest.
            if ramp.at(low) <= ramp.floor {
                best = std::cmp::max_by(best, surplus(low), |own, other| own.0.total_cmp(&other.0));
            }
            total += best.0;
            sums[stat] = best.1;
        }
        total
    }

    /// The greatest is on one of the four edges of the ranges, or at the one summit between them.
    fn crit_surplus(&self, prices: &[f64], ranges: &[[f64; 2]], sums: &mut [f64]) -> f64 {
        let ramps = &self.ramps;
        let edges = [0, 1].map(|held| {
            [ranges[held][0], ramps[held].sum_for(f64::INFINITY, ranges[held])].map(|end| {
                let (mut pair, free) = ([end; 2], 1 - held);
                pair[free] = ramps[free].peak(1.0 / ramps[held].at(end), prices[free], ranges[free]);
                pair
            })
        });
        // At the summit each of the two is the other's price times 1 + chance × bonus.
        let unit_prices = [0, 1].map(|stat| prices[stat] / ramps[stat].slope);
        let product = unit_prices[0] * unit_prices[1];
        let height = (1.0 + (1.0 - 4.0 * product).max(0.0).sqrt()) / (2.0 * product);
        let summit = [0, 1].map(|stat| ramps[stat].sum_for(unit_prices[1 - stat] * height, ranges[stat]));

        let mut best = f64::NEG_INFINITY;
        for &[chance, bonus] in edges.as_flattened().iter().chain([&summit]) {
            let surplus = libm::log(self.crit(chance, bonus)) - prices[0] * chance - prices[1] * bonus;
            if surplus > best {
                (best, sums[0], sums[1]) = (surplus, chance, bonus);
            }
        }
        best
    }
}
