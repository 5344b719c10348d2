//! A curve's keys and line, as things to drag.

use ballast_core::curve::Shape;
use ballast_core::editor::Edit;
use ballast_core::math::tidy;
use ballast_core::param::Key;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use super::EditedCurve;
use super::target::snap;
use crate::language::{t, tr, wording};
use crate::widgets::chart::Surface;
use crate::widgets::drag::{drag_edit, nudge};

/// The overlay for a chart that draws `curve`.
#[component]
pub fn CurveHandles(curve: EditedCurve, surface: Surface) -> impl IntoView {
    let keys = Memo::new(move |_| {
        let (from, to) = surface.plot.get().x;
        let keys = curve.curve.get().map(|curve| curve.keys);
        let keys = keys.iter().flat_map(|keys| keys.keyed());
        keys.filter(|(_, key)| (from..=to).contains(&key.x)).map(|(key, _)| key).collect::<Vec<_>>()
    });
    view! {
        <Line curve surface />
        <For each=move || keys.get() key=|key| *key let:key><KeyHandle curve surface key /></For>
    }
}

/// Dragging the line lifts the span under the pointer.
#[component]
fn Line(curve: EditedCurve, surface: Surface) -> impl IntoView {
    let points = move || {
        let plot = surface.plot.get();
        let outline = curve.curve.get()?.spline().outline(plot.x.0, plot.x.1, plot.x_per_pixel() * 12.0);
        Some(
            outline.iter().map(|(x, y)| format!("{:.0},{:.0} ", plot.left_of(*x), plot.top_of(*y))).collect::<String>(),
        )
    };

    let on_press = move |press: PointerEvent| {
        let (Some(start), Some((x, _))) = (curve.curve.get_untracked(), surface.under(&press)) else { return };
        let per_pixel = surface.plot.get_untracked().y_per_pixel();
        let passed = start.keys.iter().take_while(|key| key.x <= x).count();
        let is_held = passed > 0 && start.keys[passed - 1].shape == Shape::Step;
        let lifted = passed.saturating_sub(1)..(passed + usize::from(!is_held)).min(start.keys.len());

        // Selecting may resize the chart, so it waits for the click.
        drag_edit(curve.session, &press, move |motion| {
            let lift = |index: usize| {
                curve.move_y(&start, index, snap(curve.y, start.keys[index].y - motion.dy * per_pixel, per_pixel))
            };
            Edit::Batch(lifted.clone().filter_map(lift).collect())
        });
    };
    view! { <polyline class="curve-line" points=points on:pointerdown=on_press /> }
}

#[component]
fn KeyHandle(curve: EditedCurve, surface: Surface, key: Key) -> impl IntoView {
    let session = curve.session;
    let state = Memo::new(move |_| {
        let keys = curve.curve.get()?.keys;
        let index = keys.position(key)?;
        Some((index, keys[index].x, keys[index].y))
    });
    let position = move || {
        let (plot, (_, x, y)) = (surface.plot.get(), state.get()?);
        Some(format!("translate({:.1} {:.1})", plot.left_of(x), plot.top_of(y).clamp(0.0, plot.height)))
    };
    let value_text = move || {
        let (notation, (_, x, y)) = (session.notation.get(), state.get()?);
        Some(format!("{} · {}", notation.exact(x, curve.x.unit), notation.exact(y, curve.y.unit)))
    };
    let label = move || Some(tr!("curve-key", name = wording::label(curve.param), number = state.get()?.0 + 1));
    let select = move || session.select(Some(curve.key_path(key)));

    let on_press = move |press: PointerEvent| {
        let (Some(start), Some((index, x, y))) = (curve.curve.get_untracked(), state.get_untracked()) else { return };
        let plot = surface.plot.get_untracked();
        select();

        drag_edit(session, &press, move |motion| {
            // An axis that has hardly moved keeps its exact value, and Shift holds the one that has moved less.
            let is_across = motion.dx.abs() > motion.dy.abs();
            let moves_x = motion.dx.abs() > 2.0 && (is_across || !motion.shift);
            let moves_y = motion.dy.abs() > 1.0 && (!is_across || !motion.shift);
            let new_x = snap(curve.x, x + motion.dx * plot.x_per_pixel(), plot.x_per_pixel());
            let new_y = snap(curve.y, y - motion.dy * plot.y_per_pixel(), plot.y_per_pixel());

            let along = curve.move_x(&start, index, new_x, plot.x).filter(|_| moves_x);
            Edit::Batch(along.into_iter().chain(curve.move_y(&start, index, new_y).filter(|_| moves_y)).collect())
        });
    };

    let on_key = move |event: KeyboardEvent| {
        let (Some(present), Some((index, x, y))) = (curve.curve.get_untracked(), state.get_untracked()) else { return };
        let range = surface.plot.get_untracked().x;
        match (event.code().as_str(), nudge(&event)) {
            (_, Some((right, up))) => {
                let edit = match up {
                    0.0 => curve.move_x(&present, index, tidy(x + right * curve.x.step), range),
                    _ => curve.move_y(&present, index, tidy(y + up * curve.y.step)),
                };
                session.dispatch_or_tell(&Edit::Batch(edit.into_iter().collect()));
            }
            ("Delete" | "Backspace", _) => curve.remove_key(key),
            ("Insert" | "Equal" | "NumpadAdd", _) if !event.ctrl_key() && !event.meta_key() => {
                curve.add_key_after(Some(key), range)
            }
            ("Enter" | "NumpadEnter", _) => session.reveal(&curve.key_path(key).field("y")),
            _ => return,
        }
        event.prevent_default();
    };

    let is_selected = Memo::new(move |_| curve.selected_key() == Some(key));
    let element = NodeRef::<leptos::svg::G>::new();
    // The focus follows a key that is added, or that takes the place of a removed one.
    Effect::watch(
        move || is_selected.get(),
        move |is_selected, _, _| {
            let is_free =
                document().active_element().is_none_or(|active| active.matches("body, .handle").unwrap_or(false));
            if let Some(element) = element.get_untracked().filter(|_| *is_selected && is_free)
                && !element.matches(":active").unwrap_or(false)
            {
                let _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::SvgElement>(&element).focus();
            }
        },
        true,
    );

    view! {
        <g
            node_ref=element
            class="handle key"
            class:selected=is_selected
            transform=position
            tabindex="0"
            role="slider"
            aria-label=label
            aria-valuenow=move || state.get().map(|(_, _, y)| y)
            aria-valuetext=value_text
            aria-description=t("curve-key-help")
            on:pointerdown=on_press
            on:focus=move |_| select()
            on:keydown=on_key
            on:dblclick=move |event| {
                event.stop_propagation();
                session.reveal(&curve.key_path(key).field("y"));
            }
        >
            <circle class="reach" r="12" />
            <circle class="dot" r="4.5" />
            <text class="readout" y="-11">{move || value_text().filter(|_| is_selected.get() && session.is_dragging())}</text>
        </g>
    }
}
