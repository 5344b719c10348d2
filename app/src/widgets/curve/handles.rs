//! A curve's keys and line, as things to drag.

use std::collections::BTreeSet;
use std::fmt::Write;

use ballast_core::curve::{Curve, CurveKey, Shape, Side};
use ballast_core::param::Key;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent, SvgElement};

use super::gestures::Move;
use super::tangents::Tangent;
use super::{EditedCurve, clipboard};
use crate::language::{t, tr};
use crate::widgets::chart::{Plot, Surface, outline};
use crate::widgets::drag::nudge;

/// With more keys than this in view they are drawn as dots, and only the selected and the nearest get a handle.
const MOST_HANDLES: usize = 60;

/// The overlay for a chart that draws `curve`.
#[component]
pub fn CurveHandles(curve: EditedCurve, surface: Surface) -> impl IntoView {
    let in_view = Memo::new(move |_| {
        let (plot, keys) = (surface.plot.get(), curve.curve.get().map(|curve| curve.keys));
        let keys = keys.iter().flat_map(|keys| keys.keyed());
        keys.filter(|(_, key)| (plot.x.0..=plot.x.1).contains(&key.x)).map(|(key, _)| key).collect::<Vec<_>>()
    });
    let is_crowded = Memo::new(move |_| in_view.read().len() > MOST_HANDLES);
    let nearest = curve.session.held_while_dragging(move || {
        let ((left, top), plot) = (surface.pointer.get().filter(|_| is_crowded.get())?, surface.plot.get());
        let distance = |at: &CurveKey| (plot.left_of(at.x) - left).hypot(plot.top_of(at.y) - top);
        let keys = curve.curve.get()?.keys;
        keys.keyed().map(|(key, at)| (key, distance(at))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
    });
    let handled = Memo::new(move |_| match is_crowded.get() {
        false => in_view.get(),
        // The nearest comes last, to lie on top.
        true => {
            let selected = curve.selected_key().or(in_view.read().first().copied());
            selected.filter(|key| Some(*key) != nearest.get()).into_iter().chain(nearest.get()).collect()
        }
    });

    let pointed = move || {
        let ((left, _), plot) = (surface.pointer.get_untracked()?, surface.plot.get_untracked());
        Some(curve.clicked_x(plot.x_at(left), &plot))
    };
    clipboard::listen(curve, pointed);
    let dots = move |is_selected: bool| {
        let (plot, present, selected) =
            (surface.plot.get(), curve.curve.get().filter(|_| is_crowded.get())?, curve.keys.read());
        let keys = present.keys.keyed().filter(|(key, _)| selected.contains(key) == is_selected);
        let pixels = keys.map(|(_, key)| (plot.left_of(key.x), plot.top_of(key.y)));
        let shown = pixels.filter(|(left, top)| (0.0..=plot.width).contains(left) && (0.0..=plot.height).contains(top));
        Some(
            shown.fold(String::new(), |path, (left, top)| {
                append(path, format_args!("M{} {}h0", left as i32, top as i32))
            }),
        )
    };
    let selected = Memo::new(move |_| curve.selected_key().filter(|key| in_view.read().contains(key)));

    view! {
        <svg class="clipped">
            <Ghost curve surface />
            <Line curve surface />
        </svg>
        <path class="dots" d=curve.session.paced(move || dots(false)) />
        <path class="dots selected" d=move || dots(true) />
        <For each=move || handled.get() key=|key| *key let:key>
            <KeyHandle curve surface key />
        </For>
        <For each=move || selected.get() key=|key| *key let:key>
            <Tangent curve surface key side=Side::In />
            <Tangent curve surface key side=Side::Out />
        </For>
    }
}

fn append(mut text: String, more: std::fmt::Arguments) -> String {
    // Writing to a string cannot fail.
    let _ = text.write_fmt(more);
    text
}

fn polyline(curve: &Curve, plot: &Plot) -> String {
    let pixels = outline(curve, plot).into_iter().map(|(x, y)| (plot.left_of(x), plot.top_of(y).clamp(-1e4, 1e4)));
    pixels.fold(String::new(), |points, (left, top)| append(points, format_args!("{left:.1},{top:.1} ")))
}

#[component]
fn Ghost(curve: EditedCurve, surface: Surface) -> impl IntoView {
    let ghost = Memo::new(move |_| curve.ghost());
    let points = move || Some(polyline(&ghost.get()?, &surface.plot.get()));
    let session = curve.session;
    let name = session.held_while_dragging(move || session.project().root().place(&curve.path()).to_string());
    let pinned = Memo::new(move |_| {
        let own = session.read_baseline(|own| own.at(&own.root().find(&name.read())?)?.record::<Curve>().cloned())?;
        Some(polyline(&own, &surface.plot.get()))
    });
    view! {
        <polyline class="ghost pinned" points=pinned />
        <polyline class="ghost" points=points />
    }
}

/// Dragging the line lifts the span under the pointer.
#[component]
fn Line(curve: EditedCurve, surface: Surface) -> impl IntoView {
    let points = curve.session.held_while_dragging(move || Some(polyline(&curve.curve.get()?, &surface.plot.get())));
    let on_press = move |press: PointerEvent| {
        let (Some(start), Some((x, _))) = (curve.curve.get_untracked(), surface.under(&press)) else { return };
        let passed = start.keys.iter().take_while(|key| key.x <= x).count();
        let is_step = passed > 0 && start.keys[passed - 1].shape == Shape::Step;
        let lifted = passed.saturating_sub(1)..(passed + usize::from(!is_step)).min(start.keys.len());

        let (held, keys) = (lifted.start, lifted.filter_map(|index| start.keys.key(index)).collect::<BTreeSet<_>>());
        if press.button() == 0 && !press.shift_key() && !press.alt_key() {
            curve.select(None, keys.clone());
            Move { edited: curve, start, keys, held, plot: surface.plot.get_untracked() }.drag(&press, false);
        }
    };
    view! {
        <polyline
            class="curve-line"
            class:dragged=move || curve.session.is_dragging()
            points=points
            on:pointerdown=on_press
        />
    }
}

#[component]
fn KeyHandle(curve: EditedCurve, surface: Surface, key: Key) -> impl IntoView {
    let (session, element) = (curve.session, NodeRef::<leptos::svg::G>::new());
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
    let label = session
        .held_while_dragging(move || Some(tr!("curve-key", name = curve.short_title(), number = state.get()?.0 + 1)));
    let (is_first, is_selected) =
        (Memo::new(move |_| curve.selected_key() == Some(key)), Memo::new(move |_| curve.keys.read().contains(&key)));

    let take_hold = move || {
        let others = if is_selected.get_untracked() { curve.keys.get_untracked() } else { [key].into() };
        curve.select(Some(key), others.clone());
        let (start, (held, ..)) = (curve.curve.get_untracked()?, state.get_untracked()?);
        Some(Move { edited: curve, start, keys: others, held, plot: surface.plot.get_untracked() })
    };
    // Ctrl with a click adds a key to the selection or takes it out. Shift adds it, and may go on into a drag.
    let on_press = move |press: PointerEvent| {
        let (mut keys, is_command) = (curve.keys.get_untracked(), press.ctrl_key() || press.meta_key());
        if is_command || press.shift_key() {
            if !keys.insert(key) && is_command {
                keys.remove(&key);
            }
            curve.select(Some(key), keys);
        }
        if is_command {
            press.stop_propagation();
            press.prevent_default();
        } else if let Some(held) = take_hold() {
            held.drag(&press, true);
        }
    };
    let type_here = move || {
        if let Some(place) = element.get_untracked().map(|element| element.get_bounding_client_rect()) {
            curve.tools.typing.set(Some((curve.path(), key, (place.right() as i32, place.bottom() as i32))));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let (is_command, shift) = (event.ctrl_key() || event.meta_key(), event.shift_key());
        match (event.code().as_str(), nudge(&event)) {
            (_, Some(steps)) => take_hold().into_iter().for_each(|held| held.nudge(steps)),
            ("KeyA", _) if is_command => curve.select(
                Some(key),
                curve.curve.get_untracked().iter().flat_map(|curve| curve.keys.keyed()).map(|(key, _)| key).collect(),
            ),
            _ if is_command => return,
            ("Delete" | "Backspace", _) => curve.remove_keys(),
            ("Insert" | "KeyI", _) => curve.add_key_after(Some(key), surface.plot.get_untracked().x),
            ("BracketLeft" | "PageUp", _) => curve.select_neighbour(-1, shift),
            ("BracketRight" | "PageDown", _) => curve.select_neighbour(1, shift),
            ("Escape", _) => curve.select_one(Some(key)),
            ("Enter" | "NumpadEnter", _) => type_here(),
            _ => return,
        }
        event.prevent_default();
    };

    // The focus follows the selected key: one that is added, boxed, or left after a removal.
    Effect::new(move || {
        let is_free = || {
            document()
                .active_element()
                .is_none_or(|active| active.matches("body, .handle.key, .curve-chart").unwrap_or(false))
        };
        if let Some(element) =
            element.get().filter(|element| is_first.get() && is_free() && !element.matches(":active").unwrap_or(false))
        {
            let _ = element.unchecked_ref::<SvgElement>().focus();
        }
    });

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
            on:focus=move |_| _ = take_hold()
            on:keydown=on_key
            on:dblclick=move |event| {
                event.stop_propagation();
                type_here();
            }
        >
            <circle class="reach" r="12" />
            <circle class="dot" r="4.5" />
            <text class="readout" y="-11">
                {move || (is_first.get() && session.is_dragging()).then(value_text).flatten()}
            </text>
        </g>
    }
}
