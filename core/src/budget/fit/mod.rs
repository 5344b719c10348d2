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
use crate::param::{Key, choices};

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
    /// Whether that was chosen neither by the designer nor as the side's tier, zone or price.
    pub is_by_assumed: bool,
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

choices! {
    enum FitGrowth {
        Linear = "linear",
        Exponential = "exponential",
        Table = "table",
        Median = "median",
    }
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

choices! {
    enum CostOrigin {
        /// A non-negative regression of price on the stats.
        Price = "price",
        TypicalSize = "typical_size",
    }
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
        let is_declared = !fit.by.is_empty() && [&sample.ledger.rung, &sample.ledger.price].contains(&&fit.by);
        fit.is_by_assumed = options.by.is_none() && !is_declared;
        fit.together.extend(pricing.together);
        Ok(fit)
    }
}

/// Whether a project can hold this as a positive amount.
fn is_storable(value: f64) -> bool {
    (1e-30..=1e30).contains(&value)
}

#[cfg(test)]
mod tests;
