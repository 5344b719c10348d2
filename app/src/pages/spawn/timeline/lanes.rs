//! A lane for each enemy: its window, and its spawns in the replayed run.

use ballast_core::editor::Edit;
use ballast_core::math::tidy;
use ballast_core::param::{Key, path};
use ballast_core::spawn::{Enemy, Spawn};
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::TimeArea;
use super::handle::TimeHandle;
use crate::language::{t, tr};
use crate::pages::spawn::{SpawnState, use_spawn_state};
use crate::widgets::chart::{Chart, Ink, Mark, Plot, Surface};
use crate::widgets::controls::{Icon, IconButton};
use crate::widgets::drag::drag_edit;
use crate::widgets::theme::Colour;

const LANES_PER_PAGE: usize = 40;

/// An enemy's position in the list, and its key.
type Lane = (usize, Key);

/// An enemy that only events spawn has no window to speak of, and shows in their lane instead.
fn lanes_of(spawn: &Spawn) -> Vec<Lane> {
    let is_drawn = |enemy: &Enemy| enemy.weight > 0.0 && spawn.director.is_some();
    let has_lane = |enemy: &Enemy| is_drawn(enemy) || spawn.events.iter().all(|event| event.enemy != enemy.id);
    spawn
        .enemies
        .keyed()
        .enumerate()
        .filter(|(_, (_, enemy))| has_lane(enemy))
        .map(|(index, (key, _))| (index, key))
        .collect()
}

#[component]
pub fn EnemyLanes() -> impl IntoView {
    let state = use_spawn_state();
    let all = state.session.paced(move || lanes_of(&state.spawn.get()));
    let pages = Memo::new(move |_| all.read().len().div_ceil(LANES_PER_PAGE));
    let wanted_page = RwSignal::new(0);
    let page = Memo::new(move |_| wanted_page.get().min(pages.get().saturating_sub(1)));
    let lanes = Memo::new(move |_| {
        all.read().iter().copied().skip(page.get() * LANES_PER_PAGE).take(LANES_PER_PAGE).collect::<Vec<_>>()
    });
    Effect::new(move || {
        let selected = state.session.selected_in(&path!(Spawn.enemies));
        if let Some(position) = all.read_untracked().iter().position(|lane| Some(lane.1) == selected) {
            wanted_page.set(position / LANES_PER_PAGE);
        }
    });

    let height = Memo::new(move |_| if lanes.read().len() > 8 { 16.0 } else { 18.0 });
    let surface = state.surface((0.0, 0.0), move || (-(lanes.read().len().max(1) as f64), 0.0));
    let placed = move || lanes.get().into_iter().enumerate();
    let summary = Signal::derive(move || tr!("lanes-summary", count = all.read().len()));

    view! {
        <div class="row lanes" style=move || format!("--lane: {}px", height.get())>
            <div class="gutter">
                <For each=move || lanes.get() key=|lane| *lane let:lane>
                    <LaneLabel lane />
                </For>
            </div>
            <TimeArea surface>
                <Chart surface marks=move |plot: &Plot| marks(state, &lanes.get(), plot) summary>
                    <For each=placed key=|lane| *lane let:placed>
                        <Window surface row=placed.0 key=placed.1.1 height />
                    </For>
                </Chart>
            </TimeArea>
        </div>
        <Show when=move || { pages.get() > 1 }>
            <div class="actions pager">
                <IconButton
                    icon=Icon::Previous
                    label=t("previous-lanes")
                    press=move |()| wanted_page.set((page.get() + pages.get() - 1) % pages.get())
                />
                <span class="muted">{move || tr!("lane-page", page = page.get() + 1, pages = pages.get())}</span>
                <IconButton
                    icon=Icon::Next
                    label=t("next-lanes")
                    press=move |()| wanted_page.set((page.get() + 1) % pages.get())
                />
            </div>
        </Show>
    }
}

/// Lane `row` runs from y = −row down to −row − 1.
fn marks(state: SpawnState, lanes: &[Lane], plot: &Plot) -> Vec<Mark> {
    let (spawn, mut marks) = (state.spawn.get(), state.time_grid(plot));
    let across =
        |row: usize, from: f64, to: f64, inset: f64| [(from, -(row as f64) - inset), (to, -(row as f64) - 1.0 + inset)];
    let mut row_of = vec![None; spawn.enemies.len()];

    for (row, (index, _)) in lanes.iter().enumerate() {
        let Some(enemy) = spawn.enemies.get(*index) else { continue };
        let colour = if enemy.from > enemy.to { Colour::Danger } else { Colour::Series(*index) };
        let ink = Ink::new(colour).alpha(if enemy.weight > 0.0 { 0.22 } else { 0.08 });
        marks.push(Mark::Box(across(row, enemy.from.min(enemy.to), enemy.to.max(enemy.from), 0.12), ink));
        row_of[*index] = Some((row, f64::MIN));
    }

    // Spawns within one pixel are drawn once.
    let Some(recording) = state.playback.recording.get() else { return marks };
    for life in &recording.replay.lives {
        let Some(Some((row, last_pixel))) = row_of.get_mut(life.enemy as usize) else { continue };
        let pixel = plot.left_of(recording.replay.time(life.born)).floor();
        if pixel > std::mem::replace(last_pixel, pixel) {
            let ink = Ink::new(Colour::Series(life.enemy as usize)).alpha(0.85);
            marks.push(Mark::Box(across(*row, plot.x_at(pixel), plot.x_at(pixel + 1.0), 0.25), ink));
        }
    }
    marks
}

#[component]
fn LaneLabel(lane: Lane) -> impl IntoView {
    let state = use_spawn_state();
    let path = move || path!(Spawn.enemies[lane.1]);
    let title = Memo::new(move |_| state.spawn.get().enemies.by_key(lane.1).map(|enemy| enemy.title().to_owned()));
    view! {
        <button
            aria-pressed=move || state.session.is_selected(&path()).to_string()
            on:click=move |_| state.session.select(Some(path()))
        >
            <i class="swatch" style:background=Colour::Series(lane.0).css()></i>
            <span>{title}</span>
        </button>
    }
}

/// The window's two ends, and its body, which moves both.
#[component]
fn Window(surface: Surface, row: usize, key: Key, height: Memo<f64>) -> impl IntoView {
    let state = use_spawn_state();
    let field = move |name| path!(Spawn.enemies[key]).field(name);
    let span =
        Memo::new(move |_| state.spawn.get().enemies.by_key(key).map_or((0.0, 0.0), |enemy| (enemy.from, enemy.to)));
    let middle = move || (row as f64 + 0.5) * height.get();
    let left_of = move |time: f64| surface.plot.with(|plot| plot.left_of(time).clamp(0.0, plot.width));

    let on_press = move |press: PointerEvent| {
        let ((from, to), per_pixel) = (span.get_untracked(), surface.plot.get_untracked().x_per_pixel());
        let (earliest, latest) = ((-from).min(0.0), (state.duration.get_untracked() - to).max(0.0));
        state.session.select(Some(path!(Spawn.enemies[key])));
        drag_edit(state.session, &press, move |motion| {
            let shift = (motion.dx * per_pixel).round().clamp(earliest, latest);
            Edit::Batch(vec![
                Edit::number(field(Enemy::from), tidy(from + shift)),
                Edit::number(field(Enemy::to), tidy(to + shift)),
            ])
        });
    };
    let end = move |name, time: fn((f64, f64)) -> f64, limits: Signal<(f64, f64)>| {
        view! {
            <TimeHandle surface path=field(name) at=move || (time(span.get()), middle()) limits>
                <rect class="reach" x="-8" y=move || -height.get() / 2.0 width="16" height=height />
                <rect
                    class="grip"
                    x="-2"
                    y=move || 2.0 - height.get() / 2.0
                    width="4"
                    height=move || height.get() - 4.0
                    rx="2"
                />
            </TimeHandle>
        }
    };

    view! {
        <rect
            class="window"
            x=move || left_of(span.get().0)
            y=move || row as f64 * height.get() + 2.0
            width=move || (left_of(span.get().1) - left_of(span.get().0)).max(0.0)
            height=move || height.get() - 4.0
            on:pointerdown=on_press
        />
        {end(Enemy::from, |span| span.0, Signal::derive(move || (0.0, span.get().1)))}
        {end(Enemy::to, |span| span.1, Signal::derive(move || (span.get().0, state.duration.get())))}
    }
}
