//! The Runs page.

mod career;
mod content;
mod face;
mod headlines;
mod inspector;
mod lab;
mod map;
mod maps;
mod playtest;
mod results;
mod state;
mod survey;
mod words;

use ballast_core::exchange::import::Destination;
use ballast_core::param::path;
use ballast_core::project::{Excerpt, System};
use ballast_core::runs::{Bot, Runs};
use ballast_core::systems::runs::{ASCENSION, BOT, RunMetric, WHOLE_RUN};
use leptos::prelude::*;
use state::{RunsState, View, part, use_runs_state};

use crate::language::{t, tr};
use crate::session::{Checks, SystemPage};
use crate::widgets::controls::{Menu, Select, toggle_for};
use crate::widgets::entry::{SeedEntry, WholeEntry};

pub const PAGE: SystemPage = SystemPage {
    view: || view! { <RunsPage /> }.into_any(),
    glance: || view! { <results::Glance /> }.into_any(),
    has_glance: |project| project.runs.as_ref().is_some_and(|own| !own.enemies.is_empty() && !own.classes.is_empty()),
    check: |session| {
        let runs = session.paced(move || Excerpt::of(&session.project(), [System::Runs]));
        Checks::new(Memo::new(move |_| System::Runs.problems(&runs.read().0).problems), || true)
    },
    is_headline: |figure| {
        let is_usual = figure.is(&WHOLE_RUN)
            && figure.text(BOT) == Some(Bot::Search.name())
            && figure.number(ASCENSION) == Some(0);
        is_usual && matches!(RunMetric::parse(figure.metric().name), Some(RunMetric::Won | RunMetric::Nodes))
    },
    deciding_figures: Vec::new,
    follow_selection: |_| (),
    show_path: |path| use_runs_state().show(path),
    show_problem: |_| (),
    show_figure: |figure| use_runs_state().show_figure(figure),
    show_arrival: |_| use_runs_state().show_codex(),
    destination: || Destination::Cards,
    read_logs: None,
    can_start_empty: true,
    exports_own_files: true,
};

#[component]
fn RunsPage() -> impl IntoView {
    let state = use_runs_state();
    let body = move |view: View| match view {
        View::Results => view! { <results::Results /> }.into_any(),
        View::Maps => view! { <maps::Maps /> }.into_any(),
        View::Content => view! { <content::Content /> }.into_any(),
        View::Lab => view! { <lab::FightLab /> }.into_any(),
        View::Career => view! { <career::Career /> }.into_any(),
        View::Playtest => view! { <playtest::Playtesting /> }.into_any(),
    };
    let choice = move |view: View| {
        toggle_for(view, state.view, t(&format!("runs-view.{}", view.name())), move || state.view.set(view))
    };
    let is_studying = Memo::new(move |_| state.view.get() != View::Playtest);
    // Runs that meet nobody would give figures that look real.
    let is_hollow = Memo::new(move |_| state.runs.get().enemies.is_empty());
    let shown =
        move || Some(state.view.get()).filter(|view| !is_hollow.get() || !matches!(view, View::Results | View::Career));
    let lack = Memo::new(move |_| {
        let runs = state.runs.get();
        let lacks_boss = is_studying.get() && !runs.can_be_won();
        if is_hollow.get() { Some(t("no-run-enemies")) } else { lacks_boss.then(|| words::bossless(&runs)) }
    });
    let add_enemies = move |_| state.show(&path!(Runs.enemies));

    view! {
        <main class="runs" data-view=move || state.view.get().name()>
            <div class="page-head">
                <h1>{t("project-runs")}</h1>
                <div class="actions" role="group" aria-label=t("budget-views")>
                    {View::ALL.map(choice)}
                </div>
                <Conditions />
            </div>
            <Show when=move || is_studying.get() && !is_hollow.get()>
                <headlines::Headlines />
            </Show>
            <p class="question" hidden=move || lack.read().is_none()>
                {move || lack.get()}
                <button on:click=add_enemies>{t("runs-enemies")}</button>
            </p>
            <For each=shown key=|view| *view children=body />
        </main>
        <inspector::Inspector />
    }
}

/// Who plays, how hard it is, and with what luck.
#[component]
fn Conditions() -> impl IntoView {
    let state = use_runs_state();
    let bots: Vec<_> = Bot::ALL.iter().map(|bot| (bot.name().to_owned(), words::bot(*bot))).collect();
    let about: Vec<_> = Bot::ALL.iter().map(|bot| format!("{}: {}", words::bot(*bot), words::about(*bot))).collect();
    let choose_bot = move |name: String| state.bot.set(Bot::parse(&name).unwrap_or(Bot::Greedy));
    let label = move || tr!("run-count", runs = crate::language::numbers::grouped(state.count.get().into()));
    view! {
        <div class="actions conditions">
            <Select
                label=t("bot")
                help=about.join("\n")
                options=bots
                value=move || state.bot.get().name().to_owned()
                choose=choose_bot
            />
            <words::LevelChoice
                most=state.top_level
                value=state.ascension
                choose=move |level| state.wanted_ascension.set(level)
            />
            <Menu id="run-settings" label>
                <WholeEntry
                    id="run-count"
                    label=t("runs")
                    help=t("runs-help")
                    value=state.count
                    set=move |count: u32| state.count.set(count.min(ballast_core::study::MOST_RUNS))
                    least=1
                />
                <SeedEntry />
            </Menu>
        </div>
    }
}
