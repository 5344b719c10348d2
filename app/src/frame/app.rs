//! The root view, and the state that all pages share.

use ballast_core::project::System;
use leptos::prelude::*;

use super::double_clicks::ignore_double_clicks;
use super::invitation::Invitation;
use super::shortcuts::listen_for_shortcuts;
use super::top_bar::TopBar;
use super::{Dialogs, Opened, Rail};
use crate::dialogs::import::ImportDialog;
use crate::dialogs::share;
use crate::language;
use crate::pages::{self, curves, overview, tune};
use crate::platform::life::Life;
use crate::platform::pool::Pool;
use crate::platform::{preferences, site};
use crate::session::inbox::Inbox;
use crate::session::route::{self, Page};
use crate::session::{Baselines, CurveSelection, GoalBoard, Guide, Links, Restored, Workers, Workspace, use_session};
use crate::widgets::curve::{CurveTools, KeyPopup};
use crate::widgets::exception::{ExceptionDialog, PendingException};
use crate::widgets::goal::{EditedGoal, GoalOffer};
use crate::widgets::theme::Theme;
use crate::widgets::tooltip::Tooltip;
use crate::widgets::uncopied::Uncopied;

/// Shared state is made here, so that it outlasts the rebuilding of the frame in another language. A page makes its own
/// on first use.
#[component]
pub fn App(restored: Restored) -> impl IntoView {
    Life::of_app();
    let workspace = Workspace::new(restored);
    let session = workspace.session;
    provide_context(workspace);
    provide_context(session);
    provide_context(Theme::new());
    provide_context(Links::new(session));
    provide_context(CurveTools::default());
    provide_context(CurveSelection::new(session));
    provide_context(Workers::new(Pool::new(site::STUDY_WORKER, preferences::worker_count())));
    provide_context(PendingException::default());
    provide_context(EditedGoal::default());
    provide_context(Baselines::new(session));
    provide_context(Guide::new(session, pages::of_system));
    provide_context(GoalBoard::new(session));
    provide_context(Inbox::new(session));
    provide_context(Opened::default());
    route::follow(session, share::link_opener());
    listen_for_shortcuts(session);
    ignore_double_clicks();

    // Drafts, filters and scroll positions are about the project that was open, so another's page starts afresh.
    let shown = move || [(session.page.get(), session.arrivals.get())];
    let chosen_language = RwSignal::new(language::current());
    view! {
        <For
            each=move || [chosen_language.get()]
            key=|language| language.tag()
            children=move |language| {
                language::set(language);
                let _ = gloo::utils::document_element().set_attribute("lang", language.tag());
                view! {
                    <div class="frame" data-page=move || session.page.get().name()>
                        <TopBar language=chosen_language />
                        <Rail />
                        <For each=shown key=|shown| *shown children=move |(shown, _)| page(shown) />
                    </div>
                    <ImportDialog />
                    <Dialogs />
                    <ExceptionDialog />
                    <tune::GoalDialog />
                    <GoalOffer />
                    <KeyPopup />
                    <Uncopied />
                    <Tooltip />
                }
            }
        />
    }
}

fn page(page: Page) -> AnyView {
    match page {
        Page::Overview => view! { <overview::OverviewPage /> }.into_any(),
        Page::Tune => view! { <tune::TunePage /> }.into_any(),
        Page::System(system) => view! { <PageOfSystem system /> }.into_any(),
        Page::Curves => view! { <curves::CurvesPage /> }.into_any(),
    }
}

#[component]
fn PageOfSystem(system: System) -> impl IntoView {
    let (session, page) = (use_session(), pages::of_system(system));
    let has_system = Memo::new(move |_| session.has(system));
    let invitation = move || view! { <Invitation system can_start_empty=page.can_start_empty /> };
    view! {
        <Show when=move || has_system.get() fallback=invitation>
            {(page.view)()}
        </Show>
    }
}
