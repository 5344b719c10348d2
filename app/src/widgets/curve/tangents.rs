//! The tangent handles of a key.

use ballast_core::curve::{CurveKey, Side};
use ballast_core::editor::Edit;
use ballast_core::math::round_to_step;
use ballast_core::param::Key;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use super::EditedCurve;
use crate::language::numbers::brief;
use crate::language::t;
use crate::widgets::chart::Surface;
use crate::widgets::drag::nudge;

/// An arrow key moves a handle this many pixels.
const NUDGE_PIXELS: f64 = 2.0;
/// A handle whose true end is closer to its key than this many pixels is drawn this far out, to be grabbed.
const SHORTEST: f64 = 22.0;

#[component]
pub(super) fn Tangent(curve: EditedCurve, surface: Surface, key: Key, side: Side) -> impl IntoView {
    // The key's index, and the key and the handle's end in pixels. The end is kept within the chart.
    let state = Memo::new(move |_| {
        let (present, plot) = (curve.curve.get()?, surface.plot.get());
        let index = present.keys.position(key)?;
        let pixel = |(x, y): (f64, f64)| (plot.left_of(x), plot.top_of(y));
        let (from, to) = (pixel((present.keys[index].x, present.keys[index].y)), pixel(present.handle(index, side)?));

        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let room = |from: f64, by: f64, size: f64| {
            if by == 0.0 { f64::MAX } else { ((if by < 0.0 { 0.0 } else { size }) - from) / by }
        };
        let scale = room(from.0, dx, plot.width)
            .min(room(from.1, dy, plot.height))
            .min(1.0)
            .max(SHORTEST / dx.hypot(dy).max(1e-9));
        Some((index, from, (from.0 + dx * scale, from.1 + dy * scale)))
    });

    // Gives the edit for a handle that has moved some pixels, with Ctrl and Alt as they are.
    let mover = move || {
        let (start, (index, _, end), plot) =
            (curve.curve.get_untracked()?, state.get_untracked()?, surface.plot.get_untracked());
        Some(move |(dx, dy): (f64, f64), ctrl: bool, alt: bool| {
            let (mut x, mut y) = (plot.x_at(end.0 + dx), plot.y_at(end.1 + dy));
            if curve.tools.is_snapping.get_untracked() != ctrl {
                x = round_to_step(x, curve.grain(0, plot.x_per_pixel(), ctrl));
                y = round_to_step(y, curve.grain(1, plot.y_per_pixel_at(y), ctrl));
            }
            start
                .with_handle(index, side, (x, y), alt)
                .map_or(Edit::Batch(Vec::new()), |changed| curve.edit_to(&changed))
        })
    };
    let on_press = move |press: PointerEvent| {
        let Some(edit) = mover() else { return };
        curve.leave_ghost();
        curve.drag_edit(&press, move |motion| {
            let locked = if motion.dx.abs() > motion.dy.abs() { (motion.dx, 0.0) } else { (0.0, motion.dy) };
            edit(if motion.shift { locked } else { (motion.dx, motion.dy) }, motion.ctrl, motion.alt)
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some(((right, up), edit)) = nudge(&event).zip(mover()) {
            event.prevent_default();
            // A nudge smaller than the snapping step would get nowhere.
            let is_snapping = curve.tools.is_snapping.get_untracked();
            curve.session.dispatch_or_tell(&edit((right * NUDGE_PIXELS, -up * NUDGE_PIXELS), is_snapping, false));
        }
    };

    let own_slope = move |key: &CurveKey| if side == Side::In { key.in_slope } else { key.out_slope };
    let slope = move || curve.curve.read().as_ref()?.keys.by_key(key).map(own_slope);
    let label = if side == Side::In { "key-in_slope" } else { "key-out_slope" };
    let is_shown = Memo::new(move |_| state.read().is_some());
    view! {
        <Show when=move || is_shown.get()>
            <path
                class="tangent-line"
                d=move || {
                    state.get().map(|(_, from, to)| format!("M{:.1} {:.1}L{:.1} {:.1}", from.0, from.1, to.0, to.1))
                }
            />
            <g
                class="handle tangent"
                transform=move || state.get().map(|(_, _, to)| format!("translate({:.1} {:.1})", to.0, to.1))
                tabindex="0"
                role="slider"
                aria-label=t(label)
                aria-valuenow=slope
                aria-valuetext=move || slope().map(brief)
                aria-description=t("tangent-help")
                on:pointerdown=on_press
                on:keydown=on_key
                on:dblclick=|event| event.stop_propagation()
            >
                <circle class="reach" r="10" />
                <rect class="grip" x="-3.5" y="-3.5" width="7" height="7" />
            </g>
        </Show>
    }
}
