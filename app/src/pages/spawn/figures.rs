//! The headline figures.

use ballast_core::param::{Key, Unit};
use ballast_core::spawn::SpawnMetric;
use ballast_core::stats::Figure;
use leptos::prelude::*;

use super::use_spawn_state;
use crate::language::numbers::{Notation, estimate, grouped};
use crate::language::{t, tr, wording};
use crate::session::Measures;
use crate::widgets::figure::figure_view;
use crate::widgets::goal::{BaselineShift, GoalButton};

const HEADLINES: [SpawnMetric; 4] =
    [SpawnMetric::InBand, SpawnMetric::Survived, SpawnMetric::Starved, SpawnMetric::PeakAlive];

pub fn metric_label(metric: SpawnMetric) -> String {
    t(&format!("metric-{}", metric.name()))
}

/// What a figure means, and how well it is known.
pub fn explain(metric: SpawnMetric, figure: Option<Figure>, player: &str) -> String {
    let meaning = t(&format!("metric-{}.help", metric.name()));
    let Some(figure) = figure else { return format!("{meaning}\n{}", t("not-applicable-help")) };
    if figure.interval().is_none() || crate::widgets::figure::is_provisional() {
        return format!("{meaning}\n{}", crate::widgets::figure::interval(&figure, metric.unit(), "basis-runs"));
    }

    let write = |value: f64| Notation::default().brief(value, metric.unit());
    let spread_unit = if metric.unit() == Unit::Duration { Unit::Seconds } else { metric.unit() };
    let (runs, sd) = (grouped(figure.runs.into()), Notation::default().brief(figure.sd, spread_unit));
    let terms =
        tr!("figure-terms", runs = runs, player = player, low = write(figure.low), high = write(figure.high), sd = sd);
    format!("{meaning}\n{terms}")
}

/// Says which assumed values a metric rests on, if any.
#[component]
pub fn AssumedBadge(metric: SpawnMetric) -> impl IntoView {
    let state = use_spawn_state();
    let names = Memo::new(move |_| {
        let params = state.assumptions.get().into_iter().filter(|param| metric.rests_on(param));
        params
            .map(|param| format!("{} › {}", t(&format!("{}-kind", param.owner)), wording::label(param)))
            .collect::<Vec<_>>()
            .join(", ")
    });
    view! {
        <Show when=move || !names.read().is_empty()>
            <span class="badge" role="note" tabindex="0" aria-description=move || tr!("rests-on", names = names.get())>
                {t("assumed")}
            </span>
        </Show>
    }
}

#[component]
pub fn Headlines() -> impl IntoView {
    let state = use_spawn_state();
    let is_busy = Memo::new(move |_| state.player.get().is_some_and(|player| !state.study.is_settled(player.key)));
    let figures = move || HEADLINES.into_iter().filter_map(|metric| state.figure(metric)).collect();
    let shifts = Measures::of_shifts(figures, move || (state.study.seed.get(), state.study.runs.get()));
    view! {
        <section class="headlines" aria-label=t("headlines") aria-busy=move || is_busy.get().to_string()>
            {HEADLINES.map(|metric| view! { <Headline metric shifts /> })}
        </section>
    }
}

#[component]
fn Headline(metric: SpawnMetric, shifts: Measures) -> impl IntoView {
    let state = use_spawn_state();
    let figure_of = move |key: Key| Some(state.study.of(key)?.summary.whole.get(metric));
    let figure = Memo::new(move |_| match state.player.get() {
        Some(player) => figure_of(player.key),
        None => Some(None),
    });

    let name = state.session.held_while_dragging(move || state.figure(metric));

    let explanation = state.session.held_while_dragging(move || {
        explain(metric, figure.get().flatten(), state.shown_player().as_ref().map_or("", |player| player.title()))
    });
    let others = state.session.paced(move || {
        let (spawn, chosen) = (state.spawn.get(), state.player.get().map(|player| player.key));
        let others = spawn.players.keyed().filter(|(key, _)| Some(*key) != chosen).take(4);
        let others = others.filter_map(|(key, player)| {
            Some(format!("{} {}", player.title(), estimate(&figure_of(key)??, metric.unit()).0))
        });
        others.collect::<Vec<_>>().join(" · ")
    });

    let are_others_stale = state
        .session
        .paced(move || !state.spawn.get().players.keyed().take(5).all(|(key, _)| state.study.is_settled(key)));

    view! {
        <div class="card headline" data-metric=metric.name()>
            <h2>{metric_label(metric)}</h2>
            <p class="figure" role="note" tabindex="0" aria-description=explanation>
                {move || figure.get().map(|figure| figure_view(figure, metric.unit()))}
            </p>
            <GoalButton figure=name value=move || figure.get().flatten() />
            <AssumedBadge metric />
            <BaselineShift measures=shifts figure=name />
            <p class="others" class:stale=are_others_stale>
                {others}
            </p>
        </div>
    }
}
