//! The Budget page.

mod book;
mod chart;
mod combat;
mod desk;
mod entries;
mod explain;
mod glance;
mod inspector;
mod reviewer;
mod tabs;
mod tasks;

use ballast_core::budget::Side;
use ballast_core::stats::Figure;
use ballast_core::study::{BudgetMetric, FigureName};
use book::{Book, Grade};
use desk::View;
pub use desk::{Desk, use_desk};
pub use glance::Glance;
use leptos::prelude::*;
use tasks::Task;

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::pages::invitation::Invitation;
use crate::session::use_session;
use crate::widgets::controls::Toggle;
use crate::widgets::goal::GoalButton;

#[component]
pub fn BudgetPage() -> impl IntoView {
    let (session, desk) = (use_session(), use_desk());
    let has_system = Memo::new(move |_| session.project().budget.is_some());
    let books = [Side::Items, Side::Enemies].map(|side| Book::new(desk, side));
    let body = move |view: View| match view {
        View::Side(side) => {
            let book = books[side as usize];
            (view! { <chart::BudgetChart book /> }, view! { <tabs::SideTabs book /> }).into_any()
        }
        View::Combat => view! { <combat::CombatView books /> }.into_any(),
    };
    view! {
        <Show
            when=move || has_system.get()
            fallback=|| view! { <Invitation system="budget" import="import-budget-title" can_start_empty=true /> }
        >
            <main class="budget">
                <Head books />
                <For each=move || [desk.view.get()] key=|view| *view children=body />
            </main>
            <inspector::Inspector books />
            <tasks::Tasks books />
        </Show>
    }
}

#[component]
fn Head(books: [Book; 2]) -> impl IntoView {
    let desk = use_desk();
    let choice = move |view: View, label: String| {
        let press = move |()| {
            desk.session.select(None);
            desk.view.set(view);
        };
        view! { <Toggle label is_on=Signal::derive(move || desk.view.get() == view) press /> }
    };
    let side = move || if let View::Side(side) = desk.view.get() { Some(side) } else { None };
    let counts = desk.session.paced(move || {
        let mut counts = [0u32; Grade::ALL.len()];
        books[side()? as usize].grades.read().iter().for_each(|grade| counts[*grade as usize] += 1);
        Some(counts)
    });
    let count = move |grade: Grade| {
        let count = move || counts.get().map(|counts| counts[grade as usize]);
        let metric = BudgetMetric::ALL.iter().copied().find(|metric| metric.name() == grade.name());
        let figure = move || metric.map(|metric| FigureName::Budget { side: side(), metric }.to_string());
        view! {
            <span class=grade.name() data-figure=figure hidden=move || count().is_none_or(|count| count == 0)>
                {move || tr!(&format!("grade-{}.count", grade.name()), number = grouped(count().unwrap_or(0).into()))}
            </span>
        }
    };
    let open = move |task: fn(Side) -> Task| desk.task.set(untrack(side).map(task));

    view! {
        <div class="page-head">
            <h1>{t("project-budget")}</h1>
            <div class="actions" role="group" aria-label=t("budget-views")>
                {books.map(|book| choice(View::Side(book.side), book.title()))}
                {choice(View::Combat, t("combat"))}
            </div>
            <p class="tally">{[Grade::Over, Grade::Under, Grade::Unchecked, Grade::Within].map(count)}</p>
            <GoalButton
                figure=Signal::derive(move || Some(FigureName::Budget {
                    side: Some(side()?),
                    metric: BudgetMetric::Over,
                }))
                value=Signal::derive(move || Some(Figure::exact(counts.get()?[Grade::Over as usize].into())))
            />
            <VerdictBadge />
            <div class="actions">
                <button
                    hidden=move || side().is_none()
                    aria-description=t("fit-budget.help")
                    on:click=move |_| open(Task::Fit)
                >
                    {t("fit-budget")}
                </button>
                <button
                    hidden=move || side().is_none()
                    aria-description=t("draft.help")
                    on:click=move |_| open(Task::Draft)
                >
                    {t("draft")}
                </button>
                <button aria-description=t("report.help") on:click=move |_| desk.task.set(Some(Task::Report))>
                    {t("report")}
                </button>
            </div>
        </div>
    }
}

#[component]
fn VerdictBadge() -> impl IntoView {
    let reviewer = use_desk().reviewer;
    let name = move || {
        reviewer.verdict.get().filter(|_| reviewer.failure.get().is_none()).map_or("pending", |verdict| verdict.name())
    };
    let is_warned = move || name() == "pass" && !reviewer.problems.read().is_empty();
    let label = move || match reviewer.failure.get() {
        Some(_) => t("verdict-broken"),
        None if is_warned() => t("verdict-warned"),
        None => t(&format!("verdict-{}", name())),
    };
    let help = move || reviewer.failure.get().map_or_else(|| t(&format!("verdict-{}.help", name())), wording::failure);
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
