//! Presence against its target.

use ballast_core::param::{Key, Unit, path};
use ballast_core::spawn::{BandPoint, Spawn, SpawnMetric, Summary};
use ballast_core::systems::spawn::Reach;
use leptos::prelude::*;

use super::TimeArea;
use super::handle::TimeHandle;
use crate::language::numbers::{brief, grouped};
use crate::language::{t, tr};
use crate::pages::spawn::{SpawnState, use_spawn_state};
use crate::session::Setting;
use crate::widgets::chart::{AxisLabels, Chart, Ink, Mark, Plot, Surface, steady_top, trace};
use crate::widgets::curve::{CurveHandles, EditedCurve};
use crate::widgets::theme::Colour;

/// The band fades in this many steps as runs end.
const FADE_STEPS: f64 = 10.0;
/// The reachable range is a mean over this many columns on either side, since single medians jump by whole enemies.
const REACH_SMOOTHING: usize = 3;
/// Presence that is more than this many times the target is cut off, so that the target can still be dragged.
const HEADROOM: f64 = 2.0;
const MOST_PHASES: usize = 40;

#[component]
pub fn Presence() -> impl IntoView {
    let state = use_spawn_state();
    let has_target = Memo::new(move |_| state.spawn.get().target().is_some());
    let target = EditedCurve::new(state.session, path!(Spawn.director.target));
    let editable = Signal::derive(move || target.filter(|_| has_target.get()));

    // The axis holds still under a drag, or the key would run away from the pointer.
    let peaks = state.session.held_while_dragging(move || peaks(state));
    let dwarfs_target =
        Memo::new(move |_| peaks.with(|(target, simulated)| *target > 0.0 && *simulated > target * HEADROOM));
    let shows_all = Setting::new("spawn.all", false).signal(state.session);
    let top = Memo::new(move |top: Option<&f64>| {
        let (target, simulated) = peaks.get();
        steady_top(
            top.copied(),
            if dwarfs_target.get() && !shows_all.get() { target * HEADROOM } else { target.max(simulated) },
        )
    });
    let surface = state.surface((22.0, 8.0), move || (0.0, top.get()));
    let phases =
        Memo::new(move |_| state.spawn.get().phases.keyed().map(|(key, _)| key).take(MOST_PHASES).collect::<Vec<_>>());

    let is_stale = state
        .session
        .held_while_dragging(move || state.measured.get().is_some_and(|measured| !state.study.is_current(&measured)));

    view! {
        <div class="row presence" class:stale=is_stale>
            <Legend />
            <TimeArea surface curve=editable>
                <Chart
                    surface
                    foreground=Box::new(move |plot| foreground(state, plot))
                    marks=move |plot: &Plot| marks(state, plot)
                    summary=state.session.held_while_dragging(move || summary(state))
                >
                    <AxisLabels surface label=brief />
                    <For each=move || phases.get() key=|key| *key let:key>
                        <PhaseLabel surface key />
                    </For>
                    {move || editable.get().map(|curve| view! { <CurveHandles curve surface /> })}
                </Chart>
                <Show when=move || dwarfs_target.get()>
                    <button
                        class="fit"
                        on:pointerdown=|press| press.stop_propagation()
                        on:dblclick=|event| event.stop_propagation()
                        on:click=move |_| shows_all.update(|all| *all = !*all)
                    >
                        {move || {
                            if shows_all.get() { t("fit-target") } else { tr!("fit-all", peak = brief(peaks.get().1)) }
                        }}
                    </button>
                </Show>
            </TimeArea>
        </div>
    }
}

/// The top of the target's band, and of what was simulated. The replayed run counts only until there is a spread, so
/// that choosing another run leaves the axis alone.
fn peaks(state: SpawnState) -> (f64, f64) {
    let spawn = state.spawn.get();
    let band = spawn.director.as_ref().map_or(0.0, |director| director.band());
    let target = spawn.target().map(|curve| curve.spline().outline(0.0, spawn.duration, spawn.duration / 100.0));
    let simulated = match (state.measured.get(), state.playback.recording.get()) {
        (Some(measured), _) => measured.summary.band.iter().map(|point| point.high).fold(0.0, f64::max),
        (None, recording) => {
            recording.map_or(0.0, |recording| recording.replay.presence.iter().copied().fold(0.0, f32::max).into())
        }
    };
    (target.into_iter().flatten().map(|(_, y)| y * (1.0 + band)).fold(0.0, f64::max), simulated.max(state.logs.peak()))
}

fn marks(state: SpawnState, plot: &Plot) -> Vec<Mark> {
    let spawn = state.spawn.get();
    let mut marks = state.time_grid(plot);
    marks.extend(plot.y_ticks().into_iter().map(|y| Mark::level(plot, y, Ink::new(Colour::Line).alpha(0.6))));
    let phases = spawn.phases.iter().take(MOST_PHASES);
    marks.extend(phases.map(|phase| Mark::upright(plot, phase.from, Ink::new(Colour::Muted).alpha(0.4))));

    if let Some(reach) = state.study.reach.get().filter(|_| spawn.target().is_some() && state.player.get().is_some()) {
        let reach: Vec<_> = (0..reach.len())
            .step_by(2)
            .chain(reach.len().checked_sub(1))
            .map(|column| smoothed(&reach, column))
            .collect();
        let edge = Ink::new(Colour::Muted).alpha(0.7).dashed();
        marks
            .push(Mark::band(reach.iter().map(|at| (at.time, at.least, at.most)), Ink::new(Colour::Muted).alpha(0.07)));
        marks.push(Mark::Line(reach.iter().map(|at| (at.time, at.least)).collect(), edge));
        marks.push(Mark::Line(reach.iter().map(|at| (at.time, at.most)).collect(), edge));
    }

    if let Some(measured) = state.measured.get() {
        marks.extend(spread(&measured.summary));
    }
    let median = |own: &Summary| own.band.iter().map(|point| (point.time, point.median)).collect();
    marks.extend(state.ghost.get().map(|ghost| Mark::Line(median(&ghost.summary), Ink::ghost())));
    marks.extend(state.logs.marks());
    marks
}

/// The target and the replayed run.
fn foreground(state: SpawnState, plot: &Plot) -> Vec<Mark> {
    let (spawn, mut marks) = (state.spawn.get(), Vec::new());
    let target = spawn.target().map(|curve| curve.spline().outline(plot.x.0, plot.x.1, plot.x_per_pixel() * 5.0));
    if let Some((target, director)) = target.as_ref().zip(spawn.director.as_ref()) {
        let band = target.iter().map(|(x, y)| (*x, y * (1.0 - director.band()), y * (1.0 + director.band())));
        marks.push(Mark::band(band, Ink::new(Colour::Accent).alpha(0.14)));
    }
    if let Some(recording) = state.playback.recording.get() {
        let line = trace(&recording.replay.presence, recording.replay.tick, plot.x_per_pixel() * 1.5);
        let death = line
            .last()
            .filter(|_| recording.replay.died)
            .map(|end| Mark::Ring(*end, 4.0, Ink::new(Colour::Danger).width(2.0)));
        marks.push(Mark::Line(line, Ink::new(Colour::Text).alpha(0.4)));
        marks.extend(death);
    }
    marks.extend(target.map(|target| Mark::Line(target, Ink::new(Colour::Accent).width(2.0))));
    marks
}

fn smoothed(reach: &[Reach], column: usize) -> Reach {
    let near = &reach[column.saturating_sub(REACH_SMOOTHING)..(column + REACH_SMOOTHING + 1).min(reach.len())];
    let mean = |value: fn(&Reach) -> f64| near.iter().map(value).sum::<f64>() / near.len() as f64;
    Reach { time: reach[column].time, least: mean(|at| at.least), most: mean(|at| at.most) }
}

/// The median and the 5–95% band, in stretches that are fainter the fewer runs remain.
fn spread(summary: &Summary) -> Vec<Mark> {
    let fade = |point: &BandPoint| (f64::from(point.runs) / f64::from(summary.runs) * FADE_STEPS).ceil() / FADE_STEPS;
    let mut marks = Vec::new();
    let mut start = 0;

    for stretch in summary.band.chunk_by(|a, b| fade(a) == fade(b)) {
        let points = &summary.band[start..(start + stretch.len() + 1).min(summary.band.len())];
        let ink = Ink::new(Colour::Data).alpha(0.3 + 0.7 * fade(&stretch[0]));
        marks.push(Mark::band(points.iter().map(|point| (point.time, point.low, point.high)), ink.alpha(0.28)));
        marks.push(Mark::Line(points.iter().map(|point| (point.time, point.median)).collect(), ink.width(1.75)));
        start += stretch.len();
    }
    marks
}

fn summary(state: SpawnState) -> String {
    let Some(measured) = state.measured.get() else { return t("presence") };
    let (summary, notation) = (&measured.summary, state.session.notation.get());
    let Some(peak) = summary.band.iter().max_by(|a, b| a.median.total_cmp(&b.median)) else { return t("presence") };
    let in_band = summary
        .whole
        .get(SpawnMetric::InBand)
        .map_or_else(|| t("not-applicable"), |figure| notation.brief(figure.mean, Unit::Share));
    tr!(
        "presence-summary",
        runs = grouped(summary.runs.into()),
        peak = brief(peak.median),
        time = notation.time(peak.time),
        share = in_band
    )
}

/// Names each line, and gives its value at the cursor.
#[component]
fn Legend() -> impl IntoView {
    let state = use_spawn_state();
    let range = |low: f64, high: f64| format!("{}–{}", brief(low), brief(high));
    let point = state.session.paced(move || state.measured.get()?.summary.band_at(state.cursor()).copied());
    let target = state.session.paced(move || Some(state.spawn.get().target()?.spline()));
    let band = state.session.paced(move || {
        let band = state.spawn.get().director.as_ref().map(|director| director.band());
        let band = band.map(|band| state.session.notation.get().brief(band, Unit::Share));
        tr!("legend-target", band = band.unwrap_or_default())
    });

    let reach = move || {
        let (reach, time) = (state.study.reach.get()?, state.cursor());
        let at = smoothed(&reach, reach.partition_point(|at| at.time < time).min(reach.len().checked_sub(1)?));
        Some(range(at.least, at.most))
    };
    let replayed = move || {
        let recording = state.playback.recording.get()?;
        recording.value(&recording.replay.presence, state.cursor()).map(brief)
    };
    let pinned = move || Some(brief(state.ghost.get()?.summary.band_at(state.cursor())?.median));
    let entry = move |name: &'static str, label: Signal<String>, value: Memo<Option<String>>| {
        view! {
            <div data-line=name data-tip=t(&format!("legend-{name}.help"))>
                <dt>{label}</dt>
                <dd>{move || value.get().unwrap_or_else(|| "–".into())}</dd>
            </div>
        }
    };
    let plain = move |name: &'static str, value| entry(name, t(&format!("legend-{name}")).into(), value);
    let has_target = Memo::new(move |_| target.read().is_some());

    view! {
        <div class="gutter legend">
            <h2 data-tip=t("presence-help")>{t("presence")}</h2>
            <dl>
                <Show when=move || {
                    has_target.get()
                }>
                    {entry(
                        "target",
                        band.into(),
                        Memo::new(move |_| Some(brief(target.read().as_ref()?.at(state.cursor())))),
                    )}
                </Show>
                {plain("median", Memo::new(move |_| Some(brief(point.get()?.median))))}
                {plain("spread", Memo::new(move |_| point.get().map(|point| range(point.low, point.high))))}
                {plain("replay", state.session.paced(replayed))}
                <Show when=move || has_target.get()>{plain("reach", state.session.paced(reach))}</Show>
                <Show when=move || state.ghost.read().is_some()>{plain("baseline", state.session.paced(pinned))}</Show>
                <Show when=move || {
                    state.logs.count() > 0
                }>{plain("logs", state.session.paced(move || state.logs.at(state.cursor()).map(brief)))}</Show>
                {plain("runs", Memo::new(move |_| Some(grouped(point.get().map_or(0, |point| point.runs).into()))))}
            </dl>
        </div>
    }
}

#[component]
fn PhaseLabel(surface: Surface, key: Key) -> impl IntoView {
    let state = use_spawn_state();
    let phase = Memo::new(move |_| {
        state.spawn.get().phases.by_key(key).map(|phase| (phase.from, phase.name.clone())).unwrap_or_default()
    });
    view! {
        <TimeHandle
            surface
            path=path!(Spawn.phases[key].from)
            at=move || (phase.read().0, 9.0)
            limits=move || (0.0, state.duration.get())
        >
            <rect class="reach" x="-8" y="-9" width="24" height="20" />
            <path class="grip" d="M0-6h2l4 4.5-4 4.5h-2z" />
            <text class="name" x="10" y="-1">
                {move || phase.read().1.clone()}
            </text>
        </TimeHandle>
    }
}
