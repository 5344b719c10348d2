//! The Runs page.

mod camp;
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
mod survey;
mod words;

use ballast_core::runs::Bot;
pub use camp::{Camp, use_camp};
use camp::{View, part};
use leptos::prelude::*;
pub use results::Glance;

use crate::language::{t, tr};
use crate::pages::invitation::Invitation;
use crate::session::use_session;
use crate::widgets::controls::{Menu, Select, Toggle};
use crate::widgets::entry::{SeedEntry, WholeEntry};

#[component]
pub fn RunsPage() -> impl IntoView {
    let session = use_session();
    let has_system = Memo::new(move |_| session.project().runs.is_some());
    let invitation = || view! { <Invitation system="runs" import="import-runs-title" can_start_empty=true /> };
    view! {
        <Show when=move || has_system.get() fallback=invitation>
            <Views />
        </Show>
    }
}

#[component]
fn Views() -> impl IntoView {
    let camp = use_camp();
    let body = move |view: View| match view {
        View::Results => view! { <results::Results /> }.into_any(),
        View::Maps => view! { <maps::Maps /> }.into_any(),
        View::Content => view! { <content::Content /> }.into_any(),
        View::Lab => view! { <lab::FightLab /> }.into_any(),
        View::Career => view! { <career::Career /> }.into_any(),
        View::Playtest => view! { <playtest::Playtesting /> }.into_any(),
    };
    let choice = move |view: View| {
        let is_on = Signal::derive(move || camp.view.get() == view);
        view! { <Toggle label=t(&format!("runs-view.{}", view.name())) is_on press=move |()| camp.view.set(view) /> }
    };
    let is_studying = Memo::new(move |_| camp.view.get() != View::Playtest);
    // Runs that meet nobody would give figures that look real.
    let is_hollow = Memo::new(move |_| camp.runs.get().enemies.is_empty());
    let shown =
        move || Some(camp.view.get()).filter(|view| !is_hollow.get() || !matches!(view, View::Results | View::Career));
    let lack = Memo::new(move |_| {
        let runs = camp.runs.get();
        let lacks_boss = is_studying.get() && !runs.can_be_won();
        if is_hollow.get() { Some(t("no-run-enemies")) } else { lacks_boss.then(|| words::bossless(&runs)) }
    });
    let add_enemies = move |_| camp.show(&part("enemies"));

    view! {
        <main class="runs" data-view=move || camp.view.get().name()>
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
    let camp = use_camp();
    let bots: Vec<_> = Bot::ALL.iter().map(|bot| (bot.name().to_owned(), words::bot(*bot))).collect();
    let about: Vec<_> = Bot::ALL.iter().map(|bot| format!("{}: {}", words::bot(*bot), words::about(*bot))).collect();
    let choose_bot = move |name: String| {
        camp.bot.set(Bot::ALL.iter().copied().find(|bot| bot.name() == name).unwrap_or(Bot::Greedy))
    };
    let label = move || tr!("run-count", runs = crate::language::numbers::grouped(camp.count.get().into()));
    view! {
        <div class="actions conditions">
            <Select
                label=t("bot")
                help=about.join("\n")
                options=bots
                value=Signal::derive(move || camp.bot.get().name().to_owned())
                choose=choose_bot
            />
            <words::LevelChoice
                most=camp.top_level
                value=camp.ascension
                choose=move |level| camp.wanted_ascension.set(level)
            />
            <Menu id="run-settings" label=Signal::derive(label)>
                <WholeEntry
                    id="run-count"
                    label=t("runs")
                    help=t("runs-help")
                    value=camp.count
                    set=move |count: u32| camp.count.set(count.min(ballast_core::study::MOST_RUNS))
                    least=1
                />
                <SeedEntry />
            </Menu>
        </div>
    }
}
