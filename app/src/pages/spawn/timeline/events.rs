//! Bosses and waves: a marker at each event's start, its warning before it, and its enemies' lives after.

use ballast_core::order::Order;
use ballast_core::param::{Key, path};
use ballast_core::spawn::{Event, Happening, Spawn, Start};
use leptos::prelude::*;

use super::TimeArea;
use super::handle::TimeHandle;
use crate::language::{t, tr};
use crate::pages::spawn::dock::Tab;
use crate::pages::spawn::{SpawnState, use_spawn_state};
use crate::session::set_if_changed;
use crate::widgets::chart::{Chart, Ink, Mark, Plot, Surface};
use crate::widgets::measure::text_width;
use crate::widgets::theme::Colour;

const ROW_HEIGHT: f64 = 22.0;
const MOST_ROWS: usize = 4;
/// The grid has all events. The timeline has this many, and the selected one.
const MOST_MARKERS: usize = 120;
/// The pixels from a marker's middle to its name, and half of those kept after the name.
const CLEARANCE: f64 = 9.0;
/// In pixels, until the lane has been measured.
const USUAL_WIDTH: f64 = 800.0;
/// This matches `--size-tiny`.
const FONT_SIZE: f64 = 11.0;

#[derive(Clone, PartialEq)]
struct Marker {
    index: usize,
    key: Key,
    is_timed: bool,
    first: f64,
    last: f64,
    warning: f64,
    name: String,
    row: usize,
    /// Where there is no room for its name, that is only a tip.
    is_named: bool,
    /// Whether the name goes before the marker, as it does near the end.
    is_flipped: bool,
}

fn name(spawn: &Spawn, event: &Event, firings: u32) -> String {
    let title = spawn.enemy_title(&event.enemy);
    match (event.keep, event.count, firings) {
        (Some(keep), ..) => tr!("marker-keeping", name = title, count = keep),
        (_, 1, ..=1) => title.to_owned(),
        (_, count, ..=1) => format!("{title} ×{count}"),
        (_, count, firings) => format!("{title} {count} × {firings}"),
    }
}

/// An event that follows another is placed where it fired in the replayed run. One that has no time in that run has
/// no marker, except that the selected one waits at the end.
fn markers(state: SpawnState) -> Vec<Marker> {
    let (spawn, recording) = (state.spawn.get(), state.playback.recording.get());
    let selected = state.session.selected_in(&path!(Spawn.events));
    let fired = |key: Key| recording.as_ref().and_then(|own| own.first_firings[own.spawn.events.position(key)?]);

    let events = spawn.events.keyed().zip(spawn.planned_events()).enumerate();
    let events = events.filter(|(index, ((key, _), _))| *index < MOST_MARKERS || Some(*key) == selected);
    let markers = events.filter_map(|(index, ((key, event), planned))| {
        let (is_timed, name) = (event.start == Start::At, name(&spawn, event, planned.firings));
        let first = match planned.awaits_clearing {
            true => fired(key),
            false => Some(planned.first).filter(|first| is_timed || *first <= spawn.duration),
        };
        let (first, name) = match first {
            Some(first) => (first, name),
            None if Some(key) == selected => (spawn.duration, tr!("marker-unreached", name = name)),
            None => return None,
        };
        let (last, warning) = (first + planned.last - planned.first, event.warning);
        Some(Marker { index, key, is_timed, first, last, warning, name, row: 0, is_named: false, is_flipped: false })
    });
    markers.collect()
}

/// Gives the markers rows in which no name meets another, or a marker. Where the rows are too few for that, the last is
/// for markers without names. `width` is that of the run's `duration`, in pixels.
fn lay_out(mut markers: Vec<Marker>, duration: f64, width: f64) -> Vec<Marker> {
    let left_of = |time: f64| (time / duration).clamp(0.0, 1.0) * width;
    markers.order_by(|a, b| a.first.total_cmp(&b.first));

    for rows in [MOST_ROWS, MOST_ROWS - 1] {
        let mut free_from = vec![f64::MIN; rows];
        for marker in &mut markers {
            let (warned, at) = (left_of(marker.first - marker.warning), left_of(marker.first));
            let room = CLEARANCE + text_width(&marker.name, FONT_SIZE);
            marker.is_flipped = at + room > width;
            let (from, to) = if marker.is_flipped { (warned - room, at) } else { (warned, at + room) };

            let row = free_from.iter().position(|free| *free <= from && from >= 0.0);
            (marker.row, marker.is_named) = (row.unwrap_or(rows), row.is_some());
            if let Some(row) = row {
                free_from[row] = to.max(left_of(marker.last)) + CLEARANCE * 2.0;
            }
        }
        if markers.iter().all(|marker| marker.is_named) {
            break;
        }
    }
    markers.order_by_key(|marker| marker.index);
    markers
}

#[component]
pub fn EventLane() -> impl IntoView {
    let state = use_spawn_state();
    // The plot's height follows from the markers, so its width comes back to them through a signal.
    let width = RwSignal::new(USUAL_WIDTH);
    let markers = Memo::new(move |_| lay_out(markers(state), state.duration.get(), width.get()));
    let rows = Memo::new(move |_| markers.read().iter().map(|marker| marker.row + 1).max().unwrap_or(0));
    let surface = state.surface((0.0, 0.0), move || (-(rows.get().max(1) as f64), 0.0));
    Effect::new(move || {
        let measured = surface.plot.get().width;
        if measured > 0.0 {
            set_if_changed(width, measured);
        }
    });
    let keys =
        Memo::new(move |_| markers.read().iter().map(|marker| (marker.key, marker.is_timed)).collect::<Vec<_>>());
    let summary = Signal::derive(move || tr!("events-summary", count = keys.read().len()));

    view! {
        <div
            class="row events"
            hidden=move || rows.get() == 0
            style:height=move || format!("{}px", rows.get() as f64 * ROW_HEIGHT)
        >
            <button class="gutter" aria-description=t("spawn-events.help") on:click=move |_| state.tab.set(Tab::Events)>
                {t("event-lane")}
            </button>
            <TimeArea surface>
                <Chart surface marks=move |plot: &Plot| marks(state, &markers.read(), plot) summary>
                    <For each=move || keys.get() key=|key| *key let:own>
                        <EventMarker surface markers key=own.0 is_timed=own.1 />
                    </For>
                </Chart>
            </TimeArea>
        </div>
    }
}

fn marks(state: SpawnState, markers: &[Marker], plot: &Plot) -> Vec<Mark> {
    let mut marks = state.time_grid(plot);
    let level = |marker: &Marker, depth: f64| -(marker.row as f64) - depth;
    for marker in markers.iter().filter(|marker| marker.warning > 0.0) {
        let warning = [marker.first - marker.warning, marker.first].map(|time| (time, level(marker, 0.5)));
        marks.push(Mark::Line(warning.into(), Ink::new(Colour::Muted).width(1.5).dashed()));
    }

    // Lives are in the order of the log's spawns, so walking both finds each firing's enemies.
    let Some(recording) = state.playback.recording.get() else { return marks };
    let (replay, mut lives) = (&recording.replay, recording.replay.lives.iter());
    let mut drawn_until = vec![f64::MIN; markers.len()];
    for entry in &replay.log {
        let (event, count) = match entry.happening {
            Happening::Event { event, count } => (Some(event), count),
            Happening::Check(check) => (None, check.count),
            Happening::Adjustment(_) => continue,
        };
        let last = lives.by_ref().take(count as usize).max_by_key(|life| life.dies);
        let position = event.and_then(|event| markers.binary_search_by_key(&event, |marker| marker.index).ok());
        let Some((position, life)) = position.zip(last) else { continue };

        let (from, to) =
            (replay.time(entry.tick).max(drawn_until[position]), replay.time(life.dies.min(replay.last_tick())));
        if to - from > plot.x_per_pixel() / 2.0 {
            let corners = [(from, level(&markers[position], 0.78)), (to, level(&markers[position], 0.94))];
            marks.push(Mark::Box(corners, Ink::new(Colour::Series(life.enemy as usize))));
            drawn_until[position] = to;
        }
    }
    marks
}

#[component]
fn EventMarker(surface: Surface, markers: Memo<Vec<Marker>>, key: Key, is_timed: bool) -> impl IntoView {
    let state = use_spawn_state();
    let marker = Memo::new(move |_| markers.read().iter().find(|marker| marker.key == key).cloned());
    let at = Signal::derive(move || {
        marker.read().as_ref().map_or((0.0, 0.0), |marker| (marker.first, (marker.row as f64 + 0.5) * ROW_HEIGHT))
    });
    let name = move || {
        let marker = marker.get().filter(|marker| marker.is_named)?;
        let warning = marker.warning / surface.plot.get().x_per_pixel();
        let offset = if marker.is_flipped { -CLEARANCE - warning } else { CLEARANCE };
        Some(view! {
            <text class="name" class:flipped=marker.is_flipped x=offset y="-1">
                {marker.name}
            </text>
        })
    };
    let tip = move || marker.get().filter(|marker| !marker.is_named).map(|marker| marker.name);
    view! {
        <TimeHandle
            surface
            path=path!(Spawn.events[key]).field(if is_timed { Event::at } else { Event::delay })
            at
            limits=move || (0.0, state.duration.get())
        >
            <rect class="reach" x="-11" y="-11" width="22" height="22" data-tip=tip />
            <path class="grip" d="M0-6.5 6.5 0 0 6.5-6.5 0z" data-tip=tip />
            {name}
        </TimeHandle>
    }
}
