//! The landing page: each system at a glance, and the way to start on one's own game.

mod start;

use ballast_core::order::Order;
use ballast_core::problem::{Code, Severity};
use ballast_core::project::System;
use ballast_core::study::{GoalStatus, Judgement};
use leptos::prelude::*;

use crate::language::{figures, t, tr, wording};
use crate::session::route::Page;
use crate::session::{Checks, use_goal_board, use_guide, use_session};
use crate::widgets::figure::reading_view;
use crate::widgets::findings::kinds;
use crate::widgets::goal::{GoalTally, status_view};

/// A card has room for this many goals and findings together.
const LINES: usize = 5;
const LEAST_FINDINGS: usize = 2;

#[component]
pub fn OverviewPage() -> impl IntoView {
    view! {
        <main class="overview">
            <div class="page-head">
                <h1>{t("project-overview")}</h1>
                <GoalTally />
                <a class="link" href=use_session().address_of(Page::Tune)>
                    {t("overview-tune")}
                </a>
            </div>
            <div class="glances">
                {System::ALL.iter().map(|system| view! { <Card system=*system /> }).collect_view()}
            </div>
        </main>
        <start::Start />
    }
}

#[component]
fn Card(system: System) -> impl IntoView {
    let (session, page, name) = (use_session(), use_guide().pages[system], system.name());
    let is_there = Memo::new(move |_| session.has(system));
    let has_glance = Memo::new(move |_| (page.has_glance)(&session.project()));
    let address = session.address_of(Page::System(system));
    let instead = move |text: String, link: &str| {
        view! {
            <div class="absent">
                <p class="muted">{t(&text)}</p>
                <a class="link" href=address>
                    {t(link)}
                </a>
            </div>
        }
    };
    let absent = move || instead(format!("no-{name}-help"), "overview-add");
    let blank = move || instead(format!("overview-blank.{name}"), "overview-blank");
    view! {
        <section class="card glance" data-system=name aria-label=t(&format!("project-{name}"))>
            <h2>
                <a href=address>
                    {t(&format!("project-{name}"))} <span class="muted">{t(&format!("overview-about.{name}"))}</span>
                </a>
            </h2>
            <Show when=move || is_there.get() fallback=absent>
                <Show when=move || has_glance.get() fallback=blank>
                    {(page.glance)()}
                </Show>
                <Lines system />
            </Show>
        </section>
    }
}

/// The goals and then the kinds of finding, each with the worst first.
#[component]
fn Lines(system: System) -> impl IntoView {
    let (session, guide, board) = (use_session(), use_guide(), use_goal_board());
    let Checks { problems, is_complete, .. } = guide.checks[system];
    let codes = Memo::new(move |_| kinds(&problems.read()));
    let goals = Memo::new(move |_| {
        let mut goals = board.of(system);
        goals.order_by_key(|goal| std::cmp::Reverse(goal.status));
        goals.truncate(LINES - codes.read().len().min(LEAST_FINDINGS));
        goals
    });

    let goal = move |Judgement { target, reading, status, .. }: Judgement| {
        let target = target.ok()?;
        let (title, range) = (figures::title(&session.project(), &target.figure), figures::range(&target));
        let value = reading_view(&reading, target.figure.unit());
        Some(view! {
            <li>
                <button class="goal-line" on:click=move |_| guide.go_to_figure(&target.figure)>
                    {status_view(status)}
                    <span class="what" data-tip=title.clone()>
                        {title.clone()}
                    </span>
                    {value}
                    <span class="muted">{range}</span>
                </button>
            </li>
        })
    };
    let finding = move |code: Code| {
        let problems = problems.read();
        let own = || problems.iter().filter(|problem| problem.code == code);
        let (first, count) = (own().next()?, own().count());
        let detail = wording::problem(first, &session.snapshot().root().place(&first.path), session.notation.get());
        let (problem, severity) = (first.clone(), code.severity());
        Some(view! {
            <li>
                <button
                    class="goal-line"
                    aria-description=detail.clone()
                    on:click=move |_| guide.go_to_problem(&problem)
                >
                    <span
                        class="goal-status"
                        data-status=if severity == Severity::Error { "missed" } else { "too_close" }
                    >
                        {t(if severity == Severity::Error { "error" } else { "overview-finding" })}
                    </span>
                    <span class="what">
                        {tr!(&format!("problem-{}", code.name()), count = count)} " "
                        <span class="muted">{detail.clone()}</span>
                    </span>
                </button>
            </li>
        })
    };
    // "No findings" stands only where the checks are done, and every goal is known to be met.
    let is_quiet = move || {
        let is_met = |goal: &Judgement| goal.status == GoalStatus::Met;
        is_complete.get() && codes.read().is_empty() && goals.read().iter().all(is_met)
    };
    view! {
        <ul class="glance-lines" aria-busy=move || (board.is_busy(system) || !is_complete.get()).to_string()>
            {move || goals.get().into_iter().map(goal).collect_view()}
            {move || codes.get().into_iter().take(LINES - goals.read().len()).map(finding).collect_view()}
            <li class="muted" hidden=move || !is_quiet() || goals.read().len() == LINES>
                {move || t(if goals.read().is_empty() { "overview-quiet" } else { "overview-no-findings" })}
            </li>
        </ul>
    }
}
