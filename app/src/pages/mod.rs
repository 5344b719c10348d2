//! The screens.

mod affixes;
mod budget;
mod curves;
mod export;
mod frame;
mod guide;
mod import;
mod invitation;
mod overview;
mod projects;
mod runs;
mod save_back;
mod share;
mod spawn;
mod tune;

use leptos::prelude::*;

use crate::language;
use crate::platform::life::Life;
use crate::platform::pool::Pool;
use crate::platform::{preferences, site};
use crate::session::route::{self, Page};
use crate::session::{Baselines, Links, Restored, Sources, Workers, Workspace};
use crate::widgets::curve::{CurveTools, KeyPopup};
use crate::widgets::excuse::{ExcuseDialog, Excuses};
use crate::widgets::goal::{Aimed, GoalOffer};
use crate::widgets::theme::Theme;
use crate::widgets::tooltip::Tooltip;
use crate::widgets::uncopied::Uncopied;

/// All state is made here, so that it outlasts the rebuilding of the frame in another language.
#[component]
pub fn App(restored: Restored) -> impl IntoView {
    Life::of_app();
    let workspace = Workspace::new(restored);
    let session = workspace.session;
    provide_context(workspace);
    provide_context(session);
    provide_context(Theme::new());
    provide_context(Sources::new(session));
    provide_context(Links::new(session));
    provide_context(CurveTools::default());
    provide_context(curves::Studio::new(session));
    provide_context(Workers::new(Pool::new(site::STUDY_WORKER, preferences::worker_count())));
    provide_context(Excuses::default());
    provide_context(Aimed::default());
    provide_context(Baselines::new(session));
    provide_context(spawn::Workbench::new(session));
    provide_context(budget::Desk::new(session));
    provide_context(affixes::Forge::new(session));
    provide_context(runs::Camp::new(session));
    provide_context(tune::Tuning::new(session));
    provide_context(import::Inbox::new(session));
    provide_context(frame::Opened::default());
    // A link is taken out of the address before that is read as a page.
    share::open_links();
    route::follow(session);
    frame::listen_for_shortcuts(session);
    frame::ignore_double_clicks();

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
                        <frame::TopBar language=chosen_language />
                        <frame::Rail />
                        <For each=shown key=|shown| *shown children=move |(shown, _)| page(shown) />
                    </div>
                    <import::ImportDialog />
                    <frame::Dialogs />
                    <ExcuseDialog />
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
        Page::Spawn => view! { <spawn::SpawnPage /> }.into_any(),
        Page::Budget => view! { <budget::BudgetPage /> }.into_any(),
        Page::Affixes => view! { <affixes::AffixesPage /> }.into_any(),
        Page::Runs => view! { <runs::RunsPage /> }.into_any(),
        Page::Curves => view! { <curves::CurvesPage /> }.into_any(),
    }
}
