//! The size of an element, and which rows of a long list show in it.

use std::ops::Range;

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{ResizeObserver, ResizeObserverEntry};

use crate::session::set_if_changed;

struct Observation {
    observer: ResizeObserver,
    _callback: Closure<dyn FnMut(js_sys::Array)>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The element's content width and height, known without forcing a layout.
pub fn use_size(element: NodeRef<Div>) -> ReadSignal<(f64, f64)> {
    let size = RwSignal::new((0.0, 0.0));
    Effect::new(move |_: Option<Option<Observation>>| {
        let callback = Closure::<dyn FnMut(js_sys::Array)>::new(move |entries: js_sys::Array| {
            let rectangle = entries.pop().unchecked_into::<ResizeObserverEntry>().content_rect();
            set_if_changed(size, (rectangle.width(), rectangle.height()));
        });
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element.get()?.as_ref());
        Some(Observation { observer, _callback: callback })
    });
    size.read_only()
}

/// A scrolling list of equal rows, of which only those in view are built.
#[derive(Clone, Copy)]
pub struct VirtualRows {
    pub scroller: NodeRef<Div>,
    scroll_top: RwSignal<f64>,
    pub visible: Memo<Range<usize>>,
}

impl VirtualRows {
    pub fn new(count: Signal<usize>, row_height: f64) -> Self {
        const SPARE: usize = 2;
        let (scroller, scroll_top) = (NodeRef::new(), RwSignal::new(0.0));
        let size = use_size(scroller);

        let visible = Memo::new(move |_| {
            let first = (scroll_top.get() / row_height) as usize;
            let end = (first + (size.get().1 / row_height) as usize + SPARE).min(count.get());
            first.saturating_sub(SPARE).min(end)..end
        });
        Self { scroller, scroll_top, visible }
    }

    /// For the scroller's `scroll` event.
    pub fn scrolled(self) {
        if let Some(scroller) = self.scroller.get_untracked() {
            self.scroll_top.set(scroller.scroll_top().into());
        }
    }
}
