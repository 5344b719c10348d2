//! One timeline: presence, tracks, enemy lanes and events, on one time axis with one cursor.

mod axis;
mod data;
mod events;
mod handle;
mod lanes;
mod presence;
mod tracks;

use std::collections::BTreeSet;

use ballast_core::math::round_seconds;
use leptos::prelude::*;
use tracks::TrackKind;
use web_sys::PointerEvent;

use super::{SpawnState, use_spawn_state};
use crate::language::t;
use crate::session::{Session, set_if_changed};
use crate::widgets::chart::{Ink, Mark, Plot, Surface, round_ticks};
use crate::widgets::curve::EditedCurve;
use crate::widgets::drag::drag;
use crate::widgets::theme::Colour;

#[derive(Clone, Copy)]
pub struct TimelineView {
    /// The time under the pointer.
    hover: RwSignal<Option<f64>>,
    /// The span of the finding that was last chosen.
    pub highlight: RwSignal<Option<(f64, f64)>>,
    tracks: RwSignal<BTreeSet<TrackKind>>,
    enlarged: RwSignal<Option<TrackKind>>,
}

impl TimelineView {
    pub fn new(session: Session) -> Self {
        let view = Self {
            hover: RwSignal::new(None),
            highlight: RwSignal::new(None),
            tracks: RwSignal::new(TrackKind::preferred()),
            enlarged: RwSignal::new(None),
        };
        Effect::new(move || {
            // An edit may have mended the finding.
            session.project();
            view.highlight.set(None);
        });
        view
    }
}

impl SpawnState {
    /// The time whose values the timeline gives: under the pointer, or else at the playhead.
    fn cursor(self) -> f64 {
        self.view.hover.get().unwrap_or_else(|| self.playback.playhead.get())
    }

    /// A chart over the whole run.
    fn surface(self, margin: (f64, f64), y: impl Fn() -> (f64, f64) + Send + Sync + 'static) -> Surface {
        Surface::new(margin, move || (0.0, self.duration.get()), y)
    }

    /// Round times on the project's clock, as elapsed seconds.
    fn time_ticks(self, plot: &Plot) -> Vec<f64> {
        let ticks = round_ticks(plot.x, round_seconds(plot.x_per_pixel() * 70.0));
        let notation = self.session.notation.get();
        ticks.into_iter().map(|tick| notation.stored(tick, ballast_core::param::Unit::Time)).collect()
    }

    fn time_grid(self, plot: &Plot) -> Vec<Mark> {
        self.time_ticks(plot)
            .into_iter()
            .map(|time| Mark::upright(plot, time, Ink::new(Colour::Line).alpha(0.6)))
            .collect()
    }
}

#[component]
pub fn Timeline() -> impl IntoView {
    let state = use_spawn_state();
    super::replay::listen_for_keys(state.playback);
    let percent = move |time: f64| format!("{:.3}%", (time / state.duration.get()).clamp(0.0, 1.0) * 100.0);

    let highlight = move || {
        let (from, to) = state.view.highlight.get()?;
        Some(view! {
            <div
                class="highlight"
                style:left=percent(from)
                style:width=percent(to.min(state.duration.get()) - from.max(0.0))
            ></div>
        })
    };
    view! {
        <section class="card timeline" aria-label=t("timeline")>
            <div class="timeline-rows">
                <presence::Presence />
                <tracks::Tracks above_lanes=true />
                <lanes::EnemyLanes />
                <events::EventLane />
                <tracks::Tracks above_lanes=false />
                <axis::TimeAxis />
                <div class="cursors" aria-hidden="true">
                    {highlight}
                    <div
                        class="hover"
                        hidden=move || state.view.hover.get().is_none()
                        style:left=move || percent(state.view.hover.get().unwrap_or_default())
                    ></div>
                    <div class="playhead" style:left=move || percent(state.playback.playhead.get())></div>
                </div>
            </div>
        </section>
    }
}

/// The part of a row that lies on the time axis. Pressing on it scrubs. On `curve`, a double click adds a key, and a
/// drag with Shift selects keys.
#[component]
fn TimeArea(
    surface: Surface,
    #[prop(optional, into)] curve: Signal<Option<EditedCurve>>,
    children: Children,
) -> impl IntoView {
    let state = use_spawn_state();
    let time_under =
        move |event: &web_sys::MouseEvent| Some(surface.under(event)?.0.clamp(0.0, state.duration.get_untracked()));

    let on_press = move |press: PointerEvent| {
        if let Some(curve) = curve.get_untracked().filter(|_| press.shift_key()) {
            return curve.select_with_box(surface, &press);
        }
        let Some(start) = time_under(&press).filter(|_| press.button() == 0) else { return };
        let per_pixel = surface.plot.get_untracked().x_per_pixel();
        set_if_changed(state.view.highlight, None);
        state.playback.seek(start);
        drag(&press, move |motion| state.playback.seek(start + motion.dx * per_pixel), |_| ());
    };
    view! {
        <div
            class="time-area"
            on:pointerdown=on_press
            on:pointermove=move |event| set_if_changed(
                state.view.hover,
                (event.buttons() == 0).then(|| time_under(&event)).flatten(),
            )
            on:pointerleave=move |_| set_if_changed(state.view.hover, None)
            on:dblclick=move |event| {
                curve
                    .get_untracked()
                    .zip(time_under(&event))
                    .into_iter()
                    .for_each(|(curve, time)| curve.add_key(curve.clicked_x(time, &surface.plot.get_untracked())))
            }
        >
            {children()}
        </div>
    }
}
