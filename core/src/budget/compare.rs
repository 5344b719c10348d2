//! Each entry's budget beside the one that its side's curve expects.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::amounts::StatCosts;
use super::{BaseProblem, Budget, Entry, Filter, Growth, Ledger, Lineage, Side, Test};
use crate::curve::Spline;
use crate::math::SLACK;
use crate::order::Order;
use crate::param::{Key, Map, Scalar, intern};

/// Why an entry is not compared, on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    Cut,
    Template,
    Unique,
    Filtered,
    NoStats,
}

/// Why an entry cannot be compared. The name is that of the stat or the field at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Base(BaseProblem),
    /// The side has no curve, or one that lacks what its growth needs.
    NoCurve,
    CurveFieldMissing,
    StatUnreadable(&'static str),
    StatWithoutCost(&'static str),
    CurveMissingPoint,
    MultiplierMissing(&'static str),
    CurveNotPositive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Within,
    Over,
    Under,
    Excluded(Exclusion),
    Unchecked(Gap),
}

/// One entry's figures. Each is there whenever it can be worked out, whatever the standing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub key: Key,
    pub standing: Standing,
    /// For a table whose keys are words, the word's position from 1.
    pub x: Option<f64>,
    pub budget: Option<f64>,
    /// The product of its multipliers.
    pub multiplier: Option<f64>,
    pub expected: Option<f64>,
}

impl Row {
    pub fn is_compared(&self) -> bool {
        matches!(self.standing, Standing::Within | Standing::Over | Standing::Under)
    }

    pub fn ratio(&self) -> Option<f64> {
        Some(self.budget? / self.expected?).filter(|_| self.is_compared())
    }
}

/// A side's curve, ready to be evaluated.
#[derive(Clone, Debug)]
pub enum Line {
    Linear {
        base: f64,
        rate: f64,
    },
    Exponential {
        base: f64,
        rate: f64,
    },
    /// Each point's key, x and value, in rising x. Where any key is a word, x is the position from 1.
    Table(Vec<(&'static str, f64, f64)>),
    Free(Spline),
    /// The median budget of the entry's group.
    Median,
}

impl Line {
    pub fn new(curve: &Growth) -> Option<Self> {
        if curve.by.is_empty() { Some(Self::Median) } else { Self::of_growth(curve) }
    }

    /// The line that the curve's numbers give, even if it goes by no field.
    pub(super) fn of_growth(curve: &Growth) -> Option<Self> {
        Some(match curve.growth.as_str() {
            "linear" => Self::Linear { base: curve.base?, rate: curve.rate? },
            "exponential" => Self::Exponential { base: curve.base?, rate: curve.rate? },
            "table" => Self::Table(points(&curve.values)),
            "free" => Self::Free(curve.free.as_ref()?.spline()),
            _ => return None,
        })
    }

    pub fn at(&self, x: f64) -> Option<f64> {
        match self {
            Self::Linear { base, rate } => Some(base + rate * (x - 1.0)),
            Self::Exponential { base, rate } => Some(base * libm::pow(1.0 + rate, x - 1.0)),
            Self::Table(points) => points.binary_search_by(|point| point.1.total_cmp(&x)).ok().map(|at| points[at].2),
            Self::Free(spline) => Some(spline.at(x)),
            Self::Median => None,
        }
    }

    /// The x of an entry's value in the curve's field, or what is missing.
    pub(super) fn x_of(&self, value: Option<&Scalar>) -> Result<f64, Gap> {
        let value = value.ok_or(Gap::CurveFieldMissing)?;
        match (self.words(), number_in(value)) {
            (Some(points), _) => {
                let key = value.as_key();
                points.iter().find(|point| point.0 == key).map(|point| point.1).ok_or(Gap::CurveMissingPoint)
            }
            (None, Some(number)) => Ok(number + 0.0),
            (None, None) if matches!(self, Self::Table(_)) => Err(Gap::CurveMissingPoint),
            (None, None) => Err(Gap::CurveFieldMissing),
        }
    }

    /// The points of a table whose keys are not all numbers.
    pub(super) fn words(&self) -> Option<&[(&'static str, f64, f64)]> {
        match self {
            Self::Table(points) if points.iter().any(|point| point.0.parse() != Ok(point.1)) => Some(points),
            _ => None,
        }
    }
}

fn points(values: &Map) -> Vec<(&'static str, f64, f64)> {
    let values = values.iter().filter_map(|(key, value)| Some((key, value.number()?)));
    let number = |key: &str| key.parse().ok().filter(|x: &f64| x.is_finite());
    let has_words = values.clone().any(|(key, _)| number(key).is_none());

    let point = |((key, y), position): ((&'static str, f64), u32)| {
        (key, number(key).filter(|_| !has_words).unwrap_or(position.into()), y)
    };
    let mut points: Vec<_> = values.zip(1..).map(point).collect();
    points.order_by(|a, b| a.1.total_cmp(&b.1));
    points
}

/// A number, or text that is one.
pub(super) fn number_in(value: &Scalar) -> Option<f64> {
    value.number().or_else(|| value.text()?.trim().parse().ok().filter(|number: &f64| number.is_finite()))
}

/// Every entry of one side, in the order of its list. Cut entries and templates are there too, as excluded.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub rows: Vec<Row>,
    pub line: Option<Line>,
    pub tolerance: f64,
}

impl Comparison {
    pub fn new(budget: &Budget, side: Side) -> Self {
        let judge = Judge::new(budget, side);
        let lineage = Lineage::new(&judge.ledger.entries);
        let mut rows: Vec<_> =
            judge.ledger.entries.keyed().map(|(key, entry)| judge.row(key, entry, &lineage)).collect();

        if matches!(judge.line, Some(Line::Median)) {
            judge.compare_with_medians(&mut rows, &lineage);
        }
        Self { rows, line: judge.line, tolerance: judge.tolerance }
    }
}

/// A side's settings, made ready to be applied to many entries.
pub(super) struct Judge<'a> {
    pub ledger: &'a Ledger,
    pub stat_costs: StatCosts,
    pub line: Option<Line>,
    pub tolerance: f64,
    pub by: &'static str,
    multipliers: Vec<(&'static str, &'a Map)>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(budget: &'a Budget, side: Side) -> Self {
        let ledger = budget.side(side);
        let multipliers = ledger.multipliers.iter().filter(|multiplier| !multiplier.field.is_empty());
        Self {
            ledger,
            stat_costs: StatCosts::new(ledger),
            line: ledger.curve.as_ref().and_then(Line::new),
            tolerance: budget.tolerance_of(side),
            by: intern(ledger.curve.as_ref().map_or(&ledger.rung, |curve| &curve.by)),
            multipliers: multipliers.map(|multiplier| (intern(&multiplier.field), &multiplier.values)).collect(),
        }
    }

    /// Against a median, the row is left `Within` with no expectation: that takes all the rows.
    pub(super) fn row(&self, key: Key, stored: &Entry, lineage: &Lineage) -> Row {
        let mut row = Row { key, standing: Standing::Within, x: None, budget: None, multiplier: None, expected: None };
        let resolved = lineage.resolve(stored);
        let entry = resolved.as_deref().unwrap_or(stored);
        let (budget, multiplier) = (self.budget(entry), self.multiplier(entry));
        let x = self.line.as_ref().unwrap_or(&Line::Median).x_of(entry.column(self.by));
        (row.x, row.budget, row.multiplier) = (x.ok(), budget.ok().flatten(), multiplier.ok());

        // The order of the questions is that of the gaps.
        let expected = match &self.line {
            None => Err(Gap::NoCurve),
            Some(Line::Median) => budget.map(|_| None),
            Some(_) if x == Err(Gap::CurveFieldMissing) => Err(Gap::CurveFieldMissing),
            Some(line) => budget.and(x).and_then(|x| Ok(Some(line.at(x).ok_or(Gap::CurveMissingPoint)? * multiplier?))),
        };
        row.expected = expected.ok().flatten().filter(|expected| expected.is_finite());
        row.standing = match (self.exclusion(entry), resolved.as_ref(), expected) {
            (Some(exclusion), ..) => Standing::Excluded(exclusion),
            (_, Err(fault), _) => Standing::Unchecked(Gap::Base(*fault)),
            _ if budget == Ok(None) => Standing::Excluded(Exclusion::NoStats),
            (.., Err(gap)) => Standing::Unchecked(gap),
            (.., Ok(expected)) => expected.map_or(Standing::Within, |expected| self.standing(row.budget, expected)),
        };
        row
    }

    fn exclusion(&self, entry: &Entry) -> Option<Exclusion> {
        let reasons = [
            (entry.is_cut(), Exclusion::Cut),
            (entry.template, Exclusion::Template),
            (entry.unique_effect, Exclusion::Unique),
            (!self.ledger.filters.iter().all(|filter| filter.passes(entry)), Exclusion::Filtered),
        ];
        reasons.into_iter().find(|(holds, _)| *holds).map(|(_, exclusion)| exclusion)
    }

    /// `None` for an entry with no stats.
    pub(super) fn budget(&self, entry: &Entry) -> Result<Option<f64>, Gap> {
        self.stat_costs.terms(entry).try_fold(None, |sum: Option<f64>, term| {
            let term = term?;
            let sum = sum.unwrap_or(0.0) + term.worth().ok_or(Gap::StatWithoutCost(term.stat))?;
            if sum.is_finite() { Ok(Some(sum)) } else { Err(Gap::StatUnreadable(term.stat)) }
        })
    }

    pub(super) fn multiplier(&self, entry: &Entry) -> Result<f64, Gap> {
        let factor = |(field, values): &(&'static str, &Map)| {
            entry.column(field).and_then(|value| values.number(&value.as_key())).ok_or(Gap::MultiplierMissing(field))
        };
        self.multipliers.iter().map(factor).product()
    }

    fn standing(&self, budget: Option<f64>, expected: f64) -> Standing {
        match budget.unwrap_or(0.0) / expected {
            _ if !(expected > 0.0 && expected.is_finite()) => Standing::Unchecked(Gap::CurveNotPositive),
            ratio if ratio > 1.0 + self.tolerance + SLACK => Standing::Over,
            ratio if ratio < 1.0 - self.tolerance - SLACK => Standing::Under,
            _ => Standing::Within,
        }
    }

    /// The budgets that are compared in a resolved entry's group, but for the one with the key `except`.
    pub(super) fn budgets_beside(&self, entry: &Entry, except: Option<Key>) -> Vec<f64> {
        let (lineage, group) = (Lineage::new(&self.ledger.entries), self.ledger.group_of(entry));
        let is_beside = |other| lineage.resolve(other).is_ok_and(|other| self.ledger.group_of(&other) == group);
        let others = self.ledger.entries.keyed().filter(|(key, other)| Some(*key) != except && is_beside(*other));
        let rows = others.map(|(key, other)| self.row(key, other, &lineage));
        rows.filter(Row::is_compared).filter_map(|row| row.budget).collect()
    }

    /// A row's x becomes its group's position from 1, in the order of the groups' names.
    fn compare_with_medians(&self, rows: &mut [Row], lineage: &Lineage) {
        let mut groups: BTreeMap<String, Vec<&mut Row>> = BTreeMap::new();
        for (row, entry) in rows.iter_mut().zip(self.ledger.entries.iter()).filter(|(row, _)| row.is_compared()) {
            let entry = lineage.resolve(entry).unwrap_or(Cow::Borrowed(entry));
            groups.entry(self.ledger.group_of(&entry).into()).or_default().push(row);
        }

        for (rows, position) in groups.into_values().zip(1u32..) {
            let mut budgets: Vec<_> = rows.iter().filter_map(|row| row.budget).collect();
            let median = median(&mut budgets).unwrap_or(0.0);
            for row in rows {
                (row.x, row.multiplier, row.expected) = (Some(position.into()), Some(1.0), Some(median));
                row.standing = self.standing(row.budget, median);
            }
        }
    }
}

/// It takes linear time, and changes the values' order.
pub(super) fn median(values: &mut [f64]) -> Option<f64> {
    let count = values.len();
    let (_, lower, above) = values.select_nth_unstable_by(count.checked_sub(1)? / 2, f64::total_cmp);
    let upper = if count % 2 == 1 { *lower } else { above.iter().copied().fold(f64::INFINITY, f64::min) };
    Some(lower.midpoint(upper))
}

impl Ledger {
    /// A resolved entry's slot or rank. Entries without one are a group too.
    pub(crate) fn group_of<'e>(&self, entry: &'e Entry) -> Cow<'e, str> {
        entry.column(&self.group).map_or(Cow::Borrowed(""), Scalar::as_key)
    }
}

impl Filter {
    fn passes(&self, entry: &Entry) -> bool {
        let (value, wanted) = (entry.column(&self.column), self.value.trim());
        let text = match (self.column.as_str(), value) {
            ("", _) => return true,
            (_, Some(value)) => value.as_key(),
            ("id", _) => entry.id.as_str().into(),
            ("name", _) => entry.name.as_str().into(),
            ("status", _) => entry.status.as_str().into(),
            _ => "".into(),
        };
        let order = value.and_then(|own| number_in(own)?.partial_cmp(&wanted.parse::<f64>().ok()?));
        let is_same = || order.map_or_else(|| text.eq_ignore_ascii_case(wanted), |order| order.is_eq());
        match self.test {
            Test::Is => is_same(),
            Test::IsNot => !is_same(),
            Test::AtLeast => order.is_some_and(|order| order.is_ge()),
            Test::AtMost => order.is_some_and(|order| order.is_le()),
            Test::Contains => text.to_lowercase().contains(&wanted.to_lowercase()),
        }
    }
}
