//! The time axis, which is also the scrubber.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::TimeArea;
use super::tracks::TrackMenu;
use crate::language::t;
use crate::pages::spawn::use_spawn_state;
use crate::widgets::chart::{Chart, Plot, SavePicture};
use crate::widgets::drag::nudge;

#[component]
pub fn TimeAxis() -> impl IntoView {
    let state = use_spawn_state();
    let (playback, notation) = (state.playback, state.session.notation);
    let surface = state.surface((0.0, 0.0), || (0.0, 1.0));

    let ticks = Memo::new(move |_| {
        let plot = surface.plot.get();
        state
            .time_ticks(&plot)
            .into_iter()
            .map(|time| (plot.left_of(time), notation.get().exact(time, ballast_core::param::Unit::Time)))
            .collect::<Vec<_>>()
    });
    let clock = Memo::new(move |_| notation.get().time(playback.playhead.get()));
    let place = move |time: f64| format!("translate({:.1} 12)", surface.plot.get().left_of(time));
    let is_under_clock = move |left: f64| {
        let mut clocks = state.view.hover.get().into_iter().chain([playback.playhead.get()]);
        clocks.any(|time| (surface.plot.get().left_of(time) - left).abs() < 38.0)
    };
    let tick = move |(left, text): (f64, String)| {
        view! {
            <text class="tick x" class:concealed=move || is_under_clock(left) x=left y="12">
                {text}
            </text>
        }
    };
    let hovered = move |time: f64| {
        view! {
            <g class="clock hovered" transform=place(time)>
                <rect x="-22" y="-9" width="44" height="18" rx="4" />
                <text>{notation.get().time(time)}</text>
            </g>
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let time = match (event.code().as_str(), nudge(&event)) {
            (_, Some((right, up))) => playback.playhead.get_untracked().round() + right + up,
            ("Home", _) => 0.0,
            ("End", _) => state.duration.get_untracked(),
            _ => return,
        };
        event.prevent_default();
        playback.seek(time);
    };

    view! {
        <div class="row axis">
            <div class="gutter actions">
                <TrackMenu />
                <button
                    class="quiet"
                    aria-description=t("timeline-csv-help")
                    on:click=move |_| untrack(|| super::data::download(state))
                >
                    "CSV"
                </button>
                <SavePicture selector=".timeline-rows" name=t("timeline") />
            </div>
            <TimeArea surface>
                <Chart surface marks=|_: &Plot| Vec::new() summary=t("time-axis")>
                    {move || ticks.get().into_iter().map(tick).collect_view()}
                    {move || state.view.hover.get().map(hovered)}
                    <g
                        class="clock"
                        transform=move || place(playback.playhead.get())
                        tabindex="0"
                        role="slider"
                        aria-label=t("playhead")
                        aria-valuemin="0"
                        aria-valuemax=move || state.duration.get()
                        aria-valuenow=move || playback.playhead.get().round()
                        aria-valuetext=clock
                        on:keydown=on_key
                    >
                        <rect x="-22" y="-9" width="44" height="18" rx="4" />
                        <text>{clock}</text>
                    </g>
                </Chart>
            </TimeArea>
        </div>
    }
}
