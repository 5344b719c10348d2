//! What can be done to a curve of the open project.

use ballast_core::curve::{Curve, Shape, axes};
use ballast_core::editor::Edit;
use ballast_core::math::{round_step, round_to_step, tidy};
use ballast_core::param::{Key, Number, Param, Path};
use ballast_core::project::Project;
use leptos::prelude::*;

use crate::session::Session;

#[derive(Clone, Copy)]
pub struct EditedCurve {
    pub session: Session,
    path: StoredValue<Path>,
    pub param: &'static Param,
    pub x: &'static Number,
    pub y: &'static Number,
    /// `None` while the curve is absent.
    pub curve: Memo<Option<Curve>>,
}

impl EditedCurve {
    pub fn new(session: Session, path: Path) -> Option<Self> {
        let param = Project::declaration().at(&path)?;
        let (x, y) = axes(param)?;
        let path = StoredValue::new(path);
        let curve = Memo::new(move |_| session.read(&path.read_value(), |cursor| cursor.record::<Curve>().cloned()));
        Some(Self { session, path, param, x, y, curve })
    }

    pub fn path(self) -> Path {
        self.path.get_value()
    }

    pub fn key_path(self, key: Key) -> Path {
        self.path.read_value().field("keys").row(key)
    }

    pub fn selected_key(self) -> Option<Key> {
        self.session.selection.read().as_ref()?.row_in(&self.path.read_value().field("keys"))
    }

    pub fn is_selected(self) -> bool {
        self.session.selection.read().as_ref().is_some_and(|path| path.starts_with(&self.path.read_value()))
    }

    /// Adds a key without changing the shape, and selects it.
    pub fn add_key(self, x: f64) {
        let Some((curve, key)) = self.curve.get_untracked().and_then(|curve| curve.with_key_at(self.x.snap(x))) else {
            return;
        };
        if self.session.dispatch_or_tell(&Edit::Set(self.path(), curve.to_json(self.param))) {
            self.session.select(Some(self.key_path(key)));
        }
    }

    /// Adds a key halfway to the one after `key`, or else in the widest span. A lone key gets one at the far end of
    /// `range`.
    pub fn add_key_after(self, key: Option<Key>, range: (f64, f64)) {
        let Some(curve) = self.curve.get_untracked() else { return };
        let spans =
            curve.keys.keyed().zip(curve.keys.iter().skip(1)).map(|((key, left), right)| (key, left.x, right.x));
        let widest = spans.clone().max_by(|a, b| (a.2 - a.1).total_cmp(&(b.2 - b.1)));

        let span = spans.clone().find(|span| Some(span.0) == key).or(widest);
        let far_end = if curve.keys.iter().all(|key| key.x < range.1) { range.1 } else { range.0 };
        self.add_key(span.map_or(far_end, |(_, left, right)| (left + right) / 2.0));
    }

    /// Removes a key, and selects its neighbour.
    pub fn remove_key(self, key: Key) {
        let Some(curve) = self.curve.get_untracked() else { return };
        let neighbour =
            curve.keys.position(key).and_then(|index| curve.keys.key(if index > 0 { index - 1 } else { 1 }));
        if self.session.dispatch_or_tell(&Edit::Remove(self.key_path(key))) {
            self.session.select(neighbour.map(|key| self.key_path(key)));
        }
    }

    /// The edit that moves a key of `curve` along x as far as its neighbours and `range` allow.
    pub fn move_x(self, curve: &Curve, index: usize, x: f64, range: (f64, f64)) -> Option<Edit> {
        let (key, present) = (curve.keys.key(index)?, curve.keys[index].x);
        let before = index.checked_sub(1).map_or(range.0, |before| tidy(curve.keys[before].x + self.x.step));
        let after = curve.keys.get(index + 1).map_or(range.1, |after| tidy(after.x - self.x.step).min(range.1));
        Some(Edit::number(self.key_path(key).field("x"), x.clamp(before.min(present), after.max(present))))
    }

    /// The edit that moves a key of `curve` along y as far as its limits and an exponential span allow.
    pub fn move_y(self, curve: &Curve, index: usize, y: f64) -> Option<Edit> {
        let (key, present) = (curve.keys.key(index)?, curve.keys[index].y);
        let touching = index.saturating_sub(1)..(index + 1).min(curve.keys.len() - 1);
        let must_be_positive = touching.into_iter().any(|span| curve.keys[span].shape == Shape::Exponential);
        let least = if must_be_positive { self.y.step.min(present) } else { self.y.limits.0 };
        Some(Edit::number(self.key_path(key).field("y"), y.clamp(least, self.y.limits.1)))
    }
}

/// Rounds a dragged value to the parameter's step, or to a coarser round one where a pixel covers many steps.
pub(super) fn snap(number: &Number, value: f64, per_pixel: f64) -> f64 {
    let coarse = round_step(per_pixel / 2.0);
    number.snap(if coarse > number.step { round_to_step(value, coarse) } else { value })
}
