//! What an editor does to several keys at once, and to their handles.

use std::collections::BTreeSet;

use super::spline::THIRD;
use super::{Curve, CurveKey, Shape};
use crate::math::{significant, tidy};
use crate::param::{Key, Rows};

/// Which of a key's two handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    In,
    Out,
}

impl CurveKey {
    /// Whether turning one handle turns the other.
    pub fn is_joined(&self) -> bool {
        !self.broken && self.in_slope == self.out_slope
    }
}

impl Curve {
    /// How far `keys` can move back and on along x together, staying `gap` from the others. It always includes 0.
    pub fn room_along_x(&self, keys: &BTreeSet<Key>, gap: f64) -> (f64, f64) {
        let (mut back, mut on) = (f64::MIN, f64::MAX);
        for ((left_key, left), (right_key, right)) in self.keys.keyed().zip(self.keys.keyed().skip(1)) {
            let spare = (right.x - left.x - gap).max(0.0);
            match (keys.contains(&left_key), keys.contains(&right_key)) {
                (true, false) => on = on.min(spare),
                (false, true) => back = back.max(-spare),
                _ => {}
            }
        }
        (back, on)
    }

    /// Whether the key at `index` ends an exponential span.
    pub fn must_be_positive(&self, index: usize) -> bool {
        let mut spans = index.saturating_sub(1)..(index + 1).min(self.keys.len().saturating_sub(1));
        spans.any(|span| self.keys[span].shape == Shape::Exponential)
    }

    /// The curve with this shape on the spans that leave `keys`. A span that becomes a Bézier starts with the slopes
    /// that it had, so that it does not jump.
    pub fn with_shape(&self, keys: &BTreeSet<Key>, shape: Shape) -> Self {
        let mut curve = self.clone();
        for (index, (_, key)) in self.keys.keyed().enumerate().filter(|(_, (key, _))| keys.contains(key)) {
            match self.keys.get(index + 1).filter(|_| shape == Shape::Bezier && key.shape != Shape::Bezier) {
                Some(next) => curve.set_handles(index, self.end_slopes(index, key, next)),
                None => curve.keys.get_mut(index).into_iter().for_each(|key| key.shape = shape),
            }
        }
        curve
    }

    fn end_slopes(&self, index: usize, left: &CurveKey, right: &CurveKey) -> (f64, f64) {
        let width = right.x - left.x;
        match left.shape {
            Shape::Smooth => self.smooth_slopes(index),
            Shape::Exponential => {
                let rate = (libm::log(right.y) - libm::log(left.y)) / width;
                (left.y * rate, right.y * rate)
            }
            Shape::Step => (0.0, 0.0),
            Shape::Linear | Shape::Bezier => ((right.y - left.y) / width, (right.y - left.y) / width),
        }
    }

    /// Where a handle's end lies, if the span on that side is a Bézier.
    pub fn handle(&self, index: usize, side: Side) -> Option<(f64, f64)> {
        let (key, width) = (self.keys.get(index)?, self.handled_width(index, side)?);
        let (slope, weight) =
            if side == Side::In { (key.in_slope, key.in_weight) } else { (key.out_slope, key.out_weight) };
        let reach = width * weight.unwrap_or(THIRD);
        Some((key.x + reach, key.y + reach * slope))
    }

    /// The curve with a handle pointing at `to`. A weighted one also reaches there, as far as its span allows. The
    /// other handle of a joined key turns with it, unless `breaks`.
    pub fn with_handle(&self, index: usize, side: Side, to: (f64, f64), breaks: bool) -> Option<Self> {
        let (width, mut curve) = (self.handled_width(index, side)?, self.clone());
        let key = curve.keys.get_mut(index)?;
        let share = ((to.0 - key.x) / width).max(0.01);
        let slope = significant((to.1 - key.y) / (share * width), 6) + 0.0;

        let is_joined = key.is_joined() && !breaks;
        key.broken |= breaks;
        let (own, other, weight) = match side {
            Side::In => (&mut key.in_slope, &mut key.out_slope, &mut key.in_weight),
            Side::Out => (&mut key.out_slope, &mut key.in_slope, &mut key.out_weight),
        };
        *own = slope;
        *weight = weight.map(|_| significant(share.min(1.0), 6));
        if is_joined {
            *other = slope;
        }
        Some(curve)
    }

    /// The width of the Bézier span on one side of a key: negative for the one that comes in.
    fn handled_width(&self, index: usize, side: Side) -> Option<f64> {
        let (span, other) = if side == Side::In { (index.checked_sub(1)?, index - 1) } else { (index, index + 1) };
        let width = self.keys.get(other)?.x - self.keys.get(index)?.x;
        (self.keys[span].shape == Shape::Bezier).then_some(width)
    }

    /// The curve with the handles of `keys` joined, at the mean of their slopes, or broken.
    pub fn with_joint(&self, keys: &BTreeSet<Key>, is_joined: bool) -> Self {
        self.with_each(keys, |key| {
            key.broken = !is_joined;
            if is_joined {
                key.in_slope = tidy((key.in_slope + key.out_slope) / 2.0);
                key.out_slope = key.in_slope;
            }
        })
    }

    /// The curve with the handles of `keys` free to change their reach, or fixed at a third.
    pub fn with_weights(&self, keys: &BTreeSet<Key>, is_weighted: bool) -> Self {
        self.with_each(keys, |key| {
            key.in_weight = is_weighted.then(|| key.in_weight.unwrap_or(0.333_333));
            key.out_weight = is_weighted.then(|| key.out_weight.unwrap_or(0.333_333));
        })
    }

    fn with_each(&self, keys: &BTreeSet<Key>, change: impl Fn(&mut CurveKey)) -> Self {
        let mut curve = self.clone();
        for index in keys.iter().filter_map(|key| self.keys.position(*key)) {
            curve.keys.get_mut(index).into_iter().for_each(&change);
        }
        curve
    }

    /// The curve of the keys for which `keep` holds. It may have none.
    pub fn retaining(&self, keep: impl Fn(Key, &CurveKey) -> bool) -> Self {
        let mut curve = self.clone();
        for (index, (key, value)) in self.keys.keyed().enumerate().rev() {
            if !keep(key, value) {
                curve.keys.remove(index);
            }
        }
        curve
    }

    /// The curve with the keys of `part` in the place of those that they cover, and the new keys.
    ///
    /// They start at `start`, or else at their own x. Where that would change nothing, they go after the last key.
    pub fn with_pasted(&self, part: &Self, start: Option<f64>) -> (Self, BTreeSet<Key>) {
        let ((first, last), (own_first, own_last)) = (part.x_range(), self.x_range());
        let is_there = part.keys.iter().all(|key| self.keys.iter().any(|own| (own.x, own.y) == (key.x, key.y)));
        let usual_gap = if own_last > own_first { (own_last - own_first) / (self.keys.len() - 1) as f64 } else { 1.0 };
        let shift = start.or(is_there.then(|| own_last + significant(usual_gap, 2))).map_or(0.0, |start| start - first);

        let covered = tidy(first + shift)..=tidy(last + shift);
        let mut curve = self.retaining(|_, key| !covered.contains(&key.x));
        let before = curve.keys.iter().take_while(|key| key.x < *covered.start()).count();
        let placed = part.keys.iter().map(|key| CurveKey { x: tidy(key.x + shift), ..key.clone() });
        let keys = (before..).zip(placed).map(|(index, key)| curve.keys.insert(index, key)).collect();
        (curve, keys)
    }

    /// The x of the first and of the last key.
    pub fn x_range(&self) -> (f64, f64) {
        let x = |key: Option<&CurveKey>| key.map_or(0.0, |key| key.x);
        (x(self.keys.iter().next()), x(self.keys.iter().next_back()))
    }

    /// The same shape with its keys spread over `range`. A single key stays as it is.
    pub fn spread_over(&self, range: (f64, f64)) -> Self {
        let (first, last) = self.x_range();
        if last <= first || range.1 <= range.0 {
            return self.clone();
        }
        let factor = (range.1 - range.0) / (last - first);
        let mut curve = self.stretched(factor);
        for (key, original) in curve.keys.iter_mut().zip(self.keys.iter()) {
            key.x = tidy(range.0 + (original.x - first) * factor);
        }
        curve
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::curve::tests::{any_curve, of};
    use crate::testing::{assert_near, quick};

    fn keys<const N: usize>(keys: [u32; N]) -> BTreeSet<Key> {
        keys.map(Key).into()
    }

    fn points(curve: &Curve) -> Vec<(f64, f64)> {
        curve.keys.iter().map(|key| (key.x, key.y)).collect()
    }

    fn hill() -> Curve {
        of(json!([{"x": 0, "y": 0, "shape": "bezier"}, {"x": 3, "y": 6, "shape": "bezier"}, {"x": 9, "y": 1}]))
    }

    #[test]
    fn keys_stop_short_of_those_that_stay() {
        assert_eq!(hill().room_along_x(&keys([1]), 0.5), (-2.5, 5.5));
        assert_eq!(hill().room_along_x(&keys([0, 2]), 0.5), (-5.5, 2.5));
        assert_eq!(hill().room_along_x(&keys([1, 2]), 4.0), (0.0, f64::MAX));
    }

    #[test]
    fn a_joined_handle_turns_the_other_and_a_broken_one_does_not() {
        let joined = hill().with_handle(1, Side::Out, (5.0, 10.0), false).unwrap();
        assert_eq!([Side::In, Side::Out].map(|side| joined.handle(1, side)), [Some((2.0, 4.0)), Some((5.0, 10.0))]);

        let broken = joined.with_handle(1, Side::In, (2.0, 7.0), true).unwrap();
        assert_eq!((broken.keys[1].in_slope, broken.keys[1].out_slope), (-1.0, 2.0));
        assert_eq!(broken.with_joint(&keys([1]), true).keys[1].out_slope, 0.5);
        assert_eq!((hill().handle(0, Side::In), hill().handle(2, Side::Out)), (None, None));
    }

    #[test]
    fn only_a_weighted_handle_changes_its_reach() {
        let reach =
            |curve: Curve, to| curve.with_handle(1, Side::Out, to, false).unwrap().handle(1, Side::Out).unwrap();

        assert_eq!(reach(hill(), (6.0, 9.0)), (5.0, 8.0));
        assert_eq!(reach(hill().with_weights(&keys([1]), true), (6.0, 9.0)), (6.0, 9.0));
        assert_eq!(reach(hill().with_weights(&keys([1]), true), (15.0, 18.0)), (9.0, 12.0));
    }

    #[test]
    fn pasted_keys_replace_those_that_they_cover() {
        let part = hill().retaining(|key, _| key != Key(2));
        let (curve, new) = hill().with_pasted(&part, Some(2.0));

        assert_eq!((points(&curve), new), (vec![(0.0, 0.0), (2.0, 0.0), (5.0, 6.0), (9.0, 1.0)], keys([3, 4])));
        assert_eq!(points(&hill().with_pasted(&part, None).0)[3..], [(13.5, 0.0), (16.5, 6.0)]);
        assert_eq!(points(&of(json!([{"x": 1, "y": 1}])).with_pasted(&part, None).0), [(0.0, 0.0), (3.0, 6.0)]);
    }

    proptest! {
        #![proptest_config(quick(200))]

        #[test]
        fn lines_and_smooth_spans_keep_their_shape_as_beziers(curve in any_curve(&["linear", "smooth", "bezier"])) {
            let all = curve.keys.keyed().map(|(key, _)| key).collect();
            let (before, after) = (curve.spline(), curve.with_shape(&all, Shape::Bezier).spline());
            let spread = curve.spread_over((100.0, 300.0)).spline();
            let (first, last) = curve.x_range();

            for share in (0..=100).map(|part| f64::from(part) / 100.0) {
                let x = first + (last - first) * share;
                assert_near(after.at(x), before.at(x), 1e-8);
                assert_near(spread.at(100.0 + 200.0 * share), before.at(x), 1e-3);
            }
        }
    }
}
