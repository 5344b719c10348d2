//! The one way to run code later. Nothing that is started here outlives its view.
//!
//! A view's signals are disposed with it, and reading one afterwards panics. So `clippy.toml` bans timers, listeners
//! and tasks that are started in any other way.

#![allow(clippy::disallowed_methods)]

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};

thread_local!(static OF_APP: Cell<Option<Life>> = const { Cell::new(None) });

/// The time for which a view, or one run of an effect, and the signals that it made exist.
#[derive(Clone, Copy)]
pub struct Life(StoredValue<Option<WeakOwner>>);

impl Life {
    /// That of the view that is being built, or whose handler or callback is running.
    pub fn here() -> Self {
        Self(StoredValue::new(Owner::current().map(|owner| owner.downgrade())))
    }

    /// That of the whole page, for work that uses no view's state. The root view asks first.
    pub fn of_app() -> Self {
        let life = OF_APP.get().unwrap_or_else(Self::here);
        OF_APP.set(Some(life));
        life
    }

    /// Runs `work` as part of the view, unless that has gone.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> Option<T> {
        Some(self.0.try_get_value()??.upgrade()?.with(work))
    }

    /// Starts a task that stops where it is when the view goes.
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        let mut task = Box::pin(task);
        spawn_local(poll_fn(move |context| self.run(|| task.as_mut().poll(context)).unwrap_or(Poll::Ready(()))));
    }

    /// Starts a task that must not stop halfway, such as a write. It goes on to its end, and only `done` needs the view.
    pub fn finish<T>(self, task: impl Future<Output = T> + 'static, done: impl FnOnce(T) + 'static) {
        Self::of_app().spawn(async move {
            let outcome = task.await;
            self.run(|| done(outcome));
        });
    }

    pub fn after(self, milliseconds: u32, work: impl FnOnce() + 'static) {
        self.finish(TimeoutFuture::new(milliseconds), |()| work());
    }

    pub fn next_frame(self, work: impl FnOnce() + 'static) {
        request_animation_frame(move || _ = self.run(work));
    }

    /// Hears an event on its way up, after the elements' own handlers.
    pub fn listen(self, target: &EventTarget, name: &'static str, handler: impl FnMut(&Event) + 'static) {
        self.listen_in(EventListenerPhase::Bubble, target, name, Box::new(handler));
    }

    /// Hears an event on its way down, before them.
    pub fn capture(self, target: &EventTarget, name: &'static str, handler: impl FnMut(&Event) + 'static) {
        self.listen_in(EventListenerPhase::Capture, target, name, Box::new(handler));
    }

    fn listen_in(
        self,
        phase: EventListenerPhase,
        target: &EventTarget,
        name: &'static str,
        mut handler: Box<dyn FnMut(&Event)>,
    ) {
        // Scrolling must not wait for the page.
        let options = EventListenerOptions { phase, passive: matches!(name, "wheel" | "scroll") };
        let handler = move |event: &Event| _ = self.run(|| handler(event));
        self.run(|| StoredValue::new_local(EventListener::new_with_options(target, name, options, handler)));
    }
}
