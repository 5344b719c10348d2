//! A curve as a table, rounded as the game rounds.

use serde::{Deserialize, Serialize};

use super::{Curve, Rounding};
use crate::math::{round_step, significant};

const MOST_ROWS: usize = 10_000;
/// Up to this width, a range with whole ends has a row for every whole x, wherever it starts.
const MOST_LEVELS: f64 = 300.0;

/// Which rows a curve's table has, and how it rounds them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tabulation {
    pub range: (f64, f64),
    pub step: f64,
    pub rounding: Rounding,
}

impl Tabulation {
    /// Without a `step`, levels get 1, and any other finite `range` a round step that gives 20 to 100 rows.
    pub fn new(range: (f64, f64), step: Option<f64>, rounding: Rounding) -> Self {
        let width = (range.1 - range.0).min(f64::MAX);
        let shows_levels = has_levels(range) && (width <= MOST_LEVELS || range.0 == 1.0);
        let natural = || if shows_levels || width < 1e-300 { 1.0 } else { round_step(width / 60.0) };
        Self { range, step: step.unwrap_or_else(natural), rounding }
    }

    /// The start of the range, every step after it, and its end, up to 10,000 in all. A step that is not positive
    /// gives the ends alone, and a range that runs backwards nothing.
    pub fn xs(self) -> Vec<f64> {
        let mut xs: Vec<f64> = stops(self.range, self.step).take(MOST_ROWS).collect();
        xs.dedup();
        xs
    }

    /// Every whole x, if the range reads as levels.
    pub(super) fn levels(self) -> Option<Vec<f64>> {
        has_levels(self.range).then(|| Self { step: 1.0, ..self }.xs())
    }
}

/// Levels have whole ends, and fit in a table. A range from 0 to 1 is a share, not two levels.
fn has_levels((from, to): (f64, f64)) -> bool {
    from.fract() == 0.0 && to.fract() == 0.0 && (2.0..MOST_ROWS as f64).contains(&(to - from))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueRow {
    pub x: f64,
    pub value: f64,
    /// From the value in the row before.
    pub difference: Option<f64>,
    /// Of the levels, or else of the rows, up to and including this x.
    pub total: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueTable {
    pub rows: Vec<ValueRow>,
    /// Whether the table stops at 10,000 rows, before the end of its range.
    pub is_cut_short: bool,
    /// Whether the totals count every whole x, whatever the step.
    pub totals_levels: bool,
}

impl Curve {
    /// Differences and totals are of the rounded values.
    pub fn values(&self, table: Tabulation) -> ValueTable {
        let (xs, levels) = (table.xs(), table.levels());
        let values = self.cells(&xs, table.rounding);
        let counted = levels.as_ref().filter(|levels| **levels != xs);
        let terms = counted.map(|levels| self.cells(levels, table.rounding));
        let mut terms = counted.unwrap_or(&xs).iter().zip(terms.as_ref().unwrap_or(&values)).peekable();

        let (mut rows, mut total) = (Vec::<ValueRow>::with_capacity(xs.len()), 0.0);
        for (&x, &value) in xs.iter().zip(&values) {
            while let Some((_, term)) = terms.next_if(|(at, _)| **at <= x) {
                total = add(total, *term);
            }
            rows.push(ValueRow { x, value, difference: rows.last().map(|before| add(value, -before.value)), total });
        }
        let is_cut_short = xs.last().is_some_and(|last| *last < table.range.1);
        ValueTable { rows, is_cut_short, totals_levels: levels.is_some() }
    }

    /// The values that a table has at rising `xs`. They are cleared of noise past 12 digits before `rounding`.
    pub(crate) fn cells(&self, xs: &[f64], rounding: Rounding) -> Vec<f64> {
        let spline = self.spline();
        let raw: Vec<f64> = xs.iter().map(|x| spline.at(*x)).collect();
        (0..raw.len()).map(|index| rounding.apply(clean_value(&raw, index))).collect()
    }
}

/// The x that lies `count` steps after `from`, without the noise of that arithmetic.
pub(crate) fn stepped(from: f64, step: f64, count: u32) -> f64 {
    add(from, f64::from(count) * step)
}

fn stops((from, to): (f64, f64), step: f64) -> impl Iterator<Item = f64> {
    let step = if step > 0.0 { step } else { f64::INFINITY };
    let near_end = to - (step.min(to - from) * 1e-9).min(f64::MAX);
    let inner = (1_u32..).map(move |index| stepped(from, step, index)).take_while(move |x| *x < near_end);
    (from <= to).then(|| std::iter::once(from).chain(inner).chain([to])).into_iter().flatten()
}

/// Where a curve crosses zero, its noise is that of the values on both sides.
fn clean_value(values: &[f64], index: usize) -> f64 {
    let value = values[index];
    let sides = index.checked_sub(1).zip(values.get(index + 1));
    let crossing = sides.filter(|(before, after)| values[*before] * **after <= 0.0);
    let scale = crossing.map_or(0.0, |(before, after)| values[before].abs().min(after.abs())).max(value.abs());
    if value.fract() == 0.0 && scale < 1e14 {
        return value;
    }
    // Large values keep their units and tenths for as long as the arithmetic does.
    without_noise(value, scale, if scale < 1e10 { 12 } else { 14 })
}

/// The sum as decimals would give it: exact for whole numbers below 2⁵³, and otherwise true to 15 digits.
fn add(left: f64, right: f64) -> f64 {
    let (sum, scale) = (left + right, left.abs().max(right.abs()));
    let is_exact = left.fract() == 0.0 && right.fract() == 0.0 && scale.max(sum.abs()) < (1_u64 << 53) as f64;
    if is_exact { sum } else { without_noise(sum, scale.max(sum.abs()), 15) }
}

/// Rounds `value` at the last of `digits` significant digits of a `scale` that is no smaller.
fn without_noise(value: f64, scale: f64, digits: u32) -> f64 {
    if !value.is_finite() {
        return value;
    }
    let magnitude = |number: f64| libm::log10(number.abs()).floor();
    let kept = f64::from(digits) - (magnitude(scale) - magnitude(value));
    if kept >= 1.0 { significant(value, kept as usize) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::curve::tests::of;
    use crate::testing::quick;

    fn line(from: (f64, f64), to: (f64, f64)) -> Curve {
        of(json!([{"x": from.0, "y": from.1}, {"x": to.0, "y": to.1}]))
    }

    fn every(step: f64, range: (f64, f64), rounding: Rounding) -> Tabulation {
        Tabulation { range, step, rounding }
    }

    fn column<T>(table: &ValueTable, cell: impl Fn(&ValueRow) -> T) -> Vec<T> {
        table.rows.iter().map(cell).collect()
    }

    #[test]
    fn differences_and_totals_are_of_rounded_values() {
        let table = |rounding| line((1.0, 0.5), (4.0, 3.5)).values(every(1.0, (1.0, 4.0), rounding));
        assert_eq!(column(&table(Rounding::Nearest), |row| row.value), [1.0, 2.0, 3.0, 4.0]);
        assert_eq!(column(&table(Rounding::Down), |row| row.value), [0.0, 1.0, 2.0, 3.0]);

        let even = table(Rounding::NearestEven);
        assert_eq!(column(&even, |row| row.difference), [None, Some(2.0), Some(0.0), Some(2.0)]);
        assert_eq!(column(&even, |row| row.total), [0.0, 2.0, 4.0, 8.0]);
    }

    #[test]
    fn there_is_no_noise() {
        let table = line((-0.3, -0.3), (0.4, 0.4)).values(every(0.1, (-0.3, 0.35), Rounding::None));
        assert_eq!(column(&table, |row| row.x), [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3, 0.35]);
        assert_eq!(column(&table, |row| row.value), column(&table, |row| row.x));
        assert_eq!(column(&table, |row| row.total), [-0.3, -0.5, -0.6, -0.6, -0.5, -0.3, 0.0, 0.35]);

        let tripling = of(json!([{"x": 0, "y": 1, "shape": "exponential"}, {"x": 5, "y": 243}]));
        for rounding in [Rounding::Down, Rounding::Up] {
            let table = tripling.values(every(1.0, (0.0, 5.0), rounding));
            assert_eq!(column(&table, |row| row.value), [1.0, 3.0, 9.0, 27.0, 81.0, 243.0]);
        }
    }

    #[test]
    fn rows_are_bounded() {
        let size = |range, step| {
            let table = line((0.0, 0.0), (1.0, 1.0)).values(every(step, range, Rounding::None));
            (table.rows.len(), table.is_cut_short)
        };
        assert_eq!([size((1.0, 1e4), 1.0), size((0.0, 1e4), 1.0)], [(10_000, false), (10_000, true)]);
        assert_eq!([size((2.0, 2.0), 1.0), size((0.0, 1.0), 0.0)], [(1, false), (2, false)]);
        assert_eq!(size((1.0, 0.0), 1.0), (0, false));
    }

    #[test]
    fn natural_steps_are_round() {
        let ranges = [(1.0, 50.0), (1.0, 500.0), (0.0, 1.0), (0.0, 1800.0), (0.5, 10.0), (3.0, 3.0)];
        let steps = ranges.map(|range| Tabulation::new(range, None, Rounding::None).step);
        assert_eq!(steps, [1.0, 1.0, 0.02, 50.0, 0.2, 1.0]);
    }

    #[test]
    fn a_total_counts_every_level_whatever_the_step() {
        let curve = line((1.0, 100.0), (500.0, 50_000.0));
        for step in [0.5, 1.0, 7.0, 10.0, 1000.0] {
            let table = curve.values(every(step, (1.0, 500.0), Rounding::None));
            assert_eq!(table.rows.last().unwrap().total, 12_525_000.0);
            assert!(table.rows.iter().all(|row| row.total == 50.0 * row.x.floor() * (row.x.floor() + 1.0)));
        }
    }

    proptest! {
        #![proptest_config(quick(30))]

        #[test]
        fn extreme_ranges_give_finite_rows(range: (f64, f64), step: f64) {
            let curve = line((-1e12, -1e12), (1e12, 1e12));
            prop_assert!(Tabulation::new(range, None, Rounding::None).step.is_normal());
            let rows = curve.values(every(step, range, Rounding::None)).rows;
            prop_assert!(rows.iter().all(|row| row.x.is_finite() && row.total.is_finite()));
        }
    }
}
