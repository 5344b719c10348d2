//! Every figure: by player model, by phase, by enemy and by event.

use ballast_core::exchange::table::{Value, write_delimited};
use ballast_core::param::Unit;
use ballast_core::spawn::{EventSummary, Figures, Player, SpawnMetric, Start};
use ballast_core::systems::spawn::{IN_PHASE, WHOLE_RUN};
use leptos::prelude::*;

use super::figures::{AssumedBadge, explain, metric_label};
use super::study::Measured;
use super::{SpawnState, use_spawn_state};
use crate::language::numbers::{Notation, brief};
use crate::language::{t, tr};
use crate::platform::files::download_csv;
use crate::widgets::figure::figure_view;
use crate::widgets::goal::dotted;

/// A table shows this many players or phases, and this many enemies or events. The CSV has all players and phases.
const MOST_COLUMNS: usize = 12;
const MOST_ROWS: usize = 200;

/// A column of figures, with its heading and the player model that it is for.
#[derive(Clone, PartialEq)]
struct Column {
    heading: String,
    player: String,
    /// The player's id and the phase's name, by which its figures are known.
    subject: (String, Option<String>),
    figures: Figures,
}

fn by_player(state: SpawnState) -> Vec<Column> {
    let spawn = state.spawn.get();
    let columns = spawn.players.keyed().filter_map(|(key, player)| {
        let figures = state.study.of(key)?.summary.whole.clone();
        Some(Column {
            heading: player.title().into(),
            player: player.title().into(),
            subject: (player.id.clone(), None),
            figures,
        })
    });
    columns.collect()
}

fn by_phase(measured: &Measured, player: &Player) -> Vec<Column> {
    let phases = measured.spawn.phases_in_order().into_iter().zip(&measured.summary.phases).enumerate();
    let columns = phases.map(|(index, (phase, figures))| {
        let heading =
            if phase.name.is_empty() { tr!("phase-numbered", number = index + 1) } else { phase.name.clone() };
        Column {
            heading,
            player: player.title().into(),
            subject: (player.id.clone(), Some(phase.name.clone())),
            figures: figures.clone(),
        }
    });
    columns.collect()
}

#[component]
pub fn Results() -> impl IntoView {
    let state = use_spawn_state();
    // Tables of every figure are too much to rebuild in each frame of a drag.
    let measured = state.session.held_while_dragging(move || state.measured.get());
    let players = state.session.held_while_dragging(move || by_player(state));
    let player = Memo::new(move |_| state.shown_player().map(|player| player.title().to_owned()).unwrap_or_default());
    let phases = Memo::new(move |_| {
        let shown = measured.get().zip(state.shown_player());
        shown.map(|(measured, player)| by_phase(&measured, &player)).unwrap_or_default()
    });
    let is_busy = Memo::new(move |_| !state.spawn.get().players.keyed().all(|(key, _)| state.study.is_settled(key)));

    view! {
        <div
            class="results"
            tabindex="0"
            role="region"
            aria-label=t("tab-results")
            aria-busy=move || is_busy.get().to_string()
        >
            <section>
                <FigureTable caption=t("by-player") columns=players metrics=SpawnMetric::ALL.to_vec() />
                <button on:click=move |_| untrack(|| download(state))>{t("download-figures")}</button>
            </section>
            <Show when=move || !phases.read().is_empty()>
                <FigureTable
                    caption=move || tr!("by-phase", player = player.get())
                    columns=phases
                    metrics=SpawnMetric::ALL.iter().copied().filter(|metric| metric.is_by_phase()).collect()
                />
            </Show>
            {move || measured.get().map(|measured| enemy_mix(&measured, &player.get()))}
            {move || measured.get().map(|own| event_table(&own, &player.get(), state.session.notation.get()))}
        </div>
    }
}

#[component]
fn FigureTable(
    #[prop(into)] caption: Signal<String>,
    columns: Memo<Vec<Column>>,
    metrics: Vec<SpawnMetric>,
) -> impl IntoView {
    let shown = move || columns.get().into_iter().take(MOST_COLUMNS);
    let row = move |metric: SpawnMetric| {
        let cell = move |column: Column| {
            let figure = column.figures.get(metric);
            let name = match &column.subject {
                (player, None) => WHOLE_RUN.figure(&[player], metric.name()),
                (player, Some(phase)) => IN_PHASE.figure(&[player, phase], metric.name()),
            };
            view! {
                <td data-figure=dotted(name) data-tip=explain(metric, figure, &column.player)>
                    {figure_view(figure, metric.unit())}
                </td>
            }
        };
        view! {
            <tr data-metric=metric.name()>
                <th scope="row">{metric_label(metric)}<AssumedBadge metric /></th>
                {move || shown().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{caption}</th>
                    {move || shown().map(|column| view! { <th scope="col">{column.heading}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{metrics.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

fn table(headings: [String; 3], rows: Vec<(String, AnyView, AnyView)>) -> Option<AnyView> {
    let is_empty = rows.is_empty();
    let rows = rows.into_iter().map(|(name, first, second)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{first}</td>
                <td>{second}</td>
            </tr>
        }
    });
    let headings = headings.map(|heading| view! { <th scope="col">{heading}</th> });
    (!is_empty).then(|| {
        view! {
            <table>
                <thead>
                    <tr>{headings}</tr>
                </thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        }
        .into_any()
    })
}

fn enemy_mix(measured: &Measured, player: &str) -> Option<AnyView> {
    let rows = measured.spawn.enemies.iter().zip(&measured.summary.enemies).take(MOST_ROWS).map(|(enemy, seen)| {
        (
            enemy.title().to_owned(),
            brief(seen.per_run).into_any(),
            Notation::default().brief(seen.share, Unit::Share).into_any(),
        )
    });
    table([tr!("enemy-mix", player = player), t("per-run"), t("share-of-spawns")], rows.collect())
}

/// When an event first fired, as the mean of the runs in which it did.
pub(super) fn fired_time(seen: &EventSummary, notation: Notation) -> String {
    seen.first_firing.map_or_else(|| t("event-fired.never"), |time| notation.time(time.mean))
}

fn event_table(measured: &Measured, player: &str, notation: Notation) -> Option<AnyView> {
    let (spawn, summary) = (&measured.spawn, &measured.summary);
    let events = spawn.events.iter().zip(spawn.planned_events()).zip(&summary.events).take(MOST_ROWS);
    let rows = events.map(|((event, planned), seen)| {
        let cleared = seen.seconds_to_clear.map_or(0, |figure| figure.runs);
        let share = (seen.met > 0).then(|| notation.brief(f64::from(cleared) / f64::from(seen.met), Unit::Share));
        let time = if event.start == Start::At { notation.time(planned.first) } else { fired_time(seen, notation) };
        let name = format!("{time} {}", spawn.enemy_title(&event.enemy));
        (
            name,
            figure_view(seen.seconds_to_clear, Unit::Seconds),
            share.unwrap_or_else(|| t("not-applicable")).into_any(),
        )
    });
    table([tr!("by-event", player = player), t("time-to-kill"), t("cleared")], rows.collect())
}

fn download(state: SpawnState) {
    let headings = ["player", "phase-kind", "csv-metric", "csv-mean", "csv-low", "csv-high", "csv-sd", "runs"];
    let mut rows = vec![headings.map(|heading| Value::Text(t(heading))).to_vec()];

    for (key, player) in state.spawn.get().players.keyed() {
        let Some(measured) = state.study.of(key) else { continue };
        let phases = by_phase(&measured, player).into_iter().map(|column| (column.heading, column.figures, true));
        for (phase, figures, is_phase) in
            [(String::new(), measured.summary.whole.clone(), false)].into_iter().chain(phases)
        {
            for metric in SpawnMetric::ALL.iter().filter(|metric| !is_phase || metric.is_by_phase()) {
                let names = [player.title().to_owned(), phase.clone(), metric_label(*metric)].map(Value::Text);
                let numbers = figures.get(*metric).map(|figure| {
                    let (low, high) = figure.interval().unzip();
                    [Some(figure.mean), low, high, Some(figure.sd), Some(figure.runs.into())]
                });
                let numbers = numbers.into_iter().flatten().map(|number| number.map_or(Value::Blank, Value::Number));
                rows.push(names.into_iter().chain(numbers).collect());
            }
        }
    }
    download_csv(&format!("{}-figures.csv", state.session.snapshot().file_stem()), &write_delimited(&rows, ','));
}
