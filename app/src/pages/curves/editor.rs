//! The large chart, with its zoom.

use ballast_core::curve::{Curve, Oddity, oddities};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

use super::CurvesState;
use super::compare::overlaid;
use crate::language::numbers::{brief, tick};
use crate::language::{t, tr};
use crate::session::{Setting, domain, set_if_changed};
use crate::widgets::chart::{AxisLabels, Chart, Extent, Ink, Mark, Plot, Surface, XLabels, grid, outline};
use crate::widgets::controls::{Icon, IconButton, Toggle};
use crate::widgets::curve::{CurveHandles, EditedCurve};
use crate::widgets::drag::{Motion, drag, drag_with};
use crate::widgets::theme::Colour;

const ZOOM_STEP: f64 = 1.4;
const PAN_PIXELS: f64 = 40.0;

#[derive(Clone, Copy)]
pub struct Viewport {
    pub surface: Surface,
    state: CurvesState,
    /// What the designer has zoomed or panned to. Until then the view holds everything.
    chosen: RwSignal<Option<Extent>>,
    pub oddities: Memo<Vec<Oddity>>,
}

impl Viewport {
    pub fn new(curve: EditedCurve, state: CurvesState) -> Self {
        let (session, zoom) = (curve.session, Setting::new(super::setting_name(curve, "zoom"), None::<Extent>));
        let chosen = zoom.only(|own| own.is_none_or(Extent::has_area)).of_rows().signal(session);
        let outline =
            move |curve: &Curve, (from, to): (f64, f64)| curve.spline().outline(from, to, (to - from) / 400.0);
        let range = move || {
            let (own, domain) = (
                curve.curve.get().map_or((0.0, 1.0), |curve| curve.x_range()),
                domain(&session.project(), &curve.path()),
            );
            (own.0.min(domain.0), own.1.max(domain.1))
        };

        // The view holds still under a drag, and afterwards for as long as it still suits.
        let everything = Memo::new(move |present: Option<&Extent>| {
            if let Some(present) = present.filter(|_| session.is_dragging()) {
                return *present;
            }
            let (others, range) = (overlaid(curve, state).into_iter().map(|overlay| overlay.curve), range());
            let points: Vec<_> =
                curve.curve.get().into_iter().chain(others).flat_map(|curve| outline(&curve, range)).collect();
            let wanted = Extent::around(points.iter().copied(), state.is_log.get());
            present.copied().filter(|present| suits(present, &wanted)).unwrap_or(wanted)
        });
        let extent = move || {
            chosen.get().filter(|chosen| chosen.is_log == state.is_log.get()).unwrap_or_else(|| everything.get())
        };

        let oddities = session
            .paced(move || curve.curve.get().map(|curve| oddities(&outline(&curve, range()))).unwrap_or_default());
        Self { surface: Surface::of_extent((0.0, 0.0), extent), state, chosen, oddities }
    }

    fn zoom(self, about: Option<(f64, f64)>, factors: (f64, f64)) {
        let plot = self.surface.plot.get_untracked();
        self.chosen.set(Some(plot.moved(about.unwrap_or((plot.width / 2.0, plot.height / 2.0)), factors, (0.0, 0.0))));
    }

    fn pan(self, from: &Plot, by: (f64, f64)) {
        self.chosen.set(Some(from.moved((0.0, 0.0), (1.0, 1.0), by)));
    }

    pub fn frame_all(self) {
        set_if_changed(self.chosen, None);
    }

    /// Brings a stretch of x into the middle third of the view.
    pub fn show(self, curve: &Curve, (from, to): (f64, f64)) {
        let (first, last) = curve.x_range();
        let room = (to - from).max((last - first) / 10.0);
        let outline = curve.spline().outline(from - room, to + room, room / 50.0);
        self.chosen.set(Some(Extent::around(outline.into_iter(), self.state.is_log.get_untracked())));
    }
}

/// Whether a view holds nearly all of the wanted one, and not much more.
fn suits(present: &Extent, wanted: &Extent) -> bool {
    let holds = |(low, high): (f64, f64), (from, to): (f64, f64)| {
        let room = (to - from) * 0.03;
        low <= from + room && high >= to - room && high - low < (to - from) * 1.5
    };
    let warp = |(low, high): (f64, f64)| if wanted.is_log { (low.ln(), high.ln()) } else { (low, high) };
    present.is_log == wanted.is_log && holds(present.x, wanted.x) && holds(warp(present.y), warp(wanted.y))
}

#[component]
pub fn ViewButtons(view: Viewport) -> impl IntoView {
    let is_log = view.state.is_log;
    view! {
        <IconButton icon=Icon::Minus label=t("zoom-out") press=move |()| view.zoom(None, (ZOOM_STEP, ZOOM_STEP)) />
        <IconButton
            icon=Icon::Plus
            label=t("zoom-in")
            press=move |()| view.zoom(None, (1.0 / ZOOM_STEP, 1.0 / ZOOM_STEP))
        />
        <button aria-description=t("frame-all-help") on:click=move |_| view.frame_all()>
            {t("frame-all")}
        </button>
        <Toggle
            label=t("log-axis")
            help=t("log-axis-help")
            is_on=is_log
            press=move |()| is_log.update(|is_log| *is_log = !*is_log)
        />
    }
}

#[component]
pub fn CurveChart(curve: EditedCurve, view: Viewport) -> impl IntoView {
    let (session, surface, state) = (curve.session, view.surface, view.state);
    let line = |curve: &Curve, plot: &Plot, ink| Mark::Line(outline(curve, plot), ink);
    let backdrop = move |plot: &Plot| {
        let mut marks = grid(plot, curve.x.unit, session.notation.get());
        marks.extend(view.oddities.get().iter().map(|oddity| {
            let ((from, to), room) = (span_of(oddity), plot.x_per_pixel() * 3.0);
            Mark::Box(
                [(from - room, plot.y_at(0.0)), (to + room, plot.y_at(plot.height))],
                Ink::new(Colour::Danger).alpha(0.1),
            )
        }));
        marks.extend(
            overlaid(curve, state)
                .iter()
                .map(|overlay| line(&overlay.curve, plot, Ink::new(overlay.colour).width(1.5))),
        );
        marks
    };
    let foreground = move |plot: &Plot| {
        curve.curve.get().iter().map(|curve| line(curve, plot, Ink::new(Colour::Accent).width(2.0))).collect()
    };

    // A key that is chosen by keyboard or in the inspector may lie outside a zoomed view.
    Effect::new(move || {
        let key = curve
            .selected_key()
            .zip(curve.curve.get_untracked())
            .and_then(|(key, curve)| curve.keys.by_key(key).cloned());
        let plot = surface.plot.get_untracked();
        if let Some(key) =
            key.filter(|key| view.chosen.get_untracked().is_some() && !(plot.x.0..=plot.x.1).contains(&key.x))
        {
            let top = if plot.is_log && key.y <= 0.0 { plot.height / 2.0 } else { plot.top_of(key.y) };
            view.pan(&plot, (plot.width / 2.0 - plot.left_of(key.x), plot.height / 2.0 - top));
        }
    });

    let on_press = move |press: PointerEvent| {
        let plot = surface.plot.get_untracked();
        let pan = move |motion: Motion| view.pan(&plot, (motion.dx, motion.dy));
        if press.button() != 0 {
            press.prevent_default();
            drag_with(&press, pan, |_| ());
        } else if press.alt_key() || press.pointer_type() == "touch" {
            drag(&press, pan, |_| ());
        } else {
            if !press.shift_key() && !press.ctrl_key() && !press.meta_key() {
                curve.select_one(None);
            }
            curve.select_with_box(surface, &press);
        }
    };
    let on_wheel = move |event: WheelEvent| {
        event.prevent_default();
        let notches = (event.delta_y() + event.delta_x()) / if event.delta_mode() == 0 { 100.0 } else { 3.0 };
        let factor = 1.2f64.powf(notches.clamp(-3.0, 3.0));
        view.zoom(
            surface.pointer.get_untracked(),
            (if event.alt_key() { 1.0 } else { factor }, if event.shift_key() { 1.0 } else { factor }),
        );
    };
    let on_key = move |event: KeyboardEvent| {
        let pan =
            |right: f64, down: f64| view.pan(&surface.plot.get_untracked(), (-right * PAN_PIXELS, -down * PAN_PIXELS));
        match event.code().as_str() {
            _ if event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "KeyF" | "Home" => view.frame_all(),
            "Equal" | "NumpadAdd" => view.zoom(None, (1.0 / ZOOM_STEP, 1.0 / ZOOM_STEP)),
            "Minus" | "NumpadSubtract" => view.zoom(None, (ZOOM_STEP, ZOOM_STEP)),
            "ArrowLeft" => pan(-1.0, 0.0),
            "ArrowRight" => pan(1.0, 0.0),
            "ArrowUp" => pan(0.0, -1.0),
            "ArrowDown" => pan(0.0, 1.0),
            "BracketLeft" | "BracketRight" => {
                curve.select_neighbour(if event.code() == "BracketLeft" { -1 } else { 1 }, false)
            }
            _ => return,
        }
        event.prevent_default();
    };

    let summary = session.held_while_dragging(move || {
        let (keys, notation) = (curve.curve.get().map(|curve| curve.keys), session.notation.get());
        let ends = keys.iter().flat_map(|keys| [keys.iter().next(), keys.iter().next_back()]).flatten();
        let ends: Vec<_> =
            ends.map(|key| format!("{} · {}", notation.exact(key.x, curve.x.unit), brief(key.y))).collect();
        tr!(
            "curve-summary",
            name = curve.title(),
            count = keys.as_ref().map_or(0, |keys| keys.len()),
            ends = ends.join(" → ")
        )
    });
    view! {
        <Caption curve view />
        <div
            class="curve-chart"
            tabindex="0"
            role="group"
            aria-label=t("curve-editor")
            on:pointerdown=on_press
            on:contextmenu=|event| event.prevent_default()
            on:wheel=on_wheel
            on:keydown=on_key
            on:dblclick=move |event| {
                surface
                    .under(&event)
                    .into_iter()
                    .for_each(|(x, _)| curve.add_key(curve.clicked_x(x, &surface.plot.get_untracked())))
            }
        >
            <Chart surface marks=backdrop foreground=Box::new(foreground) summary>
                <AxisLabels surface label=tick />
                <XLabels surface unit=curve.x.unit />
                <CurveHandles curve surface />
            </Chart>
        </div>
    }
}

pub fn span_of(oddity: &Oddity) -> (f64, f64) {
    match *oddity {
        Oddity::Cliff { x, .. } => (x, x),
        Oddity::Reversal { x, until, .. } => (x, until),
    }
}

/// Names the lines, with their values under the pointer.
#[component]
fn Caption(curve: EditedCurve, view: Viewport) -> impl IntoView {
    let session = curve.session;
    let entries = session.paced(move || {
        let x = view
            .surface
            .pointer
            .get()
            .map(|(left, _)| view.surface.plot.with(|plot| curve.clicked_x(plot.x_at(left), plot)));
        let own = curve.curve.get().map(|own| (curve.title(), own, Colour::Accent));
        let others =
            overlaid(curve, view.state).into_iter().map(|overlay| (overlay.title, overlay.curve, overlay.colour));
        let entries = own.into_iter().chain(others).map(|(title, curve, colour)| {
            (x.map_or(title.clone(), |x| format!("{title} {}", brief(curve.spline().at(x)))), colour)
        });
        (entries.collect::<Vec<_>>(), x.map(|x| tr!("at-x", x = session.notation.get().exact(x, curve.x.unit))))
    });
    let entry = |(text, colour): (String, Colour)| {
        view! {
            <i class="swatch" style:background=colour.css()></i>
            <span>{text}</span>
        }
    };
    let has_ghost = Memo::new(move |_| curve.ghost().is_some());
    view! {
        <p class="caption">
            {move || entries.get().0.into_iter().map(entry).collect_view()} <Show when=move || has_ghost.get()>
                <i class="dashes"></i>
                <span>{t("ghost")}</span>
            </Show>
            <small data-tip=t("curve-gestures")>{move || entries.get().1.unwrap_or_else(|| t("curve-hint"))}</small>
        </p>
    }
}
