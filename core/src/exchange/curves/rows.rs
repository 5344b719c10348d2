//! The rows of a curve's table, and whether an engine gives them from some keys.

use super::fit::{Abilities, FittedKey, Link, single};
use super::segment::THIRD;
use crate::curve::{Curve, CurveKey, Rounding, Shape, Tabulation};
use crate::order::Order;
use crate::param::Node;

/// An engine's arithmetic between two keys loses at most this many last bits of the span's greatest term.
const LOST_BITS: f64 = 16.0;
/// Unity solves a weighted span numerically, and loses this many times more.
const WEIGHTED_LOSS: f64 = 100.0;

/// A row of the table that the engine does not give.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Miss {
    pub x: f64,
    /// The table's value.
    pub wanted: f64,
    /// The engine's, after the table's rounding.
    pub given: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Where the file's keys must give it.
    pub(super) x: f64,
    /// Before rounding.
    pub(super) y: f64,
    table_x: f64,
}

pub(super) struct Rows {
    /// In rising x.
    rows: Vec<Row>,
    rounding: Rounding,
    abilities: Abilities,
}

impl Rows {
    pub(super) fn new(curve: &Curve, table: Tabulation, abilities: Abilities, in_file: impl Fn(f64) -> f64) -> Self {
        let xs = table.xs();
        let rows = xs.iter().zip(curve.cells(&xs, Rounding::None)).map(|(x, y)| Row { x: in_file(*x), y, table_x: *x });
        let mut rows: Vec<_> = rows.collect();
        rows.order_by(|left, right| left.x.total_cmp(&right.x));
        Self { rows, rounding: table.rounding, abilities }
    }

    /// Those strictly between two xs.
    pub(super) fn between(&self, [from, to]: [f64; 2]) -> &[Row] {
        let later = &self.rows[self.rows.partition_point(|row| row.x <= from)..];
        &later[..later.partition_point(|row| row.x < to)]
    }

    pub(super) fn has(&self, x: f64) -> bool {
        self.rows.get(self.rows.partition_point(|row| row.x < x)).is_some_and(|row| row.x == x)
    }

    /// Moves a key on a row by its last bit, where the nearest 32-bit float would round the wrong way.
    pub(super) fn settle(&self, keys: &mut [FittedKey]) {
        let held = |value| self.abilities.held(value);
        for row in &self.rows {
            let index = keys.partition_point(|key| held(key.x) < held(row.x));
            let Some(key) = keys.get_mut(index).filter(|key| held(key.x) == held(row.x)) else { continue };
            let nearby = [key.y as f32, (key.y as f32).next_down(), (key.y as f32).next_up()].map(f64::from);
            let is_right = |y: &f64| self.accepts(row, *y, 0.0);
            if !self.abilities.double_precision && !is_right(&nearby[0]) {
                key.y = nearby.into_iter().find(is_right).map_or(key.y, single);
            }
        }
    }

    /// The rows that the keys do not give for sure, each with its x in the file.
    pub(super) fn missed(&self, keys: &[FittedKey]) -> Vec<(f64, Miss)> {
        let held = |value| self.abilities.held(value);
        let spline = self.as_held(keys).spline();
        let missed = self.rows.iter().filter_map(|row| {
            let x = held(row.x);
            let passed = keys.partition_point(|key| held(key.x) <= x);
            let (value, size) = match passed.checked_sub(1).map(|left| &keys[left]).zip(keys.get(passed)) {
                Some((left, right)) if held(right.x) - held(left.x) < self.abilities.narrowest => (held(right.y), 0.0),
                Some((left, right)) if held(left.x) < x => (spline.at(x), greatest_term(left, right)),
                _ => (spline.at(x), 0.0),
            };
            let [wanted, given] = [row.y, value].map(|value| self.rounding.apply(value));
            (!self.accepts(row, value, size)).then_some((row.x, Miss { x: row.table_x, wanted, given }))
        });
        missed.collect()
    }

    /// `size` is that of the terms from which the engine works the value out. Without rounding, a value must be as
    /// near as the format's floats allow, and a whole number must stay the nearest one.
    fn accepts(&self, row: &Row, value: f64, size: f64) -> bool {
        let (bit, distance) = (self.abilities.last_bit(), (value - row.y).abs());
        if self.rounding == Rounding::None {
            return distance <= bit * (4.0 * row.y.abs() + size) && (distance < 0.5 || row.y.fract() != 0.0);
        }
        let noise = LOST_BITS * bit * size;
        [value - noise, value + noise].iter().all(|value| self.rounding.apply(*value) == self.rounding.apply(row.y))
    }

    /// The curve that the engine has once it has read the keys.
    fn as_held(&self, keys: &[FittedKey]) -> Curve {
        let held = |value| self.abilities.held(value);
        let (mut curve, mut next) = (Curve::blank(), CurveKey::blank());
        for fitted in keys {
            let mut key = CurveKey { x: held(fitted.x), y: held(fitted.y), ..next };
            next = CurveKey::blank();
            key.shape = match fitted.link {
                Link::Line => Shape::Linear,
                Link::Step => Shape::Step,
                Link::Bezier { slopes, weights } => {
                    [key.out_slope, next.in_slope] = slopes.map(held);
                    [key.out_weight, next.in_weight] = weights.map(Some);
                    Shape::Bezier
                }
            };
            curve.keys.insert(curve.keys.len(), key);
        }
        curve
    }
}

fn greatest_term(left: &FittedKey, right: &FittedKey) -> f64 {
    let ends = left.y.abs().max(right.y.abs());
    match left.link {
        Link::Step => 0.0,
        Link::Line => ends,
        Link::Bezier { slopes, weights } => {
            let rise = slopes[0].abs().max(slopes[1].abs()) * (right.x - left.x);
            ends.max(rise) * if weights == [THIRD; 2] { 1.0 } else { WEIGHTED_LOSS }
        }
    }
}
