//! The win rate of each class and job at each ascension.

use ballast_core::math::fixed;
use ballast_core::param::Unit;
use ballast_core::runs::{Runs, Setup};
use ballast_core::systems::runs::{JOB, Question, RunMetric};
use leptos::prelude::*;

use crate::language::{t, tr};
use crate::pages::runs::headlines::{MOST_CLASSES, metric};
use crate::pages::runs::survey::Query;
use crate::pages::runs::{RunsState, use_runs_state, words};
use crate::platform::pool::Priority;
use crate::widgets::controls::name_link;
use crate::widgets::figure::interval;
use crate::widgets::goal::dotted;

/// The levels that are not chosen get this part of the runs.
const THINNING: u32 = 4;

fn query(state: RunsState, class: usize, level: u32) -> Query {
    let runs = state.count.get().div_ceil(if level == state.ascension.get() { 1 } else { THINNING });
    (Question::Runs(state.bot.get(), Setup { class, ascension: level, ..Setup::default() }), runs)
}

#[component]
pub(super) fn WinRates() -> impl IntoView {
    let state = use_runs_state();
    let levels = move || 0..=state.top_level.get();
    let lines = Memo::new(move |_| {
        let runs = state.runs.get();
        let with_jobs =
            |class| [(class, None)].into_iter().chain(runs.jobs_of(class).map(move |job| (class, Some(job))));
        runs.starting_classes().take(MOST_CLASSES).flat_map(with_jobs).collect::<Vec<_>>()
    });
    let queries = Memo::new(move |_| {
        let classes = lines.get().into_iter().filter(|(_, job)| job.is_none());
        let others = move |(class, _)| {
            levels().filter(move |level| *level != state.ascension.get()).map(move |level| query(state, class, level))
        };
        classes.flat_map(others).collect::<Vec<_>>()
    });
    state.survey(Priority::Background, move || queries.get());
    let is_busy = Memo::new(move |_| !queries.read().iter().all(|query| state.is_settled(query)));

    let line = move |(class, job): (usize, Option<usize>)| {
        let own = job.unwrap_or(class);
        let inspect = move |_| state.inspect(Runs::classes, state.runs.get_untracked().classes.key(own));
        view! {
            <tr class:job=job.is_some()>
                <th scope="row">{name_link(move || words::class(&state.runs.get(), own), inspect)}</th>
                <For each=levels key=|level| *level children=move |level| cell(state, class, job, level) />
            </tr>
        }
    };
    view! {
        <section
            class="card listing win-rates"
            aria-busy=move || is_busy.get().to_string()
            aria-labelledby="rates-title"
        >
            <h2 id="rates-title" data-tip=t("win-rates.help")>
                {move || tr!("win-rates", name = words::bot(state.bot.get()))}
            </h2>
            <div class="pane" tabindex="-1">
                <table class="plain">
                    <thead>
                        <tr>
                            <th scope="col">{t("runs-ascension")}</th>
                            <For each=levels key=|level| *level let:level>
                                <th scope="col">
                                    <button
                                        class="toggle"
                                        aria-label=tr!("ascension-level", number = level)
                                        aria-pressed=move || (state.ascension.get() == level).to_string()
                                        on:click=move |_| state.wanted_ascension.set(level)
                                    >
                                        {level}
                                    </button>
                                </th>
                            </For>
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || lines.get() key=|line| *line children=line />
                    </tbody>
                </table>
            </div>
        </section>
    }
}

fn cell(state: RunsState, class: usize, job: Option<usize>, level: u32) -> impl IntoView {
    let followed = state.follow(move || Some(query(state, class, level)));
    // `None` while it is not known, and then `None` within if no run took the job.
    let won = Memo::new(move |_| {
        let answer = followed.answer.get()?;
        Some(match job {
            Some(job) => answer.of_runs()?.jobs.iter().find(|(own, _)| *own == job).and_then(|(_, won)| *won),
            None => metric(&answer, RunMetric::Won),
        })
    });
    let text = move || match won.get() {
        Some(Some(won)) if won.mean > 0.0 && won.mean < 0.005 => "<1%".into(),
        Some(Some(won)) => fixed(won.mean * 100.0, 0) + "%",
        Some(None) => t("not-applicable"),
        None => "…".into(),
    };
    let figure = move || match job {
        Some(job) => {
            let id = state.runs.get().classes.get(job)?.id.clone();
            dotted(state.part_figure(&JOB, (class, level), [id], RunMetric::Won.name()))
        }
        None => dotted(state.figure(class, level, RunMetric::Won)),
    };
    let basis = if job.is_some() { "basis-job" } else { "basis-runs" };
    view! {
        <td
            class:waiting=followed.is_busy
            data-figure=figure
            style=move || format!("--heat: {:.2}", won.get().flatten().map_or(0.0, |won| won.mean))
            data-tip=move || won.get().flatten().map(|won| interval(&won, Unit::Share, basis))
        >
            {text}
        </td>
    }
}
