//! Moving keys by pointer and by key, and selecting them with a box.

use std::collections::BTreeSet;

use ballast_core::curve::{Curve, NamedCurve};
use ballast_core::editor::Edit;
use ballast_core::math::{round_seconds, round_step, round_to_step, significant, tidy};
use ballast_core::param::{Key, Number, Unit};
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::EditedCurve;
use crate::session::set_if_changed;
use crate::widgets::chart::{Plot, Surface};
use crate::widgets::drag::{Motion, drag};

/// Without a typed step, snapping goes to round values at least this many pixels apart.
const SNAP_PIXELS: f64 = 9.0;
/// Keys move by the step of the curve's table for as long as that is at most this many pixels.
const WIDEST_STEP: f64 = 80.0;

/// Keys on their way: the curve before the move, the keys that move, and the one of them that is held.
pub(super) struct Move {
    pub edited: EditedCurve,
    pub start: Curve,
    pub keys: BTreeSet<Key>,
    pub held: usize,
    pub plot: Plot,
}

impl EditedCurve {
    /// The step to which a dragged value is rounded on axis 0 (x) or 1 (y), where a pixel covers `per_pixel`.
    pub(super) fn grain(self, axis: usize, per_pixel: f64, is_inverted: bool) -> f64 {
        let number: &Number = [self.x, self.y][axis];
        if self.tools.is_snapping.get_untracked() != is_inverted {
            let (owner, typed) = self.tools.snap_steps.get_untracked();
            let round = if number.unit == Unit::Time { round_seconds } else { round_step };
            return typed[axis].filter(|_| owner == self.path()).unwrap_or_else(|| round(per_pixel * SNAP_PIXELS));
        }
        if let Some(step) = self.table_step().filter(|step| axis == 0 && *step <= per_pixel * WIDEST_STEP) {
            return step;
        }
        // The parameter's own step, unless the zoom makes that much finer than a pixel, or much coarser.
        let fitting = round_step(per_pixel / 2.0);
        if (fitting..=fitting * 20.0).contains(&number.step) { number.step } else { fitting }
    }

    /// The step of a free-standing curve's table, such as one level.
    fn table_step(self) -> Option<f64> {
        self.session.snapshot().at(&self.path().split_last()?.0)?.field(NamedCurve::step)?.number()
    }

    /// The x at which a click adds or pastes keys.
    pub fn clicked_x(self, x: f64, plot: &Plot) -> f64 {
        round_to_step(x, self.grain(0, plot.x_per_pixel(), false))
    }

    /// Selects the keys within the box that is dragged from `press`. Shift or Ctrl adds them to the selection.
    pub fn select_with_box(self, surface: Surface, press: &PointerEvent) {
        let (Some(curve), Some((x, y))) = (self.curve.get_untracked(), surface.under(press)) else { return };
        let plot = surface.plot.get_untracked();
        let (left, top) = (plot.left_of(x), plot.top_of(y));
        let kept = if press.shift_key() || press.ctrl_key() || press.meta_key() {
            self.keys.get_untracked()
        } else {
            BTreeSet::new()
        };
        let within =
            |value: f64, start: f64, size: f64| (start.min(start + size)..=start.max(start + size)).contains(&value);

        let moved = move |Motion { dx, dy, .. }| {
            surface.marquee.set(Some([left.min(left + dx), top.min(top + dy), dx.abs(), dy.abs()]));
            let inside = curve
                .keys
                .keyed()
                .filter(|(_, key)| within(plot.left_of(key.x), left, dx) && within(plot.top_of(key.y), top, dy));
            let keys: BTreeSet<_> = inside.map(|(key, _)| key).chain(kept.iter().copied()).collect();
            if !keys.is_empty() || untrack(|| self.selected_key()).is_some() {
                self.select(None, keys);
            }
        };
        drag(press, moved, move |_| surface.marquee.set(None));
    }
}

impl Move {
    /// Follows the pointer. Shift holds the axis that has moved less, and Ctrl turns snapping on or off.
    pub fn drag(self, press: &PointerEvent, along_x: bool) {
        let (x, y) = (self.start.keys[self.held].x, self.start.keys[self.held].y);
        let (edited, plot) = (self.edited, self.plot);

        edited.drag_edit(press, move |motion| {
            set_if_changed(edited.tools.ghost, Some((edited.path(), self.start.clone())));
            // An axis that has hardly moved keeps its exact value.
            let is_across = along_x && motion.dx.abs() > motion.dy.abs();
            let moves_x = along_x && motion.dx.abs() > 2.0 && (is_across || !motion.shift);
            let moves_y = motion.dy.abs() > 1.0 && (!is_across || !motion.shift);

            let new_x =
                round_to_step(x + motion.dx * plot.x_per_pixel(), edited.grain(0, plot.x_per_pixel(), motion.ctrl));
            let new_y = plot.y_at(plot.top_of(if plot.is_log && y <= 0.0 { plot.y.0 } else { y }) + motion.dy);
            let new_y = round_to_step(new_y, edited.grain(1, plot.y_per_pixel_at(new_y), motion.ctrl));
            self.to(moves_x.then_some(new_x), moves_y.then_some(new_y))
        });
    }

    /// Moves by some steps: the snapping step, or the parameter's own where that is not far too small to see.
    pub fn nudge(self, (right, up): (f64, f64)) {
        let (edited, key) = (self.edited, &self.start.keys[self.held]);
        let step = |axis: usize, per_pixel: f64| {
            let own = edited.table_step().filter(|_| axis == 0).unwrap_or([edited.x, edited.y][axis].step);
            match edited.tools.is_snapping.get_untracked() {
                true => edited.grain(axis, per_pixel, false),
                false if (per_pixel / 25.0..=per_pixel * 25.0).contains(&own) => own,
                false => round_step(per_pixel),
            }
        };
        let x = (right != 0.0).then(|| tidy(key.x + right * step(0, self.plot.x_per_pixel())));
        let y = (up != 0.0).then(|| tidy(key.y + up * step(1, self.plot.y_per_pixel_at(key.y))));
        edited.session.dispatch_or_tell(&self.to(x, y));
    }

    /// The edit that takes the held key towards `x` and `y`, and the others with it, as far as all of them can go.
    fn to(&self, x: Option<f64>, y: Option<f64>) -> Edit {
        let (edited, held) = (self.edited, &self.start.keys[self.held]);
        let moving = self.start.keys.keyed().enumerate().filter(|(_, (key, _))| self.keys.contains(key));
        let set = |key, field, value: f64| Edit::number(edited.key_path(key).field(field), value);
        let mut edits = Vec::new();

        if let Some(x) = x {
            let (mut back, mut on) =
                self.start.room_along_x(&self.keys, edited.grain(0, self.plot.x_per_pixel(), false));
            for (_, (_, key)) in moving.clone() {
                back = back.max((self.plot.x.0.max(edited.x.limits.0) - key.x).min(0.0));
                on = on.min((self.plot.x.1.min(edited.x.limits.1) - key.x).max(0.0));
            }
            let shift = (x - held.x).clamp(back, on);
            edits.extend(moving.clone().map(|(_, (key, value))| set(key, "x", sum(value.x, shift))));
        }

        if let Some(y) = y {
            // On a log axis the keys keep their ratios, which is what keeps their picture.
            if self.plot.is_log && y > 0.0 && moving.clone().all(|(_, (_, key))| key.y > 0.0) {
                let scaled =
                    |index, value: f64| if index == self.held { y } else { significant(value * y / held.y, 6) };
                edits.extend(moving.map(|(index, (key, value))| set(key, "y", scaled(index, value.y))));
                return Edit::Batch(edits);
            }
            let least = |index, present: f64| {
                if self.start.must_be_positive(index) { edited.y.step.min(present) } else { edited.y.limits.0 }
            };
            let lowest = moving.clone().map(|(index, (_, key))| least(index, key.y) - key.y).fold(f64::MIN, f64::max);
            let shift = (y - held.y).max(lowest);
            edits.extend(moving.map(|(_, (key, value))| set(key, "y", sum(value.y, shift))));
        }
        Edit::Batch(edits)
    }
}

/// A sum without the noise that cancelling terms leave.
fn sum(value: f64, shift: f64) -> f64 {
    let size = value.abs().max(shift.abs());
    if size == 0.0 { 0.0 } else { round_to_step(value + shift, 10f64.powf(size.log10().floor() - 11.0)) }
}

#[cfg(test)]
mod tests {
    use super::sum;

    #[test]
    fn a_moved_value_has_no_noise() {
        assert_eq!(
            [sum(400.0, 0.1 - 400.0), sum(0.1, 0.2), sum(29_132.0, -29_133.0), sum(0.0, 0.0)],
            [0.1, 0.3, -1.0, 0.0]
        );
        assert_eq!(sum(137.5, 1e6), 1_000_137.5);
    }
}
