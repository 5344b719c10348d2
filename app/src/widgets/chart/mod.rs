//! The one chart. plotters draws a scene on a canvas at most once a frame; handles and labels lie over it as SVG.

mod axes;
mod paint;
mod picture;
mod plot;
mod scene;
mod series;

pub use axes::{XLabels, grid, tick_label};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
pub use picture::{SavePicture, picture_of};
pub use plot::{Extent, Plot, round_ticks, round_top, steady_top};
pub use scene::{Glyph, Ink, Mark, outline, trace};
pub use series::{Point, Series, SeriesChart};
use wasm_bindgen::JsCast;

use super::theme::Theme;
use super::viewport::use_size;
use crate::platform::life::Life;
use crate::session::use_session;

/// All that a painted canvas depends on: whether the theme is dark, the geometry and the marks.
type Scene = (bool, Plot, Vec<Mark>);

/// A chart's element and geometry, made before the chart so that its marks and its overlay can use them.
#[derive(Clone, Copy)]
pub struct Surface {
    element: NodeRef<Div>,
    pub plot: Memo<Plot>,
    /// Where the pointer hovers, in pixels from the upper left corner.
    pub pointer: RwSignal<Option<(f64, f64)>>,
    /// The left, top, width and height of a selection box that is being dragged.
    pub marquee: RwSignal<Option<[f64; 4]>>,
}

impl Surface {
    /// `margin` is the room kept above and below the range of y, in pixels.
    pub fn new(
        margin: (f64, f64),
        x: impl Fn() -> (f64, f64) + Send + Sync + 'static,
        y: impl Fn() -> (f64, f64) + Send + Sync + 'static,
    ) -> Self {
        Self::of_extent(margin, move || Extent { x: x(), y: y(), is_log: false })
    }

    pub fn of_extent(margin: (f64, f64), extent: impl Fn() -> Extent + Send + Sync + 'static) -> Self {
        let element = NodeRef::new();
        let size = use_size(element);
        let plot = Memo::new(move |_| Plot::new(size.get(), margin, extent()));
        Self { element, plot, pointer: RwSignal::new(None), marquee: RwSignal::new(None) }
    }

    pub fn pixel_under(self, event: &web_sys::MouseEvent) -> Option<(f64, f64)> {
        let corner = self.element.get_untracked()?.get_bounding_client_rect();
        Some((f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top()))
    }

    /// The x and y under the pointer.
    pub fn under(self, event: &web_sys::MouseEvent) -> Option<(f64, f64)> {
        let ((left, top), plot) = (self.pixel_under(event)?, self.plot.get_untracked());
        Some((plot.x_at(left), plot.y_at(top)))
    }
}

/// Gives marks, back to front. It is called again when something that it read has changed.
pub type Marks = Box<dyn Fn(&Plot) -> Vec<Mark>>;

#[component]
pub fn Chart(
    surface: Surface,
    /// During a drag these take turns with other views, unless the drag began in a chart with no foreground.
    marks: impl Fn(&Plot) -> Vec<Mark> + 'static,
    /// Marks on a canvas of their own, which follow every frame of any drag.
    #[prop(optional)]
    foreground: Option<Marks>,
    /// What the picture shows, in words.
    #[prop(into)]
    summary: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // Set from a press in the chart until the next press anywhere. Handles stop their events, so this captures them.
    let is_pressed = StoredValue::new(false);
    let on_press = move |press: &web_sys::Event| {
        let target = press.target().and_then(|target| target.dyn_into().ok());
        is_pressed.set_value(surface.element.get_untracked().is_some_and(|chart| chart.contains(target.as_ref())));
    };
    Life::here().capture(&window(), "pointerdown", on_press);

    let (turn, is_alone) = (use_session().turn(), foreground.is_none());
    let paced =
        move |plot: &Plot| if is_alone && is_pressed.get_value() { marks(plot) } else { turn.take(|| marks(plot)) };
    let marquee = move || {
        let [x, y, width, height] = surface.marquee.get()?;
        Some(view! { <rect class="marquee" x=x y=y width=width height=height /> })
    };
    let (back, front) = (layer(surface, Box::new(paced)), foreground.map(|marks| layer(surface, marks)));
    view! {
        <div
            node_ref=surface.element
            class="chart"
            on:pointermove=move |event| {
                if event.buttons() == 0 {
                    surface.pointer.set(surface.pixel_under(&event));
                }
            }
            on:pointerleave=move |_| surface.pointer.set(None)
        >
            <canvas node_ref=back role="img" aria-label=summary></canvas>
            {front.map(|front| view! { <canvas node_ref=front aria-hidden="true"></canvas> })}
            {children
                .map(|children| {
                    view! {
                        <svg class="overlay" role="presentation">
                            {children()}
                            {marquee}
                        </svg>
                    }
                })}
        </div>
    }
}

/// A canvas that is painted in the frame after its marks have changed.
fn layer(surface: Surface, marks: Marks) -> NodeRef<Canvas> {
    let (canvas, theme) = (NodeRef::<Canvas>::new(), expect_context::<Theme>());
    let (life, is_due, marks) = (Life::here(), StoredValue::new(false), StoredValue::new_local(marks));
    let scene = Memo::<Option<Scene>>::new(move |_| {
        let (is_dark, plot) = (theme.is_dark.get(), surface.plot.get());
        (plot.width > 0.0 && plot.height > 0.0).then(|| (is_dark, plot, marks.read_value()(&plot)))
    });

    let paint = move || {
        is_due.set_value(false);
        if let (Some(canvas), Some((_, plot, marks))) = (canvas.get_untracked(), &*scene.read_untracked()) {
            paint::paint(&canvas, plot, marks, theme);
        }
    };
    Effect::new(move || {
        if scene.read().is_some() && !std::mem::replace(&mut *is_due.write_value(), true) {
            life.next_frame(paint);
        }
    });
    canvas
}

/// The values of the y axis, to the left of the chart.
#[component]
pub fn AxisLabels(surface: Surface, label: fn(f64) -> String) -> impl IntoView {
    let ticks = Memo::new(move |_| {
        let plot = surface.plot.get();
        plot.y_ticks().into_iter().map(|y| (plot.top_of(y), label(y))).collect::<Vec<_>>()
    });
    move || ticks.get().into_iter().map(|(top, text)| tick_label("tick y", -10.0, top, text)).collect_view()
}
