//! The one chart. plotters draws a scene on a canvas at most once a frame; handles and labels lie over it as SVG.

mod paint;
mod plot;
mod scene;

use gloo::render::{AnimationFrame, request_animation_frame};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
pub use plot::{Plot, round_ticks, round_top, steady_top};
pub use scene::{Ink, Mark, trace};

use super::theme::Theme;
use super::viewport::use_size;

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
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (canvas, theme) = (NodeRef::<Canvas>::new(), expect_context::<Theme>());
    let frame = StoredValue::new_local(None::<AnimationFrame>);

    Effect::new(move || {
        theme.is_dark.track();
        let (plot, Some(canvas)) = (surface.plot.get(), canvas.get()) else { return };
        if plot.width > 0.0 && plot.height > 0.0 {
            let marks = marks(&plot);
            // The request that this replaces is cancelled.
            frame.set_value(Some(request_animation_frame(move |_| paint::paint(&canvas, &plot, &marks, theme))));
        }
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
