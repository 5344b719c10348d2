//! What the wall needs, how many builds clear it, and how far a build can go.

use ballast_core::affix::Fate;
use ballast_core::param::Unit;
use ballast_core::problem::Code;
use ballast_core::stats::Figure;
use ballast_core::systems::affixes::{STRONGEST, WALL, WallMetric};
use leptos::prelude::*;

use super::{View, use_affix_state, words};
use crate::language::numbers::{Notation, brief};
use crate::language::{t, tr};
use crate::platform::pool::Failure;
use crate::session::Measures;
use crate::widgets::goal::{BaselineShift, GoalButton, dotted};

#[component]
pub(super) fn Headlines() -> impl IntoView {
    let state = use_affix_state();
    let wall = Memo::new(move |_| state.affixes.get().wall.clone());
    let needs = move || {
        tr!("wall-needs", name = Some(wall.get().name).filter(|name| !name.is_empty()).unwrap_or_else(|| t("the-wall")))
    };
    let terms = move || {
        let wall = wall.get();
        let time = Notation::default().brief(wall.clear_time, Unit::Duration);
        tr!("wall-terms", hp = brief(wall.boss_hp), time = time, gear = brief(wall.gear))
    };

    let counts = state.session.paced(move || {
        let matrix = state.matrix.get();
        let count = |fate| matrix.rows.iter().filter(|row| row.is_legal && row.fate == fate).count();
        (count(Fate::Healthy) + count(Fate::Overflows), matrix.rows.len(), count(Fate::Overflows))
    });
    let overflow = state.session.paced(move || {
        let matrix = state.matrix.get();
        let legal = matrix.rows.iter().filter(|row| row.is_legal && row.fate == Fate::Overflows);
        let intended = legal.filter(|row| state.is_intended(Code::Overflow, Some(row.key), None)).count();
        tr!("builds-overflow", count = counts.get().2, intended = intended)
    });

    let shifts = Measures::of_shifts(|| WALL.figures(&[]), || (1, 1));
    let notes = move |metric: WallMetric, value: Signal<f64>| {
        let figure = Signal::stored(WALL.figure(&[], metric.name()));
        let exact = move || Some(Figure::exact(value.get()));
        (view! { <GoalButton figure value=exact /> }, view! { <BaselineShift measures=shifts figure /> })
    };

    let search = move || state.reach.strongest[state.scored_axis() as usize];
    let strongest = move || (*search().answer.get()?).clone();
    let runs_away = move || strongest().is_some_and(|strongest| state.judgement(&strongest).1);
    let judgement =
        move || search().failure.get().map(Failure::message).or_else(|| Some(state.judgement(&strongest()?).0));

    view! {
        <section class="headlines" aria-label=t("headlines")>
            <div class="card headline" data-metric="needed">
                <h2>{needs}</h2>
                <p class="figure" role="note" tabindex="0" aria-description=t("wall-needs.help")>
                    <data value=move || {
                        wall.read().needed().to_string()
                    }>{move || words::times(wall.read().needed())}</data>
                </p>
                {notes(WallMetric::Needed, Signal::derive(move || wall.read().needed()))}
                <p class="others">{terms}</p>
            </div>
            <div class="card headline" data-metric="clearing">
                <h2>{t("builds-clearing")}</h2>
                <p class="figure">
                    <data value=move || counts.get().0.to_string()>{move || counts.get().0}</data>
                    " "
                    <small>{move || tr!("out-of", count = counts.get().1)}</small>
                </p>
                {notes(WallMetric::Clearing, Signal::derive(move || counts.get().0 as f64))}
                <p class="others" data-figure=dotted(WALL.figure(&[], WallMetric::Overflowing.name()))>
                    {overflow}
                </p>
            </div>
            <div
                class="card headline"
                data-metric="strongest"
                aria-busy=move || (!search().is_current.get()).to_string()
            >
                <h2>{move || tr!("strongest-on", axis = words::axis(state.scored_axis()))}</h2>
                <p class="figure">
                    <data value=move || {
                        strongest().map(|strongest| strongest.value.to_string())
                    }>{move || strongest().map_or("…".into(), |strongest| words::strength(&strongest))}</data>
                    <button class="link" on:click=move |_| state.view.set(View::Strongest)>
                        {t("see-strongest")}
                    </button>
                </p>
                <GoalButton
                    figure=move || STRONGEST.figure(&[], state.scored_axis().name())
                    value=move || strongest().filter(|own| own.is_exact).map(|own| Figure::exact(own.value))
                />
                <p class="others" class:over=runs_away>
                    {judgement}
                </p>
            </div>
        </section>
    }
}
