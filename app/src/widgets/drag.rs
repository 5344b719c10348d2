//! Dragging with a pointer. It is followed on the window, so the dragged element may be redrawn meanwhile.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ballast_core::editor::Edit;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::session::Session;

/// A press that moves fewer pixels than this is a click.
const THRESHOLD: f64 = 3.0;

thread_local! {
    static LISTENERS: RefCell<Vec<EventListener>> = const { RefCell::new(Vec::new()) };
}

/// How far the pointer is from where it was pressed, in pixels to the right and down.
#[derive(Clone, Copy)]
pub struct Motion {
    pub dx: f64,
    pub dy: f64,
    pub shift: bool,
}

/// Follows the primary button from `press`. `ended` is told whether the drag stands: Escape takes it back.
pub fn drag(press: &PointerEvent, moved: impl Fn(Motion) + 'static, ended: impl Fn(bool) + 'static) {
    if press.button() != 0 || !press.is_primary() {
        return;
    }
    press.stop_propagation();
    let position = |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));
    let (start, pointer, has_moved) = (position(press), press.pointer_id(), Cell::new(false));

    let end = Rc::new(move |stands: bool| {
        ended(stands);
        LISTENERS.take();
    });
    let (on_release, on_cancel, on_escape) = (end.clone(), end.clone(), end);
    let on_move = move |event: &Event| {
        let event: &PointerEvent = event.unchecked_ref();
        let (x, y) = position(event);
        let motion = Motion { dx: x - start.0, dy: y - start.1, shift: event.shift_key() };
        if event.pointer_id() == pointer && (has_moved.get() || motion.dx.abs().max(motion.dy.abs()) >= THRESHOLD) {
            has_moved.set(true);
            moved(motion);
        }
    };

    LISTENERS.set(vec![
        EventListener::new(&window(), "pointermove", on_move),
        EventListener::new(&window(), "pointerup", move |_| on_release(true)),
        EventListener::new(&window(), "pointercancel", move |_| on_cancel(false)),
        EventListener::new_with_options(
            &window(),
            "keydown",
            EventListenerOptions::run_in_capture_phase(),
            move |event| {
                if event.unchecked_ref::<KeyboardEvent>().code() == "Escape" {
                    event.stop_propagation();
                    on_escape(false);
                }
            },
        ),
    ]);
}

/// A drag that edits the project, as one undo step. Each edit is made to the project as it was at the press.
pub fn drag_edit(session: Session, press: &PointerEvent, edit: impl Fn(Motion) -> Edit + 'static) {
    drag(press, move |motion| session.preview(&edit(motion)), move |stands| session.end_drag(stands));
}

/// The steps to the right and up that an arrow key asks for: one, or ten with Shift.
pub fn nudge(event: &KeyboardEvent) -> Option<(f64, f64)> {
    let size = if event.shift_key() { 10.0 } else { 1.0 };
    match event.code().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => None,
        "ArrowLeft" => Some((-size, 0.0)),
        "ArrowRight" => Some((size, 0.0)),
        "ArrowUp" => Some((0.0, size)),
        "ArrowDown" => Some((0.0, -size)),
        _ => None,
    }
}
