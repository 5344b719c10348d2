//! A curve as a table, rounded as the game rounds.

use serde::{Deserialize, Serialize};

use super::{Curve, Rounding};
use crate::math::{round_step, significant};

const MOST_ROWS: usize = 10_000;
/// Up to this width, a range with whole ends has a row for every whole x.
const MOST_LEVELS: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueRow {
    pub x: f64,
    pub value: f64,
    /// From the value in the row before.
    pub difference: Option<f64>,
    /// Of the values up to and including this row's.
    pub total: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueTable {
    pub rows: Vec<ValueRow>,
    /// Whether the table stops at 10,000 rows, before the end of its range.
    pub is_cut_short: bool,
}

impl Curve {
    /// A row at the start of the finite `range`, at every `step` after it, and at its end.
    ///
    /// Values are cleared of noise past 12 digits before `rounding`, and differences and totals are of the rounded
    /// values. A step that is not positive gives the ends alone, and a range that runs backwards no rows.
    pub fn values(&self, range: (f64, f64), step: f64, rounding: Rounding) -> ValueTable {
        let mut xs: Vec<f64> = stops(range, step).take(MOST_ROWS + 1).collect();
        let is_cut_short = xs.len() > MOST_ROWS;
        xs.truncate(MOST_ROWS);
        xs.dedup();

        let spline = self.spline();
        let raw: Vec<f64> = xs.iter().map(|x| spline.at(*x)).collect();
        let mut rows: Vec<ValueRow> = Vec::with_capacity(xs.len());
        for (index, x) in xs.into_iter().enumerate() {
            let value = round(clean_value(&raw, index), rounding);
            let before = rows.last();
            let difference = before.map(|before| add(value, -before.value));
            rows.push(ValueRow {
                x,
                value,
                difference,
                total: before.map_or(value, |before| add(before.total, value)),
            });
        }
        ValueTable { rows, is_cut_short }
    }

    /// 1 where the range reads as levels, and otherwise a round step that gives 20 to 100 rows.
    ///
    /// Levels have whole ends, 2 to 300 apart. A range from 0 to 1 is a share, not two levels.
    pub fn natural_step(&self, (from, to): (f64, f64)) -> f64 {
        let width = (to - from).min(f64::MAX);
        let is_levels = from.fract() == 0.0 && to.fract() == 0.0 && (2.0..=MOST_LEVELS).contains(&width);
        if is_levels || width < 1e-300 { 1.0 } else { round_step(width / 60.0) }
    }
}

fn stops((from, to): (f64, f64), step: f64) -> impl Iterator<Item = f64> {
    let step = if step > 0.0 { step } else { f64::INFINITY };
    let near_end = to - (step.min(to - from) * 1e-9).min(f64::MAX);
    let inner = (1_u32..).map(move |index| add(from, f64::from(index) * step)).take_while(move |x| *x < near_end);
    (from <= to).then(|| std::iter::once(from).chain(inner).chain([to])).into_iter().flatten()
}

/// Where a curve crosses zero, its noise is that of the values on both sides.
fn clean_value(values: &[f64], index: usize) -> f64 {
    let value = values[index];
    let sides = index.checked_sub(1).zip(values.get(index + 1));
    let crossing = sides.filter(|(before, after)| values[*before] * **after <= 0.0);
    let scale = crossing.map_or(0.0, |(before, after)| values[before].abs().min(after.abs())).max(value.abs());
    // Large values keep their units and tenths for as long as the arithmetic does.
    without_noise(value, scale, if scale < 1e10 { 12 } else { 14 })
}

fn round(value: f64, rounding: Rounding) -> f64 {
    let rounded = match rounding {
        Rounding::None => value,
        Rounding::Nearest => value.round(),
        Rounding::NearestEven => value.round_ties_even(),
        Rounding::Down => value.floor(),
        Rounding::Up => value.ceil(),
    };
    rounded + 0.0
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

    fn column<T>(table: &ValueTable, cell: impl Fn(&ValueRow) -> T) -> Vec<T> {
        table.rows.iter().map(cell).collect()
    }

    #[test]
    fn differences_and_totals_are_of_rounded_values() {
        let table = |rounding| line((1.0, 0.5), (4.0, 3.5)).values((1.0, 4.0), 1.0, rounding);
        assert_eq!(column(&table(Rounding::Nearest), |row| row.value), [1.0, 2.0, 3.0, 4.0]);
        assert_eq!(column(&table(Rounding::Down), |row| row.value), [0.0, 1.0, 2.0, 3.0]);

        let even = table(Rounding::NearestEven);
        assert_eq!(column(&even, |row| row.difference), [None, Some(2.0), Some(0.0), Some(2.0)]);
        assert_eq!(column(&even, |row| row.total), [0.0, 2.0, 4.0, 8.0]);
    }

    #[test]
    fn there_is_no_noise() {
        let table = line((-0.3, -0.3), (0.4, 0.4)).values((-0.3, 0.35), 0.1, Rounding::None);
        assert_eq!(column(&table, |row| row.x), [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3, 0.35]);
        assert_eq!(column(&table, |row| row.value), column(&table, |row| row.x));
        assert_eq!(column(&table, |row| row.total), [-0.3, -0.5, -0.6, -0.6, -0.5, -0.3, 0.0, 0.35]);

        let tripling = of(json!([{"x": 0, "y": 1, "shape": "exponential"}, {"x": 5, "y": 243}]));
        for rounding in [Rounding::Down, Rounding::Up] {
            let table = tripling.values((0.0, 5.0), 1.0, rounding);
            assert_eq!(column(&table, |row| row.value), [1.0, 3.0, 9.0, 27.0, 81.0, 243.0]);
        }
    }

    #[test]
    fn rows_are_bounded() {
        let size = |range, step| {
            let table = line((0.0, 0.0), (1.0, 1.0)).values(range, step, Rounding::None);
            (table.rows.len(), table.is_cut_short)
        };
        assert_eq!([size((1.0, 1e4), 1.0), size((0.0, 1e4), 1.0)], [(10_000, false), (10_000, true)]);
        assert_eq!([size((2.0, 2.0), 1.0), size((0.0, 1.0), 0.0)], [(1, false), (2, false)]);
        assert_eq!(size((1.0, 0.0), 1.0), (0, false));
    }

    #[test]
    fn natural_steps_are_round() {
        let ranges = [(1.0, 50.0), (0.0, 1.0), (0.0, 1800.0), (0.5, 10.0), (3.0, 3.0)];
        assert_eq!(ranges.map(|range| line((0.0, 0.0), (1.0, 1.0)).natural_step(range)), [1.0, 0.02, 50.0, 0.2, 1.0]);
    }

    proptest! {
        #![proptest_config(quick(30))]

        #[test]
        fn extreme_ranges_give_finite_rows(range: (f64, f64), step: f64) {
            let curve = line((-1e12, -1e12), (1e12, 1e12));
            prop_assert!(curve.natural_step(range).is_normal());
            let rows = curve.values(range, step, Rounding::None).rows;
            prop_assert!(rows.iter().all(|row| row.x.is_finite() && row.total.is_finite()));
        }
    }
}
