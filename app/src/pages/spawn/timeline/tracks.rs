//! The narrow charts under presence.

use std::collections::BTreeSet;

use ballast_core::curve::Curve;
use ballast_core::param::{Path, Unit, path};
use ballast_core::spawn::{Player, Replay, Spawn};
use leptos::prelude::*;

use super::TimeArea;
use crate::language::{t, tr};
use crate::pages::spawn::{SpawnState, use_spawn_state};
use crate::platform::life::Life;
use crate::platform::preferences;
use crate::widgets::chart::{Chart, Ink, Mark, Plot, round_top, trace};
use crate::widgets::controls::{Checkbox, Menu};
use crate::widgets::curve::{CurveHandles, EditedCurve};
use crate::widgets::theme::Colour;

/// Survival is drawn for this many of the other player models.
const MOST_PLAYERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TrackKind {
    Income,
    Budget,
    Interval,
    MaxIdle,
    HpScale,
    Dps,
    Health,
    Survival,
}

impl TrackKind {
    pub const ALL: [Self; 8] = [
        Self::Income,
        Self::Budget,
        Self::Interval,
        Self::MaxIdle,
        Self::HpScale,
        Self::Dps,
        Self::Health,
        Self::Survival,
    ];

    fn name(self) -> &'static str {
        ["income", "budget", "interval", "max_idle", "hp_scale", "dps", "health", "survival"][self as usize]
    }

    pub fn label(self) -> String {
        t(&format!("track-{}", self.name()))
    }

    /// Those last chosen, or else as many as the window has room for.
    pub fn preferred() -> BTreeSet<Self> {
        let is_tall =
            window().inner_height().ok().and_then(|height| height.as_f64()).is_some_and(|height| height >= 900.0);
        let usual =
            |track: &Self| is_tall || matches!(track, Self::Income | Self::Budget | Self::Health | Self::Survival);
        let chosen = preferences::get("tracks");
        Self::ALL
            .into_iter()
            .filter(|track| chosen.as_ref().map_or(usual(track), |names| names.contains(track.name())))
            .collect()
    }

    /// The director's tracks come before the lanes of what it spawns, and the player's after.
    fn is_above_lanes(self) -> bool {
        self <= Self::MaxIdle
    }

    fn unit(self) -> Unit {
        match self {
            Self::Income | Self::Dps => Unit::PerSecond,
            Self::Interval | Self::MaxIdle => Unit::Seconds,
            Self::HpScale => Unit::Factor,
            Self::Survival => Unit::Share,
            Self::Budget | Self::Health => Unit::Plain,
        }
    }

    /// The curve of the project that it edits.
    fn curve_path(self, state: SpawnState) -> Option<Path> {
        match self {
            Self::Income | Self::MaxIdle => Some(path!(Spawn.director).field(self.name())),
            Self::HpScale => Some(path!(Spawn.hp_scale)),
            Self::Dps => Some(state.player_path()?.field(Player::dps)),
            _ => None,
        }
    }

    fn curve(self, state: SpawnState) -> Option<Curve> {
        state.session.read(&self.curve_path(state)?, |cursor| cursor.record::<Curve>().cloned())
    }

    /// What it shows of the replayed run.
    fn replayed(self, replay: &Replay) -> &[f32] {
        match self {
            Self::Income => &replay.income,
            Self::Budget => &replay.budget,
            Self::Interval => &replay.interval,
            Self::Health => &replay.health,
            _ => &[],
        }
    }

    fn applies(self, state: SpawnState) -> bool {
        match self {
            Self::Budget | Self::Interval => state.spawn.get().director.is_some(),
            Self::Health | Self::Survival => state.player.get().is_some(),
            _ => self.curve(state).is_some(),
        }
    }

    pub fn value(self, state: SpawnState, time: f64) -> Option<f64> {
        match self {
            Self::Survival => Some(state.measured.get()?.summary.survival(time)),
            Self::Budget | Self::Interval | Self::Health => {
                let recording = state.playback.recording.get()?;
                recording.value(self.replayed(&recording.replay), time)
            }
            _ => Some(self.curve(state)?.spline().at(time)),
        }
    }

    fn range(self, state: SpawnState) -> (f64, f64) {
        let (recording, duration) = (state.playback.recording.get(), state.duration.get());
        let replayed =
            recording.iter().flat_map(|recording| self.replayed(&recording.replay)).map(|value| f64::from(*value));
        let drawn =
            self.curve(state).into_iter().flat_map(|curve| curve.spline().outline(0.0, duration, duration / 100.0));

        let (least, most) =
            replayed.chain(drawn.map(|(_, y)| y)).fold((0.0, 0.0), |(least, most), y| (y.min(least), y.max(most)));
        (if least < 0.0 { -round_top(-least) } else { 0.0 }, round_top(most))
    }
}

#[component]
pub fn TrackMenu() -> impl IntoView {
    let tracks = use_spawn_state().view.tracks;
    let checkbox = move |track: TrackKind| {
        let change = move |is_on| {
            if is_on {
                tracks.write().insert(track)
            } else {
                tracks.write().remove(&track)
            };
            preferences::set(
                "tracks",
                &tracks.get_untracked().into_iter().map(TrackKind::name).collect::<Vec<_>>().join(" "),
            );
        };
        view! { <Checkbox label=track.label() checked=move || tracks.read().contains(&track) change /> }
    };
    let label = Signal::derive(move || tr!("tracks", shown = tracks.read().len(), count = TrackKind::ALL.len()));
    view! {
        <Menu id="track-menu" label>
            {TrackKind::ALL.map(checkbox)}
        </Menu>
    }
}

/// A track that is switched off still shows while its curve is selected.
#[component]
pub fn Tracks(above_lanes: bool) -> impl IntoView {
    let state = use_spawn_state();
    let shown = state.session.paced(move || {
        let tracks =
            TrackKind::ALL.into_iter().filter(|track| track.is_above_lanes() == above_lanes && track.applies(state));
        let is_selected = |path: &Option<Path>| {
            path.as_ref().zip(state.session.selection.get()).is_some_and(|(path, selected)| selected.starts_with(path))
        };
        let tracks = tracks.map(|track| (track, track.curve_path(state)));
        tracks.filter(|(track, path)| state.view.tracks.read().contains(track) || is_selected(path)).collect::<Vec<_>>()
    });
    view! {
        <For each=move || shown.get() key=Clone::clone let:shown>
            <TrackRow track=shown.0 path=shown.1 />
        </For>
    }
}

#[component]
fn TrackRow(track: TrackKind, path: Option<Path>) -> impl IntoView {
    let state = use_spawn_state();
    let (session, enlarged) = (state.session, state.view.enlarged);
    let curve = path.and_then(|path| EditedCurve::new(session, path));
    let range = if curve.is_some() {
        session.held_while_dragging(move || track.range(state))
    } else {
        session.paced(move || track.range(state))
    };
    let surface = state.surface((6.0, 4.0), move || range.get());

    let write = move |value: f64| session.notation.get().brief(value, track.unit());
    let value = session.paced(move || track.value(state, state.cursor()).map_or_else(|| "–".into(), write));
    let summary = session.held_while_dragging(move || {
        tr!("track-summary", name = track.label(), least = write(range.get().0), most = write(range.get().1))
    });
    let is_enlarged = move || enlarged.get() == Some(track);

    // Selecting the curve as a whole, here or in the inspector, makes room for it. Touching one of its keys does not.
    let row = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        if curve.is_some_and(|curve| curve.is_selected() && curve.selected_key().is_none()) {
            enlarged.set(Some(track));
        }
    });
    Effect::new(move || {
        if let Some(row) = row.get().filter(|_| is_enlarged()) {
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            Life::here().next_frame(move || row.scroll_into_view_with_scroll_into_view_options(&options));
        }
    });
    let toggle = move |_| {
        let was_enlarged = untrack(is_enlarged);
        enlarged.set((!was_enlarged).then_some(track));
        if let Some(curve) = curve {
            session.select((!was_enlarged).then(|| curve.path()));
        }
    };

    view! {
        <div
            node_ref=row
            class="row track"
            class:enlarged=is_enlarged
            class:editable=curve.is_some()
            data-track=track.name()
        >
            <button
                class="gutter"
                aria-expanded=move || is_enlarged().to_string()
                aria-description=t(&format!("track-{}.help", track.name()))
                on:click=toggle
            >
                <span>{track.label()}</span>
                <span class="value">{value}</span>
            </button>
            <TimeArea surface curve=Signal::stored(curve)>
                <Chart surface marks=move |plot: &Plot| marks(state, track, curve, plot) summary>
                    <Show when=is_enlarged>
                        <text class="tick" x="4" y="8">
                            {move || write(range.get().1)}
                        </text>
                        <text class="tick" x="4" y=move || surface.plot.get().height - 11.0>
                            {move || write(range.get().0)}
                        </text>
                    </Show>
                    {curve.map(|curve| view! { <CurveHandles curve surface /> })}
                </Chart>
            </TimeArea>
        </div>
    }
}

fn marks(state: SpawnState, track: TrackKind, curve: Option<EditedCurve>, plot: &Plot) -> Vec<Mark> {
    let mut marks = state.time_grid(plot);
    marks.push(Mark::level(plot, 0.0, Ink::new(Colour::Line)));
    let filled = |line: Vec<(f64, f64)>, ink: Ink| {
        [Mark::band(line.iter().map(|(x, y)| (*x, 0.0, *y)), ink.alpha(0.16)), Mark::Line(line, ink)]
    };

    match track {
        TrackKind::Survival => {
            let chosen = state.player.get().map(|player| player.key);
            let line = |key| {
                let measured = state.study.of(key)?;
                let times = (0..=200).map(|part| plot.x.1 * f64::from(part) / 200.0);
                Some(times.map(|time| (time, measured.summary.survival(time))).collect::<Vec<_>>())
            };
            let spawn = state.spawn.get();
            let others =
                spawn.players.keyed().map(|(key, _)| key).filter(|key| Some(*key) != chosen).take(MOST_PLAYERS);
            marks.extend(others.filter_map(line).map(|line| Mark::Line(line, Ink::new(Colour::Muted).dashed())));
            marks.extend(
                chosen.and_then(line).into_iter().flat_map(|line| filled(line, Ink::new(Colour::Data).width(1.5))),
            );
        }
        TrackKind::MaxIdle | TrackKind::HpScale | TrackKind::Dps => {}
        _ => {
            let line = state.playback.recording.get().map(|recording| {
                trace(track.replayed(&recording.replay), recording.replay.tick, plot.x_per_pixel() * 3.0)
            });
            marks.extend(line.into_iter().flat_map(|line| filled(line, Ink::new(Colour::Text).alpha(0.55))));
        }
    }

    let outline =
        curve.and_then(|curve| Some(curve.curve.get()?.spline().outline(plot.x.0, plot.x.1, plot.x_per_pixel() * 5.0)));
    marks.extend(outline.map(|outline| Mark::Line(outline, Ink::new(Colour::Accent).width(1.5))));
    marks
}
