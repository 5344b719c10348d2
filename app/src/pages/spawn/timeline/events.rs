//! Bosses and waves: a marker at each event's start, its warning before it, and its enemies' lives after.

use ballast_core::param::Key;
use ballast_core::spawn::{Happening, Start, paths};
use leptos::prelude::*;

use super::TimeArea;
use super::handle::TimeHandle;
use crate::language::{t, tr};
use crate::pages::spawn::dock::Tab;
use crate::pages::spawn::{Workbench, use_workbench};
use crate::widgets::chart::{Chart, Ink, Mark, Plot, Surface};
use crate::widgets::theme::Colour;

const ROW_HEIGHT: f64 = 22.0;
const MOST_ROWS: usize = 4;
/// The grid has all events. The timeline has this many, and the selected one.
const MOST_MARKERS: usize = 120;
/// The share of the timeline's width that is kept for a marker's name.
const NAME_ROOM: f64 = 0.13;

#[derive(Clone, PartialEq)]
struct Marker {
    index: usize,
    key: Key,
    is_timed: bool,
    first: f64,
    last: f64,
    warning: f64,
    row: usize,
    /// Empty where there is no room.
    name: String,
    /// Whether the name goes before the marker, as it does near the end.
    is_flipped: bool,
}

/// An event that waits for another is placed where it fired in the replayed run.
fn lay_out(bench: Workbench) -> Vec<Marker> {
    let spawn = bench.spawn.get();
    let selected = bench.session.selection.get().and_then(|path| path.row_in(&paths::events()));
    let recording = bench.playback.recording.get().filter(|recording| recording.spawn == spawn);

    let events = spawn.events.keyed().zip(spawn.planned_events()).enumerate();
    let events = events.filter(|(index, ((key, _), _))| *index < MOST_MARKERS || Some(*key) == selected);
    let markers = events.map(|(index, ((key, event), planned))| {
        let is_timed = event.start == Start::At;
        let fired = recording.as_ref().and_then(|recording| recording.first_firings[index]).filter(|_| !is_timed);
        let first = fired.unwrap_or(planned.first);
        let title = spawn.enemy_title(&event.enemy);
        let name = match (event.count, planned.firings) {
            (1, ..=1) => title.to_owned(),
            (count, ..=1) => format!("{title} ×{count}"),
            (count, firings) => format!("{title} {count} × {firings}"),
        };
        let (last, is_flipped) = (first + planned.last - planned.first, first > spawn.duration * (1.0 - NAME_ROOM));
        Marker { index, key, is_timed, first, last, warning: event.warning, row: 0, name, is_flipped }
    });
    let mut markers: Vec<_> = markers.collect();
    markers.sort_by(|a, b| a.first.total_cmp(&b.first));

    let mut free_from = [f64::MIN; MOST_ROWS];
    let room = spawn.duration * NAME_ROOM;
    for (position, marker) in markers.iter_mut().enumerate() {
        let (before, after) = if marker.is_flipped { (room, 0.0) } else { (0.0, room) };
        match free_from.iter().position(|free| *free <= marker.first - marker.warning - before) {
            Some(row) => (marker.row, free_from[row]) = (row, marker.last.max(marker.first + after)),
            None => (marker.row, marker.name) = (position % MOST_ROWS, String::new()),
        }
    }
    markers.sort_by_key(|marker| marker.index);
    markers
}

#[component]
pub fn EventLane() -> impl IntoView {
    let bench = use_workbench();
    let markers = Memo::new(move |_| lay_out(bench));
    let rows = Memo::new(move |_| markers.read().iter().map(|marker| marker.row + 1).max().unwrap_or(0));
    let surface = bench.surface((0.0, 0.0), move || (-(rows.get().max(1) as f64), 0.0));
    let keys =
        Memo::new(move |_| markers.read().iter().map(|marker| (marker.key, marker.is_timed)).collect::<Vec<_>>());
    let summary = Signal::derive(move || tr!("events-summary", count = keys.read().len()));

    view! {
        <div
            class="row events"
            hidden=move || rows.get() == 0
            style:height=move || format!("{}px", rows.get() as f64 * ROW_HEIGHT)
        >
            <button class="gutter" aria-description=t("spawn-events.help") on:click=move |_| bench.tab.set(Tab::Events)>
                {t("event-lane")}
            </button>
            <TimeArea surface>
                <Chart surface marks=move |plot: &Plot| marks(bench, &markers.read(), plot) summary>
                    <For each=move || keys.get() key=|key| *key let:own>
                        <EventMarker surface markers key=own.0 is_timed=own.1 />
                    </For>
                </Chart>
            </TimeArea>
        </div>
    }
}

fn marks(bench: Workbench, markers: &[Marker], plot: &Plot) -> Vec<Mark> {
    let mut marks = bench.time_grid(plot);
    let level = |marker: &Marker, depth: f64| -(marker.row as f64) - depth;
    for marker in markers.iter().filter(|marker| marker.warning > 0.0) {
        let warning = [marker.first - marker.warning, marker.first].map(|time| (time, level(marker, 0.5)));
        marks.push(Mark::Line(warning.into(), Ink::new(Colour::Muted).width(1.5).dashed()));
    }

    // Lives are in the order of the log's spawns, so walking both finds each firing's enemies.
    let Some(recording) = bench.playback.recording.get() else { return marks };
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
    let bench = use_workbench();
    let marker = Memo::new(move |_| markers.read().iter().find(|marker| marker.key == key).cloned());
    let at = Signal::derive(move || {
        marker.read().as_ref().map_or((0.0, 0.0), |marker| (marker.first, (marker.row as f64 + 0.5) * ROW_HEIGHT))
    });
    let name = move || {
        let marker = marker.get()?;
        let offset = if marker.is_flipped { -9.0 - marker.warning / surface.plot.get().x_per_pixel() } else { 9.0 };
        Some(view! {
            <text class="name" class:flipped=marker.is_flipped x=offset y="-1">
                {marker.name}
            </text>
        })
    };
    view! {
        <TimeHandle
            surface
            path=paths::events().row(key).field(if is_timed { "at" } else { "delay" })
            at
            limits=Signal::derive(move || (0.0, bench.duration.get()))
        >
            <rect class="reach" x="-11" y="-11" width="22" height="22" />
            <path class="grip" d="M0-6.5 6.5 0 0 6.5-6.5 0z" />
            {name}
        </TimeHandle>
    }
}
