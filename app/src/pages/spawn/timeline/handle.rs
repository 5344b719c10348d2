//! A time on the timeline that can be dragged, nudged and typed.

use ballast_core::editor::Edit;
use ballast_core::math::tidy;
use ballast_core::param::Path;
use ballast_core::project::Project;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::language::numbers::suffix;
use crate::language::{t, wording};
use crate::session::use_session;
use crate::widgets::chart::Surface;
use crate::widgets::drag::{drag_edit, nudge};

#[component]
pub(super) fn TimeHandle(
    surface: Surface,
    /// The field that it changes, in a row that it selects.
    path: Path,
    /// Where it is drawn: a time, and pixels from the top.
    #[prop(into)]
    at: Signal<(f64, f64)>,
    /// The values of the field that dragging may reach.
    #[prop(into)]
    limits: Signal<(f64, f64)>,
    children: Children,
) -> impl IntoView {
    let session = use_session();
    let number = Project::declaration().at(&path)?.number()?;
    let row = StoredValue::new(path.split_last()?.0);
    let path = StoredValue::new(path);
    let value = Memo::new(move |_| session.read(&path.read_value(), |cursor| cursor.number()).unwrap_or_default());
    let text = move || session.notation.get().exact(value.get(), number.unit) + &suffix(number.unit);

    // A value that is already past the limits is not pulled in by a touch.
    let mover = move || {
        let (start, (least, most), path) = (value.get_untracked(), limits.get_untracked(), path.get_value());
        move |to: f64| Edit::number(path.clone(), to.min(most.max(start)).max(least.min(start)))
    };
    let on_press = move |press: PointerEvent| {
        let (start, per_pixel, move_to) = (value.get_untracked(), surface.plot.get_untracked().x_per_pixel(), mover());
        session.select(Some(row.get_value()));
        drag_edit(session, &press, move |motion| move_to(number.snap(start + motion.dx * per_pixel)));
    };
    let on_key = move |event: KeyboardEvent| {
        match (event.code().as_str(), nudge(&event)) {
            (_, Some((right, up))) => {
                _ = session.dispatch_or_tell(&mover()(tidy(value.get_untracked() + (right + up) * number.step)))
            }
            ("Enter" | "NumpadEnter", _) => session.reveal(&path.get_value()),
            _ => return,
        }
        event.prevent_default();
    };

    let label =
        session.held_while_dragging(move || wording::place(&session.project().root().place(&path.read_value())));
    let position = move || {
        let (plot, (time, top)) = (surface.plot.get(), at.get());
        format!("translate({:.1} {top})", plot.left_of(time).clamp(0.0, plot.width))
    };
    let is_selected = Memo::new(move |_| session.is_selected(&row.read_value()));
    Some(view! {
        <g
            class="handle time"
            class:selected=is_selected
            transform=position
            tabindex="0"
            role="slider"
            aria-label=label
            aria-valuenow=value
            aria-valuetext=text
            aria-description=t("time-handle-help")
            on:pointerdown=on_press
            on:focus=move |_| session.select(Some(row.get_value()))
            on:keydown=on_key
            on:dblclick=move |event| {
                event.stop_propagation();
                session.reveal(&path.get_value());
            }
        >
            {children()}
        </g>
    })
}
