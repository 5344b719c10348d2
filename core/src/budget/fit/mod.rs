//! A curve, multipliers, a tolerance and starting costs, proposed from the entries.

mod changes;
mod choice;
mod costs;
mod model;
mod proposal;
mod sample;

use serde::{Deserialize, Serialize};

use self::sample::Sample;
use super::{Budget, Side};
use crate::param::Key;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FitOptions {
    /// The field that is x. With `None` the best is chosen, and an empty name asks for group medians.
    pub by: Option<String>,
    /// Whether to propose costs also for the stats that have one.
    pub refit_costs: bool,
}

/// A proposal. Its counts and ratios are those that the comparison gives once it is accepted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub side: Side,
    /// Empty for group medians.
    pub by: String,
    pub growth: FitGrowth,
    pub base: Option<f64>,
    pub rate: Option<f64>,
    /// The points of a table.
    pub values: Vec<(String, f64)>,
    pub multipliers: Vec<FitMultiplier>,
    pub tolerance: f64,
    pub costs: Vec<FitCost>,
    /// How many of the `compared` entries are within the tolerance.
    pub within: usize,
    pub compared: usize,
    /// The furthest first, where half is as far as double. At most 50.
    pub outliers: Vec<Outlier>,
    /// Fields that move together, of which only the first was fitted; and stats whose costs prices cannot tell apart.
    pub together: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FitGrowth {
    Linear,
    Exponential,
    Table,
    Median,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FitMultiplier {
    pub field: String,
    pub values: Vec<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FitCost {
    pub stat: String,
    pub cost: f64,
    pub origin: CostOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CostOrigin {
    /// A non-negative regression of price on the stats.
    Price,
    TypicalSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlier {
    pub key: Key,
    pub ratio: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FitRefusal {
    /// Fewer than three entries can be compared and have a budget above zero.
    TooFewEntries,
    /// Too few entries have this field, it has only one value, or it has too many words for a table.
    FieldUnusable(String),
    /// The numbers that would fit are too large or too small to be stored.
    OutOfRange,
}

impl FitGrowth {
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Exponential => "exponential",
            Self::Table => "table",
            Self::Median => "median",
        }
    }
}

impl CostOrigin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Price => "price",
            Self::TypicalSize => "typical_size",
        }
    }
}

impl FitRefusal {
    pub fn name(&self) -> &'static str {
        match self {
            Self::TooFewEntries => "too_few_entries",
            Self::FieldUnusable(_) => "field_unusable",
            Self::OutOfRange => "out_of_range",
        }
    }
}

/// Fewer entries than this say nothing of a curve.
const FEWEST: usize = 3;
/// Proposed numbers have this many significant digits, unless that would move the curve.
const DIGITS: usize = 3;

impl Budget {
    pub fn fit(&self, side: Side, options: &FitOptions) -> Result<Fit, FitRefusal> {
        let sample = Sample::new(self, side);
        let pricing = costs::propose(&sample, options.refit_costs);
        let budgets = sample.budgets(&pricing.all);
        if budgets.iter().filter(|budget| **budget > 0.0).count() < FEWEST {
            return Err(FitRefusal::TooFewEntries);
        }

        let choice = choice::choose(&sample, &budgets, options.by.as_deref())?;
        let mut fit = proposal::propose(side, &sample, &budgets, choice).ok_or(FitRefusal::OutOfRange)?;
        fit.costs = pricing.proposed;
        fit.together.extend(pricing.together);
        Ok(fit)
    }
}

/// The median, in linear time. The values' order is changed.
fn middle(values: &mut [f64]) -> Option<f64> {
    let count = values.len();
    let (_, lower, above) = values.select_nth_unstable_by(count.checked_sub(1)? / 2, f64::total_cmp);
    let upper = if count % 2 == 1 { *lower } else { above.iter().copied().fold(f64::INFINITY, f64::min) };
    Some(lower.midpoint(upper))
}

/// Whether a project can hold this as a positive amount.
fn is_storable(value: f64) -> bool {
    (1e-30..=1e30).contains(&value)
}

#[cfg(test)]
mod tests;
