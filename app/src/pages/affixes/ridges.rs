//! The spread of an axis for each grade of gear, against what the wall needs.

use ballast_core::affix::{Affixes, Axis, Wall};
use ballast_core::editor::Edit;
use ballast_core::math::significant;
use ballast_core::param::path;
use ballast_core::systems::affixes::Population;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use super::scale::Scale;
use super::{Studies, use_affix_state, words};
use crate::language::numbers::{grouped, tick};
use crate::language::{t, tr};
use crate::platform::pool::Failure;
use crate::widgets::chart::{Chart, Ink, Mark, Plot, SavePicture, Surface, tick_label};
use crate::widgets::drag::{drag_edit, nudge};
use crate::widgets::theme::Colour;

/// A ridge's height, as a share of its row's.
const RISE: f64 = 0.92;

/// The outline of the baseline's ridge for the grade of the same id.
fn ghost(
    studies: Studies,
    affixes: &Affixes,
    population: &Population,
    axis: Axis,
    scale: Scale,
) -> Option<Vec<(f64, f64)>> {
    let (old, populations) = studies.ghost.get()?;
    let id = |affixes: &Affixes, own: &Population| Some(affixes.grades.by_key(own.grade?)?.id.clone());
    Some(scale.ridge(&populations.iter().find(|own| id(&old, own) == id(affixes, population))?.axes[axis as usize]))
}

#[component]
pub(super) fn Ridges(studies: Studies) -> impl IntoView {
    let (state, populations) = (use_affix_state(), studies.populations);
    let session = state.session;
    let limits = Memo::new(move |_| {
        let wall = state.affixes.get().wall.clone();
        ((state.scored_axis() == Axis::Dps).then(|| wall.needed()), wall.runaway)
    });
    let scale = Memo::new(move |present: Option<&Scale>| {
        if let Some(present) = present.filter(|_| session.is_dragging()) {
            return *present;
        }
        let (all, (needed, runaway)) = (populations.get(), limits.get());
        let spreads = || all.iter().map(|population| &population.axes[state.scored_axis() as usize]);
        let (least, most) = (
            spreads().map(|spread| spread.least).fold(1.0, f64::min),
            spreads().map(|spread| spread.most).fold(1.2, f64::max),
        );
        // A limit far beyond every loadout would leave the ridges no room.
        let end = needed.into_iter().chain([runaway]).filter(|limit| *limit < most * 2.5).fold(most, f64::max);
        Scale::new(needed.map_or(least, |needed| needed.min(least)), end, present)
    });
    let rows = Memo::new(move |_| populations.get().len().max(1) as f64);
    let across = move || scale.with(|scale| (scale.x_of(scale.from), scale.x_of(scale.to)));
    let surface = Surface::new((16.0, 2.0), across, move || (0.0, rows.get()));

    let ridges = move |plot: &Plot| {
        let (scale, axis) = (scale.get(), state.scored_axis());
        let grid = |multiplier| Mark::upright(plot, scale.x_of(multiplier), Ink::new(Colour::Line).alpha(0.6));
        let mut marks: Vec<_> = scale.ticks(plot).into_iter().map(grid).collect();
        for (population, row) in populations.get().iter().rev().zip(0u8..) {
            let (spread, base) = (&population.axes[axis as usize], f64::from(row));
            let ink = Ink::new(if population.grade.is_some() { Colour::Data } else { Colour::Muted });
            let (median, raised) = (scale.x_of(spread.median), |(x, height): (f64, f64)| (x, base + RISE * height));
            marks.push(Mark::level(plot, base, Ink::new(Colour::Line)));
            let ridge = scale.ridge(spread).into_iter().map(raised);
            marks.push(Mark::band(ridge.map(|(x, top)| (x, base, top)), ink.alpha(0.55)));
            marks.push(Mark::Line([(median, 0.0), (median, 0.6)].map(raised).into(), ink.width(1.5)));
            let old = ghost(studies, &state.affixes.get_untracked(), population, axis, scale);
            marks.extend(old.map(|old| Mark::Line(old.into_iter().map(raised).collect(), Ink::ghost().width(1.0))));
        }
        marks
    };
    // Where the limits lie on the chart's x.
    let placed = move || {
        let (scale, (needed, runaway)) = (scale.get(), limits.get());
        (needed.map(|needed| scale.x_of(needed)), scale.x_of(runaway))
    };
    let lines = move |plot: &Plot| {
        let (needed, runaway) = placed();
        let needed = needed.map(|needed| Mark::upright(plot, needed, Ink::new(Colour::Accent).width(2.0)));
        let runaway = (runaway < plot.x.1).then(|| Mark::upright(plot, runaway, Ink::new(Colour::Danger).dashed()));
        runaway.into_iter().chain(needed).collect()
    };

    let labels = move || {
        let (plot, scale) = (surface.plot.get(), scale.get());
        let name = |(population, row): (&Population, u8)| {
            let title = state.grade_title(population.grade).chars().take(12).collect();
            tick_label("tick y", -8.0, plot.top_of(f64::from(row) + 0.35), title)
        };
        let names = populations.get().iter().rev().zip(0u8..).map(name).collect_view();
        let ticks = scale.ticks(&plot).into_iter().map(|multiplier| {
            tick_label("tick x", plot.left_of(scale.x_of(multiplier)), plot.height + 9.0, tick(multiplier) + "×")
        });
        (names, ticks.collect_view())
    };
    let runaway = move || {
        let (plot, (needed, runaway)) = (surface.plot.get(), placed());
        let is_crowded = needed.is_some_and(|needed| (plot.left_of(runaway) - plot.left_of(needed)).abs() < 70.0);
        let is_flipped = plot.left_of(runaway) > plot.width - 90.0;
        (runaway < plot.x.1).then(|| {
            view! {
                <text
                    class="limit"
                    class:flipped=is_flipped
                    x=plot.left_of(runaway) + if is_flipped { -5.0 } else { 5.0 }
                    y=if is_crowded { 20 } else { 7 }
                >
                    {t("wall-runaway")}
                </text>
            }
        })
    };

    let title = Memo::new(move |_| tr!("ridges", axis = words::axis(state.scored_axis())));
    let note = move || {
        let count = grouped(populations.get().first().map_or(0, |population| population.loadouts).into());
        studies.failure.get().map_or_else(|| tr!("ridges.count", number = count), Failure::message)
    };
    let summary = session.held_while_dragging(move || {
        let all = populations.get();
        let medians = all.iter().map(|own| {
            format!("{} {}", state.grade_title(own.grade), words::times(own.axes[state.scored_axis() as usize].median))
        });
        tr!("ridges.summary", name = title.get(), medians = medians.collect::<Vec<_>>().join(", "))
    });
    let is_partial = Memo::new(move |_| !state.affixes.get().left_out.is_empty());

    view! {
        <section class="card ridges" aria-busy=move || (!studies.is_settled.get()).to_string()>
            <div class="caption">
                <h2>{title}</h2>
                <span class="muted" data-tip=t("ridges.help")>
                    {note}
                </span>
                <span class="badge" hidden=move || !is_partial.get() data-tip=t("partly-modelled.help")>
                    {t("partly-modelled")}
                </span>
                <small></small>
                <SavePicture selector=".ridges" name=title />
            </div>
            <div class="ridge-chart">
                <Chart surface marks=ridges foreground=Box::new(lines) summary>
                    {labels}
                    {runaway}
                    <Show when=move || limits.get().0.is_some()>
                        <Needed surface scale />
                    </Show>
                </Chart>
            </div>
        </section>
    }
}

/// Dragging what the wall needs changes the boss's HP.
#[component]
fn Needed(surface: Surface, scale: Memo<Scale>) -> impl IntoView {
    let state = use_affix_state();
    let (session, hp) = (state.session, || path!(Affixes.wall).field(Wall::boss_hp));
    let needed = Memo::new(move |_| state.affixes.get().wall.needed());
    let mover = move || {
        let (wall, plot) = (state.affixes.get_untracked().wall.clone(), surface.plot.get_untracked());
        let scale = scale.get_untracked();
        move |right: f64| {
            let wanted =
                scale.multiplier_at(scale.x_of(wall.needed()).min(plot.x.1) + right * plot.x_per_pixel()).max(0.01);
            Edit::number(hp(), significant(wall.boss_hp * wanted / wall.needed(), 3))
        }
    };
    let on_press = move |press: PointerEvent| {
        let mover = mover();
        drag_edit(session, &press, move |motion| mover(motion.dx));
    };
    let on_key = move |event: KeyboardEvent| {
        match (event.code().as_str(), nudge(&event)) {
            (_, Some((right, up))) => _ = session.dispatch_or_tell(&mover()((right + up) * 5.0)),
            ("Enter" | "NumpadEnter", _) => session.wanted_focus.set(Some(hp())),
            _ => return,
        }
        event.prevent_default();
    };
    let position = move || {
        let x = scale.get().x_of(needed.get());
        surface.plot.with(|plot| format!("translate({:.1} 0)", plot.left_of(x).clamp(0.0, plot.width)))
    };
    view! {
        <g
            class="handle time"
            transform=position
            tabindex="0"
            role="slider"
            aria-label=t("needed")
            aria-valuenow=needed
            aria-valuetext=move || words::times(needed.get())
            aria-description=t("needed.help")
            on:pointerdown=on_press
            on:keydown=on_key
        >
            <rect class="reach" x="-6" width="12" height=move || surface.plot.get().height />
            <rect class="grip" x="-3" width="6" height="14" rx="2" />
            <text class="name" x="7" y="7">
                {t("needed")}
            </text>
        </g>
    }
}
