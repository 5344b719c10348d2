//! Starting costs for stats.

use super::sample::{Sample, varies};
use super::{CostOrigin, DIGITS, FEWEST, FitCost};
use crate::budget::compare::median;
use crate::math::significant;

/// With more unknown costs than this, prices are not asked.
const MOST_UNKNOWNS: usize = 64;
/// An entry is read while one of its stats has fewer prices than this.
const MOST_PRICES: usize = 2_000;
/// A cost of zero would hide a stat, so none falls below this share of what its typical size suggests.
const FLOOR: f64 = 0.05;
/// Columns whose cosine is above this are as good as proportional.
const PARALLEL: f64 = 0.995;
const ROUNDS: usize = 25;
const SWEEPS: usize = 200;

pub(super) struct Pricing {
    /// A cost for each of the sample's stats.
    pub all: Vec<f64>,
    pub proposed: Vec<FitCost>,
    pub together: Vec<(String, String)>,
}

pub(super) fn propose(sample: &Sample, refit: bool) -> Pricing {
    let kept: Vec<_> = sample.stats.iter().map(|(_, cost)| cost.filter(|_| !refit)).collect();
    let unknown: Vec<usize> = (0..kept.len()).filter(|stat| kept[*stat].is_none()).collect();
    let mut pricing =
        Pricing { all: kept.iter().map(|cost| cost.unwrap_or(0.0)).collect(), proposed: vec![], together: vec![] };
    if unknown.is_empty() {
        return pricing;
    }

    let by_size = by_size(sample);
    let regression = Regression::new(sample, &unknown, &by_size, &sample.budgets(&pricing.all));
    let factors = regression.as_ref().and_then(Regression::factors);
    for (column, stat) in unknown.iter().enumerate() {
        let (factor, origin) = factors.as_ref().map_or((1.0, CostOrigin::TypicalSize), |factors| factors[column]);
        pricing.all[*stat] = significant(by_size[*stat] * factor, DIGITS).clamp(1e-30, 1e30);
        pricing.proposed.push(FitCost { stat: sample.stats[*stat].0.into(), cost: pricing.all[*stat], origin });
    }
    if let Some(regression) = regression.filter(|_| factors.is_some()) {
        let name = |column: usize| sample.stats[unknown[column]].0.to_string();
        pricing.together = regression.parallel().into_iter().map(|(a, b)| (name(a), name(b))).collect();
    }
    pricing
}

/// Costs that make a typical amount of every stat worth the same: as much as one of the designer's own is, or else so
/// much that the commonest stat costs 1.
fn by_size(sample: &Sample) -> Vec<f64> {
    let mut amounts = vec![Vec::new(); sample.stats.len()];
    for (stat, amount) in sample.members.iter().flat_map(|member| &member.amounts) {
        amounts[*stat].push(amount.abs());
    }
    let sizes: Vec<f64> = amounts.iter_mut().map(|amounts| typical_size(amounts)).collect();

    let worths = sample.stats.iter().zip(&sizes).filter_map(|((_, cost), size)| Some((*cost)? * size));
    let commonest = (0..sizes.len()).rev().max_by_key(|stat| amounts[*stat].len()).map(|stat| sizes[stat]);
    let worth = median(&mut worths.filter(|worth| *worth > 0.0).collect::<Vec<_>>()).or(commonest).unwrap_or(1.0);
    sizes.iter().map(|size| worth / size).collect()
}

/// The median, but at least a third of the 85th percentile: a column that jumps by orders of magnitude would otherwise
/// drown the rest.
fn typical_size(amounts: &mut [f64]) -> f64 {
    let Some(middle) = median(amounts) else { return 1.0 };
    let (_, high, _) = amounts.select_nth_unstable_by((amounts.len() - 1) * 85 / 100, f64::total_cmp);
    middle.max(*high / 3.0)
}

/// Each row's columns, with the right factors, sum to 1: they are worths by typical size, over the price.
struct Regression {
    rows: Vec<Vec<(usize, f64)>>,
    /// The column after these holds the worth of all the stats that keep their cost.
    unknowns: usize,
    /// The price of one point of worth by typical size.
    scale: f64,
    has_own_costs: bool,
}

impl Regression {
    fn new(sample: &Sample, unknown: &[usize], by_size: &[f64], known_worths: &[f64]) -> Option<Self> {
        let unknowns = Some(unknown.len()).filter(|count| *count <= MOST_UNKNOWNS)?;
        let mut prices = sample.numbers(&sample.ledger.price);
        prices.iter_mut().for_each(|price| *price = price.filter(|price| *price > 0.0));

        let (mut rows, mut counts) = (Vec::new(), vec![0; unknowns + 1]);
        for ((member, price), known) in sample.members.iter().zip(&prices).zip(known_worths) {
            let Some(price) = price else { continue };
            let column =
                |(stat, amount): &(usize, f64)| Some((unknown.binary_search(stat).ok()?, amount * by_size[*stat]));
            let worths = member.amounts.iter().filter_map(column).chain((*known != 0.0).then_some((unknowns, *known)));
            let row: Vec<_> = worths.map(|(column, worth)| (column, worth / price)).collect();
            if row.iter().any(|(column, _)| counts[*column] < MOST_PRICES) {
                row.iter().for_each(|(column, _)| counts[*column] += 1);
                rows.push(row);
            }
        }

        let mut sums: Vec<f64> = rows.iter().map(|row| row.iter().map(|(_, value)| value).sum()).collect();
        let scale = 1.0 / median(&mut sums).filter(|sum| *sum > 0.0)?;
        rows.iter_mut().flatten().for_each(|(_, value)| *value *= scale);
        let has_own_costs = unknowns < sample.stats.len();
        (rows.len() >= unknowns + FEWEST && varies(&prices)).then_some(Self { rows, unknowns, scale, has_own_costs })
    }

    /// The weighted sums of the columns' products, and of the columns.
    fn moments(&self, weight: impl Fn(&[(usize, f64)]) -> f64) -> (Vec<Vec<f64>>, Vec<f64>) {
        let count = self.unknowns + 1;
        let (mut products, mut sums) = (vec![vec![0.0; count]; count], vec![0.0; count]);
        for row in &self.rows {
            let weight = weight(row);
            for (column, value) in row {
                sums[*column] += weight * value;
                row.iter().for_each(|(other, by)| products[*column][*other] += weight * value * by);
            }
        }
        (products, sums)
    }

    /// Least squares above the floor by coordinate descent, reweighted so that a wrong price counts for little.
    fn solve(&self) -> Vec<f64> {
        let mut factors = vec![1.0; self.unknowns + 1];
        for _ in 0..ROUNDS {
            let share =
                |row: &[(usize, f64)]| row.iter().map(|(at, value)| value * factors[*at]).sum::<f64>().max(1e-9);
            let mut errors: Vec<f64> = self.rows.iter().map(|row| libm::log(share(row)).abs()).collect();
            let reach = (3.0 * median(&mut errors).unwrap_or(0.0)).max(0.02);
            // A pull towards equal worth settles what the prices leave open. The noisier they are, the stronger it is.
            let pull = reach * reach / 2.0;
            // `per_share` makes it the error of the logarithm that is minimised.
            let (products, sums) = self.moments(|row| {
                let (share, error) = (share(row), libm::log(share(row)));
                let per_share = if error.abs() < 1e-6 { 1.0 } else { error / (share * (share - 1.0)) };
                per_share.min(10.0) / (1.0 + (error / reach) * (error / reach))
            });
            for column in (0..SWEEPS).flat_map(|_| 0..=self.unknowns) {
                let own = products[column][column];
                let all: f64 = products[column].iter().zip(&factors).map(|(product, factor)| product * factor).sum();
                factors[column] = ((sums[column] + pull - all + own * factors[column]) / (own + pull)).max(FLOOR);
            }
        }
        factors
    }

    /// For each unknown, its cost over that by typical size. Costs are in the price's unit, unless the designer has
    /// some: then they are on the scale of those, and `None` if prices do not follow them.
    fn factors(&self) -> Option<Vec<(f64, CostOrigin)>> {
        let factors = self.solve();
        let is_told = |at: usize| factors[at] > FLOOR && self.rows.iter().flatten().any(|(column, _)| *column == at);
        let scale =
            if self.has_own_costs { is_told(self.unknowns).then(|| 1.0 / factors[self.unknowns])? } else { self.scale };
        let origin = |column| if is_told(column) { CostOrigin::Price } else { CostOrigin::TypicalSize };
        let factors: Vec<_> = (0..self.unknowns).map(|column| (factors[column] * scale, origin(column))).collect();
        factors.iter().all(|(factor, _)| factor.is_finite()).then_some(factors)
    }

    /// Each unknown with the first that rises and falls with it in every row.
    fn parallel(&self) -> Vec<(usize, usize)> {
        let (products, _) = self.moments(|row| 1.0 / row.iter().map(|(_, value)| value * value).sum::<f64>());
        let is_parallel = |a: usize, b: usize| products[a][b] > PARALLEL * (products[a][a] * products[b][b]).sqrt();
        (0..self.unknowns).filter_map(|b| Some(((0..b).find(|a| is_parallel(*a, b))?, b))).collect()
    }
}
