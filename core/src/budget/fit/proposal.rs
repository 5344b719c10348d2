//! A fitted curve in numbers that a designer would write, and the entries measured against those.

use std::collections::BTreeMap;

use super::choice::Choice;
use super::model::Family;
use super::sample::{Factor, Sample};
use super::{DIGITS, Fit, FitGrowth, FitMultiplier, Outlier, is_storable};
use crate::budget::compare::median;
use crate::budget::{Ledger, Line, Side};
use crate::math::{SLACK, significant, tidy};
use crate::order::Order;

const MOST_OUTLIERS: usize = 50;
/// The tolerance is this many times the median deviation: two and a half standard deviations of normal noise.
const DEVIATIONS: f64 = 3.7;
const USUAL_TOLERANCES: (f64, f64) = (0.1, 0.5);
/// The hard limit of the parameter.
const WIDEST_TOLERANCE: f64 = 100.0;
const TOLERANCE_STEP: f64 = 0.05;
/// The share by which rounding may move either end of a curve.
const ROUNDING_ERROR: f64 = 0.01;

/// A fit without its costs. `None` if its numbers cannot be stored.
pub(super) fn propose(side: Side, sample: &Sample, budgets: &[f64], choice: Option<Choice>) -> Option<Fit> {
    let mut fit = Fit {
        side,
        by: String::new(),
        is_by_assumed: false,
        growth: FitGrowth::Median,
        base: None,
        rate: None,
        values: Vec::new(),
        multipliers: Vec::new(),
        tolerance: 0.0,
        costs: Vec::new(),
        within: 0,
        compared: 0,
        outliers: Vec::new(),
        together: Vec::new(),
    };
    let expected = match choice {
        Some(choice) => fit.adopt(sample.ledger, choice)?,
        None => medians(sample, budgets),
    };

    let ratios = sample.members.iter().zip(budgets).zip(expected).filter_map(|((member, budget), expected)| {
        let expected = expected.filter(|expected| *expected > 0.0 && expected.is_finite() && budget.is_finite())?;
        Some(Outlier { key: member.key, ratio: budget / expected })
    });
    fit.measure(ratios.collect());
    (fit.tolerance <= WIDEST_TOLERANCE).then_some(fit)
}

impl Fit {
    /// Takes the curve and the multipliers, and gives what they expect of each member.
    fn adopt(&mut self, ledger: &Ledger, choice: Choice) -> Option<Vec<Option<f64>>> {
        let Choice { by, xs, span, model, multipliers, table, held, together, .. } = choice;
        (self.by, self.together) = (by, together);
        let mut expected = vec![Some(1.0); xs.len()];

        // One level of each multiplier is 1, and the curve takes that level's effect.
        let mut scale = if multipliers.is_empty() && table.is_none() { model.effects[0][0]? } else { 0.0 };
        for (factor, effects) in multipliers.iter().zip(&model.effects) {
            let unit = effects[unit_level(ledger, factor, effects)?]?;
            scale += unit;
            let values = apply(factor, &rounded(effects, -unit)?, &mut expected);
            self.multipliers.push(FitMultiplier { field: factor.field.into(), values });
        }
        for (factor, own) in held {
            let values: Vec<_> = factor.levels.iter().map(|level| own.number(level).or(Some(1.0))).collect();
            let values = apply(&factor, &values, &mut expected);
            self.multipliers.push(FitMultiplier { field: factor.field.into(), values });
        }

        if let Some(table) = table {
            self.growth = FitGrowth::Table;
            self.values = apply(&table, &rounded(model.effects.last()?, scale)?, &mut expected);
            let order = |(key, value): &(String, f64)| key.parse().unwrap_or(*value);
            self.values.order_by(|a, b| order(a).total_cmp(&order(b)));
            return Some(expected);
        }

        let is_linear = model.shape.family == Family::Linear;
        let (base, rate) = formula(is_linear, span, [scale, scale + model.shape.rise].map(libm::exp))?;
        self.growth = if is_linear { FitGrowth::Linear } else { FitGrowth::Exponential };
        (self.base, self.rate) = (Some(base), Some(rate));
        let line = line(is_linear, base, rate);
        Some(expected.into_iter().zip(xs).map(|(multiplier, x)| Some(line.at(x?)? * multiplier?)).collect())
    }

    fn measure(&mut self, mut ratios: Vec<Outlier>) {
        let deviation = |entry: &Outlier| (entry.ratio - 1.0).abs();
        let typical = median(&mut ratios.iter().map(deviation).collect::<Vec<_>>()).unwrap_or(0.0);
        // However rough the data, half of the entries pass.
        let wanted = (typical * DEVIATIONS).clamp(USUAL_TOLERANCES.0, USUAL_TOLERANCES.1).max(typical);
        self.tolerance = tidy((wanted / TOLERANCE_STEP - SLACK).ceil() * TOLERANCE_STEP);

        self.compared = ratios.len();
        ratios.retain(|entry| deviation(entry) > self.tolerance + SLACK);
        self.within = self.compared - ratios.len();
        let distance = |entry: &Outlier| if entry.ratio > 0.0 { entry.ratio.max(1.0 / entry.ratio) } else { f64::MAX };
        ratios.order_by(|a, b| distance(b).total_cmp(&distance(a)));
        ratios.truncate(MOST_OUTLIERS);
        self.outliers = ratios;
    }
}

/// The level that the designer has at 1, or else `normal`, or else the commonest.
fn unit_level(ledger: &Ledger, factor: &Factor, effects: &[Option<f64>]) -> Option<usize> {
    let own = ledger.multipliers.iter().find(|own| own.field == factor.field);
    let mut counts = vec![0; factor.levels.len()];
    factor.codes.iter().flatten().for_each(|code| counts[*code] += 1);
    (0..counts.len()).rev().filter(|level| effects[*level].is_some()).max_by_key(|level| {
        let name = &factor.levels[*level];
        (own.and_then(|own| own.values.number(name)) == Some(1.0), name == "normal", counts[*level])
    })
}

fn rounded(logarithms: &[Option<f64>], shift: f64) -> Option<Vec<Option<f64>>> {
    let value = |logarithm: f64| significant(libm::exp(logarithm + shift), DIGITS);
    let values: Vec<_> = logarithms.iter().map(|logarithm| logarithm.map(value)).collect();
    values.iter().flatten().all(|value| is_storable(*value)).then_some(values)
}

/// Multiplies each member's expectation by the value of its level, and gives the values by name.
fn apply(factor: &Factor, values: &[Option<f64>], expected: &mut [Option<f64>]) -> Vec<(String, f64)> {
    for (expected, code) in expected.iter_mut().zip(&factor.codes) {
        *expected = expected.and_then(|expected| Some(expected * values[(*code)?]?));
    }
    factor.levels.iter().zip(values).filter_map(|(level, value)| Some((level.clone(), (*value)?))).collect()
}

fn line(is_linear: bool, base: f64, rate: f64) -> Line {
    if is_linear { Line::Linear { base, rate } } else { Line::Exponential { base, rate } }
}

/// The base and rate of the curve with these values at the ends of the span. They get more digits where x is so far
/// from 1 that three would miss.
fn formula(is_linear: bool, (low, high): (f64, f64), [first, last]: [f64; 2]) -> Option<(f64, f64)> {
    let (base, rate) = if is_linear {
        let rate = (last - first) / (high - low);
        (first + rate * (1.0 - low), rate)
    } else {
        let slope = libm::log(last / first) / (high - low);
        (first * libm::exp(slope * (1.0 - low)), libm::expm1(slope))
    };
    let is_faithful = |(base, rate): &(f64, f64)| {
        let line = line(is_linear, *base, *rate);
        let hits = |x, want: f64| line.at(x).is_some_and(|got| (got / want - 1.0).abs() <= ROUNDING_ERROR);
        [base, rate].iter().all(|value| **value == 0.0 || is_storable(value.abs()))
            && hits(low, first)
            && hits(high, last)
    };
    (DIGITS..=15).map(|digits| (significant(base, digits), significant(rate, digits) + 0.0)).find(is_faithful)
}

fn medians(sample: &Sample, budgets: &[f64]) -> Vec<Option<f64>> {
    let names: Vec<_> = sample.members.iter().map(|member| sample.ledger.group_of(&member.entry)).collect();
    let mut groups: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for (name, budget) in names.iter().zip(budgets).filter(|(_, budget)| budget.is_finite()) {
        groups.entry(name).or_default().push(*budget);
    }
    let medians: BTreeMap<_, _> = groups.into_iter().map(|(name, mut budgets)| (name, median(&mut budgets))).collect();
    names.iter().map(|name| *medians.get(&**name)?).collect()
}
