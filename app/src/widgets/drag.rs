//! Dragging with a pointer. It is followed on the window, and ends with the view that began it.

use std::cell::Cell;
use std::rc::Rc;

use ballast_core::editor::Edit;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::platform::events::target_of;
use crate::platform::life::Life;
use crate::session::Session;

/// A press that moves fewer pixels than this is a click.
const THRESHOLD: f64 = 3.0;

// It owns the listeners of the drag that is under way.
thread_local!(static DRAG: Cell<Option<Owner>> = const { Cell::new(None) });

/// How far the pointer is from where it was pressed, in pixels to the right and down.
#[derive(Clone, Copy)]
pub struct Motion {
    pub dx: f64,
    pub dy: f64,
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub ctrl: bool,
    pub alt: bool,
}

/// Passes on one move a frame, however many the browser sends: the first at once, and the last of the rest later.
struct Moves {
    moved: Box<dyn Fn(Motion)>,
    waiting: Cell<Option<Motion>>,
    is_resting: Cell<bool>,
    life: Life,
}

impl Moves {
    fn push(self: &Rc<Self>, motion: Motion) {
        if self.is_resting.replace(true) {
            return self.waiting.set(Some(motion));
        }
        (self.moved)(motion);

        let moves = self.clone();
        self.life.next_frame(move || {
            moves.is_resting.set(false);
            moves.waiting.take().into_iter().for_each(|motion| moves.push(motion));
        });
    }

    fn finish(&self) {
        self.waiting.take().into_iter().for_each(&self.moved);
    }
}

/// Follows the primary button from `press`. `ended` is told whether the drag stands: Escape takes it back.
pub fn drag(press: &PointerEvent, moved: impl Fn(Motion) + 'static, ended: impl Fn(bool) + 'static) {
    if press.button() == 0 && press.is_primary() {
        drag_with(press, moved, ended);
    }
}

/// Like `drag`, for whichever button was pressed.
pub fn drag_with(press: &PointerEvent, moved: impl Fn(Motion) + 'static, ended: impl Fn(bool) + 'static) {
    press.stop_propagation();
    let position = |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));
    let (start, pointer) = (position(press), press.pointer_id());
    let pressed = target_of(press);
    let owner = Owner::new();
    let life = owner.with(Life::here);
    DRAG.replace(Some(owner)).iter().for_each(Owner::cleanup);
    let moves = Rc::new(Moves { moved: Box::new(moved), waiting: Cell::new(None), is_resting: Cell::new(false), life });
    let (last_moves, mut has_moved) = (moves.clone(), false);

    let end = Rc::new(move |stands: bool| {
        last_moves.finish();
        ended(stands);
        DRAG.take().iter().for_each(Owner::cleanup);
    });
    let (on_release, on_cancel, on_escape) = (end.clone(), end.clone(), end);
    let on_move = move |event: &Event| {
        let event: &PointerEvent = event.unchecked_ref();
        let (x, y) = position(event);
        let motion = Motion {
            dx: x - start.0,
            dy: y - start.1,
            shift: event.shift_key(),
            ctrl: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
        };
        if event.pointer_id() != pointer || !has_moved && motion.dx.abs().max(motion.dy.abs()) < THRESHOLD {
            return;
        }
        if !std::mem::replace(&mut has_moved, true) {
            // Capturing keeps the cursor's shape and spares the browser its hit tests. The drag works without it.
            let _ = pressed.as_ref().map(|pressed| pressed.set_pointer_capture(pointer));
        }
        moves.push(motion);
    };

    life.listen(&window(), "pointermove", on_move);
    life.listen(&window(), "pointerup", move |_| on_release(true));
    life.listen(&window(), "pointercancel", move |_| on_cancel(false));
    life.capture(&window(), "keydown", move |event| {
        if event.unchecked_ref::<KeyboardEvent>().code() == "Escape" {
            event.stop_propagation();
            on_escape(false);
        }
    });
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
