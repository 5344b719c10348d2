//! The Budget page.

mod chart;
mod combat;
mod entries;
mod explain;
mod glance;
mod inspector;
mod reviewer;
mod side;
mod state;
mod tabs;
mod tasks;

use ballast_core::budget::Side;
use ballast_core::stats::Figure;
use ballast_core::systems::budget::{BudgetMetric, ONE_SIDE};
use leptos::prelude::*;
use side::{Grade, SideState};
use state::{BudgetState, View, use_budget_state};
use tasks::Task;

use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::platform::pool::Failure;
use crate::session::{SystemPage, use_guide, use_lasting};
use crate::widgets::controls::{ExplainedButton, toggle_for};
use crate::widgets::goal::{GoalButton, dotted};
use ballast_core::problem::Verdict;

pub const PAGE: SystemPage = SystemPage {
    view: || view! { <BudgetPage /> }.into_any(),
    glance: || view! { <glance::Glance /> }.into_any(),
    has_glance: |project| {
        project.budget.as_ref().is_some_and(|own| !own.items.entries.is_empty() || !own.enemies.entries.is_empty())
    },
    check: |_| use_lasting(reviewer::Reviewer::new).checks(),
    is_headline: |figure| {
        figure.is(&ONE_SIDE)
            && matches!(BudgetMetric::parse(figure.metric().name), Some(BudgetMetric::Over | BudgetMetric::Under))
    },
    deciding_figures: Vec::new,
    follow_selection: |path| use_budget_state().follow(path),
    show_path: |path| use_budget_state().show(path),
    show_problem: |_| (),
    show_figure: |_| (),
    show_arrival: |path| use_budget_state().show_arrival(path),
    destination: || use_budget_state().destination(),
    read_logs: None,
    can_start_empty: true,
    exports_own_files: true,
};

#[component]
fn BudgetPage() -> impl IntoView {
    let state = use_budget_state();
    let sides = [Side::Items, Side::Enemies].map(|side| SideState::new(state, side));
    let body = move |view: View| match view {
        View::Side(side) => {
            let side = sides[side as usize];
            (view! { <chart::BudgetChart side /> }, view! { <tabs::SideTabs side /> }).into_any()
        }
        View::Combat => view! { <combat::CombatView sides /> }.into_any(),
    };
    view! {
        <main class="budget">
            <Head sides />
            <For each=move || [state.view.get()] key=|view| *view children=body />
        </main>
        <inspector::Inspector sides />
        <tasks::Tasks sides />
    }
}

#[component]
fn Head(sides: [SideState; 2]) -> impl IntoView {
    let state = use_budget_state();
    let choice = move |view: View, label: String| {
        let press = move || {
            state.session.select(None);
            state.view.set(view);
        };
        toggle_for(view, state.view, label, press)
    };
    let side = move || if let View::Side(side) = state.view.get() { Some(side) } else { None };
    let counts = state.session.paced(move || {
        let mut counts = [0u32; Grade::ALL.len()];
        sides[side()? as usize].grades.read().iter().for_each(|grade| counts[*grade as usize] += 1);
        Some(counts)
    });
    let count = move |grade: Grade| {
        let count = move || counts.get().map(|counts| counts[grade as usize]);
        let figure = move || dotted(ONE_SIDE.figure(&[&side()?.name()], grade.name()));
        view! {
            <span class=grade.name() data-figure=figure hidden=move || count().is_none_or(|count| count == 0)>
                {move || tr!(&format!("grade-{}.count", grade.name()), number = grouped(count().unwrap_or(0).into()))}
            </span>
        }
    };
    let open = move |task: fn(Side) -> Task| state.task.set(untrack(side).map(task));

    view! {
        <div class="page-head">
            <h1>{t("project-budget")}</h1>
            <div class="actions" role="group" aria-label=t("budget-views")>
                {sides.map(|side| choice(View::Side(side.id), side.title()))}
                {choice(View::Combat, t("combat"))}
            </div>
            <p class="tally">{[Grade::Over, Grade::Under, Grade::Unchecked, Grade::Within].map(count)}</p>
            <GoalButton
                figure=move || ONE_SIDE.figure(&[&side()?.name()], BudgetMetric::Over.name())
                value=move || Some(Figure::exact(counts.get()?[Grade::Over as usize].into()))
            />
            <VerdictBadge />
            <div class="actions">
                <ExplainedButton id="fit-budget" hidden=move || side().is_none() press=move |_| open(Task::Fit) />
                <ExplainedButton id="draft" hidden=move || side().is_none() press=move |_| open(Task::Draft) />
                <ExplainedButton id="report" press=move |_| state.task.set(Some(Task::Report)) />
            </div>
        </div>
    }
}

#[component]
fn VerdictBadge() -> impl IntoView {
    let (reviewer, guide) = (use_budget_state().reviewer, use_guide());
    let name = move || {
        let verdict = reviewer.verdict.get().filter(|_| reviewer.failure.get().is_none());
        verdict.map_or("pending", |own| {
            if own == Verdict::Pass && guide.is_provisional() { Verdict::Incomplete } else { own }.name()
        })
    };
    let is_warned = move || name() == "pass" && !reviewer.problems.read().is_empty();
    let label = move || match reviewer.failure.get() {
        Some(_) => t("verdict-broken"),
        None if is_warned() => t("verdict-warned"),
        None => t(&format!("verdict-{}", name())),
    };
    let help = move || reviewer.failure.get().map_or_else(|| t(&format!("verdict-{}.help", name())), Failure::message);
    view! {
        <span
            class="verdict"
            class:warned=is_warned
            data-verdict=name
            role="status"
            tabindex="0"
            aria-busy=move || (!reviewer.is_current.get()).to_string()
            aria-description=help
        >
            {label}
        </span>
    }
}
