//! Changes to a curve that involve more than one of its numbers.

use super::spline::{Cubic, split};
use super::{Curve, CurveKey, MOST_WEIGHT, Shape};
use crate::math::tidy;
use crate::param::{Key, Node};

impl Curve {
    /// The same shape with one more key, at `x`, or `None` if a key is there already.
    ///
    /// Smooth spans whose slopes the new key would change become equal Béziers.
    pub fn with_key_at(&self, x: f64) -> Option<(Self, Key)> {
        let index = self.keys.iter().take_while(|key| key.x < x).count();
        if self.keys.get(index).is_some_and(|key| key.x == x) {
            return None;
        }
        let is_inside = index > 0 && index < self.keys.len();
        let mut new = CurveKey { x, y: tidy(self.spline().at(x)), ..CurveKey::blank() };

        let mut trial = self.clone();
        trial.keys.insert(index, new.clone());
        let mut curve = self.clone();
        for span in index.saturating_sub(2)..(index + 1).min(self.keys.len() - 1) {
            let moved = if span < index { span } else { span + 1 };
            let is_disturbed = span + 1 == index || trial.smooth_slopes(moved) != self.smooth_slopes(span);
            if self.keys[span].shape == Shape::Smooth && is_disturbed {
                curve.set_handles(span, self.smooth_slopes(span));
            }
        }

        if is_inside {
            new.shape = curve.keys[index - 1].shape;
            if new.shape == Shape::Bezier {
                curve.split_bezier(index, &mut new);
            }
        } else if let Some(last) = index.checked_sub(1).and_then(|last| curve.keys.get_mut(last)) {
            last.shape = Shape::Linear;
        }
        let key = curve.keys.insert(index, new);
        Some((curve, key))
    }

    /// The curve with every value multiplied by `factor` and then raised by `offset`.
    pub fn scaled(&self, factor: f64, offset: f64) -> Self {
        let mut curve = self.clone();
        for key in curve.keys.iter_mut() {
            key.y = tidy(key.y * factor + offset);
            key.in_slope = tidy(key.in_slope * factor);
            key.out_slope = tidy(key.out_slope * factor);
        }
        curve
    }

    /// The curve with every x multiplied by the positive `factor`.
    pub(crate) fn stretched(&self, factor: f64) -> Self {
        let mut curve = self.clone();
        for key in curve.keys.iter_mut() {
            key.x = tidy(key.x * factor);
            key.in_slope = tidy(key.in_slope / factor);
            key.out_slope = tidy(key.out_slope / factor);
        }
        curve
    }

    /// Makes the span that leaves key `index` an unweighted Bézier.
    pub(super) fn set_handles(&mut self, index: usize, slopes: (f64, f64)) {
        if let Some(left) = self.keys.get_mut(index) {
            (left.shape, left.out_slope, left.out_weight) = (Shape::Bezier, tidy(slopes.0), None);
        }
        if let Some(right) = self.keys.get_mut(index + 1) {
            (right.in_slope, right.in_weight) = (tidy(slopes.1), None);
        }
    }

    /// Sets the handles around `new`, which is to go between the keys `index - 1` and `index`.
    fn split_bezier(&mut self, index: usize, new: &mut CurveKey) {
        let (left, right) = (&self.keys[index - 1], &self.keys[index]);
        let is_weighted = left.out_weight.is_some() || right.in_weight.is_some();
        let width = right.x - left.x;
        let share = (new.x - left.x) / width;

        let cubic = Cubic::of_handles(left, right);
        let at = cubic.solve(share);
        let ((left_x, right_x), (left_y, right_y)) = (split(cubic.x, at), split(cubic.y, at));
        // Two full weights make the middle of a span vertical. A very steep slope stands in for that.
        let run = (right_x[1] - left_x[2]).max(1e-9) * width;
        new.in_slope = tidy((right_y[1] - left_y[2]) / run);
        new.out_slope = new.in_slope;

        if is_weighted {
            let weight = |reach: f64, part: f64| Some(tidy(reach / part).clamp(0.0, MOST_WEIGHT));
            new.in_weight = weight(share - left_x[2], share);
            new.out_weight = weight(right_x[1] - share, 1.0 - share);
            if let Some(left) = self.keys.get_mut(index - 1) {
                left.out_weight = weight(left_x[1], share);
            }
            if let Some(right) = self.keys.get_mut(index) {
                right.in_weight = weight(1.0 - right_x[2], 1.0 - share);
            }
        }
    }
}
