//! The app as a whole, and what surrounds every page.

mod app;
mod double_clicks;
mod invitation;
mod shortcuts;
mod top_bar;

pub use app::App;
use leptos::prelude::*;

use crate::dialogs::export::Exporting;
use crate::dialogs::projects::Projects;
use crate::dialogs::share::Sharing;
use crate::language::{t, tr};
use crate::pages::tune::use_tune_state;
use crate::platform::life::Life;
use crate::session::route::Page;
use crate::session::{use_goal_board, use_guide, use_session};
use crate::widgets::controls::{Dialog, Icon, IconButton};
use crate::widgets::findings::kinds;

/// In milliseconds.
const NOTICE_TIME: u32 = 8_000;

/// The dialogs that the top bar opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Projects,
    Share,
    Export,
    Shortcuts,
}

#[derive(Clone, Copy, Default)]
pub struct Opened(pub RwSignal<Option<Task>>);

#[component]
pub fn Dialogs() -> impl IntoView {
    let Opened(opened) = expect_context();
    let dialog = move |task: Task| {
        let title = t(["library", "share.title", "export.title", "shortcuts"][task as usize]);
        let body = move || match task {
            Task::Projects => view! { <Projects /> }.into_any(),
            Task::Share => view! { <Sharing show_report=|| use_tune_state().show_report() /> }.into_any(),
            Task::Export => view! { <Exporting /> }.into_any(),
            Task::Shortcuts => view! { <shortcuts::Sheet /> }.into_any(),
        };
        view! {
            <Dialog title close=move |()| opened.set(None) outlasts_project=task == Task::Projects>
                {body()}
            </Dialog>
        }
    };
    view! { <For each=move || opened.get() key=|task| *task children=move |task| untrack(|| dialog(task)) /> }
}

#[component]
pub fn Rail() -> impl IntoView {
    let (session, guide, of_goals) = (use_session(), use_guide(), use_goal_board().problems);
    let Opened(opened) = expect_context();
    let link = move |page: Page| {
        let problems =
            page.system().map(|system| guide.checks[system].problems).or((page == Page::Tune).then_some(of_goals));
        let count = Memo::new(move |_| problems.map_or(0, |problems| kinds(&problems.read()).len()));
        let findings = move || count.get();
        view! {
            <a href=session.address_of(page) aria-current=move || (session.page.get() == page).then_some("page")>
                {t(&format!("project-{}", page.name()))}
                <Show when=move || { findings() > 0 }>
                    <span class="count" role="img" aria-label=move || tr!("finding-count", count = findings())>
                        {findings}
                    </span>
                </Show>
            </a>
        }
    };
    view! {
        <nav class="rail" aria-label=t("pages")>
            {Page::all().map(link).collect_view()}
            <button class="quiet" on:click=move |_| opened.set(Some(Task::Shortcuts))>
                {t("shortcuts.button")}
            </button>
        </nav>
    }
}

#[component]
fn Notices() -> impl IntoView {
    let notice = use_session().notice;
    Effect::new(move || {
        if notice.read().as_ref().is_some_and(|notice| !notice.is_error) {
            Life::here().after(NOTICE_TIME, move || notice.set(None));
        }
    });

    let shown = move || {
        notice.get().map(|shown| {
            view! {
                <div class="notice" class:error=shown.is_error>
                    <p>{shown.text}</p>
                    {shown.offer.map(|(label, act)| view! { <button on:click=move |_| act()>{label}</button> })}
                    <IconButton icon=Icon::Close label=t("dismiss") press=move |()| notice.set(None) />
                </div>
            }
        })
    };
    view! {
        <div class="notices" role="status">
            {shown}
        </div>
    }
}
