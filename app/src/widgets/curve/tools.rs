//! The curve editor's view state. One curve is edited at a time, so all charts share it.

use std::collections::BTreeSet;

use ballast_core::curve::Curve;
use ballast_core::param::{Key, Path};
use leptos::prelude::*;

/// A key of a curve, and where on the screen it is.
type KeyOnScreen = (Path, Key, (i32, i32));

#[derive(Clone, Copy, Default)]
pub struct CurveTools {
    /// The keys that are selected together with the session's selected key, and their curve.
    pub(super) marked: RwSignal<(Path, BTreeSet<Key>)>,
    /// A curve as it was before its last drag.
    pub(super) ghost: RwSignal<Option<(Path, Curve)>>,
    pub(super) is_snapping: RwSignal<bool>,
    /// The steps of x and y to snap to that were typed for a curve. Without one, the step follows the zoom.
    pub(super) snap_steps: RwSignal<(Path, [Option<f64>; 2])>,
    /// The key that is being typed at.
    pub(super) typing: RwSignal<Option<KeyOnScreen>>,
}
