//! The one chart. plotters draws a scene on a canvas at most once a frame; handles and labels lie over it as SVG.

mod paint;
mod plot;
mod scene;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
pub use plot::{Plot, round_ticks, round_top, steady_top};
pub use scene::{Ink, Mark, trace};
use wasm_bindgen::JsCast;

use super::theme::Theme;
use super::viewport::use_size;
use crate::session::use_session;

/// All that a painted canvas depends on: whether the theme is dark, the geometry and the marks.
type Scene = (bool, Plot, Vec<Mark>);

/// A chart's element and geometry, made before the chart so that its marks and its overlay can use them.
#[derive(Clone, Copy)]
pub struct Surface {
    element: NodeRef<Div>,
    pub plot: Memo<Plot>,
}

impl Surface {
    /// `margin` is the room kept above and below the range of y, in pixels.
    pub fn new(
        margin: (f64, f64),
        x: impl Fn() -> (f64, f64) + Send + Sync + 'static,
        y: impl Fn() -> (f64, f64) + Send + Sync + 'static,
    ) -> Self {
        let element = NodeRef::new();
        let size = use_size(element);
        let plot = Memo::new(move |_| Plot { width: size.get().0, height: size.get().1, margin, x: x(), y: y() });
        Self { element, plot }
    }

    /// The x and y under the pointer.
    pub fn under(self, event: &web_sys::MouseEvent) -> Option<(f64, f64)> {
        let (corner, plot) = (self.element.get_untracked()?.get_bounding_client_rect(), self.plot.get_untracked());
        Some((
            plot.x_at(f64::from(event.client_x()) - corner.left()),
            plot.y_at(f64::from(event.client_y()) - corner.top()),
        ))
    }
}

#[component]
pub fn Chart(
    surface: Surface,
    /// Gives the marks, back to front. It is called again when something that it read has changed.
    marks: impl Fn(&Plot) -> Vec<Mark> + 'static,
    /// What the picture shows, in words.
    #[prop(into)]
    summary: Signal<String>,
    /// Whether it follows every frame of any drag, and not only of one that began in it.
    #[prop(optional)]
    is_live: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (canvas, theme) = (NodeRef::<Canvas>::new(), expect_context::<Theme>());
    let frame = StoredValue::new_local(None::<AnimationFrame>);
    let turn = use_session().turn();
    // Set from a press in the chart until the next press anywhere. Handles stop their events, so this captures them.
    let is_pressed = StoredValue::new(false);
    let on_press = move |press: &web_sys::Event| {
        let target = press.target().and_then(|target| target.dyn_into().ok());
        is_pressed.set_value(surface.element.get_untracked().is_some_and(|chart| chart.contains(target.as_ref())));
    };
    let options = EventListenerOptions::run_in_capture_phase();
    StoredValue::new_local(EventListener::new_with_options(&window(), "pointerdown", options, on_press));

    Effect::new(move |painted: Option<Option<Rc<Scene>>>| {
        let (is_dark, plot, canvas) = (theme.is_dark.get(), surface.plot.get(), canvas.get()?);
        if plot.width <= 0.0 || plot.height <= 0.0 {
            return None;
        }
        let marks = if is_live || is_pressed.get_value() { marks(&plot) } else { turn.take(|| marks(&plot)) };

        let scene = Rc::new((is_dark, plot, marks));
        if painted.flatten().as_ref() != Some(&scene) {
            let scene = scene.clone();
            // The request that this replaces is cancelled.
            frame.set_value(Some(request_animation_frame(move |_| paint::paint(&canvas, &plot, &scene.2, theme))));
        }
        Some(scene)
    });

    view! {
        <div node_ref=surface.element class="chart">
            <canvas node_ref=canvas role="img" aria-label=summary></canvas>
            {children.map(|children| view! { <svg class="overlay" role="presentation">{children()}</svg> })}
        </div>
    }
}

/// The values of the y axis, to the left of the chart.
#[component]
pub fn AxisLabels(surface: Surface, label: fn(f64) -> String) -> impl IntoView {
    let ticks = Memo::new(move |_| {
        let plot = surface.plot.get();
        plot.y_ticks().into_iter().map(|y| (plot.top_of(y), label(y))).collect::<Vec<_>>()
    });
    move || {
        ticks
            .get()
            .into_iter()
            .map(|(top, text)| view! { <text class="tick y" x="-10" y=top>{text}</text> })
            .collect_view()
    }
}
