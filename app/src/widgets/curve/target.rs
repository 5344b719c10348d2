//! What can be done to a curve of the open project.

use std::collections::BTreeSet;

use ballast_core::curve::{Curve, axes};
use ballast_core::editor::Edit;
use ballast_core::math::tidy;
use ballast_core::param::{Key, Number, Param, Path};
use ballast_core::project::Project;
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::CurveTools;
use crate::language::wording;
use crate::platform::life::Life;
use crate::session::{Session, set_if_changed};
use crate::widgets::drag::{Motion, drag_edit};

#[derive(Clone, Copy)]
pub struct EditedCurve {
    pub session: Session,
    pub(super) tools: CurveTools,
    path: StoredValue<Path>,
    pub param: &'static Param,
    pub x: &'static Number,
    pub y: &'static Number,
    /// `None` while the curve is absent.
    pub curve: Memo<Option<Curve>>,
    /// The selected keys. The session's selection is one of them.
    pub keys: Memo<BTreeSet<Key>>,
    life: Life,
}

impl EditedCurve {
    pub fn new(session: Session, path: Path) -> Option<Self> {
        let (param, tools) = (Project::declaration().at(&path)?, expect_context::<CurveTools>());
        let (x, y) = axes(param)?;
        let path = StoredValue::new(path);
        let curve = Memo::new(move |_| session.read(&path.read_value(), |cursor| cursor.record::<Curve>().cloned()));

        let keys = Memo::new(move |_| {
            let selected = session.selected_in(&path.read_value().field(Curve::keys));
            let (Some(selected), (owner, marked)) = (selected, tools.marked.get()) else { return BTreeSet::new() };
            let exists = |key: &Key| curve.read().as_ref().is_some_and(|curve| curve.keys.position(*key).is_some());
            let is_among = owner == *path.read_value() && marked.contains(&selected);
            if is_among { marked.into_iter().filter(exists).collect() } else { [selected].into() }
        });
        Some(Self { session, tools, path, param, x, y, curve, keys, life: Life::here() })
    }

    /// A drag that lasts as long as the curve is shown. Its handle goes when it leaves the chart.
    pub(super) fn drag_edit(self, press: &PointerEvent, edit: impl Fn(Motion) -> Edit + 'static) {
        self.life.run(|| drag_edit(self.session, press, edit));
    }

    pub fn path(self) -> Path {
        self.path.get_value()
    }

    /// What the designer calls the curve.
    pub fn title(self) -> String {
        wording::curve_title(&self.session.project(), &self.path.read_value())
    }

    /// Its name within its own page.
    pub fn short_title(self) -> String {
        if self.param.owner == "named_curve" { self.title() } else { wording::label(self.param) }
    }

    pub fn key_path(self, key: Key) -> Path {
        self.path.read_value().field(Curve::keys).row(key)
    }

    pub fn selected_key(self) -> Option<Key> {
        self.session.selected_in(&self.path.read_value().field(Curve::keys))
    }

    pub fn is_selected(self) -> bool {
        self.session.selection.read().as_ref().is_some_and(|path| path.starts_with(&self.path.read_value()))
    }

    /// Selects `keys`, with `first` as the one that the inspector shows. No keys select the curve itself.
    pub fn select(self, first: Option<Key>, keys: BTreeSet<Key>) {
        let first = first.filter(|key| keys.contains(key)).or(keys.first().copied());
        set_if_changed(self.tools.marked, (self.path(), keys));
        self.session.select(Some(first.map_or_else(|| self.path(), |key| self.key_path(key))));
    }

    pub fn select_one(self, key: Option<Key>) {
        self.select(key, key.into_iter().collect());
    }

    /// Selects the next or the previous key, going round. With `extend`, the others stay selected.
    pub fn select_neighbour(self, by: isize, extend: bool) {
        let Some(keys) = self.curve.get_untracked().map(|curve| curve.keys) else { return };
        let present = untrack(|| self.selected_key()).and_then(|key| keys.position(key));
        let first = if by > 0 { 0 } else { keys.len() - 1 };
        let next = keys.key(present.map_or(first, |index| (index + keys.len()).saturating_add_signed(by) % keys.len()));
        let others = if extend { self.keys.get_untracked() } else { BTreeSet::new() };
        self.select(next, others.into_iter().chain(next).collect());
    }

    pub fn edit_to(self, curve: &Curve) -> Edit {
        Edit::Set(self.path(), curve.to_json())
    }

    /// Makes a change that concerns the selected keys, as one undo step.
    pub fn change(self, change: impl FnOnce(&Curve, &BTreeSet<Key>) -> Curve) -> bool {
        let changed = self.curve.get_untracked().map(|curve| change(&curve, &self.keys.get_untracked()));
        changed.is_some_and(|curve| self.session.dispatch_or_tell(&self.edit_to(&curve)))
    }

    /// Keeps the curve as it is now to be drawn behind what follows.
    pub fn leave_ghost(self) {
        set_if_changed(self.tools.ghost, self.curve.get_untracked().map(|curve| (self.path(), curve)));
    }

    /// What is drawn behind the curve while it is being worked on.
    pub fn ghost(self) -> Option<Curve> {
        let is_shown = self.is_selected() || self.session.is_dragging();
        self.tools.ghost.get().filter(|(path, _)| is_shown && *path == self.path()).map(|(_, ghost)| ghost)
    }

    /// Adds a key without changing the shape, and selects it.
    pub fn add_key(self, x: f64) {
        let Some((curve, key)) = self.curve.get_untracked().and_then(|curve| curve.with_key_at(x)) else { return };
        if self.session.dispatch_or_tell(&self.edit_to(&curve)) {
            self.select_one(Some(key));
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
        let far_end = if curve.x_range().1 < range.1 { range.1 } else { range.0 };
        self.add_key(span.map_or(self.x.snap(far_end), |(_, left, right)| {
            let middle = tidy((left + right) / 2.0);
            Some(self.x.snap(middle)).filter(|x| left < *x && *x < right).unwrap_or(middle)
        }));
    }

    /// Removes the selected keys, and selects a neighbour. A curve keeps its first key if all are selected.
    pub fn remove_keys(self) {
        let (Some(curve), mut keys) = (self.curve.get_untracked(), self.keys.get_untracked()) else { return };
        if keys.len() == curve.keys.len() && keys.len() > 1 {
            keys.retain(|key| Some(*key) != curve.keys.key(0));
        }
        let (first, rest) = (
            curve.keys.keyed().position(|(key, _)| keys.contains(&key)),
            curve.retaining(|key, _| !keys.contains(&key)),
        );
        if let Some(first) = first.filter(|_| self.session.dispatch_or_tell(&self.edit_to(&rest))) {
            self.select_one(rest.keys.key(first.saturating_sub(1)));
        }
    }
}
